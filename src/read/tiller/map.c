#include "read/tiller/map.h"

#include "base/limits.h"
#include "read/tiller/lines.h"

#include <string.h>

enum { SUB_MAP_VERSION = 0, LAYERS_IN_VERSION_1 = 10 };

/* Besides the layers, the grids that a map has. */
enum { GRID_TERRAIN = LAYER_COUNT, GRID_ELEVATION };

static const char terrain_letters[] = " bcvofrswex";
enum { TERRAIN_BLOCKED = sizeof terrain_letters - 2 };

const char *map_terrain(const struct map_hex *hex)
{
    static const char *const kinds[] = {"clear", "building", "chateau", "village", "orchard", "forest",
                                        "rough", "marsh",    "water",   "field",   "blocked"};
    return kinds[hex->terrain];
}

static bool store_terrain(struct map_hex *hex, char mark)
{
    const char *found = strchr(terrain_letters, mark);
    hex->terrain = (unsigned char)(found ? found - terrain_letters : 0);
    return found != NULL;
}

static bool store(struct map_hex *hex, int grid, char mark)
{
    if (grid == GRID_TERRAIN)
        return store_terrain(hex, mark);
    if (grid == GRID_ELEVATION) {
        hex->elevation = (unsigned char)(text_is_digit(mark) ? mark - '0' : mark - 'a' + 10);
        return text_is_digit(mark) || mark >= 'a';
    }
    hex->layers[grid] = (unsigned char)(mark - ' ');
    hex->marked_sides |= grid >= LAYER_STREAM ? hex->layers[grid] : 0;
    return mark >= ' ' && mark - ' ' < 1 << MAP_SIDES;
}

static void read_grid(struct map *map, struct lines *lines, int grid)
{
    const struct message *name = grid == GRID_TERRAIN     ? MSG_IN("mark", "terrain")
                                 : grid == GRID_ELEVATION ? MSG_IN("mark", "elevation")
                                                          : MSG_IN("mark", "hexside");
    for (int y = 0; y < map->height && lines_expect(lines, MSG("the end of its grids")); y++) {
        /* Blanks are data, but an editor may have cut them off the end of a row. */
        const char *row = lines->rest;
        for (int x = 0; x < map->width; x++) {
            char mark = ' ';
            if (*row)
                mark = *row++;
            /* A hex begins zeroed, and that is what a blank means, but for a height. */
            if ((mark != ' ' || grid == GRID_ELEVATION) && !store(&map->hexes[y * map->width + x], grid, mark))
                lines_fail(lines, MSG("hex %d,%d has an unknown or missing %s mark", x, y, name));
        }
        if (row[strspn(row, " ")])
            lines_fail(lines, MSG("the row is longer than the map's width of %d", map->width));
    }
}

static bool allocate(struct map *map, struct lines *lines)
{
    map->width = lines_int(lines, N_IN("number", "width"), 1, LIMIT_MAP_SIDE);
    map->height = lines_int(lines, N_IN("number", "height"), 1, LIMIT_MAP_SIDE);
    map->hexes = arena_array(lines->errors->arena, (size_t)map->width * (size_t)map->height, sizeof *map->hexes);
    return map->hexes && !lines->failed;
}

static bool read_whole(struct map *map, struct lines *lines, int version)
{
    lines_expect(lines, MSG("its size"));
    if (!allocate(map, lines))
        return false;
    lines_expect(lines, MSG("its terrain"));
    read_grid(map, lines, GRID_TERRAIN);
    read_grid(map, lines, GRID_ELEVATION);
    for (int layer = 0; layer < (version == 1 ? LAYERS_IN_VERSION_1 : LAYER_COUNT); layer++) {
        if (lines_expect(lines, MSG("the last of its hexside layers")) &&
            lines_int(lines, N_IN("number", "layer mark"), 0, 1) == 1)
            read_grid(map, lines, layer);
    }
    return !lines->failed;
}

static bool read_window(struct map *map, struct lines *lines, const char *encoding,
                        const struct allowed_folders *allowed)
{
    if (!lines_expect(lines, MSG("the name of its full map")))
        return false;
    struct wanted_file wanted = {lines_rest(lines), MSG("full map"), "Maps", lines_position(lines)};
    const char *path = locate_file(allowed, wanted, lines->errors);
    struct map whole = {0};
    if (!path || !map_read(allowed->files, &whole, path, encoding, NULL, lines->errors) ||
        !lines_expect(lines, MSG("its offset and size")))
        return false;
    map->full_path = path;
    int left = lines_int(lines, N_IN("number", "column offset"), 0, LIMIT_MAP_SIDE);
    int top = lines_int(lines, N_IN("number", "row offset"), 0, LIMIT_MAP_SIDE);
    left += left % 2; /* so that even columns stay the lower ones */
    if (!allocate(map, lines))
        return false;
    if (left >= whole.width || top >= whole.height)
        return lines_fail(lines, MSG("the sub-map lies outside its full map of %d by %d", whole.width, whole.height));
    for (int y = 0; y < map->height; y++) {
        for (int x = 0; x < map->width; x++) {
            const struct map_hex *hex = map_at(&whole, (struct map_point){left + x, top + y});
            map->hexes[y * map->width + x] = hex ? *hex : (struct map_hex){.terrain = TERRAIN_BLOCKED};
        }
    }
    return true;
}

static void mark_far_sides(const struct map *map)
{
    for (struct map_point point = {0}; point.y < map->height; point.y++) {
        for (point.x = 0; point.x < map->width; point.x++) {
            unsigned marked = map->hexes[point.y * map->width + point.x].marked_sides;
            for (int side = MAP_SIDES / 2; marked >> side; side++) {
                struct map_point beyond = map_neighbour(point, side);
                if ((marked >> side & 1) && map_at(map, beyond))
                    map->hexes[beyond.y * map->width + beyond.x].marked_sides |=
                        (unsigned char)(1U << (side - MAP_SIDES / 2));
            }
        }
    }
}

bool map_read(struct files *files, struct map *map, const char *path, const char *encoding,
              const struct allowed_folders *allowed, struct errors *errors)
{
    struct lines lines = {lines_open(files, path, encoding, errors), errors, MSG("map")};
    if (!lines.stream)
        return false;
    map->path = path;
    lines_expect(&lines, MSG("its version"));
    int version = lines_int(&lines, N_IN("number", "version"), 0, LIMIT_NUMBER);
    bool is_read = false;
    if (version != SUB_MAP_VERSION)
        is_read = read_whole(map, &lines, version);
    else if (allowed)
        is_read = read_window(map, &lines, encoding, allowed);
    else
        lines_fail(&lines, MSG("a sub-map must name a full map, but this is a sub-map too"));
    text_stream_close(lines.stream);
    if (is_read)
        mark_far_sides(map);
    return is_read;
}
