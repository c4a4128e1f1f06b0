/* "rules --diff": a comparison of two rule sets, which `names` tells apart. */
#ifndef HEXLINT_REPORT_RULEBOOK_RULEBOOK_DIFF_H
#define HEXLINT_REPORT_RULEBOOK_RULEBOOK_DIFF_H

#include "report/text/page.h"
#include "rules/explain/comparison.h"

void diff_write_text(struct page *page, struct comparison comparison, const char *const names[2]);
void diff_write_json(struct buffer *out, struct comparison comparison, const char *const names[2]);

#endif
