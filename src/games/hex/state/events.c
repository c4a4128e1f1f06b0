/* The events on units. Each is applied as recorded, even if it is impossible: saying so is the job of
 * the rule set "replay". Only a unit that is gone, or an attack on nobody, is dropped. */
#include "games/hex/state/battle.h"

#include "games/hex/facts/facts.h"
#include "games/hex/state/roster.h"

static struct unit *actor(const struct battle *battle, size_t index)
{
    return &battle->roster.units[battle->event.actors.items[index]];
}

static bool is_on_map(const struct battle *battle, uint32_t unit)
{
    return battle_state_of(battle, unit)->whereabouts == UNIT_ON_MAP;
}

static bool names_one_unit(int verb)
{
    return verb == VERB_DETACH || verb == VERB_SPLIT || verb == VERB_LOSS || verb == VERB_CAPTURE;
}

/* The events that may also amend a set-up. */
static bool is_amendment(int verb)
{
    return verb >= VERB_FACE && !verb_is_attack(verb);
}

/* The unit without which the event cannot happen to this one: a captor, or the parent to rejoin. */
static bool find_partner(struct battle *battle, const struct statement *statement, uint32_t index, uint32_t *partner)
{
    const struct unit *unit = &battle->roster.units[index];
    *partner = NOBODY;
    if (statement->verb->code == VERB_REJOIN) {
        *partner = unit->parent;
        return *partner != NOBODY ||
               errors_add(battle->errors, statement->at, MSG("%s has no parent to rejoin", unit->id));
    }
    if (statement->verb->code != VERB_CAPTURE)
        return true;
    if (unit->arm != ARM_WAGON)
        return errors_add(battle->errors, statement_position(statement, statement_item(statement, "unit")),
                          MSG("only a wagon can be captured, and %s is none", unit->id));
    return battle_find_unit(battle, statement, "by", partner);
}

static bool check_arrived(struct battle *battle, const struct statement *statement, uint32_t index)
{
    const struct unit *unit = &battle->roster.units[index];
    if (unit->states[VIEW_NOW].whereabouts == UNIT_EXPECTED)
        return errors_add(battle->errors, statement->at,
                          MSG("%s has not arrived yet; \"place\" brings it on", unit->id));
    return battle->is_setup_over || is_on_map(battle, index) ||
           errors_add(battle->errors, statement->at, MSG("%s is no longer on the map", unit->id));
}

static bool find_actors(struct battle *battle, const struct statement *statement)
{
    struct event *event = &battle->event;
    uint32_t single = NOBODY;
    if (names_one_unit(event->verb) ? !battle_find_unit(battle, statement, "unit", &single) ||
                                          !index_list_add(&event->named, battle->arena, single)
                                    : !battle_find_units(battle, statement, "units", &event->named))
        return false;
    for (size_t i = 0, count = event->named.count; i < count; i++) {
        uint32_t unit = event->named.items[i];
        if (!check_arrived(battle, statement, unit) || !find_partner(battle, statement, unit, &event->other))
            return false;
        bool lacks_partner = event->other != NOBODY && !is_on_map(battle, event->other);
        if (lacks_partner && (!check_arrived(battle, statement, event->other) ||
                              (!index_list_holds(&event->named, event->other) &&
                               !index_list_add(&event->named, battle->arena, event->other))))
            return false;
        if (is_on_map(battle, unit) && !lacks_partner && !index_list_add(&event->actors, battle->arena, unit))
            return false;
    }
    return true;
}

static bool read_event(struct battle *battle, const struct statement *statement)
{
    struct event *event = &battle->event;
    event->verb = statement->verb->code;
    event->is_automatic = event->verb == VERB_FIRE && statement_item(statement, "auto");
    event->named.count = event->actors.count = event->path.count = 0;
    event->hex = event->other = NOWHERE;
    event->has_amount = event->verb == VERB_LOSS || event->verb == VERB_DETACH || event->verb == VERB_SPLIT;
    const char *amount = event->verb == VERB_LOSS ? "amount" : "men";
    event->amount = amount_of(event->has_amount ? statement_item(statement, amount) : NULL);
    const struct argument *hexes = statement_argument(statement, event->verb < VERB_ADVANCE ? "hexes" : "hex");
    for (size_t i = 0; i < hexes->count; i++) {
        event->hex = board_find(&battle->board, statement, &hexes->items[i], battle->errors);
        if (!verb_is_attack(event->verb) && !index_list_add(&event->path, battle->arena, event->hex))
            return false;
    }
    if (!find_actors(battle, statement))
        return false;
    /* The new unit exists even if its parent is gone, so that later lines about it can be understood. */
    if (event->verb == VERB_DETACH || event->verb == VERB_SPLIT) {
        event->other = roster_add(&battle->roster, statement, battle->errors);
        return event->other != NOBODY;
    }
    return true;
}

