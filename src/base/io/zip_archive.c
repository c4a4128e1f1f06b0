#include "base/io/zip_archive.h"

#include "base/io/files.h"

/* The record with which an archive ends. It may itself end in zeros. */
enum { END_RECORD_BYTES = 22 };

const char zip_archive_damaged[] = "it is truncated or damaged";

/* One of the two is NULL. */
struct origin {
    const char *path;
    const struct buffer *bytes;
};

/* Of the first `length` bytes, or of all for 0. */
static zip_source_t *create_source(struct origin origin, zip_int64_t length, zip_error_t *error)
{
    if (origin.path)
        return zip_source_file_create(origin.path, 0, length, error);
    return zip_source_buffer_create(origin.bytes->bytes, length > 0 ? (size_t)length : origin.bytes->length, 0, error);
}

static bool read_part(zip_source_t *source, zip_int64_t start, zip_int64_t end, unsigned char *bytes)
{
    return zip_source_seek(source, start, SEEK_SET) == 0 &&
           zip_source_read(source, bytes, (zip_uint64_t)(end - start)) == end - start;
}

/* Of all but the zeros at the end. 0 also if that cannot be read. */
static zip_int64_t length_without_zeros(zip_source_t *source, zip_int64_t size)
{
    unsigned char chunk[BUFSIZ];
    for (zip_int64_t end = size; end > 0;) {
        zip_int64_t start = end > BUFSIZ ? end - BUFSIZ : 0;
        if (!read_part(source, start, end, chunk))
            return 0;
        for (; end > start; end--) {
            if (chunk[end - start - 1] != 0)
                return end;
        }
    }
    return 0;
}

/* libzip looks for the end only in the last 64 KiB, so padding is cut off. Gives the problem, or NULL. */
static const char *measure(struct origin origin, zip_int64_t *length, zip_error_t *error)
{
    zip_stat_t status;
    const char *problem = zip_archive_damaged;
    zip_source_t *source = create_source(origin, 0, error);
    /* A pipe has no size, and to open it might wait for ever. */
    if (source && zip_source_stat(source, &status) == 0 && (status.valid & ZIP_STAT_SIZE) && status.size <= INT64_MAX &&
        zip_source_open(source) == 0) {
        zip_int64_t size = (zip_int64_t)status.size;
        zip_int64_t filled = length_without_zeros(source, size);
        *length = size - filled > END_RECORD_BYTES ? filled + END_RECORD_BYTES : size;
        problem = NULL;
        zip_source_close(source);
    }
    zip_source_free(source);
    return problem;
}

static zip_t *open_archive(struct origin origin, const char **problem)
{
    zip_error_t error;
    zip_error_init(&error);
    zip_int64_t length = 0;
    *problem = measure(origin, &length, &error);
    zip_source_t *source = *problem ? NULL : create_source(origin, length, &error);
    zip_t *archive = source ? zip_open_from_source(source, ZIP_RDONLY, &error) : NULL;
    if (!archive) {
        zip_source_free(source);
        *problem = *problem ? *problem : zip_archive_damaged;
        *problem = zip_error_code_zip(&error) == ZIP_ER_MEMORY ? files_no_memory : *problem;
    }
    zip_error_fini(&error);
    return archive;
}

zip_t *zip_archive_open_file(const char *path, const char **problem)
{
    struct arena arena = {0};
    const char *native = platform_native_path(&arena, path);
    *problem = arena.failed ? files_no_memory : zip_archive_damaged;
    zip_t *archive = native ? open_archive((struct origin){.path = native}, problem) : NULL;
    arena_free(&arena);
    return archive;
}

zip_t *zip_archive_open_bytes(const struct buffer *bytes, const char **problem)
{
    *problem = files_no_memory;
    return bytes->failed ? NULL : open_archive((struct origin){.bytes = bytes}, problem);
}
