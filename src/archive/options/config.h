/* The files named hexlint.conf that lie in a game's folder and above it. */
#ifndef HEXLINT_ARCHIVE_OPTIONS_CONFIG_H
#define HEXLINT_ARCHIVE_OPTIONS_CONFIG_H

#include "archive/options/config_file.h"
#include "base/text/notices.h"

/* The lines that hold for one game, the outermost first. The user's options have pushed out those they overrule. */
struct config {
    struct config_line *lines;
    size_t count;
    const struct errors *errors; /* of a file that cannot be used; else NULL */

    /* NULL unless a stranger's line may excuse the game. The first lacks those lines that change how it is judged,
     * and the second, if there is a difference, also those that change how it is read. */
    const struct config *stricter[2];
};

/* The notices' arena owns all that it finds. It belongs to one thread; a config can be read by any. */
struct config_finder {
    struct files *files;
    const struct user_options *options;
    struct notices *notices;
    const char *current_folder;
    const struct config_file *only; /* that the user named */
    struct table folders;
};

/* False after an error. */
bool config_begin(struct files *files, struct config_finder *finder, const struct user_options *options,
                  struct notices *notices, struct errors *errors);

/* For a game's file, or for the folder or ZIP archive of a series. */
struct config config_find(struct config_finder *finder, const char *path, bool is_folder);

bool config_makes_series(struct config_finder *finder, const char *folder);

/* The last line with this key, or NULL. */
const struct config_line *config_line_for(const struct config *config, const char *key);

/* Whether that line is of a file that came with the games. */
bool config_is_submitted(const struct config *config, const char *key);

/* Where to show an error in the options that a config gave: the line whose value it quotes, else the nearest file. */
struct position config_blame(const struct config *config, const struct message *message);

/* The user's options over those of the config. The arena owns the lists. */
struct user_options config_apply(const struct config *config, const struct user_options *given, struct arena *arena);

#endif
