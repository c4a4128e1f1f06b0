/* Makes the things of a journal, and fills them in from its statements. */
#ifndef HEXLINT_GAMES_MODEL_DECLARE_H
#define HEXLINT_GAMES_MODEL_DECLARE_H

#include "games/model/journal.h"

/* Makes what the statement declares, if anything, and fills it in. False after an error. */
bool things_declare(struct journal *journal);

/* A thing that no statement names, such as a road. Its members of the type `struct value` start as unknown.
 * NULL when memory runs out or after an error. */
void *things_make(struct journal *journal, int type, const char *id);

/* Copies each field that the event states into the thing's member of that name, if a fact reads one. */
void things_fill(struct journal *journal, void *thing);

#endif
