/* The translations of po/, which are compiled in. Wherever a language is asked for, NULL is English, and English
 * stands in for all that a language lacks. */
#ifndef HEXLINT_BASE_TEXT_LANGUAGE_H
#define HEXLINT_BASE_TEXT_LANGUAGE_H

#include "base/text/buffer.h"

struct phrase {
    const char *kind; /* gettext's context: "side", "terrain"; or "" */
    const char *english;
    const char *translation;
};

/* Phrases are sorted by kind and English. Those that share both are the forms of a plural, or else the word that is
 * printed and then others that a user may type. */
struct language {
    const char *code;
    const struct phrase *phrases;
    size_t phrase_count;
    size_t (*plural_form)(uint64_t count);
};

/* Made by build-aux/compile-po. The last has no code. */
extern const struct language languages[];

/* Whether "de-AT", "de_CH.UTF-8" or "de" belongs to "de". */
bool language_is_variety(const char *variety, const char *code);

/* NULL if there is no such translation, or `variety` is NULL. */
const struct language *language_find(const char *variety);

const char *language_code(const struct language *language);

/* A NULL word gives NULL. The kind may be NULL. */
const char *language_text(const struct language *language, const char *english);
const char *language_word(const struct language *language, const char *kind, const char *english);
const char *language_counted(const struct language *language, const char *singular, const char *plural, uint64_t count);

/* The phrases of one kind. NULL follows the last. */
const struct phrase *language_phrase_at(const struct language *language, const char *kind, size_t index);

/* The kind of phrase that gives a letter and how it is typed without its accent: "ä" translates "ae". */
extern const char language_spelling[];

/* With composed accents, and each such letter spelt out, so that text_same can compare it. The arena may own it, and
 * fails when memory runs out. */
const char *language_spelt_out(const struct language *language, const char *text, struct arena *arena);

#endif
