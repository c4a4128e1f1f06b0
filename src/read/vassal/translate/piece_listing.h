/* What "inspect" lists of a VASSAL file. The errors' arena owns the listing. These give false after an error. */
#ifndef HEXLINT_READ_VASSAL_TRANSLATE_PIECE_LISTING_H
#define HEXLINT_READ_VASSAL_TRANSLATE_PIECE_LISTING_H

#include "read/reader.h"

/* The pieces of a save, or of a log after its last step. */
bool list_pieces(const char *path, const struct read_context *context, struct listing *listing);

/* The boards of a module. */
bool list_boards(const char *path, const struct read_context *context, struct listing *listing);

#endif
