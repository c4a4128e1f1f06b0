#include "games/hex/infer/inference.h"

/* What shows in the way from one position to another. */
struct comparison {
    int weakened;     /* counters; losses cannot be undone */
    int progress;     /* counters that have lost men, tired or spent more of their movement */
    int movers;       /* of the side to move */
    int impossible;   /* moves that the side to move cannot have caused */
    int64_t distance; /* that the counters have gone; one that comes or goes counts as a hex */
};

static bool is_impossible(const struct battle *from, const struct battle *to, const struct change *change, int spent)
{
    if (!change_moves(change) || change->is_ambiguous || change_weakens(change) || change_tires(change))
        return false;
    if (change->side != from->course.side)
        return !may_have_routed(change) &&
               !is_enemy_within(to, change->before.cell, from->sides[change->side].name, REACH_OF_MELEE);

    return spent > 0 && change->saved->spent == spent &&
           !holds_enemy(from, change_after(change)->cell, from->sides[change->side].name);
}

/* One that is missing far from the enemy may only be still to arrive. */
static bool has_fallen(const struct battle *to, const struct change *change, const char *side)
{
    return !change->saved && change->family->has_losses &&
           is_enemy_within(to, change->before.cell, side, REACH_OF_MELEE);
}

static void count_change(struct comparison *comparison, const struct battle *from, const struct battle *to,
                         const struct changes *changes, const struct change *change)
{
    bool is_seen_whole = !battle_is_fogged(from, change->side);
    bool is_in_both = change->saved && !change_appears(change);
    int spent = is_in_both ? changes->known[change->unit].spent : 0;
    comparison->weakened += is_seen_whole && change_weakens(change);
    comparison->progress += is_seen_whole && (change_weakens(change) || change_tires(change) ||
                                              has_fallen(to, change, from->sides[change->side].name) ||
                                              (change->saved && change->saved->spent > spent));
    comparison->movers += change_moves(change) && change->side == from->course.side;
    comparison->impossible += is_in_both && is_impossible(from, to, change, spent);
    if (is_in_both)
        comparison->distance += board_distance(from->board, change->before.cell, change_after(change)->cell);
    else
        comparison->distance += is_seen_whole;
}

static struct comparison compare(const struct battle *from, const struct battle *to)
{
    struct arena arena = {0};
    struct tiller_words words;
    struct changes changes;
    struct comparison comparison = {0};
    if (board_size(from->board) == board_size(to->board) && !tiller_words_find(&words, from->form) &&
        match_counters(&changes, &words, from, to, &arena)) {
        for (size_t i = 0; i < changes.count; i++)
            count_change(&comparison, from, to, &changes, &changes.items[i]);
    }
    arena_free_scratch(&arena, from->arena);
    return comparison;
}

/* Who has moved says less than losses do, and only of saves from the start of their turns. */
int weigh_order(const void *one_game, const void *other_game)
{
    enum { WEIGHT_OF_LOSS = 10 };
    const struct battle *one = one_game;
    const struct battle *other = other_game;
    struct comparison forward = compare(one, other);
    struct comparison backward = compare(other, one);
    int losses = forward.weakened - backward.weakened;
    if (losses != 0 || one->course.phase_number > 0 || other->course.phase_number > 0)
        return WEIGHT_OF_LOSS * losses;
    return (forward.movers > 2 * backward.movers) - (backward.movers > 2 * forward.movers);
}

/* How much further `other` lies from a position than `one` does. */
static int64_t lead_over(const struct battle *one, const struct battle *other, const struct battle *position)
{
    return position ? compare(position, other).distance - compare(position, one).distance : 0;
}

struct succession find_succession(const void *one, const void *other, const void *before, const void *after)
{
    struct comparison forward = compare(one, other);
    struct comparison backward = compare(other, one);
    bool are_rivals =
        (forward.progress > 0 && backward.progress > 0) || (forward.impossible > 0 && backward.impossible > 0);
    if (!are_rivals && (forward.progress > 0 || backward.progress > 0 || forward.distance == 0))
        return (struct succession){backward.progress > 0, true};
    /* The earlier of the two lies on the way from the phase before to the later, and that on the way to the next. */
    int64_t leads[] = {are_rivals ? 0 : lead_over(one, other, before), -lead_over(one, other, after)};
    bool is_on_the_way = llabs(leads[0]) == forward.distance || llabs(leads[1]) == forward.distance;
    bool do_leads_agree = (leads[0] >= 0 && leads[1] >= 0) || (leads[0] <= 0 && leads[1] <= 0);
    return (struct succession){leads[0] + leads[1] < 0, !are_rivals && is_on_the_way && do_leads_agree, are_rivals};
}
