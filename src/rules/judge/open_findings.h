/* The findings of one game while they are open: what follows may extend or soften them.
 * Only src/rules includes this. */
#ifndef HEXLINT_RULES_JUDGE_OPEN_FINDINGS_H
#define HEXLINT_RULES_JUDGE_OPEN_FINDINGS_H

#include "rules/judge/duties.h"
#include "rules/judge/verdict.h"

struct open_finding {
    struct finding finding;
    struct value culprits; /* of all its rounds */
    size_t number;
    bool is_left_out; /* of the judgement */
};

struct standing_history {
    bool was_in_setup;
    struct open_finding *latest;
    uint32_t round; /* in which that was last found */
};

struct waiting {
    struct open_finding *open;
    const struct clause *excuse;
    uint32_t subject;
    struct waiting *next;
};

/* Set the first three members. */
struct open_findings {
    struct evaluator *evaluator;
    struct errors *errors; /* its arena owns the findings */
    const struct duties *duties;
    struct observer observer;
    struct open_finding **items; /* in the order in which they were made */
    size_t count;
    struct table standing; /* the history of each standing rule for each subject */
    struct finding *setup_breaches;
    size_t setup_breach_count;
    struct table thoughts;   /* what has been reported of events tried in thought */
    struct waiting *waiting; /* violations that a later excuse may still soften */
};

/* Judges one check for one subject, and enters the result. */
void open_findings_judge(struct open_findings *findings, const struct rule *rule, const struct check *check,
                         struct list_member subject, const struct moment *moment);

void open_findings_try_later_excuses(struct open_findings *findings, int trigger);

/* Fills in the findings, in the order of the record. */
void open_findings_close(struct open_findings *findings, struct judgement *judgement);

#endif
