/* A line of free text as the patterns see it. */
#ifndef HEXLINT_READ_DIALECT_PLAIN_LINE_H
#define HEXLINT_READ_DIALECT_PLAIN_LINE_H

#include "base/memory/arena.h"

/* A copy with one space for each run of blanks, none at its ends, and accents joined to their letters. With `has_html`, the tags that style text
 * are dropped and entities are decoded. NULL when memory runs out. */
const char *plain_line(struct arena *arena, const char *line, bool has_html);

#endif
