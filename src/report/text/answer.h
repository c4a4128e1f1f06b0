/* What a player wants to know of his turn, in single lines. */
#ifndef HEXLINT_REPORT_TEXT_ANSWER_H
#define HEXLINT_REPORT_TEXT_ANSWER_H

#include "report/report.h"

/* That nothing was found, or what to look at before he mails. Nothing unless the game was judged from one side's view. */
void answer_add(struct buffer *out, const struct language *language, const struct outcome *outcome);

/* The breaches that the scenario starts with, if there are any. */
void answer_add_inherited(struct buffer *out, const struct language *language, const struct outcome *outcome);

#endif
