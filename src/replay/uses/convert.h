/* Writes any input again as an event log or an XML saved game. */
#ifndef HEXLINT_REPLAY_USES_CONVERT_H
#define HEXLINT_REPLAY_USES_CONVERT_H

#include "base/io/output_file.h"
#include "replay/replay.h"

struct conversion {
    struct word_list inputs; /* one, unless they are a series */
    bool is_series;
    const char *output;            /* its name chooses the spelling */
    const struct message *warning; /* becomes the first comment; may be NULL */
    struct input_options options;
    const struct statement *additions; /* written after the input's own */
    size_t addition_count;
    enum replacing replacing;
};

/* One file is copied statement by statement. A series, or one side's view, is replayed, and what reaches the
 * game is written. After any error nothing is written, and the result is false. */
bool convert_game(const struct conversion *conversion, struct errors *errors);

#endif
