#include "base/zip_entry.h"

#include "base/limits.h"

#include <zip.h>

struct zip_entry {
    zip_t *archive;
    zip_file_t *file;
    const char *name;
};

/* How many files qualify; `*found` becomes the last. With no endings, any file does. */
static size_t count_files(zip_t *archive, const char *const *endings, zip_uint64_t *found)
{
    size_t count = 0;
    for (zip_int64_t i = 0; i < zip_get_num_entries(archive, 0); i++) {
        const char *name = zip_get_name(archive, (zip_uint64_t)i, 0);
        if (!name || text_ends_with(name, "/") || text_starts_with(name, "__MACOSX/") ||
            (endings && !text_ends_with_any(name, endings)))
            continue;
        *found = (zip_uint64_t)i;
        count++;
    }
    return count;
}

static bool open_file(struct zip_entry *entry, const char *const *endings, struct position at, struct errors *errors)
{
    zip_uint64_t index = 0;
    size_t count = count_files(entry->archive, NULL, &index);
    if (count > 1)
        count = count_files(entry->archive, endings, &index);
    if (count != 1)
        return errors_add(errors, at, "this ZIP archive holds %s; unpack it first",
                          count == 0 ? "no game" : "several games");
    zip_stat_t status;
    if (zip_stat_index(entry->archive, index, 0, &status) != 0)
        return errors_add(errors, at, "cannot read the ZIP archive: %s", zip_strerror(entry->archive));
    if (status.size > LIMIT_FILE_BYTES)
        return errors_add(errors, at, "the file holds more than the limit of %d MiB", LIMIT_FILE_BYTES >> 20);
    if (status.encryption_method != ZIP_EM_NONE)
        return errors_add(errors, at, "this ZIP archive needs a password; unpack it first");
    entry->name = status.name;
    entry->file = zip_fopen_index(entry->archive, index, 0);
    return entry->file || errors_add(errors, at, "cannot read the ZIP archive: %s", zip_strerror(entry->archive));
}

struct zip_entry *zip_entry_open(const char *path, const char *const *endings, struct errors *errors)
{
    struct position at = {.file = path};
    struct zip_entry *entry = arena_alloc(errors->arena, sizeof *entry);
    if (!entry)
        return NULL;
    int problem = 0;
    entry->archive = zip_open(path, ZIP_RDONLY, &problem);
    if (!entry->archive) {
        errors_add(errors, at, "cannot read the ZIP archive: %s",
                   problem == ZIP_ER_MEMORY ? "out of memory" : "it is truncated or damaged");
        return NULL;
    }
    if (open_file(entry, endings, at, errors))
        return entry;
    zip_entry_close(entry);
    return NULL;
}

const char *zip_entry_name(const struct zip_entry *entry)
{
    return entry->name;
}

size_t zip_entry_read(struct zip_entry *entry, void *bytes, size_t capacity, const char **problem)
{
    zip_int64_t length = zip_fread(entry->file, bytes, capacity);
    if (length < 0)
        *problem = "its ZIP data is damaged";
    return length < 0 ? 0 : (size_t)length;
}

void zip_entry_close(struct zip_entry *entry)
{
    if (entry && entry->file)
        zip_fclose(entry->file);
    if (entry)
        zip_discard(entry->archive);
}
