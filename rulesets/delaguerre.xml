<?xml version="1.0" encoding="UTF-8"?>
<ruleset version="1" name="delaguerre" game="delaguerre">
  <title>De la Guerre</title>
  <description>
    The skirmish rules of the Associazione Napoleonica d'Italia for re-enactors, by Maurice Delarouge, Maxime Broche
    and Ilic Yprite. The readings are model-made, and the authors have not confirmed them.
  </description>

  <setting name="bag" value="21">The highest number in an umpire's bag.</setting>
  <setting name="volley_share" value="1/2">The share of the standing muskets that must fire for a volley.</setting>
  <setting name="carry_across_firers" value="yes">Part-losses from different firers add up on one target.</setting>
  <setting name="flank_overrides_cover" value="yes">Musketry on the flank or rear ignores cover.</setting>
  <setting name="cover_overrides_formation" value="yes">A unit in cover is fired at as such, whatever its formation.</setting>
  <setting name="wood_is_cover" value="yes">A wood is cover against fire, and not only in a melee.</setting>
  <setting name="canister_paces" value="50">The longest range of canister.</setting>
  <setting name="gun_flank_losses" value="1">What each round on the flank adds.</setting>
  <setting name="gun_rear_is_flank" value="no">A round on the rear adds that too. The book names only the flank.</setting>
  <setting name="stock_rounds" value="10">The rounds in one stock.</setting>
  <setting name="spare_stocks" value="2">The stocks of each gun at the rally point.</setting>
  <setting name="neutralised_servers" value="3">With this many servers or fewer, a gun is neutralised.</setting>
  <setting name="cavalry_charges" value="6">The charges that a cavalry unit has.</setting>
  <setting name="charge_metres" value="30">The distance at which a cavalry charge goes home.</setting>
  <setting name="pace_metres" value="3/4">A pace, where a shot at cavalry is noted only in paces. The book gives no length.</setting>
  <setting name="draw_again" value="yes">A number that is down, or that nobody holds, is drawn again. If not, it uses up the loss.</setting>
  <setting name="commander_in_melee" value="no">The commander counts among the men of a melee. It changes both sums and no result.</setting>
  <setting name="melee_flank_bonus" value="4">For attacking the flank or rear.</setting>
  <setting name="melee_cover_bonus" value="2">For standing in cover or a wood.</setting>
  <setting name="interceptor_losses" value="0">Of the unit that intercepts a beaten one.</setting>
  <setting name="intercepted_losses" value="3">Of the beaten one.</setting>
  <setting name="retire_paces" value="50">How far the loser of a melee goes back at least.</setting>
  <setting name="retire_minutes" value="2">For how long it is taken to be on its way. The book gives no time.</setting>
  <setting name="rout_minutes" value="2">A rout that is noted later than this after its cause is for review. The book gives no time.</setting>
  <setting name="rally_minutes" value="5">The wait at the rally point.</setting>
  <setting name="cavalry_rout_counts_twice" value="yes">A rout by cavalry gives the victor's points as well as the victim's penalty.</setting>
  <setting name="withdrawal_counts_as_rout" value="yes">A unit that leaves for its fallen commander, or a neutralised crew, scores as routed.</setting>
  <setting name="objectives_count_at_end" value="yes">An objective scores for whoever holds it at the end. If not, once for each side that took it.</setting>

  <table name="least_men(kind)" about="The smallest unit, without its commander.">
    <row kind="platoon">16</row>
    <row kind="squad">8</row>
    <row kind="gun">5</row>
    <row kind="cavalry">6</row>
  </table>
  <table name="most_men(kind)" about="The largest unit, without its commander.">
    <row kind="platoon">20</row>
    <row kind="squad">12</row>
    <row kind="gun">9</row>
    <row kind="cavalry">12</row>
  </table>
  <table name="may_charge(attacker: exposure, defender: exposure)" about="Who may go into a melee with whom.">
    <row attacker="horse">true</row>
    <row attacker="line" defender="line, open, square, crew">true</row>
    <row attacker="open" defender="crew">true</row>
    <row>false</row>
  </table>
  <table name="musketry(fire: verb, exposure)" about="The losses for one shot or one volley.">
    <row fire="shots" exposure="line">1/6</row>
    <row fire="shots" exposure="open">1/10</row>
    <row fire="shots" exposure="square">1/4</row>
    <row fire="shots" exposure="crew">1/8</row>
    <row fire="shots" exposure="cover">1/8</row>
    <row fire="shots" exposure="flank">1/4</row>
    <row fire="volley" exposure="line">2</row>
    <row fire="volley" exposure="open">1/3</row>
    <row fire="volley" exposure="square">4</row>
    <row fire="volley" exposure="crew">1</row>
    <row fire="volley" exposure="cover">1</row>
    <row fire="volley" exposure="flank">3</row>
  </table>
  <table name="artillery(load, exposure)" about="The losses for one round. The book has no row for a crew.">
    <row load="canister" exposure="line">2</row>
    <row load="canister" exposure="open">1</row>
    <row load="canister" exposure="square">3</row>
    <row load="canister" exposure="cover">1/2</row>
    <row load="ball" exposure="line">1</row>
    <row load="ball" exposure="open">1/2</row>
    <row load="ball" exposure="square">2</row>
    <row load="ball" exposure="cover">1/3</row>
  </table>
  <table name="melee_losses(result)" about="The losses of a unit that has won, lost or tied.">
    <row result="won">1</row>
    <row result="lost">2</row>
    <row result="tie">1</row>
  </table>
  <table name="rout_table(size: number, morale)" about="The losses at which a unit routs, by its size with the commander.">
    <row morale="veteran">round(size * 50%)</row>
    <row morale="trained">round(size * 40%)</row>
    <row morale="recruit">round(size * 30%)</row>
  </table>
  <table name="points_for(deed)" about="The score table.">
    <row deed="unordered_return">-50</row>
    <row deed="gun_lost">-30</row>
    <row deed="disobedience">-15</row>
    <row deed="french_disobedience">-5</row>
    <row deed="platoon_ridden_down">-10</row>
    <row deed="squad_ridden_down">-5</row>
    <row deed="crew_sabred">-10</row>
    <row deed="platoon_routed">10</row>
    <row deed="squad_routed">5</row>
    <row deed="crew_routed">5</row>
    <row deed="repulse_by_square">10</row>
    <row deed="repulse_by_gun">10</row>
    <row deed="near_objective">20</row>
    <row deed="middle_objective">40</row>
    <row deed="far_objective">80</row>
    <row deed="rally_point">100</row>
  </table>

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

  <rule id="umpire" name="every-unit-has-an-umpire" on="muster">
    <title>Every unit but cavalry has an umpire</title>
    <each>unit in actors where unit.kind is not cavalry and unit.has_sheet</each>
    <let name="sharers">
      each other in all_units where unit.umpire is not none and other.umpire is unit.umpire and other is not unit
        and other is not unit.other_half
    </let>
    <violation>unit.umpire is none</violation>
    <review because="one person can hardly follow two units">any other in sharers</review>
    <excuse because="somebody has kept its sheet">unit.kept_on_sheet</excuse>
    <with>sharers</with>
    <message>The record gives {unit} no umpire of its own</message>
    <explanation>
      Sections 1 and 10. Each platoon, squad and gun is followed by one umpire. If the record names no umpire at all,
      this is unchecked.
    </explanation>
    <example expect="violation violation violation violation violation violation" title="only one unit has an umpire">
      umpire 10:00 bc "Umpire 1"
    </example>
    <example expect="silent" title="all but the cavalry have one">
      umpire 10:00 bp A
      umpire 10:00 bs B
      umpire 10:00 bg C
      umpire 10:00 rp D
      umpire 10:00 rs E
      umpire 10:00 rg F
    </example>
  </rule>

  <rule id="second-umpire" name="second-squad-needs-an-umpire" on="act">
    <title>The second half of a platoon fights only with an umpire</title>
    <each>unit in actors where not unit.has_fought and unit.other_half.has_fought</each>
    <violation>(unit.umpire is none) is not (unit.other_half.umpire is none)</violation>
    <with>unit.other_half</with>
    <message>{unit} goes into action, but the platoon's only umpire is with {unit.other_half}</message>
    <explanation>
      Section 10. When a platoon splits, its umpire goes with the half that fights first. The other half must wait for
      a second umpire.
    </explanation>
    <example expect="violation" title="both halves fire">
      umpire 10:00 bp A
      split 10:01 bp bp2
      shots 10:02 bp2 rp 2
      shots 10:03 bp rp 2
    </example>
    <example expect="silent" title="a second umpire has come">
      umpire 10:00 bp A
      split 10:01 bp bp2
      shots 10:02 bp rp 2
      umpire 10:03 bp2 B
      shots 10:04 bp2 rp 2
    </example>
  </rule>

  <rule id="bag" name="numbers-are-in-the-bag">
    <title>Drawn numbers lie in the bag</title>
    <check on="draw loss melee">
      <violation>lowest_drawn is under 1 or highest_drawn is over bag</violation>
      <against>actor</against>
      <message>{if lowest_drawn is under 1 then lowest_drawn else highest_drawn} is drawn, but the bag holds 1 to {bag}</message>
    </check>
    <check on="muster">
      <each>unit in actors</each>
      <violation>unit.lowest_held is under 1 or unit.highest_held is over bag</violation>
      <message>The men of {unit} hold numbers from {unit.lowest_held} to {unit.highest_held}, but the bag holds 1 to {bag}</message>
    </check>
    <explanation>Section 1. The book asks for at least 21 tokens; if your bags hold more, change the setting.</explanation>
    <example expect="violation" title="22 in a melee">melee 10:00 bp rp drawn=22 target_drawn=3</example>
    <example expect="silent" title="1 and 21">
      melee 10:00 bp rp drawn=21 target_drawn=1
      draw 10:00 rp 1 2
    </example>
  </rule>

  <rule id="size" name="unit-size" on="muster">
    <title>Units have the sizes of the book</title>
    <each>unit in actors</each>
    <violation>unit.men is under least_men(unit.kind) or unit.men is over most_men(unit.kind)</violation>
    <message>{unit} has {unit.men|man|men} besides its commander; the limits for its kind, {unit.kind}, are {least_men(unit.kind)} to {most_men(unit.kind)}</message>
    <explanation>
      Section 2.1. A platoon has 16 to 20 men and a squad 8 to 12, each with a commander besides. A gun has 5 to 9
      servers and a chief. Cavalry has 6 to 12 riders.
    </explanation>
    <example expect="violation" title="a platoon of 15">unit small Blue platoon men=15</example>
    <example expect="violation" title="13 riders">unit large Blue cavalry men=13</example>
    <example expect="silent" title="the smallest and the largest">
      unit small Blue platoon men=16
      unit large Blue squad men=12
    </example>
  </rule>

  <rule id="split" name="equal-halves" on="split">
    <title>A platoon splits into two equal halves</title>
    <let name="rest">actor.standing - half.strength</let>
    <violation>not actor.whole_platoon or abs(rest - half.strength) is over 1</violation>
    <against>actor</against>
    <with>half</with>
    <message>{actor} is split into {rest} and {half.strength} men; only a whole platoon may split, and into equal halves</message>
    <explanation>Section 2.1. A difference of one man counts as equal. Each half then has a rout number of its own.</explanation>
    <example expect="violation" title="12 and 8">split 10:00 bp bp2 men=8</example>
    <example expect="violation" title="a squad">split 10:00 bs bs2</example>
    <example expect="silent" title="10 and 9">
      unit odd Blue platoon men=19
      split 10:00 odd odd2 men=9
    </example>
  </rule>

  <rule id="halves-in-line" name="halves-fight-in-open-order" on="shots volley melee intercept">
    <title>Half a platoon fights only in open order</title>
    <each>unit in actors where unit.formation is line</each>
    <violation>unit.other_half is not none</violation>
    <review because="the book knows a squad only as infantry in open order">unit.kind is squad</review>
    <message>{unit} fights in line with only {unit.standing|man|men}</message>
    <explanation>Section 2.1. A half may stand in line in reserve, but must open its order before it fights.</explanation>
    <example expect="violation" title="a volley by a half">
      split 10:00 bp bp2
      form 10:01 bp line
      volley 10:02 bp rs
    </example>
    <example expect="silent" title="the half in line stays in reserve">
      split 10:00 bp bp2
      form 10:01 bp2 line
      shots 10:02 bp rs 3
    </example>
  </rule>

  <rule id="merge" name="squads-never-merge" on="merge">
    <title>Squads that began as squads never merge</title>
    <violation>actor.kind is squad or target.kind is squad</violation>
    <review because="the book lets only the halves of one platoon come together">actor.other_half is not target</review>
    <against>[actor, target]</against>
    <message>{actor} and {target} merge into one unit</message>
    <explanation>Section 2.1. The two halves of a platoon may close up again.</explanation>
    <example expect="violation" title="two squads">
      unit bs2 Blue squad men=8
      merge 10:00 bs bs2
    </example>
    <example expect="silent" title="the halves of a platoon">
      split 10:00 bp bp2
      merge 10:10 bp bp2
    </example>
  </rule>

  <rule id="chief" name="one-commander-in-chief" on="muster">
    <title>Each side has one commander-in-chief</title>
    <when>actor is none</when>
    <violation>acting_side.chiefs is over 1</violation>
    <review because="the record may only fail to name him">acting_side.chiefs is 0</review>
    <message>The side {acting_side} has {acting_side.chiefs|commander-in-chief|commanders-in-chief}</message>
    <explanation>Section 2.2. If the record names none for any side, this is unchecked.</explanation>
    <example expect="violation review" title="two and none">
      chief Blue "General A"
      chief Blue "General B"
    </example>
    <example expect="silent" title="one each">
      chief Blue "General A"
      chief Red "General B"
    </example>
  </rule>

  <rule id="chief-joins" name="commander-in-chief-joins-no-unit" on="join">
    <title>The commander-in-chief joins no unit</title>
    <each>unit in actors</each>
    <violation>always</violation>
    <message>The commander-in-chief of {unit.side} joins {unit}</message>
    <explanation>Section 2.2. He may stand beside a commander to speak an order, but never fights with the unit.</explanation>
    <example expect="violation" title="he joins a platoon">join 10:00 bp</example>
    <example expect="silent" title="he only speaks to it">order 10:00 bp attack target=rp spoken heard=yes</example>
  </rule>

  <rule id="may-charge" name="who-may-charge-whom" on="melee intercept">
    <title>Only some formations may charge</title>
    <violation>not may_charge(actor.posture, target.posture)</violation>
    <excuse because="the book does not say who may intercept a beaten unit">verb is intercept</excuse>
    <against>actor</against>
    <with>target</with>
    <message>{actor} charges {target}, but {actor.posture.in_words} may not charge {target.posture.in_words}</message>
    <explanation>
      Section 2.2. A line may charge any infantry and guns, and open order only guns. A square and a gun's crew never
      charge. Cavalry may charge anything.
    </explanation>
    <example expect="violation" title="open order charges a line">melee 10:00 bs rp result=lost</example>
    <example expect="violation" title="a square charges">
      form 10:00 bp square
      melee 10:01 bp rg result=won
    </example>
    <example expect="silent" title="open order charges a gun">melee 10:00 bs rg result=won</example>
  </rule>

  <rule id="square-routs" name="line-routs-a-square" on="stand">
    <title>A square that a line reaches routs</title>
    <each>unit in actors where unit.has_sheet</each>
    <violation>unit.square_broken</violation>
    <message>{unit} was in square when a line reached it, but the sheet has no rout</message>
    <explanation>Section 2.2. No numbers are drawn, and neither unit takes a loss.</explanation>
    <example expect="violation" title="it stays">
      form 10:00 rp square
      melee 10:05 bp rp
    </example>
    <example expect="silent" title="it routs">
      form 10:00 rp square
      melee 10:05 bp rp
      rout 10:05 rp
    </example>
  </rule>

  <rule id="order" name="orders-are-complete" on="order">
    <title>An order says all that its kind needs</title>
    <each>unit in actors</each>
    <let name="names_goal">stated('place') or stated('target')</let>
    <let name="gap">
      if unit.task is one of (attack, charge) then (if names_goal then none else 'names no target')
      else if not names_goal and not stated('paces') then 'names no distance and no place'
      else if unit.task is advance and unit.contact is none then 'does not say what to do on meeting the enemy'
      else if unit.task is retreat and unit.manner is none then 'does not say whether fighting or hasty'
      else none
    </let>
    <violation>gap is not none</violation>
    <message>The order to {unit.task} that {unit} is given {gap}</message>
    <explanation>
      Section 4.1. An advance names a distance or a place, and what to do on meeting the enemy. A retreat names a
      distance or a place, and whether it is fighting or hasty. An attack and a charge name a unit or a position.
    </explanation>
    <example expect="violation" title="an advance with no word on the enemy">order 10:00 bp advance paces=100</example>
    <example expect="violation" title="a retreat to nowhere">order 10:00 bp retreat manner=hasty</example>
    <example expect="violation" title="a retreat in no manner">order 10:00 bp retreat paces=50</example>
    <example expect="violation" title="an attack on nothing">order 10:00 bp attack</example>
    <example expect="silent" title="complete orders">
      order 10:00 bp advance place="the mill" contact=attack
      order 10:10 bp attack place="the mill"
      order 10:20 bp retreat paces=50 manner=fighting
    </example>
  </rule>

  <rule id="order-heard" name="spoken-orders-are-heard" on="order">
    <title>The umpire hears a spoken order</title>
    <each>unit in actors</each>
    <violation>spoken and not heard</violation>
    <message>The umpire of {unit} did not hear its spoken order</message>
    <explanation>Section 4.2. An order comes in writing by a runner, or by word of mouth within the umpire's hearing.</explanation>
    <example expect="violation" title="unheard">order 10:00 bp attack target=rp spoken heard=no</example>
    <example expect="unknown" title="the sheet does not say">order 10:00 bp attack target=rp spoken</example>
    <example expect="silent" title="heard">order 10:00 bp attack target=rp spoken heard=yes</example>
  </rule>

  <rule id="disobedience" name="orders-are-obeyed" on="order-end">
    <title>A unit keeps to its order</title>
    <each>unit in actors where not unit.disobeyed</each>
    <let name="sign">
      if unit.melees_begun is over 0 and unit.task is not charge and unit.contact is not charge then 'went into a melee'
      else if unit.times_fired is over 0 and unit.manner is hasty then 'stopped to fire in a hasty retreat'
      else if unit.task is charge and not unit.met_target and unit.status is fighting
        and (unit.target is none or unit.target.status is fighting) then 'never came to a melee'
      else none
    </let>
    <review because="disobedience is the umpire's call, and the sheet notes none">sign is not none</review>
    <message>{unit} was ordered to {unit.task}, and {sign}</message>
    <explanation>
      Sections 4.1 and 4.2. An attack permits no melee, and a charge requires one. Disobedience that the umpire notes
      is scored and is no finding; where only the events suggest it, a person decides.
    </explanation>
    <example expect="review" title="a melee under an order to attack">
      order 10:00 bp attack target=rp
      melee 10:05 bp rp result=won
    </example>
    <example expect="review" title="a charge that never goes in">
      order 10:00 bp charge target=rp
      volley 10:05 bp rp
    </example>
    <example expect="silent" title="the umpire has noted it">
      order 10:00 bp attack target=rp
      melee 10:05 bp rp result=won
      disobey 10:06 bp
    </example>
  </rule>

  <rule id="volley" name="volley-counts">
    <title>A volley is simultaneous, from half the muskets or more</title>
    <check on="volley">
      <each>unit in actors where unit.formation is line and muskets is not none and not ragged</each>
      <review because="this is the umpire's call">
        if sheet_counts_it then too_few_muskets else range is effective and not too_few_muskets and stated('together')
      </review>
      <with>target</with>
      <message>{muskets} of the {unit.standing} muskets of {unit} fire, and the sheet counts {if sheet_counts_it then 'a' else 'no'} volley</message>
    </check>
    <check on="volley">
      <each>unit in actors where unit.formation is line</each>
      <review because="this is the umpire's call">sheet_counts_it and ragged</review>
      <with>target</with>
      <message>The muskets of {unit} do not fire together, and the sheet counts a volley</message>
    </check>
    <explanation>
      Section 5. The muskets that count are those of the men still standing. The umpire's judgement is final, so a
      sheet that seems to differ is only for review.
    </explanation>
    <example expect="review" title="7 of 15 muskets">
      unit few Blue platoon men=16
      shots 10:00 rs few 6
      loss 10:00 few 1
      volley 10:05 few rp muskets=7
    </example>
    <example expect="review" title="ragged">volley 10:00 bp rp together=no</example>
    <example expect="review" title="a good volley is not counted">volley 10:00 bp rp muskets=18 together=yes counted=no</example>
    <example expect="silent" title="8 of 16 muskets">
      unit few Blue platoon men=16
      volley 10:05 few rp muskets=8
    </example>
  </rule>

  <rule id="square-fires" name="a-square-cannot-fire" on="shots volley">
    <title>A square cannot fire</title>
    <each>unit in actors</each>
    <violation>unit.formation is square</violation>
    <with>target</with>
    <message>{unit} fires at {target} while it is in square</message>
    <explanation>Section 5.</explanation>
    <example expect="violation" title="a volley from a square">
      form 10:00 bp square
      volley 10:01 bp rp
    </example>
    <example expect="silent" title="it forms line first">
      form 10:00 bp square
      form 10:01 bp line
      volley 10:02 bp rp
    </example>
  </rule>

  <rule id="kind-of-fire" name="fire-fits-the-formation" on="shots volley">
    <title>A line fires volleys, and open order single shots</title>
    <each>unit in actors where unit.status is not merged</each>
    <review because="the table has no column for that, and a change of formation may be missing">fire_unfits_formation</review>
    <with>target</with>
    <message>{unit} fires {if verb is shots then 'single shots' else 'a volley'} as {unit.posture.in_words}</message>
    <explanation>Section 5 knows two kinds of fire, one for each formation.</explanation>
    <example expect="review" title="a volley by a squad">volley 10:00 bs rp</example>
    <example expect="silent" title="its single shots">shots 10:00 bs rp 4</example>
  </rule>

  <rule id="load" name="canister-or-ball" on="cannon">
    <title>Canister up to 50 paces, ball beyond</title>
    <each>unit in actors</each>
    <when>stated('load') and stated('paces')</when>
    <violation>load is not load_for_range</violation>
    <with>target</with>
    <message>{unit} fires {load} at {paces|pace|paces}; canister reaches {canister_paces}, and beyond that it is ball</message>
    <explanation>Section 6, on guns. The losses then follow the load that the sheet gives.</explanation>
    <example expect="violation" title="canister at 51 paces">cannon 10:00 bg rp paces=51 load=canister</example>
    <example expect="silent" title="canister at 50">cannon 10:00 bg rp paces=50 load=canister</example>
  </rule>

  <rule id="gun-at-crew" name="no-row-for-a-crew" on="cannon">
    <title>The table has no row for a gun that fires at a gun</title>
    <review because="the book gives no losses for that, so those on the sheet stand">no_table_row</review>
    <with>[actor, target]</with>
    <message>{actor} fires at the crew of {target}</message>
    <explanation>
      Section 6, on guns. A crew in cover has the row for cover. A set that extends this one can add rows for "crew"
      to the table "artillery", and then this rule is silent.
    </explanation>
    <example expect="review" title="in the open">cannon 10:00 bg rg paces=200</example>
    <example expect="silent" title="in cover">cannon 10:00 bg rg paces=200 ground=cover</example>
  </rule>

  <rule id="ammunition" name="rounds-are-fetched">
    <title>A gun has ten rounds, and two more tens to fetch</title>
    <check on="cannon">
      <each>unit in actors</each>
      <violation>unit.rounds_fired is at most unit.supply and unit.rounds_fired + number is over unit.supply</violation>
      <message>{unit} fires round number {unit.supply + 1}, but has had only {unit.supply}</message>
    </check>
    <check on="fetch">
      <each>unit in actors</each>
      <violation>unit.fetches is at least spare_stocks</violation>
      <review because="the enemy holds that rally point">unit.side.rally_point_lost</review>
      <message>{unit} fetches stock number {unit.fetches + 1} of the {spare_stocks} at its rally point</message>
    </check>
    <explanation>Section 6, on guns. A round that the umpire does not count is spent all the same.</explanation>
    <example expect="violation" title="an eleventh and a twelfth round are one slip">
      cannon 10:00 bg rp 10 paces=300 counted=no
      cannon 10:20 bg rp paces=300
      cannon 10:22 bg rp paces=300
    </example>
    <example expect="violation" title="a third stock">
      fetch 10:10 bg
      fetch 10:20 bg
      fetch 10:30 bg
    </example>
    <example expect="silent" title="it fetches in time">
      cannon 10:00 bg rp 10 paces=300 counted=no
      fetch 10:15 bg
      cannon 10:20 bg rp paces=300
    </example>
  </rule>

  <rule id="neutralised" name="three-servers-neutralise-a-gun" on="stand">
    <title>A gun with three servers or fewer is neutralised</title>
    <each>unit in actors where unit.has_sheet and not unit.commander_down</each>
    <violation>unit.neutralised</violation>
    <message>{unit} is down to {unit.standing|server|servers}, but the sheet does not send its crew to the rally point</message>
    <explanation>Section 6, on guns. The chief is not counted. The crew leaves the gun, which the sheet notes as a rout.</explanation>
    <example expect="violation" title="three servers fire on">
      volley 10:00 bp rg 2
      loss 10:00 rg 2
      cannon 10:05 rg bp paces=100
    </example>
    <example expect="silent" title="four do">
      volley 10:00 bp rg
      loss 10:00 rg 1
      cannon 10:05 rg bp paces=100
    </example>
  </rule>

  <rule id="captured-gun" name="a-captured-gun-never-fires" on="cannon">
    <title>A captured gun never fires</title>
    <each>unit in actors</each>
    <violation>unit.captured</violation>
    <message>{unit} fires, although it has been captured</message>
    <explanation>Section 6, on guns. The captor may only drag it away. If its own side takes it back, it may fire again.</explanation>
    <example expect="violation" title="it fires">
      capture 10:00 bs rg
      cannon 10:05 rg bp paces=100
    </example>
    <example expect="silent" title="it was taken back">
      capture 10:00 bs rg
      capture 10:03 rs rg
      cannon 10:05 rg bp paces=100
    </example>
  </rule>

  <rule id="cavalry-base" name="cavalry-charges-from-the-rally-point">
    <title>Cavalry starts at the rally point, and goes back after each charge</title>
    <check on="muster">
      <each>unit in actors where unit.kind is cavalry</each>
      <violation>unit.began_away</violation>
      <message>{unit} does not begin at the rally point</message>
    </check>
    <check on="charge">
      <each>unit in actors where unit.charges is over 0</each>
      <violation>unit.away</violation>
      <excuse because="it has no umpire, and the record has noted none of its returns">not unit.ever_rallied</excuse>
      <message>{unit} charges again without having been back to the rally point</message>
    </check>
    <check on="charge">
      <each>unit in actors where not unit.away and unit.charged_by is not none and unit.charged_by is not target</each>
      <review because="it has no umpire, and its return may not have been noted">true</review>
      <message>{unit} has met {unit.charged_by}, and charges without having been back to the rally point</message>
    </check>
    <explanation>Section 6, on cavalry. Note each return with "rally".</explanation>
    <example expect="violation" title="it rides on">
      charge 10:00 bc rc
      rally 10:04 bc
      charge 10:10 bc rc
      charge 10:12 bc rc
    </example>
    <example expect="review" title="it was charged, and rides on">
      charge 10:00 rc bc
      charge 10:02 bc rp outcome=routed
    </example>
    <example expect="silent" title="it was charged, and goes back">
      charge 10:00 rc bc
      rally 10:01 bc
      charge 10:02 bc rp outcome=routed
    </example>
    <example expect="violation" title="it begins in the field">unit scouts Blue cavalry men=6 away</example>
    <example expect="silent" title="it goes back">
      charge 10:00 bc rc
      rally 10:04 bc
      charge 10:10 bc rc
    </example>
  </rule>

  <rule id="cavalry-charges" name="six-charges" on="charge">
    <title>Cavalry has six charges</title>
    <each>unit in actors</each>
    <violation>unit.charges is at least cavalry_charges</violation>
    <message>{unit} makes charge number {unit.charges + 1}, and has only {cavalry_charges}</message>
    <explanation>Section 6, on cavalry. A charge counts whether it succeeds or not.</explanation>
    <example expect="violation" set="cavalry_charges=1" title="one too many">
      charge 10:00 bc rc
      rally 10:04 bc
      charge 10:10 bc rc
    </example>
    <example expect="silent" set="cavalry_charges=1" title="the last one">charge 10:00 bc rc</example>
  </rule>

  <rule id="cavalry-losses" name="cavalry-takes-no-losses" on="loss draw rout">
    <title>Cavalry never takes losses</title>
    <each>unit in actors</each>
    <violation>unit.kind is cavalry</violation>
    <message>The sheet gives {unit} {if verb is none then 'a rout' else 'a loss'}, but cavalry is never harmed</message>
    <explanation>Section 6, on cavalry. That is why it needs no umpire.</explanation>
    <example expect="violation" title="a rider falls">
      volley 10:00 bp rc
      loss 10:00 rc 1
    </example>
    <example expect="silent" title="the volley does nothing">volley 10:00 bp rc</example>
  </rule>

  <rule id="charge" name="outcome-of-a-cavalry-charge">
    <title>A cavalry charge has one of four outcomes</title>
    <check on="charge">
      <when>outcome is not none and target.status is fighting</when>
      <violation>outcome is not outcome_due</violation>
      <excuse because="the gun may have fired, though no shot is noted">target.kind is gun and outcome is repulsed and not shot_is_noted</excuse>
      <excuse because="the book's distance is only roughly meant">target.kind is gun and stated('metres') and metres is charge_metres</excuse>
      <against>actor</against>
      <with>target</with>
      <message>{actor} charges {target}, {target.posture.in_words}: "{outcome_due}" is due, "{outcome}" recorded</message>
    </check>
    <check on="stand">
      <each>unit in actors where unit.has_sheet and not unit.square_broken</each>
      <violation>unit.ridden_down</violation>
      <message>Cavalry charged {unit} while it was not in square, but the sheet has no rout</message>
    </check>
    <explanation>
      Section 6, on cavalry. Against cavalry it is even. Infantry that is not in square is routed, and a square
      repulses it. A gun repulses it with a shot before it is within 30 metres; otherwise the crew is sabred.
    </explanation>
    <example expect="violation" title="a line repulses it">charge 10:00 bc rp outcome=repulsed</example>
    <example expect="violation" title="a line stays">charge 10:00 bc rp</example>
    <example expect="violation" title="the shot comes too late">charge 10:00 bc rg metres=20 outcome=repulsed</example>
    <example expect="review" title="no shot is noted">charge 10:00 bc rg outcome=repulsed</example>
    <example expect="silent" title="the shot is noted in paces">
      cannon 10:00 rg bc paces=100
      charge 10:00 bc rg outcome=repulsed
    </example>
    <example expect="silent" title="all four">
      form 10:00 rp square
      charge 10:01 bc rp outcome=repulsed
      charge 10:10 bc rs outcome=routed
      charge 10:20 bc rc outcome=even
      charge 10:30 bc rg metres=45 outcome=repulsed
      charge 10:40 bc rg outcome=sabred
    </example>
  </rule>

  <define name="one_sided(unit)" about="Its tally has no loss due, or none recorded.">surely(unit.due is 0 or unit.recorded is 0)</define>
  <pattern name="losses-differ">
    <let name="owed">if draw_again then unit.due else greatest(0, unit.due - unit.void_draws)</let>
    <let name="differs">unit.recorded is over owed or (unit.recorded is under owed and not surely(unit.must_rout))</let>
    <violation>if unit.tally_is_loose then surely(differs) else differs</violation>
    <excuse because="one of these hits is only on another umpire's sheet">unit.hit_is_unconfirmed and unit.recorded is under owed</excuse>
    <excuse because="the umpires' watches leave open how it stood when it was hit">unit.hit_is_unsure</excuse>
    <excuse because="its sheet notes no fire on it, and the sheet of an enemy is lacking">
      unit.hits_may_be_missing and unit.recorded is over owed
    </excuse>
    <excuse because="the record does not say which numbers the men hold, so some may have been drawn again">
      unit.recorded is over owed and not unit.has_loss_rows and not unit.numbers_are_known
    </excuse>
    <excuse because="a number that nobody holds may have used up a loss">
      not draw_again and unit.recorded is under owed and (unit.numbers_noted is 0 or not unit.numbers_are_known)
    </excuse>
    <message>{unit} takes {unit.causes}: {owed|loss|losses} due, {unit.recorded} recorded</message>
  </pattern>

  <rule id="losses" name="losses-are-those-due">
    <title>The losses recorded are those due</title>
    <check on="tally">
      <each>unit in actors where unit.has_sheet and not unit.makes_up and not unit.one_sided</each>
      <use pattern="losses-differ"/>
    </check>
    <check on="tally">
      <each>unit in actors where unit.has_sheet and not unit.makes_up and unit.one_sided</each>
      <use pattern="losses-differ"/>
      <excuse on="tally" until="muster" because="its next rows make up for it, so the losses may only be noted out of turn">
        actor is unit and unit.makes_up and unit.was_one_sided
      </excuse>
    </check>
    <check on="tally">
      <each>unit in actors where not unit.has_sheet and unit.due is over 0</each>
      <violation>unit.recorded is not unit.due and not unit.tally_is_loose</violation>
      <message>{unit} takes {unit.causes}: {unit.due|loss|losses} due</message>
    </check>
    <explanation>
      Sections 5 to 8. Each hit is worth what its table says, and part-losses carry over exactly until the unit is back
      at full strength. A melee costs the winner 1 and the loser 2, or both 1 in a tie; an interception costs the beaten
      unit 3. Once a unit must rout, further losses need not be drawn. After a slip the audit goes on from the sheet,
      and accepts it if the umpire evens the slip out with the next losses.
    </explanation>
    <example expect="violation" title="13 shots at a line, and 3 losses">
      shots 10:00 bs rp 4
      shots 10:02 bs rp 9
      loss 10:02 rp 3
    </example>
    <example expect="violation" title="a volley without a loss">volley 10:00 bp rp</example>
    <example expect="review" title="its loss is noted only with the next volley's">
      volley 10:00 bp rp
      volley 10:05 bp rp
      loss 10:06 rp 4
    </example>
    <example expect="unknown" title="the range of a gun is not given">
      cannon 10:00 bg rp
      loss 10:00 rp 2
    </example>
    <example expect="silent" title="13 shots and 2 losses; then 5 more shots make up the third">
      shots 10:00 bs rp 4
      shots 10:02 bs rp 9
      loss 10:02 rp 2
      shots 10:06 bs rp 5
      loss 10:06 rp 1
    </example>
    <example expect="silent" title="fire from beyond the effective range">volley 10:00 bp rp range=beyond</example>
  </rule>

  <rule id="draw-again" name="void-numbers-are-drawn-again" on="tally">
    <title>Each loss falls on a standing man</title>
    <each>unit in actors where unit.has_loss_rows and not surely(unit.recorded is over unit.due)</each>
    <let name="commander_is_unnumbered">not surely(unit.commander_number is over 0)</let>
    <let name="hit">unit.felled + (if commander_is_unnumbered and unit.commander_down then 1 else 0)</let>
    <violation>draw_again and unit.void_draws is over 0 and hit is under unit.recorded</violation>
    <excuse because="one of them may have been the commander's">commander_is_unnumbered and unit.status is not fighting</excuse>
    <message>{unit} has {unit.recorded|loss|losses} from drawing {unit.numbers_drawn}, but {unit.void_numbers} hit no standing man, and should have been drawn again</message>
    <explanation>
      Section 7. A number that is already down, or that nobody in the unit holds, hits no one. The book does not say
      what then happens; this set draws again.
    </explanation>
    <example expect="violation" title="7 falls twice">
      volley 10:00 bp rp
      loss 10:00 rp 2 drawn=7 7
    </example>
    <example expect="violation" title="nobody holds 15">
      volley 10:00 bp rs 3
      loss 10:00 rs 1 drawn=15
    </example>
    <example expect="silent" title="it is drawn again">
      volley 10:00 bp rp
      draw 10:00 rp 7 7 12
      loss 10:00 rp 2
    </example>
  </rule>

  <rule id="commander-falls" name="commanders-number-sends-the-unit-back" on="stand">
    <title>The commander's number sends the unit to the rally point</title>
    <each>unit in actors where unit.has_sheet and not unit.ridden_down and not unit.square_broken</each>
    <violation>unit.commander_down</violation>
    <message>The commander of {unit} has fallen, but the sheet does not send it to the rally point</message>
    <explanation>Section 7. It goes at once, however few its losses. The sheet notes that as a rout.</explanation>
    <example expect="violation" title="it fires on">
      volley 10:00 bp rp
      draw 10:00 rp 3 21
      volley 10:02 rp bs
    </example>
    <example expect="silent" title="it goes">
      volley 10:00 bp rp
      draw 10:00 rp 21
      rout 10:00 rp
    </example>
  </rule>

  <rule id="melee" name="result-of-a-melee" on="melee">
    <title>The higher sum wins a melee</title>
    <when>not melee_is_irregular</when>
    <violation>result is not none and result is not result_due</violation>
    <violation>total is not none and total is not attacker_sum</violation>
    <violation>target_total is not none and target_total is not defender_sum</violation>
    <excuse because="losses that are due were not yet noted, and those men may have been down">
      surely(actor.unnoted is over 0 or target.unnoted is over 0)
    </excuse>
    <excuse because="the umpires may have counted the commanders, which changes no result">
      result_taken is result_due and (total is none or total is attacker_sum + 1)
        and (target_total is none or target_total is defender_sum + 1)
    </excuse>
    <against>actor</against>
    <with>target</with>
    <message>{actor} has {actor.men_in_melee} men + {as_drawn(drawn)} drawn + {attacker_bonus} = {if stated('drawn') or stated('total') then attacker_sum else actor.men_in_melee + as_drawn(drawn) + attacker_bonus}, and {target} {target.men_in_melee} + {as_drawn(target_drawn)} + {bonus_of(target_ground)} = {if stated('target_drawn') or stated('target_total') then defender_sum else target.men_in_melee + as_drawn(target_drawn) + bonus_of(target_ground)}: "{result_due}" is due, but the sheet has {if surely(result_taken is result_due) then 'other sums and ' else ''}"{result_taken}"</message>
    <explanation>
      Section 8. Each side adds its standing men and a drawn number, 4 for attacking the flank or rear, and 2 in cover
      or a wood. The result is the attacker's: won, lost or a tie.
    </explanation>
    <example expect="violation" title="27 against 27 is not won">
      unit a Blue platoon men=18
      unit d Red platoon men=17
      melee 10:00 a d drawn=5 target_drawn=8 aspect=flank ground=wood result=won
    </example>
    <example expect="violation" title="a wrong sum">melee 10:00 bp rp drawn=9 target_drawn=3 total=27 result=won</example>
    <example expect="unknown" title="the draws are missing">melee 10:00 bp rp result=won</example>
    <example expect="silent" title="it is a tie">
      unit a Blue platoon men=18
      unit d Red platoon men=17
      melee 10:00 a d drawn=5 target_drawn=8 aspect=flank ground=wood total=27 target_total=27 result=tie
    </example>
  </rule>

  <rule id="third-unit" name="no-third-unit-joins" on="melee">
    <title>No third unit joins a melee</title>
    <violation>attacker_count is over 1</violation>
    <review because="its other melee of this minute may have been over">
      target.minutes_since_melee is 0 and target.melee_enemy is not actor and not target.beaten
    </review>
    <against>actors</against>
    <with>target</with>
    <message>{target} is in a melee with more than one unit</message>
    <explanation>Section 8.1. From the first contact until the result, the melee is between two units.</explanation>
    <example expect="violation" title="two attack together">melee 10:00 bp+bs rg result=won</example>
    <example expect="review" title="two attacks in one minute">
      melee 10:00 bp rg result=lost
      melee 10:00 bs rg result=won
    </example>
    <example expect="silent" title="one after the other">
      melee 10:00 bp rg result=lost
      melee 10:04 bs rg result=won
    </example>
  </rule>

  <rule id="pursuit" name="the-winner-does-not-pursue" on="pursue melee intercept">
    <title>The winner does not pursue</title>
    <when>target.beaten and target.melee_enemy is actor</when>
    <violation>verb is pursue or (verb is intercept and target.minutes_since_melee is at most retire_minutes)</violation>
    <review because="this may be a new attack">target.retiring</review>
    <against>actor</against>
    <with>target</with>
    <message>{actor} follows {target}, which it has just beaten</message>
    <explanation>Section 8.3. It keeps or takes the position. Only another unit may intercept the loser.</explanation>
    <example expect="violation" title="it pursues">
      melee 10:00 bp rp result=won
      pursue 10:01 bp rp
    </example>
    <example expect="silent" title="it attacks again later">
      melee 10:00 bp rp result=won
      retire 10:01 rp paces=50
      melee 10:10 bp rp result=won
    </example>
  </rule>

  <rule id="retire" name="the-loser-retires">
    <title>The loser retires 50 paces, and after a tie the attacker goes back</title>
    <check on="retire">
      <each>unit in actors where unit.beaten and unit.must_retire</each>
      <violation>paces is under retire_paces</violation>
      <message>{unit} has lost a melee and retires {paces|pace|paces}, where {retire_paces} are due</message>
    </check>
    <check on="act">
      <each>unit in actors</each>
      <review because="it may have gone back without a note of it">unit.retiring</review>
      <message>{unit} had to go back after its melee with {unit.melee_enemy}, but acts again at once</message>
    </check>
    <explanation>Section 8.3. A unit that routs goes to the rally point instead.</explanation>
    <example expect="violation" title="30 paces">
      melee 10:00 bp rp result=won
      retire 10:01 rp paces=30
    </example>
    <example expect="review" title="the attacker stays after a tie">
      melee 10:00 bp rp result=tie
      volley 10:01 bp rp
      retire 10:02 bp
    </example>
    <example expect="silent" title="50 paces">
      melee 10:00 bp rp result=won
      retire 10:01 rp paces=50
      volley 10:02 rp bp
    </example>
  </rule>

  <rule id="interception" name="only-the-beaten-are-intercepted">
    <title>A beaten unit that meets another enemy is intercepted</title>
    <check on="intercept">
      <violation>not target.beaten</violation>
      <review because="its retreat may have been over">target.minutes_since_melee is over retire_minutes</review>
      <against>actor</against>
      <with>target</with>
      <message>{actor} intercepts {target}, which has not just lost a melee</message>
    </check>
    <check on="melee">
      <review because="that would be an interception, with no draw">target.beaten and target.retiring and target.melee_enemy is not actor</review>
      <against>actor</against>
      <with>target</with>
      <message>{actor} fights a melee with {target}, which seems to be on its way back from a lost one</message>
    </check>
    <explanation>Section 8.4. It then loses without a draw, and takes 3 losses to the other's none.</explanation>
    <example expect="violation" title="it was not beaten">intercept 10:00 bp rp</example>
    <example expect="silent" title="it was">
      unit other Blue platoon men=16
      melee 10:00 bp rp result=won
      intercept 10:01 other rp
    </example>
  </rule>

  <rule id="rout" name="rout-number">
    <title>A unit routs at its rout number, and not before</title>
    <check on="stand">
      <each>
        unit in actors where unit.has_sheet
          and not (unit.ridden_down or unit.square_broken or unit.commander_down or surely(unit.neutralised))
      </each>
      <violation>unit.at_rout_number</violation>
      <message>{unit} has {unit.losses|loss|losses} and routs at {unit.rout_number} ({unit.morale}, {unit.strength + 1} in all), but stays on the field</message>
    </check>
    <check on="rout">
      <each>unit in actors where unit.kind is not cavalry</each>
      <violation>
        not unit.must_rout and unit.losses + unit.unnoted is under unit.rout_number
          and (unit.kind is not gun or unit.standing - unit.unnoted is over neutralised_servers)
      </violation>
      <excuse because="one of the numbers drawn may have been the commander's">
        unit.numbers_noted is over 0 and not surely(unit.commander_number is over 0)
      </excuse>
      <excuse because="its sheet notes no fire on it, and the sheet of an enemy is lacking">
        unit.hits_may_be_missing and unit.losses is 0
      </excuse>
      <message>{unit} routs with {unit.losses|loss|losses}, but its rout number is {unit.rout_number} ({unit.morale}, {unit.strength + 1} in all), and the sheet gives no other cause</message>
    </check>
    <check on="rout">
      <each>unit in actors</each>
      <review because="the row may only have been written late">unit.minutes_late is over rout_minutes</review>
      <message>{unit} routs only {unit.minutes_late|minute|minutes} after it had to</message>
    </check>
    <explanation>
      Section 9. The rout number is 50% of the starting strength for veterans, 40% for trained troops and 30% for
      recruits, with the commander counted and a half rounded up. If the commander fell, note "commander" with the loss.
    </explanation>
    <example expect="violation" title="8 losses, and it fires on twice">
      volley 10:00 bp rp 4
      loss 10:00 rp 8
      volley 10:05 rp bs
      volley 10:10 rp bs
    </example>
    <example expect="violation" title="it routs at 6">
      volley 10:00 bp rp 3
      loss 10:00 rp 6
      rout 10:01 rp
    </example>
    <example expect="review" title="it routs half an hour late">
      volley 10:00 bp rp 4
      loss 10:00 rp 8
      rout 10:30 rp
    </example>
    <example expect="silent" title="it routs at 8">
      volley 10:00 bp rp 4
      loss 10:00 rp 8
      rout 10:01 rp
    </example>
  </rule>

  <rule id="return-wait" name="five-minutes-at-the-rally-point" on="return">
    <title>A routed unit waits five minutes at the rally point</title>
    <each>unit in actors where unit.status is one of (routed, waiting)</each>
    <violation>unit.minutes_waited is under rally_minutes</violation>
    <message>{unit} comes back after {unit.minutes_waited|minute|minutes} at the rally point, where {rally_minutes} are due</message>
    <explanation>Sections 9.3 and 10.1. The time runs from its arrival. It then has its full strength again.</explanation>
    <example expect="violation" title="four minutes">
      charge 10:00 bc rp outcome=routed
      rally 10:03 rp
      order 10:05 rp attack target=bp
      return 10:07 rp
    </example>
    <example expect="unknown" title="its arrival is not noted">
      charge 10:00 bc rp outcome=routed
      order 10:05 rp attack target=bp
      return 10:08 rp
    </example>
    <example expect="silent" title="five minutes">
      charge 10:00 bc rp outcome=routed
      rally 10:03 rp
      order 10:05 rp attack target=bp
      return 10:08 rp
    </example>
  </rule>

  <rule id="return-order" name="a-return-needs-a-new-order" on="return">
    <title>A routed unit comes back only with a new order</title>
    <each>unit in actors where unit.status is one of (routed, waiting)</each>
    <violation>not unit.has_new_order</violation>
    <excuse because="the record has no order at all for this unit">not unit.ever_ordered</excuse>
    <message>{unit} comes back without a new order, which puts it out of the game at {points_for(unordered_return)} points</message>
    <explanation>
      Section 9.3. Without the order it waits. If the umpire notes its own initiative with "disobey", that is scored
      and is no finding.
    </explanation>
    <example expect="violation" title="it just fires again">
      order 09:55 rp attack target=bp
      charge 10:00 bc rp outcome=routed
      rally 10:03 rp
      volley 10:20 rp bs
    </example>
    <example expect="silent" title="it waits">
      order 09:55 rp attack target=bp
      charge 10:00 bc rp outcome=routed
      rally 10:03 rp
      volley 10:40 bp rs
    </example>
  </rule>

  <rule id="return-blocked" name="no-return-while-the-enemy-holds-the-rally-point" on="return">
    <title>No unit comes back while the enemy holds its rally point</title>
    <each>unit in actors where unit.status is one of (routed, waiting)</each>
    <violation>unit.side.rally_point_lost</violation>
    <message>{unit} comes back while the enemy holds its rally point</message>
    <explanation>Section 3.1. Its side must first take the point back.</explanation>
    <example expect="violation" title="the point is lost">
      charge 10:00 bc rp outcome=routed
      take 10:05 bp camp
      return 10:20 rp
    </example>
    <example expect="silent" title="it has been taken back">
      charge 10:00 bc rp outcome=routed
      take 10:05 bp camp
      take 10:12 rs camp
      return 10:20 rp
    </example>
  </rule>

  <rule id="return-unrouted" name="a-return-follows-a-rout" on="return">
    <title>Only a routed unit returns</title>
    <each>unit in actors</each>
    <review because="a row may be missing; its losses stand">unit.status is one of (fighting, merged)</review>
    <message>{unit} returns, but the record has no rout of it</message>
    <explanation>Section 9.3. A unit regains its strength only by way of a rout and the rally point.</explanation>
    <example expect="review" title="no rout">return 10:00 rp</example>
    <example expect="silent" title="after one">
      charge 10:00 bc rp outcome=routed
      return 10:20 rp
    </example>
  </rule>

  <rule id="out-of-game" name="a-unit-that-is-out-stays-out" on="act return">
    <title>A unit that is out of the game does nothing more</title>
    <each>unit in actors where not unit.is_barred</each>
    <violation>unit.status is out or (unit.status is merged and verb is not none)</violation>
    <message>{unit} acts, although it is {if unit.status is out then 'out of the game' else 'part of another unit'}</message>
    <explanation>Sections 6 and 9.3. A sabred crew is out, and so is a unit that left the rally point on its own.</explanation>
    <example expect="violation" title="a sabred crew fires, twice">
      charge 10:00 bc rg outcome=sabred
      cannon 10:10 rg bp paces=100
      cannon 10:15 rg bp paces=100
    </example>
    <example expect="silent" title="it had repulsed the charge">
      charge 10:00 bc rg metres=60 outcome=repulsed
      cannon 10:10 rg bp paces=100
    </example>
  </rule>

  <rule id="score" name="claimed-score" on="claim">
    <title>A score that the record claims is the sum of its items</title>
    <violation>claimed is not acting_side.score</violation>
    <message>The side {acting_side} has {acting_side.score|point|points} by the sheets, and {claimed} are claimed; "hexlint show" lists the items</message>
    <explanation>
      Section 12, and the 10 points of section 6 for a sabred crew, which its table omits. The score follows what the
      sheets say happened, slips included.
    </explanation>
    <example expect="violation" title="the rout is forgotten">
      charge 10:00 bc rp outcome=routed
      score Blue 0
    </example>
    <example expect="silent" title="it counts for both">
      charge 10:00 bc rp outcome=routed
      score Blue 10
      score Red -10
    </example>
  </rule>

  <rule id="umpires-differ" name="two-sheets-disagree" on="dispute">
    <title>Two umpires agree on one event</title>
    <review because="the umpires must settle it">first_account is not second_account</review>
    <with>actors</with>
    <message>Two accounts differ: {first_account}, and {second_account}</message>
    <explanation>
      Rows of two sheets with the same event and units, at most two minutes apart, are one event. Where they differ,
      the audit accepts whatever fits either account.
    </explanation>
    <example expect="review" title="9 shots or 12">
      shots 10:00 bs rp 9 sheet=blue twin
      shots 10:00 bs rp 12 sheet=red
    </example>
    <example expect="silent" title="each knows its own draw">
      melee 10:00 bp rp drawn=5 sheet=blue twin
      melee 10:01 bp rp target_drawn=8 sheet=red
    </example>
  </rule>
</ruleset>
