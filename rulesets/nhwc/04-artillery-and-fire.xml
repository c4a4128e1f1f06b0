<topic>
  <!-- Artillery and fire -->

  <rule id="N16" name="guns-per-hex" on="position" standing="yes">
    <title>One battery to a hex</title>
    <each>hex in acting_side.hexes</each>
    <let name="crowd">hex.own_troops.batteries</let>
    <violation that="the hex holds more batteries or more guns than allowed, not counting fixed or routed ones">
      crowd.size is over batteries_per_hex or crowd.guns is over guns_per_hex
    </violation>
    <use pattern="crowd-not-chosen"/>
    <excuse because="it is a single unit, which the player cannot divide">crowd.size is 1</excuse>
    <excuse because="together they may count as one battery">crowd.guns is at most guns_per_hex</excuse>
    <message>
      Hex {hex} holds {crowd.size|battery|batteries} with {crowd.guns} guns, {crowd}; the limit is
      {batteries_per_hex} with {guns_per_hex}
    </message>
    <let name="by_batteries">surely(crowd.size is over batteries_per_hex)</let>
    <measured>
      {if by_batteries then crowd.size else crowd.guns} {if by_batteries then 'batteries' else 'guns'}
    </measured>
    <limit>
      at most {if by_batteries then batteries_per_hex else guns_per_hex} {if not by_batteries then 'guns' else if
      batteries_per_hex is 1 then 'battery' else 'batteries'}
    </limit>
    <explanation>
      When a side's movement ends, a hex holds one battery of limited size. Sections that together keep to that
      number of guns are for review, as is a single counter that exceeds it.
    </explanation>
    <example expect="violation" title="two batteries">
      unit g1 Blue artillery at=4,4 guns=6
      unit g2 Blue artillery at=4,3 guns=6
      turn 1 10:00
      phase Blue movement
      move g2 4,4
    </example>
    <example expect="review" title="two sections of four">
      unit g1 Blue artillery at=4,4 guns=4
      unit g2 Blue artillery at=4,3 guns=4
      turn 1 10:00
      phase Blue movement
      move g2 4,4
    </example>
    <example expect="silent" title="nine guns">
      unit g1 Blue artillery at=4,3 guns=9
      turn 1 10:00
      phase Blue movement
      move g1 4,4
    </example>
  </rule>

  <rule id="N17" name="threatened-guns-stay-unlimbered" on="phase-end">
    <title>Guns limber up before a melee</title>
    <each that="it is the defensive phase, and the unit is a battery that is neither fixed nor routed">
      unit in acting_side.units where phase is defensive and unit.battery and unit.judged
    </each>
    <let name="threats">
      each enemy in unit.known_enemies(1) where (enemy.battalion or enemy.cavalry) and enemy.good_order
      and unit.hex is in enemy.front
    </let>
    <when that="it is unlimbered">unit.formation is unlimbered</when>
    <when that="no friendly battalion or cavalry shares its hex">
      no friend in unit.stack where friend.battalion or friend.cavalry
    </when>
    <review because="whether that melee would be effective is a judgement"
            that="it stands right in front of an enemy battalion or cavalry that was visible and is in good order">
      any enemy in threats
    </review>
    <with>threats</with>
    <message>{unit} ends the defensive phase unlimbered, in front of {threats}</message>
    <explanation>
      When its defensive phase ends, a battery with no battalion or cavalry in its hex should be limbered if
      formed enemies in good order face it from the next hex. How dangerous they are is for a person to judge.
    </explanation>
    <example expect="review" title="it stays in battery">
      unit g1 Blue artillery at=4,3 guns=6
      unit r1 Red infantry at=4,4 men=500 facing=ne
      turn 1 10:00
      phase Blue defensive
      fire g1 4,4
    </example>
    <example expect="silent" title="it limbers">
      unit g1 Blue artillery at=4,3 guns=6
      unit r1 Red infantry at=4,4 men=500 facing=ne
      turn 1 10:00
      phase Blue defensive
      set g1 formation=limbered
    </example>
    <example expect="silent" title="the enemy is disordered">
      unit g1 Blue artillery at=4,3 guns=6
      unit r1 Red infantry at=4,4 men=500 facing=ne order=disordered
      turn 1 10:00
      phase Blue defensive
    </example>
  </rule>

  <rule id="N18" name="overhead-fire" on="fire">
    <title>No fire over or through other troops</title>
    <each>unit in attackers</each>
    <let name="masking">units_between(unit, target).troops</let>
    <violation that="friendly troops stand in the line of fire">
      any other in masking where other.friend_of(unit)
    </violation>
    <review because="only enemies stand in the way, and the rule may not mean those"
            that="enemy troops that were visible and are not routed stand in the line of fire">
      any other in masking where other.counts_for(unit)
    </review>
    <with>masking</with>
    <mark>target</mark>
    <message>{unit} fires at {target} over or through {masking}</message>
    <explanation>
      No friendly combat unit, skirmishers included, may stand on the straight line from the firer to its
      target, whatever the heights. It is for review if the line only runs along the edge of that hex, or if
      only enemies are in the way.
    </explanation>
    <example expect="violation" title="from a hill, over skirmishers">
      elevation 2 4,1
      unit g1 Blue artillery at=4,1 guns=6
      unit s1 Blue skirmisher at=4,3 men=50
      unit r1 Red infantry at=4,6 men=500
      turn 1 10:00
      phase Blue offensive
      fire g1 4,6
    </example>
    <example expect="review" title="along the edge of their hex">
      unit g1 Blue artillery at=2,4 guns=6
      unit s1 Blue skirmisher at=3,4 men=50
      unit r1 Red infantry at=4,4 men=500
      turn 1 10:00
      phase Blue offensive
      fire g1 4,4
    </example>
    <example expect="silent" title="they stand beside the line">
      unit g1 Blue artillery at=4,1 guns=6
      unit s1 Blue skirmisher at=5,3 men=50
      unit r1 Red infantry at=4,6 men=500
      turn 1 10:00
      phase Blue offensive
      fire g1 4,6
    </example>
  </rule>

  <rule id="N19" name="fire-at-lesser-threat" on="fire">
    <title>Fire goes to the greatest threat</title>
    <each>unit in attackers</each>
    <let name="nearer">
      each enemy in unit.known_enemies(threat_range) where enemy.formed and enemy.good_order
      and distance(unit, enemy) is under distance(unit, target) and unit.arc_toward(enemy.hex) is front
    </let>
    <review because="{nearer} is nearer, and may be the greater threat"
            that="a visible formed enemy in good order stands close in the firer's front, nearer than the target">
      any enemy in nearer
    </review>
    <review because="in the defensive phase that may not be close enough"
            that="it is the defensive phase, and the target is beyond close range">
      phase is defensive and distance(unit, target) is over close_range
    </review>
    <with>[defenders, nearer]</with>
    <mark>target</mark>
    <message>{unit} fires at {target}, {distance(unit, target)|hex|hexes} away</message>
    <let name="is_far">surely(phase is defensive and distance(unit, target) is over close_range)</let>
    <measured>{distance(unit, target)|hex|hexes}</measured>
    <limit>
      at most {if is_far then close_range else min distance(unit, enemy) for enemy in nearer|hex|hexes}{if is_far
      then '' else ', as far as the nearest threat'}
    </limit>
    <explanation>
      Which enemy is the greatest threat is a judgement, so this is always for review. It shows fire that passes
      over a nearer formed enemy in good order close before the firer's front, and defensive fire at long range.
    </explanation>
    <example expect="review" title="it ignores the battalion before it">
      unit g1 Blue artillery at=4,2 guns=6 facing=se
      unit r1 Red infantry at=4,3 men=500
      unit r2 Red infantry at=8,6 men=500
      turn 1 10:00
      phase Blue offensive
      fire g1 8,6
    </example>
    <example expect="review" title="defensive fire at six hexes">
      unit g1 Blue artillery at=4,2 guns=6 facing=se
      unit r1 Red infantry at=4,8 men=500
      turn 1 10:00
      phase Blue defensive
      fire g1 4,8
    </example>
    <example expect="silent" title="defensive fire at five">
      unit g1 Blue artillery at=4,2 guns=6 facing=se
      unit r1 Red infantry at=4,7 men=500
      turn 1 10:00
      phase Blue defensive
      fire g1 4,7
    </example>
  </rule>
</topic>
