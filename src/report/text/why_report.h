/* "check --why": each time that one rule was judged, part by part. */
#ifndef HEXLINT_REPORT_TEXT_WHY_REPORT_H
#define HEXLINT_REPORT_TEXT_WHY_REPORT_H

#include "replay/outcome.h"
#include "report/json.h"
#include "report/text/page.h"
#include "rules/judge/judge.h"

/* The judge has finished, and was given a trace_request. `unit` is the one that was asked about, or NULL. */
void why_write_text(struct page *page, const struct outcome *outcome, const struct judge *judge, const char *unit);
void why_write_json(struct page *page, const struct outcome *outcome, const struct judge *judge);

#endif
