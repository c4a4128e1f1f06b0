#include "base/io/byte_stream.h"

#include "base/io/files.h"
#include "base/limits.h"

#include <stdlib.h>
#include <string.h>
#include <zlib.h>

enum { CHUNK_BYTES = 16 << 10, GZIP_WINDOW_BITS = MAX_WBITS + 16, UNMEASURED_BYTES = 256 << 10 };

struct byte_stream {
    struct files *files;
    struct input_file *file;
    struct zip_entry *entry; /* read in place of the file, if not NULL */
    struct zip_choice choice;
    struct position at;
    struct errors *errors;
    z_stream input; /* its next_in and avail_in serve plain files too */
    size_t total;
    size_t padding;
    bool is_gzip;
    bool is_between_members;
    bool failed;
    unsigned char chunk[CHUNK_BYTES];
};

static void fail(struct byte_stream *stream, const struct message *cause)
{
    if (!stream->failed)
        errors_add(stream->errors, stream->at, MSG("cannot read the file: %s", cause));
    stream->failed = true;
}

static bool has_input(struct byte_stream *stream)
{
    if (stream->input.avail_in == 0 && !stream->failed) {
        stream->input.next_in = stream->chunk;
        struct message problem = {0};
        stream->input.avail_in =
            (uInt)(stream->entry ? zip_entry_read(stream->entry, stream->chunk, sizeof stream->chunk, &problem)
                                 : files_read(stream->file, stream->chunk, sizeof stream->chunk, &problem));
        if (problem.id)
            fail(stream, &problem);
    }
    return stream->input.avail_in > 0 && !stream->failed;
}

static bool starts_with(struct byte_stream *stream, const char *magic)
{
    return has_input(stream) && stream->input.avail_in >= strlen(magic) &&
           memcmp(stream->chunk, magic, strlen(magic)) == 0;
}

static bool open_file(struct byte_stream *stream)
{
    struct message problem = {0};
    if (files_kind(stream->files, stream->at.file) == FILE_FOLDER)
        return errors_add(stream->errors, stream->at, MSG("this is a folder, not a file"));
    if (!(stream->file = files_open(stream->files, stream->at.file, &problem)))
        return problem.id == errors_no_memory
                   ? errors_out_of_memory(stream->errors)
                   : errors_add(stream->errors, stream->at, MSG("cannot open the file: %s", &problem));
    if (stream->choice.endings && (starts_with(stream, "PK\3\4") || starts_with(stream, "PK\5\6"))) {
        stream->entry = zip_entry_open(stream->files, stream->at.file, stream->choice, stream->errors);
        stream->input.avail_in = 0;
        stream->failed = !stream->entry;
    }
    if (starts_with(stream, "\x1F\x8B")) {
        stream->is_gzip = inflateInit2(&stream->input, GZIP_WINDOW_BITS) == Z_OK;
        if (!stream->is_gzip)
            fail(stream, MSG("out of memory"));
    }
    return true;
}

struct byte_stream *byte_stream_open(struct files *files, const char *path, struct zip_choice choice,
                                     struct errors *errors)
{
    const char *shown = choice.name ? arena_format(errors->arena, "%s/%s", path, choice.name) : path;
    struct byte_stream *stream = shown ? calloc(1, sizeof *stream) : NULL;
    if (!stream) {
        errors_out_of_memory(errors);
        return NULL;
    }
    stream->files = files;
    stream->choice = choice;
    stream->at.file = shown;
    stream->errors = errors;
    if (choice.name ? (stream->entry = zip_entry_open(files, path, choice, errors)) != NULL : open_file(stream))
        return stream;
    free(stream);
    return NULL;
}

const char *byte_stream_path(const struct byte_stream *stream)
{
    return stream->at.file;
}

const char *byte_stream_name(const struct byte_stream *stream)
{
    return stream->entry ? zip_entry_name(stream->entry) : stream->at.file;
}

