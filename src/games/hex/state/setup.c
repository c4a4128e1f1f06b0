/* The statements that declare sides and the circumstances of a game. */
#include "games/hex/state/battle.h"

static bool declare_side(struct battle *battle, const struct statement *statement)
{
    const struct hex_tables *tables = battle->tables;
    const struct item *name = item_at(statement, SIDE_FIELD_NAME);
    const char *const *allowed = battle->form->notation.sides;
    if (allowed && text_index(allowed, name->text) < 0 && !text_same(name->text, "unknown"))
        return errors_add(battle->errors, statement_position(statement, name),
                          MSG("the sides of this game are %s, and \"%s\" is none of them",
                              MSG_ALL_OF(message_list_of_texts(battle->arena, allowed)), name->text));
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
        side->name = arena_text(battle->arena, name->text);
        battle->side_count += side->name != NULL;
        column_put(tables->side_name, index, value_text(side->name));
        column_set(tables->side_count, 0, (value_word)battle->side_count);
    }
    side->declared_in = statement->at.file;
    for (int i = 0; i < battle->form->attribute_count; i++) {
        const struct hex_attribute *attribute = &battle->form->attributes[i];
        if (attribute->owner == TYPE_SIDE && attribute->declaring_field != UNSTATED)
            attribute_take_field(tables, i, index, statement, attribute->declaring_field, UNSTATED,
                                 battle->event->marks.is_estimated, battle->arena);
    }
    if (item_at(statement, SIDE_FIELD_PLAYER))
        side->player = arena_text(battle->arena, item_at(statement, SIDE_FIELD_PLAYER)->text);
    return true;
}

/* A named set of hexes, such as objectives, exits or a deployment zone. */
static bool add_area(struct battle *battle, const struct statement *statement)
{
    struct area *area = table_obtain(block_edit(battle->tables->areas), battle->arena,
                                     item_at(statement, AREA_FIELD_NAME)->text, sizeof *area);
    if (!area)
        return false;
    const struct argument *hexes = &statement->arguments[AREA_FIELD_HEXES];
    const struct item *value = item_at(statement, AREA_FIELD_VALUE);
    for (size_t i = 0; i < hexes->count; i++) {
        uint32_t cell = board_cell_of(battle->board, &hexes->items[i]);
        struct area_hex *hex = table_obtain_number(&area->by_cell, battle->arena, cell, sizeof *hex);
        if (!hex || (area->by_cell.count > area->cells.count && !index_list_add(&area->cells, battle->arena, cell)))
            return false;
        *hex = (struct area_hex){value ? value->number : 0, battle->event->marks.is_estimated,
                                 value && battle_doubts(battle, statement, AREA_FIELD_VALUE)};
    }
    return true;
}

static bool set_start(struct battle *battle, const struct statement *statement)
{
    const struct item *turn = item_at(statement, START_FIELD_TURN);
    const struct item *phase = item_at(statement, START_FIELD_PHASE);
    const struct item *final = item_at(statement, START_FIELD_FINAL);
    const struct item *time = item_at(statement, START_FIELD_TIME);
    bool is_saved = item_at(statement, START_FIELD_SAVED) != NULL;
    struct course course = {NOBODY, NOBODY, phase ? phase->number : 0};
    if (item_at(statement, START_FIELD_SIDE) && !battle_find_side(battle, statement, START_FIELD_SIDE, &course.side))
        return false;
    course.first_side = is_saved ? NOBODY : course.side;
    course.is_at_start = course.phase_number == 0;
    battle->course = course;
    column_set(battle->tables->resumed, 0, is_saved || !course.is_at_start);
    ((struct coverage *)block_edit(battle->tables->coverage))->is_saved = is_saved;
    column_state(battle->tables->final_turn, 0, final ? final->number : WORD_NONE,
                 final && battle_doubts(battle, statement, START_FIELD_FINAL));
    if (time)
        clock_set(&battle->clock, item_at(statement, START_FIELD_DATE), time->number);
    battle->clock.turn = turn ? turn->number : 1;
    battle->clock.is_time_estimated = battle->event->marks.is_estimated;
    return true;
}

