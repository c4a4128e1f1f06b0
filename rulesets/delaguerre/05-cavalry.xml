<topic>
  <rule id="cavalry-base" name="cavalry-charges-from-the-rally-point">
    <title>Cavalry starts at the rally point, and goes back after each charge</title>
    <check on="muster">
      <each that="the unit is cavalry">unit in actors where unit.kind is cavalry</each>
      <violation that="it begins away from the rally point">unit.began_away</violation>
      <message>{unit} does not begin at the rally point</message>
    </check>
    <check on="charge">
      <each that="the unit charges, and has charged before">unit in actors where unit.charges is over 0</each>
      <violation that="it has not been back to the rally point">unit.away</violation>
      <excuse because="it has no umpire, and the record has noted none of its returns">not unit.ever_rallied</excuse>
      <message>{unit} charges again without having been back to the rally point</message>
    </check>
    <check on="charge">
      <each that="the unit charges, and other cavalry than its target has charged it since it was last at the rally
                  point">
        unit in actors where not unit.away and unit.charged_by is not none and unit.charged_by is not target
      </each>
      <review because="it has no umpire, and its return may not have been noted"
              that="the record shows no return in between">
        true
      </review>
      <message>{unit} has met {unit.charged_by}, and charges without having been back to the rally point</message>
    </check>
    <explanation>Section 6, on cavalry. Note each return with "rally".</explanation>
    <example expect="violation" title="it rides on">
      charge 10:00 bc rc
      rally 10:04 bc
      charge 10:10 bc rc
      charge 10:12 bc rc
    </example>
    <example expect="review" title="it was charged, and rides on">
      charge 10:00 rc bc
      charge 10:02 bc rp outcome=routed
    </example>
    <example expect="silent" title="it was charged, and goes back">
      charge 10:00 rc bc
      rally 10:01 bc
      charge 10:02 bc rp outcome=routed
    </example>
    <example expect="violation" title="it begins in the field">unit scouts Blue cavalry men=6 away</example>
    <example expect="silent" title="it goes back">
      charge 10:00 bc rc
      rally 10:04 bc
      charge 10:10 bc rc
    </example>
  </rule>

  <rule id="cavalry-charges" name="six-charges" on="charge">
    <title>Cavalry has six charges</title>
    <each>unit in actors</each>
    <violation that="the unit has already used all its charges">unit.charges is at least cavalry_charges</violation>
    <message>{unit} makes charge number {unit.charges + 1}, and has only {cavalry_charges}</message>
    <measured>{unit.charges + 1|charge|charges}</measured>
    <limit>at most {cavalry_charges|charge|charges}</limit>
    <explanation>Section 6, on cavalry. A charge counts whether it succeeds or not.</explanation>
    <example expect="violation" set="cavalry_charges=1" title="one too many">
      charge 10:00 bc rc
      rally 10:04 bc
      charge 10:10 bc rc
    </example>
    <example expect="silent" set="cavalry_charges=1" title="the last one">charge 10:00 bc rc</example>
  </rule>

  <rule id="cavalry-losses" name="cavalry-takes-no-losses" on="loss draw rout">
    <title>Cavalry never takes losses</title>
    <each>unit in actors</each>
    <violation that="the unit that is given a loss or a rout is cavalry">unit.kind is cavalry</violation>
    <message>The sheet gives {unit} {if verb is none then 'a rout' else 'a loss'}, but cavalry is never harmed</message>
    <explanation>Section 6, on cavalry. That is why it needs no umpire.</explanation>
    <example expect="violation" title="a rider falls">
      volley 10:00 bp rc
      loss 10:00 rc 1
    </example>
    <example expect="silent" title="the volley does nothing">volley 10:00 bp rc</example>
  </rule>

  <rule id="charge" name="outcome-of-a-cavalry-charge">
    <title>A cavalry charge has one of four outcomes</title>
    <check on="charge">
      <when that="the record gives the charge's outcome">outcome is not none</when>
      <when that="the target is still fighting">target.status is fighting</when>
      <violation that="that is not the outcome which is due against such a target">
        outcome is not outcome_due
      </violation>
      <excuse because="the gun may have fired, though no shot is noted">target.kind is gun and outcome is repulsed and not shot_is_noted</excuse>
      <excuse because="the book's distance is only roughly meant">target.kind is gun and stated('metres') and metres is charge_metres</excuse>
      <against>actor</against>
      <with>target</with>
      <message>{actor} charges {target}, {target.posture.in_words}: "{outcome_due}" is due, "{outcome}" recorded</message>
    </check>
    <check on="stand">
      <each that="the unit stays on the field, the record has its sheet, and no line has broken its square">
        unit in actors where unit.has_sheet and not unit.square_broken
      </each>
      <violation that="a cavalry charge has gone home against it">unit.ridden_down</violation>
      <message>Cavalry charged {unit} while it was not in square, but the sheet has no rout</message>
    </check>
    <explanation>
      Section 6, on cavalry. Against cavalry it is even. Infantry that is not in square is routed, and a square
      repulses it. A gun repulses it with a shot before it is within 30 metres; otherwise the crew is sabred.
    </explanation>
    <example expect="violation" title="a line repulses it">charge 10:00 bc rp outcome=repulsed</example>
    <example expect="violation" title="a line stays">charge 10:00 bc rp</example>
    <example expect="violation" title="the shot comes too late">charge 10:00 bc rg metres=20 outcome=repulsed</example>
    <example expect="review" title="no shot is noted">charge 10:00 bc rg outcome=repulsed</example>
    <example expect="silent" title="the shot is noted in paces">
      cannon 10:00 rg bc paces=100
      charge 10:00 bc rg outcome=repulsed
    </example>
    <example expect="silent" title="all four">
      form 10:00 rp square
      charge 10:01 bc rp outcome=repulsed
      charge 10:10 bc rs outcome=routed
      charge 10:20 bc rc outcome=even
      charge 10:30 bc rg metres=45 outcome=repulsed
      charge 10:40 bc rg outcome=sabred
    </example>
  </rule>

  <define name="one_sided(unit)" about="Its tally has no loss due, or none recorded.">surely(unit.due is 0 or unit.recorded is 0)</define>
  <pattern name="losses-differ">
    <let name="owed">if draw_again then unit.due else greatest(0, unit.due - unit.void_draws)</let>
    <let name="differs">unit.recorded is over owed or (unit.recorded is under owed and not surely(unit.must_rout))</let>
    <violation that="more losses are recorded than are due, or fewer although it need not rout">
      if unit.tally_is_loose then surely(differs) else differs
    </violation>
    <excuse because="one of these hits is only on another umpire's sheet">unit.hit_is_unconfirmed and unit.recorded is under owed</excuse>
    <excuse because="the umpires' watches leave open how it stood when it was hit">unit.hit_is_unsure</excuse>
    <excuse because="its sheet notes no fire on it, and the sheet of an enemy is lacking">
      unit.hits_may_be_missing and unit.recorded is over owed
    </excuse>
    <excuse because="the record does not say which numbers the men hold, so some may have been drawn again">
      unit.recorded is over owed and not unit.has_loss_rows and not unit.numbers_are_known
    </excuse>
    <excuse because="a number that nobody holds may have used up a loss">
      not draw_again and unit.recorded is under owed and (unit.numbers_noted is 0 or not unit.numbers_are_known)
    </excuse>
    <message>{unit} takes {unit.causes}: {owed|loss|losses} due, {unit.recorded} recorded</message>
    <measured>{unit.recorded|loss|losses}</measured>
    <limit>{owed|loss|losses} due</limit>
  </pattern>
</topic>
