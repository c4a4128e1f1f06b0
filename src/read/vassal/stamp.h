/* Where a VASSAL file starts and ends, so that the files of a game can be put in order. */
#ifndef HEXLINT_READ_VASSAL_STAMP_H
#define HEXLINT_READ_VASSAL_STAMP_H

#include "base/errors.h"

struct vassal_stamp {
    uint64_t start, end;                         /* hashes of where every piece is */
    uint64_t first_id_at_start, first_id_at_end; /* hashes of the lowest id of a piece, which a game keeps; or 0 */
    int64_t saved;                               /* in milliseconds; 0 if the file does not say */
};

/* Whether it is a ZIP archive with a saved game in it, or has the ending of one. For `arena`, see zip_entry_exists. */
bool vassal_is_game(const char *path, struct arena *arena);

/* False after an error. */
bool vassal_read_stamp(const char *path, struct vassal_stamp *stamp, struct errors *errors);

#endif
