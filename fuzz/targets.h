/* Which files are the seeds of which target, and how they are read. */
#ifndef HEXLINT_FUZZ_TARGETS_H
#define HEXLINT_FUZZ_TARGETS_H

#include "readings.h"

#include "archive/options/user_options.h"

enum { MOST_READINGS = 8 };

struct reading {
    void (*read)(struct attempt *attempt);
    const char *path; /* from the group's folder. NULL for the seed itself, or the archive that holds it */
    struct user_options options;
};

/* Seeds that are read in the same ways; a reading that is listed twice gets twice the inputs. With no readings, they
 * only lend lines and words to the target's others. */
struct seed_group {
    const char *target;
    const char *folder;  /* of the source tree. A reader finds its files, and no others */
    const char *pattern; /* as in base/text/wildcard.h. It may lead into a VASSAL log or module */
    struct reading readings[MOST_READINGS];
};

extern const struct seed_group seed_groups[]; /* ends with a zeroed one */

size_t count_readings(const struct seed_group *group);

#endif
