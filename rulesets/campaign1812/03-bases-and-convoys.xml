<topic>
  <rule id="operating-base" name="the-five-operating-bases" on="declare">
    <title>The operating bases are those of the campaign, at their level</title>
    <when that="the town is declared an operating base">town.operating</when>
    <violation that="it is one of its side's operating bases in the campaign, but has another level">
      town.home_side is town.side and town.level is not operating_level
    </violation>
    <review because="the scenario may have its own, or spell the name otherwise"
            that="it is not one of its side's operating bases in the campaign">
      town.home_side is not town.side
    </review>
    <mark>town</mark>
    <message>
      {town} is declared an operating base of level {town.level}, but
      {if town.home_side is town.side then 'such a base has' else 'is not one of the campaign, which have'} level {operating_level}
    </message>
    <measured>level {if town.home_side is town.side then town.level else none}</measured>
    <limit>level {if town.home_side is town.side then operating_level else none} due</limit>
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
    <each that="the line calls the base working, or calls it cut off on a day when it is not being destroyed">
      base in [town] where stated('working') and (base.said_working or not base.is_doomed)
    </each>
    <violation that="its line to an operating base, or the lack of one, says the opposite">
      base.said_working is not base.working
    </violation>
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
    <when that="the line gives the base's level">stated('level')</when>
    <violation that="that is not the level by the journal, even allowing for an earlier slip">
      level is not town.level and level is not town.level + town.level_slip
    </violation>
    <when that="it is not an empty base that is being destroyed today">not (town.is_doomed and level is 0)</when>
    <mark>town</mark>
    <message>{town} is given level {level}, but the journal so far makes it {town.level}</message>
    <measured>level {level}</measured>
    <limit>level {town.level} due</limit>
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
      <violation that="the side has already formed a convoy in this week">
        last is not none and same_week(last, if week_is_agreed then week_starts else 1)
      </violation>
      <excuse because="the calendar's weeks may be meant; agree week_starts to settle it">
        not week_is_agreed and not (same_week(last, a_monday) and same_week(last, a_monday - 1))
      </excuse>
      <message>{unit} is formed on day {day}, in the same week as the convoy of day {last}</message>
    </check>
    <check on="convoy">
      <each>unit in actors</each>
      <violation that="the town is no operating base of the convoy's side">
        town.side is not unit.side or not town.operating
      </violation>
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
    <violation that="the town has no ordinary base of the convoy's side">
      town.side is not unit.side or town.operating
    </violation>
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
    <each that="the unit moves, and no earlier move of today was too fast already">
      unit in [actor] where not unit.was_too_fast
    </each>
    <violation that="it is a convoy, and has come further than its days allow">unit.too_fast</violation>
    <excuse because="its last line may give a place that it passed before that day's end">
      unit.km_moved is under unit.daily_km * (unit.days_on_road + 1)
      and unit.km_moved + unit.earlier_km is at most unit.daily_km * (unit.days_on_road + unit.earlier_days)
    </excuse>
    <message>
      {unit} covers {unit.km_moved} km in {unit.days_on_road|day|days}, but {unit.days_on_road} x {unit.daily_km} km
      = {unit.days_on_road * unit.daily_km} km; it needs {ceiling(unit.km_moved / unit.daily_km)|day|days}
    </message>
    <measured>{unit.km_moved} km</measured>
    <limit>
      at most {if unit.kind is one of (convoy, wounded) then unit.days_on_road * unit.daily_km else none} km
    </limit>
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
    <violation that="the enemy has a base in the town">
      town.side is not none and town.side is not unit.side
    </violation>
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
    <each that="the unit has already done something today">unit in [actor] where unit.deed_day is day</each>
    <violation that="this is its first act after destroying, searching or foraging, or is such a task after another
                     act">
      if takes_a_day(unit.deed) then unit.deed_count is 1 else takes_a_day(verb)
    </violation>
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
      <violation that="the town has no base, and no levels without an owner">
        town.side is none and town.spoils is 0
      </violation>
      <mark>town</mark>
      <message>{unit} destroys a base in {town}, which has none</message>
    </check>
    <check on="destroy">
      <each that="the unit is in the town, and the base there is the enemy's">
        unit in actors where town.side is not none and town.side is not unit.side and unit.inside(town)
      </each>
      <review because="their retreat may be missing from the journal"
              that="an enemy division or garrison is still in the town">
        any enemy in town.defenders
      </review>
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
      <violation that="the town has no levels that this side could capture">town.prize is 0</violation>
      <mark>town</mark>
      <message>{unit} captures {town}, where the enemy has no base</message>
    </check>
    <check on="capture">
      <each that="the town has levels to capture, and the capture succeeds">
        unit in actors where town.prize is over 0 and not failed
      </each>
      <violation that="it takes fewer levels than a success must, or more than there are">
        levels is under least_captured or levels is over town.prize
      </violation>
      <mark>town</mark>
      <message>{unit} captures {levels|level|levels} in {town}, but a success takes from {least_captured} to {town.prize}</message>
      <let name="too_few">surely(levels is under least_captured)</let>
      <measured>{levels|level|levels}</measured>
      <limit>
        {if too_few then 'at least' else 'at most'} {if too_few then least_captured else town.prize|level|levels}
      </limit>
    </check>
    <check on="capture">
      <each that="the town has levels to capture, and the line gives a possible throw">
        unit in actors where town.prize is over 0 and stated('die') and not bad_dice
      </each>
      <when that="the capture fails, or takes a number of levels that a success may take">
        failed or (levels is at least least_captured and levels is at most town.prize)
      </when>
      <let name="taken">if failed then 0 else levels</let>
      <violation that="the table gives another number of levels for that throw">
        taken is not captured_levels(die, town.prize)
      </violation>
      <mark>town</mark>
      <message>{unit} takes {taken|level|levels} of {town.prize} with a {die}, where the table gives {captured_levels(die, town.prize)|level|levels}</message>
      <measured>{taken|level|levels}</measured>
      <limit>{captured_levels(die, town.prize)|level|levels} due</limit>
    </check>
    <check on="capture">
      <each that="the unit is in the town, and its side has no base there">
        unit in actors where town.side is not unit.side and unit.inside(town)
      </each>
      <review because="their retreat may be missing from the journal"
              that="an enemy division or garrison is still in the town">
        any enemy in town.defenders
      </review>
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
      <review because="its capture may be missing from the journal" that="the enemy has a base in the town">
        town.side is not none and town.side is not unit.side
      </review>
      <mark>town</mark>
      <message>{unit} searches {town}, where the enemy has a base</message>
    </check>
    <check on="search">
      <each>unit in actors</each>
      <violation that="the town has been searched before">town.search_day is not none</violation>
      <mark>town</mark>
      <message>{unit} searches {town}, which was searched on day {town.search_day}</message>
    </check>
    <check on="search">
      <each that="the unit is Russian, and its side has declared no emergency">
        unit in actors where unit.side.army_of is russian and not unit.side.emergency
      </each>
      <violation that="the enemy has never had troops or a base in the town">
        no side in town.visitors where side is not unit.side
      </violation>
      <excuse because="the enemy may have held it before the journal began">reconquest</excuse>
      <mark>town</mark>
      <message>{unit} searches {town}, but no emergency is declared and the enemy has never been there</message>
    </check>
    <check on="search">
      <each>unit in actors</each>
      <review because="the source leaves that to troops" that="the unit that searches is a convoy">
        unit.kind is one of (convoy, wounded)
      </review>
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
</topic>
