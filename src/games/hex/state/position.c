/* The position as a table, for "show". */
#include "games/hex/state/battle.h"

/* A range is null for scripts, which may have its bounds in other columns. */
static struct datum amount_datum(struct amount amount, enum shown_kind kind, struct arena *arena)
{
    if (kind == SHOWN_LEAST)
        return amount.least > 0 || amount.most != AMOUNT_OPEN ? datum_number(amount.least) : datum_text(NULL);
    if (kind == SHOWN_MOST)
        return amount.most != AMOUNT_OPEN ? datum_number(amount.most) : datum_text(NULL);
    return amount.least == amount.most ? datum_number(amount.least)
                                       : (struct datum){DATUM_NULL, amount_spell(amount, arena)};
}

static struct datum attribute_datum(const struct hex_tables *tables, uint32_t unit, const struct shown_value *shown,
                                    struct arena *arena)
{
    const struct hex_attribute *attribute = &tables->form->attributes[shown->attribute];
    const struct column *column = tables->attributes[shown->attribute].stated;
    if (attribute->type == ATTRIBUTE_AMOUNT)
        return amount_datum(amount_in(column, unit), shown->kind, arena);
    if (attribute->type == ATTRIBUTE_TEXT)
        return datum_text(column_text(column, unit));
    value_word word = attribute_word(tables, shown->attribute, unit);
    /* Where a value may be presumed, it says something that the true one is unknown. */
    if (!word_is_plain(word))
        return datum_text(word == WORD_UNKNOWN && attribute->presumed_in != UNSTATED ? "unknown" : NULL);
    if (attribute->type == ATTRIBUTE_CHOICE)
        return datum_text(attribute->options[word]);
    return attribute->type == ATTRIBUTE_FLAG ? datum_truth(word) : datum_number(word);
}

struct datum battle_show_value(const struct battle *battle, uint32_t unit, const struct shown_value *shown,
                               struct arena *arena)
{
    const struct hex_tables *tables = battle->tables;
    if (shown->when.count > 0 && !unit_passes(tables, unit, shown->when))
        return datum_text(NULL);
    switch (shown->kind) {
    case SHOWN_ID:
        return datum_text(battle->roster.units[unit].id);
    case SHOWN_NAME:
        return datum_text(column_text(tables->name, unit));
    case SHOWN_SIDE:
        return datum_text(battle->sides[unit_side(tables, unit)].name);
    case SHOWN_HEX:
        return datum_text(board_spell_cell(battle->board, unit_cell(tables, unit), arena));
    case SHOWN_PARENT:
        return datum_text(unit_parent(tables, unit) == NOBODY ? NULL
                                                              : battle->roster.units[unit_parent(tables, unit)].id);
    case SHOWN_HIDDEN:
        return datum_truth(truth_in(tables->hidden, unit));
    default:
        return attribute_datum(tables, unit, shown, arena);
    }
}

bool battle_list(const void *game, struct listing *listing)
{
    const struct battle *battle = game;
    struct shown_values columns = battle->form->columns;
    *listing = (struct listing){
        .heading = {{"turn", datum_number(battle->clock.turn)},
                    {"time", datum_worded(battle->arena, clock_message(&battle->clock, battle->arena))}},
        .row_name = "units",
        .columns = battle->form->listing_columns,
        .column_count = columns.count,
    };
    struct datum *row = arena_array(battle->arena, columns.count, sizeof *row);
    for (uint32_t unit = 0; row && unit < battle->roster.count; unit++) {
        if (!unit_is_on_map(battle->tables, unit))
            continue;
        for (size_t i = 0; i < columns.count; i++)
            row[i] = battle_show_value(battle, unit, &columns.items[i], battle->arena);
        if (!listing_add_row(listing, battle->arena, row))
            return false;
    }
    return !battle->arena->failed;
}
