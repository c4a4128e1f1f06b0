<?xml version="1.0" encoding="UTF-8"?>
<ruleset version="1" name="acwgc" game="hex" extends="civil-war-terms" partial="yes">
  <title>ACWGC, the club's basic rules (partial, unofficial)</title>
  <description>
    Partial and unofficial. Source: a training page of the American Civil War Game Club,
    blakeacwgc.wixsite.com/trainingacademy/acwgc-102. Only the opening of the source was seen. The readings are
    model-made, and nobody of the club has confirmed them. A8 and A9 are left out.
  </description>

  <setting name="scenario_allows_exit" value="yes" players="yes">
    Whether the scenario may have conditions under which units leave the map (A4).
  </setting>

  <rule id="A1" name="wagon-blocks-retreat" on="melee">
    <title>No wagon cuts off a retreat</title>
    <each that="the unit is a wagon of the attackers' side, and stands near the melee without a part in it">
      unit in bystanders where unit.wagon
    </each>
    <let name="absent">officers_and_wagons</let>
    <use pattern="blocking"/>
    <use pattern="reason-against-retreating-forward"/>
    <explanation>
      This is judged at each melee whose defender has no way out. A wagon is at fault if its hex would be one
      without the attacker's wagons and officers. A way out is a passable hex that touches the defender, is not
      in its front, holds no enemy, and either holds a friend or lies in no enemy zone of control.

      It is for review if the player did not choose the wagon's place, or if a defender retreats all the same.
    </explanation>
    <example expect="violation" title="a wagon behind the defender">
      unit r1 Red infantry at=11,0 men=450 facing=n
      unit b1 Blue infantry at=10,0 men=700 facing=n
      unit w1 Blue wagon at=11,1
      turn 1 10:00
      phase Blue melee
      melee b1 11,0
    </example>
    <example expect="silent" title="the wagon stands before its front, where it could not go anyway">
      unit r1 Red infantry at=11,0 men=450 facing=s
      unit b1 Blue infantry at=10,0 men=700 facing=n
      unit w1 Blue wagon at=11,1
      turn 1 10:00
      phase Blue melee
      melee b1 11,0
    </example>
    <example expect="review" title="the wagon is fixed">
      unit r1 Red infantry at=11,0 men=450 facing=n
      unit b1 Blue infantry at=10,0 men=700 facing=n
      unit w1 Blue wagon at=11,1 fixed
      turn 1 10:00
      phase Blue melee
      melee b1 11,0
    </example>
    <example expect="unknown" title="the facing of the defender is not recorded">
      unit r1 Red infantry at=11,0 men=450
      unit b1 Blue infantry at=10,0 men=700 facing=n
      unit w1 Blue wagon at=11,1
      turn 1 10:00
      phase Blue melee
      melee b1 11,0
    </example>
  </rule>

  <rule id="A2" name="officer-scouts" on="position">
    <title>Lone officers do not scout ahead of the lines</title>
    <each that="the unit is an officer who has moved, and is neither fixed nor routed">
      unit in acting_side.units where unit.officer and unit.judged and unit.moved
    </each>
    <let name="nearest_enemies">
      nearest enemy in all_units to unit where enemy.enemy_of(unit) and enemy.combat_unit
    </let>
    <let name="line">unit.side.units.troops</let>
    <let name="leads">
      any enemy in nearest_enemies where unit.closed_with(enemy)
      and all friend in line satisfy distance(friend, enemy) is over distance(unit, enemy)
    </let>
    <when that="no friendly troops share his hex">unit.unescorted</when>
    <when that="his side has troops on the map">any friend in line</when>
    <violation that="the record says that he is behind the enemy's lines, and he has not gone toward his home edge">
      unit.said_behind and not unit.went_homeward
    </violation>
    <review because="where the lines run, and why he rode there, is for a person to say"
            that="he has ridden nearer to the closest enemy than all his troops, or is further from home than all of
                  them and not going back">
      leads or surely(not unit.went_homeward
      and all friend in line satisfy distance_home(friend, unit.side) is under distance_home(unit, unit.side))
    </review>
    <message>The officer {unit} rode alone to {unit.hex}, ahead of his side's troops</message>
    <explanation>
      An officer who moves and ends with no combat unit in his hex should not be ahead of the lines. He is taken
      to be, for review, if he has ridden nearer to the nearest enemy than any of his troops, or further from
      his home edge than all of them. It is a violation if the record puts him behind the enemy's lines and he
      is not making for home. High ground behind his own lines is free.
    </explanation>
    <example expect="review" title="he rides out in front">
      unit b1 Blue infantry at=3,4 men=500
      unit o1 Blue officer at=3,4
      unit r1 Red infantry at=9,4 men=500
      turn 1 10:00
      phase Blue movement
      move o1 6,4
    </example>
    <example expect="silent" title="he climbs a hill behind the line">
      elevation 3 2,4
      unit b1 Blue infantry at=3,4 men=500
      unit o1 Blue officer at=3,4
      unit r1 Red infantry at=9,4 men=500
      turn 1 10:00
      phase Blue movement
      move o1 2,4
    </example>
    <example expect="silent" title="he goes forward with his regiment">
      unit b1 Blue infantry at=3,4 men=500
      unit o1 Blue officer at=3,4
      unit r1 Red infantry at=9,4 men=500
      turn 1 10:00
      phase Blue movement
      move b1+o1 6,4
    </example>
    <example expect="violation" title="he rides round the enemy">
      unit b1 Blue infantry at=3,4 men=500
      unit o1 Blue officer at=3,4
      unit r1 Red infantry at=9,4 men=500
      turn 1 10:00
      phase Blue movement
      move o1 10,8
      set o1 behind=yes
    </example>
  </rule>

  <rule id="A3" name="officer-blocks-retreat" on="melee">
    <title>No lone officer cuts off a retreat</title>
    <each that="the unit is an officer of the attackers' side, and stands near the melee without a part in it">
      unit in bystanders where unit.officer
    </each>
    <let name="absent">officers_and_wagons</let>
    <use pattern="blocking"/>
    <use pattern="reason-against-retreating-forward"/>
    <explanation>
      As A1, for an officer who takes no part in the attack. The club warns that the zone of control of an
      unseen unit may be what really closed the hex. If the record has such a unit, hidden or not, there is no
      finding; so a log that a defender types should be checked against the attacker's save before anyone is
      accused.
    </explanation>
    <example expect="violation" title="an officer behind the defender">
      unit r1 Red infantry at=11,0 men=450 facing=n
      unit b1 Blue infantry at=10,0 men=700 facing=n
      unit o1 Blue officer at=11,1
      turn 1 10:00
      phase Blue melee
      melee b1 11,0
    </example>
    <example expect="silent" title="a hidden regiment closes that hex anyway">
      unit r1 Red infantry at=11,0 men=450 facing=n
      unit b1 Blue infantry at=10,0 men=700 facing=n
      unit o1 Blue officer at=11,1
      unit b2 Blue infantry at=11,2 men=300 facing=n hidden
      turn 1 10:00
      phase Blue melee
      melee b1 11,0
    </example>
    <example expect="review" title="the defender gets away all the same">
      unit r1 Red infantry at=11,0 men=450 facing=n
      unit b1 Blue infantry at=10,0 men=700 facing=n
      unit o1 Blue officer at=11,1
      turn 1 10:00
      phase Blue melee
      melee b1 11,0
      retreat r1 11,1
    </example>
  </rule>

  <rule id="A4" name="leaves-the-map" on="exit">
    <title>Units leave the map only by an exit hex</title>
    <each that="the unit leaves the map, and its side is not hidden by the fog">
      unit in actors where not unit.side.in_fog
    </each>
    <when that="the record states the exit, or the unit was last seen at the edge of the map">
      not from_saves or unit.last_hex.distance_to_edge is 0
    </when>
    <violation that="its last hex is no exit hex">not unit.last_hex.exit_hex</violation>
    <excuse because="a condition of the scenario may allow it">scenario_allows_exit</excuse>
    <excuse because="the saves show only that it is gone">from_saves</excuse>
    <excuse because="it was routed, and the game program may have taken it off">unit.routed</excuse>
    <mark>unit.last_hex</mark>
    <message>
      {unit} left the map from {unit.last_hex}, which is no exit hex; that costs two levels of victory
    </message>
    <explanation>
      Taking a unit off the map elsewhere than in the area exit costs two levels of victory, unless the scenario
      provides for it. No record holds a scenario's conditions, so this is for review until scenario_allows_exit
      is set to no.
    </explanation>
    <example expect="review" title="off the western edge">
      unit b1 Blue infantry at=0,4 men=500
      turn 1 10:00
      phase Blue movement
      exit b1
    </example>
    <example expect="violation" title="the scenario has no such condition" set="scenario_allows_exit=no">
      unit b1 Blue infantry at=0,4 men=500
      turn 1 10:00
      phase Blue movement
      exit b1
    </example>
    <example expect="silent" title="by an exit hex">
      area exit 0,4
      unit b1 Blue infantry at=0,4 men=500
      turn 1 10:00
      phase Blue movement
      exit b1
    </example>
  </rule>

  <remember name="fled(unit)">
    <update on="move" each="unit in movers where unit.routed">unit.went_homeward</update>
  </remember>

  <rule id="A5" name="routed-unit-blocks-retreat" on="melee">
    <title>No routed unit is moved to cut off a retreat</title>
    <each that="the unit is routed, has been moved by the attacking player since, and stands near the melee without a
                part in it">
      unit in bystanders where unit.routed and unit.moved_since_rout and unit.last_move is move
    </each>
    <let name="absent">each other in bystanders where other.routed or not other.combat_unit</let>
    <use pattern="blocking"/>
    <use pattern="reason-against-retreating-forward"/>
    <excuse because="it was moved in an earlier turn, so perhaps for another purpose">
      unit.times_this_turn(move) is 0
    </excuse>
    <excuse because="it moved toward its home edge, so perhaps only fled">unit.fled</excuse>
    <explanation>
      As A1, for a routed unit that the player has moved since it routed. One that the game program put there is
      exempt. Purpose cannot be proved, so it is a violation only if the move came in the turn of the melee and
      was not toward the unit's home edge.
    </explanation>
    <example expect="violation" title="it is moved in behind the defender">
      unit r1 Red infantry at=11,0 men=450 facing=n
      unit b1 Blue infantry at=10,0 men=700 facing=n
      unit b2 Blue infantry at=11,2 men=200 order=routed
      turn 1 10:00
      phase Blue movement
      move b2 11,1
      phase Blue melee
      melee b1 11,0
    </example>
    <example expect="silent" title="the game program put it there">
      unit r1 Red infantry at=11,0 men=450 facing=n
      unit b1 Blue infantry at=10,0 men=700 facing=n
      unit b2 Blue infantry at=11,2 men=200 order=routed
      turn 1 10:00
      phase Blue movement
      retreat b2 11,1
      phase Blue melee
      melee b1 11,0
    </example>
    <example expect="review" title="it was moved there a turn earlier">
      unit r1 Red infantry at=11,0 men=450 facing=n
      unit b1 Blue infantry at=10,0 men=700 facing=n
      unit b2 Blue infantry at=11,2 men=200 order=routed
      turn 1 10:00
      phase Blue movement
      move b2 11,1
      turn 2 10:15
      phase Blue movement
      phase Blue melee
      melee b1 11,0
    </example>
  </rule>

  <note id="A6" name="waivers">
    <title>Players may agree otherwise</title>
    <explanation>
      Any of these rules may be waived before the game, and house rules may contradict them. State that in a
      layer: a rule set that extends this one and disables or replaces a rule, or the players' agreement in the
      log.
    </explanation>
  </note>

  <rule id="A7" name="melee-in-column" on="melee" optional="yes">
    <title>If agreed, infantry does not melee in column</title>
    <each that="the unit is a battalion that takes part in the melee">unit in attackers where unit.battalion</each>
    <violation that="it is in column">unit.formation is column</violation>
    <excuse because="it crosses a bridge, which only a column can">bridge_between(unit, target)</excuse>
    <with>defenders</with>
    <mark>target</mark>
    <message>{unit} melees {target} in column</message>
    <explanation>
      This house rule is common, but in force only if a tournament enables it or the players adopt it. An attack
      over a bridge is for review.
    </explanation>
    <example expect="violation" title="in column">
      unit b1 Blue infantry at=4,3 men=500 formation=column
      unit r1 Red infantry at=4,4 men=500
      turn 1 10:00
      phase Blue melee
      melee b1 4,4
    </example>
    <example expect="silent" title="in line">
      unit b1 Blue infantry at=4,3 men=500 formation=line
      unit r1 Red infantry at=4,4 men=500
      turn 1 10:00
      phase Blue melee
      melee b1 4,4
    </example>
    <example expect="review" title="over a bridge">
      bridge 4,3 4,4
      unit b1 Blue infantry at=4,3 men=500 formation=column
      unit r1 Red infantry at=4,4 men=500
      turn 1 10:00
      phase Blue melee
      melee b1 4,4
    </example>
  </rule>
</ruleset>
