#include "read/tiled/tiled_map.h"

#include "base/text/text.h"
#include "read/tiled/document.h"
#include "read/tiled/layer_data.h"
#include "read/tiled/object.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum element { OTHER, MAP, TILESET, GROUP, LAYER, OBJECTS, OBJECT, PROPERTIES, DATA, CHUNK };

/* An element that is open. */
struct scope {
    enum element element;
    const char *name;       /* of a layer */
    struct meaning meaning; /* that it gives to all inside it */
    bool has_content;       /* to which that meaning has been applied */
    long shift_x, shift_y;  /* in pixels */
};

struct area {
    int column, row, width, height;
};

struct map_reader {
    struct tiled_map *map;
    struct errors *errors;
    size_t known_errors;
    bool has_stopped;
    struct scope scopes[LIMIT_XML_DEPTH];
    int depth;
    struct tilesets tilesets;
    struct meaning background;
    bool is_infinite;
    struct hex_layout layout;
    struct objects objects;
    struct object object;
    bool is_in_object;

    const struct scope *layer; /* whose data is being decoded, or NULL */
    struct layer_data data;
    struct area area;
    size_t cells_so_far;
    struct table faulty_tiles; /* each is reported once */
};

struct meaning *tiled_map_hex(const struct tiled_map *map, int column, int row)
{
    return &map->hexes[(size_t)row * (size_t)map->hexes_per_row + (size_t)column];
}

static bool read_choice(const struct xml_tag *tag, const char *name, const char *const *choices, bool *is_second,
                        struct errors *errors)
{
    int choice = text_index(choices, tag_text(tag, name));
    *is_second = choice == 1;
    return choice >= 0 ||
           errors_add(errors, tag->at, MSG("a hexagonal map's \"%s\" must be %s or %s", name, choices[0], choices[1]));
}

static bool begin_map(struct map_reader *reader, const struct xml_tag *tag)
{
    struct tiled_map *map = reader->map;
    struct errors *errors = reader->errors;
    map->at = tag->at;
    if (!text_same(tag_text(tag, "orientation"), "hexagonal"))
        return errors_add(errors, tag->at,
                          MSG("this Tiled map's orientation is \"%.40s\"; hexlint reads hexagonal maps",
                              tag_text(tag, "orientation")));
    if (!read_choice(tag, "staggeraxis", WORDS("x", "y"), &map->is_pointy, errors) ||
        !read_choice(tag, "staggerindex", WORDS("even", "odd"), &map->is_odd_shifted, errors) ||
        !tag_number(tag, "tilewidth", 1, LIMIT_NUMBER, &reader->layout.tile_width, errors) ||
        !tag_number(tag, "tileheight", 1, LIMIT_NUMBER, &reader->layout.tile_height, errors))
        return false;
    reader->layout.is_pointy = map->is_pointy;
    reader->layout.is_odd_shifted = map->is_odd_shifted;
    reader->layout.side_length = NAN;
    tag_pixels(tag, "hexsidelength", &reader->layout.side_length);
    reader->is_infinite = text_same(tag_text(tag, "infinite"), "1");
    if (!reader->is_infinite && (!tag_number(tag, "width", 1, LIMIT_MAP_SIDE, &map->width, errors) ||
                                 !tag_number(tag, "height", 1, LIMIT_MAP_SIDE, &map->height, errors)))
        return false;
    map->hexes_per_row = reader->is_infinite ? LIMIT_MAP_SIDE : map->width;
    size_t rows = reader->is_infinite ? LIMIT_MAP_SIDE : (size_t)map->height;
    map->hexes = calloc(rows * (size_t)map->hexes_per_row, sizeof *map->hexes);
    return map->hexes || errors_out_of_memory(errors);
}

/* Fractions of a pixel do not matter. */
static long pixels(const struct xml_tag *tag, const char *name)
{
    long number = strtol(tag_text(tag, name), NULL, 10);
    return number > LIMIT_NUMBER ? LIMIT_NUMBER : number < -LIMIT_NUMBER ? -LIMIT_NUMBER : number;
}

static bool begin_layer(struct map_reader *reader, const struct xml_tag *tag, struct scope *scope, struct scope *parent)
{
    const struct terrain_words *terrains = reader->map->terrains;
    scope->name = arena_text(reader->errors->arena, tag_text(tag, "name"));
    scope->meaning = meaning_over(meaning_of_word(terrains, tag_class(tag)),
                                  meaning_over(meaning_of_word(terrains, scope->name), parent->meaning));
    scope->shift_x = parent->shift_x + pixels(tag, "offsetx");
    scope->shift_y = parent->shift_y + pixels(tag, "offsety");
    parent->has_content = true;
    return scope->name != NULL;
}

