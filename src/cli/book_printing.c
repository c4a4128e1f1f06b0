#include "cli/book_printing.h"

#include "cli/staging.h"
#include "replay/uses/example.h"
#include "report/rulebook/rulebook_print.h"
#include "rules/explain/provenance.h"

#include <string.h>

struct press {
    struct call *call;
    struct replay_options options;
    const char *folder;
    struct staging pictures;
    bool has_given_up; /* on a rule that is too slow, so that more examples would only take long */
};

static bool play(void *user, const struct rule *rule, const struct xml_element *example, struct arena *arena,
                 struct played_example *played)
{
    struct press *press = user;
    if (press->has_given_up)
        return false;
    struct errors errors = {.arena = arena};
    const struct judge *judge = NULL;
    const char *expected = xml_attribute(example, "expect").text;
    played->judgement = example_play(press->options, rule, example, &judge, &errors).judgement;
    const char *verdicts = example_spell_verdicts(&played->judgement, rule, arena);
    played->is_as_expected = expected && verdicts && text_same(expected, verdicts);
    press->has_given_up = judge && judge_has_given_up(judge);
    errors_copy(&press->call->errors, &errors);
    return errors_count(&errors) == 0;
}

static const char *as_address(const char *path, struct arena *arena)
{
    static const char plain[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_./";
    struct buffer address = {0};
    for (; *path; path++)
        buffer_format(&address, strchr(plain, *path) ? "%c" : "%%%02X", (unsigned char)*path);
    return buffer_finish(&address, arena);
}

static const char *store(void *user, const char *name, struct buffer *svg)
{
    struct press *press = user;
    const char *path = path_join(&press->call->arena, press->folder, name);
    struct output_file *file = path ? staging_create(&press->pictures, path) : NULL;
    if (!file)
        return NULL;
    output_file_write(file, svg);
    return output_file_finish(file) ? as_address(path, &press->call->arena) : NULL;
}

void call_print_book(struct call *call, struct book_order order)
{
    struct press press = {call,
                          {{.profile = order.input.profile}, &call->rulesets, order.ruleset, .wants_frames = true},
                          order.picture_folder,
                          {&call->errors}};
    for (const struct definition *setting = order.ruleset->definitions; setting; setting = setting->next) {
        if (!definition_is_setting(setting) || setting_in_force(setting, order.choices).origin == ORIGIN_RULE_SET)
            continue;
        const char *assignment =
            arena_format(&call->arena, "%s=%s", setting->name, setting_in_force(setting, order.choices).value);
        if (!assignment || !word_list_add(&press.options.choices.settings, &call->arena, assignment))
            return;
    }
    if (!press.folder || staging_need_folder(&press.pictures, press.folder))
        rulebook_print((struct markup){&call->out.text, order.is_html}, order.ruleset, order.choices,
                       (struct printer){play, press.folder ? store : NULL, &press});
    staging_end(&press.pictures, errors_count(&call->errors) == 0);
}
