/* Holds an XML record against what "hexlint schema" prints. */
#ifndef HEXLINT_TESTS_SUPPORT_SCHEMA_CHECK_H
#define HEXLINT_TESTS_SUPPORT_SCHEMA_CHECK_H

#include "support/fixture.h"

/* Empty if the file is a valid record of that kind of game. The test fails if the schema does not compile. */
const char *schema_complaints(struct fixture *fixture, const char *kind, const char *path);

#endif
