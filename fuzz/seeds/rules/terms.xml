<ruleset version="1" name="terms" game="hex">
  <title>Much of the rule language</title>
  <example-setup>
    map 9 6
    side Blue
    side Red
  </example-setup>
  <setting name="reach" value="2">How far.</setting>
  <define name="foes(unit)">units_within(unit, reach)</define>
  <rule id="1" name="crowded" on="melee">
    <title>No crowds</title>
    <each>unit in attackers where unit.name matches "H.*" or unit.men / 2 + 1 is over 100</each>
    <let name="near">count foe in foes(unit) where foe.side is not unit.side</let>
    <violation>if near is 0 then false else any other in foes(unit) where other.men is at least unit.men * 1.5</violation>
    <excuse because="it is dark">night</excuse>
    <message>{unit} at {unit.hex} has {near|foe|foes}</message>
    <explanation>Made up.</explanation>
    <example expect="violation" title="outnumbered">
      unit c1 Blue cavalry at=8,4 men=300
      unit r1 Red infantry at=7,4 men=450
      turn 1 10:00
      phase Blue melee
      melee c1 7,4
    </example>
  </rule>
</ruleset>
