/* All formats of a report, by name. */
#ifndef HEXLINT_REPORT_FORMATS_H
#define HEXLINT_REPORT_FORMATS_H

#include "report/html/html_report.h"
#include "report/report.h"

/* NULL after an error at `at`, which says that there is no such `what`. */
const struct report_format *report_format_named(const char *name, const char *what, struct position at,
                                                struct errors *errors);

#endif
