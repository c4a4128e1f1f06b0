/* Two armies face each other across a straight front. Each unit wanders about its post, and keeps the house
 * rules by being more careful than they ask. */
#include "battle.h"

#include "base/attributes.h"
#include "base/text/text.h"

#include <stdarg.h>
#include <stdlib.h>

enum {
    DEPTH = COLUMNS / SIDES, /* the columns of each side */
    MOVE_LENGTH = 3,
    LEASH = 2,
    MOST_SKIRMISHERS = 2, /* in a hex */
    ATTEMPTS = 200,       /* to find a lawful move */
    TURNS_OF_DAY = 56,    /* from 06:00 until night falls at 20:00 */
    MOST_LOSS = 2,
};

/* One side's half of a sector. The skirmishers belong to the battalions of the first line, in the same order. */
static const struct post posts[UNITS_OF_SECTOR / SIDES] = {
    {BATTALION, 0, 0, 0, 560, " formation=line"},
    {BATTALION, 0, 0, 1, 620, " formation=column class=light"},
    {BATTALION, 0, 0, 2, 480, " formation=line"},
    {BATTALION, 0, 0, 3, 540, " formation=column class=light"},
    {BATTALION, 0, 0, 4, 600, " formation=line"},
    {SKIRMISHER, 0, 2, 0, 80, ""},
    {SKIRMISHER, 0, 2, 1, 85, ""},
    {SKIRMISHER, 0, 2, 2, 60, ""},
    {SKIRMISHER, 0, 2, 3, 75, ""},
    {SKIRMISHER, 0, 2, 4, 70, ""},
    {BATTALION, 1, 3, 0, 520, " formation=column"},
    {BATTALION, 1, 3, 2, 380, " formation=column order=disordered"},
    {BATTALION, 1, 3, 4, 640, " formation=column class=guard"},
    {BATTERY, 1, 2, 1, 8, ""},
    {BATTERY, 1, 2, 3, 6, ""},
    {CAVALRY, 3, 6, 0, 360, ""},
    {CAVALRY, 3, 6, 2, 420, ""},
    {CAVALRY, 3, 6, 4, 280, ""},
    {OFFICER, 2, 4, 2, 0, ""},
    {WAGON, 5, 8, 2, 0, ""},
};
enum { POSTS = sizeof posts / sizeof *posts, FIRST_LINE = 5 };

static const char *const side_names[SIDES] = {"French", "Allied"};

static void write_log(const struct battle *battle, const char *format, ...) PRINTF_LIKE(2, 3);

static void write_log(const struct battle *battle, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    if (battle->out)
        (void)vfprintf(battle->out, format, arguments);
    va_end(arguments);
}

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
    static const struct {
        const char *name;
        char letter;
    } terrains[] = {{"forest", 'f'}, {"forest", 'f'}, {"orchard", 'o'},    {"village", 'v'},
                    {"field", 'e'},  {"rough", 'r'},  {"chateau", CHATEAU}};
    int rows = (battle->plan.sectors + battle->plan.idle_sectors) * SECTOR_ROWS;
    struct dice idle_dice = {~battle->plan.seed};
    write_log(battle, "hexlog 1\ntitle \"A made-up battle\"\nruleset historical\nmap %d %d\n", COLUMNS, rows);
    for (struct offset at = {0}; at.row < rows; at.row++) {
        struct dice *dice = at.row < battle->rows ? &battle->dice : &idle_dice;
        for (at.column = 0; at.column < COLUMNS; at.column++) {
            if (!one_in(dice, 5))
                continue;
            int terrain = roll(dice, 0, COUNT_OF(terrains) - 1);
            ground_at(battle, at)->terrain = terrains[terrain].letter;
            write_log(battle, "terrain %s %d,%d\n", terrains[terrain].name, at.column, at.row);
        }
    }
    write_log(battle, "side %s edge=west\nside %s edge=east\nnight 20:00 06:00\n", side_names[0], side_names[1]);
}

/* `rank` counts the units of the side. */
static struct unit deploy(const struct battle *battle, int index, int side, int rank)
{
    static const char *const arms[] = {"infantry", "skirmisher", "cavalry", "artillery", "officer", "wagon"};
    int place = rank % POSTS;
    const struct post *post = &posts[place];
    int row = rank / POSTS * SECTOR_ROWS + post->row;
    int partner = place < FIRST_LINE ? index + FIRST_LINE : post->troop == SKIRMISHER ? index - FIRST_LINE : NO_PARTNER;
    struct unit unit = {post, side, row, partner, {column_at(side, post->least_depth), row}, post->strength};
    count_in(battle, &unit, 1);
    write_log(battle, "unit u%d %s %s", index, side_names[side], arms[post->troop]);
    if (post->strength > 0)
        write_log(battle, " %s=%d", post->troop == BATTERY ? "guns" : "men", post->strength);
    write_log(battle, "%s at=%d,%d facing=%s", post->keys, unit.at.column, row, side == 0 ? "e" : "w");
    if (post->troop == SKIRMISHER)
        write_log(battle, " parent=u%d", partner);
    write_log(battle, "\n");
    return unit;
}

