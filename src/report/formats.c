#include "report/formats.h"

static const struct report_format *const formats[] = {&text_report,  &short_report,  &json_report, &sarif_report,
                                                      &junit_report, &github_report, &csv_report,  &html_report};

const struct report_format *report_format_named(const char *name, const char *what, struct position at,
                                                struct errors *errors)
{
    const char *names[COUNT_OF(formats) + 1] = {0};
    for (size_t i = 0; i < COUNT_OF(formats); i++)
        names[i] = formats[i]->name;
    int choice = text_index(names, name);
    if (choice < 0)
        errors_add_not_among(errors, at, MSG_MARKED(what), name, names);
    return choice < 0 ? NULL : formats[choice];
}
