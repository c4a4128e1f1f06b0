<?xml version="1.0" encoding="UTF-8"?>
<ruleset version="1" name="napoleon-at-waterloo" game="napoleon-at-waterloo">
  <title>Napoleon at Waterloo</title>
  <title lang="de">Napoleon at Waterloo</title>
  <description>
    The printed rules of the second edition (SPI, 1971). The readings are model-made, and the publisher has not confirmed them.
    What is not said here comes from the library hex-and-counter.
  </description>
  <description lang="de">
    Die gedruckten Regeln der zweiten Ausgabe (SPI, 1971). Die Auslegung stammt von einem Modell, und der Verlag hat sie nicht
    bestätigt. Was hier nicht steht, kommt aus der Bibliothek hex-and-counter.
  </description>

  <set name="first_side" value="French"/>
  <set name="last_turn" value="10"/>
  <set name="displacing" value="yes"/>
  <set name="guns_may_retreat" value="yes"/>
  <setting name="breaking_losses" value="40">
    The losses that decide the battle.
    <description lang="de">Die Verluste, die die Schlacht entscheiden.</description>
  </setting>
  <setting name="exits_to_win" value="7">
    How many French units must leave the map.
    <description lang="de">Wie viele französische Einheiten die Karte verlassen müssen.</description>
  </setting>

  <enable rule="must-enter"/>
  <precedence>game-over wrong-side result</precedence>

  <!-- The map -->

  <define name="is_barred(hex, unit)">hex.terrain is woods</define>
  <define name="terrain_cost(step, unit)">
    if step.to.is_barred(unit) then none
    else if (step.from.terrain is 'woods-road' or step.to.terrain is 'woods-road')
            and not hexside_between(step.from, step.to, road) then none
    else 1
  </define>
  <define name="doubles_defence(hex)">hex.terrain is one of (town, 'woods-road')</define>
  <define name="blocks_sight(hex)">hex.terrain is one of (woods, 'woods-road')</define>
  <define name="can_see(hex, other: hex)">
    if distance(hex, other) is 2 then any between in hex.neighbours where distance(between, other) is 1 and not between.blocks_sight
    else in_sight(hex, other, blocks_line)
  </define>

  <!-- Movement -->

  <define name="is_french(side)">side.name is 'French'</define>
  <define name="entry_area(side)">if side.is_french then 'french-entry' else 'allied-entry'</define>
  <define name="may_exit(unit)">unit.side.is_french</define>

  <rule id="impassable" name="ends-in-woods" on="move">
    <title>A move may not end in woods</title>
    <title lang="de">Eine Bewegung darf nicht im Wald enden</title>
    <use pattern="impassable"/>
    <explanation>No unit enters woods. Woods with a road are a terrain of their own, entered and left along that road.</explanation>
    <explanation lang="de">
      Keine Einheit betritt Wald. Wald mit Straße ist ein eigenes Gelände, das man auf dieser Straße betritt und verlässt.
    </explanation>
    <example expect="violation" title="into the woods">
      terrain woods 1,2
      unit a French infantry at=1,1 movement=4
      turn 1
      phase French movement
      move a 1,2
    </example>
    <example expect="silent" title="along the road">
      terrain woods-road 1,2
      hexside road 1,1 1,2
      unit a French infantry at=1,1 movement=4
      turn 1
      phase French movement
      move a 1,2
    </example>
  </rule>

  <!-- Combat -->

  <rule id="sight" name="bombards-unseen" on="attack">
    <title>A gun does not bombard across woods</title>
    <title lang="de">Ein Geschütz beschießt nicht über Wald hinweg</title>
    <use pattern="sight"/>
    <explanation>One or two hexes touch both the gun and its target. One of them must be free of woods. Units never block.</explanation>
    <explanation lang="de">
      Ein oder zwei Felder grenzen an das Geschütz und sein Ziel. Eines davon muss frei von Wald sein. Einheiten sperren nie.
    </explanation>
    <example expect="violation" title="woods lie between">
      terrain woods 1,2
      unit g French artillery at=1,1
      unit x Allied infantry at=1,3
      turn 1
      phase French combat
      attack g x
    </example>
    <example expect="silent" title="one of two hexes is open">
      terrain woods 2,1
      unit g French artillery at=1,1
      unit x Allied infantry at=3,1
      turn 1
      phase French combat
      attack g x
    </example>
  </rule>

  <duty name="has_lost_its_shot(unit)">
    <arises on="retreat" each="unit in movers">unit.is_gun and unit.must_give_way</arises>
    <met on="eliminate" each="unit in actors"/>
    <due on="phase-end"/>
  </duty>

  <rule id="displaced-gun" name="displaced-gun-attacks" on="attack">
    <title>A gun that was displaced does not attack</title>
    <title lang="de">Ein verdrängtes Geschütz greift nicht an</title>
    <each>unit in attackers</each>
    <violation that="the attacker is a gun that was displaced in this phase">unit.has_lost_its_shot</violation>
    <that lang="de">der Angreifer ist ein Geschütz, das in dieser Phase verdrängt wurde</that>
    <message>{unit} attacks, although it was displaced in this phase</message>
    <message lang="de">{unit} greift an, obwohl das Geschütz in dieser Phase verdrängt wurde</message>
    <explanation>A gun that has made room for a retreat does not attack in that phase, not even from the next hex.</explanation>
    <explanation lang="de">
      Ein Geschütz, das einem Rückzug Platz gemacht hat, greift in dieser Phase nicht an, auch nicht aus dem Nachbarfeld.
    </explanation>
    <example expect="violation" title="it fires from its new hex">
      unit a French infantry at=1,2
      unit g French artillery at=1,3
      unit x Allied infantry at=1,1
      unit y Allied infantry at=1,6
      turn 1
      phase French combat
      attack a x result=Ar
      retreat a 1,3
      retreat g 1,4
      attack g y
    </example>
    <example expect="silent" title="it was left in peace">
      unit a French infantry at=1,2
      unit g French artillery at=1,4
      unit x Allied infantry at=1,1
      unit y Allied infantry at=1,6
      turn 1
      phase French combat
      attack a x result=Ar
      retreat a 1,3
      attack g y
    </example>
  </rule>

  <table name="combat_result(die: number, odds)">
    <columns of="odds">'1:5' | '1:4' | '1:3' | '1:2' | '1:1' | '2:1' | '3:1' | '4:1' | '5:1' | '6:1'</columns>
    <row die="1">        Ae  |   Ar  |   Ar  |   Dr  |   Dr  |   Dr  |   De  |   De  |   De  |   De </row>
    <row die="2">        Ae  |   Ae  |   Ar  |   Ar  |   Dr  |   Dr  |   Dr  |   De  |   De  |   De </row>
    <row die="3">        Ae  |   Ae  |   Ae  |   Ar  |   Dr  |   Dr  |   Dr  |   Dr  |   De  |   De </row>
    <row die="4">        Ae  |   Ae  |   Ae  |   Ar  |   Ar  |   Dr  |   Dr  |   Dr  |   De  |   De </row>
    <row die="5">        Ae  |   Ae  |   Ae  |   Ar  |   Ar  |   Ex  |   Dr  |   Ex  |   Ex  |   De </row>
    <row die="6">        Ae  |   Ae  |   Ae  |   Ae  |   Ar  |   Ar  |   Ex  |   Ex  |   Ex  |   De </row>
  </table>

  <rule id="result" name="wrong-result" on="attack">
    <title>The result is that of the table</title>
    <title lang="de">Das Ergebnis ist das der Tabelle</title>
    <when that="all the named units are on the map">all unit in named_units satisfy unit.on_map</when>
    <that lang="de">alle genannten Einheiten stehen auf der Karte</that>
    <let name="defence">sum (if unit.doubles_defence then 2 else 1) * unit.strength for unit in defenders</let>
    <let name="column">odds_of(attackers.strength, defence)</let>
    <let name="shift">if first(attackers).side.is_french then 1 else -1</let>
    <let name="due">
      if allies_are_demoralised then combat_result(die, column.shifted(shift)) else combat_result(die, column)
    </let>
    <violation that="the recorded result is not what the table gives for the odds and the die">
      result is not due
    </violation>
    <that lang="de">das aufgezeichnete Ergebnis ist nicht das der Tabelle für Verhältnis und Würfel</that>
    <against>attackers</against>
    <with>defenders</with>
    <message>
      {attackers.strength} against {defence} is {column}{if not surely(allies_are_demoralised) then '' else if shift is 1
      then ', and one column higher as the Allies are demoralised' else ', and one column lower as the Allies are demoralised'};
      a {die} gives {due}, and {result} is recorded{if surely(defence is over defenders.strength)
      then '. The defence is doubled by its ground' else ''}
    </message>
    <message lang="de">
      {attackers.strength} gegen {defence} ist {column}{if not surely(allies_are_demoralised) then '' else if shift is 1
      then ', und eine Spalte höher, da die Alliierten demoralisiert sind'
      else ', und eine Spalte tiefer, da die Alliierten demoralisiert sind'}; eine {die} ergibt {due}, aufgezeichnet ist
      {result}{if surely(defence is over defenders.strength) then '. Das Gelände verdoppelt die Verteidigung' else ''}
    </message>
    <measured>result {result}</measured>
    <measured lang="de">Ergebnis {result}</measured>
    <limit>{due} due</limit>
    <limit lang="de">{due} fällig</limit>
    <explanation>
      Each side's strengths are added up. A defender counts twice in a town, or in woods with a road. The odds are rounded for the
      defender, so 7 against 4 is 1:1 and 4 against 7 is 1:2, and they stay within the table. While the Allies are demoralised,
      the French then attack one column higher and the Allies one lower.
    </explanation>
    <explanation lang="de">
      Die Stärken jeder Seite werden addiert. Ein Verteidiger zählt in einem Ort oder im Wald mit Straße doppelt. Das Verhältnis
      wird zugunsten des Verteidigers gerundet, 7 gegen 4 ist also 1:1 und 4 gegen 7 ist 1:2, und es bleibt innerhalb der Tabelle.
      Sind die Alliierten demoralisiert, greifen die Franzosen danach eine Spalte höher an und die Alliierten eine tiefer.
    </explanation>
    <example expect="violation" title="the town was forgotten">
      terrain town 1,2
      unit a French infantry at=1,1 strength=7
      unit x Allied infantry at=1,2 strength=2
      turn 1
      phase French combat
      attack a x die=1 result=De
    </example>
    <example expect="silent" title="in the open, it is 3:1">
      unit a French infantry at=1,1 strength=7
      unit x Allied infantry at=1,2 strength=2
      turn 1
      phase French combat
      attack a x die=1 result=De
    </example>
    <example expect="silent" title="2:1 against demoralised Allies">
      losses French infantry=0
      losses Allied infantry=40
      unit a French infantry at=1,1 strength=4
      unit x Allied infantry at=1,2 strength=2
      turn 6
      phase French combat
      attack a x die=1 result=De
    </example>
    <example expect="unknown" title="a late turn, with no word on the losses so far">
      unit a French infantry at=1,1 strength=4
      unit x Allied infantry at=1,2 strength=2
      turn 6
      phase French combat
      attack a x die=1 result=De
    </example>
  </rule>

  <!-- A friend gives way only if it had no part in the attack, is not in the chain already, and has a retreat itself. So the
       chain must lead on to an empty hex. -->

  <remember name="took_part(unit)" forget="attack phase">
    <update on="attack" each="unit in [attackers, defenders]">always</update>
  </remember>
  <remember name="is_in_chain(unit)" forget="attack phase">
    <update on="retreat" each="unit in all_units">
      (unit.is_in_chain or unit is in movers) and any other in movers where not other.hex.has_room(other)
    </update>
  </remember>
  <define name="may_be_displaced(unit)">not unit.took_part and not unit.is_in_chain</define>
  <define name="link_of_chain(step, unit)">
    if step.to is not unit.last_hex and step.to.is_safe(unit) and all other in step.to.units satisfy other.may_be_displaced
    then terrain_cost(step, unit) else none
  </define>
  <define name="is_empty(hex)">no unit in hex.units</define>
  <define name="may_displace_at(hex, unit)">
    (all other in hex.friends_at(unit) satisfy other.may_be_displaced)
    and any end in hexes_in_reach(unit, hex, all_units.size, link_of_chain, is_empty) where end is not hex and end.is_empty
  </define>

  <!-- Victory -->

  <define name="french">first(each side in all_sides where side.is_french)</define>
  <define name="allies">first(each side in all_sides where side.name is 'Allied')</define>
  <remember name="allies_are_demoralised">
    <update on="turn">allies_are_demoralised or (not has_had_phase and allies.losses is at least breaking_losses)</update>
    <update on="eliminate">
      allies_are_demoralised or (allies.losses is at least breaking_losses and not surely(french.losses is at least breaking_losses))
    </update>
  </remember>
  <remember name="french_exits" type="number">
    <update on="exit">french_exits + count unit in actors where unit.side.is_french and not unit.side.in_fog</update>
  </remember>
  <remember name="allies_have_won">
    <update on="turn eliminate">french.losses is at least breaking_losses and not allies_are_demoralised</update>
  </remember>
  <define name="french_have_won">allies_are_demoralised and french_exits is at least exits_to_win</define>
  <define name="game_is_won">allies_have_won or french_have_won</define>
  <define name="may_be_won_unseen">resumed and not surely(not allies_are_demoralised and not allies_have_won)</define>

  <rule id="outcome" name="wrong-outcome" on="outcome">
    <title>The outcome names the winner, once the game is over</title>
    <title lang="de">Der Ausgang nennt den Sieger, sobald das Spiel vorbei ist</title>
    <let name="due">
      if allies_have_won then 'Allied' else if french_have_won then 'French' else if last_turn_is_over then 'draw' else none
    </let>
    <violation that="the game is not over, or losses and exits give another outcome than the recorded one">
      winner is not due
    </violation>
    <that lang="de">
      das Spiel ist nicht vorbei, oder Verluste und Abzüge ergeben einen anderen Ausgang als den aufgezeichneten
    </that>
    <excuse because="the record does not show all French units that have left">
      winner is 'French' and allies_are_demoralised and (resumed or french.in_fog)
    </excuse>
    <because lang="de">die Aufzeichnung zeigt nicht alle französischen Einheiten, die abgezogen sind</because>
    <message>
      The French have lost {french.losses}, the Allies {allies.losses}, and {french_exits|French unit has|French units have} left:
      {if surely(due is none) then 'the game is not over' else 'the outcome is '}{if surely(due is none) then '' else due}, and
      {winner} is recorded
    </message>
    <message lang="de">
      Die Franzosen haben {french.losses} verloren, die Alliierten {allies.losses}, und {french_exits|französische Einheit
      ist|französische Einheiten sind} abgezogen: {if surely(due is none) then 'Das Spiel ist nicht vorbei' else
      'Der Ausgang ist '}{if surely(due is none) then '' else due}, aufgezeichnet ist {winner}
    </message>
    <explanation>
      Losses are the strengths of eliminated units. The first side to lose 40 settles the matter. If it is the French, the Allies
      win at once. If it is the Allies, they are demoralised, and the French win as soon as 7 of their units have left the map,
      earlier ones included. Otherwise the last turn ends in a draw.
    </explanation>
    <explanation lang="de">
      Verluste sind die Stärken vernichteter Einheiten. Die Seite, die zuerst 40 verliert, entscheidet die Sache. Sind es die
      Franzosen, siegen die Alliierten sofort. Sind es die Alliierten, so sind sie demoralisiert, und die Franzosen siegen, sobald
      7 ihrer Einheiten die Karte verlassen haben, frühere eingerechnet. Sonst endet der letzte Zug unentschieden.
    </explanation>
    <example expect="violation" title="39 is not enough">
      unit a French infantry at=1,1 strength=39
      turn 1
      phase French combat
      eliminate a
      outcome Allied
    </example>
    <example expect="silent" title="40 is">
      unit a French infantry at=1,1 strength=40
      turn 1
      phase French combat
      eliminate a
      outcome Allied
    </example>
  </rule>

  <example-setup>
    map 12 12
    side French
    side Allied
  </example-setup>
</ruleset>
