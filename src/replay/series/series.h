/* The scenario and saves of one game, put in order by their own turn, side and phase. */
#ifndef HEXLINT_REPLAY_SERIES_SERIES_H
#define HEXLINT_REPLAY_SERIES_SERIES_H

#include "replay/replay.h"

struct series_member {
    const char *path;
    struct stamp stamp;
    bool is_from_folder;
    bool is_out_of_order; /* it may be, among the saves of its phase */
    int number;           /* of a kept copy, in the order in which those of its phase were made; else 0 */
    int64_t place;        /* in the order of play */
};

/* Set the first two members. The errors' arena owns the rest. */
struct series {
    struct input_options input;
    struct errors *errors;
    struct series_member *members;
    size_t count;
    struct word_list sheets;   /* records of umpires, which are merged instead */
    struct word_list logs;     /* VASSAL files, which are chained instead */
    struct timeline *timeline; /* of those, once they are arranged; may be NULL */
    struct word_list others;   /* files of its folders that are no part of it */
    struct message_list notes;
    int first_side;
    bool is_order_guessed;
    bool is_of_copies;             /* only its last step is new to the user */
    struct checkpoint *checkpoint; /* of those; may be NULL */
};

/* Whether a file of a folder is a scenario, a save or a VASSAL log, if perhaps a damaged one. */
bool series_would_take(struct files *files, const char *path);

/* Adds a file, or the scenarios and saves directly in a folder. What cannot be read is an error, and left out. */
void series_add(struct series *series, const char *path);

/* Whether a file is a scenario, a save, a VASSAL log or a control sheet. */
bool series_may_join(const char *path, struct input_options input);

struct zip_contents {
    struct word_list files; /* in all its folders */
    size_t saves;
    bool is_too_deep;
};

/* Empty unless the path ends in ".zip". The arena owns the result. */
struct zip_contents zip_contents_of(struct files *files, struct arena *arena, const char *path);

/* The members of a series in a ZIP archive that holds more than one mailed turn; else none. The arena owns them. */
struct word_list series_in_zip(struct arena *arena, const char *path, struct input_options input);

/* Adds files, folders and such ZIP archives to a series, and arranges it. */
void series_gather(struct series *series, struct word_list paths, bool are_named);

/* Leaves one game's members, in order. Saves of other games are errors. */
void series_arrange(struct series *series);

/* For the latest of a player's kept copies: leaves the members of its game that lead up to it, and then itself. */
void series_arrange_up_to(struct series *series, const char *path);

/* Of such copies: the turn in which the last step begins. What was found before that was reported then. */
int series_first_new_turn(const struct series *series);

/* As replay_file, once for a series. `name` is what the report calls the game; NULL takes its first file. */
void series_replay(struct replay *replay, const struct series *series, const char *name,
                   const struct replay_options *options);

/* Gathers and replays. `folder` is where the paths were found, and names the game; NULL if the user named them. */
void series_replay_paths(struct replay *replay, struct word_list paths, const char *folder,
                         const struct replay_options *options, struct errors *errors);

#endif
