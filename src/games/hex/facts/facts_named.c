/* The facts that a game file names, and makes of its own attributes with <fact>. */
#include "games/hex/facts/facts.h"
#include "games/hex/state/attributes.h"

static const struct column *column_named(const struct query *query)
{
    return tables_of(query)->attributes[named_fact_of(query)->attribute].stated;
}

struct value fact_is_option(struct query *query, const struct value *arguments)
{
    const struct column *column = column_named(query);
    uint32_t unit = arguments[0].thing;
    return value_resting_on(value_truth(column_get(column, unit, UNSTATED) == named_fact_of(query)->option),
                            estimate_in(column, unit));
}

struct value fact_label(struct query *query, const struct value *arguments)
{
    return value_text(column_text(column_named(query), arguments[0].thing));
}

struct value fact_has_word(struct query *query, const struct value *arguments)
{
    const struct hex_tables *tables = tables_of(query);
    const struct column *column = column_named(query);
    uint32_t unit = arguments[0].thing;
    if (tables->form->attributes[named_fact_of(query)->attribute].seen == SEEN_NOT &&
        side_is_fogged(tables, unit_side(tables, unit)))
        return value_maybe(column->form.doubt + unit);
    return value_resting_on(value_truth(text_has_word(column_text(column, unit), arguments[1].text, ", ")),
                            estimate_in(column, unit));
}

/* The name of the unit's command at a level, or NULL. */
static const char *command_at(const struct query *query, uint32_t unit, int level)
{
    int attribute = named_fact_of(query)->levels[level];
    return attribute == UNSTATED ? NULL : column_text(tables_of(query)->attributes[attribute].stated, unit);
}

/* The highest level at which the record names a command for the unit, or UNSTATED. */
static int highest_level(const struct query *query, uint32_t unit)
{
    int level = named_fact_of(query)->level_count - 1;
    while (level > UNSTATED && !command_at(query, unit, level))
        level--;
    return level;
}

/* A detachment that names no command has its parent's. */
static uint32_t bearer_of_commands(const struct query *query, uint32_t unit)
{
    const struct hex_tables *tables = tables_of(query)->now;
    for (int depth = 0;
         depth < LIMIT_COMMAND_DEPTH && unit_parent(tables, unit) != NOBODY && highest_level(query, unit) == UNSTATED;
         depth++)
        unit = unit_parent(tables, unit);
    return unit;
}

static doubt command_estimate(const struct query *query, uint32_t unit)
{
    int level = highest_level(query, unit);
    return level == UNSTATED
               ? 0
               : estimate_in(tables_of(query)->attributes[named_fact_of(query)->levels[level]].stated, unit);
}

static const struct column *column_of_level(const struct query *query, int level)
{
    return tables_of(query)->attributes[named_fact_of(query)->levels[level]].stated;
}

struct value fact_command(struct query *query, const struct value *arguments)
{
    const struct named_fact *fact = named_fact_of(query);
    uint32_t unit = bearer_of_commands(query, arguments[0].thing);
    int level = choice_of(arguments[1], fact->level_count);
    if (fact->levels[level] == UNSTATED || (!command_at(query, unit, level) && highest_level(query, unit) > level))
        return value_none();
    if (!command_at(query, unit, level))
        return or_none((struct value){.missing = column_of_level(query, level)->form.doubt + unit});
    return column_value(column_of_level(query, level), unit);
}

static struct value compare_commands(const struct query *query, uint32_t one, uint32_t other, int level)
{
    /* Two higher commands may each have a "1st". */
    for (int above = level; above < named_fact_of(query)->level_count; above++) {
        const char *names[] = {command_at(query, one, above), command_at(query, other, above)};
        if (names[0] && names[1] && !text_same(names[0], names[1]))
            return value_truth(false);
    }
    const char *ours = command_at(query, one, level);
    const char *theirs = command_at(query, other, level);
    if (ours && theirs)
        return value_truth(true);
    uint32_t lacking = ours ? other : one;
    bool stands_outside = (ours || theirs) && highest_level(query, lacking) > level;
    return stands_outside ? value_truth(false) : value_maybe(column_of_level(query, level)->form.doubt + lacking);
}

struct value fact_same_command(struct query *query, const struct value *arguments)
{
    const struct hex_tables *tables = tables_of(query);
    const struct named_fact *fact = named_fact_of(query);
    uint32_t one = arguments[0].thing;
    uint32_t other = arguments[1].thing;
    int level = choice_of(arguments[2], fact->level_count);
    if (unit_side(tables, one) != unit_side(tables, other))
        return value_truth(false);
    if (fact->levels[level] == UNSTATED || unit_body(tables, one) == unit_body(tables, other))
        return value_truth(true);
    one = bearer_of_commands(query, one);
    other = bearer_of_commands(query, other);
    return value_resting_on(compare_commands(query, one, other, level),
                            either_doubt(command_estimate(query, other), command_estimate(query, one)));
}

struct value fact_divided(struct query *query, const struct value *arguments)
{
    const struct hex_tables *tables = tables_of(query);
    struct unit_test when = named_fact_of(query)->when;
    uint32_t unit = arguments[0].thing;
    if (column_get(column_named(query), unit, UNSTATED) != UNSTATED)
        return column_value(column_named(query), unit);
    if (!unit_passes(tables, unit, when))
        return value_truth(false);
    struct value parts = parts_of_unit(query, arguments);
    struct value has_other = parts.missing ? value_maybe(parts.missing) : value_truth(false);
    for (size_t i = 0; i < parts.count; i++) {
        if (parts.members[i].thing != unit && unit_passes(tables, parts.members[i].thing, when))
            has_other = value_or(has_other, member_truth(parts.members[i]));
    }
    return has_other;
}

struct value fact_full_strength(struct query *query, const struct value *arguments)
{
    const struct hex_tables *tables = tables_of(query);
    const struct column *stated = column_named(query);
    uint32_t body = unit_body(tables, arguments[0].thing);
    doubt what = stated->form.doubt + arguments[0].thing;
    struct amount fielded = {0};
    bool is_estimate = false;
    for (uint32_t unit = 0, count = unit_count_in(tables); unit < count; unit++) {
        if (unit_body(tables, unit) != body)
            continue;
        if (column_get(stated, unit, UNSTATED) != UNSTATED)
            return column_value(stated, unit);
        fielded = amount_add(fielded, amount_in(tables->fielded, unit));
        is_estimate = is_estimate || column_is_estimate(tables->fielded, unit);
    }
    if (side_is_fogged(tables, unit_side(tables, arguments[0].thing)))
        fielded.most = AMOUNT_OPEN;
    return value_resting_on(amount_value(fielded, what), is_estimate ? what : 0);
}
