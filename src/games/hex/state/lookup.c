/* Finds the sides and units that statements name, also those that are declared only later. */
#include "base/text/typed_word.h"
#include "games/hex/state/battle.h"

uint32_t battle_side_named(const struct battle *battle, const char *name)
{
    for (uint32_t side = 0; side < battle->side_count; side++) {
        if (text_same(battle->sides[side].name, name))
            return side;
    }
    return NOBODY;
}

static void list_sides(const struct battle *battle, const char *names[LIMIT_SIDES + 1])
{
    for (uint32_t i = 0; i < battle->side_count; i++)
        names[i] = battle->sides[i].name;
    names[battle->side_count] = NULL;
}

uint32_t battle_side_meant(const struct battle *battle, const char *name)
{
    const char *names[LIMIT_SIDES + 1];
    list_sides(battle, names);
    int place = typed_word_find(battle->arena, "side", name, names);
    return place < 0 ? NOBODY : (uint32_t)place;
}

bool battle_require_side(const struct battle *battle, const char *name, struct position at, uint32_t *side)
{
    const char *names[LIMIT_SIDES + 1];
    list_sides(battle, names);
    int place = typed_word_choose(battle->errors, at, MSG("side"), "side", name, names);
    *side = place < 0 ? NOBODY : (uint32_t)place;
    return place >= 0;
}

bool battle_find_side(const struct battle *battle, const struct statement *statement, int field, uint32_t *side)
{
    const struct item *name = item_at(statement, field);
    return battle_require_side(battle, name->text, statement_position(statement, name), side);
}

bool battle_find_units(struct battle *battle, const struct statement *statement, int field, struct index_list *units)
{
    const struct argument *argument = &statement->arguments[field];
    for (size_t i = 0; i < argument->count; i++) {
        const struct item *item = &argument->items[i];
        if (!roster_find(&battle->roster, item, statement_position(statement, item), units, battle->errors))
            return false;
    }
    return true;
}

static bool find_one(struct battle *battle, const struct item *item, struct position at, uint32_t *unit)
{
    uint32_t room_for_one = NOBODY;
    struct index_list found = {&room_for_one, 0, 1};
    if (!roster_find(&battle->roster, item, at, &found, battle->errors))
        return false;
    *unit = found.items[0];
    return found.count == 1 ||
           errors_add(battle->errors, at, MSG("one unit is wanted here, but %zu stand in that hex", found.count));
}

bool battle_find_unit(struct battle *battle, const struct statement *statement, int field, uint32_t *unit)
{
    const struct item *item = item_at(statement, field);
    return find_one(battle, item, statement_position(statement, item), unit);
}

static bool adopt(struct battle *battle, uint32_t child, const struct item *item, struct position at)
{
    uint32_t parent = NOBODY;
    if (!find_one(battle, item, at, &parent))
        return false;
    const struct hex_tables *tables = battle->tables;
    if (parent == child || unit_side(tables, parent) != unit_side(tables, child))
        return errors_add(battle->errors, at,
                          MSG("the parent of %s must be another unit of its side", battle->roster.units[child].id));
    column_state(tables->parent, child, (value_word)parent, column_is_estimate(tables->parent, child));
    /* A first parent was one before the record told of it. */
    if (unit_parent(tables->at_start, child) == NOBODY)
        column_copy(tables->at_start->parent, child, tables->parent, child);
    unit_take_from_parent(tables, child);
    return true;
}

static bool judge_units(struct battle *battle, const struct item *item, struct position at)
{
    struct index_list *units = &battle_edit_event(battle)->named;
    units->count = 0;
    if (!roster_find(&battle->roster, item, at, units, battle->errors))
        return false;
    for (size_t i = 0; i < units->count; i++)
        battle->roster.units[units->items[i]].is_judged = true;
    ((struct coverage *)block_edit(battle->tables->coverage))->is_excerpt = true;
    return true;
}

static bool settle(struct battle *battle, const struct pending *pending)
{
    return pending->child == NOBODY ? judge_units(battle, &pending->item, pending->at)
                                    : adopt(battle, pending->child, &pending->item, pending->at);
}

static bool settle_or_defer(struct battle *battle, const struct statement *statement, const struct item *item,
                            uint32_t child)
{
    struct pending pending = {*item, statement_position(statement, item), child, battle->pending};
    if (roster_knows(&battle->roster, item))
        return settle(battle, &pending);
    struct pending *kept = arena_alloc(battle->arena, sizeof *kept);
    pending.item.text = arena_text(battle->arena, item->text);
    if (!kept || !pending.item.text)
        return false;
    *kept = pending;
    battle->pending = kept;
    return true;
}

void battle_settle_pending(struct battle *battle, bool are_parents)
{
    for (struct pending **link = &battle->pending; *link && !errors_are_full(battle->errors);) {
        struct pending *pending = *link;
        if ((pending->child != NOBODY) == are_parents) {
            *link = pending->next;

            settle(battle, pending);
        } else {
            link = &pending->next;
        }
    }
}

bool battle_take_parent(struct battle *battle, const struct statement *statement, int field, uint32_t child)
{
    const struct item *parent = item_at(statement, field);
    if (parent)
        column_mark_estimate(battle->tables->parent, child, battle_doubts(battle, statement, field));
    return !parent || settle_or_defer(battle, statement, parent, child);
}

bool battle_choose_judged(struct battle *battle, const struct statement *statement)
{
    const struct argument *units = &statement->arguments[EVENT_FIELD_UNITS];
    for (size_t i = 0; i < units->count; i++) {
        if (!settle_or_defer(battle, statement, &units->items[i], NOBODY))
            return false;
    }
    return true;
}
