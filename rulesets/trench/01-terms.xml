<topic>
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
  <!-- The wire is asked about first, so that a shot does not make every defender's answer stale. -->
  <define name="placing_after(unit, turn: number)" about="When a defender is placed, if its lines were revealed in that period.">
    if unit.retreat is open then at_once
    else if unit.retreat is rear then at_end_of(unit.retired_in)
    else if unit.arm is mortar and (unit.shots is at least mortar_shots or unit.wire_crossed) then at_once
    else if unit.arm is mortar and unit.shots is over 0 then not_yet
    else if not surely(not unit.wire_crossed)
      and unit.fired_in is period and unit.wire_crossed and unit.fired_after_crossing(unit.sector) then at_once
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
    <each that="the unit fires, and was not placed in another sector or line than it was dealt">
      unit in actors where not unit.misplaced
    </each>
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
</topic>
