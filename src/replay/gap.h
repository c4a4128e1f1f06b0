/* Why a game with no failing finding cannot be passed. report/describe_coverage.c puts it in words. */
#ifndef HEXLINT_REPLAY_GAP_H
#define HEXLINT_REPLAY_GAP_H

#include "rules/judge/finding.h"

enum gap_kind {
    GAP_NO_RULESET,    /* nobody chose one, and this game has no default */
    GAP_EMPTY_RULESET, /* it has no house rule */
    GAP_RULES_OFF,     /* all are waived, disabled or left out */
    GAP_RULES_UNFED,   /* the record lacks what any of them needs */
    GAP_NO_UNIT,
    GAP_NO_TURN,         /* of those asked for */
    GAP_UNMATCHED_LINES, /* `count` of them, from `at` on */
    GAP_EMPTY_SHEET,     /* at `at`, as are the next three */
    GAP_UNREAD_SHEET,
    GAP_QUOTED_RECORD,
    GAP_UNOPENED_ARCHIVE,
    GAP_JUDGED_ALONE,    /* `at` is another part of the game */
    GAP_HIDDEN_FINDINGS, /* `count` of them, by the terms that came with the game */
    GAP_UNTESTED_TERMS,  /* without those terms the game cannot be replayed */
    GAP_ONE_READING,     /* it has such terms, and comes from a pipe */
    GAP_KINDS,
};

/* By kind: the name in JSON and in baselines. Some kinds share one. */
extern const char *const gap_causes[GAP_KINDS];

struct gap {
    enum gap_kind kind;
    struct position at; /* its file may be NULL */
    size_t count;
    bool is_in_baseline;
};

/* Something that came with the game and may excuse it. Of each word only the first is kept. */
struct term_of_game {
    const char *word; /* as a log or a hexlint.conf has it: "waive", "~", "ignore" */
    struct position at;
};

/* It would fail without the terms that came with the game. */
struct hidden_finding {
    const char *fingerprint;
    const char *ruleset, *rule, *name;
    enum verdict verdict;
};

#endif
