#include "report/rulebook/book.h"

#include "replay/uses/example.h"
#include "report/rulebook/rulebook_print.h"
#include "rules/explain/provenance.h"

#include <string.h>

struct book {
    const struct book_request *request;
    struct errors *errors;
    struct replay_options options;
    bool has_given_up; /* on a rule that is too slow, so that more examples would only take long */
};

static bool play(void *user, const struct rule *rule, const struct xml_element *example, struct arena *arena,
                 struct played_example *played)
{
    struct book *book = user;
    if (book->has_given_up)
        return false;
    struct errors errors = {.arena = arena};
    const struct judge *judge = NULL;
    const char *expected = xml_attribute(example, "expect").text;
    played->judgement = example_play(book->options, rule, example, &judge, &errors).judgement;
    const char *verdicts = example_spell_verdicts(&played->judgement, rule, arena);
    played->is_as_expected = expected && verdicts && text_same(expected, verdicts);
    book->has_given_up = judge && judge_has_given_up(judge);
    errors_copy(book->errors, &errors);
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
    struct book *book = user;
    const char *path = book->request->store(book->request->user, name, svg);
    return path ? as_address(path, book->errors->arena) : NULL;
}

void book_print(struct buffer *out, const struct book_request *request, struct errors *errors)
{
    struct book book = {request,
                        errors,
                        {{.profile = request->input.profile, .files = request->input.files},
                         request->rulesets,
                         request->ruleset,
                         .wants_frames = true}};
    for (const struct definition *setting = request->ruleset->definitions; setting; setting = setting->next) {
        if (!definition_is_setting(setting) || setting_in_force(setting, request->choices).origin == ORIGIN_RULE_SET)
            continue;
        const char *assignment =
            arena_format(errors->arena, "%s=%s", setting->name, setting_in_force(setting, request->choices).value);
        if (!assignment || !word_list_add(&book.options.choices.settings, errors->arena, assignment))
            return;
    }
    rulebook_print((struct markup){out, request->is_html}, request->ruleset, request->choices,
                   (struct printer){play, request->store ? store : NULL, &book});
}
