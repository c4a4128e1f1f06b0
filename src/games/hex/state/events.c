/* The events of a game file. Each is applied as recorded, even if it is impossible: saying so is the job of the rules.
 * Only a unit that is gone, or an attack on nobody, is dropped. */
#include "games/hex/state/battle.h"

enum {
    /* An event that has only other effects, and nothing for the rules alone, may also amend a set-up. */
    EFFECTS_OF_PLAY = 1 << EFFECT_MOVE | 1 << EFFECT_PLACE | 1 << EFFECT_ATTACK | 1 << EFFECT_END_PHASE,
    /* A finding about a position points at the last line with one of these. */
    EFFECTS_OF_ORDERS = 1 << EFFECT_MOVE | 1 << EFFECT_PLACE | 1 << EFFECT_TURN | 1 << EFFECT_SPAWN,
};

static const char *id_of(const struct battle *battle, uint32_t unit)
{
    return battle->roster.units[unit].id;
}

static bool can_change_side(const struct battle *battle, const struct event_form *form, uint32_t unit)
{
    for (size_t i = 0; i < form->effect_count; i++) {
        if (form->effects[i].kind == EFFECT_CHANGE_SIDE && unit_passes(battle->tables, unit, form->effects[i].when))
            return true;
    }
    return false;
}

/* The unit without which the event cannot happen to this one: a captor, or the parent to rejoin. */
static bool find_partner(struct battle *battle, const struct statement *statement, uint32_t unit, uint32_t *partner)
{
    const struct event_form *form = battle->event->form;
    if (event_has(form, EFFECT_MERGE)) {
        *partner = unit_parent(battle->tables, unit);
        return *partner != NOBODY ||
               errors_add(battle->errors, statement->at, MSG("%s has no parent to rejoin", id_of(battle, unit)));
    }
    if (!can_change_side(battle, form, unit))
        return errors_add(battle->errors, statement_position(statement, item_at(statement, form->units)),
                          form->refusal ? MSG_FILLED(form->refusal, MSG_TEXT(id_of(battle, unit)))
                                        : MSG("%s cannot change its side", id_of(battle, unit)));
    return battle_find_unit(battle, statement, form->captor, partner);
}

/* For a unit that is not on the map. */
static bool check_absence(struct battle *battle, const struct statement *statement, uint32_t unit)
{
    if (unit_whereabouts(battle->tables, unit) == UNIT_EXPECTED && !battle->form->notation.has_entry)
        return errors_add(battle->errors, statement->at,
                          MSG("%s has not arrived yet; \"place\" brings it on", id_of(battle, unit)));
    return battle->is_setup_over ||
           errors_add(battle->errors, statement->at, MSG("%s is no longer on the map", id_of(battle, unit)));
}

static bool admit_actor(struct battle *battle, const struct statement *statement, struct event *event, uint32_t unit)
{
    bool can_act = unit_is_on_map(battle->tables, unit) || event_has(event->form, EFFECT_PLACE);
    if (!can_act && !check_absence(battle, statement, unit))
        return false;
    if (event_has(event->form, EFFECT_MERGE) || event_has(event->form, EFFECT_CHANGE_SIDE)) {
        if (!find_partner(battle, statement, unit, &event->other))
            return false;
        if (!unit_is_on_map(battle->tables, event->other))
            return check_absence(battle, statement, event->other) &&
                   index_list_add_once(&event->named, battle->arena, event->other);
    }
    return !can_act || index_list_add(&event->actors, battle->arena, unit);
}

static bool find_named(struct battle *battle, const struct statement *statement, int field, struct index_list *units)
{
    uint32_t single = NOBODY;
    if (statement->verb->fields[field].style & FIELD_LIST)
        return battle_find_units(battle, statement, field, units);
    return battle_find_unit(battle, statement, field, &single) && index_list_add(units, battle->arena, single);
}

static bool find_actors(struct battle *battle, const struct statement *statement, struct event *event)
{
    if (!find_named(battle, statement, event->form->units, &event->named))
        return false;
    for (size_t i = 0, count = event->named.count; i < count; i++) {
        if (!admit_actor(battle, statement, event, event->named.items[i]))
            return false;
    }
    return true;
}

