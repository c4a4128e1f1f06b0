/* The cheapest way between two hexes, by what the rule set says that each step costs and where a unit must stop. */
#include "games/hex/facts/facts.h"
#include "rules/eval/number.h"

struct request {
    uint32_t unit, start; /* the unit is only handed to the definitions */
    uint32_t goal;        /* NOWHERE to find all that costs no more than `limit` */
    struct fraction limit;
    const struct definition *cost, *stops; /* the second may be NULL */
};

/* How a search takes a cost or a stop that is in doubt. Each finds a way that is no dearer than the one before. */
enum outlook {
    OUTLOOK_WORST,    /* an estimate may be anything */
    OUTLOOK_DEAREST,  /* estimates hold, and what is unknown is at its worst */
    OUTLOOK_CHEAPEST, /* or at its best */
    OUTLOOK_BEST,     /* an estimate may be anything */
};

struct stage {
    uint32_t cell;
    struct fraction cost; /* of the cheapest way to it so far */
    const struct stage *before;
    bool is_settled;
};

struct queued {
    struct fraction cost;
    struct stage *stage;
};

struct search {
    struct query *query;
    const struct request *request;
    enum outlook outlook;
    struct table stages;  /* by cell */
    struct queued *queue; /* a heap, with the cheapest first */
    size_t count, capacity;
    doubt missing, estimate;   /* the first that it met */
    const struct stage *found; /* at the goal; NULL if no way leads there */
    struct value reached;      /* without a goal: the hexes, with the cheapest first */
};

static void enqueue(struct search *search, struct stage *stage)
{
    struct queued entry = {stage->cost, stage};
    if (!ARENA_PUSH(search->query->scratch, search->queue, search->count, search->capacity, entry))
        return;
    size_t place = search->count - 1;
    for (; place > 0 && fraction_is_less(entry.cost, search->queue[(place - 1) / 2].cost); place = (place - 1) / 2)
        search->queue[place] = search->queue[(place - 1) / 2];
    search->queue[place] = entry;
}

static struct stage *dequeue(struct search *search)
{
    struct queued *queue = search->queue;
    struct stage *cheapest = queue[0].stage;
    struct queued last = queue[--search->count];
    size_t place = 0;
    for (size_t child = 1; child < search->count; place = child, child = 2 * place + 1) {
        child += child + 1 < search->count && fraction_is_less(queue[child + 1].cost, queue[child].cost);
        if (!fraction_is_less(queue[child].cost, last.cost))
            break;
        queue[place] = queue[child];
    }
    queue[place] = last;
    return cheapest;
}

static struct value apply(struct search *search, const struct definition *definition, uint32_t thing)
{
    struct value value = query_test(search->query, definition, (const uint32_t[]){thing, search->request->unit});
    search->missing = either_doubt(search->missing, value.missing);
    search->estimate = either_doubt(search->estimate, value.estimate);
    return value;
}

static bool must_stop(struct search *search, uint32_t cell)
{
    if (!search->request->stops)
        return false;
    struct value stops = apply(search, search->request->stops, cell);
    if (stops.estimate && (search->outlook == OUTLOOK_WORST || search->outlook == OUTLOOK_BEST))
        return search->outlook == OUTLOOK_WORST;
    return search->outlook <= OUTLOOK_DEAREST ? !value_is_false(stops) : value_is_true(stops);
}

/* False if the step is barred. */
static bool find_cost(struct search *search, uint32_t step, struct fraction *cost)
{
    const struct fraction nothing = {0, 1};
    struct value value = apply(search, search->request->cost, step);
    bool is_hopeful = search->outlook >= OUTLOOK_CHEAPEST;
    *cost = is_hopeful ? value.least : value.most;
    if (value.estimate && (search->outlook == OUTLOOK_WORST || search->outlook == OUTLOOK_BEST)) {
        *cost = nothing;
        return is_hopeful;
    }
    *cost = cost->numerator < 0 ? nothing : *cost;
    return cost->denominator != 0 && (is_hopeful ? value.presence != VALUE_NONE : value.presence == VALUE_PRESENT);
}

static void try_step(struct search *search, const struct stage *from, int side)
{
    uint32_t cell = board_neighbour(board_of(search->query), from->cell, side);
    struct stage *stage =
        cell == NOWHERE ? NULL : table_obtain_number(&search->stages, search->query->scratch, cell, sizeof *stage);
    struct fraction cost;
    if (!stage || stage->is_settled || !find_cost(search, step_into(cell, hex_opposite(side)), &cost))
        return;
    cost = number_add(number_of_fraction(from->cost), number_of_fraction(cost)).most;
    if (cost.denominator == 0 || (stage->before && !fraction_is_less(cost, stage->cost)) ||
        (search->request->goal == NOWHERE && fraction_is_less(search->request->limit, cost)))
        return;
    *stage = (struct stage){cell, cost, from};
    enqueue(search, stage);
}

