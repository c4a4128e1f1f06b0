/* Statements that wait to be read: for a reader that builds many at a time and gives them one by one. */
#ifndef HEXLINT_RECORD_QUEUE_H
#define HEXLINT_RECORD_QUEUE_H

#include "record/statement.h"

/* Zero it, and end with statement_queue_free. */
struct statement_queue {
    struct errors *errors;
    struct arena arena;
    struct queued_statement *first; /* NULL if it is empty */
    struct queued_statement *last;
};

/* Adds a copy of each statement, without its comment and source line. `errors` is told if memory runs out. */
struct statement_sink statement_queue_sink(struct statement_queue *queue, struct errors *errors);

/* Takes the oldest; false if there is none. Its texts and items last until another statement is added. */
bool statement_queue_next(struct statement_queue *queue, struct statement *statement);

void statement_queue_free(struct statement_queue *queue);

#endif
