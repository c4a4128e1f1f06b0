/* Free text among the readers: the file that a log's "transcript" names, or the one that --dialect is for. */
#ifndef HEXLINT_READ_DIALECT_TRANSCRIPT_H
#define HEXLINT_READ_DIALECT_TRANSCRIPT_H

#include "read/format.h"

/* The next statement of the reader's format, with each "transcript" replaced by what its text says. */
enum read_result transcript_next(struct reader *reader, struct statement *statement);

/* Takes NULL too. */
void transcript_close(struct transcript *transcript);

/* For a format's `next`: reads the reader's own stream in the dialect that the user chose, and gives the first
 * statement. transcript_next gives the others. */
enum read_result transcript_begin_stream(struct reader *reader, struct position at, struct statement *statement);

#endif
