<?xml version="1.0" encoding="UTF-8"?>
<ruleset version="1" name="advanced" game="hex" extends="battleground-terms">
  <title>The Battleground club's level for advanced players</title>
  <title lang="de">Regelwerk des Battleground-Clubs für Fortgeschrittene</title>
  <description>
    The five restrictions of the club's middle level. The readings are model-made, and the club has not
    confirmed them.
  </description>
  <description lang="de">
    Die fünf Einschränkungen der mittleren Stufe des Clubs. Auslegung und deutscher Wortlaut stammen von einem
    Sprachmodell; der Club hat sie nicht bestätigt.
  </description>

  <setting name="leash" value="3">
    How many hexes a skirmisher may be from its parent (A3).
    <description lang="de">Wie viele Felder ein Plänkler von seiner Stammeinheit entfernt sein darf (A3).</description>
  </setting>

  <rule id="A1" name="officer-or-wagon-blocks-retreat" on="melee">
    <title>No officer or wagon closes a retreat</title>
    <title lang="de">Offiziere und Nachschubwagen versperren keinen Rückzug</title>
    <each that="the unit is an officer or wagon of the attacking side within 2 hexes of the melee, and takes no part
                in it">
      unit in officers_and_wagons
    </each>
    <that lang="de">
      die Einheit ist ein Offizier oder Nachschubwagen des Angreifers, steht höchstens 2 Felder vom Nahkampf
      entfernt und nimmt nicht daran teil
    </that>
    <let name="absent">officers_and_wagons</let>
    <use pattern="blocking"/>
    <explanation>
      This is judged at each melee against a combat unit that has no hex to retreat to, whoever wins. The
      attacker's officers and wagons are taken off the map in thought, except those that join the attack.
      Each one that stood in a hex which then opens is a blocker.

      A retreat hex is a passable neighbour, not across an unbridged creek, with no enemy in it, that holds
      a friend or lies in no enemy zone of control.

      It is only for review if the player did not choose the blocker's place (it is fixed, is a plundered
      wagon, was put there by a retreat or advance, or has not been moved since it routed), or if a defender
      retreats all the same before the next attack.
    </explanation>
    <explanation lang="de">
      Geprüft wird jeder Nahkampf gegen eine Kampfeinheit, der kein Rückzugsfeld bleibt, gleich wer ihn gewinnt.
      Dazu werden die Offiziere und Nachschubwagen des Angreifers in Gedanken von der Karte genommen, soweit sie
      nicht mit angreifen. Wer in einem Feld stand, das dadurch frei wird, hat den Rückzug versperrt.

      Ein Rückzugsfeld ist ein passierbares Nachbarfeld ohne Gegner, das nicht hinter einem Fluss ohne Brücke
      liegt. Außerdem muss dort eine eigene Einheit stehen, oder es darf in keiner feindlichen Kontrollzone
      (ZOC) liegen.

      Der Fall ist nur zu prüfen, wenn der Spieler den Standort der sperrenden Einheit nicht gewählt hat (sie
      ist gebunden, ist ein geplünderter Wagen, kam durch Rückzug oder Nachrücken dorthin oder wurde seit ihrer
      Flucht nicht bewegt) oder wenn sich ein Verteidiger vor dem nächsten Angriff doch zurückzieht.
    </explanation>
    <example expect="violation" title="an officer closes the second of two ways out of a corner">
      unit r1 Red infantry at=11,0 men=450
      unit b1 Blue infantry at=10,0 men=700 facing=ne
      unit colonel Blue officer at=11,1
      turn 1 10:00
      phase Blue melee
      melee b1 11,0
      <title lang="de">ein Offizier versperrt den zweiten von zwei Auswegen aus einer Ecke</title>
    </example>
    <example expect="silent" title="the officer takes part in the attack">
      unit r1 Red infantry at=11,0 men=450
      unit b1 Blue infantry at=10,0 men=700 facing=ne
      unit colonel Blue officer at=11,1
      turn 1 10:00
      phase Blue melee
      melee b1+colonel 11,0
      <title lang="de">der Offizier greift mit an</title>
    </example>
  </rule>

  <rule id="A2" name="skirmisher-behind-enemy" on="position">
    <title>Skirmishers do not move into the enemy's rear in the open</title>
    <title lang="de">Plänkler ziehen im offenen Gelände nicht in den Rücken des Gegners</title>
    <use pattern="skirmisher-in-rear"/>
    <explanation>
      A skirmisher may not end a move in an open hex that is one of the two rear hexes of an enemy battalion
      or battery, unless a friendly battalion or cavalry unit is in that hex too. Routed enemies, and those
      that were hidden when the phase began, do not count.

      The club forbids this where it is done to put the enemy in a zone of control. If the skirmisher's zone
      does not cover that enemy, the purpose is unproven and the finding is for review.
    </explanation>
    <explanation lang="de">
      Ein Plänkler darf seine Bewegung nicht in einem offenen Feld beenden, das eines der beiden Felder im
      Rücken eines feindlichen Bataillons oder einer feindlichen Batterie ist, es sei denn, dort steht auch ein
      eigenes Bataillon oder eigene Kavallerie. Flüchtende Gegner zählen nicht, ebenso wenig solche, die zu
      Beginn der Phase verborgen waren.

      Der Club verbietet das, wenn es dazu dient, den Gegner in die eigene Kontrollzone (ZOC) zu nehmen. Erfasst
      die Kontrollzone des Plänklers diesen Gegner nicht, so ist die Absicht nicht erwiesen und der Fall nur zu
      prüfen.
    </explanation>
    <example expect="violation" title="behind a battalion, facing it">
      unit r1 Red infantry at=6,5 men=450 facing=w
      unit s1 Blue skirmisher at=7,3 men=60
      turn 1 10:00
      phase Blue movement
      move s1 7,4 7,5 facing=w
      <title lang="de">hinter einem Bataillon, mit Blick darauf</title>
    </example>
    <example expect="silent" title="the same hex is an orchard">
      terrain orchard 7,5
      unit r1 Red infantry at=6,5 men=450 facing=w
      unit s1 Blue skirmisher at=7,3 men=60
      turn 1 10:00
      phase Blue movement
      move s1 7,4 7,5 facing=w
      <title lang="de">dasselbe Feld ist eine Obstplantage</title>
    </example>
  </rule>

  <rule id="A3" name="skirmisher-leash" on="position" standing="yes">
    <title>Skirmishers stay near their parent</title>
    <title lang="de">Plänkler bleiben bei ihrer Stammeinheit</title>
    <each that="the unit is a skirmisher of the side that has moved, and is neither fixed nor routed">
      unit in acting_side.units where unit.skirmisher and unit.judged
    </each>
    <that lang="de">
      die Einheit ist ein Plänkler der Seite, die gezogen hat, und ist weder gebunden noch auf der Flucht
    </that>
    <let name="anchors">unit.parent_or_nearest</let>
    <let name="limit">leash</let>
    <let name="free">false</let>
    <let name="could_have_stranded">true</let>
    <use pattern="leash"/>
    <explanation>
      When its side's movement ends, every skirmisher is within the leash of its parent, whatever its class
      and whatever the terrain. With no parent on the map, the nearest friendly battalion or battery takes
      its place; with none of those there is no finding. Fixed and routed skirmishers are left out.

      One that began the phase too far out may have been stranded by the fighting. If the gap then grows it
      is a violation, and if it shrinks it is for review. If it stays the same, the finding of the last
      movement phase goes on, or else it is for review. A breach that the set-up already had is for review
      until the player moves that unit.
    </explanation>
    <explanation lang="de">
      Am Ende der eigenen Bewegungsphase hält jeder Plänkler den Höchstabstand zu seiner Stammeinheit ein,
      gleich welcher Infanterieart er angehört und in welchem Gelände er steht. Ist die Stammeinheit nicht auf
      der Karte, so tritt das nächste eigene Bataillon oder die nächste eigene Batterie an ihre Stelle; fehlen
      auch die, gibt es keinen Befund. Gebundene und flüchtende Plänkler bleiben außer Betracht.

      Wer schon zu Beginn der Phase zu weit entfernt stand, wurde vielleicht im Kampf von seiner Stammeinheit
      getrennt. Wächst der Abstand dann, so ist das ein Verstoß; schrumpft er, so ist der Fall zu prüfen. Bleibt
      er gleich, so gilt der Befund der vorigen Bewegungsphase weiter; gab es keinen, ist der Fall zu prüfen.
      Was schon in der Aufstellung gegen die Regel verstieß, ist nur zu prüfen, bis der Spieler die Einheit
      bewegt.
    </explanation>
    <example expect="violation" title="four hexes out, though in a village">
      terrain village 4,6
      unit b1 Blue infantry at=4,2 men=700
      turn 1 10:00
      phase Blue movement
      detach b1 s1 men=60
      move s1 4,6
      <title lang="de">vier Felder entfernt, wenn auch in einem Dorf</title>
    </example>
    <example expect="review" title="the parent was driven back, and the skirmisher follows">
      unit b1 Blue infantry at=4,5 men=700
      unit s1 Blue skirmisher at=4,8 men=60 parent=b1
      turn 1 10:00
      phase Red melee
      retreat b1 4,4 4,3
      turn 2 10:15
      phase Blue movement
      move s1 4,7
      <title lang="de">die Stammeinheit wurde zurückgeworfen, und der Plänkler folgt ihr</title>
    </example>
    <example expect="silent" title="three hexes out">
      unit b1 Blue infantry at=4,2 men=700
      turn 1 10:00
      phase Blue movement
      detach b1 s1 men=60
      move s1 4,5
      <title lang="de">drei Felder entfernt</title>
    </example>
  </rule>

  <rule id="A4" name="cavalry-into-protected-hex" on="melee overrun">
    <title>Cavalry does not attack protected hexes</title>
    <title lang="de">Kavallerie greift keine geschützten Felder an</title>
    <use pattern="cavalry-into-cover"/>
    <explanation>
      Cavalry may not melee or overrun a farm, chateau, village, town, orchard or forest. A lone building is
      protected too, unless it holds cavalry, guns, a wagon, or battalions of 200 men or more in all.
    </explanation>
    <explanation lang="de">
      Gehöfte, Chateaus, Dörfer, Städte, Obstplantagen und Wälder darf Kavallerie weder im Nahkampf angreifen
      noch überrennen. Auch ein einzelnes Gebäude ist geschützt, außer wenn dort Kavallerie, Geschütze, ein
      Nachschubwagen oder Bataillone mit zusammen mindestens 200 Mann stehen.
    </explanation>
    <example expect="violation" title="skirmishers in a farm">
      terrain farm 4,4
      unit c1 Blue cavalry at=4,3 men=320
      unit r1 Red skirmisher at=4,4 men=60
      turn 1 10:00
      phase Blue melee
      melee c1 4,4
      <title lang="de">Plänkler in einem Gehöft</title>
    </example>
    <example expect="silent" title="a wagon does not fit into a building">
      terrain building 4,4
      unit c1 Blue cavalry at=4,3 men=320
      unit r1 Red wagon at=4,4
      turn 1 10:00
      phase Blue melee
      melee c1 4,4
      <title lang="de">ein Nachschubwagen passt nicht in ein Gebäude</title>
    </example>
  </rule>

  <rule id="A5" name="skirmisher-approaches-cavalry" on="position">
    <title>Skirmishers do not move up to cavalry in the open</title>
    <title lang="de">Plänkler rücken im offenen Gelände nicht an Kavallerie heran</title>
    <each that="the unit is a skirmisher that has moved in this phase, and is neither fixed nor routed">
      unit in acting_side.units where unit.skirmisher and unit.judged and unit.moved
    </each>
    <that lang="de">
      die Einheit ist ein Plänkler, der in dieser Phase gezogen ist und weder gebunden ist noch flüchtet
    </that>
    <let name="riders">each enemy in unit.adjacent_units where enemy.cavalry and enemy.counts_for(unit)</let>
    <violation that="it stands in an open hex next to enemy cavalry that was visible and is not routed">
      unit.hex.open and any enemy in riders
    </violation>
    <that lang="de">
      sie steht in einem offenen Feld neben feindlicher Kavallerie, die sichtbar war und nicht flüchtet
    </that>
    <with>riders</with>
    <measured>{min distance(unit, enemy) for enemy in riders|hex|hexes}</measured>
    <measured lang="de">{min distance(unit, enemy) for enemy in riders|Feld|Felder}</measured>
    <limit>at least 2 hexes</limit>
    <limit lang="de">mindestens 2 Felder</limit>
    <message>{unit} moved to {unit.hex}, an open hex 1 hex from the cavalry {riders}; the least distance is 2</message>
    <message lang="de">
      {unit} ist in das offene Feld {unit.hex} gezogen, unmittelbar neben die Kavallerie {riders}; der
      Mindestabstand beträgt 2 Felder
    </message>
    <explanation>
      A skirmisher may not end a move in an open hex next to enemy cavalry. It may stay where it is when the
      cavalry comes to it. Routed cavalry, and cavalry that was hidden when the phase began, does not count.
    </explanation>
    <explanation lang="de">
      Ein Plänkler darf seine Bewegung nicht in einem offenen Feld neben feindlicher Kavallerie beenden. Kommt
      die Kavallerie zu ihm, darf er stehen bleiben. Flüchtende Kavallerie zählt nicht, ebenso wenig solche, die
      zu Beginn der Phase verborgen war.
    </explanation>
    <example expect="violation" title="it walks up to hussars">
      unit s1 Blue skirmisher at=4,2 men=60
      unit hussars Red cavalry at=4,5 men=320
      turn 1 10:00
      phase Blue movement
      move s1 4,3 4,4
      <title lang="de">der Plänkler rückt an Husaren heran</title>
    </example>
    <example expect="silent" title="it stays where it was">
      unit s1 Blue skirmisher at=4,4 men=60
      unit hussars Red cavalry at=4,5 men=320
      turn 1 10:00
      phase Blue movement
      <title lang="de">der Plänkler bleibt stehen</title>
    </example>
  </rule>
</ruleset>
