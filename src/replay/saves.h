/* Brings a replay up to a save: reads the save as a position of its own, and lets the game infer the events
 * that led there. */
#ifndef HEXLINT_REPLAY_SAVES_H
#define HEXLINT_REPLAY_SAVES_H

#include "read/tiller/companions.h"
#include "replay/replay.h"

/* What the saves of one game have in common. The companions' arena owns it all. */
struct shared_ground {
    struct companions companions;
    struct errors errors;
    void *game; /* that has nothing but the ground of the companions' map; NULL until a save has had it */
};

/* NULL when memory runs out. */
struct shared_ground *shared_ground_create(struct arena *arena);

/* For a replay that begins with a scenario or save, and leaves its companions and ground to the saves that follow.
 * `shared` may be NULL. */
void replay_share_ground(struct replay *replay, struct shared_ground *shared);

/* A scenario or save, read as a game without play. It stays where it is until position_close. */
struct position_file {
    struct arena arena;
    struct errors errors;
    struct replay_options options;
    struct replay replay;
};

/* `recorder` may be zeroed. It gets the statement of every unit, but perhaps none of the ground. False after errors, which
 * are copied to `errors`; it must be closed even then. */
bool position_open(struct position_file *file, const char *path, struct input_options input,
                   const struct allowed_folders *allowed, struct statement_sink recorder, struct errors *errors);
void position_close(struct position_file *file);

/* Whether the file can be read, and gives no hours of night. The arena fails if memory runs out. */
bool position_lacks_night(const char *path, struct input_options input, struct arena *arena);

/* False after an error. */
bool read_stamp(const char *path, const struct read_context *context, struct stamp *stamp);

/* One step of a series. `path` outlives the replay, and `step` needs no `saved` and no `at`. */
void replay_catch_up(struct replay *replay, const char *path, const struct allowed_folders *allowed,
                     struct save_step step);

/* A log's "save" statement. */
enum apply_result replay_named_save(struct replay *replay, const struct statement *statement);

/* One note for all the flags in its saves that the profile lacks, if there are any. */
void replay_note_unknown_flags(struct replay *replay);

/* Whether this save lies beyond the turn that was asked for. */
bool replay_stops_before(struct replay *replay, const struct stamp *stamp, struct position at);

#endif
