#include "rules/syntax/lexer.h"

#include "base/text/calendar.h"
#include "base/text/text.h"
#include "base/text/utf8.h"
#include "rules/eval/number.h"

#include <string.h>

static bool is_quote(uint32_t character)
{
    return utf8_fold(character) == '"' || utf8_fold(character) == '\'';
}

static bool is_letter(uint32_t character)
{
    uint32_t small = character < UTF8_ASCII_END ? utf8_fold(character) : character;
    return (small >= 'a' && small <= 'z') || small == '_' || (small >= 0xC0 && small != 0xD7 && small < 0x2000);
}

static const char *skip_blanks(const char *cursor)
{
    for (const char *next = cursor; *cursor; cursor = next) {
        uint32_t character = utf8_next(&next);
        if (character == '#')
            next += strcspn(next, "\n");
        else if (character != '\n' && !utf8_is_blank(character))
            break;
    }
    return cursor;
}

static const char *scan_time(const char *cursor, int64_t hour, struct token *token)
{
    const char *start = ++cursor;
    int64_t minute = 0;
    if (text_scan_digits(&cursor, &minute) && cursor - start == 2 && minute < MINUTES_PER_HOUR && hour <= 24) {
        token->kind = TOKEN_TIME;
        token->value = value_number((int32_t)(hour * MINUTES_PER_HOUR + minute));
    } else {
        token->problem = N_("a time is written like 14:30");
    }
    return cursor;
}

static const char *scan_number(const char *cursor, struct token *token)
{
    int64_t numerator = 0;
    int64_t denominator = 1;
    token->problem = N_("this number is too large or too fine");
    if (!text_scan_digits(&cursor, &numerator) || numerator > INT32_MAX)
        return cursor;
    if (*cursor == ':')
        return scan_time(cursor, numerator, token);
    if (*cursor == '.' && text_is_digit(cursor[1])) {
        for (cursor++; text_is_digit(*cursor) && denominator < INT32_MAX / 10; denominator *= 10)
            numerator = numerator * 10 + (*cursor++ - '0');
    }
    bool is_percentage = *cursor == '%';
    if (!text_is_digit(*cursor) &&
        number_from_fraction(numerator, denominator * (is_percentage ? 100 : 1), &token->value))
        token->kind = TOKEN_NUMBER;
    return cursor + is_percentage;
}

static const char *scan_text(const char *cursor, struct token *token)
{
    uint32_t quote = utf8_fold(utf8_next(&cursor));
    while (*cursor) {
        if (utf8_fold(utf8_next(&cursor)) == quote) {
            token->kind = TOKEN_TEXT;
            return cursor;
        }
    }
    token->problem = N_("this quote is not closed");
    return cursor;
}

static const char *scan_word(const char *cursor)
{
    for (const char *next = cursor; is_letter(utf8_next(&next)) || text_is_digit(*cursor);)
        cursor = next;
    return cursor;
}

struct token lexer_token(const char *cursor)
{
    struct token token = {.kind = TOKEN_INVALID, .start = skip_blanks(cursor)};
    const char *end = token.start;
    uint32_t first = *end ? utf8_next(&end) : 0;
    if (first == 0) {
        token.kind = TOKEN_END;
    } else if (text_is_digit(*token.start)) {
        end = scan_number(token.start, &token);
    } else if (is_quote(first)) {
        end = scan_text(token.start, &token);
    } else if (is_letter(first)) {
        token.kind = TOKEN_WORD;
        end = scan_word(token.start);
    } else if (strchr("()[],.:+-*/|}", *token.start)) {
        token.kind = TOKEN_SIGN;
    } else if (strchr("<>=!&", *token.start)) {
        token.problem = N_("write this in words: is, is not, is over, is under, is at least, is at most, and, or, not");
    } else {
        token.problem = N_("this character has no meaning in a condition");
    }
    token.length = (size_t)(end - token.start);
    return token;
}

bool token_is(struct token token, const char *spelling)
{
    return (token.kind == TOKEN_WORD || token.kind == TOKEN_SIGN) && text_may_be_same(token.start, spelling) &&
           token.length == strlen(spelling) && text_starts_with(token.start, spelling);
}

bool token_is_keyword(struct token token)
{
    static const char *const keywords[] = {"all",     "and", "any",     "count", "each", "else",  "false",  "for", "if",
                                           "in",      "is",  "matches", "max",   "min",  "no",    "none",   "not", "or",
                                           "satisfy", "sum", "then",    "true",  "to",   "where", "nearest"};
    for (size_t i = 0; token.kind == TOKEN_WORD && i < COUNT_OF(keywords); i++) {
        if (token_is(token, keywords[i]))
            return true;
    }
    return false;
}

void lexer_add_on_one_line(struct buffer *out, const char *text, size_t length)
{
    const char *cursor = text;
    for (struct token token; (token = lexer_token(cursor)).kind != TOKEN_END && token.start < text + length;
         cursor = token.start + token.length) {
        buffer_add(out, token.start > cursor && cursor > text ? " " : "");
        buffer_add_part(out, token.start, token.length);
    }
}
