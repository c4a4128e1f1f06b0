/* The course of a game: the end of the set-up, turns, phases and the end of the record. */
#include "games/hex/state/battle.h"

static void judge_position(struct battle *battle, enum moment_kind kind, const struct message *cap)
{
    struct side *side = &battle->sides[battle->phase.side];
    side->positions_judged++;
    /* Where saves leave the enemy's play in doubt, the fog hides even where it stood. */
    if (judges_through_fog(battle->tables) && battle->phase.is_estimated && infers_sightings(battle->tables))
        return;
    battle_fire_moment(
        battle, TRIGGER_POSITION,
        &(struct moment){
            .kind = kind, .party = (uint8_t)battle->phase.side, .round = side->positions_judged, .cap = cap});
}

static void close_phase(struct battle *battle)
{
    struct phase phase = battle->phase;
    phase.is_open = false;
    battle_set_phase(battle, phase);
}

/* As if a movement phase of each side had begun and ended here. */
static void judge_standstill(struct battle *battle, enum moment_kind kind, const struct message *cap)
{
    store_restart(&battle->store);
    column_set(battle->tables->surveying_setup, 0, kind == MOMENT_OF_SETUP);
    for (uint32_t side = 0; side < battle->side_count; side++) {
        battle_set_phase(battle, (struct phase){true, false, side, battle->form->moving_phase, battle->event->at});
        judge_position(battle, kind, cap);
    }
    column_set(battle->tables->surveying_setup, 0, false);
    close_phase(battle);
}

static void take_night_from_settings(struct battle *battle)
{
    struct clock *clock = &battle->clock;
    struct value from;
    struct value to;
    bool has_from = judge_setting(battle->judge, "night_from", TYPE_TIME, &from);
    bool has_to = judge_setting(battle->judge, "night_to", TYPE_TIME, &to);
    clock->dusk = has_from ? from.least.numerator : clock->dusk;
    clock->dawn = has_to ? to.least.numerator : clock->dawn;
    clock->has_night_hours = clock->has_night_hours || (has_from && has_to);
    clock->is_night_estimated = clock->is_night_estimated && !(has_from && has_to);
    if (!clock->has_night_hours)
        judge_add_coverage_gap(
            battle->judge,
            (struct coverage_gap){.needs = NEED_NIGHT,
                                  .reason = MSG("the record does not say when night falls; add a line such as "
                                                "\"night 20:00 05:00\", or set night_from and night_to")});
}

void battle_declare_coverage_gap(struct battle *battle, uint64_t events, bool is_inferred)
{
    enum { QUIET_EFFECTS = 1 << EFFECT_SET | 1 << EFFECT_HIDE | 1 << EFFECT_REVEAL | 1 << EFFECT_ADOPT };
    const struct hex_form *form = battle->form;
    /* What rests on an inferred sighting is marked finding by finding. */
    events &= is_inferred ? ~form->reveal_events : UINT64_MAX;
    if (!battle->judge || events == 0)
        return;
    struct message_list words = {0};
    struct coverage_gap gap = {events, .is_inferred = is_inferred};
    bool has_quiet_event = false;
    for (int i = 0; i < form->event_count; i++) {
        const struct event_form *event = &form->events[i];
        if (!(events >> i & 1))
            continue;
        message_list_add(&words, battle->arena, MSG("\"%s\"", MSG_WORD("verb", event->verb->name)));
        gap.needs |= event->needs;
        has_quiet_event = has_quiet_event || (event->kinds != 0 && !(event->kinds & ~(uint32_t)QUIET_EFFECTS));
    }
    gap.triggers |= gap.needs & NEED_MOVES ? UINT64_C(1) << form_trigger(form, TRIGGER_MOVES_END) : 0;
    gap.reason = is_inferred ? MSG("the record only infers %s", MSG_ALL_OF(words))
                             : MSG("the record holds no %s", MSG_ONE_OF(words));
    judge_add_coverage_gap(battle->judge, gap);
    /* Few rules are judged on an event that only sets values, but any may rely on those. */
    if (has_quiet_event)
        judge_add_coverage_gap(battle->judge, (struct coverage_gap){UINT64_MAX, 0, true, false, gap.reason});
}

void battle_declare_fog_gap(struct battle *battle)
{
    if (battle->judge && index_in(battle->tables->viewer, 0) != NOBODY)
        judge_add_coverage_gap(
            battle->judge,
            (struct coverage_gap){.reason = MSG("one side's view lacks the enemy's events"), .duties = UINT64_MAX});
}

