<game version="1" name="club" board="flank">
  <attribute of="unit" name="rounds" type="integer" default="6">The rounds that a battery has left.</attribute>
  <verb name="refill" takes="unit" keys="load: number"><add attribute="rounds" amount="load"/></verb>
  <starter>
    table 30 20
    side Blue
    unit g Blue artillery rounds=2
    turn 1
    refill g load=3
  </starter>
</game>
