#include "base/io/zip_entry.h"

#include "base/io/files.h"
#include "base/io/ignored_files.h"
#include "base/io/zip_archive.h"
#include "base/limits.h"
#include "base/text/buffer.h"

#include <string.h>
#include <zip.h>

struct zip_entry {
    zip_t *archive;
    zip_file_t *file;
    const char *name;
    zip_uint64_t left;    /* of the size that the archive states */
    struct buffer packed; /* the whole archive, if it is held in memory */
};

/* How many files qualify; `*found` becomes the last. With no endings, any file does. */
static size_t count_files(zip_t *archive, const char *const *endings, zip_uint64_t *found)
{
    size_t count = 0;
    for (zip_int64_t i = 0; i < zip_get_num_entries(archive, 0); i++) {
        const char *name = zip_get_name(archive, (zip_uint64_t)i, 0);
        if (!name || text_ends_with(name, "/") || text_ends_with(name, "\\") || is_ignored_file(name) ||
            (endings && !text_ends_with_any(name, endings)))
            continue;
        *found = (zip_uint64_t)i;
        count++;
    }
    return count;
}

static bool open_file(struct zip_entry *entry, zip_uint64_t index, struct position at, struct errors *errors)
{
    zip_stat_t status;
    if (zip_stat_index(entry->archive, index, 0, &status) != 0)
        return errors_add(errors, at, MSG("cannot read the ZIP archive: %s", zip_strerror(entry->archive)));
    if (status.size > LIMIT_FILE_BYTES)
        return errors_add(errors, at, MSG("the file holds more than the limit of %d MiB", LIMIT_FILE_BYTES >> 20));
    if (status.encryption_method != ZIP_EM_NONE)
        return errors_add(errors, at, MSG("this ZIP archive needs a password; unpack it first"));
    entry->name = status.name;
    entry->left = status.size;
    entry->file = zip_fopen_index(entry->archive, index, 0);
    return entry->file || errors_add(errors, at, MSG("cannot read the ZIP archive: %s", zip_strerror(entry->archive)));
}

/* An archive is read from its end, so one that is no file on the disk is held in memory. */
static void open_in_memory(struct files *files, struct zip_entry *entry, const char *path, struct message *problem)
{
    struct input_file *file = files_open(files, path, problem);
    if (!file)
        return;
    char chunk[BUFSIZ];
    size_t length = files_read(file, chunk, sizeof chunk, problem);
    bool is_zip = length >= 2 && memcmp(chunk, "PK", 2) == 0;
    for (; is_zip && length > 0 && entry->packed.length <= LIMIT_HELD_ZIP_BYTES && !entry->packed.failed;
         length = files_read(file, chunk, sizeof chunk, problem))
        buffer_add_part(&entry->packed, chunk, length);
    files_close(file);
    if (problem->id)
        return;
    if (!is_zip)
        problem->id = zip_archive_damaged;
    else if (entry->packed.length > LIMIT_HELD_ZIP_BYTES)
        problem->id = N_("it is too large; unpack it first");
    else
        entry->archive = zip_archive_open_bytes(&entry->packed, problem);
}

/* Gives the problem, or no id. */
static struct message open_anywhere(struct files *files, struct zip_entry *entry, const char *path)
{
    const struct file_system *system = files_system(files);
    struct message problem = {0};
    if (!entry || !files_note(files, path))
        problem.id = errors_no_memory;
    else if (files_is_standard_input(path) || system->file_kind(system->user, path) == FILE_MISSING)
        open_in_memory(files, entry, path, &problem);
    else
        entry->archive = zip_archive_open_file(system, path, &problem);
    return problem;
}

/* False after an error. */
static bool choose_file(zip_t *archive, struct zip_choice choice, zip_uint64_t *index, struct position at,
                        struct errors *errors)
{
    if (choice.name) {
        zip_int64_t found = zip_name_locate(archive, choice.name, 0);
        *index = (zip_uint64_t)found;
        return found >= 0 || errors_add(errors, at, MSG("this ZIP archive holds no file \"%s\"", choice.name));
    }
    size_t count = count_files(archive, NULL, index);
    if (count > 1)
        count = count_files(archive, choice.endings, index);
    return count == 1 || errors_add(errors, at,
                                    count == 0 ? MSG("this ZIP archive holds no game; unpack it first")
                                               : MSG("this ZIP archive holds several games; unpack it first"));
}

struct zip_entry *zip_entry_open(struct files *files, const char *path, struct zip_choice choice, struct errors *errors)
{
    struct position at = {.file = path};
    struct zip_entry *entry = arena_alloc(errors->arena, sizeof *entry);
    struct message problem = open_anywhere(files, entry, path);
    zip_uint64_t index = 0;
    if (!entry || problem.id == errors_no_memory)
        errors_out_of_memory(errors);
    else if (problem.id)
        errors_add(errors, at, MSG("cannot read the ZIP archive: %s", &problem));
    else if (choose_file(entry->archive, choice, &index, at, errors) && open_file(entry, index, at, errors))
        return entry;
    zip_entry_close(entry);
    return NULL;
}

bool zip_entry_exists(struct files *files, const char *path, const char *name, struct arena *arena)
{
    struct zip_entry entry = {0};
    struct message problem = open_anywhere(files_unnoted(files), &entry, path);
    if (arena && problem.id == errors_no_memory)
        arena->failed = true;
    bool exists = problem.id ? problem.id == errors_no_memory : zip_name_locate(entry.archive, name, 0) >= 0;
    zip_entry_close(&entry);
    return exists;
}

const char *zip_entry_name(const struct zip_entry *entry)
{
    return entry->name;
}

size_t zip_entry_read(struct zip_entry *entry, void *bytes, size_t capacity, struct message *problem)
{
    return zip_read_stated(entry->file, &entry->left, bytes, capacity, problem);
}

void zip_entry_close(struct zip_entry *entry)
{
    if (!entry)
        return;
    if (entry->file)
        zip_fclose(entry->file);
    if (entry->archive)
        zip_discard(entry->archive);
    buffer_free(&entry->packed);
}
