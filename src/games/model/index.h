/* Finds the things whose attribute has some value, without a look at all the others. An attribute's index is made when it
 * is first wanted, and again after a change. To ask counts as reading the attribute of every thing. */
#ifndef HEXLINT_GAMES_MODEL_INDEX_H
#define HEXLINT_GAMES_MODEL_INDEX_H

#include "games/model/journal.h"

/* The first thing whose attribute, of a type of things, has this value, even as an estimate. NULL if there is none, or
 * when memory runs out. */
void *index_first_with_word(const struct journal *journal, int attribute, value_word word);
void *index_first_with_text(const struct journal *journal, int attribute, const char *text); /* in any letter case */

/* The next one after a thing that was found so; or NULL. */
void *index_next(const void *thing, int attribute);

#endif
