<?xml version="1.0" encoding="UTF-8"?>
<ruleset version="1" name="campaign1812" game="campaign1812">
  <title>The campaign of 1812</title>
  <description>
    A map campaign in kilometres and days: supply, reconnaissance, battles, the wounded and sieges. The source is a
    fragment, and the settings without a value stand for the tables that it lacks. The readings are model-made.
  </description>

  <setting name="die_faces" value="6">The highest throw.</setting>
  <setting name="rounding_men" value="1">By how many men a stated figure may differ from the exact one.</setting>
  <setting name="operating_level" value="5">The level of an operating base.</setting>
  <setting name="enemy_cuts_line" value="yes">An enemy base, division or garrison closes the town or road that it stands in. The source does not say what cuts a road, so what turns on this is a review.</setting>
  <setting name="line_needs_bases" value="no">A line of communication passes only through towns in which the side has a base.</setting>
  <setting name="convoy_km" value="20">A day's way for a convoy of wagons.</setting>
  <setting name="wounded_km" value="20">A day's way for a convoy of wounded.</setting>
  <setting name="week_days" value="7">The days in which a side forms one convoy.</setting>
  <setting name="week_starts" type="number">A day of the campaign on which such a week begins. Without it, day 1, a Monday or a Sunday may be meant.</setting>
  <setting name="least_captured" value="1">The fewest levels that a successful capture takes.</setting>
  <setting name="french_rations" value="3">The days of food that a French or allied division may carry.</setting>
  <setting name="other_rations" value="0">Those of any other division.</setting>
  <setting name="train_km" value="50">How far a train feeds a division.</setting>
  <setting name="forage_level" value="1">The level of base that a foraging train counts as.</setting>
  <setting name="french_consumption_from" type="text" value="1812-08-16">The first date on which the French set consumption.</setting>
  <setting name="elite_steps" value="1">By how many steps Guards and Cossacks are better supplied.</setting>
  <setting name="most_scouts" value="2">The divisions of one side in a reconnaissance.</setting>
  <setting name="infantry_sight_km" value="10">How far infantry sees.</setting>
  <setting name="cavalry_sight_km" value="30">How far cavalry sees.</setting>
  <setting name="wound_on" value="6">The least throw that wounds a general.</setting>
  <setting name="guns_km" value="20">A unit marches to the guns from under this distance.</setting>
  <setting name="guns_on" value="4">The least sum with which it does.</setting>
  <setting name="guns_unsupplied" value="-2">The modifier for a unit that is out of supply.</setting>
  <setting name="guns_modifier" value="0" players="yes">The scenario's modifier for every such throw. A line may add its own.</setting>
  <setting name="winner_recovers" value="2/3" players="yes">The share of its losses that the winner of a battle gets back.</setting>
  <setting name="loser_recovers" value="1/3" players="yes">The share that a loser gets back.</setting>
  <setting name="cavalry_losses" value="1/2" players="yes">The share of a cavalry division's losses that counts.</setting>
  <setting name="muster_date" value="1">The day of the month on which hospitals form units.</setting>
  <setting name="muster_share" value="20%">The share of a hospital that does.</setting>
  <setting name="siege_on" value="6">The least sum that takes a town.</setting>
  <setting name="siege_daily" value="1">The modifier for each day of a siege after the first.</setting>
  <setting name="siege_enemy_unit" value="1">The modifier for an enemy division in the town. It helps the besieger, as the source is written.</setting>
  <setting name="garrison_is_unit" value="no">A battalion in garrison gives that modifier too.</setting>

  <!-- What the source lacks -->
  <setting name="range_1" type="number">The kilometres over which a base of level 1 feeds trains.</setting>
  <setting name="range_2" type="number">The kilometres over which a base of level 2 feeds trains.</setting>
  <setting name="range_3" type="number">The kilometres over which a base of level 3 feeds trains.</setting>
  <setting name="range_4" type="number">The kilometres over which a base of level 4 feeds trains.</setting>
  <setting name="range_5" type="number">The kilometres over which a base of level 5 feeds trains.</setting>
  <setting name="output_1" type="number">The corps that a base of level 1 feeds.</setting>
  <setting name="output_2" type="number">The corps that a base of level 2 feeds.</setting>
  <setting name="output_3" type="number">The corps that a base of level 3 feeds.</setting>
  <setting name="output_4" type="number">The corps that a base of level 4 feeds.</setting>
  <setting name="output_5" type="number">The corps that a base of level 5 feeds.</setting>
  <setting name="trains_relay" type="truth">An army's train passes supplies on to a corps' train, as a base of level 1 would.</setting>
  <setting name="consumption_reduced" type="number">What a corps consumes one step below the standard, in corps.</setting>
  <setting name="consumption_standard" type="number">What it consumes at the standard.</setting>
  <setting name="consumption_favoured" type="number">What it consumes one step above.</setting>
  <setting name="capture_levels" type="number">The levels that a capture takes at most, whatever the throw; 0 is a failure.</setting>
  <setting name="cavalry_scouting" type="number">The reconnaissance value of a cavalry division that states none.</setting>
  <setting name="infantry_scouting" type="number">That of an infantry division.</setting>
  <setting name="half_march_km" type="number">Half a day's march.</setting>
  <setting name="combat_hours" type="number">The hours of a battle, whatever the attitudes.</setting>
  <setting name="winner_loses" type="number">The share of its men that a unit of the winner loses, where the line gives no number.</setting>
  <setting name="loser_loses" type="number">The same for a loser.</setting>
  <table name="base_range(level: number)" about="The kilometres over which a base feeds trains.">
    <row level="1">range_1</row>
    <row level="2">range_2</row>
    <row level="3">range_3</row>
    <row level="4">range_4</row>
    <row level="5">range_5</row>
  </table>
  <table name="base_output(level: number)" about="The corps that a base feeds.">
    <row level="1">output_1</row>
    <row level="2">output_2</row>
    <row level="3">output_3</row>
    <row level="4">output_4</row>
    <row level="5">output_5</row>
  </table>
  <table name="consumption_at(step: number)" about="What a corps consumes, in corps.">
    <row step="-1">consumption_reduced</row>
    <row step="0">consumption_standard</row>
    <row step="1">consumption_favoured</row>
  </table>
  <table name="captured_levels(die: number, level: number)" about="What a throw takes of a base; 0 is a failure.">
    <row>least(level, capture_levels)</row>
  </table>
  <table name="scouting_of(kind)" about="The reconnaissance value of a division.">
    <row kind="cavalry">cavalry_scouting</row>
    <row>infantry_scouting</row>
  </table>
  <define name="hours_of_combat" about="Of this battle. A club's own may go by attitude and enemy_attitude.">combat_hours</define>
  <table name="battle_losses(result)" about="The share of its men that a unit loses.">
    <row result="won">winner_loses</row>
    <row result="lost">loser_loses</row>
  </table>
  <table name="bonus_of_rank(rank)" about="What a French cavalry general adds to a reconnaissance.">
    <row rank="division">1</row>
    <row rank="corps">2</row>
    <row rank="marshal">3</row>
  </table>
  <table name="harm_of(die: number)" about="By a wounded general's second throw. He is absent for that many days.">
    <row die="1 to 2">slight</row>
    <row die="3 to 5">absent</row>
    <row die="6">dead</row>
  </table>
  <table name="learnt_at(gap: number)" about="By the gap between the two sums of a reconnaissance.">
    <row gap="0 to 1">nothing</row>
    <row gap="2 to 4">divisions</row>
    <row gap="5 to 6">troops</row>
    <row>corps</row>
  </table>
  <table name="in_words(learning)" about="What is learnt, for messages.">
    <row learning="nothing">'a draw, in which nothing is learnt'</row>
    <row learning="divisions">'the names of the scouting divisions (learnt=divisions)'</row>
    <row learning="troops">'the scouts and the troops nearby (learnt=troops)'</row>
    <row learning="corps">'the scouts, the troops nearby and their corps (learnt=corps)'</row>
  </table>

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
  <define name="fed_directly(unit)" about="A train forages, or is in range of a working base or of a foraging train.">
    unit.foraging
    or (any base in unit.side.bases where base.working and carries(unit.km_to_town(base), unit.open_km_to_town(base), base.range))
    or (any other in unit.side.trains where other.foraging and unit.reaches(other, forage_range))
  </define>
  <define name="fed(unit)" about="A train gets supplies.">
    unit.fed_directly or (unit.corps is not none and trains_relay and (any other in unit.side.trains
      where other.corps is none and unit.reaches(other, forage_range) and other.fed_directly))
  </define>
  <define name="in_supply(unit)" about="A train that is fed is near enough. Of a train: it is fed.">
    if unit.kind is train then unit.fed
    else any wagons in unit.side.trains where unit.km_to_unit(wagons) is at most train_km and wagons.reaches(unit, train_km) and wagons.fed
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
    <violation>not unit.passed(town)</violation>
    <mark>town</mark>
    <message>{unit} has a "{verb}" in {town}, but has not been there today{if unit.place is none then '' else '; it is at: '}{if unit.place is none then '' else unit.place}</message>
  </pattern>
  <pattern name="by-a-division">
    <each>unit in actors where unit.passed(town)</each>
    <violation>not unit.is_division</violation>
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

  <rule id="gone" name="unit-has-left-the-game" on="gone">
    <title>A unit that has left the game does nothing more</title>
    <each>unit in [actor]</each>
    <violation>not unit.in_play</violation>
    <message>{unit} is named in a "{verb}", but was {unit.fate} on day {unit.fate_day}</message>
    <explanation>
      A convoy is used up by the level that it brings, a captured convoy leaves the game, and so do all who are in a
      town when it falls. After this finding the unit is taken to be back in play.
    </explanation>
    <example expect="violation" title="a captured convoy goes on">
      day 1812-07-02
      convoy c French Warsaw
      seize c by=lancers
      day 1812-07-09
      move c Ash
      build c Ash
    </example>
    <example expect="violation" title="one convoy builds twice">
      day 1812-07-02
      reduce c French Ash
      build c Birch
      build c Birch
    </example>
    <example expect="silent" title="it is spent once">
      day 1812-07-02
      reduce c French Ash
      build c Birch
    </example>
  </rule>

  <rule id="dice" name="throw-is-on-the-die" on="capture recon wound guns siege">
    <title>A throw is one that the die can show</title>
    <each>unit in [actor]</each>
    <violation>bad_dice</violation>
    <message>This "{verb}" has a throw that is not from 1 to {die_faces}</message>
    <explanation>
      The line gives the throw itself, without modifiers. What follows from an impossible throw is not judged.
    </explanation>
    <example expect="violation" title="a seven">
      day 1812-07-02
      wound chief die=7 harm=unhurt
    </example>
    <example expect="silent" title="a five">
      day 1812-07-02
      wound chief die=5 harm=unhurt
    </example>
  </rule>

  <rule id="strength" name="men-present" on="strength">
    <title>The men present are the initial strength less attrition, and then less losses</title>
    <each>unit in actors</each>
    <when>stated('present')</when>
    <violation>differs(present, unit.present)</violation>
    <message>
      {unit} is given {present} men, but {unit.men} x (100 - {in_decimals(unit.attrition)})%
      x (100 - {in_decimals(unit.losses)})% = {unit.present}
    </message>
    <explanation>
      The two percentages are multiplied and not added. After a battle or a garrison, a difference is a review until a
      line states the unit's losses or men anew, since the umpire may have rounded.
    </explanation>
    <example expect="violation" title="the percentages are added">
      day 1812-07-02
      strength foot attrition=10 losses=20 present=7000
    </example>
    <example expect="silent" title="they are multiplied">
      day 1812-07-02
      strength foot attrition=10 losses=20 present=7200
    </example>
  </rule>

  <rule id="daily-losses" name="losses-add-up" on="strength">
    <title>A unit's losses are the sum of its daily losses</title>
    <each>unit in actors</each>
    <when>stated('losses') and unit.summed_losses is not none</when>
    <review because="the journal may not have every day's">unit.losses is not unit.summed_losses</review>
    <message>{unit} is given losses of {in_decimals(unit.losses)}%, but its daily losses add up to {in_decimals(unit.summed_losses)}%</message>
    <explanation>
      This is judged where "wear" lines have given losses since the last stated total.
    </explanation>
    <example expect="review" title="one is dropped">
      day 1812-07-02
      wear foot losses=1.5
      day 1812-07-03
      wear foot losses=2
      strength foot losses=2
    </example>
    <example expect="silent" title="both count">
      day 1812-07-02
      wear foot losses=1.5
      day 1812-07-03
      wear foot losses=2
      strength foot losses=3.5
    </example>
  </rule>

  <rule id="operating-base" name="the-five-operating-bases" on="declare">
    <title>The operating bases are those of the campaign, at their level</title>
    <when>town.operating</when>
    <violation>town.home_side is town.side and town.level is not operating_level</violation>
    <review because="the scenario may have its own, or spell the name otherwise">town.home_side is not town.side</review>
    <mark>town</mark>
    <message>
      {town} is declared an operating base of level {town.level}, but
      {if town.home_side is town.side then 'such a base has' else 'is not one of the campaign, which have'} level {operating_level}
    </message>
    <explanation>
      The French have Warsaw and Konigstein, and the Russians St Petersburg, Moscow and Kharkov. A town with one of
      these names needs no "base" line. For another theatre, replace french_home and russian_home.
    </explanation>
    <example expect="violation" title="Warsaw at level 4">
      base Warsaw French level=4
    </example>
    <example expect="review" title="a sixth">
      base Birch French level=5 operating
    </example>
    <example expect="silent" title="Warsaw at level 5">
      base Warsaw French level=5
    </example>
  </rule>

  <rule id="line" name="base-needs-a-line" on="status">
    <title>A base works only while it has a line to an operating base</title>
    <each>base in [town] where stated('working') and (base.said_working or not base.is_doomed)</each>
    <violation>base.said_working is not base.working</violation>
    <excuse on="evening" until="morning" because="that is so by the evening">base.said_working is base.working</excuse>
    <mark>base</mark>
    <message>
      {base} is called {if base.said_working then 'working' else 'cut off'}, but
      {if base.side is none then 'it has no base' else if base.working then 'uncut roads or rivers lead to an operating base'
        else 'no open road or river leads to an operating base'}
    </message>
    <explanation>
      The line may run through other bases and through towns that have none. Two bases that are cut off together do
      not keep each other working.
    </explanation>
    <example expect="violation" title="two cut-off bases">
      base Birch French
      day 1812-07-02
      cut Warsaw Ash
      status Birch working=yes
    </example>
    <example expect="review" title="only the enemy is in the way">
      base Birch French
      day 1812-07-02
      unit raiders Russian cavalry at=Ash toward=Warsaw km=9
      status Birch working=yes
    </example>
    <example expect="silent" title="a river is left">
      river Warsaw Ash 90
      day 1812-07-02
      cut Warsaw Ash
      status Ash working=yes
    </example>
  </rule>

  <rule id="level" name="level-of-a-base" on="status">
    <title>A base has the levels that were brought to it</title>
    <when>stated('level')</when>
    <violation>level is not town.level and level is not town.level + town.level_slip</violation>
    <when>not (town.is_doomed and level is 0)</when>
    <mark>town</mark>
    <message>{town} is given level {level}, but the journal so far makes it {town.level}</message>
    <explanation>
      A base that gives up its last level is gone. A difference that later lines only carry on is reported once.
    </explanation>
    <example expect="violation" title="a level given up is kept">
      day 1812-07-02
      reduce c French Ash
      status Ash level=2
      day 1812-07-03
      status Ash level=2
    </example>
    <example expect="silent" title="gone at level 0">
      day 1812-07-02
      reduce c French Ash
      reduce d French Ash
      status Ash level=0
    </example>
  </rule>

  <rule id="weekly-convoy" name="one-convoy-a-week">
    <title>A side forms one convoy a week, in an operating base</title>
    <check on="convoy">
      <each>unit in actors</each>
      <let name="last">unit.side.last_convoy_day</let>
      <violation>last is not none and same_week(last, if week_is_agreed then week_starts else 1)</violation>
      <excuse because="the calendar's weeks may be meant; agree week_starts to settle it">
        not week_is_agreed and not (same_week(last, a_monday) and same_week(last, a_monday - 1))
      </excuse>
      <message>{unit} is formed on day {day}, in the same week as the convoy of day {last}</message>
    </check>
    <check on="convoy">
      <each>unit in actors</each>
      <violation>town.side is not unit.side or not town.operating</violation>
      <mark>town</mark>
      <message>The weekly convoy {unit} must start from an operating base of its side, but {town} has {town.base_in_words}</message>
    </check>
    <explanation>
      Weeks are counted from the first day of the journal, unless week_starts says otherwise. A week without a convoy
      is not made up for.
    </explanation>
    <example expect="violation" title="two in seven days" set="week_starts=1">
      day 1812-07-02
      convoy c French Warsaw
      day 1812-07-08
      convoy d French Warsaw
    </example>
    <example expect="review" title="on a Thursday and the next Wednesday">
      day 1812-07-02
      convoy c French Warsaw
      day 1812-07-08
      convoy d French Warsaw
    </example>
    <example expect="violation" title="from an ordinary base">
      day 1812-07-02
      convoy c French Ash
    </example>
    <example expect="silent" title="one in each week">
      day 1812-07-02
      convoy c French Warsaw
      convoy r Russian Moscow
      day 1812-07-09
      convoy d French Warsaw
    </example>
  </rule>

  <rule id="reduce" name="level-for-a-convoy" on="reduce">
    <title>Only an ordinary base gives up a level for a convoy</title>
    <each>unit in actors</each>
    <violation>town.side is not unit.side or town.operating</violation>
    <mark>town</mark>
    <message>{unit} is formed from a level of {town}, which has {town.base_in_words}</message>
    <explanation>
      The base must be the side's own, and not an operating base.
    </explanation>
    <example expect="violation" title="an operating base">
      day 1812-07-02
      reduce c French Warsaw
    </example>
    <example expect="silent" title="an ordinary one">
      day 1812-07-02
      reduce c French Ash
    </example>
  </rule>

  <rule id="convoy-speed" name="a-convoys-daily-way" on="move">
    <title>Convoys of wagons and of wounded keep to their daily distance</title>
    <each>unit in [actor] where not unit.was_too_fast</each>
    <violation>unit.too_fast</violation>
    <excuse because="its last line may give a place that it passed before that day's end">
      unit.km_moved is under unit.daily_km * (unit.days_on_road + 1)
      and unit.km_moved + unit.earlier_km is at most unit.daily_km * (unit.days_on_road + unit.earlier_days)
    </excuse>
    <message>
      {unit} covers {unit.km_moved} km in {unit.days_on_road|day|days}, but {unit.days_on_road} x {unit.daily_km} km
      = {unit.days_on_road * unit.daily_km} km; it needs {ceiling(unit.km_moved / unit.daily_km)|day|days}
    </message>
    <explanation>
      A convoy may travel on the day that it is formed. Its way is the shortest through the towns that the line names,
      and its days are those since its last move.
    </explanation>
    <example expect="violation" title="70 km in three days">
      day 1812-07-02
      convoy c French Warsaw
      day 1812-07-04
      build c Ash
    </example>
    <example expect="silent" title="in four">
      day 1812-07-02
      convoy c French Warsaw
      day 1812-07-05
      build c Ash
    </example>
    <example expect="violation" title="wounded">
      day 1812-07-02
      evacuate w French Ash to=Warsaw
      move w Warsaw short=49
    </example>
  </rule>

  <rule id="build" name="convoy-founds-a-base" on="build">
    <title>A convoy founds a base or adds a level to its side's own</title>
    <each>unit in actors</each>
    <violation>town.side is not none and town.side is not unit.side</violation>
    <mark>town</mark>
    <message>{unit} builds in {town}, where the enemy has a base of level {town.level}</message>
    <explanation>
      The enemy's base must be captured or destroyed first.
    </explanation>
    <example expect="violation" title="in the enemy's base">
      day 1812-07-02
      reduce c French Ash
      day 1812-07-04
      build c Cedar
    </example>
    <example expect="silent" title="in an empty town">
      day 1812-07-02
      reduce c French Ash
      build c Birch
    </example>
  </rule>

  <rule id="whole-day" name="task-takes-the-day" on="act">
    <title>Destroying, searching and foraging each take a whole day</title>
    <each>unit in [actor] where unit.deed_day is day</each>
    <violation>if takes_a_day(unit.deed) then unit.deed_count is 1 else takes_a_day(verb)</violation>
    <excuse because="it was the enemy who sought the fight">unit is in against or (unit.was_attacked and unit.deed_count is 1)</excuse>
    <message>{unit} has a "{unit.deed}" and a "{verb}" on one day, but a "{if takes_a_day(verb) then verb else unit.deed}" takes all of it</message>
    <explanation>
      On that day the unit does not move, scout, fight or take up another such task.
    </explanation>
    <example expect="violation" title="it destroys and marches">
      day 1812-07-02
      destroy foot Ash
      move foot Birch
    </example>
    <example expect="violation" title="it arrives and forages">
      day 1812-07-02
      move wagons Birch short=5
      forage wagons heath
    </example>
    <example expect="review" title="it is attacked at its work">
      day 1812-07-02
      destroy foot Ash
      battle b lancers against=foot
    </example>
    <example expect="silent" title="it marches the next day">
      day 1812-07-02
      destroy foot Ash
      day 1812-07-03
      move foot Birch
    </example>
  </rule>

  <rule id="destroy" name="division-destroys-a-base">
    <title>A base is destroyed by a division in its town</title>
    <check on="destroy">
      <use pattern="unit-in-town"/>
    </check>
    <check on="destroy">
      <use pattern="by-a-division"/>
    </check>
    <check on="destroy">
      <each>unit in actors</each>
      <violation>town.side is none and town.spoils is 0</violation>
      <mark>town</mark>
      <message>{unit} destroys a base in {town}, which has none</message>
    </check>
    <check on="destroy">
      <each>unit in actors where town.side is not none and town.side is not unit.side and unit.inside(town)</each>
      <review because="their retreat may be missing from the journal">any enemy in town.defenders</review>
      <with>town.defenders</with>
      <mark>town</mark>
      <message>{unit} destroys the base of {town}, which is still held by {town.defenders}</message>
    </check>
    <explanation>
      The base stands until the evening, so that the enemy may still capture it.
    </explanation>
    <example expect="violation" title="from afar">
      day 1812-07-02
      destroy guards Ash
    </example>
    <example expect="violation" title="by a train">
      day 1812-07-02
      destroy wagons Ash
    </example>
    <example expect="silent" title="by a division there">
      day 1812-07-02
      destroy foot Ash
    </example>
  </rule>

  <rule id="capture" name="capture-takes-a-level">
    <title>A successful capture takes at least one level, and no more than there are</title>
    <check on="capture">
      <use pattern="unit-in-town"/>
    </check>
    <check on="capture">
      <use pattern="by-a-division"/>
    </check>
    <check on="capture">
      <each>unit in actors</each>
      <violation>town.prize is 0</violation>
      <mark>town</mark>
      <message>{unit} captures {town}, where the enemy has no base</message>
    </check>
    <check on="capture">
      <each>unit in actors where town.prize is over 0 and not failed</each>
      <violation>levels is under least_captured or levels is over town.prize</violation>
      <mark>town</mark>
      <message>{unit} captures {levels|level|levels} in {town}, but a success takes from {least_captured} to {town.prize}</message>
    </check>
    <check on="capture">
      <each>unit in actors where town.prize is over 0 and stated('die') and not bad_dice</each>
      <when>failed or (levels is at least least_captured and levels is at most town.prize)</when>
      <let name="taken">if failed then 0 else levels</let>
      <violation>taken is not captured_levels(die, town.prize)</violation>
      <mark>town</mark>
      <message>{unit} takes {taken|level|levels} of {town.prize} with a {die}, where the table gives {captured_levels(die, town.prize)|level|levels}</message>
    </check>
    <check on="capture">
      <each>unit in actors where town.side is not unit.side and unit.inside(town)</each>
      <review because="their retreat may be missing from the journal">any enemy in town.defenders</review>
      <with>town.defenders</with>
      <mark>town</mark>
      <message>{unit} captures the base of {town}, which is still held by {town.defenders}</message>
    </check>
    <explanation>
      What is not captured is lost. The source lacks the table of captures, so a line with a throw is unknown until
      captured_levels or capture_levels is supplied.
    </explanation>
    <example expect="violation" title="a success with no level">
      day 1812-07-02
      move foot Birch
      move lancers Ash
      capture lancers Ash levels=0
    </example>
    <example expect="unknown" title="a throw without a table">
      day 1812-07-02
      move foot Birch
      move lancers Ash
      capture lancers Ash levels=1 die=4
    </example>
    <example expect="silent" title="one level of two">
      day 1812-07-02
      move foot Birch
      move lancers Ash
      capture lancers Ash levels=1
    </example>
  </rule>

  <rule id="search" name="town-is-searched-once">
    <title>A town is searched once, and by Russians only in an emergency or a reconquest</title>
    <check on="search">
      <use pattern="unit-in-town"/>
    </check>
    <check on="search">
      <each>unit in actors</each>
      <review because="its capture may be missing from the journal">town.side is not none and town.side is not unit.side</review>
      <mark>town</mark>
      <message>{unit} searches {town}, where the enemy has a base</message>
    </check>
    <check on="search">
      <each>unit in actors</each>
      <violation>town.search_day is not none</violation>
      <mark>town</mark>
      <message>{unit} searches {town}, which was searched on day {town.search_day}</message>
    </check>
    <check on="search">
      <each>unit in actors where unit.side.army_of is russian and not unit.side.emergency</each>
      <violation>no side in town.visitors where side is not unit.side</violation>
      <excuse because="the enemy may have held it before the journal began">reconquest</excuse>
      <mark>town</mark>
      <message>{unit} searches {town}, but no emergency is declared and the enemy has never been there</message>
    </check>
    <check on="search">
      <each>unit in actors</each>
      <review because="the source leaves that to troops">unit.kind is one of (convoy, wounded)</review>
      <mark>town</mark>
      <message>{unit} searches {town}, and is a convoy</message>
    </check>
    <explanation>
      A town is reconquered if enemy troops have stood in it or passed through it, or the enemy has had a base there.
    </explanation>
    <example expect="violation" title="twice">
      day 1812-07-02
      search foot Ash
      day 1812-07-03
      search foot Ash
    </example>
    <example expect="violation" title="by Russians at ease">
      day 1812-07-02
      search jaegers Cedar
    </example>
    <example expect="silent" title="in an emergency">
      day 1812-07-02
      emergency Russian
      search jaegers Cedar
    </example>
    <example expect="silent" title="in a reconquest">
      day 1812-07-02
      move jaegers Birch
      day 1812-07-03
      search jaegers Birch
    </example>
  </rule>

  <rule id="rations" name="food-that-is-carried" on="declare supply">
    <title>French and allied divisions carry a few days of food, and others none</title>
    <each>unit in actors where surely(unit.rations is at least 0) and (verb is none or stated('rations'))</each>
    <violation>unit.rations is over unit.most_rations</violation>
    <message>{unit} carries food for {unit.rations|day|days}, and may carry it for {unit.most_rations}</message>
    <explanation>
      Every division of the French side counts as French or allied.
    </explanation>
    <example expect="violation" title="four days">
      day 1812-07-02
      supply foot rations=4
    </example>
    <example expect="violation" title="a Russian reserve">
      unit militia Russian infantry rations=1
    </example>
    <example expect="silent" title="three days">
      day 1812-07-02
      supply foot rations=3
    </example>
  </rule>

  <rule id="supply" name="division-needs-a-train">
    <title>A division is in supply only near a train that is fed</title>
    <check on="supply">
      <each>unit in actors where stated('supplied')</each>
      <let name="nearest_km">min unit.km_to_unit(wagons) for wagons in unit.side.trains</let>
      <let name="near">
        each wagons in unit.side.trains where
          if stated('km') then km is at most train_km and unit.km_to_unit(wagons) is nearest_km else unit.km_to_unit(wagons) is at most train_km
      </let>
      <let name="due">if stated('km') then (any wagons in near where wagons.fed) else unit.in_supply</let>
      <when>measured(nearest_km) is not none</when>
      <violation>supplied is not due</violation>
      <excuse because="that is so by the distance along the roads">stated('km') and supplied is unit.in_supply</excuse>
      <excuse because="the players share out the food, and may have left it none">not supplied</excuse>
      <excuse on="evening" until="morning" because="that is so by the evening">unit.said_supplied is unit.in_supply</excuse>
      <with>near</with>
      <message>
        {unit} is called {if supplied then 'in' else 'out of'} supply. The distance to its nearest train is {measured(nearest_km)} km,
        against a limit of {train_km} km{if not surely(any wagons in near) then ''
          else if surely(due) then ', and a train within that is fed'
          else if surely(not due) then ', but no train within that passes supplies on' else ', and the train must be fed'}
      </message>
    </check>
    <check on="supply">
      <each>unit in actors where stated('supplied') and supplied</each>
      <violation>(no wagons in unit.side.trains where unit.km_to_unit(wagons) is not none) and not stated('km')</violation>
      <excuse because="the journal has never named a train of that side">no wagons in unit.side.units where wagons.kind is train</excuse>
      <message>{unit} is called in supply, but no way leads to a train of its side</message>
    </check>
    <explanation>
      Bases feed trains and trains feed divisions, so a base alone feeds nobody. A train is fed within the range of a
      working base; the source lacks those ranges, so away from a base this is unknown until range_1 to range_5 are
      agreed.
    </explanation>
    <example expect="violation" title="70 km from the train">
      day 1812-07-02
      move foot Warsaw
      supply foot supplied=yes
    </example>
    <example expect="violation" title="its base is cut off" set="range_5=60">
      day 1812-07-02
      cut Warsaw Ash
      supply foot supplied=yes
    </example>
    <example expect="review" title="the only base in range is beyond the cut" set="range_5=100">
      day 1812-07-02
      cut Warsaw Ash
      supply foot supplied=yes
    </example>
    <example expect="unknown" title="no range is known">
      day 1812-07-02
      move wagons Birch
      supply foot supplied=yes
    </example>
    <example expect="silent" title="the range is agreed" set="range_2=15">
      day 1812-07-02
      move wagons Birch
      supply foot supplied=yes
    </example>
    <example expect="silent" title="the train forages">
      day 1812-07-02
      cut Warsaw Ash
      forage wagons heath
      supply foot supplied=yes
    </example>
  </rule>

  <rule id="forage" name="sector-is-foraged-once">
    <title>A train forages in a sector once</title>
    <check on="forage">
      <each>unit in actors</each>
      <violation>sector.forage_day is under day</violation>
      <message>{unit} forages in {sector}, which was used up on day {sector.forage_day}</message>
    </check>
    <check on="forage">
      <each>unit in actors</each>
      <violation>unit.kind is not train or not unit.within(sector)</violation>
      <message>{unit} forages in {sector}, but {if unit.kind is train then 'is not there' else 'is no train'}</message>
    </check>
    <explanation>
      For that day each train in it counts as a base. A sector serves on one day of the campaign, whichever side takes it.
    </explanation>
    <example expect="violation" title="twice">
      day 1812-07-02
      forage wagons heath
      day 1812-07-03
      forage wagons heath
    </example>
    <example expect="violation" title="by a division">
      day 1812-07-02
      forage foot heath
    </example>
    <example expect="silent" title="once">
      day 1812-07-02
      forage wagons heath
    </example>
  </rule>

  <rule id="consumption-date" name="french-consumption-begins" on="consume">
    <title>The French set consumption only from a date</title>
    <when>acting_side.army_of is french</when>
    <violation>day is under day_of(french_consumption_from)</violation>
    <message>The consumption of {corps} is set {day_of(french_consumption_from) - day|day|days} before {french_consumption_from}</message>
    <explanation>
      The Russians may set it from the start.
    </explanation>
    <example expect="violation" title="a day early">
      day 1812-08-15
      consume I diet=1
    </example>
    <example expect="silent" title="on the day">
      day 1812-08-16
      consume I diet=1
    </example>
    <example expect="silent" title="the Russians">
      day 1812-07-02
      consume West diet=1
    </example>
  </rule>

  <rule id="output" name="bases-cover-consumption" on="allot">
    <title>A side consumes no more than its bases give</title>
    <let name="eaten">sum body.consumption for body in all_corps where body.side is acting_side</let>
    <let name="grown">sum base.output for base in acting_side.bases</let>
    <let name="foraged">sum greatest(0, base_output(forage_level)) for wagons in acting_side.trains where wagons.foraging</let>
    <violation>eaten is over grown + foraged</violation>
    <excuse because="its divisions may live on what they carry">
      any unit in acting_side.units where unit.in_play and surely(unit.rations_left is over 0)
    </excuse>
    <message>{acting_side} hands out food for {eaten} corps, and has it for {grown} corps from working bases and {foraged} from foraging</message>
    <explanation>
      This is judged on the evening of each day on which the side sets a consumption, over the corps that have one.
      The source lacks both the output of a base and what a step consumes.
    </explanation>
    <example expect="unknown" title="without the tables">
      day 1812-07-02
      consume West diet=1
    </example>
    <example expect="violation" title="more than there is">
      agree output_3 1
      agree output_5 2
      day 1812-07-02
      consume West diet=1 amount=3.5
    </example>
    <example expect="silent" title="all there is">
      agree output_3 1
      agree output_5 2
      day 1812-07-02
      consume West diet=1 amount=3
    </example>
  </rule>

  <rule id="step" name="guards-and-cossacks-eat-better" on="supply">
    <title>Guards and Cossacks are one step better supplied</title>
    <each>unit in actors where stated('diet')</each>
    <violation>diet is not unit.supply_step</violation>
    <message>
      {unit} is given step {diet}, but {unit.corps_step} for its corps + {unit.elite_bonus} for Guards or Cossacks = {unit.supply_step}
    </message>
    <explanation>
      Step 0 is the standard, which holds until a corps is given another, and step 1 is favoured.
    </explanation>
    <example expect="violation" title="the Guard at the standard">
      day 1812-07-02
      supply guards diet=0
    </example>
    <example expect="silent" title="the Guard favoured">
      day 1812-07-02
      supply guards diet=1
      supply lancers diet=1
      supply foot diet=0
    </example>
  </rule>

  <rule id="recon-time" name="one-test-each-half-day">
    <title>Contacts are tested by day, once in each half of it</title>
    <check on="recon">
      <each>unit in [actor]</each>
      <violation>half is night</violation>
      <with>against</with>
      <message>{unit} scouts at night</message>
    </check>
    <check on="recon">
      <each>unit in [actor] where half is not night</each>
      <violation>unit.contact_day is day and unit.contact_half is half and unit.contact is in against</violation>
      <with>against</with>
      <message>{unit} is tested against {unit.contact} a second time in one {half}</message>
    </check>
    <check on="evening">
      <each>unit in all_units where unit.is_blocked and unit.contact_day is day and unit.contact_half is morning</each>
      <review because="they may have parted unrecorded">unit.in_play and unit.contact.in_play</review>
      <with>unit.contact</with>
      <message>{unit} and {unit.contact} blocked each other in the morning, and have no test in the afternoon</message>
    </check>
    <explanation>
      After a draw the two parties stay in contact, and so are tested again.
    </explanation>
    <example expect="violation" title="at night">
      day 1812-07-02
      recon horse night against=lancers
    </example>
    <example expect="violation" title="twice in a morning">
      day 1812-07-02
      recon horse morning against=lancers
      recon horse morning against=lancers
    </example>
    <example expect="review" title="no second test">
      day 1812-07-02
      recon horse morning against=lancers learnt=nothing
      day 1812-07-03
    </example>
    <example expect="silent" title="morning and afternoon">
      day 1812-07-02
      recon horse morning against=lancers learnt=nothing
      recon horse afternoon against=lancers
    </example>
  </rule>

  <rule id="scouts" name="who-may-scout">
    <title>One or two cavalry divisions a side scout, and infantry only without cavalry</title>
    <check on="recon">
      <each>leader in [actor, first(against)]</each>
      <let name="party">if leader is actor then actors else against</let>
      <violation>(count unit in party) is over most_scouts or (any unit in party where not unit.is_division)</violation>
      <against>party</against>
      <message>A party is 1 to {most_scouts} divisions, but this one is {party}</message>
    </check>
    <check on="recon">
      <each>unit in actors where unit.kind is infantry</each>
      <let name="riders">
        each other in unit.side.units where other.kind is cavalry and other.in_play and (other is in actors
          or surely(unit.km_to_unit(other) is 0) or (unit.corps is not none and other.corps is unit.corps))
      </let>
      <violation>any other in riders</violation>
      <excuse because="that cavalry is elsewhere or has had other work today">
        no other in riders where other is in actors or (surely(unit.km_to_unit(other) is 0) and other.deed_day is not day)
      </excuse>
      <with>riders</with>
      <message>The infantry of {unit} scouts, although it has the cavalry of {riders}</message>
    </check>
    <check on="recon">
      <each>unit in [general, enemy_general]</each>
      <violation>unit.days_absent is over 0</violation>
      <message>{unit} leads a reconnaissance, but is wounded until day {unit.back_day}</message>
    </check>
    <explanation>
      Cavalry is at hand if it is in the party or at the same place; if it is only of the same corps, that is a
      review. Infantry that is itself scouted may screen.
    </explanation>
    <example expect="violation" title="three divisions">
      unit h2 French cavalry at=Birch
      unit h3 French cavalry at=Birch
      day 1812-07-02
      recon horse+h2+h3 morning against=lancers
    </example>
    <example expect="violation" title="infantry beside cavalry">
      day 1812-07-02
      recon guards morning against=lancers
    </example>
    <example expect="violation" title="a wounded general">
      day 1812-07-02
      wound chief die=6 second_die=3
      day 1812-07-04
      recon horse morning against=lancers general=chief
    </example>
    <example expect="silent" title="he is back">
      day 1812-07-02
      wound chief die=6 second_die=3
      day 1812-07-05
      recon horse morning against=lancers general=chief
    </example>
    <example expect="silent" title="infantry alone">
      day 1812-07-02
      recon foot morning against=lancers
    </example>
  </rule>

  <rule id="sight" name="how-far-troops-see">
    <title>Infantry and cavalry see so far, and a corps knows of an enemy at half a day's march</title>
    <check on="sight">
      <each>unit in actors</each>
      <let name="way">measured(unit.km_to_unit(target))</let>
      <let name="reach">if presence then greatest(unit.sight_km, half_march_km) else unit.sight_km</let>
      <violation>way is over reach</violation>
      <excuse because="the source gives the sight of infantry and cavalry only">
        not unit.is_division and unit.kind is not garrison and way is at most greatest(reach, cavalry_sight_km)
      </excuse>
      <with>target</with>
      <message>{unit} {if presence then 'learns of' else 'sees'} {target} over {way} km, and its limit is {reach} km</message>
    </check>
    <check on="recon">
      <each>unit in [actor]</each>
      <let name="way">measured(min (min scout.km_to_unit(enemy) for enemy in against) for scout in actors)</let>
      <let name="reach">max scout.sight_km for scout in [actors, against]</let>
      <review because="patrols may have ridden ahead of the place in the journal">way is over reach</review>
      <with>against</with>
      <message>{unit} meets {against} over {way} km, and neither party sees beyond {reach} km</message>
    </check>
    <explanation>
      Distances run along roads and rivers, unless the line gives its own in "km". A "sight" with "presence" needs no
      test; the source does not say how long half a day's march is.
    </explanation>
    <example expect="violation" title="infantry at 25 km">
      day 1812-07-02
      sight guards jaegers
    </example>
    <example expect="silent" title="cavalry at 25 km">
      day 1812-07-02
      sight horse jaegers
    </example>
    <example expect="unknown" title="no march is agreed">
      day 1812-07-02
      sight guards jaegers presence
    </example>
    <example expect="silent" title="within half a march" set="half_march_km=25">
      day 1812-07-02
      sight guards jaegers presence
    </example>
  </rule>

  <rule id="recon-sum" name="factor-and-die">
    <title>A party's total is its factor, its general and a die</title>
    <check on="recon">
      <each>unit in [actor] where stated('total') and not bad_dice</each>
      <violation>total is not own_factor + own_bonus + thrown(die)</violation>
      <message>
        {unit} is given a total of {total}, but factor {own_factor} + general {own_bonus} + die {thrown(die)}
        = {own_factor + own_bonus + thrown(die)}
      </message>
    </check>
    <check on="recon">
      <each>unit in [first(against)] where stated('enemy_total') and not bad_dice</each>
      <violation>enemy_total is not other_factor + other_bonus + thrown(enemy_die)</violation>
      <message>
        {unit} is given a total of {enemy_total}, but factor {other_factor} + general {other_bonus} + die {thrown(enemy_die)}
        = {other_factor + other_bonus + thrown(enemy_die)}
      </message>
    </check>
    <explanation>
      Only a French cavalry general adds to it, by his rank. The source lacks the values of the troops: a unit's
      "scouting", a line's "factor" or a setting supplies them.
    </explanation>
    <example expect="violation" title="the marshal is forgotten">
      day 1812-07-02
      recon horse morning against=lancers general=chief die=2 total=6
    </example>
    <example expect="silent" title="he adds 3">
      day 1812-07-02
      recon horse morning against=lancers general=chief die=2 total=9 enemy_die=1 enemy_total=4
    </example>
    <example expect="unknown" title="a division without a value">
      day 1812-07-02
      recon foot morning against=lancers die=2 total=3
    </example>
  </rule>

  <rule id="recon-result" name="gap-decides-what-is-learnt" on="recon">
    <title>The gap between the totals decides who wins and what is learnt</title>
    <each>unit in [actor] where (stated('learnt') or stated('winner')) and not bad_dice</each>
    <let name="leader">if own_sum is over other_sum then unit.side else first(against).side</let>
    <violation>stated('learnt') and learnt is not learnt_due</violation>
    <violation>stated('winner') and (learnt_due is nothing or winner is not leader)</violation>
    <with>against</with>
    <message>
      The result of {unit} against {against} must fit the totals: {own_sum} against {other_sum} is a gap of
      {abs(own_sum - other_sum)}, which gives
      {if surely(learnt_due is nothing) then 'both' else if surely(own_sum is over other_sum or own_sum is under other_sum) then leader.name else 'the winner'}
      {if is_settled(learnt_due) then in_words(learnt_due) else 'what that gap decides'}
    </message>
    <explanation>
      Totals that the line states are taken as they stand here, so that a wrong sum is reported once.
    </explanation>
    <example expect="violation" title="too much at a gap of 4">
      day 1812-07-02
      recon horse morning against=lancers die=5 enemy_die=2 learnt=troops
    </example>
    <example expect="violation" title="the wrong winner">
      day 1812-07-02
      recon horse morning against=lancers die=5 enemy_die=2 winner=Russian
    </example>
    <example expect="silent" title="a gap of 5">
      day 1812-07-02
      recon horse morning against=lancers die=6 enemy_die=2 winner=French learnt=troops
    </example>
  </rule>

  <rule id="wound" name="generals-wound-test">
    <title>A French general who scouts may be wounded</title>
    <check on="wound">
      <each>unit in actors where not bad_dice</each>
      <violation>stated('harm') and harm is not harm_due</violation>
      <violation>stated('days') and days is not (if harm_due is absent then second_die else 0)</violation>
      <message>
        {unit} is noted as {harm_taken} with {(if harm_taken is absent then days_taken else 0)|day|days} away, but the throws give:
        {harm_due} with {(if harm_due is absent then second_die else 0)|day|days} away
      </message>
    </check>
    <check on="evening">
      <each>unit in all_units where unit.risk_day is day and unit.in_play</each>
      <review because="a harmless throw may have gone unrecorded">unit.side.army_of is french</review>
      <message>{unit} led a reconnaissance and has no wound test</message>
    </check>
    <explanation>
      A first throw tells whether he is hit, and a second how badly. The day of the wound is the first of an absence.
    </explanation>
    <example expect="violation" title="a death is overlooked">
      day 1812-07-02
      wound chief die=6 second_die=6 harm=slight
    </example>
    <example expect="violation" title="too few days">
      day 1812-07-02
      wound chief die=6 second_die=4 harm=absent days=3
    </example>
    <example expect="review" title="no test">
      day 1812-07-02
      recon horse morning against=lancers general=chief
    </example>
    <example expect="silent" title="four days">
      day 1812-07-02
      recon horse morning against=lancers general=chief
      wound chief die=6 second_die=4 harm=absent days=4
    </example>
  </rule>

  <rule id="hours" name="hours-of-combat" on="battle">
    <title>A battle lasts the hours that the attitudes give</title>
    <each>unit in [actor] where stated('hours')</each>
    <violation>hours is not hours_of_combat</violation>
    <with>against</with>
    <message>The battle of {unit} lasts {hours|hour|hours}, where the table gives {hours_of_combat|hour|hours}</message>
    <explanation>
      The source lacks the table. Agree on combat_hours, or replace hours_of_combat in a set of your own.
    </explanation>
    <example expect="unknown" title="no table">
      day 1812-07-02
      battle b jaegers against=guards hours=4
    </example>
    <example expect="violation" title="too long" set="combat_hours=4">
      day 1812-07-02
      battle b jaegers against=guards hours=5
    </example>
    <example expect="silent" title="as agreed" set="combat_hours=4">
      day 1812-07-02
      battle b jaegers against=guards hours=4
    </example>
  </rule>

  <rule id="guns" name="marching-to-the-guns">
    <title>A unit marches to the guns from nearby, on a throw</title>
    <check on="guns">
      <each>unit in actors where reaches_guns</each>
      <violation>measured(unit.km_to_battle(battle)) is at least guns_km</violation>
      <message>{unit} marches to {battle} from {measured(unit.km_to_battle(battle))} km, and must be under {guns_km} km away</message>
    </check>
    <check on="guns">
      <each>unit in actors where stated('arrives') and not bad_dice</each>
      <when>not surely(measured(unit.km_to_battle(battle)) is at least guns_km)</when>
      <violation>arrives is not (guns_sum is at least guns_on)</violation>
      <message>
        {unit} {if arrives then 'reaches' else 'fails to reach'} {battle} with die {thrown(die)} + supply {supply_modifier}
        + scenario {scenario_modifier} = {guns_sum}, where {guns_on} or more arrives
      </message>
    </check>
    <check on="guns">
      <each>unit in actors where stated('die') and unit.throws_again</each>
      <review because="the source does not say how often it may">true</review>
      <message>{unit} throws a second time to reach {battle}</message>
    </check>
    <check on="guns">
      <each>unit in actors where reaches_guns</each>
      <review because="the battle may have lasted">battle.day is under day</review>
      <message>{unit} marches to {battle}, which was fought on day {battle.day}</message>
    </check>
    <explanation>
      The battle is where the first unit of "against" stands. A "supply" line of the same day is taken as it stands.
    </explanation>
    <example expect="violation" title="from 20 km">
      day 1812-07-02
      battle b jaegers against=guards
      guns foot b die=6 km=20 arrives=yes
    </example>
    <example expect="violation" title="a 5 out of supply" set="range_5=60">
      day 1812-07-02
      battle b jaegers against=guards
      cut Warsaw Ash
      guns foot b die=5 arrives=yes
    </example>
    <example expect="silent" title="a 6 out of supply" set="range_5=60">
      day 1812-07-02
      battle b jaegers against=guards
      cut Warsaw Ash
      guns foot b die=6 arrives=yes
    </example>
    <example expect="silent" title="a 3 and a bonus">
      day 1812-07-02
      battle b jaegers against=guards
      guns foot b die=3 modifier=1 arrives=yes
    </example>
  </rule>

  <rule id="winner" name="never-two-winners" on="result">
    <title>A battle never has two winners</title>
    <violation>result is won and (any side in battle.winners)</violation>
    <message>{acting_side} is named the winner of {battle}, which {battle.winners} has won already</message>
    <explanation>
      It has a winner and a loser, or two losers.
    </explanation>
    <example expect="violation" title="two winners">
      day 1812-07-02
      battle b jaegers against=guards
      result b French won
      result b Russian won
    </example>
    <example expect="silent" title="two losers">
      day 1812-07-02
      battle b jaegers against=guards
      result b French lost
      result b Russian lost
    </example>
  </rule>

  <rule id="recovery" name="losses-that-come-back">
    <title>Cavalry losses are reduced, and a share of all losses comes back</title>
    <check on="losses">
      <each>unit in actors where stated('counted')</each>
      <violation>differs(counted, men_lost * counted_share)</violation>
      <message>{counted} of the losses of {unit} are counted, but {men_lost} x {counted_share} = {round(men_lost * counted_share)}</message>
    </check>
    <check on="losses">
      <each>unit in actors where stated('recovered') and (count side in battle.winners) is at most 1</each>
      <violation>differs(recovered, men_counted * recovered_share)</violation>
      <message>
        {unit} gets {recovered} men back, but {round(men_counted)}
        {if unit.kind is cavalry then 'counted of its cavalry losses' else 'lost'} x {recovered_share}
        = {round(men_counted * recovered_share)}
      </message>
    </check>
    <check on="losses">
      <each>unit in actors where stated('men')</each>
      <violation>surely(men is over unit.men)</violation>
      <message>{unit} loses {men} men, and began with {unit.men}</message>
    </check>
    <explanation>
      The shares are the source's suggestions. It lacks the losses themselves: the line's "men" gives them, or else
      winner_loses and loser_loses.
    </explanation>
    <example expect="silent" title="the winner gets 600 of 900">
      day 1812-07-02
      battle b jaegers against=guards
      result b French won
      losses guards b men=900 recovered=600
    </example>
    <example expect="violation" title="the loser gets as many">
      day 1812-07-02
      battle b jaegers against=guards
      result b French won
      losses jaegers b men=900 recovered=600
    </example>
    <example expect="violation" title="cavalry in full">
      day 1812-07-02
      battle b jaegers against=guards
      result b French won
      losses horse b men=900 counted=900 recovered=600
    </example>
    <example expect="silent" title="cavalry halved">
      day 1812-07-02
      battle b jaegers against=guards
      result b French won
      losses horse b men=900 recovered=300
    </example>
    <example expect="unknown" title="no result yet">
      day 1812-07-02
      battle b jaegers against=guards
      losses guards b men=900 recovered=600
    </example>
  </rule>

  <rule id="wounded" name="wounded-go-to-the-nearest-base">
    <title>The wounded go to the nearest base</title>
    <check on="wounded">
      <each>unit in [actor]</each>
      <violation>goal.side is not unit.side</violation>
      <mark>goal</mark>
      <message>{unit} is sent to {goal}, which has {goal.base_in_words}</message>
    </check>
    <check on="wounded">
      <each>unit in [actor] where goal.side is unit.side</each>
      <let name="nearer">each base in unit.side.bases where unit.km_to_town(base) is under unit.km_to_town(goal)</let>
      <violation>any base in nearer</violation>
      <excuse because="a base that is cut off or being destroyed may be passed over">no base in nearer where base.working and not base.is_doomed</excuse>
      <excuse because="they may have been sent before their unit marched; name the battle to measure from there">
        not stated('battle') and source.deed is move and source.deed_day is day
      </excuse>
      <mark>[goal, nearer]</mark>
      <message>
        {unit} is sent {unit.km_to_town(goal)} km to {goal}, but the way to the nearest base is
        {min unit.km_to_town(base) for base in unit.side.bases} km; nearer are: {nearer}
      </message>
    </check>
    <check on="admit">
      <each>unit in actors</each>
      <violation>town.side is not unit.side and (town is not unit.destination or unit.was_sent_to_base)</violation>
      <review because="the journal gives no reason">town is not unit.destination and unit.destination.side is unit.side</review>
      <mark>town</mark>
      <message>{unit}, bound for {unit.destination}, is taken in at {town}, which has {town.base_in_words}</message>
    </check>
    <explanation>
      If their base is lost while they are on the way, they may go to any other.
    </explanation>
    <example expect="violation" title="past a nearer base">
      day 1812-07-02
      wounded w guards men=300 to=Warsaw
    </example>
    <example expect="violation" title="to a town without one">
      day 1812-07-02
      wounded w guards men=300 to=Birch
      admit w Birch
    </example>
    <example expect="silent" title="to the nearest">
      day 1812-07-02
      wounded w guards men=300 to=Ash
      admit w Ash
    </example>
  </rule>

  <rule id="hospital" name="men-in-a-hospital">
    <title>A hospital holds those who came to it, moves only to another base, and falls with its own</title>
    <check on="status">
      <when>stated('hospital')</when>
      <violation>differs(hospital, town.hospital) and differs(hospital, town.hospital + town.hospital_slip)</violation>
      <excuse because="its own side has given up the base">town.hospital is over 0 and town.side is none</excuse>
      <mark>town</mark>
      <message>The hospital of {town} is given {hospital} men, but the journal so far makes it {town.hospital}</message>
    </check>
    <check on="evacuate">
      <each>unit in actors</each>
      <violation>goal.side is not unit.side or goal is town</violation>
      <mark>[town, goal]</mark>
      <message>A hospital moves to another base of its side, but {unit} goes from {town} to {goal}, which has {goal.base_in_words}</message>
    </check>
    <check on="evacuate">
      <each>unit in actors</each>
      <violation>unit.men is over own_patients + greatest(0, town.hospital_slip)</violation>
      <mark>town</mark>
      <message>{unit} takes {unit.men} men from the hospital of {town}, where its side has {own_patients}</message>
    </check>
    <explanation>
      It is lost when the enemy captures or destroys its base, or takes the town by siege. A difference that later
      lines only carry on is reported once.
    </explanation>
    <example expect="violation" title="it outlives its base">
      day 1812-07-02
      move lancers Ash
      capture lancers Ash levels=1
      status Ash hospital=1000
    </example>
    <example expect="violation" title="moved to an empty town">
      day 1812-07-02
      evacuate w French Ash to=Birch
    </example>
    <example expect="violation" title="more than it holds">
      day 1812-07-02
      evacuate w French Ash to=Warsaw men=1200
    </example>
    <example expect="silent" title="moved to a base">
      day 1812-07-02
      evacuate w French Ash to=Warsaw
      day 1812-07-05
      admit w Warsaw
      status Warsaw hospital=1000
    </example>
  </rule>

  <rule id="muster" name="hospital-forms-a-unit">
    <title>On the first of each month a share of each hospital forms a unit</title>
    <check on="muster">
      <each>unit in actors</each>
      <violation>not muster_is_today or town.muster_day is day</violation>
      <mark>town</mark>
      <message>
        {town} forms {if town.muster_day is day then 'a second unit' else 'a unit'} on day {day_of_month} of the month;
        a hospital forms one, on day {muster_date}
      </message>
    </check>
    <check on="muster">
      <each>unit in actors where stated('men') and town.muster_day is not day</each>
      <violation>
        town.hospital_side is not unit.side or (differs(men, town.hospital * muster_share)
          and differs(men, town.hospital_at_dawn * muster_share) and differs(men, (town.hospital + town.hospital_slip) * muster_share))
      </violation>
      <mark>town</mark>
      <message>{unit} is formed with {men} men, but {own_patients} in the hospital x {muster_share} = {floor(own_patients * muster_share)}</message>
    </check>
    <check on="month">
      <review because="the journal may have left it out">town.unmustered * muster_share is at least 1</review>
      <mark>town</mark>
      <message>The hospital of {town} forms no unit this month; {town.unmustered} x {muster_share} = {floor(town.unmustered * muster_share)} men are due</message>
    </check>
    <check on="muster">
      <each>unit in actors where not stated('men') and town.muster_day is not day</each>
      <violation>own_patients + town.hospital_slip is at most 0</violation>
      <mark>town</mark>
      <message>{unit} is formed in {town}, where its side has nobody in hospital</message>
    </check>
    <explanation>
      Wounded who come in on that day may be counted or not.
    </explanation>
    <example expect="violation" title="a quarter">
      day 1812-08-01
      muster m French Ash men=250
    </example>
    <example expect="violation" title="a day late">
      day 1812-07-31
      day 1812-08-02
      muster m French Ash men=200
    </example>
    <example expect="review" title="forgotten">
      day 1812-07-31
      day 1812-08-02
    </example>
    <example expect="silent" title="a fifth">
      day 1812-08-01
      muster m French Ash men=200
    </example>
  </rule>

  <rule id="siege-order" name="siege-needs-an-order" on="siege">
    <title>A unit besieges a town only on orders</title>
    <each>unit in actors where unit.besieged is not town</each>
    <violation>unit.ordered_siege is not town</violation>
    <mark>town</mark>
    <message>{unit} besieges {town} without an order to do so</message>
    <explanation>
      This is judged when the unit begins. An order holds until the unit gets another.
    </explanation>
    <example expect="violation" title="no order">
      day 1812-07-02
      siege guards Cedar
      day 1812-07-03
      siege guards Cedar
    </example>
    <example expect="silent" title="on orders">
      day 1812-07-02
      order guards besiege=Cedar
      siege guards Cedar
    </example>
  </rule>

  <rule id="siege" name="siege-needs-walls">
    <title>Only a fortified town is besieged, by a unit that stands before it</title>
    <check on="siege">
      <each>unit in actors where town.siege_day is 1 and unit.besieged is not town</each>
      <violation>not town.fortified</violation>
      <mark>town</mark>
      <message>{unit} besieges {town}, which is not fortified</message>
    </check>
    <check on="siege">
      <each>unit in actors where unit.besieged is not town</each>
      <review because="its march may be missing from the journal">not unit.beside(town)</review>
      <mark>town</mark>
      <message>{unit} besieges {town} from a distance of {unit.km_to_town(town)} km</message>
    </check>
    <check on="siege">
      <each>unit in actors where stated('die')</each>
      <review because="the source does not say how often it may">unit.throw_day is day</review>
      <mark>town</mark>
      <message>{unit} throws for {town} a second time in one day</message>
    </check>
    <check on="siege">
      <each>unit in actors where unit.besieged is not town</each>
      <review because="the source does not say which units may">not unit.is_division</review>
      <mark>town</mark>
      <message>{unit} besieges {town}, and is of the kind "{unit.kind}"</message>
    </check>
    <explanation>
      The siege lasts until the town falls or its last besieger marches away.
    </explanation>
    <example expect="review" title="from the next town">
      day 1812-07-02
      siege guards Cedar
      day 1812-07-03
      siege guards Cedar
    </example>
    <example expect="violation" title="an open town">
      day 1812-07-02
      order guards besiege=Birch
      siege guards Birch
    </example>
    <example expect="silent" title="on orders">
      day 1812-07-02
      order guards besiege=Cedar
      move guards Cedar short=1
      siege guards Cedar
    </example>
  </rule>

  <rule id="siege-throw" name="town-falls-on-a-throw" on="siege">
    <title>A town falls to a throw that gets easier every day</title>
    <each>unit in actors where stated('falls') and not bad_dice and (falls or stated('die'))</each>
    <let name="idle_days">day - town.siege_day + 1 - greatest(1, greatest(unit.order_day, unit.arrival_day))</let>
    <violation>falls is not (siege_sum is at least siege_on)</violation>
    <excuse because="the unit stood there with its order before the first line of the siege">
      falls and unit.ordered_siege is town and siege_sum + idle_days * siege_daily is at least siege_on
    </excuse>
    <excuse because="the garrison may have been counted as an enemy unit">
      falls and defender_modifier is 0 and (any enemy in town.defenders) and siege_sum + siege_enemy_unit is at least siege_on
    </excuse>
    <mark>town</mark>
    <message>
      {town} {if falls then 'falls' else 'holds'} on day {town.siege_day} of the siege with die {thrown(die)} + days {days_modifier}
      + enemy unit {defender_modifier} = {siege_sum}, where {siege_on} or more takes it
    </message>
    <explanation>
      The first "siege" line is day 1. A division in the town is an enemy unit, and a battalion in garrison is not.
      All enemies in a town that falls leave the game.
    </explanation>
    <example expect="violation" title="a 3 on day 3">
      day 1812-07-02
      order guards besiege=Cedar
      move guards Cedar short=1
      move jaegers+lancers Moscow
      siege guards Cedar
      day 1812-07-04
      siege guards Cedar die=3 falls=yes
    </example>
    <example expect="silent" title="a 4 on day 3">
      day 1812-07-02
      order guards besiege=Cedar
      move guards Cedar short=1
      move jaegers+lancers Moscow
      siege guards Cedar
      day 1812-07-04
      siege guards Cedar die=4 falls=yes
    </example>
    <example expect="violation" title="a 5 against a division">
      day 1812-07-02
      order guards besiege=Cedar
      move guards Cedar short=1
      siege guards Cedar die=5 falls=no
    </example>
  </rule>

  <rule id="garrison" name="garrison-stays">
    <title>A garrison is left in a fortified town, and stays unless it is a division</title>
    <check on="garrison">
      <use pattern="unit-in-town"/>
    </check>
    <check on="garrison">
      <each>unit in actors</each>
      <violation>not town.fortified</violation>
      <mark>town</mark>
      <message>{unit} leaves a garrison in {town}, which is not fortified</message>
    </check>
    <check on="declare">
      <each>unit in actors where unit.kind is garrison and unit.place is not none</each>
      <violation>no fortress in all_towns where fortress.fortified and unit.inside(fortress)</violation>
      <message>The garrison {unit} is in no fortified town</message>
    </check>
    <check on="move">
      <each>unit in [actor] where unit.kind is garrison and not unit.has_left</each>
      <violation>unit.km_moved is over 0</violation>
      <message>The garrison {unit} marches {unit.km_moved} km, and is no division</message>
    </check>
    <check on="guns">
      <each>unit in actors where unit.kind is garrison and not unit.has_left</each>
      <violation>reaches_guns and unit.km_to_battle(battle) is over 0</violation>
      <message>The garrison {unit} marches to the guns, and is no division</message>
    </check>
    <explanation>
      A division that holds a citadel is an ordinary unit in the town, and needs no "garrison" line.
    </explanation>
    <example expect="violation" title="it marches off">
      day 1812-07-02
      garrison g jaegers Cedar
      move g Birch
      move g Ash
    </example>
    <example expect="violation" title="in an open town">
      day 1812-07-02
      garrison g foot Ash
    </example>
    <example expect="silent" title="the division goes on">
      day 1812-07-02
      garrison g jaegers Cedar
      move jaegers Moscow
    </example>
  </rule>
</ruleset>
