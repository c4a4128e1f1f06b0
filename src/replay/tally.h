/* How findings are counted, in every report that people read and in the statistics. */
#ifndef HEXLINT_REPLAY_TALLY_H
#define HEXLINT_REPLAY_TALLY_H

#include "replay/outcome.h"

/* A finding's status is what it is after the board's ruling: a verdict, which is a violation if it was upheld; or set
 * aside, if it was settled, dismissed or waived. */
enum { STATUS_SET_ASIDE = VERDICT_COUNT, FINDING_STATUSES };

int outcome_finding_status(const struct outcome *outcome, size_t finding);

/* The findings that count against one side; or, where that is NULL, against nobody. */
struct tally {
    struct participant who;
    size_t statuses[FINDING_STATUSES];
    size_t verdicts[VERDICT_COUNT]; /* as the rules gave them, whatever was ruled */
};

struct tallies {
    struct tally *items;
    size_t count;
    struct tally total;
};

/* In the order of their first findings; or, with `has_all_sides`, of the record. The outcome's arena owns them. */
struct tallies outcome_tallies(const struct outcome *outcome, bool has_all_sides);

void tally_add(struct tally *sum, const struct tally *part);

#endif
