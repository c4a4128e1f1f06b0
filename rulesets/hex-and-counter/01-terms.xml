<topic>
  <!-- What a game says of itself. Each of these is meant to be replaced. -->

  <define name="terrain_cost(step, unit)" about="What the map makes a step cost the unit; none if it bars the step.">
    if step.to.is_barred(unit) then none else 1
  </define>
  <define name="is_barred(hex, unit)" about="Whether the unit can never stand in the hex.">hex.in_area('barred')</define>
  <define name="blocks(other: unit, unit)" about="Whether the first keeps the second out of its hex.">
    other.enemy_of(unit)
  </define>
  <define name="in_contact(hex, other: hex)" about="Whether zones and close attacks reach from one hex to the other.">
    distance(hex, other) is 1
  </define>
  <define name="has_zone(unit)" about="Whether the unit has a zone of control.">always</define>
  <define name="entry_area(side)" about="The name of the area in which the side's reinforcements enter.">'entry'</define>
  <define name="entry_cost(unit)" about="The movement points that entering costs the unit.">1</define>
  <define name="may_enter_in_zone" about="Whether a reinforcement may enter in an enemy zone.">not always</define>
  <define name="may_exit(unit)" about="Whether the unit may leave the map at all.">always</define>

  <define name="opening_phase" about="The phase with which a side begins its part of a turn.">movement</define>
  <define name="next_phase(phase)" about="The side's phase after this one; none after its last.">
    if phase is movement then combat else none
  </define>
  <define name="in_movement_phase" about="Whether units may move, enter and exit now.">phase is movement</define>
  <define name="in_combat_phase" about="Whether units may attack now.">phase is combat</define>
  <define name="game_is_won" about="Whether a side has won before the last turn is over.">not always</define>
  <define name="may_be_won_unseen" about="Whether such a win may rest on what happened before the record began.">not always</define>

  <remember name="has_taken_off" forget="phase" about="Whether a unit has left the map in this phase.">
    <update on="eliminate exit">always</update>
  </remember>

  <define name="phase_is_cut_short" about="Whether a win has ended this phase. It asks for the losses only if they have changed.">
    has_taken_off and surely(game_is_won)
  </define>

  <define name="is_gun(unit)" about="Whether the unit can bombard.">unit.arm is artillery</define>
  <define name="gun_range(unit)" about="The longest distance at which this gun bombards.">greatest_range</define>
  <define name="blocks_sight(hex)" about="Whether guns cannot see across the hex.">hex.in_area('screen')</define>
  <define name="can_see(hex, other: hex)" about="Whether a gun in the first hex can see the second.">
    in_sight(hex, other, blocks_line)
  </define>
  <define name="must_fight(unit)" about="At the end of a combat phase: whether the unit had to take part in an attack.">
    at_start(any other in unit.adjacent_units where other.enemy_of(unit) and in_contact(unit, other))
  </define>
  <define name="eliminates_defenders(result)" about="Whether the result eliminates the defenders.">
    result is one of (De, Ex)
  </define>
  <define name="repels_defenders(result)" about="Whether the result makes the defenders retreat.">result is Dr</define>
  <define name="eliminates_attackers(result)" about="Whether the result eliminates the close attackers.">result is Ae</define>
  <define name="repels_attackers(result)" about="Whether the result makes the close attackers retreat.">result is Ar</define>
  <define name="is_exchange(result)" about="Whether the close attackers must lose as much as the defenders had.">
    result is Ex
  </define>
  <define name="retreat_length(unit)" about="At an attack: how many hexes its result would drive this unit back.">1</define>
  <define name="may_be_displaced(unit)" about="Whether a friend that retreats may push this unit out of a full hex.">
    unit.retreats_since_attack is 0
  </define>
  <define name="may_displace_at(hex, unit)" about="Whether the unit may retreat into this full hex, if it has no other.">
    displacing and any other in hex.units where other is not unit and other.may_be_displaced
  </define>
  <define name="retreats_unbeaten(unit)" about="Whether the unit may retreat now, although no attack has made it.">
    not always
  </define>

  <!-- What follows from those. -->

  <define name="strength(units)" about="The sum of their strengths.">sum unit.strength for unit in units</define>
  <define name="blocks_line(hex, start: hex, end: hex)" about="blocks_sight, in the form that in_sight takes.">
    hex.blocks_sight
  </define>
  <define name="controlled_by(hex, unit)" about="The enemies of the unit that have the hex in their zones.">
    each other in units_within(hex, 1) where other.enemy_of(unit) and other.has_zone and in_contact(other, hex)
  </define>
  <define name="in_enemy_zone(hex, unit)" about="Whether the hex lies in the zone of an enemy of the unit.">
    any other in units_within(hex, 1) where other.enemy_of(unit) and other.has_zone and in_contact(other, hex)
  </define>
  <define name="controller(hex, unit)" builtin="yes"
          about="One enemy of the unit that surely has the hex in its zone, or none.">
    first(each other in hex.controlled_by(unit) where surely(other is in hex.controlled_by(unit)))
  </define>

  <define name="is_blocked(hex, unit)" about="Whether another unit keeps this one out of the hex.">
    any other in hex.units where other is not unit and other.blocks(unit)
  </define>
  <define name="friends_at(hex, unit)" about="The other units of its side in the hex.">
    each other in hex.units where other is not unit and other.friend_of(unit)
  </define>
  <define name="has_room(hex, unit)" about="Whether the unit can stand in the hex within the stacking limit.">
    hex.friends_at(unit).size is under stack_limit
  </define>

  <!-- A win cancels what is still owed. A record that begins late may not show the win, but its outcome claims one. -->
  <pattern name="while-play-goes-on">
    <when that="the phase was played to its end, and no win cut it short">
      not unfinished and not phase_is_cut_short
    </when>
    <that lang="de">die Phase wurde zu Ende gespielt, und kein Sieg hat sie abgebrochen</that>
    <excuse on="outcome" until="outcome phase turn" because="the game may have been won by then">
      may_be_won_unseen and winner is not 'draw'
    </excuse>
    <because lang="de">das Spiel war da vielleicht schon gewonnen</because>
  </pattern>
</topic>
