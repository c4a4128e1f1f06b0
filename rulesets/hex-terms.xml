<?xml version="1.0" encoding="UTF-8"?>
<ruleset version="1" name="hex-terms" game="hex">
  <title>Words for every hex game</title>
  <title lang="de">Begriffe für jedes Hexfeldspiel</title>
  <description>
    Definitions that every rule set for a hex game can use, and replace with its own. It has no rules.
  </description>
  <description lang="de">
    Definitionen, die jedes Regelwerk für ein Hexfeldspiel verwenden und durch eigene ersetzen kann. Regeln
    enthält es nicht.
  </description>

  <setting name="night_from" type="time" players="no">
    When night begins. It replaces the time that the record gives.
    <description lang="de">Wann die Nacht beginnt. Das ersetzt die Uhrzeit aus der Aufzeichnung.</description>
  </setting>
  <setting name="night_to" type="time" players="no">
    When night ends. It replaces the time that the record gives.
    <description lang="de">Wann die Nacht endet. Das ersetzt die Uhrzeit aus der Aufzeichnung.</description>
  </setting>
  <setting name="skirmishers_have_zone" value="yes">
    Whether skirmishers have a zone of control. They seem to in Battleground, and not in the later games.
    <description lang="de">
      Ob Plänkler eine Kontrollzone (ZOC) haben. In Battleground haben sie anscheinend eine, in den späteren
      Spielen nicht.
    </description>
  </setting>
  <setting name="front_depth" value="8">
    How many hexes around a unit are searched for enemies when "behind the lines" has to be estimated.
    <description lang="de">
      In wie vielen Feldern Umkreis nach Gegnern gesucht wird, wenn „hinter den feindlichen Linien“ geschätzt
      werden muss.
    </description>
  </setting>
  <setting name="front_contact" value="3">
    In that estimate, a unit this near to a friend on its own side of the enemy's line is not behind it.
    <description lang="de">
      Bei dieser Schätzung gilt eine Einheit nicht als hinter den Linien, wenn sie so nah bei einer eigenen
      Einheit diesseits der feindlichen Linie steht.
    </description>
  </setting>

  <!-- Units -->

  <define name="battalion(unit)" about="Whether it is formed infantry.">
    unit.arm is infantry
  </define>

  <define name="skirmisher(unit)" about="Whether it is a skirmisher.">
    unit.arm is skirmisher
  </define>

  <define name="cavalry(unit)" about="Whether it is cavalry.">
    unit.arm is cavalry
  </define>

  <define name="battery(unit)" about="Whether it is artillery.">
    unit.arm is artillery
  </define>

  <define name="officer(unit)" about="Whether it is an officer.">
    unit.arm is officer
  </define>

  <define name="wagon(unit)" about="Whether it is a wagon.">
    unit.arm is wagon
  </define>

  <define name="combat_unit(unit)" about="Whether it is neither an officer nor a wagon.">
    unit.arm is not one of (officer, wagon)
  </define>

  <define name="good_order(unit)" about="Whether it is in good order.">
    unit.order is good
  </define>

  <define name="disordered(unit)" about="Whether it is disordered, and not routed.">
    unit.order is disordered
  </define>

  <define name="routed(unit)" about="Whether it is routed.">
    unit.order is routed
  </define>

  <define name="friend_of(unit, other: unit)" about="Whether the two are of one side.">
    unit.side is other.side
  </define>

  <define name="enemy_of(unit, other: unit)" about="Whether the two are of different sides.">
    unit.side is not other.side
  </define>

  <define name="stack(unit)" about="The unit and the friends in its hex.">
    each other in unit.hex.units where other.friend_of(unit)
  </define>

  <define name="adjacent_units(unit)" about="The units of any side in the six hexes around it.">
    each other in units_within(unit, 1) where other.hex is not unit.hex
  </define>

  <define name="men(units)" about="The men in a list of units.">
    sum unit.men for unit in units
  </define>

  <define name="size(units)" about="How many units a list has.">
    count unit in units
  </define>

  <!-- Ground -->

  <define name="passable(hex)" about="Whether the ground lets a unit enter.">
    hex.terrain is not blocked and (hex.terrain is not water or hex.carries_bridge)
  </define>

  <define name="crossable(origin: hex, goal: hex)" about="Whether no unbridged creek lies between two neighbours.">
    not hexside_between(origin, goal, creek) or bridge_between(origin, goal)
  </define>

  <!-- Zones of control -->

  <define name="has_zone(unit)"
          about="Whether it has a zone of control: a combat unit that is neither routed nor limbered.">
    unit.combat_unit and not unit.routed and unit.formation is not limbered
    and (skirmishers_have_zone or not unit.skirmisher)
  </define>

  <define name="controls(unit, hex)" about="Whether the hex lies in its zone of control, which is its front.">
    unit.has_zone and hex is in unit.front
  </define>

  <!-- Retreats. "absent" are the units that are taken off the map in thought. -->

  <define name="defending_side" about="The side of the defenders.">
    first(defenders).side
  </define>

  <define name="opposes_retreat(unit, absent: units)"
          about="Whether the unit is the defenders' enemy, and not among the absent.">
    unit.side is not defending_side and unit is not in absent
  </define>

  <define name="retreat_hex(hex, absent: units)"
          about="Whether the defenders could retreat into this neighbour if the absent units were not there.">
    hex.passable and crossable(target, hex)
    and (no unit in hex.units where unit.opposes_retreat(absent))
    and ((any unit in hex.units where unit.side is defending_side)
         or no unit in units_within(hex, 1) where unit.opposes_retreat(absent) and unit.controls(hex))
  </define>

  <define name="retreat_hexes(absent: units)"
          about="Where the defenders could retreat if the absent units were not there.">
    each hex in target.neighbours where hex.retreat_hex(absent)
  </define>

  <!-- Behind the lines. Only the record can make it certain. Otherwise it is an estimate. The enemy's line
       is its unrouted combat units near the unit, or failing any the nearest ones. A unit is behind that
       line if most of them stand nearer to its home edge than it does, unless it is in touch with an
       unrouted friendly combat unit of which that is not true. -->

  <define name="holds_line_against(enemy: unit, unit)"
          about="Whether the first is an unrouted combat unit of the other's enemy.">
    enemy.enemy_of(unit) and enemy.combat_unit and not enemy.routed
  </define>

  <define name="enemy_line(unit)"
          about="The enemies by which behind_lines is estimated: those within front_depth, or else the nearest.">
    if any enemy in units_within(unit, front_depth) where enemy.holds_line_against(unit)
    then each enemy in units_within(unit, front_depth) where enemy.holds_line_against(unit)
    else nearest enemy in all_units to unit where enemy.holds_line_against(unit)
  </define>

  <define name="beyond(unit, line: units)"
          about="Whether most of that line stands nearer to the unit's home edge than it does.">
    (count enemy in line where distance_home(enemy, unit.side) is under distance_home(unit, unit.side))
    is over line.size / 2
  </define>

  <define name="cut_off_by(unit, line: units)"
          about="Whether it is beyond that line, with no friend within front_contact that is not.">
    unit.beyond(line)
    and no friend in units_within(unit, front_contact)
        where friend.friend_of(unit) and friend is not unit and friend.combat_unit and not friend.routed
              and not friend.beyond(line)
  </define>

  <define name="behind_lines(unit)"
          about="Whether it is behind the enemy's lines: what the record says, or else an estimate.">
    if unit.said_behind or unit.said_not_behind then unit.said_behind
    else estimate(unit.cut_off_by(unit.enemy_line), 'who is behind the lines')
  </define>

  <!-- Formations and commands -->

  <define name="formed(unit)" about="Whether it is a battalion, cavalry or a battery.">
    unit.arm is one of (infantry, cavalry, artillery)
  </define>

  <define name="on_foot(unit)" about="Whether it is a battalion or a skirmisher.">
    unit.arm is one of (infantry, skirmisher)
  </define>

  <define name="dismounted(unit)"
          about="Whether it is cavalry in line, as the Civil War games show it on foot. Only a log says so.">
    unit.arm is cavalry and unit.formation is line
  </define>

  <define name="unescorted(unit)" about="Whether no other friendly combat unit is in its hex.">
    no other in unit.hex.units where other is not unit and other.friend_of(unit) and other.combat_unit
  </define>

  <define name="detachments(unit)" about="The skirmishers that its battalion has on the map.">
    each part in unit.parts where part.arm is skirmisher
  </define>

  <define name="same_brigade(unit, other: unit)" about="Whether the two are of one brigade.">
    same_command(unit, other, brigade)
  </define>

  <define name="same_division(unit, other: unit)" about="Whether the two are of one division.">
    same_command(unit, other, division)
  </define>

  <define name="same_corps(unit, other: unit)" about="Whether the two are of one corps.">
    same_command(unit, other, corps)
  </define>

  <define name="commanders(unit)" about="The officers on the map who command it, at any level.">
    each leader in unit.side.units
    where leader.arm is officer and leader is not unit and same_command(leader, unit, leader.rank)
  </define>

  <define name="guns(units)" about="The guns in a list of units.">
    sum unit.guns for unit in units
  </define>

  <define name="size(hexes)" about="How many hexes a list has.">
    count hex in hexes
  </define>

  <!-- Cover and roads -->

  <define name="among_houses(hex)"
          about="Whether it is a farm, chateau, village or town. A lone building is not.">
    hex.terrain is one of (farm, chateau, village, town)
  </define>

  <define name="in_woods(hex)" about="Whether it is an orchard or a forest.">
    hex.terrain is one of (orchard, forest)
  </define>

  <define name="covering_terrain(hex)" builtin="yes"
          about="Built in: what in_cover is unless a set replaces it. The other terms here rest on this one.">
    hex.terrain is one of (farm, chateau, village, town, orchard, forest)
  </define>

  <define name="in_cover(hex)" about="Whether it is among houses or in woods.">
    hex.covering_terrain
  </define>

  <define name="edge_of_cover(hex)"
          about="Whether it is in cover and touches a hex that is not. For other ground, use edge_of.">
    edge_of(hex, covering_terrain)
  </define>

  <define name="walled(hex)"
          about="Whether a hedge, wall, embankment or fort runs along one of its sides.">
    any other in hex.neighbours
    where hexside_between(hex, other, hedge) or hexside_between(hex, other, wall)
          or hexside_between(hex, other, embankment) or hexside_between(hex, other, fort)
  </define>

  <define name="by_road(step)" about="Whether both ends of the step have a road.">
    step.from.road and step.to.road
  </define>

  <define name="objective(hex)" about="Whether the area objective holds it.">
    hex.in_area('objective')
  </define>

  <define name="exit_hex(hex)" about="Whether the area exit holds it.">
    hex.in_area('exit')
  </define>

  <!-- The enemy, sight and fire -->

  <define name="enemies_within(unit, reach: number)"
          about="The enemy's combat units at that distance or nearer.">
    each other in units_within(unit, reach) where other.enemy_of(unit) and other.combat_unit
  </define>

  <define name="friends_within(unit, reach: number)"
          about="The other combat units of its side at that distance or nearer.">
    each other in units_within(unit, reach) where other is not unit and other.friend_of(unit) and other.combat_unit
  </define>

  <define name="distance_to_enemy(unit)" about="The distance to the nearest enemy combat unit, or none.">
    min distance(unit, other) for other in all_units where other.enemy_of(unit) and other.combat_unit
  </define>

  <define name="closed_with(unit, other: unit)"
          about="Whether it has moved in this phase, and is nearer to the other than its first hex is.">
    unit.moved and distance(unit, other) is under distance(at_start(unit.hex), other)
  </define>

  <define name="in_enemy_zone(unit)" about="Whether it stands in an enemy's zone of control.">
    any other in units_within(unit, 1) where other.enemy_of(unit) and other.controls(unit.hex)
  </define>

  <define name="obstructs_view(hex, one_end: hex, other_end: hex)" builtin="yes"
          about="Built in: what blocks_view is unless a set replaces it. in_view rests on this one.">
    hex.covering_terrain or (hex.elevation is over one_end.elevation and hex.elevation is over other_end.elevation)
  </define>

  <define name="blocks_view(hex, one_end: hex, other_end: hex)"
          about="A test for in_sight: the hex is in cover, or higher than both ends.">
    hex.obstructs_view(one_end, other_end)
  </define>

  <define name="in_view(hex, other: hex)"
          about="Whether no cover or higher ground lies between the two. The games' own sight lines may differ.">
    in_sight(hex, other, obstructs_view)
  </define>

  <define name="units_between(hex, other: hex)"
          about="The units of any side that a line of fire between the two passes through or over.">
    each unit in units_within(hex, distance(hex, other)) where unit.hex is in hexes_between(hex, other)
  </define>

  <define name="before_defenders(hex)"
          about="Whether the hex lies in the front of every defending combat unit.">
    all unit in defenders where unit.combat_unit satisfy hex is in unit.front
  </define>

  <!-- Losses -->

  <define name="men_lost(side)" about="The infantry and cavalry that the side has lost.">
    side.losses(infantry) + side.losses(cavalry)
  </define>

  <define name="men_fielded(side)" about="The side's infantry and cavalry before any losses.">
    side.fielded(infantry) + side.fielded(cavalry)
  </define>

  <define name="strength_left(unit)"
          about="The men, or guns, that all its parts still have; compare it with a share of full_strength.">
    if unit.arm is artillery then (sum part.guns for part in unit.parts) else unit.parts.men
  </define>

  <example-setup>
    map 12 12
    side Blue edge=west
    side Red edge=east
    night 20:00 05:00
  </example-setup>
</ruleset>
