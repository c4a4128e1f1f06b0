#include "rules/judge/choices.h"

#include "base/text/typed_word.h"
#include "rules/eval/types.h"
#include "rules/syntax/setting.h"

#include <string.h>

static bool bind_setting(const struct ruleset *ruleset, const char *assignment, struct bound_choices *bound,
                         struct position at, struct errors *errors)
{
    const char *equals = strchr(assignment, '=');
    if (!equals)
        return errors_add(errors, at, MSG("a setting is given as NAME=VALUE, not \"%s\"", assignment));
    struct suggestion word = {.typed = arena_text_part(errors->arena, assignment, (size_t)(equals - assignment))};
    if (!word.typed)
        return false;
    const struct definition *setting = ruleset_find_setting(ruleset, &word);
    if (!setting)
        return errors_add_unknown(errors, at, MSG("setting"), word);
    const char *kind = setting->type == TYPE_TRUTH ? "answer" : type_name(ruleset->vocabulary, setting->type);
    bool is_literal = setting->type == TYPE_TEXT || setting->type == TYPE_NUMBER;
    const char *value = is_literal ? equals + 1 : typed_word_in_english(errors->arena, kind, equals + 1);
    bound->setting_texts[setting->index] = value;
    return setting_parse(ruleset->vocabulary, setting->type, value, &bound->settings[setting->index]) ||
           errors_add(errors, at,
                      MSG("the setting \"%s\" takes %s, not \"%s\"", setting->name,
                          setting_expected(errors->arena, ruleset->vocabulary, setting->type), equals + 1));
}

static bool are_all_known(const struct ruleset *ruleset, struct word_list words, struct position at,
                          struct errors *errors)
{
    bool are_known = true;
    for (size_t i = 0; i < words.count; i++) {
        bool is_known = false;
        for (size_t j = 0; j < ruleset->rule_count && !is_known; j++)
            is_known = mention_of(words.words[i], &ruleset->rules[j]) != MENTION_NONE;
        are_known = (is_known || mention_report_unknown(ruleset, words.words[i], at, errors)) && are_known;
    }
    return are_known;
}

static enum mention strongest_mention(struct word_list words, const struct rule *rule)
{
    enum mention strongest = MENTION_NONE;
    for (size_t i = 0; i < words.count; i++) {
        enum mention mention = mention_of(words.words[i], rule);
        strongest = mention > strongest ? mention : strongest;
    }
    return strongest;
}

/* To select an optional rule by its id or name is to ask for it; a group takes only what is in force. */
static void narrow(const struct rule_choices *choices, const struct rule *rule, bool *is_in_force, bool *is_waived)
{
    enum mention selected = strongest_mention(choices->select, rule);
    bool is_wanted = (choices->select.count == 0 || selected != MENTION_NONE) &&
                     strongest_mention(choices->ignore, rule) == MENTION_NONE &&
                     (!choices->tried || rule == choices->tried || rule->layer->blames_record);
    *is_in_force =
        is_wanted && (*is_in_force || (rule->is_optional && (selected == MENTION_BY_NAME || rule == choices->tried)));
    *is_waived = is_wanted && *is_waived;
}

bool choices_bind(const struct ruleset *ruleset, const struct rule_choices *choices, struct bound_choices *bound,
                  struct position at, struct errors *errors)
{
    struct arena *arena = errors->arena;
    *bound = (struct bound_choices){
        arena_array(arena, ruleset->setting_count, sizeof *bound->settings),
        arena_array(arena, ruleset->setting_count, sizeof *bound->setting_texts),
        arena_array(arena, ruleset->rule_count, sizeof *bound->is_in_force),
        arena_array(arena, ruleset->setting_count, sizeof(struct agreed_point *)),
        arena_array(arena, ruleset->rule_count, sizeof(struct agreed_point *)),
        arena_array(arena, ruleset->rule_count, sizeof *bound->is_waived),
    };
    if (arena->failed)
        return false;
    for (const struct definition *setting = ruleset->definitions; setting; setting = setting->next) {
        if (setting->kind == DEFINITION_SETTING)
            bound->settings[setting->index] = setting->value;
    }
    for (size_t i = 0; i < ruleset->rule_count; i++)
        bound->is_in_force[i] = !ruleset->rules[i].is_note && !ruleset->rules[i].is_optional;
    struct errors passed_over = {arena};
    if (choices->are_carried_over)
        errors = &passed_over;
    agreement_apply(ruleset, choices, bound, errors);
    bool is_valid = true;
    for (size_t i = 0; i < choices->settings.count; i++)
        is_valid = bind_setting(ruleset, choices->settings.words[i], bound, at, errors) && is_valid;
    is_valid = are_all_known(ruleset, choices->select, at, errors) && is_valid;
    is_valid = are_all_known(ruleset, choices->ignore, at, errors) && is_valid;
    for (size_t i = 0; i < ruleset->rule_count; i++)
        narrow(choices, &ruleset->rules[i], &bound->is_in_force[i], &bound->is_waived[i]);
    agreement_summarize(ruleset, bound, arena);
    return is_valid || choices->are_carried_over;
}

bool choices_add_point(struct agreement *agreement, struct agreed_point point, struct arena *arena)
{
    return !arena->failed && ARENA_APPEND(arena, agreement->points, agreement->count, point);
}

struct setting_in_force setting_in_force(const struct definition *setting, const struct bound_choices *choices)
{
    if (choices && choices->setting_texts[setting->index])
        return (struct setting_in_force){choices->setting_texts[setting->index], ORIGIN_COMMAND_LINE};
    if (choices && choices->agreed_settings[setting->index])
        return (struct setting_in_force){choices->agreed_settings[setting->index]->value, ORIGIN_AGREEMENT};
    return (struct setting_in_force){setting->value_text, ORIGIN_RULE_SET};
}

struct agreement choices_as_agreement(const struct ruleset *ruleset, const struct bound_choices *bound,
                                      struct arena *arena)
{
    struct agreement agreement = {0};
    struct position nowhere = {.file = ruleset->top->identity};
    for (const struct definition *setting = ruleset->definitions; setting; setting = setting->next) {
        const char *value = definition_is_setting(setting) ? setting_in_force(setting, bound).value : NULL;
        if (value)
            choices_add_point(&agreement, (struct agreed_point){POINT_AGREE, setting->name, value, nowhere}, arena);
    }
    for (size_t i = 0; i < ruleset->rule_count; i++) {
        if (bound->is_in_force[i])
            choices_add_point(&agreement, (struct agreed_point){POINT_ADOPT, ruleset->rules[i].name, .at = nowhere},
                              arena);
    }
    return agreement;
}
