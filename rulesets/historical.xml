<?xml version="1.0" encoding="UTF-8"?>
<ruleset version="1" name="historical" game="hex" extends="battleground-terms">
  <title>The Battleground club's historical level</title>
  <description>
    The club's strictest level, paragraph by paragraph. The readings are model-made, and the club has not
    confirmed them.
  </description>

  <setting name="fire_range" value="2">
    How near both sides must be to a built-up hex at nightfall for it to burn (3.1).
  </setting>
  <setting name="bridge_light" value="2">How many hexes around each bank of a bridge are lit (3.2).</setting>
  <setting name="line_leash" value="2">How many hexes out a line or militia skirmisher may be (4.1).</setting>
  <setting name="light_leash" value="3">How many hexes out a light or guard skirmisher may be (4.2).</setting>
  <setting name="pioneer_leash" value="2">How many hexes out a pioneer skirmisher may be in the open (4.3).</setting>
  <setting name="open_stack_units" value="2">The most skirmisher units in a hex that is not built-up (4.8).</setting>
  <setting name="open_stack_men" value="175">The most men in those units (4.8).</setting>
  <setting name="built_up_stack_units" value="4">The most skirmisher units in a built-up hex (4.8).</setting>
  <setting name="built_up_stack_men" value="375">The most men in those units (4.8).</setting>
  <setting name="even_odds" value="90%">
    The share of the defender's men from which skirmishers may have thought the odds even (4.9.1).
  </setting>
  <setting name="closing_range" value="3">
    How near to cavalry a move must end to count as closing on it (7.1 to 7.1.2).
  </setting>
  <setting name="sure_closing_range" value="2">
    Beyond this distance, closing on cavalry is only for review (7.1, 7.1.1).
  </setting>
  <setting name="group_range" value="2">How near stragglers must be to count as one group (8.1 to 8.4).</setting>

  <note id="I" name="every-unit-matters">
    <title>Every unit has a value</title>
    <explanation>
      The club asks players not to throw away even the smallest unit. No record shows whether they cared, so
      this is not checked.
    </explanation>
  </note>

  <note id="II" name="no-loopholes">
    <title>A gap in the rules is not to be exploited</title>
    <explanation>
      A player who finds a loophole should ask whether using it would be historical, refrain if not, and
      tell the board of a glaring one. That is a matter of fair play, and is not checked.
    </explanation>
  </note>

  <note id="III" name="protected-hexes">
    <title>Which hexes are protected</title>
    <explanation>
      Farms, chateaux, villages and towns are built-up. These, orchards and forests are protected. So is a
      lone building, unless it holds cavalry, guns, a wagon, or battalions of 200 men or more in all. Every
      other hex is open. Rules 4.1 to 4.6, 4.9.5, 6 and 7.1 to 7.1.2 use this.
    </explanation>
  </note>

  <!-- 1 and 2: officers and wagons -->

  <rule id="1" name="officer-blocks-retreat" on="melee">
    <title>No officer closes a retreat</title>
    <each>unit in bystanders where unit.officer</each>
    <let name="absent">officers_and_wagons</let>
    <use pattern="blocking"/>
    <explanation>
      This is judged at each melee against a combat unit that has no hex to retreat to, whoever wins. The
      attacker's officers and wagons are taken off the map in thought, except those that join the attack.
      An officer who stood in a hex which then opens is a blocker.

      A retreat hex is a passable neighbour, not across an unbridged creek, with no enemy in it, that holds
      a friend or lies in no enemy zone of control. A zone of control is the two front hexes of a combat
      unit that is neither routed nor limbered.

      It is only for review if the player did not choose the blocker's place (it is fixed, is a plundered
      wagon, was put there by a retreat or advance, or has not been moved since it routed), or if a defender
      retreats all the same before the next attack.
    </explanation>
    <example expect="violation" title="an officer closes the second of two ways out of a corner">
      unit r1 Red infantry at=11,0 men=450
      unit b1 Blue infantry at=10,0 men=700 facing=ne
      unit colonel Blue officer at=11,1
      turn 1 10:00
      phase Blue melee
      melee b1 11,0
    </example>
    <example expect="review" title="an advance put him there">
      unit r1 Red infantry at=11,0 men=450
      unit b1 Blue infantry at=10,0 men=700 facing=ne
      unit colonel Blue officer at=11,2
      turn 1 10:00
      phase Blue melee
      advance colonel 11,1
      melee b1 11,0
    </example>
    <example expect="silent" title="the battalion's zone of control closes that hex anyway">
      unit r1 Red infantry at=11,0 men=450
      unit b1 Blue infantry at=10,0 men=700 facing=e
      unit colonel Blue officer at=11,1
      turn 1 10:00
      phase Blue melee
      melee b1 11,0
    </example>
  </rule>

  <rule id="2" name="wagon-blocks-retreat" on="melee">
    <title>No wagon closes a retreat</title>
    <each>unit in bystanders where unit.wagon</each>
    <let name="absent">officers_and_wagons</let>
    <use pattern="blocking"/>
    <explanation>
      This is judged at each melee against a combat unit that has no hex to retreat to, whoever wins. The
      attacker's officers and wagons are taken off the map in thought. A wagon that stood in a hex which
      then opens is a blocker. Rule 1 says what a retreat hex is.

      It is only for review if the player did not choose the blocker's place (it is fixed, is a plundered
      wagon, was put there by a retreat or advance, or has not been moved since it routed), or if a defender
      retreats all the same before the next attack.
    </explanation>
    <example expect="violation" title="a wagon closes the second of two ways out of a corner">
      unit r1 Red infantry at=11,0 men=450
      unit b1 Blue infantry at=10,0 men=700 facing=ne
      unit train Blue wagon at=11,1
      turn 1 10:00
      phase Blue melee
      melee b1 11,0 result=lost
    </example>
    <example expect="review" title="the defender gets out after all">
      unit r1 Red infantry at=11,0 men=450
      unit b1 Blue infantry at=10,0 men=700 facing=ne
      unit train Blue wagon at=11,1
      turn 1 10:00
      phase Blue melee
      melee b1 11,0 result=won
      retreat r1 11,1
    </example>
    <example expect="unknown" title="the attacker's facing, which may close that hex anyway, is not recorded">
      unit r1 Red infantry at=11,0 men=450
      unit b1 Blue infantry at=10,0 men=700
      unit train Blue wagon at=11,1
      turn 1 10:00
      phase Blue melee
      melee b1 11,0
    </example>
    <example expect="silent" title="the wagon stands one hex further off">
      unit r1 Red infantry at=11,0 men=450
      unit b1 Blue infantry at=10,0 men=700 facing=ne
      unit train Blue wagon at=11,2
      turn 1 10:00
      phase Blue melee
      melee b1 11,0
    </example>
  </rule>

  <rule id="2.1" name="plundered-wagon-moves" on="move charge">
    <title>A wagon that infantry takes behind the lines stays there</title>
    <each>unit in movers where unit.wagon and unit.captured</each>
    <violation>unit.plundered and any hex in unit.path</violation>
    <message>{unit} was moved, though it was captured behind the enemy's lines, and not by cavalry</message>
    <explanation>
      A wagon that anything but cavalry captures behind the enemy's lines counts as plundered, and may not
      be moved again. That it was behind the lines is certain only if the capture says "behind=yes". If it
      says nothing, the captor's place gives an estimate (see rule 8), and the finding is for review.
    </explanation>
    <example expect="violation" title="skirmishers drive their prize off">
      unit s1 Blue skirmisher at=9,4 men=60
      unit train Red wagon at=9,5
      turn 1 10:00
      phase Blue turn
      capture train by=s1 behind=yes
      move train 8,5
    </example>
    <example expect="review" title="only the positions suggest that it was behind the lines">
      unit s1 Blue skirmisher at=9,4 men=60
      unit train Red wagon at=9,5
      unit r1 Red infantry at=5,4 men=450
      turn 1 10:00
      phase Blue turn
      capture train by=s1
      move train 8,5
    </example>
    <example expect="silent" title="it was taken at the front">
      unit s1 Blue skirmisher at=9,4 men=60
      unit train Red wagon at=9,5
      turn 1 10:00
      phase Blue turn
      capture train by=s1 behind=no
      move train 8,5
    </example>
  </rule>

  <remember name="prize_of_cavalry(unit)">
    <update on="capture" each="wagon in actors">captor.cavalry and wagon.captured_behind_lines</update>
  </remember>

  <rule id="2.1.1" name="captured-wagon-without-escort" on="position">
    <title>A wagon that cavalry takes behind the lines moves only with an escort</title>
    <each>unit in acting_side.units where unit.wagon and unit.judged and unit.moved</each>
    <when>unit.captured and unit.prize_of_cavalry</when>
    <violation>no friend in units_within(unit, 1) where friend.cavalry and friend.friend_of(unit)</violation>
    <message>
      {unit}, captured by cavalry behind the enemy's lines, moved to {unit.hex} with no friendly cavalry
      within 1 hex
    </message>
    <explanation>
      Cavalry may bring home a wagon that it captured behind the enemy's lines. In each phase in which the
      wagon moves, some friendly cavalry must end in its hex or next to it. Left standing, it needs no escort.
    </explanation>
    <example expect="violation" title="the wagon outruns its escort">
      unit c1 Blue cavalry at=9,4 men=320
      unit train Red wagon at=9,5
      turn 1 10:00
      phase Blue turn
      capture train by=c1 behind=yes
      move train 9,6
    </example>
    <example expect="silent" title="the cavalry rides off and the wagon stays">
      unit c1 Blue cavalry at=9,4 men=320
      unit train Red wagon at=9,5
      turn 1 10:00
      phase Blue turn
      capture train by=c1 behind=yes
      move c1 9,1
    </example>
  </rule>

  <!-- 3: night -->

  <define name="before_midnight">time is at least 12:00</define>

  <define name="near_houses(hex)">
    any near in hexes_within(hex, 1) where near.built_up or near.terrain is building
  </define>

  <define name="fights_for(side, hex)">
    any unit in units_within(hex, fire_range) where unit.side is side and unit.combat_unit and not unit.routed
  </define>

  <remember name="caught_fire(hex)" forget="daybreak">
    <update on="nightfall" each="hex in all_hexes where hex.built_up">
      (count side in all_sides where side.fights_for(hex)) is at least 2
    </update>
  </remember>

  <define name="in_firelight(hex)">
    any near in hexes_within(hex, 1) where near.caught_fire or near.said_burning
  </define>

  <define name="in_bridge_light(hex)">
    campaign and any bridge in all_bridges
    where (any bank in bridge.banks where distance(bank, hex) is at most bridge_light)
          and no bank in bridge.banks where bank.near_houses
  </define>

  <define name="lit(hex)">before_midnight and (hex.in_firelight or hex.in_bridge_light)</define>

  <rule id="3" name="night-fighting" on="fire melee overrun">
    <title>At night only skirmishers fire</title>
    <let name="fighters">
      each unit in attackers where not unit.officer and not (unit.skirmisher and verb is fire)
    </let>
    <when>night and any unit in fighters</when>
    <violation>not target.lit or any unit in fighters where not unit.hex.lit</violation>
    <excuse because="the target lies in the light, though an attacker does not">target.lit</excuse>
    <excuse because="the target is in or next to houses, and the rule book leaves open which of those burn">
      before_midnight and target.near_houses
    </excuse>
    <against>fighters</against>
    <mark as="burning">
      each near in hexes_within(target, 6) where before_midnight and (near.caught_fire or near.said_burning)
    </mark>
    <with>defenders</with>
    <mark>target</mark>
    <message>
      The {verb} by {fighters} on {target} comes at {time}, in a night turn, when only skirmishers may
      fire and nobody may attack otherwise
    </message>
    <explanation>
      In a night turn the only attack allowed is fire by skirmishers. Officers who go along are left out,
      and so is fire by the game program. Until midnight anything goes where the target and every attacker
      lie in the light of a burning hex (3.1) or a bridge (3.2).

      Until midnight it is only for review if the target alone lies in that light, or if it is on or next to
      a building or built-up hex. The club's text does not say where the front line runs, and it both counts
      and excludes lone buildings.

      If the record does not say when night falls, this rule is listed as unchecked.
    </explanation>
    <example expect="violation" title="guns fire in the dark">
      unit guns Blue artillery at=4,1 guns=8
      unit r1 Red infantry at=4,4 men=450
      turn 1 21:00
      phase Blue offensive
      fire guns 4,4
    </example>
    <example expect="review" title="they fire from the dark at a burning town">
      terrain town 4,4
      unit guns Blue artillery at=4,2 guns=8
      unit r1 Red infantry at=4,4 men=450
      turn 1 21:00
      phase Blue offensive
      fire guns 4,4
    </example>
    <example expect="silent" title="a melee by the light of that town">
      terrain town 4,4
      unit b1 Blue infantry at=4,3 men=700
      unit r1 Red infantry at=4,4 men=450
      turn 1 21:00
      phase Blue melee
      melee b1 4,4
    </example>
    <example expect="violation" title="the same melee after midnight">
      terrain town 4,4
      unit b1 Blue infantry at=4,3 men=700
      unit r1 Red infantry at=4,4 men=450
      turn 1 21:00
      turn 2 01:00
      phase Blue melee
      melee b1 4,4
    </example>
    <example expect="silent" title="a melee by a bridge in a campaign">
      campaign yes
      hexside creek 4,4 4,5
      bridge 4,4 4,5
      unit b1 Blue infantry at=4,2 men=700
      unit r1 Red infantry at=4,3 men=450
      turn 1 21:00
      phase Blue melee
      melee b1 4,3
    </example>
  </rule>

  <note id="3.1" name="burning-villages">
    <title>Burning houses give light until midnight</title>
    <explanation>
      A built-up hex burns if, when the night's first turn starts, both sides have an unrouted combat unit
      within fire_range hexes of it. Any hex burns that the record names with "burning". It and its
      neighbours are lit until midnight. The fires go out when the night ends. Rule 3 applies this.
    </explanation>
  </note>

  <note id="3.2" name="lit-bridges">
    <title>In a campaign, lone bridges are lit until midnight</title>
    <explanation>
      If the record says "campaign yes", the hexes within bridge_light of either bank of a bridge are lit
      until midnight. That holds only for a bridge with no building or built-up hex on or next to a bank.
      Rule 3 applies this.
    </explanation>
  </note>

  <!-- 4 to 4.4: how far skirmishers go -->

  <rule id="4" name="battalion-dissolves" on="detach">
    <title>Only pioneers dissolve into skirmishers</title>
    <each>unit in actors where unit.class is not pioneer</each>
    <violation>unit.men is 0</violation>
    <with>new_unit</with>
    <message>{unit} detached {new_unit} and has no men left for its skirmishers to rally on</message>
    <explanation>
      A battalion that sends out skirmishers keeps some men of its own. Pioneers alone may send out all.
    </explanation>
    <example expect="violation" title="the last 80 men go out">
      unit b1 Blue infantry at=4,2 men=80 class=guard
      turn 1 10:00
      phase Blue movement
      detach b1 s1 men=80
    </example>
    <example expect="unknown" title="the battalion had between 1 and 99">
      unit b1 Blue infantry at=4,2 men=?? class=guard
      turn 1 10:00
      phase Blue movement
      detach b1 s1 men=80
    </example>
    <example expect="silent" title="one man stays">
      unit b1 Blue infantry at=4,2 men=81 class=guard
      turn 1 10:00
      phase Blue movement
      detach b1 s1 men=80
    </example>
  </rule>

  <define name="free_in_cover(unit, anchors: units, limit: number)">
    any hex in patch(unit.hex, protected)
    where hex is at_start(unit.hex) or any anchor in anchors where distance(hex, anchor) is at most limit + 1
  </define>

  <pattern name="leash-with-cover">
    <let name="anchors">unit.parent_or_nearest</let>
    <let name="free">unit.free_in_cover(anchors, limit)</let>
    <let name="could_have_stranded">unit.hex.open</let>
    <use pattern="leash"/>
  </pattern>

  <rule id="4.1" name="line-skirmisher-leash" on="position" standing="yes">
    <title>Line and militia skirmishers stay near their parent</title>
    <each>unit in acting_side.units where unit.skirmisher and unit.class is one of (line, militia) and unit.judged</each>
    <let name="limit">line_leash</let>
    <use pattern="leash-with-cover"/>
    <explanation>
      When its side's movement ends, a skirmisher of line infantry or militia is within the leash of its
      parent, unless cover frees it (4.4). With no parent on the map, the nearest friendly battalion or
      battery takes its place; with none of those there is no finding. Fixed and routed skirmishers are
      left out.

      One that began the phase in the open and too far out may have been stranded by the fighting. If the
      gap then grows it is a violation, and if it shrinks it is for review. If it stays the same, the
      finding of the last movement phase goes on, or else it is for review. A breach that the set-up already
      had is for review until the player moves that unit.
    </explanation>
    <example expect="violation" title="three hexes out">
      unit b1 Blue infantry at=4,2 men=700 class=militia
      turn 1 10:00
      phase Blue movement
      detach b1 s1 men=60
      move s1 4,3 4,4 4,5
    </example>
    <example expect="review" title="the parent was driven back">
      unit b1 Blue infantry at=4,3 men=700
      unit s1 Blue skirmisher at=4,5 men=60 parent=b1
      turn 1 10:00
      phase Red melee
      retreat b1 4,2
      turn 2 10:15
      phase Blue movement
    </example>
    <example expect="silent" title="in a wood that begins three hexes out">
      terrain forest 4,5 4,6 4,7
      unit b1 Blue infantry at=4,2 men=700
      turn 1 10:00
      phase Blue movement
      detach b1 s1 men=60
      move s1 4,7
    </example>
    <example expect="silent" title="three hexes out, with a longer leash" set="line_leash=3">
      unit b1 Blue infantry at=4,2 men=700
      turn 1 10:00
      phase Blue movement
      detach b1 s1 men=60
      move s1 4,5
    </example>
  </rule>

  <rule id="4.2" name="light-skirmisher-leash" on="position" standing="yes">
    <title>Light and guard skirmishers stay near their parent</title>
    <each>unit in acting_side.units where unit.skirmisher and unit.class is one of (light, guard) and unit.judged</each>
    <let name="limit">light_leash</let>
    <use pattern="leash-with-cover"/>
    <explanation>
      This is 4.1 with a longer leash, for skirmishers of light infantry and the guard. An independent
      company is light unless the record says otherwise, and measures to the nearest friendly battalion or
      battery. Cover (4.4), stranded skirmishers and breaches of the set-up are treated as in 4.1.
    </explanation>
    <example expect="violation" title="four hexes out">
      unit b1 Blue infantry at=4,2 men=700 class=light
      turn 1 10:00
      phase Blue movement
      detach b1 s1 men=60
      move s1 4,6
    </example>
    <example expect="review violation" title="far out in the set-up, and then moved further">
      unit b1 Blue infantry at=4,2 men=700
      unit rifles Blue skirmisher at=4,7 men=60
      turn 1 10:00
      phase Blue movement
      turn 2 10:15
      phase Blue movement
      move rifles 4,8
    </example>
    <example expect="silent" title="three hexes out">
      unit b1 Blue infantry at=4,2 men=700 class=light
      turn 1 10:00
      phase Blue movement
      detach b1 s1 men=60
      move s1 4,5
    </example>
  </rule>

  <rule id="4.3" name="pioneer-leash" on="position" standing="yes">
    <title>Pioneers in the open stay near a formed unit</title>
    <each>unit in acting_side.units where unit.skirmisher and unit.class is pioneer and unit.judged</each>
    <let name="limit">pioneer_leash</let>
    <let name="anchors">unit.nearest_formed_friends</let>
    <let name="free">unit.hex.protected</let>
    <let name="could_have_stranded">unit.hex.open</let>
    <use pattern="leash"/>
    <explanation>
      A pioneer skirmisher measures its leash to the nearest friendly battalion or battery, be that its
      parent or not. In a protected hex it has no leash at all. Stranded skirmishers and breaches of the
      set-up are treated as in 4.1.
    </explanation>
    <example expect="violation" title="three hexes from the only battery">
      unit guns Blue artillery at=4,2 guns=8
      unit sappers Blue skirmisher at=4,3 men=60 class=pioneer
      turn 1 10:00
      phase Blue movement
      move sappers 4,5
    </example>
    <example expect="silent" title="far away in a farm">
      terrain farm 4,9
      unit guns Blue artillery at=4,2 guns=8
      unit sappers Blue skirmisher at=4,3 men=60 class=pioneer
      turn 1 10:00
      phase Blue movement
      move sappers 4,9
    </example>
  </rule>

  <note id="4.4" name="free-in-cover">
    <title>Skirmishers move freely within cover</title>
    <explanation>
      A patch is a set of protected hexes that touch each other. A skirmisher in one is free of 4.1 and 4.2
      if it began the phase in the same patch, or if some hex of the patch is at most one hex beyond its
      leash. That gives a meaning both to the extra hex which 4.1 and 4.2 grant for cover, and to the
      freedom which 4.4 grants within it. Rules 4.1 and 4.2 apply this.
    </explanation>
  </note>

  <!-- 4.5 to 4.7: skirmishers and cavalry -->

  <define name="exposed(unit)">
    unit.hex.open and (no friend in unit.stack where friend.battery) and unit.stack.battalions.men is under 200
  </define>

  <define name="screens(hex, one_end: hex, other_end: hex)">
    hex.built_up or hex.wooded or hex.terrain is building
    or (hex.elevation is over one_end.elevation and hex.elevation is over other_end.elevation)
    or any unit in hex.units where not unit.officer
  </define>

  <pattern name="near-cavalry">
    <violation>(any enemy in riders) and unit.exposed</violation>
    <use pattern="inherited"/>
    <excuse because="the cavalry has only just been revealed, and a battalion is at hand (4.7)">
      (all enemy in riders satisfy enemy.revealed_in_turn is at least turn - 1)
      and any friend in units_within(unit, 1) where friend.battalion and friend.friend_of(unit)
    </excuse>
    <with>riders</with>
    <message>
      {unit} stands in the open without support, {min distance(unit, enemy) for enemy in riders|hex|hexes}
      from the cavalry {riders}; the least distance is {least_distance}
    </message>
  </pattern>

  <rule id="4.5" name="skirmisher-near-cavalry" on="position" standing="yes">
    <title>Skirmishers in the open keep away from cavalry in good order</title>
    <each>unit in acting_side.units where unit.skirmisher and unit.judged</each>
    <let name="riders">
      each enemy in units_within(unit, 2)
      where enemy.cavalry and enemy.counts_for(unit) and enemy.good_order
            and enemy.hex is not unit.hex and in_sight(unit, enemy, screens)
    </let>
    <let name="least_distance">'3, or 2 behind a screen'</let>
    <mark as="limit">hexes_within(first(riders), 2)</mark>
    <use pattern="near-cavalry"/>
    <explanation>
      When its side's movement ends, a skirmisher in an open hex is not next to enemy cavalry in good order,
      nor 2 hexes from it with a clear line between them. That holds even if it did not move. It is safe in
      a hex with a friendly battery, or with battalions of 200 men or more in all. Cavalry that was hidden
      when the phase began does not count.

      The line is clear unless the hex between holds a combat unit or a wagon, is a building, built-up,
      orchard or forest, or is higher than both ends. Where the line runs along an edge, both hexes must
      block it.

      A breach that the set-up already had is for review until the player moves the unit. See also 4.7.
    </explanation>
    <example expect="violation" title="two hexes from lancers">
      unit s1 Blue skirmisher at=4,2 men=60
      unit lancers Red cavalry at=4,5 men=320
      turn 1 10:00
      phase Blue movement
      move s1 4,3
    </example>
    <example expect="review" title="a battalion comes up after a chance meeting">
      unit s1 Blue skirmisher at=4,4 men=60
      unit b1 Blue infantry at=4,1 men=700
      unit lancers Red cavalry at=4,5 men=320 hidden
      turn 1 10:00
      phase Blue movement
      reveal lancers
      turn 2 10:15
      phase Blue movement
      move b1 4,3
    </example>
    <example expect="silent" title="a rise lies between them">
      elevation 1 4,4
      unit s1 Blue skirmisher at=4,2 men=60
      unit lancers Red cavalry at=4,5 men=320
      turn 1 10:00
      phase Blue movement
      move s1 4,3
    </example>
    <example expect="silent" title="the record does not say what became of an overrun skirmisher">
      unit s1 Blue skirmisher at=4,4 men=60
      unit lancers Red cavalry at=4,7 men=320
      turn 1 10:00
      phase Red charge
      charge lancers 4,6 4,5
      overrun lancers 4,4
      advance lancers 4,4
      phase Blue movement
    </example>
    <example expect="review" title="the newly revealed cavalry drops out of sight again">
      unit s1 Blue skirmisher at=4,4 men=60
      unit b1 Blue infantry at=4,3 men=700
      unit lancers Red cavalry at=4,5 men=320 hidden
      turn 1 10:00
      phase Red movement
      reveal lancers
      phase Blue movement
      hide lancers
    </example>
  </rule>

  <rule id="4.6" name="skirmisher-near-disordered-cavalry" on="position" standing="yes">
    <title>Skirmishers in the open keep one hex clear of disordered cavalry</title>
    <each>unit in acting_side.units where unit.skirmisher and unit.judged</each>
    <let name="riders">
      each enemy in unit.adjacent_units where enemy.cavalry and enemy.counts_for(unit) and enemy.disordered
    </let>
    <let name="least_distance">2</let>
    <mark as="limit">hexes_within(first(riders), 1)</mark>
    <use pattern="near-cavalry"/>
    <explanation>
      When its side's movement ends, a skirmisher in an open hex is not next to disordered enemy cavalry.
      Support in its hex, hidden cavalry, chance meetings and breaches of the set-up are treated as in 4.5.
    </explanation>
    <example expect="violation" title="next to disordered lancers">
      unit s1 Blue skirmisher at=4,2 men=60
      unit lancers Red cavalry at=4,5 men=320 order=disordered
      turn 1 10:00
      phase Blue movement
      move s1 4,4
    </example>
    <example expect="silent" title="a battery shares the hex">
      unit s1 Blue skirmisher at=4,2 men=60
      unit guns Blue artillery at=4,4 guns=8
      unit lancers Red cavalry at=4,5 men=320 order=disordered
      turn 1 10:00
      phase Blue movement
      move s1 4,4
    </example>
    <example expect="silent" title="the record does not say what became of an overrun skirmisher">
      unit s1 Blue skirmisher at=4,4 men=60
      unit lancers Red cavalry at=4,7 men=320 order=disordered
      turn 1 10:00
      phase Red charge
      charge lancers 4,6 4,5
      overrun lancers 4,4
      advance lancers 4,4
      phase Blue movement
    </example>
  </rule>

  <note id="4.7" name="chance-meeting">
    <title>Skirmishers may run into hidden cavalry</title>
    <explanation>
      Cavalry that was hidden when a movement phase began does not count in that phase, and the skirmishers
      may fire at it. From their next movement 4.5 and 4.6 hold. But if all the cavalry concerned was
      revealed in this turn or the one before, and a friendly battalion is within 1 hex of the skirmisher,
      the finding is only for review.
    </explanation>
  </note>

  <!-- 4.8: skirmishers in one hex -->

  <table name="units_allowed(terrain)">
    <row terrain="farm, chateau, village, town">built_up_stack_units</row>
    <row>open_stack_units</row>
  </table>

  <table name="men_allowed(terrain)">
    <row terrain="farm, chateau, village, town">built_up_stack_men</row>
    <row>open_stack_men</row>
  </table>

  <rule id="4.8" name="skirmisher-stacking" on="position" standing="yes">
    <title>A hex holds only so many skirmishers</title>
    <each>hex in acting_side.hexes</each>
    <let name="crowd">each unit in hex.units where unit.skirmisher and unit.side is acting_side and unit.judged</let>
    <violation>crowd.size is over units_allowed(hex.terrain) or crowd.men is over men_allowed(hex.terrain)</violation>
    <excuse because="the set-up already had this breach, and the player has moved none of these units">
      breach_was_in_setup and no unit in crowd where unit.ever_moved
    </excuse>
    <excuse because="it is a single unit, which the player cannot divide">crowd.size is 1</excuse>
    <excuse because="the rule book sets no limit for woods, and that for built-up hexes is kept">
      hex.wooded and crowd.size is at most built_up_stack_units and crowd.men is at most built_up_stack_men
    </excuse>
    <against>crowd</against>
    <message>
      Hex {hex} ({hex.terrain}) holds {crowd.size|skirmisher unit|skirmisher units} with {crowd.men} men,
      {crowd}; the limit is {units_allowed(hex.terrain)} units and {men_allowed(hex.terrain)} men
    </message>
    <explanation>
      When its side's movement ends, no hex holds more skirmisher units, or more of their men, than the
      limits allow. Built-up hexes have higher limits. Fixed and routed skirmishers are not counted. There
      is one finding for each hex.

      The club's text says nothing of orchards and forests, so there a number between the two limits is for
      review. So is one unit that is too large by itself, and a breach that the set-up already had until
      the player moves one of the units in the hex.
    </explanation>
    <example expect="violation" title="180 men in a field">
      terrain field 4,3
      unit s1 Blue skirmisher at=4,2 men=90
      unit s2 Blue skirmisher at=4,3 men=90
      turn 1 10:00
      phase Blue movement
      move s1 4,3
    </example>
    <example expect="review" title="the same in an orchard">
      terrain orchard 4,3
      unit s1 Blue skirmisher at=4,2 men=90
      unit s2 Blue skirmisher at=4,3 men=90
      turn 1 10:00
      phase Blue movement
      move s1 4,3
    </example>
    <example expect="silent" title="the same in a chateau">
      terrain chateau 4,3
      unit s1 Blue skirmisher at=4,2 men=90
      unit s2 Blue skirmisher at=4,3 men=90
      turn 1 10:00
      phase Blue movement
      move s1 4,3
    </example>
  </rule>

  <!-- 4.9 to 4.9.5: skirmishers in melee -->

  <define name="battery_defends">any unit in defenders where unit.battery</define>

  <define name="lone_battery_defends">
    battery_defends and no unit in defenders where unit.combat_unit and not unit.battery
  </define>

  <define name="skirmishers_attack_alone">
    (any unit in attackers where unit.skirmisher) and no unit in attackers where unit.battalion or unit.cavalry
  </define>

  <define name="steady_battalions">each unit in defenders where unit.battalion and unit.good_order</define>
  <define name="strong_battalion_defends">any unit in steady_battalions where unit.men is at least 300</define>

  <rule id="4.9" name="disordered-skirmisher-melee" on="melee">
    <title>Skirmishers melee only in good order</title>
    <each>unit in attackers where unit.skirmisher</each>
    <violation>not unit.good_order and not lone_battery_defends</violation>
    <excuse because="only skirmishers cover the battery, and for that case the rule book names only 4.9.1 and 4.9.2">
      battery_defends and no defender in defenders where defender.battalion or defender.cavalry
    </excuse>
    <with>defenders</with>
    <mark>target</mark>
    <message>{unit} joins the melee on {target} while {unit.order}; it must be in good order</message>
    <explanation>
      A skirmisher that is disordered or routed may not melee, with or without an officer, unless the
      target is a lone battery (4.9.3). Against a battery that only skirmishers cover, it is for review.
    </explanation>
    <example expect="violation" title="disordered, beside a battalion">
      unit s1 Blue skirmisher at=4,3 men=60 order=disordered
      unit b1 Blue infantry at=4,3 men=700
      unit r1 Red infantry at=4,4 men=450
      turn 1 10:00
      phase Blue melee
      melee b1+s1 4,4
    </example>
    <example expect="silent" title="disordered, against guns and their officer">
      unit s1 Blue skirmisher at=4,3 men=60 order=disordered
      unit guns Red artillery at=4,4 guns=8
      unit captain Red officer at=4,4
      turn 1 10:00
      phase Blue melee
      melee s1 4,4
    </example>
  </rule>

  <define name="hundreds(number)">floor(number / 100)</define>

  <rule id="4.9.1" name="skirmishers-outnumbered" on="melee">
    <title>Skirmishers alone melee only at even odds or better</title>
    <let name="opponents">
      if any unit in defenders.battalions then defenders.battalions
      else each unit in defenders.skirmishers where battery_defends
    </let>
    <let name="ours">attackers.skirmishers.men</let>
    <let name="strongest">max unit.men for unit in opponents</let>
    <when>skirmishers_attack_alone and (any unit in opponents) and not strong_battalion_defends</when>
    <violation>ours is under opponents.men</violation>
    <excuse because="the paragraph speaks only of defenders under 400 men">strongest is at least 400</excuse>
    <excuse because="against the strongest defender's {strongest} men, the odds may have looked even">
      ours is at least strongest * even_odds or hundreds(ours) is at least hundreds(strongest)
    </excuse>
    <against>attackers.skirmishers</against>
    <with>opponents</with>
    <mark>target</mark>
    <message>
      The melee on {target} sets {ours} skirmishers, of {attackers.skirmishers}, against {opponents.men}
      men, of {opponents}; they need at least as many
    </message>
    <explanation>
      Skirmishers with no battalion or cavalry beside them in the attack need at least as many men as the
      defenders. Those are the battalions in the hex or, if there are none, the skirmishers that cover a
      battery there. An attack that violates 4.9.2 is reported there alone.

      A player sees the enemy's strength only by the hundred. So it is a violation only if the strongest
      defender has under 400 men, and the attackers both lie in a lower hundred than that unit and have less
      than even_odds of its men. Any other shortfall is for review.
    </explanation>
    <example expect="violation" title="120 against 260">
      unit s1 Blue skirmisher at=4,3 men=120
      unit r1 Red infantry at=4,4 men=260
      turn 1 10:00
      phase Blue melee
      melee s1 4,4
    </example>
    <example expect="review" title="120 against 170">
      unit s1 Blue skirmisher at=4,3 men=120
      unit r1 Red infantry at=4,4 men=170
      turn 1 10:00
      phase Blue melee
      melee s1 4,4
    </example>
    <example expect="unknown" title="120 against something from 100 to 199">
      unit s1 Blue skirmisher at=4,3 men=120
      unit r1 Red infantry at=4,4 men=1??
      turn 1 10:00
      phase Blue melee
      melee s1 4,4
    </example>
    <example expect="silent" title="120 against 120">
      unit s1 Blue skirmisher at=4,3 men=120
      unit r1 Red infantry at=4,4 men=120
      turn 1 10:00
      phase Blue melee
      melee s1 4,4
    </example>
  </rule>

  <rule id="4.9.2" name="skirmishers-against-strong-battalion" on="melee">
    <title>Skirmishers alone do not melee a strong battalion in good order</title>
    <when>skirmishers_attack_alone</when>
    <violation>strong_battalion_defends</violation>
    <review because="no one battalion is known to have 300 men; they reach that together">
      steady_battalions.men is at least 300
    </review>
    <against>attackers.skirmishers</against>
    <with>steady_battalions</with>
    <mark>target</mark>
    <message>
      The melee by {attackers.skirmishers} on {target} meets {steady_battalions.men} men in good order, of
      {steady_battalions}; from 300 on, skirmishers need a battalion or cavalry beside them
    </message>
    <explanation>
      However many they are, skirmishers attack a battalion in good order with 300 men or more only
      together with a battalion or cavalry. Where several such battalions reach 300 only together, it is
      for review.
    </explanation>
    <example expect="violation" title="against three hundred and some">
      unit s1 Blue skirmisher at=4,3 men=120
      unit r1 Red infantry at=4,4 men=3??
      turn 1 10:00
      phase Blue melee
      melee s1 4,4
    </example>
    <example expect="silent" title="cavalry joins in">
      unit s1 Blue skirmisher at=4,3 men=120
      unit c1 Blue cavalry at=4,5 men=320
      unit r1 Red infantry at=4,4 men=3??
      turn 1 10:00
      phase Blue melee
      melee s1+c1 4,4
    </example>
  </rule>

  <note id="4.9.3" name="skirmishers-against-guns">
    <title>Skirmishers may always attack a lone battery</title>
    <explanation>
      An attack on a hex that holds a battery, and no combat unit of another kind, is free of 4.9 to 4.9.2.
      Those rules apply this.
    </explanation>
  </note>

  <rule id="4.9.4" name="skirmisher-blocks-retreat" on="melee">
    <title>Skirmishers do not close the retreat of a formed body</title>
    <each>unit in bystanders where unit.skirmisher</each>
    <let name="absent">each other in bystanders where other.skirmisher or not other.combat_unit</let>
    <when>
      (sum defender.men for defender in defenders where defender.battalion or defender.cavalry) is at least 200
    </when>
    <use pattern="blocking"/>
    <explanation>
      This is judged at each melee against battalions and cavalry of 200 men or more in all that have no
      hex to retreat to. The attacker's skirmishers, officers and wagons are taken off the map in thought,
      except those that join the attack. A skirmisher is a blocker if it stood in a hex which then opens, or
      had that hex in its zone of control. Rule 1 says what a retreat hex is, and when a blocker is only
      for review.
    </explanation>
    <example expect="violation" title="their zone of control closes the last way out">
      unit r1 Red infantry at=11,0 men=450
      unit b1 Blue infantry at=10,0 men=700 facing=ne
      unit s1 Blue skirmisher at=11,2 men=60 facing=nw
      turn 1 10:00
      phase Blue melee
      melee b1 11,0
    </example>
    <example expect="silent" title="they face away">
      unit r1 Red infantry at=11,0 men=450
      unit b1 Blue infantry at=10,0 men=700 facing=ne
      unit s1 Blue skirmisher at=11,2 men=60 facing=sw
      turn 1 10:00
      phase Blue melee
      melee b1 11,0
    </example>
    <example expect="silent" title="the game gives skirmishers no zone of control" set="skirmishers_have_zone=no">
      unit r1 Red infantry at=11,0 men=450
      unit b1 Blue infantry at=10,0 men=700 facing=ne
      unit s1 Blue skirmisher at=11,2 men=60 facing=nw
      turn 1 10:00
      phase Blue melee
      melee b1 11,0
    </example>
  </rule>

  <rule id="4.9.5" name="skirmisher-in-enemy-rear" on="position">
    <title>Skirmishers do not move into the enemy's rear in the open</title>
    <use pattern="skirmisher-in-rear"/>
    <explanation>
      A skirmisher may not end a move in an open hex that is one of the two rear hexes of an enemy battalion
      or battery, unless a friendly battalion or cavalry unit is in that hex too. Routed enemies, and those
      that were hidden when the phase began, do not count.

      The club forbids this where it is done to put the enemy in a zone of control. If the skirmisher's zone
      does not cover that enemy, the purpose is unproven and the finding is for review.
    </explanation>
    <example expect="violation" title="behind a battery, facing it">
      unit guns Red artillery at=6,5 guns=8 facing=w
      unit s1 Blue skirmisher at=7,3 men=60
      turn 1 10:00
      phase Blue movement
      move s1 7,4 7,5 facing=w
    </example>
    <example expect="review" title="there, facing away">
      unit guns Red artillery at=6,5 guns=8 facing=w
      unit s1 Blue skirmisher at=7,3 men=60
      turn 1 10:00
      phase Blue movement
      move s1 7,4 7,5 facing=ne
    </example>
    <example expect="silent" title="on its flank">
      unit guns Red artillery at=6,5 guns=8 facing=w
      unit s1 Blue skirmisher at=7,3 men=60
      turn 1 10:00
      phase Blue movement
      move s1 6,3 6,4 facing=sw
    </example>
  </rule>

  <!-- 5: artillery -->

  <rule id="5" name="guns-in-chateau" on="move charge">
    <title>Artillery does not enter a chateau</title>
    <each>unit in movers where unit.battery</each>
    <let name="chateaux">each hex in unit.path where hex.terrain is chateau</let>
    <violation>any hex in chateaux</violation>
    <mark>chateaux</mark>
    <message>The battery {unit} entered the chateau at {chateaux}</message>
    <explanation>
      A battery may not be moved into a chateau hex, not even to pass through. Only the hexes that the
      record lists are looked at. A battery that the scenario or a retreat put there may stay or leave.
    </explanation>
    <example expect="violation" title="it unlimbers in the courtyard">
      terrain chateau 4,4
      unit guns Blue artillery at=4,2 guns=8
      turn 1 10:00
      phase Blue movement
      move guns 4,3 4,4
    </example>
    <example expect="silent" title="it leaves the chateau where it began">
      terrain chateau 4,2
      unit guns Blue artillery at=4,2 guns=8
      turn 1 10:00
      phase Blue movement
      move guns 4,3 4,4
    </example>
  </rule>

  <!-- 6: cavalry -->

  <rule id="6" name="cavalry-attacks-protected-hex" on="melee overrun">
    <title>Cavalry does not attack protected hexes</title>
    <use pattern="cavalry-into-cover"/>
    <explanation>
      Cavalry may not melee or overrun a farm, chateau, village, town, orchard or forest. A lone building is
      protected too, unless it holds cavalry, guns, a wagon, or battalions of 200 men or more in all: those
      stand outside it. Where the cavalry itself stands does not matter.
    </explanation>
    <example expect="violation" title="it overruns skirmishers in a building">
      terrain building 4,4
      unit c1 Blue cavalry at=4,3 men=320
      unit r1 Red skirmisher at=4,4 men=60
      turn 1 10:00
      phase Blue charge
      overrun c1 4,4
    </example>
    <example expect="unknown" title="the strength of the battalion at the building is not recorded">
      terrain building 4,4
      unit c1 Blue cavalry at=4,3 men=320
      unit r1 Red infantry at=4,4
      turn 1 10:00
      phase Blue melee
      melee c1 4,4
    </example>
    <example expect="silent" title="a marsh does not protect">
      terrain marsh 4,4
      unit c1 Blue cavalry at=4,3 men=320
      unit r1 Red skirmisher at=4,4 men=60
      turn 1 10:00
      phase Blue melee
      melee c1 4,4
    </example>
  </rule>

  <define name="has_officer(unit)">any friend in unit.stack where friend.officer</define>

  <rule id="6.1" name="disordered-cavalry-without-officer" on="melee">
    <title>Disordered cavalry needs an officer to start a melee</title>
    <each>unit in attackers where unit.cavalry and unit.earlier_melees is 0</each>
    <violation>unit.disordered and not unit.has_officer</violation>
    <with>defenders</with>
    <mark>target</mark>
    <message>{unit} starts a melee on {target} while disordered, with no officer in its hex</message>
    <explanation>
      Disordered cavalry makes its first melee of a phase only with a friendly officer in its hex. One
      officer serves the whole hex. Once a run of melees has begun, it may go on without him.
    </explanation>
    <example expect="violation" title="the officer is one hex away">
      unit c1 Blue cavalry at=4,3 men=320 order=disordered
      unit colonel Blue officer at=4,2
      unit r1 Red infantry at=4,4 men=450
      turn 1 10:00
      phase Blue melee
      melee c1 4,4
    </example>
    <example expect="silent" title="it is disordered only by its first melee">
      unit c1 Blue cavalry at=4,3 men=320
      unit r1 Red infantry at=4,4 men=450
      turn 1 10:00
      phase Blue melee
      melee c1 4,4
      set c1 order=disordered
      melee c1 4,4
    </example>
  </rule>

  <rule id="6.2" name="charge-through-own-infantry" on="charge">
    <title>Cavalry does not charge through its own infantry</title>
    <let name="riders">each unit in movers where unit.cavalry</let>
    <let name="trampled">
      each friend in all_units
      where (friend.battalion or friend.skirmisher) and friend is not in movers
            and any unit in riders where friend.friend_of(unit) and friend.hex is in unit.way
    </let>
    <violation>any friend in trampled</violation>
    <against>riders</against>
    <with>trampled</with>
    <message>The charge of {riders} enters the hex of its own {trampled}</message>
    <explanation>
      No hex that a charge enters may hold friendly infantry or skirmishers, even routed or fixed ones.
      Where the record skips hexes and such a unit stands on a shortest way between them, the verdict is
      unknown; list the hexes to settle it.
    </explanation>
    <example expect="violation" title="over a battalion">
      unit c1 Blue cavalry at=4,1 men=320
      unit b1 Blue infantry at=4,2 men=700
      turn 1 10:00
      phase Blue charge
      charge c1 4,2 4,3
    </example>
    <example expect="unknown" title="only the last hex is recorded">
      unit c1 Blue cavalry at=4,1 men=320
      unit b1 Blue infantry at=4,2 men=700
      turn 1 10:00
      phase Blue charge
      charge c1 4,3
    </example>
    <example expect="silent" title="past a battery">
      unit c1 Blue cavalry at=4,1 men=320
      unit guns Blue artillery at=4,2 guns=8
      turn 1 10:00
      phase Blue charge
      charge c1 4,2 4,3
    </example>
  </rule>

  <!-- 7: infantry -->

  <note id="7" name="infantry-may-advance-on-cavalry">
    <title>Battalions in good order may advance on cavalry</title>
    <explanation>This only permits, so there is nothing to check. The limits for disordered ones follow in 7.1.</explanation>
  </note>

  <!-- From a hex to the nearest enemy cavalry of this order; none if there is none within closing_range. -->
  <define name="cavalry_gap(unit, hex, order)">
    min distance(hex, enemy) for enemy in units_within(hex, closing_range)
    where enemy.cavalry and enemy.counts_for(unit) and enemy.order is order
  </define>

  <define name="gap_to_cavalry(unit, order)">unit.cavalry_gap(unit.hex, order)</define>

  <define name="closed_on(unit, order)">
    unit.gap_to_cavalry(order) is not none
    and not unit.cavalry_gap(at_start(unit.hex), order) is at most unit.gap_to_cavalry(order)
  </define>

  <define name="closed_hard_on_good_cavalry(unit)">
    unit.closed_on(good) and unit.gap_to_cavalry(good) is at most sure_closing_range
  </define>

  <define name="closed_up_to_disordered_cavalry(unit)">
    unit.closed_on(disordered) and unit.gap_to_cavalry(disordered) is 1
  </define>

  <define name="nearest_cavalry(unit, order)">
    nearest enemy in units_within(unit, closing_range) to unit
    where enemy.cavalry and enemy.counts_for(unit) and enemy.order is order
  </define>

  <pattern name="disordered-advance">
    <each>unit in acting_side.units where unit.battalion and unit.disordered and unit.judged and unit.moved</each>
    <let name="strength">sum friend.men for friend in unit.stack where friend.battalion and friend.disordered</let>
    <when>at_start(unit.disordered) and unit.hex.open</when>
  </pattern>

  <pattern name="closing-report">
    <let name="riders">unit.nearest_cavalry(their_order)</let>
    <with>riders</with>
    <message>
      {unit}, disordered and {strength} men strong with its stack, closed in the open to
      {unit.gap_to_cavalry(their_order)|hex|hexes} from the cavalry {riders};
      {if their_order is good then 'it may not advance on cavalry in good order'
       else 'it must stay 2 hexes from disordered cavalry'}
    </message>
  </pattern>

  <rule id="7.1" name="disordered-infantry-closes-on-cavalry" on="position">
    <title>Strong disordered infantry advances only on disordered cavalry, and under an officer</title>
    <use pattern="disordered-advance"/>
    <when>strength is at least 500</when>
    <violation>unit.closed_hard_on_good_cavalry or unit.closed_up_to_disordered_cavalry</violation>
    <review because="the cavalry is still more than {sure_closing_range} hexes away, so the move may have had another aim">
      unit.closed_on(good)
    </review>
    <review because="it keeps the distance, but no officer is in its hex to lead it">
      unit.closed_on(disordered) and not unit.has_officer
    </review>
    <let name="their_order">
      if unit.closed_on(good) and not unit.closed_up_to_disordered_cavalry then good else disordered
    </let>
    <use pattern="closing-report"/>
    <explanation>
      This is 7.1.1 and 7.1.2 in one finding, for a hex whose disordered battalions have 500 men or more.
      Besides, such a body should advance on disordered cavalry only under an officer: closing on it with
      none in the hex is for review.
    </explanation>
    <example expect="violation" title="up to disordered cavalry">
      unit b1 Blue infantry at=4,1 men=700 order=disordered
      unit colonel Blue officer at=4,1
      unit r1 Red cavalry at=4,5 men=320 order=disordered
      turn 1 10:00
      phase Blue movement
      move b1+colonel 4,4
    </example>
    <example expect="review" title="to two hexes from it, with no officer">
      unit b1 Blue infantry at=4,1 men=700 order=disordered
      unit r1 Red cavalry at=4,5 men=320 order=disordered
      turn 1 10:00
      phase Blue movement
      move b1 4,3
    </example>
    <example expect="silent" title="to two hexes from it, under an officer">
      unit b1 Blue infantry at=4,1 men=700 order=disordered
      unit colonel Blue officer at=4,1
      unit r1 Red cavalry at=4,5 men=320 order=disordered
      turn 1 10:00
      phase Blue movement
      move b1+colonel 4,3
    </example>
  </rule>

  <rule id="7.1.1" name="weak-infantry-closes-on-cavalry" on="position">
    <title>Disordered infantry does not advance on cavalry in good order</title>
    <use pattern="disordered-advance"/>
    <when>strength is under 500</when>
    <violation>unit.closed_hard_on_good_cavalry</violation>
    <review because="the cavalry is still more than {sure_closing_range} hexes away, so the move may have had another aim">
      unit.closed_on(good)
    </review>
    <let name="their_order">good</let>
    <use pattern="closing-report"/>
    <explanation>
      A battalion that begins and ends the phase disordered may stand its ground before enemy cavalry in
      good order, but not move to an open hex that closes on it. It has closed if the nearest such cavalry
      is within closing_range, and nearer than the nearest is to the hex where it began. Beyond
      sure_closing_range it is for review. This rule is for a hex whose disordered battalions have under 500
      men; 7.1 takes the rest.
    </explanation>
    <example expect="violation" title="from four hexes to two">
      unit b1 Blue infantry at=4,1 men=380 order=disordered
      unit r1 Red cavalry at=4,5 men=320
      turn 1 10:00
      phase Blue movement
      move b1 4,3
    </example>
    <example expect="review" title="from four hexes to three">
      unit b1 Blue infantry at=4,1 men=380 order=disordered
      unit r1 Red cavalry at=4,5 men=320
      turn 1 10:00
      phase Blue movement
      move b1 4,2
    </example>
    <example expect="silent" title="into a village">
      terrain village 4,3
      unit b1 Blue infantry at=4,1 men=380 order=disordered
      unit r1 Red cavalry at=4,5 men=320
      turn 1 10:00
      phase Blue movement
      move b1 4,3
    </example>
  </rule>

  <rule id="7.1.2" name="weak-infantry-closes-on-disordered-cavalry" on="position">
    <title>Disordered infantry keeps one hex clear of disordered cavalry</title>
    <use pattern="disordered-advance"/>
    <when>strength is under 500</when>
    <violation>unit.closed_up_to_disordered_cavalry</violation>
    <let name="their_order">disordered</let>
    <use pattern="closing-report"/>
    <explanation>
      A battalion as in 7.1.1 may close on disordered cavalry, but not to an open hex next to it.
    </explanation>
    <example expect="violation" title="right up to it">
      unit b1 Blue infantry at=4,1 men=380 order=disordered
      unit r1 Red cavalry at=4,5 men=320 order=disordered
      turn 1 10:00
      phase Blue movement
      move b1 4,4
    </example>
    <example expect="silent" title="one hex stays clear">
      unit b1 Blue infantry at=4,1 men=380 order=disordered
      unit r1 Red cavalry at=4,5 men=320 order=disordered
      turn 1 10:00
      phase Blue movement
      move b1 4,3
    </example>
  </rule>

  <rule id="7.2" name="remnants-melee" on="melee">
    <title>Remnants of battalions do not melee a stronger unit</title>
    <let name="remnants">attackers.battalions</let>
    <let name="opponents">each unit in defenders where unit.arm is one of (infantry, cavalry, skirmisher)</let>
    <when>(any unit in remnants) and no unit in attackers where unit.cavalry</when>
    <when>(all unit in remnants satisfy unit.men is under 100) and remnants.men is under 200</when>
    <violation>any unit in opponents where unit.men is at least 100</violation>
    <review because="no one defender is known to have 100 men; they reach that together">
      opponents.men is at least 100
    </review>
    <against>remnants</against>
    <with>opponents</with>
    <mark>target</mark>
    <message>
      The melee on {target} sets {remnants.men} men, of {remnants}, against {opponents.men} men, of
      {opponents}; battalions under 100 men need 200 in all to attack 100 or more
    </message>
    <explanation>
      Battalions that each have under 100 men, and together under 200, may not melee a battalion, cavalry
      unit or skirmisher unit of 100 men or more, unless cavalry attacks with them. Only the battalions' men
      count. Where several defenders reach 100 only together, it is for review.
    </explanation>
    <example expect="violation" title="two remnants of 90 against 130">
      unit b1 Blue infantry at=4,3 men=90
      unit b2 Blue infantry at=4,5 men=90
      unit r1 Red cavalry at=4,4 men=130
      turn 1 10:00
      phase Blue melee
      melee b1+b2 4,4
    </example>
    <example expect="silent" title="a remnant against 95">
      unit b1 Blue infantry at=4,3 men=40
      unit r1 Red infantry at=4,4 men=95
      turn 1 10:00
      phase Blue melee
      melee b1 4,4
    </example>
  </rule>

  <remember name="disordered_by_defensive_fire(unit)" forget="turn">
    <update on="change" each="unit in actors">
      unit.disordered
      and (unit.disordered_by_defensive_fire
           or (phase is defensive and acting_side is not unit.side and at_start(unit.good_order)))
    </update>
  </remember>

  <pattern name="disordered-melee">
    <let name="led">any other in attackers where other.officer and other.hex is unit.hex</let>
    <violation>not led</violation>
    <review because="it attacks cavalry, and the rule book allows this only against infantry and guns">
      any defender in defenders where defender.cavalry
    </review>
    <with>defenders</with>
    <mark>target</mark>
    <message>
      {unit} joins the melee on {target} while disordered,
      {if led then 'led by an officer' else 'and no officer from its hex goes with it'}
    </message>
  </pattern>

  <rule id="7.3" name="disordered-infantry-melee" on="melee">
    <title>A disordered battalion melees only under an officer</title>
    <each>unit in attackers where unit.battalion and unit.disordered and not unit.disordered_by_defensive_fire</each>
    <use pattern="disordered-melee"/>
    <explanation>
      A disordered battalion attacks only if an officer from its own hex is among the attackers. The club's
      text allows that against infantry and guns and does not mention cavalry, so such an attack on cavalry
      is for review.
    </explanation>
    <example expect="violation" title="the officer is in the hex, but stays out of it">
      unit b1 Blue infantry at=4,3 men=700 order=disordered
      unit colonel Blue officer at=4,3
      unit r1 Red infantry at=4,4 men=450
      turn 1 10:00
      phase Blue melee
      melee b1 4,4
    </example>
    <example expect="review" title="he leads it against cavalry">
      unit b1 Blue infantry at=4,3 men=700 order=disordered
      unit colonel Blue officer at=4,3
      unit r1 Red cavalry at=4,4 men=320
      turn 1 10:00
      phase Blue melee
      melee @4,3 4,4
    </example>
    <example expect="silent" title="he leads it against infantry">
      unit b1 Blue infantry at=4,3 men=700 order=disordered
      unit colonel Blue officer at=4,3
      unit r1 Red infantry at=4,4 men=450
      turn 1 10:00
      phase Blue melee
      melee @4,3 4,4
    </example>
  </rule>

  <rule id="7.4" name="melee-after-defensive-fire" on="melee">
    <title>That holds too for a battalion that defensive fire has just disordered</title>
    <each>unit in attackers where unit.battalion and unit.disordered and unit.disordered_by_defensive_fire</each>
    <use pattern="disordered-melee"/>
    <explanation>
      A battalion that went from good order to disordered in the enemy's defensive phase of this turn is
      judged as in 7.3, and reported under this number instead.
    </explanation>
    <example expect="violation" title="a volley disorders it, and it goes in regardless">
      unit b1 Blue infantry at=4,3 men=700
      unit r1 Red infantry at=4,4 men=450
      turn 1 10:00
      phase Red defensive
      set b1 order=disordered
      phase Blue melee
      melee b1 4,4
    </example>
    <example expect="silent" title="that was a turn ago, so 7.3 applies">
      unit b1 Blue infantry at=4,3 men=700
      unit r1 Red infantry at=4,4 men=450
      turn 1 10:00
      phase Red defensive
      set b1 order=disordered
      turn 2 10:15
      phase Blue melee
      melee b1 4,4
    </example>
  </rule>

  <!-- 8: behind the enemy's lines -->

  <define name="fugitive(unit)">unit.routed and unit.behind_lines</define>

  <define name="enemy_gap(unit, hex)">
    min distance(hex, enemy) for enemy in all_units where enemy.combat_unit and enemy.counts_for(unit)
  </define>

  <rule id="8" name="routed-behind-lines">
    <title>Routed units behind the lines move away from the enemy, and block nothing</title>
    <check on="position">
      <each>unit in acting_side.units where not unit.fixed and unit.fugitive</each>
      <let name="gap">unit.enemy_gap(unit.hex)</let>
      <let name="former_gap">unit.enemy_gap(at_start(unit.hex))</let>
      <when>gap is not none</when>
      <violation>unit.moved and gap is under former_gap</violation>
      <review because="it has not moved away, but perhaps it could not">gap is at most former_gap</review>
      <review because="it stands on a road, which it may be blocking">unit.hex.road</review>
      <message>
        {unit}, routed behind the enemy's lines, ends the phase {gap|hex|hexes} from the nearest enemy; from
        where it began, that is {former_gap}
      </message>
    </check>
    <check on="position">
      <each>unit in acting_side.units where not unit.fixed and unit.fugitive</each>
      <when>unit.enemy_gap(unit.hex) is none</when>
      <review because="it may be blocking the road">unit.hex.road</review>
      <message>{unit}, routed behind the enemy's lines, ends the phase on the road in {unit.hex}</message>
    </check>
    <check on="melee">
      <each>unit in bystanders where unit.fugitive</each>
      <let name="absent">each other in bystanders where other.fugitive</let>
      <use pattern="blocking"/>
    </check>
    <explanation>
      A routed unit behind the enemy's lines may not move nearer to the nearest enemy combat unit. If it
      ends its side's movement no further from the enemy than before, or on a road, it is for review. Routed
      enemies, and those that were hidden when the phase began, do not count. At a melee such a unit may not
      be a blocker; see rule 1.

      That a unit is behind the lines is certain only where the record says "set UNIT behind=yes", and that
      holds until it says otherwise. Without it hexlint estimates, and a finding is for review at most.

      The estimate takes as the enemy's line its unrouted combat units within front_depth hexes, or failing
      any the nearest ones. A unit is behind that line if most of them stand nearer to its home edge than it
      does, unless an unrouted friendly combat unit within front_contact hexes is on the home side of it.
      With no home edge recorded, the verdict is unknown.
    </explanation>
    <example expect="violation" title="it moves toward the enemy">
      unit r1 Red infantry at=5,4 men=450
      unit b1 Blue infantry at=9,4 men=300 order=routed
      set b1 behind=yes
      turn 1 10:00
      phase Blue movement
      move b1 8,4
    </example>
    <example expect="review" title="the same, where only the positions say that it is behind the lines">
      unit r1 Red infantry at=5,4 men=450
      unit b1 Blue infantry at=9,4 men=300 order=routed
      turn 1 10:00
      phase Blue movement
      move b1 8,4
    </example>
    <example expect="silent" title="it moves toward the enemy on its own side of the lines">
      unit r1 Red infantry at=5,4 men=450
      unit b1 Blue infantry at=1,4 men=300 order=routed
      turn 1 10:00
      phase Blue movement
      move b1 2,4
    </example>
    <example expect="violation" title="it is moved to close a retreat">
      unit r1 Red infantry at=11,0 men=450
      unit b1 Blue infantry at=10,0 men=700 facing=ne
      unit b2 Blue cavalry at=10,1 men=150 order=routed
      set b2 behind=yes
      turn 1 10:00
      phase Blue turn
      move b2 11,1
      melee b1 11,0
      eliminate r1
      set b2 behind=no
    </example>
    <example expect="review" title="on a road, with no enemy in sight">
      road 9,4
      unit b1 Blue infantry at=9,4 men=700 order=routed
      unit r1 Red infantry at=6,4 men=700 hidden
      set b1 behind=yes
      turn 1 10:00
      phase Blue movement
    </example>
  </rule>

  <remember name="cut_off(unit)">
    <update on="change" each="unit in actors">unit.remains_cut_off</update>
    <update on="phase-end" each="unit in all_units">unit.remains_cut_off</update>
  </remember>

  <!-- "if" spares the costly estimate; "and" would go on after a part that is only estimated to be false. -->
  <define name="remains_cut_off(unit)">
    if surely(unit.routed) or unit.cut_off then unit.behind_lines else false
  </define>

  <define name="straggler(unit)">
    if unit.cut_off then (unit.battalion or unit.cavalry) and not unit.routed and unit.behind_lines else false
  </define>

  <define name="group(unit)">
    each other in units_within(unit, group_range)
    where other.friend_of(unit) and other.arm is unit.arm and other.straggler
  </define>

  <define name="nearer_home(unit)">
    distance_home(unit, unit.side) is under distance_home(at_start(unit.hex), unit.side)
  </define>

  <define name="enemies_beside(unit)">
    each enemy in unit.adjacent_units where enemy.combat_unit and enemy.counts_for(unit)
  </define>

  <define name="defends_itself">verb is fire and phase is defensive</define>

  <pattern name="small-group-attacks">
    <violation>unit.group.men is under fighting_strength and not defends_itself</violation>
    <with>defenders</with>
    <mark>target</mark>
    <message>
      {unit} attacks {target} as a straggler behind the enemy's lines, in a group of {unit.group.men} men;
      under {fighting_strength}, it must make for its own lines
    </message>
  </pattern>

  <pattern name="small-group-lingers">
    <when>unit.group.men is under fighting_strength</when>
    <review because="it moved next to {unit.enemies_beside}, but perhaps had no other way">
      unit.moved and any enemy in unit.enemies_beside
    </review>
    <review because="it has come no nearer to its home edge, but perhaps could not">not unit.nearer_home</review>
    <message>
      {unit} is a straggler behind the enemy's lines, in a group of {unit.group.men} men; under
      {fighting_strength}, it must make for its own lines and keep clear of the enemy
    </message>
  </pattern>

  <rule id="8.1" name="small-straggler-group">
    <title>Fewer than 600 infantry stragglers make for their own lines</title>
    <check on="fire melee overrun">
      <each>unit in attackers where unit.battalion and unit.straggler</each>
      <let name="fighting_strength">600</let>
      <use pattern="small-group-attacks"/>
    </check>
    <check on="position">
      <each>unit in acting_side.units where unit.battalion and unit.judged and unit.straggler</each>
      <let name="fighting_strength">600</let>
      <use pattern="small-group-lingers"/>
    </check>
    <explanation>
      A straggler is a battalion or cavalry unit that was routed behind the enemy's lines (see rule 8), has
      rallied, and has stayed behind them. Its group is itself and the friendly stragglers of its arm within
      group_range hexes. The record must show the rout: a unit whose order was merely unknown for a while
      is not taken for a straggler.

      An infantry straggler in a group of under 600 men may not attack; its fire in a defensive phase is no
      attack. It is for review if it moves next to an enemy combat unit, or ends its side's movement no
      nearer to its home edge.
    </explanation>
    <example expect="violation" title="it fires in its own offensive phase">
      unit r1 Red infantry at=8,4 men=450
      unit b1 Blue infantry at=9,4 men=300 order=routed
      set b1 behind=yes
      turn 1 10:00
      set b1 order=disordered
      phase Blue offensive
      fire b1 8,4
    </example>
    <example expect="review" title="it moves along the enemy's rear">
      unit r1 Red infantry at=5,4 men=450
      unit b1 Blue infantry at=9,4 men=300 order=routed
      set b1 behind=yes
      turn 1 10:00
      set b1 order=disordered
      phase Blue movement
      move b1 9,5
    </example>
    <example expect="silent" title="it is back behind its own lines">
      unit r1 Red infantry at=8,4 men=450
      unit b1 Blue infantry at=9,4 men=300 order=routed
      set b1 behind=yes
      turn 1 10:00
      set b1 order=disordered behind=no
      phase Blue offensive
      fire b1 8,4
    </example>
  </rule>

  <define name="in_middling_group(unit)">
    unit.battalion and unit.straggler and unit.group.men is at least 600 and unit.group.men is at most 1000
  </define>

  <rule id="8.2" name="middling-straggler-group">
    <title>600 to 1,000 infantry stragglers go home or hold a village, and stay out of the battle</title>
    <check on="fire melee overrun">
      <each>unit in attackers where unit.in_middling_group</each>
      <violation>not defends_itself and any defender in defenders where defender.combat_unit</violation>
      <with>defenders</with>
      <mark>target</mark>
      <message>
        {unit} attacks a combat unit in {target} as a straggler behind the enemy's lines, in a group of
        {unit.group.men} men; up to 1000, it may attack only wagons and officers
      </message>
    </check>
    <check on="position">
      <each>unit in acting_side.units where unit.in_middling_group and unit.judged</each>
      <let name="pinned">each enemy in unit.enemies_beside where unit.moved and unit.controls(enemy.hex)</let>
      <violation>any enemy in pinned</violation>
      <review because="it is neither nearer to its home edge nor in a built-up hex, but may be on its way to one">
        not unit.nearer_home and not unit.hex.built_up
      </review>
      <with>pinned</with>
      <message>
        {unit} is a straggler behind the enemy's lines, in a group of {unit.group.men} men; up to 1000, it
        {if surely(no enemy in pinned) then 'must make for its own lines or wait among houses'
         else 'may not move to put an enemy in its zone of control'}
      </message>
    </check>
    <explanation>
      An infantry straggler (see 8.1) in a group of 600 to 1,000 men may attack wagons and officers, but no
      hex with a combat unit in it; its fire in a defensive phase is no attack. Nor may it move so that an
      enemy combat unit is in its zone of control. If it ends its side's movement neither nearer to its home
      edge nor in a built-up hex, it is for review.
    </explanation>
    <example expect="violation" title="800 men attack a battery">
      unit guns Red artillery at=8,4 guns=8
      unit b1 Blue infantry at=9,4 men=800 order=routed
      set b1 behind=yes
      turn 1 10:00
      set b1 order=good
      phase Blue melee
      melee b1 8,4
    </example>
    <example expect="silent" title="they wait in a village">
      terrain village 9,4
      unit guns Red artillery at=5,4 guns=8
      unit b1 Blue infantry at=9,4 men=800 order=routed
      set b1 behind=yes
      turn 1 10:00
      set b1 order=good
      phase Blue movement
    </example>
  </rule>

  <note id="8.3" name="large-straggler-group">
    <title>More than 1,000 infantry stragglers are free</title>
    <explanation>This only permits: rules 8.1 and 8.2 leave such a group alone.</explanation>
  </note>

  <rule id="8.4" name="small-cavalry-straggler-group">
    <title>Fewer than 200 cavalry stragglers make for their own lines</title>
    <check on="fire melee overrun">
      <each>unit in attackers where unit.cavalry and unit.straggler</each>
      <let name="fighting_strength">200</let>
      <use pattern="small-group-attacks"/>
    </check>
    <check on="position">
      <each>unit in acting_side.units where unit.cavalry and unit.judged and unit.straggler</each>
      <let name="fighting_strength">200</let>
      <use pattern="small-group-lingers"/>
    </check>
    <explanation>This is 8.1 for a cavalry straggler in a group of under 200 men.</explanation>
    <example expect="violation" title="120 troopers overrun a wagon">
      unit train Red wagon at=8,4
      unit c1 Blue cavalry at=9,4 men=120 order=routed
      set c1 behind=yes
      turn 1 10:00
      set c1 order=good
      phase Blue charge
      overrun c1 8,4
    </example>
    <example expect="silent" title="a second squadron is near">
      unit train Red wagon at=8,4
      unit c1 Blue cavalry at=9,4 men=120 order=routed
      unit c2 Blue cavalry at=9,6 men=80 order=routed
      set c1+c2 behind=yes
      turn 1 10:00
      set c1+c2 order=good
      phase Blue charge
      overrun c1 8,4
    </example>
  </rule>

  <note id="8.5" name="large-cavalry-straggler-group">
    <title>200 cavalry stragglers or more are free</title>
    <explanation>
      This only permits. The group is counted anew each time, so one that falls below 200 men comes under 8.4.
    </explanation>
  </note>
</ruleset>
