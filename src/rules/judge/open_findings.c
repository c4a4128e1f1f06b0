#include "rules/judge/open_findings.h"

#include "rules/eval/types.h"
#include "rules/judge/phrasing.h"
#include "rules/judge/reasons.h"

#include <stdlib.h>
#include <string.h>

static uint64_t history_key(const struct open_findings *findings, const struct rule *rule, uint32_t subject,
                            uint8_t party)
{
    uint64_t place = (uint64_t)(rule - findings->evaluator->ruleset->rules);
    return place << 40 | (uint64_t)party << 32 | subject;
}

static struct value evaluate_things(struct evaluator *evaluator, const struct node *node)
{
    return node ? phrase_named_members(evaluator, evaluate(evaluator, node)) : (struct value){0};
}

static struct value find_culprits(struct evaluator *evaluator, const struct check *check)
{
    struct value culprits = evaluate_things(evaluator, check->culprits);
    if (!check->culprits && check->subjects &&
        check->subjects->type == (evaluator->ruleset->vocabulary->culprit_type | TYPE_LIST))
        query_add(&evaluator->query, &culprits, (struct list_member){evaluator->effort.subject});
    return culprits;
}

static void keep_culprits(struct open_findings *findings, struct open_finding *open, struct value culprits)
{
    struct query lasting = {.scratch = findings->errors->arena};
    for (size_t i = 0; i < culprits.count; i++) {
        if (value_is_false(list_holds(open->culprits, culprits.members[i].thing)))
            query_add(&lasting, &open->culprits, culprits.members[i]);
    }
}

static void await_excuses(struct open_findings *findings, const struct check *check, struct open_finding *open)
{
    for (size_t i = 0; i < check->clause_count; i++) {
        if (check->clauses[i].kind != CLAUSE_LATER_EXCUSE)
            continue;
        struct waiting *waiting = arena_alloc(findings->errors->arena, sizeof *waiting);
        if (!waiting)
            return;
        *waiting = (struct waiting){open, &check->clauses[i], findings->evaluator->effort.subject, findings->waiting};
        findings->waiting = waiting;
    }
}

static void add_basis(struct message_list *sentences, struct arena *arena, const struct finding *finding)
{
    bool is_of_log = finding->at.step > 0;
    const struct message *evidence = finding->evidence;
    if (finding->basis == BASIS_TYPED)
        message_list_add(sentences, arena, MSG("This event was typed into the record, so it counts as stated."));
    else if (finding->basis == BASIS_INFERRED && evidence && (evidence->count > 0 || *evidence->id))
        message_list_add(sentences, arena,
                         is_of_log ? MSG("Inferred from the log: %s.", evidence)
                                   : MSG("Inferred from the saves: %s.", evidence));
    else if (finding->basis == BASIS_INFERRED)
        message_list_add(sentences, arena, is_of_log ? MSG("Inferred from the log.") : MSG("Inferred from the saves."));
}

static void word_finding(struct open_findings *findings, const struct check *check, const struct weighing *weighing,
                         const struct moment *moment, struct finding *finding)
{
    struct arena *scratch = findings->evaluator->query.scratch;
    struct message_list sentences = {0};
    if (moment->thought) {
        bool is_sure = weighing->verdict == VERDICT_VIOLATION && !moment->evidence;
        message_list_add(&sentences, scratch,
                         is_sure ? MSG("%s would break %s:", moment->thought, finding->rule->id)
                                 : MSG("%s might break %s:", moment->thought, finding->rule->id));
        finding->basis = moment->evidence ? BASIS_INFERRED : BASIS_AHEAD;
        finding->evidence =
            moment->evidence ? message_keep(findings->errors->arena, moment->evidence) : finding->evidence;
        finding->verdict = weighing->verdict == VERDICT_UNKNOWN && !moment->evidence ? VERDICT_UNKNOWN : VERDICT_REVIEW;
    }
    verdict_explain(findings->evaluator, check, weighing, &sentences);
    add_basis(&sentences, scratch, finding);
    finding->message = message_keep(findings->errors->arena, MSG_JOINED(sentences, " "));
}

