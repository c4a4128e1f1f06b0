/* The units that a finding names, in any kind of game. */
#ifndef HEXLINT_GAMES_INVOLVED_H
#define HEXLINT_GAMES_INVOLVED_H

#include "rules/judge/finding.h"
#include "rules/vocabulary.h"

typedef struct finding_unit unit_namer(const void *game, uint32_t unit);

/* Whether the list has the thing as a member, even in doubt. */
bool involved_holds(struct value list, uint32_t thing);
/* The culprits first, and each unit once. The arena owns the list. */
void involved_name_units(const struct involvement *involved, unit_namer *name, const void *game,
                         struct finding *finding, struct arena *arena);

#endif
