#include "games/hex/infer/matching.h"

#include <limits.h>

/* A hex of distance costs HEX_COST. A rival match within that of the best one makes it ambiguous. */
enum { HEX_COST = 2, LOSS_COST = 1, GAIN_COST = 3, MOST_COMPARED = 64, DETOUR = 4 };

struct matcher {
    struct changes *changes;
    const struct battle *battle;
    const struct battle *saved;
    struct counter *known_counters, *saved_counters;
    struct arena *arena;
    uint32_t sides[LIMIT_SIDES]; /* those of the save, in the game */
    struct table by_stem;
    struct kin *kins; /* in the order in which they were met */
    size_t kin_count;
    size_t last_kin; /* the place of the one that was last asked for */
};

/* The counters that could be each other: of one family, and all skirmishers or none. */
struct kin {
    struct family family;
    const char *stem;
    uint32_t side;
    struct kin *of_other_side;
    struct index_list known[2], saved[2]; /* by whether they are skirmishers */
};

bool change_appears(const struct change *change)
{
    return change->before.whereabouts != UNIT_ON_MAP;
}

const struct counter_state *change_after(const struct change *change)
{
    return &change->saved->state;
}

bool change_moves(const struct change *change)
{
    return change->saved && !change_appears(change) && change_after(change)->cell != change->before.cell;
}

bool change_weakens(const struct change *change)
{
    return change->saved && !change_appears(change) && change->has_losses;
}

bool change_tires(const struct change *change)
{
    return change->saved && !change_appears(change) && change->before.fatigue != UNSTATED &&
           change_after(change)->fatigue > change->before.fatigue;
}

/* A detachment that was typed has an id of the typist's, and belongs to its parent's family. */
static const char *family_id(const struct counter *counters, uint32_t index)
{
    const struct counter *unit = &counters[index];
    for (int depth = 0; depth < LIMIT_COMMAND_DEPTH && unit->parent != NOBODY && !text_is_digit(*unit->id); depth++)
        unit = &counters[unit->parent];
    return unit->id;
}

static bool has_stem(const char *id, const char *stem)
{
    while (*stem && *stem == *id)
        stem++, id++;
    return !*stem && (!*id || *id == '/');
}

/* NULL when memory runs out. */
static struct kin *find_kin(struct matcher *matcher, const char *id, uint32_t side)
{
    /* Two positions mostly list their counters in the same order. */
    for (size_t i = matcher->last_kin; i < matcher->kin_count && i <= matcher->last_kin + 1; i++) {
        if (matcher->kins[i].side == side && has_stem(id, matcher->kins[i].stem))
            return &matcher->kins[i];
    }
    const char *slash = strchr(id, '/');
    const char *stem = slash ? arena_text_part(matcher->arena, id, (size_t)(slash - id)) : id;
    struct kin *first = stem ? table_find(&matcher->by_stem, stem) : NULL;
    struct kin *kin = first;
    while (kin && kin->side != side)
        kin = kin->of_other_side;
    if (kin || !stem)
        return kin;
    kin = &matcher->kins[matcher->kin_count++];
    *kin = (struct kin){.stem = stem, .side = side, .of_other_side = first};
    return table_put(&matcher->by_stem, matcher->arena, stem, kin) ? kin : NULL;
}

/* Most lists have one counter. For that they use `counter->unit`, and need no room of their own. */
static void add_to_list(struct index_list *list, struct counter *counter, struct arena *arena)
{
    if (list->count == 0)
        *list = (struct index_list){&counter->unit, 1, 1};
    else
        index_list_add(list, arena, counter->unit);
}

static void add_to_family(struct matcher *matcher, bool is_saved, uint32_t index)
{
    struct counter *counters = is_saved ? matcher->saved_counters : matcher->known_counters;
    struct counter *unit = &counters[index];
    struct kin *kin =
        find_kin(matcher, family_id(counters, index), is_saved ? matcher->sides[unit->state.side] : unit->state.side);
    if (!kin)
        return;
    matcher->last_kin = (size_t)(kin - matcher->kins);
    add_to_list(&(is_saved ? kin->saved : kin->known)[unit->arm == ARM_SKIRMISHER], unit, matcher->arena);
}

