#include "base/io/output_file.h"

#include "base/io/files.h"
#include "base/io/locate.h"
#include "base/os/platform.h"

#include <errno.h>
#include <limits.h>
#include <string.h>
#include <zlib.h>

enum { CHUNK_BYTES = 16 << 10, GZIP_WINDOW_BITS = MAX_WBITS + 16, DEFAULT_MEMORY_LEVEL = 8 };

struct output_file {
    struct files *inputs;
    FILE *file;
    const char *path;
    const char *target;         /* where the path's links end */
    const char *temporary_path; /* NULL for a device */
    enum replacing replacing;
    struct errors *errors;
    z_stream packer;
    bool is_gzip;
    bool failed;
};

static void report(struct errors *errors, const char *path, int cause)
{
    if (cause == ENOMEM)
        errors_out_of_memory(errors);
    else if (cause == EEXIST)
        errors_add(errors, (struct position){.file = path}, MSG("this file exists; --force replaces it"));
    else
        errors_add(errors, (struct position){.file = path},
                   MSG("cannot write the file: %s", MSG_WORD("writing", strerror(cause))));
}

static void fail(struct output_file *output, int cause)
{
    if (!output->failed)
        report(output->errors, output->path, cause);
    output->failed = true;
}

static void refuse_input(struct output_file *output)
{
    if (!output->failed && output->replacing != REPLACE_TO_UPDATE && files_is_noted(output->inputs, output->target))
        output->failed = !errors_add(output->errors, (struct position){.file = output->path},
                                     MSG("this is an input of this run, and an input is never changed"));
}

static bool open_file(struct output_file *output)
{
    struct arena *arena = output->errors->arena;
    output->target = platform_follow_links(arena, output->path);
    if (!output->target) {
        fail(output, errno);
        return false;
    }
    bool is_device = platform_is_device(output->target);
    enum file_kind kind = is_device ? FILE_SPECIAL : platform_file_kind(output->target);
    refuse_input(output);
    if (kind == FILE_FOLDER || (kind == FILE_REGULAR && output->replacing == REPLACE_NOTHING))
        fail(output, kind == FILE_FOLDER ? EISDIR : EEXIST);
    if (output->failed)
        return false;
    output->file = is_device ? platform_open_device(output->target)
                             : platform_create_beside(arena, output->target, &output->temporary_path);
    if (!output->file)
        fail(output, errno);
    return !output->failed;
}

struct output_file *output_file_create(struct files *files, const char *path, enum replacing replacing,
                                       struct errors *errors)
{
    struct output_file *output = arena_alloc(errors->arena, sizeof *output);
    if (!output)
        return NULL;
    *output = (struct output_file){files, .path = path, .replacing = replacing, .errors = errors};
    if (!open_file(output))
        return NULL;
    if (text_ends_with(path, ".gz")) {
        output->is_gzip = deflateInit2(&output->packer, Z_DEFAULT_COMPRESSION, Z_DEFLATED, GZIP_WINDOW_BITS,
                                       DEFAULT_MEMORY_LEVEL, Z_DEFAULT_STRATEGY) == Z_OK;
        if (!output->is_gzip)
            fail(output, ENOMEM);
    }
    return output;
}

struct file_claim *output_file_claim(const char *path, struct errors *errors)
{
    struct file_claim *claim = platform_claim_file(errors->arena, path);
    if (!claim)
        report(errors, path, errno);
    return claim;
}

bool output_make_folder(const char *path, struct errors *errors)
{
    return platform_create_folder(path) ||
           errors_add(errors, (struct position){.file = path},
                      MSG("cannot make the folder: %s", MSG_WORD("writing", strerror(errno))));
}

const char *output_make_subfolder(const char *folder, const char *name, struct errors *errors)
{
    const char *path = folder ? path_join(errors->arena, folder, name) : NULL;
    return path && output_make_folder(path, errors) ? path : NULL;
}

void output_file_remove_stale(struct files *files, const char *path)
{
    if (!platform_is_link(path) && !files_is_noted(files, path))
        platform_remove(path);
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
    /* Again, for a game's companions are read only after the outputs have been created. */
    refuse_input(output);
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

static bool copy_bytes(FILE *from, FILE *to)
{
    char chunk[CHUNK_BYTES];
    for (size_t length; (length = fread(chunk, 1, sizeof chunk, from)) > 0;) {
        if (fwrite(chunk, 1, length, to) != length)
            return false;
    }
    return !ferror(from) && platform_cut_off(to) && platform_flush(to);
}

static void overwrite(struct output_file *output)
{
    FILE *from = platform_open(output->temporary_path);
    FILE *to = from ? platform_open_to_overwrite(output->target) : NULL;
    if (!to || !copy_bytes(from, to))
        fail(output, errno);
    if (to && fclose(to) != 0)
        fail(output, errno);
    if (from)
        (void)fclose(from);
    if (to && output->failed)
        errors_hint(output->errors,
                    MSG("it may be damaged now; all that it should hold is in \"%s\"", output->temporary_path));
    else
        output_file_abandon(output);
}

bool output_file_close(struct output_file *output, bool keep)
{
    if (!output_file_finish(output) || !keep) {
        output_file_abandon(output);
        return false;
    }
    if (!output->temporary_path)
        return true;
    bool may_replace = output->replacing != REPLACE_NOTHING;
    if (may_replace && platform_must_overwrite(output->temporary_path, output->target)) {
        overwrite(output);
    } else if (!platform_move(output->temporary_path, output->target, may_replace)) {
        fail(output, errno);
        output_file_abandon(output);
    }
    return !output->failed;
}
