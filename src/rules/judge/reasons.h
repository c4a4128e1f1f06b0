/* The places that a check marks with a reason. Only src/rules includes this. */
#ifndef HEXLINT_RULES_JUDGE_REASONS_H
#define HEXLINT_RULES_JUDGE_REASONS_H

#include "rules/eval/evaluator.h"

/* For the effort's subject, with or without a finding. It fills in the illustration's reasons, which `arena` owns, and
 * the involvement's reasoned places and their units. The effort stays as it was. */
void reasons_find(struct evaluator *evaluator, const struct check *check, struct involvement *involved,
                  struct illustration *illustration, struct arena *arena);

#endif
