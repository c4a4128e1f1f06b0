/* hexlint's own words in another language. The sources speak English, and data/languages/CODE.txt translates them.
 * Wherever a language is asked for, NULL is English, and English stands in for all that a language lacks. */
#ifndef HEXLINT_BASE_TEXT_LANGUAGE_H
#define HEXLINT_BASE_TEXT_LANGUAGE_H

#include "base/text/buffer.h"

struct phrase {
    const char *english;     /* may hold %s, %d and %zu */
    const char *translation; /* has {1} for the first of those, or {1:KIND} to translate it as a phrase of that kind */
};

/* The phrases of one kind: "text" for what this header's callers quote, "side", "terrain". A kind may recur. */
struct phrase_group {
    const char *kind;
    size_t first, count;
};

/* It does not change once loaded, so threads share it. */
struct language {
    const char *code;
    struct phrase *phrases;
    size_t phrase_count;
    struct phrase_group *groups;
    size_t group_count;
};

extern const char language_folder[];

/* Whether "de-AT", "de_CH.UTF-8" or "de" belongs to "de". */
bool language_is_variety(const char *variety, const char *code);

/* NULL if no such language is shipped, or memory runs out. The arena owns the result. */
const struct language *language_load(const char *variety, struct arena *arena);

const char *language_code(const struct language *language);

/* A phrase without placeholders. A NULL word gives NULL. */
const char *language_text(const struct language *language, const char *english);
const char *language_word(const struct language *language, const char *kind, const char *english);

/* The phrases of one kind, in the order of the file. NULL follows the last. */
const struct phrase *language_phrase_at(const struct language *language, const char *kind, size_t index);

/* The kind of phrase that gives a letter and how it is typed without its accent: "ae => ä". */
extern const char language_spelling[];

/* With composed accents, and each such letter spelt out, so that text_same can compare it. The arena may own it, and
 * fails when memory runs out. */
const char *language_spelt_out(const struct language *language, const char *text, struct arena *arena);

/* As buffer_format, with no conversions but %s, %d and %zu. */
void language_format(struct buffer *out, const struct language *language, const char *english, ...) PRINTF_LIKE(3, 4);
void language_vformat(struct buffer *out, const struct language *language, const char *english, va_list arguments)
    PRINTF_LIKE(3, 0);

/* "3 findings" */
void language_add_count(struct buffer *out, const struct language *language, size_t count, const char *singular,
                        const char *plural);

/* For English that is already put together, because it stands in a record or comes from code that knows no language:
 * translates it by the first phrase of the kind that fits it. */
void language_retell(struct buffer *out, const struct language *language, const char *kind, const char *english);

/* The same as a text, which the arena may own. NULL gives NULL. */
const char *language_retold(const struct language *language, const char *kind, const char *english,
                            struct arena *arena);

#endif
