/* The course of a game: the end of the set-up, turns, phases and the end of the record. */
#include "games/hex/battle.h"

static void fire_moment(struct battle *battle, struct moment moment)
{
    moment.turn = battle->clock.turn;
    if (!moment.cap && battle->event.is_estimated)
        moment.cap = "the record marks this as an estimate";
    if (!moment.cap && battle->phase.is_open && battle->phase.is_estimated)
        moment.cap = "the record marks this phase as an estimate";
    battle->moment = moment;
    if (battle->judge)
        judge_fire(battle->judge, &moment);
}

void battle_fire(struct battle *battle, enum trigger trigger)
{
    fire_moment(battle, (struct moment){.trigger = (int)trigger});
}

static void judge_position(struct battle *battle, enum moment_kind kind, const char *cap)
{
    struct side *side = &battle->sides[battle->phase.side];
    fire_moment(battle, (struct moment){TRIGGER_POSITION, kind, .party = (uint8_t)battle->phase.side,
                                        .round = ++side->positions_judged, .cap = cap});
}

/* As if a movement phase of each side had begun and ended here. */
static void judge_standstill(struct battle *battle, enum moment_kind kind, const char *cap)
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
        judge_add_shortfall(battle->judge,
                            (struct shortfall){.needs = NEED_NIGHT,
                                               .reason = "the record does not say when night falls; add a line such as "
                                                         "\"night 20:00 05:00\", or set night_from and night_to"});
}

static void declare_shortfalls(struct battle *battle)
{
    for (int verb = 0; verb <= VERB_EXIT; verb++) {
        bool is_inferred = battle->inferred_verbs >> verb & 1;
        if (!is_inferred && !(battle->lacking_verbs >> verb & 1))
            continue;
        const char *reason =
            arena_format(battle->arena, is_inferred ? "the record only infers \"%s\"" : "the record holds no \"%s\"",
                         event_words[verb]);
        judge_add_shortfall(battle->judge, (struct shortfall){UINT32_C(1) << verb, verb == VERB_MOVE ? NEED_MOVES : 0,
                                                              is_inferred, false, reason});
    }
}

bool battle_start(struct battle *battle, struct position at)
{
    if (!battle->board.cells)
        return errors_add(battle->errors, at, "the record has no \"map\" and no \"scenario\"; is it truncated?");
    battle_settle_pending(battle, true);
    battle->is_setup_over = true;
    battle->event.at = at;
    battle->event.is_estimated = false;
    if (!battle->judge)
        return true;
    take_night_from_settings(battle);
    declare_shortfalls(battle);
    battle->event.actors.count = 0;
    for (uint32_t unit = 0; unit < battle->roster.count; unit++) {
        if (battle->roster.units[unit].states[VIEW_NOW].whereabouts == UNIT_ON_MAP &&
            !index_list_add(&battle->event.actors, battle->arena, unit))
            return false;
    }
    battle_fire(battle, TRIGGER_CHANGE);
    judge_standstill(battle, MOMENT_OF_SETUP, NULL);
    return true;
}

static void end_phase(struct battle *battle)
{
    const char *cap = battle->is_unfinished ? "the record ends before the phase does" : NULL;
    bool was_estimated = battle->event.is_estimated;
    battle->event.is_estimated = false;
    if (battle->phase.is_open && (battle->phase.kind == PHASE_MOVEMENT || battle->phase.kind == PHASE_TURN))
        judge_position(battle, MOMENT_OF_PLAY, cap);
    if (battle->phase.is_open)
        fire_moment(battle, (struct moment){TRIGGER_PHASE_END, .cap = cap});
    battle->event.is_estimated = was_estimated;
    for (uint32_t index = 0; index < battle->roster.count; index++) {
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
    if (was_night && (!clock->is_night || clock->night != last_night))
        battle_fire(battle, TRIGGER_DAYBREAK);
    if (clock->is_night && (!was_night || clock->night != last_night))
        battle_fire(battle, TRIGGER_NIGHTFALL);
    battle_fire(battle, TRIGGER_TURN);
}

static bool begin_phase(struct battle *battle, const struct statement *statement)
{
    uint32_t side = 0;
    if (!battle->clock.has_time)
        return errors_add(battle->errors, statement->at, "a phase needs a \"turn\" before it");
    if (!battle_find_side(battle, statement, &side))
        return false;
    battle->has_play = true;
    end_phase(battle);
    if (!battle->clock.has_turn)
        begin_turn(battle);
    battle->phase = (struct phase){true, battle->event.is_estimated, side, statement_item(statement, "kind")->number,
                                   statement->at};
    battle_fire(battle, TRIGGER_PHASE);
    return true;
}

bool battle_apply_clock(struct battle *battle, const struct statement *statement)
{
    struct clock *clock = &battle->clock;
    if (statement->verb->code == VERB_PHASE)
        return begin_phase(battle, statement);
    end_phase(battle);
    clock->previous_turn = clock->has_turn ? clock->turn : UNSTATED;
    clock->turn = statement_item(statement, "number")->number;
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

void battle_finish(struct battle *battle)
{
    battle_settle_pending(battle, true);
    battle_settle_pending(battle, false);
    battle->event.is_estimated = false;
    if (battle->has_play) {
        end_phase(battle);
    } else if (battle->judge) {
        judge_standstill(battle, MOMENT_OF_POSITION, "one position does not show who caused it");
        const char *reason = "the record is one position, with no play";
        uint32_t position = UINT32_C(1) << TRIGGER_POSITION;
        judge_add_shortfall(battle->judge, (struct shortfall){.triggers = ~position, .reason = reason});
        judge_add_shortfall(battle->judge,
                            (struct shortfall){.triggers = position, .spares_standing_rules = true, .reason = reason});
    }
}
