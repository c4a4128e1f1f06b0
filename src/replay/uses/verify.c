#include "replay/uses/verify.h"

#include "replay/uses/example.h"

#include <string.h>

struct verifier {
    struct replay_options options;
    struct errors *errors;
    struct verification result;
    const struct xml_source *source; /* of the set itself */
    struct failure_listener listener;
    bool has_given_up; /* on a rule that is too slow, or a set-up that does not fit: more examples would tell nothing */
};

/* For an error at a line of an example. */
static void show_source(struct errors *errors, size_t first, const struct xml_source *source, struct position at)
{
    const char *line = source->text;
    for (int number = 1; number < at.line && line; number++) {
        line = strchr(line, '\n');
        line = line ? line + 1 : NULL;
    }
    if (line && strcmp(at.file, source->file) == 0)
        errors_show_line(errors, first, at, line, strcspn(line, "\n"));
}

static void take_errors(struct verifier *verifier, const struct outcome *outcome, const struct xml_element *example)
{
    struct errors *errors = verifier->errors;
    for (size_t i = 0; i < errors_count(outcome->errors); i++) {
        const struct error *error = errors_at(outcome->errors, i);
        size_t first = errors->count;
        if (error->at.line == 0) {
            xml_error(errors, example->tag, error->message);
        } else {
            errors_add(errors, error->at, error->message);
            show_source(errors, first, verifier->source, error->at);
        }
        if (error->at.line > 0 && !text_equal(error->at.file, verifier->source->file)) {
            errors_hint(errors, MSG("this line is from an inherited <example-setup>; give your set one of its own"));
            verifier->has_given_up = true;
            return;
        }
        errors_hint(errors,
                    error->hint ? error->hint : MSG("an example is a log without its first line; see hexlog(5)"));
    }
}

static bool report_other_verdicts(const struct judgement *judgement, const struct rule *rule, struct xml_text expected,
                                  const char *verdicts, struct errors *errors)
{
    xml_error(errors, expected,
              MSG("this example of rule %s should give \"%s\", but gives \"%s\"", rule->id, expected.text, verdicts));
    for (size_t i = 0; i < judgement->finding_count; i++) {
        if (judgement->findings[i].rule == rule)
            return errors_hint(errors, MSG("its first finding says: %s", judgement->findings[i].message));
    }
    return errors_hint(errors, MSG("\"hexlint verify --why\" shows each part of the condition with its value"));
}

static bool check_outcome(struct verifier *verifier, const struct outcome *outcome, const struct rule *rule,
                          struct xml_text expected)
{
    const struct judgement *judgement = &outcome->judgement;
    struct errors *errors = verifier->errors;
    const char *verdicts = example_spell_verdicts(judgement, rule, errors->arena);
    if (errors_count(outcome->errors) > 0 || !verdicts)
        return false;
    for (size_t i = 0; i < judgement->finding_count && !rule->layer->blames_record; i++) {
        const struct finding *finding = &judgement->findings[i];
        if (!finding->rule->layer->blames_record)
            continue;
        size_t first = errors->count;
        errors_add(errors, finding->at, MSG("this example of rule %s is impossible: %s", rule->id, finding->message));
        show_source(errors, first, verifier->source, finding->at);
        return errors_hint(
            errors, MSG("an example must be a game that can be played; see \"hexlint explain %s\"", finding->rule->id));
    }
    for (size_t i = 0; i < judgement->unchecked_count; i++) {
        const struct unchecked *unchecked = &judgement->unchecked[i];
        if (unchecked->rule == rule && !unchecked->is_partly_checked) {
            xml_error(errors, expected, MSG("this example does not try rule %s: %s", rule->id, unchecked->reason));
            return errors_hint(errors, MSG("give it a turn, a phase and the event that the rule is judged on"));
        }
    }
    return text_same(verdicts, expected.text) || report_other_verdicts(judgement, rule, expected, verdicts, errors);
}

static bool run_example(struct verifier *verifier, const struct rule *rule, const struct xml_element *example,
                        struct xml_text expected)
{
    struct arena arena = {0};
    struct errors own_errors = {.arena = &arena};
    struct replay_options options = verifier->options;
    options.choices.trace_request =
        (struct trace_request){verifier->listener.notify ? rule->id : NULL, NULL, 0, LIMIT_NUMBER};
    const struct judge *judge = NULL;
    struct outcome outcome = example_play(options, rule, example, &judge, &own_errors);
    verifier->has_given_up = judge && judge_has_given_up(judge);
    take_errors(verifier, &outcome, example);
    bool has_passed = check_outcome(verifier, &outcome, rule, expected);
    if (!has_passed && judge && verifier->listener.notify)
        verifier->listener.notify(verifier->listener.user, judge, &outcome);
    arena_free_scratch(&arena, verifier->errors->arena);
    return has_passed;
}

static void report_lack(struct errors *errors, const struct rule *rule, const struct message *lack,
                        const struct message *hint)
{
    xml_error(errors, rule->element->tag, lack);
    errors_hint(errors, hint);
}

static void verify_rule(struct verifier *verifier, const struct rule *rule)
{
    struct errors *errors = verifier->errors;
    bool has_firing = false;
    bool has_silent = false;
    for (const struct xml_element *example = rule->element->first_child; example && !errors_are_full(errors);
         example = example->next) {
        if (!xml_is(example, "example"))
            continue;
        xml_allow_attributes(example, WORDS("expect", "title", "set"), errors);
        struct xml_text expected = xml_required(example, "expect", errors);
        *(expected.text && text_same(expected.text, example_silent) ? &has_silent : &has_firing) = true;
        if (rule->is_faulty || !verifier->options.ruleset->can_judge || verifier->has_given_up)
            verifier->result.untried++;
        else if (expected.text && run_example(verifier, rule, example, expected))
            verifier->result.passed++;
        else
            verifier->result.failed++;
    }
    if (!*rule->explanation)
        report_lack(errors, rule, MSG("rule %s needs an <explanation>", rule->id),
                    MSG("say in plain words what the rule forbids, and how you read it"));
    if (!rule->is_note && !has_firing)
        report_lack(errors, rule, MSG("rule %s needs an <example> in which it fires", rule->id),
                    MSG("add <example expect=\"violation\"> with a few lines of a log that break the rule"));
    if (!rule->is_note && !has_silent)
        report_lack(errors, rule, MSG("rule %s needs an <example> in which it stays silent", rule->id),
                    MSG("add <example expect=\"silent\"> with a few lines of a log that only just keep the rule"));
    verifier->result.rules += !rule->is_note;
}

struct verification verify_ruleset(const char *name, struct replay_options options, struct failure_listener listener,
                                   struct errors *errors, struct errors *warnings)
{
    struct allowed_folders allowed;
    struct ruleset_request request = ruleset_cache_request_for_user(options.rulesets, name, &allowed, errors->arena);
    struct ruleset *ruleset = request.name ? ruleset_lint(request, errors, warnings) : NULL;
    struct verifier verifier = {options, errors, {.is_loadable = errors_count(errors) == 0}, .listener = listener};
    if (!ruleset)
        return verifier.result;
    verifier.options.ruleset = ruleset;
    verifier.source = ruleset->top->root->tag.source;
    for (size_t i = 0; i < ruleset->rule_count; i++) {
        if (ruleset->rules[i].layer == ruleset->top)
            verify_rule(&verifier, &ruleset->rules[i]);
    }
    ruleset_free(ruleset);
    return verifier.result;
}