static void measure_move(const struct battle *battle, struct unit *unit)
{
    const struct index_list *path = &battle->event.path;
    struct phase_record *record = &unit->this_phase;
    for (size_t i = 0; i < path->count && record->hexes_moved < LIMIT_NUMBER; i++) {
        int length = board_distance(&battle->board, i > 0 ? path->items[i - 1] : unit->origin, path->items[i]);
        record->hexes_moved += length;
        record->has_skipped_hexes = record->has_skipped_hexes || length > 1;
    }
    record->has_estimated_move = record->has_estimated_move || battle->event.is_estimated || unit->is_origin_estimated;
}

static void move_unit(struct battle *battle, const struct statement *statement, uint32_t index)
{
    const struct event *event = &battle->event;
    struct unit *unit = &battle->roster.units[index];
    struct unit_state *state = &unit->states[VIEW_NOW];
    if (!unit->this_phase.is_on_the_move)
        unit->this_phase.is_on_the_move = index_list_add(&battle->movers, battle->arena, index);
    unit->origin = state->cell;
    unit->is_origin_estimated = estimate_of(state->estimated, ASPECT_PLACE, index) != 0;
    for (size_t i = 0; i < event->path.count; i++) {
        if (event->path.items[i] != unit->origin)
            unit->last_move = event->verb;
    }
    if (event->verb == VERB_MOVE || event->verb == VERB_CHARGE)
        measure_move(battle, unit);
    roster_relocate(&battle->roster, &battle->board, index, UNIT_ON_MAP, event->hex, event->is_estimated);
    if (statement_item(statement, "facing"))
        unit_take_values(state, statement);
    if (event->verb == VERB_MOVE || event->verb == VERB_CHARGE) {
        unit->this_phase.was_given_move = true;
        unit_release(state, event->is_estimated);
    }
}

static void remove_unit(struct battle *battle, uint32_t index)
{
    uint32_t cell = battle_state_of(battle, index)->cell;
    roster_relocate(&battle->roster, &battle->board, index, UNIT_GONE, cell, battle->event.is_estimated);
}

static void create_child(struct battle *battle, const struct statement *statement)
{
    const struct event *event = &battle->event;
    const struct unit *parent = &battle->roster.units[event->named.items[0]];
    struct unit *child = &battle->roster.units[event->other];
    struct unit_state *state = &child->states[VIEW_NOW];
    child->parent = event->named.items[0];
    child->arm = event->verb == VERB_DETACH ? ARM_SKIRMISHER : parent->arm;
    child->unit_class = parent->unit_class;
    child->traits = parent->traits;
    child->is_arm_unknown = parent->is_arm_unknown && event->verb == VERB_SPLIT;
    child->is_class_unknown = parent->is_class_unknown;
    child->arrived_turn = parent->arrived_turn;
    child->revealed_turn = parent->revealed_turn;
    child->this_phase.was_detached = true;
    child->this_phase.melees = parent->this_phase.melees;
    child->this_phase.last_order = statement->at;
    *state = parent->states[VIEW_NOW];
    state->whereabouts = UNIT_GONE;
    state->men = event->amount;
    state->guns = amount_of(NULL);
    state->is_fixed = false;
    state->lost = (struct amount){0};
    state->extended = (struct stated_number){0};
    state->formation = event->verb == VERB_DETACH ? UNSTATED : state->formation;
    mark_estimate(&state->estimated, ASPECT_MEN, statement_doubts(statement, "men"));
    mark_estimate(&state->estimated, ASPECT_PRESENCE, false);
    if (event->actors.count > 0)
        roster_relocate(&battle->roster, &battle->board, event->other, UNIT_ON_MAP, state->cell,
                        event->is_estimated || estimate_of(state->estimated, ASPECT_PLACE, event->other));
    roster_restart(&battle->roster, &battle->board, event->other);
    if (battle->judge)
        judge_copy_memory(battle->judge, hex_vocabulary.culprit_type, child->parent, event->other);
}

