/* The answer to "check --why" or to a complaint: each time that one rule was judged, with every part of it and its value. */
#ifndef HEXLINT_RULES_JUDGE_TRACE_H
#define HEXLINT_RULES_JUDGE_TRACE_H

#include "rules/judge/finding.h"
#include "rules/ruleset.h"

struct trace_line {
    int depth;                   /* it is a part of the nearest line above that is less deep */
    const char *role;            /* "violation" or "let gap", at depth 0; else NULL */
    const struct message *text;  /* as the rule set has it, on one line */
    const struct message *value; /* NULL for a remark */
    const struct message *doubt; /* what the record lacks or only estimates; or NULL */
};

enum part_state {
    PART_MET,
    PART_NOT_MET,
    PART_UNKNOWN,
    PART_NOT_REACHED, /* for one before it is not met */
};

/* A clause as players are shown it. It has no value but its own truth, so it tells as little as can be of other units. */
struct traced_part {
    bool is_alternative;           /* one of these will do, while all others must be met */
    const char *wording;           /* may be NULL */
    const struct message *text;    /* as the rule set has it; NULL for an <each> with no "where" */
    const struct message *failing; /* if that is an "and" and not met, the first operand that is false; else NULL */
    enum part_state state;
};

enum case_kind {
    CASE_FINDING,
    CASE_SILENT,
    CASE_PASSED_OVER, /* by the "where" of its <each> */
    CASE_KINDS,
};

struct traced_case {
    enum case_kind kind;
    enum verdict verdict; /* of a finding, as it stood at that moment */
    struct position at;
    int turn;
    const struct message *when; /* may be NULL */
    const char *trigger;
    const struct message *subject; /* NULL if the check has none */
    const struct message *summary; /* the finding's message, or why there is none */
    struct trace_line *lines;
    size_t line_count;

    /* For a complaint, in place of the lines */
    struct traced_part *parts;
    size_t part_count;
    const struct illustration *illustration; /* of the unit alone; may be NULL */
    const struct drawing *rests_on;          /* has the pieces that a finding would have named; may be NULL */
};

/* Of one with parts: whether the rule came as far as its last. */
static inline bool traced_case_applies(const struct traced_case *traced)
{
    return traced->part_count > 0 && traced->parts[traced->part_count - 1].state != PART_NOT_REACHED;
}

struct rule_trace {
    const struct rule *rule;
    struct traced_case *cases;
    size_t case_count;
    size_t counts[CASE_KINDS]; /* with those that there was no room for */
    size_t moments;            /* at which the rule was judged in the turns asked for, for any subject or none */
};

#endif
