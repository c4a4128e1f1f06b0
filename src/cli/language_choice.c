#include "cli/language_choice.h"

#include "base/io/shipped.h"
#include "base/os/platform.h"

#include <string.h>

const struct option option_lang = {"lang", "LANGUAGE", "en or de; the default is that of the locale"};

static bool takes_language(const struct command *command)
{
    for (size_t i = 0; i < MOST_OPTIONS; i++) {
        if (command->options[i] == &option_lang)
            return true;
    }
    return false;
}

static bool has_text_in(const struct xml_element *element, const char *variety)
{
    const char *code = xml_attribute(element, "lang").text;
    if (code && (text_same(code, variety) || language_is_variety(variety, code)))
        return true;
    for (const struct xml_element *child = element->first_child; child; child = child->next) {
        if (has_text_in(child, variety))
            return true;
    }
    return false;
}

/* A club may translate its rules into a language that hexlint itself does not speak. */
static bool ruleset_speaks(struct call *call, const char *variety)
{
    const struct ruleset *ruleset = call_value(call, &option_ruleset) ? call_ruleset(call) : NULL;
    for (size_t i = 0; ruleset && i < ruleset->layer_count; i++) {
        if (has_text_in(ruleset->layers[i]->root, variety))
            return true;
    }
    return false;
}

static bool refuse(struct call *call, const char *variety)
{
    struct buffer known = {0};
    for (const struct shipped_file *file = shipped_files; file->name; file++) {
        if (strcmp(file->folder, language_folder) == 0)
            buffer_format(&known, "%s, ", file->name);
    }
    call_fail(call, "--lang takes %s%s or a language in which the set of --ruleset has texts, not \"%s\"",
              buffer_text(&known), language_code(NULL), variety);
    buffer_free(&known);
    return false;
}

bool call_choose_language(struct call *call)
{
    if (!takes_language(call->command))
        return true;
    const char *asked = call_value(call, &option_lang);
    const char *variety = asked ? asked : platform_language(&call->arena);
    const struct language *language = language_load(variety, &call->arena);
    bool is_foreign = asked && !language && !language_is_variety(asked, language_code(NULL));
    call->out.language = call->messages.language = language;
    call->rulesets.language = language || is_foreign ? variety : NULL;
    if (!is_foreign || ruleset_speaks(call, asked))
        return !call->arena.failed;
    return errors_count(&call->errors) == 0 && refuse(call, asked);
}
