<?xml version="1.0" encoding="UTF-8"?>
<!-- Version 4 of the module. A strength is a number of blocks. -->
<mapping version="1" module="Commands &amp; Colors: Napoleonics" map="Main Map" game="commands-and-colors"
         ruleset="commands-and-colors">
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
  <type>
    <when matches=".*Old Guard.*">old-guard</when>
    <when matches=".*Young Guard.*">young-guard</when>
    <when words="Grenadier">grenadier</when>
    <when words="Grenzer">grenzer</when>
    <when words="Conscript">conscript</when>
    <when property="Conscript_Active" is="true">conscript</when>
    <when words="Reserve">reserve</when>
    <when words="Cuirassier">cuirassier</when>
    <when words="Swiss Hanoverian">auxiliary</when>
    <when words="Leader">plain</when>
    <when property="Class" is="LDR">portrait</when>
    <otherwise>plain</otherwise>
  </type>
  <strength property="Strength"/>
  <full property="MaxStrength"/>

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

  <!-- Cards. One that is discarded is not played, but for a tactician card's default action. -->
  <event verb="play" chat="(?x) \bplays \s (?: (?'card' Scout|Probe|Attack|Assault|Take\sCommand )
                                               \s (?'section' Left|Center|Right|Any ) (?: \sFlank|\sSection )?
                                             | (?'card' [^(]+? ) (?: \scounter )? )
                           (?: \s \( (?: (?'copies' Scout|Probe|Attack|Assault|Take\sCommand ) \s.* | (?'copies' .* ) ) \) )?
                           \s from \b (?: \s (?'by' Allies|French ) \sHand )? (?! .* \bplays\s )">
    <field name="card" default="unknown"/>
    <field name="section"><when is="Center">centre</when></field>
    <field name="copies" default=""/>
  </event>
  <event verb="play" chat="discards .* from (?:(?'by'Allies|French) Hand|.*) for Tactician Card Default Action">
    <field name="card"><otherwise>default-action</otherwise></field>
  </event>

  <!-- Who attacks whom, in the words of version 4.1 and of 4.2. A unit's blocks follow its name. -->
  <event chat="\battacks (?:in Bonus Combat )?from (?'attacker'.+?) [\[*]"/>
  <event chat="\btargets (?'target'.+?) [\[*]"/>
  <event chat="^\* ?(?'target'.+?)(?: \[.*)? targeted on "/>
  <event chat="^\* ?(?'attacker'.+?)(?: \[.*)? on .* may (?:bonus )?attack (?'target'.+?)(?: \[.*)? on "/>

  <!-- What the next roll is for, where the module says so. -->
  <event chat="(?'next'Leader (?:Casualty )?Check) \(\d*d\)"/>
  <event chat="Rolling 2d for (?'next'Leader Unit Reform)"/>
  <event chat="(?'next'Lancers)! Re-rolling"/>

  <!-- The markers may be moved about until the dice are rolled, and they do not follow a unit that advances. A garrison is no unit. -->
  <event verb="melee" far="fire" chat="\[ .* rolls \d+ di(?:c)?e:" once="yes">
    <unless property="next" matches="Leader.*|Lancers"/>
    <unless property="attacker" words="Garrison"/>
    <unless property="target" words="Garrison"/>
    <field name="units">
      <find marker="Attacker" named="attacker"/>
      <find marker="Attacker"/>
      <find property="MarkerLevel" is="-1" named="attacker"/>
      <find property="MarkerLevel" is="-1"/>
      <also property="MarkerLevel" is="-2"/>
    </field>
    <field name="hex">
      <find marker="Target" named="target"/>
      <find marker="Target"/>
    </field>
  </event>

  <event verb="roll" chat="(?x) \[ \s .* \s rolls \s (?'dice' \d+ ) \s dic?e:
                           (?: \s? (?: INFx(?'inf' \d+ ) | CAVx(?'cav' \d+ ) | ARTx(?'art' \d+ )
                                     | XSWx(?'sabres' \d+ ) | FLGx(?'flags' \d+ ) ) )*">
    <field name="purpose">
      <when property="next" matches="Leader.*Check">leader</when>
      <when property="next" is="Leader Unit Reform">rally</when>
      <when property="next" is="Lancers">reroll</when>
      <when property="attacker" words="Garrison">other</when>
      <when property="target" words="Garrison">other</when>
    </field>
  </event>

  <!-- An announcement holds for one roll, and not beyond the check or the attack. -->
  <event chat="(?'next' rolls \d+ di| attacks | targets | targeted | may (?:bonus )?attack |\*\*\* (?:hit|survives))"/>

  <ground elsewhere="clear">
    <tile matches="Forest.*" terrain="forest"/>
    <tile is="Orchard" terrain="orchard"/>
    <tile matches="Town.*" terrain="town"/>
    <tile is="Walled Garden" terrain="forest"/>
    <tile is="Walled Farm" terrain="farm"/>
    <tile is="Castle" terrain="chateau"/>
    <tile matches="Church|Tower|Windmill" terrain="building"/>
    <tile is="Rugged Hill" terrain="blocked" elevation="1"/>
    <tile matches="Hill.*" elevation="1"/>
    <tile is="Sand Quarry" terrain="rough"/>
    <tile is="Marsh" terrain="marsh"/>
    <tile is="Lake" terrain="water"/>
    <tile matches="Bridge.*" terrain="clear" road="yes"/>
    <tile matches="Fieldworks.*" terrain="clear"/>
    <!-- Water with a road is a ford. A river may be set to be one, or to stop few units or none. -->
    <tile property="moveRule" matches="noEffect|stopNotINF" terrain="~clear"/>
    <tile matches="River Ford.*|Frozen Lake" terrain="water" road="yes"/>
    <tile property="streamRule" terrain="water" road="yes"/>
    <!-- A scenario's notes may let any river be forded. -->
    <tile matches="River.*|Destroyed Bridge.*" terrain="~water"/>
    <!-- Any other tile leaves its hex unknown. -->
    <tile property="Type" is="Terrain"/>

    <features is="Frozen Lake"><ice><otherwise>yes</otherwise></ice></features>
    <features property="fwSides">
      <works property="fwSides" default="0"/>
      <works_from property="_Degrees">
        <when is="0">e</when>
        <when is="60">se</when>
        <when is="120">sw</when>
        <when is="180">w</when>
        <when is="240">nw</when>
        <when is="300">ne</when>
      </works_from>
    </features>
  </ground>
</mapping>
