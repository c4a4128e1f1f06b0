/* The rows of several sheets in memory, and which of them tell the same event. Only sheets.c includes this. */
#ifndef HEXLINT_REPLAY_SHEETS_SHEET_ROWS_H
#define HEXLINT_REPLAY_SHEETS_SHEET_ROWS_H

#include "base/memory/table.h"
#include "record/sheet_form.h"
#include "record/statement.h"

struct sheet_row {
    struct statement statement;
    int time;               /* by which it is merged; -1 in the set-up */
    size_t sheet;           /* its place among the sheets */
    const char *event;      /* the same pointer for the same verb among the same things; NULL if it has no twins */
    struct sheet_row *twin; /* the rows of one event form a ring */
    bool is_unsure;         /* see `unsure_key` */
    bool is_given;
};

struct sheet {
    const char *path;
    struct sheet_row *rows;
    size_t count;
    size_t next; /* the first event that has not been given */
};

/* Links the twins, and marks the rows that are unsure. The arena owns what that takes. */
void sheet_rows_pair(struct sheet *sheets, size_t count, const struct sheet_form *form, struct arena *arena);

#endif
