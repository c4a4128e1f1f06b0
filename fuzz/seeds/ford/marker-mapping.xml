<mapping version="1" extends="mapping.xml">
  <parent property="Note"/>
  <nation property="Side"/>
  <class><when matches=".*(Guard|Foot).*">guard</when></class>
  <order><when property="Step_Level" is="2">~disordered</when></order>
  <turn chat="moves"/>
  <acting chat="^\* (?'value'\w+)"><when is="1st">Blue</when></acting>
  <phase piece="Marker"><otherwise>turn</otherwise></phase>
  <attack chat="attacks" from-piece="Marker" at-piece="Wood" verb="fire"/>
  <ground file="ground.hexlog" elsewhere="clear"><tile matches="W.*" road="yes"/></ground>
</mapping>
