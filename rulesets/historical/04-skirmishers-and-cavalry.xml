<topic>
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
    <violation that="it stands in the open without support, nearer than allowed to enemy cavalry of the kind that the
                     paragraph names">
      (any enemy in riders) and unit.exposed
    </violation>
    <that lang="de">
      sie steht ohne Begleitung im offenen Gelände, und zwar näher als erlaubt an feindlicher Kavallerie der Art,
      die der Paragraph nennt
    </that>
    <use pattern="inherited"/>
    <excuse because="the cavalry has only just been revealed, and a battalion is at hand (4.7)">
      (all enemy in riders satisfy enemy.revealed_in_turn is at least turn - 1)
      and any friend in units_within(unit, 1) where friend.battalion and friend.friend_of(unit)
    </excuse>
    <because lang="de">die Kavallerie wurde eben erst entdeckt, und ein Bataillon ist zur Stelle (4.7)</because>
    <with>riders</with>
    <measured>{min distance(unit, enemy) for enemy in riders|hex|hexes}</measured>
    <measured lang="de">{min distance(unit, enemy) for enemy in riders|Feld|Felder}</measured>
    <limit>at least {least_distance|hex|hexes}</limit>
    <limit lang="de">mindestens {least_distance|Feld|Felder}</limit>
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
    <each that="the unit is a skirmisher of the side that has moved, and is neither fixed nor routed">
      unit in acting_side.units where unit.skirmisher and unit.judged
    </each>
    <that lang="de">
      die Einheit ist ein Plänkler der Seite, die gezogen hat, und ist weder gebunden noch auf der Flucht
    </that>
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
    <each that="the unit is a skirmisher of the side that has moved, and is neither fixed nor routed">
      unit in acting_side.units where unit.skirmisher and unit.judged
    </each>
    <that lang="de">
      die Einheit ist ein Plänkler der Seite, die gezogen hat, und ist weder gebunden noch auf der Flucht
    </that>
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
</topic>
