/* UTF-8, the encoding of all text inside the program. */
#ifndef HEXLINT_BASE_UTF8_H
#define HEXLINT_BASE_UTF8_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { UTF8_LONGEST = 4, UTF8_REPLACEMENT = 0xFFFD, UTF8_BYTE_ORDER_MARK = 0xFEFF };

/* The length of the well-formed sequence at `text`, or 0. Reads no further than `available` bytes or
 * a terminator. */
size_t utf8_decode(const char *text, size_t available, uint32_t *code_point);

/* Reads one character and steps past it. A malformed byte gives UTF8_REPLACEMENT. */
uint32_t utf8_next(const char **cursor);

size_t utf8_encode(uint32_t code_point, char bytes[UTF8_LONGEST]);
size_t utf8_count(const char *text, size_t length);

/* Characters that XML cannot hold or that a terminal would obey. */
bool utf8_is_control(uint32_t code_point);

/* Tabs and the spaces that word processors put in, but not line ends. */
bool utf8_is_blank(uint32_t code_point);

/* Lower case for Latin, Greek and Cyrillic, and straight quotes for curly ones. */
uint32_t utf8_fold(uint32_t code_point);

#endif
