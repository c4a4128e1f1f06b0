/* A complaint that gives no finding. Once it has a ruling, a finding stands for it, so that every report shows and counts it
 * like any other. */
#ifndef HEXLINT_ARCHIVE_RULINGS_COMPLAINT_H
#define HEXLINT_ARCHIVE_RULINGS_COMPLAINT_H

#include "draw/drawing.h"
#include "replay/replay.h"

/* The outcome's arena owns what it points to. */
struct stand_in {
    struct finding finding;
    const char *fingerprint;
};

/* From what a user gave; with three NULLs there is none. False after an error of the request. */
bool complaint_read(const char *rule, const char *unit, const char *turn, struct complaint *complaint,
                    struct errors *errors);

/* Spells the rule and the unit as the game does, and adds the unit's name and side. The replay has ended, with frames.
 * False, after an error of the request, if the game has no such rule, unit or turn. */
bool complaint_identify(struct complaint *complaint, const struct replay *replay, struct errors *errors);

struct complaint_unit {
    const char *id;
    const char *name, *side; /* each may be NULL */
};

/* What a complaint can name. */
struct complaint_choices {
    const struct rule **rules; /* the house rules */
    size_t rule_count;
    struct complaint_unit *units; /* only those that the game's report shows at some time */
    size_t unit_count;
    struct drawn_clock *turns; /* the first moment of each */
    size_t turn_count;
};

/* The replay has ended, with frames. The arena owns the result, and says when memory ran out. */
struct complaint_choices complaint_list_choices(const struct replay *replay, struct arena *arena);

/* Whether a rule's own finding is of the complaint's rule and turn, and names its unit. */
bool complaint_has_finding(const struct complaint *complaint, const struct outcome *outcome, size_t finding);

/* False if the game was not judged by a set with that rule, and when memory runs out. */
bool complaint_make_stand_in(const struct complaint *complaint, const struct outcome *outcome,
                             struct stand_in *stand_in);

/* Puts it among the findings, after those of its turn. If the complaint has a finding against its unit by now, that takes
 * an upholding ruling instead, and a note says so. */
void complaint_enter(struct outcome *outcome, const struct stand_in *stand_in, const struct ruling *ruling);

#endif
