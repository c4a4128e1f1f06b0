/* All that a report says of one game. */
#ifndef HEXLINT_CHECK_OUTCOME_H
#define HEXLINT_CHECK_OUTCOME_H

#include "rules/choices.h"

enum ruleset_origin { RULESET_FROM_USER, RULESET_FROM_RECORD, RULESET_BY_DEFAULT };

/* The errors' arena owns it. Its findings also point into their rule set. */
struct outcome {
    const char *path;
    const char *title;   /* may be NULL */
    const char *ruleset; /* its name; NULL if the game could not be judged at all */
    enum ruleset_origin ruleset_origin;
    const char *scope;      /* what the record leaves out on purpose, or NULL */
    struct word_list notes; /* on gaps, files that were left out, and the fog of war */
    size_t events;
    struct judgement judgement;
    const struct errors *errors;
};

#endif
