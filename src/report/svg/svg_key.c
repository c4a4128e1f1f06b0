/* The key to a map: one sample of each thing that is drawn on it. */
#include "report/svg/svg_parts.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_ENTRIES = 80 };

enum section { SECTION_SIDES, SECTION_KINDS, SECTION_STATES, SECTION_RINGS, SECTION_SHAPES };

struct svg_key_entry {
    enum section section;
    int rank;
    const char *source; /* the word as it was drawn */
    const char *word;
    struct drawn_piece piece;
    struct drawn_shape shape;
};

static void note(const struct svg *svg, struct svg_key *key, const struct svg_key_entry *entry)
{
    if (!entry->source || key->count == MOST_ENTRIES)
        return;
    for (size_t i = 0; i < key->count; i++) {
        const struct svg_key_entry *known = &key->entries[i];
        if (known->section == entry->section && known->rank == entry->rank && strcmp(known->source, entry->source) == 0)
            return;
    }
    if (ARENA_APPEND(svg->scratch, key->entries, key->count, *entry))
        key->entries[key->count - 1].word =
            language_word(svg->language, entry->section == SECTION_SIDES ? "side" : "drawn", entry->source);
}

void svg_key_note_shapes(const struct svg *svg, struct svg_key *key, const struct drawn_shape *shapes, size_t count,
                         const struct drawn_bounds *view)
{
    for (size_t i = 0; i < count; i++) {
        const struct drawn_shape *shape = &shapes[i];
        int rank = (int)shape->style + (shape->style < DRAWN_HELD ? DRAWN_STYLES : 0);
        if (shape->text && (!view || drawn_shape_is_within(shape, *view)))
            note(svg, key, &(struct svg_key_entry){SECTION_SHAPES, rank, shape->text, .shape = *shape});
    }
}

static void note_look(const struct svg *svg, struct svg_key *key, enum section section, int rank, const char *word,
                      struct drawn_piece look)
{
    look.width = look.height = svg->ground->scale * 0.64;
    note(svg, key, &(struct svg_key_entry){section, rank, word, .piece = look});
}

void svg_key_note_piece(const struct svg *svg, struct svg_key *key, const struct drawn_piece *piece)
{
    enum { FACING = DRAWN_ORDERS, HIDDEN };
    note_look(svg, key, SECTION_SIDES, piece->side, drawing_side_name(svg->ground, piece),
              (struct drawn_piece){.side = piece->side});
    if (piece->symbol != DRAWN_PLAIN && piece->body != DRAWN_CARD)
        note_look(svg, key, SECTION_KINDS, (int)piece->symbol, piece->kind,
                  (struct drawn_piece){.side = DRAWN_NO_SIDE, .symbol = piece->symbol});
    if (piece->order != DRAWN_STEADY)
        note_look(svg, key, SECTION_STATES, (int)piece->order, piece->order_word,
                  (struct drawn_piece){.side = DRAWN_NO_SIDE, .order = piece->order});
    if (piece->has_facing)
        note_look(svg, key, SECTION_STATES, FACING, "facing",
                  (struct drawn_piece){.side = DRAWN_NO_SIDE, .has_facing = true});
    if (piece->is_hidden)
        note_look(svg, key, SECTION_STATES, HIDDEN, "hidden",
                  (struct drawn_piece){.side = DRAWN_NO_SIDE, .is_hidden = true});
}

void svg_key_note_cause(const struct svg *svg, struct svg_key *key, const struct drawing *cause)
{
    struct drawn_piece blank = {.side = DRAWN_NO_SIDE};
    if (cause->faulty_count > 0)
        note_look(svg, key, SECTION_RINGS, 0, "at issue", blank);
    if (cause->piece_count > cause->faulty_count)
        note_look(svg, key, SECTION_RINGS, 1, "concerned", blank);
    svg_key_note_shapes(svg, key, cause->shapes, cause->shape_count, NULL);
}

static int compare_entries(const void *one, const void *other)
{
    const struct svg_key_entry *left = one;
    const struct svg_key_entry *right = other;
    if (left->section != right->section)
        return left->section < right->section ? -1 : 1;
    return left->rank != right->rank ? left->rank - right->rank : strcmp(left->source, right->source);
}

void svg_key_sort(struct svg_key *key)
{
    if (key->count > 0)
        qsort(key->entries, key->count, sizeof *key->entries, compare_entries);
}

void svg_key_write_sample(const struct svg *svg, const struct svg_key *key, size_t index)
{
    const struct svg_key_entry *entry = &key->entries[index];
    if (entry->section == SECTION_RINGS)
        svg_write_ring(svg, &entry->piece, entry->rank == 0);
    if (entry->section != SECTION_SHAPES) {
        svg_write_look(svg, &entry->piece);
        return;
    }
    if (entry->shape.style == DRAWN_CHANGED || entry->shape.style == DRAWN_GONE) {
        struct drawing mark = {svg->scratch};
        double size = svg->ground->scale * 0.55;
        drawing_add_mark(&mark, entry->shape.style, NULL, &(struct drawn_piece){.width = size, .height = size});
        svg_write_shapes(svg, mark.shapes, mark.shape_count, SVG_BOTH_LAYERS, NULL);
        return;
    }
    double reach = svg->ground->scale * 0.42;
    struct drawn_point square[] = {{-reach, -reach}, {reach, -reach}, {reach, reach}, {-reach, reach}};
    struct drawn_point line[] = {{-reach, 0}, {reach, 0}};
    struct drawn_point middle = {0};
    struct drawn_shape sample = entry->shape;
    bool is_line = sample.form == DRAWN_LINE || sample.form == DRAWN_ARROW;
    sample.form = is_line || sample.form == DRAWN_CIRCLE ? sample.form : DRAWN_AREA;
    sample.radius = reach;
    sample.points = sample.form == DRAWN_AREA ? square : is_line ? line : &middle;
    sample.point_count = sample.form == DRAWN_AREA ? COUNT_OF(square) : is_line ? COUNT_OF(line) : 1;
    svg_write_shapes(svg, &sample, 1, SVG_BOTH_LAYERS, NULL);
}

const char *svg_key_word(const struct svg_key *key, size_t index)
{
    return key->entries[index].word;
}
