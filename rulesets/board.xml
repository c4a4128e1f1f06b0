<?xml version="1.0" encoding="UTF-8"?>
<!-- Its examples are played in the game hex, but it says only what holds on any hex board. -->
<ruleset version="1" name="board" game="hex" blames="record" library="yes">
  <title>What every declared game on a hex board starts with</title>
  <title lang="de">Womit jedes selbst beschriebene Spiel auf einem Hexfeldplan beginnt</title>
  <description>
    A few terms, and a check of the record, for the games that a game file declares. A rule set may replace each.
  </description>
  <description lang="de">
    Einige Begriffe und eine Prüfung der Aufzeichnung für die Spiele, die eine Spieldatei beschreibt. Ein Regelwerk
    darf jedes davon ersetzen.
  </description>

  <define name="friend_of(unit, other: unit)" builtin="yes" about="Whether the two are of one side.">
    unit.side is other.side
  </define>

  <define name="enemy_of(unit, other: unit)" builtin="yes" about="Whether the two are of different sides.">
    unit.side is not other.side
  </define>

  <define name="adjacent_units(unit)" builtin="yes" about="The units of any side in the six hexes around it.">
    each other in units_within(unit, 1) where other.hex is not unit.hex
  </define>

  <define name="size(units)" builtin="yes" about="How many units a list has.">count unit in units</define>

  <define name="size(hexes)" builtin="yes" about="How many hexes a list has.">count hex in hexes</define>

  <rule id="gone" name="unit-is-gone" on="event">
    <title>An event names a unit that is not on the map</title>
    <title lang="de">Ein Ereignis nennt eine Einheit, die nicht auf der Karte steht</title>
    <each that="the event names the unit">unit in named_units</each>
    <that lang="de">das Ereignis nennt die Einheit</that>
    <violation that="it is not on the map, and the event does not bring it on">
      not unit.on_map and unit is not in actors
    </violation>
    <that lang="de">sie steht nicht auf der Karte, und das Ereignis bringt sie nicht ins Spiel</that>
    <message>The record is inconsistent: "{verb}" concerns {unit}, which is not on the map</message>
    <message lang="de">
      Die Aufzeichnung ist nicht stimmig: „{verb}“ betrifft {unit}, doch diese Einheit steht nicht auf der Karte
    </message>
    <explanation>
      A unit that has left the map, or has not arrived, takes part in nothing but an event that brings it on. For that
      unit the event is dropped, so no other rule sees it.
    </explanation>
    <explanation lang="de">
      Eine Einheit, die die Karte verlassen hat oder noch nicht eingetroffen ist, nimmt nur an einem Ereignis teil, das
      sie ins Spiel bringt. Jedes andere entfällt für sie, sodass keine andere Regel es sieht.
    </explanation>
    <example expect="violation" title="it moves after it was eliminated">
      unit b1 Blue cavalry at=0,3
      turn 1 10:00
      phase Blue movement
      eliminate b1
      move b1 1,3
    </example>
    <example expect="silent" title="it moves first">
      unit b1 Blue cavalry at=0,3
      turn 1 10:00
      phase Blue movement
      move b1 1,3
      eliminate b1
    </example>
  </rule>

  <example-setup>
    map 12 12
    side Blue edge=west
    side Red edge=east
  </example-setup>
</ruleset>
