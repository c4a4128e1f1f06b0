/* The arguments that say which games are checked and how, for every job that replays them. */
#ifndef HEXLINT_WEB_CHECK_REQUEST_H
#define HEXLINT_WEB_CHECK_REQUEST_H

#include "web/call.h"

/* They have the names of the command line's options, and "path" gives its operands. Besides, "night" is as in struct
 * answers, and "kept-terrain" as in struct vassal_options. False after an error. */
bool web_check_request(struct web_call *call, struct check_request *request);

/* Only the request's options. */
struct user_options web_user_options(struct web_call *call);

/* Of "rule", "unit" and "turn"; its rule is NULL if there is none. False after an error. */
bool web_complaint(struct web_call *call, struct complaint *complaint);

#endif
