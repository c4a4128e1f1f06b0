/* Gathers the testimony while a game is judged, and changes nothing in the judging. Only src/rules includes this. */
#ifndef HEXLINT_RULES_HEARING_H
#define HEXLINT_RULES_HEARING_H

#include "rules/evaluator.h"
#include "rules/judge.h"

struct hearing {
    struct inquiry inquiry;
    struct arena *arena; /* owns the testimony */
    struct testimony testimony;
};

/* False after an error at `at`. */
bool hearing_open(struct hearing *hearing, const struct ruleset *ruleset, struct inquiry inquiry, struct position at,
                  struct errors *errors);
bool hearing_wants(const struct hearing *hearing, const struct rule *rule, const struct moment *moment);

/* Right after the subject was judged. */
void hearing_take_subject(struct hearing *hearing, const struct evaluator *evaluator, const struct check *check,
                          struct list_member subject, const struct moment *moment);

/* After all subjects: the members of the list that did not become one. */
void hearing_take_others(struct hearing *hearing, const struct evaluator *evaluator, const struct check *check,
                         struct value subjects, const struct moment *moment);

/* dissection.c. Adds the lines for the evaluator's subject; with CASE_PASSED_OVER only those of <each>. */
void dissect_check(struct evaluator *evaluator, const struct check *check, struct heard_case *heard,
                   struct arena *arena);

#endif
