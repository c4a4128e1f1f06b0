<topic>
  <define name="may_battle_again(unit)" builtin="yes" about="At its second attack.">
    unit.won_melee and distance(unit, target) is 1
    and (unit.cavalry or (unit.battalion and may_be(inspired_leader_played) and any friend in unit.stack
    where friend.officer))
  </define>

  <define name="advance_allowed(unit)" builtin="yes"
          about="How many hexes it may go after winning, of which the first is the one won.">
    if unit.battery then 0
    else if unit.cavalry and unit.battles is 1 then (if may_be(cavalry_forward_played) then 3 else 2)
    else 1
  </define>

  <rule id="one-battle" name="battles-twice">
    <title>A unit attacks once in a turn, and a winner goes no further than it may</title>
    <title lang="de">Eine Einheit greift einmal je Zug an, und ein Sieger rückt nicht weiter nach, als er darf</title>
    <check on="fire melee">
      <each that="the unit attacks in its own side's turn">
        unit in attackers where unit.combat_unit and unit.side is acting_side
      </each>
      <that lang="de">die Einheit greift im Zug ihrer Seite an</that>
      <violation that="this is its third attack of the turn, or a later one">unit.battles is at least 3</violation>
      <that lang="de">dies ist ihr dritter oder ein späterer Angriff im Zug</that>
      <review because="the scenario may allow it"
              that="this is its second attack, and not a melee after a won melee by cavalry or by infantry with an
                    inspired leader">
        unit.battles is 2 and not unit.may_battle_again
      </review>
      <because lang="de">das Szenario könnte es erlauben</because>
      <that lang="de">
        dies ist ihr zweiter Angriff, und kein Nahkampf nach gewonnenem Nahkampf von Kavallerie oder von Infanterie
        mit begeisterndem Anführer
      </that>
      <mark>target</mark>
      <message>
        {unit} made {unit.battles} attacks in this turn; only a unit that has won a melee may make a second, if it is
        cavalry or has an inspired leader
      </message>
      <message lang="de">
        {unit} griff in diesem Zug {unit.battles}-mal an; ein zweites Mal darf das nur der Sieger eines Nahkampfs, wenn
        er Kavallerie ist oder einen begeisternden Anführer hat
      </message>
      <let name="has_one">unit.battery or (unit.battles is at most 2 and not surely(unit.may_battle_again))</let>
      <measured>{unit.battles|attack|attacks}</measured>
      <measured lang="de">{unit.battles|Angriff|Angriffe}</measured>
      <limit>at most {if has_one then '1 attack' else '2 attacks, if it may battle again'}</limit>
      <limit lang="de">
        höchstens {if has_one then '1 Angriff' else '2 Angriffe, falls sie erneut kämpfen darf'}
      </limit>
    </check>
    <check on="attack-end">
      <each that="the unit has attacked in its own side's turn, and is still on the map">
        unit in attackers where unit.combat_unit and unit.side is acting_side and unit.on_map
      </each>
      <that lang="de">die Einheit hat im Zug ihrer Seite angegriffen und steht noch auf dem Spielplan</that>
      <let name="gone">if unit.battery then unit.hexes_gone else 1 + distance(target, unit.hex)</let>
      <when that="it has won a melee or joined in one, and has left its hex">
        hand_to_hand and (striker_has_won or unit is not striker) and not unit.stands_fast
      </when>
      <that lang="de">sie hat einen Nahkampf gewonnen oder unterstützt und ihr Feld verlassen</that>
      <when that="it is not in square, and no card that was played explains its move">
        not unit.in_square and not unit.placed_by_card and unit.hexes_gone is over unit.hexes_after_battle
      </when>
      <that lang="de">sie steht nicht im Karree, und keine gespielte Karte erklärt ihre Bewegung</that>
      <when that="it was not driven back by flags">not unit.is_driven_back</when>
      <that lang="de">sie wurde nicht durch Fahnen zurückgetrieben</that>
      <review because="a card or the scenario may allow it" that="it went further than it may advance">
        gone is over unit.advance_allowed
      </review>
      <because lang="de">eine Karte oder das Szenario könnte es erlauben</because>
      <that lang="de">sie zog weiter, als sie nachrücken darf</that>
      <mark>[unit.hex, target]</mark>
      <message>
        After its melee on {target}, {unit} went to {unit.hex}, which takes {gone|hex|hexes}; it may advance
        {unit.advance_allowed|hex|hexes}
      </message>
      <message lang="de">
        Nach dem Nahkampf um {target} zog {unit} nach {unit.hex}, wozu es {gone|Feld|Felder} braucht; nachrücken darf
        sie {unit.advance_allowed|Feld|Felder}
      </message>
      <measured>{gone|hex|hexes}</measured>
      <measured lang="de">{gone|Feld|Felder}</measured>
      <limit>at most {unit.advance_allowed|hex|hexes}</limit>
      <limit lang="de">höchstens {unit.advance_allowed|Feld|Felder}</limit>
    </check>
    <explanation>
      A unit attacks once in a turn; guns that join an attack have made theirs. Cavalry that wins a melee may enter the
      hex, go 1 more (2 with Cavalry Forward), melee once more, and then only enter that hex. Infantry may only enter
      the hex, and melees again only with Inspired Infantry Leader. Guns stay. A second attack is for review, and a
      third a violation.
    </explanation>
    <explanation lang="de">
      Eine Einheit greift einmal je Zug an; Geschütze, die einen Angriff unterstützen, haben damit angegriffen.
      Siegreiche Kavallerie darf das Feld betreten, 1 weiteres ziehen (2 mit Cavalry Forward), noch einen Nahkampf
      führen und danach nur jenes Feld betreten. Infanterie darf nur das Feld betreten und kämpft allein mit Inspired
      Infantry Leader erneut. Geschütze bleiben stehen. Ein zweiter Angriff ist zu prüfen, ein dritter ein Verstoß.
    </explanation>
    <example expect="review violation" title="a battery fires three times">
      unit guns Blue artillery at=2,3
      unit foe Red infantry at=5,3
      turn 1
      phase Blue turn
      fire guns 5,3
      fire guns 5,3
      fire guns 5,3
      <title lang="de">eine Batterie feuert dreimal</title>
    </example>
    <example expect="silent" title="cavalry breaks through and attacks again">
      unit horse Blue cavalry at=2,3
      unit foe Red infantry at=3,3
      unit next Red infantry at=5,3
      turn 1
      phase Blue turn
      play forward
      melee horse 3,3
      eliminate foe
      move horse 3,3 4,3
      melee horse 5,3
      eliminate next
      move horse 5,3
      <title lang="de">Kavallerie bricht durch und greift erneut an</title>
    </example>
    <example expect="review" title="it rides on after the second win">
      unit horse Blue cavalry at=2,3
      unit foe Red infantry at=3,3
      unit next Red infantry at=4,3
      turn 1
      phase Blue turn
      play forward
      melee horse 3,3
      eliminate foe
      move horse 3,3
      melee horse 4,3
      eliminate next
      move horse 4,3 5,3
      <title lang="de">sie reitet nach dem zweiten Sieg weiter</title>
    </example>
    <example expect="review" title="it attacks again without having won">
      unit horse Blue cavalry at=2,3
      unit foe Red infantry at=3,3
      turn 1
      phase Blue turn
      melee horse 3,3
      melee horse 3,3
      <title lang="de">sie greift erneut an, ohne gesiegt zu haben</title>
    </example>
    <example expect="review" title="infantry goes beyond the hex">
      unit foot Blue infantry at=2,3
      unit foe Red infantry at=3,3
      turn 1
      phase Blue turn
      melee foot 3,3
      eliminate foe
      move foot 3,3 4,3
      <title lang="de">Infanterie zieht über das Feld hinaus</title>
    </example>
    <example expect="review" title="guns advance">
      unit guns Blue artillery at=2,3
      unit foe Red infantry at=3,3
      turn 1
      phase Blue turn
      play forward
      melee guns 3,3
      eliminate foe
      move guns 3,3
      <title lang="de">Geschütze rücken nach</title>
    </example>
    <example expect="silent" title="an inspired leader">
      unit foot Blue infantry at=2,3
      unit chief Blue officer at=2,3
      unit foe Red infantry at=3,3
      unit next Red infantry at=4,3
      turn 1
      phase Blue turn
      play forward
      melee foot 3,3
      eliminate foe
      move foot+chief 3,3
      play inspired-infantry-leader
      melee foot 4,3
      <title lang="de">ein begeisternder Anführer</title>
    </example>
  </rule>

  <define name="shoots(unit)" about="Whether it is infantry or artillery that attacks a hex that is not adjacent.">
    unit.combat_unit and not unit.cavalry and distance(unit, target) is over 1
  </define>

  <rule id="range" name="target-is-out-of-range" on="fire melee">
    <title>The target of fire is within range</title>
    <title lang="de">Das Ziel des Feuers liegt in Reichweite</title>
    <each that="the unit is infantry or artillery, and attacks a hex that is not next to it">
      unit in attackers where unit.shoots
    </each>
    <that lang="de">die Einheit ist Infanterie oder Artillerie und greift ein nicht benachbartes Feld an</that>
    <violation that="the target is beyond its range">distance(unit, target) is over unit.fire_range</violation>
    <that lang="de">das Ziel liegt außerhalb ihrer Reichweite</that>
    <with>defenders</with>
    <mark as="limit">hexes_within(unit, unit.fire_range)</mark>
    <message>{unit} fired at {target}, {distance(unit, target)|hex|hexes} away; its range is {unit.fire_range}</message>
    <message lang="de">
      {unit} feuerte auf {target}, {distance(unit, target)|Feld|Felder} entfernt; die Reichweite ist {unit.fire_range}
    </message>
    <measured>{distance(unit, target)|hex|hexes}</measured>
    <measured lang="de">{distance(unit, target)|Feld|Felder}</measured>
    <limit>at most {unit.fire_range|hex|hexes}</limit>
    <limit lang="de">höchstens {unit.fire_range|Feld|Felder}</limit>
    <explanation>
      Infantry fires 2 hexes, and rifles 3. Foot guns and rockets fire 5 hexes, and horse guns 4. Guns with one block
      left reach a hex less, and horse guns that have moved reach 3.
    </explanation>
    <explanation lang="de">
      Infanterie feuert 2 Felder weit, mit Büchsen 3. Fußartillerie und Raketen feuern 5 Felder weit, reitende
      Artillerie 4. Geschütze mit nur einem Block reichen ein Feld weniger, reitende nach einer Bewegung 3.
    </explanation>
    <example expect="violation" title="muskets at three hexes">
      unit foot Blue infantry at=2,3 class=light weapon=musket
      unit foe Red infantry at=5,3
      turn 1
      phase Blue turn
      fire foot 5,3
      <title lang="de">Musketen auf drei Felder</title>
    </example>
    <example expect="violation" title="the last block of a battery at five">
      unit guns Blue artillery at=2,3 guns=1
      unit foe Red infantry at=7,3
      turn 1
      phase Blue turn
      fire guns 7,3
      <title lang="de">der letzte Block einer Batterie auf fünf</title>
    </example>
    <example expect="violation" title="horse guns move and fire at four">
      unit guns Blue artillery at=2,3 guns=3 kind=horse
      unit foe Red infantry at=7,3
      turn 1
      phase Blue turn
      move guns 3,3
      fire guns 7,3
      <title lang="de">reitende Artillerie zieht und feuert auf vier</title>
    </example>
    <example expect="silent" title="rifles at three">
      unit foot Blue infantry at=2,3 class=light weapon=rifle
      unit foe Red infantry at=5,3
      turn 1
      phase Blue turn
      fire foot 5,3
      <title lang="de">Büchsen auf drei</title>
    </example>
    <example expect="silent" title="the last block of rockets at five">
      unit guns Blue artillery at=2,3 guns=1 weapon=rocket
      unit foe Red infantry at=7,3
      turn 1
      phase Blue turn
      fire guns 7,3
      <title lang="de">der letzte Block Raketen auf fünf</title>
    </example>
  </rule>

  <rule id="engaged" name="fires-next-to-an-enemy" on="fire melee">
    <title>A unit next to an enemy does not fire</title>
    <title lang="de">Eine Einheit neben einem Gegner feuert nicht</title>
    <each that="the unit is infantry or artillery, and attacks a hex that is not next to it">
      unit in attackers where unit.shoots
    </each>
    <that lang="de">die Einheit ist Infanterie oder Artillerie und greift ein nicht benachbartes Feld an</that>
    <let name="foes">unit.enemies_within(1)</let>
    <violation that="an enemy unit stands next to it">any enemy in foes</violation>
    <that lang="de">neben ihr steht eine gegnerische Einheit</that>
    <with>foes</with>
    <mark>target</mark>
    <message>{unit} fired at {target} while it stood next to {foes}</message>
    <message lang="de">{unit} feuerte auf {target}, obwohl sie neben {foes} stand</message>
    <explanation>
      A unit that is next to an enemy unit may melee, but not fire. A lone leader does not hinder it.
    </explanation>
    <explanation lang="de">
      Eine Einheit neben einer gegnerischen darf in den Nahkampf gehen, aber nicht feuern. Ein einzelner Anführer
      hindert sie nicht.
    </explanation>
    <example expect="violation" title="past an adjacent enemy">
      unit foot Blue infantry at=2,3
      unit near Red cavalry at=1,3
      unit foe Red infantry at=4,3
      turn 1
      phase Blue turn
      fire foot 4,3
      <title lang="de">an einem benachbarten Gegner vorbei</title>
    </example>
    <example expect="silent" title="only a leader is adjacent">
      unit foot Blue infantry at=2,3
      unit near Red officer at=1,3
      unit foe Red infantry at=4,3
      turn 1
      phase Blue turn
      fire foot 4,3
      <title lang="de">nur ein Anführer steht daneben</title>
    </example>
  </rule>

  <rule id="cavalry-fire" name="attacks-without-the-means">
    <title>Cavalry attacks only its neighbours, and a lone leader not at all</title>
    <title lang="de">Kavallerie greift nur Nachbarn an, ein einzelner Anführer gar nicht</title>
    <check on="fire melee">
      <each that="the unit is cavalry that attacks">unit in attackers where unit.cavalry</each>
      <that lang="de">die Einheit ist angreifende Kavallerie</that>
      <violation that="the target is not next to it">distance(unit, target) is over 1</violation>
      <that lang="de">das Ziel liegt nicht neben ihr</that>
      <with>defenders</with>
      <message>{unit} attacked {target} from {distance(unit, target)|hex|hexes} away; cavalry can only melee</message>
      <message lang="de">
        {unit} griff {target} aus {distance(unit, target)|Feld|Feldern} Entfernung an; Kavallerie kennt nur den Nahkampf
      </message>
      <measured>{distance(unit, target)|hex|hexes}</measured>
      <measured lang="de">{distance(unit, target)|Feld|Felder}</measured>
      <limit>at most 1 hex</limit>
      <limit lang="de">höchstens 1 Feld</limit>
    </check>
    <check on="fire melee">
      <each that="the attacking piece is a leader">unit in attackers where unit.officer</each>
      <that lang="de">die angreifende Figur ist ein Anführer</that>
      <violation that="no unit of his side is in his hex">unit.unescorted</violation>
      <that lang="de">in seinem Feld steht keine eigene Einheit</that>
      <with>defenders</with>
      <message>{unit} attacked {target} with no unit in his hex</message>
      <message lang="de">{unit} griff {target} ohne eine Einheit in seinem Feld an</message>
    </check>
    <explanation>Cavalry has no fire, so its target is adjacent. A leader fights only as a part of a unit.</explanation>
    <explanation lang="de">
      Kavallerie feuert nicht, ihr Ziel ist also benachbart. Ein Anführer kämpft nur als Teil einer Einheit.
    </explanation>
    <example expect="violation" title="cavalry at two hexes">
      unit horse Blue cavalry at=2,3
      unit foe Red infantry at=4,3
      turn 1
      phase Blue turn
      fire horse 4,3
      <title lang="de">Kavallerie auf zwei Felder</title>
    </example>
    <example expect="violation" title="a leader alone">
      unit chief Blue officer at=3,3
      unit foe Red infantry at=4,3
      turn 1
      phase Blue turn
      melee chief 4,3
      <title lang="de">ein Anführer allein</title>
    </example>
    <example expect="silent" title="cavalry with its leader, next door">
      unit horse Blue cavalry at=3,3
      unit chief Blue officer at=3,3
      unit foe Red infantry at=4,3
      turn 1
      phase Blue turn
      melee horse+chief 4,3
      <title lang="de">Kavallerie mit ihrem Anführer, nebenan</title>
    </example>
  </rule>

  <define name="is_fired_over(hex, origin: hex)" builtin="yes"
          about="Whether guns on a hill, attacking alone, have only lower friends there, next to them.">
    origin.hill and not hex.hill and distance(hex, origin) is 1 and striker.battery and (no gun in joining_guns)
    and all piece in hex.units satisfy piece.friend_of(striker)
  </define>

  <define name="on_one_plateau(hex, origin: hex, goal: hex)" builtin="yes">
    origin.hill and goal is in patch(origin, hill) and hex is in patch(origin, hill)
  </define>

  <define name="blocks_fire(hex, origin: hex, goal: hex)" builtin="yes">
    hex.screens or (hex.hill and not hex.on_one_plateau(origin, goal))
    or ((any piece in hex.units) and not hex.is_fired_over(origin))
  </define>

  <define name="blocks_on_the_flat(hex, origin: hex, goal: hex)" builtin="yes">
    not hex.hill and (hex.screens or any piece in hex.units)
  </define>

  <rule id="sight" name="line-of-sight" on="fire melee">
    <title>Fire needs a line of sight</title>
    <title lang="de">Feuer braucht eine Sichtlinie</title>
    <each that="the unit is infantry, or artillery other than rockets, and attacks a hex that is not next to it">
      unit in attackers where unit.shoots and not unit.rockets
    </each>
    <that lang="de">
      die Einheit ist Infanterie oder Artillerie ohne Raketen und greift ein nicht benachbartes Feld an
    </that>
    <let name="obstacles">each hex in hexes_between(unit, target) where hex.blocks_fire(unit.hex, target)</let>
    <when that="the target is not known to be out of range">
      not surely(distance(unit, target) is over unit.fire_range)
    </when>
    <that lang="de">das Ziel liegt nicht erwiesenermaßen außer Reichweite</that>
    <when that="no enemy unit stands next to the firer">no enemy in unit.enemies_within(1)</when>
    <that lang="de">neben der feuernden Einheit steht keine gegnerische</that>
    <violation that="terrain or a piece blocks the line of sight">not in_sight(unit, target, blocks_fire)</violation>
    <that lang="de">Gelände oder eine Figur verstellt die Sicht</that>
    <excuse because="a hill is involved">
      unit.hex.hill or target.hill or in_sight(unit, target, blocks_on_the_flat)
    </excuse>
    <because lang="de">ein Hügel spielt mit</because>
    <with>defenders</with>
    <mark>obstacles</mark>
    <message>{unit} fired from {unit.hex} at {target}, but the line between them is blocked at {obstacles}</message>
    <message lang="de">
      {unit} feuerte von {unit.hex} auf {target}, doch die Sicht ist bei {obstacles} verstellt
    </message>
    <explanation>
      The line between the centres of the two hexes crosses no unit, leader, forest, orchard, building or hill. A line
      along a hexside is blocked only from both sides. Rockets need no sight. Guns on a hill fire over a lower friend
      next to them, but not in a joint attack, and the hills of one plateau do not hide each other. Where a hill is
      involved, a breach is for review. Fire that breaks the rule "range" or "engaged" is left to that.
    </explanation>
    <explanation lang="de">
      Die Linie zwischen den Mitten beider Felder kreuzt keine Einheit, keinen Anführer, Wald, Obstgarten oder Hügel und
      kein Gebäude. Entlang einer Feldkante ist sie nur verstellt, wenn beide Seiten es sind. Raketen brauchen keine
      Sicht. Geschütze auf einem Hügel feuern über einen tiefer stehenden Nachbarn der eigenen Seite, doch nicht bei
      einem gemeinsamen Angriff, und die Hügel einer Hochfläche verdecken einander nicht. Spielt ein Hügel mit, so ist
      ein Bruch zu prüfen. Feuer gegen die Regel „range“ oder „engaged“ bleibt dieser überlassen.
    </explanation>
    <example expect="violation" title="through a forest">
      terrain forest 3,3
      unit guns Blue artillery at=2,3 guns=3
      unit foe Red infantry at=5,3
      turn 1
      phase Blue turn
      fire guns 5,3
      <title lang="de">durch einen Wald</title>
    </example>
    <example expect="violation" title="through a friend">
      unit guns Blue artillery at=2,3 guns=3
      unit foot Blue infantry at=3,3
      unit foe Red infantry at=5,3
      turn 1
      phase Blue turn
      fire guns 5,3
      <title lang="de">durch einen Freund</title>
    </example>
    <example expect="silent" title="from a hill over that friend">
      elevation 1 2,3
      unit guns Blue artillery at=2,3 guns=3
      unit foot Blue infantry at=3,3
      unit foe Red infantry at=5,3
      turn 1
      phase Blue turn
      fire guns 5,3
      <title lang="de">von einem Hügel über diesen Freund</title>
    </example>
    <example expect="review" title="but not in a joint attack">
      elevation 1 2,3
      unit guns Blue artillery at=2,3 guns=3
      unit more Blue artillery at=5,1 guns=3
      unit foot Blue infantry at=3,3
      unit foe Red infantry at=5,3
      turn 1
      phase Blue turn
      fire more+guns 5,3
      <title lang="de">aber nicht bei einem gemeinsamen Angriff</title>
    </example>
    <example expect="silent" title="along the edge of a forest">
      terrain forest 2,4
      unit foot Blue infantry at=2,3
      unit foe Red infantry at=2,5
      turn 1
      phase Blue turn
      fire foot 2,5
      <title lang="de">am Rand eines Waldes entlang</title>
    </example>
    <example expect="violation" title="between two forests">
      terrain forest 2,4 3,4
      unit foot Blue infantry at=2,3
      unit foe Red infantry at=2,5
      turn 1
      phase Blue turn
      fire foot 2,5
      <title lang="de">zwischen zwei Wäldern hindurch</title>
    </example>
    <example expect="review" title="over a hill">
      elevation 1 3,3
      unit foot Blue infantry at=2,3
      unit foe Red infantry at=4,3
      turn 1
      phase Blue turn
      fire foot 4,3
      <title lang="de">über einen Hügel</title>
    </example>
    <example expect="silent" title="across a plateau">
      elevation 1 2,3 3,3 4,3
      unit foot Blue infantry at=2,3
      unit foe Red infantry at=4,3
      turn 1
      phase Blue turn
      fire foot 4,3
      <title lang="de">über eine Hochfläche</title>
    </example>
    <example expect="silent" title="rockets over a forest">
      terrain forest 3,3
      unit guns Blue artillery at=2,3 weapon=rocket
      unit foe Red infantry at=5,3
      turn 1
      phase Blue turn
      fire guns 5,3
      <title lang="de">Raketen über einen Wald</title>
    </example>
  </rule>
</topic>
