/* A file of any supported format, as one statement after another. Formats are told by content. */
#ifndef HEXLINT_READ_READER_H
#define HEXLINT_READ_READER_H

#include "base/listing.h"
#include "base/locate.h"
#include "base/text_stream.h"
#include "record/statement.h"

/* All of this outlives the reader. */
struct read_context {
    grammar_source *grammars;
    struct territory territory;
    const struct profile *profile; /* for Tiller files */
    struct errors *errors;
};

enum read_result {
    READ_STATEMENT,
    READ_ERROR, /* one statement was lost, and reading can go on */
    READ_END,
    READ_ABORTED, /* the rest of the file was lost */
};

struct reader;

/* Takes over the stream, which may be NULL. Gives NULL after an error. The caller closes the reader. */
struct reader *reader_open(struct text_stream *stream, const struct read_context *context);

/* The first statement is always the header. */
enum read_result reader_next(struct reader *reader, struct statement *statement);

const struct grammar *reader_grammar(const struct reader *reader);

/* Lists a foreign file's raw content; the errors' arena owns it. False after an error. */
bool reader_inspect(struct reader *reader, struct listing *listing);

void reader_close(struct reader *reader);

#endif
