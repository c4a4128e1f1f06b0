<topic>
  <!-- Marches -->

  <remember name="on_road_march(unit)" forget="phase">
    <update on="move" each="unit in movers">
      (unit.on_road_march or unit.times_this_phase(move) is 0) and unit.moved_from.road
      and (all hex in unit.listed_path satisfy hex.road)
      and ((count step in unit.listed_steps) is unit.listed_path.size
           or estimate(true, 'whether the unit kept to the road'))
    </update>
  </remember>

  <define name="enemy_within(hex, reach: number)">
    any unit in units_within(hex, reach) where unit.side is not acting_side and unit.combat_unit
  </define>

  <rule id="G1" name="stacking-on-road-march" on="position">
    <title>Units on a road march go one to a hex</title>
    <each that="the hex has a road, and holds units of the moving side">hex in acting_side.hexes where hex.road</each>
    <let name="crowd">
      each unit in hex.units where unit.side is acting_side and not unit.officer and unit.on_road_march
      and unit.formation is not line
    </let>
    <let name="escorted">
      crowd.size is 2 and (any unit in crowd where unit.battery or unit.wagon) and any unit in crowd
      where unit.skirmisher or unit.cavalry
    </let>
    <when that="several units that are not in line marched into it along the road, and are not just guns or a wagon
                with one escort">
      crowd.size is over 1 and not escorted
    </when>
    <violation that="no enemy troops are near">not hex.enemy_within(near_enemy)</violation>
    <excuse because="the enemy may be near enough for the march to be over">hex.enemy_within(far_from_enemy)</excuse>
    <excuse because="they came from different hexes, and may have halted to close up">
      any unit in crowd where any other in crowd where at_start(unit.hex) is not at_start(other.hex)
    </excuse>
    <against>crowd</against>
    <message>{crowd} march stacked along the road, to {hex}</message>
    <measured>{crowd.size|unit|units}</measured>
    <limit>at most 1 unit, away from the enemy</limit>
    <explanation>
      A unit is on a road march if it is not in line, its whole move kept to road hexes, and the enemy is not
      near. Two such units may not travel in one hex, except a battery or wagon with one skirmisher company or
      one cavalry unit. Officers are not counted. Units that only meet at the end of their march are for review,
      as are those whose path the record does not give.
    </explanation>
    <example expect="violation" title="two battalions together">
      road 4,2 4,3 4,4
      unit b1 Blue infantry at=4,2 men=500 formation=column
      unit b2 Blue infantry at=4,2 men=500 formation=column
      turn 1 10:00
      phase Blue movement
      move b1+b2 4,3 4,4
    </example>
    <example expect="silent" title="a battery and its escort">
      road 4,2 4,3 4,4
      unit g1 Blue artillery at=4,2 guns=6 formation=limbered
      unit s1 Blue skirmisher at=4,2 men=80
      turn 1 10:00
      phase Blue movement
      move g1+s1 4,3 4,4
    </example>
    <example expect="review" title="the second closes up">
      road 4,2 4,3 4,4
      unit b1 Blue infantry at=4,3 men=500 formation=column
      unit b2 Blue infantry at=4,2 men=500 formation=column
      turn 1 10:00
      phase Blue movement
      move b1 4,4
      move b2 4,3 4,4
    </example>
  </rule>

  <rule id="G2" name="cavalry-stacking" on="position" standing="yes">
    <title>Cavalry moves in small bodies</title>
    <each>hex in acting_side.hexes</each>
    <let name="crowd">hex.own_troops.horse</let>
    <let name="marching">each unit in crowd where unit.on_road_march</let>
    <when that="the hex holds cavalry that is neither fixed nor routed">any unit in crowd</when>
    <violation that="near the enemy it holds too many riders, or away from the enemy too many cavalry units">
      if hex.enemy_within(near_enemy) then crowd.men is over battle_horse else marching.size is over road_squadrons
      or crowd.size is over field_squadrons
    </violation>
    <use pattern="crowd-not-chosen"/>
    <excuse because="the enemy may count as near">
      hex.enemy_within(far_from_enemy) and crowd.men is at most battle_horse
    </excuse>
    <excuse because="the enemy may not count as near, and their number is lawful elsewhere">
      crowd.size is at most field_squadrons and marching.size is at most road_squadrons
    </excuse>
    <message>
      Hex {hex} holds {crowd.size|cavalry unit|cavalry units} with {crowd.men} men, {crowd}; the limit is
      {road_squadrons} on a road march, {field_squadrons} elsewhere, and {battle_horse} men near the enemy
    </message>
    <let name="by_men">surely(hex.enemy_within(near_enemy))</let>
    <let name="by_road">not by_men and surely(marching.size is over road_squadrons)</let>
    <let name="most">if by_men then battle_horse else if by_road then road_squadrons else field_squadrons</let>
    <measured>
      {if by_men then crowd.men else if by_road then marching.size else crowd.size} {if by_men then 'men' else if
      by_road then 'units on a road march' else 'units'}
    </measured>
    <limit>at most {most} {if by_men then 'men' else if most is 1 then 'unit' else 'units'}</limit>
    <explanation>
      Each cavalry counter is taken for one squadron. Away from the enemy, squadrons follow a road singly and
      otherwise stand in pairs at most. Near the enemy only their men are counted. The source does not say how
      near that is, so where the answer depends on it the finding is for review.
    </explanation>
    <example expect="violation" title="two squadrons on a road">
      road 4,2 4,3
      unit c1 Blue cavalry at=4,2 men=80
      unit c2 Blue cavalry at=4,2 men=80
      turn 1 10:00
      phase Blue movement
      move c1+c2 4,3
    </example>
    <example expect="silent" title="two across country">
      unit c1 Blue cavalry at=4,2 men=80
      unit c2 Blue cavalry at=4,2 men=80
      turn 1 10:00
      phase Blue movement
      move c1+c2 4,3
    </example>
    <example expect="silent" title="three of 240 men near the enemy">
      unit c1 Blue cavalry at=4,2 men=80
      unit c2 Blue cavalry at=4,2 men=80
      unit c3 Blue cavalry at=4,3 men=80
      unit r1 Red infantry at=4,8 men=500
      turn 1 10:00
      phase Blue movement
      move c1+c2 4,3
    </example>
    <example expect="review" title="the enemy is six hexes off">
      unit c1 Blue cavalry at=4,2 men=80
      unit c2 Blue cavalry at=4,2 men=80
      unit c3 Blue cavalry at=4,3 men=80
      unit r1 Red infantry at=4,9 men=500
      turn 1 10:00
      phase Blue movement
      move c1+c2 4,3
    </example>
  </rule>

  <rule id="G3" name="wheels-in-forest" on="move">
    <title>Guns and wagons cross a forest only by a way</title>
    <each that="the unit is a battery or a wagon that moves">unit in movers where unit.battery or unit.wagon</each>
    <let name="trackless">each hex in unit.listed_path where hex.terrain is forest and not hex.road</let>
    <violation that="its recorded way enters a forest hex with no road or path">any hex in trackless</violation>
    <excuse because="it began in the forest off the road, and may be getting out">
      unit.moved_from.terrain is forest and not unit.moved_from.road
    </excuse>
    <mark>trackless</mark>
    <message>{unit} entered the forest at {trackless}, where no road or path runs</message>
    <explanation>
      No battery or wagon enters a forest hex that has no road or path. Orchards are free. Only the hexes that
      the record lists are looked at. A unit that already stood in such a hex is for review.
    </explanation>
    <example expect="violation" title="a battery off the road">
      terrain forest 4,3
      unit g1 Blue artillery at=4,2 guns=6
      turn 1 10:00
      phase Blue movement
      move g1 4,3
    </example>
    <example expect="silent" title="a wagon on the road, then in an orchard">
      terrain forest 4,3
      terrain orchard 4,4
      road 4,2 4,3
      unit w1 Blue wagon at=4,2
      turn 1 10:00
      phase Blue movement
      move w1 4,3 4,4
    </example>
    <example expect="review" title="it was set up in the forest">
      terrain forest 4,2 4,3
      unit g1 Blue artillery at=4,2 guns=6
      turn 1 10:00
      phase Blue movement
      move g1 4,3 4,4
    </example>
  </rule>
</topic>
