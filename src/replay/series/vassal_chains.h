/* Which VASSAL files repeat others, and which go on from which. For vassal_order.c alone. */
#ifndef HEXLINT_REPLAY_SERIES_VASSAL_CHAINS_H
#define HEXLINT_REPLAY_SERIES_VASSAL_CHAINS_H

#include "read/vassal/file/stamp.h"

struct stamped_file {
    const char *path;
    struct vassal_stamp stamp;
};

struct link_list {
    struct link **items;
    size_t count;
};

/* A file, as a part of a chain. Set the first member. Of two that serve equally well, the first in the array wins. */
struct link {
    struct stamped_file file;
    bool is_repeated;         /* another file has all its positions, in the same order */
    struct link *host;        /* then such a file, which is not repeated itself */
    size_t offset;            /* and where they begin among the host's */
    struct link_list guests;  /* those whose host it is */
    size_t weight;            /* the logs for which it stands: itself and shorter guests. 0 if it is repeated */
    struct link_list sequels; /* that go on from it */
    size_t exact_sequels;     /* the first of them; the others start where it ends, but with new ids */
    bool is_chained;
};

/* The arena owns what these make. A failure shows in it. */
void links_relate(struct link *links, size_t count, struct arena *arena);

/* Takes the longest chain of those that are left, in which each goes on from the one before. A repeated file is in
 * it only where the game comes back to a position, and is then needed. It is empty when only repeated ones are left. */
struct link_list links_take_chain(struct link *links, size_t count, struct arena *arena);

#endif
