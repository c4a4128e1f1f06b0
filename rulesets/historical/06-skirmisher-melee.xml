<topic>
  <!-- 4.9 to 4.9.5: skirmishers in melee -->

  <define name="battery_defends">any unit in defenders where unit.battery</define>

  <define name="lone_battery_defends">
    battery_defends and no unit in defenders where unit.combat_unit and not unit.battery
  </define>

  <define name="skirmishers_attack_alone">
    (any unit in attackers where unit.skirmisher) and no unit in attackers where unit.battalion or unit.cavalry
  </define>

  <define name="steady_battalions">each unit in defenders where unit.battalion and unit.good_order</define>
  <define name="strong_battalion_defends">any unit in steady_battalions where unit.men is at least 300</define>

  <rule id="4.9" name="disordered-skirmisher-melee" on="melee">
    <title>Skirmishers melee only in good order</title>
    <title lang="de">Plänkler gehen nur geordnet in den Nahkampf</title>
    <each that="the unit is a skirmisher, and attacks in this melee">unit in attackers where unit.skirmisher</each>
    <that lang="de">die Einheit ist ein Plänkler und greift in diesem Nahkampf an</that>
    <violation that="it is not in good order, and the target is no lone battery">
      not unit.good_order and not lone_battery_defends
    </violation>
    <that lang="de">sie ist nicht geordnet, und das Ziel ist keine allein stehende Batterie</that>
    <excuse because="only skirmishers cover the battery, and for that case the rule book names only 4.9.1 and 4.9.2">
      battery_defends and no defender in defenders where defender.battalion or defender.cavalry
    </excuse>
    <because lang="de">
      die Batterie ist nur von Plänklern gedeckt, und für diesen Fall nennt das Regelwerk nur 4.9.1 und 4.9.2
    </because>
    <with>defenders</with>
    <mark>target</mark>
    <message>{unit} joins the melee on {target} while {unit.order}; it must be in good order</message>
    <message lang="de">
      {unit} geht {unit.order} in den Nahkampf um {target}; Plänkler müssen dazu geordnet sein
    </message>
    <explanation>
      A skirmisher that is disordered or routed may not melee, with or without an officer, unless the
      target is a lone battery (4.9.3). Against a battery that only skirmishers cover, it is for review.
    </explanation>
    <explanation lang="de">
      Ein ungeordneter oder flüchtender Plänkler darf nicht in den Nahkampf gehen, auch nicht mit einem
      Offizier, außer gegen eine ungedeckte Batterie (4.9.3). Ist die Batterie nur von Plänklern gedeckt, so ist
      der Fall zu prüfen.
    </explanation>
    <example expect="violation" title="disordered, beside a battalion">
      unit s1 Blue skirmisher at=4,3 men=60 order=disordered
      unit b1 Blue infantry at=4,3 men=700
      unit r1 Red infantry at=4,4 men=450
      turn 1 10:00
      phase Blue melee
      melee b1+s1 4,4
      <title lang="de">ungeordnet, zusammen mit einem Bataillon</title>
    </example>
    <example expect="silent" title="disordered, against guns and their officer">
      unit s1 Blue skirmisher at=4,3 men=60 order=disordered
      unit guns Red artillery at=4,4 guns=8
      unit captain Red officer at=4,4
      turn 1 10:00
      phase Blue melee
      melee s1 4,4
      <title lang="de">ungeordnet, gegen Geschütze und ihren Offizier</title>
    </example>
  </rule>

  <define name="hundreds(number)">floor(number / 100)</define>

  <rule id="4.9.1" name="skirmishers-outnumbered" on="melee">
    <title>Skirmishers alone melee only at even odds or better</title>
    <title lang="de">Plänkler allein gehen nur bei mindestens gleicher Stärke in den Nahkampf</title>
    <let name="opponents">
      if any unit in defenders.battalions then defenders.battalions
      else each unit in defenders.skirmishers where battery_defends
    </let>
    <let name="ours">attackers.skirmishers.men</let>
    <let name="strongest">max unit.men for unit in opponents</let>
    <when that="skirmishers attack with no battalion or cavalry, against a battalion or the skirmishers that cover a
                battery, and not against a battalion in good order of 300 men or more">
      skirmishers_attack_alone and (any unit in opponents) and not strong_battalion_defends
    </when>
    <that lang="de">
      Plänkler greifen ohne Bataillon und Kavallerie ein Bataillon oder die Plänkler bei einer Batterie an, aber
      kein geordnetes Bataillon von 300 Mann oder mehr
    </that>
    <violation that="they have fewer men than those defenders">ours is under opponents.men</violation>
    <that lang="de">sie haben weniger Mann als diese Verteidiger</that>
    <excuse because="the paragraph speaks only of defenders under 400 men">strongest is at least 400</excuse>
    <because lang="de">der Paragraph spricht nur von Verteidigern unter 400 Mann</because>
    <excuse because="against the strongest defender's {strongest} men, the odds may have looked even">
      ours is at least strongest * even_odds or hundreds(ours) is at least hundreds(strongest)
    </excuse>
    <because lang="de">
      gegen die {strongest} Mann des stärksten Verteidigers mag das Verhältnis ausgeglichen gewirkt haben
    </because>
    <against>attackers.skirmishers</against>
    <with>opponents</with>
    <mark>target</mark>
    <measured>{ours|man|men}</measured>
    <measured lang="de">{ours} Mann</measured>
    <limit>at least {opponents.men|man|men}</limit>
    <limit lang="de">mindestens {opponents.men} Mann</limit>
    <message>
      The melee on {target} sets {ours} skirmishers, of {attackers.skirmishers}, against {opponents.men}
      men, of {opponents}; they need at least as many
    </message>
    <message lang="de">
      Im Nahkampf um {target} stehen {ours} Plänkler von {attackers.skirmishers} gegen {opponents.men} Mann von
      {opponents}; sie müssten mindestens ebenso viele sein
    </message>
    <explanation>
      Skirmishers with no battalion or cavalry beside them in the attack need at least as many men as the
      defenders. Those are the battalions in the hex or, if there are none, the skirmishers that cover a
      battery there. An attack that violates 4.9.2 is reported there alone.

      A player sees the enemy's strength only by the hundred. So it is a violation only if the strongest
      defender has under 400 men, and the attackers both lie in a lower hundred than that unit and have less
      than even_odds of its men. Any other shortfall is for review.
    </explanation>
    <explanation lang="de">
      Plänkler, mit denen weder ein Bataillon noch Kavallerie angreift, brauchen mindestens so viele Mann wie
      die Verteidiger. Das sind die Bataillone im Feld oder, wenn dort keine stehen, die Plänkler, die eine
      Batterie decken. Ein Angriff, der gegen 4.9.2 verstößt, wird nur dort gemeldet.

      Ein Spieler sieht die Stärke des Gegners nur in vollen Hunderten. Ein Verstoß ist es daher nur, wenn der
      stärkste Verteidiger unter 400 Mann hat und die Angreifer sowohl in einem niedrigeren Hundert liegen als
      auch weniger als den Anteil even_odds seiner Stärke haben. Jede andere Unterzahl ist zu prüfen.
    </explanation>
    <example expect="violation" title="120 against 260">
      unit s1 Blue skirmisher at=4,3 men=120
      unit r1 Red infantry at=4,4 men=260
      turn 1 10:00
      phase Blue melee
      melee s1 4,4
      <title lang="de">120 gegen 260</title>
    </example>
    <example expect="review" title="120 against 170">
      unit s1 Blue skirmisher at=4,3 men=120
      unit r1 Red infantry at=4,4 men=170
      turn 1 10:00
      phase Blue melee
      melee s1 4,4
      <title lang="de">120 gegen 170</title>
    </example>
    <example expect="unknown" title="120 against something from 100 to 199">
      unit s1 Blue skirmisher at=4,3 men=120
      unit r1 Red infantry at=4,4 men=1??
      turn 1 10:00
      phase Blue melee
      melee s1 4,4
      <title lang="de">120 gegen 100 bis 199</title>
    </example>
    <example expect="silent" title="120 against 120">
      unit s1 Blue skirmisher at=4,3 men=120
      unit r1 Red infantry at=4,4 men=120
      turn 1 10:00
      phase Blue melee
      melee s1 4,4
      <title lang="de">120 gegen 120</title>
    </example>
  </rule>

  <rule id="4.9.2" name="skirmishers-against-strong-battalion" on="melee">
    <title>Skirmishers alone do not melee a strong battalion in good order</title>
    <title lang="de">Plänkler allein greifen kein starkes geordnetes Bataillon im Nahkampf an</title>
    <when that="skirmishers attack with no battalion or cavalry beside them">skirmishers_attack_alone</when>
    <that lang="de">Plänkler greifen ohne Bataillon und ohne Kavallerie an</that>
    <violation that="a battalion in good order with 300 men or more defends">strong_battalion_defends</violation>
    <that lang="de">ein geordnetes Bataillon von 300 Mann oder mehr verteidigt</that>
    <review that="the defending battalions in good order have 300 men or more in all"
            because="no one battalion is known to have 300 men; they reach that together">
      steady_battalions.men is at least 300
    </review>
    <that lang="de">die geordneten Bataillone des Verteidigers haben zusammen 300 Mann oder mehr</that>
    <because lang="de">
      von keinem einzelnen Bataillon steht fest, dass es 300 Mann hat; zusammen erreichen sie das
    </because>
    <against>attackers.skirmishers</against>
    <with>steady_battalions</with>
    <mark>target</mark>
    <measured>{steady_battalions.men|man|men} in good order</measured>
    <measured lang="de">{steady_battalions.men} Mann geordneter Infanterie</measured>
    <limit>under 300 men</limit>
    <limit lang="de">unter 300 Mann</limit>
    <message>
      The melee by {attackers.skirmishers} on {target} meets {steady_battalions.men} men in good order, of
      {steady_battalions}; from 300 on, skirmishers need a battalion or cavalry beside them
    </message>
    <message lang="de">
      Der Nahkampf von {attackers.skirmishers} um {target} trifft auf {steady_battalions.men} Mann geordneter
      Infanterie, nämlich {steady_battalions}; ab 300 Mann brauchen Plänkler ein Bataillon oder Kavallerie an
      ihrer Seite
    </message>
    <explanation>
      However many they are, skirmishers attack a battalion in good order with 300 men or more only
      together with a battalion or cavalry. Where several such battalions reach 300 only together, it is
      for review.
    </explanation>
    <explanation lang="de">
      Ein geordnetes Bataillon mit mindestens 300 Mann greifen Plänkler nur zusammen mit einem Bataillon oder
      mit Kavallerie an, wie viele sie auch sind. Erreichen mehrere solche Bataillone die 300 Mann nur zusammen,
      so ist der Fall zu prüfen.
    </explanation>
    <example expect="violation" title="against three hundred and some">
      unit s1 Blue skirmisher at=4,3 men=120
      unit r1 Red infantry at=4,4 men=3??
      turn 1 10:00
      phase Blue melee
      melee s1 4,4
      <title lang="de">gegen 300 bis 399 Mann</title>
    </example>
    <example expect="silent" title="cavalry joins in">
      unit s1 Blue skirmisher at=4,3 men=120
      unit c1 Blue cavalry at=4,5 men=320
      unit r1 Red infantry at=4,4 men=3??
      turn 1 10:00
      phase Blue melee
      melee s1+c1 4,4
      <title lang="de">Kavallerie greift mit an</title>
    </example>
  </rule>

  <note id="4.9.3" name="skirmishers-against-guns">
    <title>Skirmishers may always attack a lone battery</title>
    <title lang="de">Eine ungedeckte Batterie dürfen Plänkler immer angreifen</title>
    <explanation>
      An attack on a hex that holds a battery, and no combat unit of another kind, is free of 4.9 to 4.9.2.
      Those rules apply this.
    </explanation>
    <explanation lang="de">
      Für den Angriff auf ein Feld, in dem eine Batterie und keine Kampfeinheit anderer Art steht, gelten 4.9
      bis 4.9.2 nicht. Diese Regeln berücksichtigen das.
    </explanation>
  </note>

  <rule id="4.9.4" name="skirmisher-blocks-retreat" on="melee">
    <title>Skirmishers do not close the retreat of a formed body</title>
    <title lang="de">Plänkler versperren formierten Truppen nicht den Rückzug</title>
    <each that="the unit is a skirmisher of the attacking side within 2 hexes of the melee, and takes no part in it">
      unit in bystanders where unit.skirmisher
    </each>
    <that lang="de">
      die Einheit ist ein Plänkler des Angreifers, steht höchstens 2 Felder vom Nahkampf entfernt und nimmt nicht
      daran teil
    </that>
    <let name="absent">each other in bystanders where other.skirmisher or not other.combat_unit</let>
    <when that="the defending battalions and cavalry have 200 men or more in all">
      (sum defender.men for defender in defenders where defender.battalion or defender.cavalry) is at least 200
    </when>
    <that lang="de">Bataillone und Kavallerie des Verteidigers haben zusammen 200 Mann oder mehr</that>
    <use pattern="blocking"/>
    <explanation>
      This is judged at each melee against battalions and cavalry of 200 men or more in all that have no
      hex to retreat to. The attacker's skirmishers, officers and wagons are taken off the map in thought,
      except those that join the attack. A skirmisher is a blocker if it stood in a hex which then opens, or
      had that hex in its zone of control. Rule 1 says what a retreat hex is, and when a blocker is only
      for review.
    </explanation>
    <explanation lang="de">
      Geprüft wird jeder Nahkampf gegen Bataillone und Kavallerie mit zusammen mindestens 200 Mann, denen kein
      Rückzugsfeld bleibt. Dazu werden die Plänkler, Offiziere und Nachschubwagen des Angreifers in Gedanken von
      der Karte genommen, soweit sie nicht mit angreifen. Ein Plänkler hat den Rückzug versperrt, wenn er in
      einem Feld stand, das dadurch frei wird, oder dieses Feld in seiner Kontrollzone hatte. Was ein
      Rückzugsfeld ist und wann der Fall nur zu prüfen ist, sagt Regel 1.
    </explanation>
    <example expect="violation" title="their zone of control closes the last way out">
      unit r1 Red infantry at=11,0 men=450
      unit b1 Blue infantry at=10,0 men=700 facing=ne
      unit s1 Blue skirmisher at=11,2 men=60 facing=nw
      turn 1 10:00
      phase Blue melee
      melee b1 11,0
      <title lang="de">die Kontrollzone der Plänkler versperrt den letzten Ausweg</title>
    </example>
    <example expect="silent" title="they face away">
      unit r1 Red infantry at=11,0 men=450
      unit b1 Blue infantry at=10,0 men=700 facing=ne
      unit s1 Blue skirmisher at=11,2 men=60 facing=sw
      turn 1 10:00
      phase Blue melee
      melee b1 11,0
      <title lang="de">die Plänkler blicken in die andere Richtung</title>
    </example>
    <example expect="silent" title="the game gives skirmishers no zone of control" set="skirmishers_have_zone=no">
      unit r1 Red infantry at=11,0 men=450
      unit b1 Blue infantry at=10,0 men=700 facing=ne
      unit s1 Blue skirmisher at=11,2 men=60 facing=nw
      turn 1 10:00
      phase Blue melee
      melee b1 11,0
      <title lang="de">das Spiel gibt Plänklern keine Kontrollzone</title>
    </example>
  </rule>

  <rule id="4.9.5" name="skirmisher-in-enemy-rear" on="position">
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
    <example expect="violation" title="behind a battery, facing it">
      unit guns Red artillery at=6,5 guns=8 facing=w
      unit s1 Blue skirmisher at=7,3 men=60
      turn 1 10:00
      phase Blue movement
      move s1 7,4 7,5 facing=w
      <title lang="de">hinter einer Batterie, mit Blick darauf</title>
    </example>
    <example expect="review" title="there, facing away">
      unit guns Red artillery at=6,5 guns=8 facing=w
      unit s1 Blue skirmisher at=7,3 men=60
      turn 1 10:00
      phase Blue movement
      move s1 7,4 7,5 facing=ne
      <title lang="de">im selben Feld, aber abgewandt</title>
    </example>
    <example expect="silent" title="on its flank">
      unit guns Red artillery at=6,5 guns=8 facing=w
      unit s1 Blue skirmisher at=7,3 men=60
      turn 1 10:00
      phase Blue movement
      move s1 6,3 6,4 facing=sw
      <title lang="de">in der Flanke der Batterie</title>
    </example>
  </rule>
</topic>
