/* A third spelling of statements, for games that are kept in spreadsheets: one statement to a row. */
#ifndef HEXLINT_RECORD_SHEET_FORM_H
#define HEXLINT_RECORD_SHEET_FORM_H

#include "record/statement.h"

enum { SHEET_VERSION = 1, SHEET_COLUMN_FIELDS = 4 };

/* The game of a sheet that names none. */
#define SHEET_GAME "delaguerre"

/* Minutes by which two umpires' watches and pencils may differ on one event; and within which two like rows that
 * have no other partner are still one event, whose time is then disputed. */
enum { SHEET_CLOCK_SLACK = 2, SHEET_CLOCK_REACH = 10 };

/* What stands before the version, in a cell above the headings. A sheet without it is of version 1. "game NAME"
 * may follow the version. */
extern const char sheet_mark[];

/* Keys of every verb that a sheet may hold. The first names the sheet. The second says that the statement is
 * only another sheet's row for the next one. The third, of events, says that the clocks leave open whether it came before
 * or after a change that another sheet notes of one of its units. */
extern const char sheet_key[], twin_key[], unsure_key[];
bool sheet_is_bookkeeping(const struct field *field); /* it is one of these */

enum column_role {
    COLUMN_FIELD,
    COLUMN_REMINDER, /* a field too, but a row whose verb lacks it may repeat it for the eye */
    COLUMN_VERB,
    COLUMN_DETAILS, /* further keys, as in a log */
    COLUMN_NOTES,
    COLUMN_IGNORED, /* such as the date, or a row's number */
};

struct sheet_column {
    const char *heading;
    const char *fields[SHEET_COLUMN_FIELDS]; /* it holds the first of these that the row's verb has */
    enum column_role role;
};

/* Other ways to write a heading, verb or choice, with "|" between them. The first is the translation. */
struct glossary_entry {
    const char *word;
    const char *others;
};

/* Both lists end at a zeroed entry. Every sheet also has the columns below. */
struct sheet_form {
    const char *title;
    const char *language; /* of the translations */
    const struct sheet_column *columns;
    const struct glossary_entry *glossary;

    /* Only a unit's own umpire notes these of it, a bit for each verb's code. The reader names the units that
     * have such rows in a statement of this verb, whose first field lists them. It sets the second, a flag, if one of
     * them is also the "target" of a row of the `hit_verbs`. */
    uint64_t own_verbs, hit_verbs;
    const char *keeping_verb;

    /* Of the own verbs, those that change what a unit may do or what a hit costs it. */
    uint64_t changing_verbs;

    /* Telling one of these twice changes nothing, so rows that lie far apart are better left as two. */
    uint64_t repeatable_verbs;

    /* A row that leaves the first of these fields out means 1, unless it has the second, whose items tell. */
    const char *count_field, *counted_field;
};

enum { SHEET_TIME, SHEET_VERB, SHEET_UNIT, SHEET_KEY_COLUMNS, SHEET_COMMON_COLUMNS = SHEET_KEY_COLUMNS + 2 };

/* The columns in order; NULL after the last. Without a form, the first SHEET_KEY_COLUMNS, by which any sheet
 * is recognised. */
const struct sheet_column *sheet_column_at(const struct sheet_form *form, size_t index);

/* Whether a heading is one of those that a form may have for the eye alone. */
bool sheet_ignores(const char *heading);

/* Whether the statement is an event of one of these verbs, a bit for each code. */
bool sheet_verb_is_among(const struct statement *statement, uint64_t verbs);

/* The place of the verb's field that the column holds, or -1. */
int sheet_field_of(const struct sheet_column *column, const struct verb *verb);

/* Whether a cell says this word, in any spelling that the glossary or a translation knows. `form` may be NULL. */
bool sheet_says(const struct sheet_form *form, const char *cell, const char *word);

/* Offers every spelling of the word. The arena owns what is offered. */
void sheet_offer(const struct sheet_form *form, const char *word, struct suggestion *suggestion, struct arena *arena);

/* Into the language of this code: the glossary's, or one of hexlint's. Else the word itself. NULL when memory runs out. */
const char *sheet_translate(const struct sheet_form *form, const char *code, const char *word, struct arena *arena);

/* What a sheet is called: the name of its file without the endings. NULL when memory runs out. */
const char *sheet_name_of(const char *file_name, struct arena *arena);

#endif
