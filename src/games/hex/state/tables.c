#include "games/hex/state/tables.h"

#include <stddef.h>

/* A column that every hex game has. */
struct own_column {
    size_t member;
    const char *fact; /* that it is; or NULL */
    int owner;
    enum column_kind kind;
    value_word blank;
    int aspect;
    bool has_start;
};

#define AT(member) offsetof(struct hex_tables, member)

static const struct own_column own_columns[] = {
    {AT(id), "id", TYPE_UNIT, COLUMN_TEXT, WORD_NONE},
    {AT(name), "name", TYPE_UNIT, COLUMN_TEXT, WORD_NONE},
    {AT(side), "side", TYPE_UNIT, COLUMN_THING, 0, ASPECT_IDENTITY, true},
    {AT(parent), NULL, TYPE_UNIT, COLUMN_THING, WORD_NONE, ASPECT_PARENT, true},
    {AT(hidden), NULL, TYPE_UNIT, COLUMN_NUMBER, false, ASPECT_HIDDEN, true},
    {AT(on_map), "on_map", TYPE_UNIT, COLUMN_NUMBER, false, ASPECT_PRESENCE, true},
    {AT(expected), "expected", TYPE_UNIT, COLUMN_NUMBER, false, ASPECT_PRESENCE, true},
    {AT(hex), "hex", TYPE_UNIT, COLUMN_THING, WORD_NONE, ASPECT_PLACE, true},
    {AT(other_hex), NULL, TYPE_UNIT, COLUMN_THING, WORD_NONE, ASPECT_PLACE, true},
    {AT(next_unit), NULL, TYPE_UNIT, COLUMN_THING, WORD_NONE, 0, true},
    {AT(origin), NULL, TYPE_UNIT, COLUMN_THING, WORD_NONE, ASPECT_PLACE},
    {AT(last_move), NULL, TYPE_UNIT, COLUMN_CHOICE, WORD_NONE},
    {AT(first_part), NULL, TYPE_UNIT, COLUMN_THING, WORD_NONE},
    {AT(fielded), NULL, TYPE_UNIT, COLUMN_NUMBER, 0, ASPECT_LOST},
    {AT(lost), NULL, TYPE_UNIT, COLUMN_NUMBER, 0, ASPECT_LOST, true},
    {AT(moved_before), NULL, TYPE_UNIT, COLUMN_NUMBER, false, ASPECT_PLACE},
    {AT(captured), "captured", TYPE_UNIT, COLUMN_NUMBER, false},
    {AT(revealed_turn), NULL, TYPE_UNIT, COLUMN_NUMBER, WORD_NONE},
    {AT(arrived_turn), NULL, TYPE_UNIT, COLUMN_NUMBER, WORD_NONE},
    {AT(moved), "moved", TYPE_UNIT, COLUMN_NUMBER, false, ASPECT_PLACE},
    {AT(hexes_moved), NULL, TYPE_UNIT, COLUMN_NUMBER, 0, ASPECT_PLACE},
    {AT(just_detached), "just_detached", TYPE_UNIT, COLUMN_NUMBER, false},
    {AT(first_unit), NULL, TYPE_HEX, COLUMN_THING, WORD_NONE, 0, true},
    {AT(doubtful_leaver), NULL, TYPE_HEX, COLUMN_THING, WORD_NONE},
    {AT(doubtful_leaver_count), NULL, TYPE_HEX, COLUMN_NUMBER, 0},
    {AT(seen_in), NULL, TYPE_HEX, COLUMN_NUMBER, 0},
    {AT(fire), NULL, TYPE_HEX, COLUMN_NUMBER, WORD_NONE, ASPECT_BURNING},
    {AT(edges), NULL, TYPE_HEX, COLUMN_NUMBER, 0},
    {AT(side_name), "name", TYPE_SIDE, COLUMN_TEXT, WORD_NONE},
    {AT(unit_count), NULL, 0, COLUMN_NUMBER, 0},
    {AT(side_count), NULL, 0, COLUMN_NUMBER, 0},
    {AT(acting_side), "acting_side", 0, COLUMN_THING, WORD_NONE},
    {AT(phase), "phase", 0, COLUMN_CHOICE, WORD_NONE},
    {AT(surveying_setup), "surveying_setup", 0, COLUMN_NUMBER, false},
    {AT(resumed), "resumed", 0, COLUMN_NUMBER, false},
    {AT(unfinished), NULL, 0, COLUMN_NUMBER, false, ASPECT_EVENT},
    {AT(turn), "turn", 0, COLUMN_NUMBER, 0},
    {AT(previous_turn), "previous_turn", 0, COLUMN_NUMBER, WORD_NONE},
    {AT(final_turn), NULL, 0, COLUMN_NUMBER, WORD_NONE, ASPECT_FINAL_TURN},
    {AT(time), "time", 0, COLUMN_NUMBER, WORD_NONE, ASPECT_TIME},
    {AT(minutes_elapsed), "minutes_elapsed", 0, COLUMN_NUMBER, WORD_NONE, ASPECT_TIME},
    {AT(days_elapsed), "days_elapsed", 0, COLUMN_NUMBER, 0, ASPECT_TIME},
    {AT(night), "night", 0, COLUMN_NUMBER, false, ASPECT_NIGHT},
    {AT(night_number), NULL, 0, COLUMN_NUMBER, 0},
    {AT(first_night), NULL, 0, COLUMN_NUMBER, 0},
    {AT(disclosure), NULL, 0, COLUMN_NUMBER, 0},
    {AT(viewer), NULL, 0, COLUMN_THING, WORD_NONE},
    {AT(through_fog), NULL, 0, COLUMN_NUMBER, false},
    {AT(verb), "verb", 0, COLUMN_CHOICE, 0},
    {AT(automatic), "automatic", 0, COLUMN_NUMBER, false},
    {AT(doubts_actors), NULL, 0, COLUMN_NUMBER, false},
    {AT(is_moves_end), NULL, 0, COLUMN_NUMBER, false},
    {AT(named_hex), "named_hex", 0, COLUMN_THING, WORD_NONE},
    {AT(named_amount), "named_amount", 0, COLUMN_NUMBER, WORD_NONE, ASPECT_EVENT},
    {AT(target), "target", 0, COLUMN_THING, WORD_NONE},
};

