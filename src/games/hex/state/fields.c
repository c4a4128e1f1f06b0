/* The fields of an event that no effect takes, and that rules see under their names. */
#include "games/hex/state/battle.h"
#include "rules/eval/types.h"

bool battle_check_fields(struct battle *battle, const struct statement *statement, const struct event_form *form)
{
    for (size_t i = 0; i < form->fact_count; i++) {
        int field = form->facts[i].field;
        int type = item_at(statement, field) ? battle->form->field_columns[form->facts[i].place].type : 0;
        uint32_t thing = NOBODY;
        if ((type == TYPE_UNIT && !battle_find_unit(battle, statement, field, &thing)) ||
            (type == TYPE_SIDE && !battle_find_side(battle, statement, field, &thing)))
            return false;
    }
    return true;
}

static struct value value_of_field(struct battle *battle, const struct statement *statement, int field,
                                   const struct field_column *column)
{
    static const struct item first_option = {0};
    const struct item *item = item_at(statement, field) ? item_at(statement, field) : &first_option;
    enum field_type type = statement->verb->fields[field].type;
    uint32_t unit = NOBODY;
    if (column->type == TYPE_TEXT)
        return value_text(type == FIELD_CHOICE ? statement->verb->fields[field].choices[item->number]
                                               : arena_text(battle->arena, item->text));
    if (column->type == TYPE_SIDE)
        return value_thing(battle_side_meant(battle, item->text));
    if (type == FIELD_UNIT)
        return battle_find_unit(battle, statement, field, &unit) ? value_thing(unit) : value_none();
    if (type == FIELD_CELL)
        return value_thing(board_cell_of(battle->board, item));
    if (type == FIELD_AMOUNT)
        return value_range(item->number, item->most, doubt_about(ASPECT_EVENT, 0));
    return column->options ? value_choice(item->number) : value_number(type == FIELD_FLAG ? true : item->number);
}

static void show_field(struct battle *battle, const struct statement *statement, struct field_fact fact)
{
    const struct field_column *form = &battle->form->field_columns[fact.place];
    struct column *column = battle->tables->fields[fact.place];
    const struct item *item = item_at(statement, fact.field);
    if (!item && (statement->verb->fields[fact.field].style & FIELD_DEFAULTED))
        column_put(column, 0, value_of_field(battle, statement, fact.field, form));
    else if (!item && fact.is_none_if_omitted)
        column_put(column, 0, value_absent(form->type));
    else if (!item || (form->options && !form->options[item->number]))
        column_set(column, 0, form->field_type == FIELD_FLAG ? false : WORD_UNKNOWN);
    else
        column_put(column, 0,
                   value_resting_on(value_of_field(battle, statement, fact.field, form),
                                    doubt_if(battle_doubts(battle, statement, fact.field), ASPECT_EVENT, 0)));
}

void battle_show_fields(struct battle *battle, const struct statement *statement)
{
    const struct event_form *form = battle->event->form;
    for (int i = 0; event_has(form, EFFECT_ATTACK) && i < battle->form->field_column_count; i++) {
        const struct field_column *column = &battle->form->field_columns[i];
        if (column->is_of_attack)
            column_set(battle->tables->fields[i], 0, column->field_type == FIELD_FLAG ? false : WORD_UNKNOWN);
    }
    for (size_t i = 0; statement && i < form->fact_count; i++)
        show_field(battle, statement, form->facts[i]);
}

void battle_keep_fields(const struct battle *battle, struct field_values *kept)
{
    for (int i = 0; i < battle->form->field_column_count; i++)
        kept->of[i] = column_value(battle->tables->fields[i], 0);
}

void battle_restore_fields(struct battle *battle, const struct field_values *kept)
{
    for (int i = 0; i < battle->form->field_column_count; i++)
        column_put(battle->tables->fields[i], 0, kept->of[i]);
}