/* Several attacks that are tried on one hex may all find the same blocker. */
static bool is_repeated_thought(struct open_findings *findings, const struct rule *rule, struct value culprits,
                                const struct moment *moment)
{
    struct arena *arena = findings->errors->arena;
    char *key = arena_format(arena, "%d %s %lu", moment->turn, rule->id,
                             culprits.count > 0 ? culprits.members[0].thing + 1UL : 0UL);
    struct message_list *thoughts = key ? table_obtain(&findings->thoughts, arena, key, sizeof *thoughts) : NULL;
    if (!thoughts || message_list_has(*thoughts, moment->thought))
        return true;
    message_list_add(thoughts, arena, moment->thought);
    return false;
}

static bool blames_bystander(struct value culprits, const struct moment *moment)
{
    for (size_t i = 0; i < moment->attacker_count && culprits.count > 0; i++) {
        if (moment->attackers[i] == culprits.members[0].thing)
            return false;
    }
    return culprits.count > 0;
}

static bool is_dropped(struct open_findings *findings, const struct rule *rule, const struct check *check,
                       const struct weighing *weighing, const struct moment *moment)
{
    bool lacks_fact = moment->needs_all_facts && weighing->missing && moment->kind != MOMENT_OF_SETUP;
    if (!moment->thought)
        return lacks_fact;
    struct value culprits = find_culprits(findings->evaluator, check);
    if (lacks_fact ? !moment->evidence || !blames_bystander(culprits, moment) : moment->was_judged)
        return true;
    return is_repeated_thought(findings, rule, culprits, moment);
}

/* The attackers count among the culprits only for what an excerpt keeps. */
static void keep_attackers(struct open_findings *findings, struct open_finding *open, const struct moment *moment)
{
    struct query lasting = {.scratch = findings->errors->arena};
    for (size_t i = 0; i < moment->attacker_count && open->culprits.count > 0; i++)
        query_add(&lasting, &open->culprits, (struct list_member){moment->attackers[i]});
}

static struct involvement find_involved(struct evaluator *evaluator, const struct check *check)
{
    return (struct involvement){find_culprits(evaluator, check), evaluate_things(evaluator, check->others),
                                evaluate_things(evaluator, check->places), .are_places_a_way = check->marks_way};
}

/* What is only drawn must not change what is found. `is_new` is false if the finding was made at an earlier moment. */
static void illustrate(struct open_findings *findings, const struct check *check, bool is_new, struct finding *finding)
{
    struct evaluator *evaluator = findings->evaluator;
    struct arena *arena = findings->errors->arena;
    struct effort before = evaluator->effort;
    struct illustration *illustration =
        findings->observer.see && !before.failure ? arena_alloc(arena, sizeof *illustration) : NULL;
    if (!illustration)
        return;
    struct measurement measurement = is_new ? phrase_measurement(evaluator, check) : (struct measurement){0};
    illustration->measured = message_keep(arena, measurement.measured);
    illustration->limit = message_keep(arena, measurement.limit);
    struct involvement involved = find_involved(evaluator, check);
    involved.allowed = evaluate_things(evaluator, check->allowed);
    involved.burning = evaluate_things(evaluator, check->burning);
    involved.measured = measurement.number;
    reasons_find(evaluator, check, &involved, illustration, arena);
    findings->observer.see(findings->observer.user, &involved, illustration, finding);
    evaluator->effort = before;
}

/* Lets the game fill in its part of the finding. */
static struct involvement describe(struct open_findings *findings, const struct check *check, struct finding *finding)
{
    struct evaluator *evaluator = findings->evaluator;
    struct involvement involved = find_involved(evaluator, check);
    evaluator->ruleset->vocabulary->describe(evaluator->query.untracked_world, &involved, finding,
                                             findings->errors->arena);
    return involved;
}

