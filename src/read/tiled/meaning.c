#include "read/tiled/meaning.h"

#include "base/limits.h"
#include "read/tiled/document.h"

#include <string.h>

static const char *const elevation_words[] = {"elevation", "height", "level", NULL};
static const char *const road_words[] = {"road", "roads", NULL};
static const char *const ignoring_words[] = {"decoration", "decorations", "ignore", NULL};

bool meaning_is_empty(struct meaning meaning)
{
    return !meaning.terrain && meaning.road == ROAD_UNSAID && !meaning.has_elevation && !meaning.is_ignored;
}

bool meaning_is_ground(struct meaning meaning)
{
    return !meaning_is_empty(meaning) && !meaning.is_ignored;
}

struct meaning meaning_over(struct meaning upper, struct meaning lower)
{
    return (struct meaning){
        .elevation = upper.has_elevation ? upper.elevation : lower.elevation,
        .terrain = upper.terrain ? upper.terrain : lower.terrain,
        .road = upper.road != ROAD_UNSAID ? upper.road : lower.road,
        .has_elevation = upper.has_elevation || lower.has_elevation,
        .is_ignored = upper.is_ignored || lower.is_ignored,
    };
}

static bool is_singular_or_plural(const char *word, const char *singular)
{
    static const char *const endings[] = {"", "s", "es", NULL};
    size_t length = strlen(singular);
    return text_starts_with(word, singular) && strlen(word) >= length && text_index(endings, word + length) >= 0;
}

static uint8_t find_terrain(const struct terrain_words *terrains, const char *word)
{
    for (size_t i = 0; terrains->words[i]; i++) {
        if (is_singular_or_plural(word, terrains->words[i]))
            return (uint8_t)(i + 1);
    }
    for (const struct terrain_alias *alias = terrains->aliases; alias->word; alias++) {
        if (is_singular_or_plural(word, alias->word))
            return (uint8_t)(alias->terrain + 1);
    }
    return 0;
}

static bool read_elevation(const char *text, struct meaning *meaning)
{
    meaning->has_elevation = text_to_int(text, -LIMIT_NUMBER, LIMIT_NUMBER, &meaning->elevation);
    return meaning->has_elevation;
}

struct meaning meaning_of_word(const struct terrain_words *terrains, const char *word)
{
    if (!word)
        return (struct meaning){0};
    struct meaning meaning = {.terrain = find_terrain(terrains, word),
                              .road = text_index(road_words, word) >= 0 ? ROAD_PRESENT : ROAD_UNSAID,
                              .is_ignored = text_index(ignoring_words, word) >= 0};
    for (const char *const *start = elevation_words; *start; start++) {
        size_t length = strlen(*start);
        if (text_starts_with(word, *start) && strlen(word) > length)
            read_elevation(word + length + strspn(word + length, " _"), &meaning);
    }
    return meaning;
}

/* 1 or 0; -1 after an error. */
static int read_truth(const char *name, const char *value, struct position at, struct errors *errors)
{
    static const char *const answers[] = {"false", "true", "no", "yes", "0", "1", NULL};
    int answer = text_index(answers, value);
    if (answer < 0)
        errors_add(errors, at, MSG("the property \"%s\" is true or false, not \"%.80s\"", name, value));
    return answer < 0 ? answer : answer % 2;
}

struct meaning meaning_of_property(const struct terrain_words *terrains, const struct xml_tag *property,
                                   struct errors *errors)
{
    const char *name = tag_text(property, "name");
    const char *value = tag_text(property, "value");
    struct position at = property->at;
    struct meaning meaning = {0};
    if (text_same(name, "terrain")) {
        meaning.terrain = find_terrain(terrains, value);
        if (text_index(road_words, value) >= 0)
            meaning.road = ROAD_PRESENT;
        else if (!meaning.terrain)
            errors_add_not_among(errors, at, MSG("terrain"), value, terrains->words);
    } else if (text_index(elevation_words, name) >= 0) {
        if (!read_elevation(value, &meaning))
            errors_add(errors, at, MSG("the property \"%s\" is a whole number, not \"%.80s\"", name, value));
    } else if (text_index(road_words, name) >= 0) {
        int answer = read_truth(name, value, at, errors);
        meaning.road = answer < 0 ? ROAD_UNSAID : answer ? ROAD_PRESENT : ROAD_ABSENT;
    } else if (meaning_is_ignoring_property(name)) {
        meaning.is_ignored = read_truth(name, value, at, errors) > 0;
    }
    return meaning;
}

bool meaning_is_ignoring_property(const char *name)
{
    return text_index(ignoring_words, name) >= 0;
}

bool meaning_refuse_stray(const struct terrain_words *terrains, const struct xml_tag *property, struct errors *errors)
{
    struct arena scratch = {0};
    struct errors unheard = {.arena = &scratch};
    struct meaning meaning = meaning_of_property(terrains, property, &unheard);
    arena_free_scratch(&scratch, errors->arena);
    return !meaning_is_ground(meaning) ||
           errors_add(
               errors, property->at,
               MSG("the property \"%s\" is not read here; give it directly to a tile, a tileset, a tile layer, an "
                   "object or the map",
                   tag_text(property, "name")));
}
