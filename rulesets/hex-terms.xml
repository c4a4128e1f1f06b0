<?xml version="1.0" encoding="UTF-8"?>
<ruleset version="1" name="hex-terms" game="hex">
  <title>Words for every hex game</title>
  <description>
    Definitions that every rule set for a hex game can use, and replace with its own. It has no rules.
  </description>

  <setting name="night_from" type="time">
    When night begins. It replaces the time that the record gives.
  </setting>
  <setting name="night_to" type="time">
    When night ends. It replaces the time that the record gives.
  </setting>
  <setting name="skirmishers_have_zone" value="yes">
    Whether skirmishers have a zone of control. They seem to in Battleground, and not in the later games.
  </setting>
  <setting name="front_depth" value="8">
    How many hexes around a unit are searched for enemies when "behind the lines" has to be estimated.
  </setting>
  <setting name="front_contact" value="3">
    In that estimate, a unit this near to a friend on its own side of the enemy's line is not behind it.
  </setting>

  <!-- Units -->

  <define name="battalion(unit)">unit.arm is infantry</define>
  <define name="skirmisher(unit)">unit.arm is skirmisher</define>
  <define name="cavalry(unit)">unit.arm is cavalry</define>
  <define name="battery(unit)">unit.arm is artillery</define>
  <define name="officer(unit)">unit.arm is officer</define>
  <define name="wagon(unit)">unit.arm is wagon</define>
  <define name="combat_unit(unit)">unit.arm is not one of (officer, wagon)</define>

  <define name="good_order(unit)">unit.order is good</define>
  <define name="disordered(unit)">unit.order is disordered</define>
  <define name="routed(unit)">unit.order is routed</define>

  <define name="friend_of(unit, other: unit)">unit.side is other.side</define>
  <define name="enemy_of(unit, other: unit)">unit.side is not other.side</define>

  <!-- The unit's side in its hex, itself included. -->
  <define name="stack(unit)">each other in unit.hex.units where other.friend_of(unit)</define>

  <!-- The units of any side in the six hexes around it. -->
  <define name="adjacent_units(unit)">each other in units_within(unit, 1) where other.hex is not unit.hex</define>

  <define name="men(units)">sum unit.men for unit in units</define>
  <define name="size(units)">count unit in units</define>

  <!-- Ground -->

  <define name="passable(hex)">
    hex.terrain is not blocked and (hex.terrain is not water or hex.carries_bridge)
  </define>

  <define name="crossable(origin: hex, goal: hex)">
    not hexside_between(origin, goal, creek) or bridge_between(origin, goal)
  </define>

  <!-- Zones of control -->

  <define name="has_zone(unit)">
    unit.combat_unit and not unit.routed and unit.formation is not limbered
    and (skirmishers_have_zone or not unit.skirmisher)
  </define>

  <define name="controls(unit, hex)">unit.has_zone and hex is in unit.front</define>

  <!-- Retreats. "absent" are the units that are taken off the map in thought. -->

  <define name="defending_side">first(defenders).side</define>

  <define name="opposes_retreat(unit, absent: units)">
    unit.side is not defending_side and unit is not in absent
  </define>

  <define name="retreat_hex(hex, absent: units)">
    hex.passable and crossable(target, hex)
    and (no unit in hex.units where unit.opposes_retreat(absent))
    and ((any unit in hex.units where unit.side is defending_side)
         or no unit in units_within(hex, 1) where unit.opposes_retreat(absent) and unit.controls(hex))
  </define>

  <define name="retreat_hexes(absent: units)">
    each hex in target.neighbours where hex.retreat_hex(absent)
  </define>

  <!-- Behind the lines. Only the record can make it certain. Otherwise it is an estimate. The enemy's line
       is its unrouted combat units near the unit, or failing any the nearest ones. A unit is behind that
       line if most of them stand nearer to its home edge than it does, unless it is in touch with an
       unrouted friendly combat unit of which that is not true. -->

  <define name="holds_line_against(enemy: unit, unit)">
    enemy.enemy_of(unit) and enemy.combat_unit and not enemy.routed
  </define>

  <define name="enemy_line(unit)">
    if any enemy in units_within(unit, front_depth) where enemy.holds_line_against(unit)
    then each enemy in units_within(unit, front_depth) where enemy.holds_line_against(unit)
    else nearest enemy in all_units to unit where enemy.holds_line_against(unit)
  </define>

  <define name="beyond(unit, line: units)">
    (count enemy in line where distance_home(enemy, unit.side) is under distance_home(unit, unit.side))
    is over line.size / 2
  </define>

  <define name="cut_off_by(unit, line: units)">
    unit.beyond(line)
    and no friend in units_within(unit, front_contact)
        where friend.friend_of(unit) and friend is not unit and friend.combat_unit and not friend.routed
              and not friend.beyond(line)
  </define>

  <define name="behind_lines(unit)">
    if unit.said_behind or unit.said_not_behind then unit.said_behind
    else estimate(unit.cut_off_by(unit.enemy_line), 'who is behind the lines')
  </define>

  <example-setup>
    map 12 12
    side Blue edge=west
    side Red edge=east
    night 20:00 05:00
  </example-setup>
</ruleset>
