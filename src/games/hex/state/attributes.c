#include "games/hex/state/attributes.h"

#include "games/hex/state/roster.h"

/* The plain value in a row, even as an estimate; WORD_NONE or WORD_UNKNOWN. */
static inline value_word word_in(const struct column *column, uint32_t row)
{
    value_word word = column_word(column, row);
    if (word <= WORD_UNKNOWN)
        return word;
    return column_get(column, row, column_value(column, row).missing ? WORD_UNKNOWN : WORD_NONE);
}

static bool passes(const struct hex_tables *tables, uint32_t unit, struct unit_test test, bool unknown_passes)
{
    for (const struct option_test *part = test.parts; test.count > 0; part++, test.count--) {
        value_word word = word_in(tables->attributes[part->attribute].stated, unit);
        bool is_passed = word == WORD_NONE      ? part->passes_none
                         : word == WORD_UNKNOWN ? unknown_passes || (part->options & 1)
                                                : (part->options >> word & 1) != 0;
        if (!is_passed)
            return false;
    }
    return true;
}

bool unit_passes(const struct hex_tables *tables, uint32_t unit, struct unit_test test)
{
    return passes(tables, unit, test, false);
}

bool unit_test_is_in_doubt(const struct hex_tables *tables, uint32_t unit, struct unit_test test)
{
    bool has_doubt = false;
    for (size_t i = 0; i < test.count; i++) {
        const struct column *column = tables->attributes[test.parts[i].attribute].stated;
        if (word_in(column, unit) == WORD_UNKNOWN || column_is_estimate(column, unit))
            has_doubt = true;
        else if (!unit_passes(tables, unit, (struct unit_test){&test.parts[i], 1}))
            return false;
    }
    return has_doubt;
}

/* True too if that would depend on a choice that is unknown. */
static bool may_pass(const struct hex_tables *tables, uint32_t unit, struct unit_test test)
{
    return passes(tables, unit, test, true);
}

static bool rests_on_unknown(const struct hex_tables *tables, uint32_t unit, struct unit_test test)
{
    for (size_t i = 0; i < test.count; i++) {
        if (word_in(tables->attributes[test.parts[i].attribute].stated, unit) == WORD_UNKNOWN)
            return true;
    }
    return false;
}

/* A default that is no one value is left open altogether where it is not known which default holds. */
static struct attribute_default find_default(const struct hex_tables *tables, const struct hex_attribute *attribute,
                                             uint32_t unit)
{
    const struct attribute_default open = {.value = WORD_UNKNOWN};
    bool is_in_doubt = false;
    for (size_t i = 0; i < attribute->default_count; i++) {
        const struct attribute_default *found = &attribute->defaults[i];
        is_in_doubt = is_in_doubt || rests_on_unknown(tables, unit, found->when);
        if (unit_passes(tables, unit, found->when))
            return is_in_doubt && !word_is_plain(found->value) ? open : *found;
    }
    return open;
}

value_word attribute_word(const struct hex_tables *tables, int attribute, uint32_t unit)
{
    const struct hex_attribute *form = &tables->form->attributes[attribute];
    value_word word = word_in(tables->attributes[attribute].stated, unit);
    if (word != WORD_NONE || form->default_count == 0)
        return word;
    word = find_default(tables, form, unit).value;
    return word_is_plain(word) ? word : WORD_NONE;
}

static void show_default(const struct hex_tables *tables, int place, uint32_t unit)
{
    const struct attribute_columns *columns = &tables->attributes[place];
    struct attribute_default found = find_default(tables, &tables->form->attributes[place], unit);
    if (found.options)
        column_put(columns->seen_by_rules, unit,
                   (struct value){.choices = found.options, .missing = columns->stated->form.doubt + unit});
    else
        column_state(columns->seen_by_rules, unit, found.value,
                     word_is_plain(found.value) && column_is_estimate(columns->stated, unit));
}

