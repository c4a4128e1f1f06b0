/* What two rule sets disagree on. */
#ifndef HEXLINT_RULES_EXPLAIN_COMPARISON_H
#define HEXLINT_RULES_EXPLAIN_COMPARISON_H

#include "rules/judge/choices.h"

enum difference_kind { DIFFERENCE_RULE, DIFFERENCE_SETTING, DIFFERENCE_DEFINITION };

struct difference {
    enum difference_kind kind;
    const char *name;          /* of a rule, its id */
    const char *title;         /* may be "" */
    const char *aspect;        /* "status", "lock", "check", "wording", "value" or "definition" */
    const char *sides[2];      /* what each set has, in lines; NULL where it has nothing */
    struct word_list affected; /* the ids of the rules, in force in both, that a setting or definition bears on */
};

struct comparison {
    struct difference *differences;
    size_t count;
};

/* The arena owns the result, and says whether memory ran out. Layout and comments make no difference. */
struct comparison compare_rulesets(const struct ruleset *left, const struct ruleset *right, struct arena *arena);

#endif
