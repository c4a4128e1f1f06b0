/* Where a way leads that must go around obstacles, as lines of supply and command do. */
#include "games/hex/facts.h"

/* A hex is listed with its firmest way, so the search is made for each of these in turn. */
enum firmness { SURE, ESTIMATED, POSSIBLE, FIRMNESS_COUNT };

struct stage {
    uint32_t cell;
    struct value is_open;    /* by the rule's definition */
    struct value is_reached; /* in the present search */
    int steps;
    bool is_seen[FIRMNESS_COUNT];
    bool is_listed;
    struct stage *next; /* in the queue */
};

struct search {
    struct query *query;
    const struct definition *test;
    struct table stages; /* by cell */
    struct stage *last;
    struct value list;
};

static enum firmness firmness_of(struct value truth)
{
    return !value_is_true(truth) ? POSSIBLE : truth.estimate ? ESTIMATED : SURE;
}

/* NULL off the map, and when memory runs out. The hex where a way starts is open whatever it holds. */
static struct stage *stage_at(struct search *search, uint32_t cell)
{
    struct stage *stage = cell == NOWHERE ? NULL : table_find_number(&search->stages, cell);
    if (stage || cell == NOWHERE || !(stage = arena_alloc(search->query->scratch, sizeof *stage)))
        return stage;
    stage->cell = cell;
    stage->is_open = search->stages.count == 0 ? value_truth(true) : query_test(search->query, search->test, &cell);
    return table_put_number(&search->stages, search->query->scratch, cell, stage) ? stage : NULL;
}

static void enter(struct search *search, struct stage *stage, const struct stage *from, enum firmness firmness)
{
    if (value_is_false(stage->is_open)) {
        search->list.estimate = either_doubt(search->list.estimate, stage->is_open.estimate);
        return;
    }
    if (stage->is_seen[firmness] || firmness_of(stage->is_open) > firmness)
        return;
    stage->is_seen[firmness] = true;
    stage->is_reached = from ? value_and(from->is_reached, stage->is_open) : stage->is_open;
    stage->steps = from ? from->steps + 1 : 0;
    stage->next = NULL;
    if (from && search->last)
        search->last->next = stage;
    search->last = stage;
    if (!stage->is_listed)
        query_add(search->query, &search->list, member_of(stage->cell, stage->is_reached));
    stage->is_listed = true;
}

static struct value reachable(struct query *query, const struct value *arguments)
{
    struct search search = {query, arguments[2].test};
    struct fraction limit = arguments[1].least;
    struct stage *start = limit.numerator < 0 ? NULL : stage_at(&search, arguments[0].thing);
    for (enum firmness firmness = SURE; start && firmness < FIRMNESS_COUNT; firmness++) {
        enter(&search, start, NULL, firmness);
        for (struct stage *from = start; from && from->steps < limit.numerator / limit.denominator; from = from->next) {
            for (int side = 0; side < HEX_SIDES; side++) {
                struct stage *stage = stage_at(&search, board_neighbour(&battle_of(query)->board, from->cell, side));
                if (stage)
                    enter(&search, stage, from, firmness);
            }
        }
    }
    return search.list;
}

/* clang-format off */
const struct fact route_facts[] = {
    {"reachable", reachable, TYPE_HEXES, {TYPE_HEX, TYPE_NUMBER, TYPE_TEST}, .test_parameters = {TYPE_HEX},
     .is_later = true,
     .about = "The hex itself, and those to which a path of at most that many steps leads if it enters only hexes of "
              "which the named definition is true. It traces a line of supply or command."},
    {0},
};
/* clang-format on */
