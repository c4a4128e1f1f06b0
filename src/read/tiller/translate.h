/* Says in the log's words what Tiller files hold. */
#ifndef HEXLINT_READ_TILLER_TRANSLATE_H
#define HEXLINT_READ_TILLER_TRANSLATE_H

#include "read/tiller/map.h"
#include "read/tiller/profile.h"
#include "read/tiller/scenario.h"
#include "read/tiller/script.h"

void translate_map(struct script *script, const struct map *map, const struct scenario *scenario);

/* `members` is the order of battle. False after an error. */
bool translate_counters(struct script *script, const struct scenario *scenario, const struct table *members,
                        const struct read_context *context);

#endif
