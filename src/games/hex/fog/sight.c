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

/* In levels of elevation, rounded up. */
static int height_of(const struct cell *cell)
{
    if (cell->terrain >= TERRAIN_BLOCKED)
        return 2;
    return cell->terrain == TERRAIN_FIELD;
}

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
    const struct board *board = &battle->board;
    *sight = (struct sight){battle, side, range_by_light(battle->clock, range),
                            .answers = arena_alloc(arena, board_size(board))};
    for (uint32_t i = 0; sight->answers && i < battle->roster.count; i++) {
        const struct unit_state *state = &battle->roster.units[i].states[VIEW_NOW];
        if (state->whereabouts != UNIT_ON_MAP || state->side != side)
            continue;
        if (!index_list_add(&sight->lookouts, arena, state->cell))
            return false;
        sight_grant(sight, state->cell);
        for (int edge = 0; edge < HEX_SIDES; edge++)
            sight_grant(sight, board_neighbour(board, state->cell, edge));
    }
    return sight->answers != NULL;
}

void sight_grant(struct sight *sight, uint32_t cell)
{
    if (cell != NOWHERE)
        sight->answers[cell] = TOUCHED;
}

/* Along an edge, either hex is enough to block. */
static bool is_line_clear(const struct board *board, uint32_t from, uint32_t to, int length)
{
    for (int step = 1; step < length; step++) {
        struct hex crossed[2];
        hex_line_step(board_hex(board, from), board_hex(board, to), step, crossed);
        int64_t line =
            (int64_t)board->cells[from].elevation * (length - step) + (int64_t)board->cells[to].elevation * step;
        for (size_t i = 0; i < 2; i++) {
            uint32_t cell = board_cell(board, crossed[i]);
            if (cell != NOWHERE &&
                (int64_t)(board->cells[cell].elevation + height_of(&board->cells[cell])) * length > line)
                return false;
        }
    }
    return true;
}

bool sight_covers(const struct sight *sight, uint32_t cell)
{
    const struct board *board = &sight->battle->board;
    uint8_t *answer = &sight->answers[cell];
    /* What stands among trees or houses is seen only from next door. */
    bool gives_cover = board->cells[cell].terrain >= TERRAIN_BUILDING;
    for (size_t i = 0; *answer == NOT_ASKED && !gives_cover && i < sight->lookouts.count; i++) {
        int length = board_distance(board, sight->lookouts.items[i], cell);
        if (length <= sight->range && is_line_clear(board, sight->lookouts.items[i], cell, length))
            *answer = SEEN;
    }
    if (*answer == NOT_ASKED)
        *answer = UNSEEN;
    return *answer >= SEEN;
}

bool sight_shows(const struct sight *sight, uint32_t unit)
{
    const struct unit_state *state = &sight->battle->roster.units[unit].states[VIEW_NOW];
    return state->whereabouts == UNIT_ON_MAP && state->side != sight->side && sight_covers(sight, state->cell) &&
           (!state->is_hidden || sight->answers[state->cell] == TOUCHED);
}
