/* All that depends on the operating system. Paths are UTF-8, with "/" between their parts. On Windows, an
 * alternate stream ("a.txt:b") is missing, a name such as NUL or CON is a device, and a junction is a link.
 * Returned texts belong to the arena. */
#ifndef HEXLINT_BASE_OS_PLATFORM_H
#define HEXLINT_BASE_OS_PLATFORM_H

#include "base/text/buffer.h"

#include <stdint.h>
#include <stdio.h>

enum file_kind { FILE_MISSING, FILE_REGULAR, FILE_FOLDER, FILE_SPECIAL };

enum file_kind platform_file_kind(const char *path);
bool platform_same_file(const char *left, const char *right);
bool platform_is_link(const char *path);
bool platform_is_absolute(const char *path);

/* The same for all names of one file, hard links included. */
struct file_identity {
    uint64_t volume, number;
};

/* False if there is no such file. NULL asks for the file behind the standard input. */
bool platform_identify(const char *path, struct file_identity *identity);

/* Of the "/", "C:/" or "//server/share/" with which an absolute path starts; else 0. */
size_t platform_root_length(const char *path);

/* Whether merely looking for this file may call up another machine, and give it the user's name. */
bool platform_is_remote(const char *path);

/* A path as the user typed it, in our spelling. NULL when memory runs out. */
char *platform_tidy_path(struct arena *arena, const char *path);

/* Where programs keep what they remember for this user. NULL if there is no such place. */
const char *platform_settings_folder(struct arena *arena);

/* Tells one state of a file from the next. */
struct file_version {
    int64_t size;
    int64_t changed; /* in milliseconds, on the scale of platform_now */
};

bool platform_file_version(const char *path, struct file_version *version);

/* Milliseconds. */
int64_t platform_now(void);
void platform_sleep(int milliseconds);

/* The names in a folder but "." and "..", in byte order and NULL-terminated. NULL if it cannot be read. */
const char **platform_list_folder(struct arena *arena, const char *folder);

/* True also if it is there already. */
bool platform_create_folder(const char *path);

/* The absolute path with every link followed, or NULL if it leads nowhere. */
char *platform_real_path(struct arena *arena, const char *path);

/* Where a file that is written to `path` comes to lie: the end of its links, which need not exist yet, or a device
 * on the way. NULL, with errno set, for a loop of links or when memory runs out. */
const char *platform_follow_links(struct arena *arena, const char *path);

/* These give NULL or false and set errno. The caller closes the file. */
FILE *platform_open(const char *path);
bool platform_seek(FILE *file, int64_t offset);
FILE *platform_open_to_overwrite(const char *path); /* at its start, with nothing cut off */
bool platform_cut_off(FILE *file);                  /* all after what was written */

/* A new file, open to just those people to whom `path` is, if that exists. */
FILE *platform_create_beside(struct arena *arena, const char *path, const char **temporary_path);

/* Whether `path` would lose a hard link, its owner or its group if the other file were moved over it. */
bool platform_must_overwrite(const char *temporary_path, const char *path);

/* In one step. Without `may_replace` it fails with EEXIST if `path` is there. */
bool platform_move(const char *temporary_path, const char *path, bool may_replace);

/* Waits until no other program has claimed this file, which need not exist yet. It keeps out nobody who does not ask,
 * and leaves no file behind. NULL, with errno set, on failure. The arena owns the claim, which must be released. */
struct file_claim *platform_claim_file(struct arena *arena, const char *path);
void platform_release_file(struct file_claim *claim);

void platform_remove(const char *path);
void platform_remove_folder(const char *path); /* only if it is empty */

/* Waits until what was written is on the disk, which may only now prove to be full. */
bool platform_flush(FILE *file);

/* A file without a name, which is gone when it is closed. */
FILE *platform_temporary_file(void);

/* Readies the standard streams to pass bytes as they are, and gives main's arguments as UTF-8, without the program's
 * name. NULL-terminated; NULL when memory runs out. */
char *const *platform_start(struct arena *arena, char *const *arguments);

/* Whether "*" and "?" in arguments are the program's to expand, and not the shell's. */
bool platform_leaves_wildcards(void);

/* Writes whole characters to stdout or stderr, and flushes. */
bool platform_print(FILE *stream, const char *text, size_t length);

/* Adds a line that the user types, without its end. False if the input ends first. */
bool platform_read_line(struct buffer *line);

/* Whether the terminal was opened for this program, and so closes when it ends. */
bool platform_owns_window(void);

/* Shows a file, given by its real path, in the user's browser. */
bool platform_browse(const char *path);

/* The columns of a terminal on which a line can be drawn again; 0 for any other stream. */
int platform_terminal_width(FILE *stream);

/* True for a terminal that shows colour, unless the user has set NO_COLOR. */
bool platform_wants_colour(FILE *stream);

/* The language in which the user reads, such as "de" or "de-AT". NULL if none is set, or memory runs out. */
const char *platform_language(struct arena *arena);

/* Whether the path names a device or a pipe, which can be written to but must never be replaced. */
bool platform_is_device(const char *path);

/* As platform_open, for writing. */
FILE *platform_open_device(const char *path);

/* How many threads can run at once; at least 1. */
int platform_cores(void);

/* NULL if the system has none to give. Joining waits for its end, and frees it. */
struct thread *platform_start_thread(void (*run)(void *user), void *user);
void platform_join_thread(struct thread *thread);

/* NULL when memory runs out. The caller frees it. What only one thread uses needs none: locking, unlocking or freeing
 * NULL does nothing. */
struct lock *platform_create_lock(void);
void platform_free_lock(struct lock *lock);
void platform_lock(struct lock *lock);
void platform_unlock(struct lock *lock);

/* Lets go of the lock until it is woken, which may also happen for no reason. */
void platform_wait(struct lock *lock);
void platform_wake_all(struct lock *lock);

/* Until the guard ends, Ctrl-C or a request to stop runs `clean_up` on another thread and then ends the program,
 * and a closed pipe or a limit on file size is an ordinary error in writing. The caller is the only thread, now and
 * when it ends the guard. NULL if the system refuses. */
struct guard *platform_begin_guard(void (*clean_up)(void *user), void *user);
void platform_end_guard(struct guard *guard);

#endif
