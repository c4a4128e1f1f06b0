<?xml version="1.0" encoding="UTF-8"?>
<game version="1" name="orchard" board="hex">
  <choice name="terrain">clear orchard desert</choice>
  <choice name="arm">infantry tank</choice>
  <choice name="result">won lost</choice>
  <phases>movement combat</phases>

  <attribute of="unit" name="movement" type="number">Its movement points.</attribute>

  <verb name="attack" takes="attackers: units, defenders: units" keys="die: number 1 to 6, result">
    <attack/>
  </verb>
  <verb name="advance" takes="units, hex" follows="attack">
    <move forced="yes"/>
  </verb>
  <choice name="hexside"><option name="road"/><option name="wadi" about="A dry river."/></choice>
  <attribute of="side" name="mood" type="result or unknown" default="won" doubt="the mood of %s"/>
  <verb name="enter" takes="units, hex"><field name="shift" type="required integer -2 to 2" key="yes"/><place/></verb>
</game>