static bool keep_map_property(struct map_reader *reader, const struct xml_tag *tag)
{
    struct tiled_map *map = reader->map;
    struct arena *arena = reader->errors->arena;
    struct map_property property = {arena_text(arena, tag_text(tag, "name")), arena_text(arena, tag_text(tag, "value")),
                                    tag->at};
    return !arena->failed && ARENA_APPEND(arena, map->properties, map->property_count, property);
}

static bool take_property(struct map_reader *reader, const struct xml_tag *tag, struct scope *owner)
{
    struct meaning meaning = meaning_of_property(reader->map->terrains, tag, reader->errors);
    if (owner->element == MAP) {
        reader->background = meaning_over(meaning, reader->background);
        return keep_map_property(reader, tag);
    }
    owner->meaning = meaning_over(meaning, owner->meaning);
    return meaning_is_empty(meaning) || !owner->has_content ||
           errors_add(reader->errors, tag->at,
                      MSG("a layer's properties must come before its tiles, as Tiled writes them"));
}

static void report_tile(struct map_reader *reader, uint32_t number, int column, int row)
{
    struct errors *errors = reader->errors;
    if (errors_are_full(errors) || table_find_number(&reader->faulty_tiles, number) ||
        !table_put_number(&reader->faulty_tiles, errors->arena, number, reader))
        return;
    struct found_tile found = tilesets_find(&reader->tilesets, number);
    if (!found.set) {
        errors_add(errors, reader->data.at,
                   MSG("hex %d,%d of the layer \"%s\" has tile %lu, which is in no tileset", column, row,
                       reader->layer->name, (unsigned long)number));
        return;
    }
    const char *class_name = found.tile.class_name;
    const char *nearest = class_name ? suggestion_among(class_name, reader->map->terrains->words).best : NULL;
    const struct message *fault = class_name ? MSG("its class \"%s\" is no terrain", class_name)
                                             : MSG("it has no class and no property \"terrain\"");
    errors_add(errors, reader->data.at,
               MSG("hex %d,%d of the layer \"%s\" has tile %lu of the tileset \"%s\", and %s; give the tile or the "
                   "layer a class such as \"%s\", or \"decoration\" to leave it out",
                   column, row, reader->layer->name, (unsigned long)found.id, found.set->name, fault,
                   nearest ? nearest : reader->map->terrains->last));
}

static void cover(struct tiled_map *map, int column, int row, struct meaning meaning)
{
    *tiled_map_hex(map, column, row) = meaning_over(meaning, *tiled_map_hex(map, column, row));
    map->width = column < map->width ? map->width : column + 1;
    map->height = row < map->height ? map->height : row + 1;
}

static void paint(void *user, size_t index, uint32_t flipped_number)
{
    struct map_reader *reader = user;
    struct tiled_map *map = reader->map;
    uint32_t number = tile_unflipped(flipped_number);
    if (number == 0 || reader->has_stopped)
        return;
    int column = reader->area.column + (int)(index % (size_t)reader->area.width);
    int row = reader->area.row + (int)(index / (size_t)reader->area.width);
    struct found_tile found = tilesets_find(&reader->tilesets, number);
    struct meaning meaning = meaning_over(found.tile.meaning, reader->layer->meaning);
    if (!found.set || meaning_is_empty(meaning)) {
        report_tile(reader, number, column, row);
    } else if (meaning.is_ignored) {
        return;
    } else if (column < 0 || row < 0 || column >= LIMIT_MAP_SIDE || row >= LIMIT_MAP_SIDE) {
        reader->has_stopped = true;
        errors_add(reader->errors, reader->data.at,
                   MSG("this infinite map has a tile at %d,%d, but columns and rows count from 0 to %d; in Tiled's Map "
                       "Properties, switch Infinite off",
                       column, row, LIMIT_MAP_SIDE - 1));
    } else {
        cover(map, column, row, meaning);
    }
}

static bool expect_area(struct map_reader *reader, struct area area, struct position at)
{
    reader->area = area;
    reader->data.at = at;
    reader->data.expected = (size_t)area.width * (size_t)area.height;
    reader->cells_so_far += reader->data.expected;
    return reader->cells_so_far <= LIMIT_TILED_CELLS ||
           errors_add(reader->errors, at,
                      MSG("the layers unpack to more than the limit of %d tiles", LIMIT_TILED_CELLS));
}

