/* Drafts the table of pieces: a row for each name and face in the module's palettes and set-ups. */
#include "base/io/csv.h"
#include "read/vassal/module/drafter.h"
#include "read/vassal/module/piece_table.h"

#include <string.h>

struct drafted_row {
    const char *name, *image;
    bool is_first_face;
    bool lacks_side; /* unlike the module's units */
};

struct table_drafter {
    const struct drafter *drafter;
    const struct usage *side, *arm;
    struct drafted_row *rows;
    size_t row_count;
    struct piece_names sides, arms; /* what tells these of each row */
    struct table keys;
    int columns[PIECE_COLUMNS];
    size_t column_count;
};

/* A property says more than a name, unless the piece lacks it. */
static void add_clue(struct piece_names *clues, const struct usage *usage, struct properties properties,
                     struct drafted_row row, struct arena *arena)
{
    const char *value = usage ? properties_find(properties, usage->name) : NULL;
    bool has_value = value && *value;
    piece_names_add_texts(clues, has_value ? value : row.name, has_value ? row.name : row.image, arena);
}

static void add_rows(struct table_drafter *table, struct traits traits, struct arena *scratch)
{
    struct arena *arena = table->drafter->arena;
    struct properties properties = {0};
    traits_list(traits, &table->drafter->module->prototypes, scratch, &properties);
    const char *name = traits_name(traits, scratch);
    struct word_list faces = traits_faces(traits, scratch);
    for (size_t i = 0; i < faces.count || (i == 0 && *name); i++) {
        const char *image = faces.count > 0 ? faces.words[i] : "";
        const char *key = arena_format(scratch, "%s\t%s", name, image);
        if (!key || table_find(&table->keys, key))
            continue;
        struct drafted_row row = {arena_text(arena, name), arena_text(arena, image), i == 0,
                                  table->side && !properties_find(properties, table->side->name)};
        table_put_text(&table->keys, arena, key, "");
        if (arena->failed || !ARENA_APPEND(arena, table->rows, table->row_count, row))
            return;
        add_clue(&table->sides, table->side, properties, row, arena);
        add_clue(&table->arms, table->arm, properties, row, arena);
    }
}

static bool joins_numbers(const char *text)
{
    return (*text == '-' || *text == '_') && text_is_digit(text[1]);
}

/* The last run of just so many small numbers, as in "inf_4-4.png". False if there is none. */
static bool find_numbers(const char *text, int *numbers, size_t wanted)
{
    enum { LARGEST = 99 };
    bool is_found = false;
    while (*(text += strcspn(text, "0123456789"))) {
        int run[LIMIT_FIELDS];
        size_t count = 0;
        bool are_small = true;
        do {
            text += count > 0;
            int64_t number = 0;
            const char *end = text + strspn(text, "0123456789");
            are_small = are_small && text_scan_digits(&text, &number) && number <= LARGEST && count < wanted;
            if (are_small)
                run[count] = (int)number;
            count++;
            text = end;
        } while (joins_numbers(text));
        if (are_small && count == wanted)
            memcpy(numbers, run, wanted * sizeof *run);
        is_found = is_found || (are_small && count == wanted);
    }
    return is_found;
}

static int field_of_column(const struct hex_notation *notation, int column)
{
    return column == PIECE_STRENGTH ? notation->arms[0].strength : column;
}

/* The property of the column's own name, or NULL. */
static const struct usage *find_property(const struct table_drafter *table, int column)
{
    const struct hex_notation *notation = table->drafter->grammar->hex;
    struct field field = piece_column(notation, column);
    return column == UNIT_FIELD_SIDE || column == UNIT_FIELD_ARM || field.type == FIELD_FLAG
               ? NULL
               : table_find(&table->drafter->by_name, field.name);
}

