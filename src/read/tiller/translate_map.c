#include "read/tiller/translate.h"

#include <string.h>

enum { HALF_OF_SIDES = MAP_SIDES / 2 };

static unsigned ways_of(const struct map_hex *hex)
{
    return hex->layers[LAYER_PATH] | hex->layers[LAYER_ROAD] | hex->layers[LAYER_PIKE];
}

enum aspect { ASPECT_TERRAIN, ASPECT_ELEVATION, ASPECT_ROAD, ASPECT_COUNT };

/* Hexes look alike if this is the same. */
static inline unsigned char look_of(const struct map_hex *hex, enum aspect aspect)
{
    return aspect == ASPECT_TERRAIN ? hex->terrain : aspect == ASPECT_ELEVATION ? hex->elevation : ways_of(hex) != 0;
}

/* Begins the statement that lists hexes like this one, and gives the field for them. -1 where the hex is as a fresh
 * map has it. */
static int begin_list(struct builder *out, const struct map_hex *hex, enum aspect aspect, struct position at)
{
    if (aspect == ASPECT_TERRAIN && strcmp(map_terrain(hex), "clear") != 0) {
        build_begin(out, VERB_TERRAIN, at);
        build_word(out, TERRAIN_FIELD_TERRAIN, map_terrain(hex));
        return TERRAIN_FIELD_HEXES;
    }
    if (aspect == ASPECT_ELEVATION && hex->elevation != 0) {
        build_begin(out, VERB_ELEVATION, at);
        build_number(out, ELEVATION_FIELD_LEVEL, hex->elevation);
        return ELEVATION_FIELD_HEXES;
    }
    if (aspect == ASPECT_ROAD && ways_of(hex)) {
        build_begin(out, VERB_ROAD, at);
        return ROAD_FIELD_HEXES;
    }
    return -1;
}

/* Links each hex to the next that looks like it, and lists the first of each look. */
static void link_hexes(struct hex_listing *listing, const struct map *map, enum aspect aspect)
{
    int last[MAP_LOOKS];
    for (size_t look = 0; look < MAP_LOOKS; look++)
        last[look] = -1;
    listing->looks = listing->looks_done = 0;
    for (int place = 0, count = map->width * map->height; place < count; place++) {
        int *before = &last[look_of(&map->hexes[place], aspect)];
        *(*before < 0 ? &listing->firsts[listing->looks++] : &listing->next_alike[*before]) = place;
        listing->next_alike[place] = -1;
        *before = place;
    }
}

bool translate_hexes(struct builder *out, const struct map *map, struct hex_listing *listing)
{
    if (!listing->next_alike)
        listing->next_alike =
            arena_array(out->errors->arena, (size_t)map->width * (size_t)map->height, sizeof *listing->next_alike);
    bool is_aspect_done = listing->looks_done == listing->looks;
    listing->is_done = !listing->next_alike || (is_aspect_done && listing->aspects_begun == ASPECT_COUNT);
    if (listing->is_done)
        return listing->next_alike != NULL;
    if (is_aspect_done)
        link_hexes(listing, map, (enum aspect)listing->aspects_begun++);
    int *place = &listing->firsts[listing->looks_done];
    int hexes = begin_list(out, &map->hexes[*place], (enum aspect)(listing->aspects_begun - 1),
                           (struct position){.file = map->path});
    for (int room = hexes < 0 ? 0 : BUILD_VALUES_PER_LINE; room > 0 && *place >= 0; room--) {
        build_cell(out, hexes, *place % map->width, *place / map->width);
        *place = listing->next_alike[*place];
    }
    listing->looks_done += hexes < 0 || *place < 0;
    listing->is_done = hexes >= 0 && !build_end(out);
    return !listing->is_done;
}

bool translate_size(struct builder *out, const struct tiller_game *game)
{
    build_begin(out, VERB_MAP, tiller_position(game, game->scenario.map.named_at));
    build_number(out, MAP_FIELD_COLUMNS, game->map.width);
    build_number(out, MAP_FIELD_ROWS, game->map.height);
    return build_end(out);
}

