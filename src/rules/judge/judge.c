#include "rules/judge/judge.h"

#include "rules/eval/step_budget.h"
#include "rules/eval/types.h"
#include "rules/judge/duties.h"
#include "rules/judge/open_findings.h"
#include "rules/judge/trace_collector.h"

#include <string.h>

enum { MOST_OPEN_QUESTIONS = 4, MOST_TRIGGERS = 32 };

/* A game that takes more steps than these in one period to ask whether there are findings is asked that no more. */
enum { STEPS_OF_JOINED_CHECKS = LIMIT_RULE_STEPS / 4 };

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

struct judge {
    const struct ruleset *ruleset;
    struct errors *errors;
    struct evaluator evaluator;
    struct step_budget joined_budget;
    struct task_list updates[MOST_TRIGGERS], checks[MOST_TRIGGERS];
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
    uint32_t lacking_needs, fired_triggers;
    uint64_t lacking_duties;
    const struct message *cap;
    int open_questions;
    struct turn_range wanted_turns;
    bool has_seen_wanted_turn;
};

static void schedule(struct judge *judge, struct task_list *lists, uint32_t triggers, struct task task)
{
    for (struct task_list *list = lists; triggers != 0; list++, triggers >>= 1) {
        if (triggers & 1)
            ARENA_APPEND(judge->errors->arena, list->tasks, list->count, task);
    }
}

static void schedule_all(struct judge *judge)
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

struct judge *judge_create(const struct ruleset *ruleset, const struct rule_choices *choices, void *world,
                           struct position at, struct errors *errors)
{
    struct judge *judge = arena_alloc(errors->arena, sizeof *judge);
    if (!judge || !choices_bind(ruleset, choices, &judge->choices, at, errors))
        return NULL;
    judge->ruleset = ruleset;
    judge->errors = errors;
    judge->evaluator.notes.is_off = judge->joined_budget.is_given_up = choices->remembers_nothing;
    judge->duties = (struct duties){&judge->evaluator, errors->arena};
    judge->findings = (struct open_findings){&judge->evaluator, errors};
    judge->rule_budgets = arena_array(errors->arena, ruleset->rule_count, sizeof(struct step_budget));
    judge->definition_budgets = arena_array(errors->arena, ruleset->definition_count, sizeof(struct step_budget));
    if (!trace_collector_open(&judge->collector, ruleset, choices->trace_request, at, errors))
        return NULL;
    if (!judge->rule_budgets || !judge->definition_budgets ||
        !evaluator_open(&judge->evaluator, ruleset, judge->choices.settings, world, errors->arena))
        return NULL;
    schedule_all(judge);
    return errors->arena->failed ? NULL : judge;
}

/* What one rule or remembered value does at one moment. */
struct work {
    struct step_budget *budget;
    long granted;
    size_t subject_count;
};

static struct work begin_work(struct judge *judge, struct step_budget *budget)
{
    return (struct work){budget, step_budget_begin(&judge->limit, budget, &judge->evaluator.effort), 1};
}

/* False, after an error, if the work had to be given up. */
static bool end_work(struct judge *judge, struct work work, const struct xml_element *element, const char *name)
{
    const struct effort *effort = &judge->evaluator.effort;
    step_budget_end(&judge->limit, work.budget, effort, work.granted, work.subject_count);
    if (judge->evaluator.scratch.failed || judge->errors->arena->failed) {
        work.budget->is_given_up = true;
        return errors_out_of_memory(judge->errors);
    }
    if (!effort->failure)
        return true;
    xml_error(judge->errors, element->tag, MSG("\"%s\" was given up: %s", name, effort->failure));
    return errors_hint(
        judge->errors,
        MSG("search what is near and not all there is, and keep patterns simple; hexlint-rules(5) has the limits"));
}

