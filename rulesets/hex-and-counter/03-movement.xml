<topic>
  <define name="step_cost(step, unit)" about="What a step of a move costs; none if the map or a unit bars it.">
    if step.to.is_blocked(unit) then none else terrain_cost(step, unit)
  </define>
  <remember name="lawful_cost(unit)" type="number"
            about="What the cheapest way of this move costs that passes through no enemy zone.">
    <update on="move" each="unit in movers">way_cost(unit, unit.moved_from, unit.hex, step_cost, in_enemy_zone)</update>
  </remember>
  <remember name="spent_before(unit)" type="number" forget="phase" about="The points that it had spent before its last move.">
    <update on="move" each="unit in movers">unit.spent</update>
  </remember>
  <define name="points(unit)" about="The movement points that the unit has for this move.">
    unit.movement - unit.spent_before
  </define>
  <define name="paid(unit)" about="What this move costs: by the hexes that the record lists, or else by the cheapest lawful way.">
    if unit.listed_path.size is over 1 then listed_way_cost(unit, step_cost, in_enemy_zone) else unit.lawful_cost
  </define>
  <remember name="spent(unit)" type="number" forget="phase"
            about="The points that it has spent in this phase. A move that is unlawful adds nothing.">
    <update on="enter" each="unit in actors">unit.entry_cost</update>
    <update on="move" each="unit in movers">
      if unit.paid is at most unit.points then unit.spent + unit.paid else unit.spent
    </update>
  </remember>

  <rule id="move-once" name="moves-twice" on="move">
    <title>A unit moves once in a phase</title>
    <title lang="de">Eine Einheit zieht in einer Phase einmal</title>
    <each>unit in movers</each>
    <violation that="the unit has already moved in this phase">unit.times_this_phase(move) is over 0</violation>
    <that lang="de">die Einheit hat sich in dieser Phase schon bewegt</that>
    <message>{unit} has moved in this phase already</message>
    <message lang="de">{unit} ist in dieser Phase schon gezogen</message>
    <explanation>A unit's whole move is one line. It cannot go on after that.</explanation>
    <explanation lang="de">Die ganze Bewegung einer Einheit ist eine Zeile. Danach kann sie nicht weiterziehen.</explanation>
    <example expect="violation" title="it goes on">
      unit a Blue infantry at=1,1 movement=4
      turn 1
      phase Blue movement
      move a 1,2
      move a 1,3
    </example>
    <example expect="silent" title="one line">
      unit a Blue infantry at=1,1 movement=4
      turn 1
      phase Blue movement
      move a 1,3
    </example>
  </rule>

  <rule id="zone-locked" name="leaves-enemy-zone" on="move">
    <title>A unit in an enemy zone may not move</title>
    <title lang="de">Eine Einheit in einer feindlichen Kontrollzone darf nicht ziehen</title>
    <each that="the unit moves to another hex">unit in movers where unit.hex is not unit.moved_from</each>
    <that lang="de">die Einheit zieht in ein anderes Feld</that>
    <violation that="the hex that it left lies in an enemy zone of control">
      unit.moved_from.in_enemy_zone(unit)
    </violation>
    <that lang="de">das verlassene Feld liegt in einer feindlichen Kontrollzone</that>
    <with>unit.moved_from.controlled_by(unit)</with>
    <mark>unit.moved_from</mark>
    <mark as="zone" because="no unit moves on from the zone of control of {hex.controller(unit)}">
      hex in [unit.moved_from]
    </mark>
    <because lang="de">aus der Kontrollzone von {hex.controller(unit)} zieht keine Einheit weiter</because>
    <message>{unit} left {unit.moved_from}, which lies in the zone of {unit.moved_from.controlled_by(unit)}</message>
    <message lang="de">
      {unit} hat {unit.moved_from} verlassen, das in der Kontrollzone von {unit.moved_from.controlled_by(unit)} liegt
    </message>
    <explanation>Only combat takes a unit out of an enemy's zone of control.</explanation>
    <explanation lang="de">Nur ein Kampf bringt eine Einheit aus einer feindlichen Kontrollzone.</explanation>
    <example expect="violation" title="it backs away">
      unit a Blue infantry at=1,2 movement=4
      unit x Red infantry at=1,3
      turn 1
      phase Blue movement
      move a 1,1
    </example>
    <example expect="silent" title="the enemy is two hexes off">
      unit a Blue infantry at=1,2 movement=4
      unit x Red infantry at=1,4
      turn 1
      phase Blue movement
      move a 1,1
    </example>
  </rule>

  <rule id="enemy-hex" name="ends-on-enemy" on="move">
    <title>A move may not end on an enemy</title>
    <title lang="de">Eine Bewegung darf nicht auf einem Feind enden</title>
    <each>unit in movers</each>
    <let name="enemies">each other in unit.hex.units where other.enemy_of(unit)</let>
    <violation that="the move ends in a hex with an enemy">any other in enemies</violation>
    <that lang="de">die Bewegung endet in einem Feld mit einem Feind</that>
    <with>enemies</with>
    <message>{unit} ended its move at {unit.hex}, on {enemies}</message>
    <message lang="de">{unit} hat die Bewegung in {unit.hex} beendet, auf {enemies}</message>
    <explanation>The two sides never share a hex.</explanation>
    <explanation lang="de">Die beiden Seiten teilen sich nie ein Feld.</explanation>
    <example expect="violation" title="on top of it">
      unit a Blue infantry at=1,1 movement=4
      unit x Red infantry at=1,3
      turn 1
      phase Blue movement
      move a 1,3
    </example>
    <example expect="silent" title="next to it">
      unit a Blue infantry at=1,1 movement=4
      unit x Red infantry at=1,3
      turn 1
      phase Blue movement
      move a 1,2
    </example>
  </rule>

  <pattern name="impassable">
    <each>unit in movers</each>
    <violation that="the move ends in a hex that is barred to the unit">unit.hex.is_barred(unit)</violation>
    <that lang="de">die Bewegung endet in einem Feld, das für die Einheit gesperrt ist</that>
    <message>{unit} ended its move at {unit.hex}, which is {unit.hex.terrain}</message>
    <message lang="de">{unit} hat die Bewegung in {unit.hex} beendet; das Gelände dort ist {unit.hex.terrain}</message>
  </pattern>

  <rule id="impassable" name="ends-in-barred-hex" on="move">
    <title>A move may not end in a barred hex</title>
    <title lang="de">Eine Bewegung darf nicht in einem gesperrten Feld enden</title>
    <use pattern="impassable"/>
    <explanation>Unless the game says which hexes a unit cannot enter, they are those of the area "barred".</explanation>
    <explanation lang="de">
      Sagt das Spiel nicht, welche Felder eine Einheit nicht betreten kann, sind es die des Bereichs „barred“.
    </explanation>
    <example expect="violation" title="it ends there">
      area barred 1,2
      unit a Blue infantry at=1,1 movement=4
      turn 1
      phase Blue movement
      move a 1,2
    </example>
    <example expect="silent" title="it goes around">
      area barred 1,2
      unit a Blue infantry at=1,1 movement=4
      turn 1
      phase Blue movement
      move a 1,3
    </example>
  </rule>

  <rule id="allowance" name="moves-too-far">
    <title>A move costs no more than the unit's movement points</title>
    <title lang="de">Eine Bewegung kostet höchstens die Bewegungspunkte der Einheit</title>
    <check on="move">
      <each that="the move may be too long for the unit's movement points by any lawful way">
        unit in movers where not surely(unit.lawful_cost is at most unit.points)
      </each>
      <that lang="de">
        die Bewegung kann auf jedem erlaubten Weg zu weit für die Bewegungspunkte der Einheit sein
      </that>
      <let name="cost">way_cost(unit, unit.moved_from, unit.hex, step_cost)</let>
      <violation that="even through enemy zones, the cheapest way costs more points than it has">
        cost is over unit.points
      </violation>
      <that lang="de">selbst durch feindliche Kontrollzonen kostet der billigste Weg mehr Punkte, als sie hat</that>
      <mark as="way">[unit.moved_from, cheapest_way(unit, unit.moved_from, unit.hex, step_cost)]</mark>
      <mark as="limit">hexes_in_reach(unit, unit.moved_from, unit.points, step_cost, in_enemy_zone)</mark>
      <message>
        {unit} went from {unit.moved_from} to {unit.hex}: the cheapest way costs {cost}, and the unit has {unit.points}{if
        surely(unit.spent_before is over 0) then ' left' else ''}
      </message>
      <message lang="de">
        {unit} zog von {unit.moved_from} nach {unit.hex}: Der billigste Weg kostet {cost}, und die Einheit hat {if
        surely(unit.spent_before is over 0) then 'noch ' else ''}{unit.points}
      </message>
      <measured>{cost|movement point|movement points}</measured>
      <measured lang="de">{cost|Bewegungspunkt|Bewegungspunkte}</measured>
      <limit>at most {unit.points|movement point|movement points}</limit>
      <limit lang="de">höchstens {unit.points|Bewegungspunkt|Bewegungspunkte}</limit>
    </check>
    <check on="move">
      <each that="the unit's new hex is out of reach of any lawful way">
        unit in movers where unit.lawful_cost is none
      </each>
      <that lang="de">das neue Feld der Einheit ist auf erlaubtem Weg unerreichbar</that>
      <violation that="no way leads there even through enemy zones">
        way_cost(unit, unit.moved_from, unit.hex, step_cost) is none
      </violation>
      <that lang="de">selbst durch feindliche Kontrollzonen führt kein Weg dorthin</that>
      <mark>unit.moved_from</mark>
      <message>{unit} went from {unit.moved_from} to {unit.hex}, but no way leads there</message>
      <message lang="de">{unit} zog von {unit.moved_from} nach {unit.hex}, doch dorthin führt kein Weg</message>
    </check>
    <check on="move">
      <each that="the record lists several hexes of the unit's move">
        unit in movers where unit.listed_path.size is over 1
      </each>
      <that lang="de">die Aufzeichnung nennt mehrere Felder der Bewegung der Einheit</that>
      <violation that="that way is barred">unit.paid is none</violation>
      <that lang="de">dieser Weg ist gesperrt</that>
      <mark as="way">[unit.moved_from, unit.listed_path]</mark>
      <message>The way that the record gives for {unit}, by {unit.listed_path}, is barred</message>
      <message lang="de">Der aufgezeichnete Weg von {unit} über {unit.listed_path} ist gesperrt</message>
    </check>
    <check on="move">
      <each that="the record lists several hexes of the unit's move">
        unit in movers where unit.listed_path.size is over 1
      </each>
      <that lang="de">die Aufzeichnung nennt mehrere Felder der Bewegung der Einheit</that>
      <violation that="that way costs more points than it has">unit.paid is over unit.points</violation>
      <that lang="de">dieser Weg kostet mehr Punkte, als sie hat</that>
      <mark as="way">[unit.moved_from, unit.listed_path]</mark>
      <message>The way that the record gives for {unit} costs {unit.paid}, and the unit has {unit.points}</message>
      <message lang="de">Der aufgezeichnete Weg von {unit} kostet {unit.paid}, und die Einheit hat {unit.points}</message>
      <measured>{unit.paid|movement point|movement points}</measured>
      <measured lang="de">{unit.paid|Bewegungspunkt|Bewegungspunkte}</measured>
      <limit>at most {unit.points|movement point|movement points}</limit>
      <limit lang="de">höchstens {unit.points|Bewegungspunkt|Bewegungspunkte}</limit>
    </check>
    <explanation>
      Some way from the start of the move to its end must be cheap enough, and enter no hex that the map or a unit bars. What the
      unit paid to enter the map in this phase is taken off its points. If the record lists the hexes on the way, those are held
      to the same.
    </explanation>
    <explanation lang="de">
      Irgendein Weg vom Anfang der Bewegung zu ihrem Ende muss billig genug sein und darf kein Feld betreten, das die Karte oder
      eine Einheit sperrt. Was die Einheit in dieser Phase für das Betreten der Karte gezahlt hat, wird abgezogen. Nennt die
      Aufzeichnung die Felder unterwegs, gilt für diese dasselbe.
    </explanation>
    <example expect="violation" title="one hex too many">
      unit a Blue infantry at=1,1 movement=2
      turn 1
      phase Blue movement
      move a 1,4
    </example>
    <example expect="violation" title="entering took a point">
      unit a Blue infantry expected due=1 movement=2
      turn 1
      phase Blue movement
      enter a 1,1
      move a 1,3
    </example>
    <example expect="violation" title="the record gives a detour">
      unit a Blue infantry at=1,1 movement=2
      turn 1
      phase Blue movement
      move a 2,1 2,2 1,2
    </example>
    <example expect="violation" title="it gives a far hex on the way">
      unit a Blue infantry at=1,1 movement=2
      turn 1
      phase Blue movement
      move a 9,9 1,2
    </example>
    <example expect="unknown" title="the counter's points are not given">
      unit a Blue infantry at=1,1
      turn 1
      phase Blue movement
      move a 1,3
    </example>
    <example expect="silent" title="all its points">
      unit a Blue infantry at=1,1 movement=2
      turn 1
      phase Blue movement
      move a 1,3
    </example>
  </rule>

  <rule id="zone-stop" name="passes-enemy-zone">
    <title>A unit stops when it enters an enemy zone</title>
    <title lang="de">Eine Einheit hält an, wenn sie eine feindliche Kontrollzone betritt</title>
    <check on="move">
      <each that="the unit moves, and the cheapest way around the enemy zones costs more points than it has">
        unit in movers where unit.lawful_cost is over unit.points
      </each>
      <that lang="de">
        die Einheit bewegt sich, und der billigste Weg um die feindlichen Kontrollzonen kostet mehr Punkte, als sie
        hat
      </that>
      <let name="cost">way_cost(unit, unit.moved_from, unit.hex, step_cost)</let>
      <violation that="a way through an enemy zone is within its points">cost is at most unit.points</violation>
      <that lang="de">für einen Weg durch eine feindliche Kontrollzone reichen ihre Punkte</that>
      <mark as="way">[unit.moved_from, cheapest_way(unit, unit.moved_from, unit.hex, step_cost, in_enemy_zone)]</mark>
      <mark as="limit">hexes_in_reach(unit, unit.moved_from, unit.points, step_cost, in_enemy_zone)</mark>
      <mark as="zone" because="no unit moves on from the zone of control of {hex.controller(unit)}">
        hex in cheapest_way(unit, unit.moved_from, unit.hex, step_cost)
        where hex is not unit.hex and hex.in_enemy_zone(unit)
      </mark>
      <because lang="de">aus der Kontrollzone von {hex.controller(unit)} zieht keine Einheit weiter</because>
      <message>
        {unit} went from {unit.moved_from} to {unit.hex}: the cheapest way around the enemy's zones costs {unit.lawful_cost},
        and the unit has {unit.points}{if surely(unit.spent_before is over 0) then ' left' else ''}
      </message>
      <message lang="de">
        {unit} zog von {unit.moved_from} nach {unit.hex}: Der billigste Weg um die feindlichen Kontrollzonen kostet
        {unit.lawful_cost}, und die Einheit hat {if surely(unit.spent_before is over 0) then 'noch ' else ''}{unit.points}
      </message>
      <measured>{unit.lawful_cost|movement point|movement points}</measured>
      <measured lang="de">{unit.lawful_cost|Bewegungspunkt|Bewegungspunkte}</measured>
      <limit>at most {unit.points|movement point|movement points}</limit>
      <limit lang="de">höchstens {unit.points|Bewegungspunkt|Bewegungspunkte}</limit>
    </check>
    <check on="move">
      <each that="the unit moves, and no way leads around the enemy zones">
        unit in movers where unit.lawful_cost is none
      </each>
      <that lang="de">die Einheit bewegt sich, und kein Weg führt um die feindlichen Kontrollzonen herum</that>
      <violation that="a way through an enemy zone is within its points">
        way_cost(unit, unit.moved_from, unit.hex, step_cost) is at most unit.points
      </violation>
      <that lang="de">für einen Weg durch eine feindliche Kontrollzone reichen ihre Punkte</that>
      <mark as="way">[unit.moved_from, cheapest_way(unit, unit.moved_from, unit.hex, step_cost)]</mark>
      <mark as="zone" because="no unit moves on from the zone of control of {hex.controller(unit)}">
        hex in cheapest_way(unit, unit.moved_from, unit.hex, step_cost)
        where hex is not unit.hex and hex.in_enemy_zone(unit)
      </mark>
      <because lang="de">aus der Kontrollzone von {hex.controller(unit)} zieht keine Einheit weiter</because>
      <message>{unit} went from {unit.moved_from} to {unit.hex}, but every way there passes through an enemy zone</message>
      <message lang="de">
        {unit} zog von {unit.moved_from} nach {unit.hex}, doch jeder Weg dorthin führt durch eine feindliche Kontrollzone
      </message>
    </check>
    <check on="move">
      <each>unit in movers</each>
      <let name="passed">each hex in unit.listed_path where hex is not unit.hex and hex.in_enemy_zone(unit)</let>
      <violation that="the recorded way goes on from a hex in an enemy zone of control">any hex in passed</violation>
      <that lang="de">der aufgezeichnete Weg führt aus einem Feld in einer feindlichen Kontrollzone weiter</that>
      <mark as="way">[unit.moved_from, unit.listed_path]</mark>
      <mark as="zone" because="no unit moves on from the zone of control of {hex.controller(unit)}">
        hex in [first(passed)]
      </mark>
      <because lang="de">aus der Kontrollzone von {hex.controller(unit)} zieht keine Einheit weiter</because>
      <message>{unit} went on from {first(passed)}, in the zone of {first(passed).controlled_by(unit)}</message>
      <message lang="de">{unit} zog von {first(passed)} weiter, aus der Kontrollzone von {first(passed).controlled_by(unit)}</message>
    </check>
    <explanation>Of the ways that are cheap enough, one must touch no enemy zone before its last hex.</explanation>
    <explanation lang="de">
      Von den Wegen, die billig genug sind, darf einer vor seinem letzten Feld keine feindliche Kontrollzone berühren.
    </explanation>
    <example expect="violation" title="it slips past">
      unit a Blue infantry at=2,1 movement=4
      unit x Red infantry at=3,3
      turn 1
      phase Blue movement
      move a 2,5
    </example>
    <example expect="silent" title="it has the points to go around">
      unit a Blue infantry at=2,1 movement=5
      unit x Red infantry at=3,3
      turn 1
      phase Blue movement
      move a 2,5
    </example>
  </rule>

  <define name="own_stack(hex)" about="The acting side's units in the hex.">
    each unit in hex.units where unit.side is acting_side
  </define>
  <remember name="phases_overstacked(hex)" type="number"
            about="How many movement phases the same units have ended in the hex beyond the limit.">
    <update on="phase-end" each="hex in acting_side.hexes where in_movement_phase">
      if hex.own_stack.size is at most stack_limit then 0
      else if any unit in hex.own_stack where at_start(unit.hex) is not hex then 1
      else hex.phases_overstacked + 1
    </update>
  </remember>

  <rule id="stacking" name="overstacked" on="phase-end">
    <title>A side ends its movement within the stacking limit</title>
    <title lang="de">Eine Seite beendet ihre Bewegung innerhalb der Stapelgrenze</title>
    <each that="a movement phase ends, and the hex holds units of the moving side">
      hex in acting_side.hexes where in_movement_phase
    </each>
    <that lang="de">eine Bewegungsphase endet, und im Feld stehen Einheiten der ziehenden Seite</that>
    <let name="stack">hex.own_stack</let>
    <use pattern="while-play-goes-on"/>
    <violation that="it holds more of them than allowed, and the same stack was not over the limit before">
      stack.size is over stack_limit and hex.phases_overstacked is 1
    </violation>
    <that lang="de">es sind mehr als erlaubt, und derselbe Stapel lag nicht schon zuvor über der Grenze</that>
    <against>stack</against>
    <message>{hex} holds {stack.size} units, and the limit is {stack_limit}: {stack}</message>
    <message lang="de">In {hex} stehen {stack.size} Einheiten, erlaubt sind {stack_limit}: {stack}</message>
    <measured>{stack.size|unit|units}</measured>
    <measured lang="de">{stack.size|Einheit|Einheiten}</measured>
    <limit>at most {stack_limit|unit|units}</limit>
    <limit lang="de">höchstens {stack_limit|Einheit|Einheiten}</limit>
    <explanation>
      The limit holds when the side's movement phase ends. Until then its units may share hexes. A stack that then stays as it is
      is reported once.
    </explanation>
    <explanation lang="de">
      Die Grenze gilt am Ende der Bewegungsphase einer Seite. Bis dahin dürfen ihre Einheiten Felder teilen. Ein Stapel, der
      danach so bleibt, wird einmal gemeldet.
    </explanation>
    <example expect="violation" title="two stay together">
      unit a Blue infantry at=1,1 movement=4
      unit b Blue infantry at=1,2 movement=4
      turn 1
      phase Blue movement
      move a 1,2
      turn 2
      phase Blue movement
    </example>
    <example expect="silent" title="the other makes room">
      unit a Blue infantry at=1,1 movement=4
      unit b Blue infantry at=1,2 movement=4
      turn 1
      phase Blue movement
      move a 1,2
      move b 1,3
    </example>
  </rule>
</topic>
