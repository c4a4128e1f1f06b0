<?xml version="1.0" encoding="UTF-8"?>
<ruleset version="1" name="nwc-moe" game="hex" extends="club-terms" partial="yes">
  <title>NWC, Master of Europe tournaments (partial, unofficial)</title>
  <description>
    Partial and unofficial. Source: the Napoleonic Wargame Club's page for the MOE II tournament, at wargame.ch.
    Only the opening of the source was seen. The readings are model-made, and nobody of the club has confirmed
    them. M7 is left out.
  </description>

  <setting name="leash" value="3">How far a skirmisher in the open may be from its brigade (M1, M2).</setting>
  <setting name="minor_skirmishers" value="100">
    Skirmishers under this strength may be meleed at any time (M4, M5).
  </setting>
  <setting name="early_melees" value="2">How many of a charger's melees may precede the others (M6).</setting>
  <setting name="wording_confirmed" value="no">
    Whether the full text of M3 and M6 is known to add no exception. Until then they give review at most.
  </setting>

  <rule id="M1" name="skirmisher-far-from-brigade" on="position" standing="yes">
    <title>Skirmishers in the open stay near their brigade</title>
    <each that="the unit is a skirmisher, and is neither fixed nor routed">
      unit in acting_side.units where unit.skirmisher and unit.judged
    </each>
    <let name="limit">leash</let>
    <use pattern="brigade-leash"/>
    <explanation>
      When its side's movement ends, a skirmisher outside houses and woods is within the leash of some formed
      unit of its own brigade; that need not be its parent. If the record does not say whether a near unit is of
      that brigade, the verdict is unknown. One that began the phase too far out, and has gone no further, is
      for review.
    </explanation>
    <example expect="violation" title="only another brigade is near">
      unit b1 Blue infantry at=4,1 men=600 brigade=A
      unit b2 Blue infantry at=4,6 men=600 brigade=B
      turn 1 10:00
      phase Blue movement
      detach b1 s1 men=100
      move s1 4,5
    </example>
    <example expect="silent" title="three hexes from a sister battalion">
      unit b1 Blue infantry at=4,1 men=600 brigade=A
      unit b2 Blue infantry at=4,8 men=600 brigade=A
      turn 1 10:00
      phase Blue movement
      detach b1 s1 men=100
      move s1 4,5
    </example>
    <example expect="silent" title="far out in a forest">
      terrain forest 4,9
      unit b1 Blue infantry at=4,1 men=600 brigade=A
      turn 1 10:00
      phase Blue movement
      detach b1 s1 men=100
      move s1 4,9
    </example>
    <example expect="unknown" title="no brigades are recorded">
      unit b1 Blue infantry at=4,1 men=600
      unit b2 Blue infantry at=4,6 men=600
      turn 1 10:00
      phase Blue movement
      detach b1 s1 men=100
      move s1 4,5
    </example>
  </rule>

  <rule id="M2" name="cut-off-skirmisher-leaves-cover" on="position">
    <title>Skirmishers cut off from their brigade wait in cover</title>
    <each that="the unit is a skirmisher, and is neither fixed nor routed">
      unit in acting_side.units where unit.skirmisher and unit.judged
    </each>
    <when that="it stands in the open">not unit.hex.cover</when>
    <when that="no formed unit of its brigade is within the allowed distance">not unit.in_touch(leash)</when>
    <when that="its brigade has no formed unit left, or it is cut off behind the enemy's lines">
      (no friend in unit.brigade_of) or unit.isolated
    </when>
    <violation that="it has moved, and began the phase in cover and out of touch with its brigade">
      unit.moved and at_start(unit.hex.cover and not unit.in_touch(leash))
    </violation>
    <review because="it may be on its way to cover" that="it ends the phase in the open">not unit.hex.cover</review>
    <excuse because="its hex may count as cover">unit.hex.may_shelter</excuse>
    <message>{unit} is cut off from its brigade and ends its move in the open, at {unit.hex}</message>
    <explanation>
      A skirmisher is cut off if no formed unit of its brigade is within the leash, and either none is left or
      it is behind the enemy's lines. Leaving cover then, without regaining contact, is a violation. Being in
      the open otherwise is for review, since it may be on its way.
    </explanation>
    <example expect="violation" title="it leaves its wood">
      terrain forest 8,4
      unit b1 Blue infantry at=1,4 men=500
      unit s1 Blue skirmisher at=8,4 men=100 parent=b1
      set s1 behind=yes
      turn 1 10:00
      phase Blue movement
      move s1 8,5
    </example>
    <example expect="review" title="it has not reached cover yet">
      unit b1 Blue infantry at=1,4 men=500
      unit s1 Blue skirmisher at=8,4 men=100 parent=b1
      set s1 behind=yes
      turn 1 10:00
      phase Blue movement
      move s1 8,5
    </example>
    <example expect="silent" title="it waits in the wood">
      terrain forest 8,4
      unit b1 Blue infantry at=1,4 men=500
      unit s1 Blue skirmisher at=8,4 men=100 parent=b1
      set s1 behind=yes
      turn 1 10:00
      phase Blue movement
    </example>
  </rule>

  <rule id="M3" name="charge-into-cover">
    <title>Cavalry does not charge into covered terrain</title>
    <check on="charge">
      <use pattern="charge-enters-cover"/>
      <excuse because="the source breaks off here, and may go on to exceptions">not wording_confirmed</excuse>
    </check>
    <check on="melee overrun">
      <use pattern="charge-attacks-cover"/>
      <excuse because="the source breaks off here, and may go on to exceptions">not wording_confirmed</excuse>
    </check>
    <explanation>
      A charge may neither enter nor attack houses or woods. The source breaks off in this rule, so it is for
      review until wording_confirmed is set. Other obstructed ground, and an attack with no charge before it,
      are for review in any case.
    </explanation>
    <example expect="review" title="at a village">
      terrain village 4,4
      unit c1 Blue cavalry at=4,2 men=300
      unit r1 Red infantry at=4,4 men=500
      turn 1 10:00
      phase Blue turn
      charge c1 4,3
      melee c1 4,4
    </example>
    <example expect="violation" title="the same, once the wording is confirmed" set="wording_confirmed=yes">
      terrain village 4,4
      unit c1 Blue cavalry at=4,2 men=300
      unit r1 Red infantry at=4,4 men=500
      turn 1 10:00
      phase Blue turn
      charge c1 4,3
      melee c1 4,4
    </example>
    <example expect="silent" title="out of a village">
      terrain village 4,2
      unit c1 Blue cavalry at=4,2 men=300
      unit r1 Red infantry at=4,4 men=500
      turn 1 10:00
      phase Blue turn
      charge c1 4,3
      melee c1 4,4
    </example>
  </rule>

  <!-- The melee block. Updates run in this order, and before the rules of the same event. -->

  <define name="only_skirmishers_defend">no enemy in defenders where enemy.formed</define>

  <define name="minor_target">only_skirmishers_defend and defenders.troops.men is under minor_skirmishers</define>

  <define name="acts(side)">any unit in actors where unit.side is side</define>

  <remember name="block_began(side)" forget="turn">
    <update on="melee" each="side in all_sides where side.acts">side.block_began or not minor_target</update>
  </remember>

  <remember name="block_ended(side)" forget="turn">
    <update on="move fire" each="side in all_sides where side.acts">side.block_began</update>
  </remember>

  <remember name="counted_melees(unit)" type="number" forget="turn">
    <update on="melee" each="unit in attackers where unit.cavalry">
      if unit.counted_melees is over 0 and no enemy in defenders where enemy.battalion or enemy.cavalry
      then unit.counted_melees else unit.counted_melees + 1
    </update>
  </remember>

  <define name="late_melee">any unit in attackers where unit.counted_melees is over early_melees</define>

  <remember name="late_melees_began(side)" forget="turn">
    <update on="melee" each="side in all_sides where side.acts">side.late_melees_began or late_melee</update>
  </remember>

  <rule id="M4" name="melee-outside-block" on="melee">
    <title>All melees of a turn come in one block</title>
    <when that="a defender is a battalion, cavalry or a battery">not only_skirmishers_defend</when>
    <violation that="in this turn the side has begun its melees, and then moved or fired again">
      acting_side.block_ended
    </violation>
    <excuse because="it is a charger's third or later melee, which follows the others">late_melee</excuse>
    <against>attackers</against>
    <with>defenders</with>
    <mark>target</mark>
    <message>
      The melee by {attackers} on {target} comes after the side has meleed and then moved or fired again
    </message>
    <explanation>
      A side moves and fires as it likes, makes all its melees, and may then move and fire again. The block
      begins with the first melee that M5 does not exempt, and ends at the side's next move or fire. A later
      melee against formed troops is a violation. Advances, retreats, charge moves, changes of facing and fire
      by the game program do not end the block.

      Saves do not show the order of events, so this needs a typed log.
    </explanation>
    <example expect="violation" title="melee, move, melee">
      unit b1 Blue infantry at=2,3 men=500
      unit b2 Blue infantry at=6,2 men=500
      unit r1 Red infantry at=2,4 men=500
      unit r2 Red infantry at=6,4 men=500
      turn 1 10:00
      phase Blue turn
      melee b1 2,4
      move b2 6,3
      melee b2 6,4
    </example>
    <example expect="silent" title="move, both melees, move">
      unit b1 Blue infantry at=2,3 men=500
      unit b2 Blue infantry at=6,2 men=500
      unit r1 Red infantry at=2,4 men=500
      unit r2 Red infantry at=6,4 men=500
      turn 1 10:00
      phase Blue turn
      move b2 6,3
      melee b1 2,4
      fire r2 6,3 auto
      melee b2 6,4
      move b1 2,2
    </example>
    <example expect="silent" title="a small skirmisher is cleared away before the block">
      unit b1 Blue infantry at=2,3 men=500
      unit b2 Blue infantry at=6,2 men=500
      unit r1 Red skirmisher at=2,4 men=99
      unit r2 Red infantry at=6,4 men=500
      turn 1 10:00
      phase Blue turn
      melee b1 2,4
      move b2 6,3
      melee b2 6,4
    </example>
    <example expect="review" title="the first melee is only an estimate">
      unit b1 Blue infantry at=2,3 men=500
      unit b2 Blue infantry at=6,2 men=500
      unit r1 Red infantry at=2,4 men=500
      unit r2 Red infantry at=6,4 men=500
      turn 1 10:00
      phase Blue turn
      melee b1 2,4 estimated
      move b2 6,3
      melee b2 6,4
    </example>
  </rule>

  <rule id="M5" name="strong-skirmishers-outside-block" on="melee overrun">
    <title>Outside the block, only small targets are meleed</title>
    <when that="in this turn the side has begun its melees, and then moved or fired again">
      acting_side.block_ended
    </when>
    <when that="it is an overrun, or no defender is a battalion, cavalry or a battery">
      verb is overrun or only_skirmishers_defend
    </when>
    <violation that="the defenders include formed troops, or are too many to be a small target">
      not minor_target
    </violation>
    <excuse because="the rule allows overruns before the block, and does not speak of later ones">
      verb is overrun
    </excuse>
    <excuse because="no one skirmisher has {minor_skirmishers} men; they reach that together">
      no enemy in defenders.troops where enemy.men is at least minor_skirmishers
    </excuse>
    <excuse because="it is charging cavalry that rides on">
      any unit in attackers where unit.cavalry and unit.times_this_turn(melee) is over 0
    </excuse>
    <against>attackers</against>
    <with>defenders</with>
    <mark>target</mark>
    <message>
      The {verb} by {attackers} on {defenders.troops.men} men in {target} comes after the block; then only
      skirmishers under {minor_skirmishers} men, wagons and leaders may be attacked
    </message>
    <measured>{if surely(only_skirmishers_defend) then defenders.troops.men else none|man|men}</measured>
    <limit>under {if surely(only_skirmishers_defend) then minor_skirmishers else none|man|men}</limit>
    <explanation>
      Wagons, leaders and weak skirmishers may be meleed at any time, and charging cavalry may overrun before
      the block. After it, a melee against stronger skirmishers is a violation. It is for review if they reach
      that strength only together, or if it is an overrun.
    </explanation>
    <example expect="violation" title="a hundred skirmishers">
      unit b1 Blue infantry at=2,3 men=500
      unit b2 Blue infantry at=6,2 men=500
      unit r1 Red infantry at=2,4 men=500
      unit r2 Red skirmisher at=6,4 men=100
      turn 1 10:00
      phase Blue turn
      melee b1 2,4
      move b2 6,3
      melee b2 6,4
    </example>
    <example expect="silent" title="ninety-nine">
      unit b1 Blue infantry at=2,3 men=500
      unit b2 Blue infantry at=6,2 men=500
      unit r1 Red infantry at=2,4 men=500
      unit r2 Red skirmisher at=6,4 men=99
      turn 1 10:00
      phase Blue turn
      melee b1 2,4
      move b2 6,3
      melee b2 6,4
    </example>
    <example expect="silent" title="a wagon">
      unit b1 Blue infantry at=2,3 men=500
      unit b2 Blue infantry at=6,2 men=500
      unit r1 Red infantry at=2,4 men=500
      unit r2 Red wagon at=6,4
      turn 1 10:00
      phase Blue turn
      melee b1 2,4
      move b2 6,3
      melee b2 6,4
    </example>
    <example expect="unknown" title="their strength is a range">
      unit b1 Blue infantry at=2,3 men=500
      unit b2 Blue infantry at=6,2 men=500
      unit r1 Red infantry at=2,4 men=500
      unit r2 Red skirmisher at=6,4 men=80-120
      turn 1 10:00
      phase Blue turn
      melee b1 2,4
      move b2 6,3
      melee b2 6,4
    </example>
  </rule>

  <rule id="M6" name="melee-after-late-charge" on="melee">
    <title>A charger's third and fourth melees come last</title>
    <when that="the defenders include formed troops, or are too many to be a small target">not minor_target</when>
    <when that="no attacker is cavalry that has gone beyond its early melees">not late_melee</when>
    <violation that="cavalry of the side has already gone beyond its early melees in this turn">
      acting_side.late_melees_began
    </violation>
    <excuse because="the source breaks off here, and may go on to exceptions">not wording_confirmed</excuse>
    <against>attackers</against>
    <with>defenders</with>
    <mark>target</mark>
    <message>
      The melee by {attackers} on {target} comes after cavalry has made more than {early_melees} melees; those
      must follow all others
    </message>
    <explanation>
      Charging cavalry may make its first two melees anywhere in the block, but its further ones only when all
      other melees are done. After its first, attacks on skirmishers, guns and wagons are not counted. A first
      or second melee after the block falls under M4. The source breaks off in this rule, so it is for review
      until wording_confirmed is set.
    </explanation>
    <example expect="review" title="infantry attacks after the third">
      unit b1 Blue infantry at=2,3 men=500
      unit c1 Blue cavalry at=6,2 men=300
      unit r1 Red infantry at=2,4 men=500
      unit r2 Red infantry at=6,4 men=500
      turn 1 10:00
      phase Blue turn
      charge c1 6,3
      melee c1 6,4
      melee c1 6,4
      melee c1 6,4
      melee b1 2,4
    </example>
    <example expect="violation" title="the same, once the wording is confirmed" set="wording_confirmed=yes">
      unit b1 Blue infantry at=2,3 men=500
      unit c1 Blue cavalry at=6,2 men=300
      unit r1 Red infantry at=2,4 men=500
      unit r2 Red infantry at=6,4 men=500
      turn 1 10:00
      phase Blue turn
      charge c1 6,3
      melee c1 6,4
      melee c1 6,4
      melee c1 6,4
      melee b1 2,4
    </example>
    <example expect="silent" title="infantry attacks before the third">
      unit b1 Blue infantry at=2,3 men=500
      unit c1 Blue cavalry at=6,2 men=300
      unit r1 Red infantry at=2,4 men=500
      unit r2 Red infantry at=6,4 men=500
      turn 1 10:00
      phase Blue turn
      charge c1 6,3
      melee c1 6,4
      melee c1 6,4
      melee b1 2,4
      melee c1 6,4
    </example>
    <example expect="silent" title="the third only rides over guns">
      unit g1 Red artillery at=7,3 guns=6
      unit b1 Blue infantry at=2,3 men=500
      unit c1 Blue cavalry at=6,2 men=300
      unit r1 Red infantry at=2,4 men=500
      unit r2 Red infantry at=6,4 men=500
      turn 1 10:00
      phase Blue turn
      charge c1 6,3
      melee c1 6,4
      melee c1 6,4
      melee c1 7,3
      melee b1 2,4
    </example>
  </rule>
</ruleset>
