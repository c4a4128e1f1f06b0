/* A table with a heading, such as a position or a file's counters, ready for any output format. */
#ifndef HEXLINT_BASE_TEXT_LISTING_H
#define HEXLINT_BASE_TEXT_LISTING_H

#include "base/text/message.h"

#include <stdint.h>

enum datum_kind { DATUM_NULL, DATUM_TEXT, DATUM_NUMBER, DATUM_TRUTH };

struct datum {
    enum datum_kind kind;
    const char *text; /* for the other kinds, what people are shown in place of the value; may be NULL */
    int64_t number;
    const struct message *wording; /* if hexlint has worded the text: the message that it is the English of */
};

struct listing_column {
    const char *name;
    bool is_for_scripts_only;
    bool holds_bits;
    const char *name_kind; /* if the name is not translated as a "column" word */
};

struct listing_fact {
    const char *name;
    struct datum value;
};

enum { LISTING_FACTS = 12 };

/* The arena of whoever fills it owns the cells and texts. */
struct listing {
    struct listing_fact heading[LISTING_FACTS]; /* ends at the first without a name */
    const char *row_name;                       /* "units" */
    const struct listing_column *columns;
    size_t column_count;
    struct datum *cells; /* row after row */
    size_t row_count;
    struct listing *next; /* a further table under the same heading, or NULL */
};

/* Copies `column_count` cells. False when memory runs out. */
bool listing_add_row(struct listing *listing, struct arena *arena, const struct datum *cells);

/* The place of a column, or -1. */
int listing_find_column(const struct listing *listing, const char *name);

/* Adds to the start of the heading; a full heading loses its last fact. */
void listing_put_first(struct listing *listing, const char *name, struct datum value);

/* NULL gives DATUM_NULL. */
struct datum datum_text(const char *text);
struct datum datum_worded(struct arena *arena, const struct message *wording); /* the arena owns a copy */
struct datum datum_number(int64_t number);
struct datum datum_truth(bool truth);

#endif
