<topic>
  <rule id="move" name="moves-too-far-or-too-late">
    <title>A piece moves within its allowance, and before combat</title>
    <title lang="de">Eine Figur zieht höchstens so weit, wie sie darf, und vor dem Kampf</title>
    <check on="moves-end">
      <each that="the piece has moved before combat, and was neither a leader going with his unit nor placed by a
                  card">
        unit in movers where unit.has_marched
      </each>
      <that lang="de">
        die Figur hat sich vor dem Kampf bewegt, weder als Anführer mit seiner Einheit noch von einer Karte versetzt
      </that>
      <let name="length">unit.march_length</let>
      <let name="allowed">unit.allowance_with_cards</let>
      <violation that="it went further than any card allows">
        unit.straight_way is over unit.utmost_move and not (unit.officer and default_action_played)
      </violation>
      <that lang="de">sie zog weiter, als irgendeine Karte erlaubt</that>
      <review because="the record does not tell the cards, and one may allow it"
              that="the record does not tell the cards, and it went beyond its allowance">
        not cards_known and length is over allowed
      </review>
      <because lang="de">die Aufzeichnung nennt die Karten nicht, und eine könnte es erlauben</because>
      <that lang="de">die Aufzeichnung nennt die Karten nicht, und sie zog weiter als erlaubt</that>
      <review because="the scenario may allow it"
              that="the record tells the cards, and it went further than they allow">
        cards_known and length is over allowed
      </review>
      <because lang="de">das Szenario könnte es erlauben</because>
      <that lang="de">die Aufzeichnung nennt die Karten, und sie zog weiter, als diese erlauben</that>
      <excuse because="a card may have placed it">
        not cards_known and (unit.may_have_been_placed or unit.card_could_place(unit.march_start, unit.march_end))
      </excuse>
      <because lang="de">eine Karte könnte sie versetzt haben</because>
      <excuse because="a part of this may be an advance or a retreat after an attack that the record does not show">
        combat_is_hinted
      </excuse>
      <because lang="de">ein Teil davon kann auf einen Angriff folgen, den die Aufzeichnung nicht zeigt</because>
      <mark>[unit.march_start, unit.march_end]</mark>
      <mark as="way">unit.cheapest_way(unit.march_start, unit.march_end, lawful_step)</mark>
      <message>
        {unit} went {length|hex|hexes} from {unit.march_start} to {unit.march_end}{if length is over
        unit.straight_way then ', by the shortest lawful way' else ''}; its allowance is {allowed}{if cards_known
        then ' under the cards played' else ''}, and no card gives more than {unit.utmost_move}
      </message>
      <message lang="de">
        {unit} zog {length|Feld|Felder} von {unit.march_start} nach {unit.march_end}{if length is over
        unit.straight_way then ', auf dem kürzesten erlaubten Weg' else ''}; erlaubt: {allowed}{if cards_known
        then ' mit den gespielten Karten' else ''}, und keine Karte gibt mehr als {unit.utmost_move}
      </message>
      <let name="beyond_any_card">not cards_known and surely(unit.straight_way is over unit.utmost_move)</let>
      <measured>{length|hex|hexes}</measured>
      <measured lang="de">{length|Feld|Felder}</measured>
      <limit>
        at most {if beyond_any_card then unit.utmost_move else allowed|hex|hexes}{if beyond_any_card then
        ' with any card' else if cards_known then '' else ' without a card'}
      </limit>
      <limit lang="de">
        höchstens {if beyond_any_card then unit.utmost_move else allowed|Feld|Felder}{if beyond_any_card then
        ' mit der besten Karte' else if cards_known then '' else ' ohne Karte'}
      </limit>
    </check>
    <check on="moves-end">
      <each that="the piece has moved in its own side's turn, and is no leader going with his unit">
        unit in movers where unit.side is acting_side and unit.last_move is move and not unit.carried
      </each>
      <that lang="de">
        die Figur hat sich im Zug ihrer Seite bewegt und ist kein Anführer, der mit seiner Einheit geht
      </that>
      <let name="left">if unit.march_end is none then unit.march_start else unit.march_end</let>
      <when that="combat has begun, and it is no longer where it stood before combat">
        combat_has_begun and unit.hex is not left
      </when>
      <that lang="de">die Kämpfe haben begonnen, und sie steht nicht mehr, wo sie vor ihnen stand</that>
      <when that="it is no leader who ends with a unit that has just moved too">
        not unit.officer or no friend in unit.stack where friend.combat_unit and friend is in movers
      </when>
      <that lang="de">sie ist kein Anführer, der bei einer ebenfalls gerade bewegten Einheit endet</that>
      <when that="no card that was played places it there, or lets it go that far after combat has begun">
        not unit.placed_by_card and distance(left, unit.hex) is over unit.hexes_after_battle
      </when>
      <that lang="de">
        keine gespielte Karte versetzt sie dorthin oder lässt sie nach Beginn der Kämpfe so weit ziehen
      </that>
      <review because="a card or the scenario may allow it"
              that="it was in no melee, or, in a record with no dice, went further than any move to a hex outside its
                    home rows">
        not unit.was_in_melee or (distance(left, unit.hex) is over longest_move and not unit.hex.in_home_rows(unit)
        and not dice_are_recorded)
      </review>
      <because lang="de">eine Karte oder das Szenario könnte es erlauben</because>
      <that lang="de">
        sie war in keinem Nahkampf oder zog, in einer Aufzeichnung ohne Würfel, weiter als jede Bewegung in ein Feld
        außerhalb ihrer Grundreihen
      </that>
      <mark>[left, unit.hex]</mark>
      <message>
        {unit} went from {left} to {unit.hex} after combat had begun, and the record shows no melee that explains it
      </message>
      <message lang="de">
        {unit} zog nach Beginn der Kämpfe von {left} nach {unit.hex}, und kein Nahkampf der Aufzeichnung erklärt das
      </message>
    </check>
    <check on="moves-end">
      <each that="the piece has moved in the other side's turn, and is no leader going with his unit">
        unit in movers where unit.side is not acting_side and unit.last_move is move and not unit.carried
      </each>
      <that lang="de">
        die Figur hat sich im Zug der Gegenseite bewegt und ist kein Anführer, der mit seiner Einheit geht
      </that>
      <when that="it has changed its hex, was in no melee, and was not placed by a card">
        unit.moved and not unit.was_in_melee and not unit.placed_by_card
      </when>
      <that lang="de">sie hat das Feld gewechselt, war in keinem Nahkampf und wurde von keiner Karte versetzt</that>
      <when that="the record has no dice, or neither it nor a friend in its hex was attacked">
        not (dice_are_recorded and any friend in unit.stack where friend.was_attacked)
      </when>
      <that lang="de">
        die Aufzeichnung hat keine Würfel, oder weder sie noch eine eigene Figur in ihrem Feld wurde angegriffen
      </that>
      <review because="a card or the scenario may allow it"
              that="it ended outside its home rows, and no nearer to its own edge">
        not unit.hex.in_home_rows(unit)
        and distance_home(unit.hex, unit.side) is at least distance_home(unit.march_start, unit.side)
      </review>
      <because lang="de">eine Karte oder das Szenario könnte es erlauben</because>
      <that lang="de">sie endete außerhalb ihrer Grundreihen und nicht näher am eigenen Rand</that>
      <review because="the scenario may allow it"
              that="the record tells the cards and accounts for every roll, and the piece was not attacked">
        cards_known and dice_are_recorded and not has_stray_roll and not unit.was_attacked
      </review>
      <because lang="de">das Szenario könnte es erlauben</because>
      <that lang="de">
        die Aufzeichnung nennt die Karten und erklärt jeden Wurf, und die Figur wurde nicht angegriffen
      </that>
      <mark>[unit.march_start, unit.hex]</mark>
      <message>
        {unit} went from {unit.march_start} to {unit.hex} in the other side's turn, and that was no retreat
      </message>
      <message lang="de">
        {unit} zog im Zug der Gegenseite von {unit.march_start} nach {unit.hex}, und das war kein Rückzug
      </message>
    </check>
    <explanation>
      Without a card, line infantry and foot guns move 1 hex; light infantry, heavy cavalry, horse guns and rockets 2;
      light cavalry and leaders 3. The cards that were played change that. A move runs from the turn's first hex to the
      last before combat, in however many drags, and is measured by the shortest lawful way. A longer one is for review.
      It is a violation if its ends are further apart than any card allows, unless a card placed the unit. A leader who
      goes with his unit is not judged apart from it.

      Once combat has begun, a piece moves only to advance, to retreat or by a card, and in the enemy's turn only to
      retreat. Any other such move is for review.
    </explanation>
    <explanation lang="de">
      Ohne Karte ziehen Linieninfanterie und Fußartillerie 1 Feld; leichte Infanterie, schwere Kavallerie, reitende
      Artillerie und Raketen 2; leichte Kavallerie und Anführer 3. Die gespielten Karten ändern das. Eine Bewegung
      reicht vom ersten Feld des Zuges bis zum letzten vor dem Kampf und wird am kürzesten erlaubten Weg gemessen. Eine
      längere ist zu prüfen. Ein Verstoß ist sie, wenn ihre Enden weiter auseinanderliegen, als irgendeine Karte
      erlaubt, und keine Karte die Einheit versetzt hat. Ein Anführer, der mit seiner Einheit geht, zählt nicht eigens.

      Nach Beginn der Kämpfe zieht eine Figur nur noch beim Nachrücken, beim Rückzug oder durch eine Karte, im Zug des
      Gegners nur beim Rückzug. Jede andere solche Bewegung ist zu prüfen.
    </explanation>
    <example expect="review" title="light cavalry rides four hexes around an enemy">
      unit horse Blue cavalry at=2,3 kind=light
      unit chief Blue officer at=2,3
      unit foe Red infantry at=4,3
      turn 1
      phase Blue turn
      play forward
      move horse+chief 3,4
      move horse+chief 4,4
      move horse+chief 5,4
      move horse+chief 5,3
      <title lang="de">leichte Kavallerie reitet vier Felder um einen Gegner herum</title>
    </example>
    <example expect="silent" title="Cavalry Forward gives it the fourth">
      unit horse Blue cavalry at=2,3 kind=light
      turn 1
      phase Blue turn
      play forward
      play cavalry-forward
      move horse 6,3
      <title lang="de">Cavalry Forward gibt ihr das vierte</title>
    </example>
    <example expect="violation" title="infantry goes six hexes">
      unit foot Blue infantry at=2,3
      turn 1
      phase Blue turn
      move foot 8,3
      <title lang="de">Infanterie zieht sechs Felder</title>
    </example>
    <example expect="silent" title="a forced march of two">
      unit foot Blue infantry at=2,3 nation=British
      turn 1
      phase Blue turn
      play force-march
      move foot 4,3
      <title lang="de">ein Gewaltmarsch von zwei Feldern</title>
    </example>
    <example expect="review" title="Austrian line gains no hex from it">
      unit foot Blue infantry at=2,3 nation=Austrian
      turn 1
      phase Blue turn
      play force-march
      move foot 4,3
      <title lang="de">österreichische Linie gewinnt dadurch kein Feld</title>
    </example>
    <example expect="review" title="a step under Fire and Hold">
      unit foot Blue infantry at=2,3
      turn 1
      phase Blue turn
      play fire-and-hold
      move foot 3,3
      <title lang="de">ein Schritt bei Fire and Hold</title>
    </example>
    <example expect="review" title="with no cards in the record, Short Supply may have sent it home">
      unit foot Blue infantry at=2,6
      turn 1
      phase Blue turn
      move foot 2,0
      <title lang="de">ohne Karten in der Aufzeichnung kann Short Supply sie heimgeschickt haben</title>
    </example>
    <example expect="silent" title="Short Supply did">
      unit foot Blue infantry at=2,6
      turn 1
      phase Blue turn
      play short-supply
      move foot 2,0
      <title lang="de">Short Supply hat es getan</title>
    </example>
    <example expect="review" title="a move after the first shot">
      unit foot Blue infantry at=2,3
      unit late Blue infantry at=8,3
      unit foe Red infantry at=2,5
      turn 1
      phase Blue turn
      fire foot 2,5
      move late 8,4
      <title lang="de">eine Bewegung nach dem ersten Schuss</title>
    </example>
    <example expect="silent" title="guns fire and reposition">
      unit guns Blue artillery at=2,3
      unit foe Red infantry at=2,5
      turn 1
      phase Blue turn
      play forward
      play artillery-reposition
      fire guns 2,5
      move guns 2,1
      <title lang="de">Geschütze feuern und wechseln die Stellung</title>
    </example>
    <example expect="review" title="an enemy piece is pulled forward">
      unit foe Red infantry at=2,5
      turn 1
      phase Blue turn
      move foe 2,4
      <title lang="de">eine gegnerische Figur wird nach vorn gezogen</title>
    </example>
    <example expect="silent" title="a drag too far is taken back">
      unit foot Blue infantry at=2,3
      turn 1
      phase Blue turn
      move foot 4,3
      move foot 3,3
      <title lang="de">ein zu weiter Zug wird zurückgenommen</title>
    </example>
    <example expect="silent" title="the advance is no part of the move">
      unit foot Blue infantry at=2,3
      unit foe Red infantry at=4,3
      turn 1
      phase Blue turn
      move foot 3,3
      melee foot 4,3
      retreat foe 4,4
      move foot 4,3
      <title lang="de">das Nachrücken zählt nicht zur Bewegung</title>
    </example>
    <example expect="silent" title="nor is it if the record shows only the result of the melee">
      unit foot Blue infantry at=2,3
      unit foe Red infantry at=4,3
      turn 1
      phase Blue turn
      move foot 3,3
      move foe 4,4
      move foot 4,3
      <title lang="de">auch nicht, wenn nur der Ausgang des Nahkampfs aufgezeichnet ist</title>
    </example>
  </rule>

  <define name="keeps_from_battle(hex, unit)" builtin="yes"
          about="Whether the unit may not battle in the turn in which it enters.">
    if hex.ground is 'town' then not may_be(loop_holes_played) and not unit.skirmishes
    else hex.ground is 'forest' and unit.sort is not 'light infantry'
  </define>

  <rule id="move-battle" name="battles-after-moving" on="fire melee">
    <title>A unit battles only after a short enough move</title>
    <title lang="de">Eine Einheit kämpft nur nach einer hinreichend kurzen Bewegung</title>
    <each that="the unit attacks in its own side's turn, and was not placed by a card">
      unit in attackers where unit.combat_unit and unit.side is acting_side and not unit.placed_by_card
    </each>
    <that lang="de">die Einheit greift im Zug ihrer Seite an und wurde von keiner Karte versetzt</that>
    <let name="first_battle">unit.battles is 1 and unit.march_length is over 0</let>
    <let name="allowed">
      if cards_known then unit.battle_allowance(distance(unit, target) is 1) else utmost_with_battle(unit.sort)
    </let>
    <let name="in_cover">
      (first_battle or (unit.battles is 2 and unit.hex is not unit.first_battle_hex))
      and unit.hex.keeps_from_battle(unit)
    </let>
    <violation that="before its first attack it moved further than any card allows for a battle, though not for a
                     move">
      first_battle and unit.straight_way is over utmost_with_battle(unit.sort)
      and unit.straight_way is at most unit.utmost_move
    </violation>
    <that lang="de">
      vor ihrem ersten Angriff zog sie weiter, als irgendeine Karte für einen Kampf erlaubt, aber nicht zu weit für
      eine Bewegung
    </that>
    <review because="the scenario may allow it"
            that="it has just entered terrain that keeps it from battle, or moved further than the cards played allow
                  for a battle">
      in_cover or (first_battle and cards_known and unit.march_length is over allowed
      and unit.march_length is at most unit.allowance_with_cards)
    </review>
    <because lang="de">das Szenario könnte es erlauben</because>
    <that lang="de">
      sie hat gerade Gelände betreten, das ihr den Kampf verwehrt, oder zog weiter, als die gespielten Karten für
      einen Kampf erlauben
    </that>
    <excuse because="a card may have placed it">
      not cards_known and (unit.may_have_been_placed or unit.could_be_called(unit.march_start, unit.hex))
    </excuse>
    <because lang="de">eine Karte könnte sie versetzt haben</because>
    <excuse because="a part of its move may be the advance after an attack that the record does not show">
      unit.was_in_melee and unit.hex is not unit.march_end
    </excuse>
    <because lang="de">ein Teil der Bewegung kann auf einen Angriff folgen, den die Aufzeichnung nicht zeigt</because>
    <mark>[unit.hex, unit.march_start]</mark>
    <message>
      {unit} moved {distance(unit.march_start, unit.hex)|hex|hexes} to {unit.hex} ({unit.hex.terrain}) and attacked
      {target}; it battles after at most {allowed|hex|hexes}{if surely(in_cover)
      then ', and not on entering such terrain' else ''}
    </message>
    <message lang="de">
      {unit} zog {distance(unit.march_start, unit.hex)|Feld|Felder} nach {unit.hex} ({unit.hex.terrain}) und griff
      {target} an; sie kämpft nach höchstens {allowed|Feld|Feldern}{if surely(in_cover)
      then ', und nicht beim Betreten solchen Geländes' else ''}
    </message>
    <let name="by_length">first_battle and not surely(in_cover and unit.march_length is at most allowed)</let>
    <measured>{if by_length then unit.march_length else none|hex|hexes}</measured>
    <measured lang="de">{if by_length then unit.march_length else none|Feld|Felder}</measured>
    <limit>at most {if by_length then allowed else none|hex|hexes} before a battle</limit>
    <limit lang="de">höchstens {if by_length then allowed else none|Feld|Felder} vor einem Kampf</limit>
    <explanation>
      Infantry and horse guns battle after 1 hex, heavy cavalry after 2 and light cavalry after 3. Foot guns, rockets
      and the last block of horse guns must stand. Cards change that, but none allows infantry over 3 hexes, cavalry
      over 4, or guns more than they have without. A unit does not battle on entering a town, but for Loop-Hole
      Buildings, nor on entering a forest unless it is light infantry. A move that is too long in itself is left to the
      rule "move".
    </explanation>
    <explanation lang="de">
      Infanterie und reitende Artillerie kämpfen nach 1 Feld, schwere Kavallerie nach 2 und leichte nach 3.
      Fußartillerie, Raketen und der letzte Block reitender Artillerie müssen stehen. Karten ändern das, doch keine
      erlaubt Infanterie über 3 Felder, Kavallerie über 4 oder Geschützen mehr als sonst. Wer eine Ortschaft betritt,
      kämpft nicht, außer mit Loop-Hole Buildings; wer einen Wald betritt, nur als leichte Infanterie. Eine Bewegung,
      die schon für sich zu lang ist, bleibt der Regel „move“ überlassen.
    </explanation>
    <example expect="violation" title="foot guns move and fire">
      unit guns Blue artillery at=2,3
      unit foe Red infantry at=6,3
      turn 1
      phase Blue turn
      move guns 3,3
      fire guns 6,3
      <title lang="de">Fußartillerie zieht und feuert</title>
    </example>
    <example expect="review" title="light infantry goes two hexes and fires">
      unit foot Blue infantry at=2,3 class=light
      unit foe Red infantry at=6,3
      turn 1
      phase Blue turn
      play forward
      move foot 4,3
      fire foot 6,3
      <title lang="de">leichte Infanterie zieht zwei Felder und feuert</title>
    </example>
    <example expect="silent" title="it may on a forced march">
      unit foot Blue infantry at=2,3 class=light
      unit foe Red infantry at=6,3
      turn 1
      phase Blue turn
      play force-march
      move foot 4,3
      fire foot 6,3
      <title lang="de">bei einem Gewaltmarsch darf sie es</title>
    </example>
    <example expect="review" title="line infantry without a leader may not">
      unit foot Blue infantry at=2,3
      unit foe Red infantry at=6,3
      turn 1
      phase Blue turn
      play force-march
      move foot 4,3
      fire foot 6,3
      <title lang="de">Linieninfanterie ohne Anführer darf es nicht</title>
    </example>
    <example expect="silent" title="a bayonet charge">
      unit foot Blue infantry at=2,3
      unit foe Red infantry at=5,3
      turn 1
      phase Blue turn
      play bayonet-charge
      move foot 4,3
      melee foot 5,3
      <title lang="de">ein Bajonettangriff</title>
    </example>
    <example expect="review" title="line infantry enters a forest and fires">
      terrain forest 3,3
      unit foot Blue infantry at=2,3
      unit foe Red infantry at=5,3
      turn 1
      phase Blue turn
      move foot 3,3
      fire foot 5,3
      <title lang="de">Linieninfanterie betritt einen Wald und feuert</title>
    </example>
    <example expect="silent" title="loopholes in a town">
      terrain town 3,3
      unit foot Blue infantry at=2,3
      unit foe Red infantry at=5,3
      turn 1
      phase Blue turn
      play forward
      move foot 3,3
      play loop-hole-buildings
      fire foot 5,3
      <title lang="de">Schießscharten in einer Ortschaft</title>
    </example>
  </rule>

  <remember name="first_battle_hex(unit)" type="hex" forget="phase" builtin="yes">
    <update on="fire melee" each="unit in attackers where unit.battles is 1">unit.hex</update>
  </remember>

  <rule id="terrain" name="terrain-bars-the-move">
    <title>A move keeps out of barred hexes, and stops where the terrain says</title>
    <title lang="de">Eine Bewegung meidet gesperrte Felder und endet, wo das Gelände es verlangt</title>
    <check on="moves-end">
      <each that="the piece has left its first hex, and is no leader going with his unit">
        unit in movers where not unit.carried and unit.hex is not unit.march_start
      </each>
      <that lang="de">
        die Figur hat ihr Ausgangsfeld verlassen und ist kein Anführer, der mit seiner Einheit geht
      </that>
      <review because="the scenario may alter the terrain" that="its new hex is barred to it">
        unit.hex.barred_to(unit)
      </review>
      <because lang="de">das Szenario könnte das Gelände ändern</because>
      <that lang="de">ihr neues Feld ist für sie gesperrt</that>
      <mark>unit.hex</mark>
      <message>{unit} entered {unit.hex} ({unit.hex.terrain}), which is barred to it</message>
      <message lang="de">{unit} betrat {unit.hex} ({unit.hex.terrain}), das für sie gesperrt ist</message>
    </check>
    <check on="moves-end">
      <each that="the piece has made a move of its own before combat, to a hex that is not barred to it">
        unit in movers where unit.has_marched and not unit.hex.barred_to(unit)
      </each>
      <that lang="de">
        die Figur hat vor dem Kampf eine eigene Bewegung in ein Feld gemacht, das für sie nicht gesperrt ist
      </that>
      <review because="a card or the scenario may allow it"
              that="the distance alone does not forbid the move, but no way around the terrain fits its allowance or
                    its recorded move">
        unit.cannot_have_gone(unit.terrain_way)
      </review>
      <because lang="de">eine Karte oder das Szenario könnte es erlauben</because>
      <that lang="de">
        die Entfernung allein verbietet die Bewegung nicht, doch kein Weg um das Gelände passt zu ihrer
        Bewegungsweite oder zur aufgezeichneten Bewegung
      </that>
      <mark>[unit.march_start, unit.march_end]</mark>
      <message>
        {unit} went from {unit.march_start} to {unit.march_end}, but every way within its allowance of
        {unit.allowance_with_cards} passes terrain that bars or stops it
      </message>
      <message lang="de">
        {unit} zog von {unit.march_start} nach {unit.march_end}, doch jeder Weg von höchstens
        {unit.allowance_with_cards|Feld|Feldern} führt durch Gelände, das sie aufhält oder gesperrt ist
      </message>
      <measured>{unit.terrain_way|hex|hexes} around the terrain</measured>
      <measured lang="de">{unit.terrain_way|Feld|Felder} um das Gelände herum</measured>
      <limit>at most {unit.allowance_with_cards|hex|hexes}</limit>
      <limit lang="de">höchstens {unit.allowance_with_cards|Feld|Felder}</limit>
    </check>
    <explanation>
      Nothing enters a rugged hill, a lake or a river without a bridge or ford, and guns enter no marsh or quarry. A
      move ends on entering a forest, buildings, a ford, a marsh or a quarry, and on entering a hex across its field
      works. A way is short enough if it is within the allowance, or no longer than the record shows the piece to have
      gone. Scenarios alter terrain, so a breach is for review.
    </explanation>
    <explanation lang="de">
      Nichts betritt einen schroffen Hügel, einen See oder einen Fluss ohne Brücke oder Furt, und Geschütze betreten
      weder Sumpf noch Grube. Eine Bewegung endet in Wald, Gebäuden, Furt, Sumpf oder Grube, und in einem Feld, das über
      seine Feldbefestigung betreten wird. Ein Weg ist kurz genug, wenn er erlaubt ist oder nicht länger als der
      aufgezeichnete. Szenarien ändern das Gelände, daher ist ein Bruch zu prüfen.
    </explanation>
    <example expect="review" title="into a river">
      terrain water 3,3
      unit foot Blue infantry at=2,3
      turn 1
      phase Blue turn
      move foot 3,3
      <title lang="de">in einen Fluss</title>
    </example>
    <example expect="review" title="guns in a marsh">
      terrain marsh 3,3
      unit guns Blue artillery at=2,3
      turn 1
      phase Blue turn
      move guns 3,3
      <title lang="de">Geschütze im Sumpf</title>
    </example>
    <example expect="review" title="heavy cavalry rides on from a forest">
      terrain forest 3,3
      unit horse Blue cavalry at=2,3 kind=heavy
      turn 1
      phase Blue turn
      move horse 3,3 4,3
      <title lang="de">schwere Kavallerie reitet aus einem Wald weiter</title>
    </example>
    <example expect="silent" title="light cavalry can ride around it">
      terrain forest 3,3
      unit horse Blue cavalry at=2,3 kind=light
      turn 1
      phase Blue turn
      move horse 4,3
      <title lang="de">leichte Kavallerie kann ihn umreiten</title>
    </example>
    <example expect="silent" title="out of a forest and into a ford">
      terrain forest 2,3
      terrain water 4,3
      road 4,3
      unit horse Blue cavalry at=2,3 kind=heavy
      turn 1
      phase Blue turn
      move horse 4,3
      <title lang="de">aus einem Wald in eine Furt</title>
    </example>
    <example expect="review" title="on over field works">
      works 2 3,3
      works_from w 3,3
      unit horse Blue cavalry at=2,3 kind=heavy
      turn 1
      phase Blue turn
      move horse 4,3
      <title lang="de">über eine Feldbefestigung hinweg</title>
    </example>
    <example expect="silent" title="past those on other sides of the hex">
      works 2 3,3
      works_from se 3,3
      unit horse Blue cavalry at=2,3 kind=heavy
      turn 1
      phase Blue turn
      move horse 4,3
      <title lang="de">an einer auf anderen Seiten des Feldes vorbei</title>
    </example>
  </rule>

  <define name="escaping(unit)" about="Whether it is a leader who may be on his way out through the enemy.">
    unit.officer and unit.hex is not unit.march_start and (unit.side is not acting_side or unit.was_in_melee)
  </define>

  <define name="crowds(unit)" about="Whether its hex holds a piece that it may not share one with.">
    any other in unit.hex.units where other is not unit
    and (if other.enemy_of(unit) then not unit.escaping and not other.escaping else other.officer is unit.officer)
  </define>

  <remember name="came_second(unit)" forget="phase" about="Whether its last drag ended on such a piece.">
    <update on="move retreat advance" each="unit in movers">unit.crowds</update>
  </remember>

  <define name="intrudes(unit)" about="Whether it has stayed on that piece.">unit.came_second and unit.crowds</define>

  <remember name="intruder(hex)" type="unit" forget="phase" about="A piece whose move has crowded it in this turn.">
    <update on="moves-end" each="hex in all_hexes where any unit in hex.units where unit.intrudes">
      first(each unit in hex.units where unit.intrudes)
    </update>
  </remember>

  <rule id="stack" name="hex-is-shared" on="position" standing="yes">
    <title>A hex holds one unit and one leader of one side</title>
    <title lang="de">In einem Feld stehen eine Einheit und ein Anführer einer Seite</title>
    <each>hex in all_hexes</each>
    <let name="crowd">each unit in hex.units where unit.side is acting_side and unit.crowds</let>
    <let name="accused">if hex.intruder is none then first(crowd) else hex.intruder</let>
    <violation that="a piece has ended its move in the hex with an enemy, or as a second unit or a second leader">
      hex.intruder is not none
    </violation>
    <that lang="de">
      eine Figur hat ihre Bewegung im Feld bei einem Gegner oder als zweite Einheit oder zweiter Anführer beendet
    </that>
    <excuse because="he may be escaping after an attack that the record does not show">
      accused.officer and combat_is_hinted and any other in hex.units where other.enemy_of(accused)
    </excuse>
    <because lang="de">er flieht vielleicht nach einem Angriff, den die Aufzeichnung nicht zeigt</because>
    <review because="the record begins with them there"
            that="the hex has held such pieces together since the record began">
      (surveying_setup or breach_was_in_setup) and any unit in crowd
    </review>
    <because lang="de">die Aufzeichnung beginnt mit ihnen dort</because>
    <that lang="de">solche Figuren stehen seit Beginn der Aufzeichnung gemeinsam im Feld</that>
    <against>accused</against>
    <with>hex.units</with>
    <mark>hex</mark>
    <message>
      {accused} ended in {hex}, which held another piece; a hex holds one unit and one leader, both of one side
    </message>
    <message lang="de">
      {accused} hielt in {hex}, wo schon eine Figur stand; in ein Feld gehören eine Einheit und ein Anführer einer Seite
    </message>
    <explanation>
      No move ends with two units, two leaders or both sides in one hex. The hexes are looked at before each attack and
      when the turn ends, so a piece may be dragged over another. A leader who escapes may rest on an enemy. A stack
      with which the record begins, as in a save, is for review.
    </explanation>
    <explanation lang="de">
      Keine Bewegung endet mit zwei Einheiten, zwei Anführern oder beiden Seiten in einem Feld. Geprüft wird vor jedem
      Angriff und am Ende des Zuges; eine Figur darf also über eine andere gezogen werden. Ein fliehender Anführer darf
      auf einem Gegner stehen. Ein Stapel, mit dem die Aufzeichnung beginnt, etwa in einem Spielstand, ist zu prüfen.
    </explanation>
    <example expect="violation" title="cavalry halts on its own guns">
      unit horse Blue cavalry at=2,3 kind=light
      unit guns Blue artillery at=4,3
      turn 1
      phase Blue turn
      move horse 4,3
      <title lang="de">Kavallerie hält auf den eigenen Geschützen</title>
    </example>
    <example expect="violation" title="infantry walks onto a lone enemy leader">
      unit foot Blue infantry at=2,3
      unit chief Red officer at=3,3
      turn 1
      phase Blue turn
      move foot 3,3
      <title lang="de">Infanterie zieht auf einen einzelnen gegnerischen Anführer</title>
    </example>
    <example expect="violation" title="the stack parts again in the advance">
      unit foot Blue infantry at=2,3
      unit more Blue infantry at=3,3
      unit foe Red infantry at=4,3
      turn 1
      phase Blue turn
      move foot 3,3
      melee more 4,3
      eliminate foe
      move more 4,3
      <title lang="de">der Stapel löst sich beim Nachrücken wieder auf</title>
    </example>
    <example expect="review" title="a leader rests on the enemy after his unit is lost">
      unit foot Blue infantry at=2,3
      unit chief Blue officer at=2,3
      unit foe Red infantry at=2,2
      turn 1
      phase Blue turn
      eliminate foot
      move chief 2,2
      <title lang="de">ein Anführer steht nach dem Verlust seiner Einheit auf dem Gegner</title>
    </example>
    <example expect="review" title="two leaders in a saved position">
      unit one Blue officer at=2,3
      unit two Blue officer at=2,3
      <title lang="de">zwei Anführer in einem Spielstand</title>
    </example>
    <example expect="silent" title="a leader joins a unit">
      unit foot Blue infantry at=2,3
      unit chief Blue officer at=4,3
      turn 1
      phase Blue turn
      move chief 2,3
      <title lang="de">ein Anführer schließt sich einer Einheit an</title>
    </example>
    <example expect="silent" title="a leader escapes through the enemy">
      unit foot Blue infantry at=2,3
      unit horse Blue cavalry at=2,5 kind=light
      unit chief Red officer at=2,4
      turn 1
      phase Blue turn
      melee foot 2,4
      retreat chief 2,5
      <title lang="de">ein Anführer flieht durch den Gegner</title>
    </example>
  </rule>

  <define name="free_for_retreat(hex, origin: hex, goal: hex)" builtin="yes"
          about="Whether no unit without a part in this combat stands there.">
    no other in hex.units where other.combat_unit and other.fought_in is none
  </define>

  <rule id="through" name="moves-through-a-piece">
    <title>A move does not pass through other pieces</title>
    <title lang="de">Eine Bewegung führt nicht durch andere Figuren</title>
    <check on="moves-end">
      <each that="the piece has moved before combat, and was neither a leader going with his unit nor placed by a
                  card">
        unit in movers where unit.has_marched
      </each>
      <that lang="de">
        die Figur hat sich vor dem Kampf bewegt, weder als Anführer mit seiner Einheit noch von einer Karte versetzt
      </that>
      <review because="a card or the scenario may allow it"
              that="the terrain allows the move, but no way around the other pieces fits its allowance or its recorded
                    move">
        unit.cannot_have_gone(unit.lawful_way) and not unit.cannot_have_gone(unit.terrain_way)
      </review>
      <because lang="de">eine Karte oder das Szenario könnte es erlauben</because>
      <that lang="de">
        das Gelände erlaubt die Bewegung, doch kein Weg um die anderen Figuren passt zu ihrer Bewegungsweite oder
        zur aufgezeichneten Bewegung
      </that>
      <mark>[unit.march_start, unit.march_end]</mark>
      <message>
        {unit} went from {unit.march_start} to {unit.march_end}, but every way within its allowance of
        {unit.allowance_with_cards} passes {if unit.officer then 'an enemy' else 'a unit or a leader'}
      </message>
      <message lang="de">
        {unit} zog von {unit.march_start} nach {unit.march_end}, doch jeder Weg von höchstens
        {unit.allowance_with_cards|Feld|Feldern} führt durch
        {if unit.officer then 'einen Gegner' else 'eine Einheit oder einen Anführer'}
      </message>
      <measured>{unit.lawful_way|hex|hexes} around the other pieces</measured>
      <measured lang="de">{unit.lawful_way|Feld|Felder} um die anderen Figuren herum</measured>
      <limit>at most {unit.allowance_with_cards|hex|hexes}</limit>
      <limit lang="de">höchstens {unit.allowance_with_cards|Feld|Felder}</limit>
    </check>
    <check on="attack-end">
      <each that="the unit has retreated several hexes, each a row nearer to its own edge">
        unit in retreating where unit.combat_unit and unit.hexes_gone is over 1 and unit.rows_gone is unit.hexes_gone
      </each>
      <that lang="de">die Einheit ist mehrere Felder zurückgewichen, jedes eine Reihe näher am eigenen Rand</that>
      <review because="the scenario may allow it"
              that="every way of that length passes a unit that had no part in the combat">
        shortest_way(unit.fought_in, unit.last_hex, free_for_retreat) is not unit.hexes_gone
      </review>
      <because lang="de">das Szenario könnte es erlauben</because>
      <that lang="de">jeder Weg dieser Länge führt durch eine am Kampf unbeteiligte Einheit</that>
      <mark>[unit.fought_in, unit.last_hex]</mark>
      <mark as="closed" because="held by {first(each other in hex.units where other.combat_unit)}">
        hex in hexes_within(unit.fought_in, unit.hexes_gone - 1)
        where distance(unit.fought_in, hex) + distance(hex, unit.last_hex) is unit.hexes_gone
              and not hex.free_for_retreat(unit.fought_in, unit.last_hex)
      </mark>
      <because lang="de">besetzt von {first(each other in hex.units where other.combat_unit)}</because>
      <message>
        {unit} retreated from {unit.fought_in} to {unit.last_hex}, but every way there passes another unit
      </message>
      <message lang="de">
        {unit} wich von {unit.fought_in} nach {unit.last_hex} zurück, doch jeder Weg führt durch eine andere Einheit
      </message>
    </check>
    <explanation>
      A unit passes no hex with a unit or a leader of either side; it may stop on a lone friendly leader. A leader
      passes friends, and enemies only when he escapes. Light infantry that skirmishes passes friends. A retreat passes
      no unit either. Where the record shows a piece taking the long way round, that way is judged by the rule "move".
    </explanation>
    <explanation lang="de">
      Eine Einheit durchquert kein Feld mit einer Einheit oder einem Anführer, gleich welcher Seite; bei einem einzelnen
      eigenen Anführer darf sie halten. Ein Anführer durchquert Freunde, Gegner nur auf der Flucht. Plänkelnde leichte
      Infanterie durchquert Freunde. Auch ein Rückzug führt durch keine Einheit. Zeigt die Aufzeichnung einen Umweg, so
      beurteilt ihn die Regel „move“.
    </explanation>
    <example expect="review" title="light infantry passes through a friend">
      unit light Blue infantry at=2,3 class=light
      unit foot Blue infantry at=3,3
      turn 1
      phase Blue turn
      move light 3,3
      move light 4,3
      <title lang="de">leichte Infanterie zieht durch einen Freund</title>
    </example>
    <example expect="silent" title="it may when it skirmishes">
      unit light Blue infantry at=2,3 class=light
      unit foot Blue infantry at=3,3
      turn 1
      phase Blue turn
      play forward
      play light-infantry-skirmish
      move light 5,3
      <title lang="de">beim Plänkeln darf sie es</title>
    </example>
    <example expect="review" title="a leader rides through the enemy's line">
      unit chief Blue officer at=2,3
      unit foe Red infantry at=3,3
      turn 1
      phase Blue turn
      move chief 5,3
      <title lang="de">ein Anführer reitet durch die gegnerische Linie</title>
    </example>
    <example expect="review" title="a retreat through the second line">
      unit foot Blue infantry at=2,3
      unit foe Red cavalry at=3,3
      unit one Red infantry at=3,4
      unit two Red infantry at=4,4
      turn 1
      phase Blue turn
      melee foot 3,3
      retreat foe 3,5
      <title lang="de">ein Rückzug durch das zweite Treffen</title>
    </example>
    <example expect="silent" title="a leader passes a friend">
      unit chief Blue officer at=2,3
      unit foot Blue infantry at=3,3
      turn 1
      phase Blue turn
      move chief 5,3
      <title lang="de">ein Anführer durchquert einen Freund</title>
    </example>
    <example expect="silent" title="the way is taken only afterwards">
      unit light Blue infantry at=2,3 class=light
      unit foot Blue infantry at=3,4
      turn 1
      phase Blue turn
      move light 4,3
      move foot 3,3
      <title lang="de">der Weg wird erst danach verstellt</title>
    </example>
    <example expect="silent" title="a unit and its leader are dragged in turn">
      unit horse Blue cavalry at=2,3 kind=heavy
      unit chief Blue officer at=2,3
      turn 1
      phase Blue turn
      move horse 3,3
      move chief 3,3
      move horse 4,3
      move chief 4,3
      <title lang="de">Einheit und Anführer werden abwechselnd gezogen</title>
    </example>
  </rule>
</topic>