static bool add_bridge(struct builder *out, struct map_point from, struct map_point to, bool is_sure,
                       struct position at)
{
    build_begin(out, VERB_BRIDGE, at);
    build_cell(out, BRIDGE_FIELD_FROM, from.x, from.y);
    build_cell(out, BRIDGE_FIELD_TO, to.x, to.y);
    build_mark_estimated(out, !is_sure);
    return build_end(out);
}

static bool translate_hexside(struct builder *out, const struct map *map, struct map_point point, int side)
{
    static const char *const kinds[LAYER_COUNT] = {
        [LAYER_STREAM] = "stream",
        [LAYER_CREEK] = "creek",
        [LAYER_HEDGE] = "hedge",
        [LAYER_LOW_WALL] = "wall",
        [LAYER_EMBANKMENT] = "embankment",
        [LAYER_HIGH_WALL] = "wall",
        [LAYER_GATE] = "gate",
        [LAYER_FORT] = "fort",
    };
    struct position at = {.file = map->path};
    struct map_point beyond = map_neighbour(point, side);
    const struct map_hex *here = map_at(map, point);
    const struct map_hex *there = map_at(map, beyond);
    for (int layer = LAYER_STREAM; there && layer < LAYER_COUNT; layer++) {
        if (!((here->layers[layer] >> side | there->layers[layer] >> (side + HALF_OF_SIDES)) & 1))
            continue;
        build_begin(out, VERB_HEXSIDE, at);
        build_word(out, HEXSIDE_FIELD_KIND, kinds[layer]);
        build_cell(out, HEXSIDE_FIELD_FROM, point.x, point.y);
        build_cell(out, HEXSIDE_FIELD_TO, beyond.x, beyond.y);
        /* Nobody knows how the files write a bridge over a creek, but a road across one needs it. */
        bool is_bridged = layer == LAYER_CREEK && (ways_of(here) >> side & 1);
        if (!build_end(out) || (is_bridged && !add_bridge(out, point, beyond, false, at)))
            return false;
    }
    return true;
}

bool translate_hexsides(struct builder *out, const struct map *map, int row)
{
    bool is_built = true;
    for (int column = 0; column < map->width; column++) {
        unsigned marked = map->hexes[row * map->width + column].marked_sides;
        for (int side = 0; is_built && side < HALF_OF_SIDES && marked >> side; side++)
            is_built = !(marked >> side & 1) || translate_hexside(out, map, (struct map_point){column, row}, side);
    }
    return is_built;
}

bool translate_bridge(struct builder *out, const struct tiller_game *game, const struct scenario_bridge *bridge)
{
    const struct map *map = &game->map;
    struct position at = tiller_position(game, bridge->at);
    struct map_point middle = {bridge->x, bridge->y};
    const struct map_hex *hex = map_at(map, middle);
    bool is_built = true;
    for (int side = 0; hex && is_built && side < MAP_SIDES; side++) {
        struct map_point bank = map_neighbour(middle, side);
        struct map_point far_bank = map_neighbour(middle, side + HALF_OF_SIDES);
        if (!(bridge->axis >> side & 1) || !map_at(map, bank))
            continue;
        /* A strength of 0 may mean that it is down. */
        if (strcmp(map_terrain(hex), "water") == 0 && map_at(map, far_bank))
            is_built = add_bridge(out, bank, far_bank, bridge->strength > 0, at);
        else
            is_built = add_bridge(out, middle, bank, false, at);
    }
    return is_built;
}

bool translate_objective(struct builder *out, const struct tiller_game *game,
                         const struct scenario_objective *objective)
{
    if (!map_at(&game->map, (struct map_point){objective->x, objective->y}))
        return true;
    bool is_exit = objective->points < 0;
    build_begin(out, VERB_AREA, tiller_position(game, objective->at));
    build_word(out, AREA_FIELD_NAME, is_exit ? "exit" : "objective");
    build_cell(out, AREA_FIELD_HEXES, objective->x, objective->y);
    if (!is_exit)
        build_number(out, AREA_FIELD_VALUE, objective->points);
    build_estimate(out, AREA_FIELD_VALUE, objective->points == 0);
    build_mark_estimated(out, is_exit);
    return build_end(out);
}
