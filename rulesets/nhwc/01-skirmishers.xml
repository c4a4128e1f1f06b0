<topic>
  <!-- Skirmishers -->

  <rule id="N1" name="too-many-companies-out" on="detach">
    <title>A battalion sends out only one or two companies</title>
    <each>unit in actors</each>
    <let name="limit">if unit.class is one of (line, militia) then line_companies else light_companies</let>
    <violation that="the battalion has more skirmisher companies out than its class allows">
      unit.detachments.size is over limit
    </violation>
    <excuse because="the rule names only light and line infantry">unit.class is not one of (line, light)</excuse>
    <with>unit.detachments</with>
    <message>
      {unit} has {unit.detachments.size|skirmisher company|skirmisher companies} out; the limit for its class,
      {unit.class}, is {limit}
    </message>
    <measured>{unit.detachments.size|company|companies}</measured>
    <limit>at most {limit|company|companies}</limit>
    <explanation>
      Each skirmisher counter of the battalion that is on the map counts as one company. This is judged whenever
      another is detached. Militia is held to the number for the line, and guards and pioneers to that for light
      infantry, but only for review.
    </explanation>
    <example expect="violation" title="a line battalion sends a second">
      unit b1 Blue infantry at=4,2 men=700
      turn 1 10:00
      phase Blue movement
      detach b1 s1 men=50
      detach b1 s2 men=50
    </example>
    <example expect="silent" title="a light battalion sends two">
      unit b1 Blue infantry at=4,2 men=700 class=light
      turn 1 10:00
      phase Blue movement
      detach b1 s1 men=50
      detach b1 s2 men=50
    </example>
    <example expect="silent" title="the first has come back">
      unit b1 Blue infantry at=4,2 men=700
      turn 1 10:00
      phase Blue movement
      detach b1 s1 men=50
      rejoin s1
      detach b1 s2 men=50
    </example>
    <example expect="review" title="militia sends a second">
      unit b1 Blue infantry at=4,2 men=700 class=militia
      turn 1 10:00
      phase Blue movement
      detach b1 s1 men=50
      detach b1 s2 men=50
    </example>
  </rule>

  <rule id="N2" name="skirmishers-per-hex" on="position" standing="yes">
    <title>A hex holds only so many skirmishers</title>
    <each>hex in acting_side.hexes</each>
    <let name="crowd">hex.own_troops.skirmishers</let>
    <let name="limit">
      if hex.terrain is chateau then chateau_skirmishers else if hex.cover then cover_skirmishers
      else open_skirmishers
    </let>
    <violation that="the hex holds more skirmishers than its terrain allows, not counting fixed or routed ones">
      crowd.men is over limit
    </violation>
    <use pattern="crowd-not-chosen"/>
    <excuse because="it is a single unit, which the player cannot divide">crowd.size is 1</excuse>
    <excuse because="the hex may count as cover">hex.may_shelter and crowd.men is at most cover_skirmishers</excuse>
    <message>Hex {hex} ({hex.terrain}) holds {crowd.men} skirmishers, of {crowd}; the limit is {limit}</message>
    <measured>{crowd.men|man|men}</measured>
    <limit>at most {limit|man|men}</limit>
    <explanation>
      When a side's movement ends, the men of its skirmishers in each hex are added up. There is one limit for
      the open, one for houses and woods, and one for a chateau. A single counter that is too strong is for
      review, as is a hex that may count as cover.
    </explanation>
    <example expect="violation" title="75 men in the open">
      unit s1 Blue skirmisher at=4,4 men=50
      unit s2 Blue skirmisher at=4,3 men=25
      turn 1 10:00
      phase Blue movement
      move s2 4,4
    </example>
    <example expect="silent" title="exactly 125 in a forest">
      terrain forest 4,4
      unit s1 Blue skirmisher at=4,4 men=75
      unit s2 Blue skirmisher at=4,3 men=50
      turn 1 10:00
      phase Blue movement
      move s2 4,4
    </example>
    <example expect="review" title="75 men in rough ground">
      terrain rough 4,4
      unit s1 Blue skirmisher at=4,4 men=50
      unit s2 Blue skirmisher at=4,3 men=25
      turn 1 10:00
      phase Blue movement
      move s2 4,4
    </example>
    <example expect="unknown" title="one strength is only a range">
      unit s1 Blue skirmisher at=4,4 men=25
      unit s2 Blue skirmisher at=4,3 men=10-50
      turn 1 10:00
      phase Blue movement
      move s2 4,4
    </example>
  </rule>

  <define name="least_gap(enemy: unit, hex)">
    if enemy.cavalry then (if enemy.arc_toward(hex) is front then cavalry_front_gap else cavalry_flank_gap)
    else (if enemy.arc_toward(hex) is front then infantry_front_gap else infantry_flank_gap)
  </define>

  <define name="piquet(unit)">
    if not unit.cavalry then false
    else if surely(unit.kind is piquet) then true
    else if unit.men is at most piquet_men then estimate(true, 'which cavalry is a piquet')
    else false
  </define>

  <define name="too_near(unit)">
    each enemy in unit.known_enemies(cavalry_front_gap + infantry_front_gap)
    where (enemy.cavalry or enemy.battalion) and distance(unit, enemy) is under enemy.least_gap(unit.hex)
  </define>

  <pattern name="keeps-distance">
    <violation that="it stands in the open, nearer than allowed to enemy cavalry or a battalion that was visible and
                     is not routed">
      not unit.hex.cover and any enemy in threats
    </violation>
    <excuse because="its hex may count as cover">unit.hex.may_shelter</excuse>
    <excuse because="a formed friend shares its hex">
      any friend in unit.stack where friend.formed and friend is not unit
    </excuse>
    <excuse because="cover or a hill lies between them">no enemy in threats where in_view(unit, enemy)</excuse>
    <with>threats</with>
    <message>
      {unit} stands in the open, {min distance(unit, enemy) for enemy in threats|hex|hexes} from {threats}; it
      should keep {max enemy.least_gap(unit.hex) for enemy in threats}
    </message>
    <measured>{min distance(unit, enemy) for enemy in threats|hex|hexes}</measured>
    <limit>
      at least {max enemy.least_gap(unit.hex) for enemy in nearest threat in threats to unit|hex|hexes} in the open
    </limit>
  </pattern>

  <rule id="N3" name="skirmisher-near-formed-enemy" on="position" standing="yes">
    <title>Skirmishers in the open keep their distance</title>
    <each that="the unit is a skirmisher, and is neither fixed nor routed">
      unit in acting_side.units where unit.skirmisher and unit.judged
    </each>
    <let name="threats">unit.too_near</let>
    <use pattern="keeps-distance"/>
    <use pattern="inherited"/>
    <excuse because="it has not gone toward them, and perhaps could not get away">
      not breach_was_violation and no enemy in threats where unit.closed_with(enemy)
    </excuse>
    <explanation>
      When its side's movement ends, a skirmisher outside cover keeps a least distance from enemy cavalry and
      battalions, which is greater before their front than on a flank or in the rear. Routed enemies, and those
      hidden when the phase began, do not count.

      It is a violation if the skirmisher went toward the enemy. It is for review if the enemy came to it, if a
      formed friend shares its hex, or if cover or a hill lies between them.
    </explanation>
    <example expect="violation" title="six hexes before cavalry">
      unit s1 Blue skirmisher at=4,1 men=50
      unit c1 Red cavalry at=4,9 men=300 facing=ne
      turn 1 10:00
      phase Blue movement
      move s1 4,2 4,3
    </example>
    <example expect="silent" title="seven hexes before it">
      unit s1 Blue skirmisher at=4,1 men=50
      unit c1 Red cavalry at=4,9 men=300 facing=ne
      turn 1 10:00
      phase Blue movement
      move s1 4,2
    </example>
    <example expect="silent" title="two hexes from its flank">
      unit s1 Blue skirmisher at=4,6 men=50
      unit c1 Red cavalry at=4,9 men=300 facing=e
      turn 1 10:00
      phase Blue movement
      move s1 4,7
    </example>
    <example expect="violation" title="next to the front of a battalion">
      unit s1 Blue skirmisher at=4,7 men=50
      unit r1 Red infantry at=4,9 men=500 facing=ne
      turn 1 10:00
      phase Blue movement
      move s1 4,8
    </example>
    <example expect="unknown" title="no facing is recorded for the cavalry">
      unit s1 Blue skirmisher at=4,1 men=50
      unit c1 Red cavalry at=4,9 men=300
      turn 1 10:00
      phase Blue movement
      move s1 4,2 4,3
    </example>
  </rule>

  <rule id="N4" name="skirmisher-far-from-parent" on="position" standing="yes">
    <title>Skirmishers in good order stay near their parent</title>
    <each that="the unit is a skirmisher in good order, and is not fixed">
      unit in acting_side.units where unit.skirmisher and unit.good_order and unit.judged
    </each>
    <let name="limit">if unit.hex.cover then cover_leash else open_leash</let>
    <use pattern="parent-leash"/>
    <excuse because="its hex may count as cover">unit.hex.may_shelter and gap is at most cover_leash</excuse>
    <explanation>
      The leash is longer for a skirmisher in cover. It runs to the nearest formed part of its battalion. With
      none on the map, the nearest battalion or battery takes its place, for review only. So is one that began
      the phase too far out and has gone no further.
    </explanation>
    <example expect="violation" title="five hexes out in the open">
      unit b1 Blue infantry at=4,1 men=600
      turn 1 10:00
      phase Blue movement
      detach b1 s1 men=50
      move s1 4,6
    </example>
    <example expect="silent" title="six hexes out in a forest">
      terrain forest 4,7
      unit b1 Blue infantry at=4,1 men=600
      turn 1 10:00
      phase Blue movement
      detach b1 s1 men=50
      move s1 4,7
    </example>
    <example expect="silent" title="four hexes out in the open">
      unit b1 Blue infantry at=4,1 men=600
      turn 1 10:00
      phase Blue movement
      detach b1 s1 men=50
      move s1 4,5
    </example>
    <example expect="review" title="the parent was driven back">
      unit b1 Blue infantry at=4,3 men=600
      unit s1 Blue skirmisher at=4,7 men=50 parent=b1
      turn 1 10:00
      phase Red melee
      retreat b1 4,2
      turn 2 10:15
      phase Blue movement
    </example>
  </rule>

  <define name="gap_to_cover(hex)">
    min distance(hex, near) for near in hexes_within(hex, cover_leash) where near.cover
  </define>

  <define name="in_refuge(unit)">
    unit.hex.cover or distance(unit, unit.parent) is at most 1
    or any friend in unit.friends_within(refuge_range)
       where friend.formed and (friend.hex is unit.hex or friend.arc_toward(unit.hex) is rear)
  </define>

  <rule id="N5" name="disrupted-skirmisher-stays-out" on="position">
    <title>Disrupted skirmishers make for safety</title>
    <each that="the unit is a disordered skirmisher, and is not fixed">
      unit in acting_side.units where unit.skirmisher and unit.disordered and unit.judged
    </each>
    <when that="it was disordered when the phase began">at_start(unit.disordered)</when>
    <when that="it is not in cover, next to its parent, or with or close behind a formed friend">
      not unit.in_refuge
    </when>
    <review because="it may have had no way to go"
            that="it has moved neither toward its parent, nor toward cover, nor away from the enemy">
      not (unit.closed_with(unit.parent) or unit.drew_back or (unit.moved and unit.hex.gap_to_cover is not none
      and not at_start(unit.hex).gap_to_cover is at most unit.hex.gap_to_cover))
    </review>
    <message>
      {unit} is disordered in the open, and has gone neither toward cover, nor toward its parent, nor away from
      the enemy
    </message>
    <explanation>
      A skirmisher that begins its movement disordered heads for cover, for its parent or for the rear of formed
      friends. One that is there already, or has come nearer, or has drawn back from the enemy, is in order.
      Where a unit is heading is a matter of intent, so anything else is for review.
    </explanation>
    <example expect="review" title="it stays out">
      unit b1 Blue infantry at=4,1 men=600 facing=se
      unit s1 Blue skirmisher at=4,5 men=50 parent=b1 order=disordered
      turn 1 10:00
      phase Blue movement
    </example>
    <example expect="silent" title="it goes one hex toward its parent">
      unit b1 Blue infantry at=4,1 men=600 facing=se
      unit s1 Blue skirmisher at=4,5 men=50 parent=b1 order=disordered
      turn 1 10:00
      phase Blue movement
      move s1 4,4
    </example>
    <example expect="silent" title="it stays in an orchard">
      terrain orchard 4,5
      unit s1 Blue skirmisher at=4,5 men=50 order=disordered
      turn 1 10:00
      phase Blue movement
    </example>
  </rule>

  <define name="soft_target(unit)">unit.skirmisher or unit.battery or not unit.good_order</define>

  <rule id="N6" name="skirmisher-attacks-formed-troops" on="fire melee">
    <title>Skirmishers attack only their like, or weak targets where there is cover</title>
    <each that="the unit is a skirmisher that takes part in the attack">unit in attackers where unit.skirmisher</each>
    <let name="others">each enemy in defenders.troops where not enemy.skirmisher</let>
    <let name="soft">all enemy in others satisfy enemy.soft_target</let>
    <when that="the defenders include troops other than skirmishers">any enemy in others</when>
    <when that="it is not the defensive phase">phase is not defensive</when>
    <when that="it is a melee, or no skirmisher is among the defenders">
      verb is melee or no enemy in defenders where enemy.skirmisher
    </when>
    <violation that="one of the two hexes is not in cover, or a defender is a battalion or cavalry in good order">
      not (soft and unit.hex.cover and target.cover)
    </violation>
    <excuse because="the rule does not say whose cover is meant">
      soft and (unit.hex.cover or target.cover or unit.hex.may_shelter or target.may_shelter)
    </excuse>
    <excuse because="fire may not count as an attack">verb is fire</excuse>
    <excuse because="it only joins an attack by formed troops">any friend in attackers where friend.formed</excuse>
    <with>others</with>
    <mark>target</mark>
    <message>The skirmisher {unit} attacks {others} in {target}, by {verb}</message>
    <explanation>
      Skirmishers may always attack skirmishers. With cover they may also attack guns and units that are not in
      good order. The rule does not say whose cover is meant, so that is allowed if both have it and for review
      if one has. Offensive fire, and joining the melee of formed troops, are for review. Defensive fire is
      free.
    </explanation>
    <example expect="violation" title="a battery in the open">
      unit s1 Blue skirmisher at=4,3 men=50
      unit g1 Red artillery at=4,4 guns=6
      turn 1 10:00
      phase Blue melee
      melee s1 4,4
    </example>
    <example expect="review" title="the battery is in an orchard, the skirmisher is not">
      terrain orchard 4,4
      unit s1 Blue skirmisher at=4,3 men=50
      unit g1 Red artillery at=4,4 guns=6
      turn 1 10:00
      phase Blue melee
      melee s1 4,4
    </example>
    <example expect="silent" title="both are in the orchard">
      terrain orchard 4,3 4,4
      unit s1 Blue skirmisher at=4,3 men=50
      unit g1 Red artillery at=4,4 guns=6
      turn 1 10:00
      phase Blue melee
      melee s1 4,4
    </example>
    <example expect="silent" title="against skirmishers">
      unit s1 Blue skirmisher at=4,3 men=50
      unit r1 Red skirmisher at=4,4 men=50
      turn 1 10:00
      phase Blue melee
      melee s1 4,4
    </example>
  </rule>

  <rule id="N7" name="cut-off-skirmisher">
    <title>Skirmishers that are cut off do not fight</title>
    <check on="fire melee">
      <each that="the unit is a skirmisher that takes part in the attack">
        unit in attackers where unit.skirmisher
      </each>
      <violation that="it is cut off behind the enemy's lines">unit.isolated</violation>
      <excuse because="it only defends itself">phase is defensive</excuse>
      <with>defenders</with>
      <mark>target</mark>
      <message>{unit} attacks {target} while cut off; it must get back or surrender</message>
    </check>
    <check on="position">
      <each that="the unit is a skirmisher, and is neither fixed nor routed">
        unit in acting_side.units where unit.skirmisher and unit.judged
      </each>
      <review because="it may have had no way back"
              that="it is cut off behind the enemy's lines, and has come no nearer to its home edge">
        unit.isolated and not unit.went_homeward
      </review>
      <message>{unit} is cut off, and has come no nearer to its home edge</message>
    </check>
    <explanation>
      A skirmisher is cut off if the record says that it is behind the enemy's lines. Failing that it is
      estimated to be, for review, when it is beyond the enemy with no formed friend at hand. It may neither
      fire nor melee, and each move should take it nearer to its home edge.
    </explanation>
    <example expect="violation" title="it fires">
      unit s1 Blue skirmisher at=8,4 men=50
      unit r1 Red infantry at=7,4 men=500
      set s1 behind=yes
      turn 1 10:00
      phase Blue offensive
      fire s1 7,4
    </example>
    <example expect="review" title="it is only estimated to be cut off">
      unit s1 Blue skirmisher at=8,4 men=50
      unit r1 Red infantry at=7,4 men=500
      turn 1 10:00
      phase Blue offensive
      fire s1 7,4
    </example>
    <example expect="review" title="it stays where it is">
      unit s1 Blue skirmisher at=8,4 men=50
      set s1 behind=yes
      turn 1 10:00
      phase Blue movement
    </example>
    <example expect="silent" title="it makes for home">
      unit s1 Blue skirmisher at=8,4 men=50
      set s1 behind=yes
      turn 1 10:00
      phase Blue movement
      move s1 7,4
    </example>
  </rule>
</topic>
