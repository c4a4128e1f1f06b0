<topic>
  <!-- A duty on which no rule is judged is a right, and lapses at its deadline. -->

  <define name="is_eliminated(unit)" about="Whether the attack's result eliminates this unit of it.">
    if unit is in defenders then result.eliminates_defenders else result.eliminates_attackers and not unit.bombards
  </define>
  <define name="is_repelled(unit)" about="Whether the attack's result makes this unit of it retreat.">
    if unit is in defenders then result.repels_defenders else result.repels_attackers and not unit.bombards
  </define>
  <duty name="owes_elimination(unit)" about="Whether the last attack has eliminated it, and the record is yet to say so.">
    <arises on="attack" each="unit in [attackers, defenders]">unit.is_eliminated</arises>
    <met on="retreat eliminate" each="unit in actors"/>
    <due on="advance attack phase-end"/>
  </duty>
  <duty name="owes_retreat(unit)" about="Whether the last attack has driven it back, and it is yet to go.">
    <arises on="attack" each="unit in [attackers, defenders]">unit.is_repelled</arises>
    <met on="retreat eliminate" each="unit in actors"/>
    <due on="advance attack phase-end"/>
  </duty>
  <duty name="was_beaten(unit)" about="Whether it has owed either in this phase, and done neither.">
    <arises on="attack" each="unit in [attackers, defenders]">unit.is_eliminated or unit.is_repelled</arises>
    <met on="retreat eliminate" each="unit in actors"/>
    <due on="phase-end"/>
  </duty>
  <duty name="may_withdraw(unit)" about="Whether this gun may join the attackers' retreat.">
    <arises on="attack" each="unit in bombarding_guns">guns_may_retreat and result.repels_attackers</arises>
    <met on="retreat" each="unit in actors"/>
    <due on="advance attack phase-end"/>
  </duty>
  <define name="anything_is_owed" about="Whether a consequence of the last attack is still to come.">
    owes_exchange or any unit in all_units where unit.owes_elimination or unit.owes_retreat or unit.must_give_way
  </define>
  <define name="is_late(unit)" about="Whether what it owed has been reported as missing. Making up for that is no new slip.">
    unit.was_beaten and not unit.owes_elimination and not unit.owes_retreat
  </define>
  <define name="may_retreat(unit)" about="At a retreat: whether the unit has a reason to.">
    unit.owes_retreat or unit.is_late or unit.was_pushed
    or (not anything_is_owed and (unit.may_withdraw or unit.retreats_unbeaten))
  </define>

  <rule id="consequence" name="result-not-carried-out">
    <title>A result is carried out, and nothing else</title>
    <title lang="de">Ein Ergebnis wird ausgeführt, und nichts anderes</title>
    <check on="owes_elimination">
      <let name="spared">each unit in all_units where overdue(unit.owes_elimination)</let>
      <use pattern="while-play-goes-on"/>
      <violation that="play goes on, and a unit that the result eliminates has not been taken off">
        any unit in spared
      </violation>
      <that lang="de">das Spiel geht weiter, und eine vom Ergebnis vernichtete Einheit wurde nicht entfernt</that>
      <against>spared</against>
      <message>Play goes on without the elimination of {spared}</message>
      <message lang="de">Das Spiel geht ohne die Vernichtung von {spared} weiter</message>
    </check>
    <check on="owes_retreat">
      <let name="standing">each unit in all_units where overdue(unit.owes_retreat) or overdue(unit.must_give_way)</let>
      <use pattern="while-play-goes-on"/>
      <violation that="play goes on, and a unit that must retreat or make room has not done so">
        any unit in standing
      </violation>
      <that lang="de">
        das Spiel geht weiter, und eine Einheit, die weichen oder Platz machen muss, hat es nicht getan
      </that>
      <against>standing</against>
      <message>Play goes on without the retreat of {standing}</message>
      <message lang="de">Das Spiel geht ohne den Rückzug von {standing} weiter</message>
    </check>
    <check on="retreat">
      <each>unit in movers</each>
      <violation that="the unit retreats, and no result or other rule makes or lets it do so now">
        not unit.may_retreat
      </violation>
      <that lang="de">
        die Einheit weicht, obwohl kein Ergebnis und keine andere Regel das jetzt verlangt oder erlaubt
      </that>
      <message>
        {unit} retreats, but {if surely(unit.owes_elimination) then 'the result eliminates it' else if surely(unit.may_withdraw)
        then 'the close attackers go first' else 'no result makes it'}
      </message>
      <message lang="de">
        {unit} zieht sich zurück, doch {if surely(unit.owes_elimination) then 'das Ergebnis vernichtet die Einheit' else if
        surely(unit.may_withdraw) then 'die Nahangreifer gehen zuerst' else 'kein Ergebnis verlangt das'}
      </message>
    </check>
    <check on="eliminate">
      <let name="blameless">
        each unit in actors where not (unit.was_beaten or unit.may_pay or unit.was_pushed
                                       or (unit.retreats_unbeaten and not anything_is_owed))
      </let>
      <violation that="a unit is eliminated that was not beaten or displaced, had no other cause to retreat, and pays
                       for no exchange">
        any unit in blameless
      </violation>
      <that lang="de">
        eine Einheit wird vernichtet, die weder geschlagen noch verdrängt wurde, auch sonst nicht weichen musste und
        keinen Abtausch bezahlt
      </that>
      <against>blameless</against>
      <message>No result calls for the elimination of {blameless}</message>
      <message lang="de">Kein Ergebnis verlangt die Vernichtung von {blameless}</message>
    </check>
    <check on="eliminate">
      <let name="payers">each unit in actors where unit.may_pay</let>
      <violation that="one line eliminates both the defenders of an exchange and attackers that pay for it">
        (any unit in payers) and any unit in actors where unit.owes_elimination
      </violation>
      <that lang="de">
        eine Zeile vernichtet sowohl die Verteidiger eines Abtauschs als auch Angreifer, die ihn bezahlen
      </that>
      <against>payers</against>
      <message>The line of the defenders also names {payers}; the attackers' loss is a line of its own</message>
      <message lang="de">Die Zeile der Verteidiger nennt auch {payers}; der Verlust der Angreifer ist eine eigene Zeile</message>
    </check>
    <check on="event">
      <each that="the unit is named in a retreat or an elimination">
        unit in named_units where verb is one of (retreat, eliminate)
      </each>
      <that lang="de">die Einheit wird in einem Rückzug oder einer Vernichtung genannt</that>
      <violation that="it is not on the map, and owes no result of this phase">
        not unit.on_map and not unit.was_beaten
      </violation>
      <that lang="de">sie steht nicht auf der Karte und schuldet kein Ergebnis dieser Phase</that>
      <message>"{verb}" names {unit}, which is not on the map</message>
      <message lang="de">„{verb}“ nennt {unit}, doch diese Einheit steht nicht auf der Karte</message>
    </check>
    <explanation>
      The result that is recorded eliminates the defenders or the close attackers, or makes each of them retreat, in any order.
      Bombarding guns suffer nothing. All this comes before any advance, the next attack and the end of the phase. No other unit
      retreats or is eliminated, unless it is displaced, trapped or lost in an exchange.
    </explanation>
    <explanation lang="de">
      Das aufgezeichnete Ergebnis vernichtet die Verteidiger oder die Nahangreifer oder zwingt jeden von ihnen zum Rückzug, in
      beliebiger Folge. Beschießende Geschütze erleiden nichts. All das geschieht vor jedem Nachrücken, dem nächsten Angriff und
      dem Ende der Phase. Keine andere Einheit weicht oder wird vernichtet, außer sie wird verdrängt, ist eingeschlossen oder
      fällt in einem Abtausch.
    </explanation>
    <example expect="violation" title="the beaten defender stays">
      unit a Blue infantry at=1,1
      unit x Red infantry at=1,2
      turn 1
      phase Blue combat
      attack a x result=Dr
    </example>
    <example expect="violation" title="it retreats, although it is eliminated">
      unit a Blue infantry at=1,1
      unit x Red infantry at=1,2
      turn 1
      phase Blue combat
      attack a x result=De
      retreat x 1,3
    </example>
    <example expect="silent" title="the gun survives the attackers' defeat">
      unit a Blue infantry at=1,1
      unit g Blue artillery at=1,4
      unit x Red infantry at=1,2
      turn 1
      phase Blue combat
      attack a+g x result=Ae
      eliminate a
    </example>
  </rule>

  <remember name="exchange_price" type="number" about="The printed strength of the last attack's defenders.">
    <update on="attack">defenders.strength</update>
  </remember>
  <duty name="may_pay(unit)" about="Whether the unit may be given up in an exchange.">
    <arises on="attack" each="unit in close_attackers">result.is_exchange</arises>
    <met on="eliminate" each="unit in [all_units, actors]">
      unit is in actors or (any other in actors where other.may_pay) and (not owes_exchange or actors.strength is at least exchange_price)
    </met>
    <due on="phase-end"/>
  </duty>
  <duty name="owes_exchange" about="Whether the attackers are yet to pay for an exchange.">
    <arises on="attack">result.is_exchange and any unit in close_attackers</arises>
    <met on="eliminate">any unit in actors where unit is in attackers</met>
    <due on="advance attack phase-end"/>
  </duty>

  <pattern name="exchange-is-paid">
    <use pattern="while-play-goes-on"/>
    <violation that="play goes on after the defenders' loss in an exchange, and the attackers have lost nothing">
      overdue(owes_exchange) and no unit in all_units where unit.owes_elimination
    </violation>
    <that lang="de">
      das Spiel geht nach dem Verlust der Verteidiger in einem Abtausch weiter, und die Angreifer haben nichts
      verloren
    </that>
    <against>each unit in all_units where unit.may_pay</against>
    <message>Play goes on, but the attackers have lost nothing in their exchange</message>
    <message lang="de">Das Spiel geht weiter, doch die Angreifer haben in ihrem Abtausch nichts verloren</message>
  </pattern>
  <pattern name="exchange-is-enough">
    <let name="lost">each unit in actors where unit.may_pay</let>
    <when that="close attackers are given up for an exchange that is still to be paid, on a line without the
                defenders">
      owes_exchange and (any unit in lost) and no unit in actors where unit.owes_elimination
    </when>
    <that lang="de">
      Nahangreifer werden für einen noch offenen Abtausch aufgegeben, in einer Zeile ohne die Verteidiger
    </that>
    <violation that="they have less strength than the defenders had, and another close attacker is left">
      lost.strength is under exchange_price and any unit in attackers where unit.on_map and unit.may_pay
    </violation>
    <that lang="de">
      sie haben weniger Stärke, als die Verteidiger hatten, und ein weiterer Nahangreifer ist übrig
    </that>
    <against>lost</against>
    <message>The exchange takes {exchange_price} from the defenders, and only {lost.strength} from the attackers</message>
    <message lang="de">Der Abtausch kostet die Verteidiger {exchange_price} und die Angreifer nur {lost.strength}</message>
    <measured>{lost.strength|strength point|strength points}</measured>
    <measured lang="de">{lost.strength|Stärkepunkt|Stärkepunkte}</measured>
    <limit>at least {exchange_price|strength point|strength points}</limit>
    <limit lang="de">mindestens {exchange_price|Stärkepunkt|Stärkepunkte}</limit>
  </pattern>
  <pattern name="exchange-is-by-close-attackers">
    <let name="others">each unit in actors where not unit.may_pay and unit is not in defenders</let>
    <when that="an exchange is still to be paid, and an attacker is eliminated">
      owes_exchange and any unit in actors where unit is in attackers
    </when>
    <that lang="de">ein Abtausch ist noch offen, und ein Angreifer wird vernichtet</that>
    <violation that="one of the eliminated units is neither a close attacker nor a defender">
      any unit in others
    </violation>
    <that lang="de">eine der vernichteten Einheiten ist weder Nahangreifer noch Verteidiger</that>
    <against>actors</against>
    <message>Only close attackers pay for an exchange, but the line names {others}</message>
    <message lang="de">Einen Abtausch bezahlen nur Nahangreifer, doch die Zeile nennt {others}</message>
  </pattern>
  <pattern name="exchange-is-in-order">
    <let name="lost">each unit in actors where unit.may_pay</let>
    <when that="close attackers are given up for an exchange that is still to be paid">
      owes_exchange and any unit in lost
    </when>
    <that lang="de">Nahangreifer werden für einen noch offenen Abtausch aufgegeben</that>
    <violation that="the defenders have not been taken off yet">
      any unit in all_units where unit.owes_elimination
    </violation>
    <that lang="de">die Verteidiger sind noch nicht entfernt</that>
    <against>lost</against>
    <message>The attackers' loss in the exchange stands before that of the defenders</message>
    <message lang="de">Der Verlust der Angreifer im Abtausch steht vor dem der Verteidiger</message>
  </pattern>

  <rule id="exchange" name="exchange-underpaid">
    <title>In an exchange the attackers lose as much as the defenders</title>
    <title lang="de">In einem Abtausch verlieren die Angreifer so viel wie die Verteidiger</title>
    <check on="owes_exchange"><use pattern="exchange-is-paid"/></check>
    <check on="eliminate"><use pattern="exchange-is-by-close-attackers"/></check>
    <check on="eliminate"><use pattern="exchange-is-enough"/></check>
    <check on="eliminate"><use pattern="exchange-is-in-order"/></check>
    <explanation>
      After the defenders are eliminated, one line eliminates close attackers with at least the defenders' printed strength, or all
      of them if they have less. More is allowed. Guns that only bombarded pay nothing.
    </explanation>
    <explanation lang="de">
      Nach den Verteidigern vernichtet eine einzige Zeile Nahangreifer mit mindestens deren aufgedruckter Stärke, oder alle, wenn
      sie weniger haben. Mehr ist erlaubt. Geschütze, die nur beschossen haben, zahlen nichts.
    </explanation>
    <example expect="violation" title="2 for 3">
      unit a Blue infantry at=1,1 strength=2
      unit b Blue infantry at=1,3 strength=5
      unit x Red infantry at=1,2 strength=3
      turn 1
      phase Blue combat
      attack a+b x result=Ex
      eliminate x
      eliminate a
    </example>
    <example expect="silent" title="5 for 3">
      unit a Blue infantry at=1,1 strength=2
      unit b Blue infantry at=1,3 strength=5
      unit x Red infantry at=1,2 strength=3
      turn 1
      phase Blue combat
      attack a+b x result=Ex
      eliminate x
      eliminate b
    </example>
  </rule>

  <duty name="may_advance(unit)" about="Whether the unit won the last attack, and has not advanced since.">
    <arises on="attack" each="unit in close_attackers">result.eliminates_defenders or result.repels_defenders</arises>
    <arises on="attack" each="unit in defenders">result.eliminates_attackers or result.repels_attackers</arises>
    <met on="advance eliminate" each="unit in actors"/>
    <met on="advance" each="unit in all_units">only_one_advances</met>
    <met on="retreat eliminate" each="unit in all_units">
      not anything_is_owed and any other in actors where other.retreats_unbeaten and not other.was_beaten
    </met>
    <due on="attack phase-end"/>
  </duty>
  <remember name="was_lost(hex)" forget="attack phase" about="Whether a loser of the last attack stood in the hex.">
    <update on="attack" each="hex in [targets, target.neighbours]">
      any unit in [attackers, defenders] where unit.hex is hex and (unit.is_eliminated or unit.is_repelled)
    </update>
  </remember>

  <rule id="advance" name="unlawful-advance">
    <title>A winner may advance into a hex that the losers have left</title>
    <title lang="de">Ein Sieger darf in ein Feld nachrücken, das die Verlierer geräumt haben</title>
    <check on="event">
      <each that="the unit advances">unit in named_units where verb is advance</each>
      <that lang="de">die Einheit rückt nach</that>
      <violation that="the last attack has left it no advance, or another unit takes the only one">
        not unit.may_advance or (only_one_advances and unit is not first(named_units))
      </violation>
      <that lang="de">
        der letzte Angriff erlaubt ihr kein Nachrücken mehr, oder eine andere Einheit nutzt das einzige
      </that>
      <message>{unit} advances, but the last attack has left it no advance to make</message>
      <message lang="de">{unit} rückt nach, doch der letzte Angriff erlaubt dieser Einheit kein Nachrücken (mehr)</message>
    </check>
    <check on="advance">
      <each that="the unit advances, and the last attack allows that">unit in movers where unit.may_advance</each>
      <that lang="de">die Einheit rückt nach, und der letzte Angriff erlaubt das</that>
      <violation that="no loser of that attack stood in the hex that it enters">not unit.hex.was_lost</violation>
      <that lang="de">im betretenen Feld stand kein Verlierer dieses Angriffs</that>
      <mark>each hex in hexes_within(target, 3) where hex.was_lost</mark>
      <message>{unit} advances to {unit.hex}, where no loser of the attack stood</message>
      <message lang="de">{unit} rückt in {unit.hex} nach, wo kein Verlierer des Angriffs stand</message>
    </check>
    <check on="advance">
      <each that="the unit advances, and the last attack allows that">unit in movers where unit.may_advance</each>
      <that lang="de">die Einheit rückt nach, und der letzte Angriff erlaubt das</that>
      <let name="others">
        each other in unit.hex.units where other is not unit and not other.was_beaten
        and not (unit.hex.has_room(unit) and other.friend_of(unit) and other.last_move is advance)
      </let>
      <violation that="the hex holds a unit other than a loser, or a friend that has advanced there and leaves room">
        any other in others
      </violation>
      <that lang="de">
        im Feld steht eine Einheit, die weder Verlierer ist noch eine nachgerückte eigene, neben der Platz bleibt
      </that>
      <with>others</with>
      <message>{unit} advances to {unit.hex}, which is not empty</message>
      <message lang="de">{unit} rückt in {unit.hex} nach, das nicht leer ist</message>
    </check>
    <check on="advance">
      <each that="the unit advances, and the last attack allows that">unit in movers where unit.may_advance</each>
      <that lang="de">die Einheit rückt nach, und der letzte Angriff erlaubt das</that>
      <violation that="the advance is not a single step that the map allows">not unit.went_straight(1)</violation>
      <that lang="de">das Nachrücken ist kein einzelner Schritt, den die Karte erlaubt</that>
      <message>{unit} advances from {unit.moved_from} to {unit.hex}, which is not one step that it can take</message>
      <message lang="de">{unit} rückt von {unit.moved_from} auf {unit.hex} nach; das ist kein einzelner erlaubter Schritt</message>
      <let name="gone">distance(unit.moved_from, unit)</let>
      <measured>{if gone is over 1 then gone else none|hex|hexes}</measured>
      <measured lang="de">{if gone is over 1 then gone else none|Feld|Felder}</measured>
      <limit>at most {if gone is over 1 then 1 else none|hex|hexes}</limit>
      <limit lang="de">höchstens {if gone is over 1 then 1 else none|Feld|Felder}</limit>
    </check>
    <explanation>
      The winners are the surviving close attackers, or the defenders. Each may go once, by one step, into a hex that a defender or
      close attacker of the losers has left, as long as it has room. Zones do not matter. With the setting only_one_advances, the
      first to go is the last.
    </explanation>
    <explanation lang="de">
      Sieger sind die überlebenden Nahangreifer oder die Verteidiger. Jeder darf einmal um einen Schritt in ein Feld gehen, das ein
      Verteidiger oder Nahangreifer der Verlierer geräumt hat, solange dort Platz ist. Kontrollzonen spielen keine Rolle. Mit der Einstellung
      only_one_advances darf nur einer gehen.
    </explanation>
    <example expect="violation" title="to another hex">
      unit a Blue infantry at=1,1
      unit x Red infantry at=1,2
      turn 1
      phase Blue combat
      attack a x result=De
      eliminate x
      advance a 2,1
    </example>
    <example expect="violation" title="a gun that bombarded">
      unit g Blue artillery at=1,0
      unit x Red infantry at=1,2
      turn 1
      phase Blue combat
      attack g x result=De
      eliminate x
      advance g 1,1
    </example>
    <example expect="silent" title="the defender follows up">
      unit a Blue infantry at=1,1
      unit x Red infantry at=1,2
      turn 1
      phase Blue combat
      attack a x result=Ar
      retreat a 1,0
      advance x 1,1
    </example>
  </rule>
</topic>
