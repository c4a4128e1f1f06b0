/* A piece through the mapping, and as far as the viewer can see it. */
#include "base/text/text.h"
#include "read/vassal/translate/translation.h"

enum { DIRECTIONS = 12, DEGREES_PER_DIRECTION = 30 };

const struct arm_notation *arm_of_look(const struct translation *game, const struct look *look)
{
    const struct hex_notation *notation = game->mapping->notation;
    const char *own = look->values[UNIT_FIELD_ARM];
    int arm = own ? marked_word_index(notation->unit->fields[UNIT_FIELD_ARM].choices, own) : 0;
    return &notation->arms[arm >= 0 && (size_t)arm < notation->arm_count ? arm : 0];
}

/* While its map has other boards, no piece stands on the hexes. */
static int find_cell(const struct file_translation *file, const struct layout *layout, struct point point)
{
    const struct translation *game = file->game;
    if (!layout || layout->map != game->field.layout->map)
        return OFF_FIELD;
    const char *boards = game_state_boards(&file->state, map_name(layout->map));
    return text_equal(boards ? boards : "", game->field_boards) ? battlefield_cell(&game->field, point) : OFF_FIELD;
}

int cell_of_place(struct file_translation *file, struct piece_place place)
{
    return place.map ? find_cell(file, layout_cache_get(&file->game->layouts, &file->state, place.map), place.point)
                     : OFF_FIELD;
}

static struct subject describe(struct file_translation *file, const struct piece *piece, struct look *look)
{
    struct arena *arena = &file->scratch;
    struct subject subject = {.module = file->game->viewer.module, .state = &file->state};
    traits_list(piece->traits, &file->game->viewer.module->prototypes, arena, &subject.properties);
    for (size_t i = 0; i < subject.properties.count; i++) {
        if (!subject.properties.items[i].is_bookkeeping)
            look->state = hash_on(look->state, subject.properties.items[i].value);
    }
    const struct layout *layout =
        piece->place.map ? layout_cache_get(&file->game->layouts, &file->state, piece->place.map) : NULL;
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
    look->cell = find_cell(file, layout, piece->place.point);
    return subject;
}

/* A module may keep a player's id in a property. */
static const char *find_value(struct file_translation *file, const struct source *source, struct subject subject,
                              enum field_type type)
{
    const char *value = source->is_given ? source_value(source, subject) : NULL;
    int number = 0;
    if (!value || (type == FIELD_NUMBER && !text_to_int(value + (*value == '~'), 0, LIMIT_NUMBER, &number)))
        return NULL;
    return source_is_own_word(source, value) ||
                   viewer_may_read(&file->game->viewer, &file->state, file->prepass.passwords, value)
               ? value
               : NULL;
}

static const char *find_facing(struct file_translation *file, int place, struct subject subject)
{
    const struct mapping *mapping = file->game->mapping;
    const char *const *words = mapping->unit_verb->fields[place].choices;
    int zero = mapping->facing_at_zero;
    const char *value = find_value(file, &mapping->fields[place], subject, zero < 0 ? FIELD_CHOICE : FIELD_NUMBER);
    int degrees = 0;
    if (value && zero >= 0)
        value = text_to_int(value, 0, LIMIT_NUMBER, &degrees) && degrees % DEGREES_PER_DIRECTION == 0
                    ? words[(zero + degrees / DEGREES_PER_DIRECTION) % DIRECTIONS]
                    : NULL;
    return value && marked_word_index(words, value) % 2 == mapping_facing_parity(mapping, file->game->field.is_pointy)
               ? value
               : NULL;
}

/* NULL if the mapping has no table, or that has no row for it. */
static const struct piece_row *find_row(struct file_translation *file, const struct piece *piece,
                                        struct subject subject)
{
    const struct piece_table *table = file->game->mapping->pieces;
    return table ? piece_table_find(table, piece->name,
                                    traits_images(piece->traits, subject.properties, &file->scratch), &file->scratch)
                 : NULL;
}

static void take_row(const struct piece_table *table, const struct piece_row *row, struct look *look)
{
    look->is_complete = row != NULL;
    for (int column = 0; row && column < PIECE_COLUMNS; column++) {
        const char **value = column == PIECE_STRENGTH ? &look->strength : &look->values[column];
        *value = row->values[column] ? row->values[column] : *value;
        look->is_complete = look->is_complete && (*value || !table->has_column[column]);
    }
}

