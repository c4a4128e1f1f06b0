/* Where the texts of a rule set name its paragraphs and its settings.
 *
 * An id that could be nothing else, such as 4.1 or A3, is a citation wherever it stands. A plain number or word is one
 * only after "rule" or the like, in any of hexlint's languages, so that "2 hexes" cites nothing. */
#ifndef HEXLINT_RULES_EXPLAIN_CITATIONS_H
#define HEXLINT_RULES_EXPLAIN_CITATIONS_H

#include "rules/judge/choices.h"

/* Its arena owns it, and all that these functions give. When memory runs out they give less, and the arena says so. */
struct citations {
    const struct ruleset *ruleset;
    const struct bound_choices *choices;
    struct arena *arena;
    struct table rules; /* by id, the disabled ones too */
    struct table words; /* that stand around citations */
};

/* `choices` give the values of the settings, and may be NULL. */
struct citations citations_open(const struct ruleset *ruleset, const struct bound_choices *choices,
                                struct arena *arena);

/* A stretch of a text. At most one of `rule` and `value` is set. */
struct passage {
    const char *start;
    size_t length;
    const struct rule *rule;     /* that it cites */
    bool ends_range;             /* which began with the citation before */
    const struct message *value; /* in force, of the setting that it names */
};

struct passages {
    struct passage *items;
    size_t count;
};

struct passages citations_split(const struct citations *citations, const char *text);

/* The text with each setting's value after its name: "within fire_range (2) hexes". */
const struct message *citations_with_values(const struct citations *citations, const char *text);

/* False for a paragraph that is disabled, waived, or optional and not adopted. Others may cite it all the same. */
bool citations_is_binding(const struct citations *citations, const struct rule *rule);

struct rule_list {
    const struct rule **rules;
    size_t count;
};

/* Its place in the list, to which it is added unless it is there. */
size_t rule_list_add(struct rule_list *list, const struct rule *rule, struct arena *arena);

/* Its place; the count if it is not there. */
size_t rule_list_find(struct rule_list list, const struct rule *rule);

/* The other paragraphs that a rule's explanation, messages and reasons cite, with those within a range, in that order. */
struct rule_list citations_of(const struct citations *citations, const struct rule *rule);

#endif