static bool find_opponents(struct battle *battle, const struct statement *statement, struct event *event)
{
    struct index_list *opponents = &event->opponents;
    if (!find_named(battle, statement, event->form->defenders, opponents))
        return false;
    size_t count = opponents->count;
    opponents->count = 0;
    for (size_t i = 0; i < count; i++) {
        uint32_t unit = opponents->items[i];
        if (!index_list_add_once(&event->named, battle->arena, unit))
            return false;
        if (unit_is_on_map(battle->tables, unit))
            opponents->items[opponents->count++] = unit;
        else if (!check_absence(battle, statement, unit))
            return false;
    }
    return true;
}

static bool read_event(struct battle *battle, const struct event_form *form, const struct statement *statement)
{
    struct event *event = battle_edit_event(battle);
    event->form = form;
    event->is_automatic = item_at(statement, form->automatic) != NULL;
    event->named.count = event->actors.count = event->opponents.count = event->path.count = 0;
    event->trail.is_whole = false;
    event->hex = event->other = NOWHERE;
    event->has_amount = form->amount != UNSTATED;
    if (event->has_amount)
        event->amount = amount_of(item_at(statement, form->amount));
    for (size_t i = 0; form->hexes != UNSTATED && i < statement->arguments[form->hexes].count; i++) {
        event->hex = board_cell_of(battle->board, &statement->arguments[form->hexes].items[i]);
        if (event_has(form, EFFECT_MOVE) && !index_list_add(&event->path, battle->arena, event->hex))
            return false;
    }
    if ((form->units != UNSTATED && !find_actors(battle, statement, event)) ||
        (form->defenders != UNSTATED && !find_opponents(battle, statement, event)) ||
        !battle_check_fields(battle, statement, form))
        return false;
    /* The new unit exists even if its parent is gone, so that later lines about it can be understood. */
    if (event_has(form, EFFECT_SPAWN)) {
        event->other = roster_add(&battle->roster, statement, item_at(statement, form->new_id),
                                  item_at(statement, form->new_name), battle->errors);
        return event->other != NOBODY;
    }
    return true;
}

void battle_show_event(struct battle *battle)
{
    const struct event *event = battle->event;
    column_set(battle->tables->verb, 0, event->form->verb->code);
    column_set(battle->tables->automatic, 0, event->is_automatic);
    column_set(battle->tables->named_hex, 0, (value_word)event->hex);
    if (event->has_amount)
        column_state_amount(battle->tables->named_amount, 0, event->amount, false);
    else
        column_set(battle->tables->named_amount, 0, WORD_NONE);
}

static void fire_own_trigger(struct battle *battle)
{
    const struct event *event = battle->event;
    int trigger = event->is_automatic ? event->form->automatic_trigger : event->form->verb->code;
    battle_fire_moment(battle, TRIGGER_OF_VERB, &(struct moment){.trigger = trigger});
}

/* These two come after the event's own triggers, so that rules count only the events before it. */
static void count_event(struct battle *battle)
{
    const struct event *event = battle->event;
    for (size_t i = 0; event->form->counter != UNSTATED && i < event->actors.count; i++) {
        struct column *counter = battle->tables->counters[event->form->counter];
        value_word count = column_word(counter, event->actors.items[i]);
        battle_activate(battle, event->actors.items[i]);
        column_set(counter, event->actors.items[i], count + (count < LIMIT_NUMBER));
    }
}

static void note_history(struct battle *battle, uint32_t side)
{
    const struct event *event = battle->event;
    struct history *history = block_edit(battle->tables->history);
    int verb = event->form->verb->code;
    int turn = battle->clock.turn;
    bool is_estimate = event->marks.is_estimated;
    for (size_t i = 0; i < event->actors.count; i++)
        history_note(history, battle->arena, (struct tally_key){SUBJECT_UNIT, event->actors.items[i], verb}, turn,
                     is_estimate);
    history_note(history, battle->arena, (struct tally_key){SUBJECT_SIDE, side, verb}, turn, is_estimate);
    if (event->hex != NOWHERE)
        history_note(history, battle->arena, (struct tally_key){SUBJECT_HEX, event->hex, verb}, turn, is_estimate);
}

