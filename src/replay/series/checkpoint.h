/* What was worked out from a player's earlier copies, kept in a file beside them, so that a new save costs the same at
 * any turn. It only saves work: it is used only if nothing that it rests on has changed, and a file that is stale, damaged
 * or cannot be written is passed over in silence. */
#ifndef HEXLINT_REPLAY_SERIES_CHECKPOINT_H
#define HEXLINT_REPLAY_SERIES_CHECKPOINT_H

#include "base/io/snapshot.h"
#include "replay/series/series.h"

/* Set the first three members. The series' arena owns the rest. */
struct checkpoint {
    const char *folder;
    const struct replay_options *options;
    int number; /* of the replay, where one save has several on different terms */

    const char *path;
    uint64_t terms;               /* a hash of all that it rests on, but the copies */
    struct table stamps, answers; /* by hashes of the copies that they are of */
    size_t member_count;          /* that the stored game has played; 0 if there is none */
    uint64_t course;              /* a hash of those */
    struct snapshot stored;       /* read up to that game */
};

/* Gives it to a series that has its shared ground but no member yet, unless it cannot be used. `copy` is the latest. The
 * other functions take a series without one too. */
void checkpoint_open(struct series *series, struct checkpoint *checkpoint, const char *copy, const struct stamp *stamp);

/* NULL unless the file was a member before, and has not changed. */
const struct stamp *checkpoint_find_stamp(const struct series *series, const char *path);
void checkpoint_keep_stamp(const struct series *series, const char *path, const struct stamp *stamp);

/* What it takes reading two members to find out. False if one cannot be read, and the answer is then not kept. */
struct pair_question {
    const char *name;
    bool (*work_out)(struct series *series, const struct series_member *one, const struct series_member *other,
                     int *answer);
};

int checkpoint_ask(struct series *series, struct pair_question question, const struct series_member *one,
                   const struct series_member *other);

/* Takes a replay that has read the first member as far as the file allows, and to at most `most` members. Returns how
 * many it then has played. */
size_t checkpoint_resume(const struct series *series, struct replay *replay, size_t most);

/* Writes the file, for a replay that has played `count` members. */
void checkpoint_store(const struct series *series, struct replay *replay, size_t count);

#endif
