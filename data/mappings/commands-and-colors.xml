<?xml version="1.0" encoding="UTF-8"?>
<!-- Version 4 of the module. A strength is a number of blocks. -->
<mapping version="1" module="Commands &amp; Colors: Napoleonics" map="Main Map"
         game="commands-and-colors" ruleset="commands-and-colors">
  <units property="Type" matches="Unit|Leader"/>
  <side property="Side"/>
  <home side="Allies" edge="north"/>
  <home side="French" edge="south"/>
  <nation property="Army"/>
  <arm property="Class">
    <when is="INF">infantry</when>
    <when is="CAV">cavalry</when>
    <when is="ART">artillery</when>
    <when is="LDR">officer</when>
  </arm>
  <class>
    <when matches=".*Guard.*">guard</when>
    <when matches=".*Militia.*">militia</when>
    <when matches=".*(Light|Rifle).*">light</when>
    <otherwise>line</otherwise>
  </class>
  <!-- A battery without a kind is foot artillery. The Young Guard and the light guards move as light infantry. -->
  <kind>
    <when matches=".*Horse Artillery.*">horse</when>
    <when matches=".*Cossack.*">cossack</when>
    <when matches=".*Lancer.*">lancer</when>
    <when matches=".*(Heavy|Cuirassier).*">heavy</when>
    <when matches=".*(Light|Young Guard).*">light</when>
  </kind>
  <weapon>
    <when matches=".*Rifle.*">rifle</when>
    <when matches=".*Rocket.*">rocket</when>
    <when matches=".*Artillery.*">cannon</when>
    <when matches=".*(Infantry|Young Guard|Old Guard).*">musket</when>
  </weapon>
  <strength property="Strength"/>

  <!-- The game knows no disorder, and no formation but the square, so the others are estimates. -->
  <order><otherwise>good</otherwise></order>
  <formation>
    <when property="SqMarker" matches="[1-9]\d*">square</when>
    <when property="Class" is="INF">~line</when>
    <when property="Class" is="ART">~unlimbered</when>
  </formation>

  <!-- The tracks of victory banners. -->
  <eliminated property="CurrentZone" matches="Allies|French"/>

  <!-- gTurn counts the turns of both players, from 2. -->
  <turn property="gTurn" divide="2"/>
  <acting property="gActiveSide"/>
  <phase><otherwise>turn</otherwise></phase>

  <!-- The two markers may be moved about until the dice are rolled. -->
  <attack chat="^\* \[ .* rolls \d+ di(c)?e" from-piece="Attacker" at-piece="Target"/>
  <attacking property="MarkerLevel" matches="-1|-2"/>

  <ground elsewhere="clear">
    <tile matches="Forest.*" terrain="forest"/>
    <tile is="Orchard" terrain="orchard"/>
    <tile matches="Town.*" terrain="town"/>
    <tile matches="Walled (Farm|Garden)" terrain="farm"/>
    <tile is="Castle" terrain="chateau"/>
    <tile matches="Church|Tower|Windmill" terrain="building"/>
    <tile is="Rugged Hill" terrain="blocked" elevation="1"/>
    <tile matches="Hill.*" elevation="1"/>
    <tile is="Sand Quarry" terrain="rough"/>
    <tile is="Marsh" terrain="marsh"/>
    <tile is="Lake" terrain="water"/>
    <tile matches="Bridge.*" terrain="clear" road="yes"/>
    <!-- Field works bear on some sides of their hex only, and those are not read. -->
    <tile matches="Fieldworks.*" terrain="clear"/>
    <!-- Water with a road is a ford. A river may be set to be one, or to stop few units or none. -->
    <tile property="moveRule" matches="noEffect|stopNotINF" terrain="~clear"/>
    <tile matches="River Ford.*|Frozen Lake" terrain="water" road="yes"/>
    <tile property="streamRule" terrain="water" road="yes"/>
    <!-- A scenario's notes may let any river be forded. -->
    <tile matches="River.*|Destroyed Bridge.*" terrain="~water"/>
    <!-- Any other tile leaves its hex unknown. -->
    <tile property="Type" is="Terrain"/>
  </ground>
</mapping>
