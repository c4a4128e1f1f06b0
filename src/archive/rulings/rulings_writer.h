/* The new text of a file of rulings: all that it has, comments too, and more rulings at its end. */
#ifndef HEXLINT_ARCHIVE_RULINGS_RULINGS_WRITER_H
#define HEXLINT_ARCHIVE_RULINGS_RULINGS_WRITER_H

#include "archive/rulings/rulings.h"
#include "base/text/buffer.h"

/* False after an error. */
bool rulings_write(const struct rulings *rulings, const struct ruling *added, struct buffer *out,
                   struct errors *errors);

/* Its steps, for more than one ruling. The first and the last give false after an error. */
bool rulings_write_present(const struct rulings *rulings, struct buffer *out, struct errors *errors);
void ruling_write(const struct ruling *added, struct buffer *out);
bool rulings_check_size(const struct rulings *rulings, const struct buffer *out, struct errors *errors);

#endif
