<?xml version="1.0" encoding="UTF-8"?>
<game version="1" name="orchard" board="hex">
  <choice name="terrain">clear orchard desert</choice>
  <choice name="arm">infantry tank</choice>
  <choice name="result">won lost</choice>
  <phases>movement combat</phases>

  <attribute of="unit" name="movement" type="number">Its movement points.</attribute>

  <verb name="attack" takes="attackers: units, defenders: units" keys="die: number 1 to 6, result"/>
</game>
