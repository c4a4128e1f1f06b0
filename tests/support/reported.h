/* The findings of a call of "hexlint check", as its JSON reports them. */
#ifndef HEXLINT_TESTS_SUPPORT_REPORTED_H
#define HEXLINT_TESTS_SUPPORT_REPORTED_H

#include "support/fixture.h"

/* The whole report. The call must end without an error. */
const char *report_of(struct fixture *fixture, const char *format, ...) PRINTF_LIKE(2, 3);

/* Each finding's verdict, rule, basis, turn and first unit: "review 6 inferred turn 2 1.3; ", or "clean".
 * The test fails if an inferred one has no evidence. */
const char *summary_of(struct fixture *fixture, const char *report);

/* summary_of(report_of(...)) */
#define CHECKED(fixture, ...) summary_of(fixture, report_of(fixture, __VA_ARGS__))

#endif
