/* The order of play among the VASSAL files that people have mailed. */
#ifndef HEXLINT_REPLAY_SERIES_VASSAL_ORDER_H
#define HEXLINT_REPLAY_SERIES_VASSAL_ORDER_H

#include "read/vassal/file/stamp.h"

struct stamped_file {
    const char *path;
    struct vassal_stamp stamp;
};

/* Puts each file after one from which it goes on, and one that another repeats beside that. Between runs of files
 * that do not join, the times of saving decide, then the likeness of their positions, and then the given order.
 * Returns their new number: a repeated file is left out if the reader would take it for new play.
 * A failure shows in the scratch arena. */
size_t vassal_order_files(struct stamped_file *files, size_t count, struct arena *scratch);

#endif
