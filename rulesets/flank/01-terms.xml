<topic>
  <!-- Lengths and modifiers -->
  <define name="reaches(length: number, limit: number)" about="The length is at least the limit; only an estimate within the tolerance.">
    if surely(abs(length - limit) is under tolerance)
    then estimate(length is at least limit, 'a length that is within the tolerance of its limit')
    else length is at least limit
  </define>
  <define name="counted(key: text)" about="The line's modifier of this name, or 0.">if stated(key) then noted(key) else 0</define>
  <define name="is_known(number)" about="It is one number, and no range.">surely(number - number is 0)</define>
  <define name="figure(number)" about="A number for a message, even if it is not known.">if number.is_known then in_figures(number) else 'an unknown number'</define>
  <define name="shown(modifier: number)" about="A modifier for a message, even if it is not known.">if modifier.is_known then signed(modifier) else 'unknown'</define>
  <define name="recorded(key: text)" about="The line's modifier of this name, for a message.">
    if stated(key) then signed(noted(key)) else 'none'
  </define>

  <!-- Attacks. The unit is the attacker. -->
  <define name="touches(unit)" about="Its front is at the defender, and not in it; or there are no places.">
    not unit.attack_is_measured or (unit.gap is at most tolerance and unit.overlap is at most tolerance)
  </define>
  <define name="misstated(unit)" about="It states another aspect than the places show.">
    unit.attack_is_measured and unit.stated_aspect is not none and unit.stated_aspect is not unit.measured_aspect
  </define>
  <define name="sound(unit)" about="The attack is as the record tells it. If not, that is the one finding, and its tests are not judged.">
    unit.defender is not none and unit.touches
      and (not unit.misstated or unit.stated_aspect is unit.rival_aspect)
  </define>
  <define name="attack_aspect(unit)" about="As stated, or else as measured; only an estimate on the border between two.">
    if unit.stated_aspect is not none then unit.stated_aspect
    else if unit.rival_aspect is none then unit.measured_aspect
    else estimate(unit.measured_aspect, 'an aspect that is within the tolerance of another')
  </define>
  <define name="outflanks(unit)" about="It attacks a flank or the rear.">unit.attack_aspect is one of (flank, rear)</define>
  <define name="out_of_order(unit)" about="It attacked in disorder.">unit.order_at_attack is not good</define>
  <define name="meets_shelter(unit)" about="The defender is deployed in buildings, or the attacked edge lies inside them.">
    unit.meets_deployed or unit.meets_perimeter
  </define>
  <define name="forces_test(unit)" about="The addendum applies to its attack.">
    unit.outflanks and not unit.out_of_order and not unit.meets_shelter
  </define>
  <define name="rides_down(unit)" about="It is cavalry, the defender is infantry, and the addendum applies.">
    unit.arm is cavalry and unit.defender.arm is infantry and unit.forces_test
  </define>
  <define name="flankers(unit)" about="All whose attacks force this unit to test.">
    each other in all_units where other.defender is unit and other.forces_test
  </define>
  <define name="response_rank(unit)" about="Of several attacks on a unit, a response answers the one that ranks highest.">
    (if surely(not unit.forces_test) then 0 else if unit.answered then 100 else 200)
      - (if surely(unit.rides_down) then cavalry_modifier(unit.attack_aspect) else 0)
  </define>
  <define name="square_rank(unit)" about="The same for a square.">
    if unit.arm is not cavalry then 0 else if surely(not unit.rides_down) then 1 else if surely(unit.rides_down) then 3 else 2
  </define>

  <!-- The response test -->
  <define name="leader_due" about="For the unit that tests.">leader_modifier(actor.leader)</define>
  <define name="size_due" about="For its bases.">
    if actor.bases is over large_above then large_modifier else if actor.bases is under small_below then small_modifier else 0
  </define>
  <define name="guard_due" about="For the guard.">if actor.guard then guard_modifier else 0</define>
  <define name="obstacle_due" about="For an obstacle.">if attacker.crosses_obstacle then obstacle_modifier else 0</define>
  <define name="cavalry_due" about="For infantry against cavalry.">
    if attacker.arm is cavalry and actor.arm is infantry then cavalry_modifier(attacker.attack_aspect) else 0
  </define>
  <define name="number_due" about="The response number with every modifier that is due.">
    actor.response + leader_due + size_due + guard_due + obstacle_due + cavalry_due
  </define>
  <define name="itemised" about="The line gives a modifier, so those that it leaves out were not applied.">
    stated('leader') or stated('size') or stated('guard') or stated('obstacle') or stated('cavalry')
  </define>
  <define name="misstated(key: text, due: number)" about="The line's modifier is wrong. A stated sum is judged in place of one that is left out.">
    (stated(key) or (itemised and not stated('needs'))) and counted(key) is not due
  </define>
  <define name="number_added_up" about="The response number with the line's modifiers.">
    actor.response + counted('leader') + counted('size') + counted('guard') + counted('obstacle') + counted('cavalry')
  </define>
  <define name="number_used" about="What the players rolled against, as far as the line shows.">
    if stated('needs') then needs else if itemised then number_added_up else number_due
  </define>
  <define name="face" about="The roll. Most ten-sided dice show the ten as 0.">if roll is 0 and die is 10 then die else roll</define>
  <define name="roll_is_possible" about="The die has that face, if the line gives one.">not surely(face is under 1 or face is over die)</define>
  <define name="roll_passes" about="Against that number.">
    if equal_roll_passes then face is at most number_used else face is under number_used
  </define>
  <define name="test_failed" about="By the line's result, or else by its roll.">if result is none then not roll_passes else result is failed</define>
  <define name="order_after_test" about="By the line; or else a failure disorders a unit in good order.">
    if order is not none then order else if test_failed and actor.order is good then disordered else actor.order
  </define>
  <define name="test_is_due" about="The response answers a sound attack that forces one.">attacker.sound and attacker.forces_test</define>
  <define name="routs_defender(unit)" about="Its attack routs the defender by the optional rule.">
    disordered_units_rout and unit.sound and unit.forces_test and unit.defender_failed and unit.defender_order is disordered
  </define>
  <define name="rout_losses(unit)" about="What that costs the defender.">
    if unit.arm is not cavalry then infantry_rout_losses
    else if unit.defender.max_losses is none then maximum_losses else unit.defender.max_losses
  </define>

  <remember name="just_disordered(unit)" forget="phase" about="A response test has disordered it in this phase.">
    <update on="response" each="unit in actors">unit.just_disordered or (test_failed and unit.order is good)</update>
  </remember>

  <!-- The emergency square -->
  <define name="square_due" about="The addendum's modifier.">if attacker.rides_down then square_modifier else 0</define>
  <define name="square_itemised" about="The line gives a modifier.">stated('penalty') or stated('disorder') or stated('other')</define>
  <define name="square_sum_given" about="The line gives the number both before and after the modifiers.">stated('base') and stated('needs')</define>
  <define name="square_applied" about="The addendum's modifier as the line shows it.">
    if square_itemised then counted('penalty') else penalty
  </define>

  <!-- Fire -->
  <define name="fire_range" about="As measured, or else as stated.">if shot_is_measured then distance else range</define>
  <define name="aspect_of_column" about="Where fire strikes a column of march. The addendum does not say how wide its front arc is.">
    if ahead is over 0 and aside is at most actor.frontage / 2 then front
    else if ahead is over 0 then estimate(if ahead is at least aside then front else flank, 'how wide the front arc of a column is')
    else if aside is at least behind then flank else rear
  </define>
  <define name="aspect_of_line" about="Where fire strikes any other unit. The addendum does not say where the flank ends and the rear begins.">
    if aside is at most 0 then (if ahead is at least 0 then front else rear)
    else if behind is over aside then estimate(rear, 'where the flank ends and the rear begins')
    else if reaches(0, ahead) then flank else front
  </define>
  <define name="fire_aspect" about="As measured, or else as stated.">
    if not shot_is_measured then aspect else if target.formation is march then aspect_of_column else aspect_of_line
  </define>
  <define name="enfilades" about="The fire is in enfilade.">
    actor.arm is artillery and target.arm is one of (infantry, cavalry)
      and ((target.formation is line and fire_aspect is flank) or (target.formation is march and fire_aspect is front))
      and (if shot_is_measured then reaches(distance, enfilade_range) else range is at least enfilade_range)
  </define>
  <define name="enfilade_due" about="The modifier for that.">if enfilades then enfilade_modifier else 0</define>
  <define name="penalty_due" about="For opportunity fire, now or earlier.">
    if opportunity then opportunity_modifier
    else if actor.opportunity_turn is turn and actor.fires_since is 0 then after_opportunity_modifier
    else if actor.opportunity_turn is turn or (actor.opportunity_turn is turn - 1 and actor.fires_since is 0)
    then estimate(0, 'which fire phase is the one that follows its opportunity fire') else 0
  </define>
  <define name="fire_itemised" about="The line gives a modifier, so those that it leaves out were not applied.">
    stated('enfilade') or stated('penalty') or stated('other')
  </define>
  <define name="enfilade_differs" about="From what is due. A line without modifiers does not show it, unless none is due.">
    if fire_itemised then counted('enfilade') is not enfilade_due else enfilade_due is not 0 and enfilade is not enfilade_due
  </define>
  <define name="penalty_differs" about="The same for the penalty.">
    if fire_itemised then counted('penalty') is not penalty_due else penalty_due is not 0 and penalty is not penalty_due
  </define>
  <define name="may_snap(unit)" about="It is a gun that may use opportunity fire.">unit.arm is artillery and unit.formation is unlimbered</define>
  <define name="could_be_opportunity" about="The line is not marked so, but such a gun fires on a unit that has moved in this phase.">
    not opportunity and actor.may_snap and target.moved
  </define>
  <define name="priced_as_opportunity" about="It also has the modifier of opportunity fire, for no other reason.">
    could_be_opportunity and penalty_differs and counted('penalty') is opportunity_modifier
  </define>
  <define name="taken_as_opportunity" about="The gun's next fire has the penalty.">opportunity or priced_as_opportunity</define>
  <define name="in_reach" about="The target is within the range of opportunity fire, inside the cone.">
    if shot_is_measured then distance_in_cone is at most opportunity_range else cone and range is at most opportunity_range
  </define>
  <define name="near_cone" about="The target is within that range of the cone.">
    if shot_is_measured then reaches(opportunity_range, distance_to_cone)
    else cone or range is at most opportunity_range or distance_to_cone is at most opportunity_range
  </define>
  <define name="range_in_words" about="For a message.">
    if shot_is_measured or stated('range') then inches(fire_range) else 'an unknown range'
  </define>

  <!-- For "hexlint show" -->
  <define name="shown_aspect" about="Of an attack, a test or a shot.">if verb is fire then fire_aspect else attacker.attack_aspect</define>
  <define name="shown_range" about="Of a shot.">if verb is fire then in_figures(fire_range) else none</define>
  <define name="shown_due" about="Whether an attack forces a test; the number for a response; the addendum's modifiers for a square or a shot.">
    if verb is attack then (if attacker.forces_test then 'test' else 'no test')
    else if verb is response then in_figures(number_due)
    else if verb is square then signed(square_due) else signed(enfilade_due + penalty_due)
  </define>

  <example-setup>
    side Blue
    side Red
    # Red's line faces the top. Its front runs from 8,10 to 12,10, and its back from 8,11 to 12,11.
    unit line Red infantry at=10,10 facing=0 width=4 depth=1 formation=line bases=4 response=6
    unit foot Blue infantry at=12,10.5 facing=270 width=2 depth=1 formation=column
    unit horse Blue cavalry at=10,11 facing=0 width=2 depth=1 formation=line
    unit gun Blue artillery at=3,10.5 facing=90 width=1 depth=1
    turn 1
  </example-setup>
</topic>
