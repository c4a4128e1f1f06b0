/* A piece through the mapping, and as far as the viewer can see it. */
#include "read/vassal/translate/translation.h"

#include <string.h>

enum { DIRECTIONS = 12, DEGREES_PER_DIRECTION = 30 };

bool are_same_text(const char *one, const char *other)
{
    return one && other ? strcmp(one, other) == 0 : one == other;
}

const char *look_value(const struct sitting *sitting, const struct look *look, const char *field)
{
    return look->values[field_place(sitting->game->mapping->unit_verb, field)];
}

bool look_has_arm(const struct sitting *sitting, const struct look *look, const char *arm)
{
    const char *own = look_value(sitting, look, "arm");
    return own && text_same(own + (*own == '~'), arm);
}

/* While its map has other boards, no piece stands on the hexes. */
static int find_cell(const struct sitting *sitting, const struct layout *layout, struct point point)
{
    const struct translation *game = sitting->game;
    if (!layout || layout->map != game->field.layout->map)
        return OFF_FIELD;
    const char *boards = game_state_boards(&sitting->table, map_name(layout->map));
    return are_same_text(boards ? boards : "", game->field_boards) ? battlefield_cell(&game->field, point) : OFF_FIELD;
}

int cell_of_place(struct sitting *sitting, struct whereabouts_on_table place)
{
    return place.map ? find_cell(sitting, atlas_layout(&sitting->game->atlas, &sitting->table, place.map), place.point)
                     : OFF_FIELD;
}

static struct subject describe(struct sitting *sitting, const struct piece *piece, struct look *look)
{
    struct arena *arena = &sitting->scratch;
    struct subject subject = {.module = sitting->game->viewer.module, .table = &sitting->table};
    traits_list(piece->traits, &sitting->game->viewer.module->prototypes, arena, &subject.properties);
    for (size_t i = 0; i < subject.properties.count; i++) {
        if (!subject.properties.items[i].is_bookkeeping)
            look->state = hash_on(look->state, subject.properties.items[i].value);
    }
    const struct layout *layout =
        piece->place.map ? atlas_layout(&sitting->game->atlas, &sitting->table, piece->place.map) : NULL;
    if (layout) {
        const struct zone *zone = layout_spot(layout, piece->place.point).zone;
        look->location = layout_location(layout, piece->place.point, arena);
        const char *zone_name = zone ? component_text(zone->component, "name", "") : "";
        subject.map = map_name(layout->map);
        subject.zone = zone ? zone_as_owner(subject.map, zone_name, arena) : NULL;
        properties_add(&subject.properties, arena, "CurrentMap", subject.map);
        properties_add(&subject.properties, arena, "CurrentZone", zone_name);
        properties_add(&subject.properties, arena, "LocationName", look->location);
    }
    look->cell = find_cell(sitting, layout, piece->place.point);
    return subject;
}

/* A module may keep a player's id in a property. */
static const char *find_value(struct sitting *sitting, const struct source *source, struct subject subject,
                              enum field_type type)
{
    const char *value = source->is_given ? source_value(source, subject) : NULL;
    int number = 0;
    if (!value || (type == FIELD_NUMBER && !text_to_int(value + (*value == '~'), 0, LIMIT_NUMBER, &number)))
        return NULL;
    return source_is_own_word(source, value) ||
                   viewer_may_read(&sitting->game->viewer, &sitting->table, sitting->survey.passwords, value)
               ? value
               : NULL;
}

static const char *find_facing(struct sitting *sitting, int place, struct subject subject)
{
    const struct mapping *mapping = sitting->game->mapping;
    const char *const *words = mapping->unit_verb->fields[place].choices;
    int zero = mapping->facing_at_zero;
    const char *value = find_value(sitting, &mapping->fields[place], subject, zero < 0 ? FIELD_CHOICE : FIELD_NUMBER);
    int degrees = 0;
    if (value && zero >= 0)
        value = text_to_int(value, 0, LIMIT_NUMBER, &degrees) && degrees % DEGREES_PER_DIRECTION == 0
                    ? words[(zero + degrees / DEGREES_PER_DIRECTION) % DIRECTIONS]
                    : NULL;
    return value &&
                   marked_word_index(words, value) % 2 == mapping_facing_parity(mapping, sitting->game->field.is_pointy)
               ? value
               : NULL;
}

static void look_at_unit(struct sitting *sitting, const struct piece *piece, struct subject subject, struct look *look)
{
    const struct mapping *mapping = sitting->game->mapping;
    const struct verb *verb = mapping->unit_verb;
    for (size_t i = 0; i < verb_field_count(verb); i++) {
        look->values[i] = (int)i == field_place(verb, "facing")
                              ? find_facing(sitting, (int)i, subject)
                              : find_value(sitting, &mapping->fields[i], subject, verb->fields[i].type);
    }
    if (!look_value(sitting, look, "name") && *piece->name)
        look->values[field_place(verb, "name")] = piece->name;
    const char *arm = look_value(sitting, look, "arm");
    look->is_doubtful = look->is_doubtful || (arm && *arm == '~');
    look->strength = find_value(sitting, &mapping->strength, subject, FIELD_NUMBER);
    look->is_attacking = mapping_match(mapping->attacking, subject) != NULL;
    look->is_concealed = traits_concealer(piece->traits, TRAIT_MASK, &sitting->scratch) ||
                         traits_concealer(piece->traits, TRAIT_HIDE, &sitting->scratch);
}

struct look look_at(struct sitting *sitting, const struct piece *piece)
{
    const struct translation *game = sitting->game;
    const struct mapping *mapping = game->mapping;
    struct look look = {.cell = OFF_FIELD, .is_eliminated = true};
    if (!piece || piece->is_gone)
        return look;
    struct subject subject = describe(sitting, piece, &look);
    const struct source *sides = &mapping->fields[field_place(mapping->unit_verb, "side")];
    look.place = piece->place;
    const char *side = find_value(sitting, sides, subject, FIELD_WORD);
    bool is_side_guessed = side && *side == '~';
    look.side = is_side_guessed ? (side[1] ? side + 1 : NULL) : side;
    look.view = viewer_sees(&game->viewer, &sitting->table, piece, side, &sitting->scratch);
    look.is_eliminated = mapping_match(mapping->eliminated, subject) != NULL;
    look.tile = look.cell != OFF_FIELD ? mapping_match(mapping->tiles, subject) : NULL;
    look.is_unit =
        !look.tile && (mapping->units ? mapping_match(mapping->units, subject) != NULL : look.side || !sides->is_given);
    look.side = look.is_unit || look.view == PIECE_MASKED ? look.side : NULL;
    look.is_doubtful = !look.side || is_side_guessed;
    if (look.view == PIECE_OPEN || game->viewer.audience == FOR_ANYONE) {
        look.tile = look.view == PIECE_OPEN ? look.tile : NULL;
        if (look.is_unit)
            look_at_unit(sitting, piece, subject, &look);
        return look;
    }
    if (look.view != PIECE_MASKED)
        return (struct look){look.view, .cell = OFF_FIELD};
    /* A dummy must look like the rest. */
    const char *masker = side_of_masker(&game->viewer, &sitting->table, piece, &sitting->scratch);
    return (struct look){look.view,
                         look.place,
                         look.location,
                         .cell = look.cell,
                         .is_unit = true,
                         .is_doubtful = true,
                         .is_concealed = true,
                         .side = masker            ? masker
                                 : is_side_guessed ? NULL
                                                   : look.side};
}
