<?xml version="1.0" encoding="UTF-8"?>
<ruleset version="1" name="nwc-leipzig" game="hex" extends="club-terms" partial="yes">
  <title>NWC, a member's rules for Leipzig (partial, unofficial)</title>
  <description>
    Partial and unofficial. Source: a member's own rules, posted with a game offer on the board of the
    Napoleonic Wargame Club (wargame.ch, among the topics 15852, 15997 and 11695), for a Leipzig campaign. Only
    the opening of the source was seen. The readings are model-made, and nobody of the club has confirmed them.
  </description>

  <setting name="column_hexes" value="1">
    How many hexes of close ground off the road a column may enter in a turn (L2).
  </setting>
  <setting name="ending_losses" value="50%">The losses that end the game (L3).</setting>

  <define name="close_ground(hex)">hex.among_houses or hex.terrain is one of (forest, marsh)</define>

  <define name="trackless(hex)">hex.close_ground and not hex.road</define>

  <rule id="L1" name="line-inside-close-ground" on="position" standing="yes">
    <title>No line inside forest, houses or marsh</title>
    <each that="the unit is a battalion, and is neither fixed nor routed">
      unit in acting_side.units where unit.battalion and unit.judged
    </each>
    <violation that="it stands in line inside forest, houses or marsh, off the road and away from the edge">
      unit.hex.trackless and not edge_of(unit.hex, close_ground) and unit.formation is line
    </violation>
    <use pattern="formation-not-chosen"/>
    <excuse because="it borders other close ground, which may count as an edge">
      any hex in unit.hex.neighbours where hex.terrain is not unit.hex.terrain
    </excuse>
    <message>
      {unit} stands in line inside the {unit.hex.terrain} at {unit.hex}, off the road and away from the edge
    </message>
    <explanation>
      Close ground is forest, marsh, and farms, chateaux, villages and towns. When its side's movement ends, a
      battalion may be in line there only on a road or path, or in a hex that touches other ground, as a lone
      hex does. A hex where two kinds of close ground meet is for review.
    </explanation>
    <example expect="violation" title="in the middle of a wood">
      terrain forest 4,4 4,3 4,5 3,4 3,5 5,4 5,5
      unit b1 Blue infantry at=4,3 men=500 formation=line
      turn 1 10:00
      phase Blue movement
      move b1 4,4
    </example>
    <example expect="silent" title="on its edge">
      terrain forest 4,4 4,3 4,5 3,4 3,5 5,4 5,5
      unit b1 Blue infantry at=4,2 men=500 formation=line
      turn 1 10:00
      phase Blue movement
      move b1 4,3
    </example>
    <example expect="silent" title="on a path in the middle">
      terrain forest 4,4 4,3 4,5 3,4 3,5 5,4 5,5
      road 4,4
      unit b1 Blue infantry at=4,3 men=500 formation=line
      turn 1 10:00
      phase Blue movement
      move b1 4,4
    </example>
    <example expect="review" title="where the wood meets a marsh">
      terrain forest 4,4 4,3 4,5 3,4 3,5 5,4 5,5
      terrain marsh 4,5
      unit b1 Blue infantry at=4,3 men=500 formation=line
      turn 1 10:00
      phase Blue movement
      move b1 4,4
    </example>
  </rule>

  <remember name="trackless_hexes(unit)" type="number" forget="turn">
    <update on="move" each="unit in movers where unit.battalion">
      unit.trackless_hexes + (count hex in unit.listed_path where hex.trackless and unit.formation is column)
    </update>
  </remember>

  <rule id="L2" name="column-too-fast-in-close-ground" on="move">
    <title>A column makes one hex a turn in close ground</title>
    <each that="the unit is a battalion that moves in column">
      unit in movers where unit.battalion and unit.formation is column
    </each>
    <let name="entered">each hex in unit.listed_path where hex.trackless</let>
    <when that="its recorded way enters forest, houses or marsh off the road">any hex in entered</when>
    <violation that="it has entered more such hexes in this turn than allowed">
      unit.trackless_hexes is over column_hexes
    </violation>
    <review because="the record skips hexes, and more such ground lies on the way"
            that="with the hexes that the record skips, its way may have more such hexes than allowed">
      not surely((count hex in unit.way where hex.trackless) is at most column_hexes)
    </review>
    <mark>entered</mark>
    <message>
      The column {unit} entered {entered}, in close ground off the road; it may make
      {column_hexes|such hex|such hexes} a turn
    </message>
    <measured>
      {if surely(unit.trackless_hexes is over column_hexes) then unit.trackless_hexes else none|hex|hexes} of close
      ground
    </measured>
    <limit>at most {column_hexes|hex|hexes} in a turn</limit>
    <explanation>
      A battalion in column may enter only so many hexes of forest, marsh or houses in a turn, unless they have
      a road or path. Open hexes before or after are free, and so are skirmishers. Where the record skips hexes
      that may have been close ground, it is for review.
    </explanation>
    <example expect="violation" title="two forest hexes, in two moves">
      terrain forest 4,4 4,3 4,5 3,4 3,5 5,4 5,5
      unit b1 Blue infantry at=4,2 men=500 formation=column
      turn 1 10:00
      phase Blue movement
      move b1 4,3
      move b1 4,4
    </example>
    <example expect="silent" title="one in each turn">
      terrain forest 4,4 4,3 4,5 3,4 3,5 5,4 5,5
      unit b1 Blue infantry at=4,2 men=500 formation=column
      turn 1 10:00
      phase Blue movement
      move b1 4,3
      turn 2 10:15
      phase Blue movement
      move b1 4,4
    </example>
    <example expect="silent" title="along a path">
      terrain forest 4,4 4,3 4,5 3,4 3,5 5,4 5,5
      road 4,3 4,4
      unit b1 Blue infantry at=4,2 men=500 formation=column
      turn 1 10:00
      phase Blue movement
      move b1 4,3 4,4 4,5
    </example>
    <example expect="review" title="only the last hex is recorded">
      terrain forest 4,4 4,3 4,5 3,4 3,5 5,4 5,5
      unit b1 Blue infantry at=4,2 men=500 formation=column
      turn 1 10:00
      phase Blue movement
      move b1 4,4
    </example>
  </rule>

  <rule id="L3" name="game-should-end">
    <title>Heavy losses, or the loss of a monarch or commander-in-chief, end the game</title>
    <check on="phase-end">
      <each>side in all_sides</each>
      <let name="share">ending_losses</let>
      <use pattern="too-many-losses"/>
    </check>
    <check on="eliminate">
      <each that="the lost unit is an officer">unit in actors where unit.officer</each>
      <review because="it is nobody's fault, but the players should stop" that="he is a monarch or commands an army">
        unit.rank is one of (army, monarch)
      </review>
      <mark>unit.last_hex</mark>
      <message>{unit} is lost; the loss of a monarch or commander-in-chief ends the game</message>
    </check>
    <explanation>
      Losses are the infantry and cavalry lost, as a share of all that the side fields, reinforcements included.
      The phase in which a side reaches the share is reported, and so is the loss of an officer whose rank is
      army or monarch. Neither is a breach, so both are for review.
    </explanation>
    <example expect="review" title="half the army is lost">
      unit b1 Blue infantry at=4,3 men=600
      unit b2 Blue infantry at=4,2 men=400
      unit r1 Red infantry at=4,6 men=1000
      turn 1 10:00
      phase Red melee
      loss b1 100
      eliminate b2
    </example>
    <example expect="silent" title="one man short of half">
      unit b1 Blue infantry at=4,3 men=600
      unit b2 Blue infantry at=4,2 men=400
      unit r1 Red infantry at=4,6 men=1000
      turn 1 10:00
      phase Red melee
      loss b1 99
      eliminate b2
    </example>
    <example expect="review" title="the commander-in-chief is taken">
      unit o1 Red officer at=4,3 rank=army
      turn 1 10:00
      phase Blue melee
      eliminate o1
    </example>
    <example expect="silent" title="a corps commander is taken">
      unit o1 Red officer at=4,3 rank=corps
      turn 1 10:00
      phase Blue melee
      eliminate o1
    </example>
  </rule>
</ruleset>
