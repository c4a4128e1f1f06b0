/* Warnings about a run as a whole. They change no exit status. */
#ifndef HEXLINT_BASE_TEXT_NOTICES_H
#define HEXLINT_BASE_TEXT_NOTICES_H

#include "base/memory/table.h"
#include "base/text/errors.h"

struct notice {
    struct position at;
    const struct message *message;
};

/* Set `arena`, which then owns all texts. */
struct notices {
    struct arena *arena;
    struct notice *items;
    size_t count;
    struct table seen;
};

/* One that the list already has is not repeated. */
void notices_add(struct notices *notices, struct position at, const struct message *message);

#endif
