/* The result of "check", in any format. Games are added one by one, and the caller prints and empties
 * the pages whenever it likes. */
#ifndef HEXLINT_REPORT_REPORT_H
#define HEXLINT_REPORT_REPORT_H

#include "check/outcome.h"
#include "report/json.h"
#include "report/page.h"

enum game_status { GAME_CLEAN, GAME_WITH_FINDINGS, GAME_WITH_ERRORS, GAME_STATUSES };

/* Set `format` and the pages. */
struct report {
    const struct report_format *format;
    struct page *out;
    struct page *messages; /* for standard error */
    const char *warning;   /* heads the report; may be NULL */
    struct json json;
    size_t games[GAME_STATUSES];
};

struct report_format {
    const char *name;
    void (*begin)(struct report *report);
    void (*add)(struct report *report, const struct outcome *outcome);
    void (*end)(struct report *report);
};

extern const struct report_format text_report, short_report, json_report;

enum game_status outcome_status(const struct outcome *outcome);

void report_begin(struct report *report);
void report_add(struct report *report, const struct outcome *outcome);
void report_end(struct report *report);

/* The findings that count against one side; or, where `side` is NULL, against nobody. */
struct tally {
    const char *side;
    const char *player;
    size_t verdicts[VERDICT_COUNT];
};

/* Gives the tallies one by one, in the order of their first findings. `*cursor` starts at 0. */
bool outcome_next_tally(const struct outcome *outcome, size_t *cursor, struct tally *tally);

#endif
