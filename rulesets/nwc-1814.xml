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
    <each>hex in acting_side.hexes where hex.road</each>
    <let name="crowd">
      each unit in hex.units where unit.side is acting_side and not unit.officer and unit.on_road_march
      and unit.formation is not line
    </let>
    <let name="escorted">
      crowd.size is 2 and (any unit in crowd where unit.battery or unit.wagon) and any unit in crowd
      where unit.skirmisher or unit.cavalry
    </let>
    <when>crowd.size is over 1 and not escorted</when>
    <violation>not hex.enemy_within(near_enemy)</violation>
    <excuse because="the enemy may be near enough for the march to be over">hex.enemy_within(far_from_enemy)</excuse>
    <excuse because="they came from different hexes, and may have halted to close up">
      any unit in crowd where any other in crowd where at_start(unit.hex) is not at_start(other.hex)
    </excuse>
    <against>crowd</against>
    <message>{crowd} march stacked along the road, to {hex}</message>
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
    <when>any unit in crowd</when>
    <violation>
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
    <each>unit in movers where unit.battery or unit.wagon</each>
    <let name="trackless">each hex in unit.listed_path where hex.terrain is forest and not hex.road</let>
    <violation>any hex in trackless</violation>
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

  <!-- Stacking -->

  <define name="field_batteries(units)">
    each unit in units.batteries where not surely(unit.kind is regimental)
  </define>

  <rule id="G4" name="battery-stacking" on="position" standing="yes">
    <title>A battery shares its hex with one column or squadron at most</title>
    <each>hex in acting_side.hexes</each>
    <let name="crowd">each unit in hex.own_troops where unit.formed</let>
    <let name="companions">each unit in crowd where not unit.battery</let>
    <when>any unit in crowd.batteries</when>
    <violation>crowd.guns is over guns_per_hex</violation>
    <violation>
      (any unit in crowd.field_batteries) and (companions.size is over battery_companions
      or any unit in companions.battalions where unit.formation is not column)
    </violation>
    <use pattern="crowd-not-chosen"/>
    <excuse because="it is a single unit, which the player cannot divide">
      crowd.batteries.size is 1 and companions.size is at most battery_companions
      and crowd.guns is over guns_per_hex and all unit in companions.battalions satisfy unit.formation is column
    </excuse>
    <excuse because="so few guns may be regimental ones">
      crowd.guns is at most guns_per_hex
      and all unit in crowd.field_batteries satisfy unit.guns is at most section_guns
    </excuse>
    <message>
      Hex {hex} holds {crowd.guns} guns and {companions.size|other formed unit|other formed units}, {crowd};
      the limit is {guns_per_hex} guns, with {battery_companions} battalion in column or squadron
    </message>
    <explanation>
      When a side's movement ends, the guns in each hex are limited, and beside them may stand one battalion in
      column or one cavalry unit. Skirmishers are not counted. Regimental guns may stand with any infantry; see
      G9.
    </explanation>
    <example expect="violation" title="twelve guns">
      unit g1 Blue artillery at=4,4 guns=6
      unit g2 Blue artillery at=4,3 guns=6
      turn 1 10:00
      phase Blue movement
      move g2 4,4
    </example>
    <example expect="violation" title="a column and a squadron">
      unit g1 Blue artillery at=4,4 guns=8
      unit b1 Blue infantry at=4,4 men=500 formation=column
      unit c1 Blue cavalry at=4,3 men=100
      turn 1 10:00
      phase Blue movement
      move c1 4,4
    </example>
    <example expect="silent" title="eight guns and a column">
      unit g1 Blue artillery at=4,4 guns=8
      unit b1 Blue infantry at=4,3 men=500 formation=column
      turn 1 10:00
      phase Blue movement
      move b1 4,4
    </example>
    <example expect="unknown" title="the formation is not recorded">
      unit g1 Blue artillery at=4,4 guns=8
      unit b1 Blue infantry at=4,3 men=500
      turn 1 10:00
      phase Blue movement
      move b1 4,4
    </example>
  </rule>

  <rule id="G5" name="men-per-hex" on="position" standing="yes">
    <title>A hex holds only so much foot or horse</title>
    <each>hex in acting_side.hexes</each>
    <let name="crowd">each unit in hex.own_troops where not unit.battery</let>
    <let name="foot">crowd.battalions.men + crowd.skirmishers.men</let>
    <let name="riders">crowd.horse.men</let>
    <let name="foot_limit">if hex.in_town then town_foot else open_foot</let>
    <let name="horse_limit">if hex.in_town then town_horse else open_horse</let>
    <violation>foot is over foot_limit or riders is over horse_limit</violation>
    <review because="the rule does not say how foot and horse add up">
      surely(foot is over 0 and riders is over 0 and foot / foot_limit + riders / horse_limit is over 1)
    </review>
    <use pattern="crowd-not-chosen"/>
    <excuse because="it is a single unit, which the player may be unable to divide">
      crowd.size is 1 and not hex.in_town
    </excuse>
    <excuse because="the rule names only open ground, towns and villages">hex.cover and not hex.in_town</excuse>
    <message>
      Hex {hex} ({hex.terrain}) holds {foot} foot and {riders} horse, of {crowd}; the limit is {foot_limit}
      foot or {horse_limit} horse
    </message>
    <explanation>
      When a side's movement ends, its infantry, with skirmishers, and its cavalry are counted in each hex.
      Towns and villages hold fewer. It is for review if foot and horse exceed the hex only as shares added
      together, or if the limit for the open is exceeded in other cover or by a single counter.
    </explanation>
    <example expect="violation" title="700 men in a village">
      terrain village 4,4
      unit b1 Blue infantry at=4,3 men=700
      turn 1 10:00
      phase Blue movement
      move b1 4,4
    </example>
    <example expect="silent" title="exactly 1,200 in the open">
      unit b1 Blue infantry at=4,4 men=600
      unit b2 Blue infantry at=4,3 men=600
      turn 1 10:00
      phase Blue movement
      move b2 4,4
    </example>
    <example expect="violation" title="260 horse in the open">
      unit c1 Blue cavalry at=4,4 men=130
      unit c2 Blue cavalry at=4,3 men=130
      turn 1 10:00
      phase Blue movement
      move c2 4,4
    </example>
    <example expect="review" title="three quarters of each limit">
      unit b1 Blue infantry at=4,4 men=900
      unit c1 Blue cavalry at=4,3 men=190
      turn 1 10:00
      phase Blue movement
      move c1 4,4
    </example>
  </rule>

  <rule id="G6" name="skirmisher-far-from-brigade" on="position" standing="yes">
    <title>Skirmishers in the open stay near their brigade</title>
    <each>unit in acting_side.units where unit.skirmisher and unit.judged</each>
    <let name="limit">leash</let>
    <use pattern="brigade-leash"/>
    <explanation>
      When its side's movement ends, a skirmisher outside houses and woods is within the leash of some formed
      unit of its parent's brigade. Other obstructed ground is for review, as is a skirmisher that began the
      phase too far out and has gone no further.
    </explanation>
    <example expect="violation" title="four hexes out">
      unit b1 Blue infantry at=4,1 men=600 brigade=A
      turn 1 10:00
      phase Blue movement
      detach b1 s1 men=100
      move s1 4,5
    </example>
    <example expect="silent" title="three hexes out">
      unit b1 Blue infantry at=4,1 men=600 brigade=A
      turn 1 10:00
      phase Blue movement
      detach b1 s1 men=100
      move s1 4,4
    </example>
    <example expect="review" title="four hexes out, in a marsh">
      terrain marsh 4,5
      unit b1 Blue infantry at=4,1 men=600 brigade=A
      turn 1 10:00
      phase Blue movement
      detach b1 s1 men=100
      move s1 4,5
    </example>
  </rule>

  <!-- Formations -->

  <rule id="G7" name="line-in-town" on="position" standing="yes">
    <title>No line in a village or town</title>
    <each>unit in acting_side.units where unit.battalion and unit.judged</each>
    <violation>unit.hex.in_town and unit.formation is line</violation>
    <use pattern="formation-not-chosen"/>
    <message>{unit} stands in line in the {unit.hex.terrain} at {unit.hex}</message>
    <explanation>
      When its side's movement ends, no battalion is in line in a village or town hex. It is for review if the
      set-up or the game program put it there, or if it is disordered and may be unable to change formation.
    </explanation>
    <example expect="violation" title="it deploys among the houses">
      terrain town 4,4
      unit b1 Blue infantry at=4,3 men=500 formation=column
      turn 1 10:00
      phase Blue movement
      move b1 4,4
      set b1 formation=line
    </example>
    <example expect="silent" title="it stays in column">
      terrain town 4,4
      unit b1 Blue infantry at=4,3 men=500 formation=column
      turn 1 10:00
      phase Blue movement
      move b1 4,4
    </example>
    <example expect="review" title="the scenario put it there">
      terrain town 4,4
      unit b1 Blue infantry at=4,4 men=500 formation=line
      turn 1 10:00
      phase Blue movement
    </example>
  </rule>

  <rule id="G8" name="guns-in-town" on="position" standing="yes">
    <title>Only light guns stand in a village or town, and only on a road</title>
    <each>unit in acting_side.units where unit.battery and unit.judged</each>
    <when>unit.hex.in_town</when>
    <violation>not unit.hex.road or unit.calibre is over town_calibre</violation>
    <use pattern="unit-not-chosen"/>
    <excuse because="it is limbered on the road, and may only be passing through">
      unit.hex.road and unit.formation is limbered
    </excuse>
    <message>
      {unit} stands in the {unit.hex.terrain} at {unit.hex}; only guns of up to {town_calibre} pounds may, and
      only on a road
    </message>
    <explanation>
      When its side's movement ends, a battery in a village or town hex is on a road and no heavier than the
      limit. Heavier guns that are limbered on the road are for review. The calibre comes from the key calibre,
      or from the profile of a Tiller game; without it the verdict is unknown.
    </explanation>
    <example expect="violation" title="twelve-pounders">
      terrain village 4,4
      road 4,4
      unit g1 Blue artillery at=4,3 guns=6 calibre=12
      turn 1 10:00
      phase Blue movement
      move g1 4,4
    </example>
    <example expect="violation" title="off the road">
      terrain village 4,4
      unit g1 Blue artillery at=4,3 guns=6
      turn 1 10:00
      phase Blue movement
      move g1 4,4
    </example>
    <example expect="silent" title="six-pounders on the road">
      terrain village 4,4
      road 4,4
      unit g1 Blue artillery at=4,3 guns=6 calibre=6
      turn 1 10:00
      phase Blue movement
      move g1 4,4
    </example>
    <example expect="unknown" title="no calibre is recorded">
      terrain village 4,4
      road 4,4
      unit g1 Blue artillery at=4,3 guns=6
      turn 1 10:00
      phase Blue movement
      move g1 4,4
    </example>
  </rule>

  <rule id="G9" name="battery-with-line" on="position" standing="yes">
    <title>Only regimental guns stand with infantry in line</title>
    <each>hex in acting_side.hexes</each>
    <let name="pieces">hex.own_troops.field_batteries</let>
    <let name="lines">each unit in hex.own_troops.battalions where unit.formation is line</let>
    <let name="crowd">[pieces, lines]</let>
    <violation>(any unit in pieces) and any unit in lines</violation>
    <use pattern="crowd-not-chosen"/>
    <excuse because="so few guns may be regimental ones">
      all unit in pieces satisfy unit.guns is at most section_guns
    </excuse>
    <message>The guns of {pieces} share hex {hex} with {lines}, in line</message>
    <explanation>
      Guns may share a hex with a battalion in line only if they are battalion or regimental guns, which a log
      says with kind=regimental. Tiller files do not say, so a unit of few guns is for review.
    </explanation>
    <example expect="violation" title="a full battery">
      unit b1 Blue infantry at=4,4 men=500 formation=line
      unit g1 Blue artillery at=4,3 guns=8
      turn 1 10:00
      phase Blue movement
      move g1 4,4
    </example>
    <example expect="review" title="two guns">
      unit b1 Blue infantry at=4,4 men=500 formation=line
      unit g1 Blue artillery at=4,3 guns=2
      turn 1 10:00
      phase Blue movement
      move g1 4,4
    </example>
    <example expect="silent" title="regimental guns">
      unit b1 Blue infantry at=4,4 men=500 formation=line
      unit g1 Blue artillery at=4,3 guns=2 kind=regimental
      turn 1 10:00
      phase Blue movement
      move g1 4,4
    </example>
  </rule>

  <rule id="G10" name="large-battalion-in-line" on="position" standing="yes">
    <title>A large battalion in line detaches its light company, or extends</title>
    <each>unit in acting_side.units where unit.battalion and unit.judged</each>
    <let name="must_extend">unit.men is at least extending_strength and not unit.extended</let>
    <when>unit.formation is line and unit.men is at least detaching_strength</when>
    <violation>must_extend or no part in unit.detachments</violation>
    <use pattern="formation-not-chosen"/>
    <excuse because="its class may be unable to detach skirmishers">
      not must_extend and unit.class is not one of (line, light)
    </excuse>
    <excuse because="its light company may have been lost">
      not must_extend and unit.men is under unit.full_strength - unit.losses
    </excuse>
    <message>
      {unit} stands in line with {unit.men} men; from {detaching_strength} it must have skirmishers out, and
      from {extending_strength} be in extended line
    </message>
    <explanation>
      The men of the counter itself are counted, when its side's movement ends. From the lower strength on, a
      battalion in line has a skirmisher company on the map; from the higher, it is split into an extended line.
      It is for review if men of it are missing who may have been that company, or if its class may be unable to
      detach one.
    </explanation>
    <example expect="violation" title="650 men and no skirmishers">
      unit b1 Blue infantry at=4,4 men=650 formation=column
      turn 1 10:00
      phase Blue movement
      set b1 formation=line
    </example>
    <example expect="silent" title="649 men">
      unit b1 Blue infantry at=4,4 men=649 formation=column
      turn 1 10:00
      phase Blue movement
      set b1 formation=line
    </example>
    <example expect="violation" title="800 men left in one hex">
      unit b1 Blue infantry at=4,4 men=900 formation=column
      turn 1 10:00
      phase Blue movement
      detach b1 s1 men=100
      set b1 formation=line
    </example>
    <example expect="silent" title="extended, with skirmishers out">
      unit b1 Blue infantry at=4,4 men=900 formation=column
      turn 1 10:00
      phase Blue movement
      detach b1 s1 men=100
      set b1 formation=line
      split b1 b2 men=400
      move b2 4,5
    </example>
    <example expect="review" title="its company has been destroyed">
      unit b1 Blue infantry at=4,4 men=750 formation=line
      unit s1 Blue skirmisher at=4,5 men=100 parent=b1
      turn 1 10:00
      phase Red melee
      eliminate s1
      turn 2 10:15
      phase Blue movement
    </example>
  </rule>

  <!-- Infantry against cavalry -->

  <remember name="under_fire_since(unit)" type="number">
    <update on="fire auto-fire" each="unit in named_hex.units where unit.cavalry">
      if unit.under_fire_since is 0 then turn else unit.under_fire_since
    </update>
    <update on="move charge" each="unit in movers where unit.cavalry">0</update>
  </remember>

  <define name="stood_fire(unit)">unit.under_fire_since is over 0 and unit.under_fire_since is under turn</define>

  <rule id="G11" name="infantry-closes-before-firing" on="position">
    <title>Infantry fires on cavalry from afar before it closes</title>
    <each>unit in acting_side.units where unit.on_foot and unit.judged and unit.moved</each>
    <let name="riders">
      each enemy in unit.known_enemies(musket_range - 1).horse where unit.closed_with(enemy)
      and not enemy.stood_fire
    </let>
    <when>not (unit.skirmisher and (unit.hex.in_woods or unit.hex.in_town))</when>
    <violation>any enemy in riders</violation>
    <excuse because="there was fire, but the cavalry may have had no chance to leave">
      (all enemy in riders satisfy enemy.under_fire_since is over 0) or unit.last_turn_of(fire) is at least turn - 1
    </excuse>
    <excuse because="it may have been a surprise meeting">
      all enemy in riders satisfy enemy.revealed_in_turn is at least turn - 1
      or not in_view(at_start(unit.hex), enemy)
    </excuse>
    <with>riders</with>
    <message>
      {unit} closed to {min distance(unit, enemy) for enemy in riders|hex|hexes} from {riders}, which has not
      yet stood its ground under fire from {musket_range}
    </message>
    <explanation>
      Infantry may come nearer to cavalry than its longest range only if that cavalry was fired on in an earlier
      turn and has not moved since. Skirmishers that end in an orchard, forest, village or town are exempt, and
      so is meeting cavalry that was hidden. It is for review if the fire came in this turn, or if the cavalry
      was out of view or newly revealed.
    </explanation>
    <example expect="violation" title="it walks straight up">
      unit b1 Blue infantry at=4,2 men=500
      unit c1 Red cavalry at=4,4 men=300
      turn 1 10:00
      phase Blue movement
      move b1 4,3
    </example>
    <example expect="silent" title="it fires, and the cavalry stays">
      unit b1 Blue infantry at=4,2 men=500
      unit c1 Red cavalry at=4,4 men=300
      turn 1 10:00
      phase Blue offensive
      fire b1 4,4
      phase Red movement
      turn 2 10:15
      phase Blue movement
      move b1 4,3
    </example>
    <example expect="review" title="it fires and closes in one turn">
      unit b1 Blue infantry at=4,2 men=500
      unit c1 Red cavalry at=4,4 men=300
      turn 1 10:00
      phase Blue turn
      fire b1 4,4
      move b1 4,3
    </example>
    <example expect="silent" title="the cavalry was hidden">
      unit b1 Blue infantry at=4,2 men=500
      unit c1 Red cavalry at=4,4 men=300 hidden
      turn 1 10:00
      phase Blue movement
      move b1 4,3
      reveal c1
    </example>
  </rule>

  <rule id="G12" name="infantry-melees-cavalry" on="melee">
    <title>Infantry melees only shaken cavalry</title>
    <each>unit in attackers where unit.on_foot</each>
    <let name="riders">each enemy in defenders.horse where enemy.good_order</let>
    <violation>(any enemy in riders) and no enemy in defenders.batteries</violation>
    <excuse because="the source breaks off here, and may go on to exceptions">not wording_confirmed</excuse>
    <excuse because="the cavalry stands with infantry, which may be the real target">
      any enemy in defenders where enemy.on_foot
    </excuse>
    <with>riders</with>
    <mark>target</mark>
    <message>{unit} melees {riders}, cavalry in good order</message>
    <explanation>
      Infantry may melee cavalry only if that is disordered or routed, or stands with guns. The source breaks
      off in this rule, so it is for review until wording_confirmed is set.
    </explanation>
    <example expect="review" title="steady cavalry">
      unit b1 Blue infantry at=4,3 men=500
      unit c1 Red cavalry at=4,4 men=300
      turn 1 10:00
      phase Blue melee
      melee b1 4,4
    </example>
    <example expect="violation" title="the same, once the wording is confirmed" set="wording_confirmed=yes">
      unit b1 Blue infantry at=4,3 men=500
      unit c1 Red cavalry at=4,4 men=300
      turn 1 10:00
      phase Blue melee
      melee b1 4,4
    </example>
    <example expect="silent" title="it stands with a battery">
      unit b1 Blue infantry at=4,3 men=500
      unit c1 Red cavalry at=4,4 men=300
      unit g1 Red artillery at=4,4 guns=6
      turn 1 10:00
      phase Blue melee
      melee b1 4,4
    </example>
    <example expect="silent" title="it is disordered">
      unit b1 Blue infantry at=4,3 men=500
      unit c1 Red cavalry at=4,4 men=300 order=disordered
      turn 1 10:00
      phase Blue melee
      melee b1 4,4
    </example>
  </rule>
</ruleset>