static size_t copy_some(struct byte_stream *stream, char *bytes, size_t capacity)
{
    size_t length = stream->input.avail_in < capacity ? stream->input.avail_in : capacity;
    memcpy(bytes, stream->input.next_in, length);
    stream->input.next_in += length;
    stream->input.avail_in -= (uInt)length;
    return length;
}

static size_t unpack_some(struct byte_stream *stream, char *bytes, size_t capacity)
{
    uInt room = capacity < CHUNK_BYTES ? (uInt)capacity : CHUNK_BYTES;
    stream->input.next_out = (unsigned char *)bytes;
    stream->input.avail_out = room;
    int status = inflate(&stream->input, Z_NO_FLUSH);
    stream->is_between_members = status == Z_STREAM_END;
    if (status == Z_STREAM_END)
        status = inflateReset(&stream->input);
    if (status == Z_BUF_ERROR)
        fail(stream, MSG("its gzip data is truncated"));
    else if (status != Z_OK)
        fail(stream, status == Z_MEM_ERROR ? MSG("out of memory") : MSG("its gzip data is damaged"));
    return room - stream->input.avail_out;
}

/* Tapes and some transfers fill a file up with zeros. All else after a gzip member must be another. */
static void skip_padding(struct byte_stream *stream)
{
    while (has_input(stream) && *stream->input.next_in == 0) {
        stream->input.next_in++;
        stream->input.avail_in--;
        if (++stream->padding > LIMIT_FILE_BYTES)
            fail(stream, MSG("its gzip data is damaged"));
    }
}

static size_t read_some(struct byte_stream *stream, char *bytes, size_t capacity)
{
    size_t length = 0;
    while (length < capacity) {
        if (stream->is_between_members)
            skip_padding(stream);
        bool is_inside_member = stream->is_gzip && !stream->is_between_members;
        if ((!has_input(stream) && !is_inside_member) || stream->failed)
            break;
        length += (stream->is_gzip ? unpack_some : copy_some)(stream, bytes + length, capacity - length);
    }
    stream->total += length;
    return length;
}

/* Unpacking is far quicker than judging, so a file that is too large is best found out by a reading of its own. */
static bool will_be_too_large(const struct byte_stream *stream)
{
    struct file_version version;
    if (!stream->file)
        return false;
    if (!files_is_standard_input(stream->at.file)) {
        if (files_kind(stream->files, stream->at.file) != FILE_REGULAR ||
            !files_version(stream->files, stream->at.file, &version))
            return false;
        if (!stream->is_gzip)
            return version.size > LIMIT_FILE_BYTES;
    }
    struct arena arena = {0};
    struct errors ignored = {.arena = &arena};
    struct byte_stream *trial = byte_stream_open(stream->files, stream->at.file, stream->choice, &ignored);
    char chunk[CHUNK_BYTES];
    while (trial && trial->total <= LIMIT_FILE_BYTES && read_some(trial, chunk, sizeof chunk) > 0)
        continue;
    bool is_too_large = trial && trial->total > LIMIT_FILE_BYTES;
    byte_stream_close(trial);
    arena_free(&arena);
    return is_too_large;
}

size_t byte_stream_read(struct byte_stream *stream, char *bytes, size_t capacity)
{
    bool was_small = stream->total < UNMEASURED_BYTES;
    size_t length = read_some(stream, bytes, capacity);
    bool proves_large = was_small && stream->total >= UNMEASURED_BYTES;
    if (!stream->failed && (stream->total > LIMIT_FILE_BYTES || (proves_large && will_be_too_large(stream)))) {
        errors_add(stream->errors, stream->at,
                   MSG("the file holds more than the limit of %d MiB", LIMIT_FILE_BYTES >> 20));
        stream->failed = true;
    }
    return length;
}

bool byte_stream_failed(const struct byte_stream *stream)
{
    return stream->failed;
}

void byte_stream_close(struct byte_stream *stream)
{
    if (!stream)
        return;
    if (stream->is_gzip)
        inflateEnd(&stream->input);
    zip_entry_close(stream->entry);
    files_close(stream->file);
    free(stream);
}
