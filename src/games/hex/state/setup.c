/* The statements that declare sides, units and the circumstances of a game. */
#include "games/hex/state/battle.h"

#include "games/hex/state/roster.h"

#include <string.h>

static bool declare_side(struct battle *battle, const struct statement *statement)
{
    const struct item *name = statement_item(statement, "name");
    uint32_t index = battle_side_named(battle, name->text);
    index = index == NOBODY ? battle->side_count : index;
    if (index == LIMIT_SIDES)
        return errors_add(battle->errors, statement->at, MSG("more than the limit of %d sides", LIMIT_SIDES));
    struct side *side = &battle->sides[index];
    /* A log may add to a side that its scenario declared. */
    if (side->name && strcmp(side->declared_in, statement->at.file) == 0)
        return errors_add(battle->errors, statement_position(statement, name),
                          MSG("the side \"%s\" is declared twice", side->name));
    if (!side->name) {
        *side = (struct side){.name = arena_text(battle->arena, name->text), .edge = UNSTATED};
        battle->side_count += side->name != NULL;
    }
    side->declared_in = statement->at.file;
    const struct item *edge = statement_item(statement, "edge");
    const struct item *player = statement_item(statement, "player");
    if (edge) {
        side->edge = edge->number;
        mark_estimate(&side->estimated, ASPECT_EDGE, statement_doubts(statement, "edge"));
    }
    if (player)
        side->player = arena_text(battle->arena, player->text);
    return true;
}

static void take_choice(struct unit_state *state, const struct statement *statement, const char *field,
                        enum aspect aspect, int *choice)
{
    const struct item *item = unit_take_item(state, statement, field, aspect);
    if (item)
        *choice = item->number;
}

void unit_take_values(struct unit_state *state, const struct statement *statement)
{
    const struct item *men = unit_take_item(state, statement, "men", ASPECT_MEN);
    const struct item *guns = unit_take_item(state, statement, "guns", ASPECT_GUNS);
    state->men = men ? amount_of(men) : state->men;
    state->guns = guns ? amount_of(guns) : state->guns;
    take_choice(state, statement, "facing", ASPECT_FACING, &state->facing);
    if (statement_item(statement, "order")) {
        take_choice(state, statement, "order", ASPECT_ORDER, &state->order);
        const struct item *presumed = state->order == ORDER_UNKNOWN ? statement_item(statement, "presumed") : NULL;
        state->presumed_order = (struct stated_number){presumed != NULL, presumed ? presumed->number : 0};
    }
    take_choice(state, statement, "formation", ASPECT_FORMATION, &state->formation);
    take_choice(state, statement, "behind", ASPECT_BEHIND, &state->behind);
}

static bool declare_unit(struct battle *battle, const struct statement *statement)
{
    uint32_t side = 0;
    uint32_t index =
        battle_find_side(battle, statement, &side) ? roster_add(&battle->roster, statement, battle->errors) : NOBODY;
    if (index == NOBODY)
        return false;
    struct unit *unit = &battle->roster.units[index];
    struct unit_state *state = &unit->states[VIEW_NOW];
    int arm = statement_item(statement, "arm")->number;
    unit->is_arm_unknown = !arm_words[arm];
    unit->arm = unit->is_arm_unknown ? ARM_INFANTRY : (enum arm)arm;
    unit->unit_class = unit->arm == ARM_SKIRMISHER ? UNSTATED : CLASS_LINE;
    *state = (struct unit_state){.side = side,
                                 .men = amount_of(NULL),
                                 .guns = amount_of(NULL),
                                 .facing = UNSTATED,
                                 .behind = UNSTATED,
                                 .formation = unit->arm == ARM_ARTILLERY ? FORMATION_UNLIMBERED : UNSTATED};
    unit_take_values(state, statement);
    condition_take(state, statement, battle->arena);
    traits_take(unit, statement, battle->arena);
    take_choice(state, statement, "class", ASPECT_CLASS, &unit->unit_class);
    unit->is_class_unknown = unit->unit_class != UNSTATED && !class_words[unit->unit_class];
    unit->unit_class = unit->is_class_unknown ? CLASS_LINE : unit->unit_class;
    state->is_hidden = unit_take_item(state, statement, "hidden", ASPECT_HIDDEN);
    state->is_fixed = unit_take_item(state, statement, "fixed", ASPECT_FIXED);
    mark_estimate(&state->estimated, ASPECT_IDENTITY, statement_is_doubtful(statement));
    bool is_adopted = battle_take_parent(battle, statement, index);
    roster_relocate(&battle->roster, &battle->board, index,
                    statement_item(statement, "expected") ? UNIT_EXPECTED : UNIT_ON_MAP,
                    board_find(&battle->board, statement, statement_item(statement, "at"), battle->errors),
                    statement_doubts(statement, "at"));
    roster_restart(&battle->roster, &battle->board, index);
    unit->this_phase.last_order = statement->at;
    if (battle->is_setup_over) {
        battle_enlist(battle, index);
        unit->arrived_turn = state->whereabouts == UNIT_ON_MAP ? battle->clock.turn : UNSTATED;
    }
    battle->event.actors.count = 0;
    return index_list_add(&battle->event.actors, battle->arena, index) && is_adopted;
}