static bool begin_data(struct map_reader *reader, const struct xml_tag *tag, struct scope *layer)
{
    if (labs(layer->shift_x) * 2 >= reader->layout.tile_width || labs(layer->shift_y) * 2 >= reader->layout.tile_height)
        return errors_add(
            reader->errors, tag->at,
            MSG("the layer \"%s\" has an offset, so Tiled draws its tiles over other hexes than those they "
                "are stored in; set the offset to 0",
                layer->name));
    layer->has_content = true;
    reader->layer = layer;
    reader->data = (struct layer_data){.errors = reader->errors, .at = tag->at, .take = paint, .user = reader};
    return layer_data_choose(&reader->data, tag_value(tag, "encoding"), tag_value(tag, "compression")) &&
           (reader->is_infinite ||
            expect_area(reader, (struct area){0, 0, reader->map->width, reader->map->height}, tag->at));
}

static bool begin_chunk(struct map_reader *reader, const struct xml_tag *tag)
{
    struct errors *errors = reader->errors;
    struct area area = {0};
    if (!reader->is_infinite)
        return errors_add(errors, tag->at, MSG("only an infinite map has chunks, and this map has a fixed size"));
    return tag_number(tag, "x", -LIMIT_NUMBER, LIMIT_NUMBER, &area.column, errors) &&
           tag_number(tag, "y", -LIMIT_NUMBER, LIMIT_NUMBER, &area.row, errors) &&
           tag_number(tag, "width", 1, LIMIT_MAP_SIDE, &area.width, errors) &&
           tag_number(tag, "height", 1, LIMIT_MAP_SIDE, &area.height, errors) && expect_area(reader, area, tag->at);
}

/* Objects may have classes of any kind, so only one that is a letter away from a long terrain is taken for a slip. */
static bool check_spelling(const struct map_reader *reader)
{
    enum { SHORTEST_TELLING = 6 };
    const struct object *object = &reader->object;
    const char *class_name = object->class_name ? object->class_name : object->tile.tile.class_name;
    struct suggestion nearest = suggestion_among(class_name ? class_name : "", reader->map->terrains->words);
    return !nearest.best || nearest.distance > 1 || strlen(nearest.best) < SHORTEST_TELLING ||
           errors_add_unknown(reader->errors, object->at, MSG("terrain"), nearest);
}

/* An object that claims to be ground must not vanish unnoticed, nor be given a hex by a guess. */
static bool place_object(struct map_reader *reader, const struct scope *layer)
{
    struct tiled_map *map = reader->map;
    struct meaning meaning = meaning_over(object_meaning(&reader->object, map->terrains), layer->meaning);
    if (!meaning_is_ground(meaning))
        return meaning.is_ignored || check_spelling(reader);
    struct box box;
    int column = 0;
    int row = 0;
    bool has_box = object_box(&reader->object, &box);
    box.left += (double)layer->shift_x;
    box.top += (double)layer->shift_y;
    if (!has_box || !hex_layout_find(&reader->layout, box, &column, &row) || column < 0 || row < 0 ||
        column >= map->hexes_per_row || row >= (reader->is_infinite ? LIMIT_MAP_SIDE : map->height))
        return errors_add(reader->errors, reader->object.at,
                          MSG("the layer \"%s\" has ground drawn as an object that does not lie on one hex of the map; "
                              "paint it on a tile layer, or give this layer the class \"decoration\"",
                              layer->name));
    cover(map, column, row, meaning);
    return true;
}

static enum element classify(const struct xml_tag *tag, const struct scope *parent)
{
    static const struct {
        const char *name;
        enum element element;
        unsigned parents;
    } known[] = {
        {"tileset", TILESET, 1U << MAP},
        {"group", GROUP, 1U << MAP | 1U << GROUP},
        {"layer", LAYER, 1U << MAP | 1U << GROUP},
        {"objectgroup", OBJECTS, 1U << MAP | 1U << GROUP},
        {"object", OBJECT, 1U << OBJECTS},
        {"properties", PROPERTIES, 1U << MAP | 1U << GROUP | 1U << LAYER | 1U << OBJECTS},
        {"data", DATA, 1U << LAYER},
        {"chunk", CHUNK, 1U << DATA},
    };
    for (size_t i = 0; i < COUNT_OF(known); i++) {
        if (tag_is(tag, known[i].name) && (known[i].parents >> parent->element & 1))
            return (known[i].element == DATA || known[i].element == OBJECT) && parent->meaning.is_ignored
                       ? OTHER
                       : known[i].element;
    }
    return OTHER;
}

