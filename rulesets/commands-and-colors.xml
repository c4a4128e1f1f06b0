<?xml version="1.0" encoding="UTF-8"?>
<ruleset version="1" name="commands-and-colors" game="hex" partial="yes">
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

  <!-- Units -->

  <define name="light_foot(unit)" about="Whether infantry moves as light infantry.">
    unit.kind is light or unit.class is light
  </define>

  <define name="horse_guns(unit)" about="A battery is foot artillery unless the record says otherwise.">
    surely(unit.kind is horse)
  </define>

  <define name="rockets(unit)" about="Whether the record gives it the weapon rocket.">
    surely(unit.weapon is 'rocket')
  </define>

  <define name="allowance(unit)" about="How many hexes it may move without a card that adds any.">
    if unit.officer then 3
    else if unit.cavalry then (if unit.kind is heavy then 2 else 3)
    else if unit.battery then (if unit.horse_guns or unit.rockets then 2 else 1)
    else if unit.light_foot then 2
    else 1
  </define>

  <define name="utmost_move(unit)" about="How many hexes it may move with the best of cards.">
    if unit.officer or unit.battery then longest_gun_or_leader_move else longest_move
  </define>

  <define name="fire_range(unit)" about="How far infantry or artillery fires.">
    if not unit.battery then (if unit.light_foot and unit.weapon is 'rifle' then 3 else 2)
    else if unit.rockets then 5
    else if unit.horse_guns then (if unit.guns is 1 or unit.moved then 3 else 4)
    else if unit.guns is 1 then 4
    else 5
  </define>

  <!-- Ground -->

  <!-- It knows no ford, and the rule "terrain" does its job. -->
  <disable rule="impassable"/>

  <define name="barred_to(hex, unit)"
          about="Whether the unit may not enter. Water with a road is a ford, and rough ground a quarry.">
    hex.terrain is blocked or (hex.terrain is water and not hex.road)
    or (unit.battery and hex.terrain is one of (marsh, rough))
  </define>

  <define name="open_ground(hex, origin: hex, goal: hex)" about="Whether the terrain lets a move go on from the hex.">
    hex.terrain is one of (clear, field, orchard)
  </define>

  <define name="free_for_unit(hex, origin: hex, goal: hex)"
          about="Whether a unit may pass. Its own leader, who may be dragged ahead of it, is not in its way.">
    open_ground(hex, origin, goal) and no other in hex.units where at_start(other.hex) is not origin
  </define>

  <define name="free_for_leader(hex, origin: hex, goal: hex)" about="Whether a leader of the acting side may pass.">
    open_ground(hex, origin, goal) and no other in hex.units where other.side is not acting_side
  </define>

  <!-- The course of a turn -->

  <remember name="combat_has_begun" forget="phase" about="Whether an attack has been made in this turn.">
    <update on="fire melee">true</update>
  </remember>

  <remember name="combat_is_hinted" forget="phase" about="Whether anything in this turn looks like a result of combat.">
    <update on="loss eliminate retreat">true</update>
    <update on="move">combat_is_hinted or any unit in movers where unit.side is not acting_side</update>
  </remember>

  <remember name="was_in_melee(unit)" forget="phase"
            about="Whether it may now advance or retreat. To enter a hex that the enemy has lost shows a melee too.">
    <update on="melee" each="unit in all_units where any other in [attackers, defenders] where other.hex is unit.hex">
      true
    </update>
    <update on="move" each="unit in movers">
      unit.was_in_melee or any other in at_start(all_units)
      where other.enemy_of(unit) and at_start(other.hex) is unit.hex and other.hex is not unit.hex
    </update>
  </remember>

  <define name="on_the_march(unit)" about="Whether a move that it makes now is one of its side's movement.">
    unit.side is acting_side and not combat_has_begun and not unit.was_in_melee
  </define>

  <define name="march_start(unit)" about="The hex in which it began the turn.">at_start(unit.hex)</define>

  <remember name="march_end(unit)" type="hex" forget="phase" about="Its last hex before combat; none if it stayed.">
    <update on="move" each="unit in movers where unit.on_the_march">unit.hex</update>
  </remember>

  <remember name="hexes_entered(unit)" type="number" forget="phase" about="By the record, on the way there.">
    <update on="move" each="unit in movers where unit.on_the_march">unit.hexes_moved</update>
  </remember>

  <remember name="lawful_way(unit)" type="number" forget="phase"
            about="The shortest lawful way there, as the other pieces stood at that time; none if there was none.">
    <update on="move" each="unit in movers where unit.on_the_march">
      if unit.officer then shortest_way(unit.march_start, unit.hex, free_for_leader)
      else shortest_way(unit.march_start, unit.hex, free_for_unit)
    </update>
  </remember>

  <define name="terrain_way(unit)" about="The shortest way there if no piece were in the way.">
    shortest_way(unit.march_start, unit.march_end, open_ground)
  </define>

  <define name="straight_way(unit)" about="The distance from its first hex to its last before combat.">
    distance(unit.march_start, unit.march_end)
  </define>

  <define name="carried(unit)" about="Whether it is a leader who has gone along with his unit.">
    unit.officer and any friend in unit.stack where friend.combat_unit and friend.march_start is unit.march_start
  </define>

  <define name="has_marched(unit)" about="On moves-end: whether its move before combat is now to be judged.">
    not combat_has_begun and unit.march_end is not none and (unit.hex is unit.march_end or unit.was_in_melee)
    and not unit.carried
  </define>

  <define name="cannot_have_gone(unit, length: number)"
          about="Whether a way of that length is beyond both its allowance and what the record shows of its move.">
    not length is at most unit.allowance and not surely(unit.hexes_entered is at least length)
    and unit.straight_way is at most unit.utmost_move
  </define>

  <define name="in_home_rows(hex, unit)" about="Whether the hex is in the unit's baseline or the next row.">
    distance_home(hex, unit.side) is at most 1
  </define>

  <define name="card_could_place(unit, origin: hex, goal: hex)"
          about="Short Supply puts a unit in its home rows; Call Forward Reserves takes one from there to a leader.">
    goal.in_home_rows(unit) or (origin.in_home_rows(unit) and any leader in units_within(goal, 1)
    where leader.officer and leader.friend_of(unit) and leader.march_start is not origin)
  </define>

  <remember name="may_have_been_placed(unit)" forget="phase" about="Whether one of its drags could be such a card's.">
    <update on="move" each="unit in movers where distance(unit.moved_from, unit.hex) is over 1">
      unit.may_have_been_placed or unit.card_could_place(unit.moved_from, unit.hex)
    </update>
  </remember>

  <rule id="move" name="moves-too-far-or-too-late">
    <title>A piece moves within its allowance, and before combat</title>
    <check on="moves-end">
      <each>unit in movers where unit.has_marched</each>
      <let name="length">
        if surely(unit.hexes_entered is at least unit.lawful_way) then unit.lawful_way else unit.straight_way
      </let>
      <violation>unit.straight_way is over unit.utmost_move</violation>
      <review because="a card may allow it, and cards are not read">length is over unit.allowance</review>
      <excuse because="a card may have placed it">
        unit.may_have_been_placed or unit.card_could_place(unit.march_start, unit.march_end)
      </excuse>
      <excuse because="a part of this may be an advance or a retreat after an attack that the record does not show">
        combat_is_hinted
      </excuse>
      <mark>[unit.march_start, unit.march_end]</mark>
      <message>
        {unit} went {length|hex|hexes} from {unit.march_start} to {unit.march_end}{if length is over
        unit.straight_way then ', by the shortest lawful way' else ''}; its allowance is {unit.allowance}, and no
        card gives more than {unit.utmost_move}
      </message>
    </check>
    <check on="moves-end">
      <each>unit in movers where unit.side is acting_side and unit.last_move is move and not unit.carried</each>
      <let name="left">if unit.march_end is none then unit.march_start else unit.march_end</let>
      <when>combat_has_begun and unit.hex is not left</when>
      <when>not unit.officer or no friend in unit.stack where friend.combat_unit and friend is in movers</when>
      <review because="a card may allow it, and cards are not read">
        not unit.was_in_melee or (distance(left, unit.hex) is over longest_move and not unit.hex.in_home_rows(unit))
      </review>
      <mark>[left, unit.hex]</mark>
      <message>
        {unit} went from {left} to {unit.hex} after combat had begun, and the record shows no melee that explains it
      </message>
    </check>
    <check on="moves-end">
      <each>unit in movers where unit.side is not acting_side and unit.last_move is move and not unit.carried</each>
      <when>unit.moved and not unit.was_in_melee</when>
      <review because="a card or the scenario may allow it">
        not unit.hex.in_home_rows(unit)
        and distance_home(unit.hex, unit.side) is at least distance_home(unit.march_start, unit.side)
      </review>
      <mark>[unit.march_start, unit.hex]</mark>
      <message>
        {unit} went from {unit.march_start} to {unit.hex} in the other side's turn, and not towards its own edge
      </message>
    </check>
    <explanation>
      Without a card, line infantry and foot guns move 1 hex; light infantry, heavy cavalry, horse guns and
      rockets 2; light cavalry and leaders 3. A move runs from the turn's first hex to the last before combat,
      in however many drags, and is measured by the shortest lawful way. A longer one is for review. It is a
      violation if its ends are further apart than any card allows, unless a card could have placed the unit.
      A leader who goes with his unit is not judged apart from it.

      Once combat has begun, a piece moves only to advance or retreat, and in the enemy's turn only to retreat.
      Any other such move is for review.
    </explanation>
    <example expect="review" title="light cavalry rides four hexes around an enemy">
      unit horse Blue cavalry at=2,3 kind=light
      unit chief Blue officer at=2,3
      unit foe Red infantry at=4,3
      turn 1
      phase Blue turn
      move horse+chief 3,4
      move horse+chief 4,4
      move horse+chief 5,4
      move horse+chief 5,3
    </example>
    <example expect="violation" title="infantry goes six hexes">
      unit foot Blue infantry at=2,3
      turn 1
      phase Blue turn
      move foot 8,3
    </example>
    <example expect="review" title="Short Supply may have sent it home">
      unit foot Blue infantry at=2,6
      turn 1
      phase Blue turn
      move foot 2,0
    </example>
    <example expect="review" title="a move after the first shot">
      unit foot Blue infantry at=2,3
      unit late Blue infantry at=8,3
      unit foe Red infantry at=2,5
      turn 1
      phase Blue turn
      fire foot 2,5
      move late 8,4
    </example>
    <example expect="review" title="an enemy piece is pulled forward">
      unit foe Red infantry at=2,5
      turn 1
      phase Blue turn
      move foe 2,4
    </example>
    <example expect="silent" title="a drag too far is taken back">
      unit foot Blue infantry at=2,3
      turn 1
      phase Blue turn
      move foot 4,3
      move foot 3,3
    </example>
    <example expect="silent" title="the advance is no part of the move">
      unit foot Blue infantry at=2,3
      unit foe Red infantry at=4,3
      turn 1
      phase Blue turn
      move foot 3,3
      melee foot 4,3
      retreat foe 4,4
      move foot 4,3
    </example>
    <example expect="silent" title="nor is it if the record shows only the result of the melee">
      unit foot Blue infantry at=2,3
      unit foe Red infantry at=4,3
      turn 1
      phase Blue turn
      move foot 3,3
      move foe 4,4
      move foot 4,3
    </example>
  </rule>

  <rule id="terrain" name="terrain-bars-the-move">
    <title>A move keeps out of barred hexes, and stops where the terrain says</title>
    <check on="moves-end">
      <each>unit in movers where not unit.carried and unit.hex is not unit.march_start</each>
      <review because="the scenario may alter the terrain">unit.hex.barred_to(unit)</review>
      <mark>unit.hex</mark>
      <message>{unit} entered {unit.hex} ({unit.hex.terrain}), which is barred to it</message>
    </check>
    <check on="moves-end">
      <each>unit in movers where unit.has_marched and not unit.hex.barred_to(unit)</each>
      <review because="a card or the scenario may allow it">unit.cannot_have_gone(unit.terrain_way)</review>
      <mark>[unit.march_start, unit.march_end]</mark>
      <message>
        {unit} went from {unit.march_start} to {unit.march_end}, but every way that is short enough passes terrain
        that bars or stops it
      </message>
    </check>
    <explanation>
      Nothing enters a rugged hill, a lake or a river without a bridge or ford, and guns enter no marsh or
      quarry. A move ends on entering a forest, buildings, a ford, a marsh or a quarry. A way is short enough if
      it is within the allowance, or no longer than the record shows the piece to have gone. Scenarios alter
      terrain, so a breach is for review. Field works are not checked.
    </explanation>
    <example expect="review" title="into a river">
      terrain water 3,3
      unit foot Blue infantry at=2,3
      turn 1
      phase Blue turn
      move foot 3,3
    </example>
    <example expect="review" title="guns in a marsh">
      terrain marsh 3,3
      unit guns Blue artillery at=2,3
      turn 1
      phase Blue turn
      move guns 3,3
    </example>
    <example expect="review" title="heavy cavalry rides on from a forest">
      terrain forest 3,3
      unit horse Blue cavalry at=2,3 kind=heavy
      turn 1
      phase Blue turn
      move horse 3,3 4,3
    </example>
    <example expect="silent" title="light cavalry can ride around it">
      terrain forest 3,3
      unit horse Blue cavalry at=2,3 kind=light
      turn 1
      phase Blue turn
      move horse 4,3
    </example>
    <example expect="silent" title="out of a forest and into a ford">
      terrain forest 2,3
      terrain water 4,3
      road 4,3
      unit horse Blue cavalry at=2,3 kind=heavy
      turn 1
      phase Blue turn
      move horse 4,3
    </example>
  </rule>

  <define name="escaping(unit)" about="Whether it is a leader who may be on his way out through the enemy.">
    unit.officer and unit.hex is not unit.march_start and (unit.side is not acting_side or unit.was_in_melee)
  </define>

  <define name="crowds(unit)" about="Whether its hex holds a piece that it may not share one with.">
    any other in unit.hex.units where other is not unit
    and (if other.enemy_of(unit) then not unit.escaping and not other.escaping else other.officer is unit.officer)
  </define>

  <remember name="came_second(unit)" forget="phase" about="Whether its last drag ended on such a piece.">
    <update on="move retreat advance" each="unit in movers">unit.crowds</update>
  </remember>

  <define name="intrudes(unit)" about="Whether it has stayed on that piece.">unit.came_second and unit.crowds</define>

  <remember name="intruder(hex)" type="unit" forget="phase" about="A piece whose move has crowded it in this turn.">
    <update on="moves-end" each="hex in all_hexes where any unit in hex.units where unit.intrudes">
      first(each unit in hex.units where unit.intrudes)
    </update>
  </remember>

  <rule id="stack" name="hex-is-shared" on="position" standing="yes">
    <title>A hex holds one unit and one leader of one side</title>
    <each>hex in all_hexes</each>
    <let name="crowd">each unit in hex.units where unit.side is acting_side and unit.crowds</let>
    <let name="accused">if hex.intruder is none then first(crowd) else hex.intruder</let>
    <violation>hex.intruder is not none</violation>
    <excuse because="he may be escaping after an attack that the record does not show">
      accused.officer and combat_is_hinted and any other in hex.units where other.enemy_of(accused)
    </excuse>
    <review because="the record begins with them there">
      (surveying_setup or breach_was_in_setup) and any unit in crowd
    </review>
    <against>accused</against>
    <with>hex.units</with>
    <mark>hex</mark>
    <message>
      {accused} ended in {hex}, which held another piece; a hex holds one unit and one leader, both of one side
    </message>
    <explanation>
      No move ends with two units, two leaders or both sides in one hex. The hexes are looked at before each
      attack and when the turn ends, so a piece may be dragged over another. A leader who escapes may rest on an
      enemy. A stack with which the record begins, as in a save, is for review.
    </explanation>
    <example expect="violation" title="cavalry halts on its own guns">
      unit horse Blue cavalry at=2,3 kind=light
      unit guns Blue artillery at=4,3
      turn 1
      phase Blue turn
      move horse 4,3
    </example>
    <example expect="violation" title="infantry walks onto a lone enemy leader">
      unit foot Blue infantry at=2,3
      unit chief Red officer at=3,3
      turn 1
      phase Blue turn
      move foot 3,3
    </example>
    <example expect="violation" title="the stack parts again in the advance">
      unit foot Blue infantry at=2,3
      unit more Blue infantry at=3,3
      unit foe Red infantry at=4,3
      turn 1
      phase Blue turn
      move foot 3,3
      melee more 4,3
      eliminate foe
      move more 4,3
    </example>
    <example expect="review" title="a leader rests on the enemy after his unit is lost">
      unit foot Blue infantry at=2,3
      unit chief Blue officer at=2,3
      unit foe Red infantry at=2,2
      turn 1
      phase Blue turn
      eliminate foot
      move chief 2,2
    </example>
    <example expect="review" title="two leaders in a saved position">
      unit one Blue officer at=2,3
      unit two Blue officer at=2,3
    </example>
    <example expect="silent" title="a leader joins a unit">
      unit foot Blue infantry at=2,3
      unit chief Blue officer at=4,3
      turn 1
      phase Blue turn
      move chief 2,3
    </example>
    <example expect="silent" title="a leader escapes through the enemy">
      unit foot Blue infantry at=2,3
      unit horse Blue cavalry at=2,5 kind=light
      unit chief Red officer at=2,4
      turn 1
      phase Blue turn
      melee foot 2,4
      retreat chief 2,5
    </example>
  </rule>

  <rule id="through" name="moves-through-a-piece" on="moves-end">
    <title>A move does not pass through other pieces</title>
    <each>unit in movers where unit.has_marched</each>
    <review because="a card may allow it, and cards are not read">
      unit.cannot_have_gone(unit.lawful_way) and not unit.cannot_have_gone(unit.terrain_way)
    </review>
    <mark>[unit.march_start, unit.march_end]</mark>
    <message>
      {unit} went from {unit.march_start} to {unit.march_end}, but every way that is short enough passes
      {if unit.officer then 'an enemy' else 'a unit or a leader'}
    </message>
    <explanation>
      A unit passes no hex with a unit or a leader of either side; it may stop on a lone friendly leader. A
      leader passes friends, and enemies only when he escapes. Where the record shows a piece taking the long way
      round, that way is judged by the rule "move".
    </explanation>
    <example expect="review" title="light infantry passes through a friend">
      unit light Blue infantry at=2,3 class=light
      unit foot Blue infantry at=3,3
      turn 1
      phase Blue turn
      move light 3,3
      move light 4,3
    </example>
    <example expect="review" title="a leader rides through the enemy's line">
      unit chief Blue officer at=2,3
      unit foe Red infantry at=3,3
      turn 1
      phase Blue turn
      move chief 5,3
    </example>
    <example expect="silent" title="a leader passes a friend">
      unit chief Blue officer at=2,3
      unit foot Blue infantry at=3,3
      turn 1
      phase Blue turn
      move chief 5,3
    </example>
    <example expect="silent" title="the way is taken only afterwards">
      unit light Blue infantry at=2,3 class=light
      unit foot Blue infantry at=3,4
      turn 1
      phase Blue turn
      move light 4,3
      move foot 3,3
    </example>
    <example expect="silent" title="a unit and its leader are dragged in turn">
      unit horse Blue cavalry at=2,3 kind=heavy
      unit chief Blue officer at=2,3
      turn 1
      phase Blue turn
      move horse 3,3
      move chief 3,3
      move horse 4,3
      move chief 4,3
    </example>
  </rule>

  <!-- Combat. Whether an attack is fire or melee goes by its distance, whatever the record calls it. -->

  <define name="shoots(unit)" about="Whether it is infantry or artillery that attacks a hex that is not adjacent.">
    unit.combat_unit and not unit.cavalry and distance(unit, target) is over 1
  </define>

  <rule id="range" name="target-is-out-of-range" on="fire melee">
    <title>The target of fire is within range</title>
    <each>unit in attackers where unit.shoots</each>
    <violation>distance(unit, target) is over unit.fire_range</violation>
    <with>defenders</with>
    <mark as="limit">hexes_within(unit, unit.fire_range)</mark>
    <message>{unit} fired at {target}, {distance(unit, target)|hex|hexes} away; its range is {unit.fire_range}</message>
    <explanation>
      Infantry fires 2 hexes, and rifles 3. Foot guns and rockets fire 5 hexes, and horse guns 4. Guns with one
      block left reach a hex less, and horse guns that have moved reach 3.
    </explanation>
    <example expect="violation" title="muskets at three hexes">
      unit foot Blue infantry at=2,3 class=light weapon=musket
      unit foe Red infantry at=5,3
      turn 1
      phase Blue turn
      fire foot 5,3
    </example>
    <example expect="violation" title="the last block of a battery at five">
      unit guns Blue artillery at=2,3 guns=1
      unit foe Red infantry at=7,3
      turn 1
      phase Blue turn
      fire guns 7,3
    </example>
    <example expect="violation" title="horse guns move and fire at four">
      unit guns Blue artillery at=2,3 guns=3 kind=horse
      unit foe Red infantry at=7,3
      turn 1
      phase Blue turn
      move guns 3,3
      fire guns 7,3
    </example>
    <example expect="silent" title="rifles at three">
      unit foot Blue infantry at=2,3 class=light weapon=rifle
      unit foe Red infantry at=5,3
      turn 1
      phase Blue turn
      fire foot 5,3
    </example>
    <example expect="silent" title="the last block of rockets at five">
      unit guns Blue artillery at=2,3 guns=1 weapon=rocket
      unit foe Red infantry at=7,3
      turn 1
      phase Blue turn
      fire guns 7,3
    </example>
  </rule>

  <rule id="engaged" name="fires-next-to-an-enemy" on="fire melee">
    <title>A unit next to an enemy does not fire</title>
    <each>unit in attackers where unit.shoots</each>
    <let name="foes">unit.enemies_within(1)</let>
    <violation>any enemy in foes</violation>
    <with>foes</with>
    <mark>target</mark>
    <message>{unit} fired at {target} while it stood next to {foes}</message>
    <explanation>
      A unit that is next to an enemy unit may melee, but not fire. A lone leader does not hinder it.
    </explanation>
    <example expect="violation" title="past an adjacent enemy">
      unit foot Blue infantry at=2,3
      unit near Red cavalry at=1,3
      unit foe Red infantry at=4,3
      turn 1
      phase Blue turn
      fire foot 4,3
    </example>
    <example expect="silent" title="only a leader is adjacent">
      unit foot Blue infantry at=2,3
      unit near Red officer at=1,3
      unit foe Red infantry at=4,3
      turn 1
      phase Blue turn
      fire foot 4,3
    </example>
  </rule>

  <rule id="cavalry-fire" name="attacks-without-the-means">
    <title>Cavalry attacks only its neighbours, and a lone leader not at all</title>
    <check on="fire melee">
      <each>unit in attackers where unit.cavalry</each>
      <violation>distance(unit, target) is over 1</violation>
      <with>defenders</with>
      <message>{unit} attacked {target} from {distance(unit, target)|hex|hexes} away; cavalry can only melee</message>
    </check>
    <check on="fire melee">
      <each>unit in attackers where unit.officer</each>
      <violation>unit.unescorted</violation>
      <with>defenders</with>
      <message>{unit} attacked {target} with no unit in his hex</message>
    </check>
    <explanation>Cavalry has no fire, so its target is adjacent. A leader fights only as a part of a unit.</explanation>
    <example expect="violation" title="cavalry at two hexes">
      unit horse Blue cavalry at=2,3
      unit foe Red infantry at=4,3
      turn 1
      phase Blue turn
      fire horse 4,3
    </example>
    <example expect="violation" title="a leader alone">
      unit chief Blue officer at=3,3
      unit foe Red infantry at=4,3
      turn 1
      phase Blue turn
      melee chief 4,3
    </example>
    <example expect="silent" title="cavalry with its leader, next door">
      unit horse Blue cavalry at=3,3
      unit chief Blue officer at=3,3
      unit foe Red infantry at=4,3
      turn 1
      phase Blue turn
      melee horse+chief 4,3
    </example>
  </rule>

  <note id="move-battle" name="battles-after-moving">
    <title>How far a unit may move and still battle</title>
    <explanation>Not checked yet: whether a unit battled after a move that rules this out.</explanation>
  </note>

  <note id="one-battle" name="battles-twice">
    <title>One attack in a turn</title>
    <explanation>Not checked yet: second attacks, and how far a winner advances.</explanation>
  </note>

  <note id="sight" name="line-of-sight">
    <title>Fire needs a line of sight</title>
    <explanation>Not checked yet: whether pieces or terrain block the line of fire.</explanation>
  </note>

  <note id="square" name="squares">
    <title>Squares</title>
    <explanation>Not checked yet: who forms or leaves a square, and that a square stands still.</explanation>
  </note>

  <note id="orders" name="orders">
    <title>The card gives the orders</title>
    <explanation>Not checked yet: whether the pieces that act fit the card that was played.</explanation>
  </note>

  <note id="dice" name="dice">
    <title>The number of dice</title>
    <explanation>Not checked yet: how many dice an attack rolls.</explanation>
  </note>

  <note id="hits" name="hits">
    <title>Losses follow the dice</title>
    <explanation>Not checked yet: whether the blocks that are lost match the roll.</explanation>
  </note>

  <note id="retreat" name="retreats">
    <title>Retreats</title>
    <explanation>Not checked yet: the direction and length of a retreat.</explanation>
  </note>

  <note id="rally" name="rallies">
    <title>Rallies</title>
    <explanation>Not checked yet: whether blocks return only by a card that allows it.</explanation>
  </note>
</ruleset>
