/* What a save or log says of itself, beside the game. */
#ifndef HEXLINT_READ_VASSAL_FILE_METADATA_H
#define HEXLINT_READ_VASSAL_FILE_METADATA_H

#include "base/io/files.h"
#include "base/memory/arena.h"

#include <stdint.h>

/* Old files say nothing, and then the texts are NULL. */
struct save_metadata {
    const char *module_name, *module_version, *engine_version;
    int64_t saved; /* in milliseconds, or 0 */
};

/* The arena owns the texts. The game does not depend on them, so damage to them is no error. */
struct save_metadata save_metadata_read(struct files *files, const char *path, struct arena *arena);

#endif
