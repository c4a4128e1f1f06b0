<topic>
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
</topic>
