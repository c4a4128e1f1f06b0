/* The statements and marks by which a record can excuse itself: an excerpt, facts that it declares unknown or lacking,
 * estimates, and the players' agreement.
 * A replay notes them, or leaves them out to show what they hide. What a reader infers or guesses by
 * itself is none of these. */
#ifndef HEXLINT_REPLAY_TERMS_H
#define HEXLINT_REPLAY_TERMS_H

#include "read/reader.h"
#include "replay/outcome.h"

struct terms_policy {
    bool leaves_out;
    bool keeps_unknown_time; /* the record gives no time at all, and cannot be read without saying so */
    bool doubts_dialect;     /* what a dialect says that its text lacks does not hold for typed play beside that */
};

/* Set the first two members. */
struct terms_filter {
    struct terms_policy policy;
    struct outcome *outcome; /* is given the terms that are met */
    bool has_begun, has_timed_turn, has_untimed_turn, has_typed_play;
    struct position dialect_term; /* where a dialect first said that facts or events are lacking; else zeroed */
};

/* The statement may be changed. False if it is to be dropped. */
bool terms_filter_passes(struct terms_filter *filter, struct statement *statement, enum author author);

/* After the last statement. */
void terms_filter_end(struct terms_filter *filter);

/* Whether it is "agree", "waive" or "adopt", by which a record states the players' agreement. */
bool terms_is_agreement(const struct statement *statement);

/* Adds the points of such a statement, which the errors' arena then owns. False after an error. */
bool terms_take_agreement(struct agreement *agreement, enum point_kind kind, const struct statement *statement,
                          struct errors *errors);

/* Notes the points of the players' agreement that took effect and need trust. */
void terms_note_agreement(struct outcome *outcome, const struct ruleset *ruleset, const struct bound_choices *bound);

/* For a second replay of the record that this filter has seen. */
struct terms_policy terms_leaving_out(const struct terms_filter *filter);

#endif
