<?xml version="1.0" encoding="UTF-8"?>
<ruleset version="1" name="beginner" game="hex" consistency-only="yes">
  <title>The Battleground club's level for newcomers</title>
  <title lang="de">Regelwerk des Battleground-Clubs für Neueinsteiger</title>
  <description>
    There are no house rules at this level: what the game program lets a player do is allowed. Only the
    record's consistency is checked.
  </description>
  <description lang="de">
    Auf dieser Stufe gibt es keine Hausregeln: Was das Spielprogramm zulässt, ist erlaubt. Geprüft wird nur, ob
    die Aufzeichnung in sich stimmt.
  </description>
</ruleset>
