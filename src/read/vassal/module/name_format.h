/* The formats by which a module spells the name of a place. */
#ifndef HEXLINT_READ_VASSAL_MODULE_NAME_FORMAT_H
#define HEXLINT_READ_VASSAL_MODULE_NAME_FORMAT_H

#include "read/vassal/file/traits.h"

/* Replaces each $name$. Of scripts, those that only join texts and names, as {name + " " + row} does, are worked out;
 * any other gives the first of the values. The arena owns the result, which is NULL if there is no value to give. */
const char *format_fill(const char *format, struct properties values, struct arena *arena);

#endif
