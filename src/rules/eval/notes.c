#include "rules/eval/notes.h"

#include <stdlib.h>

enum { FEWEST_NOTES = 20, MOST_LOW_KEYS = 1 << 13, MOST_NOTES = 1 << 21, MOST_NOTES_OF_GAME = 1 << 23 };

/* A note that is used earns one credit. */
enum { MOST_DEBT = 400, MOST_CREDIT = 4000 };

/* It has all columns, and stands in for any set that there is no room for. */
enum { SET_OF_ALL = 0 };

static void enter_set(struct notes *notes, uint32_t place, column_bits columns)
{
    notes->sets[place].columns = columns;
    for (; columns; columns &= columns - 1)
        notes->readers[lowest_bit(columns)][place / 64] |= UINT64_C(1) << place % 64;
}

static void forget_sets(struct notes *notes)
{
    memset(notes->places, 0, sizeof notes->places);
    memset(notes->readers, 0, sizeof notes->readers);
    notes->set_count = 1;
    notes->columns_read = 0;
    enter_set(notes, SET_OF_ALL, ~(column_bits)COLUMNS_UNREPEATABLE);
}

static void free_pages(struct notes *notes, struct note_table *table)
{
    for (uint32_t page = 0; page < table->page_count; page++) {
        notes->note_count -= table->pages[page] ? NOTES_OF_PAGE : 0;
        free(table->pages[page]);
        table->pages[page] = NULL;
    }
}

/* A zeroed note is stale. */
static NEVER_INLINE void forget_notes(struct notes *notes)
{
    for (uint32_t place = 0; place < MOST_READ_SETS; place++)
        notes->sets[place].stamp = MOST_READ_SETS + place;
    for (struct note_table *table = notes->tables; table; table = table->next) {
        if (table->notes)
            memset(table->notes, 0, table->count * sizeof *table->notes);
        free_pages(notes, table);
    }
}

void notes_open(struct notes *notes, struct store *store)
{
    notes->store = store;
    forget_sets(notes);
    forget_notes(notes);
}

void notes_close(struct notes *notes)
{
    while (notes->tables) {
        struct note_table *table = notes->tables;
        notes->tables = table->next;
        free_pages(notes, table);
        free((void *)table->pages);
        free(table->notes);
        *table = (struct note_table){.cost_of_stale_note = table->cost_of_stale_note};
    }
    notes->note_count = 0;
}

static ALWAYS_INLINE void renew_stamps(struct notes *notes, size_t part, uint64_t stale, column_bits changed)
{
    stale &= notes->in_use[part];
    notes->in_use[part] &= ~stale;
    for (; stale; stale &= stale - 1) {
        struct read_set *set = &notes->sets[part * 64 + lowest_bit(stale)];
        set->last_changed = set->columns & changed;
        if ((set->stamp += MOST_READ_SETS) < MOST_READ_SETS)
            forget_notes(notes);
    }
}

/* A column that changes for the first time takes a bit of its own. The sets of before are then of no more use. */
void notes_expire(struct notes *notes)
{
    column_bits changed = notes->store->changed;
    notes->store->changed = 0;
    if (changed & COLUMNS_UNCHANGED) {
        for (size_t part = 0; part < READ_SET_WORDS; part++)
            renew_stamps(notes, part, UINT64_MAX, 0);
        forget_sets(notes);
        return;
    }
    changed &= notes->columns_read;
    for (size_t part = 0; changed && part * 64 < notes->set_count; part++) {
        uint64_t stale = 0;
        for (column_bits left = changed; left; left &= left - 1)
            stale |= notes->readers[lowest_bit(left)][part];
        renew_stamps(notes, part, stale, changed);
    }
}

static NEVER_INLINE uint32_t find_set(struct notes *notes, column_bits columns)
{
    size_t slot = (size_t)(columns * UINT64_C(0x9E3779B97F4A7C15) >> 48) % COUNT_OF(notes->places);
    while (notes->places[slot] && notes->sets[notes->places[slot]].columns != columns)
        slot = (slot + 1) % COUNT_OF(notes->places);
    if (!notes->places[slot] && notes->set_count < MOST_READ_SETS) {
        notes->places[slot] = (uint8_t)notes->set_count;
        enter_set(notes, notes->set_count++, columns);
    }
    return notes->places[slot];
}

/* The array with zeroed room up to `wanted` items. NULL, and it stays as it is, when memory runs out. */
static void *extend(void *items, uint32_t *count, uint32_t wanted, size_t size)
{
    char *larger = realloc(items, wanted * size);
    if (larger) {
        memset(larger + *count * size, 0, (wanted - *count) * size);
        *count = wanted;
    }
    return larger;
}

static void add_low_keys(struct notes *notes, struct note_table *table, uint32_t key)
{
    uint32_t before = table->count;
    uint32_t wanted = key == 0 ? 1 : key + key / 2 + FEWEST_NOTES;
    struct note *larger =
        extend(table->notes, &table->count, wanted < MOST_LOW_KEYS ? wanted : MOST_LOW_KEYS, sizeof *larger);
    table->notes = larger ? larger : table->notes;
    notes->note_count += table->count - before;
}

static void add_page(struct notes *notes, struct note_table *table, uint32_t page)
{
    uint32_t before = table->page_count;
    struct note **pages = page < before ? table->pages
                                        : (struct note **)extend((void *)table->pages, &table->page_count,
                                                                 page + page / 2, sizeof(struct note *));
    if (!pages)
        return;
    table->pages = pages;
    pages[page] = calloc(NOTES_OF_PAGE, sizeof(struct note));
    /* The address of a page takes the room of a note. */
    notes->note_count += table->page_count - before + (pages[page] ? NOTES_OF_PAGE : 0);
}

/* NULL when memory runs out. */
static NEVER_INLINE struct note *make_room(struct notes *notes, struct note_table *table, uint32_t key)
{
    bool was_listed = table->count > 0 || table->page_count > 0;
    if (key < MOST_LOW_KEYS)
        add_low_keys(notes, table, key);
    else
        add_page(notes, table, key / NOTES_OF_PAGE);
    if (!was_listed && (table->count > 0 || table->page_count > 0)) {
        table->next = notes->tables;
        notes->tables = table;
    }
    return note_at(table, key);
}

/* False if that leaves the table too deep in debt. It then starts afresh. */
static bool charge(struct note_table *table, int cost)
{
    table->credit = (table->credit < MOST_CREDIT ? table->credit : MOST_CREDIT) - cost;
    if (table->credit >= -MOST_DEBT)
        return true;
    table->credit = 0;
    return false;
}

bool notes_add(struct notes *notes, struct note_table *table, uint32_t key, value_word answer, column_bits read)
{
    struct note *note = note_at(table, key);
    if (!note && (key >= MOST_NOTES || notes->note_count > MOST_NOTES_OF_GAME))
        return true;
    if (!note && !(note = make_room(notes, table, key)))
        return false;
    if (note->stamp != 0 && !charge(table, table->cost_of_stale_note))
        table->restless |= notes->sets[note->stamp % MOST_READ_SETS].last_changed;
    uint32_t place = note->stamp % MOST_READ_SETS;
    place = place < notes->set_count && notes->sets[place].columns == read ? place : find_set(notes, read);
    notes->columns_read |= notes->sets[place].columns;
    notes->in_use[place / 64] |= UINT64_C(1) << place % 64;
    *note = (struct note){answer, notes->sets[place].stamp};
    return true;
}

bool notes_pass_over(struct note_table *table)
{
    return charge(table, 1);
}
