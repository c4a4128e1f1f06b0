<topic>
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
</topic>
