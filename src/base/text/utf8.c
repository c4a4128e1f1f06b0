#include "base/text/utf8.h"

#include <stdlib.h>
#include <utf8proc.h>

size_t utf8_decode(const char *text, size_t available, uint32_t *code_point)
{
    static const uint32_t smallest[] = {0, 0, 0x80, 0x800, 0x10000};
    const unsigned char *bytes = (const unsigned char *)text;
    if (available == 0)
        return 0;
    if (bytes[0] < 0x80) {
        *code_point = bytes[0];
        return 1;
    }
    size_t length = bytes[0] >= 0xF0 ? 4 : bytes[0] >= 0xE0 ? 3 : 2;
    if (bytes[0] < 0xC2 || bytes[0] > 0xF4 || length > available)
        return 0;
    uint32_t value = bytes[0] & (0xFFU >> (length + 1));
    for (size_t i = 1; i < length; i++) {
        if ((bytes[i] & 0xC0) != 0x80)
            return 0;
        value = value << 6 | (bytes[i] & 0x3FU);
    }
    if (value < smallest[length] || value > 0x10FFFF || (value >= 0xD800 && value <= 0xDFFF))
        return 0;
    *code_point = value;
    return length;
}

size_t utf8_encode(uint32_t code_point, char bytes[UTF8_LONGEST])
{
    static const uint32_t lead[] = {0, 0, 0xC0, 0xE0, 0xF0};
    size_t length = code_point < 0x80 ? 1 : code_point < 0x800 ? 2 : code_point < 0x10000 ? 3 : 4;
    for (size_t i = length - 1; i > 0; i--) {
        bytes[i] = (char)(0x80 | (code_point & 0x3F));
        code_point >>= 6;
    }
    bytes[0] = (char)(lead[length] | code_point);
    return length;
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
    if ((is_between(code_point, 0xC0, 0xDE) && code_point != 0xD7) || is_between(code_point, 0x391, 0x3A9) ||
        is_between(code_point, 0x410, 0x42F))
        return code_point + 0x20;
    if (is_between(code_point, 0x400, 0x40F))
        return code_point + 0x50;
    /* Latin Extended-A sets each capital directly before its small letter. */
    if (is_between(code_point, 0x100, 0x137) || is_between(code_point, 0x14A, 0x177))
        return code_point | 1;
    if (is_between(code_point, 0x139, 0x148) || is_between(code_point, 0x179, 0x17E))
        return code_point + (code_point & 1);
    if (is_between(code_point, 0x2018, 0x2019))
        return '\'';
    return is_between(code_point, 0x201C, 0x201E) ? '"' : code_point;
}
