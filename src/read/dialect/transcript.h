/* Free text among the readers: the file that a log's "transcript" names, or the one that --dialect is for. */
#ifndef HEXLINT_READ_DIALECT_TRANSCRIPT_H
#define HEXLINT_READ_DIALECT_TRANSCRIPT_H

#include "read/format.h"

/* The next statement of the reader's format, with each "transcript" replaced by what its text says. */
enum read_result transcript_next(struct reader *reader, struct statement *statement);

/* Takes NULL too. */
void transcript_close(struct transcript *transcript);

/* The format of free text if the user chose a dialect for this stream; else `recognised`, which may be NULL. */
const struct format *transcript_choose_format(const struct format *recognised, struct text_stream *stream,
                                              const struct read_context *context);

#endif