/* Units that are not on the map come last, so that they are matched only with what is left over. */
static int cost_of(const struct matcher *matcher, uint32_t known, uint32_t saved)
{
    const struct counter_state *before = &matcher->known_counters[known].state;
    const struct counter_state *after = &matcher->saved_counters[saved].state;
    if (matcher->changes->of_unit[known] || matcher->changes->of_saved[saved])
        return INT_MAX;
    /* A parent that the fog has put in doubt must not live on in the game. */
    if (battle_is_fogged(matcher->battle, before->side) && matcher->known_counters[known].parent != NOBODY &&
        matcher->saved_counters[saved].parent == NOBODY)
        return INT_MAX;
    int cost = HEX_COST * board_distance(matcher->battle->board, before->cell, after->cell);
    cost += after->men.least > before->men.most ? GAIN_COST : after->men.most < before->men.least ? LOSS_COST : 0;
    return cost + (before->whereabouts == UNIT_ON_MAP ? 0 : LIMIT_NUMBER);
}

static struct change *add_change(struct matcher *matcher, struct kin *kin, uint32_t known, uint32_t saved)
{
    struct changes *changes = matcher->changes;
    struct change *change = &changes->items[changes->count++];
    *change = (struct change){known, .family = &kin->family, .next_of_family = kin->family.first};
    kin->family.first = change;
    if (known != NOBODY) {
        change->before = matcher->known_counters[known].state;
        change->side = change->before.side;
        changes->of_unit[known] = change;
    }
    if (saved != NOBODY) {
        change->saved = &matcher->saved_counters[saved];
        change->side = matcher->sides[change_after(change)->side];
        changes->of_saved[saved] = change;
    }
    return change;
}

/* A twin in the same hex is no rival: it makes no difference which of the two is which. */
static bool has_rival(const struct matcher *matcher, const struct index_list *known, const struct index_list *saved,
                      uint32_t from, uint32_t to)
{
    int limit = cost_of(matcher, from, to) + HEX_COST;
    for (size_t i = 0; i < known->count; i++) {
        if (matcher->known_counters[known->items[i]].state.cell != matcher->known_counters[from].state.cell &&
            cost_of(matcher, known->items[i], to) <= limit)
            return true;
    }
    for (size_t i = 0; i < saved->count; i++) {
        if (matcher->saved_counters[saved->items[i]].state.cell != matcher->saved_counters[to].state.cell &&
            cost_of(matcher, from, saved->items[i]) <= limit)
            return true;
    }
    return false;
}

static bool match_best_pair(struct matcher *matcher, struct kin *kin, bool are_skirmishers, bool *is_ambiguous)
{
    const struct index_list *known = &kin->known[are_skirmishers];
    const struct index_list *saved = &kin->saved[are_skirmishers];
    uint32_t from = NOBODY;
    uint32_t to = NOBODY;
    int least = INT_MAX;
    for (size_t i = 0; i < known->count && i < MOST_COMPARED; i++) {
        for (size_t j = 0; j < saved->count && j < MOST_COMPARED; j++) {
            int cost = cost_of(matcher, known->items[i], saved->items[j]);
            if (cost < least) {
                least = cost;
                from = known->items[i];
                to = saved->items[j];
            }
        }
    }
    if (least == INT_MAX)
        return false;
    /* Once one match is in doubt, so are those that it leaves over. */
    bool has_moved = matcher->known_counters[from].state.cell != matcher->saved_counters[to].state.cell;
    *is_ambiguous = *is_ambiguous || (has_moved && has_rival(matcher, known, saved, from, to));
    struct change *change = add_change(matcher, kin, from, to);
    /* An unseen sibling may have taken its place. */
    enum arm arm = matcher->saved_counters[to].arm;
    bool may_have_siblings = arm != ARM_INFANTRY && arm != ARM_ARTILLERY;
    change->is_ambiguous =
        has_moved && (*is_ambiguous || (may_have_siblings && battle_is_fogged(matcher->battle, change->side)));
    return true;
}

/* Two counters that both moved may each have gone where the other is taken to have. */
static void doubt_swaps(const struct board *board, const struct family *family)
{
    for (struct change *one = family->first; one; one = one->next_of_family) {
        for (struct change *other = one->next_of_family; other && change_moves(one); other = other->next_of_family) {
            if (!change_moves(other) || other->saved->arm != one->saved->arm || other->before.cell == one->before.cell)
                continue;
            int detour = board_distance(board, one->before.cell, change_after(other)->cell) +
                         board_distance(board, other->before.cell, change_after(one)->cell) -
                         board_distance(board, one->before.cell, change_after(one)->cell) -
                         board_distance(board, other->before.cell, change_after(other)->cell);
            if (detour <= DETOUR && change_after(one)->cell != change_after(other)->cell)
                one->is_ambiguous = other->is_ambiguous = true;
        }
    }
}

