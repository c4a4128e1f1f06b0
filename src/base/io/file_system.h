/* Where input files come from. A front end gives this table, and everything is read through it by base/io/files.h. */
#ifndef HEXLINT_BASE_IO_FILE_SYSTEM_H
#define HEXLINT_BASE_IO_FILE_SYSTEM_H

#include "base/os/platform.h"
#include "base/text/message.h"

/* Each function is as its namesake in base/os/platform.h, and knows nothing of ZIP archives. In a run with workers they
 * are called from several threads, though never at once for one open file or for "-". */
struct file_system {
    enum file_kind (*file_kind)(void *user, const char *path);
    bool (*file_version)(void *user, const char *path, struct file_version *version);
    const char **(*list_folder)(void *user, struct arena *arena, const char *folder);
    char *(*real_path)(void *user, struct arena *arena, const char *path);

    /* For these two, "-" is the standard input, which may be opened any number of times. `open` gives NULL, and the
     * cause in `*problem`: a message without arguments, whose id may be errors_no_memory or a text of strerror. */
    bool (*identify)(void *user, const char *path, struct file_identity *identity);
    void *(*open)(void *user, const char *path, struct message *problem);

    /* Gives fewer than `capacity` only at the end, or with the cause in `*problem`. A pipe is read in order. */
    size_t (*read)(void *user, void *file, int64_t offset, void *bytes, size_t capacity, struct message *problem);
    void (*close)(void *user, void *file); /* NULL if there is nothing to do */

    /* Both NULL where there are no links. */
    bool (*is_link)(void *user, const char *path);
    const char *(*follow_links)(void *user, struct arena *arena, const char *path);

    void *user;
};

#endif
