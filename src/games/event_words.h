/* An event in words, by the sentences of its game file. */
#ifndef HEXLINT_GAMES_EVENT_WORDS_H
#define HEXLINT_GAMES_EVENT_WORDS_H

#include "games/game.h"

struct noted_field {
    size_t place; /* among the verb's */
    struct named_values values;
};

/* What a statement says, with its names looked up. It outlasts the statement. */
struct noted_event {
    const struct game_file *file;
    const struct declared_verb *verb;
    struct noted_field *fields; /* those that are given */
    size_t field_count;
    const char *kind; /* of the piece of its first unit; may be NULL */
    bool is_estimate;
};

/* Before the game takes the statement. The arena owns the result. NULL for a statement that is no event. */
struct noted_event *event_note(const struct game_kind *kind, const void *game, const struct statement *statement,
                               struct arena *arena);

/* Those of its first field of units; none if it has no such field. */
struct named_values event_actors(const struct noted_event *event);

/* The arena owns these. NULL for a NULL event. */
const struct message *event_in_words(const struct noted_event *event, struct arena *arena);

/* The same, but it tells nothing of any unit whose id is not in the table. NULL if it is only about those. */
const struct message *event_in_words_among(const struct noted_event *event, const struct table *ids,
                                           struct arena *arena);

#endif
