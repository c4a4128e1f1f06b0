/* Messages and doubts in words. Only src/rules includes this. */
#ifndef HEXLINT_RULES_JUDGE_PHRASING_H
#define HEXLINT_RULES_JUDGE_PHRASING_H

#include "rules/eval/evaluator.h"

/* Its values are in the language of the message itself, so that one without a translation stays all English. */
void phrase_message(struct evaluator *evaluator, struct message_template message, struct buffer *out);

/* "the facing of f1", in the rule set's language and the arena. "" when memory runs out. */
const char *phrase_doubt(const struct evaluator *evaluator, doubt what, struct arena *arena);

/* measures.c. Shows a new finding to the observer, with the numbers and times that the message quotes. */
void measures_show(struct observer observer, struct evaluator *evaluator, struct message_template message,
                   const struct involvement *involved, struct finding *finding, struct arena *arena);

#endif
