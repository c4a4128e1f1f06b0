/* The judge's state, and the work that it does at each trigger. Only this folder includes it. */
#ifndef HEXLINT_RULES_JUDGE_TASKS_H
#define HEXLINT_RULES_JUDGE_TASKS_H

#include "rules/eval/step_budget.h"
#include "rules/judge/duties.h"
#include "rules/judge/open_findings.h"
#include "rules/judge/trace_collector.h"

/* A check of a rule, an update of a remembered value, or with neither the forgetting of one. */
struct task {
    const struct rule *rule;
    const struct check *check;
    const struct definition *memory;
    const struct update *update;
    struct step_budget *budget;
    struct operation *compiled; /* NULL until it is needed */
};

/* What is to be done at one trigger, in order. */
struct task_list {
    struct task *tasks;
    size_t count;

    /* Of checks */
    struct operation *joined;     /* NULL until it is needed */
    struct step_budget undivided; /* what each has earned at the moments at which none had a finding */
};

/* What later verdicts depend on belongs in judge_snapshot.c too. */
struct judge {
    const struct ruleset *ruleset;
    struct errors *errors;
    struct evaluator evaluator;
    struct step_budget joined_budget;
    struct task_list updates[LIMIT_TRIGGERS], checks[LIMIT_TRIGGERS];
    struct duties duties;
    struct open_findings findings;
    struct bound_choices choices;
    struct step_limit limit;
    struct step_budget *rule_budgets;       /* by a rule's place */
    struct step_budget *definition_budgets; /* by a definition's number */
    struct step_budget excuse_budget;
    struct trace_collector collector;
    struct coverage_gap *coverage_gaps;
    size_t coverage_gap_count;
    uint64_t fired_triggers;
    const struct message *cap;
    int open_questions;
    struct turn_range wanted_turns;
    bool has_seen_wanted_turn;
};

/* Fills in the lists of updates and checks. The errors' arena shows whether memory ran out. */
void tasks_schedule(struct judge *judge);

/* What one rule or remembered value does at one moment. */
struct work {
    struct step_budget *budget;
    long granted;
    size_t subject_count;
};

static inline struct work work_begin(struct judge *judge, struct step_budget *budget)
{
    return (struct work){budget, step_budget_begin(&judge->limit, budget, &judge->evaluator.effort), 1};
}

bool work_report_failure(struct judge *judge, struct step_budget *budget, const struct xml_element *element,
                         const char *name);

/* False, after an error, if the work had to be given up. */
static inline bool work_end(struct judge *judge, struct work work, const struct xml_element *element, const char *name)
{
    step_budget_end(&judge->limit, work.budget, &judge->evaluator.effort, work.granted, work.subject_count);
    bool has_failed =
        judge->evaluator.effort.failure || judge->evaluator.scratch.failed || judge->errors->arena->failed;
    return !has_failed || work_report_failure(judge, work.budget, element, name);
}

#endif
