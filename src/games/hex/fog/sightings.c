#include "games/hex/fog/sight.h"

#include "games/hex/state/roster.h"

#include <stdlib.h>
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
    if (unit->arm == ARM_SKIRMISHER && !strchr(unit->id, '/'))
        return unit->id;
    const char *id = NULL;
    for (int number = 1; number == 1 || (id && table_find(&sightings->by_id, id)); number++)
        id = id_of_counter(arena, unit->id, unit->arm == ARM_SKIRMISHER, number);
    return id;
}

/* By what can be seen of them, and so not by their place in the file. */
static int compare_sightings(const void *left_sighting, const void *right_sighting)
{
    const struct unit *left = &((const struct sighting *)left_sighting)->unit;
    const struct unit *right = &((const struct sighting *)right_sighting)->unit;
    const struct unit_state *one = &left->states[VIEW_NOW];
    const struct unit_state *other = &right->states[VIEW_NOW];
    int length = id_stem_length(left->id);
    const int differences[] = {length - id_stem_length(right->id), strncmp(left->id, right->id, (size_t)length),
                               (int)left->arm - (int)right->arm,   (int)one->cell - (int)other->cell,
                               one->men.least - other->men.least,  one->facing - other->facing,
                               one->order - other->order,          one->formation - other->formation,
                               one->is_fixed - other->is_fixed,    unit_likely_order(one) - unit_likely_order(other)};
    for (size_t i = 0; i < COUNT_OF(differences); i++) {
        if (differences[i] != 0)
            return differences[i];
    }
    return 0;
}

static bool are_kin(const char *left, const char *right)
{
    int length = id_stem_length(left);
    return length == id_stem_length(right) && strncmp(left, right, (size_t)length) == 0;
}

/* A battalion may be in two counters, and the nearer one is the parent. */
static bool sees_all_nearer(const struct sight *sight, uint32_t from, uint32_t parent)
{
    const struct board *board = &sight->battle->board;
    struct hex centre = board_hex(board, from);
    int reach = board_distance(board, from, parent) - 1;
    for (int q = -reach; q <= reach; q++) {
        for (int r = -reach; r <= reach; r++) {
            struct hex hex = {centre.q + q, centre.r + r};
            uint32_t cell = board_cell(board, hex);
            if (cell != NOWHERE && hex_distance(centre, hex) <= reach && !sight_covers(sight, cell))
                return false;
        }
    }
    return true;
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
    bool is_sure = parent && (!is_counter || sees_all_nearer(sight, cell, parent->unit.states[VIEW_NOW].cell));
    return is_sure ? parent->unit.id : NULL;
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
        state->men = amount_as_seen(state->men);
        state->guns = amount_of(NULL);
        traits_conceal(&sighting->unit);
        state->is_hidden = sighting->unit.states[VIEW_START].is_hidden;
    }
    if (!sightings->items)
        return false;
    qsort(sightings->items, sightings->count, sizeof *sightings->items, compare_sightings);
    for (size_t i = 0; i < sightings->count; i++) {
        struct sighting *sighting = &sightings->items[i];
        sighting->unit.id = fresh_id(sightings, &sighting->unit, arena);
        if (!sighting->unit.id || !table_put(&sightings->by_id, arena, sighting->unit.id, sighting))
            return false;
    }
    for (size_t i = 0; i < sightings->count; i++)
        sightings->items[i].parent = find_parent(sightings, sight, &sightings->items[i]);
    return true;
}
