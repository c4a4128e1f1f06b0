<?xml version="1.0" encoding="UTF-8"?>
<!-- For the made-up module aldermoor.vmod. doc/vassal-guide.md tells how it came about. -->
<mapping version="1" module="Aldermoor" game="napoleon-at-waterloo">
  <pieces file="aldermoor.csv"/>
  <ground file="terrain.hexlog"/>
  <eliminated property="CurrentMap" is="Eliminated"/>

  <turn property="Turn"/>
  <acting property="Phase">
    <when words="French">French</when>
    <when words="Allied">Allied</when>
  </acting>
  <phase property="Phase">
    <when words="moves">movement</when>
    <when words="attacks">combat</when>
  </phase>

  <event verb="attack" chat="(?'attackers'[^>*]+) attacks? (?'defenders'.+)" typed="yes">
    <field name="die" dice="1d6"/>
    <field name="result" chat="result:? (?'value'\S+)" typed="yes"/>
  </event>
</mapping>
