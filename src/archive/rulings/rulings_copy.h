/* For a front end that is handed copies of some games and of the board's file of rulings, and knows nothing of where the
 * originals lie. It records rulings in a file of its own, which names each game by its path from the current folder. From the
 * two files this makes the board's new file, and the one by which to check the copies. */
#ifndef HEXLINT_ARCHIVE_RULINGS_RULINGS_COPY_H
#define HEXLINT_ARCHIVE_RULINGS_RULINGS_COPY_H

#include "archive/rulings/rulings.h"
#include "base/text/buffer.h"

struct copied_games {
    struct word_list paths; /* from the current folder; one at least */
    /* Where the only path's original lies, or else the folder of them all, as seen from the board's file. NULL if the file
     * lies beside them. */
    const char *place;
    const char
        *stand_in; /* a path that is checked in their place, such as the folder of a save's kept copies; or NULL */
};

/* A ruling of the board's file on a game that is not among the copies. */
struct foreign_ruling {
    const char *fingerprint;
    const char *place;  /* by which its game would be among them */
    bool has_same_name; /* as the only path */
};

/* It starts zeroed. The caller frees the buffers, and the errors' arena owns the rest. */
struct joined_rulings {
    const char *place;        /* as it is stored */
    struct buffer for_board;  /* all of the board's file, and then the recorded rulings that it lacked */
    size_t added_count;       /* of those */
    struct buffer for_copies; /* the rulings on the copies, each at its line of `for_board`; for the current folder */
    size_t count;             /* of those */
    struct foreign_ruling *foreign;
    size_t foreign_count;
};

/* Either file may be missing. False after an error. */
bool rulings_join(const struct rulings *board, const struct rulings *recorded, struct copied_games games,
                  struct joined_rulings *joined, struct errors *errors);

#endif
