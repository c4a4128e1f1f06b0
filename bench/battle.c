/* Two armies face each other across a straight front. Each unit wanders about its post, and keeps the house
 * rules by being more careful than they ask. */
#include "battle.h"

#include "games/hex/board/geometry.h"
#include "support/simulation/dice.h"

#include <stdlib.h>

enum troop { BATTALION, SKIRMISHER, CAVALRY, BATTERY, OFFICER, WAGON };

enum {
    SIDES = 2,
    SECTOR_ROWS = 5,
    DEPTH = 9, /* the columns of each side */
    COLUMNS = SIDES * DEPTH,
    MOVE_LENGTH = 3,
    LEASH = 2,
    MOST_SKIRMISHERS = 2, /* in a hex */
    ATTEMPTS = 200,       /* to find a lawful move */
    TURNS_OF_DAY = 56,    /* from 06:00 until night falls at 20:00 */
    NO_PARTNER = -1,
};

/* One side's half of a sector. The skirmishers belong to the battalions of the first line, in the same order. */
static const struct post {
    enum troop troop;
    int least_depth, most_depth; /* behind the front */
    int row;
    const char *keys;
} posts[UNITS_OF_SECTOR / SIDES] = {
    {BATTALION, 0, 0, 0, "infantry men=560 formation=line"},
    {BATTALION, 0, 0, 1, "infantry men=620 formation=column class=light"},
    {BATTALION, 0, 0, 2, "infantry men=480 formation=line"},
    {BATTALION, 0, 0, 3, "infantry men=540 formation=column class=light"},
    {BATTALION, 0, 0, 4, "infantry men=600 formation=line"},
    {SKIRMISHER, 0, 2, 0, "skirmisher men=80"},
    {SKIRMISHER, 0, 2, 1, "skirmisher men=85"},
    {SKIRMISHER, 0, 2, 2, "skirmisher men=60"},
    {SKIRMISHER, 0, 2, 3, "skirmisher men=75"},
    {SKIRMISHER, 0, 2, 4, "skirmisher men=70"},
    {BATTALION, 1, 3, 0, "infantry men=520 formation=column"},
    {BATTALION, 1, 3, 2, "infantry men=380 formation=column order=disordered"},
    {BATTALION, 1, 3, 4, "infantry men=640 formation=column class=guard"},
    {BATTERY, 1, 2, 1, "artillery guns=8"},
    {BATTERY, 1, 2, 3, "artillery guns=6"},
    {CAVALRY, 3, 6, 0, "cavalry men=360"},
    {CAVALRY, 3, 6, 2, "cavalry men=420"},
    {CAVALRY, 3, 6, 4, "cavalry men=280"},
    {OFFICER, 2, 4, 2, "officer"},
    {WAGON, 5, 8, 2, "wagon"},
};
enum { POSTS = sizeof posts / sizeof *posts, FIRST_LINE = 5 };

static const char *const side_names[SIDES] = {"French", "Allied"};

struct unit {
    const struct post *post;
    int side;
    int home_row;
    int partner; /* a skirmisher's parent, or a battalion's skirmisher */
    struct offset at;
};

struct ground {
    int skirmishers, battalions;
    bool is_chateau;
};

struct battle {
    FILE *out;
    struct dice dice;
    int rows;
    int side_size;
    struct unit *units; /* one side after the other */
    int *order;         /* a side's units, shuffled for each phase */
    struct ground *ground;
};

static struct ground *ground_at(const struct battle *battle, struct offset at)
{
    return &battle->ground[at.row * COLUMNS + at.column];
}

static int distance(struct offset from, struct offset to)
{
    return hex_distance(grid_hex((struct grid){0}, from), grid_hex((struct grid){0}, to));
}

/* Depth 0 is the column at the front. */
static int column_at(int side, int depth)
{
    return side == 0 ? DEPTH - 1 - depth : DEPTH + depth;
}

static int depth_of(int side, struct offset at)
{
    return side == 0 ? DEPTH - 1 - at.column : at.column - DEPTH;
}

static void count_in(const struct battle *battle, const struct unit *unit, int change)
{
    ground_at(battle, unit->at)->skirmishers += unit->post->troop == SKIRMISHER ? change : 0;
    ground_at(battle, unit->at)->battalions += unit->post->troop == BATTALION ? change : 0;
}

