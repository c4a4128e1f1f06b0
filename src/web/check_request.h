/* The arguments that say which games are checked and how, for every job that replays them. */
#ifndef HEXLINT_WEB_CHECK_REQUEST_H
#define HEXLINT_WEB_CHECK_REQUEST_H

#include "web/call.h"

/* They have the names of the command line's options, and "path" gives its operands. Besides, "night" is as in struct
 * answers. False after an error. */
bool web_check_request(struct web_call *call, struct check_request *request);

#endif
