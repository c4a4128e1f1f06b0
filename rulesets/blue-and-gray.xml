<?xml version="1.0" encoding="UTF-8"?>
<ruleset version="1" name="blue-and-gray" game="blue-and-gray">
  <title>Blue &amp; Gray: Chickamauga</title>
  <title lang="de">Blue &amp; Gray: Chickamauga</title>
  <description>
    The printed rules of the series and of this battle (SPI, 1975). The readings are model-made, and the publisher has not
    confirmed them. What is not said here comes from the library hex-and-counter.
  </description>
  <description lang="de">
    Die gedruckten Regeln der Reihe und dieser Schlacht (SPI, 1975). Die Auslegung stammt von einem Modell, und der Verlag hat sie
    nicht bestätigt. Was hier nicht steht, kommt aus der Bibliothek hex-and-counter.
  </description>

  <set name="first_side" value="Union"/>
  <set name="last_turn" value="15"/>
  <set name="stack_limit" value="2"/>
  <set name="greatest_range" value="3"/>
  <set name="displacing" value="yes"/>
  <set name="displacer_is_lost" value="yes"/>
  <set name="only_one_advances" value="yes"/>
  <setting name="night_turn" value="9">
    The turn that is played by night.
    <description lang="de">Der Zug, der bei Nacht gespielt wird.</description>
  </setting>

  <precedence>
    game-over gone wrong-phase wrong-side move-once zone-locked enemy-hex impassable night stacking allowance zone-stop
  </precedence>
  <precedence>game-over night sequence</precedence>
  <precedence>game-over wrong-side train-attack not-adjacent bombard-target result</precedence>
  <precedence>game-over gun-engaged range sight</precedence>
  <precedence>game-over wrong-side whole-stack</precedence>

  <!-- The map -->

  <define name="crosses(step, hexside)">hexside_between(step.from, step.to, hexside)</define>
  <define name="is_parted(hex, other: hex)">
    hexside_between(hex, other, creek) and not hexside_between(hex, other, bridge) and not hexside_between(hex, other, ford)
  </define>
  <define name="in_contact(hex, other: hex)">distance(hex, other) is 1 and not is_parted(hex, other)</define>
  <define name="is_barred(hex, unit)">hex.terrain is blocked</define>
  <table name="cost_to_enter(terrain)">
    <row terrain="clear">1</row>
    <row terrain="forest, rough">3</row>
    <row terrain="'forest-rough'">6</row>
    <row terrain="blocked">none</row>
  </table>
  <define name="terrain_cost(step, unit)">
    if step.to.is_barred(unit) or is_parted(step.from, step.to) then none
    else (if step.crosses(road) then 1
          else if step.crosses(trail) then least(2, step.to.terrain.cost_to_enter)
          else if unit.is_train then none
          else step.to.terrain.cost_to_enter)
         + (if step.crosses(ford) then 1 else 0)
  </define>
  <define name="doubles_defence(hex)">hex.terrain is one of (rough, 'forest-rough')</define>
  <define name="blocks_sight(hex)">hex.terrain is one of (forest, 'forest-rough')</define>

  <!-- The train shares a hex with nobody, not even in passing. -->

  <define name="is_train(unit)">unit.arm is wagon</define>
  <define name="has_zone(unit)">not unit.is_train</define>
  <define name="blocks(other: unit, unit)">other.enemy_of(unit) or other.is_train or unit.is_train</define>

  <!-- Sequence and movement -->

  <define name="is_union(side)">side.name is 'Union'</define>
  <define name="next_phase(phase)">if phase is movement and turn is not night_turn then combat else none</define>
  <define name="in_combat_phase">phase is combat and turn is not night_turn</define>
  <define name="entry_area(side)">if side.is_union then 'union-entry' else 'confederate-entry'</define>
  <define name="entry_cost(unit)">1 + unit.side.times_this_phase(enter)</define>
  <define name="may_enter_in_zone">always</define>

  <rule id="night" name="fights-by-night">
    <title>By night there is no combat, and no unit goes next to the enemy</title>
    <title lang="de">Nachts wird nicht gekämpft, und keine Einheit geht an den Feind</title>
    <check on="phase">
      <violation that="a combat phase begins in the night turn">turn is night_turn and phase is combat</violation>
      <that lang="de">im Nachtzug beginnt eine Kampfphase</that>
      <message>A combat phase begins in turn {turn}, which is the night</message>
      <message lang="de">In Zug {turn}, der Nacht, beginnt eine Kampfphase</message>
    </check>
    <check on="move enter">
      <each that="the unit moves or enters in the night turn">unit in actors where turn is night_turn</each>
      <that lang="de">die Einheit bewegt sich im Nachtzug oder trifft in ihm ein</that>
      <violation that="it ends in an enemy zone of control">unit.hex.in_enemy_zone(unit)</violation>
      <that lang="de">sie endet in einer feindlichen Kontrollzone</that>
      <with>unit.hex.controlled_by(unit)</with>
      <mark as="zone" because="by night, in the zone of control of {hex.controller(unit)}">hex in [unit.hex]</mark>
      <because lang="de">bei Nacht, in der Kontrollzone von {hex.controller(unit)}</because>
      <message>By night, {unit} went to {unit.hex}, in the zone of {unit.hex.controlled_by(unit)}</message>
      <message lang="de">{unit} zog bei Nacht nach {unit.hex}, in die Kontrollzone von {unit.hex.controlled_by(unit)}</message>
    </check>
    <explanation>Turn 9 has only the two movement phases. In them, no move and no entry ends in an enemy zone.</explanation>
    <explanation lang="de">
      Zug 9 hat nur die beiden Bewegungsphasen. In ihnen endet keine Bewegung und kein Eintreffen in einer feindlichen Kontrollzone.
    </explanation>
    <example expect="violation" title="it closes up in the dark">
      unit a Union infantry at=1,1 movement=6
      unit x Confederate infantry at=1,4
      turn 9
      phase Union movement
      move a 1,3
    </example>
    <example expect="silent" title="it keeps its distance">
      unit a Union infantry at=1,1 movement=6
      unit x Confederate infantry at=1,4
      turn 9
      phase Union movement
      move a 1,2
      phase Confederate movement
    </example>
  </rule>

  <rule id="impassable" name="ends-off-the-board" on="move">
    <title>A move may not end in a blocked hex</title>
    <title lang="de">Eine Bewegung darf nicht in einem gesperrten Feld enden</title>
    <use pattern="impassable"/>
    <explanation>A blocked hex is no part of the board.</explanation>
    <explanation lang="de">Ein gesperrtes Feld gehört nicht zum Spielplan.</explanation>
    <example expect="violation" title="off the board">
      terrain blocked 1,2
      unit a Union infantry at=1,1 movement=6
      turn 1
      phase Union movement
      move a 1,2
    </example>
    <example expect="silent" title="the worst ground is only dear">
      terrain forest-rough 1,2
      unit a Union infantry at=1,1 movement=6
      turn 1
      phase Union movement
      move a 1,2
    </example>
  </rule>

  <rule id="stacking" name="overstacked" on="move">
    <title>No move ends with three units in a hex, or with the train and another</title>
    <title lang="de">Keine Bewegung endet mit drei Einheiten in einem Feld oder mit dem Tross und einer weiteren</title>
    <each>unit in movers</each>
    <let name="others">unit.hex.friends_at(unit)</let>
    <violation that="the move ends in a full hex, or the train would share its hex with a friend">
      not unit.hex.has_room(unit) or any other in others where other.blocks(unit)
    </violation>
    <that lang="de">
      die Bewegung endet in einem vollen Feld, oder der Tross stünde mit einer eigenen Einheit im selben Feld
    </that>
    <with>others</with>
    <message>{unit} ended its move at {unit.hex}, where there is no room beside {others}</message>
    <message lang="de">{unit} hat die Bewegung in {unit.hex} beendet, wo neben {others} kein Platz ist</message>
    <let name="is_full">not unit.hex.has_room(unit)</let>
    <measured>{if is_full then others.size + 1 else none|unit|units}</measured>
    <measured lang="de">{if is_full then others.size + 1 else none|Einheit|Einheiten}</measured>
    <limit>at most {if is_full then stack_limit else none|unit|units}</limit>
    <limit lang="de">höchstens {if is_full then stack_limit else none|Einheit|Einheiten}</limit>
    <explanation>The limit holds after each move. A unit may pass through full hexes, but not through that of the train.</explanation>
    <explanation lang="de">
      Die Grenze gilt nach jeder Bewegung. Durch volle Felder darf eine Einheit ziehen, durch das des Trosses nicht.
    </explanation>
    <example expect="violation" title="a third joins">
      unit a Union infantry at=1,1 movement=6
      unit b Union infantry at=1,2
      unit c Union infantry at=1,2
      turn 1
      phase Union movement
      move a 1,2
    </example>
    <example expect="silent" title="it passes through">
      unit a Union infantry at=1,1 movement=2
      unit b Union infantry at=1,2
      unit c Union infantry at=1,2
      turn 1
      phase Union movement
      move a 1,3
    </example>
  </rule>

  <rule id="entry-cost" name="enters-without-the-points" on="enter">
    <title>Each further entry of a phase costs one point more</title>
    <title lang="de">Jedes weitere Eintreffen in einer Phase kostet einen Punkt mehr</title>
    <each>unit in actors</each>
    <violation that="entering costs more movement points than the unit has">
      unit.entry_cost is over unit.movement
    </violation>
    <that lang="de">das Eintreffen kostet mehr Bewegungspunkte, als die Einheit hat</that>
    <message>This is entry number {unit.entry_cost} of the phase, so it costs {unit.entry_cost}, and {unit} has {unit.movement}</message>
    <message lang="de">
      Dies ist das {unit.entry_cost}. Eintreffen der Phase; es kostet {unit.entry_cost}, und {unit} hat {unit.movement}
    </message>
    <measured>{unit.entry_cost|movement point|movement points}</measured>
    <measured lang="de">{unit.entry_cost|Bewegungspunkt|Bewegungspunkte}</measured>
    <limit>at most {unit.movement|movement point|movement points}</limit>
    <limit lang="de">höchstens {unit.movement|Bewegungspunkt|Bewegungspunkte}</limit>
    <explanation>The first unit of a phase pays 1, the second 2 and so on, at whichever hex. It must have that many points.</explanation>
    <explanation lang="de">
      Die erste Einheit einer Phase zahlt 1, die zweite 2 und so fort, gleich an welchem Feld. So viele Punkte muss sie haben.
    </explanation>
    <example expect="violation" title="the second has one point">
      unit a Union infantry expected due=1 movement=1
      unit b Union infantry expected due=1 movement=1
      turn 1
      phase Union movement
      enter a 0,1
      enter b 0,5
    </example>
    <example expect="silent" title="it has two">
      unit a Union infantry expected due=1 movement=1
      unit b Union infantry expected due=1 movement=2
      turn 1
      phase Union movement
      enter a 0,1
      enter b 0,5
    </example>
  </rule>

  <!-- Combat -->

  <define name="is_barrage">no unit in close_attackers</define>
  <!-- One side's view does not say what an enemy has done, but it shows whether that has stirred at all. -->
  <remember name="has_stirred(unit)" forget="phase">
    <update on="retreat advance exit reveal" each="unit in actors">always</update>
  </remember>
  <define name="is_spent(unit)">unit.has_stirred and unit.times_this_phase(advance) is over 0</define>
  <define name="has_retreated(unit)">unit.has_stirred and unit.times_this_phase(retreat) is over 0</define>
  <define name="counts(unit)">not unit.is_spent and not unit.is_train</define>
  <define name="is_engaged(unit)">
    unit.counts and any other in unit.adjacent_units where other.enemy_of(unit) and other.counts and in_contact(unit, other)
  </define>
  <define name="must_fight(unit)">unit.is_engaged</define>
  <define name="may_be_attacked_again(unit)">is_barrage and unit.has_retreated</define>

  <rule id="train-attack" name="train-attacks" on="attack">
    <title>The train never attacks</title>
    <title lang="de">Der Tross greift nie an</title>
    <each>unit in attackers</each>
    <violation that="the attacking unit is the train">unit.is_train</violation>
    <that lang="de">die angreifende Einheit ist der Tross</that>
    <message>{unit} is the train, and takes part in an attack</message>
    <message lang="de">{unit} ist der Tross und nimmt an einem Angriff teil</message>
    <explanation>It may be attacked, but adds nothing to an attack.</explanation>
    <explanation lang="de">Er darf angegriffen werden, trägt aber zu keinem Angriff bei.</explanation>
    <example expect="violation" title="it attacks">
      unit t Union wagon at=1,1
      unit x Confederate infantry at=1,2
      turn 1
      phase Union combat
      attack t x
    </example>
    <example expect="silent" title="it is attacked">
      unit t Union wagon at=1,1
      unit x Confederate infantry at=1,2
      turn 1
      phase Confederate combat
      attack x t
    </example>
  </rule>

  <rule id="gun-engaged" name="bombards-from-enemy-zone" on="attack">
    <title>A gun in an enemy zone may not bombard</title>
    <title lang="de">Ein Geschütz in einer feindlichen Kontrollzone darf nicht beschießen</title>
    <each that="the unit is an attacking gun that is in contact with no defender">unit in bombarding_guns</each>
    <that lang="de">die Einheit ist ein angreifendes Geschütz ohne Berührung mit einem Verteidiger</that>
    <violation that="it stands in an enemy zone of control">unit.hex.in_enemy_zone(unit)</violation>
    <that lang="de">sie steht in einer feindlichen Kontrollzone</that>
    <with>unit.hex.controlled_by(unit)</with>
    <message>{unit} bombards from the zone of {unit.hex.controlled_by(unit)}</message>
    <message lang="de">{unit} beschießt aus der Kontrollzone von {unit.hex.controlled_by(unit)}</message>
    <explanation>Such a gun can only attack an enemy that it is in contact with.</explanation>
    <explanation lang="de">Ein solches Geschütz kann nur einen Feind angreifen, mit dem es Berührung hat.</explanation>
    <example expect="violation" title="an enemy stands next to it">
      unit g Union artillery at=1,1
      unit x Confederate infantry at=1,0
      unit y Confederate infantry at=1,3
      turn 1
      phase Union combat
      attack g y
    </example>
    <example expect="silent" title="a creek parts them">
      hexside creek 1,0 1,1
      unit g Union artillery at=1,1
      unit x Confederate infantry at=1,0
      unit y Confederate infantry at=1,3
      turn 1
      phase Union combat
      attack g y
    </example>
  </rule>

  <rule id="bombard-target" name="barrage-on-several-hexes" on="attack">
    <title>A barrage hits one hex</title>
    <title lang="de">Ein reiner Beschuss gilt einem Feld</title>
    <violation that="all attackers bombard, and the defenders stand in more than one hex">
      is_barrage and targets.size is over 1
    </violation>
    <that lang="de">alle Angreifer beschießen, und die Verteidiger stehen in mehr als einem Feld</that>
    <against>attackers</against>
    <with>defenders</with>
    <message>No attacker is close, and the defenders stand in {targets.size} hexes: {targets}</message>
    <message lang="de">Es gibt keinen Nahangreifer, und die Verteidiger stehen in {targets.size} Feldern: {targets}</message>
    <measured>{targets.size|hex|hexes} attacked</measured>
    <measured lang="de">{targets.size|Feld|Felder} angegriffen</measured>
    <limit>at most 1 hex for a barrage</limit>
    <limit lang="de">höchstens 1 Feld bei reinem Beschuss</limit>
    <explanation>An attack with no close attacker is a barrage. All its defenders stand in the same hex.</explanation>
    <explanation lang="de">
      Ein Angriff ohne Nahangreifer ist ein reiner Beschuss. Alle seine Verteidiger stehen im selben Feld.
    </explanation>
    <example expect="violation" title="two hexes">
      unit g Union artillery at=1,1
      unit x Confederate infantry at=1,3
      unit y Confederate infantry at=1,4
      turn 1
      phase Union combat
      attack g x+y
    </example>
    <example expect="silent" title="one stack">
      unit g Union artillery at=1,1
      unit x Confederate infantry at=1,3
      unit y Confederate infantry at=1,3
      turn 1
      phase Union combat
      attack g x+y
    </example>
  </rule>

  <rule id="sight" name="bombards-unseen" on="attack">
    <title>A gun does not bombard across forest</title>
    <title lang="de">Ein Geschütz beschießt nicht über Wald hinweg</title>
    <use pattern="sight"/>
    <explanation>
      The line from the gun to some defender in its range passes no forest. Along the side of two hexes, it is blocked only if both
      are forest. Units never block.
    </explanation>
    <explanation lang="de">
      Die Linie vom Geschütz zu einem Verteidiger in Reichweite führt durch keinen Wald. Entlang der Kante zweier Felder ist sie nur
      gesperrt, wenn beide Wald sind. Einheiten sperren nie.
    </explanation>
    <example expect="violation" title="forest lies between">
      terrain forest 1,3
      unit g Union artillery at=1,1
      unit x Confederate infantry at=1,4
      turn 1
      phase Union combat
      attack g x
    </example>
    <example expect="silent" title="the target itself stands in it">
      terrain forest 1,4
      unit g Union artillery at=1,1
      unit x Confederate infantry at=1,4
      turn 1
      phase Union combat
      attack g x
    </example>
  </rule>

  <rule id="attack-once" name="fights-twice">
    <title>In a phase, a unit attacks once and is attacked once</title>
    <title lang="de">In einer Phase greift eine Einheit einmal an und wird einmal angegriffen</title>
    <check on="attack">
      <let name="spent">each unit in [attackers, defenders] where unit.is_spent</let>
      <violation that="an attacker or defender has already advanced in this phase">any unit in spent</violation>
      <that lang="de">ein Angreifer oder Verteidiger ist in dieser Phase schon nachgerückt</that>
      <against>attackers</against>
      <with>spent</with>
      <message>After an advance in this phase, the attack involves {spent}</message>
      <message lang="de">Nach einem Nachrücken in dieser Phase bezieht der Angriff {spent} ein</message>
    </check>
    <check on="attack"><use pattern="attacks-again"/></check>
    <check on="attack"><use pattern="is-attacked-again"/></check>
    <explanation>
      No unit joins a second attack in a phase, and none is the target of a second. Only a barrage may hit a unit again, if that
      has retreated in the phase. A unit that has advanced is spent: it neither attacks nor is attacked.
    </explanation>
    <explanation lang="de">
      Keine Einheit nimmt in einer Phase an einem zweiten Angriff teil, und keine ist das Ziel eines zweiten. Nur ein reiner
      Beschuss darf eine Einheit erneut treffen, wenn sie in der Phase gewichen ist. Wer nachgerückt ist, ist verbraucht: Er greift
      nicht an und wird nicht angegriffen.
    </explanation>
    <example expect="violation" title="it is attacked again after its advance">
      unit a Union infantry at=1,1
      unit g Union artillery at=4,1
      unit x Confederate infantry at=1,2
      turn 1
      phase Union combat
      attack a x result=Ae
      eliminate a
      advance x 1,1
      attack g x
    </example>
    <example expect="silent" title="a barrage follows its retreat">
      unit a Union infantry at=1,1
      unit g Union artillery at=1,5
      unit x Confederate infantry at=1,2
      turn 1
      phase Union combat
      attack a x result=Dr
      retreat x 1,3
      attack g x
    </example>
  </rule>

  <rule id="whole-stack" name="stack-is-split">
    <title>A stack fights as a whole</title>
    <title lang="de">Ein Stapel kämpft geschlossen</title>
    <check on="attack">
      <let name="spared">
        each unit in units_within(target, 3) where unit.hex is in targets and unit is not in defenders and unit.counts
      </let>
      <violation that="the attack leaves out a unit of an attacked hex that is not the train and has not advanced">
        any unit in spared
      </violation>
      <that lang="de">
        der Angriff lässt eine Einheit eines angegriffenen Feldes aus, die nicht der Tross und nicht nachgerückt ist
      </that>
      <against>attackers</against>
      <with>spared</with>
      <message>The attack on {defenders} leaves out {spared}, of the same hex</message>
      <message lang="de">Der Angriff auf {defenders} lässt {spared} aus demselben Feld aus</message>
    </check>
    <check on="attack">
      <each>unit in attackers</each>
      <let name="absent">
        each other in unit.hex.friends_at(unit) where other is not in attackers and other.counts
        and (other.times_this_phase(attack) is over 0 or other.is_engaged)
      </let>
      <violation that="a friend in the attacker's hex is left out that has attacked already or must fight, and has not
                       advanced">
        any other in absent
      </violation>
      <that lang="de">
        eine eigene Einheit im Feld des Angreifers fehlt, die schon angegriffen hat oder kämpfen muss und nicht
        nachgerückt ist
      </that>
      <with>absent</with>
      <message>{unit} attacks apart from {absent}, of the same hex</message>
      <message lang="de">{unit} greift getrennt von {absent} aus demselben Feld an</message>
    </check>
    <explanation>
      All units in a hex are attacked together. An attacker's hexmate joins it, unless that has not attacked and is in contact with
      no enemy. Spent units and the train count for nothing here, as hexmates or as enemies.
    </explanation>
    <explanation lang="de">
      Alle Einheiten eines Feldes werden gemeinsam angegriffen. Wer mit einem Angreifer im Feld steht, greift mit an, außer er hat
      noch nicht angegriffen und berührt keinen Feind. Verbrauchte Einheiten und der Tross zählen hier nicht, weder im eigenen Feld
      noch als Feinde.
    </explanation>
    <example expect="violation" title="only the weaker is attacked">
      unit a Union infantry at=1,1
      unit x Confederate infantry at=1,2
      unit y Confederate infantry at=1,2
      turn 1
      phase Union combat
      attack a x
    </example>
    <example expect="silent" title="a gun fires while its escort looks on">
      unit g Union artillery at=1,1
      unit a Union infantry at=1,1
      unit x Confederate infantry at=1,3
      turn 1
      phase Union combat
      attack g x
    </example>
  </rule>

  <rule id="must-attack" name="attack-left-out" on="yet_to_fight">
    <title>No enemies stay in contact without having fought</title>
    <title lang="de">Keine Feinde bleiben in Berührung, ohne gekämpft zu haben</title>
    <use pattern="must-attack"/>
    <explanation>
      Wherever two enemies are in contact when the combat phase ends, each has had a part in an attack, against anyone. A spent
      unit and the train neither owe nor cause one. A phase gives one finding, which names all such units.
    </explanation>
    <explanation lang="de">
      Wo sich am Ende der Kampfphase zwei Feinde berühren, hat jeder an einem Angriff teilgenommen, gegen wen auch immer. Eine
      verbrauchte Einheit und der Tross schulden keinen und verlangen keinen. Eine Phase ergibt einen Befund, der alle solchen
      Einheiten nennt.
    </explanation>
    <example expect="violation" title="the two only face each other">
      unit a Union infantry at=1,1
      unit x Confederate infantry at=1,2
      turn 1
      phase Union combat
    </example>
    <example expect="silent" title="the second enemy is no longer in contact">
      unit a Union infantry at=1,2
      unit x Confederate infantry at=1,1
      unit y Confederate infantry at=1,3
      turn 1
      phase Union combat
      attack a x result=Ae
      eliminate a
    </example>
  </rule>

  <define name="is_threatened(unit)">
    unit.is_train and in_combat_phase and unit.side is acting_side and any other in unit.adjacent_units where other.enemy_of(unit)
  </define>
  <remember name="retreats_unbeaten(unit)">
    <update on="event" each="unit in named_units">unit.is_threatened</update>
  </remember>
  <duty name="must_flee(unit)">
    <arises on="phase" each="unit in all_units">unit.is_threatened</arises>
    <arises on="retreat advance" each="unit in units_within(named_hex, 1)">
      unit.is_threatened and any other in movers where other is unit or other.enemy_of(unit)
    </arises>
    <met on="retreat advance eliminate" each="unit in [all_units, actors]">not unit.is_threatened</met>
    <due on="attack phase-end"/>
  </duty>

  <rule id="train-retreat" name="train-stands" on="must_flee">
    <title>The train retreats from an enemy next to it</title>
    <title lang="de">Der Tross weicht vor einem Feind neben ihm</title>
    <each that="the unit is the train, and had to retreat from an enemy next to it">
      unit in all_units where overdue(unit.must_flee)
    </each>
    <that lang="de">die Einheit ist der Tross und musste vor einem Feind neben sich weichen</that>
    <let name="enemies">each other in unit.adjacent_units where other.enemy_of(unit)</let>
    <use pattern="while-play-goes-on"/>
    <violation that="it has not retreated in time">always</violation>
    <that lang="de">sie ist nicht rechtzeitig gewichen</that>
    <excuse because="between enemies beyond a creek, it may have no end of retreating">unit.times_this_phase(retreat) is over 3</excuse>
    <because lang="de">zwischen Feinden jenseits eines Bachs kann sein Weichen ohne Ende sein</because>
    <with>enemies</with>
    <message>Play goes on while {unit} stands next to {enemies}</message>
    <message lang="de">Das Spiel geht weiter, während {unit} neben {enemies} steht</message>
    <explanation>
      In a Union combat phase, a train that is next to an enemy retreats, or is trapped, before the next attack and before the phase
      ends. A creek does not protect it. It waits until no other consequence is owed, and after it nobody may advance.
    </explanation>
    <explanation lang="de">
      In einer Kampfphase der Union weicht der Tross, wenn er neben einem Feind steht, oder er ist eingeschlossen; das geschieht vor
      dem nächsten Angriff und vor dem Ende der Phase. Ein Bach schützt ihn nicht. Er wartet, bis keine andere Folge mehr aussteht,
      und nach ihm rückt niemand mehr nach.
    </explanation>
    <example expect="violation" title="it stays">
      unit t Union wagon at=1,1
      unit x Confederate infantry at=1,2
      turn 1
      phase Union combat
    </example>
    <example expect="silent" title="it goes back along the road">
      hexside road 1,0 1,1
      unit t Union wagon at=1,1
      unit x Confederate infantry at=1,2
      turn 1
      phase Union combat
      retreat t 1,0
    </example>
  </rule>

  <table name="combat_result(die: number, odds)">
    <columns of="odds">'1:5' | '1:4' | '1:3' | '1:2' | '1:1' | '2:1' | '3:1' | '4:1' | '5:1' | '6:1'</columns>
    <row die="1">        Ar  |   Ar  |   Dr  |   Dr  |   Dr  |   Dr  |   De  |   De  |   De  |   De </row>
    <row die="2">        Ar  |   Ar  |   Ar  |   Dr  |   Dr  |   Dr  |   Dr  |   Dr  |   De  |   De </row>
    <row die="3">        Ar  |   Ar  |   Ar  |   Ar  |   Dr  |   Dr  |   Dr  |   Dr  |   Dr  |   De </row>
    <row die="4">        Ae  |   Ar  |   Ar  |   Ar  |   Ar  |   Dr  |   Dr  |   Dr  |   Dr  |   Dr </row>
    <row die="5">        Ae  |   Ae  |   Ar  |   Ar  |   Ar  |   Ar  |   Dr  |   Ex  |   Ex  |   Dr </row>
    <row die="6">        Ae  |   Ae  |   Ae  |   Ae  |   Ar  |   Ar  |   Ex  |   Ex  |   Ex  |   Ex </row>
  </table>
  <define name="hinders_fire(step)">step.crosses(creek) or step.to.terrain is blocked</define>
  <define name="is_screened">is_barrage and all gun in attackers satisfy line_crosses(gun, target, hinders_fire)</define>
  <define name="is_doubled(hex)">
    hex.doubles_defence
    or not is_barrage and all unit in close_attackers satisfy hexside_between(unit, hex, bridge) or hexside_between(unit, hex, ford)
  </define>
  <!-- A line along a hexside leaves is_screened open. The rules try both cases, which may well agree. -->
  <define name="defence(screened: truth)">
    sum (if screened or unit.is_doubled then 2 else 1) * unit.strength for unit in defenders where not unit.has_retreated
  </define>
  <define name="true_odds(screened: truth)">odds_of(attackers.strength, defence(screened))</define>
  <define name="due_result(screened: truth)">combat_result(die, if odds is none then true_odds(screened) else odds)</define>

  <rule id="lower-odds" name="odds-too-high" on="attack">
    <title>The attacker may choose lower odds, but no higher ones</title>
    <title lang="de">Der Angreifer darf ein schlechteres Verhältnis wählen, kein besseres</title>
    <when that="the attacker chooses the odds, and all the named units are on the map">
      odds is not none and all unit in named_units satisfy unit.on_map
    </when>
    <that lang="de">der Angreifer wählt das Verhältnis, und alle genannten Einheiten stehen auf der Karte</that>
    <let name="column">if is_screened then true_odds(true) else true_odds(false)</let>
    <violation that="the chosen odds are higher than the true ones">
      odds.ratio is over (if is_screened then true_odds(true).ratio else true_odds(false).ratio)
    </violation>
    <that lang="de">das gewählte Verhältnis ist höher als das wahre</that>
    <against>attackers</against>
    <with>defenders</with>
    <message>{attackers.strength} against {defence(is_screened)} is {column}, and {odds} is chosen</message>
    <message lang="de">{attackers.strength} gegen {defence(is_screened)} ist {column}, gewählt ist {odds}</message>
    <measured>odds of {odds}</measured>
    <measured lang="de">Verhältnis {odds}</measured>
    <limit>at most {column}</limit>
    <limit lang="de">höchstens {column}</limit>
    <explanation>The key odds may name any column that is not above the true one. The result is then read from it.</explanation>
    <explanation lang="de">
      Der Schlüssel odds darf jede Spalte nennen, die nicht über der wahren liegt. Das Ergebnis wird dann aus ihr gelesen.
    </explanation>
    <example expect="violation" title="rounded up">
      unit a Union infantry at=1,1 strength=5
      unit x Confederate infantry at=1,2 strength=2
      turn 1
      phase Union combat
      attack a x odds=3:1
    </example>
    <example expect="silent" title="lowered, to avoid an exchange">
      unit a Union infantry at=1,1 strength=6
      unit x Confederate infantry at=1,2 strength=2
      turn 1
      phase Union combat
      attack a x odds=2:1
    </example>
  </rule>

  <rule id="result" name="wrong-result" on="attack">
    <title>The result is that of the table</title>
    <title lang="de">Das Ergebnis ist das der Tabelle</title>
    <when that="all the named units are on the map">all unit in named_units satisfy unit.on_map</when>
    <that lang="de">alle genannten Einheiten stehen auf der Karte</that>
    <let name="column">if is_screened then true_odds(true) else true_odds(false)</let>
    <let name="due">if is_screened then due_result(true) else due_result(false)</let>
    <let name="is_raised">surely(any unit in defenders where (is_screened or unit.is_doubled) and not unit.has_retreated)</let>
    <violation that="the recorded result is not what the table gives for the odds and the die">
      result is not due
    </violation>
    <that lang="de">das aufgezeichnete Ergebnis ist nicht das der Tabelle für Verhältnis und Würfel</that>
    <against>attackers</against>
    <with>defenders</with>
    <message>
      {attackers.strength} against {defence(is_screened)} is {column}{if odds is none then '' else ', and the chosen column counts'};
      a {die} gives {due}, and {result} is recorded{if is_raised then '. The defence is doubled by the ground' else ''}
    </message>
    <message lang="de">
      {attackers.strength} gegen {defence(is_screened)} ist {column}{if odds is none then '' else ', und es gilt die gewählte Spalte'};
      eine {die} ergibt {due}, aufgezeichnet ist {result}{if is_raised then '. Das Gelände verdoppelt die Verteidigung' else ''}
    </message>
    <measured>result {result}</measured>
    <measured lang="de">Ergebnis {result}</measured>
    <limit>{due} due</limit>
    <limit lang="de">{due} fällig</limit>
    <explanation>
      Each side's strengths are added up. The odds are rounded for the defender, and stay within the table. A defender that has
      retreated in the phase counts 0, and a defence of 0 gives 6:1.

      The defenders in a hex are doubled, once at most: by rough ground; if all close attackers come across a bridge or a ford; or,
      in a barrage, if each gun's line crosses a creek or passes a blocked hex.
    </explanation>
    <explanation lang="de">
      Die Stärken jeder Seite werden addiert. Das Verhältnis wird zugunsten des Verteidigers gerundet und bleibt innerhalb der
      Tabelle. Ein Verteidiger, der in der Phase gewichen ist, zählt 0, und eine Verteidigung von 0 ergibt 6:1.

      Die Verteidiger eines Feldes werden höchstens einmal verdoppelt: durch unwegsames Gelände; wenn alle Nahangreifer über eine
      Brücke oder Furt kommen; oder bei reinem Beschuss, wenn die Linie jedes Geschützes einen Bach oder ein gesperrtes Feld quert.
    </explanation>
    <example expect="violation" title="the ford was forgotten">
      hexside creek 1,1 1,2
      hexside ford 1,1 1,2
      unit a Union infantry at=1,1 strength=6
      unit x Confederate infantry at=1,2 strength=2
      turn 1
      phase Union combat
      attack a x die=1 result=De
    </example>
    <example expect="unknown" title="the line of fire runs along a hexside, with a creek on one side of it">
      hexside creek 1,1 2,1
      unit g Union artillery at=1,1 strength=3
      unit x Confederate infantry at=3,1 strength=1
      turn 1
      phase Union combat
      attack g x die=1 result=De
    </example>
    <example expect="violation" title="on neither side of it does a 1 give this">
      hexside creek 1,1 2,1
      unit g Union artillery at=1,1 strength=3
      unit x Confederate infantry at=3,1 strength=1
      turn 1
      phase Union combat
      attack g x die=1 result=Ex
    </example>
    <example expect="silent" title="in the open, it is 3:1">
      unit a Union infantry at=1,1 strength=6
      unit x Confederate infantry at=1,2 strength=2
      turn 1
      phase Union combat
      attack a x die=1 result=De
    </example>
  </rule>

  <rule id="exchange" name="exchange-mispaid">
    <title>In an exchange the attackers lose as much as the defenders, and no unit more</title>
    <title lang="de">In einem Abtausch verlieren die Angreifer so viel wie die Verteidiger, und keine Einheit mehr</title>
    <check on="owes_exchange"><use pattern="exchange-is-paid"/></check>
    <check on="eliminate"><use pattern="exchange-is-by-close-attackers"/></check>
    <check on="eliminate"><use pattern="exchange-is-enough"/></check>
    <check on="eliminate"><use pattern="exchange-is-in-order"/></check>
    <check on="eliminate">
      <let name="lost">each unit in actors where unit.may_pay</let>
      <let name="spare">each unit in lost where lost.strength - unit.strength is at least exchange_price</let>
      <violation that="the attackers give up a unit for an exchange that would be paid without it">
        owes_exchange and any unit in spare
      </violation>
      <that lang="de">die Angreifer geben für einen Abtausch eine Einheit auf, ohne die er auch bezahlt wäre</that>
      <against>lost</against>
      <message>The exchange takes {exchange_price}, and the attackers give up {lost.strength}; it could do without {first(spare)}</message>
      <message lang="de">
        Der Abtausch kostet {exchange_price}, und die Angreifer geben {lost.strength} auf; es ginge auch ohne {first(spare)}
      </message>
      <measured>{if owes_exchange then lost.strength else none|strength point|strength points}</measured>
      <measured lang="de">{if owes_exchange then lost.strength else none|Stärkepunkt|Stärkepunkte}</measured>
      <limit>{if owes_exchange then exchange_price else none|strength point|strength points} due</limit>
      <limit lang="de">{if owes_exchange then exchange_price else none|Stärkepunkt|Stärkepunkte} fällig</limit>
    </check>
    <explanation>
      After the defenders are eliminated, one line eliminates close attackers with at least the defenders' printed strength, or all
      of them if they have less. It names no unit that it could do without. Guns that only bombarded pay nothing.
    </explanation>
    <explanation lang="de">
      Nach den Verteidigern vernichtet eine einzige Zeile Nahangreifer mit mindestens deren aufgedruckter Stärke, oder alle, wenn
      sie weniger haben. Sie nennt keine Einheit, ohne die es auch ginge. Geschütze, die nur beschossen haben, zahlen nichts.
    </explanation>
    <example expect="violation" title="the 5 would have been enough">
      unit a Union infantry at=1,1 strength=2
      unit b Union infantry at=1,3 strength=5
      unit x Confederate infantry at=1,2 strength=3
      turn 1
      phase Union combat
      attack a+b x result=Ex
      eliminate x
      eliminate a+b
    </example>
    <example expect="silent" title="5 for 3">
      unit a Union infantry at=1,1 strength=2
      unit b Union infantry at=1,3 strength=5
      unit x Confederate infantry at=1,2 strength=3
      turn 1
      phase Union combat
      attack a+b x result=Ex
      eliminate x
      eliminate b
    </example>
  </rule>

  <!-- Victory -->

  <define name="union">first(each side in all_sides where side.is_union)</define>
  <define name="confederates">first(each side in all_sides where side.name is 'Confederate')</define>

  <remember name="exited(side)" type="number">
    <update on="exit" each="side in all_sides">side.exited + sum unit.strength for unit in actors where unit.side is side</update>
  </remember>
  <remember name="train_has_left">
    <update on="exit">train_has_left or any unit in actors where unit.is_train</update>
  </remember>
  <remember name="taken_by(hex)" type="side">
    <update on="move advance" each="hex in [named_hex]">first(movers).side</update>
  </remember>
  <define name="holder(hex)">
    if hex.taken_by is not none then hex.taken_by
    else if hex.in_area('union-held') then union
    else if hex.in_area('confederate-held') then confederates
    else none
  </define>
  <define name="value_held(side, area: text)">sum hex.area_value(area) for hex in area_hexes(area) where hex.holder is side</define>

  <define name="holds(hex, side)">any unit in hex.units where unit.side is side</define>
  <define name="road_free_of_union(step)">if step.crosses(road) and not step.to.holds(union) then 0 else none</define>
  <define name="road_free_of_confederates(step)">if step.crosses(road) and not step.to.holds(confederates) then 0 else none</define>
  <define name="step_free_of_confederates(step, unit)">
    if terrain_cost(step, unit) is none or step.to.holds(confederates) then none else 1
  </define>
  <define name="road_east_is_open">
    any start in area_hexes('exit') where not start.holds(union)
    and any hex in hexes_in_reach(start, 0, road_free_of_union) where hex.in_area('east-road')
  </define>
  <define name="is_cut_off(unit)">
    no start in area_hexes('exit') where any hex in hexes_in_reach(start, 0, road_free_of_confederates)
    where hex is in hexes_in_reach(unit, unit, 10, step_free_of_confederates)
  </define>

  <rule id="outcome" name="wrong-outcome">
    <title>The outcome names the side with more points, after the last turn</title>
    <title lang="de">Der Ausgang nennt nach dem letzten Zug die Seite mit mehr Punkten</title>
    <check on="outcome">
      <violation that="the outcome is given before the last turn is over">not last_turn_is_over</violation>
      <that lang="de">der Ausgang wird genannt, bevor der letzte Zug vorbei ist</that>
      <message>The outcome is given in turn {turn}, before the end of turn {last_turn}</message>
      <message lang="de">Der Ausgang steht in Zug {turn}, vor dem Ende von Zug {last_turn}</message>
      <measured>turn {turn}</measured>
      <measured lang="de">Zug {turn}</measured>
      <limit>the end of turn {last_turn} at the earliest</limit>
      <limit lang="de">frühestens am Ende von Zug {last_turn}</limit>
    </check>
    <check on="outcome">
      <when that="the last turn is over">last_turn_is_over</when>
      <that lang="de">der letzte Zug ist vorbei</that>
      <let name="union_ground">union.value_held('objective') + union.value_held('union-objective')</let>
      <let name="union_points">confederates.losses + union.exited + union_ground</let>
      <let name="their_ground">confederates.value_held('objective') + confederates.value_held('confederate-objective')</let>
      <let name="their_exits">if road_east_is_open then 10 * confederates.exited else 0</let>
      <let name="for_train">if train_has_left then 0 else 10</let>
      <let name="cut_off">sum unit.strength for unit in union.units where not unit.is_train and unit.is_cut_off</let>
      <let name="their_points">union.losses + their_exits + their_ground + for_train + cut_off</let>
      <let name="due">
        if union_points is over their_points then 'Union' else if union_points is under their_points then 'Confederate' else 'draw'
      </let>
      <violation that="the recorded outcome is not the one that the points give">winner is not due</violation>
      <that lang="de">der aufgezeichnete Ausgang ist nicht der, den die Punkte ergeben</that>
      <excuse because="the record does not show all that earned points">resumed or union.in_fog or confederates.in_fog</excuse>
      <because lang="de">die Aufzeichnung zeigt nicht alles, was Punkte gebracht hat</because>
      <message>
        The Union has {union_points} points ({confederates.losses} for enemy losses, {union.exited} for exits, {union_ground} for
        hexes) and the Confederates {their_points} ({union.losses} for enemy losses, {their_exits} for exits, {their_ground} for
        hexes, {for_train} for the train, {cut_off} for units cut off): the outcome is {due}, and {winner} is recorded
      </message>
      <message lang="de">
        Die Union hat {union_points} Punkte ({confederates.losses} für Verluste des Feindes, {union.exited} für Abzüge,
        {union_ground} für Felder), die Konföderierten haben {their_points} ({union.losses} für Verluste des Feindes, {their_exits}
        für Abzüge, {their_ground} für Felder, {for_train} für den Tross, {cut_off} für abgeschnittene Einheiten): Der Ausgang ist
        {due}, aufgezeichnet ist {winner}
      </message>
    </check>
    <explanation>
      Each side scores the strength of the enemies that were eliminated, and the value of the objectives that it holds and may
      score. A hex is held by the last side that ended a move or an advance in it. Equal points are a draw.

      The Union scores the strength of its units that left the map. The Confederates score ten times that of theirs, if a road free
      of Union units joins an exit hex to the area east-road. They score 10 unless the train left. They also score the strength of
      each other Union unit that cannot reach, in 10 steps past no Confederate unit, a road that is open to an exit hex.
    </explanation>
    <explanation lang="de">
      Jede Seite erhält die Stärke der vernichteten Feinde und den Wert der Ziele, die sie hält und die für sie zählen. Ein Feld hält
      die Seite, die dort zuletzt eine Bewegung oder ein Nachrücken beendet hat. Gleichstand ist ein Unentschieden.

      Die Union erhält die Stärke ihrer abgezogenen Einheiten. Die Konföderierten erhalten das Zehnfache der ihren, wenn eine Straße
      ohne Unionseinheiten ein Ausgangsfeld mit dem Bereich east-road verbindet. Sie erhalten 10, wenn der Tross nicht abgezogen ist,
      und die Stärke jeder anderen Unionseinheit, die nicht in 10 Schritten an den Konföderierten vorbei eine Straße erreicht, die
      bis zu einem Ausgangsfeld frei ist.
    </explanation>
    <example expect="violation" title="the train is worth more than the hill" set="last_turn=1">
      area exit 0,0
      area objective 1,2 value=5
      unit a Union infantry at=1,1 strength=4 movement=6
      turn 1
      phase Union movement
      move a 1,2
      phase Confederate combat
      outcome Union
    </example>
    <example expect="silent" title="the hill is worth more" set="last_turn=1">
      area exit 0,0
      area objective 1,2 value=11
      unit a Union infantry at=1,1 strength=4 movement=6
      turn 1
      phase Union movement
      move a 1,2
      phase Confederate combat
      outcome Union
    </example>
  </rule>

  <example-setup>
    map 12 12
    side Union
    side Confederate
  </example-setup>
</ruleset>
