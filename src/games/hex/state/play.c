/* The course of a game: the end of the set-up, turns, phases and the end of the record. */
#include "games/hex/state/battle.h"

static void judge_position(struct battle *battle, enum moment_kind kind, const struct message *cap)
{
    struct side *side = &battle->sides[battle->phase.side];
    side->positions_judged++;
    /* Where saves leave the enemy's play in doubt, the fog hides even where it stood. */
    if (battle_judges_through_fog(battle) && battle->phase.is_estimated && battle->inferred_verbs >> VERB_REVEAL & 1)
        return;
    battle_fire_moment(battle, (struct moment){TRIGGER_POSITION, kind, .party = (uint8_t)battle->phase.side,
                                               .round = side->positions_judged, .cap = cap});
}

/* As if a movement phase of each side had begun and ended here. */
static void judge_standstill(struct battle *battle, enum moment_kind kind, const struct message *cap)
{
    for (uint32_t unit = 0; unit < battle->roster.count; unit++)
        roster_restart(&battle->roster, &battle->board, unit);
    for (uint32_t side = 0; side < battle->side_count; side++) {
        battle->phase = (struct phase){true, false, side, PHASE_MOVEMENT, battle->event.at};
        judge_position(battle, kind, cap);
    }
    battle->phase.is_open = false;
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
    if (has_from && has_to)
        mark_estimate(&battle->estimated, ASPECT_NIGHT, false);
    if (!clock->has_night_hours)
        judge_add_coverage_gap(
            battle->judge,
            (struct coverage_gap){.needs = NEED_NIGHT,
                                  .reason = MSG("the record does not say when night falls; add a line such as "
                                                "\"night 20:00 05:00\", or set night_from and night_to")});
}

void battle_declare_coverage_gap(struct battle *battle, uint32_t verbs, bool is_inferred)
{
    const uint32_t with_triggers = (UINT32_C(1) << (VERB_EXIT + 1)) - 1;
    /* What rests on an inferred "reveal" is marked finding by finding. */
    verbs &= is_inferred ? ~(UINT32_C(1) << VERB_REVEAL) : UINT32_MAX;
    if (!battle->judge || verbs == 0)
        return;
    struct message_list words = {0};
    for (int verb = 0; verb <= VERB_RELEASE; verb++) {
        if (verbs >> verb & 1)
            message_list_add(&words, battle->arena, MSG("\"%s\"", MSG_WORD("verb", event_words[verb])));
    }
    const struct message *reason = is_inferred ? MSG("the record only infers %s", MSG_ALL_OF(words))
                                               : MSG("the record holds no %s", MSG_ONE_OF(words));
    uint32_t needs = (verbs >> VERB_MOVE & 1 ? NEED_MOVES : 0) | (verbs >> VERB_CAPTURE & 1 ? NEED_CAPTURES : 0) |
                     (verbs >> VERB_CHARGE & 1 ? NEED_CHARGES : 0);
    uint32_t triggers = (verbs & with_triggers) | (verbs >> VERB_MOVE & 1) << TRIGGER_MOVES_END;
    judge_add_coverage_gap(battle->judge, (struct coverage_gap){triggers, needs, is_inferred, false, reason});
    /* The other verbs fire no trigger of their own, but any rule may rely on what they change. */
    if (verbs & ~with_triggers)
        judge_add_coverage_gap(battle->judge, (struct coverage_gap){UINT32_MAX, 0, true, false, reason});
}

bool battle_start(struct battle *battle, struct position at)
{
    if (!battle->board.cells)
        return errors_add(battle->errors, at, MSG("the record has no \"map\" and no \"scenario\"; is it truncated?"));
    battle_settle_pending(battle, true);
    battle->is_setup_over = true;
    battle->event.at = at;
    event_forget_marks(&battle->event);
    for (uint32_t unit = 0; unit < battle->roster.count; unit++)
        battle_enlist(battle, unit);
    battle_restart_losses(battle);
    if (!battle->judge)
        return true;
    battle->history.is_kept = judge_ruleset(battle->judge)->needs & NEED_HISTORY;
    battle_declare_unknowns(battle);
    take_night_from_settings(battle);
    battle_declare_coverage_gap(battle, battle->inferred_verbs, true);
    battle_declare_coverage_gap(battle, battle->lacking_verbs & ~battle->inferred_verbs, false);
    battle->event.actors.count = 0;
    for (uint32_t unit = 0; unit < battle->roster.count; unit++) {
        if (battle_state_of(battle, unit)->whereabouts == UNIT_ON_MAP &&
            !index_list_add(&battle->event.actors, battle->arena, unit))
            return false;
    }
    battle_fire(battle, TRIGGER_CHANGE);
    judge_standstill(battle, MOMENT_OF_SETUP, NULL);
    return true;
}

static void restart_unit(struct battle *battle, uint32_t index)
{
    struct unit *unit = &battle->roster.units[index];
    if (unit_has_moved(unit)) {
        unit->has_moved_before = true;
        unit->has_surely_moved_before |= !estimate_of(unit->states[VIEW_NOW].estimated, ASPECT_PLACE, index);
    }
    /* A position with no play points at the lines that put its units there. */
    struct position placed_at = battle->has_play ? (struct position){0} : unit->this_phase.last_order;
    unit->this_phase = (struct phase_record){.last_order = placed_at};
    roster_restart(&battle->roster, &battle->board, index);
}

static void restart_units(struct battle *battle)
{
    for (uint32_t index = 0; battle->are_all_touched && index < battle->roster.count; index++)
        restart_unit(battle, index);
    for (size_t i = 0; !battle->are_all_touched && i < battle->touched.count; i++)
        restart_unit(battle, battle->touched.items[i]);
    battle->touched.count = 0;
    battle->are_all_touched = !battle->has_play;
}

