<topic>
  <rule id="seal" name="deal-is-unchanged" on="deal">
    <title>Roster, seed and odds are those of the deal</title>
    <review because="the record does not show what was changed, and the play cannot be compared with the deal"
            that="the roster, seed and odds do not give the deal that was sealed">
      not seal_fits
    </review>
    <message>The seal does not fit the deal that this roster, seed and rule set give</message>
    <explanation>
      The seal covers the seed, the number of sectors, and each defender and aircraft with all that was dealt to it.
      Names, comments and the attacker's ground units may be changed freely.
    </explanation>
    <example expect="review" title="another seal">deal 1 seed=7 seal=0123456789abcdef</example>
    <example expect="silent" title="its own">deal 1 seed=7 seal=5e863c3fdb6cc1c3</example>
  </rule>

  <rule id="deal" name="placed-as-dealt" on="place">
    <title>A defender is placed in the sector and line, and at the strength, that it was dealt</title>
    <each that="the defender is placed for the first time">unit in actors where not unit.ever_placed</each>
    <violation that="it is placed in another sector than it was dealt">named_sector is not unit.sector</violation>
    <violation that="it is placed in another line than it was dealt, and has not retired to the rear">
      line is not none and line is not unit.line and unit.retreat is not rear
    </violation>
    <violation that="it is placed at another strength than it was dealt">
      strength is not none and strength is not unit.strength
    </violation>
    <excuse because="it has retired, and the base game decides where to">
      unit.retreat is not none and (strength is none or strength is at most unit.strength)
    </excuse>
    <excuse because="it has been under fire, and may have had losses">
      unit.under_fire and not unit.misplaced and strength is not none and strength is under unit.strength
    </excuse>
    <mark>named_sector</mark>
    <message>
      {unit} is not placed as it was dealt: {unit.sector},
      {if surely(unit.line is first) then 'first line, ' else if surely(unit.line is second) then 'second line, ' else ''}with
      {unit.strength|level|levels} of strength
    </message>
    <let name="strength_differs">surely(strength is not none and strength is not unit.strength)</let>
    <measured>{if strength_differs then strength else none|level|levels} of strength</measured>
    <limit>{if strength_differs then unit.strength else none|level|levels} due</limit>
    <explanation>
      The deal gives each defender on the table a sector, a line and a level of strength. A later "place" moves a
      unit by the base game, and is not judged.
    </explanation>
    <example expect="violation" title="weaker than it is">
      period 1
      attack a 5
      cross a
      place rifles 5 first strength=1
    </example>
    <example expect="review" title="weaker, after shelling">
      period 1
      shell 5
      attack a 5
      cross a
      place rifles 5 first strength=1
    </example>
    <example expect="review" title="it has retired into the next sector">
      period 1
      retire rifles open cause=combat
      place rifles 6
    </example>
    <example expect="silent" title="as dealt, and then moved">
      period 1
      attack a 5
      cross a
      place rifles 5 first strength=2
      place rifles 6 second
    </example>
  </rule>

  <rule id="aircraft" name="aircraft-enter-as-dealt">
    <title>Aircraft enter in the period that they were dealt</title>
    <check on="enter">
      <each>unit in actors</each>
      <violation that="the aircraft enters before the period that it was dealt">period is under unit.entry</violation>
      <message>{unit} enters in period {period}, and was dealt period {unit.entry}</message>
      <measured>period {period}</measured>
      <limit>period {unit.entry} due</limit>
    </check>
    <check on="period-end">
      <each that="the unit is an aircraft whose period has come, and has neither entered nor been eliminated">
        unit in all_units where unit.entry_due
      </each>
      <violation that="the period that it was dealt ends now">unit.entry is period</violation>
      <message>{unit} was dealt period {unit.entry}, and does not enter in it</message>
    </check>
    <explanation>The deal gives the aircraft of both sides their periods of entry.</explanation>
    <example expect="violation" title="too soon">
      unit wing Entente aircraft entry=2
      period 1
      enter wing
    </example>
    <example expect="violation" title="too late">
      unit wing Central aircraft entry=1
      period 1
      period 2
      enter wing
    </example>
    <example expect="silent" title="on time">
      unit wing Entente aircraft entry=2
      period 1
      period 2
      enter wing
      end
    </example>
  </rule>

  <rule id="solo-again" name="solo-phase-needs-a-cause" on="solo">
    <title>The solo phase is used again only for a new sector or a crossing</title>
    <violation that="the solo phase has been used before, and since then no new sector has been attacked and no unit
                     has crossed">
      solo_phases is over 0 and not solo_due
    </violation>
    <message>The solo phase is used again, though no new sector has been attacked and no unit has crossed the wire</message>
    <explanation>
      After the first, a solo phase needs an attack on a sector that had none before, or a unit that crosses the wire.
    </explanation>
    <example expect="violation" title="a second unit in the same sector">
      period 1
      attack a 7
      solo
      attack b 7
      solo
    </example>
    <example expect="silent" title="a new sector, then a crossing">
      period 1
      attack a 7
      solo
      attack b 8
      solo
      cross b
      solo
    </example>
  </rule>

  <rule id="solo-skipped" name="solo-phase-is-used" on="period-end">
    <title>The defence is asked when a new sector is attacked or the wire is crossed</title>
    <violation that="a solo phase is left out in which the defence would have opened fire, bombarded or placed a
                     unit">
      skip_is_breach
    </violation>
    <review because="the sealed deal decides whether anything was left out"
            that="a solo phase is left out, and the deal is sealed">
      solo_skipped and sealed
    </review>
    <message>Period {period} ends without the solo phase that its attack calls for</message>
    <explanation>
      A solo phase that is left out is one finding, whatever it would have given. If it would have given nothing,
      there is none. A line of fire or placing shows that the phase was used, even without a "solo".
    </explanation>
    <example expect="violation" title="the gun would have fired">
      period 1
      attack a 2
      period 2
    </example>
    <example expect="silent" title="nobody would have">
      period 1
      attack a 7
      period 2
    </example>
  </rule>
</topic>
