#include "rules/judge/reasons.h"

#include "rules/eval/types.h"
#include "rules/judge/phrasing.h"

#include <stdlib.h>

static const char tags[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

enum { MOST_PLACES = sizeof tags - 1 };

/* The first marks that may hold, and that surely hold, for one place. */
struct candidate {
    uint32_t place;
    const struct reasoned_mark *possible, *sure;
    bool is_disputed; /* before the sure one, one of another meaning may hold */
};

struct candidates {
    struct candidate items[MOST_PLACES];
    size_t count;
};

static bool closes(enum mark_kind kind)
{
    return kind == MARK_CLOSED || kind == MARK_ZONE;
}

static bool mean_the_same(const struct reasoned_mark *one, const struct reasoned_mark *other)
{
    return one->kind == other->kind || (closes(one->kind) && closes(other->kind));
}

/* A unit that cannot be seen may close an open place, or lift a zone of control. */
static bool may_be_upset(const struct evaluator *evaluator, const struct reasoned_mark *mark, uint32_t place)
{
    const struct vocabulary *vocabulary = evaluator->ruleset->vocabulary;
    return (mark->kind == MARK_OPEN || mark->kind == MARK_ZONE) && vocabulary->is_unseen &&
           vocabulary->is_unseen(evaluator->query.untracked_world, place);
}

static void consider(struct candidates *candidates, const struct reasoned_mark *mark, uint32_t place, bool is_sure)
{
    struct candidate *candidate = candidates->items;
    while (candidate < candidates->items + candidates->count && candidate->place != place)
        candidate++;
    if (candidate == candidates->items + MOST_PLACES)
        return;
    if (candidate == candidates->items + candidates->count)
        candidates->items[candidates->count++] = (struct candidate){place, mark};
    if (candidate->sure)
        return;
    candidate->is_disputed = candidate->is_disputed || !mean_the_same(candidate->possible, mark);
    candidate->sure = is_sure ? mark : NULL;
}

/* False if the record cannot tell one of the marks, for a later one would then take its places. */
static bool gather(struct evaluator *evaluator, const struct check *check, struct candidates *candidates)
{
    for (size_t i = 0; i < check->reasoned_mark_count; i++) {
        const struct reasoned_mark *mark = &check->reasoned_marks[i];
        if (!evaluator_can_tell(evaluator, mark->needs, mark->duties))
            return false;
        struct value places = evaluate(evaluator, mark->places);
        for (size_t j = 0; j < places.count; j++) {
            struct list_member member = places.members[j];
            consider(candidates, mark, member.thing,
                     !member.missing && !member.estimate && !may_be_upset(evaluator, mark, member.thing));
        }
    }
    return true;
}

static int compare_places(const void *one, const void *other)
{
    const struct candidate *left = one;
    const struct candidate *right = other;
    return (left->place > right->place) - (left->place < right->place);
}

static void add_unit(struct query *query, struct value *units, uint32_t unit)
{
    if (value_is_false(list_holds(*units, unit)))
        query_add(query, units, (struct list_member){unit});
}

static struct value find_named_units(struct evaluator *evaluator, struct message_template reason,
                                     const struct frame *frame)
{
    int unit_type = evaluator->ruleset->vocabulary->culprit_type;
    struct value units = {0};
    for (size_t i = 0; i < reason.count; i++) {
        const struct node *node = reason.parts[i].value;
        if (!node || (node->type & ~TYPE_LIST) != unit_type)
            continue;
        struct value value = evaluate_in(evaluator, node, frame);
        struct value named = node->type & TYPE_LIST ? phrase_named_members(evaluator, value) : (struct value){0};
        for (size_t j = 0; j < named.count; j++)
            add_unit(&evaluator->query, &units, named.members[j].thing);
        if (node->type == unit_type && !value.missing)
            add_unit(&evaluator->query, &units, value.thing);
    }
    return units;
}

/* `reason` may be NULL, and so may the result. */
static const struct message *word_reason(struct arena *arena, enum mark_kind kind, const struct message *reason)
{
    const struct message *state = closes(kind)            ? MSG_IN("place", "closed")
                                  : kind == MARK_OPEN     ? MSG_IN("place", "open")
                                  : kind == MARK_IN_DOUBT ? MSG_IN("place", "not certain")
                                                          : NULL;
    return message_keep(arena, state && reason ? MSG_LAYOUT("%s: %s", state, reason) : state ? state : reason);
}

static void add_reason(struct evaluator *evaluator, struct candidate candidate, struct involvement *involved,
                       struct illustration *illustration, struct arena *arena)
{
    bool is_sure = candidate.sure && !candidate.is_disputed;
    const struct reasoned_mark *mark = is_sure ? candidate.sure : candidate.possible;
    int place_type = evaluator->ruleset->vocabulary->place_type;
    struct value place = {.thing = candidate.place};
    struct frame frame = {0};
    frame_bind(evaluator, &frame, mark->places->slot, place_type, place);
    const struct message *because = phrase_shown(evaluator, mark->because, &frame);
    enum mark_kind kind = is_sure ? mark->kind : MARK_IN_DOUBT;
    struct reason reason = {arena_text_part(arena, &tags[illustration->reason_count], 1),
                            message_keep(arena, phrase_value(evaluator, place_type, place)),
                            word_reason(arena, kind, because)};
    if (!reason.text || !reason.tag)
        return;
    struct reasoned_place drawn = {candidate.place, kind, reason.tag};
    if (because)
        drawn.units = find_named_units(evaluator, mark->because, &frame);
    ARENA_APPEND(arena, illustration->reasons, illustration->reason_count, reason);
    ARENA_APPEND(evaluator->query.scratch, involved->reasoned_places, involved->reasoned_place_count, drawn);
}

/* Only the game knows their ids, and it gives them as it describes a finding. */
static void name_units(struct evaluator *evaluator, struct involvement *involved)
{
    struct involvement named = {0};
    for (size_t i = 0; i < involved->reasoned_place_count; i++) {
        struct value units = involved->reasoned_places[i].units;
        for (size_t j = 0; j < units.count; j++) {
            uint32_t unit = units.members[j].thing;
            if (value_is_false(list_holds(involved->culprits, unit)) &&
                value_is_false(list_holds(involved->others, unit)))
                add_unit(&evaluator->query, &named.others, unit);
        }
    }
    if (named.others.count == 0)
        return;
    struct finding described = {0};
    evaluator->ruleset->vocabulary->describe(evaluator->query.untracked_world, &named, &described,
                                             evaluator->query.scratch);
    involved->further_units = described.units;
    involved->further_unit_count = described.unit_count;
}

void reasons_find(struct evaluator *evaluator, const struct check *check, struct involvement *involved,
                  struct illustration *illustration, struct arena *arena)
{
    struct effort before = evaluator->effort;
    struct candidates candidates = {0};
    if (gather(evaluator, check, &candidates)) {
        qsort(candidates.items, candidates.count, sizeof *candidates.items, compare_places);
        for (size_t i = 0; i < candidates.count; i++)
            add_reason(evaluator, candidates.items[i], involved, illustration, arena);
    }
    if (evaluator->effort.failure)
        illustration->reason_count = involved->reasoned_place_count = 0;
    name_units(evaluator, involved);
    evaluator->effort = before;
}