static void take_away(struct unit_state *state, enum aspect aspect, struct amount part, bool is_estimate)
{
    struct amount *whole = aspect == ASPECT_GUNS ? &state->guns : &state->men;
    *whole = amount_subtract(*whole, part);
    if (is_estimate)
        mark_estimate(&state->estimated, aspect, true);
}

static void divide_unit(struct battle *battle, const struct statement *statement, uint32_t index)
{
    struct unit_state *state = &battle->roster.units[index].states[VIEW_NOW];
    take_away(state, ASPECT_MEN, battle->event.amount, statement_doubts(statement, "men"));
    if (state->men.most == 0)
        remove_unit(battle, index);
    /* Until its next event shows otherwise, a parent that may have had no more men may be gone. */
    if (state->men.least == 0 && (state->men.most > 0 || estimate_of(state->estimated, ASPECT_MEN, index)))
        mark_estimate(&state->estimated, ASPECT_PRESENCE, true);
}

static void rejoin_unit(struct battle *battle, uint32_t index)
{
    const struct unit *unit = &battle->roster.units[index];
    struct unit_state *parent = &battle->roster.units[unit->parent].states[VIEW_NOW];
    parent->men = amount_add(parent->men, unit->states[VIEW_NOW].men);
    if (battle->event.is_estimated || estimate_of(unit->states[VIEW_NOW].estimated, ASPECT_MEN, index))
        mark_estimate(&parent->estimated, ASPECT_MEN, true);
    remove_unit(battle, index);
}

/* A new strength may be a correction, so what it takes away is only estimated to be a loss. */
static void set_unit(struct battle *battle, const struct statement *statement, uint32_t index)
{
    struct unit *unit = &battle->roster.units[index];
    const struct item *strength = statement_item(statement, unit->arm == ARM_ARTILLERY ? "guns" : "men");
    int fall = strength ? unit_strength(unit).least - strength->most : 0;
    if (fall > 0 && battle->is_setup_over && unit_is_combat_unit(unit))
        battle_count_loss(battle, index, (struct amount){fall, fall}, true);
    unit_take_values(&unit->states[VIEW_NOW], statement);
    condition_take(&unit->states[VIEW_NOW], statement, battle->arena);
    battle_take_parent(battle, statement, index);
}

static void change_unit(struct battle *battle, const struct statement *statement, uint32_t index)
{
    const struct event *event = &battle->event;
    struct unit *unit = &battle->roster.units[index];
    struct unit_state *state = &unit->states[VIEW_NOW];
    switch (event->verb) {
    case VERB_MOVE:
    case VERB_CHARGE:
    case VERB_RETREAT:
    case VERB_ADVANCE:
        move_unit(battle, statement, index);
        break;
    case VERB_DETACH:
    case VERB_SPLIT:
        divide_unit(battle, statement, index);
        break;
    case VERB_REJOIN:
        rejoin_unit(battle, index);
        break;
    case VERB_LOSS:
        if (unit_is_combat_unit(unit))
            battle_count_loss(battle, index, event->amount, false);
        take_away(state, unit->arm == ARM_ARTILLERY ? ASPECT_GUNS : ASPECT_MEN, event->amount, event->is_estimated);
        break;
    case VERB_CAPTURE:
        battle_write_off(battle, index);
        state->side = battle_state_of(battle, event->other)->side;
        unit->was_captured = true;
        state->behind = UNSTATED;
        mark_estimate(&state->estimated, ASPECT_BEHIND, false);
        mark_estimate(&state->estimated, ASPECT_IDENTITY, event->is_estimated);
        unit_take_values(state, statement);
        break;
    case VERB_ELIMINATE:
        battle_write_off(battle, index);
        remove_unit(battle, index);
        break;
    case VERB_EXIT:
        remove_unit(battle, index);
        break;
    case VERB_HIDE:
    case VERB_REVEAL:
        state->is_hidden = event->verb == VERB_HIDE;
        if (!state->is_hidden && battle->is_setup_over)
            unit->revealed_turn = battle->clock.turn;
        mark_estimate(&state->estimated, ASPECT_HIDDEN, event->is_estimated);
        break;
    case VERB_RELEASE:
        state->is_fixed = false;
        mark_estimate(&state->estimated, ASPECT_FIXED, event->is_estimated);
        break;
    default:
        set_unit(battle, statement, index);
        break;
    }
}

