/* The words of the HTML report and of maps. Each language is one table, data/report-words/LANGUAGE.txt. */
#ifndef HEXLINT_REPORT_WORDING_H
#define HEXLINT_REPORT_WORDING_H

#include "base/buffer.h"
#include "base/table.h"

struct wording {
    const char *language; /* "en" */
    struct table texts;
};

/* English stands in for NULL, for a language without a table, and for each key that a table lacks. The arena owns
 * the result. */
struct wording wording_load(const char *language, struct arena *arena);

/* The key itself if no table has it. */
const char *wording_text(const struct wording *wording, const char *key);

/* These add escaped text. A phrase takes its arguments, which end with NULL, for {1} to {9}. */
void wording_add(struct buffer *out, const struct wording *wording, const char *key);
void wording_add_phrase(struct buffer *out, const struct wording *wording, const char *key,
                        const char *const *arguments);

/* The phrase KEY.one or KEY.other, with the count as {1}. */
void wording_add_count(struct buffer *out, const struct wording *wording, const char *key, size_t count);

/* A word that a game draws, such as "forest", or "hexes" in "5 hexes": the table's term.WORD, or else the word.
 * Not escaped; the arena may own it. NULL gives NULL. */
const char *wording_term(const struct wording *wording, const char *word, struct arena *arena);

#endif
