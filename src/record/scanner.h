/* Reads the values of fields as people type them. The log and the XML spell values alike. */
#ifndef HEXLINT_RECORD_SCANNER_H
#define HEXLINT_RECORD_SCANNER_H

#include "record/statement.h"

struct scanner {
    const char *cursor;
    struct arena *arena; /* owns what is read */
    struct errors *errors;
    struct position at;  /* where errors are reported, unless columns are counted */
    const char *counted; /* the place that `at.column` stands for; NULL if columns are not counted */
    bool is_ascii;       /* columns are counted, and the text is known to have a byte for each */
};

/* Skips blanks, and says whether only a comment or nothing is left. */
bool scanner_at_end(struct scanner *scanner);

/* Skips blanks and then `character`, if it comes next. */
bool scanner_accept(struct scanner *scanner, char character);

/* Skips blanks and gives the position of what follows. */
struct position scanner_position(struct scanner *scanner);

/* The next unquoted word, which may be empty. NULL when memory runs out. */
const char *scanner_word(struct scanner *scanner);

/* The same where it stands in the text. Returns its length. */
size_t scanner_word_in_place(struct scanner *scanner, const char **word);

/* Whether a value of this field comes next, as far as its first word shows. */
bool scanner_at_value(struct scanner *scanner, const struct field *field);

/* Reads one value or, for a list, all that follow. False after an error. */
bool scanner_argument(struct scanner *scanner, const struct field *field, struct argument *argument);

/* The same if a value comes next; else it reads nothing. */
bool scanner_argument_if_any(struct scanner *scanner, const struct field *field, struct argument *argument);

/* Reports that what comes next is not what was expected. Returns false. */
bool scanner_expected(struct scanner *scanner, const struct message *expected);
bool scanner_expected_value(struct scanner *scanner, enum field_type type);

/* Whether a text would be read back as one unquoted word. */
bool scanner_is_plain_word(const char *text);
bool scanner_is_plain_cell_name(const char *text);

/* A copy with every kind of blank and line end as a space. NULL when memory runs out. */
const char *scanner_tidy_part(struct arena *arena, const char *text, size_t length);
const char *scanner_tidy(struct arena *arena, const char *text); /* NULL also for NULL */

#endif
