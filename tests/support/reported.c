#include "support/reported.h"

#include "support/json_path.h"
#include "support/program.h"

#include <string.h>

const char *report_of(struct bench *bench, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    const char *arguments = arena_vformat(&bench->arena, format, values);
    va_end(values);
    struct run run = run_hexlint(bench, "check --format json %s", arguments);
    if (run.status == 2)
        FAIL("\"hexlint check %s\" met an error:\n%s%s", arguments, run.out, run.err);
    return run.out;
}

static const char *plain_value(struct bench *bench, const char *finding, const char *name)
{
    const char *value = json_at(bench, finding, name);
    return *value == '\'' ? format_text(bench, "%.*s", (int)strlen(value) - 2, value + 1) : value;
}

const char *summary_of(struct bench *bench, const char *report)
{
    const char *summary = "";
    /* A finding holds no other object, so its braces delimit it. */
    for (const char *rest = json_at(bench, report, "games.0.findings"); (rest = strchr(rest, '{')); rest++) {
        const char *finding = format_text(bench, "%s}", cut_before(bench, rest, "}"));
        const char *basis = plain_value(bench, finding, "basis");
        if (text_same(basis, "inferred") && strlen(json_at(bench, finding, "evidence")) <= strlen("null"))
            FAIL("an inferred finding has no evidence:\n%s", finding);
        summary = format_text(bench, "%s%s %s %s turn %s %s; ", summary, plain_value(bench, finding, "verdict"),
                              plain_value(bench, finding, "rule"), basis, plain_value(bench, finding, "turn"),
                              plain_value(bench, finding, "units.0"));
    }
    return *summary ? summary : "clean";
}
