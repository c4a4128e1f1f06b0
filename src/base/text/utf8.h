/* UTF-8, the encoding of all text inside the program. */
#ifndef HEXLINT_BASE_TEXT_UTF8_H
#define HEXLINT_BASE_TEXT_UTF8_H

#include "base/memory/arena.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

enum { UTF8_LONGEST = 4, UTF8_ASCII_END = 0x80, UTF8_REPLACEMENT = 0xFFFD, UTF8_BYTE_ORDER_MARK = 0xFEFF };

/* The length of the well-formed sequence at `text`, or 0. Reads no further than `available` bytes. */
size_t utf8_decode(const char *text, size_t available, uint32_t *code_point);

/* Reads one character and steps past it. A malformed byte gives UTF8_REPLACEMENT. */
static inline uint32_t utf8_next(const char **cursor)
{
    if ((unsigned char)**cursor < UTF8_ASCII_END)
        return (unsigned char)*(*cursor)++;
    uint32_t code_point = UTF8_REPLACEMENT;
    size_t length = utf8_decode(*cursor, strnlen(*cursor, UTF8_LONGEST), &code_point);
    *cursor += length > 0 ? length : 1;
    return code_point;
}

size_t utf8_encode(uint32_t code_point, char bytes[UTF8_LONGEST]);

/* Skips ASCII eight bytes at a time. */
static inline size_t utf8_count(const char *text, size_t length)
{
    size_t count = 0;
    for (uint64_t eight = 0; length - count >= sizeof eight; count += sizeof eight) {
        memcpy(&eight, text + count, sizeof eight);
        if (eight & UINT64_C(0x8080808080808080))
            break;
    }
    for (size_t i = count; i < length; i++)
        count += ((unsigned char)text[i] & 0xC0) != 0x80;
    return count;
}

/* Whether each byte is a character that takes one column: ASCII without tabs, line ends and the like. */
static inline bool utf8_is_plain(const char *text, size_t length)
{
    const uint64_t each = UINT64_C(0x0101010101010101);
    uint64_t others = 0;
    uint64_t eight = 0;
    for (size_t i = 0; length < sizeof eight && i < length; i++)
        others |= text[i] < ' ' || text[i] > '~' ? UTF8_ASCII_END : 0;
    for (size_t i = 0; length >= sizeof eight && i < length; i += sizeof eight) {
        memcpy(&eight, text + (i < length - sizeof eight ? i : length - sizeof eight), sizeof eight);
        others |= (eight - ' ' * each) | (eight + each);
    }
    return !(others & UTF8_ASCII_END * each);
}

/* The columns that a terminal gives to whole characters: two for a Chinese one, none for an accent. */
size_t utf8_width(const char *text, size_t length);

/* Characters that XML cannot hold or that a terminal would obey. */
bool utf8_is_control(uint32_t code_point);

/* The other characters that turn the direction of the text around them, or break its line. */
bool utf8_is_layout_mark(uint32_t code_point);

/* A control or a layout mark. */
bool utf8_is_unprintable(uint32_t code_point);

/* Tabs and the spaces that word processors put in, but not line ends. */
bool utf8_is_blank(uint32_t code_point);
const char *utf8_skip_blanks(const char *text);

/* With each letter and its accents as one character (NFC), for a Mac writes "ü" as "u" and a mark. That is `text`
 * itself if it is ASCII or malformed, or if memory runs out; else the arena owns it. */
const char *utf8_composed(struct arena *arena, const char *text);

uint32_t utf8_fold_beyond_ascii(uint32_t code_point);

/* The same for all cases of a letter, and straight quotes for curly ones. */
static inline uint32_t utf8_fold(uint32_t code_point)
{
    if (code_point >= UTF8_ASCII_END)
        return utf8_fold_beyond_ascii(code_point);
    return code_point >= 'A' && code_point <= 'Z' ? code_point + ('a' - 'A') : code_point;
}

#endif
