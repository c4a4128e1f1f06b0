#include "support/simulation/planted_marks.h"

#include "support/judging.h"

#include <string.h>

static const char *planted_findings(struct fixture *fixture, const char *log)
{
    static const char mark[] = "# planted: ";
    struct buffer planted = {0};
    for (int line = 1; *log; log++) {
        line += *log == '\n';
        if (strncmp(log, mark, strlen(mark)) == 0)
            buffer_format(&planted, "line %d: %s\n", line, cut_before(fixture, log + strlen(mark), " - "));
    }
    return finish_text(fixture, &planted);
}

const char *check_planted_marks(struct fixture *fixture, const char *path)
{
    const struct outcome *outcome = judge_file(fixture, path, NULL);
    assert_int_equal(errors_count(outcome->errors), 0);
    assert_true(outcome->judgement.finding_count > 0);
    struct buffer lines = {0};
    for (size_t i = 0; i < outcome->judgement.finding_count; i++) {
        const struct finding *finding = &outcome->judgement.findings[i];
        buffer_format(&lines, "line %d: %s %s\n", finding->at.line, finding->rule->id, verdict_names[finding->verdict]);
    }
    const char *found = finish_text(fixture, &lines);
    assert_string_equal(found, planted_findings(fixture, read_file(fixture, path)));
    return found;
}
