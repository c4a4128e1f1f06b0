/* Tells a converted record from another game's. */
#ifndef HEXLINT_ARCHIVE_RULINGS_SAME_RECORD_H
#define HEXLINT_ARCHIVE_RULINGS_SAME_RECORD_H

#include "base/io/files.h"
#include "base/memory/arena.h"

/* Whether both files can be read and make the same statements, comments aside. If memory runs out, `arena` fails. */
bool records_are_same(struct files *files, const char *left, const char *right, const char *encoding,
                      struct arena *arena);

#endif
