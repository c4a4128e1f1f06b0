#include "games/hex/fog/sight_lines.h"

/* Longer lines are followed each time. */
enum { KEPT_REACH = 20, KEPT_SIDE = 2 * KEPT_REACH + 1, LINES_IN_BYTE = 4, NEAR = 4 };

enum line { LINE_NOT_FOLLOWED, LINE_BLOCKED, LINE_CLEAR, LINE_BITS = 2, LINE_MASK = 3 };

struct sight_lines {
    struct arena *arena;
    struct table by_cell;
};

struct lines_to_cell {
    uint32_t ground_version;
    uint8_t lines[(KEPT_SIDE * KEPT_SIDE + LINES_IN_BYTE - 1) / LINES_IN_BYTE]; /* by where they begin */
};

struct question {
    const struct hex_tables *tables;
    uint32_t cell;
    struct hex hex;
    struct lines_to_cell *known; /* NULL if memory ran out */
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
static bool is_line_clear(const struct question *question, const struct nearby_item *from)
{
    const struct hex_tables *tables = question->tables;
    const struct board *board = board_in(tables);
    int length = hex_distance(from->hex, question->hex);
    int64_t start = elevation_in(tables, from->number);
    int64_t end = elevation_in(tables, question->cell);
    for (int step = length - 1; step > 0; step--) {
        struct hex crossed[2];
        hex_line_step(from->hex, question->hex, step, crossed);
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

static bool sees(void *user, const struct nearby_item *lookout)
{
    const struct question *question = user;
    unsigned q = (unsigned)(lookout->hex.q - question->hex.q + KEPT_REACH);
    unsigned r = (unsigned)(lookout->hex.r - question->hex.r + KEPT_REACH);
    if (q >= KEPT_SIDE || r >= KEPT_SIDE || !question->known)
        return is_line_clear(question, lookout);
    unsigned place = q * KEPT_SIDE + r;
    unsigned shift = place % LINES_IN_BYTE * LINE_BITS;
    uint8_t *byte = &question->known->lines[place / LINES_IN_BYTE];
    if ((*byte >> shift & LINE_MASK) == LINE_NOT_FOLLOWED)
        *byte |= (uint8_t)((is_line_clear(question, lookout) ? LINE_CLEAR : LINE_BLOCKED) << shift);
    return (*byte >> shift & LINE_MASK) == LINE_CLEAR;
}

bool sight_lines_reach(struct sight_lines *lines, const struct hex_tables *tables, const struct nearby *lookouts,
                       uint32_t cell, int range)
{
    struct lines_to_cell *known = table_obtain_number(&lines->by_cell, lines->arena, cell, sizeof *known);
    if (known && known->ground_version != sight_ground_version(tables))
        *known = (struct lines_to_cell){sight_ground_version(tables)};
    struct question question = {tables, cell, board_hex(board_in(tables), cell), known};
    return (range > NEAR && nearby_any(lookouts, cell, NEAR, sees, &question)) ||
           nearby_any(lookouts, cell, range, sees, &question);
}
