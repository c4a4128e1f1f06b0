/* The statements that make the map, and say what is on its hexes and their sides. */
#include "games/hex/state/stock.h"

static void note_charted(struct battle *battle, int aspect)
{
    if (aspect < ASPECT_OF_ATTRIBUTE)
        battle->uncharted &= ~(UINT32_C(1) << aspect);
}

/* With room for the whole map at once, it is not copied as it grows. */
static struct column *whole_column(const struct battle *battle, struct column *column)
{
    column_reserve(column, board_size(battle->board));
    return column;
}

static struct column *terrain_column(const struct battle *battle)
{
    return whole_column(battle, battle->tables->attributes[ATTRIBUTE_TERRAIN].stated);
}

/* Gives the uncharted hexes up to a corner their terrain. */
static void fill_uncharted(struct battle *battle, struct offset end, int terrain, bool is_estimate)
{
    struct column *column = terrain_column(battle);
    for (uint32_t cell = 0; cell < board_size(battle->board); cell++) {
        struct offset place = board_offset(battle->board, cell);
        if (column_word(column, cell) == WORD_UNKNOWN && place.column < end.column && place.row < end.row) {
            column_state(column, cell, terrain, is_estimate);
            note_charted(battle, ASPECT_TERRAIN);
        }
    }
}

/* A second map may give the terrain that the first one lacks. */
static bool lay_over(struct battle *battle, const struct board *second, const struct statement *statement)
{
    const struct board *board = battle->board;
    struct errors *errors = battle->errors;
    struct position at = statement->at;
    const struct item *first = item_at(statement, MAP_FIELD_NAMES);
    if (!battle->takes_overlay)
        return errors_add(errors, at, MSG("the game already has a map"));
    if (second->grid.is_pointy != board->grid.is_pointy || second->grid.is_odd_shifted != board->grid.is_odd_shifted ||
        second->width > board->width || second->height > board->height)
        return errors_add(
            errors, at,
            MSG("this map does not fit over the game's, which has %d columns, %d rows, %s tops and the stagger %s",
                board->width, board->height, board->grid.is_pointy ? "pointy" : "flat",
                board->grid.is_odd_shifted ? "odd" : "even"));
    if (first && board->names && board->names[0] && !text_same(first->text, board->names[0]))
        return errors_add(errors, at, MSG("this map begins at %s, but the game's at %s", first->text, board->names[0]));
    fill_uncharted(battle, (struct offset){second->width, second->height}, 0, false);
    return true;
}

static bool is_second_choice(const struct statement *statement, int field)
{
    return item_at(statement, field) && item_at(statement, field)->number == 1;
}

static bool create_map(struct battle *battle, const struct statement *statement)
{
    int width = item_at(statement, MAP_FIELD_COLUMNS)->number;
    int height = item_at(statement, MAP_FIELD_ROWS)->number;
    if (width < 1 || height < 1 || width > LIMIT_MAP_SIDE || height > LIMIT_MAP_SIDE)
        return errors_add(battle->errors, statement->at, MSG("a map has 1 to %d columns and rows", LIMIT_MAP_SIDE));
    struct grid grid = {is_second_choice(statement, MAP_FIELD_TOP), is_second_choice(statement, MAP_FIELD_STAGGER)};
    struct board made = board_make(grid, width, height, is_second_choice(statement, MAP_FIELD_FACINGS));
    if (battle_has_map(battle))
        return lay_over(battle, &made, statement);
    struct board *board = block_edit(battle->tables->board);
    *board = made;
    const struct item *names = item_at(statement, MAP_FIELD_NAMES);
    return !names || board_name_all(board, names->text, statement_position(statement, names), battle->errors);
}

void battle_copy_ground(void *game, const void *source)
{
    static const int attributes[] = {ATTRIBUTE_TERRAIN, ATTRIBUTE_ELEVATION};
    struct battle *battle = game;
    const struct battle *from = source;
    bool borrows = battle_has_map(battle);
    *(struct board *)block_edit(battle->tables->board) =
        board_make(from->board->grid, from->board->width, from->board->height, from->board->faces_sides);
    for (size_t i = 0; i < COUNT_OF(attributes); i++) {
        struct column *column = battle->tables->attributes[attributes[i]].stated;
        column_borrow(column, from->tables->attributes[attributes[i]].stated);
        if (!borrows)
            whole_column(battle, column);
    }
    battle->stock = borrows ? from->stock : stock_create(battle);
    if (!borrows)
        return;
    battle->sight_lines = from->sight_lines;
    /* With only this much of the ground it could not be played. */
    battle->roster.is_only_compared = true;
}

void battle_forget_ground(struct battle *battle, enum aspect aspect)
{
    battle->uncharted |= UINT32_C(1) << aspect;
    battle->takes_overlay |= aspect == ASPECT_TERRAIN;
    for (uint32_t cell = 0; aspect == ASPECT_TERRAIN && cell < board_size(battle->board); cell++) {
        if (terrain_in(battle->tables, cell) == 0)
            column_set(terrain_column(battle), cell, WORD_UNKNOWN);
    }
}

/* The statement has a value and hexes, or only the hexes of a flag. */
static void set_hexes(struct battle *battle, const struct statement *statement, int attribute)
{
    const struct field *fields = statement->verb->fields;
    bool has_value = fields[0].type != FIELD_CELL;
    const struct argument *hexes = &statement->arguments[has_value];
    bool is_estimate = battle->event->marks.is_estimated;
    struct column *column = whole_column(battle, battle->tables->attributes[attribute].stated);
    uint32_t first = board_cell_of(battle->board, hexes->items);
    if (has_value)
        attribute_take(battle->tables, attribute, first, fields, item_at(statement, 0), is_estimate, battle->arena);
    else
        attribute_set(battle->tables, attribute, first, true, is_estimate);
    for (size_t i = 1; i < hexes->count; i++)
        column_copy(column, board_cell_of(battle->board, &hexes->items[i]), column, first);
    note_charted(battle, battle->form->attributes[attribute].aspect);
}

