/* The findings, unreadable files and incomplete games that an archive is known to have. */
#ifndef HEXLINT_ARCHIVE_RULINGS_BASELINE_H
#define HEXLINT_ARCHIVE_RULINGS_BASELINE_H

#include "base/text/buffer.h"
#include "replay/outcome.h"

struct baseline;

/* The errors' arena owns the result. NULL after errors. */
const struct baseline *baseline_load(struct files *files, const char *path, struct errors *errors);

/* Marks what the baseline knows. A finding that has become graver is new. Rulings come first. */
void baseline_apply(const struct baseline *baseline, struct outcome *outcome);

void baseline_write_heading(struct buffer *out);

/* Adds a game, and marks all of it as known. `folder` is the real path of the baseline's. */
void baseline_write_game(struct buffer *out, const char *folder, struct outcome *outcome);

#endif
