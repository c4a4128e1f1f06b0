/* Readers, games and drivers speak English. This puts what they said of a game into the reader's language. */
#ifndef HEXLINT_REPORT_RETELLING_H
#define HEXLINT_REPORT_RETELLING_H

#include "base/text/sentence.h"
#include "replay/outcome.h"

/* Its notes, its errors and the reasons for unchecked rules. The outcome's arena owns the new texts. */
void outcome_retell(struct outcome *outcome, const struct language *language);

#endif