static bool may_enter(const struct battle *battle, const struct unit *unit, struct offset at)
{
    int depth = depth_of(unit->side, at);
    return depth >= 0 && depth < DEPTH && at.row >= 0 && at.row < battle->rows &&
           !(unit->post->troop == BATTERY && ground_at(battle, at)->terrain == CHATEAU);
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
    write_log(battle, "move u%d", index);
    for (int i = 1; i <= MOVE_LENGTH; i++)
        write_log(battle, " %d,%d", path[i].column, path[i].row);
    write_log(battle, "\n");
    count_in(battle, unit, -1);
    unit->at = path[MOVE_LENGTH];
    count_in(battle, unit, 1);
    return true;
}

/* A battalion of the side in that hex loses men. Its post is in that sector or in one beside it. */
static void hit(struct battle *battle, int side, struct offset at)
{
    int sector = at.row / SECTOR_ROWS;
    for (int rank = sector > 0 ? (sector - 1) * POSTS : 0; rank < battle->side_size; rank++) {
        struct unit *unit = &battle->units[side * battle->side_size + rank];
        if (unit->post->troop != BATTALION || distance(unit->at, at) > 0)
            continue;
        int loss = roll(&battle->dice, 1, MOST_LOSS);
        unit->strength -= loss;
        battle->losses++;
        write_log(battle, "loss u%d %d\n", side * battle->side_size + rank, loss);
        return;
    }
}

/* At a battalion of the enemy's first line. */
static bool attack(struct battle *battle, int index, const char *verb, int range)
{
    const struct unit *unit = &battle->units[index];
    struct offset at = {column_at(1 - unit->side, 0), unit->at.row > range ? unit->at.row - range : 0};
    for (; at.row <= unit->at.row + range && at.row < battle->rows; at.row++) {
        if (ground_at(battle, at)->battalions == 0 || distance(unit->at, at) > range)
            continue;
        write_log(battle, "%s u%d %d,%d\n", verb, index, at.column, at.row);
        if (battle->plan.has_losses && one_in(&battle->dice, 2))
            hit(battle, 1 - unit->side, at);
        return true;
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
    write_log(battle, "phase %s %s\n", side_names[side], phase->kind);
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
struct battle_time battle_time_of(int turn)
{
    int day = (turn - 1) / TURNS_OF_DAY;
    int quarter = (turn - 1) % TURNS_OF_DAY;
    return (struct battle_time){1813 + day / (12 * 28), 1 + day / 28 % 12, 1 + day % 28, 6 + quarter / 4,
                                quarter % 4 * 15};
}

bool battle_play_side(struct battle *battle)
{
    struct battle_time time = battle_time_of(battle->turn);
    if (battle->side == 0)
        write_log(battle, "turn %d %d-%02d-%02d %02d:%02d\n", battle->turn, time.year, time.month, time.day, time.hour,
                  time.minute);
    for (int i = 0; i < PHASES; i++) {
        if (!play_phase(battle, battle->side, &phases[i]))
            return false;
    }
    battle->side = (battle->side + 1) % SIDES;
    battle->turn += battle->side == 0;
    return true;
}

bool battle_open(struct battle *battle, FILE *out, struct battle_plan plan)
{
    *battle = (struct battle){plan, out, {plan.seed}, plan.sectors * SECTOR_ROWS, plan.sectors * POSTS, .turn = 1};
    int idle = plan.idle_sectors * POSTS;
    battle->units = calloc((size_t)battle->side_size * SIDES, sizeof *battle->units);
    battle->order = calloc((size_t)battle->side_size, sizeof *battle->order);
    battle->ground = calloc((size_t)(plan.sectors + plan.idle_sectors) * SECTOR_ROWS * COLUMNS, sizeof *battle->ground);
    if (!battle->units || !battle->order || !battle->ground)
        return false;
    write_map(battle);
    for (int i = 0; i < battle->side_size; i++)
        battle->order[i] = i;
    for (int i = 0; i < battle->side_size * SIDES; i++)
        battle->units[i] = deploy(battle, i, i / battle->side_size, i % battle->side_size);
    for (int i = 0; i < idle * SIDES; i++)
        deploy(battle, battle->side_size * SIDES + i, i / idle, battle->side_size + i % idle);
    return true;
}

void battle_close(struct battle *battle)
{
    free(battle->units);
    free(battle->order);
    free(battle->ground);
}

long battle_write(FILE *out, struct battle_plan plan)
{
    struct battle battle;
    bool is_lawful = battle_open(&battle, out, plan);
    while (is_lawful && battle.turn <= plan.turns)
        is_lawful = battle_play_side(&battle);
    battle_close(&battle);
    return is_lawful ? battle_count_actions(plan) + battle.losses + (long)plan.turns * (1 + SIDES * PHASES) : 0;
}

long battle_count_actions(struct battle_plan plan)
{
    long of_side = 0;
    for (int i = 0; i < PHASES; i++)
        of_side += plan.sectors * POSTS / phases[i].share;
    return of_side * SIDES * plan.turns;
}