static bool place_units(struct battle *battle, const struct statement *statement)
{
    struct index_list *units = &battle->event.actors;
    units->count = 0;
    if (!battle_find_units(battle, statement, "units", units))
        return false;
    uint32_t cell = board_find(&battle->board, statement, statement_item(statement, "hex"), battle->errors);
    for (size_t i = 0; i < units->count; i++) {
        struct unit *unit = &battle->roster.units[units->items[i]];
        bool was_on_map = unit->states[VIEW_START].whereabouts == UNIT_ON_MAP;
        /* A piece that a log shows lifted off its hex and put back goes on with its phase. */
        bool is_put_back = statement->at.step > 0 && battle->event.basis == BASIS_INFERRED && was_on_map &&
                           unit->states[VIEW_NOW].whereabouts == UNIT_GONE && unit->states[VIEW_NOW].cell == cell;
        if (battle->is_setup_over && unit->states[VIEW_NOW].whereabouts == UNIT_EXPECTED)
            unit->arrived_turn = battle->clock.turn;
        /* A save that confirms where a unit stands leaves it true how the unit came there. */
        if (battle->event.basis != BASIS_OBSERVED || !was_on_map || unit->states[VIEW_NOW].cell != cell)
            unit->last_move = UNSTATED;
        bool has_moved = unit->states[VIEW_NOW].whereabouts == UNIT_ON_MAP && unit->states[VIEW_NOW].cell != cell;
        for (int view = 0; view < VIEW_COUNT; view++) {
            if (has_moved)
                unit_release(&unit->states[view], statement_is_doubtful(statement));
            unit_take_values(&unit->states[view], statement);
            unit->states[view].is_hidden |=
                unit_take_item(&unit->states[view], statement, "hidden", ASPECT_HIDDEN) != NULL;
        }
        mark_estimate(&unit->states[VIEW_NOW].estimated, ASPECT_PRESENCE, false);
        roster_relocate(&battle->roster, &battle->board, units->items[i], UNIT_ON_MAP, cell,
                        statement_is_doubtful(statement));
        if (is_put_back)
            continue;
        (was_on_map ? roster_restart_place : roster_restart)(&battle->roster, &battle->board, units->items[i]);
        unit->this_phase.was_given_move = false;
        unit->this_phase.evidence = battle->event.evidence;
        unit->this_phase.last_order = statement->at;
    }
    return true;
}

/* A named set of hexes, such as objectives, exits or a deployment zone. */
static bool add_area(struct battle *battle, const struct statement *statement)
{
    struct area *area =
        table_obtain(&battle->areas, battle->arena, statement_item(statement, "name")->text, sizeof *area);
    if (!area)
        return false;
    const struct argument *hexes = statement_argument(statement, "hexes");
    const struct item *value = statement_item(statement, "value");
    for (size_t i = 0; i < hexes->count; i++) {
        uint32_t cell = board_find(&battle->board, statement, &hexes->items[i], battle->errors);
        struct area_hex *hex = table_obtain_number(&area->by_cell, battle->arena, cell, sizeof *hex);
        if (!hex || (area->by_cell.count > area->cells.count && !index_list_add(&area->cells, battle->arena, cell)))
            return false;
        *hex = (struct area_hex){value ? value->number : 0, statement_is_doubtful(statement),
                                 value && statement_doubts(statement, "value")};
    }
    return true;
}

