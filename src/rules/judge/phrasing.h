/* Messages and doubts in words. Only src/rules includes this. */
#ifndef HEXLINT_RULES_JUDGE_PHRASING_H
#define HEXLINT_RULES_JUDGE_PHRASING_H

#include "rules/eval/evaluator.h"

/* The evaluator's scratch arena owns these. */

/* Its values are in the language of the template itself, so that one without a translation stays all English. NULL if
 * it is empty. */
const struct message *phrase_message(struct evaluator *evaluator, struct message_template message);

const struct message *phrase_value(const struct evaluator *evaluator, int type, struct value value);

/* "the facing of f1" */
const struct message *phrase_doubt(const struct evaluator *evaluator, doubt what);

/* Shows a new finding to the observer, with the numbers and times that the message quotes, which `arena` owns. */
void measures_show(struct observer observer, struct evaluator *evaluator, struct message_template message,
                   const struct involvement *involved, struct finding *finding, struct arena *arena);

#endif
