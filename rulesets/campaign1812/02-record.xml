<topic>
  <rule id="gone" name="unit-has-left-the-game" on="gone">
    <title>A unit that has left the game does nothing more</title>
    <each>unit in [actor]</each>
    <violation that="the unit has left the game">not unit.in_play</violation>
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
    <violation that="a throw is one that the die cannot show">bad_dice</violation>
    <message>This "{verb}" has a throw that is not from 1 to {die_faces}</message>
    <let name="throw">
      if no_throw(enemy_die) then enemy_die else if no_throw(second_die) then second_die else die
    </let>
    <measured>a throw of {throw}</measured>
    <limit>
      {if surely(throw is under 1) then 'at least' else 'at most'} {if surely(throw is under 1) then 1 else
      die_faces}
    </limit>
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
    <when that="the line gives the men present">stated('present')</when>
    <violation that="that number differs by more than rounding from the strength less attrition and losses">
      differs(present, unit.present)
    </violation>
    <message>
      {unit} is given {present} men, but {unit.men} x (100 - {in_decimals(unit.attrition)})%
      x (100 - {in_decimals(unit.losses)})% = {unit.present}
    </message>
    <measured>{present|man|men}</measured>
    <limit>{unit.present|man|men} due</limit>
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
    <when that="the line gives the unit's losses, and the journal has daily losses of it">
      stated('losses') and unit.summed_losses is not none
    </when>
    <review because="the journal may not have every day's" that="the daily losses add up to another figure">
      unit.losses is not unit.summed_losses
    </review>
    <message>{unit} is given losses of {in_decimals(unit.losses)}%, but its daily losses add up to {in_decimals(unit.summed_losses)}%</message>
    <measured>losses of {in_decimals(unit.losses)}%</measured>
    <limit>{in_decimals(unit.summed_losses)}% due</limit>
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
</topic>
