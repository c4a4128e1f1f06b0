/* Gathers the trace while a game is judged, and changes nothing in the judging but the evaluator's effort. Only src/rules includes this. */
#ifndef HEXLINT_RULES_JUDGE_TRACE_COLLECTOR_H
#define HEXLINT_RULES_JUDGE_TRACE_COLLECTOR_H

#include "rules/eval/evaluator.h"
#include "rules/judge/judge.h"

struct trace_collector {
    struct trace_request trace_request;
    struct arena *arena; /* owns the trace */
    struct rule_trace trace;
    const struct observer *observer; /* set it after opening */
};

/* False after an error at `at`. */
bool trace_collector_open(struct trace_collector *collector, const struct ruleset *ruleset,
                          struct trace_request trace_request, struct position at, struct errors *errors);
bool trace_collector_wants(const struct trace_collector *collector, const struct rule *rule,
                           const struct moment *moment);

/* Right after the subject was judged. */
void trace_collector_take_subject(struct trace_collector *collector, struct evaluator *evaluator,
                                  const struct check *check, struct list_member subject, const struct moment *moment);

/* After all subjects: the members of the list that did not become one. */
void trace_collector_take_others(struct trace_collector *collector, struct evaluator *evaluator,
                                 const struct check *check, struct value subjects, const struct moment *moment);

/* trace_lines.c. Adds the lines for the evaluator's subject; with CASE_PASSED_OVER only those of <each>. */
void trace_lines_add(struct evaluator *evaluator, const struct check *check, struct traced_case *traced,
                     struct arena *arena);

/* A condition as the rule set has it, on one line. */
const struct message *trace_quote(const struct node *node, struct arena *arena);

/* trace_parts.c. Adds the parts for the evaluator's subject. */
void trace_parts_add(struct evaluator *evaluator, const struct check *check, struct traced_case *traced,
                     struct arena *arena);

#endif
