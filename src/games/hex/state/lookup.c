/* Finds the sides and units that statements name, also those that are declared only later, and the defenders of a hex. */
#include "base/text/typed_word.h"
#include "games/hex/state/battle.h"
#include "games/hex/state/roster.h"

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

bool battle_find_side(const struct battle *battle, const struct statement *statement, uint32_t *side)
{
    const struct item *name = statement_item(statement, "side");
    return battle_require_side(battle, name->text, statement_position(statement, name), side);
}

bool battle_find_units(struct battle *battle, const struct statement *statement, const char *field,
                       struct index_list *units)
{
    const struct argument *argument = statement_argument(statement, field);
    for (size_t i = 0; i < argument->count; i++) {
        const struct item *item = &argument->items[i];
        if (!roster_find(&battle->roster, &battle->board, item, statement_position(statement, item), units,
                         battle->errors))
            return false;
    }
    return true;
}

static bool find_one(struct battle *battle, const struct item *item, struct position at, uint32_t *unit)
{
    uint32_t room_for_one = NOBODY;
    struct index_list found = {&room_for_one, 0, 1};
    if (!roster_find(&battle->roster, &battle->board, item, at, &found, battle->errors))
        return false;
    *unit = found.items[0];
    return found.count == 1 ||
           errors_add(battle->errors, at, MSG("one unit is wanted here, but %zu stand in that hex", found.count));
}

bool battle_find_unit(struct battle *battle, const struct statement *statement, const char *field, uint32_t *unit)
{
    const struct item *item = statement_item(statement, field);
    return find_one(battle, item, statement_position(statement, item), unit);
}

static bool adopt(struct battle *battle, uint32_t child, const struct item *item, struct position at)
{
    uint32_t parent = NOBODY;
    if (!find_one(battle, item, at, &parent))
        return false;
    struct unit *units = battle->roster.units;
    if (parent == child || units[parent].states[VIEW_NOW].side != units[child].states[VIEW_NOW].side)
        return errors_add(battle->errors, at,
                          MSG("the parent of %s must be another unit of its side", units[child].id));
    units[child].parent = parent;
    if (units[child].unit_class == UNSTATED && units[child].arm == ARM_SKIRMISHER) {
        units[child].unit_class = units[parent].unit_class;
        bool is_estimate = estimate_of(units[parent].states[VIEW_NOW].estimated, ASPECT_CLASS, parent) ||
                           estimate_of(units[child].states[VIEW_NOW].estimated, ASPECT_PARENT, child);
        mark_estimate(&units[child].states[VIEW_NOW].estimated, ASPECT_CLASS, is_estimate);
    }
    return true;
}

static bool judge_units(struct battle *battle, const struct item *item, struct position at)
{
    struct index_list *units = &battle->event.named;
    units->count = 0;
    if (!roster_find(&battle->roster, &battle->board, item, at, units, battle->errors))
        return false;
    for (size_t i = 0; i < units->count; i++)
        battle->roster.units[units->items[i]].is_judged = battle->is_excerpt = true;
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
            battle->are_all_touched = true;
            settle(battle, pending);
        } else {
            link = &pending->next;
        }
    }
}

bool battle_take_parent(struct battle *battle, const struct statement *statement, uint32_t child)
{
    const struct item *parent =
        unit_take_item(&battle->roster.units[child].states[VIEW_NOW], statement, "parent", ASPECT_PARENT);
    return !parent || settle_or_defer(battle, statement, parent, child);
}

bool battle_choose_judged(struct battle *battle, const struct statement *statement)
{
    const struct argument *units = statement_argument(statement, "units");
    for (size_t i = 0; i < units->count; i++) {
        if (!settle_or_defer(battle, statement, &units->items[i], NOBODY))
            return false;
    }
    return true;
}

/* The acting side if any attacker is of it, so that one wrong unit does not turn the attack round. */
uint32_t battle_attacking_side(const struct battle *battle)
{
    for (size_t i = 0; battle->phase.is_open && i < battle->event.actors.count; i++) {
        if (battle->roster.units[battle->event.actors.items[i]].states[VIEW_NOW].side == battle->phase.side)
            return battle->phase.side;
    }
    return battle->roster.units[battle->event.actors.items[0]].states[VIEW_NOW].side;
}

static uint32_t next_defender(const struct battle *battle, uint32_t unit)
{
    uint32_t side = battle_attacking_side(battle);
    while (unit != NOBODY && battle_state_of(battle, unit)->side == side)
        unit = battle->roster.units[unit].next_in_cell[VIEW_NOW];
    return unit;
}

bool battle_aim(struct battle *battle)
{
    const struct event *event = &battle->event;
    struct attack *attack = &battle->attack;
    uint32_t defender = next_defender(battle, battle->board.cells[event->hex].first_unit[VIEW_NOW]);
    if (defender == NOBODY || event->is_automatic)
        return defender != NOBODY;
    attack->result = UNSTATED;
    attack->target = event->hex;
    attack->attackers.count = attack->defenders.count = 0;
    for (; defender != NOBODY; defender = next_defender(battle, battle->roster.units[defender].next_in_cell[VIEW_NOW]))
        index_list_add(&attack->defenders, battle->arena, defender);
    for (size_t i = 0; i < event->actors.count; i++)
        index_list_add(&attack->attackers, battle->arena, event->actors.items[i]);
    return true;
}
