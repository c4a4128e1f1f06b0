/* Plays an example of a rule: a log without its first lines, after the set-up that the examples share. */
#ifndef HEXLINT_REPLAY_USES_EXAMPLE_H
#define HEXLINT_REPLAY_USES_EXAMPLE_H

#include "replay/replay.h"

/* `options` names the rule set. The errors' arena owns the outcome, and the judge that gave it, which may be
 * NULL after an error. */
struct outcome example_play(struct replay_options options, const struct rule *rule, const struct xml_element *example,
                            const struct judge **judge, struct errors *errors);

/* The rule's verdicts in order, as "expect" spells them. */
const char *example_spell_verdicts(const struct judgement *judgement, const struct rule *rule, struct arena *arena);
extern const char example_silent[];

#endif
