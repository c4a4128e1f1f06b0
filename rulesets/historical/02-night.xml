<topic>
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
    <when that="it is a night turn, and someone attacks who is neither an officer nor a firing skirmisher">
      night and any unit in fighters
    </when>
    <that lang="de">es ist ein Nachtzug, und es greift jemand an, der weder Offizier noch feuernder Plänkler ist</that>
    <violation that="the target or one of those attackers lies in the dark">
      not target.lit or any unit in fighters where not unit.hex.lit
    </violation>
    <that lang="de">das Ziel oder einer dieser Angreifer liegt im Dunkeln</that>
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
</topic>
