#include "base/io/zip_archive.h"

#include "base/text/errors.h"

#include <stdlib.h>
#include <string.h>

/* The record with which an archive ends. It may itself end in zeros. */
enum { END_RECORD_BYTES = 22 };

const char zip_archive_damaged[] = N_("it is truncated or damaged");

/* What libzip reads: the first `size` bytes of a file or of a buffer. */
struct source {
    const struct file_system *system;
    void *file;
    const struct buffer *bytes; /* in place of those two */
    int64_t size, offset;
    zip_error_t error;
};

/* Reads all of a part that lies within the size. */
static bool read_part(const struct source *source, int64_t offset, void *bytes, size_t length)
{
    struct message problem = {0};
    if (!source->bytes)
        return source->system->read(source->system->user, source->file, offset, bytes, length, &problem) == length;
    memcpy(bytes, buffer_text(source->bytes) + offset, length);
    return true;
}

/* Of all but the zeros at the end. 0 also if that cannot be read. */
static int64_t length_without_zeros(const struct source *source)
{
    unsigned char chunk[BUFSIZ];
    for (int64_t end = source->size; end > 0;) {
        int64_t start = end > BUFSIZ ? end - BUFSIZ : 0;
        if (!read_part(source, start, chunk, (size_t)(end - start)))
            return 0;
        for (; end > start; end--) {
            if (chunk[end - start - 1] != 0)
                return end;
        }
    }
    return 0;
}

static void close_source(const struct source *source)
{
    if (source->file && source->system->close)
        source->system->close(source->system->user, source->file);
}

static zip_int64_t read_on(struct source *source, void *bytes, zip_uint64_t capacity)
{
    zip_uint64_t left = (zip_uint64_t)(source->size - source->offset);
    size_t length = (size_t)(left < capacity ? left : capacity);
    if (!read_part(source, source->offset, bytes, length)) {
        zip_error_set(&source->error, ZIP_ER_EOF, 0);
        return -1;
    }
    source->offset += (int64_t)length;
    return (zip_int64_t)length;
}

/* See zip_source_function(3). */
static zip_int64_t serve(void *user, void *data, zip_uint64_t length, zip_source_cmd_t command)
{
    struct source *source = user;
    switch (command) {
    case ZIP_SOURCE_OPEN:
    case ZIP_SOURCE_CLOSE:
        source->offset = 0;
        return 0;
    case ZIP_SOURCE_READ:
        return read_on(source, data, length);
    case ZIP_SOURCE_SEEK: {
        zip_int64_t offset = zip_source_seek_compute_offset((zip_uint64_t)source->offset, (zip_uint64_t)source->size,
                                                            data, length, &source->error);
        source->offset = offset < 0 ? source->offset : offset;
        return offset < 0 ? -1 : 0;
    }
    case ZIP_SOURCE_TELL:
        return source->offset;
    case ZIP_SOURCE_STAT: {
        zip_stat_t *status = data;
        status->size = (zip_uint64_t)source->size;
        status->valid |= ZIP_STAT_SIZE;
        return sizeof *status;
    }
    case ZIP_SOURCE_ERROR:
        return zip_error_to_data(&source->error, data, length);
    case ZIP_SOURCE_FREE:
        close_source(source);
        zip_error_fini(&source->error);
        free(source);
        return 0;
    case ZIP_SOURCE_SUPPORTS:
        return ZIP_SOURCE_SUPPORTS_SEEKABLE;
    default:
        zip_error_set(&source->error, ZIP_ER_OPNOTSUPP, 0);
        return -1;
    }
}

/* Takes over the source's file. */
static zip_t *open_archive(struct source whole, struct message *problem)
{
    /* libzip looks for the end only in the last 64 KiB, so padding is cut off. */
    int64_t filled = length_without_zeros(&whole);
    whole.size = whole.size - filled > END_RECORD_BYTES ? filled + END_RECORD_BYTES : whole.size;
    struct source *source = calloc(1, sizeof *source);
    zip_error_t error;
    zip_error_init(&error);
    if (source) {
        *source = whole;
        zip_error_init(&source->error);
    }
    zip_source_t *served = source ? zip_source_function_create(serve, source, &error) : NULL;
    /* It would take an empty file for an empty archive. */
    zip_t *archive = served && filled > 0 ? zip_open_from_source(served, ZIP_RDONLY, &error) : NULL;
    bool lacks_memory = !served || zip_error_code_zip(&error) == ZIP_ER_MEMORY;
    problem->id = archive ? NULL : lacks_memory ? errors_no_memory : zip_archive_damaged;
    if (!served) {
        close_source(&whole);
        free(source);
    } else if (!archive) {
        zip_source_free(served);
    }
    zip_error_fini(&error);
    return archive;
}

zip_t *zip_archive_open_file(const struct file_system *system, const char *path, struct message *problem)
{
    struct file_version version;
    /* A pipe has no size, and to open it might wait for ever. */
    bool has_size =
        system->file_kind(system->user, path) == FILE_REGULAR && system->file_version(system->user, path, &version);
    void *file = has_size ? system->open(system->user, strcmp(path, "-") == 0 ? "./-" : path, problem) : NULL;
    if (problem->id != errors_no_memory)
        problem->id = zip_archive_damaged;
    return file ? open_archive((struct source){system, file, .size = version.size}, problem) : NULL;
}

zip_t *zip_archive_open_bytes(const struct buffer *bytes, struct message *problem)
{
    problem->id = errors_no_memory;
    return bytes->failed ? NULL
                         : open_archive((struct source){.bytes = bytes, .size = (int64_t)bytes->length}, problem);
}

size_t zip_read_stated(zip_file_t *file, zip_uint64_t *left, void *bytes, size_t capacity, struct message *problem)
{
    zip_int64_t length = zip_fread(file, bytes, capacity);
    if (length < 0 || (zip_uint64_t)length > *left) {
        problem->id = N_("its ZIP data is damaged");
        return 0;
    }
    *left -= (zip_uint64_t)length;
    return (size_t)length;
}
