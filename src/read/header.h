/* The first statements of a record, for the readers of formats that lack them. */
#ifndef HEXLINT_READ_HEADER_H
#define HEXLINT_READ_HEADER_H

#include "record/statement.h"

/* The arena owns the item. False when memory runs out. */
bool header_make(struct statement *statement, struct position at, struct arena *arena);
bool header_make_game(struct statement *statement, const struct grammar *grammar, struct position at,
                      struct arena *arena);

#endif