static struct open_finding *open_finding(struct open_findings *findings, const struct rule *rule,
                                         const struct check *check, const struct weighing *weighing,
                                         const struct moment *moment)
{
    struct evaluator *evaluator = findings->evaluator;
    struct arena *arena = findings->errors->arena;
    if (findings->count == LIMIT_FINDINGS) {
        errors_add(findings->errors, findings->items[findings->count - 1]->finding.at,
                   MSG("the game has more than the limit of %d findings; the rest was not read", LIMIT_FINDINGS));
        findings->errors->is_closed = true;
        return NULL;
    }
    struct open_finding *open = evaluator->effort.failure ? NULL : arena_alloc(arena, sizeof *open);
    if (!open)
        return NULL;
    struct finding *finding = &open->finding;
    *finding = (struct finding){rule, weighing->verdict, .turn = moment->turn, .last_turn = moment->turn};
    finding->is_sketched = findings->count < LIMIT_SKETCHED_FINDINGS;
    if (!moment->statement)
        finding->at = duties_find_origin(findings->duties, check, evaluator->effort.subject);
    finding->missing_doubt = weighing->missing;
    if (weighing->missing)
        finding->missing = message_keep(arena, phrase_doubt(evaluator, weighing->missing));
    struct involvement involved = describe(findings, check, finding);
    word_finding(findings, check, weighing, moment, finding);
    keep_culprits(findings, open, involved.culprits);
    keep_attackers(findings, open, moment);
    illustrate(findings, check, true, finding);
    if (arena->failed || evaluator->query.scratch->failed || evaluator->effort.failure)
        return NULL;
    if (finding->verdict == VERDICT_VIOLATION)
        await_excuses(findings, check, open);
    open->number = findings->count;
    return ARENA_APPEND(arena, findings->items, findings->count, open) ? open : NULL;
}

void open_findings_judge(struct open_findings *findings, const struct rule *rule, const struct check *check,
                         struct list_member subject, const struct moment *moment)
{
    struct evaluator *evaluator = findings->evaluator;
    struct arena *arena = findings->errors->arena;
    uint64_t key = history_key(findings, rule, subject.thing, moment->party);
    struct standing_history *history = rule->is_standing ? table_find_number(&findings->standing, key) : NULL;
    struct open_finding *running = history && history->round + 1 == moment->round ? history->latest : NULL;
    evaluator->effort.subject = subject.thing;
    evaluator->was_in_setup = history && history->was_in_setup;
    evaluator->was_violation = running && running->finding.verdict == VERDICT_VIOLATION;

    struct weighing weighing;
    if (!verdict_weigh(evaluator, check, member_truth(subject), moment->cap, &weighing) ||
        is_dropped(findings, rule, check, &weighing, moment))
        return;
    if (rule->is_standing && !(history = table_obtain_number(&findings->standing, arena, key, sizeof *history)))
        return;
    if (history && moment->kind == MOMENT_OF_SETUP) {
        history->was_in_setup = true;
        struct finding breach = {rule, .turn = moment->turn};
        describe(findings, check, &breach);
        if (!evaluator->effort.failure)
            ARENA_APPEND(arena, findings->setup_breaches, findings->setup_breach_count, breach);
        return;
    }
    if (running && running->finding.verdict == weighing.verdict) {
        running->finding.last_turn = moment->turn;
        keep_culprits(findings, running, find_culprits(evaluator, check));
        /* It began before the drawing did, and today's numbers need not be those of its message. */
        if (!running->finding.illustration)
            illustrate(findings, check, false, &running->finding);
    } else {
        running = open_finding(findings, rule, check, &weighing, moment);
    }
    if (history) {
        history->latest = running;
        history->round = moment->round;
    }
}

static void soften(struct open_findings *findings, struct finding *finding, struct weighing weighing)
{
    struct arena *scratch = findings->evaluator->query.scratch;
    struct message_list sentences = {0};
    message_list_add(&sentences, scratch, finding->message);
    verdict_add_reason(findings->evaluator, &weighing, &sentences);
    findings->errors->arena->failed |= scratch->failed;
    const struct message *message = message_keep(findings->errors->arena, MSG_JOINED(sentences, " "));
    finding->message = message ? message : finding->message;
    finding->verdict = VERDICT_REVIEW;
}

static void try_excuse(struct open_findings *findings, const struct waiting *waiting)
{
    struct finding *finding = &waiting->open->finding;
    findings->evaluator->effort.subject = waiting->subject;
    struct value excused = evaluate(findings->evaluator, waiting->excuse->condition);
    if (findings->evaluator->effort.failure) {
        xml_error(
            findings->errors, finding->rule->element->tag,
            MSG("a later excuse of \"%s\" was given up: %s", finding->rule->id, findings->evaluator->effort.failure));
        soften(findings, finding, (struct weighing){VERDICT_REVIEW, .cap = MSG("its excuse could not be worked out")});
    } else if (!value_is_false(excused) || excused.estimate) {
        soften(findings, finding,
               (struct weighing){VERDICT_REVIEW, excused.missing, excused.estimate,
                                 value_is_true(excused) ? waiting->excuse : NULL});
    }
}