static bool set_start(struct battle *battle, const struct statement *statement)
{
    const struct item *turn = statement_item(statement, "turn");
    const struct item *phase = statement_item(statement, "phase");
    struct course course = {NOBODY, NOBODY, phase ? phase->number : 0, statement_item(statement, "saved") != NULL};
    if (statement_item(statement, "side") && !battle_find_side(battle, statement, &course.side))
        return false;
    course.first_side = course.is_saved ? NOBODY : course.side;
    course.is_at_start = course.phase_number == 0;
    battle->course = course;
    clock_set(&battle->clock, statement);
    const struct item *final = statement_item(statement, "final");
    battle->final_turn = (struct stated_number){final != NULL, final ? final->number : 0};
    mark_estimate(&battle->estimated, ASPECT_FINAL_TURN, statement_doubts(statement, "final"));
    battle->clock.turn = turn ? turn->number : 1;
    mark_estimate(&battle->estimated, ASPECT_TIME, statement_is_doubtful(statement));
    return true;
}

static bool apply_fog(struct battle *battle, const struct statement *statement)
{
    if (statement->verb->code == VERB_FOG) {
        uint32_t side = 0;
        if (!battle_find_side(battle, statement, &side))
            return false;
        battle->fog = (struct fog){battle->fog.disclosure + 1, side};
        return true;
    }
    if (battle->fog.disclosure == 0)
        return errors_add(battle->errors, statement->at, MSG("\"seen\" needs a \"fog\" before it"));
    const struct argument *hexes = statement_argument(statement, "hexes");
    for (size_t i = 0; i < hexes->count; i++)
        battle->board.cells[board_find(&battle->board, statement, &hexes->items[i], battle->errors)].seen_in =
            battle->fog.disclosure;
    return true;
}

static void set_circumstances(struct battle *battle, const struct statement *statement)
{
    struct clock *clock = &battle->clock;
    bool is_estimate = statement_is_doubtful(statement);
    if (statement->verb->code == VERB_CAMPAIGN) {
        battle->is_campaign = statement_item(statement, "answer")->number == ANSWER_YES;
        mark_estimate(&battle->estimated, ASPECT_CAMPAIGN, is_estimate);
    } else {
        clock->has_night_hours = true;
        clock->dusk = statement_item(statement, "from")->number;
        clock->dawn = statement_item(statement, "to")->number;
        mark_estimate(&battle->estimated, ASPECT_NIGHT, is_estimate);
    }
}

void battle_note_rejected(void *game, const struct statement *statement)
{
    struct battle *battle = game;
    roster_note_rejected(&battle->roster, statement, battle->arena);
}

bool battle_apply_setup(struct battle *battle, const struct statement *statement)
{
    int verb = statement->verb->code;
    if (verb == VERB_SIDE)
        return declare_side(battle, statement);
    if (verb == VERB_JUDGE)
        return battle_choose_judged(battle, statement);
    if (verb == VERB_AREA)
        return add_area(battle, statement);
    if (verb == VERB_UNKNOWN || verb == VERB_MISMATCH)
        return (verb == VERB_UNKNOWN ? battle_note_unknowns : battle_note_mismatch)(battle, statement);
    if (verb == VERB_FOG || verb == VERB_SEEN)
        return apply_fog(battle, statement);
    if (verb != VERB_UNIT && verb != VERB_PLACE) {
        if (battle->is_setup_over)
            return errors_add(battle->errors, statement->at,
                              MSG("\"%s\" belongs before the first turn", statement->verb->name));
        if (verb == VERB_START)
            return set_start(battle, statement);
        if (verb == VERB_LOSSES)
            return battle_take_earlier_losses(battle, statement);
        set_circumstances(battle, statement);
        return true;
    }
    if (!(verb == VERB_UNIT ? declare_unit : place_units)(battle, statement))
        return false;
    battle_fire(battle, TRIGGER_CHANGE);
    return true;
}