static void write_map(struct battle *battle)
{
    static const char *const terrains[] = {"forest", "forest", "orchard", "village", "field", "rough", "chateau"};
    enum { CHATEAU = sizeof terrains / sizeof *terrains - 1 };
    (void)fprintf(battle->out, "hexlog 1\ntitle \"A made-up battle\"\nruleset historical\nmap %d %d\n", COLUMNS,
                  battle->rows);
    for (struct offset at = {0}; at.row < battle->rows; at.row++) {
        for (at.column = 0; at.column < COLUMNS; at.column++) {
            if (!one_in(&battle->dice, 5))
                continue;
            int terrain = roll(&battle->dice, 0, CHATEAU);
            ground_at(battle, at)->is_chateau = terrain == CHATEAU;
            (void)fprintf(battle->out, "terrain %s %d,%d\n", terrains[terrain], at.column, at.row);
        }
    }
    (void)fprintf(battle->out, "side %s edge=west\nside %s edge=east\nnight 20:00 06:00\n", side_names[0],
                  side_names[1]);
}

static void deploy(struct battle *battle, int index)
{
    struct unit *unit = &battle->units[index];
    int place = index % POSTS;
    const struct post *post = &posts[place];
    int side = index / battle->side_size;
    int row = index % battle->side_size / POSTS * SECTOR_ROWS + post->row;
    int partner = place < FIRST_LINE ? index + FIRST_LINE : post->troop == SKIRMISHER ? index - FIRST_LINE : NO_PARTNER;
    *unit = (struct unit){post, side, row, partner, {column_at(side, post->least_depth), row}};
    count_in(battle, unit, 1);
    (void)fprintf(battle->out, "unit u%d %s %s at=%d,%d facing=%s", index, side_names[side], post->keys,
                  unit->at.column, row, side == 0 ? "e" : "w");
    if (post->troop == SKIRMISHER)
        (void)fprintf(battle->out, " parent=u%d", partner);
    (void)fputc('\n', battle->out);
}

static bool may_enter(const struct battle *battle, const struct unit *unit, struct offset at)
{
    int depth = depth_of(unit->side, at);
    return depth >= 0 && depth < DEPTH && at.row >= 0 && at.row < battle->rows &&
           !(unit->post->troop == BATTERY && ground_at(battle, at)->is_chateau);
}

static bool may_stop(const struct battle *battle, const struct unit *unit, struct offset at)
{
    int depth = depth_of(unit->side, at);
    return depth >= unit->post->least_depth && depth <= unit->post->most_depth &&
           abs(at.row - unit->home_row) <= LEASH &&
           (unit->partner == NO_PARTNER || distance(at, battle->units[unit->partner].at) <= LEASH) &&
           (unit->post->troop != SKIRMISHER || ground_at(battle, at)->skirmishers < MOST_SKIRMISHERS);
}

/* `path` starts with the unit's hex, and comes to none twice. */
static bool find_path(struct battle *battle, const struct unit *unit, struct offset path[MOVE_LENGTH + 1])
{
    for (int i = 1; i <= MOVE_LENGTH; i++) {
        struct hex next = hex_neighbour(grid_hex((struct grid){0}, path[i - 1]), roll(&battle->dice, 0, HEX_SIDES - 1));
        path[i] = grid_offset((struct grid){0}, next);
        if (!may_enter(battle, unit, path[i]) || (i > 1 && distance(path[i], path[i - 2]) == 0))
            return false;
    }
    return distance(path[0], path[MOVE_LENGTH]) > 0 && may_stop(battle, unit, path[MOVE_LENGTH]);
}

static bool move(struct battle *battle, int index)
{
    struct unit *unit = &battle->units[index];
    struct offset path[MOVE_LENGTH + 1] = {unit->at};
    for (int attempts = 1; !find_path(battle, unit, path); attempts++) {
        if (attempts == ATTEMPTS)
            return false;
    }
    (void)fprintf(battle->out, "move u%d", index);
    for (int i = 1; i <= MOVE_LENGTH; i++)
        (void)fprintf(battle->out, " %d,%d", path[i].column, path[i].row);
    (void)fputc('\n', battle->out);
    count_in(battle, unit, -1);
    unit->at = path[MOVE_LENGTH];
    count_in(battle, unit, 1);
    return true;
}

