#include "games/hex/statements.h"

void build_begin_event(struct builder *out, int verb, const char *id, struct position at)
{
    build_begin(out, verb, at);
    build_unit(out, EVENT_FIELD_UNITS, id);
}

void build_end_event(struct builder *out, const struct message *evidence)
{
    if (evidence)
        build_mark_inferred(out, evidence);
    else
        build_mark_observed(out);
    build_end(out);
}

void build_board_cell(struct builder *out, int field, const struct board *board, uint32_t cell)
{
    build_cell(out, field, board_offset(board, cell).column, board_offset(board, cell).row);
}

/* A text has no mark of its own: it is an estimate only where its whole statement is. */
struct unit_value attribute_value(const struct hex_tables *tables, int attribute, uint32_t unit)
{
    const struct hex_attribute *form = &tables->form->attributes[attribute];
    const struct column *column = tables->attributes[attribute].stated;
    bool is_estimate = column_is_estimate(column, unit);
    if (form->type == ATTRIBUTE_TEXT)
        return unit_value_text(
            word_is_plain(column_word(column, unit)) || is_estimate ? column_text(column, unit) : NULL, false);
    if (form->type == ATTRIBUTE_AMOUNT) {
        struct amount amount = amount_in(column, unit);
        return amount.most == AMOUNT_OPEN ? (struct unit_value){0}
                                          : unit_value_amount(amount.least, amount.most, is_estimate);
    }
    value_word word = attribute_word(tables, attribute, unit);
    if (!word_is_plain(word))
        return unit_value_text(word == WORD_UNKNOWN && form->takes_unknown ? "unknown" : NULL,
                               is_estimate && form->takes_unknown);
    return form->options ? unit_value_text(form->options[word], is_estimate)
                         : unit_value_amount(word, word, is_estimate);
}

void unit_values_of(const struct hex_tables *tables, uint32_t unit, bool only_changing, struct unit_values *values)
{
    *values = (struct unit_values){0};
    for (int i = 0; i < tables->form->attribute_count; i++) {
        const struct hex_attribute *attribute = &tables->form->attributes[i];
        if (attribute->owner == TYPE_UNIT && attribute->declaring_field != UNSTATED &&
            (attribute->can_change || !only_changing) && unit_passes(tables, unit, attribute->restated))
            values->of[attribute->declaring_field] = attribute_value(tables, i, unit);
    }
}

/* A statement gives a value and the presumed one together. */
static void build_presumable_change(struct builder *out, const struct hex_form *form,
                                    const struct hex_attribute *attribute, const struct unit_values *from,
                                    const struct unit_values *to)
{
    const struct hex_attribute *presumed = &form->attributes[attribute->presumed_in];
    int own = attribute->declaring_field;
    int other = presumed->declaring_field;
    if (!unit_value_changes(from->of[own], to->of[own]) && text_equal(from->of[other].text, to->of[other].text))
        return;
    build_unit_value(out, attribute->setting_field, to->of[own]);
    if (presumed->setting_field != UNSTATED)
        build_unit_value(out, presumed->setting_field, to->of[other]);
}

void build_unit_changes(struct builder *out, const struct hex_form *form, const struct unit_values *from,
                        const struct unit_values *to)
{
    for (const struct hex_attribute *attribute = form->attributes; attribute < form->attributes + form->attribute_count;
         attribute++) {
        int field = attribute->declaring_field;
        if (attribute->setting_field == UNSTATED || field == UNSTATED || attribute->presumes != UNSTATED)
            continue;
        /* Any other value that stays is not stated again for its doubt alone. */
        struct unit_value before = from->of[field];
        before.is_estimate = to->of[field].is_estimate;
        if (attribute->presumed_in != UNSTATED)
            build_presumable_change(out, form, attribute, from, to);
        else if (unit_value_changes(before, to->of[field]))
            build_unit_value(out, attribute->setting_field, to->of[field]);
    }
}

void declaration_of(const struct battle *battle, uint32_t unit, struct declaration *declaration)
{
    const struct hex_tables *tables = battle->tables;
    struct unit_value *of = declaration->values.of;
    unit_values_of(tables, unit, false, &declaration->values);
    of[UNIT_FIELD_ID] = unit_value_text(battle->roster.units[unit].id, false);
    of[UNIT_FIELD_SIDE] = unit_value_text(battle->sides[unit_side(tables, unit)].name, false);
    of[UNIT_FIELD_ARM].is_estimate = column_is_estimate(tables->side, unit);
    of[battle->form->notation.name] = unit_value_text(column_text(tables->name, unit), false);
    declaration->cell = unit_cell(tables, unit);
    declaration->is_cell_estimated = unit_cell_estimate(tables, unit) != 0;
    declaration->is_hidden = truth_in(tables->hidden, unit);
    declaration->is_hidden_estimated = column_is_estimate(tables->hidden, unit);
    declaration->is_expected = truth_in(tables->expected, unit);
}

void declaration_set_parent(struct declaration *declaration, const struct battle *battle, uint32_t unit,
                            const char *parent)
{
    declaration->values.of[battle->form->notation.parent] =
        unit_value_text(parent, column_is_estimate(battle->tables->parent, unit));
}

/* Whether every unit has this value unless its statement says otherwise. */
static bool goes_without_saying(const struct hex_attribute *attribute, struct unit_value value)
{
    if (!word_is_plain(attribute->blank) || value.is_estimate)
        return false;
    return attribute->options ? text_equal(value.text, attribute->options[attribute->blank])
                              : value.least == attribute->blank && value.most == attribute->blank;
}

void build_declaration(struct builder *out, const struct battle *battle, const struct declaration *declaration)
{
    const struct hex_form *form = battle->form;
    struct unit_values values = declaration->values;
    for (const struct hex_attribute *attribute = form->attributes; attribute < form->attributes + form->attribute_count;
         attribute++) {
        int field = attribute->declaring_field;
        if (attribute->owner == TYPE_UNIT && field != UNSTATED &&
            (form->notation.unit->fields[field].style & FIELD_OPTIONAL) &&
            goes_without_saying(attribute, values.of[field]))
            values.of[field].is_known = false;
    }
    build_unit_values(out, &values);
    if (declaration->cell != NOWHERE)
        build_board_cell(out, UNIT_FIELD_AT, battle->board, declaration->cell);
    build_estimate(out, UNIT_FIELD_AT, declaration->is_cell_estimated);
    build_flag(out, form->notation.hidden, declaration->is_hidden);
    build_estimate(out, form->notation.hidden, declaration->is_hidden_estimated);
    build_flag(out, form->notation.expected, declaration->is_expected);
}

void build_begin_fog(struct builder *out, const char *side, struct position at)
{
    build_begin(out, VERB_FOG, at);
    build_word(out, FOG_FIELD_SIDE, side);
    build_end(out);
    build_begin(out, VERB_SEEN, at);
}

void build_seen_hex(struct builder *out, const struct board *board, uint32_t cell)
{
    build_board_cell(out, ROAD_FIELD_HEXES, board, cell);
    build_wrap(out, ROAD_FIELD_HEXES);
}
