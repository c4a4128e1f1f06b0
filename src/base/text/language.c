#include "base/text/language.h"

#include "base/text/text.h"
#include "base/text/utf8.h"

#include <string.h>

const char language_spelling[] = "spelling";

bool language_is_variety(const char *variety, const char *code)
{
    return strcspn(variety, "-_.@") == strlen(code) && text_starts_with(variety, code);
}

const struct language *language_find(const char *variety)
{
    for (const struct language *language = languages; variety && language->code; language++) {
        if (language_is_variety(variety, language->code))
            return language;
    }
    return NULL;
}

const char *language_code(const struct language *language)
{
    return language ? language->code : "en";
}

/* The phrase so many places after the first that is not sorted before these words, if it is of that kind. */
static const struct phrase *phrase_from(const struct language *language, const char *kind, const char *english,
                                        size_t places)
{
    size_t low = 0;
    for (size_t high = language ? language->phrase_count : 0; low < high;) {
        size_t middle = low + (high - low) / 2;
        const struct phrase *phrase = &language->phrases[middle];
        int order = strcmp(phrase->kind, kind);
        if ((order ? order : strcmp(phrase->english, english)) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    bool exists = language && places < language->phrase_count - low;
    return exists && strcmp(language->phrases[low + places].kind, kind) == 0 ? &language->phrases[low + places] : NULL;
}

static const char *translation_of(const struct language *language, const char *kind, const char *english, size_t form)
{
    const struct phrase *phrase = phrase_from(language, kind, english, form);
    return phrase && strcmp(phrase->english, english) == 0 ? phrase->translation : NULL;
}

const char *language_word(const struct language *language, const char *kind, const char *english)
{
    const char *translation = english ? translation_of(language, kind ? kind : "", english, 0) : NULL;
    return translation ? translation : english;
}

const char *language_text(const struct language *language, const char *english)
{
    return language_word(language, NULL, english);
}

const char *language_counted(const struct language *language, const char *singular, const char *plural, uint64_t count)
{
    const char *translation = language ? translation_of(language, "", singular, language->plural_form(count)) : NULL;
    return translation ? translation : count == 1 ? singular : plural;
}

const struct phrase *language_phrase_at(const struct language *language, const char *kind, size_t index)
{
    return phrase_from(language, kind, "", index);
}

static const char *spelling_of_first_letter(const struct language *language, const char *text)
{
    const struct phrase *phrase = NULL;
    for (size_t i = 0;
         (unsigned char)*text >= UTF8_ASCII_END && (phrase = language_phrase_at(language, language_spelling, i)); i++) {
        if (text_starts_with(text, phrase->translation))
            return phrase->english;
    }
    return NULL;
}

const char *language_spelt_out(const struct language *language, const char *text, struct arena *arena)
{
    size_t length = strlen(text);
    if (!language || utf8_count(text, length) == length)
        return text;
    struct buffer out = {0};
    for (const char *rest = utf8_composed(arena, text); *rest;) {
        const char *letter = rest;
        const char *spelling = spelling_of_first_letter(language, letter);
        utf8_next(&rest);
        buffer_add_part(&out, spelling ? spelling : letter, spelling ? strlen(spelling) : (size_t)(rest - letter));
    }
    const char *spelt = buffer_finish(&out, arena);
    return spelt ? spelt : text;
}