static struct column **member_in(struct hex_tables *tables, const struct own_column *own)
{
    return (struct column **)(void *)((char *)tables + own->member);
}

/* Any value of a kind. */
static struct value any_value(enum attribute_type type, const char *const *options, bool may_be_negative)
{
    struct value any = {0};
    for (int i = 0; options && options[i]; i++)
        any.choices |= value_choice(i).choices;
    if (type == ATTRIBUTE_TEXT)
        any.presence = VALUE_MAYBE_NONE;
    else if (type != ATTRIBUTE_CHOICE)
        any = value_range(0, type == ATTRIBUTE_FLAG ? 1 : AMOUNT_OPEN, 0);
    if (may_be_negative)
        any.least = (struct fraction){-1, 0};
    return any;
}

static enum column_kind kind_of(enum attribute_type type)
{
    return type == ATTRIBUTE_CHOICE ? COLUMN_CHOICE : type == ATTRIBUTE_TEXT ? COLUMN_TEXT : COLUMN_NUMBER;
}

static struct attribute_columns add_attribute(struct store *store, const struct hex_attribute *attribute)
{
    struct column_form form = {attribute->is_fact ? attribute->name : NULL,
                               attribute->owner,
                               kind_of(attribute->type),
                               attribute->blank,
                               any_value(attribute->type, attribute->options, attribute->may_be_negative),
                               doubt_about(attribute->aspect, 0),
                               attribute->can_change};
    struct column *seen_by_rules = store_add_column(store, form);
    form.name = NULL;
    return (struct attribute_columns){attribute->is_derived ? store_add_column(store, form) : seen_by_rules,
                                      seen_by_rules};
}

static struct column *add_field(struct store *store, const struct hex_form *game, int place)
{
    const struct field_column *field = &game->field_columns[place];
    enum attribute_type type = field->options              ? ATTRIBUTE_CHOICE
                               : field->type == TYPE_TEXT  ? ATTRIBUTE_TEXT
                               : field->type == TYPE_TRUTH ? ATTRIBUTE_FLAG
                                                           : ATTRIBUTE_NUMBER;
    struct column_form form = {field->name,
                               0,
                               kind_of(type),
                               type == ATTRIBUTE_FLAG ? false : WORD_NONE,
                               any_value(type, field->options, field->field_type == FIELD_INTEGER),
                               doubt_about(ASPECT_FIELD, (uint32_t)place)};
    if (field->type == TYPE_UNIT || field->type == TYPE_HEX || field->type == TYPE_SIDE) {
        form.kind = COLUMN_THING;
        form.unknown = (struct value){.presence = VALUE_MAYBE_NONE};
    }
    return store_add_column(store, form);
}

static void add_blocks(struct hex_tables *tables, struct store *store)
{
    tables->board = store_add_block(store, sizeof(struct board));
    tables->edge_list = store_add_block(store, sizeof(struct edge_list));
    tables->areas = store_add_block(store, sizeof(struct table));
    tables->event = store_add_block(store, sizeof(struct event));
    tables->attack = store_add_block(store, sizeof(struct attack));
    tables->coverage = store_add_block(store, sizeof(struct coverage));
    tables->losses = store_add_block(store, losses_size(tables->form));
    tables->history = store_add_block(store, sizeof(struct history));
    tables->movers = store_add_block(store, sizeof(struct index_list));
}

