/* What the drivers know of the VASSAL reader. */
#ifndef HEXLINT_READ_VASSAL_VASSAL_H
#define HEXLINT_READ_VASSAL_VASSAL_H

#include "base/memory/word_list.h"
#include "base/text/message.h"

struct vassal_options {
    struct word_list modules; /* a module and its extensions; with none, the module is sought beside the game */
    const char *mapping;      /* a file or a shipped name; NULL chooses by the module's name */

    /* Files of which the first that fits the game's board takes the place of the mapping's terrain file. One of
     * `terrains` must fit. Without those, one of `kept_terrains` may. */
    struct word_list terrains, kept_terrains;
};

/* What the VASSAL files of one game share: the first gives the set-up, and each later one goes on from the last.
 * Set the first two members. The errors' arena owns the rest. */
struct vassal_session {
    struct vassal_options options;
    const char *side;                /* whose view is wanted, or NULL */
    struct timeline *timeline;       /* NULL unless a driver has added the files that are to come */
    struct translation *translation; /* NULL before the first file */
    const char *unplayed_log;        /* a log of which, as a scenario, only the set-up has been taken */
    const char *ruleset;             /* the mapping's: a shipped name or a located file. NULL if it names none */
    struct message_list notes;       /* that the report must give */
    struct word_list sides;          /* for the umpire: those of the units, or else of the players and the module */
    const char *unmapped_module;     /* its name, if no mapping was found for it */
};

#endif
