<topic>
  <remember name="square_hex(unit)" type="hex" builtin="yes"
            about="Where its square stood when it was formed, or when the turn began; none if it is in none.">
    <update on="event" each="unit in actors where unit.in_square and unit.square_hex is none">unit.hex</update>
    <update on="set" each="unit in actors where not unit.in_square">none</update>
    <update on="phase" each="unit in all_units">if unit.in_square then unit.hex else none</update>
  </remember>

  <remember name="was_square(unit)" builtin="yes" about="Whether it was in square before its latest event.">
    <update on="event" each="unit in actors">unit.in_square</update>
  </remember>

  <define name="has_just_formed(unit)" builtin="yes" about="On set.">
    acting_side is not none and unit.in_square and not unit.was_square
  </define>

  <define name="has_just_left(unit)" builtin="yes"
          about="On set: whether it has left a square in which it began the turn.">
    acting_side is not none and unit.was_square and not unit.in_square and at_start(unit.in_square)
  </define>

  <define name="cavalry_beside(unit)" builtin="yes">each enemy in unit.enemies_within(1) where enemy.cavalry</define>

  <define name="cannot_form_square(unit)" builtin="yes">
    not unit.battalion or unit.hex.bars_square
    or ((any enemy in unit.cavalry_beside) and all enemy in unit.cavalry_beside satisfy
    unit.hex.surely_behind_works(enemy))
  </define>

  <duty name="awaits_charge(unit)" builtin="yes"
        about="A square is formed when an attack is announced, which may be before the record states it.">
    <arises on="set" each="unit in actors">
      unit.has_just_formed and not surely(unit.cannot_form_square) and not (unit is foe and striker.cavalry)
    </arises>
    <met on="set" each="unit in actors">not unit.in_square</met>
    <met on="fire melee" each="unit in defenders">striker.cavalry</met>
    <due on="phase-end"/>
  </duty>

  <rule id="square" name="squares">
    <title>A square is formed against cavalry, and stands still</title>
    <title lang="de">Ein Karree wird gegen Kavallerie gebildet und bleibt stehen</title>
    <check on="moves-end">
      <each that="the unit has been moved while in square, and was not placed by a card">
        unit in movers where unit.in_square and unit.square_hex is not none and not unit.placed_by_card
      </each>
      <that lang="de">die Einheit wurde im Karree bewegt und von keiner Karte versetzt</that>
      <review because="one scenario lets squares move" that="it is no longer in the hex where its square stood">
        unit.hex is not unit.square_hex
      </review>
      <because lang="de">in einem Szenario dürfen Karrees ziehen</because>
      <that lang="de">sie steht nicht mehr in dem Feld, in dem ihr Karree stand</that>
      <mark>[unit.square_hex, unit.hex]</mark>
      <message>{unit} went from {unit.square_hex} to {unit.hex} in square</message>
      <message lang="de">{unit} zog im Karree von {unit.square_hex} nach {unit.hex}</message>
    </check>
    <check on="set">
      <each that="the unit leaves a square in which it began the turn, and Short Supply has not been played">
        unit in actors where unit.has_just_left and not short_supply_played
      </each>
      <that lang="de">
        die Einheit löst ein Karree auf, in dem sie den Zug begann, und Short Supply wurde nicht gespielt
      </that>
      <review because="the scenario may allow it" that="it has not moved, and enemy cavalry stands next to it">
        any enemy in unit.cavalry_beside where not unit.moved
      </review>
      <because lang="de">das Szenario könnte es erlauben</because>
      <that lang="de">sie hat sich nicht bewegt, und neben ihr steht gegnerische Kavallerie</that>
      <with>unit.cavalry_beside</with>
      <message>{unit} left its square next to {unit.cavalry_beside}</message>
      <message lang="de">{unit} löste das Karree neben {unit.cavalry_beside} auf</message>
    </check>
    <check on="set">
      <each that="the unit has just formed square">unit in actors where unit.has_just_formed</each>
      <that lang="de">die Einheit hat gerade ein Karree gebildet</that>
      <review because="the scenario may allow it"
              that="it is no infantry, or its terrain or field works bar a square">
        unit.cannot_form_square
      </review>
      <because lang="de">das Szenario könnte es erlauben</because>
      <that lang="de">sie ist keine Infanterie, oder Gelände oder Feldbefestigung verbieten das Karree</that>
      <message>
        {unit} formed square in {unit.hex} ({unit.hex.terrain}), {if unit.battalion
        then 'where the terrain or field works bar it' else 'but is no infantry'}
      </message>
      <message lang="de">
        {unit} bildete in {unit.hex} ({unit.hex.terrain}) ein Karree, {if unit.battalion
        then 'wo Gelände oder Feldbefestigung es verbieten' else 'ist aber keine Infanterie'}
      </message>
    </check>
    <check on="awaits_charge">
      <each that="the unit formed square in this turn and stayed in it, and no cavalry attacked it">
        unit in all_units where overdue(unit.awaits_charge)
      </each>
      <that lang="de">
        die Einheit hat in diesem Zug ein Karree gebildet und behalten, und keine Kavallerie griff sie an
      </that>
      <review because="the record may lack the attack"
              that="the turn is finished, and nothing in the record hints at an attack that it leaves out">
        not has_stray_roll and not unfinished
        and (dice_are_recorded or not (combat_is_hinted or any enemy in unit.cavalry_beside))
      </review>
      <because lang="de">der Aufzeichnung könnte der Angriff fehlen</because>
      <that lang="de">
        der Zug ist beendet, und nichts in der Aufzeichnung deutet auf einen ausgelassenen Angriff
      </that>
      <message>{unit} formed square, but no cavalry attacked it</message>
      <message lang="de">{unit} bildete ein Karree, doch keine Kavallerie griff sie an</message>
    </check>
    <explanation>
      Only infantry that cavalry attacks forms square, and not in buildings, a marsh, on ice or behind field works. A
      square neither moves nor retreats nor advances. It is not left while enemy cavalry is next to it.
    </explanation>
    <explanation lang="de">
      Nur Infanterie, die von Kavallerie angegriffen wird, bildet ein Karree, und nicht in Gebäuden, im Sumpf, auf Eis
      oder hinter einer Feldbefestigung. Ein Karree zieht nicht, weicht nicht und rückt nicht nach. Es wird nicht
      aufgelöst, solange gegnerische Kavallerie daneben steht.
    </explanation>
    <example expect="review" title="a square moves">
      unit foot Blue infantry at=2,3 formation=square
      turn 1
      phase Blue turn
      move foot 3,3
      <title lang="de">ein Karree zieht</title>
    </example>
    <example expect="silent" title="it forms line first">
      unit foot Blue infantry at=2,3 formation=square
      turn 1
      phase Blue turn
      set foot formation=line
      move foot 3,3
      <title lang="de">es geht zuvor in Linie</title>
    </example>
    <example expect="review" title="it is left next to cavalry">
      unit foot Blue infantry at=2,3 formation=square
      unit horse Red cavalry at=3,3
      turn 1
      phase Blue turn
      set foot formation=line
      <title lang="de">es wird neben Kavallerie aufgelöst</title>
    </example>
    <example expect="silent" title="it is formed as cavalry attacks">
      unit horse Blue cavalry at=2,3
      unit foot Red infantry at=3,3
      turn 1
      phase Blue turn
      set foot formation=square
      melee horse 3,3
      <title lang="de">es wird gebildet, als Kavallerie angreift</title>
    </example>
    <example expect="review" title="it is formed against infantry">
      unit line Blue infantry at=2,3
      unit foot Red infantry at=3,3
      turn 1
      phase Blue turn
      melee line 3,3
      set foot formation=square
      <title lang="de">es wird gegen Infanterie gebildet</title>
    </example>
    <example expect="review" title="it is formed in a town">
      terrain town 3,3
      unit horse Blue cavalry at=2,3
      unit foot Red infantry at=3,3
      turn 1
      phase Blue turn
      melee horse 3,3
      set foot formation=square
      <title lang="de">es wird in einer Ortschaft gebildet</title>
    </example>
  </rule>
</topic>
