#include "read/tiled/tileset.h"

#include "base/limits.h"
#include "read/tiled/document.h"

#include <string.h>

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

static void read_alignment(struct tileset *set, const char *alignment)
{
    if (!*alignment || strcmp(alignment, "unspecified") == 0)
        alignment = "bottomleft";
    set->anchor_x = strstr(alignment, "left") ? 0 : strstr(alignment, "right") ? 1 : 0.5;
    set->anchor_y = strstr(alignment, "top") ? 0 : strstr(alignment, "bottom") ? 1 : 0.5;
}

void tilesets_describe(struct tilesets *tilesets, const struct xml_tag *tag)
{
    enum { SET, ITS_CHILD, ITS_PROPERTY, PROPERTY_OF_TILE };
    struct tileset *set = &tilesets->sets[tilesets->count - 1];
    int level = tag->depth - tilesets->depth;
    if (level <= ITS_CHILD) {
        tilesets->open = NULL;
        tilesets->is_in_properties = tag_is(tag, "properties");
    }
    if (level == SET) {
        set->name = arena_text(tilesets->errors->arena, tag_text(tag, "name"));
        set->meaning = meaning_of_word(tilesets->terrains, tag_class(tag));
        read_alignment(set, tag_text(tag, "objectalignment"));
    } else if (level == ITS_CHILD && tag_is(tag, "tileoffset")) {
        tag_pixels(tag, "x", &set->shift_x);
        tag_pixels(tag, "y", &set->shift_y);
    } else if (level == ITS_CHILD && tag_is(tag, "tile")) {
        begin_tile(tilesets, set, tag);
    } else if (tag_is(tag, "property") && level == (tilesets->open ? PROPERTY_OF_TILE : ITS_PROPERTY)) {
        struct meaning *meaning = tilesets->open ? &tilesets->open->meaning : &set->meaning;
        *meaning = meaning_over(meaning_of_property(tilesets->terrains, tag, tilesets->errors), *meaning);
    } else if (tag_is(tag, "property") && (tilesets->open || tilesets->is_in_properties)) {
        meaning_refuse_stray(tilesets->terrains, tag, tilesets->errors);
    }
}

static void on_start(void *tilesets, const struct xml_tag *tag)
{
    tilesets_describe(tilesets, tag);
}

static bool read_file(struct tilesets *tilesets, const char *name, struct position at)
{
    tilesets->depth = 0;
    return document_read((struct named_document){name, N_IN("tiled", "tileset"), ".tsx", at}, tilesets->allowed,
                         on_start, tilesets, tilesets->errors);
}

bool tilesets_add(struct tilesets *tilesets, const struct xml_tag *tag)
{
    struct errors *errors = tilesets->errors;
    int first = 0;
    int least = tilesets->count > 0 ? tilesets->sets[tilesets->count - 1].first : 1;
    if (tilesets->count == LIMIT_TILESETS)
        return errors_add(errors, tag->at, MSG("more than the limit of %d tilesets", LIMIT_TILESETS));
    if (!tag_number(tag, "firstgid", least, HIGHEST_TILE, &first, errors) ||
        !ARENA_APPEND(errors->arena, tilesets->sets, tilesets->count, (struct tileset){.first = first}))
        return false;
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
