/* What spreadsheets and umpires put in a cell, respelled as a log would have it. The arena owns each result, which
 * is the text itself if there is nothing to change, and NULL when memory runs out. */
#ifndef HEXLINT_READ_SHEET_SPELLING_H
#define HEXLINT_READ_SHEET_SPELLING_H

#include "record/sheet_form.h"

/* A dash, as one puts it in a cell that does not apply. */
bool cell_is_struck_out(const char *text);

/* What a spreadsheet shows in place of a value: #REF!, #N/A, ###. */
bool cell_is_failed_formula(const char *text);

/* A time that a spreadsheet has taken for a number: 10.1 for 10.10, or 0.4201 of a day. */
bool cell_is_time_as_number(const char *text);

/* From 10,05, 10h05, 1005 and 2024-05-02 10:05:00.000. */
const char *cell_as_time(const char *text, struct arena *arena);

/* From 12.0, 12,00 and 1.2E+01. */
const char *cell_as_number(const char *text, struct arena *arena);

/* The verb's keys and their choices, from any spelling that the glossary knows. */
const char *cell_as_keys(const char *text, const struct sheet_form *form, const struct verb *verb, struct arena *arena);

#endif
