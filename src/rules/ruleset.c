#include "rules/ruleset.h"

#include "base/text/utf8.h"

#include <stdlib.h>
#include <string.h>

void ruleset_free(struct ruleset *ruleset)
{
    if (!ruleset)
        return;
    arena_free(&ruleset->arena);
    free(ruleset);
}

const struct rule *ruleset_find_rule(const struct ruleset *ruleset, struct suggestion *word)
{
    for (size_t i = 0; i < ruleset->rule_count; i++) {
        const struct rule *rule = &ruleset->rules[i];
        if (text_same(rule->id, word->typed) || text_same(rule->name, word->typed))
            return rule;
    }
    for (size_t i = 0; i < ruleset->rule_count; i++) {
        suggestion_offer(word, ruleset->rules[i].id);
        suggestion_offer(word, ruleset->rules[i].name);
    }
    return NULL;
}

struct definition *ruleset_setting(const struct ruleset *ruleset, const char *name)
{
    struct definition *setting = table_find(&ruleset->names, name);
    while (setting && setting->kind != DEFINITION_SETTING)
        setting = setting->namesake;
    return setting;
}

struct definition *ruleset_find_setting(const struct ruleset *ruleset, struct suggestion *word)
{
    struct definition *named = ruleset_setting(ruleset, word->typed);
    for (const struct definition *setting = ruleset->definitions; !named && setting; setting = setting->next) {
        if (definition_is_setting(setting))
            suggestion_offer(word, setting->name);
    }
    return named;
}

static bool starts_like(const char *id, const char *word)
{
    while (*word && strcmp(word, "*") != 0) {
        if (!*id || utf8_fold(utf8_next(&id)) != utf8_fold(utf8_next(&word)))
            return false;
    }
    return *word == '*';
}

enum mention mention_of(const char *word, const struct rule *rule)
{
    if (rule->is_note)
        return MENTION_NONE;
    if (text_same(rule->id, word) || text_same(rule->name, word))
        return MENTION_BY_NAME;
    return text_same(rule->layer->declared_name, word) || starts_like(rule->id, word) ? MENTION_IN_GROUP : MENTION_NONE;
}

bool mention_report_unknown(const struct ruleset *ruleset, const char *word, struct position at, struct errors *errors)
{
    struct suggestion suggestion = {.typed = word};
    if (ruleset_find_rule(ruleset, &suggestion))
        return errors_add(errors, at,
                          MSG("%s has no check of its own; \"hexlint explain %s\" says how it is handled", word, word));
    return errors_add_unknown(errors, at, MSG("rule of \"%s\":", ruleset->top->name), suggestion);
}
