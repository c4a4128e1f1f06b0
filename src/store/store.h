/* The state of a game of any kind, as typed columns. A row is a thing, by its handle; the game as a whole is row 0.
 *
 * Every read and every change here is recorded. That is how the rules know what a remembered answer rests on, and when
 * it is stale, so nobody declares it. State that is kept elsewhere is safe too, but no answer about it is remembered.
 * The store's arena owns everything. When that fails, a write is lost and the arena says so. */
#ifndef HEXLINT_STORE_STORE_H
#define HEXLINT_STORE_STORE_H

#include "base/bits.h"
#include "base/memory/arena.h"
#include "store/value.h"

/* A value in 32 bits. Below WORD_NONE it is plain: a sure truth, whole number, time, thing or place among choices. What
 * lies above WORD_NONE means something only to whoever made it. */
typedef int32_t value_word;

enum { WORD_NONE = 1 << 30 };

static inline bool word_is_plain(value_word value)
{
    return value < WORD_NONE;
}

/* A bit for each column or block that has changed during play. In a game with very many, some share theirs. */
typedef uint64_t column_bits;

enum {
    COLUMNS_UNCHANGED = 1, /* all the others */
    COLUMNS_OUTSIDE = 2,   /* whatever is not in the store */
    COLUMNS_OF_READER = 4, /* this and the next are free for whoever watches the store */
    COLUMNS_FIRST_OWN = 16,
};

enum column_kind {
    COLUMN_NUMBER, /* also a truth or a time */
    COLUMN_CHOICE,
    COLUMN_THING,
    COLUMN_TEXT,
};

struct column_form {
    const char *name; /* a fact of this name and owner that has no function is this column. May be NULL */
    int owner;        /* the type of its rows; 0 for the game */
    enum column_kind kind;
    /* What a row holds until it is written: a plain value, WORD_NONE or WORD_UNKNOWN. */
    value_word blank;
    struct value unknown; /* what it may be, where it is unknown; without `missing` */
    doubt doubt;          /* names what is unknown or estimated in row 0. Each later row has the next number */
    bool has_start;       /* it keeps what it held at the last store_restart */
};

enum { WORD_UNKNOWN = WORD_NONE + 1 };

struct column;

/* Set `arena`, and leave the rest zeroed. */
struct store {
    column_bits read, changed; /* since whoever watches the store last emptied them */
    struct arena *arena;
    /* The game's own, for its facts: its columns and blocks, and what else never changes once play has begun. */
    const void *handles;
    bool is_watched;
    /* Is told of each row that changes. May be NULL. */
    void (*on_change)(void *listener, const struct column *column, uint32_t row);
    void *listener;

    struct column *columns; /* the last that was added */
    column_bits last_bit;
    struct value *boxes;
    size_t box_count;
    uint32_t free_box;                /* from 1 */
    struct changed_row *changed_rows; /* since the last restart */
    size_t changed_count, changed_capacity;
    size_t bytes;
};

/* Only `at_start`, `changes` and `form` are for others to use. */
struct column {
    value_word *cells;
    uint32_t count, capacity; /* the second is 0 while the cells are borrowed */
    uint32_t changes;         /* so far; it wraps around */
    column_bits bit;
    struct store *store;
    uint32_t unusual_count;  /* of the cells above WORD_UNKNOWN */
    struct column *at_start; /* as it was at the last restart; itself if it does not keep that */
    struct column *now;      /* the other way */
    const char **texts;
    bool *is_listed; /* among the store's changed rows */
    struct column *next;
    struct column_form form;
};

/* NULL when memory runs out. The name is not copied. */
struct column *store_add_column(struct store *store, struct column_form form);
/* NULL if there is none. */
struct column *store_find_column(const struct store *store, int owner, const char *name);
/* Makes each column's start what the column holds now. It takes time only for what has changed. */
void store_restart(struct store *store);

/* Reading */

/* Plain, WORD_NONE, WORD_UNKNOWN, or above if it has to be read with the functions below. A text is plain as 0. */
static inline value_word column_word(const struct column *column, uint32_t row)
{
    column->store->read |= column->bit;
    return row < column->count ? column->cells[row] : column->form.blank;
}

/* Those from this one on are blank. */
static inline uint32_t column_rows(const struct column *column)
{
    column->store->read |= column->bit;
    return column->count;
}

/* For a loop over many rows, while nothing is written. */
struct cells_view {
    const value_word *cells;
    uint32_t count;
    value_word blank;
};

static inline struct cells_view column_view(const struct column *column)
{
    return (struct cells_view){column->cells, column_rows(column), column->form.blank};
}

static inline value_word view_word(struct cells_view view, uint32_t row)
{
    return row < view.count ? view.cells[row] : view.blank;
}

/* False if no row is an estimate, a range or the like. */
static inline bool column_has_doubts(const struct column *column)
{
    column->store->read |= column->bit;
    return column->unusual_count > 0;
}

