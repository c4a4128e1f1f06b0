#include "check/keep.h"

#include "base/output_file.h"
#include "base/platform.h"
#include "check/saves.h"

#include <errno.h>
#include <string.h>

static bool read_bytes(const char *path, struct buffer *bytes, struct errors *errors)
{
    FILE *file = platform_open(path);
    char chunk[BUFSIZ];
    for (size_t length;
         file && bytes->length <= LIMIT_FILE_BYTES && (length = fread(chunk, 1, sizeof chunk, file)) > 0;)
        buffer_add_part(bytes, chunk, length);
    bool is_read = file && feof(file);
    if (!is_read)
        errors_add(errors, (struct position){.file = path}, "cannot read the file: %s",
                   strerror(file && !ferror(file) ? EFBIG : errno));
    if (file)
        (void)fclose(file);
    return is_read;
}

/* Numbered, for a name made from the content would change with the unseen units. */
static const char *name_copy(const char *path, const char *folder, const struct stamp *stamp, struct arena *arena)
{
    const char *name = path_name(path);
    const char *ending = strrchr(name, '.') ? strrchr(name, '.') : "";
    for (int number = 1;; number++) {
        const char *copy =
            arena_format(arena, "%.*s-turn%03d-side%d-phase%d-%03d%s", (int)(strlen(name) - strlen(ending)), name,
                         stamp->turn, stamp->side, stamp->phase, number, ending);
        copy = copy ? path_join(arena, folder, copy) : NULL;
        if (!copy || (platform_file_kind(copy) == FILE_MISSING && !platform_is_link(copy)))
            return copy;
    }
}

const char *keep_save(const char *path, const char *folder, struct input_options input, struct errors *errors)
{
    struct read_context context = read_context_for(path, input, errors);
    struct stamp stamp;
    struct buffer bytes = {0};
    const char *copy = read_stamp(path, &context, &stamp) && read_bytes(path, &bytes, errors)
                           ? name_copy(path, folder, &stamp, errors->arena)
                           : NULL;
    struct output_file *output = copy ? output_file_create(copy, REPLACE_NOTHING, errors) : NULL;
    if (output)
        output_file_write(output, &bytes);
    buffer_free(&bytes);
    return output && output_file_close(output, true) ? copy : NULL;
}
