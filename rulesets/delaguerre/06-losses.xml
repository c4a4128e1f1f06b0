<topic>
  <rule id="losses" name="losses-are-those-due">
    <title>The losses recorded are those due</title>
    <check on="tally">
      <each that="the record has the unit's sheet, with losses both due and recorded, and they do not make up for the
                  tally before">
        unit in actors where unit.has_sheet and not unit.makes_up and not unit.one_sided
      </each>
      <use pattern="losses-differ"/>
    </check>
    <check on="tally">
      <each that="the record has the unit's sheet, with no losses due or none recorded, and that does not make up for
                  the tally before">
        unit in actors where unit.has_sheet and not unit.makes_up and unit.one_sided
      </each>
      <use pattern="losses-differ"/>
      <excuse on="tally" until="muster" because="its next rows make up for it, so the losses may only be noted out of turn">
        actor is unit and unit.makes_up and unit.was_one_sided
      </excuse>
    </check>
    <check on="tally">
      <each that="the record lacks the unit's sheet, and losses are due">
        unit in actors where not unit.has_sheet and unit.due is over 0
      </each>
      <violation that="the recorded losses differ from those, and no dispute or irregular attack leaves the sum open">
        unit.recorded is not unit.due and not unit.tally_is_loose
      </violation>
      <message>{unit} takes {unit.causes}: {unit.due|loss|losses} due</message>
      <limit>{unit.due|loss|losses} due</limit>
    </check>
    <explanation>
      Sections 5 to 8. Each hit is worth what its table says, and part-losses carry over exactly until the unit is back
      at full strength. A melee costs the winner 1 and the loser 2, or both 1 in a tie; an interception costs the beaten
      unit 3. Once a unit must rout, further losses need not be drawn. After a slip the audit goes on from the sheet,
      and accepts it if the umpire evens the slip out with the next losses.
    </explanation>
    <example expect="violation" title="13 shots at a line, and 3 losses">
      shots 10:00 bs rp 4
      shots 10:02 bs rp 9
      loss 10:02 rp 3
    </example>
    <example expect="violation" title="a volley without a loss">volley 10:00 bp rp</example>
    <example expect="review" title="its loss is noted only with the next volley's">
      volley 10:00 bp rp
      volley 10:05 bp rp
      loss 10:06 rp 4
    </example>
    <example expect="unknown" title="the range of a gun is not given">
      cannon 10:00 bg rp
      loss 10:00 rp 2
    </example>
    <example expect="silent" title="13 shots and 2 losses; then 5 more shots make up the third">
      shots 10:00 bs rp 4
      shots 10:02 bs rp 9
      loss 10:02 rp 2
      shots 10:06 bs rp 5
      loss 10:06 rp 1
    </example>
    <example expect="silent" title="fire from beyond the effective range">volley 10:00 bp rp range=beyond</example>
  </rule>

  <rule id="draw-again" name="void-numbers-are-drawn-again" on="tally">
    <title>Each loss falls on a standing man</title>
    <each that="the unit has losses recorded, and not more than are due">
      unit in actors where unit.has_loss_rows and not surely(unit.recorded is over unit.due)
    </each>
    <let name="commander_is_unnumbered">not surely(unit.commander_number is over 0)</let>
    <let name="hit">unit.felled + (if commander_is_unnumbered and unit.commander_down then 1 else 0)</let>
    <violation that="a drawn number hit no standing man, and was not drawn again as it must be">
      draw_again and unit.void_draws is over 0 and hit is under unit.recorded
    </violation>
    <excuse because="one of them may have been the commander's">commander_is_unnumbered and unit.status is not fighting</excuse>
    <message>{unit} has {unit.recorded|loss|losses} from drawing {unit.numbers_drawn}, but {unit.void_numbers} hit no standing man, and should have been drawn again</message>
    <measured>{hit|man|men} hit</measured>
    <limit>{unit.recorded|man|men} due</limit>
    <explanation>
      Section 7. A number that is already down, or that nobody in the unit holds, hits no one. The book does not say
      what then happens; this set draws again.
    </explanation>
    <example expect="violation" title="7 falls twice">
      volley 10:00 bp rp
      loss 10:00 rp 2 drawn=7 7
    </example>
    <example expect="violation" title="nobody holds 15">
      volley 10:00 bp rs 3
      loss 10:00 rs 1 drawn=15
    </example>
    <example expect="silent" title="it is drawn again">
      volley 10:00 bp rp
      draw 10:00 rp 7 7 12
      loss 10:00 rp 2
    </example>
  </rule>

  <rule id="commander-falls" name="commanders-number-sends-the-unit-back" on="stand">
    <title>The commander's number sends the unit to the rally point</title>
    <each that="the unit stays on the field, the record has its sheet, and neither cavalry nor a line has broken it">
      unit in actors where unit.has_sheet and not unit.ridden_down and not unit.square_broken
    </each>
    <violation that="its commander has fallen">unit.commander_down</violation>
    <message>The commander of {unit} has fallen, but the sheet does not send it to the rally point</message>
    <explanation>Section 7. It goes at once, however few its losses. The sheet notes that as a rout.</explanation>
    <example expect="violation" title="it fires on">
      volley 10:00 bp rp
      draw 10:00 rp 3 21
      volley 10:02 rp bs
    </example>
    <example expect="silent" title="it goes">
      volley 10:00 bp rp
      draw 10:00 rp 21
      rout 10:00 rp
    </example>
  </rule>
</topic>
