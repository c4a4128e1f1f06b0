<topic>
  <!-- Stacking -->

  <define name="field_batteries(units)">
    each unit in units.batteries where not surely(unit.kind is regimental)
  </define>

  <rule id="G4" name="battery-stacking" on="position" standing="yes">
    <title>A battery shares its hex with one column or squadron at most</title>
    <each>hex in acting_side.hexes</each>
    <let name="crowd">each unit in hex.own_troops where unit.formed</let>
    <let name="companions">each unit in crowd where not unit.battery</let>
    <when that="the hex holds a battery that is neither fixed nor routed">any unit in crowd.batteries</when>
    <violation that="it holds more guns than allowed">crowd.guns is over guns_per_hex</violation>
    <violation that="guns that are not regimental share it with too many formed units, or with a battalion that is not
                     in column">
      (any unit in crowd.field_batteries) and (companions.size is over battery_companions
      or any unit in companions.battalions where unit.formation is not column)
    </violation>
    <use pattern="crowd-not-chosen"/>
    <excuse because="it is a single unit, which the player cannot divide">
      crowd.batteries.size is 1 and companions.size is at most battery_companions
      and crowd.guns is over guns_per_hex and all unit in companions.battalions satisfy unit.formation is column
    </excuse>
    <excuse because="so few guns may be regimental ones">
      crowd.guns is at most guns_per_hex
      and all unit in crowd.field_batteries satisfy unit.guns is at most section_guns
    </excuse>
    <message>
      Hex {hex} holds {crowd.guns} guns and {companions.size|other formed unit|other formed units}, {crowd};
      the limit is {guns_per_hex} guns, with {battery_companions} battalion in column or squadron
    </message>
    <let name="by_guns">surely(crowd.guns is over guns_per_hex)</let>
    <let name="by_units">surely(companions.size is over battery_companions)</let>
    <let name="most">if by_guns then guns_per_hex else if by_units then battery_companions else none</let>
    <measured>
      {if by_guns then crowd.guns else if by_units then companions.size else none} {if by_guns then 'guns' else
      'units beside the guns'}
    </measured>
    <limit>at most {most} {if by_guns then 'guns' else if most is 1 then 'unit' else 'units'}</limit>
    <explanation>
      When a side's movement ends, the guns in each hex are limited, and beside them may stand one battalion in
      column or one cavalry unit. Skirmishers are not counted. Regimental guns may stand with any infantry; see
      G9.
    </explanation>
    <example expect="violation" title="twelve guns">
      unit g1 Blue artillery at=4,4 guns=6
      unit g2 Blue artillery at=4,3 guns=6
      turn 1 10:00
      phase Blue movement
      move g2 4,4
    </example>
    <example expect="violation" title="a column and a squadron">
      unit g1 Blue artillery at=4,4 guns=8
      unit b1 Blue infantry at=4,4 men=500 formation=column
      unit c1 Blue cavalry at=4,3 men=100
      turn 1 10:00
      phase Blue movement
      move c1 4,4
    </example>
    <example expect="silent" title="eight guns and a column">
      unit g1 Blue artillery at=4,4 guns=8
      unit b1 Blue infantry at=4,3 men=500 formation=column
      turn 1 10:00
      phase Blue movement
      move b1 4,4
    </example>
    <example expect="unknown" title="the formation is not recorded">
      unit g1 Blue artillery at=4,4 guns=8
      unit b1 Blue infantry at=4,3 men=500
      turn 1 10:00
      phase Blue movement
      move b1 4,4
    </example>
  </rule>

  <rule id="G5" name="men-per-hex" on="position" standing="yes">
    <title>A hex holds only so much foot or horse</title>
    <each>hex in acting_side.hexes</each>
    <let name="crowd">each unit in hex.own_troops where not unit.battery</let>
    <let name="foot">crowd.battalions.men + crowd.skirmishers.men</let>
    <let name="riders">crowd.horse.men</let>
    <let name="foot_limit">if hex.in_town then town_foot else open_foot</let>
    <let name="horse_limit">if hex.in_town then town_horse else open_horse</let>
    <violation that="the hex holds more foot or more horse than its terrain allows, not counting fixed or routed
                     units">
      foot is over foot_limit or riders is over horse_limit
    </violation>
    <review because="the rule does not say how foot and horse add up"
            that="it holds both foot and horse, which together take more than its room">
      surely(foot is over 0 and riders is over 0 and foot / foot_limit + riders / horse_limit is over 1)
    </review>
    <use pattern="crowd-not-chosen"/>
    <excuse because="it is a single unit, which the player may be unable to divide">
      crowd.size is 1 and not hex.in_town
    </excuse>
    <excuse because="the rule names only open ground, towns and villages">hex.cover and not hex.in_town</excuse>
    <message>
      Hex {hex} ({hex.terrain}) holds {foot} foot and {riders} horse, of {crowd}; the limit is {foot_limit}
      foot or {horse_limit} horse
    </message>
    <let name="by_horse">surely(riders is over horse_limit or foot is 0)</let>
    <let name="by_foot">surely(foot is over foot_limit or riders is 0)</let>
    <measured>
      {if by_horse then riders else if by_foot then foot else none} {if by_horse then 'horse' else 'foot'}
    </measured>
    <limit>
      at most {if by_horse then horse_limit else if by_foot then foot_limit else none} {if by_horse then 'horse'
      else 'foot'}
    </limit>
    <explanation>
      When a side's movement ends, its infantry, with skirmishers, and its cavalry are counted in each hex.
      Towns and villages hold fewer. It is for review if foot and horse exceed the hex only as shares added
      together, or if the limit for the open is exceeded in other cover or by a single counter.
    </explanation>
    <example expect="violation" title="700 men in a village">
      terrain village 4,4
      unit b1 Blue infantry at=4,3 men=700
      turn 1 10:00
      phase Blue movement
      move b1 4,4
    </example>
    <example expect="silent" title="exactly 1,200 in the open">
      unit b1 Blue infantry at=4,4 men=600
      unit b2 Blue infantry at=4,3 men=600
      turn 1 10:00
      phase Blue movement
      move b2 4,4
    </example>
    <example expect="violation" title="260 horse in the open">
      unit c1 Blue cavalry at=4,4 men=130
      unit c2 Blue cavalry at=4,3 men=130
      turn 1 10:00
      phase Blue movement
      move c2 4,4
    </example>
    <example expect="review" title="three quarters of each limit">
      unit b1 Blue infantry at=4,4 men=900
      unit c1 Blue cavalry at=4,3 men=190
      turn 1 10:00
      phase Blue movement
      move c1 4,4
    </example>
  </rule>

  <rule id="G6" name="skirmisher-far-from-brigade" on="position" standing="yes">
    <title>Skirmishers in the open stay near their brigade</title>
    <each that="the unit is a skirmisher, and is neither fixed nor routed">
      unit in acting_side.units where unit.skirmisher and unit.judged
    </each>
    <let name="limit">leash</let>
    <use pattern="brigade-leash"/>
    <explanation>
      When its side's movement ends, a skirmisher outside houses and woods is within the leash of some formed
      unit of its parent's brigade. Other obstructed ground is for review, as is a skirmisher that began the
      phase too far out and has gone no further.
    </explanation>
    <example expect="violation" title="four hexes out">
      unit b1 Blue infantry at=4,1 men=600 brigade=A
      turn 1 10:00
      phase Blue movement
      detach b1 s1 men=100
      move s1 4,5
    </example>
    <example expect="silent" title="three hexes out">
      unit b1 Blue infantry at=4,1 men=600 brigade=A
      turn 1 10:00
      phase Blue movement
      detach b1 s1 men=100
      move s1 4,4
    </example>
    <example expect="review" title="four hexes out, in a marsh">
      terrain marsh 4,5
      unit b1 Blue infantry at=4,1 men=600 brigade=A
      turn 1 10:00
      phase Blue movement
      detach b1 s1 men=100
      move s1 4,5
    </example>
  </rule>
</topic>
