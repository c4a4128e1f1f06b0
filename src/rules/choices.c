#include "rules/choices.h"

#include "rules/setting.h"

#include <string.h>

bool word_list_add(struct word_list *list, struct arena *arena, const char *word)
{
    const char **words = arena_grow(arena, list->words, list->count, sizeof *words);
    if (!words)
        return false;
    words[list->count++] = word;
    list->words = words;
    return true;
}

static bool bind_setting(const struct ruleset *ruleset, const char *assignment, struct bound_choices *bound,
                         struct position at, struct errors *errors)
{
    const char *equals = strchr(assignment, '=');
    if (!equals)
        return errors_add(errors, at, "a setting is given as NAME=VALUE, not \"%s\"", assignment);
    struct suggestion word = {.typed = arena_text_part(errors->arena, assignment, (size_t)(equals - assignment))};
    if (!word.typed)
        return false;
    const struct definition *setting = ruleset_find_setting(ruleset, &word);
    if (!setting)
        return errors_add_unknown(errors, at, "setting", word);
    bound->setting_texts[setting->index] = equals + 1;
    return setting_parse(ruleset->vocabulary, setting->type, equals + 1, &bound->settings[setting->index]) ||
           errors_add(errors, at, "the setting \"%s\" takes %s, not \"%s\"", setting->name,
                      setting_expected(ruleset->vocabulary, setting->type), equals + 1);
}

/* Sets the flag of each rule that the word means. */
static bool mark_rules(const struct ruleset *ruleset, const char *word, bool *flags, bool flag, struct position at,
                       struct errors *errors)
{
    const char *start = text_ends_with(word, "*") ? arena_text_part(errors->arena, word, strlen(word) - 1) : NULL;
    bool is_found = false;
    for (size_t i = 0; i < ruleset->rule_count; i++) {
        const struct rule *rule = &ruleset->rules[i];
        if (!rule->is_note && (text_same(rule->id, word) || text_same(rule->name, word) ||
                               text_same(rule->layer->name, word) || (start && text_starts_with(rule->id, start)))) {
            flags[i] = flag;
            is_found = true;
        }
    }
    struct suggestion suggestion = {.typed = word};
    if (is_found)
        return true;
    if (ruleset_find_rule(ruleset, &suggestion))
        return errors_add(errors, at, "%s has no check of its own; \"hexlint explain %s\" says how it is handled", word,
                          word);
    const char *what = arena_format(errors->arena, "rule of \"%s\":", ruleset->top->name);
    return what && errors_add_unknown(errors, at, what, suggestion);
}

bool choices_bind(const struct ruleset *ruleset, const struct rule_choices *choices, struct bound_choices *bound,
                  struct position at, struct errors *errors)
{
    *bound = (struct bound_choices){
        arena_array(errors->arena, ruleset->setting_count, sizeof *bound->settings),
        arena_array(errors->arena, ruleset->setting_count, sizeof *bound->setting_texts),
        arena_array(errors->arena, ruleset->rule_count, sizeof *bound->is_in_force),
    };
    if (!bound->settings || !bound->setting_texts || !bound->is_in_force)
        return false;
    for (const struct definition *setting = ruleset->definitions; setting; setting = setting->next) {
        if (setting->kind == DEFINITION_SETTING)
            bound->settings[setting->index] = setting->value;
    }
    for (size_t i = 0; i < ruleset->rule_count; i++)
        bound->is_in_force[i] = choices->select.count == 0 && !ruleset->rules[i].is_note;
    bool is_valid = true;
    for (size_t i = 0; i < choices->settings.count; i++)
        is_valid = bind_setting(ruleset, choices->settings.words[i], bound, at, errors) && is_valid;
    for (size_t i = 0; i < choices->select.count; i++)
        is_valid = mark_rules(ruleset, choices->select.words[i], bound->is_in_force, true, at, errors) && is_valid;
    for (size_t i = 0; i < choices->ignore.count; i++)
        is_valid = mark_rules(ruleset, choices->ignore.words[i], bound->is_in_force, false, at, errors) && is_valid;
    return is_valid;
}
