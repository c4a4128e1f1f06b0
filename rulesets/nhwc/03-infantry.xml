<topic>
  <!-- Formed infantry -->

  <remember name="newly_disordered(unit)" forget="turn">
    <update on="change" each="unit in actors">
      unit.disordered and (unit.newly_disordered or (phase is not none and at_start(unit.good_order)))
    </update>
    <update on="phase" each="unit in acting_side.units where phase is one of (movement, turn)">false</update>
  </remember>

  <rule id="N14" name="disrupted-infantry-melee" on="melee">
    <title>Disrupted infantry does not melee formed troops</title>
    <each that="the unit is a disordered battalion that takes part in the melee">
      unit in attackers where unit.battalion and unit.disordered
    </each>
    <when that="a defender is a battalion, cavalry or a battery">any enemy in defenders where enemy.formed</when>
    <violation that="it was disordered before this turn's movement, or has not moved in this turn">
      not (unit.newly_disordered and unit.times_this_turn(move) is over 0)
    </violation>
    <excuse because="it was disordered in this turn, though it made no approach">unit.newly_disordered</excuse>
    <excuse because="guns may not count as formed troops">
      no enemy in defenders where enemy.battalion or enemy.cavalry
    </excuse>
    <with>defenders</with>
    <mark>target</mark>
    <message>{unit} melees {defenders} in {target} while disordered</message>
    <explanation>
      A disordered battalion may melee formed troops only if it was in good order when its side's movement
      began, and has moved up in this turn. If it was disordered in this turn without moving, or attacks only
      guns, that is for review.
    </explanation>
    <example expect="violation" title="it was disordered before it set out">
      unit b1 Blue infantry at=4,2 men=500 order=disordered
      unit r1 Red infantry at=4,4 men=500
      turn 1 10:00
      phase Blue movement
      move b1 4,3
      phase Blue melee
      melee b1 4,4
    </example>
    <example expect="silent" title="defensive fire disordered it on the way in">
      unit b1 Blue infantry at=4,2 men=500
      unit r1 Red infantry at=4,4 men=500
      turn 1 10:00
      phase Blue movement
      move b1 4,3
      phase Red defensive
      set b1 order=disordered
      phase Blue melee
      melee b1 4,4
    </example>
    <example expect="violation" title="it was disordered in the enemy half of the turn">
      unit b1 Blue infantry at=4,2 men=500
      unit r1 Red infantry at=4,4 men=500
      turn 1 10:00
      phase Red offensive
      set b1 order=disordered
      phase Blue movement
      move b1 4,3
      phase Blue melee
      melee b1 4,4
    </example>
    <example expect="review" title="against a lone battery">
      unit b1 Blue infantry at=4,3 men=500 order=disordered
      unit g1 Red artillery at=4,4 guns=6
      turn 1 10:00
      phase Blue melee
      melee b1 4,4
    </example>
  </rule>

  <define name="closed_by_foot(hex)">
    any unit in units_within(hex, 1)
    where unit.side is acting_side and unit.on_foot and (unit.hex is hex or unit.controls(hex))
  </define>

  <rule id="N15" name="infantry-attacks-cavalry">
    <title>Infantry is on the defensive against cavalry</title>
    <check on="melee">
      <each that="the unit is a battalion that takes part in the melee">unit in attackers where unit.battalion</each>
      <let name="riders">each enemy in defenders.horse where not enemy.routed</let>
      <violation that="a defender is cavalry that is not routed">any enemy in riders</violation>
      <excuse because="the cavalry is disordered, or not alone">
        (no enemy in riders where enemy.good_order) or any enemy in defenders.troops where not enemy.cavalry
      </excuse>
      <with>riders</with>
      <mark>target</mark>
      <message>{unit} melees the cavalry {riders}; infantry must act defensively against cavalry</message>
    </check>
    <check on="position">
      <each that="the unit is cavalry of the other side, and is not routed">
        enemy in all_units where enemy.cavalry and enemy.side is not acting_side and not enemy.routed
      </each>
      <let name="ring">each unit in enemy.adjacent_units where unit.side is acting_side and unit.on_foot</let>
      <let name="newcomers">each unit in ring where unit.closed_with(enemy) and enemy.counts_for(unit)</let>
      <let name="surrounded">
        (any unit in ring where unit.hex is not first(ring).hex) and all hex in enemy.hex.neighbours
        where hex.passable satisfy hex.closed_by_foot
      </let>
      <when that="it was visible, and infantry or skirmishers have moved up next to it in this phase">
        any unit in newcomers
      </when>
      <violation that="infantry or skirmishers stand in several hexes next to it, and occupy or control every passable
                       one">
        surrounded
      </violation>
      <review because="moving up to cavalry may not be acting defensively"
              that="it is in good order, and a battalion is among those that moved up">
        enemy.good_order and any unit in newcomers where unit.battalion
      </review>
      <against>newcomers</against>
      <with>[enemy, ring]</with>
      <mark as="closed" because="no unit can enter it ({hex.terrain})">
        hex in enemy.hex.neighbours where surely(surrounded) and not hex.passable
      </mark>
      <mark as="closed" because="held by {first(each unit in ring where unit.hex is hex)}">
        hex in enemy.hex.neighbours where surely(surrounded) and any unit in ring where unit.hex is hex
      </mark>
      <mark as="zone"
            because="in the zone of control of {first(each unit in [ring, units_within(hex, 1)]
                     where surely(unit.side is acting_side and unit.on_foot and unit.controls(hex)))}">
        hex in enemy.hex.neighbours where surely(surrounded)
      </mark>
      <message>
        {newcomers} moved next to the cavalry
        {enemy}{if surely(surrounded) then ', which infantry now surrounds' else ''}
      </message>
    </check>
    <explanation>
      A battalion may not melee cavalry; if that is disordered, or stands with other troops, it is for review.
      Nor may infantry move so that it and its zones of control close every hex around cavalry. A battalion that
      merely moves next to cavalry in good order is for review.
    </explanation>
    <example expect="violation" title="a melee on steady cavalry">
      unit b1 Blue infantry at=4,3 men=500
      unit c1 Red cavalry at=4,4 men=300
      turn 1 10:00
      phase Blue melee
      melee b1 4,4
    </example>
    <example expect="violation" title="two battalions and the edge of the map close every way">
      unit b1 Blue infantry at=0,2 men=500 facing=se
      unit b2 Blue infantry at=0,6 men=500 facing=ne
      unit c1 Red cavalry at=0,4 men=300
      turn 1 10:00
      phase Blue movement
      move b1 0,3
      move b2 0,5
    </example>
    <example expect="review" title="a battalion moves up">
      unit b1 Blue infantry at=4,2 men=500 facing=se
      unit c1 Red cavalry at=4,4 men=300
      turn 1 10:00
      phase Blue movement
      move b1 4,3
    </example>
    <example expect="silent" title="it stands and fires">
      unit b1 Blue infantry at=4,3 men=500 facing=se
      unit c1 Red cavalry at=4,4 men=300
      turn 1 10:00
      phase Blue movement
      phase Blue offensive
      fire b1 4,4
    </example>
  </rule>
</topic>
