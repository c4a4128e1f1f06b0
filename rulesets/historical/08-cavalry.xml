<topic>
  <!-- 6: cavalry -->

  <rule id="6" name="cavalry-attacks-protected-hex" on="melee overrun">
    <title>Cavalry does not attack protected hexes</title>
    <title lang="de">Kavallerie greift keine geschützten Felder an</title>
    <use pattern="cavalry-into-cover"/>
    <explanation>
      Cavalry may not melee or overrun a farm, chateau, village, town, orchard or forest. A lone building is
      protected too, unless it holds cavalry, guns, a wagon, or battalions of 200 men or more in all: those
      stand outside it. Where the cavalry itself stands does not matter.
    </explanation>
    <explanation lang="de">
      Gehöfte, Chateaus, Dörfer, Städte, Obstplantagen und Wälder darf Kavallerie weder im Nahkampf angreifen
      noch überrennen. Auch ein einzelnes Gebäude ist geschützt, außer wenn dort Kavallerie, Geschütze, ein
      Nachschubwagen oder Bataillone mit zusammen mindestens 200 Mann stehen: Diese stehen vor dem Gebäude. Wo
      die angreifende Kavallerie selbst steht, spielt keine Rolle.
    </explanation>
    <example expect="violation" title="it overruns skirmishers in a building">
      terrain building 4,4
      unit c1 Blue cavalry at=4,3 men=320
      unit r1 Red skirmisher at=4,4 men=60
      turn 1 10:00
      phase Blue charge
      overrun c1 4,4
      <title lang="de">Kavallerie überrennt Plänkler in einem Gebäude</title>
    </example>
    <example expect="unknown" title="the strength of the battalion at the building is not recorded">
      terrain building 4,4
      unit c1 Blue cavalry at=4,3 men=320
      unit r1 Red infantry at=4,4
      turn 1 10:00
      phase Blue melee
      melee c1 4,4
      <title lang="de">die Stärke des Bataillons am Gebäude ist nicht verzeichnet</title>
    </example>
    <example expect="silent" title="a marsh does not protect">
      terrain marsh 4,4
      unit c1 Blue cavalry at=4,3 men=320
      unit r1 Red skirmisher at=4,4 men=60
      turn 1 10:00
      phase Blue melee
      melee c1 4,4
      <title lang="de">ein Sumpf schützt nicht</title>
    </example>
  </rule>

  <define name="has_officer(unit)">any friend in unit.stack where friend.officer</define>

  <rule id="6.1" name="disordered-cavalry-without-officer" on="melee">
    <title>Disordered cavalry needs an officer to start a melee</title>
    <title lang="de">Ungeordnete Kavallerie beginnt einen Nahkampf nur mit einem Offizier</title>
    <each that="the unit is cavalry, and this is its first melee of the phase">
      unit in attackers where unit.cavalry and unit.earlier_melees is 0
    </each>
    <that lang="de">die Einheit ist Kavallerie, und dies ist ihr erster Nahkampf der Phase</that>
    <violation that="it is disordered, and no friendly officer is in its hex">
      unit.disordered and not unit.has_officer
    </violation>
    <that lang="de">sie ist ungeordnet, und in ihrem Feld steht kein eigener Offizier</that>
    <with>defenders</with>
    <mark>target</mark>
    <message>{unit} starts a melee on {target} while disordered, with no officer in its hex</message>
    <message lang="de">
      {unit} beginnt ungeordnet einen Nahkampf um {target}, ohne einen Offizier im eigenen Feld
    </message>
    <explanation>
      Disordered cavalry makes its first melee of a phase only with a friendly officer in its hex. One
      officer serves the whole hex. Once a run of melees has begun, it may go on without him.
    </explanation>
    <explanation lang="de">
      Ungeordnete Kavallerie führt ihren ersten Nahkampf einer Phase nur, wenn ein eigener Offizier in ihrem
      Feld steht. Ein Offizier genügt für das ganze Feld. Eine begonnene Nahkampfreihe darf sie ohne ihn
      fortsetzen.
    </explanation>
    <example expect="violation" title="the officer is one hex away">
      unit c1 Blue cavalry at=4,3 men=320 order=disordered
      unit colonel Blue officer at=4,2
      unit r1 Red infantry at=4,4 men=450
      turn 1 10:00
      phase Blue melee
      melee c1 4,4
      <title lang="de">der Offizier steht ein Feld entfernt</title>
    </example>
    <example expect="silent" title="it is disordered only by its first melee">
      unit c1 Blue cavalry at=4,3 men=320
      unit r1 Red infantry at=4,4 men=450
      turn 1 10:00
      phase Blue melee
      melee c1 4,4
      set c1 order=disordered
      melee c1 4,4
      <title lang="de">die Kavallerie gerät erst durch ihren ersten Nahkampf in Unordnung</title>
    </example>
  </rule>

  <rule id="6.2" name="charge-through-own-infantry" on="charge">
    <title>Cavalry does not charge through its own infantry</title>
    <title lang="de">Kavallerie reitet keine Attacke durch die eigene Infanterie</title>
    <let name="riders">each unit in movers where unit.cavalry</let>
    <let name="trampled">
      each friend in all_units
      where (friend.battalion or friend.skirmisher) and friend is not in movers
            and any unit in riders where friend.friend_of(unit) and friend.hex is in unit.way
    </let>
    <violation that="the charge enters a hex that holds friendly infantry or skirmishers">
      any friend in trampled
    </violation>
    <that lang="de">die Attacke führt in ein Feld mit eigener Infanterie oder eigenen Plänklern</that>
    <against>riders</against>
    <with>trampled</with>
    <message>The charge of {riders} enters the hex of its own {trampled}</message>
    <message lang="de">Die Attacke von {riders} führt in ein Feld mit eigener Infanterie, nämlich {trampled}</message>
    <explanation>
      No hex that a charge enters may hold friendly infantry or skirmishers, even routed or fixed ones.
      Where the record skips hexes and such a unit stands on a shortest way between them, the verdict is
      unknown; list the hexes to settle it.
    </explanation>
    <explanation lang="de">
      In keinem Feld, das eine Attacke betritt, darf eigene Infanterie stehen, auch keine Plänkler und auch
      keine flüchtenden oder gebundenen Einheiten. Lässt die Aufzeichnung Felder aus und steht eine solche
      Einheit auf einem kürzesten Weg dazwischen, so bleibt der Fall unklar; nennen Sie dann alle Felder.
    </explanation>
    <example expect="violation" title="over a battalion">
      unit c1 Blue cavalry at=4,1 men=320
      unit b1 Blue infantry at=4,2 men=700
      turn 1 10:00
      phase Blue charge
      charge c1 4,2 4,3
      <title lang="de">über ein Bataillon hinweg</title>
    </example>
    <example expect="unknown" title="only the last hex is recorded">
      unit c1 Blue cavalry at=4,1 men=320
      unit b1 Blue infantry at=4,2 men=700
      turn 1 10:00
      phase Blue charge
      charge c1 4,3
      <title lang="de">nur das letzte Feld ist verzeichnet</title>
    </example>
    <example expect="silent" title="past a battery">
      unit c1 Blue cavalry at=4,1 men=320
      unit guns Blue artillery at=4,2 guns=8
      turn 1 10:00
      phase Blue charge
      charge c1 4,2 4,3
      <title lang="de">an einer Batterie vorbei</title>
    </example>
  </rule>
</topic>
