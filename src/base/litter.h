/* What version control, file managers and office programs leave in a folder, and so in a ZIP archive made from it. */
#ifndef HEXLINT_BASE_LITTER_H
#define HEXLINT_BASE_LITTER_H

#include <stdbool.h>

/* Whether any part of a relative path, with either kind of slash, is such a file or folder. */
bool is_litter(const char *path);

#endif
