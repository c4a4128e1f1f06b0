#include "base/text/utf8.h"

#include <stdlib.h>
#include <utf8proc.h>

size_t utf8_decode(const char *text, size_t available, uint32_t *code_point)
{
    utf8proc_int32_t decoded = 0;
    utf8proc_ssize_t length =
        utf8proc_iterate((const utf8proc_uint8_t *)text,
                         (utf8proc_ssize_t)(available < UTF8_LONGEST ? available : UTF8_LONGEST), &decoded);
    if (length <= 0)
        return 0;
    *code_point = (uint32_t)decoded;
    return (size_t)length;
}

size_t utf8_encode(uint32_t code_point, char bytes[UTF8_LONGEST])
{
    return (size_t)utf8proc_encode_char((utf8proc_int32_t)code_point, (utf8proc_uint8_t *)bytes);
}

size_t utf8_width(const char *text, size_t length)
{
    size_t width = 0;
    for (const char *end = text + length; text < end;) {
        uint32_t character = utf8_next(&text);
        width += character < UTF8_ASCII_END ? 1 : (size_t)utf8proc_charwidth((utf8proc_int32_t)character);
    }
    return width;
}

bool utf8_is_control(uint32_t code_point)
{
    return code_point < 0x20 || (code_point >= 0x7F && code_point < 0xA0) || code_point == 0xFFFE ||
           code_point == 0xFFFF;
}

bool utf8_is_blank(uint32_t code_point)
{
    return code_point == ' ' || code_point == '\t' || code_point == 0xA0 ||
           (code_point >= 0x2000 && code_point <= 0x200B) || code_point == 0x202F || code_point == 0x3000 ||
           code_point == UTF8_BYTE_ORDER_MARK;
}

const char *utf8_skip_blanks(const char *text)
{
    for (const char *next = text; *text && utf8_is_blank(utf8_next(&next));)
        text = next;
    return text;
}

static bool is_between(uint32_t code_point, uint32_t first, uint32_t last)
{
    return code_point >= first && code_point <= last;
}

bool utf8_is_layout_mark(uint32_t code_point)
{
    return code_point == 0x61C || is_between(code_point, 0x200E, 0x200F) || is_between(code_point, 0x2028, 0x202E) ||
           is_between(code_point, 0x2066, 0x2069);
}

bool utf8_is_unprintable(uint32_t code_point)
{
    return utf8_is_control(code_point) || utf8_is_layout_mark(code_point);
}

const char *utf8_composed(struct arena *arena, const char *text)
{
    size_t length = strlen(text);
    if (utf8_count(text, length) == length)
        return text;
    utf8proc_uint8_t *composed = NULL;
    utf8proc_ssize_t result = utf8proc_map((const utf8proc_uint8_t *)text, 0, &composed,
                                           UTF8PROC_NULLTERM | UTF8PROC_STABLE | UTF8PROC_COMPOSE);
    arena->failed = arena->failed || result == UTF8PROC_ERROR_NOMEM;
    const char *copy = result >= 0 ? arena_text(arena, (const char *)composed) : NULL;
    free(composed);
    return copy ? copy : text;
}

uint32_t utf8_fold_beyond_ascii(uint32_t code_point)
{
    if (is_between(code_point, 0x2018, 0x2019))
        return '\'';
    if (is_between(code_point, 0x201C, 0x201E))
        return '"';
    /* A letter that folds to several, as "ß" does, only gets its lower case. */
    utf8proc_int32_t folded = 0;
    int boundary = 0;
    bool is_one = utf8proc_decompose_char((utf8proc_int32_t)code_point, &folded, 1, UTF8PROC_CASEFOLD, &boundary) == 1;
    return (uint32_t)(is_one ? folded : utf8proc_tolower((utf8proc_int32_t)code_point));
}