static void end_phase(struct battle *battle)
{
    const struct message *cap = battle->is_unfinished ? MSG("the record ends before the phase does") : NULL;
    battle_end_moves(battle, cap);
    struct event next = battle->event;
    event_forget_marks(&battle->event);
    if (battle->phase.is_open && (battle->phase.kind == PHASE_MOVEMENT || battle->phase.kind == PHASE_TURN))
        judge_position(battle, MOMENT_OF_PLAY, cap);
    if (battle->phase.is_open)
        battle_fire_moment(battle, (struct moment){TRIGGER_PHASE_END, .cap = cap});
    battle->event = next;
    restart_units(battle);
    battle_restart_losses(battle);
    battle->history.serials[PERIOD_PHASE]++;
    battle->phase.is_open = false;
    battle->attack.attackers.count = battle->attack.defenders.count = 0;
}

/* The clock already shows the turn's number and time. */
static void begin_turn(struct battle *battle)
{
    struct clock *clock = &battle->clock;
    bool was_night = clock->is_night;
    int last_night = clock->night;
    clock_find_night(clock);
    clock->first_night = clock->has_turn ? clock->first_night : clock->night;
    clock->has_turn = true;
    clock->may_have_passed_turn = false;
    battle->history.serials[PERIOD_TURN]++;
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
    if (!battle_find_side(battle, statement, &side))
        return false;
    battle->has_play = true;
    end_phase(battle);
    if (!battle->clock.has_turn)
        begin_turn(battle);
    int kind = statement_item(statement, "kind")->number;
    battle->phase = (struct phase){
        true, battle->event.is_estimated, side, kind, statement->at, battle->event.basis, battle->event.evidence};
    if (kind != PHASE_DEFENSIVE) {
        battle->course.first_side =
            battle->course.first_side == NOBODY && !battle->course.is_saved ? side : battle->course.first_side;
        battle->course.side = side;
        battle->course.is_at_start = true;
        battle->course.is_movement_over = kind != PHASE_MOVEMENT && kind != PHASE_TURN;
    }
    battle_fire(battle, TRIGGER_PHASE);
    return true;
}

bool battle_apply_clock(struct battle *battle, const struct statement *statement)
{
    struct clock *clock = &battle->clock;
    if (statement->verb->code == VERB_PHASE)
        return begin_phase(battle, statement);
    bool has_time = statement_item(statement, "time") != NULL;
    if (!has_time && (!clock->may_lack_time || clock->has_time))
        return errors_add(battle->errors, statement->at,
                          MSG("\"turn\" lacks its \"time\"; the form is: turn NUMBER [DATE] TIME"));
    end_phase(battle);
    if (statement_item(statement, "number")->number != clock->turn || clock->has_turn)
        battle->course =
            (struct course){battle->course.first_side, battle->course.first_side, 0, battle->course.is_saved, true};
    clock->previous_turn = clock->has_turn ? clock->turn : UNSTATED;
    clock->turn = statement_item(statement, "number")->number;
    if (has_time)
        clock_set(clock, statement);
    mark_estimate(&battle->estimated, ASPECT_TIME, battle->event.is_estimated);
    begin_turn(battle);
    return true;
}

void battle_apply_burning(struct battle *battle, const struct statement *statement)
{
    const struct argument *hexes = statement_argument(statement, "hexes");
    for (size_t i = 0; i < hexes->count; i++) {
        struct cell *cell =
            &battle->board.cells[board_find(&battle->board, statement, &hexes->items[i], battle->errors)];
        cell->fire = battle->clock.has_turn ? FIRE_ON_STATED_NIGHT : FIRE_ON_FIRST_NIGHT;
        cell->burning_night = battle->clock.night;
        mark_estimate(&cell->estimated, ASPECT_BURNING, battle->event.is_estimated);
    }
}

void battle_skip_play(struct battle *battle)
{
    battle->phase.is_estimated = true;
    battle->phase.evidence = battle->event.evidence ? battle->event.evidence : battle->phase.evidence;
}

static void judge_lone_position(struct battle *battle, bool looks_ahead)
{
    const uint32_t attacks = 1 << TRIGGER_FIRE | 1 << TRIGGER_MELEE;

    judge_standstill(battle, MOMENT_OF_POSITION, MSG("one position does not show who caused it"));
    if (looks_ahead)
        judge_add_coverage_gap(
            battle->judge,
            (struct coverage_gap){attacks, 0, true, true, MSG("only the attacks that could be made now were tried")});
    judge_add_coverage_gap(battle->judge,
                           (struct coverage_gap){.triggers = looks_ahead ? ~attacks : UINT32_MAX,
                                                 .spares_standing_rules = true,
                                                 .reason = MSG("the record is one position, with no play")});
}

void battle_finish(struct battle *battle)
{
    battle_settle_pending(battle, true);
    battle_settle_pending(battle, false);
    event_forget_marks(&battle->event);
    uint32_t side = battle->side_looking_ahead ? battle_side_named(battle, battle->side_looking_ahead) : NOBODY;
    bool looks_ahead = side != NOBODY && (battle->course.side == side || battle->course.side == NOBODY);
    if (battle->has_play)
        end_phase(battle);
    else if (battle->judge)
        judge_lone_position(battle, looks_ahead);
    if (!looks_ahead)
        return;
    if (battle->clock.has_time && !battle->clock.has_turn)
        begin_turn(battle);
    battle_try_attacks(battle, side);
}
