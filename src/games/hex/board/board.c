#include "games/hex/board/board.h"

uint32_t board_cell(const struct board *board, struct hex hex)
{
    return board_cell_at(board, grid_offset(board->grid, hex));
}

struct board board_make(struct grid grid, int width, int height, bool faces_sides)
{
    struct board board = {grid, width, height, faces_sides, (UINT64_C(1) << ROW_SCALE_BITS) / (uint64_t)width + 1};
    for (int line = 0; line < 2; line++) {
        struct offset from = {2 + line, 2 + line};
        for (int side = 0; side < HEX_SIDES; side++) {
            struct offset to = grid_offset(grid, hex_neighbour(grid_hex(grid, from), side));
            board.steps[line][side] = (struct offset){to.column - from.column, to.row - from.row};
            board.sides[line][to.column - from.column + 1][to.row - from.row + 1] = (uint8_t)(side + 1);
        }
    }
    return board;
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

static bool check_facing(const struct board *board, const char *const *directions, const struct statement *statement,
                         const struct item *facing, struct errors *errors)
{
    if (grid_points_at_side(board->grid, facing->number) == board->faces_sides)
        return true;
    return errors_add(errors, statement_position(statement, facing),
                      MSG("on this map a unit faces a %s; did you mean \"%s\" or \"%s\"?",
                          board->faces_sides ? MSG_IN("faced", "hexside") : MSG_IN("faced", "corner"),
                          directions[(facing->number + HEX_DIRECTIONS - 1) % HEX_DIRECTIONS],
                          directions[(facing->number + 1) % HEX_DIRECTIONS]));
}

static bool check_cells(const struct board *board, const struct statement *statement, const struct argument *argument,
                        bool are_units, struct errors *errors)
{
    for (const struct item *item = argument->items; item < argument->items + argument->count; item++) {
        if ((are_units && item->form != UNIT_BY_CELL) ||
            (!item->text && board_cell_at(board, (struct offset){item->x, item->y}) != NOWHERE))
            continue;
        if (board_find(board, statement, item, errors) == NOWHERE)
            return false;
    }
    return true;
}

bool board_check(const struct board *board, const char *const *directions, const struct statement *statement,
                 struct errors *errors)
{
    const struct field *fields = statement->verb->fields;
    const struct item *facing = NULL;
    for (size_t i = 0; i < LIMIT_FIELDS && fields[i].name; i++) {
        const struct argument *argument = &statement->arguments[i];
        enum field_type type = fields[i].type;
        if (argument->count == 0)
            continue;
        if ((type == FIELD_CELL || type == FIELD_UNIT) &&
            !check_cells(board, statement, argument, type == FIELD_UNIT, errors))
            return false;
        if (fields[i].choices == directions && text_same(fields[i].name, "facing"))
            facing = argument->items;
    }
    return !facing || check_facing(board, directions, statement, facing, errors);
}
