#include "replay/uses/inspect.h"

#include <string.h>

/* What a side can see follows from the map and the order of battle, so here the file is read in full. */
static bool censor(const char *path, struct input_options input, struct listing *listing, struct errors *errors)
{
    struct replay_options options = {input};
    struct replay replay;
    replay_file(&replay, path, &options, errors);
    return errors_count(errors) == 0 && replay.whole && replay.kind->saves->censor(replay.whole, &replay.view, listing);
}

/* The VASSAL reader has no such listing, and leaves out what is concealed by itself. */
static bool is_of_counters(const struct listing *listing)
{
    return strcmp(listing->row_name, "counters") == 0;
}

bool inspect_file(const char *path, struct input_options input, struct listing *listing, struct errors *errors)
{
    struct read_context context = read_context_for(path, input, errors);
    struct reader *reader = open_reader(path, &context);
    bool is_read = reader && reader_inspect(reader, listing);
    reader_close(reader);
    if (!is_read || (input.side && is_of_counters(listing) && !censor(path, input, listing, errors)))
        return false;
    listing_put_first(listing, "path", datum_text(path));
    return errors_count(errors) == 0;
}

static bool are_equal(struct datum left, struct datum right)
{
    return left.kind == right.kind && left.number == right.number &&
           strcmp(left.text ? left.text : "", right.text ? right.text : "") == 0;
}

static struct datum fact_of(const struct listing *listing, const char *name)
{
    for (size_t i = 0; i < LISTING_FACTS && listing->heading[i].name; i++) {
        if (strcmp(listing->heading[i].name, name) == 0)
            return listing->heading[i].value;
    }
    return datum_text(NULL);
}

static bool are_comparable(const struct listing *older, const struct listing *newer)
{
    return is_of_counters(older) && older->columns == newer->columns &&
           are_equal(fact_of(older, "title"), fact_of(newer, "title")) &&
           are_equal(fact_of(older, "oob"), fact_of(newer, "oob"));
}

struct comparison {
    const struct listing *older, *newer;
    struct listing *changes;
    struct arena *arena;
    size_t *partners; /* for each newer row, 1 + its older one; 0 if it has none */
    bool *is_taken;   /* for each older row */
};

static const struct datum *row_of(const struct listing *listing, size_t row)
{
    return &listing->cells[row * listing->column_count];
}

/* The first column is the id, and a line's number is no property of a counter. */
static bool is_compared(const struct listing *listing, size_t column)
{
    return column > 0 && (int)column != listing_find_column(listing, "line");
}

static size_t count_differences(const struct listing *listing, const struct datum *older, const struct datum *newer)
{
    size_t count = 0;
    for (size_t column = 0; column < listing->column_count; column++)
        count += is_compared(listing, column) && !are_equal(older[column], newer[column]);
    return count;
}

/* Counters share ids, so those that differ least are paired first. */
static void pair_rows(struct comparison *comparison)
{
    const struct listing *older = comparison->older;
    for (size_t allowed = 0; allowed < older->column_count; allowed++) {
        for (size_t row = 0; row < comparison->newer->row_count; row++) {
            const struct datum *cells = row_of(comparison->newer, row);
            for (size_t other = 0; other < older->row_count && !comparison->partners[row]; other++) {
                if (comparison->is_taken[other] || !are_equal(row_of(older, other)[0], cells[0]) ||
                    count_differences(older, row_of(older, other), cells) > allowed)
                    continue;
                comparison->partners[row] = other + 1;
                comparison->is_taken[other] = true;
            }
        }
    }
}

static struct datum spell_bits(int64_t bits, struct arena *arena)
{
    struct buffer text = {0};
    for (int bit = 0; bit < 63; bit++) {
        if (bits >> bit & 1)
            buffer_format(&text, "%s%d", text.length > 0 ? " " : "", bit);
    }
    return datum_text(bits ? buffer_finish(&text, arena) : NULL);
}

static void add_change(struct comparison *comparison, const struct datum *cells, const char *field, struct datum older,
                       struct datum newer, bool holds_bits)
{
    const struct listing *listing = comparison->newer;
    struct datum row[] = {cells[0],
                          cells[listing_find_column(listing, "x")],
                          cells[listing_find_column(listing, "y")],
                          datum_worded(comparison->arena, MSG_WORD("column", field)),
                          older,
                          newer,
                          spell_bits(holds_bits ? newer.number & ~older.number : 0, comparison->arena),
                          spell_bits(holds_bits ? older.number & ~newer.number : 0, comparison->arena)};
    listing_add_row(comparison->changes, comparison->arena, row);
}

static void add_changes_of_row(struct comparison *comparison, size_t row)
{
    const struct listing *newer = comparison->newer;
    const struct datum *cells = row_of(newer, row);
    if (!comparison->partners[row]) {
        add_change(comparison, cells, N_IN("column", "counter"),
                   datum_worded(comparison->arena, MSG_IN("counter", "absent")),
                   datum_worded(comparison->arena, MSG_IN("counter", "present")), false);
        return;
    }
    const struct datum *older = row_of(comparison->older, comparison->partners[row] - 1);
    for (size_t column = 0; column < newer->column_count; column++) {
        if (is_compared(newer, column) && !are_equal(older[column], cells[column]))
            add_change(comparison, cells, newer->columns[column].name, older[column], cells[column],
                       newer->columns[column].holds_bits);
    }
}

static bool compare(const struct listing *older, const struct listing *newer, struct listing *changes,
                    struct arena *arena)
{
    static const struct listing_column columns[] = {{"id"},  {"x"},   {"y"},        {"field"},
                                                    {"old"}, {"new"}, {"bits_set"}, {"bits_cleared"}};
    *changes = (struct listing){
        .heading = {{"old", fact_of(older, "path")},
                    {"new", fact_of(newer, "path")},
                    {"old_turn", fact_of(older, "turn")},
                    {"new_turn", fact_of(newer, "turn")},
                    {"old_phase", fact_of(older, "phase")},
                    {"new_phase", fact_of(newer, "phase")}},
        .row_name = "changes",
        .columns = columns,
        .column_count = COUNT_OF(columns),
    };
    struct comparison comparison = {older,
                                    newer,
                                    changes,
                                    arena,
                                    arena_array(arena, newer->row_count, sizeof(size_t)),
                                    arena_array(arena, older->row_count, sizeof(bool))};
    if (!comparison.partners || !comparison.is_taken)
        return false;
    pair_rows(&comparison);
    for (size_t row = 0; row < newer->row_count; row++)
        add_changes_of_row(&comparison, row);
    for (size_t row = 0; row < older->row_count; row++) {
        if (!comparison.is_taken[row])
            add_change(&comparison, row_of(older, row), "counter", datum_worded(arena, MSG_IN("counter", "present")),
                       datum_worded(arena, MSG_IN("counter", "absent")), false);
    }
    return !arena->failed;
}

bool inspect_changes(const char *older, const char *newer, struct input_options input, struct listing *changes,
                     struct arena *arena)
{
    struct errors ignored = {.arena = arena};
    struct listing files[2];
    return inspect_file(older, input, &files[0], &ignored) && inspect_file(newer, input, &files[1], &ignored) &&
           are_comparable(&files[0], &files[1]) && compare(&files[0], &files[1], changes, arena);
}
