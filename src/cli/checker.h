/* What "check" does with each game, however it comes by them. */
#ifndef HEXLINT_CLI_CHECKER_H
#define HEXLINT_CLI_CHECKER_H

#include "cli/command.h"
#include "report/report.h"

struct turn_range {
    int64_t first, last;
};

struct checker {
    struct call *call;
    struct replay_options options;
    struct turn_range turns;
    const char *narrowing; /* says which options narrow the check; or NULL */
    int failing_verdict;
    struct run_summary summary;
    struct report report;
};

/* Reports a replay that has ended, and prints that. */
enum exit_status checker_report(struct checker *checker, struct replay *replay);

/* Checks each save that is written to the folder, until the program is interrupted. `keep` may be NULL.
 * Returns only if it cannot go on. */
void checker_watch(struct checker *checker, const char *folder, const char *keep);

#endif
