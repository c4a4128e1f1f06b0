/* What the order of battle says of a unit, and its fatigue, tags and extension: read from statements,
 * and hidden from the enemy. */
#ifndef HEXLINT_GAMES_HEX_STATE_TRAITS_H
#define HEXLINT_GAMES_HEX_STATE_TRAITS_H

#include "games/hex/state/roster.h"

/* The field's item, if any. Marks that aspect as an estimate, or as none. */
const struct item *unit_take_item(struct unit_state *state, const struct statement *statement, const char *field,
                                  enum aspect aspect);

/* From a "unit" statement. */
void traits_take(struct unit *unit, const struct statement *statement, struct arena *arena);

/* Takes over whichever of fatigue, extended and tags the statement gives. */
void condition_take(struct unit_state *state, const struct statement *statement, struct arena *arena);

/* Blanks what only the unit's own side knows. */
void traits_conceal(struct unit *unit);

#endif
