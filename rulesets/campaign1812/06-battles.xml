<topic>
  <rule id="wound" name="generals-wound-test">
    <title>A French general who scouts may be wounded</title>
    <check on="wound">
      <each that="the general's wound test has no impossible throw">unit in actors where not bad_dice</each>
      <violation that="the stated harm is not the one that the throws give">
        stated('harm') and harm is not harm_due
      </violation>
      <violation that="the stated days of absence are not those that the throws give">
        stated('days') and days is not (if harm_due is absent then second_die else 0)
      </violation>
      <let name="days_noted">if harm_taken is absent then days_taken else 0</let>
      <let name="days_due">if harm_due is absent then second_die else 0</let>
      <message>
        {unit} is noted as {harm_taken} with {days_noted|day|days} away, but the throws give:
        {harm_due} with {days_due|day|days} away
      </message>
      <measured>{if surely(days_noted is not days_due) then days_noted else none|day|days} away</measured>
      <limit>{if surely(days_noted is not days_due) then days_due else none|day|days} due</limit>
    </check>
    <check on="evening">
      <each that="the general led a reconnaissance today, is still in the game, and has had no wound test">
        unit in all_units where unit.risk_day is day and unit.in_play
      </each>
      <review because="a harmless throw may have gone unrecorded" that="he is of the French army">
        unit.side.army_of is french
      </review>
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
    <each that="the line gives the battle's hours">unit in [actor] where stated('hours')</each>
    <violation that="the table gives other hours">hours is not hours_of_combat</violation>
    <with>against</with>
    <message>The battle of {unit} lasts {hours|hour|hours}, where the table gives {hours_of_combat|hour|hours}</message>
    <measured>{hours|hour|hours}</measured>
    <limit>{hours_of_combat|hour|hours} due</limit>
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
      <each that="the unit reaches the battle">unit in actors where reaches_guns</each>
      <violation that="it was too far away to march to the guns">
        measured(unit.km_to_battle(battle)) is at least guns_km
      </violation>
      <message>{unit} marches to {battle} from {measured(unit.km_to_battle(battle))} km, and must be under {guns_km} km away</message>
      <measured>{measured(unit.km_to_battle(battle))} km</measured>
      <limit>under {guns_km} km</limit>
    </check>
    <check on="guns">
      <each that="the line says whether the unit arrives, and has no impossible throw">
        unit in actors where stated('arrives') and not bad_dice
      </each>
      <when that="the unit is not known to be too far away">
        not surely(measured(unit.km_to_battle(battle)) is at least guns_km)
      </when>
      <violation that="the die with its modifiers says the opposite">
        arrives is not (guns_sum is at least guns_on)
      </violation>
      <message>
        {unit} {if arrives then 'reaches' else 'fails to reach'} {battle} with die {thrown(die)} + supply {supply_modifier}
        + scenario {scenario_modifier} = {guns_sum}, where {guns_on} or more arrives
      </message>
      <measured>a sum of {guns_sum}</measured>
      <limit>at least {guns_on} to arrive</limit>
    </check>
    <check on="guns">
      <each that="the unit throws to reach the battle">unit in actors where stated('die') and unit.throws_again</each>
      <review because="the source does not say how often it may" that="it has thrown for this battle before">
        true
      </review>
      <message>{unit} throws a second time to reach {battle}</message>
    </check>
    <check on="guns">
      <each that="the unit reaches the battle">unit in actors where reaches_guns</each>
      <review because="the battle may have lasted" that="the battle was fought on an earlier day">
        battle.day is under day
      </review>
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
    <violation that="the side is named the winner of a battle that already has one">
      result is won and (any side in battle.winners)
    </violation>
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
      <each that="the line says how many of the unit's losses count">unit in actors where stated('counted')</each>
      <violation that="that differs by more than rounding from the share that counts for its arm">
        differs(counted, men_lost * counted_share)
      </violation>
      <message>{counted} of the losses of {unit} are counted, but {men_lost} x {counted_share} = {round(men_lost * counted_share)}</message>
      <measured>{counted|man|men}</measured>
      <limit>{round(men_lost * counted_share)|man|men} due</limit>
    </check>
    <check on="losses">
      <each that="the line says how many men come back, and the battle has no more than one winner">
        unit in actors where stated('recovered') and (count side in battle.winners) is at most 1
      </each>
      <violation that="that differs by more than rounding from the share of a winner or loser">
        differs(recovered, men_counted * recovered_share)
      </violation>
      <message>
        {unit} gets {recovered} men back, but {round(men_counted)}
        {if unit.kind is cavalry then 'counted of its cavalry losses' else 'lost'} x {recovered_share}
        = {round(men_counted * recovered_share)}
      </message>
      <measured>{recovered|man|men}</measured>
      <limit>{round(men_counted * recovered_share)|man|men} due</limit>
    </check>
    <check on="losses">
      <each that="the line gives the men that the unit loses">unit in actors where stated('men')</each>
      <violation that="they are more than it began with">surely(men is over unit.men)</violation>
      <message>{unit} loses {men} men, and began with {unit.men}</message>
      <measured>{men|man|men}</measured>
      <limit>at most {unit.men|man|men}</limit>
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
</topic>
