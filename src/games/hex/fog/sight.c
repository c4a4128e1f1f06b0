#include "games/hex/fog/sight.h"

#include "base/text/calendar.h"

enum answer_of_cell { NOT_ASKED, UNSEEN, SEEN, TOUCHED };

enum {
    NIGHT_RANGE = 1,
    TWILIGHT_RANGE = 4,
    TWILIGHT_MINUTES = MINUTES_PER_HOUR,
    /* For a record that does not say when night falls. */
    USUAL_DUSK = 20 * MINUTES_PER_HOUR,
    USUAL_DAWN = 5 * MINUTES_PER_HOUR,
};

static bool is_night_at(struct clock clock, int minutes_later)
{
    clock.minutes = (clock.minutes + minutes_later + MINUTES_PER_DAY) % MINUTES_PER_DAY;
    clock_find_night(&clock);
    return clock.is_night;
}

static int range_by_light(struct clock clock, int range)
{
    if (!clock.has_night_hours) {
        clock.has_night_hours = true;
        clock.dusk = USUAL_DUSK;
        clock.dawn = USUAL_DAWN;
    }
    int most = range;
    if (clock.has_time && is_night_at(clock, 0))
        most = NIGHT_RANGE;
    else if (clock.has_time && (is_night_at(clock, TWILIGHT_MINUTES) || is_night_at(clock, -TWILIGHT_MINUTES)))
        most = TWILIGHT_RANGE;
    return range < most ? range : most;
}

bool sight_prepare(struct sight *sight, const struct battle *battle, uint32_t side, int range, struct arena *arena)
{
    const struct board *board = battle->board;
    *sight = (struct sight){battle, side, range_by_light(battle->clock, range),
                            .answers = arena_alloc(arena, board_size(board))};
    for (uint32_t i = 0; sight->answers && i < battle->roster.count; i++) {
        uint32_t cell = unit_hex(battle->tables, i);
        if (cell == NOWHERE || unit_side(battle->tables, i) != side)
            continue;
        if (!index_list_add(&sight->lookouts, arena, cell))
            return false;
        sight_grant(sight, cell);
        for (int edge = 0; edge < HEX_SIDES; edge++)
            sight_grant(sight, board_neighbour(board, cell, edge));
    }
    return sight->answers != NULL;
}

void sight_grant(struct sight *sight, uint32_t cell)
{
    if (cell != NOWHERE)
        sight->answers[cell] = TOUCHED;
}

/* Along an edge, either hex is enough to block. */
static bool is_line_clear(const struct hex_tables *tables, uint32_t from, uint32_t to, int length)
{
    const struct board *board = board_in(tables);
    for (int step = 1; step < length; step++) {
        struct hex crossed[2];
        hex_line_step(board_hex(board, from), board_hex(board, to), step, crossed);
        int64_t line = (int64_t)elevation_in(tables, from) * (length - step) + (int64_t)elevation_in(tables, to) * step;
        for (size_t i = 0; i < 2; i++) {
            uint32_t cell = board_cell(board, crossed[i]);
            if (cell != NOWHERE &&
                (int64_t)(elevation_in(tables, cell) + ground_in(tables, cell)->height) * length > line)
                return false;
        }
    }
    return true;
}

bool sight_covers(const struct sight *sight, uint32_t cell)
{
    const struct board *board = sight->battle->board;
    uint8_t *answer = &sight->answers[cell];
    bool gives_cover = *answer == NOT_ASKED && ground_in(sight->battle->tables, cell)->gives_cover;
    for (size_t i = 0; *answer == NOT_ASKED && !gives_cover && i < sight->lookouts.count; i++) {
        int length = board_distance(board, sight->lookouts.items[i], cell);
        if (length <= sight->range && is_line_clear(sight->battle->tables, sight->lookouts.items[i], cell, length))
            *answer = SEEN;
    }
    if (*answer == NOT_ASKED)
        *answer = UNSEEN;
    return *answer >= SEEN;
}

bool sight_shows(const struct sight *sight, uint32_t unit)
{
    const struct hex_tables *tables = sight->battle->tables;
    uint32_t cell = unit_hex(tables, unit);
    return cell != NOWHERE && unit_side(tables, unit) != sight->side && sight_covers(sight, cell) &&
           (!truth_in(tables->hidden, unit) || sight->answers[cell] == TOUCHED);
}
