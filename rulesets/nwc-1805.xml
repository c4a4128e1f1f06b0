<?xml version="1.0" encoding="UTF-8"?>
<ruleset version="1" name="nwc-1805" game="hex" extends="club-terms" partial="yes">
  <title>NWC, a member's rules for 1805 (partial, unofficial)</title>
  <description>
    Partial and unofficial. Source: a member's own rules, posted with a game offer on the board of the
    Napoleonic Wargame Club (wargame.ch, among the topics 15852, 15997 and 11695), "Rules 1805". Only the
    opening of the source was seen. The readings are model-made, and nobody of the club has confirmed them.
  </description>

  <set name="skirmishers_have_zone" value="no"/>

  <setting name="charge_reach" value="10">
    With no enemy this near, a charge surely has no target (R1). The source gives no number.
  </setting>
  <setting name="cavalry_gap" value="3">The least distance at which infantry halts before cavalry (R2).</setting>
  <setting name="danger_range" value="5">
    How near the enemy is when a unit should fall back (R3, R7). The source gives no number.
  </setting>
  <setting name="leash" value="3">How far a skirmisher may be from its parent (R6).</setting>
  <setting name="spent_strength" value="30%">
    Under this share of its full strength a unit should be pulled back (R7).
  </setting>
  <setting name="french_side" value="French" players="yes">The name of Napoleon's side in the record (R8).</setting>
  <setting name="french_losses" value="40%">The French losses that end the game (R8).</setting>
  <setting name="allied_losses" value="30%">The Allied losses that end the game (R8).</setting>

  <rule id="R1" name="charge-without-target" on="phase-end">
    <title>Cavalry charges only with a target</title>
    <each that="the unit is cavalry that charged in this phase, attacked nothing and ended next to no enemy">
      unit in acting_side.units where unit.charged_at_nothing
    </each>
    <violation that="no enemy is within a charge's reach of where it began or ended">
      no enemy in all_units where enemy.enemy_of(unit) and (distance(unit, enemy) is at most charge_reach
      or distance(at_start(unit.hex), enemy) is at most charge_reach)
    </violation>
    <review because="it may have been stopped short of its target" that="it is not routed">not unit.routed</review>
    <excuse because="enemies out of sight are not in this record">any side in all_sides where side.in_fog</excuse>
    <message>{unit} charged to {unit.hex}, and neither attacked nor reached an enemy</message>
    <explanation>
      This is judged when the phase of the charge ends. A charger that has attacked, or stands next to an enemy,
      had a target. Otherwise it is a violation if no enemy is anywhere near, and for review if one is.
    </explanation>
    <example expect="violation" title="the enemy is far off">
      unit c1 French cavalry at=0,0 men=300
      unit r1 Allied infantry at=11,11 men=500
      turn 1 10:00
      phase French charge
      charge c1 0,1
    </example>
    <example expect="review" title="it ends two hexes short">
      unit c1 French cavalry at=4,1 men=300
      unit r1 Allied infantry at=4,5 men=500
      turn 1 10:00
      phase French charge
      charge c1 4,2 4,3
    </example>
    <example expect="silent" title="it reaches the enemy">
      unit c1 French cavalry at=4,1 men=300
      unit r1 Allied infantry at=4,4 men=500
      turn 1 10:00
      phase French charge
      charge c1 4,2 4,3
    </example>
  </rule>

  <rule id="R2" name="infantry-near-cavalry" on="position">
    <title>Infantry halts short of cavalry</title>
    <each that="the unit is a battalion or skirmisher that has moved, and is neither fixed nor routed">
      unit in acting_side.units where unit.on_foot and unit.judged and unit.moved
    </each>
    <let name="riders">each enemy in unit.known_enemies(cavalry_gap - 1).horse where unit.closed_with(enemy)</let>
    <violation that="it has advanced nearer than allowed to enemy cavalry that was visible and is not routed">
      any enemy in riders
    </violation>
    <excuse because="the rule may not mean skirmishers">unit.skirmisher</excuse>
    <excuse because="cover or a hill lies between them">no enemy in riders where in_view(unit, enemy)</excuse>
    <with>riders</with>
    <mark as="limit">hexes_within(first(riders), cavalry_gap - 1)</mark>
    <message>
      {unit} advanced to {min distance(unit, enemy) for enemy in riders|hex|hexes} from the cavalry {riders};
      it must halt at {cavalry_gap}
    </message>
    <measured>{min distance(unit, enemy) for enemy in riders|hex|hexes}</measured>
    <limit>at least {cavalry_gap|hex|hexes}</limit>
    <explanation>
      Infantry that moves toward enemy cavalry ends no nearer than the set distance, counted as a range is. It
      may stay where the cavalry has come to it. Routed and hidden cavalry does not count. Skirmishers, and
      cavalry out of view, are for review.
    </explanation>
    <example expect="violation" title="two hexes off">
      unit b1 French infantry at=4,1 men=500
      unit c1 Allied cavalry at=4,5 men=300
      turn 1 10:00
      phase French movement
      move b1 4,2 4,3
    </example>
    <example expect="silent" title="three hexes off">
      unit b1 French infantry at=4,1 men=500
      unit c1 Allied cavalry at=4,5 men=300
      turn 1 10:00
      phase French movement
      move b1 4,2
    </example>
    <example expect="review" title="a forest lies between">
      terrain forest 4,4
      unit b1 French infantry at=4,1 men=500
      unit c1 Allied cavalry at=4,5 men=300
      turn 1 10:00
      phase French movement
      move b1 4,2 4,3
    </example>
  </rule>

  <rule id="R3" name="shaken-unit-does-not-fall-back" on="position">
    <title>Routed and disordered units fall back</title>
    <each that="the unit is disordered or routed, is not fixed, and is neither an officer nor a wagon">
      unit in acting_side.units where unit.combat_unit and not unit.fixed and not unit.good_order
    </each>
    <let name="gap">unit.gap_from(unit.hex)</let>
    <let name="former_gap">unit.gap_from(at_start(unit.hex))</let>
    <when that="it was not in good order when the phase began">not at_start(unit.good_order)</when>
    <when that="enemy troops that were visible and are not routed stand near it">
      any enemy in unit.known_enemies(danger_range)
    </when>
    <violation that="it has moved nearer to the enemy">unit.moved and gap is under former_gap</violation>
    <review because="it has not moved away, but perhaps it could not"
            that="it is no further from the enemy than before, and has not gone toward its home edge">
      gap is at most former_gap and not surely(unit.went_homeward)
    </review>
    <excuse because="that was toward its own edge of the map">unit.went_homeward</excuse>
    <message>
      {unit} is {unit.order} and ends the phase {gap|hex|hexes} from the enemy; from where it began, that is
      {former_gap}
    </message>
    <measured>{gap|hex|hexes}</measured>
    <limit>more than {former_gap|hex|hexes}</limit>
    <explanation>
      A unit that begins and ends its movement routed or disordered, with the enemy near, should gain distance.
      Moving nearer is a violation, unless it is toward its home edge. Staying is for review, since it may have
      been unable to move.
    </explanation>
    <example expect="violation" title="it advances">
      unit b1 French infantry at=4,3 men=500 order=disordered
      unit r1 Allied infantry at=4,6 men=500
      turn 1 10:00
      phase French movement
      move b1 4,4
    </example>
    <example expect="review" title="it stays">
      unit b1 French infantry at=4,3 men=500 order=disordered
      unit r1 Allied infantry at=4,6 men=500
      turn 1 10:00
      phase French movement
    </example>
    <example expect="silent" title="it gives one hex">
      unit b1 French infantry at=4,3 men=500 order=disordered
      unit r1 Allied infantry at=4,6 men=500
      turn 1 10:00
      phase French movement
      move b1 4,2
    </example>
  </rule>

  <rule id="R4" name="disordered-unit-fights">
    <title>Disordered units neither fight nor block</title>
    <check on="fire melee overrun">
      <each that="the unit takes part in the attack, and is neither an officer nor a wagon">
        unit in attackers where unit.combat_unit
      </each>
      <violation that="it is disordered">unit.disordered</violation>
      <excuse because="it only defends itself">phase is defensive</excuse>
      <excuse because="it is cavalry that carries on its charge">
        unit.cavalry and unit.times_this_turn(charge) + unit.earlier_melees is over 0
      </excuse>
      <with>defenders</with>
      <mark>target</mark>
      <message>{unit} attacks {target} by {verb} while disordered</message>
    </check>
    <check on="melee">
      <each that="the unit is disordered, no officer or wagon, and stands near the melee on the attackers' side
                  without a part in it">
        unit in bystanders where unit.combat_unit and unit.disordered
      </each>
      <let name="absent">each other in bystanders where other.disordered</let>
      <use pattern="blocking"/>
      <excuse because="the player has not moved it in this turn">unit.times_this_turn(move) is 0</excuse>
    </check>
    <explanation>
      A disordered unit may not fire or melee; its defensive fire, and cavalry that carries on a charge, are for
      review. Nor may it be what closes the last way out of a melee's defender, by its hex or its zone of
      control. That is a violation if the player moved it in this turn.
    </explanation>
    <example expect="violation" title="it melees">
      unit b1 French infantry at=4,3 men=500 order=disordered
      unit r1 Allied infantry at=4,4 men=500
      turn 1 10:00
      phase French melee
      melee b1 4,4
    </example>
    <example expect="violation" title="it moves in to close a corner">
      unit r1 Allied infantry at=11,0 men=450
      unit b1 French infantry at=10,0 men=700 facing=ne
      unit b2 French infantry at=11,2 men=400 facing=ne order=disordered
      turn 1 10:00
      phase French movement
      move b2 11,1
      phase French melee
      melee b1 11,0
    </example>
    <example expect="review" title="defensive fire">
      unit b1 French infantry at=4,3 men=500 order=disordered
      unit r1 Allied infantry at=4,4 men=500
      turn 1 10:00
      phase French defensive
      fire b1 4,4
    </example>
    <example expect="silent" title="it stands by, and the defender has a way out">
      unit b1 French infantry at=4,3 men=500 facing=se
      unit b2 French infantry at=4,2 men=500 facing=se order=disordered
      unit r1 Allied infantry at=4,4 men=500
      turn 1 10:00
      phase French melee
      melee b1 4,4
    </example>
  </rule>

  <define name="bars_charge(hex)">hex.terrain is one of (forest, village, town)</define>

  <remember name="charged_from_cover(unit)" forget="turn">
    <update on="charge" each="unit in movers where not unit.charged">unit.moved_from.bars_charge</update>
  </remember>

  <rule id="R5" name="charge-into-wood-or-town">
    <title>No charge into a wood, village or town</title>
    <check on="charge">
      <each that="the unit is cavalry that charges">unit in movers where unit.cavalry</each>
      <let name="entered">each hex in unit.listed_path where hex.bars_charge</let>
      <violation that="its recorded way enters a forest, village or town">any hex in entered</violation>
      <excuse because="a charge begun in the clear seems to be allowed to end there">
        not unit.charged_from_cover and all hex in entered satisfy hex is unit.hex
      </excuse>
      <mark>entered</mark>
      <message>The charge of {unit} enters {entered}, which is wood, village or town</message>
    </check>
    <check on="melee overrun">
      <each that="the unit is attacking cavalry that overruns, or has charged in this turn">
        unit in attackers where unit.charging
      </each>
      <violation that="the attacked hex is a forest, village or town">target.bars_charge</violation>
      <excuse because="a charge begun in the clear seems to be allowed to end there">
        not unit.charged_from_cover
      </excuse>
      <with>defenders</with>
      <mark>target</mark>
      <message>{unit} charges into the {target.terrain} at {target}</message>
    </check>
    <explanation>
      The wording is unclear: it forbids charging into a forest, village or town, yet lets a charge from clear
      ground end there. Such a charge is for review. One that passes through that ground, or both begins and
      ends in it, breaks the rule on either reading.
    </explanation>
    <example expect="violation" title="through a forest">
      terrain forest 4,3
      unit c1 French cavalry at=4,2 men=300
      turn 1 10:00
      phase French charge
      charge c1 4,3 4,4
    </example>
    <example expect="review" title="from the clear at a village">
      terrain village 4,4
      unit c1 French cavalry at=4,2 men=300
      unit r1 Allied infantry at=4,4 men=500
      turn 1 10:00
      phase French turn
      charge c1 4,3
      melee c1 4,4
    </example>
    <example expect="silent" title="through an orchard">
      terrain orchard 4,3
      unit c1 French cavalry at=4,2 men=300
      turn 1 10:00
      phase French charge
      charge c1 4,3 4,4
    </example>
  </rule>

  <rule id="R6" name="skirmisher-far-from-parent" on="position" standing="yes">
    <title>Skirmishers stay near their parent</title>
    <each that="the unit is a skirmisher, and is neither fixed nor routed">
      unit in acting_side.units where unit.skirmisher and unit.judged
    </each>
    <let name="limit">leash</let>
    <use pattern="parent-leash"/>
    <excuse because="light troops seem to be freer, but the wording is unclear">
      unit.class is one of (light, guard)
    </excuse>
    <explanation>
      When its side's movement ends, a skirmisher is within the leash of a formed part of its battalion, on any
      ground. Light troops seem to be freer, so they and guards are for review. So is a skirmisher with no
      parent on the map, or one that began the phase too far out and has gone no further.
    </explanation>
    <example expect="violation" title="four hexes out">
      unit b1 French infantry at=4,1 men=600
      turn 1 10:00
      phase French movement
      detach b1 s1 men=100
      move s1 4,5
    </example>
    <example expect="review" title="light infantry four hexes out">
      unit b1 French infantry at=4,1 men=600 class=light
      turn 1 10:00
      phase French movement
      detach b1 s1 men=100
      move s1 4,5
    </example>
    <example expect="silent" title="three hexes out">
      unit b1 French infantry at=4,1 men=600
      turn 1 10:00
      phase French movement
      detach b1 s1 men=100
      move s1 4,4
    </example>
  </rule>

  <rule id="R7" name="spent-unit-stays-in-line" on="position" standing="yes">
    <title>Spent units should be pulled back</title>
    <each that="the unit is a battalion, cavalry or a battery, and is neither fixed nor routed">
      unit in acting_side.units where unit.formed and unit.judged
    </each>
    <when that="enemy troops that were visible and are not routed stand near it">
      any enemy in unit.known_enemies(danger_range)
    </when>
    <when that="so little of its full strength is left that it counts as spent">
      unit.strength_left is under unit.full_strength * spent_strength
    </when>
    <review because="the rule is only advice" that="it has not moved away from the enemy">not unit.drew_back</review>
    <message>{unit} is down to {unit.strength_left} of {unit.full_strength}, and stays near the enemy</message>
    <measured>
      {unit.strength_left} {if not unit.battery then 'men' else if surely(unit.strength_left is 1) then 'gun' else
      'guns'}
    </measured>
    <limit>at least {ceiling(unit.full_strength * spent_strength)} {if unit.battery then 'guns' else 'men'}</limit>
    <explanation>
      This is advice, so it is never more than for review. A battalion, regiment or battery that has fallen
      under the share of its full strength, counting its detachments, should move away from an enemy that is
      near.
    </explanation>
    <example expect="review" title="149 of 500 men">
      unit b1 French infantry at=4,3 men=149 full=500
      unit r1 Allied infantry at=4,6 men=500
      turn 1 10:00
      phase French movement
    </example>
    <example expect="silent" title="150 of 500 men">
      unit b1 French infantry at=4,3 men=500
      unit r1 Allied infantry at=4,6 men=500
      turn 1 10:00
      phase Allied offensive
      loss b1 350
      turn 2 10:15
      phase French movement
    </example>
    <example expect="silent" title="it draws back">
      unit b1 French infantry at=4,3 men=149 full=500
      unit r1 Allied infantry at=4,6 men=500
      turn 1 10:00
      phase French movement
      move b1 4,2
    </example>
  </rule>

  <rule id="R8" name="game-should-end">
    <title>Heavy losses, or the loss of an emperor, end the game</title>
    <check on="phase-end">
      <each>side in all_sides</each>
      <let name="share">if side.name is french_side then french_losses else allied_losses</let>
      <use pattern="too-many-losses"/>
    </check>
    <check on="eliminate">
      <each that="the lost unit is an officer">unit in actors where unit.officer</each>
      <review because="it is nobody's fault, but the players must act on it" that="he is a monarch, or Napoleon">
        unit.rank is monarch or (unit.side.name is french_side
        and unit.name matches '^(emperor |empereur )?napol.{1,2}on\b')
      </review>
      <mark>unit.last_hex</mark>
      <message>
        {unit} is lost; {if unit.side.name is french_side then 'the loss of Napoleon ends the game'
        else 'the army of a lost emperor must withdraw'}
      </message>
    </check>
    <explanation>
      Losses are the infantry and cavalry lost, as a share of all that the side fields, reinforcements included.
      The phase in which a side reaches its share is reported. So is the loss of an officer with rank=monarch,
      or of a French one named Napoleon. Neither is a breach, so both are for review; the withdrawal itself is
      not checked.
    </explanation>
    <example expect="review" title="the Allies lose 30%">
      unit b1 French infantry at=4,3 men=600
      unit b2 French infantry at=4,2 men=400
      unit r1 Allied infantry at=4,6 men=1000
      turn 1 10:00
      phase French offensive
      loss r1 300
      phase French melee
      loss r1 50
    </example>
    <example expect="silent" title="the French lose 39%">
      unit b1 French infantry at=4,3 men=600
      unit b2 French infantry at=4,2 men=400
      unit r1 Allied infantry at=4,6 men=1000
      turn 1 10:00
      phase Allied offensive
      loss b1 390
    </example>
    <example expect="review" title="Napoleon falls">
      unit n1 French officer at=4,3 name="Napoleon" rank=army
      turn 1 10:00
      phase Allied melee
      eliminate n1
    </example>
    <example expect="unknown" title="an officer of no stated rank falls">
      unit o1 Allied officer at=4,3
      turn 1 10:00
      phase French melee
      eliminate o1
    </example>
  </rule>

  <example-setup>
    map 12 12
    side French edge=west
    side Allied edge=east
    night 20:00 05:00
  </example-setup>
</ruleset>
