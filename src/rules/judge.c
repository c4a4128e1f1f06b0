#include "rules/judge.h"

#include "rules/budget.h"
#include "rules/docket.h"
#include "rules/hearing.h"
#include "rules/types.h"

#include <string.h>

enum { MOST_OPEN_QUESTIONS = 4 };

struct judge {
    const struct ruleset *ruleset;
    struct errors *errors;
    struct arena scratch;
    struct evaluator evaluator;
    struct docket docket;
    struct bound_choices choices;
    struct budget budget;
    struct account *rule_accounts;       /* by a rule's place */
    struct account *definition_accounts; /* by a definition's number */
    struct account excuse_account;
    struct hearing hearing;
    struct shortfall *shortfalls;
    size_t shortfall_count;
    uint32_t lacking_needs;
    uint32_t memory_triggers;
    const char *cap;
    int open_questions;
};

struct judge *judge_create(const struct ruleset *ruleset, const struct rule_choices *choices, const void *world,
                           struct position at, struct errors *errors)
{
    struct judge *judge = arena_alloc(errors->arena, sizeof *judge);
    if (!judge || !choices_bind(ruleset, choices, &judge->choices, at, errors))
        return NULL;
    judge->ruleset = ruleset;
    judge->errors = errors;
    judge->evaluator = (struct evaluator){{world, false, &judge->scratch}, ruleset, judge->choices.settings};
    judge->docket = (struct docket){&judge->evaluator, errors};
    judge->rule_accounts = arena_array(errors->arena, ruleset->rule_count, sizeof(struct account));
    judge->definition_accounts = arena_array(errors->arena, ruleset->definition_count, sizeof(struct account));
    if (!hearing_open(&judge->hearing, ruleset, choices->inquiry, at, errors))
        return NULL;
    for (const struct definition *memory = ruleset->definitions; memory; memory = memory->next) {
        judge->memory_triggers |= memory->forget_triggers;
        for (size_t i = 0; i < memory->update_count; i++)
            judge->memory_triggers |= memory->updates[i].triggers;
    }
    return judge->rule_accounts && judge->definition_accounts &&
                   memory_init(&judge->evaluator.memory, ruleset, errors->arena)
               ? judge
               : NULL;
}

/* What one rule or remembered value does at one moment. */
struct work {
    struct account *account;
    long granted;
    struct value subjects;
};

/* Its subjects are those of `node`, or a nameless one if that is NULL. */
static struct work begin_work(struct judge *judge, struct account *account, const struct node *node)
{
    struct work work = {account, budget_grant(&judge->budget, account, &judge->evaluator)};
    arena_clear(&judge->scratch);
    if (node)
        work.subjects = evaluate(&judge->evaluator, node);
    else
        query_add(&judge->evaluator.query, &work.subjects, (struct list_member){0});
    return work;
}

/* False, after an error, if the work had to be given up. */
static bool end_work(struct judge *judge, const struct evaluator *evaluator, struct work work,
                     const struct xml_element *element, const char *name)
{
    budget_settle(&judge->budget, work.account, evaluator, work.granted, work.subjects.count);
    if (judge->scratch.failed) {
        work.account->failure = "out of memory";
        return errors_out_of_memory(judge->errors);
    }
    if (!evaluator->failure)
        return true;
    xml_error(judge->errors, element->tag, "\"%s\" was given up: %s", name, evaluator->failure);
    return errors_hint(
        judge->errors,
        "search what is near and not all there is, and keep patterns simple; hexlint-rules(5) has the limits");
}

static void run_update(struct judge *judge, const struct definition *memory, const struct update *update)
{
    struct evaluator *evaluator = &judge->evaluator;
    struct work work = begin_work(judge, &judge->definition_accounts[memory->number], update->subjects);
    struct value subjects = work.subjects;
    struct arena_mark mark = arena_mark(&judge->scratch);
    for (size_t i = 0; i < subjects.count && !evaluator->failure; i++) {
        struct list_member subject = subjects.members[i];
        evaluator_begin(evaluator, subject.thing);
        struct value value = evaluate(evaluator, update->value);
        if (subject.missing)
            value = value_either(&evaluator->query, judge->ruleset->vocabulary, memory->type, value,
                                 memory_recall(&evaluator->memory, memory, subject.thing), subject.missing);
        memory_store(&evaluator->memory, memory, subject.thing, value_resting_on(value, subject.estimate));
        arena_rewind(&judge->scratch, mark);
    }
    if (!end_work(judge, evaluator, work, memory->element, memory->name))
        judge_cap(judge, "a value that the rules remember could not be worked out");
}

