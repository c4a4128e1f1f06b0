/* One hexlint.conf. Most of its keys set one of the user's options. */
#ifndef HEXLINT_ARCHIVE_OPTIONS_CONFIG_FILE_H
#define HEXLINT_ARCHIVE_OPTIONS_CONFIG_FILE_H

#include "archive/options/user_options.h"

enum config_value {
    VALUE_TEXT,
    VALUE_SWITCH,
    VALUE_SERIES,
    VALUE_NUMBER,
    VALUE_PAIR,
    VALUE_NAME_OR_FILE,
    VALUE_FILE,
    VALUE_NEW_FILE,
    VALUE_FOLDER
};

enum config_trait {
    KEY_ADDS_UP = 1,    /* a later line adds to an earlier one, and does not replace it */
    KEY_MAY_EXCUSE = 2, /* it can make findings go away */
    KEY_MAY_REVEAL = 4, /* it can show a side more than that can see */
    KEY_IS_NO_OPTION = 8,
    KEY_REPEATS = 16,         /* its lines add up within one section, and replace those of any other */
    KEY_USER_WINS = 32,       /* the user's own line wins over a stranger's, though that is nearer */
    KEY_IS_FOR_USER = 64,     /* a stranger's line never counts */
    KEY_IS_FOR_READING = 128, /* without it the game may not be readable at all */
};

struct config_key {
    const char *name;
    enum config_value value;
    unsigned traits;
    size_t member; /* its offset in struct user_options: a word_list if lines add up or repeat, else by `value` */
};

struct config_line {
    const struct config_key *key;
    const char *written;
    const char *value;   /* with a path made to start from the current folder; NULL for "no" and "none" */
    const char *section; /* the pattern of the games that it is for, or NULL */
    struct position at;
    const struct config_file *file;
};

struct config_file {
    const char *path;
    const char *folder; /* its real path */
    bool is_own;        /* the user's; any other came with the games, and is a stranger's */
    bool is_in_zip;
    struct config_line *lines;
    size_t count;
    struct errors errors;
};

/* The arena owns the result, which keeps its own errors. NULL when memory runs out. `game_folder` may be NULL. */
const struct config_file *config_file_read(struct files *files, struct arena *arena, const char *path, bool is_own,
                                           const char *game_folder);

#endif
