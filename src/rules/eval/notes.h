/* What the evaluator remembers between moments. A note records the columns that were read for it, and a change to any of
 * them makes it stale. Only src/rules includes this. */
#ifndef HEXLINT_RULES_EVAL_NOTES_H
#define HEXLINT_RULES_EVAL_NOTES_H

#include "base/attributes.h"
#include "base/bits.h"
#include "store/store.h"

/* The evaluator's own "columns". */
enum {
    COLUMNS_SCRATCH = COLUMNS_OF_READER,          /* the answer lies in a box */
    COLUMNS_UNREPEATABLE = COLUMNS_OF_READER * 2, /* it may be another the very next time, and gets no note */
};

enum { MOST_READ_SETS = 256, READ_SET_WORDS = MOST_READ_SETS / 64, COLUMN_BITS = 64, NOTES_OF_PAGE = 32 };

/* Columns that some notes have read. */
struct read_set {
    column_bits columns;
    uint32_t stamp; /* of those that still hold. Its low bits are the set's place */
    column_bits last_changed;
};

/* Kept small, since a large game is as fast as its notes fit in the processor's cache. */
struct note {
    value_word answer;
    uint32_t stamp;
};

/* The notes of one operation, by the value of one variable. Starts zeroed but for the cost. */
struct note_table {
    struct note *notes; /* of the low keys */
    uint32_t count;
    /* Of the others, since play touches little of a large map. A page is NULL until it has a note. */
    uint32_t page_count;
    struct note **pages;
    /* What follows only decides whether a note is worth making, and never whether it holds. */
    int64_t credit;
    int cost_of_stale_note; /* in uses of a note */
    bool has_helped;
    column_bits restless; /* what reads these gets no note, since they have changed sooner than notes were used */
    struct note_table *next;
};

struct notes {
    struct store *store;
    struct read_set sets[MOST_READ_SETS];
    uint32_t set_count;
    column_bits columns_read;                      /* by any of their notes */
    uint8_t places[2 * MOST_READ_SETS];            /* of the sets, by their hash; 0 for none */
    uint64_t readers[COLUMN_BITS][READ_SET_WORDS]; /* by a column's bit: a bit for each set that has it */
    uint64_t in_use[READ_SET_WORDS];               /* the sets whose present stamp some note has */
    struct note_table *tables;                     /* that have notes */
    size_t note_count;
    bool is_off; /* no note is made, and no list is walked */
};

void notes_open(struct notes *notes, struct store *store);
void notes_close(struct notes *notes);
/* Makes stale what has read the store's changed columns. Call it between a change and the next notes_find. */
void notes_expire(struct notes *notes);

/* NULL if no room has been made for it. */
static ALWAYS_INLINE struct note *note_at(const struct note_table *table, uint32_t key)
{
    if (key < table->count)
        return &table->notes[key];
    struct note *page = key / NOTES_OF_PAGE < table->page_count ? table->pages[key / NOTES_OF_PAGE] : NULL;
    return page ? &page[key % NOTES_OF_PAGE] : NULL;
}

/* NULL unless there is one that holds. It counts as reading its columns again. */
static ALWAYS_INLINE const struct note *notes_find(struct notes *notes, struct note_table *table, uint32_t key)
{
    const struct note *note = note_at(table, key);
    if (!note)
        return NULL;
    const struct read_set *set = &notes->sets[note->stamp % MOST_READ_SETS];
    if (note->stamp != set->stamp)
        return NULL;
    notes->store->read |= set->columns;
    table->credit++;
    return note;
}

static inline bool notes_would_last(const struct note_table *table, column_bits read)
{
    return !(read & (table->restless | COLUMNS_UNREPEATABLE));
}

/* False when memory runs out. */
bool notes_add(struct notes *notes, struct note_table *table, uint32_t key, value_word answer, column_bits read);
/* Counts an answer that got no note. False once the table is not worth looking at any more. */
bool notes_pass_over(struct note_table *table);

#endif
