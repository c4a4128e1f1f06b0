<?xml version="1.0" encoding="UTF-8"?>
<!-- A made-up game to start from; hexlint-game(5) describes this file. Save it as orchard.xml, and run
     "hexlint verify orchard.xml" after each change. "hexlint new orchard.xml" then writes a log to fill in.
     Name its rules by adding ruleset="orchard-rules.xml" below, and give that set game="orchard.xml". -->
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
</game>
