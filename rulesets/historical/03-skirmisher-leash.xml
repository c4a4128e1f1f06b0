<topic>
  <!-- 4 to 4.4: how far skirmishers go -->

  <rule id="4" name="battalion-dissolves" on="detach">
    <title>Only pioneers dissolve into skirmishers</title>
    <title lang="de">Nur Pioniere lösen sich ganz in Plänkler auf</title>
    <each that="the unit sends out skirmishers, and is no pioneer unit">
      unit in actors where unit.class is not pioneer
    </each>
    <that lang="de">die Einheit stellt Plänkler ab und ist keine Pioniereinheit</that>
    <violation that="it has no men left">unit.men is 0</violation>
    <that lang="de">ihr bleibt kein Mann übrig</that>
    <with>new_unit</with>
    <measured>{unit.men|man|men} left</measured>
    <measured lang="de">noch {unit.men} Mann</measured>
    <limit>at least 1 man</limit>
    <limit lang="de">mindestens 1 Mann</limit>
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
    <mark because="protected ({hex.terrain}), but this cover begins too far out to free it (4.4)">
      hex in [unit.hex] where hex.protected and gap is over limit and not free
    </mark>
    <because lang="de">
      geschützt ({hex.terrain}), doch das Gebiet beginnt zu weit entfernt, um die Einheit zu befreien (4.4)
    </because>
  </pattern>

  <rule id="4.1" name="line-skirmisher-leash" on="position" standing="yes">
    <title>Line and militia skirmishers stay near their parent</title>
    <title lang="de">Plänkler der Linie und Landwehr bleiben bei ihrer Stammeinheit</title>
    <each that="the unit is a line or militia skirmisher of the side that has moved, and is neither fixed nor routed">
      unit in acting_side.units where unit.skirmisher and unit.class is one of (line, militia) and unit.judged
    </each>
    <that lang="de">
      die Einheit ist ein Linien- oder Landwehrplänkler der Seite, die gezogen hat, und ist weder gebunden noch
      auf der Flucht
    </that>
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
    <each that="the unit is a light or guard skirmisher of the side that has moved, and is neither fixed nor routed">
      unit in acting_side.units where unit.skirmisher and unit.class is one of (light, guard) and unit.judged
    </each>
    <that lang="de">
      die Einheit ist ein Plänkler der leichten Infanterie oder Garde der Seite, die gezogen hat, und ist weder
      gebunden noch auf der Flucht
    </that>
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
    <each that="the unit is a pioneer skirmisher of the side that has moved, and is neither fixed nor routed">
      unit in acting_side.units where unit.skirmisher and unit.class is pioneer and unit.judged
    </each>
    <that lang="de">
      die Einheit ist ein Pionierplänkler der Seite, die gezogen hat, und ist weder gebunden noch auf der Flucht
    </that>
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
</topic>
