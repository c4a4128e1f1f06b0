<topic>
  <rule id="sheltered" name="rear-retreat-is-safe" on="hit eliminate">
    <title>A unit that retires to a rear position cannot be hit</title>
    <each>unit in actors</each>
    <violation that="the unit is hit or eliminated in the period in which it retires to a rear position">
      unit.retreat is rear and unit.retired_in is period
    </violation>
    <message>{unit} is {if verb is hit then 'hit' else 'eliminated'} on its way to a rear position</message>
    <explanation>One that retires in the open is on the table, and can be.</explanation>
    <example expect="violation" title="to the rear">
      period 1
      retire rifles rear cause=combat
      hit rifles
    </example>
    <example expect="silent" title="in the open">
      period 1
      retire rifles open cause=combat
      place rifles 5
      hit rifles
    </example>
  </rule>

  <rule id="struck-off" name="unseen-units-stay-in-play" on="eliminate silence">
    <title>A defender that has not been seen is not taken out of play</title>
    <each that="the unit is a defender that is eliminated or silenced">unit in actors where unit.defends</each>
    <review because="only the base game can say how it is reached"
            that="it has never been on the table, hit or shelled, and if it is only silenced it has not fired either">
      not unit.ever_placed and not unit.entered and not unit.under_fire and (verb is eliminate or unit.shots is 0)
    </review>
    <message>{unit} is {if verb is eliminate then 'eliminated' else 'silenced'}, though it has not been placed, hit or shelled</message>
    <explanation>
      Such a line lifts the unit's duty to fire or to enter, and so could hide any breach of it. Where the base game does
      reach the unit, as with fire on an off-table battery, write a "hit" first.
    </explanation>
    <example expect="review" title="a hidden gun">
      period 1
      silence gun
    </example>
    <example expect="silent" title="after shelling">
      period 1
      shell 2
      eliminate gun
    </example>
  </rule>

  <rule id="veterans-stand" name="veterans-do-not-retire" on="retire">
    <title>Veteran infantry in the first line does not retire because of the crossing</title>
    <each that="the unit retires, and was not placed in another sector or line than it was dealt">
      unit in actors where not unit.misplaced
    </each>
    <violation that="it is veteran or elite infantry in the first line, and retires because its wire was crossed">
      unit.steadfast and cause is crossing and unit.wire_crossed
    </violation>
    <mark>unit.sector</mark>
    <message>{unit} is {unit.quality} infantry in the first line, and retires because of the crossing</message>
    <explanation>Other units may. Shelling may make any unit retire.</explanation>
    <example expect="violation" title="from the crossing">
      period 1
      attack a 9
      cross a
      retire guards open cause=crossing
    </example>
    <example expect="silent" title="from shelling">
      period 1
      attack a 9
      cross a
      shell 9
      retire guards open cause=shelling
    </example>
  </rule>

  <rule id="retreat" name="retreats-follow-their-cause">
    <title>A unit retires for a cause that it has, and as its test says</title>
    <check on="retire">
      <each that="the unit retires for a stated cause, and was not placed in another sector or line than it was
                  dealt">
        unit in actors where not unit.misplaced and stated('cause')
      </each>
      <violation that="the cause is a crossing, and no wire has been crossed anywhere">
        cause is crossing and first_crossing is none
      </violation>
      <review because="the base game may let a crossing shake the neighbours"
              that="the cause is a crossing, and the wire of its own sector has not been crossed">
        cause is crossing and not unit.wire_crossed
      </review>
      <review because="the shelling may only have been left out"
              that="the cause is shelling, and the record shows none on its sector and line in this period">
        cause is shelling and shelling_result(unit.sector, unit.line) is none
      </review>
      <message>{unit} retires because of {cause}, and the record shows none at its post</message>
    </check>
    <check on="retire">
      <each that="the unit retires, and was not placed in another sector or line than it was dealt">
        unit in actors where not unit.misplaced
      </each>
      <violation that="its test gives the other kind of retreat">
        surely(unit.retreat_due is one of (open, rear) and retreat is not unit.retreat_due)
      </violation>
      <message>{unit} retires as "{retreat}", and its test gives "{unit.retreat_due}"</message>
    </check>
    <check on="period-end">
      <each that="the unit is a defender that was not placed in another sector or line than it was dealt">
        unit in defender.units where not unit.misplaced
      </each>
      <when that="the period has no finding for a solo phase that was left out">not skip_is_reported</when>
      <violation that="its test makes it retire, and it has not">unit.retreat_due is one of (open, rear)</violation>
      <mark>unit.sector</mark>
      <message>{unit} must retire because of {unit.retreat_cause}, and does not</message>
    </check>
    <check on="period-end">
      <each that="the defender was moved when it had to retire, is still in play, and has no retreat recorded">
        unit in defender.units where unit.moved_when_shaken and unit.in_position and unit.retreat is none
      </each>
      <review because="the move may have been its retreat" that="its retreat is no longer due at the period's end">
        unit.retreat_due is not one of (open, rear)
      </review>
      <mark>unit.sector</mark>
      <message>{unit} must retire, and is moved without a "retire"</message>
    </check>
    <explanation>
      Whether a unit retires is for the base game. The player gives its result on a "shell" or "cross", or a derived set
      fills in retreat_table; without either, no retreat is compulsory.
    </explanation>
    <example expect="violation" title="no crossing">
      period 1
      retire rifles open cause=crossing
    </example>
    <example expect="violation" title="it stays against the result">
      period 1
      shell 5 first result=rear
      period 2
    </example>
    <example expect="violation" title="it goes the other way">
      period 1
      shell 5 first result=rear
      retire rifles open cause=shelling
    </example>
    <example expect="silent" title="as the result says">
      period 1
      shell 5 first result=rear
      retire rifles rear cause=shelling
      period 2
    </example>
  </rule>
</topic>
