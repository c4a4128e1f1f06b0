#include "rules/explain/provenance.h"

const char *const rule_status_names[] = {"in force", "adopted", "note", "optional", "waived", "disabled", "left out"};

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
