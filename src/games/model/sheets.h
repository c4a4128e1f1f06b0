/* Several umpires' sheets of one game: each sheet's clock, and events that two of them tell. */
#ifndef HEXLINT_GAMES_MODEL_SHEETS_H
#define HEXLINT_GAMES_MODEL_SHEETS_H

#include "games/model/journal.h"

/* A fact of the dispute trigger. Its detail is 0 for the first row, and 1 for the second. */
fact_function disputed_row;

/* The rest is for apply.c. */
struct journal_sheets *journal_sheets_create(struct arena *arena);

/* Checks the sheet's clock. True if the statement is only a twin of the next, and is kept for that. */
bool journal_sheets_hold_back(struct journal *journal, const struct statement *statement);

/* Adds to the event what its twins say. False after an error. */
bool journal_sheets_reconcile(struct journal *journal);

/* Fires the dispute trigger for the differences that had to wait for the rule set. */
void journal_sheets_judge_disputes(struct journal *journal);

void journal_sheets_finish(struct journal *journal);

/* Whether this sheet tells the present event, itself or in a twin. NULL is a record without sheets. */
bool journal_sheets_include(const struct journal *journal, const char *sheet);

#endif
