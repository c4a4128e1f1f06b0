/* What one side can see. The games do not say how they work it out, so this is an estimate from the map,
 * and errs toward unseen. It depends on that side's units alone, never on an enemy's. */
#ifndef HEXLINT_GAMES_HEX_FOG_SIGHT_H
#define HEXLINT_GAMES_HEX_FOG_SIGHT_H

#include "games/hex/fog/sight_lines.h"
#include "games/hex/statements.h"

struct sight {
    const struct battle *battle;
    uint32_t side;
    int range;
    uint32_t ground_version;
    uint64_t *lookouts; /* the set of the cells of the side's units */
    uint8_t *answers;   /* for each cell, as far as it has been asked about */
};

/* The arena owns the result. False when memory runs out. */
bool sight_prepare(struct sight *sight, const struct battle *battle, uint32_t side, int range, struct arena *arena);

/* Works it out again in the same room, if the light or the ground has changed, or `have_lookouts_moved`. Returns whether
 * it did. */
bool sight_renew(struct sight *sight, int range, bool have_lookouts_moved);

bool sight_covers(const struct sight *sight, uint32_t cell);

/* Whether sight_grant would show the side anything more. */
bool sight_gains(const struct sight *sight, uint32_t cell);

/* Makes such a cell seen whatever the map says, until it is taken back. */
void sight_grant(struct sight *sight, uint32_t cell);
void sight_take_back(struct sight *sight, uint32_t cell);

/* Whether a unit is an enemy on the map that the side can see. */
bool sight_shows(const struct sight *sight, uint32_t unit);

/* For a game_drawing. A game with no terrain that gives cover is taken to be played in the open. */
void sight_mark_unseen(const void *game, int range, struct drawing *cause);

/* All of which sight_shows may hold, now or earlier: the whole roster. The arena owns the list. */
struct index_list sight_list_all_units(const struct sight *sight, struct arena *arena);

/* sightings.c: the enemy as one side sees it: no unit that is out of sight, no exact strength, and ids that are counted
 * afresh, so that "/s2" does not give away an unseen "/s1". */
struct sighting {
    const struct hex_tables *tables;
    uint32_t original;
    const char *id;
    const struct sighting *parent; /* NULL if it has none, or an unseen one might be it */
    uint32_t cell;
    int stem_length; /* of its id */
};

struct sightings {
    struct sighting *items; /* in an order that tells nothing of the roster's */
    size_t count;
    struct table by_id;
};

/* Of those among `units`, which are in the roster's order and include the kin and the parent of each. The arena owns the
 * result. False when memory runs out. */
bool sightings_gather(struct sightings *sightings, const struct sight *sight, const struct index_list *units,
                      struct arena *arena);

/* What the side may know of its attributes, or of those that can change; and of all that declares it. */
void sighting_values(const struct sighting *sighting, bool only_changing, struct unit_values *values);
void sighting_declaration(const struct sighting *sighting, const struct battle *whole, struct declaration *declaration);

/* An attribute that is an amount or a number, as coarsely as the enemy sees it. */
struct amount amount_as_seen(const struct hex_tables *tables, int attribute, uint32_t unit);

#endif
