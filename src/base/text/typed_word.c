#include "base/text/typed_word.h"

#include "base/text/language.h"
#include "base/text/text.h"
#include "base/text/utf8.h"

#include <string.h>

enum { MOST_NUMBERS = 9 };

/* Notes where each number starts that a %d stands for. */
static bool fits(const char *translation, const char *typed, const char *numbers[MOST_NUMBERS])
{
    for (size_t next = 0; *translation && *typed;) {
        if (*translation == '%' && text_is_digit(*typed) && next < MOST_NUMBERS) {
            bool has_place = translation[1] >= '1' && translation[1] <= '9' && translation[2] == '$';
            numbers[has_place ? (size_t)(translation[1] - '1') : next++] = typed;
            translation += strcspn(translation, "d");
            translation += *translation != '\0';
            typed += strspn(typed, "0123456789");
        } else if (utf8_fold(utf8_next(&translation)) != utf8_fold(utf8_next(&typed))) {
            return false;
        }
    }
    return !*translation && !*typed;
}

static const char *with_numbers(const char *english, const char *const numbers[MOST_NUMBERS], struct arena *arena)
{
    struct buffer text = {0};
    const char *hole = NULL;
    for (size_t i = 0; i < MOST_NUMBERS && numbers[i] && (hole = strchr(english, '%')); i++) {
        buffer_add_part(&text, english, (size_t)(hole - english));
        buffer_add_part(&text, numbers[i], strspn(numbers[i], "0123456789"));
        english = strchr(hole, 'd') + 1;
    }
    buffer_add(&text, english);
    return buffer_finish(&text, arena);
}

/* NULL if it translates nothing. */
static const char *english_of(const struct language *language, const char *kind, const char *typed, struct arena *arena)
{
    const char *spelt = language_spelt_out(language, typed, arena);
    const struct phrase *phrase = NULL;
    for (size_t i = 0; (phrase = language_phrase_at(language, kind, i)); i++) {
        const char *numbers[MOST_NUMBERS] = {0};
        if (fits(language_spelt_out(language, phrase->translation, arena), spelt, numbers))
            return with_numbers(phrase->english, numbers, arena);
    }
    return NULL;
}

const char *typed_word_in_english(struct arena *arena, const char *kind, const char *typed)
{
    struct arena scratch = {0};
    const char *english = NULL;
    for (const struct language *language = languages; !english && language->code; language++)
        english = english_of(language, kind, typed, &scratch);
    english = english ? arena_text(arena, english) : NULL;
    arena_free_scratch(&scratch, arena);
    return english ? english : typed;
}

/* The same for all words that mean the same: the one that hexlint prints. */
static const char *usual_word(const struct language *language, const char *kind, const char *word, struct arena *arena)
{
    const char *english = english_of(language, kind, word, arena);
    const struct phrase *phrase = NULL;
    size_t index = 0;
    while ((phrase = language_phrase_at(language, kind, index)) &&
           !text_same(phrase->english, english ? english : word))
        index++;
    return language_spelt_out(language, phrase ? phrase->translation : word, arena);
}

static int find_only(const struct language *language, const char *kind, const char *typed, const char *const *words,
                     struct arena *arena)
{
    const char *wanted = usual_word(language, kind, typed, arena);
    int found = -1;
    for (int i = 0; words[i]; i++) {
        if (!text_same(usual_word(language, kind, words[i], arena), wanted))
            continue;
        if (found >= 0)
            return -1;
        found = i;
    }
    return found;
}

int typed_word_find(struct arena *arena, const char *kind, const char *typed, const char *const *words)
{
    struct arena scratch = {0};
    int found = text_index(words, typed);
    for (const struct language *language = languages; found < 0 && language->code; language++)
        found = find_only(language, kind, typed, words, &scratch);
    found = scratch.failed ? -1 : found;
    arena_free_scratch(&scratch, arena);
    return found;
}

bool typed_word_means(struct arena *arena, const char *kind, const char *typed, const char *word)
{
    return typed_word_find(arena, kind, typed, WORDS(word)) == 0;
}

int typed_word_choose(struct errors *errors, struct position at, const struct message *what, const char *kind,
                      const char *typed, const char *const *words)
{
    int found = typed_word_find(errors->arena, kind, typed, words);
    if (found >= 0)
        return found;
    struct suggestion nearest = suggestion_among(typed, words);
    const char *nearest_word = nearest.best;
    for (const struct language *language = languages; language->code; language++) {
        for (const char *const *word = words; *word; word++)
            suggestion_offer(&nearest, language_word(language, kind, *word));
    }
    /* A word that is far from all is better served by the list. */
    if (nearest.best != nearest_word && nearest.distance * 3 <= strlen(nearest.best))
        errors_add_unknown(errors, at, what, nearest);
    else
        errors_add_not_among(errors, at, what, typed, words);
    return -1;
}
