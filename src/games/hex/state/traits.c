#include "games/hex/state/roster.h"

const struct item *unit_take_item(struct unit_state *state, const struct statement *statement, const char *field,
                                  enum aspect aspect)
{
    const struct item *item = statement_item(statement, field);
    if (item)
        mark_estimate(&state->estimated, aspect, statement_doubts(statement, field));
    return item;
}

static struct stated_number stated(const struct item *item)
{
    return (struct stated_number){item != NULL, item ? item->number : 0};
}

void traits_take(struct unit *unit, const struct statement *statement, struct arena *arena)
{
    struct unit_state *state = &unit->states[VIEW_NOW];
    struct traits *traits = &unit->traits;
    for (int level = 0; level < COMMAND_LEVELS; level++) {
        traits->commands[level] = item_copy_text(arena, statement_item(statement, rank_words[level]));
        if (traits->commands[level] && statement_doubts(statement, rank_words[level]))
            mark_estimate(&state->estimated, ASPECT_COMMAND, true);
    }
    traits->nation = item_copy_text(arena, unit_take_item(state, statement, "nation", ASPECT_NATION));
    traits->weapon = item_copy_text(arena, unit_take_item(state, statement, "weapon", ASPECT_WEAPON));
    traits->rank = stated(unit_take_item(state, statement, "rank", ASPECT_RANK));
    traits->kind = stated(unit_take_item(state, statement, "kind", ASPECT_KIND));
    traits->calibre = stated(unit_take_item(state, statement, "calibre", ASPECT_CALIBRE));
    traits->quality = stated(unit_take_item(state, statement, "quality", ASPECT_QUALITY));
    traits->full = stated(unit_take_item(state, statement, "full", ASPECT_FULL));
    unit->spent = stated(statement_item(statement, "spent")).value;
}

void condition_take(struct unit_state *state, const struct statement *statement, struct arena *arena)
{
    const struct item *fatigue = unit_take_item(state, statement, "fatigue", ASPECT_FATIGUE);
    const struct item *extended = unit_take_item(state, statement, "extended", ASPECT_EXTENDED);
    const struct item *tags = unit_take_item(state, statement, "tags", ASPECT_TAGS);
    state->fatigue = fatigue ? stated(fatigue) : state->fatigue;
    state->extended = extended ? stated(extended) : state->extended;
    state->tags = tags ? item_copy_text(arena, tags) : state->tags;
}

void traits_conceal(struct unit *unit)
{
    const struct stated_number unstated = {0};
    struct unit_state *state = &unit->states[VIEW_NOW];
    unit->traits.quality = unit->traits.full = state->fatigue = state->extended = unstated;
    state->tags = NULL;
    unit->spent = 0;
}
