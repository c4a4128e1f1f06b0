#include "store/store.h"

#include "base/attributes.h"
#include "base/limits.h"
#include "base/text/text.h"

/* Above WORD_UNKNOWN, a cell is one of these plus a number. */
enum {
    CELL_ESTIMATED = WORD_NONE | 1 << 28, /* the plain value, which rests on the row's own doubt */
    CELL_BOXED = WORD_NONE | 1 << 29,     /* its place among the store's boxes */
    FIRST_ROWS = 16,
};

struct changed_row {
    struct column *column;
    uint32_t row;
};

void store_give_bit(struct store *store, column_bits *bit)
{
    store->last_bit <<= 1;
    store->last_bit = store->last_bit ? store->last_bit : COLUMNS_FIRST_OWN;
    *bit = store->last_bit;
}

static struct column *make_column(struct store *store, struct column_form form)
{
    struct column *column = arena_alloc(store->arena, sizeof *column);
    if (column)
        *column =
            (struct column){.bit = COLUMNS_UNCHANGED, .store = store, .at_start = column, .now = column, .form = form};
    return column;
}

struct column *store_add_column(struct store *store, struct column_form form)
{
    struct column *column = make_column(store, form);
    struct column *start = form.has_start ? make_column(store, form) : column;
    if (!column || !start)
        return NULL;
    column->at_start = start;
    start->now = column;
    column->next = store->columns;
    store->columns = column;
    return column;
}

struct column *store_find_column(const struct store *store, int owner, const char *name)
{
    struct column *column = store->columns;
    while (column && !(column->form.owner == owner && column->form.name && text_same(column->form.name, name)))
        column = column->next;
    return column;
}

struct block *store_add_block(struct store *store, size_t size)
{
    struct block *block = arena_alloc(store->arena, sizeof *block);
    void *content = arena_alloc(store->arena, size);
    if (!block || !content)
        return NULL;
    *block = (struct block){content, COLUMNS_UNCHANGED, store};
    return block;
}

/* False, and the arena has failed, once the store is too large. */
static bool count_bytes(struct store *store, size_t more)
{
    store->bytes += more;
    store->arena->failed = store->arena->failed || store->bytes > LIMIT_STORE_BYTES;
    return store->bytes <= LIMIT_STORE_BYTES;
}

/* A copy of the first `count` items, with room for `capacity`. */
static void *enlarge(struct store *store, const void *items, size_t count, size_t capacity, size_t size)
{
    void *larger = count_bytes(store, capacity * size) ? arena_array(store->arena, capacity, size) : NULL;
    if (larger && count > 0)
        memcpy(larger, items, count * size);
    return larger;
}

void column_reserve(struct column *column, uint32_t rows)
{
    if (rows <= column->capacity)
        return;
    rows = rows > column->count ? rows : column->count;
    struct store *store = column->store;
    bool has_texts = column->form.kind == COLUMN_TEXT;
    bool has_list = column->at_start != column;
    value_word *cells = enlarge(store, column->cells, column->count, rows, sizeof *cells);
    const char **texts =
        has_texts ? enlarge(store, (const void *)column->texts, column->count, rows, sizeof *texts) : NULL;
    bool *is_listed = has_list ? enlarge(store, column->is_listed, column->count, rows, sizeof *is_listed) : NULL;
    if (!cells || (has_texts && !texts) || (has_list && !is_listed))
        return;
    column->cells = cells;
    column->texts = texts;
    column->is_listed = is_listed;
    column->capacity = rows;
}

/* The first unit on a large map makes rows for most of its hexes. */
static inline void fill(value_word *cells, size_t count, value_word cell)
{
    cells[0] = cell;
    for (size_t filled = 1; filled < count; filled *= 2)
        memcpy(cells + filled, cells, (filled < count - filled ? filled : count - filled) * sizeof *cells);
}

static NEVER_INLINE bool make_row(struct column *column, uint32_t row)
{
    if (row >= column->capacity)
        column_reserve(column, row < 2 * column->capacity ? 2 * column->capacity : row + FIRST_ROWS);
    if (row >= column->capacity)
        return false;
    if (row >= column->count) {
        fill(column->cells + column->count, row + 1 - column->count, column->form.blank);
        column->count = row + 1;
    }
    return true;
}

/* A row in which a column and its start may differ. */
static NEVER_INLINE void list_change(struct column *column, uint32_t row)
{
    struct store *store = column->store;
    size_t capacity = store->changed_capacity;
    if ((row < column->count || make_row(column, row)) && !column->is_listed[row])
        column->is_listed[row] = ARENA_PUSH(store->arena, store->changed_rows, store->changed_count,
                                            store->changed_capacity, (struct changed_row){column, row});
    if (store->changed_capacity > capacity)
        count_bytes(store, store->changed_capacity * sizeof *store->changed_rows);
}

