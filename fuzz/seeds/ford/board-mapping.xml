<mapping version="1" module="Ford" map="Field" game="hex-and-counter">
  <pieces file="pieces.csv"/>
  <ground elsewhere="clear"/>
  <eliminated property="CurrentMap" is="Box"/>
  <turn property="Round"/>
  <acting property="Acting"/>
  <event verb="attack" chat="(?'attackers'[^>*]+) attacks (?'defenders'.+)">
    <field name="die" chat="rolls (?'value'\d+)"/>
    <field name="result" chat="result (?'value'\w+)"/>
  </event>
</mapping>
