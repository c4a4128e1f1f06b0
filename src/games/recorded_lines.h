/* The lines of a record that is drawn, by their positions, so that a finding can be led back to the one that it blames. */
#ifndef HEXLINT_GAMES_RECORDED_LINES_H
#define HEXLINT_GAMES_RECORDED_LINES_H

#include "games/event_words.h"

struct recorded_line {
    struct position at;
    const char *text;                /* as a log spells it; "" if that is of no use to a reader */
    const struct noted_event *event; /* may be NULL */
    size_t frame;                    /* that shows the game after it */
    bool has_frame;
};

/* Set `arena`, which owns all of it. */
struct recorded_lines {
    struct arena *arena;
    struct table by_key;
};

/* The text of a secret statement has no comment. NULL when memory runs out. */
struct recorded_line *recorded_lines_add(struct recorded_lines *lines, const struct statement *statement,
                                         bool is_secret);

/* NULL if the finding's position has none, or several of which none names its first unit. */
const struct recorded_line *recorded_lines_find(const struct recorded_lines *lines, const struct finding *finding);

bool recorded_line_is_at(const struct recorded_line *line, struct position at);

#endif
