/* A bar on standard error that shows how far a run has come. */
#ifndef HEXLINT_CLI_PROGRESS_H
#define HEXLINT_CLI_PROGRESS_H

#include "base/text/language.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

struct progress {
    size_t total;
    int width; /* of the terminal; 0 shows nothing */
    int drawn; /* columns */
    int64_t drawn_at;
    const struct language *language;
};

/* It shows only on a terminal, and only for several files. */
struct progress progress_begin(size_t total, const struct language *language);
void progress_show(struct progress *progress, size_t done);

/* Before anything else is printed. */
void progress_hide(struct progress *progress);

#endif