static void derive(const struct hex_tables *tables, int place, uint32_t unit)
{
    const struct hex_attribute *attribute = &tables->form->attributes[place];
    const struct attribute_columns *columns = &tables->attributes[place];
    value_word word = word_in(columns->stated, unit);
    int presumed = attribute->presumed_in == UNSTATED
                       ? UNSTATED
                       : column_get(tables->attributes[attribute->presumed_in].stated, unit, UNSTATED);
    if (!may_pass(tables, unit, attribute->only))
        column_set(columns->seen_by_rules, unit, attribute->otherwise);
    else if (attribute->seen == SEEN_NOT && attribute->blank != WORD_UNKNOWN &&
             side_is_fogged(tables, unit_side(tables, unit)))
        column_set(columns->seen_by_rules, unit, WORD_UNKNOWN);
    else if (word == WORD_NONE)
        show_default(tables, place, unit);
    else if (word == WORD_UNKNOWN && attribute->type == ATTRIBUTE_CHOICE)
        column_state(columns->seen_by_rules, unit, presumed == UNSTATED ? WORD_UNKNOWN : presumed,
                     presumed != UNSTATED);
    else
        column_copy(columns->seen_by_rules, unit, columns->stated, unit);
}

void unit_derive_attributes(const struct hex_tables *tables, uint32_t unit)
{
    for (int i = 0; i < tables->form->attribute_count; i++) {
        if (tables->form->attributes[i].is_derived)
            derive(tables, i, unit);
    }
}

static void note_written(const struct hex_tables *tables, int place, uint32_t thing)
{
    const struct hex_attribute *attribute = &tables->form->attributes[place];
    if (attribute->is_tested)
        unit_derive_attributes(tables, thing);
    else if (attribute->is_derived)
        derive(tables, place, thing);
}

/* These three write what is stated, and leave it to their caller to derive what rules see. */
static void state_word(const struct hex_tables *tables, int attribute, uint32_t thing, value_word value,
                       bool is_estimate)
{
    const struct hex_attribute *form = &tables->form->attributes[attribute];
    if (form->presumed_in != UNSTATED)
        column_set(tables->attributes[form->presumed_in].stated, thing, WORD_NONE);
    /* To the rules, what is not known is no estimate. */
    column_state(tables->attributes[attribute].stated, thing, value,
                 is_estimate && (word_is_plain(value) || form->is_derived));
}

static void state_item(const struct hex_tables *tables, int attribute, uint32_t thing, const struct field *field,
                       const struct item *item, bool is_estimate, struct arena *arena)
{
    const struct hex_attribute *form = &tables->form->attributes[attribute];
    struct column *column = tables->attributes[attribute].stated;
    const char *text = form->type == ATTRIBUTE_TEXT ? item_text_for(column, thing, item, arena) : NULL;
    if (text)
        column_put(column, thing, value_resting_on(value_text(text), is_estimate ? column->form.doubt + thing : 0));
    else if (form->type == ATTRIBUTE_TEXT)
        state_word(tables, attribute, thing, form->blank, is_estimate);
    else if (field->type == FIELD_AMOUNT)
        column_state_amount(column, thing, amount_of(item), is_estimate);
    else if (form->type == ATTRIBUTE_CHOICE && item->number >= form->option_count)
        state_word(tables, attribute, thing, WORD_UNKNOWN, is_estimate);
    else
        state_word(tables, attribute, thing, field->type == FIELD_FLAG ? true : item->number, is_estimate);
}

static void state_field(const struct hex_tables *tables, int attribute, uint32_t thing,
                        const struct statement *statement, int field, int presumed, bool is_doubtful,
                        struct arena *arena)
{
    const struct argument *argument = &statement->arguments[field];
    state_item(tables, attribute, thing, &statement->verb->fields[field], argument->items,
               is_doubtful || argument->is_estimated, arena);
    if (presumed != UNSTATED && statement->arguments[presumed].count > 0 &&
        word_in(tables->attributes[attribute].stated, thing) == WORD_UNKNOWN)
        column_set(tables->attributes[tables->form->attributes[attribute].presumed_in].stated, thing,
                   statement->arguments[presumed].items->number);
}

void attribute_set(const struct hex_tables *tables, int attribute, uint32_t thing, value_word value, bool is_estimate)
{
    state_word(tables, attribute, thing, value, is_estimate);
    note_written(tables, attribute, thing);
}

void attribute_make_estimate(const struct hex_tables *tables, int attribute, uint32_t unit)
{
    struct column *stated = tables->attributes[attribute].stated;
    if (column_word(stated, unit) == WORD_NONE)
        column_set(stated, unit, attribute_word(tables, attribute, unit));
    column_mark_estimate(stated, unit, true);
    note_written(tables, attribute, unit);
}

void attribute_set_amount(const struct hex_tables *tables, int attribute, uint32_t thing, struct amount amount,
                          bool is_estimate)
{
    column_state_amount(tables->attributes[attribute].stated, thing, amount, is_estimate);
    note_written(tables, attribute, thing);
}

