<?xml version="1.0" encoding="UTF-8"?>
<!-- A strength is a number of steps. The module does not say which arm a unit is of, who is acting or what is
     attacked, and its terrain is only in the picture of the map. -->
<mapping version="1" module="Vive L'Empereur!" map="Main Map">
  <units property="Unit Side"/>
  <side property="Unit Side">
    <when is="Anglo-Allies">Coalition</when>
    <when is="Prussia">Coalition</when>
  </side>
  <nation property="Unit Side"/>
  <!-- The smallest body that the module knows is the corps. -->
  <brigade property="Formation"/>
  <corps property="Formation"/>
  <strength property="Steps_Level">
    <when is="1">2</when>
    <when is="2">1</when>
  </strength>
  <order>
    <when property="IsDisrupted" is="true">disordered</when>
    <when property="IsShaken" is="true">disordered</when>
    <when property="IsShaken" is="false">good</when>
  </order>
  <eliminated property="CurrentMap" is="Graveyard"/>
  <turn piece="Game Turn">
    <!-- Off its track, the marker says nothing. -->
    <when matches="(?!Turn \d+).*"></when>
  </turn>
</mapping>
