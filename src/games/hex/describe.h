/* How a hex game puts its things, doubts and findings in words. These serve its vocabulary. */
#ifndef HEXLINT_GAMES_HEX_DESCRIBE_H
#define HEXLINT_GAMES_HEX_DESCRIBE_H

#include "rules/vocabulary.h"

void describe_finding(const void *world, const struct involvement *involved, struct finding *finding,
                      struct arena *arena);

struct value describe_event_units(struct query *query);

/* wording.c */
const struct message *describe_thing(const void *world, int type, uint32_t thing, struct arena *arena);
const struct message *describe_doubt(const void *world, doubt what, struct arena *arena);

#endif
