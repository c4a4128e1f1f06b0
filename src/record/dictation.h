/* Statements that the program makes up itself, such as the events between two saves. They are built as
 * lines of a log, so they can say nothing that a person could not type. */
#ifndef HEXLINT_RECORD_DICTATION_H
#define HEXLINT_RECORD_DICTATION_H

#include "base/text/buffer.h"
#include "record/sink.h"

/* Set the first three members, and end with dictation_free. */
struct dictation {
    const struct grammar *grammar;
    struct errors *errors;
    struct statement_sink sink;
    struct buffer line; /* the caller adds to this */
    struct arena scratch;
};

/* Hands the line to the sink, and begins the next. */
void dictation_end_line(struct dictation *dictation, struct position at);

/* Ends the line with its mark: "observed" if `evidence` is NULL, else "inferred" from that evidence. */
void dictation_end_event(struct dictation *dictation, struct position at, const char *evidence);

void dictation_free(struct dictation *dictation);

#endif