static void look_at_unit(struct file_translation *file, const struct piece *piece, struct subject subject,
                         const struct piece_row *row, struct look *look)
{
    const struct mapping *mapping = file->game->mapping;
    const struct verb *verb = mapping->unit_verb;
    for (size_t i = 0; i < verb_field_count(verb); i++) {
        look->values[i] = (int)i == mapping->notation->facing
                              ? find_facing(file, (int)i, subject)
                              : find_value(file, &mapping->fields[i], subject, verb->fields[i].type);
    }
    if (!look->values[mapping->notation->name] && *piece->name)
        look->values[mapping->notation->name] = piece->name;
    look->strength = find_value(file, &mapping->strength, subject, FIELD_NUMBER);
    take_row(mapping->pieces, row, look);
    const char *arm = look->values[UNIT_FIELD_ARM];
    look->is_doubtful = look->is_doubtful || (arm && *arm == '~');
    look->is_concealed = traits_concealer(piece->traits, TRAIT_MASK, &file->scratch) ||
                         traits_concealer(piece->traits, TRAIT_HIDE, &file->scratch);
}

static struct properties watched_among(struct file_translation *file, struct properties all)
{
    struct word_list names = file->game->mapping->watched;
    struct properties watched = {0};
    for (size_t i = 0; i < names.count; i++)
        properties_add(&watched, &file->scratch, names.words[i], properties_find(all, names.words[i]));
    return watched;
}

static const char *find_side(struct file_translation *file, const struct piece_row *row, struct subject subject)
{
    const char *listed = row ? row->values[UNIT_FIELD_SIDE] : NULL;
    if (listed)
        return listed == piece_without_side ? NULL : listed;
    return find_value(file, &file->game->mapping->fields[UNIT_FIELD_SIDE], subject, FIELD_WORD);
}

static bool is_unit(const struct mapping *mapping, const struct piece_row *row, struct subject subject,
                    const char *side)
{
    const struct source *sides = &mapping->fields[UNIT_FIELD_SIDE];
    if (row && row->values[UNIT_FIELD_SIDE] == piece_without_side)
        return false;
    return mapping->units ? mapping_match(mapping->units, subject) != NULL
                          : side || !(sides->property || sides->rows || sides->otherwise);
}

struct look look_at(struct file_translation *file, const struct piece *piece)
{
    const struct translation *game = file->game;
    const struct mapping *mapping = game->mapping;
    struct look look = {.cell = OFF_FIELD, .is_eliminated = true};
    if (!piece || piece->is_gone)
        return look;
    struct subject subject = describe(file, piece, &look);
    look.place = piece->place;
    look.watched = watched_among(file, subject.properties);
    const struct piece_row *row = find_row(file, piece, subject);
    const char *side = find_side(file, row, subject);
    look.lacks_row = mapping->pieces && !row;
    bool is_side_guessed = side && *side == '~';
    look.side = is_side_guessed ? (side[1] ? side + 1 : NULL) : side;
    look.view = viewer_sees(&game->viewer, &file->state, piece, side, &file->scratch);
    look.is_eliminated = mapping_match(mapping->eliminated, subject) != NULL;
    look.tile = look.cell != OFF_FIELD ? mapping_match(mapping->tiles, subject) : NULL;
    look.is_unit = !look.tile && is_unit(mapping, row, subject, look.side);
    look.side = look.is_unit || look.view == PIECE_MASKED ? look.side : NULL;
    look.is_doubtful = !look.side || is_side_guessed;
    if (look.view == PIECE_OPEN || game->viewer.audience == FOR_ANYONE) {
        look.tile = look.view == PIECE_OPEN ? look.tile : NULL;
        if (look.is_unit)
            look_at_unit(file, piece, subject, row, &look);
        return look;
    }
    if (look.view != PIECE_MASKED)
        return (struct look){look.view, .cell = OFF_FIELD,
                             .watched = look.view == PIECE_PUT_AWAY ? look.watched : (struct properties){0}};
    /* A dummy must look like the rest. */
    const char *masker = side_of_masker(&game->viewer, &file->state, piece, &file->scratch);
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