static bool begin_element(struct map_reader *reader, const struct xml_tag *tag, struct scope *scope)
{
    struct scope *parent = scope - 1;
    *scope = (struct scope){classify(tag, parent), .meaning.is_ignored = parent->meaning.is_ignored};
    if (reader->is_in_object)
        return object_describe(&reader->object, &reader->tilesets, tag);
    if (scope->element == OBJECT) {
        reader->is_in_object = parent->has_content = true;
        return object_begin(&reader->object, &reader->objects, tag);
    }
    if (scope->element == TILESET)
        return tilesets_add(&reader->tilesets, tag);
    if (scope->element == GROUP || scope->element == LAYER || scope->element == OBJECTS)
        return begin_layer(reader, tag, scope, parent);
    if (scope->element == DATA)
        return begin_data(reader, tag, parent);
    if (scope->element == CHUNK)
        return begin_chunk(reader, tag);
    if (parent->element == PROPERTIES && tag_is(tag, "property"))
        return take_property(reader, tag, parent - 1);
    if ((parent->element == DATA || parent->element == CHUNK) && tag_is(tag, "tile"))
        return layer_data_add_element(&reader->data, tag_value(tag, "gid"));
    if (reader->scopes[1].element == TILESET)
        tilesets_describe(&reader->tilesets, tag);
    else if (tag_is(tag, "property") && !scope->meaning.is_ignored)
        return meaning_refuse_stray(reader->map->terrains, tag, reader->errors);
    return true;
}

static void stop_unless(struct map_reader *reader, bool is_sound)
{
    reader->has_stopped = reader->has_stopped || !is_sound;
}

static void on_start(void *user, const struct xml_tag *tag)
{
    struct map_reader *reader = user;
    reader->depth = tag->depth;
    if (!reader->has_stopped)
        stop_unless(reader,
                    tag->depth == 0 ? begin_map(reader, tag) : begin_element(reader, tag, &reader->scopes[tag->depth]));
}

static void on_end(void *user, int depth)
{
    struct map_reader *reader = user;
    enum element element = reader->scopes[depth].element;
    reader->depth = depth > 0 ? depth - 1 : 0;
    if (reader->has_stopped)
        return;
    if (element == (reader->is_infinite ? CHUNK : DATA)) {
        stop_unless(reader, layer_data_end(&reader->data));
        reader->data.expected = 0;
    }
    if (element == OBJECT) {
        reader->is_in_object = false;
        stop_unless(reader, place_object(reader, &reader->scopes[depth - 1]));
    }
    if (element == DATA)
        layer_data_free(&reader->data);
    /* A tile whose description failed would be reported again wherever it lies. */
    if (element == TILESET)
        stop_unless(reader, errors_count(reader->errors) == reader->known_errors);
}

static void on_text(void *user, const char *text, size_t length)
{
    struct map_reader *reader = user;
    enum element element = reader->scopes[reader->depth].element;
    if (!reader->has_stopped && (element == DATA || element == CHUNK))
        stop_unless(reader, layer_data_add_text(&reader->data, text, length));
}

static bool lay_background(struct tiled_map *map, struct meaning background, struct errors *errors)
{
    struct area first = {0};
    size_t bare = 0;
    if (map->width == 0)
        return errors_add(errors, map->at, MSG("this infinite map has no tiles, and so no size"));
    for (int row = 0; row < map->height; row++) {
        for (int column = 0; column < map->width; column++) {
            struct meaning *hex = tiled_map_hex(map, column, row);
            *hex = meaning_over(*hex, background);
            if (!hex->terrain && bare++ == 0)
                first = (struct area){column, row};
        }
    }
    return bare == 0 ||
           errors_add(errors, map->at,
                      MSG("no layer gives a terrain to %zu of the hexes, first to %d,%d; paint them, or give "
                          "the map a property \"terrain\" for such hexes, such as clear or blocked",
                          bare, first.column, first.row));
}

bool tiled_map_read(struct tiled_map *map, struct text_stream *stream, const struct read_context *context)
{
    static const struct xml_handler handler = {on_start, on_end, on_text, NULL};
    struct errors *errors = context->errors;
    struct map_reader reader = {map, errors, errors_count(errors), .scopes = {{MAP}},
                                .tilesets = {map->terrains, &context->allowed, errors}};
    reader.objects.tilesets = &reader.tilesets;
    bool is_read = document_parse(stream, &handler, &reader, errors) && !reader.has_stopped;
    layer_data_free(&reader.data);
    return is_read && lay_background(map, reader.background, errors);
}
