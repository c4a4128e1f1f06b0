#include "check/verify.h"

static const char silent[] = "silent";

struct verifier {
    struct replay_options options;
    struct errors *errors;
    struct verification result;
};

/* An example is a log without its header and its kind of game. */
static void feed(struct replay *replay, const struct xml_element *element)
{
    struct errors *errors = replay->context.errors;
    struct position start = xml_position(element->content);
    const char *text =
        arena_format(errors->arena, "%s %d\n%s %s\n%s", common_verbs[COMMON_HEADER].name, RECORD_VERSION,
                     common_verbs[COMMON_GAME].name, replay->options->ruleset->vocabulary->game, element->content.text);
    start.line -= 2;
    if (text)
        replay_feed(replay, text_stream_of(text, start, errors));
}

/* The set-up that examples share: the file's own, or that of the last set it extends that has one. */
static const struct xml_element *find_setup(const struct ruleset *ruleset)
{
    const struct xml_element *setup = NULL;
    for (size_t i = ruleset->layer_count; i > 0 && !setup; i--)
        setup = xml_child(ruleset->layers[i - 1]->root, "example-setup");
    return setup;
}

/* The rule's verdicts in order, as "expect" spells them. */
static const char *spell_verdicts(const struct judgement *judgement, const struct rule *rule, struct arena *arena)
{
    struct buffer verdicts = {0};
    for (size_t i = 0; i < judgement->finding_count; i++) {
        if (judgement->findings[i].rule == rule)
            buffer_format(&verdicts, "%s%s", verdicts.length > 0 ? " " : "",
                          verdict_names[judgement->findings[i].verdict]);
    }
    buffer_add(&verdicts, verdicts.length > 0 ? "" : silent);
    return buffer_finish(&verdicts, arena);
}

static bool check_outcome(const struct outcome *outcome, const struct rule *rule, struct xml_text expected,
                          struct errors *errors)
{
    const struct judgement *judgement = &outcome->judgement;
    errors_copy(errors, outcome->errors);
    const char *verdicts = spell_verdicts(judgement, rule, errors->arena);
    if (errors_count(outcome->errors) > 0 || !verdicts)
        return false;
    for (size_t i = 0; i < judgement->finding_count && !rule->layer->blames_record; i++) {
        const struct finding *finding = &judgement->findings[i];
        if (finding->rule->layer->blames_record)
            return errors_add(errors, finding->at, "this example of rule %s is impossible: %s", rule->id,
                              finding->message);
    }
    for (size_t i = 0; i < judgement->unchecked_count; i++) {
        const struct unchecked *unchecked = &judgement->unchecked[i];
        if (unchecked->rule == rule && !unchecked->is_partly_checked)
            return xml_error(errors, expected, "this example does not try rule %s: %s", rule->id, unchecked->reason);
    }
    return text_same(verdicts, expected.text) ||
           xml_error(errors, expected, "this example of rule %s should give \"%s\", but gives \"%s\"", rule->id,
                     expected.text, verdicts);
}

static bool run_example(struct verifier *verifier, const struct rule *rule, const struct xml_element *example,
                        struct xml_text expected)
{
    struct arena arena = {0};
    struct errors own_errors = {.arena = &arena};
    struct replay_options options = verifier->options;
    const char *setting = xml_attribute(example, "set").text;
    options.choices.settings = (struct word_list){&setting, setting != NULL};
    const struct xml_element *setup = find_setup(options.ruleset);
    struct replay replay;
    replay_begin(&replay, example->tag.source->file, &options, &own_errors);
    if (setup)
        feed(&replay, setup);
    feed(&replay, example);
    replay_end(&replay);
    bool has_passed = check_outcome(&replay.outcome, rule, expected, verifier->errors);
    arena_free(&arena);
    return has_passed;
}

static void verify_rule(struct verifier *verifier, const struct rule *rule)
{
    bool has_firing = false;
    bool has_silent = false;
    for (const struct xml_element *example = rule->element->first_child; example; example = example->next) {
        if (!xml_is(example, "example"))
            continue;
        xml_allow_attributes(example, (const char *const[]){"expect", "title", "set", NULL}, verifier->errors);
        struct xml_text expected = xml_required(example, "expect", verifier->errors);
        *(expected.text && text_same(expected.text, silent) ? &has_silent : &has_firing) = true;
        ++*(expected.text && run_example(verifier, rule, example, expected) ? &verifier->result.passed
                                                                            : &verifier->result.failed);
    }
    const char *gap = !*rule->explanation ? "an <explanation>"
                      : rule->is_note     ? NULL
                      : !has_firing       ? "an <example> in which it fires"
                      : !has_silent       ? "an <example> in which it stays silent"
                                          : NULL;
    if (gap)
        xml_error(verifier->errors, rule->element->tag, "rule %s needs %s", rule->id, gap);
    verifier->result.rules += !rule->is_note;
}

struct verification verify_ruleset(const struct ruleset *ruleset, struct library *library, struct input_options input,
                                   struct errors *errors)
{
    struct verifier verifier = {{input, library, ruleset}, errors};
    for (size_t i = 0; i < ruleset->rule_count; i++) {
        if (ruleset->rules[i].layer == ruleset->top)
            verify_rule(&verifier, &ruleset->rules[i]);
    }
    return verifier.result;
}
