/* Sorts all that a player has put into one folder: what is to be checked, and what only helps with that. */
#ifndef HEXLINT_ARCHIVE_PLAYER_HANDOVER_H
#define HEXLINT_ARCHIVE_PLAYER_HANDOVER_H

#include "archive/options/user_options.h"

enum handover_form {
    HANDOVER_NO_GAME,
    HANDOVER_ONE_GAME,
    HANDOVER_SERIES,
    HANDOVER_ARCHIVE,
    HANDOVER_SERIES_OR_ARCHIVE, /* a folder of parts that may be one game's. Only the user knows */
};

/* The run's arena owns it. */
struct handover {
    enum handover_form form;
    struct word_list games;  /* the paths that check each game by itself */
    struct word_list series; /* those that check them as one */
    struct word_list parts;  /* the files of a game or series, and none for an archive */
    const char *game_folder; /* that came with a loose game; or NULL */
    const char *own_folder;  /* in which the parts find their companions, if that is a further one; else NULL */

    /* Of the files that lie in no further folder. */
    struct word_list modules, mappings, terrains, rulesets, rulings;
};

/* For the current folder. False after an error. */
bool handover_sort(struct handover *handover, struct run_context *run);

#endif
