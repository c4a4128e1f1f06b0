/* The enemy as one side sees it: no unit that is out of sight, no exact strength, and ids that are
 * counted afresh, so that "/s2" does not give away an unseen "/s1". */
#ifndef HEXLINT_GAMES_HEX_FOG_SIGHTINGS_H
#define HEXLINT_GAMES_HEX_FOG_SIGHTINGS_H

#include "games/hex/fog/sight.h"

struct sighting {
    struct unit unit;   /* a copy, with the id and strength that the side may know */
    const char *parent; /* the id of another sighting; NULL if it has none, or an unseen one might be it */
    uint32_t original;
};

struct sightings {
    struct sighting *items; /* in an order that tells nothing of the roster's */
    size_t count;
    struct table by_id;
};

/* The arena owns the result. False when memory runs out. */
bool sightings_gather(struct sightings *sightings, const struct sight *sight, struct arena *arena);

/* As the game shows an enemy's men: by the hundred. */
struct amount amount_as_seen(struct amount men);

#endif