static struct value *box_of(const struct store *store, value_word cell)
{
    return &store->boxes[cell - CELL_BOXED];
}

static void release(struct store *store, value_word cell)
{
    if (cell < CELL_BOXED)
        return;
    box_of(store, cell)->thing = store->free_box;
    store->free_box = (uint32_t)(cell - CELL_BOXED) + 1;
}

void column_announce(const struct column *column, uint32_t row)
{
    if (column->store->on_change)
        column->store->on_change(column->store->listener, column, row);
}

static ALWAYS_INLINE void write_cell(struct column *column, uint32_t row, value_word cell)
{
    column->cells[row] = cell;
    column->changes++;
    column->store->changed |= column->bit;
}

static NEVER_INLINE void change_with_care(struct column *column, uint32_t row, value_word cell)
{
    if ((row >= column->count || column->capacity == 0) && !make_row(column, row))
        return;
    if (column->cells[row] > WORD_UNKNOWN) {
        column->unusual_count--;
        release(column->store, column->cells[row]);
    }
    column->unusual_count += cell > WORD_UNKNOWN;
    store_note_change(column->store, &column->bit);
    write_cell(column, row, cell);
    if (column->form.has_start)
        list_change(column->now, row);
    column_announce(column, row);
}

void column_change(struct column *column, uint32_t row, value_word cell)
{
    if (row >= column->count || column->capacity == 0 || cell > WORD_UNKNOWN || column->unusual_count > 0 ||
        column->bit == COLUMNS_UNCHANGED || column->store->on_change) {
        change_with_care(column, row, cell);
        return;
    }
    write_cell(column, row, cell);
    if (column->form.has_start && (row >= column->now->count || !column->now->is_listed[row]))
        list_change(column->now, row);
}

/* WORD_UNKNOWN when memory runs out. */
static value_word make_box(struct store *store, struct value value)
{
    if (store->free_box == 0)
        return ARENA_APPEND(store->arena, store->boxes, store->box_count, value)
                   ? CELL_BOXED + (value_word)store->box_count - 1
                   : WORD_UNKNOWN;
    value_word cell = CELL_BOXED + (value_word)store->free_box - 1;
    store->free_box = box_of(store, cell)->thing;
    *box_of(store, cell) = value;
    return cell;
}

/* The value without its doubts, if that is one word. */
static bool is_one_word(enum column_kind kind, const struct value *value, value_word *plain)
{
    if (value->missing || value->presence != VALUE_PRESENT) {
        *plain = WORD_NONE;
        return value->presence == VALUE_NONE && !value->missing;
    }
    return word_of_sure_value(kind, value, plain);
}

bool word_of_value(enum column_kind kind, const struct value *value, value_word *plain)
{
    return is_one_word(kind, value, plain) && !value->estimate;
}

static bool are_same(enum column_kind kind, const struct value *one, const struct value *other)
{
    if (one->missing != other->missing || one->estimate != other->estimate || one->presence != other->presence)
        return false;
    if (kind == COLUMN_NUMBER)
        return one->least.numerator == other->least.numerator && one->least.denominator == other->least.denominator &&
               one->most.numerator == other->most.numerator && one->most.denominator == other->most.denominator;
    if (kind == COLUMN_TEXT)
        return one->text == other->text && one->wording == other->wording;
    return kind == COLUMN_CHOICE ? one->choices == other->choices : one->thing == other->thing;
}

static struct value unknown_value(const struct column *column, uint32_t row)
{
    struct value value = column->form.unknown;
    value.missing = column->form.doubt + row;
    return value;
}

static struct value unpack(const struct column *column, uint32_t row)
{
    value_word cell = row < column->count ? column->cells[row] : column->form.blank;
    if (cell >= CELL_BOXED)
        return *box_of(column->store, cell);
    if (cell == WORD_UNKNOWN)
        return unknown_value(column, row);
    bool is_estimate = cell >= CELL_ESTIMATED;
    struct value value = column->form.kind == COLUMN_TEXT && cell != WORD_NONE
                             ? value_text(row < column->count ? column->texts[row] : NULL)
                             : value_of_word(column->form.kind, is_estimate ? cell - CELL_ESTIMATED : cell);
    value.estimate = is_estimate ? column->form.doubt + row : 0;
    return value;
}

struct value column_value(const struct column *column, uint32_t row)
{
    column->store->read |= column->bit;
    return unpack(column, row);
}

int32_t column_unpack(const struct column *column, value_word cell, int32_t fallback)
{
    if (cell < CELL_BOXED)
        return cell >= CELL_ESTIMATED ? cell - CELL_ESTIMATED : fallback;
    value_word plain = WORD_NONE;
    return is_one_word(column->form.kind, box_of(column->store, cell), &plain) && plain != WORD_NONE ? plain : fallback;
}

doubt column_unpack_estimate(const struct column *column, uint32_t row, value_word cell)
{
    return cell < CELL_BOXED ? column->form.doubt + row : box_of(column->store, cell)->estimate;
}

