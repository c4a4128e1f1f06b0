/* The parts of the text report that go to standard error when standard output has another format. */
#ifndef HEXLINT_REPORT_TEXT_TEXT_REPORT_H
#define HEXLINT_REPORT_TEXT_TEXT_REPORT_H

#include "report/report.h"

void page_add_notices(struct page *page, const struct run_summary *run);

/* NULL adds nothing. */
void page_add_statistics(struct page *page, const struct statistics *statistics);

#endif
