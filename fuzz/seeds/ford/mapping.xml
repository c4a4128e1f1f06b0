<mapping version="1" module="Ford" map="Field">
  <units property="Side"/>
  <side property="Side"/>
  <home side="Blue" edge="west"/>
  <arm property="Type"><when matches="Cav.*">cavalry</when><otherwise>infantry</otherwise></arm>
  <strength property="Strength"/>
  <brigade property="Type"/>
  <corps property="Side"/>
  <facing property="Front_Degrees" zero="n"/>
  <eliminated property="CurrentMap" is="Box"/>
  <turn property="Round" divide="1"/>
  <acting property="Acting"/>
  <attack chat="^\* (?'unit'.+) attacks (?'at'\w+)"/>
  <ground elsewhere="clear"><tile is="Wood" terrain="forest" elevation="1"/></ground>
</mapping>
