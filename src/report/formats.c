#include "report/report.h"

const struct report_format *const report_formats[] = {&text_report,  &short_report, &json_report,
                                                      &sarif_report, &junit_report, &github_report,
                                                      &csv_report,   &html_report,  NULL};
