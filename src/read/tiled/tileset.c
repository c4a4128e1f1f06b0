#include "read/tiled/tileset.h"

#include "base/limits.h"
#include "base/xml_prologue.h"
#include "read/tiled/document.h"

enum { HIGHEST_TILE = (1 << 28) - 1 };

uint32_t tile_unflipped(uint32_t number)
{
    return number & HIGHEST_TILE;
}

static void begin_tile(struct tilesets *tilesets, struct tileset *set, const struct xml_tag *tag)
{
    struct arena *arena = tilesets->errors->arena;
    int id = 0;
    struct tile *tile = arena_alloc(arena, sizeof *tile);
    if (!tile || !tag_number(tag, "id", 0, HIGHEST_TILE, &id, tilesets->errors))
        return;
    tile->class_name = tag_class(tag) ? arena_text(arena, tag_class(tag)) : NULL;
    tile->meaning = meaning_of_word(tilesets->terrains, tile->class_name);
    if (table_put_number(&set->tiles, arena, (uint64_t)id, tile))
        tilesets->open = tile;
}

void tilesets_describe(struct tilesets *tilesets, const struct xml_tag *tag)
{
    enum { SET, ITS_CHILD, ITS_PROPERTY, PROPERTY_OF_TILE };
    struct tileset *set = &tilesets->sets[tilesets->count - 1];
    int level = tag->depth - tilesets->depth;
    if (level <= ITS_CHILD)
        tilesets->open = NULL;
    if (level == SET) {
        set->name = arena_text(tilesets->errors->arena, tag_text(tag, "name"));
        set->meaning = meaning_of_word(tilesets->terrains, tag_class(tag));
    } else if (level == ITS_CHILD && tag_is(tag, "tile")) {
        begin_tile(tilesets, set, tag);
    } else if (tag_is(tag, "property") && level == (tilesets->open ? PROPERTY_OF_TILE : ITS_PROPERTY)) {
        struct meaning *meaning = tilesets->open ? &tilesets->open->meaning : &set->meaning;
        *meaning = meaning_over(meaning_of_property(tilesets->terrains, tag_text(tag, "name"), tag_text(tag, "value"),
                                                    tag->at, tilesets->errors),
                                *meaning);
    }
}

static void on_start(void *tilesets, const struct xml_tag *tag)
{
    tilesets_describe(tilesets, tag);
}

static void on_end(void *tilesets, int depth)
{
    (void)tilesets, (void)depth;
}

static void on_text(void *tilesets, const char *text, size_t length)
{
    (void)tilesets, (void)text, (void)length;
}

static bool read_file(struct tilesets *tilesets, const char *name, struct position at)
{
    static const struct xml_handler handler = {on_start, on_end, on_text, NULL};
    struct errors *errors = tilesets->errors;
    const char *path = locate_file(tilesets->territory, (struct wanted_file){name, "tileset", NULL, at}, errors);
    struct text_stream *stream = path ? text_stream_open(path, errors) : NULL;
    if (!stream)
        return false;
    tilesets->depth = 0;
    bool is_read = xml_has_root(text_stream_peek(stream), "tileset")
                       ? document_parse(stream, &handler, tilesets, errors)
                       : errors_add(errors, at, "\"%s\" is no tileset in XML; save it from Tiled as a .tsx file", name);
    text_stream_close(stream);
    return is_read;
}

bool tilesets_add(struct tilesets *tilesets, const struct xml_tag *tag)
{
    struct errors *errors = tilesets->errors;
    int first = 0;
    int least = tilesets->count > 0 ? tilesets->sets[tilesets->count - 1].first : 1;
    if (tilesets->count == LIMIT_TILESETS)
        return errors_add(errors, tag->at, "more than the limit of %d tilesets", LIMIT_TILESETS);
    if (!tag_number(tag, "firstgid", least, HIGHEST_TILE, &first, errors))
        return false;
    struct tileset *sets = arena_grow(errors->arena, tilesets->sets, tilesets->count, sizeof *sets);
    if (!sets)
        return false;
    sets[tilesets->count++] = (struct tileset){.first = first};
    tilesets->sets = sets;
    bool is_read = !tag_value(tag, "source") || read_file(tilesets, tag_text(tag, "source"), tag->at);
    tilesets->depth = tag->depth;
    if (!tag_value(tag, "source"))
        tilesets_describe(tilesets, tag);
    return is_read && !errors->arena->failed;
}

struct found_tile tilesets_find(const struct tilesets *tilesets, uint32_t unflipped)
{
    size_t place = tilesets->count;
    while (place > 0 && (uint32_t)tilesets->sets[place - 1].first > unflipped)
        place--;
    if (place == 0)
        return (struct found_tile){0};
    const struct tileset *set = &tilesets->sets[place - 1];
    struct found_tile found = {set, unflipped - (uint32_t)set->first};
    const struct tile *tile = table_find_number(&set->tiles, found.id);
    if (tile)
        found.tile = *tile;
    found.tile.meaning = meaning_over(found.tile.meaning, set->meaning);
    return found;
}