static void update_memory(struct judge *judge, int trigger)
{
    for (const struct definition *memory = judge->ruleset->definitions; memory; memory = memory->next) {
        if (memory->forget_triggers >> trigger & 1)
            memory_forget(&judge->evaluator.memory, memory);
        for (size_t i = 0; i < memory->update_count && !judge->definition_accounts[memory->number].failure; i++) {
            if (memory->updates[i].triggers >> trigger & 1)
                run_update(judge, memory, &memory->updates[i]);
        }
    }
}

static void run_check(struct judge *judge, size_t place, const struct check *check, const struct moment *moment)
{
    const struct rule *rule = &judge->ruleset->rules[place];
    struct work work = begin_work(judge, &judge->rule_accounts[place], check->subjects);
    struct arena_mark mark = arena_mark(&judge->scratch);
    bool is_heard = hearing_wants(&judge->hearing, rule, moment);
    for (size_t i = 0; i < work.subjects.count && !judge->evaluator.failure; i++) {
        docket_judge(&judge->docket, rule, check, work.subjects.members[i], moment);
        if (is_heard)
            hearing_take_subject(&judge->hearing, &judge->evaluator, check, work.subjects.members[i], moment);
        arena_rewind(&judge->scratch, mark);
    }
    if (is_heard)
        hearing_take_others(&judge->hearing, &judge->evaluator, check, work.subjects, moment);
    end_work(judge, &judge->evaluator, work, rule->element, rule->id);
}

static void try_later_excuses(struct judge *judge, int trigger)
{
    struct work work = begin_work(judge, &judge->excuse_account, NULL);
    docket_try_later_excuses(&judge->docket, trigger);
    budget_settle(&judge->budget, work.account, &judge->evaluator, work.granted, 0);
}

static bool is_judged_at(const struct rule *rule, const struct moment *moment)
{
    if (moment->spares_record && rule->layer->blames_record)
        return false;
    return rule->is_standing || moment->kind == MOMENT_OF_PLAY || moment->kind == MOMENT_IN_THOUGHT;
}

void judge_fire(struct judge *judge, const struct moment *moment)
{
    struct moment capped = *moment;
    judge->budget.period = (int64_t)moment->turn * (UINT8_MAX + 1) + moment->party;
    capped.cap = judge->cap ? judge->cap : moment->cap;
    if (moment->kind == MOMENT_OF_PLAY && (judge->memory_triggers >> moment->trigger & 1))
        update_memory(judge, moment->trigger);
    if (judge->docket.waiting && moment->kind == MOMENT_OF_PLAY)
        try_later_excuses(judge, moment->trigger);
    for (size_t i = 0; i < judge->ruleset->rule_count; i++) {
        const struct rule *rule = &judge->ruleset->rules[i];
        if (!judge->choices.is_in_force[i] || !is_judged_at(rule, moment))
            continue;
        for (size_t j = 0; j < rule->check_count && !judge->rule_accounts[i].failure; j++) {
            const struct check *check = &rule->checks[j];
            if ((check->triggers >> moment->trigger & 1) && !(check->needs & judge->lacking_needs))
                run_check(judge, i, check, &capped);
        }
    }
}

void judge_add_shortfall(struct judge *judge, struct shortfall shortfall)
{
    struct shortfall *all = arena_grow(judge->errors->arena, judge->shortfalls, judge->shortfall_count, sizeof *all);
    if (!all || !shortfall.reason)
        return;
    all[judge->shortfall_count++] = shortfall;
    judge->shortfalls = all;
    judge->lacking_needs |= shortfall.is_inferred ? 0 : shortfall.needs;
}

void judge_set_witness(struct judge *judge, struct witness witness)
{
    judge->docket.witness = witness;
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
    return judge->budget.has_given_up;
}

