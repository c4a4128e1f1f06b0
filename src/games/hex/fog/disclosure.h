/* Brings the seen game up to what one side can see of the whole game now. */
#ifndef HEXLINT_GAMES_HEX_FOG_DISCLOSURE_H
#define HEXLINT_GAMES_HEX_FOG_DISCLOSURE_H

#include "games/hex/fog/look.h"

/* Set the first three members. */
struct disclosure {
    struct battle *whole;
    const struct battle *seen;
    struct builder *out;
    struct position at;
    struct arena arena;
    struct look *look;
    struct sightings sightings;
};

/* What the side attacks, it sees. `attack` may be NULL. */
void disclosure_run(struct disclosure *disclosure, struct viewpoint *view, bool with_own_units,
                    const struct event *attack);

/* Once these units have been shown, as `known` of the look says: the hexes in sight around them. */
void disclose_hexes(struct disclosure *disclosure);

/* stocked.c: as disclosure_run with the side's own units, for a save whose units came from a stock. `seen` is the
 * disclosure's, and has none yet. */
void disclose_stocked(struct disclosure *disclosure, struct battle *seen, const struct viewpoint *view);

/* The set-up of a scenario is disclosed as coming from that file. */
struct position disclosure_place(const struct battle *whole);

void begin_plain_event(struct builder *out, const struct battle *battle, enum plain_event event, const char *id,
                       struct position at);

#endif