bool tables_create(struct hex_tables *now, struct hex_tables *at_start, const struct hex_form *form,
                   struct store *store)
{
    size_t count = (size_t)form->attribute_count;
    struct attribute_columns *attributes = arena_array(store->arena, 2 * count, sizeof *attributes);
    *now = (struct hex_tables){form, now, at_start, attributes};
    now->counters = arena_array(store->arena, (size_t)form->counter_count + 1, sizeof(struct column *));
    now->fields = arena_array(store->arena, (size_t)form->field_column_count + 1, sizeof(struct column *));
    if (!attributes || !now->counters || !now->fields)
        return false;
    for (const struct own_column *own = own_columns; own < own_columns + COUNT_OF(own_columns); own++)
        *member_in(now, own) =
            store_add_column(store, (struct column_form){own->fact, own->owner, own->kind, own->blank,
                                                         .doubt = doubt_about(own->aspect, 0), own->has_start});
    for (size_t i = 0; i < count; i++)
        attributes[i] = add_attribute(store, &form->attributes[i]);
    for (int i = 0; i < form->counter_count; i++)
        now->counters[i] = store_add_column(store, (struct column_form){.owner = TYPE_UNIT});
    for (int i = 0; i < form->field_column_count; i++)
        now->fields[i] = add_field(store, form, i);
    add_blocks(now, store);
    struct column *unmoved = store_add_column(store, (struct column_form){.owner = TYPE_UNIT});
    if (store->arena->failed)
        return false;
    /* No unit has moved as a phase begins, so that need not be copied. */
    now->moved->at_start = unmoved;

    *at_start = *now;
    at_start->attributes = attributes + count;
    for (const struct own_column *own = own_columns; own < own_columns + COUNT_OF(own_columns); own++)
        *member_in(at_start, own) = (*member_in(now, own))->at_start;
    for (size_t i = 0; i < count; i++)
        attributes[count + i] =
            (struct attribute_columns){attributes[i].stated->at_start, attributes[i].seen_by_rules->at_start};
    store->handles = now;
    return true;
}

static inline void restart_row(struct column *column, uint32_t row)
{
    value_word word = column_word(column, row);
    if (word > WORD_UNKNOWN || (column->form.kind == COLUMN_TEXT && word < WORD_NONE))
        column_copy(column->at_start, row, column, row);
    else
        column_set(column->at_start, row, word);
}

void tables_restart_unit(const struct hex_tables *tables, uint32_t unit)
{
    struct column *const own[] = {tables->side, tables->parent, tables->hidden, tables->lost};
    for (size_t i = 0; i < COUNT_OF(own); i++)
        restart_row(own[i], unit);
    for (int i = 0; i < tables->form->attribute_count; i++) {
        const struct hex_attribute *attribute = &tables->form->attributes[i];
        if (attribute->can_change)
            restart_row(tables->attributes[i].stated, unit);
        if (attribute->can_change && attribute->is_derived)
            restart_row(tables->attributes[i].seen_by_rules, unit);
    }
}

struct amount amount_in(const struct column *column, uint32_t row)
{
    value_word word = column_word(column, row);
    if (word_is_plain(word))
        return (struct amount){word, word};
    struct value value = column_value(column, row);
    if (value.presence == VALUE_NONE)
        return amount_of(NULL);
    return (struct amount){value.least.numerator, value.most.denominator == 0 ? AMOUNT_OPEN : value.most.numerator};
}

void column_state_amount(struct column *column, uint32_t row, struct amount amount, bool is_estimate)
{
    doubt own = column->form.doubt + row;
    if (amount.least == amount.most && word_is_plain(amount.least) && !is_estimate)
        column_set(column, row, amount.least);
    else
        column_put(column, row, value_resting_on(value_range(amount.least, amount.most, own), is_estimate ? own : 0));
}

bool cell_is_burning(const struct hex_tables *tables, uint32_t cell)
{
    int night = column_get(tables->fire, cell, WORD_NONE);
    return night != WORD_NONE && (night == BURNS_IN_FIRST_NIGHT ? column_get(tables->first_night, 0, 0) : night) ==
                                     column_get(tables->night_number, 0, 0);
}

uint32_t unit_body(const struct hex_tables *tables, uint32_t unit)
{
    /* A record may make two units each other's parent. */
    for (int depth = 0; depth < LIMIT_COMMAND_DEPTH && unit_parent(tables->now, unit) != NOBODY; depth++)
        unit = unit_parent(tables->now, unit);
    uint32_t first = index_in(tables->first_part, unit);
    return first == NOBODY ? unit : first;
}

const char *unit_label(const struct hex_tables *tables, uint32_t unit, struct arena *arena)
{
    const char *name = column_text(tables->name, unit);
    return name ? arena_format(arena, "%s (%s)", name, unit_id(tables, unit)) : unit_id(tables, unit);
}
