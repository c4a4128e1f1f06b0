<topic>
  <define name="moves_first(side)" about="Whether the side begins each turn.">
    if any other in all_sides where other.name is first_side then side.name is first_side else side is first(all_sides)
  </define>
  <remember name="due_side" type="side" about="The side whose phase comes next; none once the turn is over.">
    <update on="turn">first(each side in all_sides where side.moves_first)</update>
    <update on="phase-end">
      if next_phase(phase) is not none then acting_side
      else if acting_side.moves_first then first(each side in all_sides where side is not acting_side and side.name is not 'unknown')
      else none
    </update>
  </remember>
  <remember name="due_phase" type="phase" about="The kind of that phase.">
    <update on="turn">opening_phase</update>
    <update on="phase-end">if next_phase(phase) is not none then next_phase(phase) else opening_phase</update>
  </remember>
  <remember name="turns_played" type="number" about="The number of the last turn that had its last phase.">
    <update on="phase-end">if due_side is none then turn else turns_played</update>
  </remember>
  <remember name="has_had_phase" about="Whether a phase of the record has ended.">
    <update on="phase-end">always</update>
  </remember>

  <rule id="sequence" name="out-of-sequence">
    <title>Turns and phases come in their order</title>
    <title lang="de">Züge und Phasen folgen in ihrer Ordnung</title>
    <check on="phase">
      <when that="the turn has a phase to come, and this is not the first phase of a resumed game">
        due_side is not none and (has_had_phase or not resumed)
      </when>
      <that lang="de">
        im Zug steht noch eine Phase aus, und dies ist nicht die erste Phase einer fortgesetzten Partie
      </that>
      <violation that="another side or another kind of phase is next">
        acting_side is not due_side or phase is not due_phase
      </violation>
      <that lang="de">eine andere Seite oder eine andere Art von Phase ist an der Reihe</that>
      <message>The phase {acting_side} {phase} begins, but {due_side} {due_phase} is next</message>
      <message lang="de">Es beginnt die Phase {acting_side}, {phase}, doch an der Reihe ist {due_side}, {due_phase}</message>
    </check>
    <check on="phase">
      <violation that="the turn has had all its phases">due_side is none</violation>
      <that lang="de">der Zug hatte schon alle seine Phasen</that>
      <message>The phase {acting_side} {phase} begins, but turn {turn} has had all its phases</message>
      <message lang="de">Es beginnt die Phase {acting_side}, {phase}, doch Zug {turn} hatte schon alle seine Phasen</message>
    </check>
    <check on="turn">
      <when that="the record has an earlier turn">previous_turn is not none</when>
      <that lang="de">die Aufzeichnung hat einen früheren Zug</that>
      <violation that="this turn's number does not follow that of the one before">
        turn is not previous_turn + 1
      </violation>
      <that lang="de">die Nummer dieses Zuges folgt nicht auf die des vorigen</that>
      <message>Turn {turn} follows turn {previous_turn}</message>
      <message lang="de">Auf Zug {previous_turn} folgt Zug {turn}</message>
      <measured>turn {turn}</measured>
      <measured lang="de">Zug {turn}</measured>
      <limit>turn {previous_turn + 1} due</limit>
      <limit lang="de">Zug {previous_turn + 1} fällig</limit>
    </check>
    <check on="turn">
      <when that="the record has an earlier turn, and in a resumed game also a phase">
        previous_turn is not none and (has_had_phase or not resumed)
      </when>
      <that lang="de">die Aufzeichnung hat einen früheren Zug, in einer fortgesetzten Partie auch eine Phase</that>
      <violation that="the turn before did not have all its phases">turns_played is not previous_turn</violation>
      <that lang="de">der vorige Zug hatte nicht alle seine Phasen</that>
      <message>Turn {turn} begins before turn {previous_turn} has had all its phases</message>
      <message lang="de">Zug {turn} beginnt, bevor Zug {previous_turn} alle seine Phasen hatte</message>
    </check>
    <check on="turn">
      <when that="it is the record's first turn, and the rules name a side that begins">
        previous_turn is none and first_side is not '-'
      </when>
      <that lang="de">es ist der erste Zug der Aufzeichnung, und die Regeln nennen eine Seite, die beginnt</that>
      <review because="the side that is declared first is taken to begin" that="the record has no side of that name">
        no side in all_sides where side.name is first_side
      </review>
      <because lang="de">angenommen wird, dass die zuerst genannte Seite beginnt</because>
      <that lang="de">die Aufzeichnung hat keine Seite dieses Namens</that>
      <message>The setting first_side is "{first_side}", but the record has no such side</message>
      <message lang="de">Die Einstellung first_side ist „{first_side}“, doch die Aufzeichnung hat keine solche Seite</message>
    </check>
    <explanation>
      Turns are numbered without a gap. In each, one side plays all its phases and then the other does. A phase is written
      even if nothing happens in it. A record may begin with any phase if it starts after turn 1, or has "start saved".
    </explanation>
    <explanation lang="de">
      Die Züge sind lückenlos gezählt. In jedem spielt erst die eine Seite alle ihre Phasen, dann die andere. Eine Phase wird
      auch dann geschrieben, wenn in ihr nichts geschieht. Setzt eine Aufzeichnung nach Zug 1 ein oder hat sie „start saved“,
      darf sie mit jeder Phase beginnen.
    </explanation>
    <example expect="violation" title="a phase is left out">
      turn 1
      phase Blue movement
      phase Red movement
    </example>
    <example expect="violation" title="the turn ends early">
      turn 1
      phase Blue movement
      phase Blue combat
      turn 2
    </example>
    <example expect="silent" title="the record begins late in turn 4">
      turn 4
      phase Red movement
      phase Red combat
      turn 5
      phase Blue movement
    </example>
  </rule>

  <rule id="wrong-phase" name="acts-in-wrong-phase">
    <title>Units move in a movement phase, and attack in a combat phase</title>
    <title lang="de">Gezogen wird in der Bewegungsphase, angegriffen in der Kampfphase</title>
    <check on="move enter exit">
      <violation that="a unit moves, enters or leaves outside a movement phase">not in_movement_phase</violation>
      <that lang="de">eine Einheit bewegt sich, trifft ein oder zieht ab, obwohl keine Bewegungsphase ist</that>
      <against>actors</against>
      <message>"{verb}" of {actors} stands outside a movement phase</message>
      <message lang="de">„{verb}“ von {actors} steht außerhalb einer Bewegungsphase</message>
    </check>
    <check on="attack">
      <violation that="the attack is made outside a combat phase">not in_combat_phase</violation>
      <that lang="de">der Angriff erfolgt außerhalb einer Kampfphase</that>
      <against>attackers</against>
      <with>defenders</with>
      <message>The attack on {defenders} stands outside a combat phase</message>
      <message lang="de">Der Angriff auf {defenders} steht außerhalb einer Kampfphase</message>
    </check>
    <explanation>Moving, entering and leaving the map belong to a movement phase. Attacks belong to a combat phase.</explanation>
    <explanation lang="de">
      Ziehen, Betreten und Verlassen der Karte gehören in eine Bewegungsphase, Angriffe in eine Kampfphase.
    </explanation>
    <example expect="violation" title="a move in the combat phase">
      unit a Blue infantry at=1,1 movement=4
      turn 1
      phase Blue combat
      move a 1,2
    </example>
    <example expect="silent" title="a move in its phase">
      unit a Blue infantry at=1,1 movement=4
      turn 1
      phase Blue movement
      move a 1,2
    </example>
  </rule>

  <rule id="wrong-side" name="acts-out-of-turn">
    <title>Only the side whose phase it is acts, and only against enemies</title>
    <title lang="de">Nur die Seite am Zug handelt, und nur gegen Feinde</title>
    <check on="move enter exit attack">
      <let name="strangers">each unit in actors where unit.side is not acting_side</let>
      <violation that="a unit acts in the other side's phase">any unit in strangers</violation>
      <that lang="de">eine Einheit handelt in der Phase der Gegenseite</that>
      <against>strangers</against>
      <message>"{verb}" names {strangers}, but the phase belongs to the side {acting_side}</message>
      <message lang="de">„{verb}“ nennt {strangers}, doch die Phase gehört der Seite {acting_side}</message>
    </check>
    <check on="attack">
      <let name="friends">each unit in defenders where unit.side is acting_side</let>
      <violation that="a defender belongs to the side whose phase it is">any unit in friends</violation>
      <that lang="de">ein Verteidiger gehört zu der Seite, deren Phase es ist</that>
      <against>attackers</against>
      <with>friends</with>
      <message>The attack is aimed at {friends}, of the acting side itself</message>
      <message lang="de">Der Angriff gilt {friends} von der Seite, die selbst am Zug ist</message>
    </check>
    <explanation>Only units of the phase's side move, enter, leave and attack, and they attack only enemies.</explanation>
    <explanation lang="de">
      Nur Einheiten der Seite, der die Phase gehört, ziehen, treffen ein, verlassen die Karte und greifen an, und zwar nur Feinde.
    </explanation>
    <example expect="violation" title="Red moves in Blue's phase">
      unit x Red infantry at=1,1 movement=4
      turn 1
      phase Blue movement
      move x 1,2
    </example>
    <example expect="violation" title="an attack on a friend">
      unit a Blue infantry at=1,1
      unit b Blue infantry at=1,2
      turn 1
      phase Blue combat
      attack a b
    </example>
    <example expect="silent" title="Red moves in its own">
      unit x Red infantry at=1,1 movement=4
      turn 1
      phase Red movement
      move x 1,2
    </example>
  </rule>

  <rule id="gone" name="unit-is-gone" on="event">
    <title>A unit that acts or is attacked is on the map</title>
    <title lang="de">Wer handelt oder angegriffen wird, steht auf der Karte</title>
    <each that="the unit is named in an event other than an entry, retreat, advance or elimination">
      unit in named_units where verb is not one of (enter, retreat, advance, eliminate)
    </each>
    <that lang="de">
      die Einheit wird in einem Ereignis genannt, das kein Eintreffen, kein Rückzug, kein Nachrücken und keine
      Vernichtung ist
    </that>
    <violation that="it was not on the map">not unit.on_map and unit is not in actors</violation>
    <that lang="de">sie stand nicht auf der Karte</that>
    <message>"{verb}" names {unit}, which is not on the map</message>
    <message lang="de">„{verb}“ nennt {unit}, doch diese Einheit steht nicht auf der Karte</message>
    <explanation>
      A unit that was eliminated, has left or has not arrived cannot move, leave, attack or be attacked. For that unit the line
      is dropped. Its retreat or elimination falls under "consequence", and its advance under "advance".
    </explanation>
    <explanation lang="de">
      Eine Einheit, die vernichtet, abgezogen oder noch nicht eingetroffen ist, kann weder ziehen noch die Karte verlassen,
      angreifen oder angegriffen werden. Für sie entfällt die Zeile. Ihr Rückzug oder ihre Vernichtung fällt unter „consequence“,
      ihr Nachrücken unter „advance“.
    </explanation>
    <example expect="violation" title="it has not arrived">
      unit a Blue infantry expected due=1 movement=4
      turn 1
      phase Blue movement
      move a 1,2
    </example>
    <example expect="silent" title="it enters first">
      unit a Blue infantry expected due=1 movement=4
      turn 1
      phase Blue movement
      enter a 1,1
      move a 1,2
    </example>
  </rule>

  <define name="last_turn_is_over" about="Whether the last phase of the last turn has ended.">
    turns_played is at least last_turn
  </define>
  <remember name="has_outcome" about="Whether the record has given its outcome.">
    <update on="outcome">always</update>
  </remember>
  <define name="play_has_ended" about="Whether nothing more may happen.">
    surely(game_is_won) or last_turn_is_over or turn is over last_turn or has_outcome
  </define>
  <define name="is_play(verb)" about="Whether the event is one that may not come after the end.">
    if verb is outcome then has_outcome else verb is not one of (set, hide, reveal)
  </define>
  <remember name="lines_after_end" type="number" about="How many statements of play have come after the end.">
    <update on="phase turn">if play_has_ended then lines_after_end + 1 else 0</update>
    <update on="event">if play_has_ended and verb.is_play then lines_after_end + 1 else lines_after_end</update>
  </remember>

  <pattern name="first-line-after-end">
    <violation that="this is the first play after the end of the game">lines_after_end is 1</violation>
    <that lang="de">dies ist die erste Spielhandlung nach dem Ende des Spiels</that>
    <message>
      Play goes on, but {if has_outcome then 'the outcome has been given' else if surely(game_is_won) then 'the game is won'
      else 'the last turn is over'}
    </message>
    <message lang="de">
      Es wird weitergespielt, doch {if has_outcome then 'der Ausgang steht schon fest' else if surely(game_is_won)
      then 'das Spiel ist gewonnen' else 'der letzte Zug ist vorbei'}
    </message>
  </pattern>

  <rule id="game-over" name="play-after-the-end">
    <title>Nothing is played after the end of the game</title>
    <title lang="de">Nach dem Ende des Spiels wird nichts mehr gespielt</title>
    <check on="phase turn"><use pattern="first-line-after-end"/></check>
    <check on="event">
      <when that="the event is a part of play, or a second outcome">verb.is_play</when>
      <that lang="de">das Ereignis ist eine Spielhandlung oder ein zweiter Ausgang</that>
      <use pattern="first-line-after-end"/>
      <against>named_units</against>
    </check>
    <explanation>
      Only the outcome follows a win or the last turn, and nothing follows the outcome. The first line too many is reported.
    </explanation>
    <explanation lang="de">
      Auf einen Sieg oder den letzten Zug folgt nur noch der Ausgang, und auf diesen nichts. Gemeldet wird die erste
      überzählige Zeile.
    </explanation>
    <example expect="violation" title="a turn too many" set="last_turn=4">
      turn 4
      phase Red combat
      turn 5
      phase Blue movement
    </example>
    <example expect="silent" title="the outcome follows" set="last_turn=4">
      turn 4
      phase Red combat
      outcome draw
    </example>
  </rule>

  <rule id="outcome" name="wrong-outcome" on="outcome">
    <title>The outcome names a side, or a draw</title>
    <title lang="de">Der Ausgang nennt eine Seite oder ein Unentschieden</title>
    <violation that="the outcome names neither a side nor a draw">
      winner is not 'draw' and no side in all_sides where side.name is winner
    </violation>
    <that lang="de">der Ausgang nennt weder eine Seite noch ein Unentschieden</that>
    <message>The outcome is "{winner}", which is neither a side nor "draw"</message>
    <message lang="de">Der Ausgang ist „{winner}“, was weder eine Seite noch „draw“ ist</message>
    <explanation>Whether it is the right one is for a game's own rule to say, which takes the place of this.</explanation>
    <explanation lang="de">Ob es der richtige ist, sagt die eigene Regel eines Spiels, die an die Stelle dieser tritt.</explanation>
    <example expect="violation" title="a slip of the pen">
      turn 1
      outcome Bleu
    </example>
    <example expect="silent" title="a side">
      turn 1
      outcome Blue
    </example>
  </rule>

  <remember name="play_has_begun" about="Whether a turn has begun.">
    <update on="turn">always</update>
  </remember>
  <remember name="played_hex(unit)" type="hex" about="Where the moves of the record have put the unit.">
    <update on="turn phase" each="unit in all_units">unit.hex</update>
    <update on="move enter retreat advance" each="unit in actors">unit.hex</update>
  </remember>

  <rule id="correction" name="changed-outside-play">
    <title>Counters are not put down or altered outside the rules</title>
    <title lang="de">Spielsteine werden nicht außerhalb der Regeln gesetzt oder geändert</title>
    <check on="change">
      <each that="play has begun, and the changed unit is on the map and its side not hidden by the fog">
        unit in actors where play_has_begun and unit.on_map and not unit.side.in_fog
      </each>
      <that lang="de">
        das Spiel hat begonnen, die geänderte Einheit steht auf der Karte, und ihre Seite ist nicht verdeckt
      </that>
      <review because="the players may have agreed on it" that="it is not where its recorded moves have put it">
        unit.hex is not unit.played_hex
      </review>
      <because lang="de">die Spieler können das vereinbart haben</because>
      <that lang="de">sie steht nicht dort, wohin ihre aufgezeichneten Bewegungen sie gebracht haben</that>
      <message>{unit} is put at {unit.hex}, and neither moves nor enters there</message>
      <message lang="de">{unit} wird nach {unit.hex} gesetzt, ohne dorthin zu ziehen oder dort einzutreffen</message>
    </check>
    <check on="set">
      <each that="play has begun, and the side of the changed unit is not hidden by the fog">
        unit in actors where play_has_begun and not unit.side.in_fog
      </each>
      <that lang="de">das Spiel hat begonnen, und die Seite der geänderten Einheit ist nicht verdeckt</that>
      <review because="the players may have agreed on it"
              that="it has more strength or movement points than when the phase began">
        surely(unit.strength is over at_start(unit.strength) or unit.movement is over at_start(unit.movement))
      </review>
      <because lang="de">die Spieler können das vereinbart haben</because>
      <that lang="de">sie hat mehr Stärke oder Bewegungspunkte als zu Beginn der Phase</that>
      <message>
        {unit} changes from {at_start(unit.strength)}-{at_start(unit.movement)} to {unit.strength}-{unit.movement}
      </message>
      <message lang="de">
        {unit} wechselt von {at_start(unit.strength)}-{at_start(unit.movement)} zu {unit.strength}-{unit.movement}
      </message>
    </check>
    <explanation>
      Once play has begun, "unit" and "place" put a counter down and "set" raises its values with no rule to allow it. That may
      mend a mistake, so a person decides.
    </explanation>
    <explanation lang="de">
      Nach Spielbeginn setzen „unit“ und „place“ einen Spielstein und erhöht „set“ seine Werte, ohne dass eine Regel es erlaubt. Das
      kann einen Irrtum beheben, also entscheidet ein Mensch.
    </explanation>
    <example expect="review" title="it jumps across the map">
      unit a Blue infantry at=1,1
      turn 1
      phase Blue movement
      place a 9,9
    </example>
    <example expect="review" title="it grows faster">
      unit a Blue infantry at=1,1 strength=2 movement=4
      turn 1
      phase Blue movement
      set a movement=20
    </example>
    <example expect="silent" title="it is placed in the set-up">
      unit a Blue infantry at=1,1
      place a 9,9
      turn 1
      phase Blue movement
    </example>
  </rule>
</topic>
