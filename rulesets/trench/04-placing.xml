<topic>
  <rule id="placed-early" name="hidden-until-revealed" on="placing">
    <title>A defender stays off the table until the rules place it</title>
    <each that="the defender is placed, and not in another sector or line than it was dealt">
      unit in actors where not unit.misplaced
    </each>
    <violation that="nothing has revealed it yet">unit.placing is not_yet</violation>
    <violation that="it is due only at the period's end, and the attacker acted again after it was placed">
      unit.placing is period_end and play_went_on
    </violation>
    <excuse because="the book can be read to place the lines of every sector">
      not crossing_reveals_whole_front and (unit.placing_by_front is one of (at_once, overdue)
        or (unit.placing_by_front is period_end and not play_went_on))
    </excuse>
    <excuse because="the book also says that a crossing places every unit of its line">
      unit.arm is mortar and unit.retreat is none and first_crossing is not none
        and (unit.line is first or first_crossing is under period or not play_went_on)
    </excuse>
    <mark>unit.sector</mark>
    <message>
      {unit} is placed {if surely(unit.placing is period_end) then "before the period's end"
      else if unit.arm is mortar then 'before its shots or a crossing reveal it' else 'before anything reveals it'}
    </message>
    <explanation>
      Firing before the wire is crossed does not reveal a unit. (The book also says that all who open fire are placed;
      this is its more specific sentence.) A mortar that has fired stays hidden until its third shot, or until the wire of its sector is
      crossed. The second line, and a unit that retires to a rear position, wait for the period's end.
    </explanation>
    <example expect="violation" title="a gun that fires before the crossing">
      period 1
      attack a 2
      fire gun 2
      place gun 2
    </example>
    <example expect="violation" title="a mortar after two shots">
      period 1
      attack a 11
      fire tubes 11
      period 2
      fire tubes 11
      place tubes 11
    </example>
    <example expect="violation" title="the second line, in time to be fired on">
      period 1
      attack a 5
      cross a
      place reserve 5
      hit reserve
    </example>
    <example expect="silent" title="the first line at once, the second at the end">
      period 1
      attack a 5
      cross a
      place rifles 5
      hit rifles
      place reserve 5
      period 2
    </example>
  </rule>

  <rule id="placed-late" name="placed-when-revealed">
    <title>A defender is placed when the rules reveal it</title>
    <check on="period-end">
      <each that="the defender is in play but not on the table, and its placing was not missed before">
        unit in defender.units where unit.awaited and not unit.missed
      </each>
      <when that="the period has no finding for a solo phase that was left out">not skip_is_reported</when>
      <violation that="it was to be placed at once">unit.placing is at_once</violation>
      <excuse because="the book can be read to place only the sector that was crossed">unit.placing_by_sector is not at_once</excuse>
      <mark>unit.sector</mark>
      <message>{unit} is to be placed at once in period {period}, and is not</message>
    </check>
    <check on="resume">
      <each that="the defender is in play but not on the table, and its placing was not missed before">
        unit in defender.units where unit.awaited and not unit.missed
      </each>
      <when that="the period before has no finding for a solo phase that was left out">not skipped_last_period</when>
      <violation that="it was to be placed at the end of an earlier period">unit.placing is overdue</violation>
      <excuse because="the book can be read to place only the sector that was crossed">unit.placing_by_sector is not overdue</excuse>
      <mark>unit.sector</mark>
      <message>{unit} is to be placed at the end of period {period - 1}, and is not</message>
    </check>
    <check on="place">
      <each that="the defender is placed, and was not on the table">unit in actors where not unit.placed</each>
      <review because="it comes in the right period, and may only have been noted late"
              that="it was to be placed at once in this period, and fire was resolved first">
        unit.passed_over and not unit.missed
      </review>
      <mark>named_sector</mark>
      <message>{unit} is to be placed at once, and fire is resolved before it is</message>
    </check>
    <explanation>
      At once: a unit that fires after its wire is crossed, one that retires in the open, a mortar after its third shot
      or the crossing of its wire, and the first line on a crossing. At the period's end: the second line on a crossing,
      and a unit that retires to a rear position. These may also be noted first thing in the next period.
    </explanation>
    <example expect="violation" title="a mortar after three shots">
      period 1
      attack a 11
      fire tubes 11
      fire tubes 11
      fire tubes 11
      period 2
      period 3
    </example>
    <example expect="violation" title="a rear position">
      period 1
      retire rifles rear cause=combat
      period 2
      period 3
    </example>
    <example expect="review" title="after the fire">
      period 1
      retire rifles open cause=combat
      hit rifles
      place rifles 5
    </example>
    <example expect="silent" title="noted as the next period begins">
      period 1
      retire rifles rear cause=combat
      period 2
      place rifles 5 rear
      period 3
    </example>
  </rule>
</topic>
