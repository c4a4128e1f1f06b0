#include "support/reported.h"

#include "support/json_path.h"
#include "support/program.h"

#include <string.h>

const char *report_of(struct fixture *fixture, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    const char *arguments = arena_vformat(&fixture->arena, format, values);
    va_end(values);
    struct run run = run_hexlint(fixture, "check --format json %s", arguments);
    if (run.status == 2)
        FAIL("\"hexlint check %s\" met an error:\n%s%s", arguments, run.out, run.err);
    return run.out;
}

static const char *plain_value(struct fixture *fixture, const char *finding, const char *name)
{
    const char *value = json_at(fixture, finding, name);
    return *value == '\'' ? format_text(fixture, "%.*s", (int)strlen(value) - 2, value + 1) : value;
}

const char *summary_of(struct fixture *fixture, const char *report)
{
    const char *summary = "";
    /* A finding holds no other object, so its braces delimit it. */
    for (const char *rest = json_at(fixture, report, "games.0.findings"); (rest = strchr(rest, '{')); rest++) {
        const char *finding = format_text(fixture, "%s}", cut_before(fixture, rest, "}"));
        const char *basis = plain_value(fixture, finding, "basis");
        if (text_same(basis, "inferred") && strlen(json_at(fixture, finding, "evidence")) <= strlen("null"))
            FAIL("an inferred finding has no evidence:\n%s", finding);
        summary = format_text(fixture, "%s%s %s %s turn %s %s; ", summary, plain_value(fixture, finding, "verdict"),
                              plain_value(fixture, finding, "rule"), basis, plain_value(fixture, finding, "turn"),
                              plain_value(fixture, finding, "units.0"));
    }
    return *summary ? summary : "clean";
}
