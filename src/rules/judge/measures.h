/* The numbers behind a finding. Only src/rules includes this. */
#ifndef HEXLINT_RULES_JUDGE_MEASURES_H
#define HEXLINT_RULES_JUDGE_MEASURES_H

#include "rules/eval/evaluator.h"

/* Shows a new finding to the witness, with the numbers and times that the message quotes. */
void measures_show(struct witness witness, struct evaluator *evaluator, struct message message,
                   const struct involvement *involved, struct finding *finding, struct arena *arena);

#endif
