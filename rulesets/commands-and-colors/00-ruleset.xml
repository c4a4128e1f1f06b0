<?xml version="1.0" encoding="UTF-8"?>
<ruleset version="1" name="commands-and-colors" game="commands-and-colors">
  <title>Commands &amp; Colors: Napoleonics (unofficial)</title>
  <title lang="de">Commands &amp; Colors: Napoleonics (inoffiziell)</title>
  <description>
    Orders, movement, combat and its results, on the board of 13 by 9 hexes. Only what no card and no scenario
    allows is a violation; every other breach is for review. The readings are model-made, from the base rule book
    and version 4.2 of the VASSAL module, and the examples are made up. The publisher has confirmed none of them.
  </description>
  <description lang="de">
    Befehle, Bewegung, Kampf und seine Folgen auf dem Plan von 13 mal 9 Feldern. Ein Verstoß ist nur, was keine Karte
    und kein Szenario erlaubt; alles andere ist zu prüfen. Die Auslegung stammt von einem Modell, nach dem
    Grundregelheft und Version 4.2 des VASSAL-Moduls, und die Beispiele sind erfunden. Der Verlag hat nichts bestätigt.
  </description>

  <setting name="longest_move" value="5">
    The most hexes that any cards let infantry or cavalry move.
    <description lang="de">So viele Felder lassen Karten Infanterie oder Kavallerie höchstens ziehen.</description>
  </setting>
  <setting name="longest_gun_or_leader_move" value="4">
    The same for artillery and leaders.
    <description lang="de">Dasselbe für Artillerie und Anführer.</description>
  </setting>

  <example-setup>
    map 13 9 top=pointy stagger=odd
    side Blue edge=north
    side Red edge=south
    unknown legality time
  </example-setup>
</ruleset>
