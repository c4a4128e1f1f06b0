<?xml version="1.0" encoding="UTF-8"?>
<ruleset version="1" name="civil-war-terms" game="hex" extends="club-terms" library="yes">
  <title>Words for the Civil War games</title>
  <description>
    What a rule set for the American Civil War games starts from: units face hexsides and have three front
    hexes, skirmishers have no zone of control, and no defender retreats forward. A record of such a game begins
    with "map COLUMNS ROWS facings=side". It has no rules of its own.
  </description>

  <set name="skirmishers_have_zone" value="no"/>

  <setting name="retreat_forward" value="no">
    Whether a beaten defender can retreat into its own front. A player reports that it cannot; the manual is silent.
  </setting>

  <define name="retreat_hex(hex, absent: units)">
    hex.passable and crossable(target, hex) and (retreat_forward or not hex.before_defenders)
    and (no unit in hex.units where unit.opposes_retreat(absent))
    and ((any unit in hex.units where unit.side is defending_side)
         or no unit in units_within(hex, 1) where unit.opposes_retreat(absent) and unit.controls(hex))
  </define>

  <!-- To follow the pattern "blocking", which gives the other reasons. -->
  <pattern name="reason-against-retreating-forward">
    <mark as="closed" because="in front of the defenders, who do not retreat forward">
      hex in target.neighbours where not retreat_forward and hex.before_defenders
    </mark>
  </pattern>

  <example-setup>
    map 12 12 facings=side
    side Blue edge=west
    side Red edge=east
    night 20:00 05:00
  </example-setup>
</ruleset>
