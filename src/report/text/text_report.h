/* The parts of the text report that are also told beside a report in another format. */
#ifndef HEXLINT_REPORT_TEXT_TEXT_REPORT_H
#define HEXLINT_REPORT_TEXT_TEXT_REPORT_H

#include "report/report.h"

/* How the game went, in a line; or why it is incomplete. Nothing if an error kept it from being judged. */
void page_add_result(struct page *page, const struct outcome *whole);

void page_add_notices(struct page *page, const struct run_summary *run);

/* NULL adds nothing. */
void page_add_statistics(struct page *page, const struct statistics *statistics);

#endif
