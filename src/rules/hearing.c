#include "rules/hearing.h"

#include "rules/agreement.h"
#include "rules/types.h"
#include "rules/verdict.h"

bool hearing_open(struct hearing *hearing, const struct ruleset *ruleset, struct inquiry inquiry, struct position at,
                  struct errors *errors)
{
    struct suggestion word = {.typed = inquiry.rule};
    const struct rule *rule = inquiry.rule ? ruleset_find_rule(ruleset, &word) : NULL;
    *hearing = (struct hearing){inquiry, errors->arena, {rule}};
    return !inquiry.rule || (rule && !rule->is_note) || choices_report_unknown(ruleset, inquiry.rule, at, errors);
}

bool hearing_wants(const struct hearing *hearing, const struct rule *rule, const struct moment *moment)
{
    return rule == hearing->testimony.rule && moment->kind != MOMENT_OF_SETUP &&
           moment->turn >= hearing->inquiry.first_turn && moment->turn <= hearing->inquiry.last_turn;
}

/* One case while it is taken. The evaluator is a copy, so that the judge's own keeps its steps. */
struct sitting {
    struct hearing *hearing;
    struct evaluator evaluator;
    const struct check *check;
    const struct moment *moment;
    struct finding described;
    struct heard_case heard;
};

static const char *print_value(struct sitting *sitting, int type, struct value value)
{
    struct buffer text = {0};
    const struct ruleset *ruleset = sitting->evaluator.ruleset;
    value_say(&text, (struct voice){ruleset->vocabulary, sitting->evaluator.query.world, ruleset->words}, type, value);
    return buffer_finish(&text, sitting->evaluator.query.scratch);
}

/* Lets the game say where and when this is, and whom it concerns. */
static void describe(struct sitting *sitting, bool has_subject, bool is_judged)
{
    struct evaluator *evaluator = &sitting->evaluator;
    const struct check *check = sitting->check;
    const struct vocabulary *vocabulary = evaluator->ruleset->vocabulary;
    struct involvement involved = {0};
    bool is_culprit = has_subject && check->subjects->type == (vocabulary->culprit_type | TYPE_LIST);
    if (has_subject)
        sitting->heard.subject =
            print_value(sitting, check->subjects->type & ~TYPE_LIST, value_thing(evaluator->subject));
    if (is_culprit)
        query_add(&evaluator->query, &involved.culprits, (struct list_member){evaluator->subject});
    if (is_judged && check->culprits)
        *(is_culprit ? &involved.others : &involved.culprits) = evaluate(evaluator, check->culprits);
    if (is_judged && !is_culprit && check->others)
        involved.others = evaluate(evaluator, check->others);
    sitting->described = (struct finding){sitting->hearing->testimony.rule, .turn = sitting->moment->turn,
                                          .last_turn = sitting->moment->turn};
    vocabulary->describe(evaluator->query.world, &involved, &sitting->described, evaluator->query.scratch);
}

static bool concerns_asked_unit(const struct sitting *sitting)
{
    const char *asked = sitting->hearing->inquiry.unit;
    if (!asked || (sitting->heard.subject && text_same(sitting->heard.subject, asked)))
        return true;
    for (size_t i = 0; i < sitting->described.unit_count; i++) {
        const struct finding_unit *unit = &sitting->described.units[i];
        if ((unit->id && text_same(unit->id, asked)) || (unit->name && text_same(unit->name, asked)))
            return true;
    }
    return false;
}

static const char *keep(struct arena *arena, const char *text)
{
    return text ? arena_text(arena, text) : NULL;
}

/* Counts the case, and says whether there is room to show it. */
static bool admit(struct sitting *sitting, enum case_kind kind)
{
    sitting->heard.kind = kind;
    return sitting->hearing->testimony.counts[kind]++ < LIMIT_WHY_CASES;
}

static void enter(struct sitting *sitting, const char *summary, bool is_dissected)
{
    struct arena *arena = sitting->hearing->arena;
    struct testimony *testimony = &sitting->hearing->testimony;
    struct heard_case *heard = &sitting->heard;
    heard->at = sitting->described.at;
    heard->at.file = keep(arena, heard->at.file);
    heard->turn = sitting->moment->turn;
    heard->when = keep(arena, sitting->described.when);
    heard->trigger = sitting->evaluator.ruleset->vocabulary->triggers[sitting->moment->trigger];
    heard->subject = keep(arena, heard->subject);
    heard->summary = language_text(sitting->evaluator.ruleset->words, summary);
    if (is_dissected)
        dissect_check(&sitting->evaluator, sitting->check, heard, arena);
    struct heard_case *cases = arena_grow(arena, testimony->cases, testimony->case_count, sizeof *cases);
    if (!arena->failed) {
        cases[testimony->case_count++] = *heard;
        testimony->cases = cases;
    }
}