static void make_attack(struct battle *battle, const struct statement *statement)
{
    if (!battle_aim(battle)) {
        battle_try_unseen_defender(battle);
        return;
    }
    if (!battle->event->is_automatic) {
        struct attack *attack = block_edit(battle->tables->attack);
        attack->is_open = true;
        attack->is_estimated = battle->event->marks.is_estimated;
        battle_show_fields(battle, statement);
    }
    fire_own_trigger(battle);
    if (battle->event->form->effect_count > 1) {
        for (size_t i = 0; i < battle->event->actors.count; i++)
            battle_affect(battle, statement, battle->event->actors.items[i]);
        battle_fire(battle, TRIGGER_CHANGE);
    }
    count_event(battle);
}

static void change_units(struct battle *battle, const struct statement *statement)
{
    const struct event *event = battle->event;
    bool loses_units =
        event_has(event->form, EFFECT_REMOVE) && (battle->form->loss_events >> statement->verb->code & 1);
    for (size_t i = 0; loses_units && i < event->actors.count; i++)
        battle_try_unseen_attack(battle, event->actors.items[i]);
    /* A field may share its name with one of the last attack's, which later events may still ask for. */
    struct field_values of_attack;
    if (event->form->fact_count > 0) {
        battle_keep_fields(battle, &of_attack);
        battle_show_fields(battle, statement);
    }
    for (size_t i = 0; i < event->actors.count; i++)
        battle_affect(battle, statement, event->actors.items[i]);
    fire_own_trigger(battle);
    if (event->form->fact_count > 0)
        battle_restore_fields(battle, &of_attack);
    if (event->actors.count > 0)
        battle_fire(battle, TRIGGER_CHANGE);
    count_event(battle);
}

static void note_actors(struct battle *battle, const struct statement *statement)
{
    const struct event *event = battle->event;
    for (size_t i = 0; i < event->actors.count; i++) {
        uint32_t unit = event->actors.items[i];
        if (!event->marks.is_estimated && column_is_estimate(battle->tables->on_map, unit))
            unit_doubt_presence(battle->tables, unit, false);
        if (event->form->kinds & EFFECTS_OF_ORDERS) {
            struct unit_record *record = battle_activate(battle, unit);
            record->last_order = statement->at;
            record->evidence = event->marks.evidence;
        }
    }
}

bool battle_apply_event(struct battle *battle, const struct event_form *form, const struct statement *statement)
{
    const struct event *event = battle->event;
    bool is_play = (form->kinds & EFFECTS_OF_PLAY) != 0 || form->fact_count > 0 || form->effect_count == 0;
    if (is_play && !battle->clock.has_turn)
        return errors_add(battle->errors, statement->at,
                          MSG("\"%s\" needs a \"turn\" and a \"phase\" before it", statement->verb->name));
    if (!read_event(battle, form, statement))
        return false;
    battle->has_play = battle->has_play || is_play;
    if (event_has(form, EFFECT_END_PHASE)) {
        battle_end_phase(battle);
    } else if (event_has(form, EFFECT_ATTACK) && !event->is_automatic) {
        battle_end_moves(battle, NULL);
        battle_end_attack(battle, NULL);
    }
    note_actors(battle, statement);
    battle_show_event(battle);
    battle_fire(battle, TRIGGER_EVENT);
    if (event_has(form, EFFECT_SPAWN))
        battle_spawn(battle, statement);
    if (event->actors.count == 0 && form->units != UNSTATED)
        return true;
    uint32_t side = battle->keeps_history && !event->is_automatic ? battle_attacking_side(battle) : NOBODY;
    if (event_has(form, EFFECT_ATTACK))
        make_attack(battle, statement);
    else
        change_units(battle, statement);
    if (side != NOBODY)
        note_history(battle, side);
    return true;
}
