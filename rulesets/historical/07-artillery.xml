<topic>
  <!-- 5: artillery -->

  <rule id="5" name="guns-in-chateau" on="move charge">
    <title>Artillery does not enter a chateau</title>
    <title lang="de">Artillerie zieht nicht in ein Chateau</title>
    <each that="the unit is a battery, and is moved">unit in movers where unit.battery</each>
    <that lang="de">die Einheit ist eine Batterie und wird bewegt</that>
    <!-- Only the listed hexes count. -->
    <let name="chateaux">each hex in unit.way where hex.terrain is chateau and surely(hex is in unit.way)</let>
    <violation that="a chateau is among the hexes that the record lists for its way">any hex in chateaux</violation>
    <that lang="de">unter den verzeichneten Feldern ihres Weges ist ein Chateau</that>
    <mark>chateaux</mark>
    <message>The battery {unit} entered the chateau at {chateaux}</message>
    <message lang="de">Die Geschütze von {unit} sind in das Chateau bei {chateaux} gezogen</message>
    <explanation>
      A battery may not be moved into a chateau hex, not even to pass through. Only the hexes that the
      record lists are looked at. A battery that the scenario or a retreat put there may stay or leave.
    </explanation>
    <explanation lang="de">
      Eine Batterie darf nicht in ein Chateau-Feld gezogen werden, auch nicht zur Durchfahrt. Betrachtet werden
      nur die Felder, die die Aufzeichnung nennt. Eine Batterie, die durch das Szenario oder einen Rückzug
      dorthin kam, darf bleiben oder abziehen.
    </explanation>
    <example expect="violation" title="it unlimbers in the courtyard">
      terrain chateau 4,4
      unit guns Blue artillery at=4,2 guns=8
      turn 1 10:00
      phase Blue movement
      move guns 4,3 4,4
      <title lang="de">die Batterie protzt im Hof ab</title>
    </example>
    <example expect="silent" title="it leaves the chateau where it began">
      terrain chateau 4,2
      unit guns Blue artillery at=4,2 guns=8
      turn 1 10:00
      phase Blue movement
      move guns 4,3 4,4
      <title lang="de">die Batterie verlässt das Chateau, in dem sie aufgestellt war</title>
    </example>
  </rule>
</topic>
