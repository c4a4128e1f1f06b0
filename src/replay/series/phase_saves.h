/* Several saves of one phase. What they hold decides their order, never the times of their files. */
#ifndef HEXLINT_REPLAY_SERIES_PHASE_SAVES_H
#define HEXLINT_REPLAY_SERIES_PHASE_SAVES_H

#include "replay/series/series.h"

/* Both take members that are sorted by their places. */

/* Orders the members of each place, and drops those that repeat another. Where the order does not show, the members
 * are marked and the series gets a note. */
void phase_saves_order(struct series *series);

/* For the copies of one player, who may have tried a turn more than once. Of a side's first phase it leaves the save
 * from which he began, and of any other the latest; and it leaves the last member. */
void phase_saves_thin(struct series *series);

#endif
