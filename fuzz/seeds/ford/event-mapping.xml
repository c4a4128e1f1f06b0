<mapping version="1" extends="mapping.xml">
  <event chat="aims at (?'foe'.+)"/>
  <event verb="melee" far="fire" dice="Pair" once="yes">
    <unless property="foe" is="Guard"/>
    <field name="units"><find property="Side" is="Blue"/><also hex="Fires"/></field>
    <field name="hex"><find marker="Aim" named="foe"/><find marker="Aim"/></field>
  </event>
  <event verb="fire" chat="- (?'units'.+) attack (?'hex'.+)" typed="yes">
    <field name="auto" dice="any"><when is="5">no</when></field>
  </event>
  <event verb="loss" changes="LocationName">
    <if marker="Aim"/>
    <field name="amount" chat="takes (?'value'\w+)" default="~1"/>
  </event>
  <event verb="burning" changes="Fires" matches="\w+"><field name="hexes" property="value"/></event>
  <event verb="set" chat="\* (?'units'.+) drills (?'formation'.+)"/>
</mapping>
