<ruleset version="1" name="small">
<rule id="1" name="large" on="move"><title>Too large</title>
<each>unit in movers</each><violation>unit.men is over 100</violation><message>{unit}</message>
</rule></ruleset>