struct value column_value(const struct column *column, uint32_t row);
/* Of a word above WORD_NONE, for the two inline functions. */
int32_t column_unpack(const struct column *column, value_word cell, int32_t fallback);
doubt column_unpack_estimate(const struct column *column, uint32_t row, value_word cell);

/* The one value that it has, even as an estimate; else the fallback. */
static inline int32_t column_get(const struct column *column, uint32_t row, int32_t fallback)
{
    value_word cell = column_word(column, row);
    return word_is_plain(cell) ? cell : column_unpack(column, cell, fallback);
}

/* Why the row is an estimate; 0 if it is none. */
static inline doubt estimate_in(const struct column *column, uint32_t row)
{
    value_word cell = column_word(column, row);
    return cell > WORD_UNKNOWN ? column_unpack_estimate(column, row, cell) : 0;
}

static inline bool column_is_estimate(const struct column *column, uint32_t row)
{
    return estimate_in(column, row) != 0;
}

/* NULL if it is none or unknown. */
const char *column_text(const struct column *column, uint32_t row);

/* Writing. To write what a row already holds is no change. */

void column_change(struct column *column, uint32_t row, value_word cell); /* for column_set alone */

/* To a plain value, WORD_NONE or WORD_UNKNOWN, without an estimate. */
static inline void column_set(struct column *column, uint32_t row, value_word value)
{
    if ((row < column->count ? column->cells[row] : column->form.blank) != value)
        column_change(column, row, value);
}

/* To any value but a list. A text is not copied. */
void column_put(struct column *column, uint32_t row, struct value value);
/* Keeps the value, and makes it an estimate or none. */
void column_mark_estimate(struct column *column, uint32_t row, bool is_estimate);
/* Between columns of one kind, even of two stores. An unknown or estimated value is so in its new row. */
void column_copy(struct column *to, uint32_t to_row, const struct column *from, uint32_t from_row);
/* Tells the store's listener of a row whose thing has changed in something that is kept elsewhere. */
void column_announce(const struct column *column, uint32_t row);
/* Makes a blank column read as another of the same form, count of changes included, at no cost until it is written;
 * one with texts, estimates or ranges is copied at once. The other outlives it, and stays as it is. Neither keeps its
 * start. */
void column_borrow(struct column *to, const struct column *from);
/* Fills a blank column with these rows of another of the same form, as column_copy would. It is for a store that has no
 * listener and is never restarted. */
void column_gather(struct column *to, const struct column *from, const uint32_t *rows, uint32_t count);
/* Makes every row blank. The column must not keep its start. */
void column_clear(struct column *column);
/* Makes room for so many rows at once, where that number is known. */
void column_reserve(struct column *column, uint32_t rows);

/* A struct that is read and changed as a whole, such as the lists of an event. */
struct block {
    void *content;
    column_bits bit;
    struct store *store;
};

/* Its content is zeroed. NULL when memory runs out. */
struct block *store_add_block(struct store *store, size_t size);

static inline const void *block_read(const struct block *block)
{
    block->store->read |= block->bit;
    return block->content;
}

void store_give_bit(struct store *store, column_bits *bit); /* for store_note_change alone */

static inline void store_note_change(struct store *store, column_bits *bit)
{
    store->changed |= *bit;
    if (*bit == COLUMNS_UNCHANGED && store->is_watched)
        store_give_bit(store, bit);
}

/* Counts as a change. Ask again after anything that may have judged rules: do not keep the pointer. */
static inline void *block_edit(struct block *block)
{
    store_note_change(block->store, &block->bit);
    return block->content;
}

/* Between values and words */

/* Of a value that is present, whatever its estimate. False unless it is plain. */
static inline bool word_of_sure_value(enum column_kind kind, const struct value *value, value_word *plain)
{
    if (kind == COLUMN_NUMBER) {
        *plain = value->least.numerator;
        return value->least.denominator == 1 && value->most.denominator == 1 && value->most.numerator == *plain &&
               *plain<WORD_NONE && * plain> - WORD_NONE;
    }
    if (kind == COLUMN_CHOICE) {
        *plain = value->choices ? (value_word)lowest_bit(value->choices) : 0;
        return value->choices == UINT64_C(1) << *plain;
    }
    *plain = (value_word)(value->thing % WORD_NONE);
    return kind == COLUMN_THING && value->thing < WORD_NONE;
}

/* False unless the value is plain or surely none. */
bool word_of_value(enum column_kind kind, const struct value *value, value_word *plain);
/* Of a plain word, or WORD_NONE. */
static inline struct value value_of_word(enum column_kind kind, value_word plain)
{
    if (plain == WORD_NONE)
        return value_none();
    if (kind == COLUMN_NUMBER)
        return value_number(plain);
    return kind == COLUMN_CHOICE ? value_choice(plain) : value_thing((uint32_t)plain);
}

#endif
