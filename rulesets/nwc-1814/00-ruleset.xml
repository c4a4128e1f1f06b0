<?xml version="1.0" encoding="UTF-8"?>
<ruleset version="1" name="nwc-1814" game="hex" extends="club-terms" partial="yes">
  <title>NWC, a member's rules for 1814 (partial, unofficial)</title>
  <description>
    Partial and unofficial. Source: a member's own rules, posted with a game offer on the board of the
    Napoleonic Wargame Club (wargame.ch, among the topics 15852, 15997 and 11695), the "1814" set of 2018. Only
    the opening of the source was seen. The readings are model-made, and nobody of the club has confirmed them.
  </description>

  <setting name="near_enemy" value="5">
    Within this distance the enemy is surely near (G1, G2). The source gives no number.
  </setting>
  <setting name="far_from_enemy" value="10">
    Beyond this distance it surely is not (G1, G2). The source gives no number.
  </setting>
  <setting name="road_squadrons" value="1">The most cavalry units in a hex on a road march (G2).</setting>
  <setting name="field_squadrons" value="2">The most cavalry units in any other hex (G2).</setting>
  <setting name="battle_horse" value="250">The most cavalry in a hex near the enemy, in men (G2).</setting>
  <setting name="guns_per_hex" value="8">The most guns in a hex (G4).</setting>
  <setting name="battery_companions" value="1">
    How many battalions or squadrons may share a battery's hex (G4).
  </setting>
  <setting name="open_foot" value="1200">The most infantry in an open hex (G5).</setting>
  <setting name="open_horse" value="250">The most cavalry in an open hex (G5).</setting>
  <setting name="town_foot" value="650">The most infantry in a town or village hex (G5).</setting>
  <setting name="town_horse" value="125">The most cavalry in a town or village hex (G5).</setting>
  <setting name="leash" value="3">How far a skirmisher in the open may be from its brigade (G6).</setting>
  <setting name="town_calibre" value="6">The heaviest guns in a town or village, in pounds (G8).</setting>
  <setting name="section_guns" value="4">
    Up to this many guns may be regimental, though not stated to be (G4, G9). The source gives no number.
  </setting>
  <setting name="detaching_strength" value="650">
    From this strength a battalion in line has skirmishers out (G10).
  </setting>
  <setting name="extending_strength" value="800">From this strength it forms extended line (G10).</setting>
  <setting name="musket_range" value="2">
    Infantry's longest range, in hexes (G11). The source gives no number.
  </setting>
  <setting name="wording_confirmed" value="no">
    Whether the full text of G12 is known to add no exception. Until then it gives review at most.
  </setting>

  <define name="in_town(hex)">hex.terrain is one of (village, town)</define>
</ruleset>
