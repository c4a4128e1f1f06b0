<?xml version="1.0" encoding="UTF-8"?>
<ruleset version="1" name="historical" game="hex" extends="battleground-terms">
  <title>The Battleground club's historical level</title>
  <title lang="de">Historisches Regelwerk des Battleground-Clubs</title>
  <description>
    The club's strictest level, paragraph by paragraph. The readings are model-made, and the club has not
    confirmed them.
  </description>
  <description lang="de">
    Die strengste Stufe des Clubs, Paragraph für Paragraph. Auslegung und deutscher Wortlaut stammen von einem
    Sprachmodell; der Club hat sie nicht bestätigt.
  </description>

  <setting name="fire_range" value="2">
    How near both sides must be to a built-up hex at nightfall for it to burn (3.1).
    <description lang="de">
      Wie nah beide Seiten bei Einbruch der Nacht an einem bebauten Feld stehen müssen, damit es brennt (3.1).
    </description>
  </setting>
  <setting name="bridge_light" value="2">
    How many hexes around each bank of a bridge are lit (3.2).
    <description lang="de">Wie viele Felder um jedes Ufer einer Brücke erhellt sind (3.2).</description>
  </setting>
  <setting name="line_leash" value="2">
    How many hexes out a line or militia skirmisher may be (4.1).
    <description lang="de">
      Wie viele Felder sich ein Plänkler der Linie oder Landwehr entfernen darf (4.1).
    </description>
  </setting>
  <setting name="light_leash" value="3">
    How many hexes out a light or guard skirmisher may be (4.2).
    <description lang="de">
      Wie viele Felder sich ein Plänkler der leichten Infanterie oder Garde entfernen darf (4.2).
    </description>
  </setting>
  <setting name="pioneer_leash" value="2">
    How many hexes out a pioneer skirmisher may be in the open (4.3).
    <description lang="de">
      Wie viele Felder sich plänkelnde Pioniere im offenen Gelände entfernen dürfen (4.3).
    </description>
  </setting>
  <setting name="open_stack_units" value="2">
    The most skirmisher units in a hex that is not built-up (4.8).
    <description lang="de">Höchstzahl der Plänklereinheiten in einem unbebauten Feld (4.8).</description>
  </setting>
  <setting name="open_stack_men" value="175">
    The most men in those units (4.8).
    <description lang="de">Höchste Gesamtstärke dieser Einheiten (4.8).</description>
  </setting>
  <setting name="built_up_stack_units" value="4">
    The most skirmisher units in a built-up hex (4.8).
    <description lang="de">Höchstzahl der Plänklereinheiten in einem bebauten Feld (4.8).</description>
  </setting>
  <setting name="built_up_stack_men" value="375">
    The most men in those units (4.8).
    <description lang="de">Höchste Gesamtstärke dieser Einheiten (4.8).</description>
  </setting>
  <setting name="even_odds" value="90%">
    The share of the defender's men from which skirmishers may have thought the odds even (4.9.1).
    <description lang="de">
      Ab welchem Anteil an der Stärke des Verteidigers Plänkler das Verhältnis für ausgeglichen halten konnten
      (4.9.1).
    </description>
  </setting>
  <setting name="closing_range" value="3">
    How near to cavalry a move must end to count as closing on it (7.1 to 7.1.2).
    <description lang="de">
      Wie nah an Kavallerie eine Bewegung enden muss, um als Vorrücken gegen sie zu gelten (7.1 bis 7.1.2).
    </description>
  </setting>
  <setting name="sure_closing_range" value="2">
    Beyond this distance, closing on cavalry is only for review (7.1, 7.1.1).
    <description lang="de">
      Jenseits dieses Abstands ist das Vorrücken gegen Kavallerie nur zu prüfen (7.1, 7.1.1).
    </description>
  </setting>
  <setting name="group_range" value="2">
    How near stragglers must be to count as one group (8.1 to 8.4).
    <description lang="de">
      Wie nah Versprengte beieinander stehen müssen, um als eine Gruppe zu gelten (8.1 bis 8.4).
    </description>
  </setting>

  <note id="I" name="every-unit-matters">
    <title>Every unit has a value</title>
    <title lang="de">Jede Einheit hat ihren Wert</title>
    <explanation>
      The club asks players not to throw away even the smallest unit. No record shows whether they cared, so
      this is not checked.
    </explanation>
    <explanation lang="de">
      Der Club bittet die Spieler, auch die kleinste Einheit nicht leichtfertig zu opfern. Ob sie das beherzigt
      haben, zeigt keine Aufzeichnung; daher wird es nicht geprüft.
    </explanation>
  </note>

  <note id="II" name="no-loopholes">
    <title>A gap in the rules is not to be exploited</title>
    <title lang="de">Lücken im Regelwerk werden nicht ausgenutzt</title>
    <explanation>
      A player who finds a loophole should ask whether using it would be historical, refrain if not, and
      tell the board of a glaring one. That is a matter of fair play, and is not checked.
    </explanation>
    <explanation lang="de">
      Wer eine Lücke findet, soll sich fragen, ob es historisch wäre, sie zu nutzen, es andernfalls lassen und
      eine grobe Lücke dem Vorstand melden. Das ist eine Frage der Fairness und wird nicht geprüft.
    </explanation>
  </note>

  <note id="III" name="protected-hexes">
    <title>Which hexes are protected</title>
    <title lang="de">Welche Felder geschützt sind</title>
    <explanation>
      Farms, chateaux, villages and towns are built-up. These, orchards and forests are protected. So is a
      lone building, unless it holds cavalry, guns, a wagon, or battalions of 200 men or more in all. Every
      other hex is open. Rules 4.1 to 4.6, 4.9.5, 6 and 7.1 to 7.1.2 use this.
    </explanation>
    <explanation lang="de">
      Gehöfte, Chateaus, Dörfer und Städte sind bebaut. Sie sind geschützt, ebenso Obstplantagen und Wälder.
      Auch ein einzelnes Gebäude ist geschützt, außer wenn dort Kavallerie, Geschütze, ein Nachschubwagen oder
      Bataillone mit zusammen mindestens 200 Mann stehen. Jedes andere Feld ist offen. Darauf bauen die Regeln
      4.1 bis 4.6, 4.9.5, 6 und 7.1 bis 7.1.2 auf.
    </explanation>
  </note>

  <!-- 1 and 2: officers and wagons -->

  <rule id="1" name="officer-blocks-retreat" on="melee">
    <title>No officer closes a retreat</title>
    <title lang="de">Offiziere versperren keinen Rückzug</title>
    <each>unit in bystanders where unit.officer</each>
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
    <each>unit in bystanders where unit.wagon</each>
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
    <each>unit in movers where unit.wagon and unit.captured</each>
    <violation>unit.plundered and any hex in unit.path</violation>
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
    <each>unit in acting_side.units where unit.wagon and unit.judged and unit.moved</each>
    <when>unit.captured and unit.prize_of_cavalry</when>
    <violation>no friend in units_within(unit, 1) where friend.cavalry and friend.friend_of(unit)</violation>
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

  <!-- 3: night -->

  <define name="before_midnight">time is at least 12:00</define>

  <define name="near_houses(hex)">
    any near in hexes_within(hex, 1) where near.built_up or near.terrain is building
  </define>

  <define name="fights_for(side, hex)">
    any unit in units_within(hex, fire_range) where unit.side is side and unit.combat_unit and not unit.routed
  </define>

  <remember name="caught_fire(hex)" forget="daybreak">
    <update on="nightfall" each="hex in all_hexes where hex.built_up">
      (count side in all_sides where side.fights_for(hex)) is at least 2
    </update>
  </remember>

  <define name="in_firelight(hex)">
    any near in hexes_within(hex, 1) where near.caught_fire or near.said_burning
  </define>

  <define name="in_bridge_light(hex)">
    campaign and any bridge in all_bridges
    where (any bank in bridge.banks where distance(bank, hex) is at most bridge_light)
          and no bank in bridge.banks where bank.near_houses
  </define>

  <define name="lit(hex)">before_midnight and (hex.in_firelight or hex.in_bridge_light)</define>

  <rule id="3" name="night-fighting" on="fire melee overrun">
    <title>At night only skirmishers fire</title>
    <title lang="de">Bei Nacht feuern nur Plänkler</title>
    <let name="fighters">
      each unit in attackers where not unit.officer and not (unit.skirmisher and verb is fire)
    </let>
    <when>night and any unit in fighters</when>
    <violation>not target.lit or any unit in fighters where not unit.hex.lit</violation>
    <excuse because="the target lies in the light, though an attacker does not">target.lit</excuse>
    <because lang="de">das Ziel liegt im Feuerschein, ein Angreifer aber nicht</because>
    <excuse because="the target is in or next to houses, and the rule book leaves open which of those burn">
      before_midnight and target.near_houses
    </excuse>
    <because lang="de">
      das Ziel liegt in oder neben Häusern, und das Regelwerk lässt offen, welche davon brennen
    </because>
    <against>fighters</against>
    <mark as="burning">
      each near in hexes_within(target, 6) where before_midnight and (near.caught_fire or near.said_burning)
    </mark>
    <with>defenders</with>
    <mark>target</mark>
    <message>
      The {verb} by {fighters} on {target} comes at {time}, in a night turn, when only skirmishers may
      fire and nobody may attack otherwise
    </message>
    <message lang="de">
      Der Angriff ({verb}) von {fighters} auf {target} erfolgt um {time} Uhr, also in einem Nachtzug, in dem nur
      Plänkler feuern dürfen und jeder andere Angriff verboten ist
    </message>
    <explanation>
      In a night turn the only attack allowed is fire by skirmishers. Officers who go along are left out,
      and so is fire by the game program. Until midnight anything goes where the target and every attacker
      lie in the light of a burning hex (3.1) or a bridge (3.2).

      Until midnight it is only for review if the target alone lies in that light, or if it is on or next to
      a building or built-up hex. The club's text does not say where the front line runs, and it both counts
      and excludes lone buildings.

      If the record does not say when night falls, this rule is listed as unchecked.
    </explanation>
    <explanation lang="de">
      In einem Nachtzug ist Plänklerfeuer der einzige erlaubte Angriff. Begleitende Offiziere bleiben außer
      Betracht, ebenso Feuer, das das Spielprogramm auslöst. Bis Mitternacht ist alles erlaubt, wenn das Ziel
      und alle Angreifer im Schein eines brennenden Feldes (3.1) oder der Feuer an einer Brücke (3.2) stehen.

      Bis Mitternacht ist der Fall nur zu prüfen, wenn allein das Ziel in diesem Schein liegt oder wenn es in
      oder neben einem Gebäude oder bebauten Feld liegt. Der Text des Clubs sagt nicht, wo die Hauptkampflinie
      verläuft, und zählt einzelne Gebäude einmal mit und einmal nicht.

      Sagt die Aufzeichnung nicht, wann es Nacht wird, so wird diese Regel als nicht geprüft aufgeführt.
    </explanation>
    <example expect="violation" title="guns fire in the dark">
      unit guns Blue artillery at=4,1 guns=8
      unit r1 Red infantry at=4,4 men=450
      turn 1 21:00
      phase Blue offensive
      fire guns 4,4
      <title lang="de">Geschütze feuern im Dunkeln</title>
    </example>
    <example expect="review" title="they fire from the dark at a burning town">
      terrain town 4,4
      unit guns Blue artillery at=4,2 guns=8
      unit r1 Red infantry at=4,4 men=450
      turn 1 21:00
      phase Blue offensive
      fire guns 4,4
      <title lang="de">Geschütze feuern aus dem Dunkeln auf eine brennende Stadt</title>
    </example>
    <example expect="silent" title="a melee by the light of that town">
      terrain town 4,4
      unit b1 Blue infantry at=4,3 men=700
      unit r1 Red infantry at=4,4 men=450
      turn 1 21:00
      phase Blue melee
      melee b1 4,4
      <title lang="de">ein Nahkampf im Schein dieser Stadt</title>
    </example>
    <example expect="violation" title="the same melee after midnight">
      terrain town 4,4
      unit b1 Blue infantry at=4,3 men=700
      unit r1 Red infantry at=4,4 men=450
      turn 1 21:00
      turn 2 01:00
      phase Blue melee
      melee b1 4,4
      <title lang="de">derselbe Nahkampf nach Mitternacht</title>
    </example>
    <example expect="silent" title="a melee by a bridge in a campaign">
      campaign yes
      hexside creek 4,4 4,5
      bridge 4,4 4,5
      unit b1 Blue infantry at=4,2 men=700
      unit r1 Red infantry at=4,3 men=450
      turn 1 21:00
      phase Blue melee
      melee b1 4,3
      <title lang="de">ein Nahkampf an einer Brücke, in einem Feldzug</title>
    </example>
  </rule>

  <note id="3.1" name="burning-villages">
    <title>Burning houses give light until midnight</title>
    <title lang="de">Brennende Häuser geben bis Mitternacht Licht</title>
    <explanation>
      A built-up hex burns if, when the night's first turn starts, both sides have an unrouted combat unit
      within fire_range hexes of it. Any hex burns that the record names with "burning". It and its
      neighbours are lit until midnight. The fires go out when the night ends. Rule 3 applies this.
    </explanation>
    <explanation lang="de">
      Ein bebautes Feld brennt, wenn zu Beginn des ersten Nachtzugs beide Seiten eine nicht flüchtende
      Kampfeinheit höchstens fire_range Felder davon entfernt haben. Außerdem brennt jedes Feld, das die
      Aufzeichnung mit „burning“ nennt. Das Feld und seine Nachbarfelder sind bis Mitternacht erhellt. Mit dem
      Ende der Nacht erlöschen die Brände. Regel 3 wendet das an.
    </explanation>
  </note>

  <note id="3.2" name="lit-bridges">
    <title>In a campaign, lone bridges are lit until midnight</title>
    <title lang="de">In einem Feldzug sind frei stehende Brücken bis Mitternacht erhellt</title>
    <explanation>
      If the record says "campaign yes", the hexes within bridge_light of either bank of a bridge are lit
      until midnight. That holds only for a bridge with no building or built-up hex on or next to a bank.
      Rule 3 applies this.
    </explanation>
    <explanation lang="de">
      Steht in der Aufzeichnung „campaign yes“, so ist der Umkreis von bridge_light Feldern um beide Ufer einer
      Brücke bis Mitternacht erhellt. Das gilt nur für Brücken, bei denen auf und neben den Uferfeldern weder
      ein Gebäude noch ein bebautes Feld liegt. Regel 3 wendet das an.
    </explanation>
  </note>

  <!-- 4 to 4.4: how far skirmishers go -->

  <rule id="4" name="battalion-dissolves" on="detach">
    <title>Only pioneers dissolve into skirmishers</title>
    <title lang="de">Nur Pioniere lösen sich ganz in Plänkler auf</title>
    <each>unit in actors where unit.class is not pioneer</each>
    <violation>unit.men is 0</violation>
    <with>new_unit</with>
    <message>{unit} detached {new_unit} and has no men left for its skirmishers to rally on</message>
    <message lang="de">
      {unit} hat {new_unit} abgestellt und keinen Mann mehr übrig, bei dem sich die Plänkler sammeln könnten
    </message>
    <explanation>
      A battalion that sends out skirmishers keeps some men of its own. Pioneers alone may send out all.
    </explanation>
    <explanation lang="de">
      Ein Bataillon, das Plänkler ausschickt, behält einen Rest seiner Leute. Nur Pioniere dürfen alle
      ausschicken.
    </explanation>
    <example expect="violation" title="the last 80 men go out">
      unit b1 Blue infantry at=4,2 men=80 class=guard
      turn 1 10:00
      phase Blue movement
      detach b1 s1 men=80
      <title lang="de">die letzten 80 Mann schwärmen aus</title>
    </example>
    <example expect="unknown" title="the battalion had between 1 and 99">
      unit b1 Blue infantry at=4,2 men=?? class=guard
      turn 1 10:00
      phase Blue movement
      detach b1 s1 men=80
      <title lang="de">das Bataillon hatte zwischen 1 und 99 Mann</title>
    </example>
    <example expect="silent" title="one man stays">
      unit b1 Blue infantry at=4,2 men=81 class=guard
      turn 1 10:00
      phase Blue movement
      detach b1 s1 men=80
      <title lang="de">ein Mann bleibt zurück</title>
    </example>
  </rule>

  <define name="free_in_cover(unit, anchors: units, limit: number)">
    any hex in patch(unit.hex, protected)
    where hex is at_start(unit.hex) or any anchor in anchors where distance(hex, anchor) is at most limit + 1
  </define>

  <pattern name="leash-with-cover">
    <let name="anchors">unit.parent_or_nearest</let>
    <let name="free">unit.free_in_cover(anchors, limit)</let>
    <let name="could_have_stranded">unit.hex.open</let>
    <use pattern="leash"/>
  </pattern>

  <rule id="4.1" name="line-skirmisher-leash" on="position" standing="yes">
    <title>Line and militia skirmishers stay near their parent</title>
    <title lang="de">Plänkler der Linie und Landwehr bleiben bei ihrer Stammeinheit</title>
    <each>unit in acting_side.units where unit.skirmisher and unit.class is one of (line, militia) and unit.judged</each>
    <let name="limit">line_leash</let>
    <use pattern="leash-with-cover"/>
    <explanation>
      When its side's movement ends, a skirmisher of line infantry or militia is within the leash of its
      parent, unless cover frees it (4.4). With no parent on the map, the nearest friendly battalion or
      battery takes its place; with none of those there is no finding. Fixed and routed skirmishers are
      left out.

      One that began the phase in the open and too far out may have been stranded by the fighting. If the
      gap then grows it is a violation, and if it shrinks it is for review. If it stays the same, the
      finding of the last movement phase goes on, or else it is for review. A breach that the set-up already
      had is for review until the player moves that unit.
    </explanation>
    <explanation lang="de">
      Am Ende der eigenen Bewegungsphase hält ein Plänkler der Linieninfanterie oder Landwehr den Höchstabstand
      zu seiner Stammeinheit ein, sofern ihn nicht geschütztes Gebiet davon befreit (4.4). Ist die Stammeinheit
      nicht auf der Karte, so tritt das nächste eigene Bataillon oder die nächste eigene Batterie an ihre
      Stelle; fehlen auch die, gibt es keinen Befund. Gebundene und flüchtende Plänkler bleiben außer Betracht.

      Wer schon zu Beginn der Phase zu weit entfernt im offenen Gelände stand, wurde vielleicht im Kampf von
      seiner Stammeinheit getrennt. Wächst der Abstand dann, so ist das ein Verstoß; schrumpft er, so ist der
      Fall zu prüfen. Bleibt er gleich, so gilt der Befund der vorigen Bewegungsphase weiter; gab es keinen, ist
      der Fall zu prüfen. Was schon in der Aufstellung gegen die Regel verstieß, ist nur zu prüfen, bis der
      Spieler die Einheit bewegt.
    </explanation>
    <example expect="violation" title="three hexes out">
      unit b1 Blue infantry at=4,2 men=700 class=militia
      turn 1 10:00
      phase Blue movement
      detach b1 s1 men=60
      move s1 4,3 4,4 4,5
      <title lang="de">drei Felder entfernt</title>
    </example>
    <example expect="review" title="the parent was driven back">
      unit b1 Blue infantry at=4,3 men=700
      unit s1 Blue skirmisher at=4,5 men=60 parent=b1
      turn 1 10:00
      phase Red melee
      retreat b1 4,2
      turn 2 10:15
      phase Blue movement
      <title lang="de">die Stammeinheit wurde zurückgeworfen</title>
    </example>
    <example expect="silent" title="in a wood that begins three hexes out">
      terrain forest 4,5 4,6 4,7
      unit b1 Blue infantry at=4,2 men=700
      turn 1 10:00
      phase Blue movement
      detach b1 s1 men=60
      move s1 4,7
      <title lang="de">in einem Wald, der drei Felder entfernt beginnt</title>
    </example>
    <example expect="silent" title="three hexes out, with a longer leash" set="line_leash=3">
      unit b1 Blue infantry at=4,2 men=700
      turn 1 10:00
      phase Blue movement
      detach b1 s1 men=60
      move s1 4,5
      <title lang="de">drei Felder entfernt, bei größerem Höchstabstand</title>
    </example>
  </rule>

  <rule id="4.2" name="light-skirmisher-leash" on="position" standing="yes">
    <title>Light and guard skirmishers stay near their parent</title>
    <title lang="de">Plänkler der leichten Infanterie und Garde bleiben bei ihrer Stammeinheit</title>
    <each>unit in acting_side.units where unit.skirmisher and unit.class is one of (light, guard) and unit.judged</each>
    <let name="limit">light_leash</let>
    <use pattern="leash-with-cover"/>
    <explanation>
      This is 4.1 with a longer leash, for skirmishers of light infantry and the guard. An independent
      company is light unless the record says otherwise, and measures to the nearest friendly battalion or
      battery. Cover (4.4), stranded skirmishers and breaches of the set-up are treated as in 4.1.
    </explanation>
    <explanation lang="de">
      Das ist Regel 4.1 mit größerem Höchstabstand, für Plänkler der leichten Infanterie und der Garde. Eine
      selbstständige Kompanie gilt als leicht, wenn die Aufzeichnung nichts anderes sagt, und misst zum nächsten
      eigenen Bataillon oder zur nächsten eigenen Batterie. Für geschütztes Gebiet (4.4), im Kampf getrennte
      Plänkler und Verstöße in der Aufstellung gilt dasselbe wie in 4.1.
    </explanation>
    <example expect="violation" title="four hexes out">
      unit b1 Blue infantry at=4,2 men=700 class=light
      turn 1 10:00
      phase Blue movement
      detach b1 s1 men=60
      move s1 4,6
      <title lang="de">vier Felder entfernt</title>
    </example>
    <example expect="review violation" title="far out in the set-up, and then moved further">
      unit b1 Blue infantry at=4,2 men=700
      unit rifles Blue skirmisher at=4,7 men=60
      turn 1 10:00
      phase Blue movement
      turn 2 10:15
      phase Blue movement
      move rifles 4,8
      <title lang="de">schon in der Aufstellung weit entfernt und dann noch weiter gezogen</title>
    </example>
    <example expect="silent" title="three hexes out">
      unit b1 Blue infantry at=4,2 men=700 class=light
      turn 1 10:00
      phase Blue movement
      detach b1 s1 men=60
      move s1 4,5
      <title lang="de">drei Felder entfernt</title>
    </example>
  </rule>

  <rule id="4.3" name="pioneer-leash" on="position" standing="yes">
    <title>Pioneers in the open stay near a formed unit</title>
    <title lang="de">Pioniere bleiben im offenen Gelände bei einer formierten Einheit</title>
    <each>unit in acting_side.units where unit.skirmisher and unit.class is pioneer and unit.judged</each>
    <let name="limit">pioneer_leash</let>
    <let name="anchors">unit.nearest_formed_friends</let>
    <let name="free">unit.hex.protected</let>
    <let name="could_have_stranded">unit.hex.open</let>
    <use pattern="leash"/>
    <explanation>
      A pioneer skirmisher measures its leash to the nearest friendly battalion or battery, be that its
      parent or not. In a protected hex it has no leash at all. Stranded skirmishers and breaches of the
      set-up are treated as in 4.1.
    </explanation>
    <explanation lang="de">
      Plänkelnde Pioniere messen ihren Abstand zum nächsten eigenen Bataillon oder zur nächsten eigenen
      Batterie, ob das ihre Stammeinheit ist oder nicht. In einem geschützten Feld gilt für sie kein
      Höchstabstand. Für im Kampf getrennte Plänkler und Verstöße in der Aufstellung gilt dasselbe wie in 4.1.
    </explanation>
    <example expect="violation" title="three hexes from the only battery">
      unit guns Blue artillery at=4,2 guns=8
      unit sappers Blue skirmisher at=4,3 men=60 class=pioneer
      turn 1 10:00
      phase Blue movement
      move sappers 4,5
      <title lang="de">drei Felder von der einzigen Batterie entfernt</title>
    </example>
    <example expect="silent" title="far away in a farm">
      terrain farm 4,9
      unit guns Blue artillery at=4,2 guns=8
      unit sappers Blue skirmisher at=4,3 men=60 class=pioneer
      turn 1 10:00
      phase Blue movement
      move sappers 4,9
      <title lang="de">weit entfernt in einem Gehöft</title>
    </example>
  </rule>

  <note id="4.4" name="free-in-cover">
    <title>Skirmishers move freely within cover</title>
    <title lang="de">In geschütztem Gebiet bewegen sich Plänkler frei</title>
    <explanation>
      A patch is a set of protected hexes that touch each other. A skirmisher in one is free of 4.1 and 4.2
      if it began the phase in the same patch, or if some hex of the patch is at most one hex beyond its
      leash. That gives a meaning both to the extra hex which 4.1 and 4.2 grant for cover, and to the
      freedom which 4.4 grants within it. Rules 4.1 and 4.2 apply this.
    </explanation>
    <explanation lang="de">
      Ein geschütztes Gebiet besteht aus geschützten Feldern, die aneinandergrenzen. Ein Plänkler darin ist von
      4.1 und 4.2 befreit, wenn er die Phase im selben Gebiet begonnen hat oder wenn irgendein Feld des Gebiets
      seinen Höchstabstand um höchstens ein Feld überschreitet. So behält beides einen Sinn: das zusätzliche
      Feld, das 4.1 und 4.2 für geschütztes Gebiet gewähren, und die Freiheit, die 4.4 darin gewährt. Die Regeln
      4.1 und 4.2 wenden das an.
    </explanation>
  </note>

  <!-- 4.5 to 4.7: skirmishers and cavalry -->

  <define name="exposed(unit)">
    unit.hex.open and (no friend in unit.stack where friend.battery) and unit.stack.battalions.men is under 200
  </define>

  <define name="screens(hex, one_end: hex, other_end: hex)">
    hex.built_up or hex.wooded or hex.terrain is building
    or (hex.elevation is over one_end.elevation and hex.elevation is over other_end.elevation)
    or any unit in hex.units where not unit.officer
  </define>

  <pattern name="near-cavalry">
    <violation>(any enemy in riders) and unit.exposed</violation>
    <use pattern="inherited"/>
    <excuse because="the cavalry has only just been revealed, and a battalion is at hand (4.7)">
      (all enemy in riders satisfy enemy.revealed_in_turn is at least turn - 1)
      and any friend in units_within(unit, 1) where friend.battalion and friend.friend_of(unit)
    </excuse>
    <because lang="de">die Kavallerie wurde eben erst entdeckt, und ein Bataillon ist zur Stelle (4.7)</because>
    <with>riders</with>
    <message>
      {unit} stands in the open without support, {min distance(unit, enemy) for enemy in riders|hex|hexes}
      from the cavalry {riders}; the least distance is
      {least_distance}{if screen_helps then ', or 2 behind a screen' else ''}
    </message>
    <message lang="de">
      {unit} steht ohne Begleitung im offenen Gelände,
      {min distance(unit, enemy) for enemy in riders|Feld|Felder} von der Kavallerie {riders} entfernt; der
      Mindestabstand beträgt {least_distance}{if screen_helps then ', ohne freie Sicht 2' else ''}
    </message>
  </pattern>

  <rule id="4.5" name="skirmisher-near-cavalry" on="position" standing="yes">
    <title>Skirmishers in the open keep away from cavalry in good order</title>
    <title lang="de">Plänkler halten im offenen Gelände Abstand zu geordneter Kavallerie</title>
    <each>unit in acting_side.units where unit.skirmisher and unit.judged</each>
    <let name="riders">
      each enemy in units_within(unit, 2)
      where enemy.cavalry and enemy.counts_for(unit) and enemy.good_order
            and enemy.hex is not unit.hex and in_sight(unit, enemy, screens)
    </let>
    <let name="least_distance">3</let>
    <let name="screen_helps">true</let>
    <mark as="limit">hexes_within(first(riders), 2)</mark>
    <use pattern="near-cavalry"/>
    <explanation>
      When its side's movement ends, a skirmisher in an open hex is not next to enemy cavalry in good order,
      nor 2 hexes from it with a clear line between them. That holds even if it did not move. It is safe in
      a hex with a friendly battery, or with battalions of 200 men or more in all. Cavalry that was hidden
      when the phase began does not count.

      The line is clear unless the hex between holds a combat unit or a wagon, is a building, built-up,
      orchard or forest, or is higher than both ends. Where the line runs along an edge, both hexes must
      block it.

      A breach that the set-up already had is for review until the player moves the unit. See also 4.7.
    </explanation>
    <explanation lang="de">
      Am Ende der eigenen Bewegungsphase steht ein Plänkler in einem offenen Feld weder neben geordneter
      feindlicher Kavallerie noch bei freier Sicht 2 Felder von ihr entfernt. Das gilt auch, wenn er nicht
      gezogen ist. Erlaubt ist es, wenn in seinem Feld eine eigene Batterie steht oder eigene Bataillone mit
      zusammen mindestens 200 Mann. Kavallerie, die zu Beginn der Phase verborgen war, zählt nicht.

      Die Sicht ist versperrt, wenn im Feld dazwischen eine Kampfeinheit oder ein Nachschubwagen steht, wenn es
      ein Gebäude, bebaut, eine Obstplantage oder Wald ist oder wenn es höher liegt als beide Enden. Läuft die
      Sichtlinie auf einer Feldkante, so müssen beide Felder sie versperren.

      Was schon in der Aufstellung gegen die Regel verstieß, ist nur zu prüfen, bis der Spieler die Einheit
      bewegt. Siehe auch 4.7.
    </explanation>
    <example expect="violation" title="two hexes from lancers">
      unit s1 Blue skirmisher at=4,2 men=60
      unit lancers Red cavalry at=4,5 men=320
      turn 1 10:00
      phase Blue movement
      move s1 4,3
      <title lang="de">zwei Felder vor Ulanen</title>
    </example>
    <example expect="review" title="a battalion comes up after a chance meeting">
      unit s1 Blue skirmisher at=4,4 men=60
      unit b1 Blue infantry at=4,1 men=700
      unit lancers Red cavalry at=4,5 men=320 hidden
      turn 1 10:00
      phase Blue movement
      reveal lancers
      turn 2 10:15
      phase Blue movement
      move b1 4,3
      <title lang="de">nach einer zufälligen Begegnung kommt ein Bataillon hinzu</title>
    </example>
    <example expect="silent" title="a rise lies between them">
      elevation 1 4,4
      unit s1 Blue skirmisher at=4,2 men=60
      unit lancers Red cavalry at=4,5 men=320
      turn 1 10:00
      phase Blue movement
      move s1 4,3
      <title lang="de">eine Anhöhe liegt dazwischen</title>
    </example>
    <example expect="silent" title="the record does not say what became of an overrun skirmisher">
      unit s1 Blue skirmisher at=4,4 men=60
      unit lancers Red cavalry at=4,7 men=320
      turn 1 10:00
      phase Red charge
      charge lancers 4,6 4,5
      overrun lancers 4,4
      advance lancers 4,4
      phase Blue movement
      <title lang="de">die Aufzeichnung sagt nicht, was aus einem überrannten Plänkler wurde</title>
    </example>
    <example expect="review" title="the newly revealed cavalry drops out of sight again">
      unit s1 Blue skirmisher at=4,4 men=60
      unit b1 Blue infantry at=4,3 men=700
      unit lancers Red cavalry at=4,5 men=320 hidden
      turn 1 10:00
      phase Red movement
      reveal lancers
      phase Blue movement
      hide lancers
      <title lang="de">die eben entdeckte Kavallerie gerät wieder außer Sicht</title>
    </example>
  </rule>

  <rule id="4.6" name="skirmisher-near-disordered-cavalry" on="position" standing="yes">
    <title>Skirmishers in the open keep one hex clear of disordered cavalry</title>
    <title lang="de">Plänkler lassen im offenen Gelände ein Leerfeld zu ungeordneter Kavallerie</title>
    <each>unit in acting_side.units where unit.skirmisher and unit.judged</each>
    <let name="riders">
      each enemy in unit.adjacent_units where enemy.cavalry and enemy.counts_for(unit) and enemy.disordered
    </let>
    <let name="least_distance">2</let>
    <let name="screen_helps">false</let>
    <mark as="limit">hexes_within(first(riders), 1)</mark>
    <use pattern="near-cavalry"/>
    <explanation>
      When its side's movement ends, a skirmisher in an open hex is not next to disordered enemy cavalry.
      Support in its hex, hidden cavalry, chance meetings and breaches of the set-up are treated as in 4.5.
    </explanation>
    <explanation lang="de">
      Am Ende der eigenen Bewegungsphase steht ein Plänkler in einem offenen Feld nicht neben ungeordneter
      feindlicher Kavallerie. Für Begleitung im selben Feld, verborgene Kavallerie, zufällige Begegnungen und
      Verstöße in der Aufstellung gilt dasselbe wie in 4.5.
    </explanation>
    <example expect="violation" title="next to disordered lancers">
      unit s1 Blue skirmisher at=4,2 men=60
      unit lancers Red cavalry at=4,5 men=320 order=disordered
      turn 1 10:00
      phase Blue movement
      move s1 4,4
      <title lang="de">neben ungeordneten Ulanen</title>
    </example>
    <example expect="silent" title="a battery shares the hex">
      unit s1 Blue skirmisher at=4,2 men=60
      unit guns Blue artillery at=4,4 guns=8
      unit lancers Red cavalry at=4,5 men=320 order=disordered
      turn 1 10:00
      phase Blue movement
      move s1 4,4
      <title lang="de">im selben Feld steht eine Batterie</title>
    </example>
    <example expect="silent" title="the record does not say what became of an overrun skirmisher">
      unit s1 Blue skirmisher at=4,4 men=60
      unit lancers Red cavalry at=4,7 men=320 order=disordered
      turn 1 10:00
      phase Red charge
      charge lancers 4,6 4,5
      overrun lancers 4,4
      advance lancers 4,4
      phase Blue movement
      <title lang="de">die Aufzeichnung sagt nicht, was aus einem überrannten Plänkler wurde</title>
    </example>
  </rule>

  <note id="4.7" name="chance-meeting">
    <title>Skirmishers may run into hidden cavalry</title>
    <title lang="de">Plänkler dürfen auf verborgene Kavallerie stoßen</title>
    <explanation>
      Cavalry that was hidden when a movement phase began does not count in that phase, and the skirmishers
      may fire at it. From their next movement 4.5 and 4.6 hold. But if all the cavalry concerned was
      revealed in this turn or the one before, and a friendly battalion is within 1 hex of the skirmisher,
      the finding is only for review.
    </explanation>
    <explanation lang="de">
      Kavallerie, die zu Beginn einer Bewegungsphase verborgen war, zählt in dieser Phase nicht, und die
      Plänkler dürfen auf sie feuern. Ab ihrer nächsten Bewegungsphase gelten 4.5 und 4.6. Wurde aber die ganze
      betroffene Kavallerie erst in diesem oder im vorigen Zug entdeckt und steht ein eigenes Bataillon
      höchstens 1 Feld vom Plänkler entfernt, so ist der Fall nur zu prüfen.
    </explanation>
  </note>

  <!-- 4.8: skirmishers in one hex -->

  <table name="units_allowed(terrain)">
    <row terrain="farm, chateau, village, town">built_up_stack_units</row>
    <row>open_stack_units</row>
  </table>

  <table name="men_allowed(terrain)">
    <row terrain="farm, chateau, village, town">built_up_stack_men</row>
    <row>open_stack_men</row>
  </table>

  <rule id="4.8" name="skirmisher-stacking" on="position" standing="yes">
    <title>A hex holds only so many skirmishers</title>
    <title lang="de">Die Zahl der Plänkler in einem Feld ist begrenzt</title>
    <each>hex in acting_side.hexes</each>
    <let name="crowd">each unit in hex.units where unit.skirmisher and unit.side is acting_side and unit.judged</let>
    <violation>crowd.size is over units_allowed(hex.terrain) or crowd.men is over men_allowed(hex.terrain)</violation>
    <excuse because="the set-up already had this breach, and the player has moved none of these units">
      breach_was_in_setup and no unit in crowd where unit.ever_moved
    </excuse>
    <because lang="de">das war schon in der Aufstellung so, und der Spieler hat keine dieser Einheiten bewegt</because>
    <excuse because="it is a single unit, which the player cannot divide">crowd.size is 1</excuse>
    <because lang="de">es ist eine einzige Einheit, die der Spieler nicht teilen kann</because>
    <excuse because="the rule book sets no limit for woods, and that for built-up hexes is kept">
      hex.wooded and crowd.size is at most built_up_stack_units and crowd.men is at most built_up_stack_men
    </excuse>
    <because lang="de">
      das Regelwerk nennt für Wald und Obstplantagen keine Grenze, und die für bebaute Felder ist eingehalten
    </because>
    <against>crowd</against>
    <message>
      Hex {hex} ({hex.terrain}) holds {crowd.size|skirmisher unit|skirmisher units} with {crowd.men} men,
      {crowd}; the limit is {units_allowed(hex.terrain)} units and {men_allowed(hex.terrain)} men
    </message>
    <message lang="de">
      Das Feld {hex} ({hex.terrain}) enthält {crowd.size|Plänklereinheit|Plänklereinheiten} mit {crowd.men}
      Mann, nämlich {crowd}; erlaubt sind höchstens {units_allowed(hex.terrain)} Einheiten und
      {men_allowed(hex.terrain)} Mann
    </message>
    <explanation>
      When its side's movement ends, no hex holds more skirmisher units, or more of their men, than the
      limits allow. Built-up hexes have higher limits. Fixed and routed skirmishers are not counted. There
      is one finding for each hex.

      The club's text says nothing of orchards and forests, so there a number between the two limits is for
      review. So is one unit that is too large by itself, and a breach that the set-up already had until
      the player moves one of the units in the hex.
    </explanation>
    <explanation lang="de">
      Am Ende der eigenen Bewegungsphase stehen in keinem Feld mehr Plänkler als erlaubt, weder nach Einheiten
      noch nach Mann gezählt. Für bebaute Felder gelten höhere Grenzen. Gebundene und flüchtende Plänkler zählen
      nicht mit. Je Feld gibt es einen Befund.

      Zu Obstplantagen und Wäldern sagt der Text des Clubs nichts; dort ist eine Zahl zwischen den beiden
      Grenzen daher nur zu prüfen. Dasselbe gilt für eine Einheit, die allein schon zu groß ist, und für einen
      Verstoß in der Aufstellung, bis der Spieler eine der Einheiten im Feld bewegt.
    </explanation>
    <example expect="violation" title="180 men in a field">
      terrain field 4,3
      unit s1 Blue skirmisher at=4,2 men=90
      unit s2 Blue skirmisher at=4,3 men=90
      turn 1 10:00
      phase Blue movement
      move s1 4,3
      <title lang="de">180 Mann auf einem Acker</title>
    </example>
    <example expect="review" title="the same in an orchard">
      terrain orchard 4,3
      unit s1 Blue skirmisher at=4,2 men=90
      unit s2 Blue skirmisher at=4,3 men=90
      turn 1 10:00
      phase Blue movement
      move s1 4,3
      <title lang="de">dasselbe in einer Obstplantage</title>
    </example>
    <example expect="silent" title="the same in a chateau">
      terrain chateau 4,3
      unit s1 Blue skirmisher at=4,2 men=90
      unit s2 Blue skirmisher at=4,3 men=90
      turn 1 10:00
      phase Blue movement
      move s1 4,3
      <title lang="de">dasselbe in einem Chateau</title>
    </example>
  </rule>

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
    <each>unit in attackers where unit.skirmisher</each>
    <violation>not unit.good_order and not lone_battery_defends</violation>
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
    <when>skirmishers_attack_alone and (any unit in opponents) and not strong_battalion_defends</when>
    <violation>ours is under opponents.men</violation>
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
    <when>skirmishers_attack_alone</when>
    <violation>strong_battalion_defends</violation>
    <review because="no one battalion is known to have 300 men; they reach that together">
      steady_battalions.men is at least 300
    </review>
    <because lang="de">
      von keinem einzelnen Bataillon steht fest, dass es 300 Mann hat; zusammen erreichen sie das
    </because>
    <against>attackers.skirmishers</against>
    <with>steady_battalions</with>
    <mark>target</mark>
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
    <each>unit in bystanders where unit.skirmisher</each>
    <let name="absent">each other in bystanders where other.skirmisher or not other.combat_unit</let>
    <when>
      (sum defender.men for defender in defenders where defender.battalion or defender.cavalry) is at least 200
    </when>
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

  <!-- 5: artillery -->

  <rule id="5" name="guns-in-chateau" on="move charge">
    <title>Artillery does not enter a chateau</title>
    <title lang="de">Artillerie zieht nicht in ein Chateau</title>
    <each>unit in movers where unit.battery</each>
    <!-- Only the listed hexes count. -->
    <let name="chateaux">each hex in unit.way where hex.terrain is chateau and surely(hex is in unit.way)</let>
    <violation>any hex in chateaux</violation>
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
    <each>unit in attackers where unit.cavalry and unit.earlier_melees is 0</each>
    <violation>unit.disordered and not unit.has_officer</violation>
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
    <violation>any friend in trampled</violation>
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

  <!-- 7: infantry -->

  <note id="7" name="infantry-may-advance-on-cavalry">
    <title>Battalions in good order may advance on cavalry</title>
    <title lang="de">Geordnete Bataillone dürfen gegen Kavallerie vorrücken</title>
    <explanation>This only permits, so there is nothing to check. The limits for disordered ones follow in 7.1.</explanation>
    <explanation lang="de">
      Das ist nur eine Erlaubnis, es gibt also nichts zu prüfen. Die Grenzen für ungeordnete Bataillone folgen
      in 7.1.
    </explanation>
  </note>

  <!-- From a hex to the nearest enemy cavalry of this order; none if there is none within closing_range. -->
  <define name="cavalry_gap(unit, hex, order)">
    min distance(hex, enemy) for enemy in units_within(hex, closing_range)
    where enemy.cavalry and enemy.counts_for(unit) and enemy.order is order
  </define>

  <define name="gap_to_cavalry(unit, order)">unit.cavalry_gap(unit.hex, order)</define>

  <define name="closed_on(unit, order)">
    unit.gap_to_cavalry(order) is not none
    and not unit.cavalry_gap(at_start(unit.hex), order) is at most unit.gap_to_cavalry(order)
  </define>

  <define name="closed_hard_on_good_cavalry(unit)">
    unit.closed_on(good) and unit.gap_to_cavalry(good) is at most sure_closing_range
  </define>

  <define name="closed_up_to_disordered_cavalry(unit)">
    unit.closed_on(disordered) and unit.gap_to_cavalry(disordered) is 1
  </define>

  <define name="nearest_cavalry(unit, order)">
    nearest enemy in units_within(unit, closing_range) to unit
    where enemy.cavalry and enemy.counts_for(unit) and enemy.order is order
  </define>

  <pattern name="disordered-advance">
    <each>unit in acting_side.units where unit.battalion and unit.disordered and unit.judged and unit.moved</each>
    <let name="strength">sum friend.men for friend in unit.stack where friend.battalion and friend.disordered</let>
    <when>at_start(unit.disordered) and unit.hex.open</when>
  </pattern>

  <pattern name="closing-report">
    <let name="riders">unit.nearest_cavalry(their_order)</let>
    <with>riders</with>
    <message>
      {unit}, disordered and {strength} men strong with its stack, closed in the open to
      {unit.gap_to_cavalry(their_order)|hex|hexes} from the cavalry {riders};
      {if their_order is good then 'it may not advance on cavalry in good order'
       else 'it must stay 2 hexes from disordered cavalry'}
    </message>
    <message lang="de">
      {unit}, ungeordnet und samt Stapel {strength} Mann stark, ist im offenen Gelände bis auf
      {unit.gap_to_cavalry(their_order)|Feld|Felder} an die Kavallerie {riders} herangerückt; {if their_order is
      good then 'gegen geordnete Kavallerie darf die Einheit nicht vorrücken' else
      'zu ungeordneter Kavallerie muss die Einheit 2 Felder Abstand halten'}
    </message>
  </pattern>

  <rule id="7.1" name="disordered-infantry-closes-on-cavalry" on="position">
    <title>Strong disordered infantry advances only on disordered cavalry, and under an officer</title>
    <title lang="de">
      Starke ungeordnete Infanterie rückt nur gegen ungeordnete Kavallerie vor, und nur unter einem Offizier
    </title>
    <use pattern="disordered-advance"/>
    <when>strength is at least 500</when>
    <violation>unit.closed_hard_on_good_cavalry or unit.closed_up_to_disordered_cavalry</violation>
    <review because="the cavalry is still more than {sure_closing_range} hexes away, so the move may have had another aim">
      unit.closed_on(good)
    </review>
    <because lang="de">
      die Kavallerie ist noch mehr als {sure_closing_range} Felder entfernt, die Bewegung kann also ein anderes
      Ziel gehabt haben
    </because>
    <review because="it keeps the distance, but no officer is in its hex to lead it">
      unit.closed_on(disordered) and not unit.has_officer
    </review>
    <because lang="de">die Einheit hält den Abstand ein, doch in ihrem Feld steht kein Offizier, der sie führt</because>
    <let name="their_order">
      if unit.closed_on(good) and not unit.closed_up_to_disordered_cavalry then good else disordered
    </let>
    <use pattern="closing-report"/>
    <explanation>
      This is 7.1.1 and 7.1.2 in one finding, for a hex whose disordered battalions have 500 men or more.
      Besides, such a body should advance on disordered cavalry only under an officer: closing on it with
      none in the hex is for review.
    </explanation>
    <explanation lang="de">
      Das sind 7.1.1 und 7.1.2 in einem Befund, für ein Feld, dessen ungeordnete Bataillone mindestens 500 Mann
      haben. Außerdem soll eine solche Truppe nur unter einem Offizier gegen ungeordnete Kavallerie vorrücken:
      Nähert sie sich ohne einen Offizier im Feld, so ist der Fall zu prüfen.
    </explanation>
    <example expect="violation" title="up to disordered cavalry">
      unit b1 Blue infantry at=4,1 men=700 order=disordered
      unit colonel Blue officer at=4,1
      unit r1 Red cavalry at=4,5 men=320 order=disordered
      turn 1 10:00
      phase Blue movement
      move b1+colonel 4,4
      <title lang="de">bis an ungeordnete Kavallerie heran</title>
    </example>
    <example expect="review" title="to two hexes from it, with no officer">
      unit b1 Blue infantry at=4,1 men=700 order=disordered
      unit r1 Red cavalry at=4,5 men=320 order=disordered
      turn 1 10:00
      phase Blue movement
      move b1 4,3
      <title lang="de">bis auf zwei Felder, ohne Offizier</title>
    </example>
    <example expect="silent" title="to two hexes from it, under an officer">
      unit b1 Blue infantry at=4,1 men=700 order=disordered
      unit colonel Blue officer at=4,1
      unit r1 Red cavalry at=4,5 men=320 order=disordered
      turn 1 10:00
      phase Blue movement
      move b1+colonel 4,3
      <title lang="de">bis auf zwei Felder, unter einem Offizier</title>
    </example>
  </rule>

  <rule id="7.1.1" name="weak-infantry-closes-on-cavalry" on="position">
    <title>Disordered infantry does not advance on cavalry in good order</title>
    <title lang="de">Ungeordnete Infanterie rückt nicht gegen geordnete Kavallerie vor</title>
    <use pattern="disordered-advance"/>
    <when>strength is under 500</when>
    <violation>unit.closed_hard_on_good_cavalry</violation>
    <review because="the cavalry is still more than {sure_closing_range} hexes away, so the move may have had another aim">
      unit.closed_on(good)
    </review>
    <because lang="de">
      die Kavallerie ist noch mehr als {sure_closing_range} Felder entfernt, die Bewegung kann also ein anderes
      Ziel gehabt haben
    </because>
    <let name="their_order">good</let>
    <use pattern="closing-report"/>
    <explanation>
      A battalion that begins and ends the phase disordered may stand its ground before enemy cavalry in
      good order, but not move to an open hex that closes on it. It has closed if the nearest such cavalry
      is within closing_range, and nearer than the nearest is to the hex where it began. Beyond
      sure_closing_range it is for review. This rule is for a hex whose disordered battalions have under 500
      men; 7.1 takes the rest.
    </explanation>
    <explanation lang="de">
      Ein Bataillon, das zu Beginn und am Ende der Phase ungeordnet ist, darf vor geordneter feindlicher
      Kavallerie stehen bleiben, aber nicht in ein offenes Feld gegen sie vorrücken. Vorgerückt ist es, wenn die
      nächste solche Kavallerie höchstens closing_range Felder entfernt ist und dieser Abstand kleiner ist als
      der vom Ausgangsfeld zur dort nächsten. Bei mehr als sure_closing_range Feldern ist der Fall nur zu
      prüfen. Die Regel gilt für ein Feld, dessen ungeordnete Bataillone unter 500 Mann haben; für die übrigen
      gilt 7.1.
    </explanation>
    <example expect="violation" title="from four hexes to two">
      unit b1 Blue infantry at=4,1 men=380 order=disordered
      unit r1 Red cavalry at=4,5 men=320
      turn 1 10:00
      phase Blue movement
      move b1 4,3
      <title lang="de">von vier Feldern auf zwei</title>
    </example>
    <example expect="review" title="from four hexes to three">
      unit b1 Blue infantry at=4,1 men=380 order=disordered
      unit r1 Red cavalry at=4,5 men=320
      turn 1 10:00
      phase Blue movement
      move b1 4,2
      <title lang="de">von vier Feldern auf drei</title>
    </example>
    <example expect="silent" title="into a village">
      terrain village 4,3
      unit b1 Blue infantry at=4,1 men=380 order=disordered
      unit r1 Red cavalry at=4,5 men=320
      turn 1 10:00
      phase Blue movement
      move b1 4,3
      <title lang="de">in ein Dorf</title>
    </example>
  </rule>

  <rule id="7.1.2" name="weak-infantry-closes-on-disordered-cavalry" on="position">
    <title>Disordered infantry keeps one hex clear of disordered cavalry</title>
    <title lang="de">Ungeordnete Infanterie lässt ein Leerfeld zu ungeordneter Kavallerie</title>
    <use pattern="disordered-advance"/>
    <when>strength is under 500</when>
    <violation>unit.closed_up_to_disordered_cavalry</violation>
    <let name="their_order">disordered</let>
    <use pattern="closing-report"/>
    <explanation>
      A battalion as in 7.1.1 may close on disordered cavalry, but not to an open hex next to it.
    </explanation>
    <explanation lang="de">
      Ein Bataillon wie in 7.1.1 darf gegen ungeordnete Kavallerie vorrücken, aber nicht in ein offenes Feld
      neben ihr.
    </explanation>
    <example expect="violation" title="right up to it">
      unit b1 Blue infantry at=4,1 men=380 order=disordered
      unit r1 Red cavalry at=4,5 men=320 order=disordered
      turn 1 10:00
      phase Blue movement
      move b1 4,4
      <title lang="de">bis unmittelbar heran</title>
    </example>
    <example expect="silent" title="one hex stays clear">
      unit b1 Blue infantry at=4,1 men=380 order=disordered
      unit r1 Red cavalry at=4,5 men=320 order=disordered
      turn 1 10:00
      phase Blue movement
      move b1 4,3
      <title lang="de">ein Leerfeld bleibt</title>
    </example>
  </rule>

  <rule id="7.2" name="remnants-melee" on="melee">
    <title>Remnants of battalions do not melee a stronger unit</title>
    <title lang="de">Reste von Bataillonen greifen keine stärkere Einheit im Nahkampf an</title>
    <let name="remnants">attackers.battalions</let>
    <let name="opponents">each unit in defenders where unit.arm is one of (infantry, cavalry, skirmisher)</let>
    <when>(any unit in remnants) and no unit in attackers where unit.cavalry</when>
    <when>(all unit in remnants satisfy unit.men is under 100) and remnants.men is under 200</when>
    <violation>any unit in opponents where unit.men is at least 100</violation>
    <review because="no one defender is known to have 100 men; they reach that together">
      opponents.men is at least 100
    </review>
    <because lang="de">
      von keinem einzelnen Verteidiger steht fest, dass er 100 Mann hat; zusammen erreichen sie das
    </because>
    <against>remnants</against>
    <with>opponents</with>
    <mark>target</mark>
    <message>
      The melee on {target} sets {remnants.men} men, of {remnants}, against {opponents.men} men, of
      {opponents}; battalions under 100 men need 200 in all to attack 100 or more
    </message>
    <message lang="de">
      Im Nahkampf um {target} stehen {remnants.men} Mann von {remnants} gegen {opponents.men} Mann von
      {opponents}; Bataillone unter 100 Mann brauchen zusammen 200, um 100 oder mehr anzugreifen
    </message>
    <explanation>
      Battalions that each have under 100 men, and together under 200, may not melee a battalion, cavalry
      unit or skirmisher unit of 100 men or more, unless cavalry attacks with them. Only the battalions' men
      count. Where several defenders reach 100 only together, it is for review.
    </explanation>
    <explanation lang="de">
      Bataillone mit jeweils unter 100 und zusammen unter 200 Mann dürfen kein Bataillon, keine Kavallerie und
      keine Plänklereinheit mit mindestens 100 Mann im Nahkampf angreifen, außer wenn Kavallerie mit angreift.
      Es zählt nur die Stärke der Bataillone. Erreichen mehrere Verteidiger die 100 Mann nur zusammen, so ist
      der Fall zu prüfen.
    </explanation>
    <example expect="violation" title="two remnants of 90 against 130">
      unit b1 Blue infantry at=4,3 men=90
      unit b2 Blue infantry at=4,5 men=90
      unit r1 Red cavalry at=4,4 men=130
      turn 1 10:00
      phase Blue melee
      melee b1+b2 4,4
      <title lang="de">zwei Reste von je 90 Mann gegen 130</title>
    </example>
    <example expect="silent" title="a remnant against 95">
      unit b1 Blue infantry at=4,3 men=40
      unit r1 Red infantry at=4,4 men=95
      turn 1 10:00
      phase Blue melee
      melee b1 4,4
      <title lang="de">ein Rest gegen 95 Mann</title>
    </example>
  </rule>

  <remember name="disordered_by_defensive_fire(unit)" forget="turn">
    <update on="change" each="unit in actors">
      unit.disordered
      and (unit.disordered_by_defensive_fire
           or (phase is defensive and acting_side is not unit.side and at_start(unit.good_order)))
    </update>
  </remember>

  <pattern name="disordered-melee">
    <let name="led">any other in attackers where other.officer and other.hex is unit.hex</let>
    <violation>not led</violation>
    <review because="it attacks cavalry, and the rule book allows this only against infantry and guns">
      any defender in defenders where defender.cavalry
    </review>
    <because lang="de">
      der Angriff gilt Kavallerie, und das Regelwerk erlaubt ihn nur gegen Infanterie und Artillerie
    </because>
    <with>defenders</with>
    <mark>target</mark>
    <message>
      {unit} joins the melee on {target} while disordered,
      {if led then 'led by an officer' else 'and no officer from its hex goes with it'}
    </message>
    <message lang="de">
      {unit} geht ungeordnet in den Nahkampf um {target}, {if led then 'geführt von einem Offizier' else
      'und kein Offizier aus demselben Feld geht mit'}
    </message>
  </pattern>

  <rule id="7.3" name="disordered-infantry-melee" on="melee">
    <title>A disordered battalion melees only under an officer</title>
    <title lang="de">Ein ungeordnetes Bataillon geht nur unter einem Offizier in den Nahkampf</title>
    <each>unit in attackers where unit.battalion and unit.disordered and not unit.disordered_by_defensive_fire</each>
    <use pattern="disordered-melee"/>
    <explanation>
      A disordered battalion attacks only if an officer from its own hex is among the attackers. The club's
      text allows that against infantry and guns and does not mention cavalry, so such an attack on cavalry
      is for review.
    </explanation>
    <explanation lang="de">
      Ein ungeordnetes Bataillon greift nur an, wenn ein Offizier aus seinem eigenen Feld unter den Angreifern
      ist. Der Text des Clubs erlaubt das gegen Infanterie und Artillerie und erwähnt Kavallerie nicht; ein
      solcher Angriff auf Kavallerie ist daher zu prüfen.
    </explanation>
    <example expect="violation" title="the officer is in the hex, but stays out of it">
      unit b1 Blue infantry at=4,3 men=700 order=disordered
      unit colonel Blue officer at=4,3
      unit r1 Red infantry at=4,4 men=450
      turn 1 10:00
      phase Blue melee
      melee b1 4,4
      <title lang="de">der Offizier steht im Feld, geht aber nicht mit</title>
    </example>
    <example expect="review" title="he leads it against cavalry">
      unit b1 Blue infantry at=4,3 men=700 order=disordered
      unit colonel Blue officer at=4,3
      unit r1 Red cavalry at=4,4 men=320
      turn 1 10:00
      phase Blue melee
      melee @4,3 4,4
      <title lang="de">der Offizier führt das Bataillon gegen Kavallerie</title>
    </example>
    <example expect="silent" title="he leads it against infantry">
      unit b1 Blue infantry at=4,3 men=700 order=disordered
      unit colonel Blue officer at=4,3
      unit r1 Red infantry at=4,4 men=450
      turn 1 10:00
      phase Blue melee
      melee @4,3 4,4
      <title lang="de">der Offizier führt das Bataillon gegen Infanterie</title>
    </example>
  </rule>

  <rule id="7.4" name="melee-after-defensive-fire" on="melee">
    <title>That holds too for a battalion that defensive fire has just disordered</title>
    <title lang="de">Auch ein Bataillon, das erst im Defensivfeuer in Unordnung geriet, braucht einen Offizier</title>
    <each>unit in attackers where unit.battalion and unit.disordered and unit.disordered_by_defensive_fire</each>
    <use pattern="disordered-melee"/>
    <explanation>
      A battalion that went from good order to disordered in the enemy's defensive phase of this turn is
      judged as in 7.3, and reported under this number instead.
    </explanation>
    <explanation lang="de">
      Ein Bataillon, das in der feindlichen Defensivphase dieses Zuges in Unordnung geraten ist, wird wie in 7.3
      beurteilt, aber unter dieser Nummer gemeldet.
    </explanation>
    <example expect="violation" title="a volley disorders it, and it goes in regardless">
      unit b1 Blue infantry at=4,3 men=700
      unit r1 Red infantry at=4,4 men=450
      turn 1 10:00
      phase Red defensive
      set b1 order=disordered
      phase Blue melee
      melee b1 4,4
      <title lang="de">eine Salve bringt das Bataillon in Unordnung, und es greift trotzdem an</title>
    </example>
    <example expect="silent" title="that was a turn ago, so 7.3 applies">
      unit b1 Blue infantry at=4,3 men=700
      unit r1 Red infantry at=4,4 men=450
      turn 1 10:00
      phase Red defensive
      set b1 order=disordered
      turn 2 10:15
      phase Blue melee
      melee b1 4,4
      <title lang="de">das war im vorigen Zug, also gilt 7.3</title>
    </example>
  </rule>

  <!-- 8: behind the enemy's lines -->

  <define name="fugitive(unit)">unit.routed and unit.behind_lines</define>

  <define name="enemy_gap(unit, hex)">
    min distance(hex, enemy) for enemy in all_units where enemy.combat_unit and enemy.counts_for(unit)
  </define>

  <rule id="8" name="routed-behind-lines">
    <title>Routed units behind the lines move away from the enemy, and block nothing</title>
    <title lang="de">Flüchtende hinter den feindlichen Linien entfernen sich vom Gegner und versperren nichts</title>
    <check on="position">
      <each>unit in acting_side.units where not unit.fixed and unit.fugitive</each>
      <let name="gap">unit.enemy_gap(unit.hex)</let>
      <let name="former_gap">unit.enemy_gap(at_start(unit.hex))</let>
      <when>gap is not none</when>
      <violation>unit.moved and gap is under former_gap</violation>
      <review because="it has not moved away, but perhaps it could not">gap is at most former_gap</review>
      <because lang="de">die Einheit hat sich nicht entfernt, konnte es aber vielleicht nicht</because>
      <review because="it stands on a road, which it may be blocking">unit.hex.road</review>
      <because lang="de">die Einheit steht auf einer Straße und versperrt sie vielleicht</because>
      <message>
        {unit}, routed behind the enemy's lines, ends the phase {gap|hex|hexes} from the nearest enemy; from
        where it began, that is {former_gap}
      </message>
      <message lang="de">
        {unit} flüchtet hinter den feindlichen Linien und steht am Ende der Phase {gap|Feld|Felder} vom nächsten
        Gegner entfernt; vom Ausgangsfeld aus beträgt der Abstand {former_gap}
      </message>
    </check>
    <check on="position">
      <each>unit in acting_side.units where not unit.fixed and unit.fugitive</each>
      <when>unit.enemy_gap(unit.hex) is none</when>
      <review because="it may be blocking the road">unit.hex.road</review>
      <because lang="de">die Einheit versperrt vielleicht die Straße</because>
      <message>{unit}, routed behind the enemy's lines, ends the phase on the road in {unit.hex}</message>
      <message lang="de">
        {unit} flüchtet hinter den feindlichen Linien und steht am Ende der Phase auf der Straße in {unit.hex}
      </message>
    </check>
    <check on="melee">
      <each>unit in bystanders where unit.fugitive</each>
      <let name="absent">each other in bystanders where other.fugitive</let>
      <use pattern="blocking"/>
    </check>
    <explanation>
      A routed unit behind the enemy's lines may not move nearer to the nearest enemy combat unit. If it
      ends its side's movement no further from the enemy than before, or on a road, it is for review. Routed
      enemies, and those that were hidden when the phase began, do not count. At a melee such a unit may not
      be a blocker; see rule 1.

      That a unit is behind the lines is certain only where the record says "set UNIT behind=yes", and that
      holds until it says otherwise. Without it hexlint estimates, and a finding is for review at most.

      The estimate takes as the enemy's line its unrouted combat units within front_depth hexes, or failing
      any the nearest ones. A unit is behind that line if most of them stand nearer to its home edge than it
      does, unless an unrouted friendly combat unit within front_contact hexes is on the home side of it.
      With no home edge recorded, the verdict is unknown.
    </explanation>
    <explanation lang="de">
      Eine flüchtende Einheit hinter den feindlichen Linien darf sich der nächsten feindlichen Kampfeinheit
      nicht nähern. Steht sie am Ende der eigenen Bewegungsphase nicht weiter vom Gegner entfernt als zuvor oder
      steht sie auf einer Straße, so ist der Fall zu prüfen. Flüchtende Gegner zählen nicht, ebenso wenig
      solche, die zu Beginn der Phase verborgen waren. Bei einem Nahkampf darf eine solche Einheit keinen
      Rückzug versperren; siehe Regel 1.

      Dass eine Einheit hinter den Linien steht, ist nur sicher, wenn die Aufzeichnung „set EINHEIT behind=yes“
      sagt, und das gilt bis auf Widerruf. Sonst schätzt hexlint, und ein Befund ist höchstens zu prüfen.

      Als feindliche Linie gelten bei der Schätzung die nicht flüchtenden Kampfeinheiten des Gegners im Umkreis
      von front_depth Feldern oder, wenn es dort keine gibt, die nächsten. Eine Einheit steht hinter dieser
      Linie, wenn die meisten davon ihrem eigenen Kartenrand näher sind als sie selbst, es sei denn, im Umkreis
      von front_contact Feldern steht eine eigene, nicht flüchtende Kampfeinheit diesseits der Linie. Ist der
      eigene Kartenrand nicht verzeichnet, so bleibt der Fall unklar.
    </explanation>
    <example expect="violation" title="it moves toward the enemy">
      unit r1 Red infantry at=5,4 men=450
      unit b1 Blue infantry at=9,4 men=300 order=routed
      set b1 behind=yes
      turn 1 10:00
      phase Blue movement
      move b1 8,4
      <title lang="de">die Einheit zieht auf den Gegner zu</title>
    </example>
    <example expect="review" title="the same, where only the positions say that it is behind the lines">
      unit r1 Red infantry at=5,4 men=450
      unit b1 Blue infantry at=9,4 men=300 order=routed
      turn 1 10:00
      phase Blue movement
      move b1 8,4
      <title lang="de">dasselbe, wobei nur die Stellung nahelegt, dass sie hinter den Linien steht</title>
    </example>
    <example expect="silent" title="it moves toward the enemy on its own side of the lines">
      unit r1 Red infantry at=5,4 men=450
      unit b1 Blue infantry at=1,4 men=300 order=routed
      turn 1 10:00
      phase Blue movement
      move b1 2,4
      <title lang="de">die Einheit zieht diesseits der Linien auf den Gegner zu</title>
    </example>
    <example expect="violation" title="it is moved to close a retreat">
      unit r1 Red infantry at=11,0 men=450
      unit b1 Blue infantry at=10,0 men=700 facing=ne
      unit b2 Blue cavalry at=10,1 men=150 order=routed
      set b2 behind=yes
      turn 1 10:00
      phase Blue turn
      move b2 11,1
      melee b1 11,0
      eliminate r1
      set b2 behind=no
      <title lang="de">die Einheit wird so gezogen, dass sie einen Rückzug versperrt</title>
    </example>
    <example expect="review" title="on a road, with no enemy in sight">
      road 9,4
      unit b1 Blue infantry at=9,4 men=700 order=routed
      unit r1 Red infantry at=6,4 men=700 hidden
      set b1 behind=yes
      turn 1 10:00
      phase Blue movement
      <title lang="de">auf einer Straße, ohne Gegner in Sicht</title>
    </example>
  </rule>

  <remember name="cut_off(unit)">
    <update on="change" each="unit in actors">unit.remains_cut_off</update>
    <update on="phase-end" each="unit in all_units">unit.remains_cut_off</update>
  </remember>

  <!-- "if" spares the costly estimate; "and" would go on after a part that is only estimated to be false. -->
  <define name="remains_cut_off(unit)">
    if surely(unit.routed) or unit.cut_off then unit.behind_lines else false
  </define>

  <define name="straggler(unit)">
    if unit.cut_off then (unit.battalion or unit.cavalry) and not unit.routed and unit.behind_lines else false
  </define>

  <define name="group(unit)">
    each other in units_within(unit, group_range)
    where other.friend_of(unit) and other.arm is unit.arm and other.straggler
  </define>

  <define name="nearer_home(unit)">
    distance_home(unit, unit.side) is under distance_home(at_start(unit.hex), unit.side)
  </define>

  <define name="enemies_beside(unit)">
    each enemy in unit.adjacent_units where enemy.combat_unit and enemy.counts_for(unit)
  </define>

  <define name="defends_itself">verb is fire and phase is defensive</define>

  <pattern name="small-group-attacks">
    <violation>unit.group.men is under fighting_strength and not defends_itself</violation>
    <with>defenders</with>
    <mark>target</mark>
    <message>
      {unit} attacks {target} as a straggler behind the enemy's lines, in a group of {unit.group.men} men;
      under {fighting_strength}, it must make for its own lines
    </message>
    <message lang="de">
      {unit} ist hinter den feindlichen Linien versprengt und greift {target} an, in einer Gruppe von
      {unit.group.men} Mann; unter {fighting_strength} Mann muss die Einheit zu den eigenen Linien zurück
    </message>
  </pattern>

  <pattern name="small-group-lingers">
    <when>unit.group.men is under fighting_strength</when>
    <review because="it moved next to {unit.enemies_beside}, but perhaps had no other way">
      unit.moved and any enemy in unit.enemies_beside
    </review>
    <because lang="de">
      die Einheit ist neben {unit.enemies_beside} gezogen, hatte aber vielleicht keinen anderen Weg
    </because>
    <review because="it has come no nearer to its home edge, but perhaps could not">not unit.nearer_home</review>
    <because lang="de">
      die Einheit ist dem eigenen Kartenrand nicht näher gekommen, konnte es aber vielleicht nicht
    </because>
    <message>
      {unit} is a straggler behind the enemy's lines, in a group of {unit.group.men} men; under
      {fighting_strength}, it must make for its own lines and keep clear of the enemy
    </message>
    <message lang="de">
      {unit} ist hinter den feindlichen Linien versprengt, in einer Gruppe von {unit.group.men} Mann; unter
      {fighting_strength} Mann muss die Einheit zu den eigenen Linien zurück und Abstand zum Gegner halten
    </message>
  </pattern>

  <rule id="8.1" name="small-straggler-group">
    <title>Fewer than 600 infantry stragglers make for their own lines</title>
    <title lang="de">Versprengte Infanterie unter 600 Mann kehrt zu den eigenen Linien zurück</title>
    <check on="fire melee overrun">
      <each>unit in attackers where unit.battalion and unit.straggler</each>
      <let name="fighting_strength">600</let>
      <use pattern="small-group-attacks"/>
    </check>
    <check on="position">
      <each>unit in acting_side.units where unit.battalion and unit.judged and unit.straggler</each>
      <let name="fighting_strength">600</let>
      <use pattern="small-group-lingers"/>
    </check>
    <explanation>
      A straggler is a battalion or cavalry unit that was routed behind the enemy's lines (see rule 8), has
      rallied, and has stayed behind them. Its group is itself and the friendly stragglers of its arm within
      group_range hexes. The record must show the rout: a unit whose order was merely unknown for a while
      is not taken for a straggler.

      An infantry straggler in a group of under 600 men may not attack; its fire in a defensive phase is no
      attack. It is for review if it moves next to an enemy combat unit, or ends its side's movement no
      nearer to its home edge.
    </explanation>
    <explanation lang="de">
      Versprengt ist ein Bataillon oder eine Kavallerieeinheit, die hinter den feindlichen Linien auf der Flucht
      war (siehe Regel 8), sich gesammelt hat und dort geblieben ist. Zu ihrer Gruppe gehören sie selbst und die
      eigenen Versprengten derselben Waffengattung im Umkreis von group_range Feldern. Die Aufzeichnung muss die
      Flucht zeigen: Eine Einheit, deren Ordnung nur zeitweise unbekannt war, gilt nicht als versprengt.

      Versprengte Infanterie in einer Gruppe unter 600 Mann darf nicht angreifen; ihr Feuer in einer
      Defensivphase ist kein Angriff. Der Fall ist zu prüfen, wenn sie neben eine feindliche Kampfeinheit zieht
      oder dem eigenen Kartenrand am Ende der eigenen Bewegungsphase nicht näher ist.
    </explanation>
    <example expect="violation" title="it fires in its own offensive phase">
      unit r1 Red infantry at=8,4 men=450
      unit b1 Blue infantry at=9,4 men=300 order=routed
      set b1 behind=yes
      turn 1 10:00
      set b1 order=disordered
      phase Blue offensive
      fire b1 8,4
      <title lang="de">die Einheit feuert in der eigenen Offensivphase</title>
    </example>
    <example expect="review" title="it moves along the enemy's rear">
      unit r1 Red infantry at=5,4 men=450
      unit b1 Blue infantry at=9,4 men=300 order=routed
      set b1 behind=yes
      turn 1 10:00
      set b1 order=disordered
      phase Blue movement
      move b1 9,5
      <title lang="de">die Einheit zieht im Rücken des Gegners entlang</title>
    </example>
    <example expect="silent" title="it is back behind its own lines">
      unit r1 Red infantry at=8,4 men=450
      unit b1 Blue infantry at=9,4 men=300 order=routed
      set b1 behind=yes
      turn 1 10:00
      set b1 order=disordered behind=no
      phase Blue offensive
      fire b1 8,4
      <title lang="de">die Einheit ist wieder hinter den eigenen Linien</title>
    </example>
  </rule>

  <define name="in_middling_group(unit)">
    unit.battalion and unit.straggler and unit.group.men is at least 600 and unit.group.men is at most 1000
  </define>

  <rule id="8.2" name="middling-straggler-group">
    <title>600 to 1,000 infantry stragglers go home or hold a village, and stay out of the battle</title>
    <title lang="de">
      Versprengte Infanterie von 600 bis 1000 Mann kehrt zurück oder hält ein Dorf und bleibt der Schlacht fern
    </title>
    <check on="fire melee overrun">
      <each>unit in attackers where unit.in_middling_group</each>
      <violation>not defends_itself and any defender in defenders where defender.combat_unit</violation>
      <with>defenders</with>
      <mark>target</mark>
      <message>
        {unit} attacks a combat unit in {target} as a straggler behind the enemy's lines, in a group of
        {unit.group.men} men; up to 1000, it may attack only wagons and officers
      </message>
      <message lang="de">
        {unit} ist hinter den feindlichen Linien versprengt und greift eine Kampfeinheit in {target} an, in
        einer Gruppe von {unit.group.men} Mann; bis 1000 Mann darf die Einheit nur Nachschubwagen und Offiziere
        angreifen
      </message>
    </check>
    <check on="position">
      <each>unit in acting_side.units where unit.in_middling_group and unit.judged</each>
      <let name="pinned">each enemy in unit.enemies_beside where unit.moved and unit.controls(enemy.hex)</let>
      <violation>any enemy in pinned</violation>
      <review because="it is neither nearer to its home edge nor in a built-up hex, but may be on its way to one">
        not unit.nearer_home and not unit.hex.built_up
      </review>
      <because lang="de">
        die Einheit ist weder dem eigenen Kartenrand näher noch in einem bebauten Feld, aber vielleicht auf dem
        Weg zu einem
      </because>
      <with>pinned</with>
      <message>
        {unit} is a straggler behind the enemy's lines, in a group of {unit.group.men} men; up to 1000, it
        {if surely(no enemy in pinned) then 'must make for its own lines or wait among houses'
         else 'may not move to put an enemy in its zone of control'}
      </message>
      <message lang="de">
        {unit} ist hinter den feindlichen Linien versprengt, in einer Gruppe von {unit.group.men} Mann; bis 1000
        Mann {if surely(no enemy in pinned) then
        'muss die Einheit zu den eigenen Linien zurück oder in bebautem Gelände warten' else
        'darf die Einheit nicht so ziehen, dass ein Gegner in ihre Kontrollzone gerät'}
      </message>
    </check>
    <explanation>
      An infantry straggler (see 8.1) in a group of 600 to 1,000 men may attack wagons and officers, but no
      hex with a combat unit in it; its fire in a defensive phase is no attack. Nor may it move so that an
      enemy combat unit is in its zone of control. If it ends its side's movement neither nearer to its home
      edge nor in a built-up hex, it is for review.
    </explanation>
    <explanation lang="de">
      Versprengte Infanterie (siehe 8.1) in einer Gruppe von 600 bis 1000 Mann darf Nachschubwagen und Offiziere
      angreifen, aber kein Feld mit einer Kampfeinheit; ihr Feuer in einer Defensivphase ist kein Angriff. Sie
      darf auch nicht so ziehen, dass eine feindliche Kampfeinheit in ihrer Kontrollzone steht. Ist sie am Ende
      der eigenen Bewegungsphase weder dem eigenen Kartenrand näher noch in einem bebauten Feld, so ist der Fall
      zu prüfen.
    </explanation>
    <example expect="violation" title="800 men attack a battery">
      unit guns Red artillery at=8,4 guns=8
      unit b1 Blue infantry at=9,4 men=800 order=routed
      set b1 behind=yes
      turn 1 10:00
      set b1 order=good
      phase Blue melee
      melee b1 8,4
      <title lang="de">800 Mann greifen eine Batterie an</title>
    </example>
    <example expect="silent" title="they wait in a village">
      terrain village 9,4
      unit guns Red artillery at=5,4 guns=8
      unit b1 Blue infantry at=9,4 men=800 order=routed
      set b1 behind=yes
      turn 1 10:00
      set b1 order=good
      phase Blue movement
      <title lang="de">die Versprengten warten in einem Dorf</title>
    </example>
  </rule>

  <note id="8.3" name="large-straggler-group">
    <title>More than 1,000 infantry stragglers are free</title>
    <title lang="de">Versprengte Infanterie über 1000 Mann handelt frei</title>
    <explanation>This only permits: rules 8.1 and 8.2 leave such a group alone.</explanation>
    <explanation lang="de">
      Das ist nur eine Erlaubnis: Die Regeln 8.1 und 8.2 gelten für eine solche Gruppe nicht.
    </explanation>
  </note>

  <rule id="8.4" name="small-cavalry-straggler-group">
    <title>Fewer than 200 cavalry stragglers make for their own lines</title>
    <title lang="de">Versprengte Kavallerie unter 200 Mann kehrt zu den eigenen Linien zurück</title>
    <check on="fire melee overrun">
      <each>unit in attackers where unit.cavalry and unit.straggler</each>
      <let name="fighting_strength">200</let>
      <use pattern="small-group-attacks"/>
    </check>
    <check on="position">
      <each>unit in acting_side.units where unit.cavalry and unit.judged and unit.straggler</each>
      <let name="fighting_strength">200</let>
      <use pattern="small-group-lingers"/>
    </check>
    <explanation>This is 8.1 for a cavalry straggler in a group of under 200 men.</explanation>
    <explanation lang="de">Das ist Regel 8.1 für versprengte Kavallerie in einer Gruppe unter 200 Mann.</explanation>
    <example expect="violation" title="120 troopers overrun a wagon">
      unit train Red wagon at=8,4
      unit c1 Blue cavalry at=9,4 men=120 order=routed
      set c1 behind=yes
      turn 1 10:00
      set c1 order=good
      phase Blue charge
      overrun c1 8,4
      <title lang="de">120 Reiter überrennen einen Nachschubwagen</title>
    </example>
    <example expect="silent" title="a second squadron is near">
      unit train Red wagon at=8,4
      unit c1 Blue cavalry at=9,4 men=120 order=routed
      unit c2 Blue cavalry at=9,6 men=80 order=routed
      set c1+c2 behind=yes
      turn 1 10:00
      set c1+c2 order=good
      phase Blue charge
      overrun c1 8,4
      <title lang="de">eine zweite Schwadron ist in der Nähe</title>
    </example>
  </rule>

  <note id="8.5" name="large-cavalry-straggler-group">
    <title>200 cavalry stragglers or more are free</title>
    <title lang="de">Versprengte Kavallerie ab 200 Mann handelt frei</title>
    <explanation>
      This only permits. The group is counted anew each time, so one that falls below 200 men comes under 8.4.
    </explanation>
    <explanation lang="de">
      Das ist nur eine Erlaubnis. Die Gruppe wird jedes Mal neu gezählt; sinkt sie unter 200 Mann, so gilt 8.4.
    </explanation>
  </note>
</ruleset>
