/* Names a finding by what stays the same when lines are added, the record is converted, saves are renamed or
 * the game goes on. Rulings and baselines store fingerprints, so the recipe must never change. */
#ifndef HEXLINT_ARCHIVE_RULINGS_FINGERPRINT_H
#define HEXLINT_ARCHIVE_RULINGS_FINGERPRINT_H

#include "replay/outcome.h"

enum { FINGERPRINT_DIGITS = 16 };

/* Makes the outcome's standings, in its arena. When memory runs out, the outcome loses its findings. */
void fingerprint_findings(struct outcome *outcome, struct arena *arena);

/* Of the finding that stands for a complaint. No rule's own finding has it. The outcome's arena owns it. */
const char *fingerprint_complaint(const struct outcome *outcome, const struct finding *finding);

bool fingerprint_is_valid(const char *text);

#endif