/* Whether a unit may leave the hex in which it starts is for a rule of its own to say. */
static struct search find_way(struct query *query, const struct request *request, enum outlook outlook)
{
    struct search search = {query, request, outlook};
    uint32_t start = request->start;
    struct stage *stage = table_obtain_number(&search.stages, query->scratch, start, sizeof *stage);
    if (stage) {
        *stage = (struct stage){start, {0, 1}};
        enqueue(&search, stage);
    }
    while (search.count > 0 && !search.found) {
        stage = dequeue(&search);
        if (stage->is_settled)
            continue;
        stage->is_settled = true;
        search.found = stage->cell == request->goal ? stage : NULL;
        if (request->goal == NOWHERE)
            query_add(query, &search.reached, (struct list_member){stage->cell});
        bool goes_on = !search.found && (!stage->before || !must_stop(&search, stage->cell));
        for (int side = 0; goes_on && side < HEX_SIDES; side++)
            try_step(&search, stage, side);
    }
    return search;
}

static bool cost_the_same(const struct search *one, const struct search *other)
{
    if (!one->found || !other->found)
        return one->found == other->found;
    return !fraction_is_less(one->found->cost, other->found->cost) &&
           !fraction_is_less(other->found->cost, one->found->cost);
}

struct way {
    struct value cost;
    const struct stage *end; /* of the cheapest that there may be */
};

/* These facts take a unit, a hex, a goal or a limit, a cost and stops. The first and the last may be missing. */
static struct request request_of(const struct query *query, const struct value *arguments)
{
    const int *types = query->fact->parameters;
    size_t start = types[0] == TYPE_UNIT;
    return (struct request){arguments[0].thing,
                            arguments[start].thing,
                            types[start + 1] == TYPE_HEX ? arguments[start + 1].thing : NOWHERE,
                            types[start + 1] == TYPE_HEX ? (struct fraction){0, 1} : arguments[start + 1].least,
                            arguments[start + 2].test,
                            types[start + 3] ? arguments[start + 3].test : NULL};
}

/* A doubt counts only if it could change the cost. */
static struct way weigh_ways(struct query *query, struct request request)
{
    struct search worst = find_way(query, &request, OUTLOOK_WORST);
    struct search best = worst.missing || worst.estimate ? find_way(query, &request, OUTLOOK_BEST) : worst;
    if (cost_the_same(&worst, &best))
        return (struct way){worst.found ? number_of_fraction(worst.found->cost) : value_none(), worst.found};
    doubt estimate = either_doubt(worst.estimate, best.estimate);
    struct search dearest = estimate ? find_way(query, &request, OUTLOOK_DEAREST) : worst;
    struct search cheapest = estimate ? find_way(query, &request, OUTLOOK_CHEAPEST) : best;
    struct value cost = cheapest.found ? number_of_fraction(cheapest.found->cost) : value_none();
    if (!cost_the_same(&dearest, &cheapest)) {
        cost.most = dearest.found ? dearest.found->cost : (struct fraction){1, 0};
        cost.presence = dearest.found ? VALUE_PRESENT : VALUE_MAYBE_NONE;
        cost.missing = either_doubt(dearest.missing, cheapest.missing);
    }
    return (struct way){value_resting_on(cost, estimate), cheapest.found};
}

static struct value way_cost(struct query *query, const struct value *arguments)
{
    return weigh_ways(query, request_of(query, arguments)).cost;
}

static struct value cheapest_way(struct query *query, const struct value *arguments)
{
    struct way way = weigh_ways(query, request_of(query, arguments));
    struct value list = {.missing = way.cost.missing, .estimate = way.cost.estimate};
    for (const struct stage *stage = way.end; stage && stage->before; stage = stage->before)
        query_add(query, &list, (struct list_member){stage->cell, list.missing, list.estimate});
    for (size_t i = 0; i < list.count / 2; i++) {
        struct list_member later = list.members[i];
        list.members[i] = list.members[list.count - 1 - i];
        list.members[list.count - 1 - i] = later;
    }
    return list;
}

