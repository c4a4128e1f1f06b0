<topic>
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
    <each that="the unit is a disordered battalion that has moved in this phase, and is not fixed">
      unit in acting_side.units where unit.battalion and unit.disordered and unit.judged and unit.moved
    </each>
    <that lang="de">
      die Einheit ist ein ungeordnetes Bataillon, das in dieser Phase gezogen und nicht gebunden ist
    </that>
    <let name="strength">sum friend.men for friend in unit.stack where friend.battalion and friend.disordered</let>
    <when that="it began the phase disordered, and ends it in an open hex">
      at_start(unit.disordered) and unit.hex.open
    </when>
    <that lang="de">sie war schon zu Beginn der Phase ungeordnet und beendet sie in einem offenen Feld</that>
  </pattern>

  <pattern name="closing-report">
    <let name="riders">unit.nearest_cavalry(their_order)</let>
    <with>riders</with>
    <mark because="it began here, {distance(hex, first(riders))|hex|hexes} from {first(riders)}">
      hex in [at_start(unit.hex)] where unit.moved and any enemy in riders
    </mark>
    <because lang="de">
      hier begann die Einheit, {distance(hex, first(riders))|Feld|Felder} von {first(riders)} entfernt
    </because>
    <measured>{unit.gap_to_cavalry(their_order)|hex|hexes}</measured>
    <measured lang="de">{unit.gap_to_cavalry(their_order)|Feld|Felder}</measured>
    <limit>{if their_order is good then 'no nearer than it began' else 'at least 2 hexes'}</limit>
    <limit lang="de">{if their_order is good then 'nicht näher als zu Beginn' else 'mindestens 2 Felder'}</limit>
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
    <when that="the disordered battalions in its hex have 500 men or more">strength is at least 500</when>
    <that lang="de">die ungeordneten Bataillone in ihrem Feld haben 500 Mann oder mehr</that>
    <violation that="it has come close up to cavalry in good order, or next to disordered cavalry">
      unit.closed_hard_on_good_cavalry or unit.closed_up_to_disordered_cavalry
    </violation>
    <that lang="de">sie ist dicht an geordnete Kavallerie oder unmittelbar an ungeordnete herangerückt</that>
    <review that="it has come nearer to cavalry in good order, and within the range that counts as closing"
            because="the cavalry is still more than {sure_closing_range} hexes away, so the move may have had another
                     aim">
      unit.closed_on(good)
    </review>
    <that lang="de">sie hat sich geordneter Kavallerie so weit genähert, dass es als Vorrücken gilt</that>
    <because lang="de">
      die Kavallerie ist noch mehr als {sure_closing_range} Felder entfernt, die Bewegung kann also ein anderes
      Ziel gehabt haben
    </because>
    <review that="it has closed on disordered cavalry with no officer in its hex"
            because="it keeps the distance, but no officer is in its hex to lead it">
      unit.closed_on(disordered) and not unit.has_officer
    </review>
    <that lang="de">sie ist ohne einen Offizier im Feld gegen ungeordnete Kavallerie vorgerückt</that>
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
    <when that="the disordered battalions in its hex have under 500 men">strength is under 500</when>
    <that lang="de">die ungeordneten Bataillone in ihrem Feld haben weniger als 500 Mann</that>
    <violation that="it has come close up to cavalry in good order">unit.closed_hard_on_good_cavalry</violation>
    <that lang="de">sie ist dicht an geordnete Kavallerie herangerückt</that>
    <review that="it has come nearer to cavalry in good order, and within the range that counts as closing"
            because="the cavalry is still more than {sure_closing_range} hexes away, so the move may have had another
                     aim">
      unit.closed_on(good)
    </review>
    <that lang="de">sie hat sich geordneter Kavallerie so weit genähert, dass es als Vorrücken gilt</that>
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
    <when that="the disordered battalions in its hex have under 500 men">strength is under 500</when>
    <that lang="de">die ungeordneten Bataillone in ihrem Feld haben weniger als 500 Mann</that>
    <violation that="it has moved up next to disordered cavalry">unit.closed_up_to_disordered_cavalry</violation>
    <that lang="de">sie ist unmittelbar an ungeordnete Kavallerie herangerückt</that>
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
    <when that="battalions attack, and no cavalry is with them">
      (any unit in remnants) and no unit in attackers where unit.cavalry
    </when>
    <that lang="de">Bataillone greifen an, und keine Kavallerie ist dabei</that>
    <when that="each of them has under 100 men, and together they have under 200">
      (all unit in remnants satisfy unit.men is under 100) and remnants.men is under 200
    </when>
    <that lang="de">jedes hat weniger als 100 Mann, und zusammen haben sie weniger als 200</that>
    <violation that="a defending battalion, cavalry or skirmisher unit has 100 men or more">
      any unit in opponents where unit.men is at least 100
    </violation>
    <that lang="de">
      ein Bataillon, eine Kavallerie- oder eine Plänklereinheit des Verteidigers hat 100 Mann oder mehr
    </that>
    <review that="those defenders have 100 men or more in all"
            because="no one defender is known to have 100 men; they reach that together">
      opponents.men is at least 100
    </review>
    <that lang="de">diese Verteidiger haben zusammen 100 Mann oder mehr</that>
    <because lang="de">
      von keinem einzelnen Verteidiger steht fest, dass er 100 Mann hat; zusammen erreichen sie das
    </because>
    <against>remnants</against>
    <with>opponents</with>
    <mark>target</mark>
    <measured>{remnants.men|man|men}</measured>
    <measured lang="de">{remnants.men} Mann</measured>
    <limit>at least 200 men, or 100 in one battalion</limit>
    <limit lang="de">mindestens 200 Mann, oder 100 in einem Bataillon</limit>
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
    <violation that="no officer from its hex is among the attackers">not led</violation>
    <that lang="de">unter den Angreifern ist kein Offizier aus ihrem Feld</that>
    <review that="cavalry is among the defenders"
            because="it attacks cavalry, and the rule book allows this only against infantry and guns">
      any defender in defenders where defender.cavalry
    </review>
    <that lang="de">unter den Verteidigern ist Kavallerie</that>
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
    <each that="the unit is an attacking battalion that is disordered, and not by this turn's defensive fire">
      unit in attackers where unit.battalion and unit.disordered and not unit.disordered_by_defensive_fire
    </each>
    <that lang="de">
      die Einheit ist ein angreifendes Bataillon und ungeordnet, aber nicht durch das Abwehrfeuer dieses Zuges
    </that>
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
    <each that="the unit is an attacking battalion that this turn's defensive fire has disordered">
      unit in attackers where unit.battalion and unit.disordered and unit.disordered_by_defensive_fire
    </each>
    <that lang="de">
      die Einheit ist ein angreifendes Bataillon, das durch das Abwehrfeuer dieses Zuges ungeordnet ist
    </that>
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
</topic>