static void run_update(struct judge *judge, struct task *task, const struct moment *moment)
{
    struct work work = begin_work(judge, task->budget);
    if (!task->compiled && task->update->role == UPDATE_STORES)
        task->compiled = evaluator_compile_update(&judge->evaluator, task->memory, task->update);
    work.subject_count = task->update->role == UPDATE_STORES
                             ? evaluator_run_update(&judge->evaluator, task->compiled)
                             : duties_gather(&judge->duties, task->memory, task->update, moment);
    if (!end_work(judge, work, task->memory->element, task->memory->name))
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
    struct work work = begin_work(judge, task->budget);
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
    end_work(judge, work, task->rule->element, task->rule->id);
}

static void try_later_excuses(struct judge *judge, int trigger)
{
    struct work work = begin_work(judge, &judge->excuse_budget);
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
    return !task->budget->is_given_up && !(task->check->needs & judge->lacking_needs) &&
           !(task->check->duties & judge->lacking_duties);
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

static void run_checks(struct judge *judge, struct task_list *list, struct moment moment, const struct message *cap)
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
    judge->fired_triggers |= UINT32_C(1) << moment->trigger;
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
    if (checks->count > 0 && all_find_nothing(judge, checks, moment))
        step_budget_add(&judge->limit, &checks->undivided, LIMIT_MOMENT_STEPS);
    else if (checks->count > 0)
        run_checks(judge, checks, *moment, cap);
    if (judge->duties.count > 0)
        duties_settle(&judge->duties);
}

uint32_t judge_fired_triggers(const struct judge *judge)
{
    return judge->fired_triggers;
}

void judge_add_coverage_gap(struct judge *judge, struct coverage_gap gap)
{
    gap.reason = message_keep(judge->errors->arena, gap.reason);
    gap.duties = duties_in_gap(judge->ruleset, &gap);
    judge->lacking_duties |= gap.duties;
    if (gap.reason && ARENA_APPEND(judge->errors->arena, judge->coverage_gaps, judge->coverage_gap_count, gap))
        judge->lacking_needs |= gap.is_inferred ? 0 : gap.needs;
}

void judge_set_observer(struct judge *judge, struct observer observer)
{
    judge->findings.observer = observer;
}

const struct ruleset *judge_ruleset(const struct judge *judge)
{
    return judge->ruleset;
}

const struct bound_choices *judge_choices(const struct judge *judge)
{
    return &judge->choices;
}

bool judge_has_given_up(const struct judge *judge)
{
    return judge->limit.has_given_up;
}

const struct rule_trace *judge_trace(const struct judge *judge)
{
    return &judge->collector.trace;
}

void judge_look_for_turns(struct judge *judge, struct turn_range turns)
{
    judge->wanted_turns = turns;
    judge->has_seen_wanted_turn = false;
}

bool judge_has_seen_turns(const struct judge *judge)
{
    return judge->has_seen_wanted_turn;
}

void judge_cap(struct judge *judge, const struct message *reason)
{
    judge->cap = judge->cap ? judge->cap : message_keep(judge->errors->arena, reason);
}

bool judge_setting(const struct judge *judge, const char *name, int type, struct value *value)
{
    const struct definition *setting = ruleset_setting(judge->ruleset, name);
    if (!setting || setting->type != type || judge->choices.settings[setting->index].missing)
        return false;
    *value = judge->choices.settings[setting->index];
    return true;
}

static const struct definition *find_asked(const struct ruleset *ruleset, const struct question *question)
{
    const struct definition *definition = table_find(&ruleset->names, question->name);
    while (definition && ((question->type && definition->type != question->type) ||
                          memcmp(definition->parameter_types, question->parameters, sizeof question->parameters) != 0))
        definition = definition->namesake;
    return definition;
}

