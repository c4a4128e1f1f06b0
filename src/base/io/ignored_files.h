/* What version control, file managers and office programs leave in a folder, and so in a ZIP archive made from it. */
#ifndef HEXLINT_BASE_IO_IGNORED_FILES_H
#define HEXLINT_BASE_IO_IGNORED_FILES_H

#include <stdbool.h>

/* How the names of hexlint's own such files begin. */
#define CHECKPOINT_PREFIX ".hexlint-checkpoint"

/* Whether any part of a relative path, with either kind of slash, is such a file or folder. */
bool is_ignored_file(const char *path);

#endif
