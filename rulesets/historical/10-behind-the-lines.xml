<topic>
  <!-- 8: behind the enemy's lines -->

  <define name="fugitive(unit)">unit.routed and unit.behind_lines</define>

  <define name="enemy_gap(unit, hex)">
    min distance(hex, enemy) for enemy in all_units where enemy.combat_unit and enemy.counts_for(unit)
  </define>

  <define name="enemy_nearest_to(unit, hex)" builtin="yes" about="One of the enemies that enemy_gap measures to.">
    first(nearest enemy in all_units to hex where enemy.combat_unit and enemy.counts_for(unit))
  </define>

  <rule id="8" name="routed-behind-lines">
    <title>Routed units behind the lines move away from the enemy, and block nothing</title>
    <title lang="de">Flüchtende hinter den feindlichen Linien entfernen sich vom Gegner und versperren nichts</title>
    <check on="position">
      <each that="the unit is routed behind the enemy's lines, is of the side that has moved, and is not fixed">
        unit in acting_side.units where not unit.fixed and unit.fugitive
      </each>
      <that lang="de">
        die Einheit flüchtet hinter den feindlichen Linien, gehört zur Seite, die gezogen hat, und ist nicht
        gebunden
      </that>
      <let name="gap">unit.enemy_gap(unit.hex)</let>
      <let name="former_gap">unit.enemy_gap(at_start(unit.hex))</let>
      <when that="an enemy combat unit counts for it: one that was visible and is not routed">gap is not none</when>
      <that lang="de">es gibt eine feindliche Kampfeinheit, die sichtbar war und nicht flüchtet</that>
      <violation that="it has moved nearer to the nearest enemy">unit.moved and gap is under former_gap</violation>
      <that lang="de">sie hat sich dem nächsten Gegner genähert</that>
      <review that="it is no further from the nearest enemy than it began"
              because="it has not moved away, but perhaps it could not">
        gap is at most former_gap
      </review>
      <that lang="de">sie steht nicht weiter vom nächsten Gegner entfernt als zu Beginn</that>
      <because lang="de">die Einheit hat sich nicht entfernt, konnte es aber vielleicht nicht</because>
      <review that="it stands on a road" because="it stands on a road, which it may be blocking">unit.hex.road</review>
      <that lang="de">sie steht auf einer Straße</that>
      <because lang="de">die Einheit steht auf einer Straße und versperrt sie vielleicht</because>
      <mark because="the nearest enemy, {unit.enemy_nearest_to(unit.hex)}">
        hex in [unit.enemy_nearest_to(unit.hex).hex]
      </mark>
      <because lang="de">der nächste Gegner, {unit.enemy_nearest_to(unit.hex)}</because>
      <mark because="it began here, {former_gap|hex|hexes} from {unit.enemy_nearest_to(hex)}">
        hex in [at_start(unit.hex)] where unit.moved and gap is not none
      </mark>
      <because lang="de">
        hier begann die Einheit, {former_gap|Feld|Felder} von {unit.enemy_nearest_to(hex)} entfernt
      </because>
      <measured>{gap|hex|hexes}</measured>
      <measured lang="de">{gap|Feld|Felder}</measured>
      <limit>more than {former_gap|hex|hexes}, where it can</limit>
      <limit lang="de">mehr als {former_gap|Feld|Felder}, wenn möglich</limit>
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
      <each that="the unit is routed behind the enemy's lines, is of the side that has moved, and is not fixed">
        unit in acting_side.units where not unit.fixed and unit.fugitive
      </each>
      <that lang="de">
        die Einheit flüchtet hinter den feindlichen Linien, gehört zur Seite, die gezogen hat, und ist nicht
        gebunden
      </that>
      <when that="every enemy combat unit is routed or was hidden">unit.enemy_gap(unit.hex) is none</when>
      <that lang="de">jede feindliche Kampfeinheit flüchtet oder war verborgen</that>
      <review that="it stands on a road" because="it may be blocking the road">unit.hex.road</review>
      <that lang="de">sie steht auf einer Straße</that>
      <because lang="de">die Einheit versperrt vielleicht die Straße</because>
      <message>{unit}, routed behind the enemy's lines, ends the phase on the road in {unit.hex}</message>
      <message lang="de">
        {unit} flüchtet hinter den feindlichen Linien und steht am Ende der Phase auf der Straße in {unit.hex}
      </message>
    </check>
    <check on="melee">
      <each that="the unit is of the attacking side, is routed behind the enemy's lines within 2 hexes of the melee,
                  and takes no part in it">
        unit in bystanders where unit.fugitive
      </each>
      <that lang="de">
        die Einheit des Angreifers flüchtet hinter den feindlichen Linien, steht höchstens 2 Felder vom Nahkampf
        entfernt und nimmt nicht daran teil
      </that>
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

  <define name="fellows_in(unit, hex)" builtin="yes" about="The other stragglers of its group that stand in the hex.">
    each other in unit.group where other is not unit and other.hex is hex
  </define>

  <pattern name="small-group-attacks">
    <violation that="its group is too small to fight, and this is not fire in a defensive phase">
      unit.group.men is under fighting_strength and not defends_itself
    </violation>
    <that lang="de">ihre Gruppe ist zu klein zum Kämpfen, und es handelt sich nicht um Abwehrfeuer</that>
    <with>defenders</with>
    <mark>target</mark>
    <mark because="also in its group: {unit.fellows_in(hex)}">
      hex in hexes_within(unit, group_range) where any other in unit.fellows_in(hex)
    </mark>
    <because lang="de">ebenfalls in ihrer Gruppe: {unit.fellows_in(hex)}</because>
    <measured>a group of {unit.group.men|man|men}</measured>
    <measured lang="de">eine Gruppe von {unit.group.men} Mann</measured>
    <limit>at least {fighting_strength|man|men}</limit>
    <limit lang="de">mindestens {fighting_strength} Mann</limit>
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
    <when that="its group is too small to fight">unit.group.men is under fighting_strength</when>
    <that lang="de">ihre Gruppe ist zu klein zum Kämpfen</that>
    <review that="it has moved next to an enemy combat unit"
            because="it moved next to {unit.enemies_beside}, but perhaps had no other way">
      unit.moved and any enemy in unit.enemies_beside
    </review>
    <that lang="de">sie ist neben eine feindliche Kampfeinheit gezogen</that>
    <because lang="de">
      die Einheit ist neben {unit.enemies_beside} gezogen, hatte aber vielleicht keinen anderen Weg
    </because>
    <review that="it has come no nearer to its home edge"
            because="it has come no nearer to its home edge, but perhaps could not">
      not unit.nearer_home
    </review>
    <that lang="de">sie ist dem eigenen Kartenrand nicht näher gekommen</that>
    <because lang="de">
      die Einheit ist dem eigenen Kartenrand nicht näher gekommen, konnte es aber vielleicht nicht
    </because>
    <mark because="also in its group: {unit.fellows_in(hex)}">
      hex in hexes_within(unit, group_range) where any other in unit.fellows_in(hex)
    </mark>
    <because lang="de">ebenfalls in ihrer Gruppe: {unit.fellows_in(hex)}</because>
    <measured>a group of {unit.group.men|man|men}</measured>
    <measured lang="de">eine Gruppe von {unit.group.men} Mann</measured>
    <limit>at least {fighting_strength|man|men}</limit>
    <limit lang="de">mindestens {fighting_strength} Mann</limit>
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
      <each that="the unit is an infantry straggler behind the enemy's lines, and attacks">
        unit in attackers where unit.battalion and unit.straggler
      </each>
      <that lang="de">die Einheit ist versprengte Infanterie hinter den feindlichen Linien und greift an</that>
      <let name="fighting_strength">600</let>
      <use pattern="small-group-attacks"/>
    </check>
    <check on="position">
      <each that="the unit is an infantry straggler behind the enemy's lines, is of the side that has moved, and is
                  not fixed">
        unit in acting_side.units where unit.battalion and unit.judged and unit.straggler
      </each>
      <that lang="de">
        die Einheit ist versprengte Infanterie hinter den feindlichen Linien, gehört zur Seite, die gezogen hat,
        und ist nicht gebunden
      </that>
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
      <each that="the unit is an infantry straggler in a group of 600 to 1,000 men, and attacks">
        unit in attackers where unit.in_middling_group
      </each>
      <that lang="de">die Einheit ist versprengte Infanterie in einer Gruppe von 600 bis 1000 Mann und greift an</that>
      <violation that="it attacks a combat unit, and not by fire in a defensive phase">
        not defends_itself and any defender in defenders where defender.combat_unit
      </violation>
      <that lang="de">sie greift eine Kampfeinheit an, und zwar nicht mit Abwehrfeuer</that>
      <with>defenders</with>
      <mark>target</mark>
      <mark because="also in its group: {unit.fellows_in(hex)}">
        hex in hexes_within(unit, group_range) where any other in unit.fellows_in(hex)
      </mark>
      <because lang="de">ebenfalls in ihrer Gruppe: {unit.fellows_in(hex)}</because>
      <measured>a group of {unit.group.men|man|men}</measured>
      <measured lang="de">eine Gruppe von {unit.group.men} Mann</measured>
      <limit>more than 1000 men</limit>
      <limit lang="de">mehr als 1000 Mann</limit>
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
      <each that="the unit is an infantry straggler in a group of 600 to 1,000 men, is of the side that has moved, and
                  is not fixed">
        unit in acting_side.units where unit.in_middling_group and unit.judged
      </each>
      <that lang="de">
        die Einheit ist versprengte Infanterie in einer Gruppe von 600 bis 1000 Mann, gehört zur Seite, die
        gezogen hat, und ist nicht gebunden
      </that>
      <let name="pinned">each enemy in unit.enemies_beside where unit.moved and unit.controls(enemy.hex)</let>
      <violation that="it has moved so that an enemy combat unit is in its zone of control">
        any enemy in pinned
      </violation>
      <that lang="de">sie ist so gezogen, dass eine feindliche Kampfeinheit in ihrer Kontrollzone steht</that>
      <review that="it is neither nearer to its home edge nor in a built-up hex"
              because="it is neither nearer to its home edge nor in a built-up hex, but may be on its way to one">
        not unit.nearer_home and not unit.hex.built_up
      </review>
      <that lang="de">sie steht weder näher am eigenen Kartenrand noch in einem bebauten Feld</that>
      <because lang="de">
        die Einheit ist weder dem eigenen Kartenrand näher noch in einem bebauten Feld, aber vielleicht auf dem
        Weg zu einem
      </because>
      <with>pinned</with>
      <mark because="also in its group: {unit.fellows_in(hex)}">
        hex in hexes_within(unit, group_range) where any other in unit.fellows_in(hex)
      </mark>
      <because lang="de">ebenfalls in ihrer Gruppe: {unit.fellows_in(hex)}</because>
      <measured>a group of {unit.group.men|man|men}</measured>
      <measured lang="de">eine Gruppe von {unit.group.men} Mann</measured>
      <limit>more than 1000 men</limit>
      <limit lang="de">mehr als 1000 Mann</limit>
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
      <each that="the unit is a cavalry straggler behind the enemy's lines, and attacks">
        unit in attackers where unit.cavalry and unit.straggler
      </each>
      <that lang="de">die Einheit ist versprengte Kavallerie hinter den feindlichen Linien und greift an</that>
      <let name="fighting_strength">200</let>
      <use pattern="small-group-attacks"/>
    </check>
    <check on="position">
      <each that="the unit is a cavalry straggler behind the enemy's lines, is of the side that has moved, and is not
                  fixed">
        unit in acting_side.units where unit.cavalry and unit.judged and unit.straggler
      </each>
      <that lang="de">
        die Einheit ist versprengte Kavallerie hinter den feindlichen Linien, gehört zur Seite, die gezogen hat,
        und ist nicht gebunden
      </that>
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
</topic>
