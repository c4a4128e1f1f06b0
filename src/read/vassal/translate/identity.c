/* Which new piece is which old one. A Replace trait and Refresh Counters both remove a piece and add another with a
 * new id, and nothing in the log ties the two together. */
#include "read/vassal/translate/translation.h"

enum likeness {
    SAME_SPOT = 1 << 0,
    SAME_NAME = 1 << 1,
    SAME_STATE = 1 << 2,
    SAME_STRENGTH = 1 << 3,
    SAME_ARM = 1 << 4,
};

/* The pieces that are alike in some way. */
struct group {
    struct candidate *first_gone, *last_gone;
    size_t gone_count, new_count;
};

struct candidate {
    struct change *change;
    struct group *group;
    struct candidate *next;
};

static uint64_t hash_text(uint64_t hash, const char *text)
{
    return hash_on(hash, text ? text : "");
}

/* 0 if this likeness does not apply to it. Of a masked piece only the spot counts, or the match would tell more. */
static uint64_t hash_likeness(const struct change *change, unsigned likeness)
{
    const struct look *look = change->is_new ? &change->counter->look : &change->before;
    struct piece_place place = change->is_new ? look->place : change->gone_from;
    int cell = change->is_new ? look->cell : change->gone_from_cell;
    bool is_open = look->view == PIECE_OPEN;
    if (!place.map || !look->place.map || (!is_open && !(likeness & SAME_SPOT)) ||
        (!look->is_unit && !(likeness & SAME_NAME)))
        return 0;
    uint64_t hash = hash_text(hash_mix(look->view, look->is_unit), look->side);
    if (likeness & SAME_SPOT)
        hash = hash_mix(hash, cell != OFF_FIELD ? (uint64_t)cell : hash_piece_place(place));
    if (is_open && likeness & SAME_NAME)
        hash = hash_text(hash, change->counter->name);
    if (is_open && likeness & SAME_STATE)
        hash = hash_mix(hash, look->state);
    if (is_open && likeness & SAME_STRENGTH)
        hash = hash_text(hash, look->strength);
    if (is_open && likeness & SAME_ARM)
        hash = hash_text(hash, look->values[UNIT_FIELD_ARM]);
    return hash;
}

/* The old counter goes on with the new piece, and the new counter is dropped. */
static void take_over_piece(struct translation *game, struct change *old, struct change *added)
{
    struct counter *counter = old->counter;
    counter->id = added->counter->id;
    counter->name = added->counter->name;
    counter->look = added->counter->look;
    counter->identities = 0;
    if (are_same_place(counter->look.place, old->before.place))
        counter->last_moved = old->last_moved;
    table_put(&game->counters, game->errors->arena, counter->id, counter);
    old->has_new_id = true;
    old->gone_from.map = NULL;
    added->counter = NULL;
}

static void join_group(struct table *groups, struct candidate *candidate, uint64_t key, struct arena *scratch)
{
    struct group *group = table_obtain_number(groups, scratch, key, sizeof *group);
    if (!group)
        return;
    candidate->group = group;
    if (candidate->change->is_new) {
        group->new_count++;
    } else {
        *(group->last_gone ? &group->last_gone->next : &group->first_gone) = candidate;
        group->last_gone = candidate;
        group->gone_count++;
    }
}

static void match_by(struct file_translation *file, struct change *changes, size_t count, unsigned likeness)
{
    struct arena_mark mark = arena_mark(&file->scratch);
    struct candidate *candidates = arena_array(&file->scratch, count, sizeof *candidates);
    struct table groups = {0};
    for (size_t i = 0; candidates && i < count; i++) {
        uint64_t key = changes[i].counter ? hash_likeness(&changes[i], likeness) : 0;
        candidates[i].change = &changes[i];
        if (key)
            join_group(&groups, &candidates[i], key, &file->scratch);
    }
    for (size_t i = 0; candidates && i < count; i++) {
        struct group *group = changes[i].counter && changes[i].is_new ? candidates[i].group : NULL;
        bool has_rivals = group && (group->gone_count > 1 || group->new_count > 1);
        if (!group || !group->first_gone || (has_rivals && !(likeness & SAME_SPOT)))
            continue;
        struct change *old = group->first_gone->change;
        group->first_gone = group->first_gone->next;
        take_over_piece(file->game, old, &changes[i]);
        old->has_rivals = has_rivals;
        old->is_guessed = !(likeness & SAME_NAME) || (has_rivals && !(likeness & SAME_STATE));
    }
    arena_rewind(&file->scratch, mark);
}

size_t match_new_pieces(struct file_translation *file, struct change *changes, size_t count)
{
    /* From the surest to the boldest. */
    static const unsigned likenesses[] = {SAME_SPOT | SAME_NAME | SAME_STATE,
                                          SAME_SPOT | SAME_NAME | SAME_STRENGTH,
                                          SAME_SPOT | SAME_NAME,
                                          SAME_NAME,
                                          SAME_SPOT | SAME_ARM,
                                          SAME_SPOT};
    bool has_new = false;
    bool has_gone = false;
    for (size_t i = 0; i < count; i++) {
        has_new = has_new || changes[i].is_new;
        has_gone = has_gone || changes[i].gone_from.map;
    }
    for (size_t i = 0; has_new && has_gone && i < COUNT_OF(likenesses); i++) {
        /* In play, a namesake that comes on elsewhere is a reinforcement. */
        if (likenesses[i] & SAME_SPOT || file->is_catching_up)
            match_by(file, changes, count, likenesses[i]);
    }
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        if (changes[i].counter)
            changes[kept++] = changes[i];
    }
    return kept;
}