static const char *explain_silence(struct sitting *sitting)
{
    for (size_t i = 0; i < sitting->check->clause_count; i++) {
        const struct clause *clause = &sitting->check->clauses[i];
        if (clause->kind == CLAUSE_WHEN && value_is_false(evaluate(&sitting->evaluator, clause->condition)))
            return "A \"when\" is false, so the rule does not apply.";
    }
    return "No \"violation\" and no \"review\" holds.";
}

static const char *explain_finding(struct sitting *sitting, const struct weighing *weighing)
{
    struct buffer text = {0};
    if (sitting->moment->thought) {
        language_format(&text, sitting->evaluator.ruleset->words, "%s was tried in thought.", sitting->moment->thought);
        buffer_add_char(&text, ' ');
    }
    verdict_explain(&sitting->evaluator, sitting->check, weighing, &text);
    sitting->heard.verdict =
        sitting->moment->thought && weighing->verdict == VERDICT_VIOLATION ? VERDICT_REVIEW : weighing->verdict;
    return buffer_finish(&text, sitting->hearing->arena);
}

void hearing_take_subject(struct hearing *hearing, const struct evaluator *evaluator, const struct check *check,
                          struct list_member subject, const struct moment *moment)
{
    struct sitting sitting = {hearing, *evaluator, check, moment};
    struct weighing weighing;
    if (evaluator->failure)
        return;
    describe(&sitting, check->subjects != NULL, true);
    if (!concerns_asked_unit(&sitting))
        return;
    bool is_found = verdict_weigh(&sitting.evaluator, check, member_truth(subject), moment->cap, &weighing);
    bool is_dropped = is_found && moment->needs_all_facts && weighing.missing && !moment->evidence;
    if (!admit(&sitting, is_found && !is_dropped ? CASE_FINDING : CASE_SILENT))
        return;
    if (is_dropped)
        enter(&sitting, "It depends on what this side cannot see, so it is not reported.", true);
    else
        enter(&sitting, is_found ? explain_finding(&sitting, &weighing) : explain_silence(&sitting), true);
}

/* Without a unit to ask about, all of them make one case. */
static void take_passed_over(const struct sitting *start, struct value others)
{
    static const char reason[] = "The \"where\" of \"each\" is false.";
    struct sitting sitting = *start;
    if (!sitting.hearing->inquiry.unit) {
        describe(&sitting, false, false);
        sitting.heard.subject = print_value(&sitting, sitting.check->subjects->type, others);
        if (others.count > 0 && admit(&sitting, CASE_PASSED_OVER))
            enter(&sitting, reason, false);
        return;
    }
    struct arena_mark mark = arena_mark(start->evaluator.query.scratch);
    for (size_t i = 0; i < others.count; i++) {
        sitting = *start;
        evaluator_begin(&sitting.evaluator, others.members[i].thing);
        describe(&sitting, true, false);
        if (concerns_asked_unit(&sitting) && admit(&sitting, CASE_PASSED_OVER))
            enter(&sitting, reason, true);
        arena_rewind(start->evaluator.query.scratch, mark);
    }
}

void hearing_take_others(struct hearing *hearing, const struct evaluator *evaluator, const struct check *check,
                         struct value subjects, const struct moment *moment)
{
    struct sitting sitting = {hearing, *evaluator, check, moment};
    hearing->testimony.moments++;
    if (!check->subjects || evaluator->failure)
        return;
    struct value source = evaluate(&sitting.evaluator, check->subjects->operands[LOOP_SOURCE]);
    struct value others = {0};
    /* The subjects are in the order of their source. */
    for (size_t i = 0, taken = 0; i < source.count; i++) {
        if (taken < subjects.count && subjects.members[taken].thing == source.members[i].thing)
            taken++;
        else
            query_add(&sitting.evaluator.query, &others, (struct list_member){source.members[i].thing});
    }
    take_passed_over(&sitting, others);
}
