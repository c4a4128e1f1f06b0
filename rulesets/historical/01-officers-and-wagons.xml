<topic>
  <!-- 1 and 2: officers and wagons -->

  <rule id="1" name="officer-blocks-retreat" on="melee">
    <title>No officer closes a retreat</title>
    <title lang="de">Offiziere versperren keinen Rückzug</title>
    <each that="the unit is an officer of the attacking side within 2 hexes of the melee, and takes no part in it">
      unit in bystanders where unit.officer
    </each>
    <that lang="de">
      die Einheit ist ein Offizier des Angreifers, steht höchstens 2 Felder vom Nahkampf entfernt und nimmt nicht
      daran teil
    </that>
    <let name="absent">officers_and_wagons</let>
    <use pattern="blocking"/>
    <explanation>
      This is judged at each melee against a combat unit that has no hex to retreat to, whoever wins. The
      attacker's officers and wagons are taken off the map in thought, except those that join the attack.
      An officer who stood in a hex which then opens is a blocker.

      A retreat hex is a passable neighbour, not across an unbridged creek, with no enemy in it, that holds
      a friend or lies in no enemy zone of control. A zone of control is the two front hexes of a combat
      unit that is neither routed nor limbered.

      It is only for review if the player did not choose the blocker's place (it is fixed, is a plundered
      wagon, was put there by a retreat or advance, or has not been moved since it routed), or if a defender
      retreats all the same before the next attack.
    </explanation>
    <explanation lang="de">
      Geprüft wird jeder Nahkampf gegen eine Kampfeinheit, der kein Rückzugsfeld bleibt, gleich wer ihn gewinnt.
      Dazu werden die Offiziere und Nachschubwagen des Angreifers in Gedanken von der Karte genommen, soweit sie
      nicht mit angreifen. Stand ein Offizier in einem Feld, das dadurch frei wird, so hat er den Rückzug
      versperrt.

      Ein Rückzugsfeld ist ein passierbares Nachbarfeld ohne Gegner, das nicht hinter einem Fluss ohne Brücke
      liegt. Außerdem muss dort eine eigene Einheit stehen, oder es darf in keiner feindlichen Kontrollzone
      liegen. Eine Kontrollzone (ZOC) sind die beiden Felder vor einer Kampfeinheit, die weder flüchtet noch
      aufgeprotzt ist.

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
    <example expect="review" title="an advance put him there">
      unit r1 Red infantry at=11,0 men=450
      unit b1 Blue infantry at=10,0 men=700 facing=ne
      unit colonel Blue officer at=11,2
      turn 1 10:00
      phase Blue melee
      advance colonel 11,1
      melee b1 11,0
      <title lang="de">der Offizier ist durch Nachrücken dorthin gekommen</title>
    </example>
    <example expect="silent" title="the battalion's zone of control closes that hex anyway">
      unit r1 Red infantry at=11,0 men=450
      unit b1 Blue infantry at=10,0 men=700 facing=e
      unit colonel Blue officer at=11,1
      turn 1 10:00
      phase Blue melee
      melee b1 11,0
      <title lang="de">die Kontrollzone des Bataillons sperrt das Feld ohnehin</title>
    </example>
  </rule>

  <rule id="2" name="wagon-blocks-retreat" on="melee">
    <title>No wagon closes a retreat</title>
    <title lang="de">Nachschubwagen versperren keinen Rückzug</title>
    <each that="the unit is a wagon of the attacking side within 2 hexes of the melee, and takes no part in it">
      unit in bystanders where unit.wagon
    </each>
    <that lang="de">
      die Einheit ist ein Nachschubwagen des Angreifers, steht höchstens 2 Felder vom Nahkampf entfernt und nimmt
      nicht daran teil
    </that>
    <let name="absent">officers_and_wagons</let>
    <use pattern="blocking"/>
    <explanation>
      This is judged at each melee against a combat unit that has no hex to retreat to, whoever wins. The
      attacker's officers and wagons are taken off the map in thought. A wagon that stood in a hex which
      then opens is a blocker. Rule 1 says what a retreat hex is.

      It is only for review if the player did not choose the blocker's place (it is fixed, is a plundered
      wagon, was put there by a retreat or advance, or has not been moved since it routed), or if a defender
      retreats all the same before the next attack.
    </explanation>
    <explanation lang="de">
      Geprüft wird jeder Nahkampf gegen eine Kampfeinheit, der kein Rückzugsfeld bleibt, gleich wer ihn gewinnt.
      Dazu werden die Offiziere und Nachschubwagen des Angreifers in Gedanken von der Karte genommen. Stand ein
      Wagen in einem Feld, das dadurch frei wird, so hat er den Rückzug versperrt. Was ein Rückzugsfeld ist,
      sagt Regel 1.

      Der Fall ist nur zu prüfen, wenn der Spieler den Standort der sperrenden Einheit nicht gewählt hat (sie
      ist gebunden, ist ein geplünderter Wagen, kam durch Rückzug oder Nachrücken dorthin oder wurde seit ihrer
      Flucht nicht bewegt) oder wenn sich ein Verteidiger vor dem nächsten Angriff doch zurückzieht.
    </explanation>
    <example expect="violation" title="a wagon closes the second of two ways out of a corner">
      unit r1 Red infantry at=11,0 men=450
      unit b1 Blue infantry at=10,0 men=700 facing=ne
      unit train Blue wagon at=11,1
      turn 1 10:00
      phase Blue melee
      melee b1 11,0 result=lost
      <title lang="de">ein Wagen versperrt den zweiten von zwei Auswegen aus einer Ecke</title>
    </example>
    <example expect="review" title="the defender gets out after all">
      unit r1 Red infantry at=11,0 men=450
      unit b1 Blue infantry at=10,0 men=700 facing=ne
      unit train Blue wagon at=11,1
      turn 1 10:00
      phase Blue melee
      melee b1 11,0 result=won
      retreat r1 11,1
      <title lang="de">der Verteidiger entkommt doch</title>
    </example>
    <example expect="unknown" title="the attacker's facing, which may close that hex anyway, is not recorded">
      unit r1 Red infantry at=11,0 men=450
      unit b1 Blue infantry at=10,0 men=700
      unit train Blue wagon at=11,1
      turn 1 10:00
      phase Blue melee
      melee b1 11,0
      <title lang="de">
        die Blickrichtung des Angreifers, die das Feld vielleicht ohnehin sperrt, ist nicht verzeichnet
      </title>
    </example>
    <example expect="silent" title="the wagon stands one hex further off">
      unit r1 Red infantry at=11,0 men=450
      unit b1 Blue infantry at=10,0 men=700 facing=ne
      unit train Blue wagon at=11,2
      turn 1 10:00
      phase Blue melee
      melee b1 11,0
      <title lang="de">der Wagen steht ein Feld weiter weg</title>
    </example>
  </rule>

  <rule id="2.1" name="plundered-wagon-moves" on="move charge">
    <title>A wagon that infantry takes behind the lines stays there</title>
    <title lang="de">Ein Wagen, den Infanterie hinter den feindlichen Linien erbeutet, bleibt stehen</title>
    <each that="the unit is a captured wagon, and is given a move">
      unit in movers where unit.wagon and unit.captured
    </each>
    <that lang="de">die Einheit ist ein erbeuteter Nachschubwagen und erhält einen Bewegungsbefehl</that>
    <violation that="it was captured behind the lines, not by cavalry, and leaves its hex">
      unit.plundered and any hex in unit.path
    </violation>
    <that lang="de">
      der Wagen wurde hinter den feindlichen Linien erbeutet, nicht von Kavallerie, und verlässt sein Feld
    </that>
    <message>{unit} was moved, though it was captured behind the enemy's lines, and not by cavalry</message>
    <message lang="de">
      {unit} wurde bewegt, obwohl der Wagen hinter den feindlichen Linien erbeutet wurde, und zwar nicht von
      Kavallerie
    </message>
    <explanation>
      A wagon that anything but cavalry captures behind the enemy's lines counts as plundered, and may not
      be moved again. That it was behind the lines is certain only if the capture says "behind=yes". If it
      says nothing, the captor's place gives an estimate (see rule 8), and the finding is for review.
    </explanation>
    <explanation lang="de">
      Ein Nachschubwagen, den andere Truppen als Kavallerie hinter den feindlichen Linien erbeuten, gilt als
      geplündert und darf nicht mehr bewegt werden. Dass er hinter den Linien stand, ist nur sicher, wenn bei
      der Erbeutung „behind=yes“ steht. Fehlt die Angabe, so wird nach dem Standort der erbeutenden Einheit
      geschätzt (siehe Regel 8), und der Fall ist nur zu prüfen.
    </explanation>
    <example expect="violation" title="skirmishers drive their prize off">
      unit s1 Blue skirmisher at=9,4 men=60
      unit train Red wagon at=9,5
      turn 1 10:00
      phase Blue turn
      capture train by=s1 behind=yes
      move train 8,5
      <title lang="de">Plänkler fahren ihre Beute weg</title>
    </example>
    <example expect="review" title="only the positions suggest that it was behind the lines">
      unit s1 Blue skirmisher at=9,4 men=60
      unit train Red wagon at=9,5
      unit r1 Red infantry at=5,4 men=450
      turn 1 10:00
      phase Blue turn
      capture train by=s1
      move train 8,5
      <title lang="de">nur die Stellung legt nahe, dass der Wagen hinter den Linien stand</title>
    </example>
    <example expect="silent" title="it was taken at the front">
      unit s1 Blue skirmisher at=9,4 men=60
      unit train Red wagon at=9,5
      turn 1 10:00
      phase Blue turn
      capture train by=s1 behind=no
      move train 8,5
      <title lang="de">der Wagen wurde an der Front erbeutet</title>
    </example>
  </rule>

  <remember name="prize_of_cavalry(unit)">
    <update on="capture" each="wagon in actors">captor.cavalry and wagon.captured_behind_lines</update>
  </remember>

  <rule id="2.1.1" name="captured-wagon-without-escort" on="position">
    <title>A wagon that cavalry takes behind the lines moves only with an escort</title>
    <title lang="de">Ein Wagen, den Kavallerie hinter den feindlichen Linien erbeutet, fährt nur mit Eskorte</title>
    <each that="the unit is a wagon that has moved in this phase">
      unit in acting_side.units where unit.wagon and unit.judged and unit.moved
    </each>
    <that lang="de">die Einheit ist ein Nachschubwagen, der in dieser Phase gezogen ist</that>
    <when that="cavalry has captured it behind the enemy's lines">unit.captured and unit.prize_of_cavalry</when>
    <that lang="de">Kavallerie hat ihn hinter den feindlichen Linien erbeutet</that>
    <violation that="no friendly cavalry is in its hex or next to it">
      no friend in units_within(unit, 1) where friend.cavalry and friend.friend_of(unit)
    </violation>
    <that lang="de">weder in seinem Feld noch daneben steht eigene Kavallerie</that>
    <message>
      {unit}, captured by cavalry behind the enemy's lines, moved to {unit.hex} with no friendly cavalry
      within 1 hex
    </message>
    <message lang="de">
      {unit}, hinter den feindlichen Linien von Kavallerie erbeutet, ist nach {unit.hex} gezogen, ohne dass dort
      oder in einem Nachbarfeld eigene Kavallerie steht
    </message>
    <explanation>
      Cavalry may bring home a wagon that it captured behind the enemy's lines. In each phase in which the
      wagon moves, some friendly cavalry must end in its hex or next to it. Left standing, it needs no escort.
    </explanation>
    <explanation lang="de">
      Kavallerie darf einen Nachschubwagen heimbringen, den sie hinter den feindlichen Linien erbeutet hat. Am
      Ende jeder Phase, in der er bewegt wird, muss eigene Kavallerie in seinem Feld oder einem Nachbarfeld
      stehen. Bleibt er stehen, braucht er keine Eskorte.
    </explanation>
    <example expect="violation" title="the wagon outruns its escort">
      unit c1 Blue cavalry at=9,4 men=320
      unit train Red wagon at=9,5
      turn 1 10:00
      phase Blue turn
      capture train by=c1 behind=yes
      move train 9,6
      <title lang="de">der Wagen fährt seiner Eskorte davon</title>
    </example>
    <example expect="silent" title="the cavalry rides off and the wagon stays">
      unit c1 Blue cavalry at=9,4 men=320
      unit train Red wagon at=9,5
      turn 1 10:00
      phase Blue turn
      capture train by=c1 behind=yes
      move c1 9,1
      <title lang="de">die Kavallerie reitet fort, und der Wagen bleibt stehen</title>
    </example>
  </rule>
</topic>
