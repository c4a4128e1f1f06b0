/* "check --why": how one rule was judged in one game. */
#ifndef HEXLINT_CLI_WHY_H
#define HEXLINT_CLI_WHY_H

#include "cli/command.h"

extern const struct option option_why, option_unit;

struct why_request {
    struct replay_options options; /* as "check" would use them for this game */
    int64_t first_turn, last_turn;
    const char *format; /* the value of --format, or NULL */
    int failing_verdict;
};

/* Takes the game from the call's operands, and prints the answer in place of a report. */
enum exit_status why_run(struct call *call, struct why_request request);

#endif
