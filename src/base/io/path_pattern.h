/* Finds the files that a path with wildcards stands for, where no shell does. */
#ifndef HEXLINT_BASE_IO_PATH_PATTERN_H
#define HEXLINT_BASE_IO_PATH_PATTERN_H

#include "base/memory/word_list.h"

/* "*" and "?" count in any part of the path, and letter case does not; "[" is an ordinary character. Adds the paths
 * in byte order, or the pattern itself if it fits nothing. The arena fails when memory runs out. */
void path_pattern_expand(struct word_list *paths, struct arena *arena, const char *pattern);

#endif
