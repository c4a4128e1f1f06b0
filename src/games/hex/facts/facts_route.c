/* Where a way leads that must go around obstacles, as moves and lines of supply and command do. */
#include "games/hex/facts/facts.h"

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
                struct stage *stage = stage_at(&search, board_neighbour(board_of(query), from->cell, side));
                if (stage)
                    enter(&search, stage, from, firmness);
            }
        }
    }
    return search.list;
}

/* A search for the shortest way between two hexes. */
struct way_search {
    struct query *query;
    const struct definition *test;
    uint32_t start, goal;
};

/* Which hexes a way may pass. Each allows all that the one before does. */
enum leniency { PASS_SURE, PASS_TRUE, PASS_POSSIBLE, PASS_UNLESS_SURELY_CLOSED };

struct way {
    int32_t length; /* AMOUNT_OPEN if there is none */

    /* Why a more lenient search might find a shorter one. */
    doubt missing, estimate;
};

static bool may_pass(struct value is_open, enum leniency leniency)
{
    if (value_is_true(is_open))
        return leniency >= (is_open.estimate ? PASS_TRUE : PASS_SURE);
    if (value_is_false(is_open))
        return is_open.estimate && leniency == PASS_UNLESS_SURELY_CLOSED;
    return leniency >= PASS_POSSIBLE;
}

/* False if the cell was visited before, or memory runs out. */
static bool visit(struct query *query, struct table *visited, uint32_t cell)
{
    return !table_find_number(visited, cell) && table_put_number(visited, query->scratch, cell, visited);
}

static struct way find_way(const struct way_search *search, enum leniency leniency)
{
    struct query *query = search->query;
    struct way way = {AMOUNT_OPEN};
    struct table visited = {0};
    struct index_list queue = {0};
    if (!visit(query, &visited, search->start) || !index_list_add(&queue, query->scratch, search->start))
        return way;
    for (size_t next = 0, length = 1; next < queue.count; length++) {
        for (size_t end = queue.count; next < end; next++) {
            for (int side = 0; side < HEX_SIDES; side++) {
                uint32_t cell = board_neighbour(board_of(query), queue.items[next], side);
                if (cell == search->goal)
                    return (struct way){(int32_t)length, way.missing, way.estimate};
                if (cell == NOWHERE || !visit(query, &visited, cell))
                    continue;
                struct value is_open =
                    query_test(query, search->test, (const uint32_t[]){cell, search->start, search->goal});
                if (may_pass(is_open, leniency)) {
                    index_list_add(&queue, query->scratch, cell);
                } else {
                    way.missing = either_doubt(way.missing, is_open.missing);
                    way.estimate = either_doubt(way.estimate, is_open.estimate);
                }
            }
        }
    }
    return way;
}

/* A doubt counts only if it could change the length. */
static struct value shortest_way(struct query *query, const struct value *arguments)
{
    const struct way_search search = {query, arguments[2].test, arguments[0].thing, arguments[1].thing};
    if (search.start == search.goal)
        return value_number(0);
    struct way sure = find_way(&search, PASS_SURE);
    bool is_settled =
        (!sure.missing && !sure.estimate) || find_way(&search, PASS_UNLESS_SURELY_CLOSED).length == sure.length;
    struct way longest = is_settled ? sure : find_way(&search, PASS_TRUE);
    int32_t least = is_settled ? sure.length : find_way(&search, PASS_POSSIBLE).length;
    struct value length = least == AMOUNT_OPEN ? value_none() : value_range(least, longest.length, longest.missing);
    if (length.missing && longest.length == AMOUNT_OPEN)
        length.presence = VALUE_MAYBE_NONE;
    return value_resting_on(length, is_settled ? 0 : either_doubt(sure.estimate, longest.estimate));
}

/* clang-format off */
const struct fact route_facts[] = {
    {"reachable", reachable, TYPE_HEXES, {TYPE_HEX, TYPE_NUMBER, TYPE_TEST}, .test_parameters = {TYPE_HEX},
     .about = N_("The hex itself, and those to which a path of at most that many steps leads if it enters only hexes of "
                 "which the named definition is true. It traces a line of supply or command.")},
    {"shortest_way", shortest_way, TYPE_NUMBER, {TYPE_HEX, TYPE_HEX, TYPE_TEST},
     .test_parameters = {TYPE_HEX, TYPE_HEX, TYPE_HEX},
     .about = N_("The fewest steps from the first hex to the second, or none if no way leads there. The test names a "
                 "definition of three hexes (one between, then the two ends) that is true if a way may pass the first.")},
    {0},
};
/* clang-format on */
