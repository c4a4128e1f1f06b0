#include "read/vassal/module/words.h"

#include "base/text/text.h"
#include "base/text/utf8.h"

/* Beyond ASCII, all up to the punctuation marks counts, which takes in the alphabets of Europe. */
static bool is_letter(const char *text)
{
    enum { FIRST_ACCENTED = 0xC0, FIRST_MARK = 0x2000 };
    const char *rest = text;
    uint32_t character = *text ? utf8_next(&rest) : 0;
    return text_is_letter(*text) || (character >= FIRST_ACCENTED && character < FIRST_MARK);
}

static bool is_capital(char character)
{
    return character >= 'A' && character <= 'Z';
}

/* `text` is within a run of letters, and not at its start. */
static bool begins_word(const char *text)
{
    return is_capital(*text) && ((text[-1] >= 'a' && text[-1] <= 'z') || (text[1] >= 'a' && text[1] <= 'z'));
}

struct word words_next(const char **cursor)
{
    while (**cursor && !is_letter(*cursor))
        utf8_next(cursor);
    const char *start = *cursor;
    while (is_letter(*cursor) && (*cursor == start || !begins_word(*cursor)))
        utf8_next(cursor);
    return (struct word){start, (size_t)(*cursor - start)};
}

size_t words_count(const char *text)
{
    size_t count = 0;
    while (words_next(&text).length > 0)
        count++;
    return count;
}

bool word_starts_with(struct word word, struct word start)
{
    const char *own = word.start;
    for (const char *wanted = start.start; wanted < start.start + start.length;) {
        if (own == word.start + word.length || utf8_fold(utf8_next(&own)) != utf8_fold(utf8_next(&wanted)))
            return false;
    }
    return true;
}

bool words_include(const char *text, struct word word)
{
    for (struct word own; (own = words_next(&text)).length > 0;) {
        if (own.length == word.length && word_starts_with(own, word))
            return true;
    }
    return false;
}

struct word words_find_shared(const char *one, const char *other)
{
    struct word word = words_next(&one);
    while (word.length > 0 && !words_include(other, word))
        word = words_next(&one);
    return word;
}
