/* Tells games from the other files of a folder. */
#ifndef HEXLINT_READ_RECORD_FILE_H
#define HEXLINT_READ_RECORD_FILE_H

#include "read/reader.h"

/* Whether a file is a game, if perhaps a damaged one: by its content, or by an ending that only games have. Maps,
 * modules, rule sets and other companions are none. It adds no error to the context, but may fail its arena. */
bool file_is_game(const char *path, const struct read_context *context);

/* Whether it is a log whose map names the boards of a VASSAL module, and that has nothing but their ground. It adds no
 * error to the context. */
bool file_is_painted_board(const char *path, const struct read_context *context);

/* unread_file.c: files that are no games to the readers, but may well hold one. */

enum unread_kind {
    UNREAD_NOTHING, /* it holds no game, as far as can be told */
    UNREAD_QUOTED,  /* a record with a mail's marks of quotation before its lines */
    UNREAD_ARCHIVE, /* of a kind that is not opened */
    UNREAD_ZIP,     /* under a name that does not show it, so that it is not taken as a folder */
};

/* It adds no error to the context, but fails its arena when memory runs out. */
enum unread_kind unread_kind_of(const char *path, const struct read_context *context);

/* Whether the line is the header of a log, quoted as a mail does. */
bool unread_is_quoted_header(const char *line);

#endif
