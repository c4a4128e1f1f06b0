<topic>
  <rule id="rations" name="food-that-is-carried" on="declare supply">
    <title>French and allied divisions carry a few days of food, and others none</title>
    <each that="the line gives the days of food that the unit carries">
      unit in actors where surely(unit.rations is at least 0) and (verb is none or stated('rations'))
    </each>
    <violation that="they are more than its army may carry">unit.rations is over unit.most_rations</violation>
    <message>{unit} carries food for {unit.rations|day|days}, and may carry it for {unit.most_rations}</message>
    <measured>food for {unit.rations|day|days}</measured>
    <limit>at most {unit.most_rations|day|days}</limit>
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
      <each that="the line says whether the unit is in supply">unit in actors where stated('supplied')</each>
      <let name="nearest_km">min unit.km_to_unit(wagons) for wagons in unit.side.trains</let>
      <let name="near">
        each wagons in unit.side.trains where
          if stated('km') then km is at most train_km and unit.km_to_unit(wagons) is nearest_km else unit.km_to_unit(wagons) is at most train_km
      </let>
      <let name="due">if stated('km') then (any wagons in near where wagons.fed) else unit.in_supply</let>
      <when that="the line gives the distance to a train, or a way leads to one">
        measured(nearest_km) is not none
      </when>
      <violation that="whether a train that is fed is near enough says the opposite">supplied is not due</violation>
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
      <let name="distance_decides">not surely(supplied and any wagons in near)</let>
      <measured>{if distance_decides then measured(nearest_km) else none} km</measured>
      <limit>at most {if distance_decides then train_km else none} km to be in supply</limit>
    </check>
    <check on="supply">
      <each that="the line calls the unit in supply">unit in actors where stated('supplied') and supplied</each>
      <violation that="no way leads to a train of its side, and the line gives no distance">
        (no wagons in unit.side.trains where unit.km_to_unit(wagons) is not none) and not stated('km')
      </violation>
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
      <violation that="the sector was foraged on an earlier day">sector.forage_day is under day</violation>
      <message>{unit} forages in {sector}, which was used up on day {sector.forage_day}</message>
    </check>
    <check on="forage">
      <each>unit in actors</each>
      <violation that="the unit is no train, or is not in the sector">
        unit.kind is not train or not unit.within(sector)
      </violation>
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
    <when that="the side that sets consumption is the French">acting_side.army_of is french</when>
    <violation that="it does so before the first date allowed">
      day is under day_of(french_consumption_from)
    </violation>
    <message>The consumption of {corps} is set {day_of(french_consumption_from) - day|day|days} before {french_consumption_from}</message>
    <measured>day {day}</measured>
    <limit>day {day_of(french_consumption_from)} at the earliest</limit>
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
    <violation that="the side's corps consume more than its working bases and foraging trains give">
      eaten is over grown + foraged
    </violation>
    <excuse because="its divisions may live on what they carry">
      any unit in acting_side.units where unit.in_play and surely(unit.rations_left is over 0)
    </excuse>
    <message>{acting_side} hands out food for {eaten} corps, and has it for {grown} corps from working bases and {foraged} from foraging</message>
    <measured>food for {eaten} corps</measured>
    <limit>at most {grown + foraged} corps</limit>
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
    <each that="the line gives the unit's step of supply">unit in actors where stated('diet')</each>
    <violation that="that is not the step of its corps, with what Guards and Cossacks add">
      diet is not unit.supply_step
    </violation>
    <message>
      {unit} is given step {diet}, but {unit.corps_step} for its corps + {unit.elite_bonus} for Guards or Cossacks = {unit.supply_step}
    </message>
    <measured>step {diet}</measured>
    <limit>step {unit.supply_step} due</limit>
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
</topic>
