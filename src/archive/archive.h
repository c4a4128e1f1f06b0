/* Lists what is to be checked: the files that were named, and those in folders and ZIP archives. */
#ifndef HEXLINT_ARCHIVE_ARCHIVE_H
#define HEXLINT_ARCHIVE_ARCHIVE_H

#include "base/text/notices.h"
#include "replay/series/series.h"

enum entry_kind {
    ENTRY_GAME,
    ENTRY_CANDIDATE, /* a game if file_is_game says so of `content` */
    ENTRY_SERIES,    /* `members` are one game */
    ENTRY_PROBLEM,   /* it may hold games, but cannot be looked into */
};

struct archive_entry {
    enum entry_kind kind;
    const char *path;
    const char *content; /* the path again, or that of the only file in a ZIP archive */
    struct word_list members;
    const struct message *problem;
};

/* Set the members up to `user`. The notices' arena owns the rest. */
struct archive {
    struct notices *notices;
    struct input_options input;
    struct word_list excluded; /* patterns */
    bool (*is_series)(void *user, const char *folder);
    void *user;

    struct archive_entry *entries; /* in the order given, and in byte order within a folder */
    size_t count;
    size_t skipped;
    bool has_folder; /* or a ZIP archive that was taken as one */
    struct table series;
};

/* A path that the user gave. A file is taken for a game, whatever it holds. */
void archive_add(struct archive *archive, const char *path);

/* Each line of a file is a path; files that are no games are skipped. False after an error. */
bool archive_add_list(struct archive *archive, const char *list, struct errors *errors);

/* Whether a file is a save, a VASSAL log or a control sheet: as a rule only part of a game. */
bool archive_is_part(const char *path, struct input_options input);

/* Whether it is a game or may hold one that cannot be read, by the user's options alone. */
bool archive_holds_game(const struct archive *archive, const char *path);

void archive_add_entry(struct archive *archive, struct archive_entry entry);

extern const char config_file_name[];

#endif
