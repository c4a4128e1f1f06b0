/* The input files of one run, wherever they lie. A path may lead into a ZIP archive, as "round1.zip/saves/t3.bte" does,
 * and "-" is the standard input. Nothing is unpacked to the disk. Each file that is opened is noted, so that no output
 * takes its place; base/io/output_file.h asks. */
#ifndef HEXLINT_BASE_IO_FILES_H
#define HEXLINT_BASE_IO_FILES_H

#include "base/io/file_system.h"
#include "base/memory/word_list.h"

struct files;

/* NULL when memory runs out. The caller frees it, once all its files are closed. */
struct files *files_create(struct file_system system);
void files_free(struct files *files);

/* Lets several threads use it. False when memory runs out. */
bool files_share(struct files *files);

/* The same files, but what is opened through the result is not noted. For a look that only tells what kind of file it
 * is, so that an earlier report among the games can be written again. It lasts as long as `files`. */
struct files *files_unnoted(struct files *files);

/* These add to a hash: the first a file's path and its identity, which a copy lacks; the second also its size and time. */
uint64_t files_hash_identity(struct files *files, const char *path, uint64_t hash);
uint64_t files_hash(struct files *files, const char *path, uint64_t hash);

/* The same files, but each that is opened through the result is added to `*hash`. The arena owns it; NULL if that fails. */
struct files *files_hashed(const struct files *files, struct arena *arena, uint64_t *hash);

/* Notes a file that is not opened. What is missing or lies in an archive is passed over. False when memory runs out. */
bool files_note(struct files *files, const char *path);
bool files_note_all(struct files *files, struct word_list paths);

/* By any of the file's names. */
bool files_is_noted(struct files *files, const char *path);

/* As their namesakes in base/os/platform.h. A ZIP archive is a regular file, but can be listed too. No list
 * holds ignored files (base/io/ignored_files.h). */
enum file_kind files_kind(struct files *files, const char *path);
bool files_are_same(struct files *files, const char *left, const char *right);
bool files_version(struct files *files, const char *path, struct file_version *version);
const char **files_list(struct files *files, struct arena *arena, const char *folder);
char *files_real_path(struct files *files, struct arena *arena, const char *path);
bool files_is_link(struct files *files, const char *path);
const char *files_follow_links(struct files *files, struct arena *arena, const char *path);

bool files_is_standard_input(const char *path);

/* A hash of all that the standard input holds, which has no other name. If memory runs out, `arena` fails. */
uint64_t files_standard_input_hash(struct files *files, struct arena *arena);

/* The path of the ZIP archive that `path` leads into, or NULL. */
const char *files_enclosing_zip(struct files *files, struct arena *arena, const char *path);

/* False, and the cause in `*problem`, if the ZIP archive cannot be listed. */
bool files_can_list_zip(struct files *files, const char *path, struct message *problem);

/* For base/io/zip_entry.c, which reads an archive from its end. */
const struct file_system *files_system(const struct files *files);

struct input_file;

/* NULL, and the cause in `*problem`, which starts zeroed; see file_system.h. The thread that opens a file reads and
 * closes it. */
struct input_file *files_open(struct files *files, const char *path, struct message *problem);

/* 0 at the end. On failure also, and `*problem` then says why. */
size_t files_read(struct input_file *file, void *bytes, size_t capacity, struct message *problem);
void files_close(struct input_file *file);

/* All three, up to LIMIT_FILE_BYTES. The caller frees the buffer, which shows if memory ran out. */
bool files_read_all(struct files *files, const char *path, struct buffer *bytes, struct message *problem);

#endif
