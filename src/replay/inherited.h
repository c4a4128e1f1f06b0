/* Real scenarios start with breaches of the standing rules, for which no player is to blame. */
#ifndef HEXLINT_REPLAY_INHERITED_H
#define HEXLINT_REPLAY_INHERITED_H

#include "replay/replay.h"

/* Of a replay that has ended: marks the findings that its scenario has too, with the same units in the same hex. A
 * save does not name its scenario, so that is looked for by its title in the game's folders. */
void inherited_mark(struct replay *replay);

#endif
