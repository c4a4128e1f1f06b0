<topic>
  <!-- The course of a turn -->

  <remember name="combat_has_begun" forget="phase" about="Whether an attack has been made in this turn.">
    <update on="fire melee">true</update>
  </remember>

  <remember name="combat_is_hinted" forget="phase" about="Whether anything in this turn looks like a result of combat.">
    <update on="loss eliminate retreat">true</update>
    <update on="move">combat_is_hinted or any unit in movers where unit.side is not acting_side</update>
  </remember>

  <remember name="was_in_melee(unit)" forget="phase"
            about="Whether it may now advance or retreat. To enter a hex that the enemy has lost shows a melee too.">
    <update on="melee" each="unit in all_units where any other in [attackers, defenders] where other.hex is unit.hex">
      true
    </update>
    <update on="move" each="unit in movers">
      unit.was_in_melee or any other in at_start(all_units)
      where other.enemy_of(unit) and at_start(other.hex) is unit.hex and other.hex is not unit.hex
    </update>
  </remember>

  <remember name="was_attacked(unit)" forget="phase" builtin="yes">
    <update on="fire melee" each="unit in defenders">true</update>
  </remember>

  <!-- The move before combat -->

  <define name="on_the_march(unit)" about="Whether a move that it makes now is one of its side's movement.">
    unit.side is acting_side and not combat_has_begun and not unit.was_in_melee
  </define>

  <define name="march_start(unit)" about="The hex in which it began the turn.">at_start(unit.hex)</define>

  <remember name="march_end(unit)" type="hex" forget="phase" about="Its last hex before combat; none if it stayed.">
    <update on="move" each="unit in movers where unit.on_the_march">unit.hex</update>
  </remember>

  <remember name="hexes_entered(unit)" type="number" forget="phase" about="By the record, on the way there.">
    <update on="move" each="unit in movers where unit.on_the_march">unit.hexes_moved</update>
  </remember>

  <define name="free_for_unit(hex, origin: hex, goal: hex)"
          about="Whether a unit may pass. Its own leader, who may be dragged ahead of it, is not in its way.">
    open_ground(hex, origin, goal) and no other in hex.units where at_start(other.hex) is not origin
  </define>

  <define name="free_for_leader(hex, origin: hex, goal: hex)" about="Whether a leader of the acting side may pass.">
    open_ground(hex, origin, goal) and no other in hex.units where other.side is not acting_side
  </define>

  <define name="step_over_ground(step, unit)" builtin="yes"
          about="1 if terrain and field works let its way take the step; else none.">
    if step.to is unit.march_end then 1
    else if step.to.surely_behind_works(step.from) then none
    else if open_ground(step.to, unit.march_start, unit.march_end) then 1
    else none
  </define>

  <define name="lawful_step(step, unit)" builtin="yes" about="The same with the other pieces.">
    if step.to is unit.march_end then 1
    else if step.to.surely_behind_works(step.from) then none
    else if unit.officer then (if free_for_leader(step.to, unit.march_start, unit.march_end) then 1 else none)
    else if free_for_unit(step.to, unit.march_start, unit.march_end) then 1
    else none
  </define>

  <remember name="lawful_way(unit)" type="number" forget="phase"
            about="The shortest lawful way there, as the other pieces stood at that time; none if there was none.">
    <update on="move" each="unit in movers where unit.on_the_march">
      unit.way_cost(unit.march_start, unit.march_end, lawful_step)
    </update>
  </remember>

  <define name="terrain_way(unit)" about="The shortest way there if no piece were in the way.">
    unit.way_cost(unit.march_start, unit.march_end, step_over_ground)
  </define>

  <define name="straight_way(unit)" about="The distance from its first hex to its last before combat.">
    distance(unit.march_start, unit.march_end)
  </define>

  <define name="march_length(unit)" builtin="yes"
          about="The lawful way if its drags are as long as that, and else the straight one.">
    if unit.march_end is none then 0
    else if not unit.skirmishes and surely(unit.hexes_entered is at least unit.lawful_way) then unit.lawful_way
    else unit.straight_way
  </define>

  <define name="carried(unit)" about="Whether it is a leader who has gone along with his unit.">
    unit.officer and any friend in unit.stack where friend.combat_unit and friend.march_start is unit.march_start
  </define>

  <define name="has_marched(unit)" about="On moves-end: whether its move before combat is now to be judged.">
    not combat_has_begun and unit.march_end is not none and (unit.hex is unit.march_end or unit.was_in_melee)
    and not unit.carried and not unit.placed_by_card
  </define>

  <define name="cannot_have_gone(unit, length: number)"
          about="Whether a way of that length is beyond both its allowance and what the record shows of its move.">
    not length is at most unit.allowance_with_cards and not surely(unit.hexes_entered is at least length)
    and unit.straight_way is at most unit.utmost_move and not unit.skirmishes
    and not (cards_known and unit.straight_way is over unit.allowance_with_cards)
  </define>

  <!-- Cards that place a unit -->

  <define name="in_home_rows(hex, unit)" about="Whether the hex is in the unit's baseline or the next row.">
    distance_home(hex, unit.side) is at most 1
  </define>

  <define name="could_be_called(unit, origin: hex, goal: hex)" builtin="yes"
          about="Whether it has gone from its home rows to a leader.">
    origin.in_home_rows(unit) and any leader in units_within(goal, 1)
    where leader.officer and leader.friend_of(unit) and leader.march_start is not origin
  </define>

  <define name="card_could_place(unit, origin: hex, goal: hex)"
          about="Short Supply puts a unit in its home rows; Call Forward Reserves takes one from there to a leader.">
    (may_be(short_supply_played) and goal.in_home_rows(unit))
    or (may_be(call_reserves_played) and unit.could_be_called(origin, goal))
  </define>

  <remember name="may_have_been_placed(unit)" forget="phase" about="Whether one of its drags could be such a card's.">
    <update on="move" each="unit in movers where distance(unit.moved_from, unit.hex) is over 1">
      unit.may_have_been_placed or unit.card_could_place(unit.moved_from, unit.hex)
    </update>
  </remember>

  <define name="placed_by_card(unit)" builtin="yes" about="Whether such a card was played, and explains where it is.">
    (short_supply_played or call_reserves_played) and unit.hex is not unit.march_start
    and (unit.may_have_been_placed or unit.card_could_place(unit.march_start, unit.hex))
  </define>
</topic>
