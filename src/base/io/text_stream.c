#include "base/io/text_stream.h"

#include "base/io/byte_stream.h"
#include "base/io/decoder.h"
#include "base/limits.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { RAW_BYTES = 32 << 10 };

struct text_stream {
    struct byte_stream *bytes; /* NULL for a text in memory */
    struct errors *errors;
    struct position at;
    struct decoder decoder;
    char encoding[ENCODING_NAME_BYTES];
    enum encoding_source encoding_source;
    struct buffer raw; /* kept whole until text is handed out, so that the encoding can still be set */
    size_t decoded;    /* of `raw` */
    struct buffer text;
    size_t consumed; /* of `text` */
    bool has_all_bytes;
    bool is_drained;
    bool failed;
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
    strcpy(stream->encoding, "UTF-8");
    return stream;
}

struct text_stream *text_stream_open(struct files *files, const char *path, struct errors *errors)
{
    return text_stream_unpack(files, path, (struct zip_choice){0}, errors);
}

const char *text_stream_name(const struct text_stream *stream)
{
    return stream->bytes ? byte_stream_name(stream->bytes) : stream->at.file;
}

struct text_stream *text_stream_unpack(struct files *files, const char *path, struct zip_choice choice,
                                       struct errors *errors)
{
    struct byte_stream *bytes = byte_stream_open(files, path, choice, errors);
    struct text_stream *stream = bytes ? create((struct position){.file = byte_stream_path(bytes)}, errors) : NULL;
    if (stream)
        stream->bytes = bytes;
    else
        byte_stream_close(bytes);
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

void text_stream_set_encoding(struct text_stream *stream, const char *encoding, enum encoding_source source)
{
    if (!stream || !stream->bytes || stream->failed || stream->encoding_source == ENCODING_DECLARED)
        return;
    stream->encoding_source = source;
    encoding = encoding ? encoding : "UTF-8";
    if (strcmp(encoding, stream->encoding) == 0)
        return;
    (void)snprintf(stream->encoding, sizeof stream->encoding, "%s", encoding);
    decoder_close(&stream->decoder);
    buffer_truncate(&stream->text, 0);
    stream->decoded = 0;
    stream->is_drained = false;
}

static int count_lines(const char *text, size_t length)
{
    int count = 0;
    for (const char *end = text + length; (text = memchr(text, '\n', (size_t)(end - text))); text++)
        count++;
    return count;
}

static struct position position_of(const struct text_stream *stream, size_t offset)
{
    int lines = count_lines(buffer_text(&stream->text) + stream->consumed, offset - stream->consumed);
    return (struct position){stream->at.file, stream->at.line + 1 + lines, 0};
}

static void stop(struct text_stream *stream)
{
    stream->consumed = stream->text.length;
    stream->failed = stream->is_drained = true;
}

bool text_stream_meets_binary(const struct text_stream *stream)
{
    return stream->decoder.is_binary;
}

static void report_binary(struct text_stream *stream)
{
    if (!stream->decoder.is_binary || stream->failed)
        return;
    errors_add(stream->errors, position_of(stream, stream->text.length), MSG("the file holds binary data, not text"));
    if (stream->encoding_source == ENCODING_OF_OPTION && stream->text.length <= 1) {
        errors_hint(stream->errors, MSG("for text in UTF-16, give --encoding utf-16le or --encoding utf-16be"));
        errors_lack(stream->errors, LACKS_ENCODING, NULL);
    }
    stream->failed = true;
}

/* Whether all the text before this offset was decoded. If not, that is an error, and the text ends. */
static bool check_fit(struct text_stream *stream, size_t end)
{
    if (!stream->decoder.has_misfit || stream->decoder.misfit >= end || stream->failed)
        return !stream->decoder.has_misfit || stream->decoder.misfit >= end;
    struct errors *errors = stream->errors;
    struct position at = position_of(stream, stream->decoder.misfit);
    if (stream->encoding_source == ENCODING_OF_OPTION)
        errors_add_with_cause(errors, at, NULL,
                              MSG("this line is not text in %s; name the file's encoding with --encoding, such as "
                                  "windows-1252 or windows-1251, or save it as UTF-8",
                                  stream->encoding));
    else if (stream->encoding_source == ENCODING_OF_PROFILE)
        errors_add_with_cause(
            errors, at, NULL,
            MSG("this line is not text in %s, which the profile gives; name another in a --profile", stream->encoding));
    else if (stream->encoding_source == ENCODING_DECLARED)
        errors_add_with_cause(errors, at, NULL,
                              MSG("this line is not text in %s, which the file declares; save it in that encoding, or "
                                  "declare the right one",
                                  stream->encoding));
    else
        errors_add(errors, at, MSG("this line is not text in UTF-8; save the file in that encoding"));
    if (stream->encoding_source == ENCODING_OF_OPTION)
        errors_lack(errors, LACKS_ENCODING, NULL);
    stop(stream);
    return false;
}

void text_stream_report_undecoded(struct text_stream *stream)
{
    report_binary(stream);
    check_fit(stream, stream->text.length);
}

static void read_bytes(struct text_stream *stream)
{
    char bytes[RAW_BYTES];
    size_t length = byte_stream_read(stream->bytes, bytes, sizeof bytes);
    bool is_start = stream->raw.capacity == 0;
    buffer_add_part(&stream->raw, bytes, length);
    stream->has_all_bytes = length < sizeof bytes;
    if (is_start && decoder_find_declared(&stream->raw, stream->encoding))
        stream->encoding_source = ENCODING_DECLARED;
}

/* Decodes some more. False if there is no more. */
static bool refill(struct text_stream *stream)
{
    if (stream->is_drained)
        return false;
    if (stream->consumed > 0) {
        buffer_drop_front(&stream->raw, stream->decoded);
        buffer_drop_front(&stream->text, stream->consumed);
        stream->decoder.misfit -= stream->decoder.has_misfit ? stream->consumed : 0;
        stream->decoded = stream->consumed = 0;
    }
    if (!stream->has_all_bytes)
        read_bytes(stream);
    if (!stream->decoder.is_open && !decoder_open(&stream->decoder, stream->encoding)) {
        errors_add(stream->errors, (struct position){stream->at.file, 1},
                   MSG("the encoding \"%s\" is not known", stream->encoding));
        stop(stream);
        return false;
    }
    if (stream->raw.length > 0 && !stream->raw.failed)
        stream->decoded += decoder_run(&stream->decoder, stream->raw.bytes + stream->decoded,
                                       stream->raw.length - stream->decoded, stream->has_all_bytes, &stream->text);
    if (stream->text.failed || stream->raw.failed)
        errors_out_of_memory(stream->errors);
    stream->failed = stream->text.failed || stream->raw.failed || byte_stream_failed(stream->bytes);
    stream->is_drained = stream->has_all_bytes || stream->failed || stream->decoder.is_binary;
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
        report_binary(stream);
    /* What a damaged file holds after its last whole line is not to be trusted. */
    if (!end && (unread(stream) == 0 || stream->failed))
        return NULL;
    char *line = stream->text.bytes + stream->consumed;
    size_t length = end ? (size_t)(end - line) : unread(stream);
    if (!check_fit(stream, stream->consumed + length))
        return NULL;
    stream->at.line++;
    if (length > LIMIT_LINE_BYTES) {
        errors_add(stream->errors, stream->at,
                   MSG("the line is longer than the limit of %d MiB", LIMIT_LINE_BYTES >> 20));
        stop(stream);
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
            report_binary(stream);
            return NULL;
        }
    }
    if (!check_fit(stream, stream->text.length))
        return NULL;
    const char *block = stream->text.bytes + stream->consumed;
    *length = unread(stream);
    stream->at.line += count_lines(block, *length);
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
    decoder_close(&stream->decoder);
    buffer_free(&stream->raw);
    buffer_free(&stream->text);
    free(stream);
}

const char *text_read_file(struct files *files, const char *path, struct errors *errors)
{
    struct text_stream *stream = text_stream_open(files, path, errors);
    if (!stream)
        return NULL;
    while (unread(stream) <= LIMIT_WHOLE_FILE_BYTES && refill(stream))
        continue;
    text_stream_report_undecoded(stream);
    const char *text = NULL;
    if (unread(stream) > LIMIT_WHOLE_FILE_BYTES)
        errors_add(errors, stream->at,
                   MSG("the file is larger than the limit of %d MiB", LIMIT_WHOLE_FILE_BYTES >> 20));
    else if (!stream->failed)
        text = buffer_finish(&stream->text, errors->arena);
    text_stream_close(stream);
    return text;
}
