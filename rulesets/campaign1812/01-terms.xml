<topic>
  <!-- Sides and bases -->
  <define name="army_of(side)" about="As its line states it, or else by its name.">
    if surely(side.army is french) or surely(side.army is russian) then side.army
    else if side.name matches '^(fr$|fran|french|grande)' then french
    else if side.name matches '^(ru$|rus)' then russian else side.army
  </define>
  <define name="french_home(label: text)" about="The name of a French operating base.">
    label matches '^(warsaw|warsovie|varsovie|warszawa|warschau|k(o|oe|ö)nigstein)$'
  </define>
  <define name="russian_home(label: text)" about="The name of a Russian one.">
    label matches '^((st|saint|sankt)?[-._ ]*p(e|é)tersbo?urg|moscow|moscou|moskva|moskau|khark[oi]v|charkow)$'
  </define>
  <define name="home_side(town)" about="The side whose operating base it is, by its id or name; or none.">
    first(each side in all_sides where
      surely(side.army_of is french and (french_home(town.id) or french_home(town.name)))
      or surely(side.army_of is russian and (russian_home(town.id) or russian_home(town.name))))
  </define>
  <define name="state(town)" about="Of its base, in a word.">if town.working then 'working' else 'cut off'</define>
  <define name="range(town)" about="Of its base.">greatest(0, base_range(town.level))</define>
  <define name="output(town)" about="Of its base.">if town.working then greatest(0, base_output(town.level)) else 0</define>
  <define name="base_in_words(town)" about="For messages.">
    if town.side is none then 'no base' else if town.side is not acting_side then "the enemy's base"
    else if town.operating then 'an operating base' else 'an ordinary base'
  </define>
  <define name="prize(town)" about="The levels that the acting side could capture.">
    if town.side is acting_side then 0 else town.level + town.spoils
  </define>
  <define name="week_is_agreed" about="The setting week_starts has a value.">surely(week_starts is at least 0)</define>
  <define name="a_monday" about="As a day of the campaign.">day_of('1812-06-22')</define>
  <define name="same_week(earlier: number, start: number)" about="As today, if a week begins on that day of the campaign.">
    floor((earlier - start) / week_days) is floor((day - start) / week_days)
  </define>

  <!-- Units -->
  <define name="is_division(unit)" about="Infantry or cavalry.">unit.kind is one of (infantry, cavalry)</define>
  <define name="in_play(unit)" about="It has not left the game.">unit.fate is active</define>
  <define name="present(corps)" about="The men of its divisions.">
    sum unit.present for unit in corps.side.units where unit.corps is corps and unit.in_play and unit.is_division
  </define>
  <define name="attrition_percent(unit)" about="For the position.">in_decimals(unit.attrition)</define>
  <define name="losses_percent(unit)" about="For the position.">in_decimals(unit.losses)</define>
  <define name="carried(unit)" about="The men in a convoy of wounded; otherwise none.">if unit.kind is wounded then unit.men else none</define>
  <define name="daily_km(unit)" about="Of a convoy.">if unit.kind is wounded then wounded_km else convoy_km</define>
  <define name="days_on_road(unit)" about="For its moves of today.">day - unit.set_out_day</define>
  <define name="too_fast(unit)" about="A convoy has come further than its days allow.">
    unit.kind is one of (convoy, wounded) and unit.km_moved is over unit.daily_km * unit.days_on_road
  </define>
  <define name="takes_a_day(what: verb)" about="The event fills a unit's day.">what is one of (destroy, search, forage)</define>
  <define name="defenders(town)" about="The divisions and garrisons in it that are enemies of the acting side.">
    each unit in all_units where unit.side is not acting_side and unit.in_play
      and (unit.is_division or unit.kind is garrison) and unit.inside(town)
  </define>
  <define name="differs(stated_men: number, due: number)" about="By more than rounding.">abs(stated_men - due) is over rounding_men</define>
  <define name="no_throw(throw: number)" about="No die shows this.">surely(throw is under 1 or throw is over die_faces)</define>
  <define name="bad_dice" about="The line has such a throw.">no_throw(die) or no_throw(enemy_die) or no_throw(second_die)</define>

  <!-- Supply -->
  <define name="foraging(unit)" about="Today.">unit.forage_day is day</define>
  <define name="forage_range" about="Of a train that stands in for a base.">greatest(0, base_range(forage_level))</define>
  <define name="carries(way: number, open_way: number, limit: number)" about="Supplies come over a distance. That a cut or the enemy stops them is an estimate.">
    way is at most limit and (open_way is at most limit or estimate(false, 'whether a cut road or the enemy stops supplies'))
  </define>
  <define name="reaches(unit, other: unit, limit: number)" about="Supplies pass between the two.">
    carries(unit.km_to_unit(other), unit.open_km_to_unit(other), limit)
  </define>
  <define name="trains_near(unit, limit: number)" builtin="yes"
          about="The trains of its side that may be so near; all of them if the limit is in doubt.">
    if surely(limit - limit is 0) then unit.trains_within(limit) else unit.side.trains
  </define>
  <define name="lacks_foragers(side)" builtin="yes"
          about="Surely none of its trains forages.">
    surely(no wagons in side.trains where wagons.foraging)
  </define>
  <define name="lacks_relays(side)" builtin="yes"
          about="Surely each of its trains belongs to a corps.">
    surely(no wagons in side.trains where wagons.corps is none)
  </define>
  <define name="fed_directly(unit)" about="A train forages, or is in range of a working base or of a foraging train.">
    unit.foraging
    or (any base in unit.side.bases where base.working and carries(unit.km_to_town(base), unit.open_km_to_town(base), base.range))
    or (not unit.side.lacks_foragers
      and (any other in unit.side.trains where other.foraging and unit.reaches(other, forage_range)))
  </define>
  <define name="fed(unit)" about="A train gets supplies.">
    unit.fed_directly or (unit.corps is not none and trains_relay and not unit.side.lacks_relays and (any other in unit.side.trains
      where other.corps is none and unit.reaches(other, forage_range) and other.fed_directly))
  </define>
  <define name="in_supply(unit)" about="A train that is fed is near enough. Of a train: it is fed.">
    if unit.kind is train then unit.fed
    else any wagons in unit.trains_near(train_km)
      where unit.km_to_unit(wagons) is at most train_km and wagons.reaches(unit, train_km) and wagons.fed
  </define>
  <define name="taken_as_supplied(unit)" about="As the umpire said today, or else as it is worked out.">
    if unit.supply_day is day then unit.said_supplied else unit.in_supply
  </define>
  <define name="supply(unit)" about="Of a division, in a word; otherwise none.">
    if not unit.is_division then none else if unit.taken_as_supplied then 'in' else 'out'
  </define>
  <define name="most_rations(unit)" about="The days of food that it may carry.">
    if unit.side.army_of is french then french_rations else other_rations
  </define>
  <define name="rations_left(unit)" about="Of a division; otherwise none.">
    if unit.is_division then greatest(0, least(unit.rations, unit.most_rations)) else none
  </define>
  <define name="corps_step(unit)" about="That of its corps, or the standard.">if unit.corps is none then 0 else unit.corps.step</define>
  <define name="elite_bonus(unit)" about="In steps.">if unit.guard or unit.cossack then elite_steps else 0</define>
  <define name="supply_step(unit)" about="How well it eats, in steps above the standard.">unit.corps_step + unit.elite_bonus</define>
  <define name="consumption(corps)" about="In corps; 0 until it is set.">
    if not corps.has_consumption then 0
    else if corps.amount is none then greatest(0, consumption_at(corps.step)) else corps.amount
  </define>

  <!-- Reconnaissance -->
  <define name="sight_km(unit)" about="How far it sees.">if unit.kind is cavalry then cavalry_sight_km else infantry_sight_km</define>
  <define name="measured(way: number)" about="The line's km, or else this distance along the roads.">if stated('km') then km else way</define>
  <define name="knows_of_enemy(corps)" about="An enemy division is within half a day's march of one of its own.">
    any unit in corps.side.units where unit.corps is corps and unit.in_play and unit.is_division
      and (any enemy in all_units where enemy.side is not unit.side and enemy.in_play and enemy.is_division
        and unit.km_to_unit(enemy) is at most greatest(0, half_march_km))
  </define>
  <define name="value_of(unit)" about="For a reconnaissance.">
    if surely(unit.scouting is at least 0) then unit.scouting else greatest(0, scouting_of(unit.kind))
  </define>
  <define name="bonus_of(unit)" about="What a general adds.">if unit.side.army_of is french then bonus_of_rank(unit.rank) else 0</define>
  <define name="own_factor" about="Of the first party.">if stated('factor') then factor else sum unit.value_of for unit in actors</define>
  <define name="other_factor" about="Of the other.">if stated('enemy_factor') then enemy_factor else sum unit.value_of for unit in against</define>
  <define name="own_bonus" about="Of the first party.">if general is none then 0 else general.bonus_of</define>
  <define name="other_bonus" about="Of the other.">if enemy_general is none then 0 else enemy_general.bonus_of</define>
  <define name="thrown(throw: number)" about="A throw that the line leaves out may be any.">greatest(1, least(die_faces, throw))</define>
  <define name="own_sum" about="As the line has it, or else worked out.">if stated('total') then total else own_factor + own_bonus + thrown(die)</define>
  <define name="other_sum" about="Likewise.">if stated('enemy_total') then enemy_total else other_factor + other_bonus + thrown(enemy_die)</define>
  <define name="learnt_due" about="By those sums.">learnt_at(floor(abs(own_sum - other_sum)))</define>
  <define name="is_settled(learning)" about="The sums leave only one result.">
    surely(learning is nothing) or surely(learning is divisions) or surely(learning is troops) or surely(learning is corps)
  </define>
  <define name="recon_is_drawn" about="As the line has it, or else worked out.">if stated('learnt') then learnt is nothing else learnt_due is nothing</define>
  <define name="harm_due" about="By the throws of a wound test.">if die is under wound_on then unhurt else harm_of(second_die)</define>
  <define name="harm_taken" about="As the line has it, or else worked out.">if stated('harm') then harm else if stated('days') and days is over 0 then absent else harm_due</define>
  <define name="days_taken" about="Likewise, of an absence.">if stated('days') then days else second_die</define>
  <define name="days_absent(unit)" about="That are left of a general's absence, with today.">greatest(0, unit.back_day - day)</define>

  <!-- Battles, the wounded and sieges -->
  <define name="supply_modifier" about="For a march to the guns.">if actor.taken_as_supplied then 0 else guns_unsupplied</define>
  <define name="scenario_modifier" about="Likewise.">guns_modifier + (if stated('modifier') then modifier else 0)</define>
  <define name="guns_sum" about="Of a march to the guns.">thrown(die) + supply_modifier + scenario_modifier</define>
  <define name="reaches_guns" about="As the line has it, or else worked out.">if stated('arrives') then arrives else guns_sum is at least guns_on</define>
  <define name="own_result" about="Of the acting side; unknown until it is noted.">battle.result_for(acting_side)</define>
  <define name="men_lost" about="As the line has it, or else by the table.">
    if stated('men') then men else round(actor.present * battle_losses(own_result))
  </define>
  <define name="counted_share" about="Of the acting unit's losses.">if actor.kind is cavalry then cavalry_losses else 1</define>
  <define name="men_counted" about="As the line has it, or else worked out.">if stated('counted') then counted else men_lost * counted_share</define>
  <define name="recovered_share" about="For the acting side.">if own_result is won then winner_recovers else loser_recovers</define>
  <define name="lasting_losses" about="What the line takes off the unit's strength.">
    round(men_counted - (if stated('recovered') then recovered else men_counted * recovered_share))
  </define>
  <define name="muster_is_today" about="Hospitals form units.">day_of_month is muster_date</define>
  <define name="muster_due(town)" about="The men that its hospital gives back.">floor(town.hospital * muster_share)</define>
  <define name="own_patients" about="The acting side's men in the hospital of the line's town.">
    if town.hospital_side is acting_side then town.hospital else 0
  </define>
  <define name="days_modifier" about="Of this day of a siege.">(town.siege_day - 1) * siege_daily</define>
  <define name="defender_modifier" about="For an enemy division in the town.">
    if any unit in town.defenders where unit.is_division or garrison_is_unit then siege_enemy_unit else 0
  </define>
  <define name="siege_sum" about="Of this throw.">thrown(die) + days_modifier + defender_modifier</define>
  <define name="town_falls" about="As the line has it, or else by its throw.">
    if stated('falls') then falls else stated('die') and siege_sum is at least siege_on
  </define>

  <remember name="throws_again(unit)">
    <update on="guns" each="unit in actors">unit.thrown_for is battle</update>
  </remember>
  <remember name="thrown_for(unit)" type="battle">
    <update on="guns" each="unit in actors">if stated('die') then battle else unit.thrown_for</update>
  </remember>

  <pattern name="unit-in-town">
    <each>unit in actors</each>
    <violation that="the unit has not been in the town today">not unit.passed(town)</violation>
    <mark>town</mark>
    <message>{unit} has a "{verb}" in {town}, but has not been there today{if unit.place is none then '' else '; it is at: '}{if unit.place is none then '' else unit.place}</message>
  </pattern>
  <pattern name="by-a-division">
    <each that="the unit has been in the town today">unit in actors where unit.passed(town)</each>
    <violation that="it is no infantry or cavalry division">not unit.is_division</violation>
    <mark>town</mark>
    <message>A "{verb}" in {town} takes a division, but {unit} is of the kind "{unit.kind}"</message>
  </pattern>

  <example-setup>
    side French
    side Russian
    town Warsaw
    town Ash
    town Birch
    town Cedar fortified
    town Moscow
    road Warsaw Ash 70
    road Ash Birch 15
    road Birch Cedar 25
    road Cedar Moscow 200
    sector heath Ash
    base Ash French level=2 hospital=1000
    base Cedar Russian level=3
    corps I French
    corps West Russian
    unit foot French infantry at=Ash men=10000 corps=I
    unit guards French infantry at=Birch men=8000 guard
    unit horse French cavalry at=Birch men=3000 scouting=4
    unit wagons French train at=Ash
    unit chief French general rank=marshal
    unit jaegers Russian infantry at=Cedar men=9000 corps=West
    unit lancers Russian cavalry at=Cedar men=2000 scouting=3 cossack
  </example-setup>
</topic>
