<topic>
  <!-- Hits -->

  <define name="may_retire(unit)" builtin="yes"
          about="Whether it may go 2 hexes back in place of a melee, where sabres and flags do not count.">
    unit is foe and hand_to_hand and unit.side is not acting_side
    and ((unit.cavalry and striker.battalion) or (unit.combat_unit and may_be(fall_back_played)))
  </define>

  <define name="symbol_hits(unit)" builtin="yes" about="The hits by the symbols of its arm.">
    if unit.opponent.rockets then floor(unit.symbols_taken / 2)
    else if unit.type is cuirassier and unit.opponent.battalion and not hand_to_hand
    then greatest(0, unit.symbols_taken - 1)
    else unit.symbols_taken
  </define>

  <define name="sabre_hits(unit)" builtin="yes">
    if hand_to_hand and unit.opponent.scores_with_sabres and not unit.opponent.rockets then unit.sabres_taken else 0
  </define>

  <define name="sure_hits(unit)" builtin="yes" about="Those that count whatever else it does.">
    unit.symbol_hits + (if unit.may_retire and not unit.stands_fast then 0 else unit.sabre_hits)
  </define>

  <define name="most_hits(unit)" builtin="yes"
          about="The record does not tell the dice of joining guns apart, and the sources leave rockets open.">
    if unit.opponent.rockets and unit.symbols_taken + unit.sabres_taken is at least 2
    then unit.symbols_taken + one_if(hand_to_hand) * unit.sabres_taken
    else if hand_to_hand and unit is foe and any gun in joining_guns then unit.symbol_hits + unit.sabres_taken
    else unit.symbol_hits + unit.sabre_hits
  </define>

  <define name="hexes_owed(unit)" builtin="yes" about="The retreat for all its flags.">
    unit.hexes_for_flags(unit.flags_taken)
  </define>

  <define name="is_driven_back(unit)" builtin="yes"
          about="Whether it has gone back for flags that were rolled against it.">
    unit.flags_taken is over 0 and unit.rows_gone is over 0 and unit.last_hex is not target
  </define>

  <define name="hexes_retreated(unit)" builtin="yes">
    if unit is striker and striker_has_won and not unit.is_driven_back then 0 else unit.hexes_gone
  </define>

  <define name="hexes_not_made(unit)" builtin="yes">greatest(0, unit.hexes_owed - unit.hexes_retreated)</define>

  <define name="cannot_ignore_flags(unit)" builtin="yes">
    unit is striker and charges_square and first_to_roll is foe
  </define>

  <define name="least_loss(unit)" builtin="yes">
    least(unit.fought_with, if unit.may_retire and unit.hexes_gone is 2 then unit.symbol_hits
      else unit.symbol_hits + unit.sabre_hits + (if unit.cannot_ignore_flags then unit.hexes_not_made else 0))
  </define>

  <define name="most_loss(unit)" builtin="yes">least(unit.fought_with, unit.most_hits + unit.hexes_not_made)</define>

  <define name="result_is_known(unit)" builtin="yes" about="Whether the record tells what was rolled against it.">
    not result_is_unclear and (unit.opponent.has_rolled or not has_stray_roll)
  </define>

  <duty name="has_hits_to_take(unit)" builtin="yes">
    <arises on="roll" each="unit in rolled_at"/>
    <met on="exit" each="unit in actors"/>
    <due on="attack-end"/>
  </duty>

  <duty name="has_loss_to_explain(unit)" builtin="yes" about="It has lost blocks with no dice rolled against it.">
    <arises on="loss eliminate" each="unit in actors where unit.combat_unit">
      (command_card is not none or combat_has_begun) and not unit.was_rolled_at
      and not (unit.rockets and unit.battles is over 0)
      and not (striker is not none and surely(foe.sure_hits is over foe.fought_with - foe.blocks))
    </arises>
    <met on="roll" each="unit in rolled_at"/>
    <met on="change" each="unit in actors where unit.gain is over 0">unit.takes_back_a_loss</met>
    <due on="phase-end"/>
  </duty>

  <remember name="was_rolled_at(unit)" forget="phase" builtin="yes">
    <update on="roll" each="unit in rolled_at">true</update>
  </remember>

  <remember name="has_unclear_result" forget="phase" builtin="yes" about="Whether any combat of this turn had one.">
    <update on="roll">has_unclear_result or result_is_unclear</update>
  </remember>

  <rule id="hits" name="hits">
    <title>Losses follow the dice</title>
    <title lang="de">Verluste folgen den Würfeln</title>
    <check on="has_hits_to_take">
      <each that="dice were rolled against the unit in this combat">
        unit in opponents where overdue(unit.has_hits_to_take)
      </each>
      <that lang="de">in diesem Kampf wurde gegen die Einheit gewürfelt</that>
      <let name="lost">unit.fought_with - unit.blocks</let>
      <let name="for_sabres">
        if unit.may_retire and unit.hexes_gone is 2 and lost is under unit.symbol_hits then 0 else unit.sabre_hits
      </let>
      <when that="the record tells which symbols count, and the unit is not an attacking rocket battery">
        not result_is_unclear and not (unit is striker and unit.rockets)
      </when>
      <that lang="de">
        die Aufzeichnung sagt, welche Symbole zählen, und die Einheit ist keine angreifende Raketenbatterie
      </that>
      <review because="the scenario may change the hits"
              that="it lost more blocks than the dice can give, or in a finished turn fewer than they must">
        lost is over unit.most_loss or (lost is under unit.least_loss and not unfinished)
      </review>
      <because lang="de">das Szenario könnte die Treffer ändern</because>
      <that lang="de">
        sie verlor mehr Blöcke, als die Würfel ergeben können, oder in einem beendeten Zug weniger, als sie
        verlangen
      </that>
      <with>unit.opponent</with>
      <mark>unit.fought_in</mark>
      <message>
        {unit} lost {lost|block|blocks} of {unit.fought_with}; {unit.symbol_hits} for the symbols of its
        arm{summand(for_sabres)}{label(for_sabres, ' for
        sabres')}{summand(unit.hexes_not_made)}{label(unit.hexes_not_made,
        ' for retreat not made')} give {unit.symbol_hits + for_sabres + unit.hexes_not_made}{if unit.cannot_ignore_flags
        then '' else label(unit.hexes_not_made, ', or fewer if flags are ignored')}
      </message>
      <message lang="de">
        {unit} verlor {lost|Block|Blöcke} von {unit.fought_with}; {unit.symbol_hits} für die Symbole ihrer
        Waffengattung{summand(for_sabres)}{label(for_sabres, ' für Säbel')}{summand(unit.hexes_not_made)
        }{label(unit.hexes_not_made, ' für unterbliebenen Rückzug')} ergeben
        {unit.symbol_hits + for_sabres + unit.hexes_not_made}{if unit.cannot_ignore_flags
        then '' else label(unit.hexes_not_made, ', oder weniger, wenn Fahnen ignoriert werden')}
      </message>
      <let name="too_many">surely(lost is over unit.most_loss)</let>
      <measured>{lost|block|blocks} lost</measured>
      <measured lang="de">{lost|Block|Blöcke} verloren</measured>
      <limit>
        {if too_many then 'at most' else 'at least'} {if too_many then unit.most_loss else
        unit.least_loss|block|blocks}
      </limit>
      <limit lang="de">
        {if too_many then 'höchstens' else 'mindestens'} {if too_many then unit.most_loss else
        unit.least_loss|Block|Blöcke}
      </limit>
    </check>
    <check on="has_loss_to_explain">
      <each that="the unit lost blocks in this turn with no dice rolled against it">
        unit in at_start(all_units) where overdue(unit.has_loss_to_explain)
      </each>
      <that lang="de">die Einheit verlor in diesem Zug Blöcke, ohne dass gegen sie gewürfelt wurde</that>
      <review because="the record may lack a roll"
              that="the record shows dice, and every roll of this turn is accounted for">
        dice_are_recorded and not has_stray_roll and not has_unclear_result
      </review>
      <because lang="de">der Aufzeichnung könnte ein Wurf fehlen</because>
      <that lang="de">die Aufzeichnung zeigt Würfel, und jeder Wurf dieses Zuges ist erklärt</that>
      <mark>unit.last_hex</mark>
      <message>
        {unit} lost {at_start(unit.blocks) - unit.blocks|block|blocks}, but no dice were rolled against it
      </message>
      <message lang="de">
        {unit} verlor {at_start(unit.blocks) - unit.blocks|Block|Blöcke}, doch gegen sie wurde nicht gewürfelt
      </message>
    </check>
    <explanation>
      A unit loses a block for each symbol of its arm, for each sabre in a melee, and for each hex of retreat that it
      does not make, up to the blocks that it has. Flags can often be ignored, so they need cost nothing, but for those
      of a square against cavalry. Militia, rifles, Grenzer and Cossacks do not hit with sabres, and sabres miss cavalry
      that retires. Cuirassiers ignore one hit of infantry fire. Rockets need two symbols. The loss of a leader is not
      judged.
    </explanation>
    <explanation lang="de">
      Eine Einheit verliert einen Block für jedes Symbol ihrer Waffengattung, für jeden Säbel im Nahkampf und für jedes
      Feld Rückzug, das sie nicht geht, höchstens aber, was sie hat. Fahnen dürfen oft ignoriert werden und müssen daher
      nichts kosten, außer denen eines Karrees gegen Kavallerie. Miliz, Büchsenschützen, Grenzer und Kosaken treffen
      nicht mit Säbeln, und Säbel verfehlen ausweichende Kavallerie. Kürassiere ignorieren einen Treffer durch
      Infanteriefeuer. Raketen brauchen zwei Symbole. Der Verlust eines Anführers wird nicht beurteilt.
    </explanation>
    <example expect="review" title="sabres are counted in fire">
      unit foot Blue infantry at=2,3 men=4
      unit foe Red infantry at=4,3 men=4
      turn 1
      phase Blue turn
      fire foot 4,3
      roll 4 inf=1 cav=2 sabres=1
      loss foe 2
      <title lang="de">Säbel werden beim Feuer gezählt</title>
    </example>
    <example expect="silent" title="they count in a melee, up to the last block">
      unit foot Blue infantry at=2,3 men=4
      unit foe Red infantry at=3,3 men=2
      turn 1
      phase Blue turn
      melee foot 3,3
      roll 4 inf=1 cav=1 sabres=2
      eliminate foe
      <title lang="de">im Nahkampf zählen sie, bis zum letzten Block</title>
    </example>
    <example expect="review" title="but not for militia">
      unit foot Blue infantry at=2,3 men=4 class=militia
      unit foe Red infantry at=3,3 men=4
      turn 1
      phase Blue turn
      melee foot 3,3
      roll 4 cav=3 sabres=1
      loss foe 1
      <title lang="de">aber nicht für Miliz</title>
    </example>
    <example expect="review" title="a hit is not taken">
      unit foot Blue infantry at=2,3 men=4
      unit foe Red infantry at=4,3 men=4
      turn 1
      phase Blue turn
      fire foot 4,3
      roll 4 inf=1 cav=3
      <title lang="de">ein Treffer wird nicht abgezogen</title>
    </example>
    <example expect="silent" title="cuirassiers ignore it">
      unit foot Blue infantry at=2,3 men=4
      unit foe Red cavalry at=4,3 men=4 kind=heavy type=cuirassier
      turn 1
      phase Blue turn
      fire foot 4,3
      roll 4 inf=3 cav=1
      <title lang="de">Kürassiere ignorieren ihn</title>
    </example>
    <example expect="silent" title="a flag costs a block in place of a hex">
      unit foot Blue infantry at=2,3 men=4
      unit foe Red infantry at=4,3 men=4
      turn 1
      phase Blue turn
      fire foot 4,3
      roll 4 cav=2 flags=2
      retreat foe 4,4
      loss foe 1
      <title lang="de">eine Fahne kostet einen Block statt eines Feldes</title>
    </example>
    <example expect="review" title="cavalry ignores a square's flag">
      unit horse Blue cavalry at=2,3 men=4 kind=light
      unit foe Red infantry at=3,3 men=4 formation=square
      turn 1
      phase Blue turn
      melee horse 3,3
      roll 1 flags=1
      roll 1 art=1
      <title lang="de">Kavallerie ignoriert die Fahne eines Karrees</title>
    </example>
    <example expect="silent" title="cavalry retires from the sabres">
      unit foot Blue infantry at=2,3 men=4
      unit foe Red cavalry at=3,3 men=4 kind=light
      turn 1
      phase Blue turn
      melee foot 3,3
      roll 4 cav=1 sabres=3
      loss foe 1
      retreat foe 3,4 3,5
      <title lang="de">Kavallerie weicht den Säbeln aus</title>
    </example>
    <example expect="silent" title="lancers roll their flags again">
      unit horse Blue cavalry at=2,3 men=3 kind=lancer
      unit foe Red infantry at=3,3 men=4
      turn 1
      phase Blue turn
      melee horse 3,3
      roll 3 art=1 flags=2
      roll 2 inf=2
      loss foe 2
      <title lang="de">Lanzenreiter werfen ihre Fahnen neu</title>
    </example>
    <example expect="review" title="a bystander loses a block">
      unit foot Blue infantry at=2,3 men=4
      unit foe Red infantry at=4,3 men=4
      unit other Red infantry at=8,3 men=4
      turn 1
      phase Blue turn
      fire foot 4,3
      roll 4 cav=4
      loss other 1
      <title lang="de">ein Unbeteiligter verliert einen Block</title>
    </example>
  </rule>

  <!-- Retreats -->

  <define name="his_unit(leader: unit)" builtin="yes" about="The one that he stood with at this attack, or none.">
    first(each unit in opponents where unit.fought_in is leader.fought_in)
  </define>

  <define name="retreats(unit)" builtin="yes"
          about="On attack-end: whether its move since the attack is a retreat of its own.">
    unit.fought_in is not none and unit.hexes_gone is over 0 and not unit.placed_by_card and not unit.in_square
    and (unit.side is not acting_side or unit.hexes_gone is over unit.hexes_after_battle)
    and (if unit.officer then unit.last_hex is not unit.his_unit.last_hex and (hand_to_hand
    or unit.side is not acting_side)
         else if unit is striker then hand_to_hand and (unit.is_driven_back or not striker_has_won)
         else unit is foe and (hand_to_hand or dice_are_recorded or unit.last_move is not move))
  </define>

  <define name="retreating" builtin="yes">
    each unit in [opponents, all_units] where striker is not none and unit.retreats
  </define>

  <define name="longest_retreat(unit)" builtin="yes">
    if unit.officer then 3 + (if unit.his_unit is none then 0 else unit.his_unit.hexes_gone)
    else greatest(unit.hexes_owed, if unit.may_retire then 2 else 0)
  </define>

  <duty name="dice_have_fallen" builtin="yes" about="From the first roll of a turn to its end.">
    <arises on="roll"/>
    <met on="phase"/>
    <due on="phase-end"/>
  </duty>

  <rule id="retreat" name="retreats">
    <title>A retreat leads towards the unit's own edge, as far as the flags say</title>
    <title lang="de">Ein Rückzug führt zum eigenen Rand, so weit die Fahnen es sagen</title>
    <check on="attack-end">
      <each that="the piece has retreated from this combat">unit in retreating</each>
      <that lang="de">die Figur ist aus diesem Kampf zurückgewichen</that>
      <review because="a scenario may redirect it"
              that="not every hex of its retreat is a row nearer to its own edge">
        unit.rows_gone is under unit.hexes_gone
      </review>
      <because lang="de">ein Szenario könnte ihn umlenken</because>
      <that lang="de">nicht jedes Feld ihres Rückzugs liegt eine Reihe näher am eigenen Rand</that>
      <mark>[unit.fought_in, unit.last_hex]</mark>
      <message>
        {unit} retreated {unit.hexes_gone|hex|hexes} from {unit.fought_in} to {unit.last_hex}, which is
        {abs(unit.rows_gone)|row|rows} {if unit.rows_gone is under 0 then 'further from' else 'nearer to'} its own edge;
        each hex must be a row nearer
      </message>
      <message lang="de">
        {unit} wich {unit.hexes_gone|Feld|Felder} von {unit.fought_in} nach {unit.last_hex} zurück, das
        {abs(unit.rows_gone)|Reihe|Reihen} {if unit.rows_gone is under 0 then 'weiter vom' else 'näher am'} eigenen Rand
        liegt; jedes Feld muss eine Reihe näher liegen
      </message>
      <measured>
        {abs(unit.rows_gone)|row|rows} {if unit.rows_gone is under 0 then 'further from' else 'nearer to'} its edge
      </measured>
      <measured lang="de">
        {abs(unit.rows_gone)|Reihe|Reihen} {if unit.rows_gone is under 0 then 'weiter vom' else 'näher am'} eigenen
        Rand
      </measured>
      <limit>{unit.hexes_gone|row|rows} nearer due</limit>
      <limit lang="de">{unit.hexes_gone|Reihe|Reihen} näher fällig</limit>
    </check>
    <check on="attack-end">
      <each that="the piece has retreated from this combat, each hex a row nearer to its own edge">
        unit in retreating where unit.rows_gone is unit.hexes_gone
      </each>
      <that lang="de">
        die Figur ist aus diesem Kampf zurückgewichen, jedes Feld eine Reihe näher am eigenen Rand
      </that>
      <when that="dice were rolled in this turn, and it is a leader or the record tells what was rolled against it">
        dice_have_fallen and (unit.officer or unit.result_is_known)
      </when>
      <that lang="de">
        in diesem Zug wurde gewürfelt, und sie ist ein Anführer, oder die Aufzeichnung sagt, was gegen sie fiel
      </that>
      <review because="the scenario may allow it"
              that="it went further than its flags, or its right to retire, allow">
        unit.hexes_gone is over unit.longest_retreat
      </review>
      <because lang="de">das Szenario könnte es erlauben</because>
      <that lang="de">sie wich weiter, als ihre Fahnen oder ihr Recht zum Ausweichen erlauben</that>
      <mark>[unit.fought_in, unit.last_hex]</mark>
      <message>
        {unit} retreated {unit.hexes_gone|hex|hexes} from {unit.fought_in} to {unit.last_hex}; with
        {unit.flags_taken|flag|flags} against it, it goes at most {unit.longest_retreat}
      </message>
      <message lang="de">
        {unit} wich {unit.hexes_gone|Feld|Felder} von {unit.fought_in} nach {unit.last_hex} zurück; bei
        {unit.flags_taken|Fahne|Fahnen} sind es höchstens {unit.longest_retreat}
      </message>
      <measured>{unit.hexes_gone|hex|hexes}</measured>
      <measured lang="de">{unit.hexes_gone|Feld|Felder}</measured>
      <limit>at most {unit.longest_retreat|hex|hexes}</limit>
      <limit lang="de">höchstens {unit.longest_retreat|Feld|Felder}</limit>
    </check>
    <explanation>
      Each hex of a retreat is one row nearer the unit's own edge. A flag is 1 hex; for militia and Cossacks 3; for
      other Spanish units, Austrian line and Prussian reserves 2; for Prussian line 2 after the first. Cavalry that
      retires from infantry goes 2, as does a unit with Leader Orders a Fall Back, and a leader 1 to 3. A shorter
      retreat is left to the rule "hits".
    </explanation>
    <explanation lang="de">
      Jedes Feld eines Rückzugs liegt eine Reihe näher am eigenen Rand. Eine Fahne ist 1 Feld; für Miliz und Kosaken 3;
      für andere Spanier, österreichische Linie und preußische Reserve 2; für preußische Linie 2 nach der ersten.
      Kavallerie, die Infanterie ausweicht, geht 2, ebenso eine Einheit mit Leader Orders a Fall Back, und ein Anführer
      1 bis 3. Ein kürzerer Rückzug bleibt der Regel „hits“ überlassen.
    </explanation>
    <example expect="review" title="a retreat sideways">
      unit foot Blue infantry at=2,3
      unit foe Red infantry at=3,3
      turn 1
      phase Blue turn
      melee foot 3,3
      retreat foe 4,3
      <title lang="de">ein Rückzug zur Seite</title>
    </example>
    <example expect="review" title="cavalry bounces off a square towards the enemy's edge">
      unit horse Blue cavalry at=2,3 men=4 kind=light
      unit foe Red infantry at=3,3 men=4 formation=square
      turn 1
      phase Blue turn
      melee horse 3,3
      roll 1 flags=1
      move horse 2,4
      <title lang="de">Kavallerie prallt von einem Karree zum gegnerischen Rand ab</title>
    </example>
    <example expect="review" title="two hexes for one flag">
      unit foot Blue infantry at=2,3 men=4
      unit foe Red infantry at=4,3 men=4
      turn 1
      phase Blue turn
      fire foot 4,3
      roll 4 cav=3 flags=1
      retreat foe 4,4 4,5
      <title lang="de">zwei Felder für eine Fahne</title>
    </example>
    <example expect="silent" title="militia runs three">
      unit foot Blue infantry at=2,3 men=4
      unit foe Red infantry at=4,3 men=4 class=militia
      turn 1
      phase Blue turn
      fire foot 4,3
      roll 4 cav=3 flags=1
      retreat foe 4,4 4,5 4,6
      <title lang="de">Miliz läuft drei</title>
    </example>
    <example expect="silent" title="cavalry retires with its leader">
      unit foot Blue infantry at=2,3 men=4
      unit foe Red cavalry at=3,3 men=4 kind=light
      unit chief Red officer at=3,3
      turn 1
      phase Blue turn
      play forward
      melee foot 3,3
      roll 4 art=4
      retreat foe+chief 3,4 3,5
      <title lang="de">Kavallerie weicht mit ihrem Anführer aus</title>
    </example>
    <example expect="review" title="a leader flees four hexes">
      unit foot Blue infantry at=2,3 men=4
      unit chief Red officer at=3,3
      turn 1
      phase Blue turn
      melee foot 3,3
      roll 4 art=4
      retreat chief 3,7
      <title lang="de">ein Anführer flieht vier Felder</title>
    </example>
  </rule>

  <!-- Rallies -->

  <remember name="gain(unit)" type="number" builtin="yes"
            about="The blocks that its latest change has given back to it.">
    <update on="change" each="unit in actors where unit.combat_unit">
      if acting_side is not none and surely(unit.blocks_seen is over 0 and unit.blocks is over unit.blocks_seen)
      then unit.blocks - unit.blocks_seen else 0
    </update>
  </remember>

  <remember name="blocks_seen(unit)" type="number" builtin="yes">
    <update on="change" each="unit in actors where unit.combat_unit">unit.blocks</update>
  </remember>

  <define name="takes_back_a_loss(unit)" builtin="yes">surely(unit.blocks is at most at_start(unit.blocks))</define>

  <remember name="regained(unit)" type="number" forget="phase" builtin="yes">
    <update on="change" each="unit in actors where not unit.takes_back_a_loss">unit.regained + unit.gain</update>
  </remember>

  <define name="is_reformed(unit)" builtin="yes" about="Whether Leader Unit Reform accounts for what it has regained.">
    unit_reform_played and unit.side is acting_side and (sum friend.regained for friend in own_pieces) is at most 2
    and any leader in units_within(unit, 1) where leader.officer and leader.friend_of(unit)
  </define>

  <rule id="rally" name="rallies">
    <title>Blocks return only by a card, and up to the full strength</title>
    <title lang="de">Blöcke kehren nur durch eine Karte zurück, und bis zur vollen Stärke</title>
    <check on="change">
      <each that="the unit has regained blocks, and has more than its full strength">
        unit in actors where unit.gain is over 0 and surely(unit.blocks is over unit.full)
      </each>
      <that lang="de">die Einheit hat Blöcke zurückerhalten und hat mehr als ihre volle Stärke</that>
      <review because="the scenario may allow it" that="it has more blocks than when the turn began">
        not unit.takes_back_a_loss
      </review>
      <because lang="de">das Szenario könnte es erlauben</because>
      <that lang="de">sie hat mehr Blöcke als zu Beginn des Zuges</that>
      <message>
        {unit} regained {unit.gain|block|blocks} and so has {unit.blocks}; its full strength is {unit.full}
      </message>
      <message lang="de">
        {unit} erhielt {unit.gain|Block|Blöcke} zurück und hat damit {unit.blocks}; die volle Stärke ist {unit.full}
      </message>
      <measured>{unit.blocks|block|blocks}</measured>
      <measured lang="de">{unit.blocks|Block|Blöcke}</measured>
      <limit>at most {unit.full|block|blocks}</limit>
      <limit lang="de">höchstens {unit.full|Block|Blöcke}</limit>
    </check>
    <check on="change">
      <each that="the unit has regained blocks, and is not known to be over its full strength">
        unit in actors where unit.gain is over 0 and not surely(unit.blocks is over unit.full)
      </each>
      <that lang="de">
        die Einheit hat Blöcke zurückerhalten und liegt nicht erwiesenermaßen über ihrer vollen Stärke
      </that>
      <when that="the record tells which cards have been played in this turn">
        if card_is_open then cards_known else cards_are_recorded and not unknown_card_played
      </when>
      <that lang="de">die Aufzeichnung sagt, welche Karten in diesem Zug gespielt wurden</that>
      <when that="it has more blocks than when the turn began">not unit.takes_back_a_loss</when>
      <that lang="de">sie hat mehr Blöcke als zu Beginn des Zuges</that>
      <review because="the scenario may allow it"
              that="its side has not played Rally, and Leader Unit Reform does not account for the blocks">
        not (command_card is rally and unit.side is acting_side) and not unit.is_reformed
      </review>
      <because lang="de">das Szenario könnte es erlauben</because>
      <that lang="de">ihre Seite hat nicht Rally gespielt, und Leader Unit Reform erklärt die Blöcke nicht</that>
      <message>
        {unit} regained {unit.gain|block|blocks}, but {if unit_reform_played
        then 'Leader Unit Reform gives at most 2, to an own unit with a leader in or next to its hex'
        else 'its side has played neither Rally nor Leader Unit Reform'}
      </message>
      <message lang="de">
        {unit} erhielt {unit.gain|Block|Blöcke} zurück, doch {if unit_reform_played
        then 'Leader Unit Reform gibt höchstens 2, einer eigenen Einheit mit einem Anführer im Feld oder daneben'
        else 'ihre Seite hat weder Rally noch Leader Unit Reform gespielt'}
      </message>
    </check>
    <check on="play">
      <let name="earlier">each unit in own_pieces where unit.has_acted or unit.moved</let>
      <when that="the card played is Leader Unit Reform">surely(card is 'leader-unit-reform')</when>
      <that lang="de">die gespielte Karte ist Leader Unit Reform</that>
      <review because="the players may have agreed to go back"
              that="a piece of the side has already moved or acted in this turn">
        any unit in earlier
      </review>
      <because lang="de">die Spieler könnten vereinbart haben, einen Schritt zurückzugehen</because>
      <that lang="de">eine Figur der Seite hat sich in diesem Zug schon bewegt oder gehandelt</that>
      <message>Leader Unit Reform was played after {earlier} had moved or battled; it comes before any order</message>
      <message lang="de">
        Leader Unit Reform wurde erst nach Bewegung oder Kampf von {earlier} gespielt; die Karte geht jedem Befehl
        voraus
      </message>
    </check>
    <check on="roll">
      <when that="the roll is for Leader Unit Reform, and the command card is not Rally">
        rolled_for is rally and unit_reform_played and command_card is not rally
      </when>
      <that lang="de">der Wurf gilt Leader Unit Reform, und die Befehlskarte ist nicht Rally</that>
      <review because="the scenario may allow it" that="more than two dice are rolled">dice is over 2</review>
      <because lang="de">das Szenario könnte es erlauben</because>
      <that lang="de">es werden mehr als zwei Würfel geworfen</that>
      <message>Leader Unit Reform has 2 dice, and {dice} were rolled</message>
      <message lang="de">Leader Unit Reform hat 2 Würfel, und {dice} wurden geworfen</message>
      <measured>{dice|die|dice}</measured>
      <measured lang="de">{dice} Würfel</measured>
      <limit>at most 2 dice</limit>
      <limit lang="de">höchstens 2 Würfel</limit>
    </check>
    <explanation>
      Blocks return only by Rally or by Leader Unit Reform. That card is played before any order, rolls 2 dice, and
      needs a leader in or next to the unit's hex. No unit exceeds its full strength. To take back a loss of the same
      turn is no rally; the rule "hits" judges what is left of it.
    </explanation>
    <explanation lang="de">
      Blöcke kehren nur durch Rally oder Leader Unit Reform zurück. Diese Karte wird vor jedem Befehl gespielt, wirft 2
      Würfel und braucht einen Anführer im Feld der Einheit oder daneben. Keine Einheit übersteigt ihre volle Stärke.
      Einen Verlust desselben Zuges zurückzunehmen ist kein Sammeln; was davon bleibt, beurteilt die Regel „hits“.
    </explanation>
    <example expect="review" title="a block returns without a card for it">
      unit foot Blue infantry at=2,3 men=2
      turn 1
      phase Blue turn
      play forward
      rally foot 1
      <title lang="de">ein Block kehrt ohne passende Karte zurück</title>
    </example>
    <example expect="silent" title="by the card Rally">
      unit foot Blue infantry at=2,3 men=2 full=4
      turn 1
      phase Blue turn
      play rally
      roll 4 inf=2 cav=2
      rally foot 2
      <title lang="de">durch die Karte Rally</title>
    </example>
    <example expect="review" title="beyond the full strength">
      unit foot Blue infantry at=2,3 men=3 full=4
      turn 1
      phase Blue turn
      play rally
      rally foot 2
      <title lang="de">über die volle Stärke hinaus</title>
    </example>
    <example expect="silent" title="a leader next door reforms it">
      unit foot Blue infantry at=2,3 men=2
      unit chief Blue officer at=3,3
      turn 1
      phase Blue turn
      play forward
      play leader-unit-reform
      roll 2 flags=2
      set foot men=4
      <title lang="de">ein Anführer nebenan sammelt sie</title>
    </example>
    <example expect="review" title="he is too far off">
      unit foot Blue infantry at=2,3 men=2
      unit chief Blue officer at=4,3
      turn 1
      phase Blue turn
      play forward
      play leader-unit-reform
      rally foot 1
      <title lang="de">er steht zu weit weg</title>
    </example>
    <example expect="review" title="he does so after a move">
      unit foot Blue infantry at=2,3 men=2
      unit chief Blue officer at=4,3
      turn 1
      phase Blue turn
      play forward
      move chief 3,3
      play leader-unit-reform
      rally foot 1
      <title lang="de">er tut es nach einer Bewegung</title>
    </example>
    <example expect="silent" title="a wrong loss is taken back">
      unit foot Blue infantry at=2,3 men=4
      turn 1
      phase Blue turn
      play forward
      loss foot 1
      set foot men=4
      <title lang="de">ein falscher Verlust wird zurückgenommen</title>
    </example>
  </rule>
</topic>
