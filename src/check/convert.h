/* Writes any input again as an event log or an XML saved game. */
#ifndef HEXLINT_CHECK_CONVERT_H
#define HEXLINT_CHECK_CONVERT_H

#include "check/replay.h"

/* The name of `to` chooses the spelling. After any error nothing is written, and the result is false. */
bool convert_file(const char *from, const char *to, struct input_options input, struct errors *errors);

#endif
