#include "rules/explain/provenance.h"

const char *const rule_status_names[] = {"in force", "adopted", "note", "optional", "waived", "disabled", "left out"};

bool definition_is_setting(const struct definition *definition)
{
    return definition->kind == DEFINITION_SETTING && !definition->is_overridden;
}

struct setting_in_force setting_in_force(const struct definition *setting, const struct bound_choices *choices)
{
    if (choices && choices->setting_texts[setting->index])
        return (struct setting_in_force){choices->setting_texts[setting->index], ORIGIN_COMMAND_LINE};
    if (choices && choices->agreed_settings[setting->index])
        return (struct setting_in_force){choices->agreed_settings[setting->index]->value, ORIGIN_AGREEMENT};
    return (struct setting_in_force){setting->value_text, ORIGIN_RULE_SET};
}

enum rule_status rule_status(const struct ruleset *ruleset, const struct rule *rule,
                             const struct bound_choices *choices)
{
    if (rule->is_disabled)
        return RULE_DISABLED;
    if (rule->is_note)
        return RULE_NOTE;
    size_t place = (size_t)(rule - ruleset->rules);
    if (choices ? choices->is_in_force[place] : !rule->is_optional)
        return choices && choices->agreed_rules[place] ? RULE_ADOPTED : RULE_IN_FORCE;
    if (choices && choices->is_waived[place])
        return RULE_WAIVED;
    return rule->is_optional && !(choices && choices->agreed_rules[place]) ? RULE_OPTIONAL : RULE_LEFT_OUT;
}

const struct rule *ruleset_rule_at(const struct ruleset *ruleset, size_t index)
{
    if (index < ruleset->rule_count)
        return &ruleset->rules[index];
    return index - ruleset->rule_count < ruleset->disabled_count ? &ruleset->disabled_rules[index - ruleset->rule_count]
                                                                 : NULL;
}
