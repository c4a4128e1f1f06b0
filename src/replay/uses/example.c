#include "replay/uses/example.h"

const char example_silent[] = "silent";

/* An example is a log without its header and its kind of game. */
static void feed(struct replay *replay, const struct xml_element *element)
{
    struct errors *errors = replay->context.errors;
    struct position start = xml_position(element->content);
    const char *text = arena_format(errors->arena, "%s %d\n%s", common_verbs[COMMON_HEADER].name, RECORD_VERSION,
                                    element->content.text);
    start.line -= 1;
    if (text)
        replay_feed(replay, text_stream_of(text, start, errors));
}

/* The set-up that examples share: that of the rule's own file, or of the last set before it that has one. */
static const struct xml_element *find_setup(const struct ruleset *ruleset, const struct layer *layer)
{
    const struct xml_element *setup = NULL;
    size_t count = ruleset->layer_count;
    while (ruleset->layers[count - 1] != layer)
        count--;
    for (size_t i = count; i > 0 && !setup; i--)
        setup = xml_child(ruleset->layers[i - 1]->root, "example-setup");
    return setup;
}

struct outcome example_play(struct replay_options options, const struct rule *rule, const struct xml_element *example,
                            const struct judge **judge, struct errors *errors)
{
    const char *setting = xml_value(example, "set");
    struct word_list settings = {0};
    for (size_t i = 0; i < options.choices.settings.count; i++)
        word_list_add(&settings, errors->arena, options.choices.settings.words[i]);
    if (setting)
        word_list_add(&settings, errors->arena, setting);
    options.choices = (struct rule_choices){settings, .tried = rule, .trace_request = options.choices.trace_request};
    const struct xml_element *setup = find_setup(options.ruleset, rule->layer);
    struct replay replay;
    replay_begin(&replay, example->tag.source->file, &options, errors);
    replay.context.game = options.ruleset->game;
    replay.context.is_excerpt = true;
    if (setup)
        feed(&replay, setup);
    feed(&replay, example);
    replay_end(&replay);
    *judge = replay.judge;
    return replay.outcome;
}

const char *example_spell_verdicts(const struct judgement *judgement, const struct rule *rule, struct arena *arena)
{
    struct buffer verdicts = {0};
    for (size_t i = 0; i < judgement->finding_count; i++) {
        if (judgement->findings[i].rule == rule)
            buffer_format(&verdicts, "%s%s", verdicts.length > 0 ? " " : "",
                          verdict_names[judgement->findings[i].verdict]);
    }
    buffer_add(&verdicts, verdicts.length > 0 ? "" : example_silent);
    return buffer_finish(&verdicts, arena);
}