bool battle_start(struct battle *battle, struct position at)
{
    if (!battle_has_map(battle))
        return errors_add(battle->errors, at, MSG("the record has no \"map\" and no \"scenario\"; is it truncated?"));
    battle_settle_pending(battle, true);
    battle->is_setup_over = true;
    battle_edit_event(battle)->at = at;
    battle_swap_marks(battle, (struct event_marks){0});
    for (uint32_t unit = 0; unit < battle->roster.count && !battle->roster.is_only_compared; unit++)
        battle_enlist(battle, unit);
    battle_restart_losses(battle);
    if (!battle->judge)
        return true;
    battle->keeps_history = judge_ruleset(battle->judge)->needs & NEED_HISTORY;
    battle_declare_unknowns(battle);
    battle_declare_fog_gap(battle);
    take_night_from_settings(battle);
    clock_show(&battle->clock, battle->tables);
    battle_declare_coverage_gap(battle, battle->coverage->inferred_events, true);
    battle_declare_coverage_gap(battle, battle->coverage->lacking_events & ~battle->coverage->inferred_events, false);
    struct index_list *actors = &battle_edit_event(battle)->actors;
    actors->count = 0;
    for (uint32_t unit = 0; unit < battle->roster.count; unit++) {
        if (unit_is_on_map(battle->tables, unit) && !index_list_add(actors, battle->arena, unit))
            return false;
    }
    battle_fire(battle, TRIGGER_CHANGE);
    judge_standstill(battle, MOMENT_OF_SETUP, NULL);
    return true;
}

static void end_phase_of_unit(struct battle *battle, uint32_t unit)
{
    const struct hex_tables *tables = battle->tables;
    struct unit_record *record = &battle->roster.units[unit];
    if (unit_has_moved(tables, unit) && column_word(tables->moved_before, unit) != true)
        column_state(tables->moved_before, unit, true, unit_cell_estimate(tables, unit) != 0);
    column_set(tables->moved, unit, false);
    column_set(tables->hexes_moved, unit, 0);
    column_set(tables->just_detached, unit, false);
    for (int i = 0; i < battle->form->counter_count; i++)
        column_set(tables->counters[i], unit, 0);
    record->was_given_move = false;
    record->evidence = NULL;
    /* A position with no play points at the lines that put its units there. */
    record->is_active = !battle->has_play;
    record->last_order = battle->has_play ? (struct position){0} : record->last_order;
}

static void begin_period(struct battle *battle, enum period period)
{
    if (battle->keeps_history)
        ((struct history *)block_edit(battle->tables->history))->serials[period]++;
}

void battle_end_phase(struct battle *battle)
{
    const struct message *cap =
        truth_in(battle->tables->unfinished, 0) ? MSG("the record ends before the phase does") : NULL;
    battle_end_moves(battle, cap);
    battle_end_attack(battle, cap);
    struct event_marks marks = battle_swap_marks(battle, (struct event_marks){0});
    if (battle->phase.is_open && battle->form->phases[battle->phase.kind].has_moves)
        judge_position(battle, MOMENT_OF_PLAY, cap);
    if (battle->phase.is_open)
        battle_fire_moment(battle, TRIGGER_PHASE_END, &(struct moment){.cap = cap});
    battle_swap_marks(battle, marks);
    for (size_t i = 0; i < battle->active.count; i++)
        end_phase_of_unit(battle, battle->active.items[i]);
    battle->active.count = battle->has_play ? 0 : battle->active.count;
    store_restart(&battle->store);
    battle_restart_losses(battle);
    begin_period(battle, PERIOD_PHASE);
    close_phase(battle);
    battle_forget_attack(battle);
}

/* The clock already shows the turn's number and time. */
static void begin_turn(struct battle *battle)
{
    struct clock *clock = &battle->clock;
    bool was_night = clock->is_night;
    int last_night = clock->night;
    clock_find_night(clock);
    clock->first_night = clock->has_turn ? clock->first_night : clock->night;
    if (!clock->has_turn && clock->turn > 1)
        column_set(battle->tables->resumed, 0, true);
    clock->has_turn = true;
    clock->may_have_passed_turn = false;
    clock_show(clock, battle->tables);
    begin_period(battle, PERIOD_TURN);
    if (was_night && (!clock->is_night || clock->night != last_night))
        battle_fire(battle, TRIGGER_DAYBREAK);
    if (clock->is_night && (!was_night || clock->night != last_night))
        battle_fire(battle, TRIGGER_NIGHTFALL);
    battle_fire(battle, TRIGGER_TURN);
}

