/* Finds the files that a path with wildcards stands for, where no shell does. */
#ifndef HEXLINT_BASE_PATH_PATTERN_H
#define HEXLINT_BASE_PATH_PATTERN_H

#include "base/arena.h"

/* "*" and "?" count in any part of the path, and letter case does not; "[" is an ordinary character. Gives the paths
 * in byte order and NULL-terminated, or the pattern itself if it fits nothing. NULL when memory runs out. */
const char **path_pattern_expand(struct arena *arena, const char *pattern);

#endif
