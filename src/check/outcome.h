/* All that a report says of one game. */
#ifndef HEXLINT_CHECK_OUTCOME_H
#define HEXLINT_CHECK_OUTCOME_H

#include "rules/choices.h"

enum ruleset_origin { RULESET_FROM_USER, RULESET_FROM_RECORD, RULESET_BY_DEFAULT };

enum decision { DECISION_UPHELD, DECISION_SETTLED, DECISION_DISMISSED, DECISION_WAIVED, DECISION_COUNT };

/* Indexed by decision; NULL-terminated. */
extern const char *const decision_names[];

/* What the board decided about one finding. */
struct ruling {
    const char *fingerprint;
    enum decision decision;
    const char *by;
    const char *why;
    const char *date;    /* may be NULL */
    const char *game;    /* the path of the game that it was made for; may be NULL */
    const char *players; /* of that game; may be NULL */
    const char *finding; /* a reminder for people; may be NULL */
    struct position at;
};

/* What the run knows of a finding, beyond what its rule found. */
struct standing {
    const char *fingerprint;     /* 16 hexadecimal digits; unique within the game */
    const struct ruling *ruling; /* or NULL */
    bool is_in_baseline;
    bool fails; /* it makes the run fail */
};

struct participant {
    const char *side;
    const char *player; /* may be NULL */
};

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
    size_t unmatched_lines; /* of free text, that fit no pattern */

    /* Only "check" fills these. */
    struct standing *standings;       /* one for each finding, in their order */
    struct participant *participants; /* the sides, in the record's order */
    size_t participant_count;
    const char *warning; /* set if this game was opened for the umpire */
    bool are_errors_in_baseline;
    bool is_ruleset_configured; /* the user's choice came from a hexlint.conf */
};

/* The finding's verdict, or a violation if it was upheld. */
enum verdict outcome_ruled_verdict(const struct outcome *outcome, size_t finding);

/* Whether it was settled, dismissed or waived. */
bool standing_is_set_aside(const struct standing *standing);

#endif