static struct value listed_way_cost(struct query *query, const struct value *arguments)
{
    const struct event *event = event_of(query);
    struct request leg = {arguments[0].thing, .cost = arguments[1].test, .stops = arguments[2].test};
    if (!index_list_holds(&event->actors, leg.unit))
        return value_none();
    const struct column *origin = tables_of(query)->origin;
    struct value sum = value_resting_on(value_number(0), estimate_in(origin, leg.unit));
    leg.start = (uint32_t)column_get(origin, leg.unit, 0);
    for (size_t i = 0; i < event->path.count && sum.presence != VALUE_NONE; i++, leg.start = leg.goal) {
        leg.goal = event->path.items[i];
        int side = board_side_toward(board_of(query), leg.goal, leg.start);
        sum = number_add(
            sum, side < 0 ? weigh_ways(query, leg).cost
                          : query_test(query, leg.cost, (const uint32_t[]){step_into(leg.goal, side), leg.unit}));
    }
    return sum;
}

static bool has_reached(const struct search *search, uint32_t cell)
{
    const struct stage *stage = table_find_number(&search->stages, cell);
    return stage && stage->is_settled;
}

static struct value hexes_in_reach(struct query *query, const struct value *arguments)
{
    struct request request = request_of(query, arguments);
    struct search worst = find_way(query, &request, OUTLOOK_WORST);
    if (!worst.missing && !worst.estimate)
        return worst.reached;
    struct search best = find_way(query, &request, OUTLOOK_BEST);
    doubt missing = either_doubt(worst.missing, best.missing);
    doubt estimate = either_doubt(worst.estimate, best.estimate);
    struct search dearest = estimate ? find_way(query, &request, OUTLOOK_DEAREST) : worst;
    struct search cheapest = estimate ? find_way(query, &request, OUTLOOK_CHEAPEST) : best;
    struct value list = cheapest.reached;
    list.estimate = best.reached.count > list.count ? estimate : 0;
    for (size_t i = 0; i < list.count; i++) {
        list.members[i].missing = has_reached(&dearest, list.members[i].thing) ? 0 : missing;
        list.members[i].estimate = has_reached(&worst, list.members[i].thing) ? 0 : estimate;
    }
    return list;
}

/* clang-format off */
#define WAY TYPE_UNIT, TYPE_HEX, TYPE_HEX, TYPE_TEST
#define COST .cost_parameters = {TYPE_STEP, TYPE_UNIT}
#define STOPS .test_parameters = {TYPE_HEX, TYPE_UNIT}

const struct fact way_facts[] = {
    {"way_cost", way_cost, TYPE_NUMBER, {WAY}, COST,
     .about = N_("What the unit's cheapest way from the first hex to the second costs, or none if no way leads there. "
                 "The definition gives the cost of a step, or none if it is barred; less than 0 counts as 0.")},
    {"way_cost", way_cost, TYPE_NUMBER, {WAY, TYPE_TEST}, COST, STOPS,
     .about = N_("The same, where a way must end in any hex after its first of which the second definition is true.")},
    {"cheapest_way", cheapest_way, TYPE_HEXES, {WAY}, COST,
     .about = N_("The hexes that such a way enters, in order, to mark it on the map. Of several that cost the same it "
                 "is one.")},
    {"cheapest_way", cheapest_way, TYPE_HEXES, {WAY, TYPE_TEST}, COST, STOPS,
     .about = N_("The same, where a way must end in any hex after its first of which the second definition is true.")},
    {"listed_way_cost", listed_way_cost, TYPE_NUMBER, {TYPE_UNIT, TYPE_TEST, TYPE_TEST}, ON_MOVES, COST, STOPS,
     .about = N_("What this move costs by the hexes that the record lists: a step where two touch, and else the cheapest way "
                 "between them.")},
    {"hexes_in_reach", hexes_in_reach, TYPE_HEXES, {TYPE_UNIT, TYPE_HEX, TYPE_NUMBER, TYPE_TEST}, COST,
     .about = N_("The hex itself, and those to which the unit has a way from it that costs at most the number.")},
    {"hexes_in_reach", hexes_in_reach, TYPE_HEXES, {TYPE_UNIT, TYPE_HEX, TYPE_NUMBER, TYPE_TEST, TYPE_TEST}, COST, STOPS,
     .about = N_("The same, where a way must end in any hex after its first of which the second definition is true.")},
    {"hexes_in_reach", hexes_in_reach, TYPE_HEXES, {TYPE_HEX, TYPE_NUMBER, TYPE_TEST}, .cost_parameters = {TYPE_STEP},
     .about = N_("The same for a way that is no unit's, such as a line of supply along roads.")},
    {0},
};
/* clang-format on */
