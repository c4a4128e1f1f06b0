/* Reads the program's JSON as a script would. */
#ifndef HEXLINT_TESTS_SUPPORT_JSON_PATH_H
#define HEXLINT_TESTS_SUPPORT_JSON_PATH_H

#include "support/fixture.h"

/* The value at a path such as "games.0.status", as it is written but with ' for the quotes around a text;
 * "absent" if there is none. The test fails unless the whole of `json` is well-formed. */
const char *json_at(struct fixture *fixture, const char *json, const char *path);

#endif
