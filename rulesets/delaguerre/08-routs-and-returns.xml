<topic>
  <rule id="rout" name="rout-number">
    <title>A unit routs at its rout number, and not before</title>
    <check on="stand">
      <each that="the unit stays on the field, the record has its sheet, and nothing but its losses makes it rout">
        unit in actors where unit.has_sheet
          and not (unit.ridden_down or unit.square_broken or unit.commander_down or surely(unit.neutralised))
      </each>
      <violation that="its losses have reached its rout number">unit.at_rout_number</violation>
      <message>{unit} has {unit.losses|loss|losses} and routs at {unit.rout_number} ({unit.morale}, {unit.strength + 1} in all), but stays on the field</message>
      <measured>{unit.losses|loss|losses}</measured>
      <limit>under {unit.rout_number|loss|losses} to stay</limit>
    </check>
    <check on="rout">
      <each that="the unit routs, and is not cavalry">unit in actors where unit.kind is not cavalry</each>
      <violation that="it has no cause to rout, even with the losses that are due and not yet noted">
        not unit.must_rout and unit.losses + unit.unnoted is under unit.rout_number
          and (unit.kind is not gun or unit.standing - unit.unnoted is over neutralised_servers)
      </violation>
      <excuse because="one of the numbers drawn may have been the commander's">
        unit.numbers_noted is over 0 and not surely(unit.commander_number is over 0)
      </excuse>
      <excuse because="its sheet notes no fire on it, and the sheet of an enemy is lacking">
        unit.hits_may_be_missing and unit.losses is 0
      </excuse>
      <message>{unit} routs with {unit.losses|loss|losses}, but its rout number is {unit.rout_number} ({unit.morale}, {unit.strength + 1} in all), and the sheet gives no other cause</message>
      <measured>{unit.losses|loss|losses}</measured>
      <limit>at least {unit.rout_number|loss|losses} to rout without another cause</limit>
    </check>
    <check on="rout">
      <each>unit in actors</each>
      <review because="the row may only have been written late"
              that="the rout is noted later after its cause than allowed">
        unit.minutes_late is over rout_minutes
      </review>
      <message>{unit} routs only {unit.minutes_late|minute|minutes} after it had to</message>
      <measured>{unit.minutes_late|minute|minutes}</measured>
      <limit>at most {rout_minutes|minute|minutes}</limit>
    </check>
    <explanation>
      Section 9. The rout number is 50% of the starting strength for veterans, 40% for trained troops and 30% for
      recruits, with the commander counted and a half rounded up. If the commander fell, note "commander" with the loss.
    </explanation>
    <example expect="violation" title="8 losses, and it fires on twice">
      volley 10:00 bp rp 4
      loss 10:00 rp 8
      volley 10:05 rp bs
      volley 10:10 rp bs
    </example>
    <example expect="violation" title="it routs at 6">
      volley 10:00 bp rp 3
      loss 10:00 rp 6
      rout 10:01 rp
    </example>
    <example expect="review" title="it routs half an hour late">
      volley 10:00 bp rp 4
      loss 10:00 rp 8
      rout 10:30 rp
    </example>
    <example expect="silent" title="it routs at 8">
      volley 10:00 bp rp 4
      loss 10:00 rp 8
      rout 10:01 rp
    </example>
  </rule>

  <rule id="return-wait" name="five-minutes-at-the-rally-point" on="return">
    <title>A routed unit waits five minutes at the rally point</title>
    <each that="the unit comes back after a rout">unit in actors where unit.status is one of (routed, waiting)</each>
    <violation that="it has not waited long enough at the rally point">
      unit.minutes_waited is under rally_minutes
    </violation>
    <message>{unit} comes back after {unit.minutes_waited|minute|minutes} at the rally point, where {rally_minutes} are due</message>
    <measured>{unit.minutes_waited|minute|minutes}</measured>
    <limit>at least {rally_minutes|minute|minutes}</limit>
    <explanation>Sections 9.3 and 10.1. The time runs from its arrival. It then has its full strength again.</explanation>
    <example expect="violation" title="four minutes">
      charge 10:00 bc rp outcome=routed
      rally 10:03 rp
      order 10:05 rp attack target=bp
      return 10:07 rp
    </example>
    <example expect="unknown" title="its arrival is not noted">
      charge 10:00 bc rp outcome=routed
      order 10:05 rp attack target=bp
      return 10:08 rp
    </example>
    <example expect="silent" title="five minutes">
      charge 10:00 bc rp outcome=routed
      rally 10:03 rp
      order 10:05 rp attack target=bp
      return 10:08 rp
    </example>
  </rule>

  <rule id="return-order" name="a-return-needs-a-new-order" on="return">
    <title>A routed unit comes back only with a new order</title>
    <each that="the unit comes back after a rout">unit in actors where unit.status is one of (routed, waiting)</each>
    <violation that="it has no new order">not unit.has_new_order</violation>
    <excuse because="the record has no order at all for this unit">not unit.ever_ordered</excuse>
    <message>{unit} comes back without a new order, which puts it out of the game at {points_for(unordered_return)} points</message>
    <explanation>
      Section 9.3. Without the order it waits. If the umpire notes its own initiative with "disobey", that is scored
      and is no finding.
    </explanation>
    <example expect="violation" title="it just fires again">
      order 09:55 rp attack target=bp
      charge 10:00 bc rp outcome=routed
      rally 10:03 rp
      volley 10:20 rp bs
    </example>
    <example expect="silent" title="it waits">
      order 09:55 rp attack target=bp
      charge 10:00 bc rp outcome=routed
      rally 10:03 rp
      volley 10:40 bp rs
    </example>
  </rule>

  <rule id="return-blocked" name="no-return-while-the-enemy-holds-the-rally-point" on="return">
    <title>No unit comes back while the enemy holds its rally point</title>
    <each that="the unit comes back after a rout">unit in actors where unit.status is one of (routed, waiting)</each>
    <violation that="the enemy holds its rally point">unit.side.rally_point_lost</violation>
    <message>{unit} comes back while the enemy holds its rally point</message>
    <explanation>Section 3.1. Its side must first take the point back.</explanation>
    <example expect="violation" title="the point is lost">
      charge 10:00 bc rp outcome=routed
      take 10:05 bp camp
      return 10:20 rp
    </example>
    <example expect="silent" title="it has been taken back">
      charge 10:00 bc rp outcome=routed
      take 10:05 bp camp
      take 10:12 rs camp
      return 10:20 rp
    </example>
  </rule>

  <rule id="return-unrouted" name="a-return-follows-a-rout" on="return">
    <title>Only a routed unit returns</title>
    <each>unit in actors</each>
    <review because="a row may be missing; its losses stand"
            that="the unit comes back, and the record has no rout of it">
      unit.status is one of (fighting, merged)
    </review>
    <message>{unit} returns, but the record has no rout of it</message>
    <explanation>Section 9.3. A unit regains its strength only by way of a rout and the rally point.</explanation>
    <example expect="review" title="no rout">return 10:00 rp</example>
    <example expect="silent" title="after one">
      charge 10:00 bc rp outcome=routed
      return 10:20 rp
    </example>
  </rule>

  <rule id="out-of-game" name="a-unit-that-is-out-stays-out" on="act return">
    <title>A unit that is out of the game does nothing more</title>
    <each that="the unit acts or comes back, and has not been reported for this before">
      unit in actors where not unit.is_barred
    </each>
    <violation that="it is out of the game, or has merged into another unit">
      unit.status is out or (unit.status is merged and verb is not none)
    </violation>
    <message>{unit} acts, although it is {if unit.status is out then 'out of the game' else 'part of another unit'}</message>
    <explanation>Sections 6 and 9.3. A sabred crew is out, and so is a unit that left the rally point on its own.</explanation>
    <example expect="violation" title="a sabred crew fires, twice">
      charge 10:00 bc rg outcome=sabred
      cannon 10:10 rg bp paces=100
      cannon 10:15 rg bp paces=100
    </example>
    <example expect="silent" title="it had repulsed the charge">
      charge 10:00 bc rg metres=60 outcome=repulsed
      cannon 10:10 rg bp paces=100
    </example>
  </rule>
</topic>
