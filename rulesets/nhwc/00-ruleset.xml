<?xml version="1.0" encoding="UTF-8"?>
<ruleset version="1" name="nhwc" game="hex" extends="club-terms" partial="yes">
  <title>NHWC, the rules in brief (partial, unofficial)</title>
  <description>
    Partial and unofficial. Source: the NHWC's condensed rules for the Battleground Napoleonic games,
    nhwc.20m.com/rules/rules_brief.html. Only the opening of the source was seen. The readings are model-made,
    and nobody of the club has confirmed them. The club's full rules have details and exceptions that this set
    lacks. N20 is left out.
  </description>

  <setting name="light_companies" value="2">
    How many skirmisher companies a light battalion may have out (N1).
  </setting>
  <setting name="line_companies" value="1">How many a line battalion may have out (N1).</setting>
  <setting name="open_skirmishers" value="50">The most skirmishers in an open hex (N2).</setting>
  <setting name="cover_skirmishers" value="125">The most skirmishers in a hex of cover (N2).</setting>
  <setting name="chateau_skirmishers" value="225">The most skirmishers in a chateau (N2).</setting>
  <setting name="cavalry_front_gap" value="7">The least distance from the front of cavalry (N3, N12).</setting>
  <setting name="cavalry_flank_gap" value="2">The least distance from its flank or rear (N3, N12).</setting>
  <setting name="infantry_front_gap" value="2">The least distance from the front of a battalion (N3, N12).</setting>
  <setting name="infantry_flank_gap" value="1">The least distance from its flank or rear (N3, N12).</setting>
  <setting name="open_leash" value="4">How far from its parent a skirmisher may be in the open (N4).</setting>
  <setting name="cover_leash" value="6">How far from its parent it may be in cover (N4).</setting>
  <setting name="refuge_range" value="2">
    How near behind a formed friend counts as its rear (N5). The club gives no number.
  </setting>
  <setting name="hopeless_odds" value="25%">
    Under this share of the defenders' men, a charge is shown for review (N8). The club gives no number.
  </setting>
  <setting name="squadron_range" value="3">How far apart the squadrons of a regiment may be (N9).</setting>
  <setting name="half_move" type="number">
    Half of cavalry's move, in hexes (N10). It depends on the game, so the players set it.
  </setting>
  <setting name="piquet_men" value="50">
    Cavalry up to this strength is estimated to be a piquet (N12, N13). The club gives no number.
  </setting>
  <setting name="cavalry_may_fire" value="no" players="yes">
    Whether the players have agreed that all cavalry may shoot (N13).
  </setting>
  <setting name="batteries_per_hex" value="1">The most batteries in a hex (N16).</setting>
  <setting name="guns_per_hex" value="9">The most guns in a hex (N16).</setting>
  <setting name="threat_range" value="2">
    How near a formed enemy is the greatest threat (N19). The club gives no number.
  </setting>
  <setting name="close_range" value="5">
    How far defensive fire counts as close (N19). The club gives no number.
  </setting>
</ruleset>
