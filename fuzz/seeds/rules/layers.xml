<ruleset version="1" name="layers" extends="terms.xml" partial="yes">
  <title>The rest of the rule language</title>
  <title lang="de">Der Rest</title>
  <set name="reach" value="3"/>
  <setting name="dusk" value="18:30" type="time">When.</setting>
  <setting name="share" type="number">How much.</setting>
  <disable rule="crowded"/>
  <lock setting="reach"/>
  <table name="weight(arm, size: number)">
    <row arm="cavalry, artillery" size="1 to 300">size * 2.5</row>
    <row>-size / 3</row>
  </table>
  <remember name="marches(unit)" type="number" forget="melee">
    <update on="move" each="unit in movers">unit.marches + 1</update>
  </remember>
  <pattern name="ready">
    <when>unit.arm is not one of (wagon, officer) and unit.hex is not none</when>
  </pattern>
  <note id="2" name="note"><title>A note</title><explanation>Made up.</explanation></note>
  <rule id="1" name="arithmetic">
    <title>Numbers and lists</title>
    <check on="move melee">
      <each>unit in all_units</each>
      <use pattern="ready"/>
      <let name="load">sum weight(other.arm, other.men) for other in foes(unit)</let>
      <let name="next">first(nearest other in all_units to unit where other is not unit)</let>
      <violation>abs(round(load * 90%)) - floor(1 / 3) is at most greatest(ceiling(share), unit.marches)</violation>
      <review because="it is {time}">surely(time is under dusk) and no other in [unit, next] where other.men is 0</review>
      <excuse on="melee" until="move" because="later">all other in all_units satisfy at_start(other.men) is over 0</excuse>
      <against>each other in all_units where other is in foes(unit)</against>
      <with>next</with>
      <mark as="limit">unit.hex</mark>
      <message>{{{load}}} {estimate(least(max other.men for other in all_units, 7), 'a guess')} {next.name}</message>
      <message lang="de">{load|Mann|Leute}</message>
    </check>
    <explanation>Made up.</explanation>
    <example expect="violation" set="share=9">
      agree dusk 19:00
      adopt 3
      unit c1 Blue cavalry at=8,4 men=2??
      turn 1 10:00
      phase Blue movement
      move c1 8,5
    </example>
  </rule>
  <rule id="3" name="standing" on="position" standing="yes" optional="yes">
    <title>A state</title>
    <each>unit in all_units</each>
    <violation>always and not breach_was_in_setup # a comment</violation>
    <message>{unit}</message>
  </rule>
</ruleset>
