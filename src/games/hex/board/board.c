#include "games/hex/board/board.h"

uint32_t board_cell(const struct board *board, struct hex hex)
{
    return board_cell_at(board, grid_offset(board->grid, hex));
}

uint32_t board_neighbour(const struct board *board, uint32_t cell, int side)
{
    return board_cell(board, hex_neighbour(board_hex(board, cell), side));
}

int board_side_toward(const struct board *board, uint32_t from, uint32_t to)
{
    return hex_side_toward(board_hex(board, from), board_hex(board, to));
}

const char *board_spell_cell(const struct board *board, uint32_t cell, struct arena *arena)
{
    struct offset offset = board_offset(board, cell);
    return board->names && board->names[cell] ? board->names[cell]
                                              : arena_format(arena, "%d,%d", offset.column, offset.row);
}

uint32_t board_find(const struct board *board, const struct statement *statement, const struct item *item,
                    struct errors *errors)
{
    if (item->text)
        return board_find_named(board, item->text, statement_position(statement, item), errors);
    uint32_t cell = board_cell_at(board, (struct offset){item->x, item->y});
    if (cell == NOWHERE)
        errors_add_with_cause(errors, statement_position(statement, item),
                              MSG("a hex is off the map; the map may be the wrong one, or of another version"),
                              MSG("hex %d,%d is off the map, which runs from 0,0 to %d,%d", item->x, item->y,
                                  board->width - 1, board->height - 1));
    return cell;
}

static bool check_facing(const struct board *board, const struct statement *statement, struct errors *errors)
{
    const struct item *facing = statement_item(statement, "facing");
    if (!facing || grid_points_at_side(board->grid, facing->number) == board->faces_sides)
        return true;
    return errors_add(errors, statement_position(statement, facing),
                      MSG("on this map a unit faces a %s; did you mean \"%s\" or \"%s\"?",
                          board->faces_sides ? MSG_IN("faced", "hexside") : MSG_IN("faced", "corner"),
                          direction_words[(facing->number + HEX_DIRECTIONS - 1) % HEX_DIRECTIONS],
                          direction_words[(facing->number + 1) % HEX_DIRECTIONS]));
}

bool board_check(const struct board *board, const struct statement *statement, struct errors *errors)
{
    for (size_t i = 0, count = verb_field_count(statement->verb); i < count; i++) {
        const struct argument *argument = &statement->arguments[i];
        for (size_t j = 0; j < argument->count; j++) {
            const struct item *item = &argument->items[j];
            bool names_cell = statement->verb->fields[i].type == FIELD_CELL || item->form == UNIT_BY_CELL;
            if (names_cell && board_find(board, statement, item, errors) == NOWHERE)
                return false;
        }
    }
    return check_facing(board, statement, errors);
}

static bool is_second_choice(const struct statement *statement, const char *field)
{
    const struct item *item = statement_item(statement, field);
    return item && item->number == 1;
}

static void set_terrain(struct board *board, struct cell *cell, int terrain, bool is_estimate)
{
    cell->terrain = (uint8_t)terrain;
    cell->is_uncharted = false;
    mark_estimate(&cell->estimated, ASPECT_TERRAIN, is_estimate);
    mark_estimate(&board->uncharted, ASPECT_TERRAIN, false);
}

/* Gives the uncharted hexes up to a corner their terrain. */
static void fill_uncharted(struct board *board, struct offset end, int terrain, bool is_estimate)
{
    for (uint32_t i = 0; i < board_size(board); i++) {
        struct offset place = board_offset(board, i);
        if (board->cells[i].is_uncharted && place.column < end.column && place.row < end.row)
            set_terrain(board, &board->cells[i], terrain, is_estimate);
    }
}

/* A second map may give the terrain that the first one lacks. */
static bool lay_over(struct board *board, const struct board *second, const struct statement *statement,
                     struct errors *errors)
{
    struct position at = statement->at;
    const struct item *first = statement_item(statement, "names");
    if (!board->takes_overlay)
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
    fill_uncharted(board, (struct offset){second->width, second->height}, TERRAIN_CLEAR, false);
    return true;
}

static bool create(struct board *board, const struct statement *statement, struct errors *errors)
{
    int width = statement_item(statement, "columns")->number;
    int height = statement_item(statement, "rows")->number;
    if (width < 1 || height < 1 || width > LIMIT_MAP_SIDE || height > LIMIT_MAP_SIDE)
        return errors_add(errors, statement->at, MSG("a map has 1 to %d columns and rows", LIMIT_MAP_SIDE));
    struct board made = {{is_second_choice(statement, "top"), is_second_choice(statement, "stagger")},
                         width,
                         height,
                         is_second_choice(statement, "facings")};
    if (board->cells)
        return lay_over(board, &made, statement, errors);
    *board = made;
    board->cells = arena_array(errors->arena, board_size(board), sizeof *board->cells);
    for (uint32_t i = 0; board->cells && i < board_size(board); i++)
        board->cells[i].first_unit[VIEW_NOW] = board->cells[i].first_unit[VIEW_START] = NOBODY;
    const struct item *names = statement_item(statement, "names");
    return board->cells && (!names || board_name_all(board, names->text, statement_position(statement, names), errors));
}