/* A skirmisher that has moved may be the new one of its family, and that the old one, unless their strengths tell. */
static void doubt_new_skirmishers(const struct family *family)
{
    for (struct change *fresh = family->first; fresh; fresh = fresh->next_of_family) {
        if (fresh->unit != NOBODY || fresh->saved->arm != ARM_SKIRMISHER)
            continue;
        for (struct change *old = family->first; old; old = old->next_of_family) {
            if (!change_moves(old) || old->saved->arm != ARM_SKIRMISHER ||
                change_after(old)->cell == change_after(fresh)->cell)
                continue;
            bool is_told = change_after(old)->men.least == old->before.men.most &&
                           change_after(fresh)->men.least != old->before.men.most;
            if (!is_told)
                old->is_ambiguous = fresh->is_ambiguous = true;
        }
    }
}

/* Men who went into a detachment, or came back from one, are no loss; so the family is counted whole. */
static void find_losses(const struct kin *kin)
{
    int64_t before = 0;
    int64_t after = 0;
    for (const struct change *change = kin->family.first; change; change = change->next_of_family) {
        before += change_appears(change) ? 0 : change->before.men.least;
        after += change->saved ? change_after(change)->men.most : 0;
    }
    for (struct change *change = kin->family.first; change; change = change->next_of_family) {
        change->family->has_losses = after < before;
        change->has_losses =
            change->saved && ((after < before && change_after(change)->men.most < change->before.men.least) ||
                              change_after(change)->guns.most < change->before.guns.least);
    }
}

static void match_kin(struct matcher *matcher, struct kin *kin)
{
    for (int are_skirmishers = 0; are_skirmishers < 2; are_skirmishers++) {
        bool is_ambiguous = false;
        while (match_best_pair(matcher, kin, are_skirmishers, &is_ambiguous))
            continue;
        for (size_t i = 0; i < kin->known[are_skirmishers].count; i++) {
            uint32_t unit = kin->known[are_skirmishers].items[i];
            if (!matcher->changes->of_unit[unit] && matcher->known_counters[unit].state.whereabouts == UNIT_ON_MAP)
                add_change(matcher, kin, unit, NOBODY);
        }
        for (size_t i = 0; i < kin->saved[are_skirmishers].count; i++) {
            if (!matcher->changes->of_saved[kin->saved[are_skirmishers].items[i]])
                add_change(matcher, kin, NOBODY, kin->saved[are_skirmishers].items[i])->is_ambiguous = is_ambiguous;
        }
    }
    doubt_swaps(matcher->battle->board, &kin->family);
    doubt_new_skirmishers(&kin->family);
    find_losses(kin);
}

static struct counter *counters_of(const struct tiller_words *words, const struct battle *battle, struct arena *arena)
{
    struct counter *counters = arena_take(arena, battle->roster.count * sizeof *counters);
    for (uint32_t unit = 0; counters && unit < battle->roster.count; unit++)
        counters[unit] = counter_of(words, battle, unit);
    return counters;
}

bool match_counters(struct changes *changes, const struct tiller_words *words, const struct battle *battle,
                    const struct battle *saved, struct arena *arena)
{
    size_t most = (size_t)battle->roster.count + saved->roster.count;
    *changes = (struct changes){
        .items = arena_take(arena, most * sizeof *changes->items),
        .of_unit = arena_array(arena, battle->roster.count, sizeof(struct change *)),
        .of_saved = arena_array(arena, saved->roster.count, sizeof(struct change *)),
        .known = counters_of(words, battle, arena),
        .unit_count = battle->roster.count,
    };
    struct matcher matcher = {changes, battle, saved, changes->known, counters_of(words, saved, arena), arena};
    matcher.kins = arena_take(arena, most * sizeof *matcher.kins);
    if (!table_reserve(&matcher.by_stem, arena, battle->roster.count) || arena->failed)
        return false;
    for (uint32_t side = 0; side < saved->side_count; side++)
        matcher.sides[side] = battle_side_named(battle, saved->sides[side].name);
    for (uint32_t i = 0; i < battle->roster.count && !arena->failed; i++) {
        const struct counter_state *state = &changes->known[i].state;
        /* An enemy that went out of sight may come into it again. */
        if (state->whereabouts != UNIT_GONE || battle_is_fogged(battle, state->side))
            add_to_family(&matcher, false, i);
    }
    for (uint32_t i = 0; i < saved->roster.count && !arena->failed; i++) {
        if (unit_is_on_map(saved->tables, i))
            add_to_family(&matcher, true, i);
    }
    for (size_t i = 0; i < matcher.kin_count && !arena->failed; i++)
        match_kin(&matcher, &matcher.kins[i]);
    return !arena->failed;
}
