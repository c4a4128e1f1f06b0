/* A dialect's patterns: PCRE2, in which {name} stands for a definition or for any word of a table. */
#ifndef HEXLINT_READ_DIALECT_LINE_PATTERN_H
#define HEXLINT_READ_DIALECT_LINE_PATTERN_H

#include "read/dialect/dialect.h"

/* The errors' arena owns it. NULL after an error. */
const struct regex *line_pattern_compile(const struct dialect *dialect, struct xml_text pattern, enum regex_scope scope,
                                         struct errors *errors);

/* The length of the name at the start of the text, or 0. */
size_t term_name_length(const char *text);

/* The term whose name starts `at`, if it is of a kind in the bit set `kinds`. NULL after an error. */
const struct term *term_find(const struct dialect *dialect, struct xml_text at, unsigned kinds, struct errors *errors);

#endif
