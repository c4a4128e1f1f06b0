<topic>
  <!-- The command card -->

  <table name="commands(card)" builtin="yes"
         about="Whether it is the card of a turn. Short Supply orders nothing, and is taken as a tactician card.">
    <row card="scout, probe, attack, assault, 'take-command'">true</row>
    <row card="'recon-in-force', 'coordinated-advance', 'flank-attack', forward">true</row>
    <row card="'bayonet-charge', bombard, 'cavalry-charge', 'fire-and-hold', 'la-grande-manoeuvre'">true</row>
    <row card="'force-march', leadership, 'give-them-the-cold-steel', elan, rally, 'counter-attack'">true</row>
    <row>false</row>
  </table>

  <define name="plays_command" builtin="yes" about="On play: whether this is the acting side's command card.">
    surely(commands(card)) and not surely(by is not acting_side)
  </define>

  <define name="repeats_last" builtin="yes"
          about="On play: whether it is a Counter-Attack on a card that the record has shown.">
    card is 'counter-attack' and last_card is not none and last_player is not acting_side
    and not surely(copies is not last_card)
  </define>

  <table name="mirrored(section)" builtin="yes">
    <row section="left">right</row>
    <row section="right">left</row>
    <row>section</row>
  </table>

  <remember name="command_card" type="card" forget="phase" builtin="yes"
            about="That of this turn; for a Counter-Attack, the one that it copies.">
    <update on="play">
      if not plays_command then command_card
      else if repeats_last then last_card
      else if card is 'counter-attack' and surely(commands(copies)) then copies
      else card
    </update>
  </remember>

  <remember name="command_section" type="section" forget="phase" builtin="yes"
            about="The section that it names; none if the record gives none.">
    <update on="play">
      if not plays_command then command_section
      else if repeats_last then mirrored(last_section)
      else if surely(section is one of (left, centre, right)) then section
      else none
    </update>
  </remember>

  <remember name="cards_in_hand" type="number" forget="phase" builtin="yes"
            about="When it was played; 0 if the record does not say.">
    <update on="play">if not plays_command then cards_in_hand else if surely(hand is over 0) then hand else 0</update>
  </remember>

  <remember name="last_card" type="card" builtin="yes">
    <update on="phase-end">command_card</update>
  </remember>
  <remember name="last_section" type="section" builtin="yes">
    <update on="phase-end">command_section</update>
  </remember>
  <remember name="last_player" type="side" builtin="yes">
    <update on="phase-end">acting_side</update>
  </remember>

  <remember name="cards_are_recorded" builtin="yes" about="Whether the record has shown a command card so far.">
    <update on="play">cards_are_recorded or plays_command</update>
  </remember>

  <remember name="unknown_card_played" forget="phase" builtin="yes">
    <update on="play">unknown_card_played or not (surely(commands(card)) or surely(not commands(card)))</update>
  </remember>

  <define name="cards_known" builtin="yes"
          about="Whether the record tells which cards are in force. If not, any may be.">
    command_card is not none and command_card is not 'counter-attack' and not unknown_card_played and standard_board
  </define>

  <define name="may_be(played: truth)" builtin="yes" about="Whether that card was played, or may have been.">
    played or not cards_known
  </define>

  <!-- Whom a card is for -->

  <define name="began_next_to_enemy(unit)" builtin="yes">
    at_start(any enemy in unit.adjacent_units where enemy.enemy_of(unit))
  </define>

  <define name="began_engaged(unit)" builtin="yes">at_start(any enemy in unit.enemies_within(1))</define>

  <table name="is_for(unit, card)" builtin="yes" about="Whether the piece is of the kind that the card orders.">
    <row card="'bayonet-charge', 'force-march'">unit.battalion</row>
    <row card="bombard">unit.battery</row>
    <row card="'cavalry-charge'">unit.cavalry or unit.horse_guns</row>
    <row card="'fire-and-hold'">(unit.battalion or unit.battery) and not unit.began_engaged</row>
    <row card="leadership">unit.led</row>
    <row card="'give-them-the-cold-steel'">unit.combat_unit and unit.began_next_to_enemy</row>
    <row card="rally">unit.regained is over 0</row>
    <row>true</row>
  </table>

  <define name="under_card(unit)" builtin="yes" about="Whether this turn's command card has its effects on the piece.">
    cards_known and unit.side is acting_side and unit.is_for(command_card)
  </define>

  <define name="bound_by_card(unit)" builtin="yes"
          about="Whether it has the card's limits too. A bonus order would be free of them.">
    unit.under_card and bonus_orders is 0
  </define>

  <!-- What command cards do to moves and dice -->

  <define name="slow_austrian(unit)" builtin="yes"
          about="Whether it is Austrian line or militia, which no card hurries.">
    surely(unit.nation is 'Austrian') and (unit.line_foot or unit.class is militia)
  </define>

  <table name="card_move(unit, card)" builtin="yes" about="How far the card lets a piece that it is for move.">
    <row card="'bayonet-charge', 'force-march'">if unit.slow_austrian then unit.allowance else 2</row>
    <row card="bombard">3</row>
    <row card="'cavalry-charge'">if unit.cavalry then 3 else unit.allowance</row>
    <row card="'la-grande-manoeuvre'">4</row>
    <row card="'fire-and-hold', 'give-them-the-cold-steel'">0</row>
    <row>unit.allowance</row>
  </table>

  <define name="usual_battle_move(unit)" builtin="yes">hexes_with_battle(unit.sort, unit.kind, unit.blocks)</define>

  <table name="card_battle_move(unit, card, in_melee: truth)" builtin="yes"
         about="How far it may move and still battle.">
    <row card="'bayonet-charge'" in_melee="true">unit.card_move(card)</row>
    <row card="'bayonet-charge', bombard, 'la-grande-manoeuvre'">0</row>
    <row card="'force-march'">
      if unit.light_foot or unit.type is grenadier or unit.class is guard or unit.led then unit.card_move(card) else 1
    </row>
    <row card="'cavalry-charge'">if unit.cavalry then 3 else unit.usual_battle_move</row>
    <row>unit.usual_battle_move</row>
  </table>

  <table name="card_dice(unit, card, in_melee: truth)" builtin="yes" about="The dice that it adds.">
    <row card="'bayonet-charge'" in_melee="true">if unit.class is guard then 1 else 0</row>
    <row card="bombard">if unit.moved then 0 else if unit.class is guard then 3 else 2</row>
    <row card="'cavalry-charge'">if not unit.cavalry then 0 else if unit.class is guard then 2 else 1</row>
    <row card="'fire-and-hold'" in_melee="false">1</row>
    <row card="'give-them-the-cold-steel'" in_melee="true">if unit.battles is at most 1 then 1 else 0</row>
    <row card="leadership, elan">1</row>
    <row>0</row>
  </table>

  <!-- Tactician cards. One holds for the rest of the turn, and for any piece of its kind. -->

  <remember name="cavalry_forward_played" forget="phase" builtin="yes">
    <update on="play">cavalry_forward_played or surely(card is 'cavalry-forward')</update>
  </remember>
  <remember name="infantry_forward_played" forget="phase" builtin="yes">
    <update on="play">infantry_forward_played or surely(card is 'infantry-forward-leader')</update>
  </remember>
  <remember name="reposition_played" forget="phase" builtin="yes">
    <update on="play">reposition_played or surely(card is 'artillery-reposition')</update>
  </remember>
  <remember name="skirmish_played" forget="phase" builtin="yes">
    <update on="play">skirmish_played or surely(card is 'light-infantry-skirmish')</update>
  </remember>
  <remember name="fall_back_played" forget="phase" builtin="yes">
    <update on="play">fall_back_played or surely(card is 'leader-orders-a-fall-back')</update>
  </remember>
  <remember name="short_supply_played" forget="phase" builtin="yes">
    <update on="play">short_supply_played or surely(card is 'short-supply')</update>
  </remember>
  <remember name="call_reserves_played" forget="phase" builtin="yes">
    <update on="play">call_reserves_played or surely(card is 'call-forward-reserves')</update>
  </remember>
  <remember name="default_action_played" forget="phase" builtin="yes">
    <update on="play">default_action_played or surely(card is 'default-action')</update>
  </remember>
  <remember name="inspired_leader_played" forget="phase" builtin="yes">
    <update on="play">inspired_leader_played or surely(card is 'inspired-infantry-leader')</update>
  </remember>
  <remember name="loop_holes_played" forget="phase" builtin="yes">
    <update on="play">loop_holes_played or surely(card is 'loop-hole-buildings')</update>
  </remember>
  <remember name="unit_reform_played" forget="phase" builtin="yes">
    <update on="play">unit_reform_played or surely(card is 'leader-unit-reform')</update>
  </remember>
  <remember name="artillery_bonus_played" forget="phase" builtin="yes">
    <update on="play">artillery_bonus_played or surely(card is 'artillery-combat-bonus')</update>
  </remember>
  <remember name="battle_back_bonus_played" forget="phase" builtin="yes">
    <update on="play">battle_back_bonus_played or surely(card is 'battle-back-bonus')</update>
  </remember>
  <remember name="cavalry_leader_played" forget="phase" builtin="yes">
    <update on="play">cavalry_leader_played or surely(card is 'cavalry-leader')</update>
  </remember>
  <remember name="melee_leader_played" forget="phase" builtin="yes">
    <update on="play">melee_leader_played or surely(card is 'infantry-melee-leader')</update>
  </remember>
  <remember name="ranged_leader_played" forget="phase" builtin="yes">
    <update on="play">ranged_leader_played or surely(card is 'infantry-ranged-leader')</update>
  </remember>
  <remember name="smoke_played" forget="phase" builtin="yes">
    <update on="play">smoke_played or surely(card is 'battlefield-smoke')</update>
  </remember>
  <remember name="break_square_played" forget="phase" builtin="yes">
    <update on="play">break_square_played or surely(card is 'break-the-square')</update>
  </remember>
  <remember name="sappers_played" forget="phase" builtin="yes">
    <update on="play">sappers_played or surely(card is sappers)</update>
  </remember>
  <remember name="superb_training_played" forget="phase" builtin="yes">
    <update on="play">superb_training_played or surely(card is 'superb-infantry-training')</update>
  </remember>

  <remember name="bonus_orders" type="number" forget="phase" builtin="yes">
    <update on="play">bonus_orders + (if surely(card is 'leader-bonus-orders') then 1 else 0)</update>
  </remember>

  <define name="skirmishes(unit)" builtin="yes">skirmish_played and unit.sort is 'light infantry'</define>

  <define name="hexes_added(unit)" builtin="yes" about="What tactician cards add to its move.">
    if (cavalry_forward_played and unit.cavalry) or (infantry_forward_played and unit.battalion and unit.led) then 1
    else if default_action_played and unit.officer then unit.allowance
    else 0
  </define>

  <define name="allowance_with_cards(unit)" builtin="yes"
          about="How far it may move under the cards that the record shows.">
    unit.hexes_added + (
      if unit.skirmishes or (reposition_played and unit.battery) then greatest(3, unit.card_move(command_card))
      else if unit.bound_by_card then unit.card_move(command_card)
      else if unit.under_card then greatest(unit.allowance, unit.card_move(command_card))
      else unit.allowance)
  </define>

  <define name="battle_allowance(unit, in_melee: truth)" builtin="yes" about="The same for a unit that then battles.">
    unit.hexes_added + (
      if unit.skirmishes and not in_melee then 3
      else if unit.bound_by_card then unit.card_battle_move(command_card, in_melee)
      else if unit.under_card then greatest(unit.usual_battle_move, unit.card_battle_move(command_card, in_melee))
      else unit.usual_battle_move)
  </define>

  <define name="hexes_after_battle(unit)" builtin="yes"
          about="How far a tactician card lets it move once combat has begun.">
    if unit.skirmishes then 3
    else if reposition_played and unit.battery then (if unit.battles is over 0 then 2 else 3)
    else if default_action_played and unit.officer then unit.allowance
    else 0
  </define>

  <define name="one_if(holds: truth)" builtin="yes">if holds then 1 else 0</define>

  <define name="tactician_dice(unit, in_melee: truth)" builtin="yes" about="The dice that tactician cards may add.">
    least(unspent_dice_cards, one_if(artillery_bonus_played and unit.battery)
      + one_if(cavalry_leader_played and unit.cavalry)
      + one_if(melee_leader_played and unit.battalion and in_melee)
      + one_if(ranged_leader_played and unit.battalion and not in_melee)
      + one_if(battle_back_bonus_played and unit.side is not acting_side))
  </define>
</topic>
