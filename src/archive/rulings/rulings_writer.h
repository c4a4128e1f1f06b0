/* The new text of a file of rulings: all that it has, comments too, and more rulings at its end. */
#ifndef HEXLINT_ARCHIVE_RULINGS_RULINGS_WRITER_H
#define HEXLINT_ARCHIVE_RULINGS_RULINGS_WRITER_H

#include "archive/rulings/rulings.h"
#include "base/text/buffer.h"

/* Both give false after an error. */
bool rulings_write(const struct rulings *rulings, const struct ruling *added, struct buffer *out,
                   struct errors *errors);

/* Adds those of `others` that the file lacks, in their order. Their games must be named from the same folder. */
bool rulings_write_joined(const struct rulings *rulings, const struct rulings *others, struct buffer *out,
                          size_t *added_count, struct errors *errors);

#endif
