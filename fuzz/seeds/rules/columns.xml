<ruleset version="1" name="columns" game="hex-and-counter">
  <precedence>far result allowance</precedence>
  <table name="gives(die: number, odds)">
    <columns of="odds">'1:2', '1:1' | '2:1'</columns>
    <row die="1 to 3">Dr | De</row>
    <row>Ar | Ex</row>
  </table>
  <define name="wet(step)">hexside_between(step.from, step.to, road)</define>
  <rule id="result" name="wrong-result" on="attack">
    <violation>result is not gives(die, odds_of(attackers.strength, defenders.strength).shifted(1))</violation>
    <review because="over a road">line_crosses(first(attackers), target, wet)</review>
    <message>{die} and {result}</message>
    <example expect="violation">
      unit a Blue artillery at=1,1 strength=3
      unit x Red infantry at=3,1 strength=2
      turn 1
      phase Blue combat
      attack a x die=1 result=Dr
    </example>
  </rule>
  <rule id="far" name="far" on="move">
    <each>unit in movers</each>
    <violation>unit.hex is not in hexes_in_reach(unit, unit.moved_from, 2, step_cost)</violation>
    <mark as="way">unit.listed_path</mark>
    <message>{listed_way_cost(unit, step_cost, in_enemy_zone)}</message>
    <example expect="violation">
      unit a Blue infantry at=1,1 movement=1
      turn 1
      phase Blue movement
      move a 1,2 1,5
    </example>
  </rule>
</ruleset>
