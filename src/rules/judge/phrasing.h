/* Messages and doubts in words. Only src/rules includes this. */
#ifndef HEXLINT_RULES_JUDGE_PHRASING_H
#define HEXLINT_RULES_JUDGE_PHRASING_H

#include "rules/eval/evaluator.h"

/* The evaluator's scratch arena owns these. */

/* Its values are in the language of the template itself, so that one without a translation stays all English. NULL if
 * it is empty. */
const struct message *phrase_message(struct evaluator *evaluator, struct message_template message);

/* The same for one that is only shown, with the loop names of `frame`. NULL also if it comes out empty, if a value
 * in it is none or wholly unknown, and if the record cannot tell it. */
const struct message *phrase_shown(struct evaluator *evaluator, struct message_template message,
                                   const struct frame *frame);

/* The members that stand for a list: those that surely belong, or failing any the ones that may. */
struct value phrase_named_members(struct evaluator *evaluator, struct value list);

const struct message *phrase_value(const struct evaluator *evaluator, int type, struct value value);

/* "the facing of f1" */
const struct message *phrase_doubt(const struct evaluator *evaluator, doubt what);

/* The messages are those of phrase_shown. */
struct measurement {
    const struct message *measured, *limit;
    int number; /* the least that the first number of `measured` can be, in wholes; or 0 */
};

/* For the effort's subject, with or without a finding. The effort stays as it was. */
struct measurement phrase_measurement(struct evaluator *evaluator, const struct check *check);

#endif
