/* One row of a sheet as a statement. */
#ifndef HEXLINT_READ_SHEET_ROW_H
#define HEXLINT_READ_SHEET_ROW_H

#include "base/io/csv.h"
#include "record/sheet_form.h"
#include "record/statement.h"

/* What stands at the top of one column. */
struct heading {
    const char *text;
    struct sheet_column column;
    bool is_known;
};

struct sheet_layout {
    const struct grammar *grammar;
    struct heading *headings;
    size_t heading_count;
    struct errors *errors;
    struct arena *arena; /* owns what is read of a row */
};

/* Reads the row at `at`, whose cells are counted as its columns from 1. A row that begins with "#" or has
 * nothing but notes and reminders is a comment. The caller checks that the statement is complete. False
 * after an error. */
bool sheet_read_row(const struct sheet_layout *layout, struct csv_row row, struct position at,
                    struct statement *statement);

/* The row's cells as one comment, or a blank if all are empty. */
void sheet_read_remark(struct csv_row row, struct position at, struct arena *arena, struct statement *statement);

#endif
