<?xml version="1.0" encoding="UTF-8"?>
<ruleset version="1" name="replay" game="hex" blames="record">
  <title>Events that cannot have happened</title>
  <title lang="de">Ereignisse, die so nicht geschehen sein können</title>
  <description>
    These run with every rule set for a hex game. The game program would not have allowed such an event,
    so the likely cause is a slip in typing the record, and no summary counts it against a player.
  </description>
  <description lang="de">
    Diese Regeln laufen bei jedem Regelwerk für ein Hexfeldspiel mit. Das Spielprogramm hätte ein solches
    Ereignis nicht zugelassen. Wahrscheinlich liegt also ein Tippfehler in der Aufzeichnung vor, und keine
    Zusammenfassung lastet ihn einem Spieler an.
  </description>

  <rule id="gone" name="unit-is-gone" on="event">
    <title>A unit acts that has left the game</title>
    <title lang="de">Eine Einheit handelt, die nicht mehr im Spiel ist</title>
    <each that="the event names the unit">unit in named_units</each>
    <that lang="de">das Ereignis nennt die Einheit</that>
    <violation that="it is no longer on the map">not unit.on_map</violation>
    <that lang="de">sie ist nicht mehr auf der Karte</that>
    <mark>named_hex</mark>
    <message>The record is inconsistent: "{verb}" concerns {unit}, which is no longer on the map</message>
    <message lang="de">
      Die Aufzeichnung ist nicht stimmig: „{verb}“ betrifft {unit}, doch diese Einheit ist nicht mehr auf der
      Karte
    </message>
    <explanation>
      A unit that was eliminated, has exited, has rejoined its parent or has detached all its men can take
      part in nothing more. The event is dropped for that unit. If it left by mistake, "place" brings it back.
    </explanation>
    <explanation lang="de">
      Eine Einheit, die vernichtet wurde, die Karte verlassen hat, in ihre Stammeinheit zurückgekehrt ist oder
      alle ihre Leute abgestellt hat, nimmt an nichts mehr teil. Für sie entfällt das Ereignis. Wurde sie
      versehentlich entfernt, so holt „place“ sie zurück.
    </explanation>
    <example expect="violation" title="it turns after leaving the map">
      unit b1 Blue cavalry at=0,3
      turn 1 10:00
      phase Blue movement
      exit b1
      face b1 e
      <title lang="de">die Einheit dreht sich, nachdem sie die Karte verlassen hat</title>
    </example>
    <example expect="silent" title="a loss that leaves no men does not remove it">
      unit b1 Blue infantry at=4,3 men=40
      turn 1 10:00
      phase Blue movement
      loss b1 40
      face b1 e
      <title lang="de">auch ein Verlust bis auf den letzten Mann entfernt die Einheit nicht</title>
    </example>
  </rule>

  <rule id="wrong-side" name="side-is-not-acting" on="event">
    <title>A unit is given an order in the other side's phase</title>
    <title lang="de">Eine Einheit erhält einen Befehl in der Phase der Gegenseite</title>
    <when that="the game program refuses impossible orders">enforced</when>
    <that lang="de">das Spielprogramm weist unmögliche Befehle ab</that>
    <let name="strays">each unit in actors where unit.side is not acting_side</let>
    <when that="the event is an order that a player gives">
      verb is one of (move, charge, face, detach, split, rejoin, fire, melee, overrun)
    </when>
    <that lang="de">das Ereignis ist ein Befehl, den ein Spieler gibt</that>
    <when that="it comes within a phase, and not from the game program">not automatic and acting_side is not none</when>
    <that lang="de">es liegt in einer Phase und stammt nicht vom Spielprogramm</that>
    <violation that="it goes to a unit of the side that is not acting">any unit in strays</violation>
    <that lang="de">es gilt einer Einheit der Seite, die nicht am Zug ist</that>
    <against>strays</against>
    <message>The record is inconsistent: "{verb}" is given to {strays} while the side {acting_side} is acting</message>
    <message lang="de">
      Die Aufzeichnung ist nicht stimmig: Der Befehl „{verb}“ geht an {strays}, während die Seite {acting_side}
      am Zug ist
    </message>
    <explanation>
      Only the side that a phase names gives orders in it. What the game program does by itself, such as a
      retreat or fire marked "auto", may happen to either side.
    </explanation>
    <explanation lang="de">
      In einer Phase gibt nur die Seite Befehle, der die Phase gehört. Was das Spielprogramm von sich aus tut,
      etwa ein Rückzug oder mit „auto“ gekennzeichnetes Feuer, kann beide Seiten betreffen.
    </explanation>
    <example expect="violation" title="Red moves in Blue's phase">
      unit r1 Red infantry at=8,3
      turn 1 10:00
      phase Blue movement
      move r1 7,3
      <title lang="de">Rot zieht in der Phase von Blau</title>
    </example>
    <example expect="silent" title="the game program fires for Red">
      unit b1 Blue infantry at=4,3
      unit r1 Red infantry at=4,4
      turn 1 10:00
      phase Blue movement
      fire r1 4,3 auto
      <title lang="de">das Spielprogramm feuert für Rot</title>
    </example>
  </rule>

  <table name="suits_phase(verb)">
    <row verb="move">phase is movement</row>
    <row verb="charge">phase is charge</row>
    <row verb="fire">automatic or phase is one of (defensive, offensive)</row>
    <row verb="melee">phase is melee</row>
    <row verb="overrun">phase is one of (charge, melee)</row>
    <row>true</row>
  </table>

  <rule id="wrong-phase" name="not-in-this-phase" on="event">
    <title>An order is given in a phase that does not allow it</title>
    <title lang="de">Ein Befehl ergeht in einer Phase, die ihn nicht zulässt</title>
    <when that="the game program refuses impossible orders">enforced</when>
    <that lang="de">das Spielprogramm weist unmögliche Befehle ab</that>
    <when that="the event concerns a unit on the map">any unit in actors</when>
    <that lang="de">das Ereignis betrifft eine Einheit auf der Karte</that>
    <violation that="the phase does not allow it">phase is not turn and not suits_phase(verb)</violation>
    <that lang="de">die Phase lässt es nicht zu</that>
    <against>actors</against>
    <message>
      The record is inconsistent: "{verb}" is given to {actors}
      {if phase is none then 'outside any phase' else 'in a phase that does not allow it'}
    </message>
    <message lang="de">
      Die Aufzeichnung ist nicht stimmig: Der Befehl „{verb}“ an {actors} ergeht {if phase is none then
      'außerhalb jeder Phase' else 'in einer Phase, die ihn nicht zulässt'}
    </message>
    <explanation>
      A move belongs in a movement phase, a charge in a charge phase, fire in a defensive or offensive
      phase, a melee in a melee phase, and an overrun in a charge or melee phase. A phase of the kind "turn"
      allows them all in any order, and fire marked "auto" may come at any time.
    </explanation>
    <explanation lang="de">
      Eine Bewegung gehört in die Bewegungsphase, eine Attacke in die Attackenphase, Feuer in die Defensiv- oder
      Offensivphase, ein Nahkampf in die Nahkampfphase und das Überrennen in die Attacken- oder Nahkampfphase.
      Eine Phase der Art „turn“ erlaubt all das in beliebiger Folge, und mit „auto“ gekennzeichnetes Feuer ist
      jederzeit möglich.
    </explanation>
    <example expect="violation" title="a charge in the movement phase">
      unit b1 Blue cavalry at=4,3
      turn 1 10:00
      phase Blue movement
      charge b1 4,4
      <title lang="de">eine Attacke in der Bewegungsphase</title>
    </example>
    <example expect="silent" title="a charge in free-order play">
      unit b1 Blue cavalry at=4,3
      turn 1 10:00
      phase Blue turn
      charge b1 4,4
      <title lang="de">eine Attacke im Spiel ohne feste Phasen</title>
    </example>
  </rule>

  <define name="enemy_hexes_entered(unit)" about="The hexes of its listed path that an enemy combat unit holds.">
    each hex in unit.listed_path where any other in hex.units where other.enemy_of(unit) and other.combat_unit
  </define>

  <define name="holder_of(unit, hex)" builtin="yes" about="One of the unit's enemies that hold the hex.">
    first(each other in hex.units where other.enemy_of(unit) and other.combat_unit)
  </define>

  <rule id="enemy-hex" name="moves-into-enemy" on="move charge">
    <title>A unit enters a hex that the enemy holds</title>
    <title lang="de">Eine Einheit betritt ein Feld, das der Gegner hält</title>
    <when that="the game program refuses impossible orders">enforced</when>
    <that lang="de">das Spielprogramm weist unmögliche Befehle ab</that>
    <let name="intruders">each unit in movers where any hex in unit.enemy_hexes_entered</let>
    <let name="held">first(intruders).enemy_hexes_entered</let>
    <violation that="a listed hex of the path holds an enemy combat unit">any unit in intruders</violation>
    <that lang="de">in einem verzeichneten Feld des Weges steht eine feindliche Kampfeinheit</that>
    <against>intruders</against>
    <mark>held</mark>
    <mark as="closed" because="held by {first(intruders).holder_of(hex)}">hex in held</mark>
    <because lang="de">besetzt von {first(intruders).holder_of(hex)}</because>
    <message>The record is inconsistent: the path of {intruders} enters {held}, where an enemy combat unit stands</message>
    <message lang="de">
      Die Aufzeichnung ist nicht stimmig: Der Weg von {intruders} führt nach {held}, wo eine feindliche
      Kampfeinheit steht
    </message>
    <explanation>
      No move or charge enters a hex with an enemy combat unit in it. Only the hexes that the record lists
      are looked at. If the enemy had already left, its "retreat" or "eliminate" is missing or comes too late.
    </explanation>
    <explanation lang="de">
      Keine Bewegung und keine Attacke führt in ein Feld mit einer feindlichen Kampfeinheit. Betrachtet werden
      nur die Felder, die die Aufzeichnung nennt. War der Gegner schon fort, so fehlt sein „retreat“ oder
      „eliminate“, oder es steht zu spät.
    </explanation>
    <example expect="violation" title="through a battery">
      unit b1 Blue cavalry at=4,3
      unit r1 Red artillery at=4,4
      turn 1 10:00
      phase Blue charge
      charge b1 4,4 4,5
      <title lang="de">durch eine Batterie hindurch</title>
    </example>
    <example expect="silent" title="onto a lone wagon">
      unit b1 Blue cavalry at=4,3
      unit r1 Red wagon at=4,4
      turn 1 10:00
      phase Blue movement
      move b1 4,4
      <title lang="de">auf einen einzelnen Nachschubwagen</title>
    </example>
  </rule>

  <define name="barred_hexes_entered(unit)" about="The hexes of its listed path that cannot be entered that way.">
    each hex in unit.listed_path
    where not hex.passable or any step in unit.listed_steps where not crossable(step.from, step.to) and step.to is hex
  </define>

  <rule id="impassable" name="moves-where-none-can" on="move charge">
    <title>A unit enters water or a blocked hex, or crosses a creek</title>
    <title lang="de">Eine Einheit betritt Wasser oder ein unpassierbares Feld oder überquert einen Fluss</title>
    <when that="the game program refuses impossible orders">enforced</when>
    <that lang="de">das Spielprogramm weist unmögliche Befehle ab</that>
    <let name="intruders">each unit in movers where any hex in unit.barred_hexes_entered</let>
    <let name="barred">first(intruders).barred_hexes_entered</let>
    <violation that="the listed path enters a blocked hex, or enters water or crosses a creek with no bridge">
      any unit in intruders
    </violation>
    <that lang="de">
      der verzeichnete Weg führt in unpassierbares Gelände oder ohne Brücke ins Wasser oder über einen Fluss
    </that>
    <against>intruders</against>
    <mark>barred</mark>
    <mark as="closed" because="no unit can enter it ({hex.terrain})">hex in barred where not hex.passable</mark>
    <because lang="de">keine Einheit kann es betreten ({hex.terrain})</because>
    <mark as="closed" because="across a creek with no bridge">hex in barred</mark>
    <because lang="de">hinter einem Fluss ohne Brücke</because>
    <message>
      The record is inconsistent: the path of {intruders} enters {barred}, which is blocked, or is water or
      lies beyond a creek with no bridge
    </message>
    <message lang="de">
      Die Aufzeichnung ist nicht stimmig: Der Weg von {intruders} führt nach {barred}, also in unpassierbares
      Gelände oder ohne Brücke ins Wasser oder über einen Fluss
    </message>
    <explanation>
      A blocked hex can never be entered. Water can be entered, and a creek crossed, only by a bridge. Where
      the record skips hexes, the unit is taken to have found a way.
    </explanation>
    <explanation lang="de">
      Ein unpassierbares Feld lässt sich nie betreten. Über Wasser und über einen Fluss geht es nur auf einer
      Brücke. Lässt die Aufzeichnung Felder aus, so wird angenommen, dass die Einheit einen Weg gefunden hat.
    </explanation>
    <example expect="violation" title="over a creek">
      hexside creek 4,3 4,4
      unit b1 Blue infantry at=4,3
      turn 1 10:00
      phase Blue movement
      move b1 4,4
      <title lang="de">über einen Fluss</title>
    </example>
    <example expect="silent" title="over a bridge">
      terrain water 4,4
      bridge 4,3 4,5
      unit b1 Blue infantry at=4,3
      turn 1 10:00
      phase Blue movement
      move b1 4,4 4,5
      <title lang="de">über eine Brücke</title>
    </example>
  </rule>

  <rule id="not-adjacent" name="melee-from-afar" on="event">
    <title>A melee or overrun comes from a hex that does not touch its target</title>
    <title lang="de">Ein Nahkampf oder Überrennen geht von einem Feld aus, das nicht an das Ziel grenzt</title>
    <when that="the game program refuses impossible orders">enforced</when>
    <that lang="de">das Spielprogramm weist unmögliche Befehle ab</that>
    <let name="distant">each unit in actors where distance(unit, named_hex) is not 1</let>
    <when that="the event is a melee or an overrun">verb is one of (melee, overrun)</when>
    <that lang="de">das Ereignis ist ein Nahkampf oder ein Überrennen</that>
    <violation that="an attacker does not stand next to the target">any unit in distant</violation>
    <that lang="de">ein Angreifer steht nicht neben dem Ziel</that>
    <against>distant</against>
    <mark>named_hex</mark>
    <measured>{distance(first(distant), named_hex)|hex|hexes}</measured>
    <measured lang="de">{distance(first(distant), named_hex)|Feld|Felder}</measured>
    <limit>1 hex</limit>
    <limit lang="de">1 Feld</limit>
    <message>
      The record is inconsistent: {first(distant)} is {distance(first(distant), named_hex)|hex|hexes} from
      {named_hex}, but a "{verb}" needs a neighbouring hex
    </message>
    <message lang="de">
      Die Aufzeichnung ist nicht stimmig: {first(distant)} steht
      {distance(first(distant), named_hex)|Feld|Felder} von {named_hex} entfernt, doch „{verb}“ ist nur aus
      einem Nachbarfeld möglich
    </message>
    <explanation>
      Attackers stand next to their target. Usually the move before the attack is missing. The attack is
      still judged by the house rules.
    </explanation>
    <explanation lang="de">
      Angreifer stehen neben ihrem Ziel. Meist fehlt die Bewegung vor dem Angriff. Der Angriff wird trotzdem
      nach den Hausregeln geprüft.
    </explanation>
    <example expect="violation" title="one hex lies between">
      unit b1 Blue infantry at=4,2
      unit r1 Red infantry at=4,4
      turn 1 10:00
      phase Blue melee
      melee b1 4,4
      <title lang="de">ein Feld liegt dazwischen</title>
    </example>
    <example expect="silent" title="fire carries further">
      unit b1 Blue infantry at=4,2
      unit r1 Red infantry at=4,4
      turn 1 10:00
      phase Blue offensive
      fire b1 4,4
      <title lang="de">Feuer reicht weiter</title>
    </example>
  </rule>

  <rule id="no-target" name="attack-on-nobody" on="event">
    <title>An attack is made on a hex with no enemy in it</title>
    <title lang="de">Ein Angriff gilt einem Feld, in dem kein Gegner steht</title>
    <when that="the game program refuses impossible orders">enforced</when>
    <that lang="de">das Spielprogramm weist unmögliche Befehle ab</that>
    <let name="attacking_side">
      if any unit in actors where unit.side is acting_side then acting_side else first(actors).side
    </let>
    <when that="the event is an attack by a unit on the map">
      verb is one of (fire, melee, overrun) and any unit in actors
    </when>
    <that lang="de">das Ereignis ist ein Angriff einer Einheit auf der Karte</that>
    <violation that="no enemy stands in the attacked hex">
      no unit in named_hex.units where unit.side is not attacking_side
    </violation>
    <that lang="de">im angegriffenen Feld steht kein Gegner</that>
    <against>actors</against>
    <mark>named_hex</mark>
    <message>The record is inconsistent: the "{verb}" of {actors} is aimed at {named_hex}, where no enemy stands</message>
    <message lang="de">
      Die Aufzeichnung ist nicht stimmig: „{verb}“ von {actors} gilt dem Feld {named_hex}, in dem kein Gegner
      steht
    </message>
    <explanation>
      Fire, a melee and an overrun need an enemy in the target hex. The attack is dropped, so no house rule
      judges it. Write the attack before the retreat or elimination that it caused.
    </explanation>
    <explanation lang="de">
      Feuer, Nahkampf und Überrennen setzen einen Gegner im Zielfeld voraus. Der Angriff entfällt und wird daher
      nach keiner Hausregel geprüft. Tragen Sie den Angriff vor dem Rückzug oder der Vernichtung ein, die er
      bewirkt hat.
    </explanation>
    <example expect="violation" title="the defender is removed too early">
      unit b1 Blue infantry at=4,3
      unit r1 Red infantry at=4,4
      turn 1 10:00
      phase Blue melee
      eliminate r1
      melee b1 4,4
      <title lang="de">der Verteidiger wird zu früh entfernt</title>
    </example>
    <example expect="silent" title="the attack comes first">
      unit b1 Blue infantry at=4,3
      unit r1 Red infantry at=4,4
      turn 1 10:00
      phase Blue melee
      melee b1 4,4
      eliminate r1
      <title lang="de">der Angriff steht zuerst</title>
    </example>
  </rule>

  <rule id="strength" name="more-than-it-has" on="event">
    <title>A unit loses or detaches more than it has</title>
    <title lang="de">Eine Einheit verliert mehr oder stellt mehr ab, als sie hat</title>
    <each that="the event happens to the unit">unit in actors</each>
    <that lang="de">das Ereignis betrifft die Einheit</that>
    <when that="the game program refuses impossible orders">enforced</when>
    <that lang="de">das Spielprogramm weist unmögliche Befehle ab</that>
    <let name="counts_guns">unit.battery and verb is loss</let>
    <let name="strength">if counts_guns then unit.guns else unit.men</let>
    <violation that="it takes more from the unit than it has">surely(named_amount is over strength)</violation>
    <that lang="de">es zieht mehr von ihr ab, als sie hat</that>
    <measured>{named_amount}</measured>
    <limit>at most {strength}</limit>
    <limit lang="de">höchstens {strength}</limit>
    <message>
      The record is inconsistent: "{verb}" takes {named_amount} {if counts_guns then 'guns' else 'men'} from
      {unit}, which has {strength}
    </message>
    <message lang="de">
      Die Aufzeichnung ist nicht stimmig: „{verb}“ zieht {named_amount} {if not counts_guns then 'Mann' else if
      named_amount is 1 then 'Geschütz' else 'Geschütze'} von {unit} ab, doch die Einheit hat nur {strength}
    </message>
    <explanation>
      A loss, detachment or split cannot be larger than the unit. A battery's loss is in guns. Where the
      strength is a range, only more than its top is reported. The unit is left with nothing.
    </explanation>
    <explanation lang="de">
      Ein Verlust, eine Abstellung oder ein abgeteilter Teil kann nicht größer sein als die Einheit. Eine
      Batterie zählt ihre Verluste in Geschützen. Ist die Stärke nur als Spanne bekannt, so wird nur gemeldet,
      was deren Obergrenze übersteigt. Der Einheit bleibt danach nichts.
    </explanation>
    <example expect="violation" title="five of four guns">
      unit b1 Blue artillery at=4,3 guns=4
      turn 1 10:00
      phase Red offensive
      loss b1 5
      <title lang="de">fünf von vier Geschützen</title>
    </example>
    <example expect="silent" title="150 of between 100 and 199 men">
      unit b1 Blue infantry at=4,3 men=1??
      turn 1 10:00
      phase Red offensive
      loss b1 150
      <title lang="de">150 von 100 bis 199 Mann</title>
    </example>
  </rule>

  <rule id="clock" name="time-runs-backward" on="turn">
    <title>A turn does not follow the one before</title>
    <title lang="de">Ein Zug folgt nicht auf den vorigen</title>
    <when that="the game program refuses impossible orders">enforced</when>
    <that lang="de">das Spielprogramm weist unmögliche Befehle ab</that>
    <violation that="the turn has no higher number than the last, or begins before it">
      turn is at most previous_turn or minutes_elapsed is under 0
    </violation>
    <that lang="de">der Zug hat keine höhere Nummer als der vorige oder beginnt vor ihm</that>
    <message>
      The record is inconsistent: turn {turn} follows turn {previous_turn}{if minutes_elapsed is under 0
      then ', but has an earlier date and time' else ''}
    </message>
    <message lang="de">
      Die Aufzeichnung ist nicht stimmig: Zug {turn} folgt auf Zug {previous_turn}{if minutes_elapsed is under 0
      then ', liegt aber nach Datum und Uhrzeit früher' else ''}
    </message>
    <explanation>
      Each turn has a higher number than the last, and does not begin before it. Turns may be left out. An
      earlier time without a date means the next day.
    </explanation>
    <explanation lang="de">
      Jeder Zug hat eine höhere Nummer als der vorige und beginnt nicht vor ihm. Züge dürfen fehlen. Eine
      frühere Uhrzeit ohne Datum meint den nächsten Tag.
    </explanation>
    <example expect="violation" title="the date goes back">
      turn 1 1809-07-06 10:00
      turn 2 1809-07-05 10:15
      phase Blue movement
      <title lang="de">das Datum läuft rückwärts</title>
    </example>
    <example expect="silent" title="past midnight">
      turn 1 1809-07-05 23:00
      turn 3 01:00
      phase Blue movement
      <title lang="de">über Mitternacht hinaus</title>
    </example>
  </rule>

  <rule id="mismatch" name="log-starts-elsewhere" on="mismatch">
    <title>A log does not start where the last one ended</title>
    <title lang="de">Ein Protokoll beginnt nicht dort, wo das vorige endete</title>
    <violation that="a unit starts this log otherwise than it ended the last">any unit in actors</violation>
    <that lang="de">eine Einheit beginnt dieses Log anders, als sie das vorige beendet hat</that>
    <review that="this log does not start as the last one ended">always</review>
    <that lang="de">dieses Log beginnt nicht so, wie das vorige endete</that>
    <against>actors</against>
    <message>The record is inconsistent: {difference}</message>
    <message lang="de">Die Aufzeichnung ist nicht stimmig: {difference}</message>
    <explanation>
      Each VASSAL log carries the position from which it starts. Where that is not the end of the log before, a log is
      missing or something was changed while nothing was logged. What happened between them is not judged. A
      difference in a unit is a violation; one in a marker, a card or the module's version is for review.
    </explanation>
    <explanation lang="de">
      Jedes VASSAL-Protokoll enthält die Stellung, mit der es beginnt. Ist das nicht die Endstellung des
      vorigen, so fehlt ein Protokoll, oder es wurde etwas geändert, während keines mitlief. Was dazwischen
      geschah, wird nicht geprüft. Eine Abweichung bei einer Einheit ist ein Verstoß; eine bei einem Marker,
      einer Spielkarte oder der Version des Moduls ist zu prüfen.
    </explanation>
    <example expect="violation" title="a unit has lost strength between the logs">
      unit b1 Blue infantry at=4,3 men=4
      turn 1 10:00
      phase Blue turn
      set b1 men=3
      mismatch "b1 differs between the end of 1.vlog and the start of this file: strength was 4 and is 3" units=b1
      <title lang="de">eine Einheit ist zwischen den Protokollen schwächer geworden</title>
    </example>
    <example expect="review" title="another version of the module">
      turn 1 10:00
      phase Blue turn
      mismatch "the module's version was 1.0 and is 1.1 in this file"
      <title lang="de">eine andere Version des Moduls</title>
    </example>
    <example expect="silent" title="a unit is merely placed">
      unit b1 Blue infantry at=4,3
      turn 1 10:00
      phase Blue turn
      place b1 4,5
      <title lang="de">eine Einheit wird nur versetzt</title>
    </example>
  </rule>
</ruleset>
