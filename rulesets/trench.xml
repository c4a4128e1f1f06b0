<?xml version="1.0" encoding="UTF-8"?>
<ruleset version="1" name="trench" game="trench">
  <title>Solo trench assault</title>
  <description>
    The solo rules for an assault on a trench line in the First World War. "hexlint solo" plays the defence by the
    definitions of this set, and its rules audit a record by the same ones. The readings are model-made, and the
    author has not confirmed them.
  </description>

  <setting name="strength_levels" type="number">How many levels of strength are dealt. The book gives no number.</setting>
  <setting name="last_entry" type="number">The last period in which aircraft may enter. The book gives none.</setting>
  <setting name="template_cm" type="number">The length of the artillery template. It belongs to the base game.</setting>
  <setting name="mortar_shots" value="3">After this many shots a mortar is placed.</setting>
  <setting name="crossing_reveals_whole_front" value="yes">A crossing places the lines of every sector. If not, only those of its own.</setting>
  <setting name="second_line_waits" value="yes">Second-line units that cannot fire before a crossing open fire only in the period after it.</setting>
  <setting name="barrage_cm" value="60">How far from the first line a fixed barrage falls.</setting>
  <setting name="barrage_periods" value="4">How long it lasts, from the period in which the wire is reached.</setting>
  <setting name="open_fire_periods" value="5">How long open fire lasts, from period 1.</setting>
  <setting name="nearest_cm" value="40">How near to the first line open fire may come.</setting>

  <!-- The deal. Each table gives whole weights; the book gives no odds, so they are all equal. -->
  <table name="sector_odds(arm, place: number)" about="The weight of a sector, also for off-table artillery.">
    <row>1</row>
  </table>
  <table name="line_odds(arm, position: line)" about="The weight of the first or the second line.">
    <row>1</row>
  </table>
  <table name="strength_odds(arm, level: number)" about="The weight of a level of strength.">
    <row>1</row>
  </table>
  <table name="entry_odds(arm, turn: number)" about="The weight of a period of entry.">
    <row>1</row>
  </table>

  <!-- Dice -->
  <table name="of_three(die: number)" about="Which of three targets is fired on.">
    <row die="1 to 2">left</row>
    <row die="3 to 4">right</row>
    <row die="5 to 6">centre</row>
  </table>
  <table name="side_of_two(die: number)" about="Of the centre and one side, whether the side is fired on.">
    <row die="1 to 3">true</row>
    <row die="4 to 6">false</row>
  </table>
  <table name="left_of_both_sides(die: number)" about="Of the two sides without the centre, whether the left is. The book has no such case.">
    <row>estimate(die is at most 3, 'how the die picks between the two sides, which the book does not say')</row>
  </table>
  <table name="mode_for(die: number)" about="The mode of the off-table artillery.">
    <row die="1 to 3">fixed</row>
    <row die="4 to 6">open</row>
  </table>
  <table name="retreat_table(reason: cause, grade: quality, level: number, die: number)"
         about="Whether a unit that is shaken retires, and how. The book has no such table, so none is made to.">
    <row>stays</row>
  </table>

  <!-- The attack -->
  <define name="attacked(sector)" about="An attacker is in it.">any unit in sector.attackers</define>
  <define name="approached(sector)" about="One is in it, and has not crossed the wire.">
    any unit in sector.attackers where unit.progress is not across
  </define>
  <define name="breached(sector)" about="One is in it, and has crossed.">any unit in sector.attackers where unit.progress is across</define>
  <define name="wire_crossed(unit)" about="The wire of a defender's own sector has been crossed.">
    first_crossing is not none and unit.sector.crossed_in is not none
  </define>
  <define name="solo_due" about="A new sector has been attacked, or a unit has crossed, since the last solo phase.">
    new_sectors is over 0 or new_crossings is over 0
  </define>
  <define name="solo_skipped" about="And the record shows nothing of the defence after that.">solo_due and unanswered</define>

  <!-- Fire -->
  <define name="in_position(unit)" about="A defender that is on the table, or may come there.">
    unit.defends and unit.arm is not one of (off_table, aircraft) and not unit.eliminated
  </define>
  <define name="fires_early(unit)" about="It can fire before the wire is crossed.">
    unit.arm is one of (mortar, artillery) or (unit.arm is machine_gun and not unit.direct)
  </define>
  <define name="seasoned(unit)" about="Infantry that is veteran or better.">
    unit.arm is infantry and unit.quality is one of (veteran, elite)
  </define>
  <define name="steadfast(unit)" about="Such infantry in the first line.">unit.seasoned and unit.line is first</define>
  <define name="has_target(unit)" about="There is an attacker on which it can fire.">
    unit.sector.breached
      or (unit.fires_early and (unit.sector.approached or unit.sector.on_left.approached or unit.sector.on_right.approached))
  </define>
  <define name="bearing_picked(own: sector, die: number)" about="Which of the three sectors before the wire the die picks.">
    if own.on_left.approached and own.on_right.approached then
      (if own.approached then of_three(die) else if left_of_both_sides(die) then left else right)
    else if not own.on_left.approached and not own.on_right.approached then centre
    else if own.approached and not side_of_two(die) then centre
    else if own.on_left.approached then left else right
  </define>
  <define name="sector_toward(own: sector, way: bearing)" about="The sector itself, or a neighbour.">
    if way is left then own.on_left else if way is right then own.on_right else own
  </define>
  <define name="target_due(unit)" about="The sector on which a unit that has a target fires.">
    if unit.sector.breached then unit.sector else sector_toward(unit.sector, bearing_picked(unit.sector, unit.target_die))
  </define>
  <define name="able_to_fire(unit)" about="It has neither retired, nor fired or been silenced in this period.">
    unit.in_position and unit.retreat is none and unit.silenced_in is not period and unit.fired_in is not period
  </define>
  <define name="in_support(unit)" about="It is in the second line, and cannot fire before a crossing.">
    unit.line is not first and not unit.fires_early
  </define>
  <define name="fire_due(unit)" about="It has yet to fire in this period.">
    unit.able_to_fire and unit.has_target and not (second_line_waits and unit.in_support and unit.sector.crossed_in is period)
  </define>
  <define name="in_arc(unit, target: sector)" about="The sector is its own, or one beside that.">
    target is unit.sector or target is unit.sector.on_left or target is unit.sector.on_right
  </define>
  <define name="fires_to_front(unit)" about="After a crossing, it may fire only on its own sector.">
    unit.wire_crossed and (unit.sector.breached or not unit.fires_early)
  </define>

  <!-- Retiring -->
  <define name="outcome_of(unit, reason: cause, result: outcome)" about="The player's own result, or else the table's.">
    if result is untested then retreat_table(reason, unit.quality, unit.strength, unit.morale_die) else result
  </define>
  <define name="after_shelling(unit)" about="What this period's shelling does to it, or none.">
    outcome_of(unit, shelling, shelling_result(unit.sector, unit.line))
  </define>
  <define name="after_crossing(unit)" about="What this period's crossing does to it, or none.">
    if unit.line is first and not unit.steadfast then outcome_of(unit, crossing, unit.sector.crossing_result) else none
  </define>
  <define name="retreat_cause(unit)" about="Why it retires, if it must.">
    if unit.after_shelling is one of (open, rear) then shelling else crossing
  </define>
  <define name="retreat_due(unit)" about="Open or rear if it has yet to retire in this period.">
    if not unit.in_position or unit.retreat is not none then stays
    else if unit.retreat_cause is shelling then unit.after_shelling else unit.after_crossing
  </define>

  <!-- Placing -->
  <define name="at_end_of(turn: number)" about="The timing of what is placed at the end of that period.">
    if turn is period then period_end else overdue
  </define>
  <define name="placing_by_line(unit, turn: number)" about="When a crossing in that period places it; 0 is no crossing.">
    if turn is 0 then not_yet else if unit.line is first then at_once else at_end_of(turn)
  </define>
  <define name="placing_after(unit, turn: number)" about="When a defender is placed, if its lines were revealed in that period.">
    if unit.retreat is open then at_once
    else if unit.retreat is rear then at_end_of(unit.retired_in)
    else if unit.arm is mortar and (unit.shots is at least mortar_shots or unit.wire_crossed) then at_once
    else if unit.arm is mortar and unit.shots is over 0 then not_yet
    else if unit.fired_in is period and unit.wire_crossed and unit.fired_after_crossing(unit.sector) then at_once
    else placing_by_line(unit, turn)
  </define>
  <define name="placing_by_sector(unit)" about="When it is placed, if a crossing reveals only its own sector.">
    placing_after(unit, if unit.wire_crossed then unit.sector.crossed_in else 0)
  </define>
  <define name="placing_by_front(unit)" about="When it is placed, if a crossing reveals every sector.">
    placing_after(unit, if first_crossing is none then 0 else first_crossing)
  </define>
  <define name="placing(unit)" about="When a defender is placed, or was to be.">
    if crossing_reveals_whole_front then unit.placing_by_front else unit.placing_by_sector
  </define>
  <define name="awaited(unit)" about="A defender that is not on the table.">unit.in_position and not unit.placed</define>
  <define name="entry_due(unit)" about="An aircraft whose period has come, and which has not entered.">
    unit.arm is aircraft and not unit.entered and not unit.eliminated and unit.entry is at most period
  </define>

  <!-- Off-table artillery -->
  <define name="has_batteries" about="The defence has off-table artillery that can fire in this period.">
    any unit in batteries where not unit.eliminated and unit.silenced_in is not period
  </define>
  <define name="batteries" about="All of its off-table artillery.">each unit in defender.units where unit.arm is off_table</define>
  <define name="mode_is_due" about="The attack has begun, and the record has yet to give the mode.">
    has_batteries and stated_mode is none and (any target in all_sectors where target.attacked)
  </define>
  <define name="fire_mode" about="As the record states it, or else by the die.">
    if stated_mode is none then mode_for(mode_die) else stated_mode
  </define>
  <define name="guns_fire_now" about="This is one of the periods of that mode.">
    if fire_mode is open then period is at most open_fire_periods
    else first_reach is not none and period is under first_reach + barrage_periods
  </define>
  <define name="bombardment_due(sector)" about="It has yet to be fired on in this period.">
    has_batteries and sector.attacked and sector.bombarded_in is not period and guns_fire_now
  </define>
  <table name="depth(stage: progress)" about="How far an attacker has come.">
    <row stage="approaching">0</row>
    <row stage="at_wire">1</row>
    <row stage="across">2</row>
  </table>
  <define name="ahead_of(unit, other: unit)" about="It is further on, by the wire or else by its distance.">
    unit is not other and (depth(unit.progress) is over depth(other.progress)
      or (unit.progress is other.progress and unit.distance is under other.distance))
  </define>
  <define name="foremost(sector)" about="The first of the attackers that no other is ahead of.">
    first(each unit in sector.attackers where no other in sector.attackers where other.ahead_of(unit))
  </define>
  <define name="stepped_back(sector, range: number)" about="Where open fire falls now, if it fell there last time.">
    greatest(nearest_cm, range - (if sector.bombarded_in is period then 0 else template_cm * (period - sector.bombarded_in)))
  </define>
  <define name="range_due(sector)" about="How far from the first line the fire falls, in cm.">
    if fire_mode is fixed then barrage_cm
    else if sector.last_range is none then greatest(nearest_cm, sector.foremost.distance)
    else sector.stepped_back(sector.last_range)
  </define>

  <!-- These keep one slip from giving several findings. -->
  <remember name="misplaced(unit)">
    <update on="place" each="unit in actors">
      unit.misplaced or (not unit.ever_placed and unit.retreat is none
        and surely(named_sector is not unit.sector or (line is not none and line is not unit.line)))
    </update>
  </remember>
  <remember name="under_fire(unit)">
    <update on="hit" each="unit in actors">true</update>
    <update on="shell" each="unit in defender.units">
      unit.under_fire or (unit.in_position and not surely(unit.sector is not named_sector or (line is not none and line is not unit.line)))
    </update>
  </remember>
  <remember name="mode_rolled_by_hand">
    <update on="mode">die is not none and mode is mode_for(die)</update>
  </remember>
  <define name="mode_is_sound" about="The record's mode is not known to be wrong.">
    mode_rolled_by_hand or not surely(fire_mode is not mode_for(mode_die))
  </define>
  <remember name="missed(unit)">
    <update on="period" each="unit in defender.units">unit.missed or (unit.awaited and surely(unit.placing is at_once))</update>
    <update on="period-end" each="unit in defender.units">unit.missed or (unit.awaited and surely(unit.placing is overdue))</update>
    <update on="retire" each="unit in actors">false</update>
  </remember>
  <remember name="passed_over(unit)" forget="period">
    <update on="hit" each="unit in defender.units">
      unit.passed_over or (not solo_due and unit.awaited and surely(unit.placing is at_once))
    </update>
  </remember>
  <remember name="had_target(unit)" forget="period">
    <update on="solo fire bombard" each="unit in defender.units">unit.had_target or surely(unit.fire_due)</update>
  </remember>
  <remember name="was_exposed(sector)" forget="period">
    <update on="solo fire bombard" each="target in all_sectors">target.was_exposed or surely(target.bombardment_due)</update>
  </remember>
  <remember name="moved_when_shaken(unit)" forget="period">
    <update on="place" each="unit in actors">unit.moved_when_shaken or surely(unit.retreat_due is one of (open, rear))</update>
  </remember>
  <remember name="had_opened(unit)">
    <update on="period" each="unit in defender.units">unit.had_opened or surely(unit.fire_due or unit.silenced_in is period)</update>
  </remember>
  <define name="skip_is_breach" about="The solo phase is left out, and the defence would have acted in it.">
    solo_skipped and not sealed
      and ((any unit in defender.units where surely((unit.fire_due and unit.shots is 0 and not unit.had_opened and not unit.in_support)
          or (unit.awaited and unit.placing_by_sector is at_once and unit.placing is at_once and not unit.missed)))
        or (any target in all_sectors where surely(target.bombardment_due)))
  </define>
  <define name="skip_is_reported" about="It is left out, and that finding stands for all that it would have given.">
    skip_is_breach or (solo_skipped and sealed)
  </define>
  <remember name="skipped_last_period">
    <update on="period-end">skip_is_reported</update>
  </remember>
  <remember name="last_cm(unit)" type="number">
    <update on="attack reach cross" each="unit in actors">if stated('cm') then cm else unit.last_cm</update>
  </remember>
  <remember name="planned_range(sector)" type="number">
    <update on="bombard" each="target in [named_sector]">
      if fire_mode is fixed or target.last_range is none then target.range_due else target.stepped_back(target.planned_range)
    </update>
  </remember>

  <pattern name="sound-firer">
    <each>unit in actors where not unit.misplaced</each>
    <mark>named_sector</mark>
  </pattern>

  <example-setup>
    side Entente
    side Central
    front 12 Central
    agree template_cm 15
    unit a Entente infantry
    unit b Entente infantry
    unit c Entente tank
    unit rifles Central infantry sector=5 line=first strength=2
    unit guards Central infantry quality=veteran sector=9 line=first strength=3
    unit reserve Central infantry sector=5 line=second strength=1
    unit gun Central artillery sector=2 line=second strength=2
    unit tubes Central mortar sector=11 line=second strength=1
  </example-setup>

  <rule id="seal" name="deal-is-unchanged" on="deal">
    <title>Roster, seed and odds are those of the deal</title>
    <review because="the record does not show what was changed, and the play cannot be compared with the deal">not seal_fits</review>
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
    <each>unit in actors where not unit.ever_placed</each>
    <violation>named_sector is not unit.sector</violation>
    <violation>line is not none and line is not unit.line and unit.retreat is not rear</violation>
    <violation>strength is not none and strength is not unit.strength</violation>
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
      <violation>period is under unit.entry</violation>
      <message>{unit} enters in period {period}, and was dealt period {unit.entry}</message>
    </check>
    <check on="period-end">
      <each>unit in all_units where unit.entry_due</each>
      <violation>unit.entry is period</violation>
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
    <violation>solo_phases is over 0 and not solo_due</violation>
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
    <violation>skip_is_breach</violation>
    <review because="the sealed deal decides whether anything was left out">solo_skipped and sealed</review>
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

  <rule id="early-fire" name="who-fires-before-the-wire" on="fire">
    <title>Before the wire is crossed only mortars, artillery and indirect machine guns fire</title>
    <use pattern="sound-firer"/>
    <violation>not unit.fires_early and not unit.wire_crossed and not surely(unit.steadfast)</violation>
    <message>{unit} fires before the wire of its sector is crossed, and is no mortar, gun or machine gun that fires indirectly</message>
    <explanation>
      Infantry, tanks and machine guns that are declared "direct" wait until an attacker is across the wire of their
      own sector.
    </explanation>
    <example expect="violation" title="infantry">
      period 1
      attack a 5
      reach a
      fire rifles 5
    </example>
    <example expect="violation" title="a machine gun that cannot fire indirectly">
      unit maxim Central machine_gun direct sector=5 line=first
      period 1
      attack a 5
      fire maxim 5
    </example>
    <example expect="silent" title="one that can, and infantry after the crossing">
      unit maxim Central machine_gun sector=5 line=first
      period 1
      attack a 5
      fire maxim 5
      cross a
      fire rifles 5
    </example>
  </rule>

  <rule id="veterans-wait" name="veterans-hold-their-fire" on="fire">
    <title>Veteran infantry in the first line holds its fire until the wire is crossed</title>
    <use pattern="sound-firer"/>
    <violation>surely(unit.steadfast) and not unit.wire_crossed</violation>
    <message>{unit} is {unit.quality} infantry in the first line, and fires before the wire of its sector is crossed</message>
    <explanation>It opens fire only when the enemy who attacks its own sector is across.</explanation>
    <example expect="violation" title="the crossing is next door">
      period 1
      attack a 9
      attack b 8
      cross b
      fire guards 9
    </example>
    <example expect="silent" title="it is its own">
      period 1
      attack a 9
      cross a
      fire guards 9
    </example>
  </rule>

  <rule id="arc" name="three-sectors-before-the-wire" on="fire">
    <title>Before the crossing, fire falls on attackers in the firer's sector or one beside it</title>
    <use pattern="sound-firer"/>
    <when>unit.fires_early</when>
    <violation>not unit.fires_to_front and not unit.in_arc(named_sector)</violation>
    <violation>not unit.wire_crossed and not named_sector.attacked</violation>
    <review because="they are no longer in the ground that indirect fire covers">
      named_sector is not unit.sector and not unit.fires_to_front and named_sector.attacked and not named_sector.approached
    </review>
    <message>
      {unit} fires on {named_sector}, {if not named_sector.attacked then 'which has no attacker'
      else if surely(unit.in_arc(named_sector)) then 'whose attackers have all crossed the wire' else 'which is out of its arc'}
    </message>
    <explanation>
      The targets are the ground beyond the wire in the firer's own sector and in the two beside it.
    </explanation>
    <example expect="violation" title="two sectors away">
      period 1
      attack a 4
      fire gun 4
    </example>
    <example expect="violation" title="nobody is there">
      period 1
      attack a 3
      fire gun 1
    </example>
    <example expect="review" title="across the neighbour's wire">
      period 1
      attack a 3
      cross a
      fire gun 3
    </example>
    <example expect="silent" title="the next sector">
      period 1
      attack a 3
      fire gun 3
    </example>
  </rule>

  <rule id="target-die" name="die-picks-the-target" on="fire">
    <title>A die picks among two or three targets</title>
    <use pattern="sound-firer"/>
    <when>unit.fires_early and not unit.fires_to_front and unit.in_arc(named_sector) and named_sector.approached</when>
    <violation>named_sector is not unit.target_due</violation>
    <excuse because="the die on the line picks it, but is not the seed's">
      die is not none and named_sector is sector_toward(unit.sector, bearing_picked(unit.sector, die))
    </excuse>
    <message>{unit} fires on {named_sector}, and its die of {unit.target_die} picks {unit.target_due}</message>
    <explanation>
      Of three targets, 1 or 2 is the left, 3 or 4 the right, and 5 or 6 the centre. Of two, 1 to 3 is the side and 4
      to 6 the centre. Left is the defender's, where the sectors' numbers are lower. For the two sides without the
      centre the book has no rule: 1 to 3 is taken as the left, and another choice is for review.
    </explanation>
    <example expect="violation" title="a 3 is the right">
      period 1
      attack a 1
      attack b 2
      attack c 3
      fire gun 2 die=3
    </example>
    <example expect="review" title="no centre">
      period 1
      attack a 1
      attack c 3
      fire gun 3 die=1
    </example>
    <example expect="unknown" title="no die">
      period 1
      attack a 1
      attack b 2
      fire gun 2
    </example>
    <example expect="silent" title="of two, a 3 is the side">
      period 1
      attack a 1
      attack b 2
      fire gun 1 die=3
    </example>
  </rule>

  <rule id="front" name="straight-ahead-after-the-wire" on="fire">
    <title>After the crossing, a unit fires on the sector directly in front</title>
    <use pattern="sound-firer"/>
    <violation>unit.fires_to_front and named_sector is not unit.sector</violation>
    <message>{unit} fires on {named_sector} after the wire of its own, {unit.sector}, has been crossed</message>
    <explanation>
      A mortar, gun or machine gun goes back to its three sectors when no attacker is left on its side of the wire.
    </explanation>
    <example expect="violation" title="still on the neighbour">
      period 1
      attack a 2
      attack b 3
      cross a
      fire gun 3
    </example>
    <example expect="silent" title="straight ahead">
      period 1
      attack a 2
      attack b 3
      cross a
      fire gun 2
    </example>
  </rule>

  <rule id="fire-again" name="one-shot-a-period" on="fire">
    <title>A defender fires once in a period</title>
    <use pattern="sound-firer"/>
    <review because="the base game decides the rate of fire">unit.fired_in is period</review>
    <message>{unit} fires again in period {period}</message>
    <explanation>The book gives no rate of fire. It matters for a mortar, which its shots bring onto the table.</explanation>
    <example expect="review" title="twice">
      period 1
      attack a 2
      fire gun 2
      fire gun 2
    </example>
    <example expect="silent" title="once in each">
      period 1
      attack a 2
      fire gun 2
      period 2
      fire gun 2
    </example>
  </rule>

  <rule id="fire-due" name="defenders-open-fire" on="period-end">
    <title>A defender that has a target opens fire</title>
    <each>unit in defender.units where unit.able_to_fire and not unit.misplaced</each>
    <when>not skip_is_reported</when>
    <violation>unit.fire_due</violation>
    <review because="its target had gone by the period's end">unit.had_target</review>
    <excuse because="the base game decides whether it goes on firing; a &quot;silence&quot; says that it cannot">
      unit.shots is over 0 or unit.had_opened
    </excuse>
    <excuse because="the book does not say when the second line joins in">unit.in_support</excuse>
    <mark>unit.sector</mark>
    <message>{unit} has a target in period {period}, and does not fire</message>
    <explanation>
      Opening fire is compulsory. It is taken to go on with one shot in each period, for as long as there is a target.
    </explanation>
    <example expect="violation review" title="it never opens fire">
      period 1
      attack a 2
      solo
      period 2
      period 3
    </example>
    <example expect="silent" title="it fires, and is then silenced">
      period 1
      attack a 2
      solo
      fire gun 2
      period 2
      silence gun
      period 3
    </example>
  </rule>

  <rule id="placed-early" name="hidden-until-revealed" on="placing">
    <title>A defender stays off the table until the rules place it</title>
    <each>unit in actors where not unit.misplaced</each>
    <violation>unit.placing is not_yet</violation>
    <violation>unit.placing is period_end and play_went_on</violation>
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
      <each>unit in defender.units where unit.awaited and not unit.missed</each>
      <when>not skip_is_reported</when>
      <violation>unit.placing is at_once</violation>
      <excuse because="the book can be read to place only the sector that was crossed">unit.placing_by_sector is not at_once</excuse>
      <mark>unit.sector</mark>
      <message>{unit} is to be placed at once in period {period}, and is not</message>
    </check>
    <check on="resume">
      <each>unit in defender.units where unit.awaited and not unit.missed</each>
      <when>not skipped_last_period</when>
      <violation>unit.placing is overdue</violation>
      <excuse because="the book can be read to place only the sector that was crossed">unit.placing_by_sector is not overdue</excuse>
      <mark>unit.sector</mark>
      <message>{unit} is to be placed at the end of period {period - 1}, and is not</message>
    </check>
    <check on="place">
      <each>unit in actors where not unit.placed</each>
      <review because="it comes in the right period, and may only have been noted late">unit.passed_over and not unit.missed</review>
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

  <rule id="sheltered" name="rear-retreat-is-safe" on="hit eliminate">
    <title>A unit that retires to a rear position cannot be hit</title>
    <each>unit in actors</each>
    <violation>unit.retreat is rear and unit.retired_in is period</violation>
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
    <each>unit in actors where unit.defends</each>
    <review because="only the base game can say how it is reached">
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
    <each>unit in actors where not unit.misplaced</each>
    <violation>unit.steadfast and cause is crossing and unit.wire_crossed</violation>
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
      <each>unit in actors where not unit.misplaced and stated('cause')</each>
      <violation>cause is crossing and first_crossing is none</violation>
      <review because="the base game may let a crossing shake the neighbours">cause is crossing and not unit.wire_crossed</review>
      <review because="the shelling may only have been left out">cause is shelling and shelling_result(unit.sector, unit.line) is none</review>
      <message>{unit} retires because of {cause}, and the record shows none at its post</message>
    </check>
    <check on="retire">
      <each>unit in actors where not unit.misplaced</each>
      <violation>surely(unit.retreat_due is one of (open, rear) and retreat is not unit.retreat_due)</violation>
      <message>{unit} retires as "{retreat}", and its test gives "{unit.retreat_due}"</message>
    </check>
    <check on="period-end">
      <each>unit in defender.units where not unit.misplaced</each>
      <when>not skip_is_reported</when>
      <violation>unit.retreat_due is one of (open, rear)</violation>
      <mark>unit.sector</mark>
      <message>{unit} must retire because of {unit.retreat_cause}, and does not</message>
    </check>
    <check on="period-end">
      <each>unit in defender.units where unit.moved_when_shaken and unit.in_position and unit.retreat is none</each>
      <review because="the move may have been its retreat">unit.retreat_due is not one of (open, rear)</review>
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

  <rule id="mode" name="die-picks-the-mode" on="mode">
    <title>A die picks a fixed barrage or open fire</title>
    <violation>stated_mode is none and mode is not mode_for(mode_die)</violation>
    <excuse because="the die on the line gives it, but is not the seed's">mode_rolled_by_hand</excuse>
    <review because="the book does not say whether the die may be rolled again">stated_mode is not none and mode is not stated_mode</review>
    <against>batteries</against>
    <message>
      The off-table artillery's mode is "{mode}", and {if stated_mode is none then 'its die gives' else 'it was'} "{fire_mode}"
    </message>
    <explanation>1 to 3 is a fixed barrage, and 4 to 6 open fire. One die is rolled for the whole defence.</explanation>
    <example expect="violation" title="a 4 is open fire">
      period 1
      mode fixed die=4
    </example>
    <example expect="silent" title="a 3 is a barrage">
      period 1
      mode fixed die=3
    </example>
  </rule>

  <rule id="bombarded" name="every-attacked-sector">
    <title>Off-table artillery fires on every attacked sector, in the periods of its mode</title>
    <check on="bombard">
      <when>mode_is_sound</when>
      <violation>named_sector.attacked_in is none or not guns_fire_now</violation>
      <against>batteries</against>
      <mark>named_sector</mark>
      <message>
        The off-table artillery fires on {named_sector} {if named_sector.attacked_in is none then 'before it is attacked'
        else 'outside the periods of its mode'}
      </message>
    </check>
    <check on="period-end">
      <each>target in all_sectors</each>
      <when>not skip_is_reported and mode_is_sound</when>
      <violation>target.bombardment_due</violation>
      <review because="its attackers had gone by the period's end">
        target.was_exposed and has_batteries and target.bombarded_in is not period and guns_fire_now
      </review>
      <against>batteries</against>
      <mark>target</mark>
      <message>The off-table artillery does not fire on {target}, which is attacked in period {period}</message>
    </check>
    <explanation>
      A fixed barrage lasts 4 periods, the first being that in which an attacker reaches the wire anywhere. Open fire
      lasts from period 1 to period 5.
    </explanation>
    <example expect="violation" title="a barrage before the wire is reached">
      period 1
      attack a 7
      mode fixed die=1
      bombard 7 cm=60 marker=a
    </example>
    <example expect="violation" title="one of two sectors is spared">
      unit heavy Central off_table
      period 1
      attack a 7 cm=90
      attack b 8 cm=90
      mode open die=6
      bombard 7 cm=90 marker=a
      period 2
    </example>
    <example expect="silent" title="from the wire on">
      unit heavy Central off_table
      period 1
      attack a 7
      solo
      mode fixed die=1
      period 2
      reach a
      bombard 7 cm=60 marker=a
      period 3
    </example>
  </rule>

  <pattern name="sound-bombardment">
    <when>mode_is_sound and named_sector.attacked and guns_fire_now</when>
    <against>batteries</against>
    <mark>named_sector</mark>
  </pattern>

  <rule id="marker" name="marker-on-the-foremost" on="bombard">
    <title>The marker goes on the foremost attacker</title>
    <use pattern="sound-bombardment"/>
    <when>stated('marker') or (count unit in named_sector.attackers) is over 1</when>
    <violation>marker is not in named_sector.attackers</violation>
    <violation>any unit in named_sector.attackers where unit.ahead_of(marker)</violation>
    <with>marker</with>
    <message>The marker in {named_sector} is on {marker}, and the foremost attacker there is {named_sector.foremost}</message>
    <explanation>Each sector has its own marker. Of units that are level, any will do.</explanation>
    <example expect="violation" title="on the second wave">
      period 1
      attack a 7 cm=90
      attack b 7 cm=110
      mode open die=6
      bombard 7 cm=90 marker=b
    </example>
    <example expect="silent" title="on the first">
      period 1
      attack a 7 cm=90
      attack b 7 cm=110
      mode open die=6
      bombard 7 cm=90 marker=a
    </example>
  </rule>

  <rule id="range" name="where-the-fire-falls" on="bombard">
    <title>A barrage falls at 60 cm; open fire steps back by the template, to 40 cm</title>
    <use pattern="sound-bombardment"/>
    <violation>cm is not named_sector.range_due and cm is not named_sector.planned_range</violation>
    <excuse because="the book can be read to put the fire on the foremost attacker anew in each period">
      fire_mode is open and (any unit in named_sector.attackers where unit.last_cm is not none
        and cm is greatest(nearest_cm, unit.last_cm) and not surely(unit is not named_sector.foremost))
    </excuse>
    <message>The fire on {named_sector} falls {cm} cm from the first line, and is due at {named_sector.range_due} cm</message>
    <explanation>
      Open fire begins on the foremost attacker of a sector, and in each later period comes nearer to the first line by
      the template's length, until it stands at the nearest distance.
    </explanation>
    <example expect="violation" title="a barrage at 50 cm">
      period 1
      attack a 7
      reach a
      mode fixed die=2
      bombard 7 cm=50 marker=a
    </example>
    <example expect="violation" title="a step too far">
      period 1
      attack a 7 cm=50
      mode open die=5
      bombard 7 cm=50 marker=a
      period 2
      bombard 7 cm=35 marker=a
    </example>
    <example expect="review" title="it follows the attacker">
      period 1
      attack a 7 cm=100
      mode open die=5
      bombard 7 cm=100 marker=a
      period 2
      attack a 7 cm=70
      bombard 7 cm=70 marker=a
    </example>
    <example expect="silent" title="65, 50, 40">
      period 1
      attack a 7 cm=65
      mode open die=5
      bombard 7 cm=65 marker=a
      period 2
      bombard 7 cm=50 marker=a
      period 3
      bombard 7 cm=40 marker=a
    </example>
  </rule>
</ruleset>
