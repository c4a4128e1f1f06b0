#include "tiller.h"

#include <string.h>

enum {
    BRIGADE = UNITS_OF_SECTOR / SIDES,
    HEXSIDE_LAYERS = 12,
    ROAD_LAYER = 1,
    STREAM_LAYER = 4,
    LINE_SPACING = 40, /* of roads and streams */
    FLAG_COLUMN = 1 << 18,
    FLAG_SKIRMISHER = 1 << 23,
    FLAG_SKIRMISHERS_OUT = 1 << 27,
};

/* Even, so that the same columns lie lower as in the battle. */
static int left_edge(struct tiller_game game)
{
    return (game.width - COLUMNS) / 4 * 2;
}

static int terrain_at(struct tiller_game game, struct dice *dice, struct offset at)
{
    static const char letters[] = "ffovers";
    int column = at.column - left_edge(game);
    if (column < 0 || column >= COLUMNS || at.row >= game.battle->rows)
        return one_in(dice, 5) ? letters[roll(dice, 0, sizeof letters - 2)] : ' ';
    char terrain = game.battle->ground[at.row * COLUMNS + column].terrain;
    return terrain ? terrain : ' ';
}

/* Long, low ridges. */
static int height_at(struct offset at)
{
    return '0' + abs((at.column / 7 + at.row / 11) % 8 - 4);
}

/* Roads run from north to south, and streams from west to east. */
static int hexsides_at(int layer, struct offset at)
{
    enum { NORTH = 1, SOUTH = 8 };
    if (layer == ROAD_LAYER)
        return ' ' + (at.column % LINE_SPACING == 0 ? NORTH | SOUTH : 0);
    return ' ' + (at.row % LINE_SPACING == 2 ? SOUTH : at.row % LINE_SPACING == 3 ? NORTH : 0);
}

void tiller_write_map(FILE *out, struct tiller_game game)
{
    enum { TERRAIN = -2, HEIGHTS = -1 };
    struct dice dice = {game.battle->plan.seed};
    (void)fprintf(out, "2\n%d %d\n0 30 0 0 1\n", game.width, game.height);
    for (int layer = TERRAIN; layer < HEXSIDE_LAYERS; layer++) {
        bool is_present = layer < 0 || layer == ROAD_LAYER || layer == STREAM_LAYER;
        if (layer >= 0)
            (void)fprintf(out, "%d\n", is_present);
        for (struct offset at = {0}; is_present && at.row < game.height; at.row++) {
            for (at.column = 0; at.column < game.width; at.column++)
                (void)fputc(layer == TERRAIN   ? terrain_at(game, &dice, at)
                            : layer == HEIGHTS ? height_at(at)
                                               : hexsides_at(layer, at),
                            out);
            (void)fputc('\n', out);
        }
    }
}

static void write_entry(FILE *out, const struct battle *battle, int index)
{
    const struct unit *unit = &battle->units[index];
    int detached = unit->partner == NO_PARTNER ? 0 : battle->units[unit->partner].post->strength;
    const char *foot = strstr(unit->post->keys, "light") ? "V" : strstr(unit->post->keys, "guard") ? "G" : "I";
    switch (unit->post->troop) {
    case BATTALION:
        (void)fprintf(out, "U %d 4 %s M 0 0 Battalion %d\n", unit->post->strength + detached, foot, index);
        break;
    case CAVALRY:
        (void)fprintf(out, "U %d 5 L S 0 0 Hussars %d\n", unit->post->strength, index);
        break;
    case BATTERY:
        (void)fprintf(out, "U %d 4 B A 0 0 Battery %d\n", unit->post->strength, index);
        break;
    case OFFICER:
        (void)fprintf(out, "L 3 3 0 General %d\n", index);
        break;
    case WAGON:
        (void)fprintf(out, "S 300 0 Wagons %d\n", index);
        break;
    case SKIRMISHER:
        break;
    }
}

void tiller_write_order_of_battle(FILE *out, struct tiller_game game)
{
    static const char *const nations[SIDES] = {"French", "Prussian"};
    const struct battle *battle = game.battle;
    (void)fputs("2\n", out);
    for (int side = 0; side < SIDES; side++) {
        (void)fprintf(out, "%s A The %s army\nBegin\n", nations[side], nations[side]);
        for (int brigade = 0; brigade < battle->plan.sectors; brigade++) {
            (void)fprintf(out, "B Brigade %d\nBegin\n", brigade + 1);
            for (int i = 0; i < BRIGADE; i++)
                write_entry(out, battle, side * battle->side_size + brigade * BRIGADE + i);
            (void)fputs("End\n", out);
        }
        (void)fputs("End\n", out);
    }
}

void tiller_write_parameters(FILE *out, struct tiller_game game)
{
    (void)game;
    (void)fputs("9\nA made-up battle\n0\n5 0 20 0 1 4\n15 60\n", out);
}

/* In its brigade, from 1. Skirmishers have their battalion's. */
static int entry_of(const struct battle *battle, int index)
{
    index = battle->units[index].post->troop == SKIRMISHER ? battle->units[index].partner : index;
    int entry = 0;
    for (int other = index - index % BRIGADE; other <= index; other++)
        entry += battle->units[other].post->troop != SKIRMISHER;
    return entry;
}

static void write_counter(FILE *out, struct tiller_game game, int index)
{
    enum { EAST = 2, WEST = 16, OF_OFFICER = 2, OF_WAGON = 300 };
    const struct unit *unit = &game.battle->units[index];
    enum troop troop = unit->post->troop;
    int flags = troop == BATTERY || strstr(unit->post->keys, "line") ? 0 : FLAG_COLUMN;
    flags |= troop == SKIRMISHER ? FLAG_SKIRMISHER : unit->partner != NO_PARTNER ? FLAG_SKIRMISHERS_OUT : 0;
    int strength = troop == OFFICER ? OF_OFFICER : troop == WAGON ? OF_WAGON : unit->strength;
    (void)fprintf(out, "1 %d.%d.%d %d 1 %d 0 0 %d %d %d\n", unit->side + 1,
                  index % game.battle->side_size / BRIGADE + 1, entry_of(game.battle, index),
                  unit->side == 0 ? EAST : WEST, strength, flags, left_edge(game) + unit->at.column, unit->at.row);
}

void tiller_write_scenario(FILE *out, struct tiller_game game)
{
    const struct battle *battle = game.battle;
    struct battle_time time = battle_time_of(battle->turn);
    (void)fprintf(out, "11\nA made-up battle\n%d %d %d %d %d %d 0 %d %d\n", time.year, time.month, time.day, time.hour,
                  time.minute, battle->side, battle->turn, battle->plan.turns + 1);
    (void)fputs("1 1 1 1\n1 1 1 1\n-100 0 100 200\nFront.map\nFront.oob\nFront.pdt\n"
                "0 0 0 0 0 0 0 0\n100 100\n0 0 0 0 0 0 0 0\n2 1 2 1\n",
                out);
    for (int i = 0; i < battle->side_size * SIDES; i++)
        write_counter(out, game, i);
    (void)fputs("0\n", out);
}

void tiller_write_mailed_save(FILE *out, struct tiller_game game)
{
    (void)fputs("PEM Header\n0\n", out);
    tiller_write_scenario(out, game);
    (void)fputs("PEM Middle\n", out);
}
