/* The fog of war of a hex game; struct save_support describes these. A side's own statements pass. The
 * enemy's never do: in their place, the enemy that is in sight is put on the map, unjudged. */
#ifndef HEXLINT_GAMES_HEX_FOG_FOG_H
#define HEXLINT_GAMES_HEX_FOG_FOG_H

#include "games/game.h"

bool fog_disclose(void *whole, void *seen, struct viewpoint *view, const struct statement *next, struct builder *out);
void fog_relay(void *whole, const void *seen, struct viewpoint *view, const struct statement *statement,
               struct builder *out, struct statement_sink play);
bool fog_censor(const void *whole, const struct viewpoint *view, struct listing *listing);

#endif
