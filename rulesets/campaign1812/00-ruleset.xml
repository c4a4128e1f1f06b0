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
</ruleset>