void board_forget(struct board *board, enum aspect aspect)
{
    mark_estimate(&board->uncharted, aspect, true);
    board->takes_overlay |= aspect == ASPECT_TERRAIN;
    for (uint32_t i = 0; aspect == ASPECT_TERRAIN && i < board_size(board); i++)
        board->cells[i].is_uncharted = board->cells[i].terrain == TERRAIN_CLEAR;
}

static void apply_to_hexes(struct board *board, const struct statement *statement, struct errors *errors)
{
    const struct argument *hexes = statement_argument(statement, "hexes");
    bool is_estimate = statement_is_doubtful(statement);
    for (size_t i = 0; i < hexes->count; i++) {
        struct cell *cell = &board->cells[board_find(board, statement, &hexes->items[i], errors)];
        if (statement->verb->code == VERB_TERRAIN) {
            set_terrain(board, cell, statement_item(statement, "terrain")->number, is_estimate);
        } else if (statement->verb->code == VERB_UNCHARTED) {
            cell->terrain = TERRAIN_CLEAR;
            cell->is_uncharted = true;
        } else if (statement->verb->code == VERB_ELEVATION) {
            cell->elevation = statement_item(statement, "level")->number;
            mark_estimate(&cell->estimated, ASPECT_ELEVATION, is_estimate);
            mark_estimate(&board->uncharted, ASPECT_ELEVATION, false);
        } else {
            cell->has_road = true;
            mark_estimate(&cell->estimated, ASPECT_ROAD, is_estimate);
            mark_estimate(&board->uncharted, ASPECT_ROAD, false);
        }
    }
}

/* Marks a side in both of its hexes, with a kind of hexside or, if that is UNSTATED, with a bridge. */
static void mark_side(struct board *board, uint32_t cell, int side, int kind, bool is_estimate)
{
    mark_estimate(&board->uncharted, kind == UNSTATED ? ASPECT_BRIDGE : ASPECT_HEXSIDE, false);
    for (int i = 0; i < 2; i++) {
        struct cell *marked = &board->cells[cell];
        *(kind == UNSTATED ? &marked->bridged_sides : &marked->hexsides[kind]) |= (uint8_t)(1U << side);
        if (is_estimate)
            mark_estimate(&marked->estimated, kind == UNSTATED ? ASPECT_BRIDGE : ASPECT_HEXSIDE, true);
        cell = board_neighbour(board, cell, side);
        side = hex_opposite(side);
    }
}

static bool add_bridge(struct board *board, struct bridge bridge, struct position at, struct errors *errors)
{
    for (int side = 0; side < HEX_SIDES; side++) {
        uint32_t next = board_neighbour(board, bridge.banks[0], side);
        bool spans_hex = next != NOWHERE && board_neighbour(board, next, side) == bridge.banks[1];
        if (next != bridge.banks[1] && !spans_hex)
            continue;
        mark_side(board, bridge.banks[0], side, UNSTATED, bridge.is_estimated);
        if (spans_hex) {
            mark_side(board, next, side, UNSTATED, bridge.is_estimated);
            board->cells[next].carries_bridge = true;
        }
        return ARENA_APPEND(errors->arena, board->bridges, board->bridge_count, bridge);
    }
    return errors_add(errors, at, MSG("the banks of a bridge are neighbours, or in line with one hex between"));
}

bool board_apply(struct board *board, const struct statement *statement, struct errors *errors)
{
    int verb = statement->verb->code;
    if (verb == VERB_MAP)
        return create(board, statement, errors);
    if (verb == VERB_NAMES)
        return board_name_row(board, board_find(board, statement, statement->arguments[NAMES_FIELD_HEX].items, errors),
                              statement, errors);
    if (verb == VERB_ELSEWHERE) {
        fill_uncharted(board, (struct offset){board->width, board->height},
                       statement_item(statement, "terrain")->number, statement_is_doubtful(statement));
        return true;
    }
    if (verb != VERB_HEXSIDE && verb != VERB_BRIDGE) {
        apply_to_hexes(board, statement, errors);
        return true;
    }
    const struct item *second = statement_item(statement, "to");
    uint32_t from = board_find(board, statement, statement_item(statement, "from"), errors);
    uint32_t to = board_find(board, statement, second, errors);
    bool is_estimate = statement_is_doubtful(statement);
    if (verb == VERB_BRIDGE)
        return add_bridge(board, (struct bridge){{from, to}, is_estimate}, statement_position(statement, second),
                          errors);
    int side = board_side_toward(board, from, to);
    if (side < 0)
        return errors_add(errors, statement_position(statement, second),
                          MSG("a hexside lies between two neighbours, and these hexes do not touch"));
    mark_side(board, from, side, statement_item(statement, "kind")->number, is_estimate);
    return true;
}