/* NULL when memory runs out. It lasts until the next is asked for. */
static struct cell_edges *edit_edges(struct battle *battle, uint32_t cell)
{
    struct edge_list *list = block_edit(battle->tables->edge_list);
    uint32_t place = index_in(battle->tables->edges, cell);
    if (place > 0)
        return &list->items[place - 1];
    if (!ARENA_APPEND(battle->arena, list->items, list->count, (struct cell_edges){0}))
        return NULL;
    column_set(whole_column(battle, battle->tables->edges), cell, (value_word)list->count);
    return &list->items[list->count - 1];
}

/* Marks a side in both of its hexes, with a kind of hexside or, if that is UNSTATED, with a bridge. */
static void mark_side(struct battle *battle, uint32_t cell, int side, int kind)
{
    bool is_estimate = battle->event->marks.is_estimated;
    note_charted(battle, kind == UNSTATED ? ASPECT_BRIDGE : ASPECT_HEXSIDE);
    struct cell_edges *edges = NULL;
    for (int i = 0; i < 2 && (edges = edit_edges(battle, cell)); i++) {
        if (kind == UNSTATED) {
            edges->bridged_sides |= (uint8_t)(1U << side);
            edges->is_bridge_estimated |= is_estimate;
        } else {
            edges->kinds[side] |= UINT64_C(1) << kind;
            edges->are_kinds_estimated |= is_estimate;
        }
        cell = board_neighbour(battle->board, cell, side);
        side = hex_opposite(side);
    }
}

static bool add_bridge(struct battle *battle, const struct statement *statement)
{
    const struct item *second = item_at(statement, BRIDGE_FIELD_TO);
    struct board *board = block_edit(battle->tables->board);
    struct bridge bridge = {{board_cell_of(board, item_at(statement, BRIDGE_FIELD_FROM)), board_cell_of(board, second)},
                            battle->event->marks.is_estimated};
    for (int side = 0; side < HEX_SIDES; side++) {
        uint32_t next = board_neighbour(board, bridge.banks[0], side);
        bool spans_hex = next != NOWHERE && board_neighbour(board, next, side) == bridge.banks[1];
        if (next != bridge.banks[1] && !spans_hex)
            continue;
        mark_side(battle, bridge.banks[0], side, UNSTATED);
        struct cell_edges *spanned = spans_hex ? edit_edges(battle, next) : NULL;
        if (spanned) {
            spanned->carries_bridge = true;
            mark_side(battle, next, side, UNSTATED);
        }
        return ARENA_APPEND(battle->arena, board->bridges, board->bridge_count, bridge);
    }
    return errors_add(battle->errors, statement_position(statement, second),
                      MSG("the banks of a bridge are neighbours, or in line with one hex between"));
}

static bool add_hexside(struct battle *battle, const struct statement *statement)
{
    const struct item *second = item_at(statement, HEXSIDE_FIELD_TO);
    uint32_t from = board_cell_of(battle->board, item_at(statement, HEXSIDE_FIELD_FROM));
    int side = board_side_toward(battle->board, from, board_cell_of(battle->board, second));
    if (side < 0)
        return errors_add(battle->errors, statement_position(statement, second),
                          MSG("a hexside lies between two neighbours, and these hexes do not touch"));
    mark_side(battle, from, side, item_at(statement, HEXSIDE_FIELD_KIND)->number);
    return true;
}

static void set_on_fire(struct battle *battle, uint32_t cell)
{
    if (column_word(battle->tables->fire, cell) == WORD_NONE)
        index_list_add(&battle->burning, battle->arena, cell);
    column_state(battle->tables->fire, cell, battle->clock.has_turn ? battle->clock.night : BURNS_IN_FIRST_NIGHT,
                 battle->event->marks.is_estimated);
}

bool battle_apply_ground(struct battle *battle, const struct statement *statement)
{
    const struct board *board = battle->board;
    const struct argument *first = &statement->arguments[0];
    int verb = statement->verb->code;
    switch (verb) {
    case VERB_MAP:
        return create_map(battle, statement);
    case VERB_NAMES:
        return board_name_row(block_edit(battle->tables->board), board_cell_of(board, first->items), statement,
                              battle->errors);
    case VERB_HEXSIDE:
        return add_hexside(battle, statement);
    case VERB_BRIDGE:
        return add_bridge(battle, statement);
    case VERB_ELSEWHERE:
        fill_uncharted(battle, (struct offset){board->width, board->height}, first->items->number,
                       battle->event->marks.is_estimated);
        return true;
    case VERB_UNCHARTED:
        for (size_t i = 0; i < first->count; i++)
            column_set(terrain_column(battle), board_cell_of(board, &first->items[i]), WORD_UNKNOWN);
        return true;
    case VERB_BURNING:
        for (size_t i = 0; i < first->count; i++)
            set_on_fire(battle, board_cell_of(board, &first->items[i]));
        return true;
    default:
        set_hexes(battle, statement,
                  verb >= VERB_OF_ATTRIBUTE ? verb - VERB_OF_ATTRIBUTE : ATTRIBUTE_TERRAIN + verb - VERB_TERRAIN);
        return true;
    }
}
