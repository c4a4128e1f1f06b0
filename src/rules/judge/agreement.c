#include "rules/judge/choices.h"

#include "rules/syntax/setting.h"

#include <string.h>

struct binder {
    const struct ruleset *ruleset;
    struct bound_choices *bound;
    struct errors *errors;
    const struct agreed_point *point;
};

/* Not an error, since that would lower the game's violations to reviews, and so grant what is refused. */
static void refuse(const struct binder *binder, const struct message *wish, const struct layer *locked_by)
{
    int line = binder->point->at.line;
    message_list_add(
        &binder->bound->notes, binder->errors->arena,
        locked_by
            ? MSG("The players' agreement to %s (line %d) does not count: the rule set \"%s\" locks it.", wish, line,
                  locked_by->name)
            : MSG("The players' agreement to %s (line %d) does not count: it concerns the consistency of the record.",
                  wish, line));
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
        refuse(binder, MSG_IN("wish", "change %s", setting->name), setting->locked_by);
    } else if (setting_parse(vocabulary, setting->type, point->value, &value)) {
        binder->bound->settings[setting->index] = value;
        binder->bound->agreed_settings[setting->index] = point;
    } else {
        errors_add(binder->errors, point->at,
                   MSG("the setting \"%s\" takes %s, not \"%s\"", setting->name,
                       setting_expected(binder->errors->arena, vocabulary, setting->type), point->value));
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
            refuse(binder, MSG_IN("wish", "waive %s", rule->id), NULL);
    } else if (rule->locked_by) {
        refuse(binder, adopts ? MSG_IN("wish", "adopt %s", rule->id) : MSG_IN("wish", "waive %s", rule->id),
               rule->locked_by);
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
    const struct definition *setting = ruleset_setting(ruleset, point->name);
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

static void add_rules(struct message_list *points, struct arena *arena, const struct ruleset *ruleset,
                      const struct bound_choices *bound, enum point_kind kind)
{
    struct message_list ids = {0};
    for (size_t i = 0; i < ruleset->rule_count; i++) {
        if (bound->agreed_rules[i] && bound->agreed_rules[i]->kind == kind)
            message_list_add(&ids, arena, MSG_TEXT(ruleset->rules[i].id));
    }
    const struct message *all = MSG_JOINED(ids, ", ");
    if (ids.count > 0)
        message_list_add(points, arena, kind == POINT_WAIVE ? MSG("waived %s", all) : MSG("adopted %s", all));
}

void agreement_summarize(const struct ruleset *ruleset, struct bound_choices *bound, struct arena *arena)
{
    struct message_list points = {0};
    for (const struct definition *setting = ruleset->definitions; setting; setting = setting->next) {
        const struct agreed_point *point =
            setting->kind == DEFINITION_SETTING ? bound->agreed_settings[setting->index] : NULL;
        if (!point)
            continue;
        const char *chosen = bound->setting_texts[setting->index];
        const struct message *agreed =
            setting->value_text ? MSG("%s is %s in place of %s", setting->name, point->value, setting->value_text)
                                : MSG("%s is %s", setting->name, point->value);
        message_list_add(&points, arena, chosen ? MSG("%s (but this run sets it to %s)", agreed, chosen) : agreed);
    }
    add_rules(&points, arena, ruleset, bound, POINT_WAIVE);
    add_rules(&points, arena, ruleset, bound, POINT_ADOPT);
    if (points.count > 0)
        message_list_add(&bound->notes, arena, MSG("By the players' agreement: %s.", MSG_JOINED(points, "; ")));
}
