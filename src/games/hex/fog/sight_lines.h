/* Whether the ground lets one hex be seen from another. That seldom changes, so the answers are kept. */
#ifndef HEXLINT_GAMES_HEX_FOG_SIGHT_LINES_H
#define HEXLINT_GAMES_HEX_FOG_SIGHT_LINES_H

#include "games/hex/state/tables.h"

struct sight_lines;

/* The arena owns them, and all that they come to hold. NULL when memory runs out. */
struct sight_lines *sight_lines_create(struct arena *arena);

/* Whether a line of at most `range` hexes is clear from any of the lookouts, which are a set of cells. */
bool sight_lines_reach(struct sight_lines *lines, const struct hex_tables *tables, const uint64_t *lookouts,
                       uint32_t cell, int range);

/* Changes whenever the ground does. */
uint32_t sight_ground_version(const struct hex_tables *tables);

#endif
