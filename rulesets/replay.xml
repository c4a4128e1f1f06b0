<?xml version="1.0" encoding="UTF-8"?>
<ruleset version="1" name="replay" game="hex" blames="record">
  <title>Events that cannot have happened</title>
  <description>
    These run with every rule set for a hex game. The game program would not have allowed such an event,
    so the likely cause is a slip in typing the record, and no summary counts it against a player.
  </description>

  <rule id="gone" name="unit-is-gone" on="event">
    <title>A unit acts that has left the game</title>
    <each>unit in named_units</each>
    <violation>not unit.on_map</violation>
    <mark>named_hex</mark>
    <message>The record is inconsistent: "{verb}" concerns {unit}, which is no longer on the map</message>
    <explanation>
      A unit that was eliminated, has exited, has rejoined its parent or has detached all its men can take
      part in nothing more. The event is dropped for that unit. If it left by mistake, "place" brings it back.
    </explanation>
    <example expect="violation" title="it turns after leaving the map">
      unit b1 Blue cavalry at=0,3
      turn 1 10:00
      phase Blue movement
      exit b1
      face b1 e
    </example>
    <example expect="silent" title="a loss that leaves no men does not remove it">
      unit b1 Blue infantry at=4,3 men=40
      turn 1 10:00
      phase Blue movement
      loss b1 40
      face b1 e
    </example>
  </rule>

  <rule id="wrong-side" name="side-is-not-acting" on="event">
    <title>A unit is given an order in the other side's phase</title>
    <when>enforced</when>
    <let name="strays">each unit in actors where unit.side is not acting_side</let>
    <when>verb is one of (move, charge, face, detach, split, rejoin, fire, melee, overrun)</when>
    <when>not automatic and acting_side is not none</when>
    <violation>any unit in strays</violation>
    <against>strays</against>
    <message>The record is inconsistent: "{verb}" is given to {strays} while the side {acting_side} is acting</message>
    <explanation>
      Only the side that a phase names gives orders in it. What the game program does by itself, such as a
      retreat or fire marked "auto", may happen to either side.
    </explanation>
    <example expect="violation" title="Red moves in Blue's phase">
      unit r1 Red infantry at=8,3
      turn 1 10:00
      phase Blue movement
      move r1 7,3
    </example>
    <example expect="silent" title="the game program fires for Red">
      unit b1 Blue infantry at=4,3
      unit r1 Red infantry at=4,4
      turn 1 10:00
      phase Blue movement
      fire r1 4,3 auto
    </example>
  </rule>

  <table name="suits_phase(verb)">
    <row verb="move">phase is movement</row>
    <row verb="charge">phase is charge</row>
    <row verb="fire">automatic or phase is one of (defensive, offensive)</row>
    <row verb="melee">phase is melee</row>
    <row verb="overrun">phase is one of (charge, melee)</row>
    <row>true</row>
  </table>

  <rule id="wrong-phase" name="not-in-this-phase" on="event">
    <title>An order is given in a phase that does not allow it</title>
    <when>enforced</when>
    <when>any unit in actors</when>
    <violation>phase is not turn and not suits_phase(verb)</violation>
    <against>actors</against>
    <message>
      The record is inconsistent: "{verb}" is given to {actors}
      {if phase is none then 'outside any phase' else 'in a phase that does not allow it'}
    </message>
    <explanation>
      A move belongs in a movement phase, a charge in a charge phase, fire in a defensive or offensive
      phase, a melee in a melee phase, and an overrun in a charge or melee phase. A phase of the kind "turn"
      allows them all in any order, and fire marked "auto" may come at any time.
    </explanation>
    <example expect="violation" title="a charge in the movement phase">
      unit b1 Blue cavalry at=4,3
      turn 1 10:00
      phase Blue movement
      charge b1 4,4
    </example>
    <example expect="silent" title="a charge in free-order play">
      unit b1 Blue cavalry at=4,3
      turn 1 10:00
      phase Blue turn
      charge b1 4,4
    </example>
  </rule>

  <define name="enemy_hexes_entered(unit)">
    each hex in unit.path where any other in hex.units where other.enemy_of(unit) and other.combat_unit
  </define>

  <rule id="enemy-hex" name="moves-into-enemy" on="move charge">
    <title>A unit enters a hex that the enemy holds</title>
    <when>enforced</when>
    <let name="intruders">each unit in movers where any hex in unit.enemy_hexes_entered</let>
    <let name="held">first(intruders).enemy_hexes_entered</let>
    <violation>any unit in intruders</violation>
    <against>intruders</against>
    <mark>held</mark>
    <message>The record is inconsistent: the path of {intruders} enters {held}, where an enemy combat unit stands</message>
    <explanation>
      No move or charge enters a hex with an enemy combat unit in it. Only the hexes that the record lists
      are looked at. If the enemy had already left, its "retreat" or "eliminate" is missing or comes too late.
    </explanation>
    <example expect="violation" title="through a battery">
      unit b1 Blue cavalry at=4,3
      unit r1 Red artillery at=4,4
      turn 1 10:00
      phase Blue charge
      charge b1 4,4 4,5
    </example>
    <example expect="silent" title="onto a lone wagon">
      unit b1 Blue cavalry at=4,3
      unit r1 Red wagon at=4,4
      turn 1 10:00
      phase Blue movement
      move b1 4,4
    </example>
  </rule>

  <define name="barred_hexes_entered(unit)">
    each hex in unit.path
    where not hex.passable or any step in unit.steps where step.to is hex and not crossable(step.from, hex)
  </define>

  <rule id="impassable" name="moves-where-none-can" on="move charge">
    <title>A unit enters water or a blocked hex, or crosses a creek</title>
    <when>enforced</when>
    <let name="intruders">each unit in movers where any hex in unit.barred_hexes_entered</let>
    <let name="barred">first(intruders).barred_hexes_entered</let>
    <violation>any unit in intruders</violation>
    <against>intruders</against>
    <mark>barred</mark>
    <message>
      The record is inconsistent: the path of {intruders} enters {barred}, which is blocked, or is water or
      lies beyond a creek with no bridge
    </message>
    <explanation>
      A blocked hex can never be entered. Water can be entered, and a creek crossed, only by a bridge. Where
      the record skips hexes, the unit is taken to have found a way.
    </explanation>
    <example expect="violation" title="over a creek">
      hexside creek 4,3 4,4
      unit b1 Blue infantry at=4,3
      turn 1 10:00
      phase Blue movement
      move b1 4,4
    </example>
    <example expect="silent" title="over a bridge">
      terrain water 4,4
      bridge 4,3 4,5
      unit b1 Blue infantry at=4,3
      turn 1 10:00
      phase Blue movement
      move b1 4,4 4,5
    </example>
  </rule>

  <rule id="not-adjacent" name="melee-from-afar" on="event">
    <title>A melee or overrun comes from a hex that does not touch its target</title>
    <when>enforced</when>
    <let name="distant">each unit in actors where distance(unit, named_hex) is not 1</let>
    <when>verb is one of (melee, overrun)</when>
    <violation>any unit in distant</violation>
    <against>distant</against>
    <mark>named_hex</mark>
    <message>
      The record is inconsistent: {first(distant)} is {distance(first(distant), named_hex)|hex|hexes} from
      {named_hex}, but a "{verb}" needs a neighbouring hex
    </message>
    <explanation>
      Attackers stand next to their target. Usually the move before the attack is missing. The attack is
      still judged by the house rules.
    </explanation>
    <example expect="violation" title="one hex lies between">
      unit b1 Blue infantry at=4,2
      unit r1 Red infantry at=4,4
      turn 1 10:00
      phase Blue melee
      melee b1 4,4
    </example>
    <example expect="silent" title="fire carries further">
      unit b1 Blue infantry at=4,2
      unit r1 Red infantry at=4,4
      turn 1 10:00
      phase Blue offensive
      fire b1 4,4
    </example>
  </rule>

  <rule id="no-target" name="attack-on-nobody" on="event">
    <title>An attack is made on a hex with no enemy in it</title>
    <when>enforced</when>
    <let name="attacking_side">
      if any unit in actors where unit.side is acting_side then acting_side else first(actors).side
    </let>
    <when>verb is one of (fire, melee, overrun) and any unit in actors</when>
    <violation>no unit in named_hex.units where unit.side is not attacking_side</violation>
    <against>actors</against>
    <mark>named_hex</mark>
    <message>The record is inconsistent: the "{verb}" of {actors} is aimed at {named_hex}, where no enemy stands</message>
    <explanation>
      Fire, a melee and an overrun need an enemy in the target hex. The attack is dropped, so no house rule
      judges it. Write the attack before the retreat or elimination that it caused.
    </explanation>
    <example expect="violation" title="the defender is removed too early">
      unit b1 Blue infantry at=4,3
      unit r1 Red infantry at=4,4
      turn 1 10:00
      phase Blue melee
      eliminate r1
      melee b1 4,4
    </example>
    <example expect="silent" title="the attack comes first">
      unit b1 Blue infantry at=4,3
      unit r1 Red infantry at=4,4
      turn 1 10:00
      phase Blue melee
      melee b1 4,4
      eliminate r1
    </example>
  </rule>

  <rule id="strength" name="more-than-it-has" on="event">
    <title>A unit loses or detaches more than it has</title>
    <each>unit in actors</each>
    <when>enforced</when>
    <let name="counts_guns">unit.battery and verb is loss</let>
    <let name="strength">if counts_guns then unit.guns else unit.men</let>
    <violation>surely(named_amount is over strength)</violation>
    <message>
      The record is inconsistent: "{verb}" takes {named_amount} {if counts_guns then 'guns' else 'men'} from
      {unit}, which has {strength}
    </message>
    <explanation>
      A loss, detachment or split cannot be larger than the unit. A battery's loss is in guns. Where the
      strength is a range, only more than its top is reported. The unit is left with nothing.
    </explanation>
    <example expect="violation" title="five of four guns">
      unit b1 Blue artillery at=4,3 guns=4
      turn 1 10:00
      phase Red offensive
      loss b1 5
    </example>
    <example expect="silent" title="150 of between 100 and 199 men">
      unit b1 Blue infantry at=4,3 men=1??
      turn 1 10:00
      phase Red offensive
      loss b1 150
    </example>
  </rule>

  <rule id="clock" name="time-runs-backward" on="turn">
    <title>A turn does not follow the one before</title>
    <when>enforced</when>
    <violation>turn is at most previous_turn or minutes_elapsed is under 0</violation>
    <message>
      The record is inconsistent: turn {turn} follows turn {previous_turn}{if minutes_elapsed is under 0
      then ', but has an earlier date and time' else ''}
    </message>
    <explanation>
      Each turn has a higher number than the last, and does not begin before it. Turns may be left out. An
      earlier time without a date means the next day.
    </explanation>
    <example expect="violation" title="the date goes back">
      turn 1 1809-07-06 10:00
      turn 2 1809-07-05 10:15
      phase Blue movement
    </example>
    <example expect="silent" title="past midnight">
      turn 1 1809-07-05 23:00
      turn 3 01:00
      phase Blue movement
    </example>
  </rule>

  <rule id="mismatch" name="log-starts-elsewhere" on="mismatch">
    <title>A log does not start where the last one ended</title>
    <violation>any unit in actors</violation>
    <review>always</review>
    <against>actors</against>
    <message>The record is inconsistent: {difference}</message>
    <explanation>
      Each VASSAL log carries the position from which it starts. Where that is not the end of the log before, a log is
      missing or something was changed while nothing was logged. What happened between them is not judged. A
      difference in a unit is a violation; one in a marker, a card or the module's version is for review.
    </explanation>
    <example expect="violation" title="a unit stands elsewhere">
      unit b1 Blue infantry at=4,3
      turn 1 10:00
      phase Blue turn
      place b1 4,5
      mismatch "b1 was in 4,3 and is in 4,5" units=b1
    </example>
    <example expect="review" title="another version of the module">
      turn 1 10:00
      phase Blue turn
      mismatch "the module's version was 1.0 and is 1.1"
    </example>
    <example expect="silent" title="a unit is merely placed">
      unit b1 Blue infantry at=4,3
      turn 1 10:00
      phase Blue turn
      place b1 4,5
    </example>
  </rule>
</ruleset>
