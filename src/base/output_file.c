#include "base/output_file.h"

#include "base/platform.h"

#include <errno.h>
#include <limits.h>
#include <string.h>
#include <zlib.h>

enum { CHUNK_BYTES = 16 << 10, GZIP_WINDOW_BITS = MAX_WBITS + 16, DEFAULT_MEMORY_LEVEL = 8 };

struct output_file {
    FILE *file;
    const char *path;
    const char *temporary_path; /* NULL for a device */
    struct errors *errors;
    z_stream packer;
    bool is_gzip;
    bool failed;
};

static void fail(struct output_file *output, int cause)
{
    if (!output->failed)
        errors_add(output->errors, (struct position){.file = output->path}, "cannot write the file: %s",
                   strerror(cause));
    output->failed = true;
}

struct output_file *output_file_create(const char *path, struct errors *errors)
{
    struct output_file *output = arena_alloc(errors->arena, sizeof *output);
    if (!output)
        return NULL;
    output->path = path;
    output->errors = errors;
    output->file = platform_is_device(path) ? platform_open_device(path)
                                            : platform_create_beside(errors->arena, path, &output->temporary_path);
    if (!output->file) {
        fail(output, errno);
        return NULL;
    }
    if (text_ends_with(path, ".gz")) {
        output->is_gzip = deflateInit2(&output->packer, Z_DEFAULT_COMPRESSION, Z_DEFLATED, GZIP_WINDOW_BITS,
                                       DEFAULT_MEMORY_LEVEL, Z_DEFAULT_STRATEGY) == Z_OK;
        if (!output->is_gzip)
            fail(output, ENOMEM);
    }
    return output;
}

static void write_bytes(struct output_file *output, const void *bytes, size_t length)
{
    if (!output->failed && fwrite(bytes, 1, length, output->file) != length)
        fail(output, errno);
}

static void pack(struct output_file *output, int flush)
{
    unsigned char chunk[CHUNK_BYTES];
    do {
        output->packer.next_out = chunk;
        output->packer.avail_out = sizeof chunk;
        if (deflate(&output->packer, flush) == Z_STREAM_ERROR)
            fail(output, EIO);
        write_bytes(output, chunk, sizeof chunk - output->packer.avail_out);
    } while (output->packer.avail_out == 0 && !output->failed);
    output->packer.next_out = NULL;
}

void output_file_write(struct output_file *output, struct buffer *text)
{
    if (text->failed || text->length > UINT_MAX) {
        fail(output, ENOMEM);
    } else if (output->is_gzip) {
        output->packer.next_in = (unsigned char *)text->bytes;
        output->packer.avail_in = (uInt)text->length;
        pack(output, Z_NO_FLUSH);
    } else {
        write_bytes(output, buffer_text(text), text->length);
    }
    buffer_truncate(text, 0);
}

bool output_file_finish(struct output_file *output)
{
    if (!output->file)
        return !output->failed;
    if (output->is_gzip) {
        pack(output, Z_FINISH);
        deflateEnd(&output->packer);
    }
    if (!output->failed && !platform_flush(output->file))
        fail(output, errno);
    if (fclose(output->file) != 0)
        fail(output, errno);
    output->file = NULL;
    return !output->failed;
}

void output_file_abandon(const struct output_file *output)
{
    if (output->temporary_path)
        platform_remove(output->temporary_path);
}

bool output_file_close(struct output_file *output, bool keep)
{
    if (output_file_finish(output) && keep && output->temporary_path &&
        !platform_replace(output->temporary_path, output->path))
        fail(output, errno);
    if (!keep || output->failed)
        output_file_abandon(output);
    return keep && !output->failed;
}