static bool begin_phase(struct battle *battle, const struct statement *statement)
{
    uint32_t side = 0;
    if (!battle->clock.has_time && !battle->clock.has_turn)
        return errors_add(battle->errors, statement->at, MSG("a phase needs a \"turn\" before it"));
    if (!battle_find_side(battle, statement, PHASE_FIELD_SIDE, &side))
        return false;
    battle->has_play = true;
    battle_end_phase(battle);
    if (!battle->clock.has_turn)
        begin_turn(battle);
    int kind = item_at(statement, PHASE_FIELD_KIND)->number;
    const struct event_marks *marks = &battle->event->marks;
    battle_set_phase(
        battle, (struct phase){true, marks->is_estimated, side, kind, statement->at, marks->basis, marks->evidence});
    if (!battle->form->phases[kind].is_reaction) {
        battle->course.first_side =
            battle->course.first_side == NOBODY && !battle->coverage->is_saved ? side : battle->course.first_side;
        battle->course.side = side;
        battle->course.is_at_start = true;
        battle->course.is_movement_over = !battle->form->phases[kind].has_moves;
    }
    battle_fire(battle, TRIGGER_PHASE);
    return true;
}

bool battle_apply_clock(struct battle *battle, const struct statement *statement)
{
    struct clock *clock = &battle->clock;
    if (statement->verb->code == VERB_PHASE)
        return begin_phase(battle, statement);
    const struct item *time = item_at(statement, TURN_FIELD_TIME);
    int number = item_at(statement, TURN_FIELD_NUMBER)->number;
    if (!time && (!clock->may_lack_time || clock->has_time))
        return errors_add(battle->errors, statement->at,
                          MSG("\"turn\" lacks its \"time\"; the form is: turn NUMBER [DATE] TIME"));
    battle_end_phase(battle);
    if (number != clock->turn || clock->has_turn)
        battle->course = (struct course){battle->course.first_side, battle->course.first_side, 0, true};
    clock->previous_turn = clock->has_turn ? clock->turn : UNSTATED;
    clock->turn = number;
    if (time)
        clock_set(clock, item_at(statement, TURN_FIELD_DATE), time->number);
    clock->is_time_estimated = battle->event->marks.is_estimated;
    begin_turn(battle);
    return true;
}

void battle_skip_play(struct battle *battle)
{
    battle->phase.is_estimated = true;
    battle->phase.evidence = battle->event->marks.evidence ? battle->event->marks.evidence : battle->phase.evidence;
}

static void judge_lone_position(struct battle *battle, bool looks_ahead)
{
    uint64_t attacks = 0;
    for (size_t i = 0; i < battle->form->attack_ahead_count; i++)
        attacks |= UINT64_C(1) << battle->form->attacks_ahead[i].event;

    judge_standstill(battle, MOMENT_OF_POSITION, MSG("one position does not show who caused it"));
    if (looks_ahead)
        judge_add_coverage_gap(
            battle->judge,
            (struct coverage_gap){attacks, 0, true, true, MSG("only the attacks that could be made now were tried")});
    judge_add_coverage_gap(battle->judge,
                           (struct coverage_gap){.triggers = looks_ahead ? ~attacks : UINT64_MAX,
                                                 .spares_standing_rules = true,
                                                 .reason = MSG("the record is one position, with no play")});
}

static void declare_absent_events(struct battle *battle)
{
    uint64_t absent = battle->judge ? battle->form->optional_events & ~judge_fired_triggers(battle->judge) : 0;
    battle_declare_coverage_gap(battle, absent & ~battle->coverage->lacking_events, false);
}

void battle_finish(struct battle *battle)
{
    battle_settle_pending(battle, true);
    battle_settle_pending(battle, false);
    battle_swap_marks(battle, (struct event_marks){0});
    uint32_t side = battle->side_looking_ahead ? battle_side_named(battle, battle->side_looking_ahead) : NOBODY;
    bool looks_ahead = side != NOBODY && (battle->course.side == side || battle->course.side == NOBODY);
    if (battle->has_play)
        battle_end_phase(battle);
    else if (battle->judge)
        judge_lone_position(battle, looks_ahead);
    declare_absent_events(battle);
    if (!looks_ahead)
        return;
    if (battle->clock.has_time && !battle->clock.has_turn)
        begin_turn(battle);
    battle_try_attacks(battle, side);
}
