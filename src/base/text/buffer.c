#include "base/text/buffer.h"

#include "base/text/utf8.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { FIRST_CAPACITY = 128 };

/* Makes room for `extra` bytes and a terminator. */
static bool reserve(struct buffer *buffer, size_t extra)
{
    if (buffer->failed || extra > SIZE_MAX / 4 - buffer->length) {
        buffer->failed = true;
        return false;
    }
    size_t needed = buffer->length + extra + 1;
    if (buffer->bytes && needed <= buffer->capacity)
        return true;
    size_t capacity = needed < FIRST_CAPACITY ? FIRST_CAPACITY : needed + needed / 2;
    char *bytes = realloc(buffer->bytes, capacity);
    if (!bytes) {
        buffer->failed = true;
        return false;
    }
    buffer->bytes = bytes;
    buffer->capacity = capacity;
    return true;
}

void buffer_add(struct buffer *buffer, const char *text)
{
    buffer_add_part(buffer, text, strlen(text));
}

void buffer_add_part(struct buffer *buffer, const char *text, size_t length)
{
    if (!reserve(buffer, length))
        return;
    memcpy(buffer->bytes + buffer->length, text, length);
    buffer->length += length;
    buffer->bytes[buffer->length] = '\0';
}

void buffer_add_char(struct buffer *buffer, char character)
{
    buffer_add_part(buffer, &character, 1);
}

void buffer_add_code_point(struct buffer *buffer, uint32_t code_point)
{
    char bytes[UTF8_LONGEST];
    buffer_add_part(buffer, bytes, utf8_encode(code_point, bytes));
}

void buffer_add_blanks(struct buffer *buffer, size_t count)
{
    for (size_t i = 0; i < count; i++)
        buffer_add_char(buffer, ' ');
}

void buffer_format(struct buffer *buffer, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    if (length < 0 || !reserve(buffer, (size_t)length)) {
        buffer->failed = true;
        return;
    }
    va_start(arguments, format);
    if (vsnprintf(buffer->bytes + buffer->length, (size_t)length + 1, format, arguments) == length)
        buffer->length += (size_t)length;
    else
        buffer->failed = true;
    va_end(arguments);
}

static void add_replacing(struct buffer *buffer, const char *text, bool (*is_replaced)(uint32_t code_point))
{
    while (*text) {
        uint32_t code_point = utf8_next(&text);
        if (code_point == '\t' || code_point == '\n')
            code_point = ' ';
        buffer_add_code_point(buffer, is_replaced(code_point) ? UTF8_REPLACEMENT : code_point);
    }
}

void buffer_add_printable(struct buffer *buffer, const char *text)
{
    add_replacing(buffer, text, utf8_is_unprintable);
}

void buffer_add_line(struct buffer *buffer, const char *text)
{
    add_replacing(buffer, text, utf8_is_control);
}

const char *buffer_text(const struct buffer *buffer)
{
    return buffer->bytes && buffer->length > 0 ? buffer->bytes : "";
}

char *buffer_finish(struct buffer *buffer, struct arena *arena)
{
    char *text = buffer->failed ? NULL : arena_text_part(arena, buffer_text(buffer), buffer->length);
    if (!text)
        arena->failed = true;
    buffer_free(buffer);
    return text;
}

void buffer_truncate(struct buffer *buffer, size_t length)
{
    if (length < buffer->length) {
        buffer->length = length;
        buffer->bytes[length] = '\0';
    }
}

void buffer_drop_front(struct buffer *buffer, size_t length)
{
    if (length == 0 || length > buffer->length)
        return;
    memmove(buffer->bytes, buffer->bytes + length, buffer->length - length);
    buffer_truncate(buffer, buffer->length - length);
}

void buffer_trim_blanks(struct buffer *buffer)
{
    while (buffer->length > 0 && buffer->bytes[buffer->length - 1] == ' ')
        buffer_truncate(buffer, buffer->length - 1);
}

void buffer_free(struct buffer *buffer)
{
    free(buffer->bytes);
    *buffer = (struct buffer){0};
}
