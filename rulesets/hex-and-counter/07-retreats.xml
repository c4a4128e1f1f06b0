<topic>
  <define name="is_safe(hex, unit)" about="Whether no unit and no enemy zone keeps the unit from retreating to the hex.">
    not hex.is_blocked(unit) and not hex.in_enemy_zone(unit)
  </define>
  <remember name="length_owed(unit)" type="number" about="How far the last result that drove it back did so.">
    <update on="attack" each="unit in [attackers, defenders] where unit.is_repelled">unit.retreat_length</update>
  </remember>
  <define name="steps_back(unit)" about="How many hexes its present retreat takes. One that makes room takes 1.">
    if unit.was_beaten then greatest(1, unit.length_owed) else 1
  </define>
  <define name="any_step(step, unit)" about="1 for a step that the map allows, whatever it costs; else none.">
    if terrain_cost(step, unit) is none then none else 1
  </define>
  <define name="safe_step(step, unit)" about="The same for a step to a safe hex.">
    if step.to.is_safe(unit) then any_step(step, unit) else none
  </define>
  <define name="safe_hexes(hex, unit)" about="Where the unit's retreat from this hex can end, if there is room.">
    each end in hexes_in_reach(unit, hex, unit.steps_back, safe_step) where distance(hex, end) is unit.steps_back
  </define>
  <define name="lawful_retreats(unit)" about="Where the unit can retreat to, if need be by displacing a friend.">
    each hex in unit.last_hex.safe_hexes(unit) where hex.has_room(unit) or hex.may_displace_at(unit)
  </define>
  <define name="went_straight(unit, length: number)"
          about="Whether this retreat or advance ends so many hexes away, by as many steps that the map allows.">
    distance(unit.moved_from, unit) is length and listed_way_cost(unit, any_step, never_stops) is length
  </define>
  <define name="never_stops(hex)" about="For a way that may pass any hex.">not always</define>
  <remember name="retreats_since_attack(unit)" type="number" forget="attack phase"
            about="How often the unit has retreated after the last attack, the present retreat included.">
    <update on="retreat" each="unit in movers">unit.retreats_since_attack + 1</update>
  </remember>

  <!-- Why the "unit" could or could not retreat to each hex around its "origin". -->
  <pattern name="reasons-around-origin">
    <mark as="closed" because="the unit cannot enter it ({hex.terrain})">
      hex in origin.neighbours where hex.is_barred(unit)
    </mark>
    <because lang="de">die Einheit kann es nicht betreten ({hex.terrain})</because>
    <mark as="closed" because="the map allows no step there from {origin}">
      hex in origin.neighbours where hex is not in hexes_in_reach(unit, origin, 1, any_step)
    </mark>
    <because lang="de">die Karte erlaubt von {origin} keinen Schritt dorthin</because>
    <mark as="closed" because="held by {first(each other in hex.units where other is not unit and other.blocks(unit))}">
      hex in origin.neighbours where hex.is_blocked(unit)
    </mark>
    <because lang="de">
      besetzt von {first(each other in hex.units where other is not unit and other.blocks(unit))}
    </because>
    <mark as="zone" because="in the zone of control of {hex.controller(unit)}">
      hex in origin.neighbours where hex.in_enemy_zone(unit)
    </mark>
    <because lang="de">in der Kontrollzone von {hex.controller(unit)}</because>
    <mark because="has no room beside {hex.friends_at(unit)}">
      hex in origin.safe_hexes(unit) where not hex.has_room(unit)
    </mark>
    <because lang="de">bietet neben {hex.friends_at(unit)} keinen Platz</because>
    <mark as="open" because="has room, and lies in no enemy zone">hex in origin.safe_hexes(unit)</mark>
    <because lang="de">bietet Platz und liegt in keiner feindlichen Kontrollzone</because>
  </pattern>

  <rule id="retreat-hex" name="retreats-to-wrong-hex">
    <title>A retreat is one step to a safe hex</title>
    <title lang="de">Ein Rückzug ist ein Schritt in ein sicheres Feld</title>
    <check on="retreat">
      <each that="the unit retreats, and has a cause to">unit in movers where unit.may_retreat</each>
      <that lang="de">die Einheit weicht und hat Grund dazu</that>
      <violation that="the retreat is not of the due length, or takes a step that the map bars">
        not unit.went_straight(unit.steps_back)
      </violation>
      <that lang="de">der Rückzug hat nicht die fällige Länge oder enthält einen Schritt, den die Karte sperrt</that>
      <mark>unit.moved_from.safe_hexes(unit)</mark>
      <let name="origin">unit.moved_from</let>
      <use pattern="reasons-around-origin"/>
      <message>
        {unit} retreats from {unit.moved_from} to {unit.hex}, which is not {unit.steps_back|step|steps} away by a way that it can take
      </message>
      <message lang="de">
        {unit} weicht von {unit.moved_from} nach {unit.hex}, das auf erlaubtem Weg nicht {unit.steps_back|Schritt|Schritte} entfernt ist
      </message>
      <let name="gone">distance(unit.moved_from, unit)</let>
      <let name="is_right_length">gone is unit.steps_back</let>
      <measured>{if is_right_length then none else gone|hex|hexes}</measured>
      <measured lang="de">{if is_right_length then none else gone|Feld|Felder}</measured>
      <limit>{if is_right_length then none else unit.steps_back|hex|hexes} due</limit>
      <limit lang="de">{if is_right_length then none else unit.steps_back|Feld|Felder} fällig</limit>
    </check>
    <check on="retreat">
      <each that="the unit retreats in time, and has a cause to">
        unit in movers where unit.may_retreat and not unit.is_late
      </each>
      <that lang="de">die Einheit weicht rechtzeitig und hat Grund dazu</that>
      <let name="blockers">each other in unit.hex.units where other is not unit and other.blocks(unit)</let>
      <violation that="it ends in an enemy zone of control, or with a unit that keeps it out">
        not unit.hex.is_safe(unit)
      </violation>
      <that lang="de">
        sie endet in einer feindlichen Kontrollzone oder bei einer Einheit, die ihr das Feld versperrt
      </that>
      <with>[blockers, unit.hex.controlled_by(unit)]</with>
      <mark>unit.moved_from.safe_hexes(unit)</mark>
      <let name="origin">unit.moved_from</let>
      <use pattern="reasons-around-origin"/>
      <message>
        {unit} retreats to {unit.hex}, {if any other in blockers then 'the hex' else 'in the zone'} of {if any other in blockers
        then blockers else unit.hex.controlled_by(unit)}
      </message>
      <message lang="de">
        {unit} weicht nach {unit.hex}, in {if any other in blockers then 'das Feld' else 'die Kontrollzone'} von {if any other in
        blockers then blockers else unit.hex.controlled_by(unit)}
      </message>
    </check>
    <check on="retreat">
      <each that="the unit retreats in time, and has to go more than one hex">
        unit in movers where unit.may_retreat and not unit.is_late and unit.steps_back is over 1
      </each>
      <that lang="de">die Einheit weicht rechtzeitig und muss mehr als ein Feld zurück</that>
      <violation that="its way is not one of the due length through safe hexes only">
        listed_way_cost(unit, safe_step, never_stops) is not unit.steps_back
      </violation>
      <that lang="de">ihr Weg führt nicht in der fälligen Länge nur durch sichere Felder</that>
      <mark>unit.moved_from.safe_hexes(unit)</mark>
      <let name="origin">unit.moved_from</let>
      <use pattern="reasons-around-origin"/>
      <message>{unit} retreats from {unit.moved_from} to {unit.hex}, through a hex that is not safe</message>
      <message lang="de">{unit} weicht von {unit.moved_from} nach {unit.hex}, durch ein Feld, das nicht sicher ist</message>
    </check>
    <explanation>
      The step may go in any direction and have any cost, as long as the map allows it. A safe hex lies in no enemy zone, and holds
      no unit that blocks the way. Where a game has longer retreats, each step goes to a safe hex, and farther from the start.
    </explanation>
    <explanation lang="de">
      Der Schritt darf in jede Richtung gehen und beliebig viel kosten, solange die Karte ihn erlaubt. Ein sicheres Feld liegt in
      keiner feindlichen Kontrollzone und enthält keine Einheit, die den Weg sperrt. Hat ein Spiel längere Rückzüge, führt jeder
      Schritt in ein sicheres Feld und weiter vom Ausgangsfeld weg.
    </explanation>
    <example expect="violation" title="sideways, into the attacker's zone">
      unit a Blue infantry at=1,1
      unit x Red infantry at=1,2
      turn 1
      phase Blue combat
      attack a x result=Dr
      retreat x 2,1
    </example>
    <example expect="silent" title="straight back">
      unit a Blue infantry at=1,1
      unit x Red infantry at=1,2
      turn 1
      phase Blue combat
      attack a x result=Dr
      retreat x 1,3
    </example>
  </rule>

  <duty name="must_give_way(unit)" about="Whether a friend has just retreated into its full hex, so that one there must go.">
    <arises on="retreat" each="unit in named_hex.units">
      displacing and unit is not in movers and any other in movers where other.friend_of(unit) and not named_hex.has_room(other)
    </arises>
    <met on="retreat" each="unit in all_units">any other in movers where other.must_give_way</met>
    <met on="eliminate" each="unit in [all_units, actors]">any other in actors where other.last_hex is unit.last_hex</met>
    <due on="retreat eliminate advance attack phase-end"/>
  </duty>

  <duty name="was_pushed(unit)" about="Whether it has had to make room in this phase, and its hex is still too full.">
    <arises on="retreat" each="unit in named_hex.units">displacing and not named_hex.has_room(unit)</arises>
    <met on="retreat eliminate" each="unit in all_units">unit.hex.has_room(unit)</met>
    <due on="phase-end"/>
  </duty>

  <rule id="displacement" name="unlawful-displacement">
    <title>A retreat pushes a friend aside only as a last resort</title>
    <title lang="de">Ein Rückzug verdrängt eine eigene Einheit nur als letzten Ausweg</title>
    <check on="retreat">
      <each that="the unit has a cause to retreat, and retreats into a full hex">
        unit in movers where unit.may_retreat and not unit.hex.has_room(unit)
      </each>
      <that lang="de">die Einheit hat Grund zu weichen und weicht in ein volles Feld</that>
      <let name="free">each hex in unit.moved_from.safe_hexes(unit) where hex.has_room(unit)</let>
      <violation that="it could have retreated to a safe hex with room">any hex in free</violation>
      <that lang="de">sie hätte in ein sicheres Feld mit Platz weichen können</that>
      <with>unit.hex.friends_at(unit)</with>
      <mark>free</mark>
      <let name="origin">unit.moved_from</let>
      <use pattern="reasons-around-origin"/>
      <message>{unit} retreats onto {unit.hex.friends_at(unit)}, although there is room at {free}</message>
      <message lang="de">{unit} weicht auf {unit.hex.friends_at(unit)}, obwohl in {free} Platz ist</message>
    </check>
    <check on="retreat">
      <each that="the unit has a cause to retreat, and retreats into a full hex">
        unit in movers where unit.may_retreat and not unit.hex.has_room(unit)
      </each>
      <that lang="de">die Einheit hat Grund zu weichen und weicht in ein volles Feld</that>
      <violation that="it may not displace a friend there">not unit.hex.may_displace_at(unit)</violation>
      <that lang="de">sie darf dort keine eigene Einheit verdrängen</that>
      <with>unit.hex.friends_at(unit)</with>
      <message>{unit} retreats to {unit.hex}, but may not displace {unit.hex.friends_at(unit)}</message>
      <message lang="de">{unit} weicht nach {unit.hex}, darf aber {unit.hex.friends_at(unit)} nicht verdrängen</message>
    </check>
    <check on="retreat">
      <each that="the unit makes room for a friend, and has already retreated after this attack">
        unit in movers where unit.must_give_way and unit.retreats_since_attack is over 1
      </each>
      <that lang="de">die Einheit macht einer eigenen Platz und ist nach diesem Angriff schon gewichen</that>
      <let name="fresh">each other in unit.moved_from.units where other.must_give_way and other.may_be_displaced</let>
      <violation that="another unit of that hex could have been displaced">any other in fresh</violation>
      <that lang="de">eine andere Einheit dieses Feldes hätte verdrängt werden können</that>
      <with>fresh</with>
      <message>{unit} has retreated after this attack already, so it is for {fresh} to give way</message>
      <message lang="de">{unit} ist nach diesem Angriff schon gewichen; Platz machen muss {fresh}</message>
    </check>
    <check on="retreat eliminate">
      <let name="staying">each unit in all_units where overdue(unit.must_give_way)</let>
      <violation that="another retreat or elimination comes before room is made in an overfull hex">
        any unit in staying
      </violation>
      <that lang="de">
        ein anderer Rückzug oder eine Vernichtung erfolgt, bevor in einem überfüllten Feld Platz gemacht ist
      </that>
      <against>staying</against>
      <message>Room must first be made at {first(staying).hex}, by a retreat of {staying}</message>
      <message lang="de">Zuerst muss in {first(staying).hex} ein Rückzug von {staying} Platz schaffen</message>
    </check>
    <check on="eliminate">
      <each that="the eliminated unit had to make room for a friend">unit in actors where unit.must_give_way</each>
      <that lang="de">die vernichtete Einheit musste einer eigenen Platz machen</that>
      <violation that="in this game the unit that came in is lost, and not the displaced one">
        displacer_is_lost
      </violation>
      <that lang="de">in diesem Spiel geht die hinzugekommene Einheit verloren, nicht die verdrängte</that>
      <message>{unit} is eliminated for being displaced; it retreats, or else the unit that came in is lost</message>
      <message lang="de">{unit} wird als verdrängte Einheit vernichtet; sie weicht, oder die hinzugekommene geht verloren</message>
    </check>
    <check on="eliminate">
      <each that="the eliminated unit did not have to make room for a friend">
        unit in actors where not unit.must_give_way
      </each>
      <that lang="de">die vernichtete Einheit musste keiner eigenen Platz machen</that>
      <let name="pushed">each other in unit.last_hex.units where other.must_give_way and other.may_be_displaced</let>
      <when that="a friend in its hex has to make room, and may be displaced">any other in pushed</when>
      <that lang="de">eine eigene Einheit in ihrem Feld muss Platz machen und darf verdrängt werden</that>
      <violation that="each such friend has a retreat, or in this game it is the displaced unit that is lost">
        not displacer_is_lost or all other in pushed satisfy any hex in other.lawful_retreats
      </violation>
      <that lang="de">
        jede solche Einheit kann weichen, oder in diesem Spiel geht die verdrängte Einheit verloren
      </that>
      <with>pushed</with>
      <mark>first(pushed).lawful_retreats</mark>
      <message>{unit} is eliminated after its retreat, although it is for {first(pushed)} to make room</message>
      <message lang="de">{unit} wird nach dem Rückzug vernichtet, obwohl {first(pushed)} Platz machen muss</message>
    </check>
    <explanation>
      A retreat goes to a full hex only if no safe hex has room, and only if the game lets a friend there be displaced. One such
      friend retreats next, and may displace in turn. If it has no retreat it is trapped; or, with the setting displacer_is_lost,
      it stays, and the unit that came in is eliminated.
    </explanation>
    <explanation lang="de">
      Ein Rückzug geht nur dann in ein volles Feld, wenn kein sicheres Feld Platz hat und das Spiel erlaubt, dort eine eigene
      Einheit zu verdrängen. Eine solche weicht als Nächstes und darf ihrerseits verdrängen. Hat sie keinen Rückzug, ist sie
      eingeschlossen; mit der Einstellung displacer_is_lost bleibt sie, und die hinzugekommene Einheit wird vernichtet.
    </explanation>
    <example expect="violation" title="other hexes are free" set="displacing=yes">
      unit a Blue infantry at=1,1
      unit x Red infantry at=1,2
      unit y Red infantry at=1,3
      turn 1
      phase Blue combat
      attack a x result=Dr
      retreat x 1,3
      retreat y 1,4
    </example>
    <example expect="silent" title="zones cover every other hex" set="displacing=yes">
      unit a Blue infantry at=2,1
      unit b Blue infantry at=0,3
      unit c Blue infantry at=4,3
      unit x Red infantry at=2,2
      unit y Red infantry at=2,3
      turn 1
      phase Blue combat
      attack a x result=Dr
      retreat x 2,3
      retreat y 2,4
    </example>
  </rule>

  <rule id="trapped" name="eliminated-with-a-way-out" on="eliminate">
    <title>A unit that must retreat is eliminated only if it cannot</title>
    <title lang="de">Wer weichen muss, wird nur vernichtet, wenn er es nicht kann</title>
    <each that="the unit is eliminated in place of a retreat">
      unit in actors where unit.owes_retreat or (unit.must_give_way and not displacer_is_lost)
      or (unit.retreats_unbeaten and not unit.was_beaten and not anything_is_owed)
    </each>
    <that lang="de">die Einheit wird vernichtet, statt zu weichen</that>
    <let name="ways_out">each hex in unit.lawful_retreats where no other in actors where other.last_hex is hex</let>
    <violation that="it had a lawful hex to retreat to">any hex in ways_out</violation>
    <that lang="de">sie hatte ein erlaubtes Rückzugsfeld</that>
    <mark>ways_out</mark>
    <mark because="was held by {each other in actors where other.last_hex is hex}, eliminated on the same line">
      hex in unit.lawful_retreats where hex is not in ways_out
    </mark>
    <because lang="de">
      war besetzt von {each other in actors where other.last_hex is hex}, in derselben Zeile vernichtet
    </because>
    <mark as="open" because="by displacing a friend there: {hex.friends_at(unit)}">
      hex in ways_out where not hex.has_room(unit)
    </mark>
    <because lang="de">durch Verdrängen einer eigenen Einheit dort: {hex.friends_at(unit)}</because>
    <let name="origin">unit.last_hex</let>
    <use pattern="reasons-around-origin"/>
    <message>{unit} is eliminated, but could retreat to {ways_out}</message>
    <message lang="de">{unit} wird vernichtet, könnte aber nach {ways_out} weichen</message>
    <explanation>A unit that owes a retreat is lost only if it has no lawful one, not even by displacing a friend.</explanation>
    <explanation lang="de">
      Eine Einheit, die weichen muss, geht nur verloren, wenn sie keinen erlaubten Rückzug hat, auch nicht durch Verdrängen.
    </explanation>
    <example expect="violation" title="the way back is open">
      unit a Blue infantry at=1,1
      unit x Red infantry at=1,2
      turn 1
      phase Blue combat
      attack a x result=Dr
      eliminate x
    </example>
    <example expect="silent" title="it stands between two enemies">
      unit a Blue infantry at=1,1
      unit b Blue infantry at=1,3
      unit x Red infantry at=1,2
      turn 1
      phase Blue combat
      attack a+b x result=Dr
      eliminate x
    </example>
  </rule>
</topic>
