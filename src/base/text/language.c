#include "base/text/language.h"

#include "base/text/text.h"
#include "base/text/utf8.h"

#include <stdio.h>
#include <string.h>

/* The depth ends a phrase that retells its own parts, which a stranger's record could string out. */
enum { MOST_PARTS = 9, DEEPEST_RETELLING = 12 };

static const char text_kind[] = "text";
const char language_spelling[] = "spelling";

struct span {
    const char *start;
    size_t length;
};

struct parts {
    struct span spans[MOST_PARTS];
    size_t count;
};

static struct span span_of(const char *text)
{
    return (struct span){text, strlen(text)};
}

static bool holds_at(struct span text, size_t offset, struct span piece)
{
    return offset + piece.length <= text.length && memcmp(text.start + offset, piece.start, piece.length) == 0;
}

static const char *after_conversion(const char *percent)
{
    size_t length = percent[1] == 'z' ? strlen("%zu") : strlen("%s");
    return strlen(percent) < length ? percent + 1 : percent + length;
}

static bool is_number(struct span text)
{
    size_t start = text.length > 1 && *text.start == '-';
    for (size_t i = start; i < text.length; i++) {
        if (!text_is_digit(text.start[i]))
            return false;
    }
    return text.length > 0;
}

/* Each part is as short as it can be, and the last takes the rest. Nothing is tried twice. */
static bool take_apart(const char *pattern, struct span text, struct parts *parts)
{
    struct span piece = {pattern, strcspn(pattern, "%")};
    parts->count = 0;
    if (!holds_at(text, 0, piece))
        return false;
    size_t offset = piece.length;
    for (pattern += piece.length; *pattern && parts->count < MOST_PARTS; pattern = piece.start + piece.length) {
        piece.start = after_conversion(pattern);
        piece.length = strcspn(piece.start, "%");
        bool is_last = !piece.start[piece.length];
        size_t end = is_last && text.length >= offset + piece.length ? text.length - piece.length : offset;
        while (end < text.length && !holds_at(text, end, piece))
            end++;
        struct span part = {text.start + offset, end - offset};
        if (!holds_at(text, end, piece) || (pattern[1] != 's' && !is_number(part)))
            return false;
        parts->spans[parts->count++] = part;
        offset = end + piece.length;
    }
    return !*pattern && offset == text.length;
}

/* Without `parts` the English must be the very same. */
static const char *find(const struct language *language, struct span kind, struct span english, struct parts *parts)
{
    for (size_t i = 0; language && i < language->group_count; i++) {
        const struct phrase_group *group = &language->groups[i];
        if (strncmp(group->kind, kind.start, kind.length) != 0 || group->kind[kind.length])
            continue;
        for (size_t j = group->first; j < group->first + group->count; j++) {
            const struct phrase *phrase = &language->phrases[j];
            if (parts ? take_apart(phrase->english, english, parts) : strcmp(phrase->english, english.start) == 0)
                return phrase->translation;
        }
    }
    return NULL;
}

static void retell(struct buffer *out, const struct language *language, struct span kind, struct span english,
                   int depth);

static void fill_in(struct buffer *out, const struct language *language, const char *translation,
                    const struct parts *parts, int depth)
{
    for (const char *rest = translation; *rest; rest++) {
        const char *end = *rest == '{' ? strchr(rest, '}') : NULL;
        if (!end || rest[1] < '1' || (size_t)(rest[1] - '1') >= parts->count) {
            buffer_add_char(out, *rest);
            continue;
        }
        const char *kind = rest[2] == ':' ? rest + 3 : end;
        retell(out, language, (struct span){kind, (size_t)(end - kind)}, parts->spans[rest[1] - '1'], depth + 1);
        rest = end;
    }
}

static void retell(struct buffer *out, const struct language *language, struct span kind, struct span english,
                   int depth)
{
    struct parts parts;
    const char *translation = depth < DEEPEST_RETELLING ? find(language, kind, english, &parts) : NULL;
    if (translation)
        fill_in(out, language, translation, &parts, depth);
    else
        buffer_add_part(out, english.start, english.length);
}

void language_retell(struct buffer *out, const struct language *language, const char *kind, const char *english)
{
    retell(out, language, span_of(kind), span_of(english), 0);
}

const char *language_retold(const struct language *language, const char *kind, const char *english, struct arena *arena)
{
    if (!language || !english)
        return english;
    struct buffer text = {0};
    language_retell(&text, language, kind, english);
    const char *retold = buffer_finish(&text, arena);
    return retold ? retold : english;
}

const char *language_word(const struct language *language, const char *kind, const char *english)
{
    const char *translation = language && english ? find(language, span_of(kind), span_of(english), NULL) : NULL;
    return translation ? translation : english;
}

const char *language_text(const struct language *language, const char *english)
{
    return language_word(language, text_kind, english);
}

const struct phrase *language_phrase_at(const struct language *language, const char *kind, size_t index)
{
    for (size_t i = 0; language && i < language->group_count; i++) {
        const struct phrase_group *group = &language->groups[i];
        if (strcmp(group->kind, kind) != 0)
            continue;
        if (index < group->count)
            return &language->phrases[group->first + index];
        index -= group->count;
    }
    return NULL;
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

static void add_english(struct buffer *out, const char *english, const struct parts *parts)
{
    for (size_t i = 0; i < parts->count; i++) {
        size_t length = strcspn(english, "%");
        buffer_add_part(out, english, length);
        buffer_add_part(out, parts->spans[i].start, parts->spans[i].length);
        english = after_conversion(english + length);
    }
    buffer_add(out, english);
}

void language_vformat(struct buffer *out, const struct language *language, const char *english, va_list arguments)
{
    char numbers[MOST_PARTS][sizeof "18446744073709551615"];
    struct parts parts = {0};

    for (const char *percent = english; parts.count < MOST_PARTS && (percent = strchr(percent, '%')); percent++) {
        char *number = numbers[parts.count];
        if (percent[1] == 'd')
            (void)snprintf(number, sizeof numbers[0], "%d", va_arg(arguments, int));
        else if (percent[1] != 's')
            (void)snprintf(number, sizeof numbers[0], "%zu", va_arg(arguments, size_t));
        parts.spans[parts.count++] = span_of(percent[1] == 's' ? va_arg(arguments, const char *) : number);
    }

    const char *translation = find(language, span_of(text_kind), span_of(english), NULL);
    if (translation)
        fill_in(out, language, translation, &parts, 0);
    else
        add_english(out, english, &parts);
}

void language_format(struct buffer *out, const struct language *language, const char *english, ...)
{
    va_list arguments;
    va_start(arguments, english);
    language_vformat(out, language, english, arguments);
    va_end(arguments);
}

void language_add_count(struct buffer *out, const struct language *language, size_t count, const char *singular,
                        const char *plural)
{
    buffer_format(out, "%zu %s", count, language_text(language, count == 1 ? singular : plural));
}
