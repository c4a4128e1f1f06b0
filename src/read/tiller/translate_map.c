#include "read/tiller/translate.h"

#include <string.h>

enum { HEXES_PER_LINE = 16, HALF_OF_SIDES = MAP_SIDES / 2 };

/* Gathers hexes into statements such as "terrain forest 3,4 3,5". */
struct hex_list {
    struct script *script;
    struct position at;
    const char *verb;
    int count;
};

static void end_list(struct hex_list *list)
{
    if (list->count > 0)
        script_end_line(list->script, list->at);
    list->count = 0;
}

static void add_point(struct script *script, struct map_point point)
{
    buffer_add_char(&script->line, ' ');
    buffer_add_integer(&script->line, point.x);
    buffer_add_char(&script->line, ',');
    buffer_add_integer(&script->line, point.y);
}

static void add_to_list(struct hex_list *list, struct map_point point)
{
    if (list->count == 0)
        buffer_add(&list->script->line, list->verb);
    add_point(list->script, point);
    if (++list->count == HEXES_PER_LINE)
        end_list(list);
}

static unsigned ways_of(const struct map_hex *hex)
{
    return hex->layers[LAYER_PATH] | hex->layers[LAYER_ROAD] | hex->layers[LAYER_PIKE];
}

enum aspect { ASPECT_TERRAIN, ASPECT_ELEVATION, ASPECT_ROAD, ASPECT_COUNT };

static bool looks_alike(const struct map_hex *left, const struct map_hex *right, enum aspect aspect)
{
    if (aspect == ASPECT_TERRAIN)
        return left->terrain == right->terrain;
    return aspect == ASPECT_ELEVATION ? left->elevation == right->elevation : !ways_of(left) == !ways_of(right);
}

/* NULL where the hex is as a fresh map has it. */
static const char *verb_for(struct arena *arena, const struct map_hex *hex, enum aspect aspect)
{
    if (aspect == ASPECT_TERRAIN)
        return strcmp(hex->terrain, "clear") == 0 ? NULL : arena_format(arena, "terrain %s", hex->terrain);
    if (aspect == ASPECT_ELEVATION)
        return hex->elevation == 0 ? NULL : arena_format(arena, "elevation %d", hex->elevation);
    return ways_of(hex) ? "road" : NULL;
}

/* Each round lists the hexes that look like the first of those that are left. */
static void translate_aspect(struct script *script, const struct map *map, enum aspect aspect, int *left)
{
    int count = map->width * map->height;
    for (int i = 0; i < count; i++)
        left[i] = i;
    while (count > 0) {
        const struct map_hex *first = &map->hexes[left[0]];
        struct hex_list list = {script, {.file = map->path}, verb_for(script->errors->arena, first, aspect)};
        int kept = 0;
        for (int i = 0; i < count; i++) {
            if (!looks_alike(first, &map->hexes[left[i]], aspect))
                left[kept++] = left[i];
            else if (list.verb)
                add_to_list(&list, (struct map_point){left[i] % map->width, left[i] / map->width});
        }
        end_list(&list);
        count = kept;
    }
}

static void add_pair(struct script *script, const char *verb, struct map_point from, struct map_point to)
{
    buffer_add(&script->line, verb);
    add_point(script, from);
    add_point(script, to);
}

static void add_bridge(struct script *script, struct map_point from, struct map_point to, bool is_sure,
                       struct position at)
{
    add_pair(script, "bridge", from, to);
    buffer_add(&script->line, is_sure ? "" : " estimated");
    script_end_line(script, at);
}

static unsigned marked_sides(const struct map_hex *hex)
{
    unsigned char sides = 0;
    for (int layer = LAYER_STREAM; layer < LAYER_COUNT; layer++)
        sides |= hex->layers[layer];
    return sides;
}

static void translate_hexside(struct script *script, const struct map *map, struct map_point point, int side)
{
    static const char *const verbs[LAYER_COUNT] = {
        [LAYER_STREAM] = "hexside stream",
        [LAYER_CREEK] = "hexside creek",
        [LAYER_HEDGE] = "hexside hedge",
        [LAYER_LOW_WALL] = "hexside wall",
        [LAYER_EMBANKMENT] = "hexside embankment",
        [LAYER_HIGH_WALL] = "hexside wall",
        [LAYER_GATE] = "hexside gate",
        [LAYER_FORT] = "hexside fort",
    };
    struct position at = {.file = map->path};
    struct map_point beyond = map_neighbour(point, side);
    const struct map_hex *here = map_at(map, point);
    const struct map_hex *there = map_at(map, beyond);
    if (!there || !((marked_sides(here) >> side | marked_sides(there) >> (side + HALF_OF_SIDES)) & 1))
        return;
    for (int layer = LAYER_STREAM; layer < LAYER_COUNT; layer++) {
        if (!((here->layers[layer] >> side | there->layers[layer] >> (side + HALF_OF_SIDES)) & 1))
            continue;
        add_pair(script, verbs[layer], point, beyond);
        script_end_line(script, at);
        /* Nobody knows how the files write a bridge over a creek, but a road across one needs it. */
        if (layer == LAYER_CREEK && (ways_of(here) >> side & 1))
            add_bridge(script, point, beyond, false, at);
    }
}

static void translate_bridge(struct script *script, const struct map *map, const struct scenario_bridge *bridge)
{
    struct map_point middle = {bridge->x, bridge->y};
    const struct map_hex *hex = map_at(map, middle);
    for (int side = 0; hex && side < MAP_SIDES; side++) {
        struct map_point bank = map_neighbour(middle, side);
        struct map_point far_bank = map_neighbour(middle, side + HALF_OF_SIDES);
        if (!(bridge->axis >> side & 1) || !map_at(map, bank))
            continue;
        /* A strength of 0 may mean that it is down. */
        if (strcmp(hex->terrain, "water") == 0 && map_at(map, far_bank))
            add_bridge(script, bank, far_bank, bridge->strength > 0, bridge->at);
        else
            add_bridge(script, middle, bank, false, bridge->at);
    }
}

static void translate_objective(struct script *script, const struct map *map,
                                const struct scenario_objective *objective)
{
    if (!map_at(map, (struct map_point){objective->x, objective->y}))
        return;
    if (objective->points < 0)
        buffer_format(&script->line, "area exit %d,%d estimated", objective->x, objective->y);
    else
        buffer_format(&script->line, "area objective %d,%d value=%s%d", objective->x, objective->y,
                      objective->points == 0 ? "~" : "", objective->points);
    script_end_line(script, objective->at);
}

void translate_map(struct script *script, const struct map *map, const struct scenario *scenario)
{
    buffer_format(&script->line, "map %d %d", map->width, map->height);
    script_end_line(script, scenario->map.named_at);
    int *places = arena_array(script->errors->arena, (size_t)map->width * (size_t)map->height, sizeof *places);
    for (enum aspect aspect = 0; places && aspect < ASPECT_COUNT; aspect++)
        translate_aspect(script, map, aspect, places);
    for (int y = 0; y < map->height; y++) {
        for (int x = 0; x < map->width; x++) {
            for (int side = 0; side < HALF_OF_SIDES; side++)
                translate_hexside(script, map, (struct map_point){x, y}, side);
        }
    }
    for (size_t i = 0; i < scenario->bridge_count; i++)
        translate_bridge(script, map, &scenario->bridges[i]);
    for (size_t i = 0; i < scenario->objective_count; i++)
        translate_objective(script, map, &scenario->objectives[i]);
}
