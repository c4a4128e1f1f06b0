#include "games/hex/fog/sight.h"

#include <stdlib.h>
#include <string.h>

struct amount amount_as_seen(const struct hex_tables *tables, int attribute, uint32_t unit)
{
    int step = tables->form->attributes[attribute].seen;
    struct amount amount = amount_in(tables->attributes[attribute].stated, unit);
    if (step == SEEN_EXACTLY)
        return amount;
    if (step == SEEN_NOT || amount.most == AMOUNT_OPEN || amount.most / step * step + step - 1 > LIMIT_NUMBER)
        return amount_of(NULL);
    int least = amount.least / step * step;
    return (struct amount){least > 0 ? least : 1, amount.most / step * step + step - 1};
}

static void blur(const struct sighting *sighting, struct unit_values *values)
{
    const struct hex_form *form = sighting->tables->form;
    for (int i = 0; i < form->attribute_count; i++) {
        if (form->attributes[i].seen == SEEN_EXACTLY || form->attributes[i].declaring_field == UNSTATED)
            continue;
        struct unit_value *value = &values->of[form->attributes[i].declaring_field];
        struct amount seen = form->attributes[i].seen == SEEN_NOT
                                 ? amount_of(NULL)
                                 : amount_as_seen(sighting->tables, i, sighting->original);
        *value = seen.most == AMOUNT_OPEN ? (struct unit_value){0}
                                          : unit_value_amount(seen.least, seen.most, value->is_estimate);
    }
}

void sighting_values(const struct sighting *sighting, bool only_changing, struct unit_values *values)
{
    unit_values_of(sighting->tables, sighting->original, only_changing, values);
    blur(sighting, values);
}

void sighting_declaration(const struct sighting *sighting, const struct battle *whole, struct declaration *declaration)
{
    declaration_of(whole, sighting->original, declaration);
    blur(sighting, &declaration->values);
    declaration_set_parent(declaration, whole, sighting->original, sighting->parent ? sighting->parent->id : NULL);
    declaration->values.of[UNIT_FIELD_ID].text = sighting->id;
    declaration->is_hidden = truth_in(whole->tables->at_start->hidden, sighting->original);
}

static bool is_detachment(const struct sighting *sighting)
{
    return unit_arm_form(sighting->tables, sighting->original)->detachment != NULL;
}

/* An id that a person chose stays. */
static const char *fresh_id(const struct sightings *sightings, const struct sighting *sighting, struct arena *arena)
{
    if (!sighting->tables->form->has_detachments || (is_detachment(sighting) && !strchr(sighting->id, '/')))
        return sighting->id;
    const char *id = NULL;
    for (int number = 1; number == 1 || (id && table_find(&sightings->by_id, id)); number++)
        id = id_of_counter(arena, sighting->id, unit_arm_form(sighting->tables, sighting->original), number);
    return id;
}

/* A number by which to sort what is seen of an attribute. */
static int rank_by(const struct sighting *sighting, int attribute)
{
    const struct hex_attribute *form = &sighting->tables->form->attributes[attribute];
    if (form->type == ATTRIBUTE_AMOUNT)
        return amount_as_seen(sighting->tables, attribute, sighting->original).least;
    if (form->seen != SEEN_EXACTLY || form->type == ATTRIBUTE_TEXT)
        return 0;
    value_word word = attribute_word(sighting->tables, attribute, sighting->original);
    return word_is_plain(word) ? word : word == WORD_UNKNOWN && form->takes_unknown ? form->option_count : UNSTATED;
}

static int compare_stems(const struct sighting *left, const struct sighting *right)
{
    int difference = left->stem_length - right->stem_length;
    return difference ? difference : memcmp(left->id, right->id, (size_t)left->stem_length);
}

/* By what can be seen of them, and so not by their place in the file. */
static int compare_sightings(const void *left_sighting, const void *right_sighting)
{
    const struct sighting *left = left_sighting;
    const struct sighting *right = right_sighting;
    const struct hex_form *form = left->tables->form;
    int difference = compare_stems(left, right);
    difference =
        difference ? difference : unit_arm(left->tables, left->original) - unit_arm(right->tables, right->original);
    difference = difference ? difference : (int)left->cell - (int)right->cell;
    if (difference == 0 && form->strength != UNSTATED)
        difference = rank_by(left, form->strength) - rank_by(right, form->strength);
    for (int i = ATTRIBUTE_FACING; difference == 0 && i < form->attribute_count; i++)
        difference = form->attributes[i].can_change ? rank_by(left, i) - rank_by(right, i) : 0;
    return difference;
}

/* A unit may be in two counters, and the nearer one is the parent. */
static bool sees_all_nearer(const struct sight *sight, uint32_t from, uint32_t parent)
{
    const struct board *board = sight->battle->board;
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
static const struct sighting *find_nearest_body(const struct sight *sight, const struct sighting *child,
                                                const struct sighting *kin, size_t count)
{
    const struct board *board = sight->battle->board;
    const struct sighting *parent = NULL;
    for (const struct sighting *other = kin; other < kin + count; other++) {
        if (!is_detachment(other) && (!parent || board_distance(board, child->cell, other->cell) <
                                                     board_distance(board, child->cell, parent->cell)))
            parent = other;
    }
    return parent && sees_all_nearer(sight, child->cell, parent->cell) ? parent : NULL;
}

static void link_kin(const struct sight *sight, struct sighting *kin, size_t count, const struct table *by_original)
{
    for (size_t i = 0; i < count; i++) {
        struct sighting *child = &kin[i];
        if (!is_detachment(child))
            continue;
        child->parent = strchr(child->id, '/')
                            ? find_nearest_body(sight, child, kin, count)
                            : table_find_number(by_original, unit_parent(child->tables, child->original));
    }
}

bool sightings_gather(struct sightings *sightings, const struct sight *sight, const struct index_list *units,
                      struct arena *arena)
{
    const struct roster *roster = &sight->battle->roster;
    struct table by_original = {0};
    bool has_named_detachment = false; /* only that needs the table */
    *sightings = (struct sightings){arena_array(arena, units->count, sizeof *sightings->items)};
    if (!sightings->items)
        return false;
    for (size_t i = 0; i < units->count; i++) {
        uint32_t unit = units->items[i];
        const char *id = roster->units[unit].id;
        if (sight_shows(sight, unit))
            sightings->items[sightings->count++] =
                (struct sighting){roster->tables, unit, id, NULL, unit_hex(roster->tables, unit), id_stem_length(id)};
    }
    if (!table_reserve(&sightings->by_id, arena, sightings->count))
        return false;
    qsort(sightings->items, sightings->count, sizeof *sightings->items, compare_sightings);
    for (size_t i = 0; i < sightings->count; i++) {
        struct sighting *sighting = &sightings->items[i];
        sighting->id = fresh_id(sightings, sighting, arena);
        if (!sighting->id || !table_put(&sightings->by_id, arena, sighting->id, sighting))
            return false;
        has_named_detachment = has_named_detachment || (is_detachment(sighting) && !strchr(sighting->id, '/'));
    }
    for (size_t i = 0; i < sightings->count && has_named_detachment; i++) {
        if (!table_put_number(&by_original, arena, sightings->items[i].original, &sightings->items[i]))
            return false;
    }
    /* Kin follow each other. */
    for (size_t first = 0, count = 1; first < sightings->count; first += count) {
        struct sighting *kin = &sightings->items[first];
        for (count = 1; first + count < sightings->count && compare_stems(kin, &kin[count]) == 0;)
            count++;
        link_kin(sight, kin, count, &by_original);
    }
    return true;
}