/* A name cannot tell the numbers on a counter's back. */
static void write_number(const struct table_drafter *table, struct drafted_row row, int column, struct buffer *out)
{
    const struct hex_notation *notation = table->drafter->grammar->hex;
    int numbers[LIMIT_FIELDS];
    size_t count = notation->caption_count;
    if (count < 2 || find_property(table, column) ||
        !(find_numbers(row.image, numbers, count) || (row.is_first_face && find_numbers(row.name, numbers, count))))
        return;
    for (size_t i = 0; i < count; i++) {
        if (notation->captions[i] == field_of_column(notation, column))
            buffer_format(out, "~%d", numbers[i]);
    }
}

static void write_row(const struct table_drafter *table, struct drafted_row row, const char *side, const char *arm,
                      struct buffer *out)
{
    const struct drafter *drafter = table->drafter;
    const char *const *sides = drafter->grammar->hex->sides;
    bool is_marker = row.lacks_side || (!table->side && (draft_find_entry(drafter->words, "no-unit", row.name) ||
                                                         draft_find_entry(drafter->words, "no-unit", row.image)));
    csv_add_cell(out, row.name);
    buffer_add_char(out, ',');
    csv_add_cell(out, row.image);
    for (size_t i = 0; i < table->column_count; i++) {
        int column = table->columns[i];
        const char *guess = column == UNIT_FIELD_ARM                                                        ? arm
                            : column == UNIT_FIELD_SIDE && side && (!sides || text_index(sides, side) >= 0) ? side
                                                                                                            : NULL;
        buffer_add_char(out, ',');
        if (is_marker)
            buffer_add(out, column == UNIT_FIELD_SIDE ? piece_without_side : "");
        else if (guess && (guess = arena_format(drafter->arena, "~%s", guess)))
            csv_add_cell(out, guess);
        else
            write_number(table, row, column, out);
    }
    buffer_add_char(out, '\n');
}

static void write_headings(struct table_drafter *table, struct buffer *out)
{
    const struct hex_notation *notation = table->drafter->grammar->hex;
    buffer_format(out, "%s,%s", piece_name_heading, piece_image_heading);
    for (int field = 0; field < LIMIT_FIELDS; field++) {
        int column = field == notation->arms[0].strength ? PIECE_STRENGTH : field;
        const char *heading = piece_column(notation, column).name;
        if (!heading || field == notation->name || field == notation->parent)
            continue;
        table->columns[table->column_count++] = column;
        buffer_format(out, ",%s", heading);
        const struct usage *property = find_property(table, column);
        if (property) {
            buffer_format(table->drafter->out, "  <%s", heading);
            draft_add_attribute(table->drafter->out, " property", property->name, "/>\n");
        }
    }
    buffer_add_char(out, '\n');
}

void draft_table(const struct drafter *drafter, const struct usage *side, const struct usage *arm, struct buffer *out)
{
    struct table_drafter table = {drafter, side, arm};
    const struct xml_element *root = drafter->module->root;
    struct arena scratch = {0};
    for (const struct xml_element *slot = root; slot; slot = xml_after(slot, root)) {
        if (component_is(slot, "Slot"))
            add_rows(&table, traits_of_definition(slot->content.text, &scratch), &scratch);
        drafter->arena->failed |= scratch.failed;
        arena_clear(&scratch);
    }
    arena_free(&scratch);
    const char **sides = draft_guess_sides(table.sides, draft_roster(drafter), drafter->words, drafter->arena);
    const char **arms = draft_guess_arms(table.arms, drafter->words, drafter->arena);
    write_headings(&table, out);
    for (size_t i = 0; !drafter->arena->failed && i < table.row_count; i++) {
        /* A back is of the same unit as its front. */
        sides[i] = sides[i] || table.rows[i].is_first_face || i == 0 ? sides[i] : sides[i - 1];
        arms[i] = arms[i] || table.rows[i].is_first_face || i == 0 ? arms[i] : arms[i - 1];
        write_row(&table, table.rows[i], sides[i], arms[i], out);
    }
}
