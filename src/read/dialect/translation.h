/* One text in a dialect, as one statement after another. The text is held whole, for any line may be taken
 * back by a later one. */
#ifndef HEXLINT_READ_DIALECT_TRANSLATION_H
#define HEXLINT_READ_DIALECT_TRANSLATION_H

#include "read/dialect/dialect.h"
#include "read/reader.h"

/* Set the first members, leave the rest zero, and end with translation_free. */
struct translation {
    const struct dialect *dialect;
    struct errors *errors;
    bool *used_rules; /* if not NULL, is set for each of the dialect's rules that matches */
    /* A line that a shipped dialect would make a statement is not left to a file that extends it. */
    bool prefers_shipped;

    struct arena arena;
    struct table remembered;
    const char *file;
    struct free_line *next_line;

    struct arena line_arena;
    const struct free_line *line; /* whose statements are being given */
    const struct line_rule *rule;
    struct regex_match match;
    size_t templates_given;
};

/* Reads the stream to its end, but does not close it. False after an error. */
bool translation_begin(struct translation *translation, struct text_stream *stream);

/* Takes the words of the last statement that moved time on, by the names of its fields. */
void translation_follow_clock(struct translation *translation, const struct table *words);

/* A line that matches nothing gives an "unmatched" statement. The statement lasts until the next call. */
enum read_result translation_next(struct translation *translation, struct statement *statement);

/* Of the last statement. */
enum author translation_author(const struct translation *translation);

void translation_free(struct translation *translation);

#endif
