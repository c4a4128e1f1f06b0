<?xml version="1.0" encoding="UTF-8"?>
<ruleset version="1" name="battleground-terms" game="hex">
  <title>What the Battleground club's levels have in common</title>
  <title lang="de">Was die Stufen des Battleground-Clubs gemeinsam haben</title>
  <description>
    The terms and the parts of rules that "advanced" and "historical" share. It has no rules of its own.
  </description>
  <description lang="de">
    Die Begriffe und Regelteile, die „advanced“ und „historical“ gemeinsam nutzen. Eigene Regeln enthält es
    nicht.
  </description>

  <!-- Protected ground (principle III) -->

  <define name="built_up(hex)">hex.terrain is one of (farm, chateau, village, town)</define>
  <define name="wooded(hex)">hex.terrain is one of (orchard, forest)</define>

  <define name="battalions(units)">each unit in units where unit.battalion</define>
  <define name="skirmishers(units)">each unit in units where unit.skirmisher</define>

  <!-- Horses, guns, wagons and large battalions stand outside a lone building. -->
  <define name="too_much_for_a_building(units)">
    (any unit in units where unit.arm is one of (cavalry, artillery, wagon))
    or units.battalions.men is at least 200
  </define>

  <define name="protected(hex)">
    hex.built_up or hex.wooded or (hex.terrain is building and not hex.units.too_much_for_a_building)
  </define>

  <define name="open(hex)">not hex.protected</define>

  <!-- Who is judged when a movement phase ends, and which enemies count then -->

  <define name="judged(unit)">not unit.routed and (not unit.fixed or surveying_setup)</define>

  <define name="counts_for(enemy: unit, unit)">
    enemy.enemy_of(unit) and not enemy.routed and not at_start(enemy.hidden)
  </define>

  <pattern name="inherited">
    <excuse because="the set-up already had this breach, and the player has not moved the unit">
      breach_was_in_setup and not unit.ever_moved
    </excuse>
    <because lang="de">das war schon in der Aufstellung so, und der Spieler hat die Einheit nicht bewegt</because>
  </pattern>

  <!-- Leashes. A rule says what its "anchors" and its "limit" are, whether the skirmisher is "free" of
       the leash, and whether fighting "could_have_stranded" it where it began the phase. -->

  <define name="nearest_formed_friends(unit)">
    nearest friend in unit.side.units to unit where friend.battalion or friend.battery
  </define>

  <!-- A parent that the fog may hide leaves the gap unknown whoever is nearest, so that is not sought. -->
  <define name="parent_or_nearest(unit)">
    if unit.side.in_fog and not surely(unit.parent.on_map) and not surely(not unit.parent.on_map) then [unit.parent]
    else if unit.parent.on_map then [unit.parent] else unit.nearest_formed_friends
  </define>

  <pattern name="leash">
    <let name="gap">min distance(unit, anchor) for anchor in anchors</let>
    <let name="began_beyond">
      not unit.just_detached and at_start(gap is over limit and could_have_stranded)
    </let>
    <violation that="the skirmisher is further from its parent, or the unit that takes its place, than the leash
                     allows, and nothing frees it">
      gap is over limit and not free
    </violation>
    <that lang="de">
      der Plänkler steht weiter als erlaubt von seiner Stammeinheit oder deren Ersatz entfernt, und nichts befreit
      ihn davon
    </that>
    <use pattern="inherited"/>
    <excuse because="it began the phase {at_start(gap)} hexes out, perhaps through the fighting, and has come nearer">
      began_beyond and gap is under at_start(gap)
    </excuse>
    <because lang="de">
      die Einheit stand zu Beginn der Phase {at_start(gap)} Felder entfernt, vielleicht infolge der Kämpfe, und
      ist näher gekommen
    </because>
    <excuse because="it began the phase this far out, perhaps through the fighting">
      began_beyond and gap is at_start(gap) and not breach_was_violation
    </excuse>
    <because lang="de">
      die Einheit stand schon zu Beginn der Phase so weit entfernt, vielleicht infolge der Kämpfe
    </because>
    <let name="halves_of_parent">
      each half in unit.side.units
      where half.battalion and unit.parent is in anchors
            and (half is unit.parent or half.parent is unit.parent or half is unit.parent.parent)
    </let>
    <let name="gap_to_a_half">min distance(unit, half) for half in halves_of_parent</let>
    <let name="former_gap_to_a_half">
      at_start(min distance(unit, half) for half in halves_of_parent where not half.just_detached)
    </let>
    <excuse because="it began the phase this far out or further, measured to the nearer half of its battalion">
      halves_of_parent.size is over 1 and not unit.just_detached and at_start(could_have_stranded)
      and former_gap_to_a_half is over limit and gap_to_a_half is at most former_gap_to_a_half
      and not breach_was_violation
    </excuse>
    <because lang="de">
      die Einheit stand schon zu Beginn der Phase mindestens so weit entfernt, gemessen zur näheren Hälfte ihres
      Bataillons
    </because>
    <with>anchors</with>
    <mark as="limit">hexes_within(first(anchors), limit)</mark>
    <measured>{gap|hex|hexes}</measured>
    <measured lang="de">{gap|Feld|Felder}</measured>
    <limit>at most {limit|hex|hexes}</limit>
    <limit lang="de">höchstens {limit|Feld|Felder}</limit>
    <message>
      {unit} is {gap|hex|hexes} from
      {if unit.parent is in anchors then 'its parent' else 'the nearest friendly battalion or battery,'}
      {anchors}; the limit is {limit}
    </message>
    <message lang="de">
      {unit} steht {gap|Feld|Felder} von {if unit.parent is in anchors then 'der Stammeinheit' else
      'der nächsten eigenen Infanterie oder Artillerie'} {anchors} entfernt; der Höchstabstand beträgt {limit}
    </message>
  </pattern>

  <!-- Captured wagons -->

  <define name="captured_behind_lines(wagon: unit)">
    if wagon.said_behind or wagon.said_not_behind then wagon.said_behind
    else estimate(captor.behind_lines, 'whether the wagon was captured behind the lines')
  </define>

  <remember name="plundered(unit)">
    <update on="capture" each="wagon in actors">not captor.cavalry and wagon.captured_behind_lines</update>
  </remember>

  <!-- Blocking a retreat. A rule names each "unit" that might be a blocker, and the "absent" ones that
       are taken off the map in thought. -->

  <define name="bystanders">
    each unit in units_within(target, 2) where unit.side is not defending_side and unit is not in attackers
  </define>

  <define name="officers_and_wagons">each unit in bystanders where not unit.combat_unit</define>

  <remember name="moved_since_rout(unit)">
    <update on="move charge" each="unit in movers">
      unit.routed and (unit.moved_since_rout or any hex in unit.path)
    </update>
    <update on="change" each="unit in actors">unit.routed and unit.moved_since_rout</update>
  </remember>

  <define name="closers(hex)" builtin="yes"
          about="The defenders' enemies that stand in the hex or, if no friend does, have it in their zone of control.">
    [each unit in hex.units where unit.side is not defending_side,
     each unit in units_within(hex, 1)
     where unit.side is not defending_side and unit.controls(hex)
           and no friend in hex.units where friend.side is defending_side]
  </define>

  <define name="closer(hex)" builtin="yes"
          about="One that is surely among the closers: for choice an attacker, and then a combat unit.">
    first([each unit in attackers where surely(unit is in hex.closers and unit.combat_unit),
           each unit in attackers where surely(unit is in hex.closers),
           each unit in hex.closers where surely(unit is in hex.closers and unit.combat_unit),
           each unit in hex.closers where surely(unit is in hex.closers)])
  </define>

  <pattern name="blocking">
    <let name="closed">
      each hex in retreat_hexes(absent) where unit.hex is hex or unit.controls(hex)
    </let>
    <when that="a combat unit is among the defenders">any defender in defenders where defender.combat_unit</when>
    <that lang="de">unter den Verteidigern ist eine Kampfeinheit</that>
    <when that="the defenders have no hex to retreat to">no hex in target.neighbours where hex.retreat_hex(none)</when>
    <that lang="de">den Verteidigern bleibt kein Rückzugsfeld</that>
    <violation that="the unit holds or controls a hex that would be open without it and the others that may not block">
      any hex in closed
    </violation>
    <that lang="de">
      die Einheit besetzt oder kontrolliert ein Feld, das ohne sie und die anderen, die nicht sperren dürfen, frei
      wäre
    </that>
    <excuse because="the unit is fixed, so the player did not choose its place">unit.fixed</excuse>
    <because lang="de">die Einheit ist gebunden, der Spieler hat ihren Standort also nicht gewählt</because>
    <excuse because="the wagon was plundered and may not be moved">unit.plundered</excuse>
    <because lang="de">der Wagen ist geplündert und darf nicht bewegt werden</because>
    <excuse because="the game program put the unit there">unit.last_move is one of (retreat, advance)</excuse>
    <because lang="de">das Spielprogramm hat die Einheit dorthin gesetzt</because>
    <excuse because="the player has not moved the unit since it routed">
      unit.routed and not unit.moved_since_rout
    </excuse>
    <because lang="de">der Spieler hat die Einheit seit ihrer Flucht nicht bewegt</because>
    <excuse on="retreat" until="melee overrun fire phase-end turn"
            because="a defender retreated all the same, so a way was open">
      any mover in movers where mover is in defenders
    </excuse>
    <because lang="de">ein Verteidiger hat sich doch zurückgezogen, es war also ein Weg frei</because>
    <with>[defenders, attackers]</with>
    <mark>closed</mark>
    <mark as="open" because="the defenders can retreat there">
      hex in target.neighbours where hex.retreat_hex(none)
    </mark>
    <because lang="de">dorthin können die Verteidiger zurück</because>
    <mark because="would be open but for {each other in absent where other.hex is hex or other.controls(hex)}">
      hex in closed
    </mark>
    <because lang="de">wäre frei ohne {each other in absent where other.hex is hex or other.controls(hex)}</because>
    <mark as="closed" because="no unit can enter it ({hex.terrain})">hex in target.neighbours where not hex.passable</mark>
    <because lang="de">keine Einheit kann es betreten ({hex.terrain})</because>
    <mark as="closed" because="across a creek with no bridge">
      hex in target.neighbours where not crossable(target, hex)
    </mark>
    <because lang="de">hinter einem Fluss ohne Brücke</because>
    <mark as="closed" because="held by {hex.closer}">hex in target.neighbours where hex.closer.hex is hex</mark>
    <because lang="de">besetzt von {hex.closer}</because>
    <mark as="zone" because="in the zone of control of {hex.closer}">
      hex in target.neighbours where any other in hex.closers
    </mark>
    <because lang="de">in der Kontrollzone von {hex.closer}</because>
    <mark because="is attacked; on {6 - (count next in target.neighbours)} of its 6 sides the map ends">
      hex in [target] where (count next in target.neighbours) is under 6
    </mark>
    <because lang="de">
      wird angegriffen; an {6 - (count next in target.neighbours)} seiner 6 Seiten endet die Karte
    </because>
    <message>
      The melee on {target} leaves {defenders} no hex to retreat to; without the {unit.arm} {unit},
      {closed} would be open
    </message>
    <message lang="de">
      Im Nahkampf um {target} bleibt für {defenders} kein Rückzugsfeld; ohne {unit.arm} {unit} wäre der Weg nach
      {closed} frei
    </message>
  </pattern>

  <!-- Rules that both levels have -->

  <pattern name="cavalry-into-cover">
    <let name="riders">each unit in attackers where unit.cavalry</let>
    <violation that="cavalry is among the attackers, and the attacked hex is protected">
      (any unit in riders) and target.protected
    </violation>
    <that lang="de">unter den Angreifern ist Kavallerie, und das angegriffene Feld ist geschützt</that>
    <against>riders</against>
    <with>defenders</with>
    <mark>target</mark>
    <message>
      The {verb} by {riders} goes into the {target.terrain} at {target}, a protected hex, which cavalry may
      not attack
    </message>
    <message lang="de">
      Der Angriff ({verb}) von {riders} gilt dem geschützten Feld {target} ({target.terrain}), das Kavallerie
      nicht angreifen darf
    </message>
  </pattern>

  <pattern name="skirmisher-in-rear">
    <each that="the unit is a skirmisher that has moved in this phase, and is neither fixed nor routed">
      unit in acting_side.units where unit.skirmisher and unit.judged and unit.moved
    </each>
    <that lang="de">
      die Einheit ist ein Plänkler, der in dieser Phase gezogen ist und weder gebunden ist noch flüchtet
    </that>
    <let name="outflanked">
      each enemy in units_within(unit, 1)
      where (enemy.battalion or enemy.battery) and enemy.counts_for(unit) and unit.hex is in enemy.rear
    </let>
    <when that="no friendly battalion or cavalry is in its hex">
      no friend in unit.stack where friend.battalion or friend.cavalry
    </when>
    <that lang="de">in ihrem Feld steht weder ein eigenes Bataillon noch eigene Kavallerie</that>
    <violation that="it stands in an open rear hex of an enemy battalion or battery that was visible and is not routed">
      unit.hex.open and any enemy in outflanked
    </violation>
    <that lang="de">
      sie steht in einem offenen Feld im Rücken eines feindlichen Bataillons oder einer Batterie, die sichtbar war
      und nicht flüchtet
    </that>
    <excuse because="that enemy is not in its zone of control, so the purpose of the move is unproven">
      no enemy in outflanked where unit.controls(enemy.hex)
    </excuse>
    <because lang="de">
      dieser Gegner steht nicht in der Kontrollzone des Plänklers, die Absicht der Bewegung ist also nicht
      erwiesen
    </because>
    <with>outflanked</with>
    <mark because="a rear hex of {first(outflanked)}">hex in first(outflanked).rear</mark>
    <because lang="de">liegt im Rücken von {first(outflanked)}</because>
    <message>{unit} moved to {unit.hex}, an open hex in the rear of {outflanked}</message>
    <message lang="de">{unit} ist in das offene Feld {unit.hex} im Rücken von {outflanked} gezogen</message>
  </pattern>
</ruleset>
