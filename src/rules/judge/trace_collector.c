#include "rules/judge/trace_collector.h"

#include "rules/judge/phrasing.h"
#include "rules/judge/verdict.h"

bool trace_collector_open(struct trace_collector *collector, const struct ruleset *ruleset,
                          struct trace_request trace_request, struct position at, struct errors *errors)
{
    struct suggestion word = {.typed = trace_request.rule};
    const struct rule *rule = trace_request.rule ? ruleset_find_rule(ruleset, &word) : NULL;
    *collector = (struct trace_collector){trace_request, errors->arena, {rule}};
    return !trace_request.rule || (rule && !rule->is_note) ||
           mention_report_unknown(ruleset, trace_request.rule, at, errors);
}

bool trace_collector_wants(const struct trace_collector *collector, const struct rule *rule,
                           const struct moment *moment)
{
    return rule == collector->trace.rule && moment->kind != MOMENT_OF_SETUP &&
           !(moment->thought && collector->trace_request.is_for_complaint) &&
           moment->turn >= collector->trace_request.first_turn && moment->turn <= collector->trace_request.last_turn;
}

/* One case while it is taken. */
struct collection {
    struct trace_collector *collector;
    struct evaluator *evaluator;
    const struct check *check;
    const struct moment *moment;
    struct finding described;
    struct finding_unit *asked_unit; /* among those described; or NULL */
    struct traced_case traced;
};

static struct value with_event_units(struct evaluator *evaluator, struct value units)
{
    struct value all = evaluator->ruleset->vocabulary->list_event_units(&evaluator->query);
    for (size_t i = 0; i < units.count; i++)
        query_add(&evaluator->query, &all, units.members[i]);
    return all;
}

/* Lets the game say where and when this is, and whom it concerns. */
static void describe(struct collection *collection, bool has_subject, bool is_judged)
{
    struct evaluator *evaluator = collection->evaluator;
    const struct check *check = collection->check;
    const struct vocabulary *vocabulary = evaluator->ruleset->vocabulary;
    struct involvement involved = {0};
    bool is_culprit = has_subject && check->subjects->type == (vocabulary->culprit_type | TYPE_LIST);
    if (has_subject)
        collection->traced.subject =
            phrase_value(evaluator, check->subjects->type & ~TYPE_LIST, value_thing(evaluator->effort.subject));
    if (is_culprit)
        query_add(&evaluator->query, &involved.culprits, (struct list_member){evaluator->effort.subject});
    if (is_judged && check->culprits)
        *(is_culprit ? &involved.others : &involved.culprits) = evaluate(evaluator, check->culprits);
    if (is_judged && !is_culprit && check->others)
        involved.others = evaluate(evaluator, check->others);
    if (is_judged && !is_culprit)
        involved.others = with_event_units(evaluator, involved.others);
    collection->described = (struct finding){collection->collector->trace.rule, .turn = collection->moment->turn,
                                             .last_turn = collection->moment->turn};
    vocabulary->describe(evaluator->query.untracked_world, &involved, &collection->described, evaluator->query.scratch);
}

static bool concerns_asked_unit(struct collection *collection)
{
    const char *asked = collection->collector->trace_request.unit;
    const struct evaluator *evaluator = collection->evaluator;
    /* A subject that is no unit, such as a hex, is asked for by the name that the report shows. */
    const char *name =
        asked ? sentence_of(evaluator->query.scratch, evaluator->ruleset->words, collection->traced.subject) : NULL;
    for (size_t i = 0; asked && i < collection->described.unit_count && !collection->asked_unit; i++) {
        struct finding_unit *unit = &collection->described.units[i];
        if ((unit->id && text_same(unit->id, asked)) || (unit->name && text_same(unit->name, asked)))
            collection->asked_unit = unit;
    }
    return !asked || collection->asked_unit || (name && text_same(name, asked));
}

/* Counts the case, and says whether there is room to show it. */
static bool admit(struct collection *collection, enum case_kind kind)
{
    collection->traced.kind = kind;
    return collection->collector->trace.counts[kind]++ < LIMIT_WHY_CASES;
}

/* NULL if there is no observer. */
static struct illustration *illustrate(const struct trace_collector *collector, struct finding finding)
{
    struct illustration *illustration =
        collector->observer->see ? arena_alloc(collector->arena, sizeof *illustration) : NULL;
    if (illustration)
        collector->observer->see(collector->observer->user, &(struct involvement){0}, illustration, &finding);
    return finding.illustration ? illustration : NULL;
}

static struct finding describe_as_finding(const struct collection *collection)
{
    struct evaluator *evaluator = collection->evaluator;
    struct involvement involved = {0};
    if (collection->check->culprits)
        involved.culprits = evaluate(evaluator, collection->check->culprits);
    if (collection->check->others)
        involved.others = evaluate(evaluator, collection->check->others);
    struct finding finding = {collection->described.rule, .at = collection->described.at,
                              .turn = collection->moment->turn};
    evaluator->ruleset->vocabulary->describe(evaluator->query.untracked_world, &involved, &finding,
                                             evaluator->query.scratch);
    return finding;
}