void attribute_take(const struct hex_tables *tables, int attribute, uint32_t thing, const struct field *field,
                    const struct item *item, bool is_estimate, struct arena *arena)
{
    state_item(tables, attribute, thing, field, item, is_estimate, arena);
    note_written(tables, attribute, thing);
}

void attribute_take_field(const struct hex_tables *tables, int attribute, uint32_t thing,
                          const struct statement *statement, int field, int presumed, bool is_doubtful,
                          struct arena *arena)
{
    if (statement->arguments[field].count == 0)
        return;
    state_field(tables, attribute, thing, statement, field, presumed, is_doubtful, arena);
    note_written(tables, attribute, thing);
}

void unit_take_defaults(const struct hex_tables *tables, uint32_t unit)
{
    for (int i = 0, count = tables->form->attribute_count; i < count; i++) {
        const struct hex_attribute *attribute = &tables->form->attributes[i];
        if (attribute->default_count == 0 || column_word(tables->attributes[i].stated, unit) != WORD_NONE)
            continue;
        struct attribute_default found = find_default(tables, attribute, unit);
        if (word_is_plain(found.value) && !found.is_from_parent)
            state_word(tables, i, unit, found.value, false);
    }
}

void unit_take_attributes(const struct hex_tables *tables, uint32_t unit, const struct statement *statement,
                          bool is_doubtful, struct arena *arena)
{
    const struct hex_attribute *attributes = tables->form->attributes;
    for (int i = 0, count = tables->form->attribute_count; i < count; i++) {
        int field = attributes[i].declaring_field;
        if (field == UNSTATED || statement->arguments[field].count == 0 || attributes[i].owner != TYPE_UNIT ||
            attributes[i].presumes != UNSTATED)
            continue;
        int presumed =
            attributes[i].presumed_in == UNSTATED ? UNSTATED : attributes[attributes[i].presumed_in].declaring_field;
        state_field(tables, i, unit, statement, field, presumed, is_doubtful, arena);
    }
    unit_take_defaults(tables, unit);
}

void unit_retake_attributes(const struct hex_tables *tables, uint32_t unit, const struct statement *statement,
                            bool is_doubtful, struct arena *arena)
{
    for (int i = 0; i < tables->form->attribute_count; i++) {
        const struct hex_attribute *attribute = &tables->form->attributes[i];
        int field = attribute->declaring_field;
        if (attribute->owner == TYPE_UNIT &&
            (field == UNSTATED || statement->arguments[field].count == 0 || attribute->presumes != UNSTATED))
            column_set(tables->attributes[i].stated, unit, attribute->blank);
    }
    unit_take_attributes(tables, unit, statement, is_doubtful, arena);
}

void unit_copy_attributes(const struct hex_tables *tables, uint32_t unit, uint32_t from)
{
    for (int i = 0; i < tables->form->attribute_count; i++) {
        const struct hex_attribute *attribute = &tables->form->attributes[i];
        struct column *column = tables->attributes[i].stated;
        if (attribute->owner != TYPE_UNIT)
            continue;
        if (from != NOBODY && attribute->is_inherited)
            column_copy(column, unit, column, from);
        else
            column_state(column, unit, attribute->blank, from != NOBODY && column_is_estimate(column, from));
    }
    unit_derive_attributes(tables, unit);
}

void unit_take_from_parent(const struct hex_tables *tables, uint32_t unit)
{
    uint32_t parent = unit_parent(tables, unit);
    for (int i = 0; i < tables->form->attribute_count; i++) {
        const struct hex_attribute *attribute = &tables->form->attributes[i];
        const struct column *column = tables->attributes[i].stated;
        if (attribute->default_count == 0 || word_in(column, unit) != WORD_NONE ||
            !find_default(tables, attribute, unit).is_from_parent)
            continue;
        attribute_set(tables, i, unit, word_in(column, parent),
                      column_is_estimate(column, parent) || column_is_estimate(tables->parent, unit));
    }
}

void unit_release(const struct hex_tables *tables, uint32_t unit, bool is_estimate)
{
    for (size_t i = 0; i < tables->form->ended_by_move_count; i++) {
        int attribute = tables->form->ended_by_move[i];
        const struct column *column = tables->attributes[attribute].stated;
        if (column_word(column, unit) != false)
            attribute_set(tables, attribute, unit, false, is_estimate && truth_in(column, unit));
    }
}