static bool begin_fog(struct battle *battle, const struct statement *statement)
{
    const struct hex_tables *tables = battle->tables;
    uint32_t side = 0;
    if (!battle_find_side(battle, statement, FOG_FIELD_SIDE, &side))
        return false;
    column_set(tables->disclosure, 0, column_word(tables->disclosure, 0) + 1);
    battle->in_sight.count = 0;
    if (side == index_in(tables->viewer, 0))
        return true;
    column_set(tables->viewer, 0, (value_word)side);
    battle_declare_fog_gap(battle);
    battle_set_phase(battle, battle->phase);
    for (uint32_t unit = 0; unit < battle->roster.count && !battle->roster.is_only_compared; unit++) {
        unit_derive_attributes(tables, unit);
        unit_derive_attributes(tables->at_start, unit);
    }
    return true;
}

static bool see_hexes(struct battle *battle, const struct statement *statement)
{
    const struct argument *hexes = &statement->arguments[ROAD_FIELD_HEXES];
    value_word disclosure = column_word(battle->tables->disclosure, 0);
    if (disclosure == 0)
        return errors_add(battle->errors, statement->at, MSG("\"seen\" needs a \"fog\" before it"));
    column_reserve(battle->tables->seen_in, board_size(battle->board));
    for (size_t i = 0; i < hexes->count; i++) {
        uint32_t cell = board_cell_of(battle->board, &hexes->items[i]);
        if (!cell_is_in_sight(battle->tables, cell) && index_list_add(&battle->in_sight, battle->arena, cell))
            column_set(battle->tables->seen_in, cell, disclosure);
    }
    return true;
}

static void set_night(struct battle *battle, const struct statement *statement)
{
    struct clock *clock = &battle->clock;
    clock->has_night_hours = true;
    clock->dusk = item_at(statement, NIGHT_FIELD_FROM)->number;
    clock->dawn = item_at(statement, NIGHT_FIELD_TO)->number;
    clock->is_night_estimated = battle->event->marks.is_estimated;
}

static bool set_circumstance(struct battle *battle, const struct statement *statement)
{
    int verb = statement->verb->code;
    if (battle->is_setup_over)
        return errors_add(battle->errors, statement->at,
                          MSG("\"%s\" belongs before the first turn", statement->verb->name));
    if (verb == VERB_START)
        return set_start(battle, statement);
    if (verb == VERB_LOSSES)
        return battle_take_earlier_losses(battle, statement);
    if (verb == VERB_NIGHT)
        set_night(battle, statement);
    else
        attribute_take_field(battle->tables, verb - VERB_OF_ATTRIBUTE, 0, statement, 0, UNSTATED,
                             battle->event->marks.is_estimated, battle->arena);
    return true;
}

void battle_note_rejected(void *game, const struct statement *statement)
{
    struct battle *battle = game;
    const struct event_form *event = form_event(battle->form, statement->verb);
    if (event)
        roster_note_rejected(&battle->roster, item_at(statement, event->new_id), item_at(statement, event->new_name),
                             battle->arena);
    else if (statement->verb == battle->form->notation.unit)
        roster_note_rejected(&battle->roster, item_at(statement, UNIT_FIELD_ID),
                             item_at(statement, battle->form->notation.name), battle->arena);
}

bool battle_apply_setup(struct battle *battle, const struct statement *statement)
{
    switch (statement->verb->code) {
    case VERB_SIDE:
        return declare_side(battle, statement);
    case VERB_JUDGE:
        return battle_choose_judged(battle, statement);
    case VERB_AREA:
        return add_area(battle, statement);
    case VERB_UNKNOWN:
        return battle_note_unknowns(battle, statement);
    case VERB_MISMATCH:
        return battle_note_mismatch(battle, statement);
    case VERB_FOG:
        return begin_fog(battle, statement);
    case VERB_SEEN:
        return see_hexes(battle, statement);
    case VERB_UNIT:
    case VERB_PLACE:
        if (!(statement->verb->code == VERB_UNIT ? battle_declare_unit : battle_place_units)(battle, statement))
            return false;
        battle_fire(battle, TRIGGER_CHANGE);
        return true;
    default:
        return set_circumstance(battle, statement);
    }
}