/* A complaint must be no way to learn where other units stand, so its picture has no other and no marks. */
static void illustrate_complaint(struct collection *collection)
{
    struct arena *arena = collection->collector->arena;
    struct traced_case *traced = &collection->traced;
    struct finding alone = collection->described;
    alone.units = collection->asked_unit;
    alone.unit_count = 1;
    struct illustration *illustration = alone.units ? illustrate(collection->collector, alone) : NULL;
    traced->illustration = illustration;
    if (!illustration || !traced_case_applies(traced))
        return;
    struct measurement measurement = phrase_measurement(collection->evaluator, collection->check);
    illustration->measured = message_keep(arena, measurement.measured);
    illustration->limit = measurement.measured ? message_keep(arena, measurement.limit) : NULL;
    const struct illustration *whole = illustrate(collection->collector, describe_as_finding(collection));
    traced->rests_on = whole ? &whole->cause : NULL;
}

static void enter(struct collection *collection, const struct message *summary, bool has_lines)
{
    struct arena *arena = collection->collector->arena;
    struct rule_trace *trace = &collection->collector->trace;
    struct traced_case *traced = &collection->traced;
    traced->at = collection->described.at;
    traced->at.file = traced->at.file ? arena_text(arena, traced->at.file) : NULL;
    traced->turn = collection->moment->turn;
    traced->when = message_keep(arena, collection->described.when);
    traced->trigger = collection->evaluator->ruleset->vocabulary->triggers[collection->moment->trigger];
    traced->subject = message_keep(arena, traced->subject);
    traced->summary = message_keep(arena, summary);
    if (collection->collector->trace_request.is_for_complaint) {
        trace_parts_add(collection->evaluator, collection->check, traced, arena);
        illustrate_complaint(collection);
    } else if (has_lines) {
        trace_lines_add(collection->evaluator, collection->check, traced, arena);
    }
    if (!arena->failed)
        ARENA_APPEND(arena, trace->cases, trace->case_count, *traced);
}

static bool has_false_when(struct collection *collection)
{
    for (size_t i = 0; i < collection->check->clause_count; i++) {
        const struct clause *clause = &collection->check->clauses[i];
        if (clause->kind == CLAUSE_WHEN && value_is_false(evaluate(collection->evaluator, clause->condition)))
            return true;
    }
    return false;
}

static void enter_finding(struct collection *collection, const struct weighing *weighing)
{
    const struct message *thought = collection->moment->thought;
    struct message_list sentences = {0};
    if (thought)
        message_list_add(&sentences, collection->evaluator->query.scratch, MSG("%s was tried in thought.", thought));
    verdict_explain(collection->evaluator, collection->check, weighing, &sentences);
    collection->traced.verdict = thought && weighing->verdict == VERDICT_VIOLATION ? VERDICT_REVIEW : weighing->verdict;
    enter(collection, MSG_JOINED(sentences, " "), true);
}

void trace_collector_take_subject(struct trace_collector *collector, struct evaluator *evaluator,
                                  const struct check *check, struct list_member subject, const struct moment *moment)
{
    struct collection collection = {collector, evaluator, check, moment};
    struct weighing weighing;
    if (evaluator->effort.failure)
        return;
    describe(&collection, check->subjects != NULL, true);
    if (!concerns_asked_unit(&collection))
        return;
    bool is_found = verdict_weigh(collection.evaluator, check, member_truth(subject), moment->cap, &weighing);
    bool is_dropped = is_found && moment->needs_all_facts && weighing.missing && !moment->evidence;
    if (!admit(&collection, is_found && !is_dropped ? CASE_FINDING : CASE_SILENT))
        return;
    if (is_dropped)
        enter(&collection, MSG("It depends on what this side cannot see, so it is not reported."), true);
    else if (is_found)
        enter_finding(&collection, &weighing);
    else if (has_false_when(&collection))
        enter(&collection, MSG("A \"when\" is false, so the rule does not apply."), true);
    else
        enter(&collection, MSG("No \"violation\" and no \"review\" holds."), true);
}

/* Without a unit to ask about, all of them make one case. */
static void take_passed_over(const struct collection *start, struct value others)
{
    const struct message *reason = MSG("The \"where\" of \"each\" is false.");
    struct collection collection = *start;
    if (!collection.collector->trace_request.unit) {
        describe(&collection, false, false);
        collection.traced.subject = phrase_value(collection.evaluator, collection.check->subjects->type, others);
        if (others.count > 0 && admit(&collection, CASE_PASSED_OVER))
            enter(&collection, reason, false);
        return;
    }
    struct scratch_mark mark = evaluator_mark(start->evaluator);
    struct effort effort = start->evaluator->effort;
    for (size_t i = 0; i < others.count; i++) {
        collection = *start;
        collection.evaluator->effort.subject = others.members[i].thing;
        describe(&collection, true, false);
        if (concerns_asked_unit(&collection) && admit(&collection, CASE_PASSED_OVER))
            enter(&collection, reason, true);
        evaluator_release(start->evaluator, &mark);
        start->evaluator->effort = effort;
    }
}

void trace_collector_take_others(struct trace_collector *collector, struct evaluator *evaluator,
                                 const struct check *check, struct value subjects, const struct moment *moment)
{
    struct collection collection = {collector, evaluator, check, moment};
    collector->trace.moments++;
    if (!check->subjects || evaluator->effort.failure)
        return;
    struct value source = evaluate(collection.evaluator, check->subjects->operands[LOOP_SOURCE]);
    struct value others = {0};
    /* The subjects are in the order of their source. */
    for (size_t i = 0, taken = 0; i < source.count; i++) {
        if (taken < subjects.count && subjects.members[taken].thing == source.members[i].thing)
            taken++;
        else
            query_add(&collection.evaluator->query, &others, (struct list_member){source.members[i].thing});
    }
    take_passed_over(&collection, others);
}
