/* The options that say which games are checked and how, for "check" and "decide". */
#ifndef HEXLINT_CLI_CHECK_REQUEST_H
#define HEXLINT_CLI_CHECK_REQUEST_H

#include "cli/command.h"

extern const struct option option_turns, option_fail_on, option_ahead, option_players, option_trust, option_config,
    option_no_config, option_rulings, option_baseline, option_write_baseline, option_statistics, option_exclude,
    option_files_from, option_jobs, option_keep;

/* Also lends the run as many threads as --jobs asks for. False after an error. */
bool call_check_request(struct call *call, struct check_request *request);

extern const struct option option_complaint_rule, option_complaint_unit, option_complaint_turn;
#define COMPLAINT_OPTIONS &option_complaint_rule, &option_complaint_unit, &option_complaint_turn

/* It has no rule if none was made. False after an error. */
bool call_complaint(struct call *call, struct complaint *complaint);

#endif
