#include "games/game_cache.h"
#include "hexlint.h"

bool hexlint_open(struct run_context *run, struct file_system system, struct errors *errors)
{
    struct files *files = files_create(system);
    struct game_source *games = game_cache_create(files);
    *run = (struct run_context){errors, files, games, .rulesets = {files, games}};
    return games || errors_out_of_memory(errors);
}

void hexlint_close(struct run_context *run)
{
    ruleset_cache_free(&run->rulesets);
    game_cache_free(run->games);
    files_free(run->files);
}

static bool has_text_in(const struct xml_element *root, const char *variety)
{
    for (const struct xml_element *element = root; element; element = xml_after(element, root)) {
        const char *code = xml_value(element, "lang");
        if (code && (text_same(code, variety) || language_is_variety(variety, code)))
            return true;
    }
    return false;
}

/* A club may translate its rules into a language that hexlint itself does not speak. */
static bool ruleset_has_language(struct run_context *run, const char *name, const char *variety)
{
    const struct ruleset *ruleset = name ? user_ruleset(&run->rulesets, name, run->errors) : NULL;
    for (size_t i = 0; ruleset && i < ruleset->layer_count; i++) {
        if (has_text_in(ruleset->layers[i]->root, variety))
            return true;
    }
    return false;
}

static bool refuse_language(struct errors *errors, const char *variety)
{
    struct message_list known = {0};
    for (const struct language *language = languages; language->code; language++)
        message_list_add(&known, errors->arena, MSG_TEXT(language->code));
    return request_fail(errors,
                        MSG("--lang takes %s, %s or a language in which the set of --ruleset has texts, not \"%s\"",
                            MSG_JOINED(known, ", "), language_code(NULL), variety));
}

bool hexlint_choose_language(struct run_context *run, const char *variety, bool has_asked, const char *ruleset)
{
    run->language = language_find(variety);
    bool is_foreign = has_asked && !run->language && !language_is_variety(variety, language_code(NULL));
    run->rulesets.language = run->language || is_foreign ? variety : NULL;
    if (!is_foreign || ruleset_has_language(run, ruleset, variety))
        return !run->errors->arena->failed;
    return errors_count(run->errors) == 0 && refuse_language(run->errors, variety);
}
