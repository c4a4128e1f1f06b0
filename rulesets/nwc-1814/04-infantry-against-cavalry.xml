<topic>
  <!-- Infantry against cavalry -->

  <remember name="under_fire_since(unit)" type="number">
    <update on="fire auto-fire" each="unit in named_hex.units where unit.cavalry">
      if unit.under_fire_since is 0 then turn else unit.under_fire_since
    </update>
    <update on="move charge" each="unit in movers where unit.cavalry">0</update>
  </remember>

  <define name="stood_fire(unit)">unit.under_fire_since is over 0 and unit.under_fire_since is under turn</define>

  <rule id="G11" name="infantry-closes-before-firing" on="position">
    <title>Infantry fires on cavalry from afar before it closes</title>
    <each that="the unit is a battalion or skirmisher that has moved, and is neither fixed nor routed">
      unit in acting_side.units where unit.on_foot and unit.judged and unit.moved
    </each>
    <let name="riders">
      each enemy in unit.known_enemies(musket_range - 1).horse where unit.closed_with(enemy)
      and not enemy.stood_fire
    </let>
    <when that="it is not a skirmisher in woods, a village or a town">
      not (unit.skirmisher and (unit.hex.in_woods or unit.hex.in_town))
    </when>
    <violation that="it has closed inside its longest range with visible, unrouted cavalry that has not stood under
                     fire since an earlier turn">
      any enemy in riders
    </violation>
    <excuse because="there was fire, but the cavalry may have had no chance to leave">
      (all enemy in riders satisfy enemy.under_fire_since is over 0) or unit.last_turn_of(fire) is at least turn - 1
    </excuse>
    <excuse because="it may have been a surprise meeting">
      all enemy in riders satisfy enemy.revealed_in_turn is at least turn - 1
      or not in_view(at_start(unit.hex), enemy)
    </excuse>
    <with>riders</with>
    <message>
      {unit} closed to {min distance(unit, enemy) for enemy in riders|hex|hexes} from {riders}, which has not
      yet stood its ground under fire from {musket_range}
    </message>
    <measured>{min distance(unit, enemy) for enemy in riders|hex|hexes}</measured>
    <limit>at least {musket_range|hex|hexes}</limit>
    <explanation>
      Infantry may come nearer to cavalry than its longest range only if that cavalry was fired on in an earlier
      turn and has not moved since. Skirmishers that end in an orchard, forest, village or town are exempt, and
      so is meeting cavalry that was hidden. It is for review if the fire came in this turn, or if the cavalry
      was out of view or newly revealed.
    </explanation>
    <example expect="violation" title="it walks straight up">
      unit b1 Blue infantry at=4,2 men=500
      unit c1 Red cavalry at=4,4 men=300
      turn 1 10:00
      phase Blue movement
      move b1 4,3
    </example>
    <example expect="silent" title="it fires, and the cavalry stays">
      unit b1 Blue infantry at=4,2 men=500
      unit c1 Red cavalry at=4,4 men=300
      turn 1 10:00
      phase Blue offensive
      fire b1 4,4
      phase Red movement
      turn 2 10:15
      phase Blue movement
      move b1 4,3
    </example>
    <example expect="review" title="it fires and closes in one turn">
      unit b1 Blue infantry at=4,2 men=500
      unit c1 Red cavalry at=4,4 men=300
      turn 1 10:00
      phase Blue turn
      fire b1 4,4
      move b1 4,3
    </example>
    <example expect="silent" title="the cavalry was hidden">
      unit b1 Blue infantry at=4,2 men=500
      unit c1 Red cavalry at=4,4 men=300 hidden
      turn 1 10:00
      phase Blue movement
      move b1 4,3
      reveal c1
    </example>
  </rule>

  <rule id="G12" name="infantry-melees-cavalry" on="melee">
    <title>Infantry melees only shaken cavalry</title>
    <each that="the unit is a battalion or skirmisher that takes part in the melee">
      unit in attackers where unit.on_foot
    </each>
    <let name="riders">each enemy in defenders.horse where enemy.good_order</let>
    <violation that="the defenders include cavalry in good order, and no battery">
      (any enemy in riders) and no enemy in defenders.batteries
    </violation>
    <excuse because="the source breaks off here, and may go on to exceptions">not wording_confirmed</excuse>
    <excuse because="the cavalry stands with infantry, which may be the real target">
      any enemy in defenders where enemy.on_foot
    </excuse>
    <with>riders</with>
    <mark>target</mark>
    <message>{unit} melees {riders}, cavalry in good order</message>
    <explanation>
      Infantry may melee cavalry only if that is disordered or routed, or stands with guns. The source breaks
      off in this rule, so it is for review until wording_confirmed is set.
    </explanation>
    <example expect="review" title="steady cavalry">
      unit b1 Blue infantry at=4,3 men=500
      unit c1 Red cavalry at=4,4 men=300
      turn 1 10:00
      phase Blue melee
      melee b1 4,4
    </example>
    <example expect="violation" title="the same, once the wording is confirmed" set="wording_confirmed=yes">
      unit b1 Blue infantry at=4,3 men=500
      unit c1 Red cavalry at=4,4 men=300
      turn 1 10:00
      phase Blue melee
      melee b1 4,4
    </example>
    <example expect="silent" title="it stands with a battery">
      unit b1 Blue infantry at=4,3 men=500
      unit c1 Red cavalry at=4,4 men=300
      unit g1 Red artillery at=4,4 guns=6
      turn 1 10:00
      phase Blue melee
      melee b1 4,4
    </example>
    <example expect="silent" title="it is disordered">
      unit b1 Blue infantry at=4,3 men=500
      unit c1 Red cavalry at=4,4 men=300 order=disordered
      turn 1 10:00
      phase Blue melee
      melee b1 4,4
    </example>
  </rule>
</topic>