static void attack(struct battle *battle, const struct statement *statement)
{
    const struct event *event = &battle->event;
    const struct item *result = statement_item(statement, "result");
    if (!battle_aim(battle)) {
        battle_try_unseen_defender(battle);
        return;
    }
    if (result)
        battle->attack.result = result->number;
    battle_fire(battle, event->is_automatic ? TRIGGER_AUTO_FIRE : (enum trigger)event->verb);
    for (size_t i = 0; event->verb == VERB_MELEE && i < event->actors.count; i++)
        actor(battle, i)->this_phase.melees++;
}

/* Comes after the event's own triggers, so that rules count only the events before it. */
static void note_event(struct battle *battle, uint32_t side)
{
    const struct event *event = &battle->event;
    if (!battle->history.is_kept || event->is_automatic)
        return;
    struct history *history = &battle->history;
    int turn = battle->clock.turn;
    for (size_t i = 0; i < event->actors.count; i++)
        history_note(history, battle->arena, (struct tally_key){SUBJECT_UNIT, event->actors.items[i], event->verb},
                     turn, event->is_estimated);
    history_note(history, battle->arena, (struct tally_key){SUBJECT_SIDE, side, event->verb}, turn,
                 event->is_estimated);
    if (event->hex != NOWHERE)
        history_note(history, battle->arena, (struct tally_key){SUBJECT_HEX, event->hex, event->verb}, turn,
                     event->is_estimated);
}

static void touch(struct battle *battle, uint32_t unit)
{
    if (unit != NOBODY && !battle->roster.units[unit].this_phase.is_touched)
        battle->roster.units[unit].this_phase.is_touched = index_list_add(&battle->touched, battle->arena, unit);
}

bool battle_apply_event(struct battle *battle, const struct statement *statement)
{
    struct event *event = &battle->event;
    int verb = statement->verb->code;
    if (!battle->clock.has_turn && !is_amendment(verb))
        return errors_add(battle->errors, statement->at,
                          MSG("\"%s\" needs a \"turn\" and a \"phase\" before it", statement->verb->name));
    if (!read_event(battle, statement))
        return false;
    battle->has_play = battle->has_play || !is_amendment(verb);
    if (verb_is_attack(verb) && !event->is_automatic)
        battle_end_moves(battle, NULL);
    touch(battle, event->other);
    for (size_t i = 0; i < event->actors.count; i++) {
        touch(battle, event->actors.items[i]);
        if (verb == VERB_REJOIN)
            touch(battle, actor(battle, i)->parent);
        if (!event->is_estimated)
            mark_estimate(&actor(battle, i)->states[VIEW_NOW].estimated, ASPECT_PRESENCE, false);
        if (verb <= VERB_SPLIT) {
            actor(battle, i)->this_phase.last_order = statement->at;
            actor(battle, i)->this_phase.evidence = event->evidence;
        }
    }
    battle_fire(battle, TRIGGER_EVENT);
    if (verb == VERB_DETACH || verb == VERB_SPLIT)
        create_child(battle, statement);
    if (event->actors.count == 0)
        return true;
    uint32_t side = battle_attacking_side(battle);
    if (verb_is_attack(verb)) {
        attack(battle, statement);
        note_event(battle, side);
        return true;
    }
    for (size_t i = 0; verb == VERB_ELIMINATE && i < event->actors.count; i++)
        battle_try_unseen_attack(battle, event->actors.items[i]);
    for (size_t i = 0; i < event->actors.count; i++)
        change_unit(battle, statement, event->actors.items[i]);
    if (verb <= VERB_EXIT)
        battle_fire(battle, (enum trigger)verb);
    battle_fire(battle, TRIGGER_CHANGE);
    note_event(battle, side);
    return true;
}
