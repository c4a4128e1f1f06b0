/* A first mapping for a module, from what its pieces and components hold. */
#ifndef HEXLINT_READ_VASSAL_MODULE_DRAFT_H
#define HEXLINT_READ_VASSAL_MODULE_DRAFT_H

#include "base/io/files.h"
#include "base/text/buffer.h"
#include "base/text/errors.h"
#include "read/vassal/vassal.h"
#include "record/grammar.h"

struct mapping_draft {
    struct word_list modules;      /* a module and any extensions; there is at least one */
    const struct grammar *grammar; /* of a game on the hex board */
    const char *game;              /* how the mapping is to name that game; with NULL it gets no table of pieces */
    const char *table_file;        /* how it is to name that table; with NULL it holds the table itself */

    /* The results. The caller frees the buffers, and the errors' arena owns the list. */
    struct buffer mapping, table;
    struct message_list tasks; /* that are left to the user */
};

/* False after an error. */
bool vassal_draft_mapping(struct files *files, struct mapping_draft *draft, struct errors *errors);

#endif
