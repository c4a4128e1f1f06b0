#include "rules/judge/agreement.h"

#include "rules/syntax/setting.h"

#include <string.h>

struct binder {
    const struct ruleset *ruleset;
    struct bound_choices *bound;
    struct errors *errors;
    const struct agreed_point *point;
};

/* Not an error, since that would lower the game's violations to reviews, and so grant what is refused. */
static void refuse(const struct binder *binder, const char *wish, const char *name, const struct layer *locked_by)
{
    struct buffer note = {0};
    const struct language *language = binder->ruleset->words;
    int line = binder->point->at.line;
    if (locked_by)
        sentence_add(&note, language,
                     MSG("The players' agreement to %s %s (line %d) does not count: the rule set \"%s\" locks it.",
                         wish, name, line, locked_by->name));
    else
        sentence_add(
            &note, language,
            MSG("The players' agreement to %s %s (line %d) does not count: it concerns the consistency of the record.",
                wish, name, line));
    const char *text = buffer_finish(&note, binder->errors->arena);
    if (text)
        word_list_add(&binder->bound->notes, binder->errors->arena, text);
}

static void agree_on_setting(const struct binder *binder)
{
    const struct agreed_point *point = binder->point;
    const struct vocabulary *vocabulary = binder->ruleset->vocabulary;
    struct suggestion word = {.typed = point->name};
    const struct definition *setting = ruleset_find_setting(binder->ruleset, &word);
    struct value value;
    if (!setting) {
        errors_add_unknown(binder->errors, point->at, MSG("setting"), word);
        errors_hint(binder->errors, MSG("\"hexlint rules\" lists the settings of \"%s\"", binder->ruleset->top->name));
    } else if (setting->locked_by || setting->declared_by->blames_record) {
        refuse(binder, "change", setting->name, setting->locked_by);
    } else if (setting_parse(vocabulary, setting->type, point->value, &value)) {
        binder->bound->settings[setting->index] = value;
        binder->bound->agreed_settings[setting->index] = point;
    } else {
        errors_add(binder->errors, point->at,
                   MSG("the setting \"%s\" takes %s, not \"%s\"", setting->name,
                       setting_expected(vocabulary, setting->type), point->value));
    }
}

static void agree_on_rule(const struct binder *binder, size_t place, enum mention mention)
{
    const struct rule *rule = &binder->ruleset->rules[place];
    bool adopts = binder->point->kind == POINT_ADOPT;
    if (binder->bound->is_in_force[place] == adopts)
        return;
    if (rule->layer->blames_record && !adopts) {
        if (mention == MENTION_BY_NAME)
            refuse(binder, "waive", rule->id, NULL);
    } else if (rule->locked_by) {
        refuse(binder, adopts ? "adopt" : "waive", rule->id, rule->locked_by);
    } else {
        binder->bound->is_in_force[place] = adopts;
        binder->bound->agreed_rules[place] = adopts == rule->is_optional ? binder->point : NULL;
        binder->bound->is_waived[place] = !adopts && !rule->is_optional;
    }
}

static void agree_on_rules(const struct binder *binder)
{
    const struct ruleset *ruleset = binder->ruleset;
    const struct agreed_point *point = binder->point;
    bool is_found = false;
    for (size_t i = 0; i < ruleset->rule_count; i++) {
        enum mention mention = mention_of(point->name, &ruleset->rules[i]);
        is_found = is_found || mention != MENTION_NONE;
        if (mention != MENTION_NONE)
            agree_on_rule(binder, i, mention);
    }
    for (size_t i = 0; !is_found && i < ruleset->disabled_count; i++) {
        const struct rule *rule = &ruleset->disabled_rules[i];
        is_found = mention_of(point->name, rule) != MENTION_NONE;
        if (is_found && point->kind == POINT_ADOPT)
            errors_add(binder->errors, point->at,
                       MSG("rule %s cannot be adopted, since the rule set \"%s\" disables it", rule->id,
                           rule->switched_by->name));
    }
    if (!is_found)
        mention_report_unknown(ruleset, point->name, point->at, binder->errors);
}

/* To adopt a rule can only add findings. */
static bool needs_no_trust(const struct ruleset *ruleset, const struct agreed_point *point)
{
    struct suggestion word = {.typed = point->name};
    if (point->kind != POINT_AGREE)
        return point->kind == POINT_ADOPT && ruleset_find_rule(ruleset, &word);
    const struct definition *setting = ruleset_find_setting(ruleset, &word);
    return setting && setting->is_left_to_players;
}

void agreement_apply(const struct ruleset *ruleset, const struct rule_choices *choices, struct bound_choices *bound,
                     struct errors *errors)
{
    for (size_t i = 0; i < choices->agreement.count && !errors_are_full(errors); i++) {
        const struct agreed_point *point = &choices->agreement.points[i];
        if (choices->are_carried_over && !needs_no_trust(ruleset, point))
            continue;
        struct binder binder = {ruleset, bound, errors, point};
        size_t first_error = errors->count;
        (point->kind == POINT_AGREE ? agree_on_setting : agree_on_rules)(&binder);
        if (point->source_line)
            errors_show_line(errors, first_error, point->at, point->source_line, strlen(point->source_line));
    }
}

static void add_point(struct buffer *note, const struct language *language)
{
    buffer_format(note, "%s ", note->length > 0 ? ";" : language_text(language, "By the players' agreement:"));
}

static void add_rules(struct buffer *note, const struct ruleset *ruleset, const struct bound_choices *bound,
                      enum point_kind kind)
{
    bool is_first = true;
    for (size_t i = 0; i < ruleset->rule_count; i++) {
        if (!bound->agreed_rules[i] || bound->agreed_rules[i]->kind != kind)
            continue;
        if (is_first) {
            add_point(note, ruleset->words);
            sentence_add(note, ruleset->words,
                         kind == POINT_WAIVE ? MSG("waived %s", ruleset->rules[i].id)
                                             : MSG("adopted %s", ruleset->rules[i].id));
        } else {
            buffer_format(note, ", %s", ruleset->rules[i].id);
        }
        is_first = false;
    }
}

void agreement_summarize(const struct ruleset *ruleset, struct bound_choices *bound, struct arena *arena)
{
    struct buffer note = {0};
    for (const struct definition *setting = ruleset->definitions; setting; setting = setting->next) {
        const struct agreed_point *point =
            setting->kind == DEFINITION_SETTING ? bound->agreed_settings[setting->index] : NULL;
        if (!point)
            continue;
        add_point(&note, ruleset->words);
        if (setting->value_text)
            sentence_add(&note, ruleset->words,
                         MSG("%s is %s in place of %s", setting->name, point->value, setting->value_text));
        else
            sentence_add(&note, ruleset->words, MSG("%s is %s", setting->name, point->value));
        if (bound->setting_texts[setting->index]) {
            buffer_add_char(&note, ' ');
            sentence_add(&note, ruleset->words,
                         MSG("(but this run sets it to %s)", bound->setting_texts[setting->index]));
        }
    }
    add_rules(&note, ruleset, bound, POINT_WAIVE);
    add_rules(&note, ruleset, bound, POINT_ADOPT);
    if (note.length == 0 && !note.failed)
        return;
    buffer_add_char(&note, '.');
    const char *text = buffer_finish(&note, arena);
    if (text)
        word_list_add(&bound->notes, arena, text);
}
