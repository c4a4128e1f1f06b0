#include "read/tiller/lines.h"

#include <string.h>

static const char blanks[] = " \t";

struct text_stream *lines_open(struct files *files, const char *path, const char *encoding, struct errors *errors)
{
    struct text_stream *stream = text_stream_open(files, path, errors);
    text_stream_set_encoding(stream, encoding, ENCODING_OF_PROFILE);
    return stream;
}

bool lines_advance(struct lines *lines)
{
    lines->rest = lines->failed ? NULL : text_stream_line(lines->stream);
    if (!lines->rest && (text_stream_failed(lines->stream) || lines->errors->arena->failed))
        lines->failed = true;
    return lines->rest != NULL;
}

bool lines_expect(struct lines *lines, const struct message *expected)
{
    return lines_advance(lines) ||
           lines_fail(lines, MSG("the %s ends before %s; it is truncated", lines->what, expected));
}

static inline bool is_blank(char character)
{
    return character == ' ' || character == '\t';
}

const char *lines_word(struct lines *lines)
{
    char *word = lines->rest;
    if (!word)
        return "";
    while (is_blank(*word))
        word++;
    char *end = word;
    while (*end && !is_blank(*end))
        end++;
    lines->rest = *end ? end + 1 : end;
    *end = '\0';
    return word;
}

const char *lines_rest(struct lines *lines)
{
    return lines->rest ? text_trim(lines->rest, blanks) : "";
}

size_t lines_words_left(const struct lines *lines)
{
    size_t count = 0;
    for (const char *cursor = lines->rest; cursor && *cursor; cursor++)
        count += !is_blank(*cursor) && (!cursor[1] || is_blank(cursor[1]));
    return count;
}

static void refuse_number(struct lines *lines, const char *word, const struct message *name, int64_t least,
                          int64_t most)
{
    if (!*word)
        lines_fail(lines, MSG("the line ends before its %s; the %s is truncated or damaged", name, lines->what));
    else if (lines->hides_values)
        lines_fail(lines, MSG("a record's %s is no number that it can be; the %s is damaged", name, lines->what));
    else
        lines_fail(lines, MSG("the %s must be a number from %lld to %lld, not \"%.40s\"", name, (long long)least,
                              (long long)most, word));
}

static int64_t read_any_integer(struct lines *lines, const char *name, int64_t least, int64_t most)
{
    const char *word = lines_word(lines);
    int64_t number = least;
    if (!text_to_integer(word, least, most, &number))
        refuse_number(lines, word, MSG_WORD("number", name), least, most);
    return number;
}

/* A save consists of little else than a few digits and a blank. */
int64_t lines_integer(struct lines *lines, const char *name, int64_t least, int64_t most)
{
    enum { FEW_DIGITS = 10 };
    char *digits = lines->rest;
    int64_t number = 0;
    size_t length = 0;
    for (; digits && length < FEW_DIGITS && text_is_digit(digits[length]); length++)
        number = number * 10 + (digits[length] - '0');
    if (length == 0 || (digits[length] && digits[length] != ' ') || number < least || number > most)
        return read_any_integer(lines, name, least, most);
    lines->rest += length + (digits[length] == ' ');
    return number;
}

int lines_int(struct lines *lines, const char *name, int least, int most)
{
    return (int)lines_integer(lines, name, least, most);
}

struct position lines_position(const struct lines *lines)
{
    struct position at = text_stream_position(lines->stream);
    at.line = lines->hides_line ? 0 : at.line;
    at.column = at.line > 0;
    return at;
}

bool lines_fail(struct lines *lines, const struct message *message)
{
    if (!lines->failed)
        errors_add(lines->errors, lines_position(lines), message);
    lines->failed = true;
    return false;
}
