<?xml version="1.0" encoding="UTF-8"?>
<ruleset version="1" name="flank" game="flank">
  <title>Flank attacks and artillery fire</title>
  <description>
    A club's addendum to the miniatures game Napoleon's Battles. The base game's own tables are not part of it. The
    readings are model-made, and the authors have not confirmed them.
  </description>

  <setting name="tolerance" value="0.1">In inches. Bases this near touch, and a length that is nearer than this to its limit gives a review at most.</setting>
  <setting name="die" value="10">The faces of the die for a response test.</setting>
  <setting name="equal_roll_passes" value="yes" players="yes">A roll equal to the modified response number passes. The addendum does not say.</setting>
  <setting name="large_above" value="5">A unit with more bases than this is large.</setting>
  <setting name="small_below" value="3">A unit with fewer bases than this is small.</setting>
  <setting name="large_modifier" value="1">To the response number of a large unit.</setting>
  <setting name="small_modifier" value="-1">To that of a small one.</setting>
  <setting name="guard_modifier" value="1">To that of the guard.</setting>
  <setting name="obstacle_modifier" value="1">To that of a unit which is attacked across an obstacle.</setting>
  <setting name="disordered_units_rout" value="no" players="yes">The optional rule A1.0.6 is in play.</setting>
  <setting name="infantry_rout_losses" value="1">Of a unit that infantry routs by that rule.</setting>
  <setting name="maximum_losses" type="number">Of a unit that cavalry routs by that rule, unless it has its own max_losses. The figure is the base game's.</setting>
  <setting name="square_modifier" value="-1">To an emergency square against cavalry in the flank or rear.</setting>
  <setting name="enfilade_range" value="4">The least range for enfilade, in inches.</setting>
  <setting name="enfilade_modifier" value="1">To fire in enfilade.</setting>
  <setting name="opportunity_range" value="6">The longest range for opportunity fire, in inches.</setting>
  <setting name="cone_degrees" value="45" players="yes">How far a gun's cone opens on each side, from 0 to 90. The addendum does not say.</setting>
  <setting name="opportunity_modifier" value="-1">To opportunity fire.</setting>
  <setting name="after_opportunity_modifier" value="-1">To the same gun's fire in its own fire phase.</setting>

  <table name="leader_modifier(leader)" about="To the response number, for an attached leader.">
    <row leader="excellent">2</row>
    <row leader="good">1</row>
    <row leader="poor">-1</row>
    <row>0</row>
  </table>
  <table name="cavalry_modifier(aspect)" about="To the response number of infantry that cavalry attacks.">
    <row aspect="flank">-1</row>
    <row aspect="rear">-2</row>
    <row>0</row>
  </table>
</ruleset>
