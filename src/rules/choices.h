/* What a user changes about a rule set for one run: settings, and which rules are in force. */
#ifndef HEXLINT_RULES_CHOICES_H
#define HEXLINT_RULES_CHOICES_H

#include "rules/ruleset.h"

struct word_list {
    const char **words;
    size_t count;
};

/* The word is not copied. False when memory runs out. */
bool word_list_add(struct word_list *list, struct arena *arena, const char *word);

/* `select` and `ignore` hold ids, names of rules or of rule sets, or the start of an id and a "*". */
struct rule_choices {
    struct word_list settings; /* NAME=VALUE */
    struct word_list select;
    struct word_list ignore;
};

struct bound_choices {
    struct value *settings;     /* by a setting's index */
    const char **setting_texts; /* as the user gave them; NULL where the rule set's value stands */
    bool *is_in_force;          /* by a rule's place */
};

/* The errors' arena owns the result. False after errors at `at`. */
bool choices_bind(const struct ruleset *ruleset, const struct rule_choices *choices, struct bound_choices *bound,
                  struct position at, struct errors *errors);

#endif
