#include "games/hex/fog/sight.h"

#include "base/text/calendar.h"

enum answer_of_cell { NOT_ASKED, UNSEEN, SEEN, TOUCHED, HELD };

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

static void touch(struct sight *sight, uint32_t cell)
{
    if (cell != NOWHERE && sight->answers[cell] != HELD)
        sight->answers[cell] = TOUCHED;
}

static void post_lookouts(struct sight *sight)
{
    const struct battle *battle = sight->battle;
    sight->ground_version = sight_ground_version(battle->tables);
    for (uint32_t i = 0; i < battle->roster.count; i++) {
        uint32_t cell = unit_hex(battle->tables, i);
        if (cell == NOWHERE || unit_side(battle->tables, i) != sight->side || sight->answers[cell] == HELD)
            continue;
        bits_add(sight->lookouts, cell);
        sight->answers[cell] = HELD;
        for (int edge = 0; edge < HEX_SIDES; edge++)
            touch(sight, board_neighbour(battle->board, cell, edge));
    }
}

bool sight_prepare(struct sight *sight, const struct battle *battle, uint32_t side, int range, struct arena *arena)
{
    *sight = (struct sight){battle, side, range_by_light(battle->clock, range),
                            .lookouts = arena_alloc(arena, bits_size(board_size(battle->board))),
                            .answers = arena_alloc(arena, board_size(battle->board))};
    if (sight->lookouts && sight->answers)
        post_lookouts(sight);
    return !arena->failed;
}

bool sight_renew(struct sight *sight, int range, bool have_lookouts_moved)
{
    range = range_by_light(sight->battle->clock, range);
    if (!have_lookouts_moved && range == sight->range &&
        sight->ground_version == sight_ground_version(sight->battle->tables))
        return false;
    sight->range = range;
    memset(sight->answers, NOT_ASKED, board_size(sight->battle->board));
    memset(sight->lookouts, 0, bits_size(board_size(sight->battle->board)));
    post_lookouts(sight);
    return true;
}

bool sight_covers(const struct sight *sight, uint32_t cell)
{
    const struct battle *battle = sight->battle;
    uint8_t *answer = &sight->answers[cell];
    if (*answer == NOT_ASKED)
        *answer = !ground_in(battle->tables, cell)->gives_cover &&
                          sight_lines_reach(battle->sight_lines, battle->tables, sight->lookouts, cell, sight->range)
                      ? SEEN
                      : UNSEEN;
    return *answer >= SEEN;
}

bool sight_gains(const struct sight *sight, uint32_t cell)
{
    const struct hex_tables *tables = sight->battle->tables;
    if (cell == NOWHERE || sight->answers[cell] >= TOUCHED)
        return false;
    uint32_t unit = first_unit_in(tables, cell);
    while (unit != NOBODY && !truth_in(tables->hidden, unit))
        unit = unit_after(tables, unit);
    return unit != NOBODY || !sight_covers(sight, cell);
}

void sight_grant(struct sight *sight, uint32_t cell)
{
    sight->answers[cell] = TOUCHED;
}

void sight_take_back(struct sight *sight, uint32_t cell)
{
    sight->answers[cell] = NOT_ASKED;
}

bool sight_shows(const struct sight *sight, uint32_t unit)
{
    const struct hex_tables *tables = sight->battle->tables;
    uint32_t cell = unit_hex(tables, unit);
    return cell != NOWHERE && unit_side(tables, unit) != sight->side && sight_covers(sight, cell) &&
           (!truth_in(tables->hidden, unit) || sight->answers[cell] >= TOUCHED);
}

void sight_mark_unseen(const void *game, int range, struct drawing *cause)
{
    _Static_assert(LIMIT_SIDES <= 32, "unseen_by has a bit for each side");
    const struct battle *battle = game;
    bool has_cover = false;
    for (int i = 0; i < battle->form->terrain_count; i++)
        has_cover = has_cover || battle->form->terrains[i].gives_cover;
    struct arena scratch = {0};
    struct sight sight;
    for (uint32_t side = 0;
         has_cover && side < battle->side_count && sight_prepare(&sight, battle, side, range, &scratch); side++) {
        for (size_t i = 0; i < cause->piece_count; i++) {
            uint32_t unit = cause->pieces[i].number;
            if (unit_side(battle->tables, unit) != side && !sight_shows(&sight, unit))
                cause->pieces[i].unseen_by |= UINT32_C(1) << side;
        }
    }
    arena_free_scratch(&scratch, cause->arena);
}

struct index_list sight_list_all_units(const struct sight *sight, struct arena *arena)
{
    struct index_list units = {0};
    for (uint32_t unit = 0; unit < sight->battle->roster.count; unit++)
        index_list_add(&units, arena, unit);
    return units;
}
