/* The order of play among the VASSAL files that people have mailed. */
#ifndef HEXLINT_REPLAY_SERIES_VASSAL_ORDER_H
#define HEXLINT_REPLAY_SERIES_VASSAL_ORDER_H

#include "base/io/files.h"
#include "base/text/errors.h"

/* Puts the files in order. What cannot be read is an error, and left out. Unless `last` is
 * NULL, so are the files that come after it; all of them, if it is not there.
 * The result tells the reader in one log what the next will undo, and serves one replay. The errors' arena owns it.
 * It is NULL for fewer than two files, and when memory runs out. */
struct timeline *vassal_logs_arrange(struct files *files, struct word_list *paths, const char *last,
                                     struct errors *errors);

#endif
