/* Runs the built hexlint as a user would. */
#ifndef HEXLINT_TESTS_SUPPORT_PROGRAM_H
#define HEXLINT_TESTS_SUPPORT_PROGRAM_H

#include "support/fixture.h"

struct run {
    int status;
    const char *out;
    const char *err;
};

/* The arguments are split at blanks; there is no shell. A crash or a sanitizer's report fails the test. */
struct run run_hexlint(struct fixture *fixture, const char *format, ...) PRINTF_LIKE(2, 3);

/* With `typed` as its standard input. `variables` are for the environment: "A=1 B=2". */
struct run run_with_input(struct fixture *fixture, const char *variables, const char *typed, const char *arguments);

/* The standard output of a call that must end with `status`. */
const char *output_of(struct fixture *fixture, int status, const char *format, ...) PRINTF_LIKE(3, 4);

/* The standard error of a call that must end with the status 2. */
const char *refusal_of(struct fixture *fixture, const char *format, ...) PRINTF_LIKE(2, 3);

/* What a terminal receives. `variable` is one for the environment, such as "TERM=xterm". */
const char *terminal_output_of(struct fixture *fixture, const char *variable, const char *arguments);

/* Leaves the program running until the test ends, however it ends. */
void start_in_background(struct fixture *fixture, const char *arguments);

/* All that it has written, once that contains `part`. The test fails if a minute goes by without. */
const char *await_output(struct fixture *fixture, const char *part);

/* What the program is started with. `variables` are more of them, such as "LANG=de NO_COLOR=1". */
char **program_environment(struct fixture *fixture, const char *variables);

/* Adds to such an environment. The value may hold spaces. */
void add_variable(struct fixture *fixture, char **environment, const char *name, const char *value);

#endif