void open_findings_try_later_excuses(struct open_findings *findings, int trigger)
{
    for (struct waiting **link = &findings->waiting; *link;) {
        struct waiting *waiting = *link;
        const struct finding *finding = &waiting->open->finding;
        if (finding->verdict == VERDICT_VIOLATION && (waiting->excuse->triggers >> trigger & 1))
            try_excuse(findings, waiting);
        if (finding->verdict != VERDICT_VIOLATION || (waiting->excuse->until >> trigger & 1))
            *link = waiting->next;
        else
            link = &waiting->next;
    }
}

static bool is_wanted(const struct evaluator *evaluator, struct value culprits)
{
    const struct vocabulary *vocabulary = evaluator->ruleset->vocabulary;
    for (size_t i = 0; i < culprits.count; i++) {
        if (!vocabulary->is_judged ||
            vocabulary->is_judged(evaluator->query.untracked_world, culprits.members[i].thing))
            return true;
    }
    return culprits.count == 0;
}

static bool share_culprit(struct value one, struct value other)
{
    for (size_t i = 0; i < one.count; i++) {
        if (!value_is_false(list_holds(other, one.members[i].thing)))
            return true;
    }
    return one.count == 0 && other.count == 0;
}

static bool yields_to(const struct open_finding *open, const struct open_finding *other)
{
    const struct word_list *ids = &open->finding.rule->yields_to;
    for (size_t i = 0; i < ids->count && other->finding.verdict >= open->finding.verdict; i++) {
        if (text_equal(ids->words[i], other->finding.rule->id))
            return share_culprit(open->culprits, other->culprits);
    }
    return false;
}

static bool is_of_same_line(const struct finding *one, const struct finding *other)
{
    return one->turn == other->turn && one->at.line == other->at.line && one->at.step == other->at.step &&
           text_equal(one->at.file, other->at.file);
}

/* The findings of one line were opened one after another. One that is left out hides no other, so some always stays. */
static bool is_outranked(const struct open_findings *findings, size_t place)
{
    const struct open_finding *open = findings->items[place];
    size_t first = place > LIMIT_PRECEDENCE ? place - LIMIT_PRECEDENCE : 0;
    for (size_t i = first;
         open->finding.rule->yields_to.count > 0 && i < findings->count && i <= place + LIMIT_PRECEDENCE; i++) {
        const struct open_finding *other = findings->items[i];
        if (i != place && !other->is_left_out && is_of_same_line(&open->finding, &other->finding) &&
            yields_to(open, other))
            return true;
    }
    return false;
}

/* A line of a save says nothing of when something happened, so such findings keep the order they came in. */
static struct position place_in_play(const struct finding *finding)
{
    bool is_derived = finding->basis == BASIS_OBSERVED || finding->basis == BASIS_INFERRED;
    return is_derived && finding->at.step == 0 ? (struct position){.file = ""} : finding->at;
}

static int compare_places(const void *left_place, const void *right_place)
{
    const struct open_finding *left = *(struct open_finding *const *)left_place;
    const struct open_finding *right = *(struct open_finding *const *)right_place;
    if (left->finding.turn != right->finding.turn)
        return left->finding.turn < right->finding.turn ? -1 : 1;
    struct position first = place_in_play(&left->finding);
    struct position second = place_in_play(&right->finding);
    int by_file = strcmp(first.file, second.file);
    if (by_file != 0)
        return by_file;
    if (first.line != second.line)
        return first.line < second.line ? -1 : 1;
    return (left->number > right->number) - (left->number < right->number);
}

void open_findings_close(struct open_findings *findings, struct judgement *judgement)
{
    judgement->findings = arena_array(findings->errors->arena, findings->count, sizeof *judgement->findings);
    judgement->setup_breaches = findings->setup_breaches;
    judgement->setup_breach_count = findings->setup_breach_count;
    if (!judgement->findings || findings->count == 0)
        return;
    for (size_t i = 0; i < findings->count; i++)
        findings->items[i]->is_left_out = !is_wanted(findings->evaluator, findings->items[i]->culprits);
    for (size_t i = findings->count; i > 0; i--)
        findings->items[i - 1]->is_left_out |= is_outranked(findings, i - 1);
    qsort((void *)findings->items, findings->count, sizeof(struct open_finding *), compare_places);
    for (size_t i = 0; i < findings->count; i++) {
        if (!findings->items[i]->is_left_out)
            judgement->findings[judgement->finding_count++] = findings->items[i]->finding;
    }
}
