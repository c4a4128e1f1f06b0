<?xml version="1.0" encoding="UTF-8"?>
<ruleset version="1" name="commands-and-colors" game="commands-and-colors" partial="yes">
  <title>Commands &amp; Colors: Napoleonics (partial, unofficial)</title>
  <description>
    Partial and unofficial: movement, stacking and who may attack at what distance, on the board of 13 by 9
    hexes. Cards and dice are not read, so whatever a card or a scenario could allow is for review. The
    readings are model-made, from the base rule book and version 4.2 of the VASSAL module, and the examples
    are made up. The publisher has confirmed none of them.
  </description>

  <setting name="longest_move" value="5">The most hexes that any cards let infantry or cavalry move.</setting>
  <setting name="longest_gun_or_leader_move" value="4">The same for artillery and leaders.</setting>

  <example-setup>
    map 13 9 top=pointy stagger=odd
    side Blue edge=north
    side Red edge=south
    unknown legality time
  </example-setup>
</ruleset>
