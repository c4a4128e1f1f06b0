/* Clears quickly what is surely lawful, so that the evaluator sees only the rest. Only src/rules includes this.
 *
 * For one game, each check becomes a tree of probes that asks "might there be a finding?". Probes work on plain
 * values, have definitions and settings written in, share what they have in common, and note their answers until the
 * game changes something that these rest on. Whatever is not known for sure is left to the evaluator, and so is every
 * finding: the screen can make judging faster, but never gives a verdict. */
#ifndef HEXLINT_RULES_SCREEN_SCREEN_H
#define HEXLINT_RULES_SCREEN_SCREEN_H

#include "rules/eval/evaluator.h"

struct screen;

/* Of one check or update. Starts zeroed but for the first one or two members, and is compiled when first used. */
struct screening {
    const struct check *check; /* or else the next two */
    const struct definition *memory;
    const struct update *update;

    bool is_compiled;
    struct probe *of_all, *of_subject; /* true if the evaluator is needed. NULL if it always is */
    struct probe *subjects, *value;    /* of an update that the screen can make itself; or NULL */
};

/* The screen uses the evaluator's game, settings and memory. The arena owns it, but screen_close must still end it.
 * NULL when memory runs out. */
struct screen *screen_open(struct evaluator *evaluator, struct arena *arena);
void screen_close(struct screen *screen);

/* Before each moment: facts up to this stability may have changed since the last. `period` is the budget's. */
void screen_begin(struct screen *screen, enum stability upset, int64_t period);

/* One screening for several checks, which goes through a list that they have in common only once. */
struct screening screen_join(struct screen *screen, struct screening *const *checks, size_t count);

/* True only if the check would find nothing, or the update change nothing: for all subjects, or for one. */
bool screen_clears(struct screen *screen, struct screening *screening);
bool screen_clears_subject(struct screen *screen, struct screening *screening, struct list_member subject);

/* True if the update changes nothing, or has now been made. */
bool screen_settles(struct screen *screen, struct screening *update);

#endif
