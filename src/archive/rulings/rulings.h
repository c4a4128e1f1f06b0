/* A file of the board's decisions. */
#ifndef HEXLINT_ARCHIVE_RULINGS_RULINGS_H
#define HEXLINT_ARCHIVE_RULINGS_RULINGS_H

#include "base/text/notices.h"
#include "replay/outcome.h"

struct rulings {
    const char *path;
    const char *folder; /* its real path */
    bool has_version;
    struct filed_ruling *items;
    size_t count;
    const struct ruling **complaints; /* those of them that are on one */
    size_t complaint_count;
    struct table by_fingerprint;
    struct table checked_games;
    struct arena *arena;
    struct files *files;
};

/* `path` outlives the result, which the errors' arena owns. A file that may be missing then has no rulings.
 * NULL after errors. */
struct rulings *rulings_load(struct files *files, const char *path, bool may_be_missing, struct errors *errors);

/* Whether a file begins as one of rulings does. It may still have errors. */
bool rulings_recognise(struct files *files, const char *path, struct arena *arena);

/* In the order of the file; `place` is below `count`. */
const struct ruling *rulings_at(const struct rulings *rulings, size_t place);

/* Gives the outcome's findings their rulings. */
void rulings_apply(struct rulings *rulings, struct outcome *outcome);

/* After that, gives the outcome a finding for each complaint about its game. That can accuse a player with no word from the
 * record, so it is only for the user's own rulings. */
void rulings_add_complaints(struct rulings *rulings, struct outcome *outcome);

/* Tells of each ruling that no finding had, unless its game is there and was not checked; and of each that is vague
 * about its game. */
void rulings_report_unused(const struct rulings *rulings, struct notices *notices);

/* The last ruling with the same fingerprint and the same `game`, which `like` must have. NULL if there is none. */
const struct ruling *rulings_latest(const struct rulings *rulings, const struct ruling *like);

/* The date of a new ruling and what it says of its game; with no `game` if that has no name. The outcome's arena owns its
 * texts. */
struct ruling rulings_draft(const struct rulings *rulings, const struct outcome *outcome);

#endif
