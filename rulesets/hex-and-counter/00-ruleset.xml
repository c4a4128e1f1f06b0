<?xml version="1.0" encoding="UTF-8"?>
<ruleset version="1" name="hex-and-counter" game="hex-and-counter" library="yes">
  <title>What classic board wargames have in common</title>
  <title lang="de">Was klassische Brettkriegsspiele gemeinsam haben</title>
  <description>
    The order of play, movement points, zones of control, attacks and their consequences, for every game whose file extends
    hex-and-counter. A game's own set gives its terrain, its table of results and its victory. It may change each setting,
    replace each term and rule, and disable what it lacks.
  </description>
  <description lang="de">
    Spielablauf, Bewegungspunkte, Kontrollzonen, Angriffe und ihre Folgen für jedes Spiel, dessen Datei hex-and-counter
    erweitert. Das eigene Regelwerk eines Spiels gibt Gelände, Kampftabelle und Sieg an. Es darf jede Einstellung ändern,
    jeden Begriff und jede Regel ersetzen und abschalten, was dem Spiel fehlt.
  </description>

  <setting name="first_side" type="text" value="-">
    The side that begins each turn. If no side has this name, it is the one that the record declares first.
    <description lang="de">
      Die Seite, die jeden Zug beginnt. Heißt keine so, ist es die, die in der Aufzeichnung zuerst steht.
    </description>
  </setting>
  <setting name="last_turn" value="999">
    The number of the last turn.
    <description lang="de">Die Nummer des letzten Zuges.</description>
  </setting>
  <setting name="stack_limit" value="1">
    How many units a side may have in one hex.
    <description lang="de">Wie viele Einheiten eine Seite in einem Feld haben darf.</description>
  </setting>
  <setting name="least_range" value="2">
    The shortest distance at which a gun bombards.
    <description lang="de">Die kleinste Entfernung, auf die ein Geschütz beschießt.</description>
  </setting>
  <setting name="greatest_range" value="2">
    The longest distance at which a gun bombards.
    <description lang="de">Die größte Entfernung, auf die ein Geschütz beschießt.</description>
  </setting>
  <setting name="displacing" value="no">
    Whether a unit with no other retreat may push a friend out of a full hex.
    <description lang="de">Ob eine Einheit ohne anderen Rückzug eine eigene aus einem vollen Feld verdrängen darf.</description>
  </setting>
  <setting name="displacer_is_lost" value="no">
    Whether the unit that came in is eliminated, and not the displaced one, if that has no retreat.
    <description lang="de">
      Ob die hinzugekommene Einheit vernichtet wird statt der verdrängten, wenn diese keinen Rückzug hat.
    </description>
  </setting>
  <setting name="guns_may_retreat" value="no">
    Whether bombarding guns may join a retreat of the attackers.
    <description lang="de">Ob beschießende Geschütze sich einem Rückzug der Angreifer anschließen dürfen.</description>
  </setting>
  <setting name="only_one_advances" value="no">
    Whether just one unit may advance after an attack.
    <description lang="de">Ob nach einem Angriff nur eine Einheit nachrücken darf.</description>
  </setting>

  <precedence>game-over gone wrong-phase wrong-side move-once zone-locked enemy-hex impassable allowance zone-stop</precedence>
  <precedence>game-over gone wrong-phase wrong-side exit</precedence>
  <precedence>game-over wrong-phase wrong-side entry-turn entry-hex</precedence>
  <precedence>game-over sequence</precedence>
  <precedence>game-over wrong-side not-adjacent</precedence>
  <precedence>game-over attack-once</precedence>
  <precedence>game-over bombard-target range sight</precedence>
  <precedence>game-over consequence retreat-hex displacement</precedence>
  <precedence>game-over advance</precedence>
  <precedence>game-over trapped</precedence>
  <precedence>game-over exchange consequence</precedence>

  <example-setup>
    map 12 12
    side Blue
    side Red
  </example-setup>
</ruleset>
