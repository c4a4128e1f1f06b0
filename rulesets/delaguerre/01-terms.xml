<topic>
  <!-- Units -->
  <define name="whole_platoon(unit)" about="A platoon that is not split.">unit.kind is platoon and unit.other_half is none</define>
  <define name="nationality(unit)" about="Its own nation, else its side's, else its side's name.">
    if unit.nation is not none then unit.nation else if unit.side.nation is not none then unit.side.nation else unit.side.name
  </define>
  <define name="french(unit)" about="Whether the lower penalty for disobedience applies.">
    unit.nationality matches '^(fr|french|france|francia|frances[ei]|fran.ais)$'
  </define>
  <define name="posture(unit)" about="Its formation, or crew or horse.">
    if unit.kind is cavalry then horse else if unit.kind is gun then crew
    else if unit.formation is line then line else if unit.formation is open then open else square
  </define>
  <table name="in_words(exposure)" about="A posture, for messages.">
    <row exposure="line">'a line'</row>
    <row exposure="open">'open order'</row>
    <row exposure="square">'a square'</row>
    <row exposure="crew">'a gun'</row>
    <row>'cavalry'</row>
  </table>
  <define name="rout_number(unit)" about="The losses at which it routs; none for cavalry.">
    if unit.kind is cavalry then none else rout_table(unit.strength + 1, unit.morale)
  </define>
  <define name="at_rout_number(unit)" about="Its losses have reached that.">unit.losses is at least unit.rout_number</define>
  <define name="neutralised(unit)" about="A gun whose losses have left too few servers.">
    unit.kind is gun and unit.losses is over 0 and unit.standing is at most neutralised_servers
  </define>
  <define name="must_rout(unit)" about="For any reason, it must go to the rally point.">
    unit.ridden_down or unit.square_broken or unit.commander_down or unit.at_rout_number or unit.neutralised
  </define>
  <define name="rout_scores(unit)" about="Whether its rout gives the enemy points.">
    if unit.ridden_down then cavalry_rout_counts_twice
    else withdrawal_counts_as_rout or unit.at_rout_number or not (unit.commander_down or unit.neutralised)
  </define>
  <define name="numbers_are_known(unit)" about="The record gives a number for each of its men.">unit.numbers_held is at least unit.strength</define>
  <define name="unnoted(unit)" about="The losses that are due and not on the sheet yet.">greatest(0, unit.due - unit.recorded)</define>
  <define name="hits_may_be_missing(unit)" about="Its own sheet notes no fire on it, and an enemy's sheet is lacking.">
    unit.kept_on_sheet and not unit.notes_hits and any other in all_units where other.side is not unit.side and not other.has_sheet
  </define>
  <remember name="overdrawn(unit)" type="number" about="The rounds that a gun fired without having them, up to its last fetch.">
    <update on="fetch" each="unit in actors">greatest(unit.overdrawn, unit.rounds_fired - stock_rounds * (1 + unit.fetches))</update>
  </remember>
  <define name="supply(unit)" about="All the rounds that a gun has had.">stock_rounds * (1 + unit.fetches) + unit.overdrawn</define>
  <define name="rounds_left(unit)" about="At a gun; otherwise none.">
    if unit.kind is gun then greatest(0, unit.supply - unit.rounds_fired) else none
  </define>
  <define name="charges_left(unit)" about="Of cavalry; otherwise none.">
    if unit.kind is cavalry then greatest(0, cavalry_charges - unit.charges) else none
  </define>
  <define name="rally_point_lost(side)" about="The enemy holds it.">
    any point in all_objectives where point.rally is side and point.holder is not side
  </define>
  <define name="retiring(unit)" about="Its melee was a moment ago, and it has yet to go back.">
    unit.must_retire and unit.minutes_since_melee is at most retire_minutes
  </define>

  <!-- Fire -->
  <define name="target_ground" about="By the line, or else by the target's last form.">if ground is none then target.ground else ground</define>
  <define name="target_is_covered" about="Against fire.">target_ground is cover or (target_ground is wood and wood_is_cover)</define>
  <define name="target_exposure" about="The row of the fire table.">
    if target.kind is cavalry then horse
    else if verb is not cannon and aspect is not front and (flank_overrides_cover or not target_is_covered) then flank
    else if target_is_covered and cover_overrides_formation then cover
    else target.posture
  </define>
  <define name="enfilade" about="A gun's round gets the flank's extra loss.">aspect is flank or (aspect is rear and gun_rear_is_flank)</define>
  <define name="load_for_range" about="What a gun fires at these paces.">if paces is at most canister_paces then canister else ball</define>
  <define name="load_fired" about="By the line, or else by the range.">if load is none then load_for_range else load</define>
  <define name="sheet_counts_it" about="The line does not say counted=no.">not stated('counted') or counted</define>
  <define name="fire_counts" about="It is within range, and the umpire counted it.">range is not beyond and sheet_counts_it</define>
  <define name="fire_may_count" about="As far as the sheets agree.">not surely(not fire_counts)</define>
  <define name="losses_per_shot" about="For each shot, volley or round of the line.">
    if not fire_counts then 0
    else if verb is cannon then artillery(load_fired, target_exposure) + (if enfilade then gun_flank_losses else 0)
    else musketry(verb, target_exposure)
  </define>
  <define name="too_few_muskets" about="For a volley.">muskets is under actor.standing * volley_share</define>
  <define name="ragged" about="The line says together=no.">stated('together') and not together</define>
  <define name="fire_unfits_formation" about="Single shots from a line, or a volley from open order.">
    (verb is shots and actor.formation is line) or (verb is volley and actor.formation is open)
  </define>
  <define name="no_table_row" about="The artillery table has no row for the target.">
    verb is cannon and fire_counts and target_exposure is crew and not surely(artillery(ball, crew) is at least 0)
  </define>
  <define name="fire_is_irregular" about="The fire has a finding of its own, so the sheet may count its losses or not.">
    actor.formation is square or actor.captured or actor.status is not fighting or target.status is not fighting
    or fire_unfits_formation or too_few_muskets or ragged or no_table_row
    or (verb is cannon and actor.rounds_fired + number is over actor.supply)
  </define>

  <!-- Melees and charges -->
  <define name="bonus_of(ground)" about="In a melee.">if ground is clear then 0 else melee_cover_bonus</define>
  <define name="men_in_melee(unit)" about="Those who count for its sum.">unit.standing + (if commander_in_melee then 1 else 0)</define>
  <define name="attacker_bonus" about="For the flank and for its own ground.">
    (if aspect is front then 0 else melee_flank_bonus) + bonus_of(if own_ground is none then actor.ground else own_ground)
  </define>
  <define name="attacker_sum" about="Worked out; or as the line gives it, if that has the sum and no draw.">
    if total is none or stated('drawn') then actor.men_in_melee + drawn + attacker_bonus else total
  </define>
  <define name="defender_sum" about="Likewise.">
    if target_total is none or stated('target_drawn') then target.men_in_melee + target_drawn + bonus_of(target_ground)
    else target_total
  </define>
  <define name="result_of(own: number, other: number)" about="For the unit with the first sum.">
    if own is over other then won else if own is under other then lost else tie
  </define>
  <define name="result_due" about="For the attacker, by the sums.">result_of(attacker_sum, defender_sum)</define>
  <define name="result_taken" about="For the attacker, by the sheet where that tells.">
    if verb is intercept then won else if result is not none then result
    else if total is not none and target_total is not none then result_of(total, target_total)
    else result_due
  </define>
  <define name="attacker_losses" about="Of this melee.">if verb is intercept then interceptor_losses else melee_losses(result_taken)</define>
  <define name="defender_losses" about="Of this melee.">
    if verb is intercept then intercepted_losses
    else melee_losses(if result_taken is won then lost else if result_taken is lost then won else tie)
  </define>
  <define name="breaks_square" about="A line meets a square.">verb is melee and actor.posture is line and target.posture is square</define>
  <define name="attacker_count" about="The units on the line's attacking side.">count unit in actors</define>
  <define name="melee_is_irregular" about="The melee has a finding of its own, so the sheet may count its losses or not.">
    not may_charge(actor.posture, target.posture) or attacker_count is over 1 or breaks_square or target.status is not fighting
  </define>
  <define name="shot_is_noted" about="The charged gun fired at the cavalry.">stated('metres') or actor.just_shelled</define>
  <define name="shot_metres" about="How far off the cavalry was at that shot.">
    if stated('metres') or actor.shelled_paces is none then metres
    else estimate(actor.shelled_paces * pace_metres, 'the length of a pace')
  </define>
  <define name="outcome_due" about="Of this cavalry charge.">
    if target.kind is cavalry then even else if target.formation is square then repulsed
    else if target.kind is not gun then routed
    else if shot_is_noted and shot_metres is over charge_metres then repulsed else sabred
  </define>

  <define name="as_drawn(draw: number)" about="For a message. A draw that is left out may be any in the bag.">
    if surely(draw is at least 0) then draw else greatest(1, least(bag, draw))
  </define>

  <remember name="charged_by(unit)" type="unit" about="The cavalry that has charged it since it was last at the rally point.">
    <update on="charge" each="unit in [target]">actor</update>
    <update on="rally" each="unit in actors">none</update>
  </remember>

  <example-setup>
    side Blue
    side Red
    objective camp rally=Red
    unit bp Blue platoon men=20
    unit bs Blue squad men=10
    unit bg Blue gun men=9
    unit bc Blue cavalry men=8
    unit rp Red platoon men=20 commander_number=21
    unit rs Red squad men=10 numbers=1 2 3 4 5 6 7 8 9 10 commander_number=11
    unit rg Red gun men=5 morale=veteran
    unit rc Red cavalry men=8
  </example-setup>
</topic>
