<topic>
  <!-- Units -->

  <define name="light_foot(unit)" about="Whether infantry moves as light infantry.">
    unit.kind is light or unit.class is light
  </define>

  <define name="horse_guns(unit)" about="A battery is foot artillery unless the record says otherwise.">
    surely(unit.kind is horse)
  </define>

  <define name="rockets(unit)" about="Whether the record gives it the weapon rocket.">
    surely(unit.weapon is 'rocket')
  </define>

  <define name="allowance(unit)" about="How many hexes it may move without a card that adds any.">
    if unit.officer then 3
    else if unit.cavalry then (if unit.kind is heavy then 2 else 3)
    else if unit.battery then (if unit.horse_guns or unit.rockets then 2 else 1)
    else if unit.light_foot then 2
    else 1
  </define>

  <define name="utmost_move(unit)" about="How many hexes it may move with the best of cards.">
    if unit.officer or unit.battery then longest_gun_or_leader_move else longest_move
  </define>

  <define name="fire_range(unit)" about="How far infantry or artillery fires.">
    if not unit.battery then (if unit.light_foot and unit.weapon is 'rifle' then 3 else 2)
    else if unit.rockets then 5
    else if unit.horse_guns then (if unit.guns is 1 or unit.moved then 3 else 4)
    else if unit.guns is 1 then 4
    else 5
  </define>

  <!-- Ground -->

  <!-- It knows no ford, and the rule "terrain" does its job. -->
  <disable rule="impassable"/>

  <define name="barred_to(hex, unit)"
          about="Whether the unit may not enter. Water with a road is a ford, and rough ground a quarry.">
    hex.terrain is blocked or (hex.terrain is water and not hex.road)
    or (unit.battery and hex.terrain is one of (marsh, rough))
  </define>

  <define name="open_ground(hex, origin: hex, goal: hex)" about="Whether the terrain lets a move go on from the hex.">
    hex.terrain is one of (clear, field, orchard)
  </define>

  <define name="free_for_unit(hex, origin: hex, goal: hex)"
          about="Whether a unit may pass. Its own leader, who may be dragged ahead of it, is not in its way.">
    open_ground(hex, origin, goal) and no other in hex.units where at_start(other.hex) is not origin
  </define>

  <define name="free_for_leader(hex, origin: hex, goal: hex)" about="Whether a leader of the acting side may pass.">
    open_ground(hex, origin, goal) and no other in hex.units where other.side is not acting_side
  </define>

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

  <remember name="lawful_way(unit)" type="number" forget="phase"
            about="The shortest lawful way there, as the other pieces stood at that time; none if there was none.">
    <update on="move" each="unit in movers where unit.on_the_march">
      if unit.officer then shortest_way(unit.march_start, unit.hex, free_for_leader)
      else shortest_way(unit.march_start, unit.hex, free_for_unit)
    </update>
  </remember>

  <define name="terrain_way(unit)" about="The shortest way there if no piece were in the way.">
    shortest_way(unit.march_start, unit.march_end, open_ground)
  </define>

  <define name="straight_way(unit)" about="The distance from its first hex to its last before combat.">
    distance(unit.march_start, unit.march_end)
  </define>

  <define name="carried(unit)" about="Whether it is a leader who has gone along with his unit.">
    unit.officer and any friend in unit.stack where friend.combat_unit and friend.march_start is unit.march_start
  </define>

  <define name="has_marched(unit)" about="On moves-end: whether its move before combat is now to be judged.">
    not combat_has_begun and unit.march_end is not none and (unit.hex is unit.march_end or unit.was_in_melee)
    and not unit.carried
  </define>

  <define name="cannot_have_gone(unit, length: number)"
          about="Whether a way of that length is beyond both its allowance and what the record shows of its move.">
    not length is at most unit.allowance and not surely(unit.hexes_entered is at least length)
    and unit.straight_way is at most unit.utmost_move
  </define>

  <define name="in_home_rows(hex, unit)" about="Whether the hex is in the unit's baseline or the next row.">
    distance_home(hex, unit.side) is at most 1
  </define>

  <define name="card_could_place(unit, origin: hex, goal: hex)"
          about="Short Supply puts a unit in its home rows; Call Forward Reserves takes one from there to a leader.">
    goal.in_home_rows(unit) or (origin.in_home_rows(unit) and any leader in units_within(goal, 1)
    where leader.officer and leader.friend_of(unit) and leader.march_start is not origin)
  </define>

  <remember name="may_have_been_placed(unit)" forget="phase" about="Whether one of its drags could be such a card's.">
    <update on="move" each="unit in movers where distance(unit.moved_from, unit.hex) is over 1">
      unit.may_have_been_placed or unit.card_could_place(unit.moved_from, unit.hex)
    </update>
  </remember>
</topic>
