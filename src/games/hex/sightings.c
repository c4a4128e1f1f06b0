#include "games/hex/sightings.h"

#include "games/hex/spelling.h"

#include <string.h>

struct amount amount_as_seen(struct amount men)
{
    int least = men.least / 100 * 100;
    bool is_open = men.most == AMOUNT_OPEN || men.most / 100 * 100 + 99 > LIMIT_NUMBER;
    return is_open ? amount_of(NULL) : (struct amount){least > 0 ? least : 1, men.most / 100 * 100 + 99};
}

/* An id that a person chose stays. */
static const char *fresh_id(const struct sightings *sightings, const struct unit *unit, struct arena *arena)
{
    const char *id = unit->id;
    for (int number = 1; strchr(unit->id, '/') && id && (number == 1 || table_find(&sightings->by_id, id)); number++)
        id = id_of_counter(arena, unit->id, unit->arm == ARM_SKIRMISHER, number);
    return id;
}

static bool are_kin(const char *left, const char *right)
{
    int length = id_stem_length(left);
    return length == id_stem_length(right) && strncmp(left, right, (size_t)length) == 0;
}

/* A battalion in line may be one half of an extended line, with its other half next to it. */
static bool may_have_unseen_half(const struct sight *sight, const struct unit_state *state)
{
    for (int side = 0; side < HEX_SIDES && state->formation != FORMATION_COLUMN; side++) {
        uint32_t cell = board_neighbour(&sight->battle->board, state->cell, side);
        if (cell != NOWHERE && !sight_covers(sight, cell))
            return true;
    }
    return false;
}

/* For a counter of a Tiller file this is found among the seen alone, for its true parent is the nearest
 * of all, and that would tell of the unseen. */
static const char *find_parent(const struct sightings *sightings, const struct sight *sight,
                               const struct sighting *child)
{
    const struct board *board = &sight->battle->board;
    bool is_counter = strchr(child->unit.id, '/') != NULL;
    uint32_t cell = child->unit.states[VIEW_NOW].cell;
    const struct sighting *parent = NULL;
    for (size_t i = 0; i < sightings->count && child->unit.arm == ARM_SKIRMISHER; i++) {
        const struct sighting *other = &sightings->items[i];
        if (is_counter ? other->unit.arm == ARM_SKIRMISHER || !are_kin(child->unit.id, other->unit.id)
                       : other->original != child->unit.parent)
            continue;
        if (!parent || board_distance(board, cell, other->unit.states[VIEW_NOW].cell) <
                           board_distance(board, cell, parent->unit.states[VIEW_NOW].cell))
            parent = other;
    }
    return parent && !(is_counter && may_have_unseen_half(sight, &parent->unit.states[VIEW_NOW])) ? parent->unit.id
                                                                                                  : NULL;
}

bool sightings_gather(struct sightings *sightings, const struct sight *sight, struct arena *arena)
{
    const struct roster *roster = &sight->battle->roster;
    *sightings = (struct sightings){arena_array(arena, roster->count, sizeof *sightings->items)};
    for (uint32_t i = 0; sightings->items && i < roster->count; i++) {
        if (!sight_shows(sight, i))
            continue;
        struct sighting *sighting = &sightings->items[sightings->count++];
        *sighting = (struct sighting){roster->units[i], NULL, i};
        struct unit_state *state = &sighting->unit.states[VIEW_NOW];
        sighting->unit.id = fresh_id(sightings, &sighting->unit, arena);
        state->men = amount_as_seen(state->men);
        state->guns = amount_of(NULL);
        state->is_hidden = sighting->unit.states[VIEW_START].is_hidden;
        if (!sighting->unit.id || !table_put(&sightings->by_id, arena, sighting->unit.id, sighting))
            return false;
    }
    for (size_t i = 0; i < sightings->count; i++)
        sightings->items[i].parent = find_parent(sightings, sight, &sightings->items[i]);
    return sightings->items != NULL;
}
