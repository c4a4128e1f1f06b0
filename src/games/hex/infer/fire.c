/* The shots that account for those of the enemy's losses that no melee does. */
#include "games/hex/infer/inference.h"

struct volley {
    const struct change *skirmisher; /* the one that can do the most */
    int64_t hits_of_skirmishers;
    const struct change *formed; /* the likeliest battalion or battery */
};

/* Lower is likelier: those in range before the others, and the nearer first. */
static int rank_of(const struct inference *inference, const struct change *change, uint32_t target)
{
    enum { OUT_OF_RANGE = LIMIT_NUMBER };
    const struct board *board = inference->battle->board;
    uint32_t cell = cell_now(inference, change->unit);
    return 2 * board_distance(board, cell, target) + !faces(board, cell, facing_now(inference, change->unit), target) +
           (most_hits(inference, change, target) > 0 ? 0 : OUT_OF_RANGE);
}

static void consider_firer(const struct inference *inference, struct volley *volley, const struct change *change,
                           uint32_t target)
{
    if (change->side != inference->acting || !is_on_map(inference, change))
        return;
    enum arm arm = arm_of(inference, change);
    int hits = most_hits(inference, change, target);
    if (arm == ARM_SKIRMISHER && hits > 0) {
        volley->hits_of_skirmishers += hits;
        if (!volley->skirmisher || hits > most_hits(inference, volley->skirmisher, target))
            volley->skirmisher = change;
    } else if ((arm == ARM_INFANTRY || arm == ARM_ARTILLERY) &&
               (!volley->formed || rank_of(inference, change, target) < rank_of(inference, volley->formed, target))) {
        volley->formed = change;
    }
}

/* Only if nobody is in range does it matter who is nearest of the others. */
static struct volley find_firers(const struct inference *inference, uint32_t target)
{
    struct volley volley = {0};
    struct index_list shooters = find_shooters(inference, target);
    for (size_t i = 0; i < shooters.count; i++) {
        const struct change *change = &inference->changes.items[shooters.items[i]];
        if (most_hits(inference, change, target) > 0)
            consider_firer(inference, &volley, change, target);
    }
    bool is_any_in_range = volley.skirmisher || volley.formed;
    for (size_t i = 0; i < inference->changes.count && !is_any_in_range; i++)
        consider_firer(inference, &volley, &inference->changes.items[i], target);
    return volley;
}

/* The least that accounts for the loss: skirmishers, unless it is too heavy for them and formed troops are in range. */
static const struct change *find_firer(const struct inference *inference, uint32_t target, int64_t men_lost)
{
    struct volley volley = find_firers(inference, target);
    bool is_too_heavy =
        men_lost > volley.hits_of_skirmishers && volley.formed && most_hits(inference, volley.formed, target) > 0;
    return volley.skirmisher && !is_too_heavy ? volley.skirmisher : volley.formed;
}

static void infer_shot(struct inference *inference, uint32_t cell)
{
    struct fate fate = fate_of(inference, cell);
    bool is_fogged = fate.any && battle_is_fogged(inference->battle, fate.any->side);
    const struct change *victim = fate.weakened || is_fogged ? fate.weakened : fate.gone;
    const struct change *firer =
        victim && !is_attacked(inference, cell) ? find_firer(inference, cell, fate.men_lost) : NULL;
    if (!firer)
        return;
    build_begin_event(inference->out, verb_of(inference, VERB_FIRE)->verb->code, id_of(inference, firer),
                      position_of_change(inference, victim));
    build_board_cell(inference->out, verb_of(inference, VERB_FIRE)->hexes, inference->battle->board, cell);
    const struct message *sign =
        name_sign(inference, victim, victim->saved ? N_("%s has had losses") : N_("%s is gone"));
    build_end_event(inference->out, MSG("%s, and this is the likeliest unit to have fired", sign));
}

void infer_fire(struct inference *inference)
{
    /* The shot may have come from a unit that is out of sight. */
    if (!battle_is_fogged(inference->battle, inference->acting))
        for_each_enemy_hex(inference, infer_shot);
}
