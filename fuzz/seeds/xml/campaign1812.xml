<?xml version="1.0" encoding="UTF-8"?>
<hexlog version="1">
  <game kind="campaign1812"/>
  <side side="French"/>
  <side side="Russian"/>
  <town id="Warsaw" at="0,10"/>
  <town id="Lomza" fortified="yes"/>
  <road from="Warsaw" to="Lomza" km="25"/>
  <base town="Lomza" side="Russian" level="2"/>
  <corps id="I" side="French"/>
  <unit id="f1" side="French" kind="infantry" at="Warsaw" men="10000" corps="I" rations="3"/>
  <unit id="rc" side="Russian" kind="cavalry" at="Lomza" men="2000" scouting="3"/>
  <day date="1812-07-24"/>
  <convoy id="c1" side="French" town="Warsaw"/>
  <move unit="f1" towns="Lomza"/>
  <battle id="b" unit="f1" against="rc"/>
  <result battle="b" side="French" result="won"/>
  <losses unit="f1" battle="b" men="900"/>
  <day date="1812-07-25"/>
  <supply unit="f1" supplied="yes"/>
</hexlog>
