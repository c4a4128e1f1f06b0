/* Text that grows. A zeroed buffer is empty; its owner calls buffer_free.
 *
 * When memory runs out, `failed` is set and stays set, and additions do nothing. So a writer adds
 * without checking, and whoever uses the text checks once. */
#ifndef HEXLINT_BASE_TEXT_BUFFER_H
#define HEXLINT_BASE_TEXT_BUFFER_H

#include "base/memory/arena.h"

#include <stdint.h>

struct buffer {
    char *bytes;
    size_t length;
    size_t capacity;
    bool failed;
};

void buffer_add(struct buffer *buffer, const char *text);
void buffer_add_part(struct buffer *buffer, const char *text, size_t length);
void buffer_add_char(struct buffer *buffer, char character);
void buffer_add_code_point(struct buffer *buffer, uint32_t code_point);
void buffer_add_blanks(struct buffer *buffer, size_t count);
void buffer_format(struct buffer *buffer, const char *format, ...) PRINTF_LIKE(2, 3);

/* Adds text from outside so that a terminal shows it and does not obey it. */
void buffer_add_printable(struct buffer *buffer, const char *text);

/* Adds text that is to be stored on one line and read back. Unlike buffer_add_printable, it keeps marks of direction. */
void buffer_add_line(struct buffer *buffer, const char *text);

/* Never NULL. Valid until the buffer changes. */
const char *buffer_text(const struct buffer *buffer);

/* Moves the text into an arena and frees the buffer. A failed buffer gives NULL and fails the arena. */
char *buffer_finish(struct buffer *buffer, struct arena *arena);

void buffer_truncate(struct buffer *buffer, size_t length);
void buffer_drop_front(struct buffer *buffer, size_t length);
void buffer_trim_blanks(struct buffer *buffer);
void buffer_free(struct buffer *buffer);

#endif
