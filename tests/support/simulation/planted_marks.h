/* A sample marks each of its slips with a comment such as "# planted: 4.1 violation - why". */
#ifndef HEXLINT_TESTS_SUPPORT_SIMULATION_PLANTED_MARKS_H
#define HEXLINT_TESTS_SUPPORT_SIMULATION_PLANTED_MARKS_H

#include "support/fixture.h"

/* The test fails unless the file gives just those findings, each on its line, and no error. Returns them as
 * lines such as "line 12: 4.1 violation". */
const char *check_planted_marks(struct fixture *fixture, const char *path);

#endif
