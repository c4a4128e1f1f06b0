/* Input files, wherever they lie. A path may lead into a ZIP archive, as "round1.zip/saves/t3.bte" does, and
 * "-" is the standard input. Nothing is unpacked to the disk. Use these for all that a game may consist of,
 * and base/os/platform.h only for what must be on the disk. */
#ifndef HEXLINT_BASE_IO_FILES_H
#define HEXLINT_BASE_IO_FILES_H

#include "base/os/platform.h"

/* As their namesakes in base/os/platform.h. A ZIP archive is a regular file, but can be listed too. No list
 * holds ignored files (base/io/ignored_files.h). */
enum file_kind files_kind(const char *path);
bool files_are_same(const char *left, const char *right);
bool files_version(const char *path, struct file_version *version);
const char **files_list(struct arena *arena, const char *folder);
char *files_real_path(struct arena *arena, const char *path);

bool files_is_standard_input(const char *path);

/* The path of the ZIP archive that `path` leads into, or NULL. */
const char *files_enclosing_zip(struct arena *arena, const char *path);

/* Why the ZIP archive cannot be listed, or NULL if it can. */
const char *files_zip_problem(const char *path);

struct input_file;

/* The one problem that says nothing about the file. Compare it by its address. */
extern const char files_no_memory[];

/* Notes the file in base/io/inputs.h. NULL, and the cause in `*problem`. The thread that opens a file reads and closes it. */
struct input_file *files_open(const char *path, const char **problem);

/* 0 at the end. On failure also, and `*problem` then says why. */
size_t files_read(struct input_file *file, void *bytes, size_t capacity, const char **problem);
void files_close(struct input_file *file);

/* Each thread keeps the last archive open, and its copy of the standard input. It calls this before it ends. */
void files_forget(void);

#endif
