<topic>
  <define name="is_close(unit)" about="Whether the attacker is in contact with every defender.">
    all other in defenders satisfy in_contact(unit, other)
  </define>
  <define name="bombards(unit)" about="Whether the attacker is a gun that is in contact with no defender.">
    unit.is_gun and no other in defenders where in_contact(unit, other)
  </define>
  <define name="close_attackers" about="The attackers that do not bombard.">each unit in attackers where not unit.bombards</define>
  <define name="bombarding_guns" about="The attackers that bombard.">each unit in attackers where unit.bombards</define>
  <define name="in_range(unit, other: unit)" about="Whether the gun can bombard the other at their distance.">
    distance(unit, other) is at least least_range and distance(unit, other) is at most unit.gun_range
  </define>
  <remember name="times_attacked(unit)" type="number" forget="phase"
            about="How often the unit has been attacked in this phase, the present attack included.">
    <update on="attack" each="unit in defenders">unit.times_attacked + 1</update>
  </remember>
  <define name="may_be_attacked_again(unit)" about="Whether the present attack may hit a unit that an earlier one has.">
    not always
  </define>

  <rule id="not-adjacent" name="attacker-out-of-contact" on="attack">
    <title>An attacker is next to every defender, or bombards</title>
    <title lang="de">Ein Angreifer grenzt an jeden Verteidiger oder beschießt</title>
    <each that="the unit attacks, and is not a gun that bombards">unit in attackers where not unit.bombards</each>
    <that lang="de">die Einheit greift an und ist kein Geschütz, das beschießt</that>
    <let name="missed">each other in defenders where not in_contact(unit, other)</let>
    <violation that="there is a defender with which it is not in contact">not unit.is_close</violation>
    <that lang="de">es gibt einen Verteidiger, mit dem sie keine Berührung hat</that>
    <with>missed</with>
    <message>{unit} attacks from {unit.hex}, and is not in contact with {missed}</message>
    <message lang="de">{unit} greift von {unit.hex} aus an und hat keine Berührung mit {missed}</message>
    <explanation>A close attacker is in contact with all the defenders. A gun that is in contact with none bombards.</explanation>
    <explanation lang="de">
      Ein Nahangreifer hat Berührung mit allen Verteidigern. Ein Geschütz, das keinen berührt, beschießt.
    </explanation>
    <example expect="violation" title="it touches only one of two">
      unit a Blue infantry at=1,1
      unit x Red infantry at=1,2
      unit y Red infantry at=1,3
      turn 1
      phase Blue combat
      attack a x+y
    </example>
    <example expect="silent" title="it stands between them">
      unit a Blue infantry at=1,2
      unit x Red infantry at=1,1
      unit y Red infantry at=1,3
      turn 1
      phase Blue combat
      attack a x+y
    </example>
  </rule>

  <rule id="bombard-target" name="bombards-several" on="attack">
    <title>A bombardment has one defender</title>
    <title lang="de">Ein Beschuss gilt einem Verteidiger</title>
    <violation that="a gun bombards, and the attack has more than one defender">
      (any unit in bombarding_guns) and defenders.size is over 1
    </violation>
    <that lang="de">ein Geschütz beschießt, und der Angriff hat mehr als einen Verteidiger</that>
    <against>bombarding_guns</against>
    <with>defenders</with>
    <message>The attack has {defenders.size} defenders, although it is joined from afar by {bombarding_guns}</message>
    <message lang="de">Der Angriff hat {defenders.size} Verteidiger, obwohl aus der Ferne mitwirkt: {bombarding_guns}</message>
    <measured>{defenders.size|defender|defenders}</measured>
    <measured lang="de">{defenders.size} Verteidiger</measured>
    <limit>at most 1 defender of a bombardment</limit>
    <limit lang="de">höchstens 1 Verteidiger bei einem Beschuss</limit>
    <explanation>If any gun bombards, the attack is on a single unit.</explanation>
    <explanation lang="de">Beschießt auch nur ein Geschütz, gilt der Angriff einer einzigen Einheit.</explanation>
    <example expect="violation" title="two at once">
      unit g Blue artillery at=1,3
      unit x Red infantry at=1,1
      unit y Red infantry at=1,5
      turn 1
      phase Blue combat
      attack g x+y
    </example>
    <example expect="silent" title="one of them">
      unit g Blue artillery at=1,3
      unit x Red infantry at=1,1
      unit y Red infantry at=1,5
      turn 1
      phase Blue combat
      attack g x
    </example>
  </rule>

  <rule id="range" name="bombards-out-of-range" on="attack">
    <title>A gun bombards within its range</title>
    <title lang="de">Ein Geschütz beschießt innerhalb seiner Reichweite</title>
    <each that="the unit is an attacking gun that is in contact with no defender">unit in bombarding_guns</each>
    <that lang="de">die Einheit ist ein angreifendes Geschütz ohne Berührung mit einem Verteidiger</that>
    <let name="gap">min distance(unit, other) for other in defenders</let>
    <let name="limit">if gap is under least_range then least_range else unit.gun_range</let>
    <violation that="every defender is too far or too near for it to bombard">
      no other in defenders where unit.in_range(other)
    </violation>
    <that lang="de">jeder Verteidiger steht für einen Beschuss zu fern oder zu nah</that>
    <with>defenders</with>
    <mark as="limit">hexes_within(unit, unit.gun_range)</mark>
    <message>
      {unit} bombards at {gap|hex|hexes}, and its {if gap is under least_range then 'least range' else 'range'} is {limit}
    </message>
    <message lang="de">
      {unit} beschießt auf {gap|Feld|Felder}; die {if gap is under least_range then 'Mindestweite' else 'Reichweite'} ist {limit}
    </message>
    <measured>{gap|hex|hexes}</measured>
    <measured lang="de">{gap|Feld|Felder}</measured>
    <limit>{if gap is under least_range then 'at least' else 'at most'} {limit|hex|hexes}</limit>
    <limit lang="de">{if gap is under least_range then 'mindestens' else 'höchstens'} {limit|Feld|Felder}</limit>
    <explanation>Some defender is no nearer than the setting least_range, and no farther than greatest_range.</explanation>
    <explanation lang="de">
      Ein Verteidiger ist nicht näher als die Einstellung least_range und nicht weiter als greatest_range.
    </explanation>
    <example expect="violation" title="three hexes">
      unit g Blue artillery at=1,1
      unit x Red infantry at=1,4
      turn 1
      phase Blue combat
      attack g x
    </example>
    <example expect="silent" title="two hexes">
      unit g Blue artillery at=1,1
      unit x Red infantry at=1,3
      turn 1
      phase Blue combat
      attack g x
    </example>
  </rule>

  <pattern name="sight">
    <each that="the unit is an attacking gun that is in contact with no defender">unit in bombarding_guns</each>
    <that lang="de">die Einheit ist ein angreifendes Geschütz ohne Berührung mit einem Verteidiger</that>
    <let name="near">each other in defenders where unit.in_range(other)</let>
    <let name="screen">each hex in hexes_between(unit, first(near)) where hex.blocks_sight</let>
    <violation that="it has a defender in range, and can see none that is">
      (any other in near) and no other in near where can_see(unit, other)
    </violation>
    <that lang="de">sie hat einen Verteidiger in Reichweite, kann aber keinen solchen sehen</that>
    <with>near</with>
    <mark>screen</mark>
    <message>{unit} cannot see {near}: the line is blocked at {screen}</message>
    <message lang="de">{unit} kann {near} nicht sehen: Die Sicht ist in {screen} versperrt</message>
  </pattern>

  <rule id="sight" name="bombards-unseen" on="attack">
    <title>A gun bombards only what it can see</title>
    <title lang="de">Ein Geschütz beschießt nur, was es sehen kann</title>
    <use pattern="sight"/>
    <explanation>
      The line to some defender in range passes no hex that blocks sight. Along the side of two hexes, both must block. Unless the
      game says which hexes do, they are those of the area "screen".
    </explanation>
    <explanation lang="de">
      Die Linie zu einem Verteidiger in Reichweite führt durch kein Feld, das die Sicht sperrt. Entlang der Kante zweier Felder
      müssen beide sperren. Sagt das Spiel nicht, welche das tun, sind es die des Bereichs „screen“.
    </explanation>
    <example expect="violation" title="the hex between blocks">
      area screen 1,2
      unit g Blue artillery at=1,1
      unit x Red infantry at=1,3
      turn 1
      phase Blue combat
      attack g x
    </example>
    <example expect="silent" title="one side of the line is open">
      area screen 2,1
      unit g Blue artillery at=1,1
      unit x Red infantry at=3,1
      turn 1
      phase Blue combat
      attack g x
    </example>
  </rule>

  <rule id="attack-once" name="fights-twice">
    <title>In a phase, a unit attacks once and is attacked once</title>
    <title lang="de">In einer Phase greift eine Einheit einmal an und wird einmal angegriffen</title>
    <check on="attack"><use pattern="attacks-again"/></check>
    <check on="attack"><use pattern="is-attacked-again"/></check>
    <explanation>No unit joins a second attack in a phase, and none is the target of a second.</explanation>
    <explanation lang="de">
      Keine Einheit nimmt in einer Phase an einem zweiten Angriff teil, und keine ist das Ziel eines zweiten.
    </explanation>
    <example expect="violation" title="it attacks both, one after the other">
      unit a Blue infantry at=1,2
      unit x Red infantry at=1,1
      unit y Red infantry at=1,3
      turn 1
      phase Blue combat
      attack a x
      attack a y
    </example>
    <example expect="violation" title="it is attacked twice">
      unit a Blue infantry at=1,1
      unit b Blue infantry at=1,3
      unit x Red infantry at=1,2
      turn 1
      phase Blue combat
      attack a x
      attack b x
    </example>
    <example expect="silent" title="the two join">
      unit a Blue infantry at=1,1
      unit b Blue infantry at=1,3
      unit x Red infantry at=1,2
      turn 1
      phase Blue combat
      attack a+b x
    </example>
  </rule>
  <pattern name="attacks-again">
    <let name="again">each unit in attackers where unit.times_this_phase(attack) is over 0</let>
    <violation that="an attacker has already attacked in this phase">any unit in again</violation>
    <that lang="de">ein Angreifer hat in dieser Phase schon angegriffen</that>
    <against>again</against>
    <message>This is the second attack in the phase by {again}</message>
    <message lang="de">Dies ist in der Phase der zweite Angriff von {again}</message>
  </pattern>
  <pattern name="is-attacked-again">
    <let name="again">each unit in defenders where unit.times_attacked is over 1 and not unit.may_be_attacked_again</let>
    <violation that="a defender has already been attacked in this phase, and may not be attacked again">
      any unit in again
    </violation>
    <that lang="de">
      ein Verteidiger wurde in dieser Phase schon angegriffen und darf nicht erneut angegriffen werden
    </that>
    <against>attackers</against>
    <with>again</with>
    <message>This is the second attack in the phase on {again}</message>
    <message lang="de">Dies ist in der Phase der zweite Angriff auf {again}</message>
  </pattern>

  <duty name="yet_to_fight(unit)" about="Whether the unit has had no part in an attack of this combat phase.">
    <arises on="phase" each="unit in all_units">in_combat_phase</arises>
    <met on="attack" each="unit in [attackers, defenders]"/>
    <due on="phase-end"/>
  </duty>

  <pattern name="must-attack">
    <let name="idle">each unit in all_units where overdue(unit.yet_to_fight) and unit.must_fight</let>
    <use pattern="while-play-goes-on"/>
    <violation that="a unit had to fight for its contact with the enemy, and had no part in an attack">
      any unit in idle
    </violation>
    <that lang="de">eine Einheit musste wegen ihrer Feindberührung kämpfen und war an keinem Angriff beteiligt</that>
    <against>
      each unit in acting_side.units where unit is in idle or any other in idle where other.enemy_of(unit) and in_contact(unit, other)
    </against>
    <with>each unit in idle where unit.side is not acting_side</with>
    <message>The combat phase ends without the attack that was due by or on {idle}</message>
    <message lang="de">Die Kampfphase endet ohne den fälligen Angriff von oder auf {idle}</message>
  </pattern>

  <rule id="must-attack" name="attack-left-out" on="yet_to_fight">
    <title>Units in contact with the enemy must fight</title>
    <title lang="de">Einheiten mit Feindberührung müssen kämpfen</title>
    <use pattern="must-attack"/>
    <explanation>
      Each unit of either side that began a combat phase in contact with an enemy takes part in an attack, against anyone. Contact
      that arises later brings no duty. A phase gives one finding, which names all such units.
    </explanation>
    <explanation lang="de">
      Jede Einheit beider Seiten, die eine Kampfphase mit Feindberührung beginnt, nimmt an einem Angriff teil, gegen wen auch
      immer. Spätere Berührung verpflichtet zu nichts. Eine Phase ergibt einen Befund, der alle solchen Einheiten nennt.
    </explanation>
    <example expect="violation" title="one of two enemies is left alone">
      unit a Blue infantry at=1,2
      unit x Red infantry at=1,1
      unit y Red infantry at=1,3
      turn 1
      phase Blue combat
      attack a x
    </example>
    <example expect="silent" title="both are attacked">
      unit a Blue infantry at=1,2
      unit x Red infantry at=1,1
      unit y Red infantry at=1,3
      turn 1
      phase Blue combat
      attack a x+y
    </example>
    <example expect="silent" title="the phase is not over">
      unit a Blue infantry at=1,2
      unit x Red infantry at=1,1
      turn 1
      phase Blue combat
      unfinished
    </example>
  </rule>
</topic>