const struct testimony *judge_testimony(const struct judge *judge)
{
    return &judge->hearing.testimony;
}

void judge_cap(struct judge *judge, const char *reason)
{
    judge->cap = judge->cap ? judge->cap : reason;
}

bool judge_setting(const struct judge *judge, const char *name, int type, struct value *value)
{
    const struct definition *setting = table_find(&judge->ruleset->names, name);
    while (setting && (setting->kind != DEFINITION_SETTING || setting->type != type))
        setting = setting->namesake;
    if (!setting || judge->choices.settings[setting->index].missing)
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
    if (!definition || definition->type == TYPE_INVALID || judge->definition_accounts[definition->number].failure)
        return TYPE_INVALID;
    if (judge->open_questions == MOST_OPEN_QUESTIONS)
        return xml_error(judge->errors, definition->element->tag, "\"%s\" uses a fact that is worked out from it",
                         definition->name);
    /* A copy, because a fact may ask in the middle of a rule. */
    struct evaluator evaluator = judge->evaluator;
    struct account *account = &judge->definition_accounts[definition->number];
    struct work work = {account, budget_grant(&judge->budget, account, &evaluator)};
    struct arena_mark mark = arena_mark(&judge->scratch);
    judge->open_questions++;
    *answer = evaluate_call(&evaluator, definition, question->arguments);
    judge->open_questions--;
    if (!(definition->type & TYPE_LIST) && definition->type != TYPE_TEXT)
        arena_rewind(&judge->scratch, mark);
    return end_work(judge, &evaluator, work, definition->element, definition->name) ? definition->type : TYPE_INVALID;
}

void judge_copy_memory(struct judge *judge, int type, uint32_t from, uint32_t to)
{
    struct memory *memory = &judge->evaluator.memory;
    for (const struct definition *name = judge->ruleset->definitions; name; name = name->next) {
        if (name->kind == DEFINITION_MEMORY && name->parameter_types[0] == type)
            memory_store(memory, name, to, memory_recall(memory, name, from));
    }
}

/* Gives no reason if the record could feed all of the rule. */
static struct unchecked find_coverage(const struct judge *judge, const struct rule *rule)
{
    struct unchecked unchecked = {rule};
    const char *lacking = NULL;
    const char *inferred = NULL;
    for (size_t i = 0; i < rule->check_count; i++) {
        const struct check *check = &rule->checks[i];
        uint32_t fed = check->triggers;
        for (size_t j = 0; j < judge->shortfall_count; j++) {
            const struct shortfall *shortfall = &judge->shortfalls[j];
            uint32_t hit = check->needs & shortfall->needs ? check->triggers : check->triggers & shortfall->triggers;
            if (!hit || (shortfall->spares_standing_rules && rule->is_standing))
                continue;
            const char **reason = shortfall->is_inferred ? &inferred : &lacking;
            *reason = *reason ? *reason : shortfall->reason;
            fed &= shortfall->is_inferred ? UINT32_MAX : ~hit;
        }
        unchecked.is_partly_checked = unchecked.is_partly_checked || fed != 0;
    }
    unchecked.reason = lacking && !(inferred && unchecked.is_partly_checked) ? lacking : inferred;
    return unchecked;
}

struct judgement judge_finish(struct judge *judge)
{
    const struct ruleset *ruleset = judge->ruleset;
    struct judgement judgement = {
        .unchecked = arena_array(judge->errors->arena, ruleset->rule_count, sizeof *judgement.unchecked)};
    arena_free(&judge->scratch);
    docket_close(&judge->docket, &judgement);
    for (size_t i = 0; judgement.unchecked && i < ruleset->rule_count; i++) {
        if (judge->choices.is_waived[i])
            judgement.unchecked[judgement.unchecked_count++] =
                (struct unchecked){&ruleset->rules[i], "waived by the players' agreement"};
        if (!judge->choices.is_in_force[i])
            continue;
        struct unchecked unchecked = find_coverage(judge, &ruleset->rules[i]);
        if (judge->rule_accounts[i].failure)
            unchecked = (struct unchecked){unchecked.rule, "it was given up after an error"};
        if (unchecked.reason)
            judgement.unchecked[judgement.unchecked_count++] = unchecked;
    }
    return judgement;
}
