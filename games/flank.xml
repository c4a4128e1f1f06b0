<?xml version="1.0" encoding="UTF-8"?>
<game version="1" name="flank" board="flank" ruleset="flank" base-rulesets="flank" about="miniatures game">
  <thing name="side" plural="sides"/>
  <thing name="unit" plural="units"/>
  <choice name="verb" word-kind="trigger">move set attack response square rout recall fire remove</choice>
  <thing name="town" plural="towns"/>
  <choice name="arm">
    <option name="infantry" symbol="cross"/>
    <option name="cavalry" symbol="slash"/>
    <option name="artillery" symbol="disc"/>
  </choice>
  <choice name="formation" word-kind="book">line column march square limbered unlimbered</choice>
  <choice name="order">
    <option name="good"/>
    <option name="disordered" badge="shaken"/>
    <option name="routed" badge="broken"/>
  </choice>
  <choice name="leader">absent excellent good average poor</choice>
  <choice name="aspect">front flank rear</choice>
  <choice name="result" word-kind="book">passed failed</choice>
  <phases word-kind="book">movement reaction fire combat</phases>

  <attribute of="game" name="turn" type="number" default="0">The turn's number.</attribute>
  <attribute of="game" name="phase" type="phase" default="none">The kind of the present phase, or none.</attribute>
  <attribute of="game" name="phasing_side" type="side" default="none">Whose phase it is, or none.</attribute>
  <attribute of="game" name="unfinished" type="flag">The record has said that it ends in mid-phase.</attribute>
  <attribute of="game" name="attacker" type="unit" default="none">
    The unit whose attack is made, answered by a test, or ended; or none.
  </attribute>
  <!-- The gun whose fire is being judged. -->
  <attribute of="game" name="shooter" type="unit" default="none" fact="no"/>
  <attribute of="game" name="shot_is_measured" type="flag" while="shooter">
    Both units of a "fire" have places.
  </attribute>
  <attribute of="game" name="distance" type="decimal" while="shooter">
    Inches from the gun's front to the nearest point of the target.
  </attribute>
  <attribute of="game" name="ahead" type="decimal" while="shooter">
    How far the middle of the gun's front lies ahead of the line that extends the target's front; negative beyond it.
  </attribute>
  <attribute of="game" name="aside" type="decimal" while="shooter">
    How far it lies outside the line that extends the target's nearer side.
  </attribute>
  <attribute of="game" name="behind" type="decimal" while="shooter">
    How far it lies behind the line that extends the target's back.
  </attribute>
  <attribute of="game" name="distance_in_cone" type="decimal" while="shooter">
    Inches to the nearest part of the target in the cone, or none. For opportunity fire without "at", anywhere on its
    way.
  </attribute>
  <attribute of="game" name="distance_to_cone" type="decimal" while="shooter">
    Inches from the cone to the target, likewise; 0 inside it.
  </attribute>

  <attribute of="unit" name="arm" type="arm" default="infantry" key="no">Infantry, cavalry or artillery.</attribute>
  <attribute of="unit" name="formation" type="formation">Its formation; march is a column of march.</attribute>
  <attribute of="unit" name="order" type="order" default="good">Good, disordered or routed.</attribute>
  <attribute of="unit" name="bases" type="number">How many bases it has.</attribute>
  <attribute of="unit" name="response" type="number">Its response number.</attribute>
  <attribute of="unit" name="leader" type="leader" default="absent">
    The grade of the attached leader, or absent.
  </attribute>
  <attribute of="unit" name="guard" type="flag" key="no">It belongs to the guard.</attribute>
  <attribute of="unit" name="max_losses" type="number" default="none">
    The most that it can lose in one combat, or none if not given.
  </attribute>
  <attribute of="unit" name="buildings" type="flag">The record says that it stands in buildings.</attribute>
  <attribute of="unit" name="deployed" type="flag">It is deployed in buildings.</attribute>
  <attribute of="unit" name="moved" type="flag" key="no" needs="move">It has had a "move" in this phase.</attribute>
  <attribute of="unit" name="stirred" type="flag" key="no">
    In this turn it has moved, attacked or been set in another place.
  </attribute>
  <!-- 0 while it is in play. -->
  <attribute of="unit" name="removed_on_line" type="number" default="0" key="no" fact="no"/>
  <attribute of="unit" name="tested" type="flag" key="no" needs="response">
    It has taken a response test in this round of combat.
  </attribute>
  <attribute of="unit" name="opportunity_turn" type="number" default="none" key="no">
    The turn of its last opportunity fire; none once a fire phase of its side has ended since.
  </attribute>
  <attribute of="unit" name="fires_since" type="number" default="0" key="no">
    How often it has fired since its last opportunity fire.
  </attribute>
  <attribute of="unit" name="defender" type="unit" default="none" key="no" while="defender">
    Whom it is attacking, or none.
  </attribute>
  <attribute of="unit" name="attack_is_measured" type="flag" key="no" while="defender">
    Both units had places when it attacked.
  </attribute>
  <attribute of="unit" name="stated_aspect" type="aspect" default="none" key="no" while="defender">
    What its "attack" says, or none.
  </attribute>
  <attribute of="unit" name="measured_aspect" type="aspect" key="no" while="defender">
    What the places show; unknown without them.
  </attribute>
  <attribute of="unit" name="rival_aspect" type="aspect" default="none" key="no" while="defender">
    What they would show after a shift within the tolerance, if that is another; else none.
  </attribute>
  <attribute of="unit" name="gap" type="decimal" default="none" key="no" while="defender">
    Inches from its front to the defender's outline, or none.
  </attribute>
  <attribute of="unit" name="overlap" type="decimal" default="none" key="no" while="defender">
    Inches that its front stands in the defender, or none.
  </attribute>
  <attribute of="unit" name="order_at_attack" type="order" key="no" while="defender">
    Its order as it attacked.
  </attribute>
  <attribute of="unit" name="meets_formation" type="formation" key="no" while="defender">
    The defender's formation then.
  </attribute>
  <attribute of="unit" name="overtaken" type="flag" key="no" while="defender">
    Since then, outside a combat phase, it has lost its order or place, or the defender has routed or gone.
  </attribute>
  <attribute of="unit" name="meets_deployed" type="flag" default="unknown" key="no" while="defender">
    The defender was deployed then.
  </attribute>
  <attribute of="unit" name="meets_perimeter" type="flag" default="unknown" key="no" while="defender">
    The edge that it attacks lies inside a town.
  </attribute>
  <attribute of="unit" name="crosses_obstacle" type="flag" key="no" while="defender">
    It attacks across an obstacle.
  </attribute>
  <attribute of="unit" name="answered" type="flag" key="no" while="defender">
    The defender has taken a response test for this attack.
  </attribute>
  <attribute of="unit" name="square_tried" type="flag" key="no" while="defender">
    The defender has tried a square since the attack.
  </attribute>
  <attribute of="unit" name="defender_failed" type="flag" key="no" while="defender">
    The defender failed that response test.
  </attribute>
  <attribute of="unit" name="defender_order" type="order" key="no" while="defender">
    The defender's order before that test, or else at the attack.
  </attribute>
  <attribute of="unit" name="defender_routed" type="flag" key="no" while="defender" needs="rout">
    The defender has routed since the attack.
  </attribute>
  <attribute of="unit" name="defender_losses" type="number" default="none" key="no" while="defender">
    The losses of that rout, or none.
  </attribute>
  <attribute of="unit" name="recalled" type="flag" key="no" while="defender" needs="recall">
    It has tested for recall since the attack.
  </attribute>

  <verb name="table" role="setup" takes="width: decimal, depth: decimal"/>
  <verb name="side" role="setup" attributes="side" takes="side: new side" keys="player: text"/>
  <verb name="town" role="setup" attributes="town" takes="id: new town, corners: list of point" keys="name: text"/>
  <verb name="unit" role="setup" attributes="unit" takes="id: new unit, side, arm"
        keys="at: point, facing: decimal, width: decimal, depth: decimal, formation, buildings: yes-no,
              deployed: yes-no, bases: number, response: number, order, leader, max_losses: number, guard: flag,
              name: text"/>

  <verb name="turn" role="clock" takes="number"/>
  <verb name="phase" role="clock" takes="side, kind: phase"/>

  <verb name="unfinished" role="setup">
    <set attribute="unfinished" to="yes"/>
  </verb>

  <verb name="move" takes="unit, way: optional list of point"
        keys="facing: decimal, width: decimal, depth: decimal, formation, buildings: yes-no, deployed: yes-no"
        about="After a unit has moved.">
    <set attribute="buildings" field="buildings"/>
    <set attribute="deployed" field="deployed"/>
    <set attribute="moved" to="yes"/>
    <set attribute="stirred" to="yes"/>
  </verb>
  <verb name="set" attributes="unit" takes="unit"
        keys="at: point, facing: decimal, width: decimal, depth: decimal, formation, buildings: yes-no,
              deployed: yes-no, bases: number, response: number, order, leader, max_losses: number"
        about="Before a &quot;set&quot; takes effect.">
    <set attribute="stirred" to="yes" if="at"/>
  </verb>
  <verb name="attack" takes="unit, target: unit" keys="aspect, inside: yes-no, obstacle: flag"
        about="When an attack has been measured.">
    <set attribute="stirred" to="yes"/>
    <set attribute="stated_aspect" field="aspect"/>
    <set attribute="meets_perimeter" field="inside"/>
    <set attribute="crosses_obstacle" field="obstacle"/>
  </verb>
  <verb name="response" takes="unit"
        keys="attacker: unit, leader: integer, size: integer, guard: integer, obstacle: integer, cavalry: integer,
              needs: integer, roll: number, result, order" about="Before a response test takes effect.">
    <set attribute="tested" to="yes"/>
  </verb>
  <verb name="square" takes="unit"
        keys="base: number, penalty: integer, disorder: integer, other: integer, needs: integer, roll: number, result"
        about="Before a try for an emergency square does."/>
  <verb name="rout" takes="unit" keys="losses: number" about="Before a unit routs."/>
  <verb name="recall" takes="unit" keys="roll: number, result" about="When a unit tests for recall.">
    <set attribute="recalled" to="yes"/>
  </verb>
  <verb name="fire" takes="unit, target: unit"
        keys="opportunity: flag, at: point, facing: decimal, aspect, range: decimal, cone: yes-no, enfilade: integer,
              penalty: integer, other: integer" about="When a shot has been measured."/>
  <verb name="remove" takes="unit" about="Before a unit leaves the table."/>

  <sentence verb="move">{unit} moves[ ({formation})]</sentence>
  <sentence verb="set">{unit} changes[: {rest}]</sentence>
  <sentence verb="attack">{unit} attacks {target}[ ({aspect})]</sentence>
  <sentence verb="response">{unit} takes a response test[ ({result})]</sentence>
  <sentence verb="square">{unit} tries to form an emergency square[ ({result})]</sentence>
  <sentence verb="rout">{unit} routs</sentence>
  <sentence verb="recall">{unit} tests for recall[ ({result})]</sentence>
  <sentence verb="fire">{unit} fires at {target}[{opportunity} (opportunity fire)]</sentence>
  <sentence verb="remove">{unit} leaves the table</sentence>

  <trigger name="attack-end">
    For each attack: when a combat phase, the turn or the record ends, its side moves again, or its unit makes
    another. One that has had its test also ends when the other side moves.
  </trigger>
  <trigger name="phase">When a turn or a phase begins.</trigger>

  <fact name="target" type="unit" omitted="none" about="The line's target, or none."/>
  <fact name="roll" type="number" about="The die of a test."/>
  <fact name="needs" type="number" about="The number that the line says a test needed."/>
  <fact name="result" type="result" omitted="none" about="Of a test as the line gives it, or none."/>
  <fact name="order" type="order" omitted="none" about="The order that the line gives, or none."/>
  <fact name="opportunity" type="truth" omitted="none" about="The line is opportunity fire."/>
  <fact name="aspect" type="aspect" about="As the line states it."/>
  <fact name="range" type="number" about="As the line states it, in inches."/>
  <fact name="cone" type="truth" about="The line states that the target is in the gun's cone."/>
  <fact name="enfilade" type="number" about="That modifier of a &quot;fire&quot;; unknown if the line lacks it."/>
  <fact name="penalty" type="number" about="That of a &quot;fire&quot; or a &quot;square&quot;, likewise."/>
</game>
