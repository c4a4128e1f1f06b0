/* The first statement of a record, for the readers of formats that have none. */
#ifndef HEXLINT_READ_HEADER_H
#define HEXLINT_READ_HEADER_H

#include "record/statement.h"

/* The arena owns its item. False when memory runs out. */
bool header_make(struct statement *statement, struct position at, struct arena *arena);

#endif
