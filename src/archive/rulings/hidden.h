/* The findings that a game's own terms keep from failing it. */
#ifndef HEXLINT_ARCHIVE_RULINGS_HIDDEN_H
#define HEXLINT_ARCHIVE_RULINGS_HIDDEN_H

#include "replay/outcome.h"

/* Gives the outcome each finding that would fail in `strict`, and neither fails in it nor is among its hidden ones
 * already. Both have had their rulings. */
void hidden_collect(struct outcome *outcome, int failing_verdict, const struct outcome *strict,
                    int strict_failing_verdict);

#endif
