#include "rules/judge/judge.h"

#include "rules/eval/types.h"
#include "rules/judge/tasks.h"

#include <string.h>

enum { MOST_OPEN_QUESTIONS = 4 };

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
    judge->findings = (struct open_findings){&judge->evaluator, errors, &judge->duties};
    judge->rule_budgets = arena_array(errors->arena, ruleset->rule_count, sizeof(struct step_budget));
    judge->definition_budgets = arena_array(errors->arena, ruleset->definition_count, sizeof(struct step_budget));
    if (!trace_collector_open(&judge->collector, ruleset, choices->trace_request, at, errors))
        return NULL;
    judge->collector.observer = &judge->findings.observer;
    if (!judge->rule_budgets || !judge->definition_budgets ||
        !evaluator_open(&judge->evaluator, ruleset, judge->choices.settings, world, errors->arena))
        return NULL;
    tasks_schedule(judge);
    return errors->arena->failed ? NULL : judge;
}

uint64_t judge_fired_triggers(const struct judge *judge)
{
    return judge->fired_triggers;
}

void judge_add_coverage_gap(struct judge *judge, struct coverage_gap gap)
{
    gap.reason = message_keep(judge->errors->arena, gap.reason);
    gap.duties |= duties_in_gap(judge->ruleset, &gap);
    judge->evaluator.lacking_duties |= gap.duties;
    if (gap.reason && ARENA_APPEND(judge->errors->arena, judge->coverage_gaps, judge->coverage_gap_count, gap))
        judge->evaluator.lacking_needs |= gap.is_inferred ? 0 : gap.needs;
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

bool judge_find_use(const struct judge *judge, const struct question *question, struct parameter_use *use)
{
    const struct definition *definition = find_asked(judge->ruleset, question);
    return definition && parameter_use_find(definition, use);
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
    struct work work = work_begin(judge, &judge->definition_budgets[definition->number]);
    work.subject_count = 0;
    evaluator_note_moment(evaluator);
    judge->open_questions++;
    *answer = evaluate_call(evaluator, definition, question->arguments);
    judge->open_questions--;
    evaluator_note_moment(evaluator);
    bool is_answered = work_end(judge, work, definition->element, definition->name);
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
        uint64_t fed = check->triggers;
        for (size_t j = 0; j < judge->coverage_gap_count; j++) {
            const struct coverage_gap *gap = &judge->coverage_gaps[j];
            bool lacks_duty = check->duties & gap->duties;
            bool is_inferred = gap->is_inferred && !lacks_duty;
            uint64_t hit =
                lacks_duty || (check->needs & gap->needs) ? check->triggers : check->triggers & gap->triggers;
            if (!hit || (gap->spares_standing_rules && rule->is_standing && !lacks_duty))
                continue;
            const struct message **reason = is_inferred ? &inferred : &lacking;
            *reason = *reason ? *reason : gap->reason;
            fed &= is_inferred ? UINT64_MAX : ~hit;
        }
        unchecked.is_partly_checked = unchecked.is_partly_checked || fed != 0;
    }
    unchecked.reason = lacking && !(inferred && unchecked.is_partly_checked) ? lacking : inferred;
    return unchecked;
}

void judge_let_go(struct judge *judge)
{
    evaluator_close(&judge->evaluator);
}

struct judgement judge_finish(struct judge *judge)
{
    static const struct message waived = {N_("waived by the players' agreement")};
    static const struct message given_up = {N_("it was given up after an error")};
    const struct ruleset *ruleset = judge->ruleset;
    struct judgement judgement = {
        .choices = &judge->choices,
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
