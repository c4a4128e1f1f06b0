#include "rules/judge/tasks.h"

/* A game that takes more steps than these in one period to ask whether there are findings is asked that no more. */
enum { STEPS_OF_JOINED_CHECKS = LIMIT_RULE_STEPS / 4 };

static void schedule(struct judge *judge, struct task_list *lists, uint64_t triggers, struct task task)
{
    for (struct task_list *list = lists; triggers != 0; list++, triggers >>= 1) {
        if (triggers & 1)
            ARENA_APPEND(judge->errors->arena, list->tasks, list->count, task);
    }
}

void tasks_schedule(struct judge *judge)
{
    for (const struct definition *memory = judge->ruleset->definitions; memory; memory = memory->next) {
        struct task task = {.memory = memory, .budget = &judge->definition_budgets[memory->number]};
        schedule(judge, judge->updates, memory->forget_triggers, task);
        for (size_t i = 0; i < memory->update_count; i++) {
            task.update = &memory->updates[i];
            schedule(judge, judge->updates, memory->updates[i].triggers, task);
        }
    }
    for (size_t i = 0; i < judge->ruleset->rule_count; i++) {
        const struct rule *rule = &judge->ruleset->rules[i];
        for (size_t j = 0; j < rule->check_count && judge->choices.is_in_force[i]; j++)
            schedule(judge, judge->checks, rule->checks[j].triggers,
                     (struct task){rule, &rule->checks[j], .budget = &judge->rule_budgets[i]});
    }
}

bool work_report_failure(struct judge *judge, struct step_budget *budget, const struct xml_element *element,
                         const char *name)
{
    budget->is_given_up = true;
    if (judge->evaluator.scratch.failed || judge->errors->arena->failed)
        return errors_out_of_memory(judge->errors);
    xml_error(judge->errors, element->tag, MSG("\"%s\" was given up: %s", name, judge->evaluator.effort.failure));
    return errors_hint(
        judge->errors,
        MSG("search what is near and not all there is, and keep patterns simple; hexlint-rules(5) has the limits"));
}

static void run_update(struct judge *judge, struct task *task, const struct moment *moment)
{
    struct work work = work_begin(judge, task->budget);
    if (!task->compiled && task->update->role == UPDATE_STORES)
        task->compiled = evaluator_compile_update(&judge->evaluator, task->memory, task->update);
    work.subject_count = task->update->role == UPDATE_STORES
                             ? evaluator_run_update(&judge->evaluator, task->compiled)
                             : duties_gather(&judge->duties, task->memory, task->update, moment);
    if (!work_end(judge, work, task->memory->element, task->memory->name))
        judge_cap(judge, MSG("a value that the rules remember could not be worked out"));
}

static void update_memory(struct judge *judge, const struct task_list *list, const struct moment *moment)
{
    for (size_t i = 0; i < list->count; i++) {
        struct task *task = &list->tasks[i];
        if (!task->update)
            column_clear(judge->evaluator.remembered[task->memory->index]);
        else if (!task->budget->is_given_up)
            run_update(judge, task, moment);
    }
    if (judge->duties.count > 0)
        duties_mark_overdue(&judge->duties);
}

/* A check without a list of subjects is judged for a nameless one. */
static void run_check(struct judge *judge, const struct task *task, const struct moment *moment)
{
    struct evaluator *evaluator = &judge->evaluator;
    const struct check *check = task->check;
    struct work work = work_begin(judge, task->budget);
    evaluator_release_all(evaluator);
    struct list_member nameless = {0};
    struct value subjects =
        check->subjects ? evaluate(evaluator, check->subjects) : (struct value){.members = &nameless, .count = 1};
    struct scratch_mark mark = evaluator_mark(evaluator);
    bool is_traced = trace_collector_wants(&judge->collector, task->rule, moment);
    for (size_t i = 0; i < subjects.count && !evaluator->effort.failure; i++) {
        open_findings_judge(&judge->findings, task->rule, check, subjects.members[i], moment);
        struct effort effort = evaluator->effort;
        if (is_traced)
            trace_collector_take_subject(&judge->collector, evaluator, check, subjects.members[i], moment);
        evaluator->effort = effort;
        evaluator_release(evaluator, &mark);
    }
    struct effort effort = evaluator->effort;
    if (is_traced)
        trace_collector_take_others(&judge->collector, evaluator, check, subjects, moment);
    evaluator->effort = effort;
    work.subject_count = subjects.count;
    work_end(judge, work, task->rule->element, task->rule->id);
}

static NEVER_INLINE void try_later_excuses(struct judge *judge, int trigger)
{
    struct work work = work_begin(judge, &judge->excuse_budget);
    open_findings_try_later_excuses(&judge->findings, trigger);
    step_budget_end(&judge->limit, work.budget, &judge->evaluator.effort, work.granted, 0);
}