/* At a battalion of the enemy's first line. */
static bool attack(struct battle *battle, int index, const char *verb, int range)
{
    const struct unit *unit = &battle->units[index];
    struct offset at = {column_at(1 - unit->side, 0), unit->at.row > range ? unit->at.row - range : 0};
    for (; at.row <= unit->at.row + range && at.row < battle->rows; at.row++) {
        if (ground_at(battle, at)->battalions > 0 && distance(unit->at, at) <= range)
            return fprintf(battle->out, "%s u%d %d,%d\n", verb, index, at.column, at.row) > 0;
    }
    return false;
}

static bool fire(struct battle *battle, int index)
{
    enum troop troop = battle->units[index].post->troop;
    return (troop == BATTALION || troop == SKIRMISHER || troop == BATTERY) &&
           attack(battle, index, "fire", troop == BATTERY ? 4 : 2);
}

static bool melee(struct battle *battle, int index)
{
    return battle->units[index].post->troop == BATTALION && attack(battle, index, "melee", 1);
}

/* One in `share` of the side's units acts, chosen at random among those that can. */
static const struct phase {
    const char *kind;
    bool (*act)(struct battle *battle, int index);
    int share;
} phases[] = {{"movement", move, 2}, {"offensive", fire, 10}, {"melee", melee, 20}};
enum { PHASES = sizeof phases / sizeof *phases };

static bool play_phase(struct battle *battle, int side, const struct phase *phase)
{
    int wanted = battle->side_size / phase->share;
    (void)fprintf(battle->out, "phase %s %s\n", side_names[side], phase->kind);
    for (int i = 0; i < battle->side_size && wanted > 0; i++) {
        int other = roll(&battle->dice, i, battle->side_size - 1);
        int chosen = battle->order[other];
        battle->order[other] = battle->order[i];
        battle->order[i] = chosen;
        wanted -= phase->act(battle, side * battle->side_size + chosen);
    }
    return wanted == 0;
}

/* The armies rest at night. The made-up calendar uses 28 days of each month. */
static bool play_turn(struct battle *battle, int turn)
{
    int day = turn / TURNS_OF_DAY;
    int quarter = turn % TURNS_OF_DAY;
    (void)fprintf(battle->out, "turn %d %d-%02d-%02d %02d:%02d\n", turn + 1, 1813 + day / (12 * 28), 1 + day / 28 % 12,
                  1 + day % 28, 6 + quarter / 4, quarter % 4 * 15);
    for (int i = 0; i < SIDES * PHASES; i++) {
        if (!play_phase(battle, i / PHASES, &phases[i % PHASES]))
            return false;
    }
    return true;
}

bool battle_write(FILE *out, struct battle_plan plan)
{
    struct battle battle = {out, {plan.seed}, plan.sectors * SECTOR_ROWS, plan.sectors * POSTS};
    battle.units = calloc((size_t)battle.side_size * SIDES, sizeof *battle.units);
    battle.order = calloc((size_t)battle.side_size, sizeof *battle.order);
    battle.ground = calloc((size_t)battle.rows * COLUMNS, sizeof *battle.ground);
    bool is_lawful = battle.units && battle.order && battle.ground;
    if (is_lawful) {
        write_map(&battle);
        for (int i = 0; i < battle.side_size; i++)
            battle.order[i] = i;
        for (int i = 0; i < battle.side_size * SIDES; i++)
            deploy(&battle, i);
    }
    for (int turn = 0; turn < plan.turns && is_lawful; turn++)
        is_lawful = play_turn(&battle, turn);
    free(battle.units);
    free(battle.order);
    free(battle.ground);
    return is_lawful;
}

long battle_count_actions(struct battle_plan plan)
{
    long of_side = 0;
    for (int i = 0; i < PHASES; i++)
        of_side += plan.sectors * POSTS / phases[i].share;
    return of_side * SIDES * plan.turns;
}

long battle_count_clock_lines(struct battle_plan plan)
{
    return (long)plan.turns * (1 + SIDES * PHASES);
}
