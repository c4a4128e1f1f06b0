/* The findings of one game while they are open: what follows may extend or soften them.
 * Only src/rules includes this. */
#ifndef HEXLINT_RULES_DOCKET_H
#define HEXLINT_RULES_DOCKET_H

#include "rules/judge.h"
#include "rules/verdict.h"

/* Set the first two members. */
struct docket {
    struct evaluator *evaluator;
    struct errors *errors; /* its arena owns the findings */
    struct witness witness;
    struct open_finding *first, *last;
    size_t count;
    struct table standing; /* the history of each standing rule for each subject */
    struct finding *setup_breaches;
    size_t setup_breach_count;
    struct table thoughts;   /* what has been reported of events tried in thought */
    struct waiting *waiting; /* violations that a later excuse may still soften */
};

/* Judges one check for one subject, and enters the result. */
void docket_judge(struct docket *docket, const struct rule *rule, const struct check *check, struct list_member subject,
                  const struct moment *moment);

void docket_try_later_excuses(struct docket *docket, int trigger);

/* Fills in the findings, in the order of the record. */
void docket_close(struct docket *docket, struct judgement *judgement);

#endif
