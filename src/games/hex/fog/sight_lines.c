#include "games/hex/fog/sight_lines.h"

/* Longer lines are followed each time. */
enum { KEPT_REACH = 20, KEPT_SIDE = 2 * KEPT_REACH + 1, NEAR = 4 };

struct sight_lines {
    struct arena *arena;
    struct table by_cell;
};

/* A bit for each column around the cell. A line that has neither has not been followed. */
struct lines_from_row {
    uint64_t clear, blocked;
};

struct lines_to_cell {
    uint32_t ground_version;
    struct lines_from_row rows[KEPT_SIDE];
};

struct question {
    const struct hex_tables *tables;
    const struct board *board;
    const uint64_t *lookouts;
    uint32_t cell;
    struct offset at;
    struct hex hex;
};

struct sight_lines *sight_lines_create(struct arena *arena)
{
    struct sight_lines *lines = arena_alloc(arena, sizeof *lines);
    if (lines)
        lines->arena = arena;
    return lines;
}

uint32_t sight_ground_version(const struct hex_tables *tables)
{
    return tables->attributes[ATTRIBUTE_TERRAIN].stated->changes +
           tables->attributes[ATTRIBUTE_ELEVATION].stated->changes;
}

/* Along an edge, either hex is enough to block. What hides a hex mostly lies near it. */
static bool is_line_clear(const struct question *question, struct offset lookout)
{
    const struct hex_tables *tables = question->tables;
    const struct board *board = question->board;
    struct hex from = grid_hex(board->grid, lookout);
    int length = hex_distance(from, question->hex);
    int64_t start = elevation_in(tables, board_cell_at(board, lookout));
    int64_t end = elevation_in(tables, question->cell);
    for (int step = length - 1; step > 0; step--) {
        struct hex crossed[2];
        hex_line_step(from, question->hex, step, crossed);
        int64_t line = start * (length - step) + end * step;
        for (size_t i = 0; i < 2; i++) {
            uint32_t cell = board_cell(board, crossed[i]);
            if (cell != NOWHERE &&
                (int64_t)(elevation_in(tables, cell) + ground_in(tables, cell)->height) * length > line)
                return false;
        }
    }
    return true;
}

static int distance_from(const struct question *question, struct offset lookout)
{
    return hex_distance(grid_hex(question->board->grid, lookout), question->hex);
}

static struct stretch stretch_around(int place, int radius, int length)
{
    return (struct stretch){place > radius ? place - radius : 0, radius < length - place ? place + radius : length - 1};
}

/* `radius` is at most KEPT_REACH. */
static bool is_seen_within(const struct question *question, struct lines_to_cell *known, int radius)
{
    struct stretch columns = stretch_around(question->at.column, radius, question->board->width);
    struct stretch rows = stretch_around(question->at.row, radius, question->board->height);
    int left = question->at.column - KEPT_REACH;
    for (int row = rows.first; row <= rows.last; row++) {
        uint64_t lookouts =
            bits_from(question->lookouts, (size_t)row * (size_t)question->board->width + (size_t)columns.first,
                      (unsigned)(columns.last - columns.first + 1))
            << (columns.first - left);
        struct lines_from_row *lines = &known->rows[row - question->at.row + KEPT_REACH];
        for (lookouts &= ~lines->blocked; lookouts; lookouts &= lookouts - 1) {
            uint64_t bit = UINT64_C(1) << lowest_bit(lookouts);
            struct offset lookout = {left + (int)lowest_bit(lookouts), row};
            if (distance_from(question, lookout) > radius)
                continue;
            if ((lines->clear & bit) || is_line_clear(question, lookout)) {
                lines->clear |= bit;
                return true;
            }
            lines->blocked |= bit;
        }
    }
    return false;
}

static bool is_seen_from_afar(const struct question *question, int range)
{
    struct stretch columns = stretch_around(question->at.column, range, question->board->width);
    struct stretch rows = stretch_around(question->at.row, range, question->board->height);
    for (struct offset at = {.row = rows.first}; at.row <= rows.last; at.row++) {
        for (at.column = columns.first; at.column <= columns.last; at.column++) {
            int distance =
                bits_have(question->lookouts, board_cell_at(question->board, at)) ? distance_from(question, at) : 0;
            if (distance > KEPT_REACH && distance <= range && is_line_clear(question, at))
                return true;
        }
    }
    return false;
}

bool sight_lines_reach(struct sight_lines *lines, const struct hex_tables *tables, const uint64_t *lookouts,
                       uint32_t cell, int range)
{
    struct lines_to_cell *known = table_obtain_number(&lines->by_cell, lines->arena, cell, sizeof *known);
    if (!known)
        return false;
    if (known->ground_version != sight_ground_version(tables))
        *known = (struct lines_to_cell){sight_ground_version(tables)};
    const struct board *board = board_in(tables);
    struct question question = {tables, board, lookouts, cell, board_offset(board, cell), board_hex(board, cell)};
    return (range > NEAR && is_seen_within(&question, known, NEAR)) ||
           is_seen_within(&question, known, range < KEPT_REACH ? range : KEPT_REACH) ||
           (range > KEPT_REACH && is_seen_from_afar(&question, range));
}
