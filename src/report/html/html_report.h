/* "check --format html": a page for one game; for an archive, an index and a page for each game. */
#ifndef HEXLINT_REPORT_HTML_HTML_REPORT_H
#define HEXLINT_REPORT_HTML_HTML_REPORT_H

#include "report/report.h"

extern const struct report_format html_report;

#endif
