<topic>
  <rule id="siege-order" name="siege-needs-an-order" on="siege">
    <title>A unit besieges a town only on orders</title>
    <each that="the unit begins to besiege the town">unit in actors where unit.besieged is not town</each>
    <violation that="it has no order to besiege that town">unit.ordered_siege is not town</violation>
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
      <each that="the unit begins to besiege the town, on the first day of the siege">
        unit in actors where town.siege_day is 1 and unit.besieged is not town
      </each>
      <violation that="the town is not fortified">not town.fortified</violation>
      <mark>town</mark>
      <message>{unit} besieges {town}, which is not fortified</message>
    </check>
    <check on="siege">
      <each that="the unit begins to besiege the town">unit in actors where unit.besieged is not town</each>
      <review because="its march may be missing from the journal"
              that="it is neither in the town nor on a road or river that leads from it">
        not unit.beside(town)
      </review>
      <mark>town</mark>
      <message>{unit} besieges {town} from a distance of {unit.km_to_town(town)} km</message>
      <measured>{unit.km_to_town(town)} km</measured>
    </check>
    <check on="siege">
      <each that="the unit throws for the siege">unit in actors where stated('die')</each>
      <review because="the source does not say how often it may" that="it has already thrown today">
        unit.throw_day is day
      </review>
      <mark>town</mark>
      <message>{unit} throws for {town} a second time in one day</message>
    </check>
    <check on="siege">
      <each that="the unit begins to besiege the town">unit in actors where unit.besieged is not town</each>
      <review because="the source does not say which units may" that="it is no infantry or cavalry division">
        not unit.is_division
      </review>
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
    <each that="the line says that the town falls, or that it holds against a stated throw, and has no impossible
                throw">
      unit in actors where stated('falls') and not bad_dice and (falls or stated('die'))
    </each>
    <let name="idle_days">day - town.siege_day + 1 - greatest(1, greatest(unit.order_day, unit.arrival_day))</let>
    <violation that="the die with its modifiers says the opposite">
      falls is not (siege_sum is at least siege_on)
    </violation>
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
    <measured>a sum of {siege_sum}</measured>
    <limit>at least {siege_on} to take the town</limit>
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
      <violation that="the town is not fortified">not town.fortified</violation>
      <mark>town</mark>
      <message>{unit} leaves a garrison in {town}, which is not fortified</message>
    </check>
    <check on="declare">
      <each that="the unit is declared as a garrison, and has a place">
        unit in actors where unit.kind is garrison and unit.place is not none
      </each>
      <violation that="that place is no fortified town">
        no fortress in all_towns where fortress.fortified and unit.inside(fortress)
      </violation>
      <message>The garrison {unit} is in no fortified town</message>
    </check>
    <check on="move">
      <each that="the unit is a garrison, and has not moved before">
        unit in [actor] where unit.kind is garrison and not unit.has_left
      </each>
      <violation that="it leaves its place">unit.km_moved is over 0</violation>
      <message>The garrison {unit} marches {unit.km_moved} km, and is no division</message>
      <measured>{unit.km_moved} km</measured>
      <limit>at most 0 km</limit>
    </check>
    <check on="guns">
      <each that="the unit is a garrison, and has not moved before">
        unit in actors where unit.kind is garrison and not unit.has_left
      </each>
      <violation that="it reaches a battle at another place">
        reaches_guns and unit.km_to_battle(battle) is over 0
      </violation>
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
</topic>
