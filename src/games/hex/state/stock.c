#include "games/hex/state/stock.h"

/* Each number has two rows in the columns. */
enum { ROW_OF_UNIT, ROW_OF_VIEW, ROWS };

/* All that a view depends on. A unit may take attributes from its parent. */
struct view_key {
    uint64_t serial, parent_serial;
    uint32_t side;
};

struct stock_entry {
    uint64_t serial; /* of its statement among all so far, from 1 */
    struct view_key view;
};

struct stock {
    struct battle *holder;
    struct stock_entry *entries;
    size_t count;
    uint64_t last_serial;
};

struct stock *stock_create(struct battle *holder)
{
    struct stock *stock = arena_alloc(holder->arena, sizeof *stock);
    if (stock)
        stock->holder = holder;
    return stock;
}

static void fill_row(const struct battle *battle, uint32_t row, const struct statement *statement)
{
    const struct hex_tables *tables = battle->stock->holder->tables;
    struct arena *arena = battle->stock->holder->arena;
    bool is_doubtful = statement_is_doubtful(statement);
    uint32_t side = 0;
    battle_find_side(battle, statement, UNIT_FIELD_SIDE, &side);
    column_state(tables->side, row, (value_word)side, is_doubtful);
    const struct item *name = item_at(statement, battle->form->notation.name);
    column_put(tables->name, row, value_text(item_text_for(tables->name, row, name, arena)));
    unit_retake_attributes(tables, row, statement, is_doubtful, arena);
    battle->arena->failed = battle->arena->failed || arena->failed;
}

void battle_stock_unit(void *game, uint32_t number, const struct statement *statement)
{
    const struct battle *battle = game;
    struct stock *stock = battle->stock;
    while (stock->count <= number &&
           ARENA_APPEND(stock->holder->arena, stock->entries, stock->count, (struct stock_entry){0}))
        continue;
    if (number < stock->count)
        stock->entries[number].serial = ++stock->last_serial;
    fill_row(battle, number * ROWS + ROW_OF_UNIT, statement);
}

static void gather_rows(const struct battle *battle, const uint32_t *rows, uint32_t count)
{
    const struct hex_tables *to = battle->tables;
    const struct hex_tables *from = battle->stock->holder->tables;
    column_gather(to->side, from->side, rows, count);
    column_gather(to->name, from->name, rows, count);
    for (int i = 0; i < battle->form->attribute_count; i++) {
        if (battle->form->attributes[i].owner == TYPE_UNIT)
            column_gather(to->attributes[i].stated, from->attributes[i].stated, rows, count);
    }
}

static void declare(struct battle *battle, const struct stocked_unit *units, uint32_t count, uint32_t row)
{
    const struct hex_tables *tables = battle->tables;
    uint32_t *rows = arena_array(battle->arena, count, sizeof *rows);
    battle->arena->failed = battle->arena->failed || battle->stock->holder->arena->failed;
    if (!rows || battle->arena->failed)
        return;
    for (uint32_t unit = 0; unit < count; unit++)
        rows[unit] = units[unit].number * ROWS + row;
    gather_rows(battle, rows, count);
    for (uint32_t unit = 0; unit < count; unit++) {
        if (roster_add_unlisted(&battle->roster, units[unit].id, units[unit].at, battle->errors) == NOBODY)
            return;
        bool is_doubtful = column_is_estimate(tables->side, unit);
        roster_relocate(&battle->roster, unit, units[unit].is_expected ? UNIT_EXPECTED : UNIT_ON_MAP,
                        board_cell_at(battle->board, (struct offset){units[unit].x, units[unit].y}), is_doubtful);
        if (units[unit].parent >= 0) {
            column_state(tables->parent, unit, units[unit].parent, is_doubtful);
            unit_take_from_parent(tables, unit);
        }
    }
    battle->stocked = units;
}

void battle_declare_stocked(void *game, const struct stocked_unit *units, size_t count)
{
    declare(game, units, (uint32_t)count, ROW_OF_UNIT);
}

void battle_declare_views(struct battle *seen, const struct stocked_unit *units, size_t count)
{
    declare(seen, units, (uint32_t)count, ROW_OF_VIEW);
}

static struct stock_entry *entry_of(const struct battle *whole, uint32_t unit)
{
    return &whole->stock->entries[whole->stocked[unit].number];
}

static struct view_key key_of(const struct battle *whole, uint32_t unit, uint32_t side)
{
    int parent = whole->stocked[unit].parent;
    return (struct view_key){entry_of(whole, unit)->serial, parent < 0 ? 0 : entry_of(whole, (uint32_t)parent)->serial,
                             side};
}

bool stock_has_view(const struct battle *whole, uint32_t unit, uint32_t side)
{
    struct view_key kept = entry_of(whole, unit)->view;
    struct view_key wanted = key_of(whole, unit, side);
    return kept.serial == wanted.serial && kept.parent_serial == wanted.parent_serial && kept.side == wanted.side;
}

void stock_put_view(const struct battle *whole, uint32_t unit, uint32_t side, const struct statement *statement)
{
    entry_of(whole, unit)->view = key_of(whole, unit, side);
    fill_row(whole, whole->stocked[unit].number * ROWS + ROW_OF_VIEW, statement);
}
