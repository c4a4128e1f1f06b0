/* <lock>: what a set fixes for the sets that extend it, and for the players. */
#include "rules/compile/compiler.h"

static bool is_everything(struct xml_text word)
{
    return text_same(word.text, "*");
}

void apply_locks(struct compiler *compiler, const struct layer *layer, lock_function *apply)
{
    size_t count = 0;
    for (const struct xml_element *lock = layer->root->first_child; lock && !compiler_has_stopped(compiler);
         lock = lock->next) {
        if (!xml_is(lock, "lock"))
            continue;
        if (++count > LIMIT_RULES) {
            compiler_error(compiler, lock->tag, "\"*\" locks all rules or all settings",
                           "more than the limit of %d locks", LIMIT_RULES);
            return;
        }
        apply(compiler, lock, layer);
    }
}

void apply_setting_lock(struct compiler *compiler, const struct xml_element *lock, const struct layer *layer)
{
    xml_allow_attributes(lock, (const char *const[]){"rule", "setting", NULL}, compiler->errors);
    struct xml_text name = xml_attribute(lock, "setting");
    if (!name.text && !xml_attribute(lock, "rule").text)
        compiler_error(compiler, lock->tag, "write <lock rule=\"ID\"/> or <lock setting=\"NAME\"/>; \"*\" means all",
                       "<lock> names nothing");
    const struct definition *named = name.text && !is_everything(name) ? require_setting(compiler, name) : NULL;
    for (struct definition *setting = compiler->ruleset->definitions; name.text && setting; setting = setting->next) {
        if (setting->kind == DEFINITION_SETTING && !setting->locked_by && (setting == named || is_everything(name))) {
            setting->locked_by = layer;
            setting->is_left_to_players = false;
        }
    }
}

void apply_rule_lock(struct compiler *compiler, const struct xml_element *lock, const struct layer *layer)
{
    struct xml_text word = xml_attribute(lock, "rule");
    const struct rule *named = word.text && !is_everything(word) ? require_rule(compiler, word) : NULL;
    for (size_t i = 0; word.text && i < compiler->ruleset->rule_count; i++) {
        struct rule *rule = &compiler->ruleset->rules[i];
        if (!rule->locked_by && (rule == named || is_everything(word)))
            rule->locked_by = layer;
    }
}

bool may_change(struct compiler *compiler, const struct layer *locked_by, const struct layer *layer, struct xml_text at)
{
    return !locked_by || locked_by == layer ||
           compiler_error(compiler, at, "leave it as it is, or extend a set that does not lock it",
                          "the rule set \"%s\" locks \"%s\"", locked_by->name, at.text);
}
