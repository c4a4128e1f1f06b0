/* The things of a journal: finding and listing them. */
#ifndef HEXLINT_GAMES_MODEL_THINGS_H
#define HEXLINT_GAMES_MODEL_THINGS_H

#include "games/model/journal.h"

/* By id, or by a name that only one has; else NULL. */
void *things_named(const struct journal *journal, int type, const char *word);

/* The same, but NULL after an error at `at`; or, without one, if its declaration
 * had an error. */
struct thing *things_find(struct journal *journal, int type, const char *word, struct position at);

/* The thing of a handle, or the one at a place among those of its type. */
void *thing_of(const struct journal *journal, uint32_t handle);
void *thing_at(const struct journal *journal, int type, size_t place);
size_t thing_count(const struct journal *journal, int type);

/* The thing's place among those of its type; DRAWN_NO_SIDE for NULL. */
int thing_place(const struct journal *journal, const struct thing *thing);

/* The only other side, or NULL. */
struct thing *side_opposing(const struct journal *journal, const struct thing *side);

/* Its name, or else its id. */
const char *thing_label(const struct thing *thing);

#endif