int judge_ask(struct judge *judge, const struct question *question, struct value *answer)
{
    const struct definition *definition = find_asked(judge->ruleset, question);
    if (!definition || definition->type == TYPE_INVALID || judge->definition_budgets[definition->number].is_given_up)
        return TYPE_INVALID;
    if (judge->open_questions == MOST_OPEN_QUESTIONS)
        return xml_error(judge->errors, definition->element->tag,
                         MSG("\"%s\" uses a fact that is worked out from it", definition->name));
    /* A fact may ask in the middle of a rule, and the game may have changed something just for the question. */
    struct evaluator *evaluator = &judge->evaluator;
    struct effort outer = evaluator->effort;
    struct work work = begin_work(judge, &judge->definition_budgets[definition->number]);
    work.subject_count = 0;
    evaluator_note_moment(evaluator);
    judge->open_questions++;
    *answer = evaluate_call(evaluator, definition, question->arguments);
    judge->open_questions--;
    evaluator_note_moment(evaluator);
    bool is_answered = end_work(judge, work, definition->element, definition->name);
    evaluator->effort = outer;
    return is_answered ? definition->type : TYPE_INVALID;
}

void judge_copy_memory(struct judge *judge, int type, uint32_t from, uint32_t to)
{
    for (const struct definition *name = judge->ruleset->definitions; name; name = name->next) {
        if (name->kind != DEFINITION_MEMORY || name->own_duty || name->parameter_types[0] != type)
            continue;
        struct column *column = judge->evaluator.remembered[name->index];
        column_put(column, to, column_value(column, from));
    }
}

/* Gives no reason if the record could feed all of the rule. */
static struct unchecked find_coverage(const struct judge *judge, const struct rule *rule)
{
    struct unchecked unchecked = {rule};
    const struct message *lacking = NULL;
    const struct message *inferred = NULL;
    for (size_t i = 0; i < rule->check_count; i++) {
        const struct check *check = &rule->checks[i];
        uint32_t fed = check->triggers;
        for (size_t j = 0; j < judge->coverage_gap_count; j++) {
            const struct coverage_gap *gap = &judge->coverage_gaps[j];
            bool lacks_duty = check->duties & gap->duties;
            bool is_inferred = gap->is_inferred && !lacks_duty;
            uint32_t hit =
                lacks_duty || (check->needs & gap->needs) ? check->triggers : check->triggers & gap->triggers;
            if (!hit || (gap->spares_standing_rules && rule->is_standing && !lacks_duty))
                continue;
            const struct message **reason = is_inferred ? &inferred : &lacking;
            *reason = *reason ? *reason : gap->reason;
            fed &= is_inferred ? UINT32_MAX : ~hit;
        }
        unchecked.is_partly_checked = unchecked.is_partly_checked || fed != 0;
    }
    unchecked.reason = lacking && !(inferred && unchecked.is_partly_checked) ? lacking : inferred;
    return unchecked;
}

struct judgement judge_finish(struct judge *judge)
{
    static const struct message waived = {N_("waived by the players' agreement")};
    static const struct message given_up = {N_("it was given up after an error")};
    const struct ruleset *ruleset = judge->ruleset;
    struct judgement judgement = {
        .unchecked = arena_array(judge->errors->arena, ruleset->rule_count, sizeof *judgement.unchecked),
        .checked = arena_array(judge->errors->arena, ruleset->rule_count, sizeof(struct rule *))};
    evaluator_close(&judge->evaluator);
    open_findings_close(&judge->findings, &judgement);
    for (size_t i = 0; judgement.unchecked && judgement.checked && i < ruleset->rule_count; i++) {
        if (judge->choices.is_waived[i])
            judgement.unchecked[judgement.unchecked_count++] =
                (struct unchecked){&ruleset->rules[i], &waived, .is_waived = true};
        if (!judge->choices.is_in_force[i])
            continue;
        struct unchecked unchecked = find_coverage(judge, &ruleset->rules[i]);
        if (judge->rule_budgets[i].is_given_up)
            unchecked = (struct unchecked){unchecked.rule, &given_up};
        if (unchecked.reason)
            judgement.unchecked[judgement.unchecked_count++] = unchecked;
        if (!unchecked.reason || unchecked.is_partly_checked)
            judgement.checked[judgement.checked_count++] = &ruleset->rules[i];
    }
    return judgement;
}
