/* Files that are no games to the readers, but may well hold one. */
#ifndef HEXLINT_READ_UNREAD_FILE_H
#define HEXLINT_READ_UNREAD_FILE_H

#include "read/reader.h"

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
