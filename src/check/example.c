#include "check/example.h"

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

struct outcome example_play(struct replay_options options, const struct rule *rule, const struct xml_element *example,
                            const struct judge **judge, struct errors *errors)
{
    const char *setting = xml_attribute(example, "set").text;
    options.choices = (struct rule_choices){
        .settings = {&setting, setting != NULL}, .tried = rule, .inquiry = options.choices.inquiry};
    const struct xml_element *setup = find_setup(options.ruleset);
    struct replay replay;
    replay_begin(&replay, example->tag.source->file, &options, errors);
    if (setup)
        feed(&replay, setup);
    feed(&replay, example);
    replay_end(&replay);
    *judge = replay.judge;
    return replay.outcome;
}
