<topic>
  <define name="entry_is_free(hex, unit)" about="Whether nothing on the map keeps the unit from entering at the hex.">
    not hex.is_barred(unit) and (no other in hex.units where other is not unit)
    and (may_enter_in_zone or not hex.in_enemy_zone(unit))
  </define>

  <rule id="entry-turn" name="enters-out-of-time">
    <title>A reinforcement enters once, and not before its turn</title>
    <title lang="de">Eine Verstärkung trifft einmal ein, und nicht vor ihrem Zug</title>
    <check on="event">
      <each that="the unit enters the map">unit in named_units where verb is enter</each>
      <that lang="de">die Einheit betritt die Karte</that>
      <violation that="it is no reinforcement that has yet to arrive">not unit.expected</violation>
      <that lang="de">sie ist keine Verstärkung, die noch erwartet wird</that>
      <message>{unit} enters the map, but is not waiting to arrive</message>
      <message lang="de">{unit} betritt die Karte, wird aber nicht als Verstärkung erwartet</message>
    </check>
    <check on="enter">
      <each>unit in actors</each>
      <violation that="the unit enters before the turn in which it is due">turn is under unit.due</violation>
      <that lang="de">die Einheit trifft vor dem Zug ein, in dem sie fällig ist</that>
      <message>{unit} enters in turn {turn}, and is due in turn {unit.due}</message>
      <message lang="de">{unit} trifft in Zug {turn} ein und ist in Zug {unit.due} fällig</message>
      <measured>turn {turn}</measured>
      <measured lang="de">Zug {turn}</measured>
      <limit>turn {unit.due} at the earliest</limit>
      <limit lang="de">frühestens Zug {unit.due}</limit>
    </check>
    <explanation>Only an expected unit enters, in the turn in which it is due or a later one. It may then move and fight.</explanation>
    <explanation lang="de">
      Nur eine erwartete Einheit trifft ein, in dem Zug, in dem sie fällig ist, oder später. Danach darf sie ziehen und kämpfen.
    </explanation>
    <example expect="violation" title="a turn early">
      unit a Blue infantry expected due=2
      turn 1
      phase Blue movement
      enter a 0,1
    </example>
    <example expect="violation" title="it is there already">
      unit a Blue infantry at=5,5
      turn 1
      phase Blue movement
      enter a 0,1
    </example>
    <example expect="silent" title="on time">
      unit a Blue infantry expected due=1
      turn 1
      phase Blue movement
      enter a 0,1
    </example>
  </rule>

  <rule id="entry-hex" name="enters-at-wrong-hex">
    <title>A reinforcement enters in a free hex of its area</title>
    <title lang="de">Eine Verstärkung betritt die Karte in einem freien Feld ihres Bereichs</title>
    <check on="enter">
      <each>unit in actors</each>
      <let name="area">unit.side.entry_area</let>
      <violation that="the unit enters outside its side's entry area">not unit.hex.in_area(area)</violation>
      <that lang="de">die Einheit betritt die Karte außerhalb des Bereichs ihrer Seite</that>
      <excuse because="the record has no such area">no hex in area_hexes(area)</excuse>
      <because lang="de">die Aufzeichnung hat keinen solchen Bereich</because>
      <mark as="limit">area_hexes(area)</mark>
      <message>{unit} enters at {unit.hex}, outside the area "{area}"</message>
      <message lang="de">{unit} betritt die Karte in {unit.hex}, außerhalb des Bereichs „{area}“</message>
    </check>
    <check on="enter">
      <each>unit in actors</each>
      <let name="is_taken">unit.hex.units.size is over 1</let>
      <violation that="the hex of entry is barred or occupied, or lies in an enemy zone that forbids entry">
        not unit.hex.entry_is_free(unit)
      </violation>
      <that lang="de">
        das Feld des Eintreffens ist gesperrt oder besetzt oder liegt in einer feindlichen Kontrollzone, die das
        Eintreffen verbietet
      </that>
      <with>each other in units_within(unit, 1) where other.hex is unit.hex or other.enemy_of(unit)</with>
      <mark as="zone" because="in the zone of control of {hex.controller(unit)}">
        hex in [unit.hex] where not may_enter_in_zone and hex.in_enemy_zone(unit)
      </mark>
      <because lang="de">in der Kontrollzone von {hex.controller(unit)}</because>
      <message>
        {unit} enters at {unit.hex}, which {if is_taken then 'is not empty' else if unit.hex.is_barred(unit) then 'is barred'
        else 'lies in an enemy zone'}
      </message>
      <message lang="de">
        {unit} betritt die Karte in {unit.hex}, das {if is_taken then 'nicht leer ist' else if unit.hex.is_barred(unit)
        then 'gesperrt ist' else 'in einer feindlichen Kontrollzone liegt'}
      </message>
    </check>
    <explanation>
      The hex lies in the side's entry area, is empty and is not barred. Unless the game allows that, it lies in no enemy zone.
    </explanation>
    <explanation lang="de">
      Das Feld liegt im Eintrittsbereich der Seite, ist leer und nicht gesperrt. Wenn das Spiel es nicht erlaubt, liegt es in
      keiner feindlichen Kontrollzone.
    </explanation>
    <example expect="violation" title="beside the area">
      area entry 0,1 0,2
      unit a Blue infantry expected due=1
      turn 1
      phase Blue movement
      enter a 0,3
    </example>
    <example expect="violation" title="on a friend">
      area entry 0,1 0,2
      unit a Blue infantry expected due=1
      unit b Blue infantry at=0,1
      turn 1
      phase Blue movement
      enter a 0,1
    </example>
    <example expect="silent" title="in the free hex">
      area entry 0,1 0,2
      unit a Blue infantry expected due=1
      unit b Blue infantry at=0,1
      turn 1
      phase Blue movement
      enter a 0,2
    </example>
  </rule>

  <rule id="must-enter" name="reinforcement-held-back" on="phase-end" optional="yes">
    <title>Reinforcements enter as soon as they can</title>
    <title lang="de">Verstärkungen treffen ein, sobald sie können</title>
    <when that="a movement phase ends">in_movement_phase</when>
    <that lang="de">eine Bewegungsphase endet</that>
    <let name="waiting">each unit in acting_side.expected_units where unit.due is at most turn</let>
    <let name="free">each hex in area_hexes(acting_side.entry_area) where any unit in waiting where hex.entry_is_free(unit)</let>
    <use pattern="while-play-goes-on"/>
    <violation that="a reinforcement that is due has not entered, and a hex of its entry area is free">
      any hex in free
    </violation>
    <that lang="de">eine fällige Verstärkung ist nicht eingetroffen, und ein Feld ihres Bereichs ist frei</that>
    <against>waiting</against>
    <mark>free</mark>
    <message>The movement phase ends without the arrival of {waiting}, although {first(free)} is free</message>
    <message lang="de">Die Bewegungsphase endet ohne das Eintreffen von {waiting}, obwohl {first(free)} frei ist</message>
    <explanation>A side's movement phase may not end while one of its units is due and has a hex to enter at.</explanation>
    <explanation lang="de">
      Die Bewegungsphase einer Seite darf nicht enden, solange eine ihrer Einheiten fällig ist und ein Feld zum Eintreten hat.
    </explanation>
    <example expect="violation" title="it is kept back">
      area entry 11,1
      unit p Red infantry expected due=2
      turn 2
      phase Red movement
    </example>
    <example expect="silent" title="the enemy bars the way">
      area entry 11,1
      unit p Red infantry expected due=2
      unit a Blue cavalry at=11,2
      turn 2
      phase Red movement
    </example>
  </rule>

  <rule id="exit" name="unlawful-exit">
    <title>A unit leaves the map from an exit hex, for one point</title>
    <title lang="de">Eine Einheit verlässt die Karte von einem Ausgangsfeld, für einen Punkt</title>
    <check on="exit">
      <each>unit in actors</each>
      <violation that="the unit may never leave the map">not unit.may_exit</violation>
      <that lang="de">die Einheit darf die Karte nie verlassen</that>
      <message>{unit} leaves the map, which it may never do</message>
      <message lang="de">{unit} verlässt die Karte, was dieser Einheit nie erlaubt ist</message>
    </check>
    <check on="exit">
      <each>unit in actors</each>
      <violation that="the unit leaves from a hex that is no exit hex">not unit.last_hex.in_area('exit')</violation>
      <that lang="de">die Einheit verlässt die Karte von einem Feld, das kein Ausgangsfeld ist</that>
      <excuse because="the record has no such area">no hex in area_hexes('exit')</excuse>
      <because lang="de">die Aufzeichnung hat keinen solchen Bereich</because>
      <mark as="limit">area_hexes('exit')</mark>
      <message>{unit} leaves the map at {unit.last_hex}, outside the area "exit"</message>
      <message lang="de">{unit} verlässt die Karte in {unit.last_hex}, außerhalb des Bereichs „exit“</message>
    </check>
    <check on="exit">
      <each>unit in actors</each>
      <violation that="the unit leaves from a hex in an enemy zone of control">
        unit.last_hex.in_enemy_zone(unit)
      </violation>
      <that lang="de">die Einheit verlässt die Karte aus einer feindlichen Kontrollzone</that>
      <with>unit.last_hex.controlled_by(unit)</with>
      <mark as="zone" because="no unit leaves the map from the zone of control of {hex.controller(unit)}">
        hex in [unit.last_hex]
      </mark>
      <because lang="de">aus der Kontrollzone von {hex.controller(unit)} verlässt keine Einheit die Karte</because>
      <message>{unit} leaves the map at {unit.last_hex}, in the zone of {unit.last_hex.controlled_by(unit)}</message>
      <message lang="de">
        {unit} verlässt die Karte in {unit.last_hex}, in der Kontrollzone von {unit.last_hex.controlled_by(unit)}
      </message>
    </check>
    <check on="exit">
      <each>unit in actors</each>
      <violation that="the unit has no movement point left with which to leave">
        unit.spent + 1 is over unit.movement
      </violation>
      <that lang="de">der Einheit bleibt kein Bewegungspunkt zum Verlassen der Karte</that>
      <message>{unit} spent {unit.spent} on its way and needs 1 to leave the map, and it has {unit.movement}</message>
      <message lang="de">
        {unit} hat unterwegs {unit.spent} verbraucht, braucht 1 zum Verlassen der Karte und hat {unit.movement}
      </message>
      <measured>{unit.spent + 1|movement point|movement points}</measured>
      <measured lang="de">{unit.spent + 1|Bewegungspunkt|Bewegungspunkte}</measured>
      <limit>at most {unit.movement|movement point|movement points}</limit>
      <limit lang="de">höchstens {unit.movement|Bewegungspunkt|Bewegungspunkte}</limit>
    </check>
    <explanation>
      The unit stands in the area "exit" and in no enemy zone, and has one point left after the cheapest lawful way there.
    </explanation>
    <explanation lang="de">
      Die Einheit steht im Bereich „exit“ und in keiner feindlichen Kontrollzone, und nach dem billigsten erlaubten Weg dorthin
      bleibt ihr ein Punkt.
    </explanation>
    <example expect="violation" title="no point is left">
      area exit 1,0
      unit a Blue infantry at=1,3 movement=3
      turn 1
      phase Blue movement
      move a 1,0
      exit a
    </example>
    <example expect="silent" title="one is">
      area exit 1,0
      unit a Blue infantry at=1,3 movement=4
      turn 1
      phase Blue movement
      move a 1,0
      exit a
    </example>
  </rule>
</topic>
