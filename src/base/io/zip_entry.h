/* One file inside a ZIP archive, such as a turn as it was mailed. Nothing is unpacked to the disk. */
#ifndef HEXLINT_BASE_IO_ZIP_ENTRY_H
#define HEXLINT_BASE_IO_ZIP_ENTRY_H

#include "base/io/files.h"
#include "base/text/errors.h"

struct zip_entry;

/* The file of exactly this name. Without one, the archive's only file or, among several, the only one with one of the
 * NULL-terminated endings; ignored files do not count. */
struct zip_choice {
    const char *name;
    const char *const *endings;
};

/* NULL after an error. The errors' arena owns the result, which must still be closed. */
struct zip_entry *zip_entry_open(struct files *files, const char *path, struct zip_choice choice,
                                 struct errors *errors);

/* Whether `path` is a readable ZIP archive with a file of exactly this name. When memory runs out it is true, so that
 * the file is opened and not passed over, and `arena` fails unless it is NULL. */
bool zip_entry_exists(struct files *files, const char *path, const char *name, struct arena *arena);

const char *zip_entry_name(const struct zip_entry *entry);

/* 0 at the end. On failure also, and `*problem` then says why. */
size_t zip_entry_read(struct zip_entry *entry, void *bytes, size_t capacity, struct message *problem);

void zip_entry_close(struct zip_entry *entry);

#endif
