/* Runs the examples of a dialect. */
#ifndef HEXLINT_REPLAY_USES_VERIFY_DIALECT_H
#define HEXLINT_REPLAY_USES_VERIFY_DIALECT_H

#include "read/dialect/dialect.h"

struct dialect_verification {
    size_t patterns;       /* the dialect's own */
    size_t passed, failed; /* examples */
};

/* A failed example is an error at its place in the dialect. So is a pattern that no example uses. */
struct dialect_verification verify_dialect(const struct dialect *dialect, struct errors *errors);

#endif
