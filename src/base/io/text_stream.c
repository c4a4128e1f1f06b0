#include "base/io/text_stream.h"

#include "base/io/byte_stream.h"
#include "base/io/decoder.h"
#include "base/limits.h"

#include <stdlib.h>
#include <string.h>

enum { RAW_BYTES = 32 << 10 };

struct text_stream {
    struct byte_stream *bytes; /* NULL for a text in memory */
    struct errors *errors;
    struct position at;
    struct decoder decoder;
    struct buffer text;
    size_t consumed; /* of `text` */
    bool is_drained;
    bool failed;
    size_t raw_length;
    char raw[RAW_BYTES];
};

static struct text_stream *create(struct position at, struct errors *errors)
{
    struct text_stream *stream = calloc(1, sizeof *stream);
    if (!stream) {
        errors_out_of_memory(errors);
        return NULL;
    }
    stream->at = at;
    stream->errors = errors;
    return stream;
}

struct text_stream *text_stream_open(const char *path, struct errors *errors)
{
    return text_stream_unpack(path, NULL, errors);
}

const char *text_stream_name(const struct text_stream *stream)
{
    return stream->bytes ? byte_stream_name(stream->bytes) : stream->at.file;
}

struct text_stream *text_stream_unpack(const char *path, const char *const *endings, struct errors *errors)
{
    struct text_stream *stream = create((struct position){.file = path}, errors);
    if (stream)
        stream->bytes = byte_stream_open(path, endings, errors);
    if (stream && !stream->bytes) {
        text_stream_close(stream);
        return NULL;
    }
    return stream;
}

struct text_stream *text_stream_of(const char *text, struct position start, struct errors *errors)
{
    struct text_stream *stream = create((struct position){start.file, start.line - 1, 0}, errors);
    if (!stream)
        return NULL;
    buffer_add(&stream->text, text);
    stream->is_drained = true;
    stream->failed = stream->text.failed;
    if (stream->failed)
        errors_out_of_memory(errors);
    return stream;
}

static size_t unread(const struct text_stream *stream)
{
    return stream->text.length - stream->consumed;
}

bool text_stream_meets_binary(const struct text_stream *stream)
{
    return stream->decoder.is_binary;
}

void text_stream_report_binary(struct text_stream *stream)
{
    if (!stream->decoder.is_binary || stream->failed)
        return;
    struct position at = {stream->at.file, stream->at.line + 1, 0};
    for (const char *text = buffer_text(&stream->text) + stream->consumed; *text; text++)
        at.line += *text == '\n';
    errors_add(stream->errors, at, "the file holds binary data, not text");
    stream->failed = true;
}

/* Decodes some more. False if there is no more. */
static bool refill(struct text_stream *stream)
{
    if (stream->is_drained)
        return false;
    buffer_drop_front(&stream->text, stream->consumed);
    stream->consumed = 0;
    stream->raw_length +=
        byte_stream_read(stream->bytes, stream->raw + stream->raw_length, RAW_BYTES - stream->raw_length);
    bool is_last = stream->raw_length < RAW_BYTES;
    size_t used = decoder_run(&stream->decoder, stream->raw, stream->raw_length, is_last, &stream->text);
    stream->raw_length -= used;
    memmove(stream->raw, stream->raw + used, stream->raw_length);
    if (stream->text.failed)
        errors_out_of_memory(stream->errors);
    stream->failed = stream->text.failed || byte_stream_failed(stream->bytes);
    stream->is_drained = is_last || stream->failed || stream->decoder.is_binary;
    return true;
}

const char *text_stream_peek(struct text_stream *stream)
{
    while (unread(stream) < LIMIT_SNIFF_BYTES && refill(stream))
        continue;
    return buffer_text(&stream->text) + stream->consumed;
}

static char *find_line_end(const struct text_stream *stream)
{
    return unread(stream) > 0 ? memchr(stream->text.bytes + stream->consumed, '\n', unread(stream)) : NULL;
}

char *text_stream_line(struct text_stream *stream)
{
    char *end = find_line_end(stream);
    while (!end && unread(stream) <= LIMIT_LINE_BYTES && refill(stream))
        end = find_line_end(stream);
    if (!end)
        text_stream_report_binary(stream);
    /* What a damaged file holds after its last whole line is not to be trusted. */
    if (!end && (unread(stream) == 0 || stream->failed))
        return NULL;
    char *line = stream->text.bytes + stream->consumed;
    size_t length = end ? (size_t)(end - line) : unread(stream);
    stream->at.line++;
    if (length > LIMIT_LINE_BYTES) {
        errors_add(stream->errors, stream->at, "the line is longer than the limit of %d MiB", LIMIT_LINE_BYTES >> 20);
        stream->consumed = stream->text.length;
        stream->failed = stream->is_drained = true;
        return NULL;
    }
    line[length] = '\0';
    stream->consumed += length + (end != NULL);
    return line;
}

const char *text_stream_block(struct text_stream *stream, size_t *length)
{
    while (unread(stream) == 0) {
        if (!refill(stream)) {
            text_stream_report_binary(stream);
            return NULL;
        }
    }
    const char *block = stream->text.bytes + stream->consumed;
    *length = unread(stream);
    stream->consumed = stream->text.length;
    return block;
}

struct position text_stream_position(const struct text_stream *stream)
{
    return stream->at;
}

bool text_stream_failed(const struct text_stream *stream)
{
    return stream->failed;
}

void text_stream_close(struct text_stream *stream)
{
    if (!stream)
        return;
    byte_stream_close(stream->bytes);
    buffer_free(&stream->text);
    free(stream);
}

const char *text_read_file(const char *path, struct errors *errors)
{
    struct text_stream *stream = text_stream_open(path, errors);
    if (!stream)
        return NULL;
    while (unread(stream) <= LIMIT_WHOLE_FILE_BYTES && refill(stream))
        continue;
    text_stream_report_binary(stream);
    const char *text = NULL;
    if (unread(stream) > LIMIT_WHOLE_FILE_BYTES)
        errors_add(errors, stream->at, "the file is larger than the limit of %d MiB", LIMIT_WHOLE_FILE_BYTES >> 20);
    else if (!stream->failed)
        text = buffer_finish(&stream->text, errors->arena);
    text_stream_close(stream);
    return text;
}
