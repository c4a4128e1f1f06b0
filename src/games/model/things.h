/* The things of a journal: making, finding and listing them. */
#ifndef HEXLINT_GAMES_MODEL_THINGS_H
#define HEXLINT_GAMES_MODEL_THINGS_H

#include "games/model/journal.h"

/* By id, or by a name that only one has; else NULL. */
void *things_named(const struct journal *journal, int type, const char *word);

/* The same, but NULL after an error at `at`; or, without one, if its declaration
 * had an error. */
struct thing *things_find(struct journal *journal, int type, const char *word, struct position at);

/* NULL for none, and where it is not known. */
void *thing_of_value(const struct journal *journal, int type, struct value value);
void *thing_at(const struct journal *journal, int type, size_t place);
size_t thing_count(const struct journal *journal, int type);

/* NULL if there is none; its `next` leads to the others. */
void *things_first(const struct journal *journal, int type);

/* The unit that a field of the statement names first, or NULL. */
void *things_unit_in(const struct journal *journal, const struct statement *statement, const char *field);

/* The only other side, or NULL. */
struct thing *side_opposing(const struct journal *journal, const struct thing *side);

/* Its name, or else its id. */
const char *thing_label(const struct thing *thing);

/* The word of a choice; NULL for -1. */
const char *choice_word(const struct journal *journal, int type, int choice);
const struct message *choice_message(const struct journal *journal, int type, int choice, struct arena *arena);

/* declare.c: makes the things, and fills them in from the statements. */

/* Makes what the statement declares, if anything, and fills it in. False after an error. */
bool things_declare(struct journal *journal);

/* A thing that no statement names, such as a road. NULL when memory runs out or after an error. */
void *things_make(struct journal *journal, int type, const char *id);

#endif