static bool is_judged_at(const struct rule *rule, const struct moment *moment)
{
    if (moment->spares_record && rule->layer->blames_record)
        return false;
    return rule->is_standing || moment->kind == MOMENT_OF_PLAY || moment->kind == MOMENT_IN_THOUGHT;
}

static bool can_be_run(const struct judge *judge, const struct task *task)
{
    return !task->budget->is_given_up && evaluator_can_tell(&judge->evaluator, task->check->needs, task->check->duties);
}

/* Nearly all moments are lawful, and that shows sooner than each verdict by itself. The steps are the game's own, so that
 * only a rule's own work can get it given up. */
static bool finds_nothing(struct judge *judge, struct operation *joined)
{
    static const struct message out_of_steps = {""};
    struct step_budget *budget = &judge->joined_budget;
    struct effort *effort = &judge->evaluator.effort;
    step_budget_add(&judge->limit, budget, 0);
    int64_t earned = budget->surplus < -LIMIT_MOMENT_STEPS ? budget->surplus + LIMIT_MOMENT_STEPS : 0;
    *effort = (struct effort){STEPS_OF_JOINED_CHECKS + (long)earned, &out_of_steps};
    bool is_lawful = evaluator_finds_nothing(&judge->evaluator, joined);
    budget->surplus = effort->steps_left - STEPS_OF_JOINED_CHECKS;
    budget->is_given_up = effort->steps_left < 0;
    return is_lawful;
}

static bool check_finds_nothing(struct judge *judge, struct task *task)
{
    if (judge->joined_budget.is_given_up || task->rule == judge->collector.trace.rule)
        return false;
    if (!task->compiled)
        task->compiled = evaluator_join_checks(&judge->evaluator, &task->check, 1);
    return finds_nothing(judge, task->compiled);
}

/* A check that can be run now may drop out later, but none comes in. */
static struct operation *join_checks(struct judge *judge, const struct task_list *list)
{
    const struct check **checks = arena_array(&judge->evaluator.scratch, list->count, sizeof(struct check *));
    size_t count = 0;
    for (size_t i = 0; checks && i < list->count; i++) {
        if (can_be_run(judge, &list->tasks[i]))
            checks[count++] = list->tasks[i].check;
    }
    return checks ? evaluator_join_checks(&judge->evaluator, checks, count) : NULL;
}

static bool all_find_nothing(struct judge *judge, struct task_list *list, const struct moment *moment)
{
    if (judge->joined_budget.is_given_up || moment->kind != MOMENT_OF_PLAY || judge->collector.trace.rule)
        return false;
    if (!list->joined)
        list->joined = join_checks(judge, list);
    return finds_nothing(judge, list->joined);
}

static NEVER_INLINE void run_checks(struct judge *judge, struct task_list *list, struct moment moment,
                                    const struct message *cap)
{
    int64_t earned = step_budget_take(&judge->limit, &list->undivided);
    for (size_t i = 0; i < list->count; i++) {
        struct task *task = &list->tasks[i];
        moment.cap = !cap && task->check->needs & moment.doubted_needs ? moment.cap_of_needs : cap;
        step_budget_add(&judge->limit, task->budget, earned);
        if (!is_judged_at(task->rule, &moment) || !can_be_run(judge, task))
            continue;
        if (check_finds_nothing(judge, task))
            step_budget_add(&judge->limit, task->budget, LIMIT_MOMENT_STEPS);
        else
            run_check(judge, task, &moment);
    }
}

void judge_fire(struct judge *judge, const struct moment *moment)
{
    judge->limit.period = (int64_t)moment->turn * (UINT8_MAX + 1) + moment->party;
    judge->fired_triggers |= UINT64_C(1) << moment->trigger;
    judge->has_seen_wanted_turn |=
        moment->turn >= judge->wanted_turns.first && moment->turn <= judge->wanted_turns.last;
    const struct message *cap = judge->cap ? judge->cap : moment->cap;
    evaluator_note_moment(&judge->evaluator);
    evaluator_release_all(&judge->evaluator);
    if (moment->kind == MOMENT_OF_PLAY)
        update_memory(judge, &judge->updates[moment->trigger], moment);
    if (judge->findings.waiting && moment->kind == MOMENT_OF_PLAY)
        try_later_excuses(judge, moment->trigger);
    struct task_list *checks = &judge->checks[moment->trigger];
    bool has_checks = checks->count > 0 && !moment->spares_checks;
    if (has_checks && all_find_nothing(judge, checks, moment))
        step_budget_add(&judge->limit, &checks->undivided, LIMIT_MOMENT_STEPS);
    else if (has_checks)
        run_checks(judge, checks, *moment, cap);
    if (judge->duties.count > 0)
        duties_settle(&judge->duties, moment);
}