const char *column_text(const struct column *column, uint32_t row)
{
    struct value value = column_value(column, row);
    return value.presence == VALUE_PRESENT && !value.missing ? value.text : NULL;
}

/* CELL_BOXED if nothing shorter will do. */
static value_word pack(const struct column *column, uint32_t row, const struct value *value)
{
    value_word plain = 0;
    bool is_text = column->form.kind == COLUMN_TEXT && value->presence == VALUE_PRESENT && !value->missing;
    if (is_text ? value->wording != NULL : !is_one_word(column->form.kind, value, &plain)) {
        struct value unknown = unknown_value(column, row);
        return value->missing && are_same(column->form.kind, value, &unknown) ? WORD_UNKNOWN : CELL_BOXED;
    }
    if (!value->estimate)
        return plain;
    bool fits = value->estimate == column->form.doubt + row && plain >= 0 && plain < CELL_ESTIMATED - WORD_NONE;
    return fits ? CELL_ESTIMATED + plain : CELL_BOXED;
}

void column_put(struct column *column, uint32_t row, struct value value)
{
    value_word cell = pack(column, row, &value);
    if (cell != CELL_BOXED && column->form.kind != COLUMN_TEXT) {
        column_set(column, row, cell);
        return;
    }
    struct value before = unpack(column, row);
    if (are_same(column->form.kind, &value, &before) || !make_row(column, row))
        return;
    column_change(column, row, cell == CELL_BOXED ? make_box(column->store, value) : cell);
    if (column->texts)
        column->texts[row] = value.text;
}

void column_mark_estimate(struct column *column, uint32_t row, bool is_estimate)
{
    if (!is_estimate && (row >= column->count || column->cells[row] <= WORD_UNKNOWN))
        return;
    struct value value = unpack(column, row);
    value.estimate = is_estimate ? column->form.doubt + row : 0;
    column_put(column, row, value);
}

static NEVER_INLINE void copy_value(struct column *to, uint32_t to_row, const struct column *from, uint32_t from_row)
{
    struct value value = unpack(from, from_row);
    doubt own = from->form.doubt + from_row;
    value.missing = value.missing && value.missing == own ? to->form.doubt + to_row : value.missing;
    value.estimate = value.estimate && value.estimate == own ? to->form.doubt + to_row : value.estimate;
    column_put(to, to_row, value);
}

void column_copy(struct column *to, uint32_t to_row, const struct column *from, uint32_t from_row)
{
    value_word cell = column_word(from, from_row);
    if (cell < CELL_BOXED && from->form.kind != COLUMN_TEXT)
        column_set(to, to_row, cell);
    else
        copy_value(to, to_row, from, from_row);
}

void column_borrow(struct column *to, const struct column *from)
{
    if (from->unusual_count > 0 || from->form.kind == COLUMN_TEXT) {
        /* Boxes and texts do not lie in the cells. */
        for (uint32_t row = 0; row < from->count; row++)
            column_copy(to, row, from, row);
    } else {
        to->cells = from->cells;
        to->count = from->count;
        to->capacity = 0;
    }
    to->changes = from->changes;
    store_note_change(to->store, &to->bit);
}

void column_clear(struct column *column)
{
    if (column->count > 0)
        store_note_change(column->store, &column->bit);
    for (uint32_t row = 0; row < column->count && column->unusual_count > 0; row++)
        release(column->store, column->cells[row]);
    for (uint32_t row = 0; row < column->count && column->store->on_change; row++) {
        if (column->cells[row] != column->form.blank)
            column_announce(column, row);
    }
    column->count = column->unusual_count = 0;
}

/* A row stays listed while it is copied, so that the copy does not list it again. */
void store_restart(struct store *store)
{
    for (size_t i = 0; i < store->changed_count; i++) {
        struct changed_row changed = store->changed_rows[i];
        column_copy(changed.column->at_start, changed.row, changed.column, changed.row);
        changed.column->is_listed[changed.row] = false;
    }
    store->changed_count = 0;
}

void column_gather(struct column *to, const struct column *from, const uint32_t *rows, uint32_t count)
{
    if (count == 0 || from->count == 0 || !make_row(to, count - 1))
        return;
    for (uint32_t row = 0; row < count; row++) {
        if (rows[row] >= from->count)
            continue;
        value_word cell = from->cells[rows[row]];
        if (cell >= CELL_BOXED) {
            column_copy(to, row, from, rows[row]);
            continue;
        }
        to->cells[row] = cell;
        to->unusual_count += cell > WORD_UNKNOWN;
    }
    for (uint32_t row = 0; to->texts && from->texts && row < count; row++)
        to->texts[row] = rows[row] < from->count ? from->texts[rows[row]] : NULL;
    to->changes++;
    store_note_change(to->store, &to->bit);
}
