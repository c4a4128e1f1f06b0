<topic>
  <!-- A combat runs from an attack to the next. Whether it is fire or melee goes by its distance, whatever the record
       calls it. -->

  <remember name="striker" type="unit" forget="phase" builtin="yes"
            about="The unit that attacks; any others are guns that join it. None outside a combat.">
    <update on="event">if verb is one of (fire, melee) then none else striker</update>
    <update on="fire melee">
      first([each unit in attackers where unit.combat_unit and not unit.battery,
             nearest unit in attackers to target where unit.battery])
    </update>
  </remember>

  <remember name="foe" type="unit" forget="phase" builtin="yes"
            about="The unit that is attacked, or else the lone leader.">
    <update on="event">if verb is one of (fire, melee) then none else foe</update>
    <update on="fire melee">first([each unit in defenders where unit.combat_unit, defenders])</update>
  </remember>

  <define name="opponents" builtin="yes" about="These two.">
    each unit in [striker, foe] where striker is not none and unit.combat_unit
  </define>

  <define name="opponent(unit)" builtin="yes">if unit is foe then striker else foe</define>

  <define name="joining_guns" builtin="yes">each unit in attackers where unit.battery and unit is not striker</define>

  <remember name="fought_in(unit)" type="hex" forget="phase fire melee" builtin="yes"
            about="Where it stood at this attack, if it has a part in it.">
    <update on="fire melee"
            each="unit in all_units where any other in [attackers, defenders] where other.hex is unit.hex">
      unit.hex
    </update>
  </remember>

  <remember name="fought_with(unit)" type="number" forget="phase fire melee" builtin="yes"
            about="Its blocks at that time.">
    <update on="fire melee" each="unit in [attackers, defenders] where unit.combat_unit">unit.blocks</update>
  </remember>

  <define name="hand_to_hand" builtin="yes" about="Whether the combat is a melee.">
    striker.cavalry or distance(striker.fought_in, foe.fought_in) is 1
  </define>

  <define name="stands_fast(unit)" builtin="yes">unit.hex is unit.fought_in</define>

  <define name="striker_has_won" builtin="yes">hand_to_hand and not foe.stands_fast</define>

  <define name="hexes_gone(unit)" builtin="yes" about="How far it has gone since the attack.">
    distance(unit.fought_in, unit.last_hex)
  </define>

  <define name="rows_gone(unit)" builtin="yes" about="How many rows that has brought it nearer to its own edge.">
    distance_home(unit.fought_in, unit.side) - distance_home(unit.last_hex, unit.side)
  </define>

  <remember name="battles(unit)" type="number" forget="phase" builtin="yes"
            about="Its attacks in this turn. One that the record breaks off before its roll, to state it anew, does not
                   count.">
    <update on="fire melee" each="unit in attackers where unit.side is acting_side">unit.battles + 1</update>
    <update on="attack-end" each="unit in attackers where unit.side is acting_side">
      unit.battles - one_if((charges_square or defender_strikes_first) and foe.has_rolled and not striker.has_rolled
                            and striker.stands_fast)
    </update>
  </remember>

  <remember name="won_melee(unit)" forget="phase" builtin="yes"
            about="Whether its last attack was a melee that emptied the hex.">
    <update on="attack-end" each="unit in attackers">unit is striker and striker_has_won</update>
  </remember>

  <!-- Whose roll it is. Where the record does not say, the order of a combat does: a square or a First Strike, the
       attacker, lancers again, the battle back. A leader is checked in between, and any further roll is a slip. -->

  <remember name="defender_strikes_first" forget="phase" builtin="yes"
            about="Whether such a card has been played, and not yet been used.">
    <update on="play">
      defender_strikes_first
      or surely(card is one of ('first-strike', 'artillery-canister', 'infantry-combat-first', 'charge-if-charged'))
    </update>
    <update on="attack-end">defender_strikes_first and not (foe.has_rolled and first_to_roll is foe)</update>
  </remember>

  <remember name="both_roll_at_once" forget="phase" builtin="yes" about="The same for Charge if Charged.">
    <update on="play">both_roll_at_once or surely(card is 'charge-if-charged')</update>
    <update on="attack-end">both_roll_at_once and defender_strikes_first</update>
  </remember>

  <define name="charges_square" builtin="yes">striker.cavalry and foe.in_square</define>

  <define name="foe_may_roll" builtin="yes">
    hand_to_hand and foe.combat_unit and foe.side is not acting_side and foe.last_rolled_at is not striker
    and (both_roll_at_once or (foe.stands_fast and striker.stands_fast))
    and not surely(foe.most_dice is 0)
  </define>

  <define name="next_roller" builtin="yes" about="Whose turn it is to roll in this combat, or none.">
    if striker is none then none
    else if foe_may_roll and not striker.has_rolled and (charges_square or defender_strikes_first) then foe
    else if not striker.has_rolled and (striker.stands_fast or both_roll_at_once)
      and not surely(striker.most_dice is 0) then striker
    else if foe_may_roll and not surely(foe.sure_hits is at least foe.fought_with) then foe
    else none
  </define>

  <define name="fits_next_roller" builtin="yes" about="On roll.">
    next_roller is not none and surely(next_roller.may_roll(dice))
  </define>

  <define name="mends_last_roll" builtin="yes"
          about="On roll: whether it adds the dice that the last one lacked, or replaces a wrong one.">
    last_roller is not none and not roll_is_applied and not fits_next_roller and surely(last_roller.misrolled)
    and surely(last_roller.rolled + dice is at most last_roller.most_due or last_roller.may_roll(dice))
  </define>

  <define name="repeats_by_slip" builtin="yes"
          about="On roll: whether the same dice are thrown again before their hits are applied.">
    last_roller is not none and not roll_is_applied and not fits_next_roller and dice is last_roller.rolled
    and surely(last_roller.opponent.sure_hits is over 0)
  </define>

  <define name="lancers_roll_again" builtin="yes" about="On roll.">
    last_roller is not none and last_roller is striker and surely(striker.kind is lancer)
    and striker.side is acting_side
    and not roll_is_applied and not lancers_have_rolled and surely(dice is foe.flags_taken)
  </define>

  <define name="checks_leader" builtin="yes" about="On roll: 2 dice, or 1 if his unit is lost.">
    leader_to_check is not none and dice is (if leader_to_check.unescorted then 1 else 2)
  </define>

  <define name="purpose_is_stated" builtin="yes" about="On roll.">purpose is not none</define>

  <remember name="rolled_for" type="purpose" builtin="yes" about="What the last roll was for.">
    <update on="roll">
      if purpose_is_stated then purpose
      else if reform_is_unrolled and (dice is 2 or next_roller is none) then rally
      else if not combat_has_begun and command_card is one of (elan, rally) and not orders_are_rolled then orders
      else if striker is none then other
      else if lancers_roll_again then reroll
      else if checks_leader then leader
      else if mends_last_roll then (if last_roller is striker then attack else 'battle-back')
      else if next_roller is none or repeats_by_slip then other
      else if next_roller is striker then attack
      else 'battle-back'
    </update>
  </remember>

  <define name="roller" builtin="yes" about="On roll: the unit whose battle dice these are, or none.">
    if striker is none then none
    else if rolled_for is one of (attack, reroll) then striker
    else if rolled_for is not one of ('battle-back', square) then none
    else if striker.side is not acting_side then striker
    else if foe.combat_unit then foe
    else none
  </define>

  <define name="rollers" builtin="yes" about="The same as a list.">each unit in opponents where unit is roller</define>

  <define name="rolled_at" builtin="yes" about="On roll: the unit that they are aimed at, as a list.">
    each unit in opponents where roller is not none and unit is not roller
  </define>

  <define name="shown(symbol: number)" builtin="yes"
          about="On roll: a symbol that the record leaves out was not rolled.">
    if surely(symbol is over 0) then symbol else 0
  </define>

  <define name="symbols_are_known" builtin="yes" about="On roll.">
    shown(inf) + shown(cav) + shown(art) + shown(sabres) + shown(flags) is dice
  </define>

  <define name="replaces_last_roll" builtin="yes" about="On roll.">
    roller.has_rolled and rolled_for is not reroll and not surely(roller.rolled + dice is at most roller.most_due)
  </define>

  <remember name="result_is_unclear" forget="phase fire melee" builtin="yes"
            about="Whether the record leaves open which symbols count in this combat.">
    <update on="roll">
      result_is_unclear
      or (roller is not none and (not symbols_are_known or replaces_last_roll))
      or (roller is not none and not purpose_is_stated and both_roll_at_once)
      or (roller is foe and not purpose_is_stated and not striker.has_rolled and surely(foe.fewest_dice is 0))
      or (rolled_for is other and last_roller is not none and not surely(not last_roller.misrolled))
    </update>
  </remember>

  <remember name="has_stray_roll" forget="phase" builtin="yes"
            about="Whether a roll of this turn may be that of an attack which the record does not show.">
    <update on="roll">
      has_stray_roll or rolled_for is other or (rolled_for is one of (leader, reroll) and not purpose_is_stated)
      or (striker is none and rolled_for is one of (attack, 'battle-back', square))
    </update>
  </remember>

  <remember name="dice_are_recorded" builtin="yes" about="Whether the record has shown a roll so far.">
    <update on="roll">true</update>
  </remember>

  <!-- What the rolls of this combat have shown -->

  <remember name="symbols_taken(unit)" type="number" forget="phase fire melee" builtin="yes" about="Those of its arm.">
    <update on="roll" each="unit in rolled_at">
      unit.symbols_taken + unit.by_arm(shown(inf), shown(cav), shown(art))
    </update>
  </remember>

  <remember name="sabres_taken(unit)" type="number" forget="phase fire melee" builtin="yes">
    <update on="roll" each="unit in rolled_at">unit.sabres_taken + shown(sabres)</update>
  </remember>

  <remember name="flags_to_reroll" type="number" builtin="yes"
            about="How many dice lancers could throw again at the last roll.">
    <update on="roll">
      if surely(striker.kind is not lancer) or striker.side is not acting_side or lancers_have_rolled then 0
      else foe.flags_taken
    </update>
  </remember>

  <remember name="flags_taken(unit)" type="number" forget="phase fire melee" builtin="yes">
    <update on="roll" each="unit in rolled_at">
      (if rolled_for is reroll then greatest(0, unit.flags_taken - dice) else unit.flags_taken) + shown(flags)
    </update>
  </remember>

  <remember name="rolled(unit)" type="number" forget="phase fire melee" builtin="yes"
            about="How many dice it has rolled.">
    <update on="roll" each="unit in rollers where rolled_for is not reroll">
      if replaces_last_roll then dice else unit.rolled + dice
    </update>
  </remember>

  <!-- The sum of its dice is kept as it stood at its roll, since the rule "dice" waits for a missing die. -->

  <remember name="base_due(unit)" type="number" forget="phase fire melee" builtin="yes">
    <update on="roll" each="unit in rollers where not unit.has_rolled">unit.base_dice(unit.opponent)</update>
  </remember>
  <remember name="type_due(unit)" type="number" forget="phase fire melee" builtin="yes">
    <update on="roll" each="unit in rollers where not unit.has_rolled">unit.type_dice(unit.opponent)</update>
  </remember>
  <remember name="card_due(unit)" type="number" forget="phase fire melee" builtin="yes">
    <update on="roll" each="unit in rollers where not unit.has_rolled">unit.order_dice(unit.opponent)</update>
  </remember>
  <remember name="terrain_due(unit)" type="number" forget="phase fire melee" builtin="yes">
    <update on="roll" each="unit in rollers where not unit.has_rolled">0 - unit.terrain_cut(unit.opponent)</update>
  </remember>
  <remember name="joined_due(unit)" type="number" forget="phase fire melee" builtin="yes">
    <update on="roll" each="unit in rollers where not unit.has_rolled">unit.joined_dice</update>
  </remember>
  <remember name="dice_due(unit)" type="number" forget="phase fire melee" builtin="yes">
    <update on="roll" each="unit in rollers where not unit.has_rolled">
      unit.table_dice(unit.opponent) + unit.joined_dice
    </update>
  </remember>
  <remember name="fewest_due(unit)" type="number" forget="phase fire melee" builtin="yes">
    <update on="roll" each="unit in rollers where not unit.has_rolled">unit.fewest_dice</update>
  </remember>
  <remember name="most_due(unit)" type="number" forget="phase fire melee" builtin="yes">
    <update on="roll" each="unit in rollers where not unit.has_rolled">unit.most_dice</update>
  </remember>
  <remember name="blocks_due(unit)" type="number" forget="phase fire melee" builtin="yes">
    <update on="roll" each="unit in rollers where not unit.has_rolled">unit.blocks</update>
  </remember>

  <remember name="unspent_dice_cards" type="number" forget="phase" builtin="yes">
    <update on="play">
      unspent_dice_cards + one_if(surely(card is one of ('artillery-combat-bonus', 'battle-back-bonus',
        'cavalry-leader', 'infantry-melee-leader', 'infantry-ranged-leader')))
    </update>
    <update on="attack-end">
      greatest(0, unspent_dice_cards - count unit in opponents where surely(unit.used_dice_card))
    </update>
  </remember>

  <remember name="smoke_is_fresh" forget="phase" builtin="yes"
            about="Whether the defender has played Battlefield Smoke, and the attacker has yet to roll.">
    <update on="play">smoke_is_fresh or (surely(card is 'battlefield-smoke') and not surely(by is acting_side))</update>
    <update on="roll">smoke_is_fresh and roller is none</update>
  </remember>

  <remember name="has_rolled(unit)" forget="phase fire melee" builtin="yes">
    <update on="roll" each="unit in rollers">true</update>
  </remember>

  <remember name="last_rolled_at(unit)" type="unit" forget="phase" builtin="yes"
            about="Whom it has last rolled against in this turn.">
    <update on="roll" each="unit in rollers">unit.opponent</update>
  </remember>

  <remember name="first_to_roll" type="unit" forget="phase fire melee" builtin="yes">
    <update on="roll">if first_to_roll is none then roller else first_to_roll</update>
  </remember>

  <remember name="last_roller" type="unit" forget="phase fire melee" builtin="yes">
    <update on="roll">if roller is none then last_roller else roller</update>
  </remember>

  <remember name="lancers_have_rolled" forget="phase fire melee" builtin="yes">
    <update on="roll">lancers_have_rolled or rolled_for is reroll</update>
  </remember>

  <remember name="roll_is_applied" forget="phase fire melee" builtin="yes"
            about="Whether a piece has lost or moved since the last battle dice.">
    <update on="roll">roll_is_applied and roller is none</update>
    <update on="loss eliminate move retreat advance">true</update>
  </remember>

  <define name="leader_of(unit)" builtin="yes" about="The leader who stood with it at this attack, or none.">
    first(each leader in all_units where leader.officer and leader.friend_of(unit)
    and leader.fought_in is unit.fought_in)
  </define>

  <remember name="leader_to_check" type="unit" forget="phase fire melee" builtin="yes"
            about="One whose unit has been hit.">
    <update on="roll">
      if rolled_for is leader then none
      else if any unit in rolled_at where surely(unit.sure_hits is over 0) then first(rolled_at).leader_of
      else if roller is none then leader_to_check
      else none
    </update>
    <update on="loss eliminate">
      if any unit in actors where unit is in opponents and not surely(unit.sure_hits is over 0)
      then first(actors).leader_of else leader_to_check
    </update>
  </remember>

  <!-- Other rolls -->

  <remember name="reform_is_unrolled" forget="phase fire melee" builtin="yes">
    <update on="play">reform_is_unrolled or surely(card is 'leader-unit-reform')</update>
    <update on="roll">reform_is_unrolled and rolled_for is not rally</update>
  </remember>

  <define name="rolls_orders" builtin="yes" about="On roll: whether it is the one of Elan or Rally.">
    rolled_for is orders and symbols_are_known
  </define>

  <remember name="infantry_orders" type="number" forget="phase" builtin="yes">
    <update on="roll">if rolls_orders then shown(inf) else infantry_orders</update>
  </remember>
  <remember name="cavalry_orders" type="number" forget="phase" builtin="yes">
    <update on="roll">if rolls_orders then shown(cav) else cavalry_orders</update>
  </remember>
  <remember name="artillery_orders" type="number" forget="phase" builtin="yes">
    <update on="roll">if rolls_orders then shown(art) else artillery_orders</update>
  </remember>
  <remember name="free_orders" type="number" forget="phase" builtin="yes">
    <update on="roll">if rolls_orders then shown(sabres) + shown(flags) else free_orders</update>
  </remember>
  <remember name="orders_are_rolled" forget="phase" builtin="yes">
    <update on="roll">orders_are_rolled or rolls_orders</update>
  </remember>
</topic>
