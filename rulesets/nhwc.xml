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

  <!-- Skirmishers -->

  <rule id="N1" name="too-many-companies-out" on="detach">
    <title>A battalion sends out only one or two companies</title>
    <each>unit in actors</each>
    <let name="limit">if unit.class is one of (line, militia) then line_companies else light_companies</let>
    <violation>unit.detachments.size is over limit</violation>
    <excuse because="the rule names only light and line infantry">unit.class is not one of (line, light)</excuse>
    <with>unit.detachments</with>
    <message>
      {unit} has {unit.detachments.size|skirmisher company|skirmisher companies} out; the limit for its class,
      {unit.class}, is {limit}
    </message>
    <explanation>
      Each skirmisher counter of the battalion that is on the map counts as one company. This is judged whenever
      another is detached. Militia is held to the number for the line, and guards and pioneers to that for light
      infantry, but only for review.
    </explanation>
    <example expect="violation" title="a line battalion sends a second">
      unit b1 Blue infantry at=4,2 men=700
      turn 1 10:00
      phase Blue movement
      detach b1 s1 men=50
      detach b1 s2 men=50
    </example>
    <example expect="silent" title="a light battalion sends two">
      unit b1 Blue infantry at=4,2 men=700 class=light
      turn 1 10:00
      phase Blue movement
      detach b1 s1 men=50
      detach b1 s2 men=50
    </example>
    <example expect="silent" title="the first has come back">
      unit b1 Blue infantry at=4,2 men=700
      turn 1 10:00
      phase Blue movement
      detach b1 s1 men=50
      rejoin s1
      detach b1 s2 men=50
    </example>
    <example expect="review" title="militia sends a second">
      unit b1 Blue infantry at=4,2 men=700 class=militia
      turn 1 10:00
      phase Blue movement
      detach b1 s1 men=50
      detach b1 s2 men=50
    </example>
  </rule>

  <rule id="N2" name="skirmishers-per-hex" on="position" standing="yes">
    <title>A hex holds only so many skirmishers</title>
    <each>hex in acting_side.hexes</each>
    <let name="crowd">hex.own_troops.skirmishers</let>
    <let name="limit">
      if hex.terrain is chateau then chateau_skirmishers else if hex.cover then cover_skirmishers
      else open_skirmishers
    </let>
    <violation>crowd.men is over limit</violation>
    <use pattern="crowd-not-chosen"/>
    <excuse because="it is a single unit, which the player cannot divide">crowd.size is 1</excuse>
    <excuse because="the hex may count as cover">hex.may_shelter and crowd.men is at most cover_skirmishers</excuse>
    <message>Hex {hex} ({hex.terrain}) holds {crowd.men} skirmishers, of {crowd}; the limit is {limit}</message>
    <explanation>
      When a side's movement ends, the men of its skirmishers in each hex are added up. There is one limit for
      the open, one for houses and woods, and one for a chateau. A single counter that is too strong is for
      review, as is a hex that may count as cover.
    </explanation>
    <example expect="violation" title="75 men in the open">
      unit s1 Blue skirmisher at=4,4 men=50
      unit s2 Blue skirmisher at=4,3 men=25
      turn 1 10:00
      phase Blue movement
      move s2 4,4
    </example>
    <example expect="silent" title="exactly 125 in a forest">
      terrain forest 4,4
      unit s1 Blue skirmisher at=4,4 men=75
      unit s2 Blue skirmisher at=4,3 men=50
      turn 1 10:00
      phase Blue movement
      move s2 4,4
    </example>
    <example expect="review" title="75 men in rough ground">
      terrain rough 4,4
      unit s1 Blue skirmisher at=4,4 men=50
      unit s2 Blue skirmisher at=4,3 men=25
      turn 1 10:00
      phase Blue movement
      move s2 4,4
    </example>
    <example expect="unknown" title="one strength is only a range">
      unit s1 Blue skirmisher at=4,4 men=25
      unit s2 Blue skirmisher at=4,3 men=10-50
      turn 1 10:00
      phase Blue movement
      move s2 4,4
    </example>
  </rule>

  <define name="least_gap(enemy: unit, hex)">
    if enemy.cavalry then (if enemy.arc_toward(hex) is front then cavalry_front_gap else cavalry_flank_gap)
    else (if enemy.arc_toward(hex) is front then infantry_front_gap else infantry_flank_gap)
  </define>

  <define name="piquet(unit)">
    if not unit.cavalry then false
    else if surely(unit.kind is piquet) then true
    else if unit.men is at most piquet_men then estimate(true, 'which cavalry is a piquet')
    else false
  </define>

  <define name="too_near(unit)">
    each enemy in unit.known_enemies(cavalry_front_gap + infantry_front_gap)
    where (enemy.cavalry or enemy.battalion) and distance(unit, enemy) is under enemy.least_gap(unit.hex)
  </define>

  <pattern name="keeps-distance">
    <violation>not unit.hex.cover and any enemy in threats</violation>
    <excuse because="its hex may count as cover">unit.hex.may_shelter</excuse>
    <excuse because="a formed friend shares its hex">
      any friend in unit.stack where friend.formed and friend is not unit
    </excuse>
    <excuse because="cover or a hill lies between them">no enemy in threats where in_view(unit, enemy)</excuse>
    <with>threats</with>
    <message>
      {unit} stands in the open, {min distance(unit, enemy) for enemy in threats|hex|hexes} from {threats}; it
      should keep {max enemy.least_gap(unit.hex) for enemy in threats}
    </message>
  </pattern>

  <rule id="N3" name="skirmisher-near-formed-enemy" on="position" standing="yes">
    <title>Skirmishers in the open keep their distance</title>
    <each>unit in acting_side.units where unit.skirmisher and unit.judged</each>
    <let name="threats">unit.too_near</let>
    <use pattern="keeps-distance"/>
    <use pattern="inherited"/>
    <excuse because="it has not gone toward them, and perhaps could not get away">
      not breach_was_violation and no enemy in threats where unit.closed_with(enemy)
    </excuse>
    <explanation>
      When its side's movement ends, a skirmisher outside cover keeps a least distance from enemy cavalry and
      battalions, which is greater before their front than on a flank or in the rear. Routed enemies, and those
      hidden when the phase began, do not count.

      It is a violation if the skirmisher went toward the enemy. It is for review if the enemy came to it, if a
      formed friend shares its hex, or if cover or a hill lies between them.
    </explanation>
    <example expect="violation" title="six hexes before cavalry">
      unit s1 Blue skirmisher at=4,1 men=50
      unit c1 Red cavalry at=4,9 men=300 facing=ne
      turn 1 10:00
      phase Blue movement
      move s1 4,2 4,3
    </example>
    <example expect="silent" title="seven hexes before it">
      unit s1 Blue skirmisher at=4,1 men=50
      unit c1 Red cavalry at=4,9 men=300 facing=ne
      turn 1 10:00
      phase Blue movement
      move s1 4,2
    </example>
    <example expect="silent" title="two hexes from its flank">
      unit s1 Blue skirmisher at=4,6 men=50
      unit c1 Red cavalry at=4,9 men=300 facing=e
      turn 1 10:00
      phase Blue movement
      move s1 4,7
    </example>
    <example expect="violation" title="next to the front of a battalion">
      unit s1 Blue skirmisher at=4,7 men=50
      unit r1 Red infantry at=4,9 men=500 facing=ne
      turn 1 10:00
      phase Blue movement
      move s1 4,8
    </example>
    <example expect="unknown" title="no facing is recorded for the cavalry">
      unit s1 Blue skirmisher at=4,1 men=50
      unit c1 Red cavalry at=4,9 men=300
      turn 1 10:00
      phase Blue movement
      move s1 4,2 4,3
    </example>
  </rule>

  <rule id="N4" name="skirmisher-far-from-parent" on="position" standing="yes">
    <title>Skirmishers in good order stay near their parent</title>
    <each>unit in acting_side.units where unit.skirmisher and unit.good_order and unit.judged</each>
    <let name="limit">if unit.hex.cover then cover_leash else open_leash</let>
    <use pattern="parent-leash"/>
    <excuse because="its hex may count as cover">unit.hex.may_shelter and gap is at most cover_leash</excuse>
    <explanation>
      The leash is longer for a skirmisher in cover. It runs to the nearest formed part of its battalion. With
      none on the map, the nearest battalion or battery takes its place, for review only. So is one that began
      the phase too far out and has gone no further.
    </explanation>
    <example expect="violation" title="five hexes out in the open">
      unit b1 Blue infantry at=4,1 men=600
      turn 1 10:00
      phase Blue movement
      detach b1 s1 men=50
      move s1 4,6
    </example>
    <example expect="silent" title="six hexes out in a forest">
      terrain forest 4,7
      unit b1 Blue infantry at=4,1 men=600
      turn 1 10:00
      phase Blue movement
      detach b1 s1 men=50
      move s1 4,7
    </example>
    <example expect="silent" title="four hexes out in the open">
      unit b1 Blue infantry at=4,1 men=600
      turn 1 10:00
      phase Blue movement
      detach b1 s1 men=50
      move s1 4,5
    </example>
    <example expect="review" title="the parent was driven back">
      unit b1 Blue infantry at=4,3 men=600
      unit s1 Blue skirmisher at=4,7 men=50 parent=b1
      turn 1 10:00
      phase Red melee
      retreat b1 4,2
      turn 2 10:15
      phase Blue movement
    </example>
  </rule>

  <define name="gap_to_cover(hex)">
    min distance(hex, near) for near in hexes_within(hex, cover_leash) where near.cover
  </define>

  <define name="in_refuge(unit)">
    unit.hex.cover or distance(unit, unit.parent) is at most 1
    or any friend in unit.friends_within(refuge_range)
       where friend.formed and (friend.hex is unit.hex or friend.arc_toward(unit.hex) is rear)
  </define>

  <rule id="N5" name="disrupted-skirmisher-stays-out" on="position">
    <title>Disrupted skirmishers make for safety</title>
    <each>unit in acting_side.units where unit.skirmisher and unit.disordered and unit.judged</each>
    <when>at_start(unit.disordered) and not unit.in_refuge</when>
    <review because="it may have had no way to go">
      not (unit.closed_with(unit.parent) or unit.drew_back or (unit.moved and unit.hex.gap_to_cover is not none
      and not at_start(unit.hex).gap_to_cover is at most unit.hex.gap_to_cover))
    </review>
    <message>
      {unit} is disordered in the open, and has gone neither toward cover, nor toward its parent, nor away from
      the enemy
    </message>
    <explanation>
      A skirmisher that begins its movement disordered heads for cover, for its parent or for the rear of formed
      friends. One that is there already, or has come nearer, or has drawn back from the enemy, is in order.
      Where a unit is heading is a matter of intent, so anything else is for review.
    </explanation>
    <example expect="review" title="it stays out">
      unit b1 Blue infantry at=4,1 men=600 facing=se
      unit s1 Blue skirmisher at=4,5 men=50 parent=b1 order=disordered
      turn 1 10:00
      phase Blue movement
    </example>
    <example expect="silent" title="it goes one hex toward its parent">
      unit b1 Blue infantry at=4,1 men=600 facing=se
      unit s1 Blue skirmisher at=4,5 men=50 parent=b1 order=disordered
      turn 1 10:00
      phase Blue movement
      move s1 4,4
    </example>
    <example expect="silent" title="it stays in an orchard">
      terrain orchard 4,5
      unit s1 Blue skirmisher at=4,5 men=50 order=disordered
      turn 1 10:00
      phase Blue movement
    </example>
  </rule>

  <define name="soft_target(unit)">unit.skirmisher or unit.battery or not unit.good_order</define>

  <rule id="N6" name="skirmisher-attacks-formed-troops" on="fire melee">
    <title>Skirmishers attack only their like, or weak targets where there is cover</title>
    <each>unit in attackers where unit.skirmisher</each>
    <let name="others">each enemy in defenders.troops where not enemy.skirmisher</let>
    <let name="soft">all enemy in others satisfy enemy.soft_target</let>
    <when>(any enemy in others) and phase is not defensive</when>
    <when>verb is melee or no enemy in defenders where enemy.skirmisher</when>
    <violation>not (soft and unit.hex.cover and target.cover)</violation>
    <excuse because="the rule does not say whose cover is meant">
      soft and (unit.hex.cover or target.cover or unit.hex.may_shelter or target.may_shelter)
    </excuse>
    <excuse because="fire may not count as an attack">verb is fire</excuse>
    <excuse because="it only joins an attack by formed troops">any friend in attackers where friend.formed</excuse>
    <with>others</with>
    <mark>target</mark>
    <message>The skirmisher {unit} attacks {others} in {target}, by {verb}</message>
    <explanation>
      Skirmishers may always attack skirmishers. With cover they may also attack guns and units that are not in
      good order. The rule does not say whose cover is meant, so that is allowed if both have it and for review
      if one has. Offensive fire, and joining the melee of formed troops, are for review. Defensive fire is
      free.
    </explanation>
    <example expect="violation" title="a battery in the open">
      unit s1 Blue skirmisher at=4,3 men=50
      unit g1 Red artillery at=4,4 guns=6
      turn 1 10:00
      phase Blue melee
      melee s1 4,4
    </example>
    <example expect="review" title="the battery is in an orchard, the skirmisher is not">
      terrain orchard 4,4
      unit s1 Blue skirmisher at=4,3 men=50
      unit g1 Red artillery at=4,4 guns=6
      turn 1 10:00
      phase Blue melee
      melee s1 4,4
    </example>
    <example expect="silent" title="both are in the orchard">
      terrain orchard 4,3 4,4
      unit s1 Blue skirmisher at=4,3 men=50
      unit g1 Red artillery at=4,4 guns=6
      turn 1 10:00
      phase Blue melee
      melee s1 4,4
    </example>
    <example expect="silent" title="against skirmishers">
      unit s1 Blue skirmisher at=4,3 men=50
      unit r1 Red skirmisher at=4,4 men=50
      turn 1 10:00
      phase Blue melee
      melee s1 4,4
    </example>
  </rule>

  <rule id="N7" name="cut-off-skirmisher">
    <title>Skirmishers that are cut off do not fight</title>
    <check on="fire melee">
      <each>unit in attackers where unit.skirmisher</each>
      <violation>unit.isolated</violation>
      <excuse because="it only defends itself">phase is defensive</excuse>
      <with>defenders</with>
      <mark>target</mark>
      <message>{unit} attacks {target} while cut off; it must get back or surrender</message>
    </check>
    <check on="position">
      <each>unit in acting_side.units where unit.skirmisher and unit.judged</each>
      <review because="it may have had no way back">unit.isolated and not unit.went_homeward</review>
      <message>{unit} is cut off, and has come no nearer to its home edge</message>
    </check>
    <explanation>
      A skirmisher is cut off if the record says that it is behind the enemy's lines. Failing that it is
      estimated to be, for review, when it is beyond the enemy with no formed friend at hand. It may neither
      fire nor melee, and each move should take it nearer to its home edge.
    </explanation>
    <example expect="violation" title="it fires">
      unit s1 Blue skirmisher at=8,4 men=50
      unit r1 Red infantry at=7,4 men=500
      set s1 behind=yes
      turn 1 10:00
      phase Blue offensive
      fire s1 7,4
    </example>
    <example expect="review" title="it is only estimated to be cut off">
      unit s1 Blue skirmisher at=8,4 men=50
      unit r1 Red infantry at=7,4 men=500
      turn 1 10:00
      phase Blue offensive
      fire s1 7,4
    </example>
    <example expect="review" title="it stays where it is">
      unit s1 Blue skirmisher at=8,4 men=50
      set s1 behind=yes
      turn 1 10:00
      phase Blue movement
    </example>
    <example expect="silent" title="it makes for home">
      unit s1 Blue skirmisher at=8,4 men=50
      set s1 behind=yes
      turn 1 10:00
      phase Blue movement
      move s1 7,4
    </example>
  </rule>

  <!-- Cavalry -->

  <rule id="N8" name="forbidden-charge">
    <title>No charge into cover, through friends, or without hope</title>
    <check on="charge">
      <use pattern="charge-enters-cover"/>
    </check>
    <check on="melee overrun">
      <use pattern="charge-attacks-cover"/>
    </check>
    <check on="charge">
      <each>unit in movers where unit.cavalry</each>
      <let name="trampled">
        each friend in acting_side.units where friend.combat_unit and friend is not in movers
        and friend.hex is in unit.way and friend.times_this_phase(charge) is 0
      </let>
      <violation>any friend in trampled</violation>
      <with>trampled</with>
      <message>The charge of {unit} enters the hex of its own {trampled}</message>
    </check>
    <check on="melee">
      <let name="riders">each unit in attackers where unit.cavalry and unit.charged</let>
      <when>any unit in riders</when>
      <review because="they may still have hoped to break the square">
        any enemy in defenders where surely(enemy.formation is square) and enemy.good_order
      </review>
      <review because="the odds are under {hopeless_odds * 100}%, but the rule gives no number">
        surely(attackers.troops.men is under defenders.troops.men * hopeless_odds)
      </review>
      <against>riders</against>
      <with>defenders</with>
      <mark>target</mark>
      <message>{riders} charged {defenders} in {target}, with little hope of winning the melee</message>
    </check>
    <explanation>
      A charge may not enter or attack a hex of cover, nor enter a hex with friendly troops that are not
      charging too. An attack on cover with no charge before it is for review. Whether a melee could have
      succeeded is a judgement: a charge at a square in good order, or at very bad odds, is for review.
    </explanation>
    <example expect="violation" title="into a forest">
      terrain forest 4,4
      unit c1 Blue cavalry at=4,2 men=300
      turn 1 10:00
      phase Blue charge
      charge c1 4,3 4,4
    </example>
    <example expect="violation" title="through its own battalion">
      unit c1 Blue cavalry at=4,2 men=300
      unit b1 Blue infantry at=4,3 men=500
      turn 1 10:00
      phase Blue charge
      charge c1 4,3 4,4
    </example>
    <example expect="review" title="at a square">
      unit c1 Blue cavalry at=4,2 men=300
      unit r1 Red infantry at=4,4 men=500 formation=square
      turn 1 10:00
      phase Blue charge
      charge c1 4,3
      phase Blue melee
      melee c1 4,4
    </example>
    <example expect="silent" title="two regiments end in one hex, and meet a line">
      unit c1 Blue cavalry at=4,2 men=150
      unit c2 Blue cavalry at=4,1 men=150
      unit r1 Red infantry at=4,4 men=500 formation=line
      turn 1 10:00
      phase Blue charge
      charge c1 4,3
      charge c2 4,2 4,3
      phase Blue melee
      melee c1+c2 4,4
    </example>
  </rule>

  <define name="squadrons(unit)">each part in unit.parts where part.cavalry and not part.routed</define>

  <rule id="N9" name="squadrons-stacked-or-scattered" on="position" standing="yes">
    <title>Split squadrons stand apart, but within reach of each other</title>
    <each>unit in acting_side.units where unit.cavalry and unit is first(unit.squadrons)</each>
    <let name="crowd">unit.squadrons</let>
    <let name="stacked">
      each rider in crowd where any other in crowd where other is not rider and other.hex is rider.hex
    </let>
    <let name="strays">
      each rider in crowd where no other in crowd where other is not rider
      and distance(rider, other) is at most squadron_range
    </let>
    <when>crowd.size is over 1</when>
    <violation>any rider in [stacked, strays]</violation>
    <review because="each has another within reach, and that may be enough">
      any rider in crowd where any other in crowd where distance(rider, other) is over squadron_range
    </review>
    <use pattern="crowd-not-chosen"/>
    <excuse because="they began the phase apart, perhaps through a charge, and are closing up">
      (no rider in stacked) and any rider in crowd where any other in crowd where other is not rider
      and rider.closed_with(other) and at_start(distance(rider, other)) is over squadron_range
    </excuse>
    <message>
      The squadrons {crowd} are up to {max (max distance(rider, other) for other in crowd) for rider in
      crowd|hex|hexes} apart{if surely(any rider in stacked) then ', and some share a hex' else ''}; they
      belong in different hexes within {squadron_range} of each other
    </message>
    <explanation>
      When a regiment is in several counters, no two share a hex, and each has another within range. A chain
      whose ends are further apart is for review. The club also wants a reason for the split, which no record
      shows; that is not checked.
    </explanation>
    <example expect="violation" title="left in one hex">
      unit c1 Blue cavalry at=4,2 men=300
      turn 1 10:00
      phase Blue movement
      split c1 c2 men=100
    </example>
    <example expect="violation" title="four hexes apart">
      unit c1 Blue cavalry at=4,2 men=300
      turn 1 10:00
      phase Blue movement
      split c1 c2 men=100
      move c2 4,6
    </example>
    <example expect="silent" title="three hexes apart">
      unit c1 Blue cavalry at=4,2 men=300
      turn 1 10:00
      phase Blue movement
      split c1 c2 men=100
      move c2 4,5
    </example>
    <example expect="review" title="a chain of three">
      unit c1 Blue cavalry at=4,2 men=300
      turn 1 10:00
      phase Blue movement
      split c1 c2 men=100
      split c1 c3 men=100
      move c2 4,5
      move c3 4,8
    </example>
  </rule>

  <rule id="N10" name="charge-move-without-attack" on="phase-end">
    <title>Cavalry that does not attack moves at half speed in the charge phase</title>
    <each>unit in acting_side.units where phase is charge and unit.charged_at_nothing</each>
    <review because="it may have been stopped short of a target">unit.hexes_moved is over half_move</review>
    <message>
      {unit} moved {unit.hexes_moved|hex|hexes} in the charge phase and reached no enemy; without an attack it
      may move at half speed
    </message>
    <explanation>
      Cavalry may use the charge phase to move up to half its allowance without attacking. A record holds hexes
      and not movement points, so the players set half_move; until then the verdict is unknown. Going further
      without reaching an enemy is for review.
    </explanation>
    <example expect="review" title="five hexes" set="half_move=4">
      unit c1 Blue cavalry at=4,2 men=300
      turn 1 10:00
      phase Blue charge
      charge c1 4,3 4,4 4,5 4,6 4,7
    </example>
    <example expect="silent" title="four hexes" set="half_move=4">
      unit c1 Blue cavalry at=4,2 men=300
      turn 1 10:00
      phase Blue charge
      charge c1 4,3 4,4 4,5 4,6
    </example>
    <example expect="unknown" title="half a move has not been set">
      unit c1 Blue cavalry at=4,2 men=300
      turn 1 10:00
      phase Blue charge
      charge c1 4,3 4,4
    </example>
  </rule>

  <rule id="N11" name="overrun-left-out" on="phase-end">
    <title>Charging cavalry overruns what it can</title>
    <each>unit in acting_side.units where phase is charge and unit.cavalry and unit.charged</each>
    <let name="spared">
      each enemy in unit.enemies_within(1) where enemy.hex is in unit.front and not enemy.hex.cover
      and enemy.hex.times_this_phase(overrun) is 0 and all other in enemy.stack.troops satisfy other.skirmisher
    </let>
    <review because="it may have had no movement left">any enemy in spared</review>
    <with>spared</with>
    <message>{unit} ended its charge before {spared} without overrunning</message>
    <explanation>
      When the charge phase ends, no charger should have lone enemy skirmishers in the open before its front.
      The record does not show whether the game would have allowed the overrun, so this is for review.
    </explanation>
    <example expect="review" title="it halts before skirmishers">
      unit c1 Blue cavalry at=4,2 men=300 facing=se
      unit r1 Red skirmisher at=4,4 men=50
      turn 1 10:00
      phase Blue charge
      charge c1 4,3
    </example>
    <example expect="silent" title="it rides them down">
      unit c1 Blue cavalry at=4,2 men=300 facing=se
      unit r1 Red skirmisher at=4,4 men=50
      turn 1 10:00
      phase Blue charge
      charge c1 4,3
      overrun c1 4,4
      eliminate r1
    </example>
    <example expect="silent" title="they stand with a battalion">
      unit c1 Blue cavalry at=4,2 men=300 facing=se
      unit r1 Red skirmisher at=4,4 men=50
      unit r2 Red infantry at=4,4 men=500
      turn 1 10:00
      phase Blue charge
      charge c1 4,3
    </example>
  </rule>

  <rule id="N12" name="piquet-too-bold">
    <title>Piquets charge only piquets and skirmishers, and keep clear of the rest</title>
    <check on="melee overrun">
      <each>unit in attackers where unit.piquet</each>
      <let name="others">each enemy in defenders.troops where not enemy.skirmisher and not enemy.piquet</let>
      <violation>any enemy in others</violation>
      <with>others</with>
      <mark>target</mark>
      <message>The piquet {unit} attacks {others} in {target}; it may attack only piquets and skirmishers</message>
    </check>
    <check on="position">
      <each>unit in acting_side.units where unit.piquet and unit.judged and unit.moved</each>
      <let name="threats">each enemy in unit.too_near where not enemy.piquet</let>
      <use pattern="keeps-distance"/>
      <excuse because="it has not gone toward them">no enemy in threats where unit.closed_with(enemy)</excuse>
    </check>
    <explanation>
      A piquet is cavalry with kind=piquet. A very small body of cavalry is estimated to be one, which gives
      review at most. It attacks nothing but piquets and skirmishers, and when it moves it keeps the distances
      of N3 from all other cavalry and from battalions.
    </explanation>
    <example expect="violation" title="it attacks a battery">
      unit p1 Blue cavalry at=4,3 men=25 kind=piquet
      unit g1 Red artillery at=4,4 guns=6
      turn 1 10:00
      phase Blue melee
      melee p1 4,4
    </example>
    <example expect="review" title="25 men, not stated to be a piquet">
      unit p1 Blue cavalry at=4,3 men=25
      unit g1 Red artillery at=4,4 guns=6
      turn 1 10:00
      phase Blue melee
      melee p1 4,4
    </example>
    <example expect="violation" title="it rides up to a regiment">
      unit p1 Blue cavalry at=4,1 men=25 kind=piquet
      unit c1 Red cavalry at=4,9 men=300 facing=ne
      turn 1 10:00
      phase Blue movement
      move p1 4,2 4,3
    </example>
    <example expect="silent" title="it attacks another piquet">
      unit p1 Blue cavalry at=4,3 men=25 kind=piquet
      unit p2 Red cavalry at=4,4 men=25 kind=piquet
      turn 1 10:00
      phase Blue melee
      melee p1 4,4
    </example>
  </rule>

  <rule id="N13" name="cavalry-shoots" on="fire">
    <title>Of cavalry, only piquets shoot</title>
    <each>unit in attackers where unit.cavalry</each>
    <violation>not cavalry_may_fire and not unit.piquet</violation>
    <with>defenders</with>
    <mark>target</mark>
    <message>The cavalry {unit} fires at {target}, and is no piquet</message>
    <explanation>
      Cavalry fires only if it is a piquet, or small enough to be taken for one. Players who agree otherwise set
      cavalry_may_fire.
    </explanation>
    <example expect="violation" title="a regiment fires">
      unit c1 Blue cavalry at=4,3 men=300
      unit r1 Red infantry at=4,4 men=500
      turn 1 10:00
      phase Blue offensive
      fire c1 4,4
    </example>
    <example expect="silent" title="fifty men fire">
      unit c1 Blue cavalry at=4,3 men=50
      unit r1 Red infantry at=4,4 men=500
      turn 1 10:00
      phase Blue offensive
      fire c1 4,4
    </example>
    <example expect="silent" title="by agreement" set="cavalry_may_fire=yes">
      unit c1 Blue cavalry at=4,3 men=300
      unit r1 Red infantry at=4,4 men=500
      turn 1 10:00
      phase Blue offensive
      fire c1 4,4
    </example>
    <example expect="unknown" title="its strength is not recorded">
      unit c1 Blue cavalry at=4,3
      unit r1 Red infantry at=4,4 men=500
      turn 1 10:00
      phase Blue offensive
      fire c1 4,4
    </example>
  </rule>

  <!-- Formed infantry -->

  <remember name="newly_disordered(unit)" forget="turn">
    <update on="change" each="unit in actors">
      unit.disordered and (unit.newly_disordered or (phase is not none and at_start(unit.good_order)))
    </update>
    <update on="phase" each="unit in acting_side.units where phase is one of (movement, turn)">false</update>
  </remember>

  <rule id="N14" name="disrupted-infantry-melee" on="melee">
    <title>Disrupted infantry does not melee formed troops</title>
    <each>unit in attackers where unit.battalion and unit.disordered</each>
    <when>any enemy in defenders where enemy.formed</when>
    <violation>not (unit.newly_disordered and unit.times_this_turn(move) is over 0)</violation>
    <excuse because="it was disordered in this turn, though it made no approach">unit.newly_disordered</excuse>
    <excuse because="guns may not count as formed troops">
      no enemy in defenders where enemy.battalion or enemy.cavalry
    </excuse>
    <with>defenders</with>
    <mark>target</mark>
    <message>{unit} melees {defenders} in {target} while disordered</message>
    <explanation>
      A disordered battalion may melee formed troops only if it was in good order when its side's movement
      began, and has moved up in this turn. If it was disordered in this turn without moving, or attacks only
      guns, that is for review.
    </explanation>
    <example expect="violation" title="it was disordered before it set out">
      unit b1 Blue infantry at=4,2 men=500 order=disordered
      unit r1 Red infantry at=4,4 men=500
      turn 1 10:00
      phase Blue movement
      move b1 4,3
      phase Blue melee
      melee b1 4,4
    </example>
    <example expect="silent" title="defensive fire disordered it on the way in">
      unit b1 Blue infantry at=4,2 men=500
      unit r1 Red infantry at=4,4 men=500
      turn 1 10:00
      phase Blue movement
      move b1 4,3
      phase Red defensive
      set b1 order=disordered
      phase Blue melee
      melee b1 4,4
    </example>
    <example expect="violation" title="it was disordered in the enemy half of the turn">
      unit b1 Blue infantry at=4,2 men=500
      unit r1 Red infantry at=4,4 men=500
      turn 1 10:00
      phase Red offensive
      set b1 order=disordered
      phase Blue movement
      move b1 4,3
      phase Blue melee
      melee b1 4,4
    </example>
    <example expect="review" title="against a lone battery">
      unit b1 Blue infantry at=4,3 men=500 order=disordered
      unit g1 Red artillery at=4,4 guns=6
      turn 1 10:00
      phase Blue melee
      melee b1 4,4
    </example>
  </rule>

  <define name="closed_by_foot(hex)">
    any unit in units_within(hex, 1)
    where unit.side is acting_side and unit.on_foot and (unit.hex is hex or unit.controls(hex))
  </define>

  <rule id="N15" name="infantry-attacks-cavalry">
    <title>Infantry is on the defensive against cavalry</title>
    <check on="melee">
      <each>unit in attackers where unit.battalion</each>
      <let name="riders">each enemy in defenders.horse where not enemy.routed</let>
      <violation>any enemy in riders</violation>
      <excuse because="the cavalry is disordered, or not alone">
        (no enemy in riders where enemy.good_order) or any enemy in defenders.troops where not enemy.cavalry
      </excuse>
      <with>riders</with>
      <mark>target</mark>
      <message>{unit} melees the cavalry {riders}; infantry must act defensively against cavalry</message>
    </check>
    <check on="position">
      <each>enemy in all_units where enemy.cavalry and enemy.side is not acting_side and not enemy.routed</each>
      <let name="ring">each unit in enemy.adjacent_units where unit.side is acting_side and unit.on_foot</let>
      <let name="newcomers">each unit in ring where unit.closed_with(enemy) and enemy.counts_for(unit)</let>
      <let name="surrounded">
        (any unit in ring where unit.hex is not first(ring).hex) and all hex in enemy.hex.neighbours
        where hex.passable satisfy hex.closed_by_foot
      </let>
      <when>any unit in newcomers</when>
      <violation>surrounded</violation>
      <review because="moving up to cavalry may not be acting defensively">
        enemy.good_order and any unit in newcomers where unit.battalion
      </review>
      <against>newcomers</against>
      <with>[enemy, ring]</with>
      <message>
        {newcomers} moved next to the cavalry
        {enemy}{if surely(surrounded) then ', which infantry now surrounds' else ''}
      </message>
    </check>
    <explanation>
      A battalion may not melee cavalry; if that is disordered, or stands with other troops, it is for review.
      Nor may infantry move so that it and its zones of control close every hex around cavalry. A battalion that
      merely moves next to cavalry in good order is for review.
    </explanation>
    <example expect="violation" title="a melee on steady cavalry">
      unit b1 Blue infantry at=4,3 men=500
      unit c1 Red cavalry at=4,4 men=300
      turn 1 10:00
      phase Blue melee
      melee b1 4,4
    </example>
    <example expect="violation" title="two battalions and the edge of the map close every way">
      unit b1 Blue infantry at=0,2 men=500 facing=se
      unit b2 Blue infantry at=0,6 men=500 facing=ne
      unit c1 Red cavalry at=0,4 men=300
      turn 1 10:00
      phase Blue movement
      move b1 0,3
      move b2 0,5
    </example>
    <example expect="review" title="a battalion moves up">
      unit b1 Blue infantry at=4,2 men=500 facing=se
      unit c1 Red cavalry at=4,4 men=300
      turn 1 10:00
      phase Blue movement
      move b1 4,3
    </example>
    <example expect="silent" title="it stands and fires">
      unit b1 Blue infantry at=4,3 men=500 facing=se
      unit c1 Red cavalry at=4,4 men=300
      turn 1 10:00
      phase Blue movement
      phase Blue offensive
      fire b1 4,4
    </example>
  </rule>

  <!-- Artillery and fire -->

  <rule id="N16" name="guns-per-hex" on="position" standing="yes">
    <title>One battery to a hex</title>
    <each>hex in acting_side.hexes</each>
    <let name="crowd">hex.own_troops.batteries</let>
    <violation>crowd.size is over batteries_per_hex or crowd.guns is over guns_per_hex</violation>
    <use pattern="crowd-not-chosen"/>
    <excuse because="it is a single unit, which the player cannot divide">crowd.size is 1</excuse>
    <excuse because="together they may count as one battery">crowd.guns is at most guns_per_hex</excuse>
    <message>
      Hex {hex} holds {crowd.size|battery|batteries} with {crowd.guns} guns, {crowd}; the limit is
      {batteries_per_hex} with {guns_per_hex}
    </message>
    <explanation>
      When a side's movement ends, a hex holds one battery of limited size. Sections that together keep to that
      number of guns are for review, as is a single counter that exceeds it.
    </explanation>
    <example expect="violation" title="two batteries">
      unit g1 Blue artillery at=4,4 guns=6
      unit g2 Blue artillery at=4,3 guns=6
      turn 1 10:00
      phase Blue movement
      move g2 4,4
    </example>
    <example expect="review" title="two sections of four">
      unit g1 Blue artillery at=4,4 guns=4
      unit g2 Blue artillery at=4,3 guns=4
      turn 1 10:00
      phase Blue movement
      move g2 4,4
    </example>
    <example expect="silent" title="nine guns">
      unit g1 Blue artillery at=4,3 guns=9
      turn 1 10:00
      phase Blue movement
      move g1 4,4
    </example>
  </rule>

  <rule id="N17" name="threatened-guns-stay-unlimbered" on="phase-end">
    <title>Guns limber up before a melee</title>
    <each>unit in acting_side.units where phase is defensive and unit.battery and unit.judged</each>
    <let name="threats">
      each enemy in unit.known_enemies(1) where (enemy.battalion or enemy.cavalry) and enemy.good_order
      and unit.hex is in enemy.front
    </let>
    <when>unit.formation is unlimbered and no friend in unit.stack where friend.battalion or friend.cavalry</when>
    <review because="whether that melee would be effective is a judgement">any enemy in threats</review>
    <with>threats</with>
    <message>{unit} ends the defensive phase unlimbered, in front of {threats}</message>
    <explanation>
      When its defensive phase ends, a battery with no battalion or cavalry in its hex should be limbered if
      formed enemies in good order face it from the next hex. How dangerous they are is for a person to judge.
    </explanation>
    <example expect="review" title="it stays in battery">
      unit g1 Blue artillery at=4,3 guns=6
      unit r1 Red infantry at=4,4 men=500 facing=ne
      turn 1 10:00
      phase Blue defensive
      fire g1 4,4
    </example>
    <example expect="silent" title="it limbers">
      unit g1 Blue artillery at=4,3 guns=6
      unit r1 Red infantry at=4,4 men=500 facing=ne
      turn 1 10:00
      phase Blue defensive
      set g1 formation=limbered
    </example>
    <example expect="silent" title="the enemy is disordered">
      unit g1 Blue artillery at=4,3 guns=6
      unit r1 Red infantry at=4,4 men=500 facing=ne order=disordered
      turn 1 10:00
      phase Blue defensive
    </example>
  </rule>

  <rule id="N18" name="overhead-fire" on="fire">
    <title>No fire over or through other troops</title>
    <each>unit in attackers</each>
    <let name="masking">units_between(unit, target).troops</let>
    <violation>any other in masking where other.friend_of(unit)</violation>
    <review because="only enemies stand in the way, and the rule may not mean those">
      any other in masking where other.counts_for(unit)
    </review>
    <with>masking</with>
    <mark>target</mark>
    <message>{unit} fires at {target} over or through {masking}</message>
    <explanation>
      No friendly combat unit, skirmishers included, may stand on the straight line from the firer to its
      target, whatever the heights. It is for review if the line only runs along the edge of that hex, or if
      only enemies are in the way.
    </explanation>
    <example expect="violation" title="from a hill, over skirmishers">
      elevation 2 4,1
      unit g1 Blue artillery at=4,1 guns=6
      unit s1 Blue skirmisher at=4,3 men=50
      unit r1 Red infantry at=4,6 men=500
      turn 1 10:00
      phase Blue offensive
      fire g1 4,6
    </example>
    <example expect="review" title="along the edge of their hex">
      unit g1 Blue artillery at=2,4 guns=6
      unit s1 Blue skirmisher at=3,4 men=50
      unit r1 Red infantry at=4,4 men=500
      turn 1 10:00
      phase Blue offensive
      fire g1 4,4
    </example>
    <example expect="silent" title="they stand beside the line">
      unit g1 Blue artillery at=4,1 guns=6
      unit s1 Blue skirmisher at=5,3 men=50
      unit r1 Red infantry at=4,6 men=500
      turn 1 10:00
      phase Blue offensive
      fire g1 4,6
    </example>
  </rule>

  <rule id="N19" name="fire-at-lesser-threat" on="fire">
    <title>Fire goes to the greatest threat</title>
    <each>unit in attackers</each>
    <let name="nearer">
      each enemy in unit.known_enemies(threat_range) where enemy.formed and enemy.good_order
      and distance(unit, enemy) is under distance(unit, target) and unit.arc_toward(enemy.hex) is front
    </let>
    <review because="{nearer} is nearer, and may be the greater threat">any enemy in nearer</review>
    <review because="in the defensive phase that may not be close enough">
      phase is defensive and distance(unit, target) is over close_range
    </review>
    <with>[defenders, nearer]</with>
    <mark>target</mark>
    <message>{unit} fires at {target}, {distance(unit, target)|hex|hexes} away</message>
    <explanation>
      Which enemy is the greatest threat is a judgement, so this is always for review. It shows fire that passes
      over a nearer formed enemy in good order close before the firer's front, and defensive fire at long range.
    </explanation>
    <example expect="review" title="it ignores the battalion before it">
      unit g1 Blue artillery at=4,2 guns=6 facing=se
      unit r1 Red infantry at=4,3 men=500
      unit r2 Red infantry at=8,6 men=500
      turn 1 10:00
      phase Blue offensive
      fire g1 8,6
    </example>
    <example expect="review" title="defensive fire at six hexes">
      unit g1 Blue artillery at=4,2 guns=6 facing=se
      unit r1 Red infantry at=4,8 men=500
      turn 1 10:00
      phase Blue defensive
      fire g1 4,8
    </example>
    <example expect="silent" title="defensive fire at five">
      unit g1 Blue artillery at=4,2 guns=6 facing=se
      unit r1 Red infantry at=4,7 men=500
      turn 1 10:00
      phase Blue defensive
      fire g1 4,7
    </example>
  </rule>
</ruleset>
