<topic>
  <remember name="has_acted(unit)" forget="phase" builtin="yes"
            about="Whether it has moved, battled or left square. A leader with his unit has not.">
    <update on="moves-end" each="unit in movers where unit.has_marched and unit.march_end is not unit.march_start">
      true
    </update>
    <update on="fire melee" each="unit in attackers where unit.side is acting_side and unit.combat_unit">true</update>
    <update on="set" each="unit in actors where unit.side is acting_side and unit.has_just_left">
      unit.has_acted or not short_supply_played
    </update>
  </remember>

  <remember name="has_fired(unit)" forget="phase" builtin="yes">
    <update on="fire melee" each="unit in attackers where unit.shoots">true</update>
  </remember>

  <define name="own_pieces" builtin="yes" about="The acting side's, as the turn began.">
    each unit in at_start(all_units) where unit.side is acting_side
  </define>

  <define name="ordered" builtin="yes">each unit in own_pieces where unit.has_acted</define>

  <!-- Each of the following gives the number of ordered pieces that the card has no order for. -->

  <define name="beyond_one" builtin="yes">greatest(0, ordered.size - 1)</define>

  <define name="on_flank(units, section, on_line: truth)" builtin="yes"
          about="How many of them began in that flank, on its dividing line or off it.">
    count unit in units where unit.march_start.in_section(section) and unit.march_start.in_centre is on_line
  </define>

  <define name="beyond_flank(given: number, section)" builtin="yes">
    greatest(0, ordered.on_flank(section, false) - given)
  </define>

  <define name="left_to_centre(given: number, section)" builtin="yes"
          about="Those on its dividing line for which the flank has no order to spare.">
    greatest(0, ordered.on_flank(section, true) - greatest(0, given - ordered.on_flank(section, false)))
  </define>

  <define name="beyond_sections(on_left: number, in_middle: number, on_right: number)" builtin="yes">
    beyond_flank(on_left, left) + beyond_flank(on_right, right)
    + greatest(0, (count unit in ordered where not unit.march_start.in_west and not unit.march_start.in_east)
                  + left_to_centre(on_left, left) + left_to_centre(on_right, right) - in_middle)
  </define>

  <table name="beyond_section(given: number, section)" builtin="yes"
         about="Where the record names no section, the best counts.">
    <row section="left">beyond_sections(given, 0, 0)</row>
    <row section="centre">beyond_sections(0, given, 0)</row>
    <row section="right">beyond_sections(0, 0, given)</row>
    <row>least(beyond_sections(given, 0, 0), least(beyond_sections(0, given, 0), beyond_sections(0, 0, given)))</row>
  </table>

  <define name="held_at_start(hex)" builtin="yes">
    at_start(any unit in hex.units where unit.side is acting_side)
  </define>

  <define name="linked_hexes(leader: unit)" builtin="yes">if leader.type is portrait then 4 else 3</define>

  <define name="chain(leader: unit)" builtin="yes"
          about="The hexes that Take Command can link to his. It may run through pieces that did not act.">
    reachable(leader.march_start, leader.linked_hexes, held_at_start)
  </define>

  <define name="beyond_leader(leader: unit)" builtin="yes">
    (count unit in ordered where unit.march_start is not in leader.chain)
    + greatest(0, (count hex in leader.chain where hex is not leader.march_start
                   and any unit in ordered where unit.march_start is hex) - leader.linked_hexes)
  </define>

  <define name="obeys(unit)" builtin="yes"
          about="Whether it is of the card's kind. A battle that the card forbids after a move is left to move-battle.">
    unit.is_for(command_card) and (unit.march_length is over 0
      or not ((command_card is 'bayonet-charge' and unit.has_fired)
              or (command_card is 'la-grande-manoeuvre' and unit.battles is over 0)))
  </define>

  <define name="beyond_kind(given: number)" builtin="yes" about="With no piece of the card's kind, it orders any one.">
    if no unit in own_pieces where unit.is_for(command_card) then beyond_one
    else (count unit in ordered where not unit.obeys) + greatest(0, (count unit in ordered where unit.obeys) - given)
  </define>

  <define name="not_marching_in(units, section)" builtin="yes" about="For Force March.">
    count unit in units where not ((unit.battalion or unit.officer) and unit.march_start.in_section(section))
  </define>

  <define name="beyond_roll" builtin="yes"
          about="For Elan: a symbol orders a unit of its arm, and a flag or sabres any piece.">
    greatest(0, greatest(0, (count unit in ordered where unit.battalion) - infantry_orders)
      + greatest(0, (count unit in ordered where unit.cavalry) - cavalry_orders)
      + greatest(0, (count unit in ordered where unit.battery) - artillery_orders)
      + (count unit in ordered where unit.officer) - free_orders)
  </define>

  <table name="beyond_card(card)" builtin="yes">
    <row card="scout">beyond_section(1, command_section)</row>
    <row card="probe">beyond_section(2, command_section)</row>
    <row card="attack">beyond_section(3, command_section)</row>
    <row card="assault">
      beyond_section(if cards_in_hand is 0 then ordered.size else cards_in_hand, command_section)
    </row>
    <row card="'recon-in-force'">beyond_sections(1, 1, 1)</row>
    <row card="'coordinated-advance'">beyond_sections(1, 2, 1)</row>
    <row card="'flank-attack'">beyond_sections(2, 0, 2)</row>
    <row card="forward">beyond_sections(2, 2, 2)</row>
    <row card="'take-command'">
      least(beyond_one, min leader.beyond_leader for leader in own_pieces
                        where leader.officer and leader.march_start.in_section(command_section))
    </row>
    <row card="'bayonet-charge', bombard, 'cavalry-charge', 'fire-and-hold', 'la-grande-manoeuvre'">beyond_kind(4)</row>
    <row card="'force-march'">
      if no unit in own_pieces where unit.battalion then beyond_one
      else least(ordered.not_marching_in(left), least(ordered.not_marching_in(centre), ordered.not_marching_in(right)))
    </row>
    <row card="leadership, 'give-them-the-cold-steel', rally">beyond_kind(ordered.size)</row>
    <row card="elan">if orders_are_rolled then beyond_roll else 0</row>
  </table>

  <define name="free_moves" builtin="yes" about="The orders that tactician cards add.">
    bonus_orders + one_if(default_action_played and any unit in ordered where unit.officer)
  </define>

  <table name="section_word(section)" builtin="yes" about="As a log has it after the card.">
    <row section="left">' left'</row>
    <row section="centre">' centre'</row>
    <row section="right">' right'</row>
    <row>''</row>
  </table>

  <duty name="card_is_open" builtin="yes" about="From the command card to the end of its turn.">
    <arises on="play">plays_command</arises>
    <met on="phase"/>
    <due on="phase-end"/>
  </duty>

  <rule id="orders" name="orders">
    <title>The pieces that act have an order from the card</title>
    <title lang="de">Die Figuren, die handeln, haben einen Befehl der Karte</title>
    <check on="card_is_open">
      <when that="a turn with a command card ends, and the record tells which cards are in force">
        overdue(card_is_open) and cards_known
      </when>
      <that lang="de">ein Zug mit Befehlskarte endet, und die Aufzeichnung nennt die geltenden Karten</that>
      <let name="too_many">beyond_card(command_card) - free_moves</let>
      <review because="the scenario may give other orders"
              that="a piece has moved, battled or left square for which the cards have no order">
        too_many is over 0
      </review>
      <because lang="de">das Szenario könnte andere Befehle geben</because>
      <that lang="de">
        eine Figur, für die die Karten keinen Befehl haben, hat sich bewegt, gekämpft oder ihr Karree aufgelöst
      </that>
      <against>ordered</against>
      <message>
        {ordered.size|piece|pieces} moved, battled or left square: {ordered}. The card
        "{command_card}{section_word(command_section)}" has orders for {ordered.size - too_many} of them
      </message>
      <message lang="de">
        {ordered.size|Figur handelte|Figuren handelten}: {ordered}. Die Karte
        „{command_card}{section_word(command_section)}“ hat Befehle für {ordered.size - too_many} davon
      </message>
      <measured>{ordered.size|piece|pieces}</measured>
      <measured lang="de">{ordered.size|Figur|Figuren}</measured>
      <limit>at most {ordered.size - too_many} of these pieces</limit>
      <limit lang="de">höchstens {ordered.size - too_many} dieser Figuren</limit>
    </check>
    <check on="phase-end">
      <when that="the record has shown command cards, but this turn has none, and no unknown card either">
        cards_are_recorded and not card_is_open and not unknown_card_played
      </when>
      <that lang="de">
        die Aufzeichnung hat schon Befehlskarten gezeigt, doch dieser Zug hat keine, auch keine unbekannte Karte
      </that>
      <review because="the record may lack the card"
              that="more pieces have acted than the other cards of the turn allow">
        ordered.size is over one_if(short_supply_played) + free_moves
      </review>
      <because lang="de">der Aufzeichnung könnte die Karte fehlen</because>
      <that lang="de">mehr Figuren haben gehandelt, als die übrigen Karten des Zuges erlauben</that>
      <against>ordered</against>
      <message>{ordered} moved, battled or left square, but no command card was played in this turn</message>
      <message lang="de">Ohne dass in diesem Zug eine Befehlskarte gespielt wurde, handelte: {ordered}</message>
      <measured>{ordered.size|piece|pieces}</measured>
      <measured lang="de">{ordered.size|Figur|Figuren}</measured>
      <limit>at most {one_if(short_supply_played) + free_moves|piece|pieces} without a command card</limit>
      <limit lang="de">höchstens {one_if(short_supply_played) + free_moves|Figur|Figuren} ohne Befehlskarte</limit>
    </check>
    <explanation>
      All pieces that move, battle or leave square must fit the card at once, by the hexes in which they began the turn.
      A hex on a dividing line is in either section, and a unit with its leader is one order. Scout orders 1 piece in
      its section, Probe 2, Attack 3 and Assault as many as the hand. In the left, centre and right, Recon in Force
      orders 1 1 1, Coordinated Advance 1 2 1, Flank Attack 2 0 2 and Forward 2 2 2. Take Command orders a leader's hex
      and 3 linked ones (4 for a portrait leader), or any one unit.

      Bayonet Charge, Bombard, Cavalry Charge, Fire and Hold and La Grande Manoeuvre order 4 units of their kind, Force
      March the infantry of a section, Leadership the leaders and their units, and Give Them the Cold Steel all next to
      an enemy; with no such unit, any one. Elan goes by its roll, and Rally orders what regains a block. Counter-Attack
      is the enemy's last card, with left and right swapped. Leader Bonus Orders adds one order.
    </explanation>
    <explanation lang="de">
      Alle Figuren, die ziehen, kämpfen oder ein Karree auflösen, müssen zugleich zur Karte passen, nach den Feldern, in
      denen sie den Zug begannen. Ein Feld auf einer Trennlinie liegt in beiden Abschnitten, und eine Einheit mit ihrem
      Anführer ist ein Befehl. Scout befiehlt 1 Figur in seinem Abschnitt, Probe 2, Attack 3 und Assault so viele, wie
      die Hand Karten hat. Links, mittig und rechts befiehlt Recon in Force 1 1 1, Coordinated Advance 1 2 1, Flank
      Attack 2 0 2 und Forward 2 2 2. Take Command befiehlt das Feld eines Anführers und 3 verbundene (4 bei einem
      Anführer mit Porträt) oder eine beliebige Einheit.

      Bayonet Charge, Bombard, Cavalry Charge, Fire and Hold und La Grande Manoeuvre befehlen 4 Einheiten ihrer Art,
      Force March die Infanterie eines Abschnitts, Leadership die Anführer samt Einheiten und Give Them the Cold Steel
      alle neben einem Gegner; ohne solche Einheit eine beliebige. Elan richtet sich nach seinem Wurf, und Rally
      befiehlt, was einen Block zurückerhält. Counter-Attack ist die letzte Karte des Gegners, links und rechts
      vertauscht. Leader Bonus Orders gibt einen Befehl mehr.
    </explanation>
    <example expect="review" title="Scout orders one unit">
      unit a Blue infantry at=5,2
      unit b Blue infantry at=6,2
      turn 1
      phase Blue turn
      play scout centre
      move a 5,3
      move b 6,3
      <title lang="de">Scout befiehlt eine Einheit</title>
    </example>
    <example expect="silent" title="a bonus order for the second">
      unit a Blue infantry at=5,2
      unit b Blue infantry at=6,2
      turn 1
      phase Blue turn
      play scout centre
      play leader-bonus-orders
      move a 5,3
      move b 6,3
      <title lang="de">ein zusätzlicher Befehl für die zweite</title>
    </example>
    <example expect="review" title="the north's left is the east">
      unit a Blue infantry at=1,2
      turn 1
      phase Blue turn
      play probe left
      move a 1,3
      <title lang="de">die Linke des Nordens liegt im Osten</title>
    </example>
    <example expect="silent" title="a dividing line, and a leader with his unit">
      unit a Blue infantry at=1,2
      unit chief Blue officer at=1,2
      unit b Blue infantry at=3,1
      turn 1
      phase Blue turn
      play recon-in-force
      move a+chief 1,3
      move b 3,2
      <title lang="de">eine Trennlinie, und ein Anführer mit seiner Einheit</title>
    </example>
    <example expect="review" title="three for two sections">
      unit a Blue infantry at=1,2
      unit b Blue infantry at=3,1
      unit c Blue infantry at=6,2
      turn 1
      phase Blue turn
      play recon-in-force
      move a 1,3
      move b 3,2
      move c 6,3
      <title lang="de">drei für zwei Abschnitte</title>
    </example>
    <example expect="silent" title="Counter-Attack swaps left and right">
      unit a Blue infantry at=1,2
      unit r Red infantry at=1,7
      turn 1
      phase Blue turn
      play scout right
      move a 1,3
      phase Red turn
      play counter-attack
      move r 1,6
      <title lang="de">Counter-Attack vertauscht links und rechts</title>
    </example>
    <example expect="silent" title="a chain from a leader">
      unit chief Blue officer at=5,2
      unit a Blue infantry at=6,2
      unit b Blue infantry at=7,2
      turn 1
      phase Blue turn
      play take-command centre
      move a 6,3
      move b 7,3
      <title lang="de">eine Kette von einem Anführer aus</title>
    </example>
    <example expect="review" title="a gap in the chain">
      unit chief Blue officer at=5,2
      unit a Blue infantry at=6,2
      unit b Blue infantry at=8,2
      turn 1
      phase Blue turn
      play take-command centre
      move a 6,3
      move b 8,3
      <title lang="de">eine Lücke in der Kette</title>
    </example>
    <example expect="review" title="infantry in a cavalry charge">
      unit a Blue infantry at=5,2
      unit horse Blue cavalry at=8,2
      turn 1
      phase Blue turn
      play cavalry-charge
      move a 5,3
      <title lang="de">Infanterie bei Cavalry Charge</title>
    </example>
    <example expect="silent" title="the army has no cavalry">
      unit a Blue infantry at=5,2
      turn 1
      phase Blue turn
      play cavalry-charge
      move a 5,3
      <title lang="de">die Armee hat keine Kavallerie</title>
    </example>
    <example expect="review" title="Elan rolls no order for cavalry">
      unit horse Blue cavalry at=5,2
      turn 1
      phase Blue turn
      play elan
      roll 4 inf=3 art=1
      move horse 5,3
      <title lang="de">Elan würfelt keinen Befehl für Kavallerie</title>
    </example>
    <example expect="review" title="a turn without a card">
      unit r Red infantry at=1,7
      turn 1
      phase Blue turn
      play forward
      phase Red turn
      move r 1,6
      <title lang="de">ein Zug ohne Karte</title>
    </example>
  </rule>
</topic>
