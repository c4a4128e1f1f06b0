/* Where statements are handed on. */
#ifndef HEXLINT_RECORD_SINK_H
#define HEXLINT_RECORD_SINK_H

#include "record/statement.h"

/* Takes one statement, which lasts only for the call. */
struct statement_sink {
    void (*take)(void *user, const struct statement *statement);
    void *user;
};

#endif
