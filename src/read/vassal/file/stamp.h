/* The positions and steps of a VASSAL file as hashes: enough to put the files of a game in order, and to tell what
 * one repeats or takes back of another. It needs no module. */
#ifndef HEXLINT_READ_VASSAL_FILE_STAMP_H
#define HEXLINT_READ_VASSAL_FILE_STAMP_H

#include "read/vassal/file/component.h"
#include "read/vassal/file/game_state.h"

/* The most that a step holds. */
enum step_content { CONTENT_NONE, CONTENT_TALK, CONTENT_REPORT, CONTENT_EFFECTS };

struct step_stamp {
    uint64_t position; /* after it: the pieces with their ids and traits, the global properties and turn trackers */
    uint64_t places;   /* likewise, but only where pieces of which names are; 0 for an empty game */
    uint64_t effects, inverse; /* its own, and those that would undo it */
    uint64_t subjects;         /* of the effects: a bit for each, by its hash */
    uint64_t chat;
    enum step_content content;
    bool has_several_effects;
    bool has_undo_command, has_undo_report;
};

/* Where a file starts or ends. */
struct outline {
    struct hash_list parts; /* sorted: a hash of each piece without its id, and one of all else */
    uint64_t sum;           /* of those */
    uint64_t first_id;      /* a hash of the lowest id of a piece, which most games keep; or 0 */
};

struct vassal_stamp {
    struct step_stamp *steps;   /* by number, so the first is the starting position */
    size_t step_count;          /* without that */
    struct hash_list positions; /* in order, without those that equal the one before */
    struct outline start, end;
    int64_t saved;   /* in milliseconds; 0 if the file does not say */
    bool marks_undo; /* its engine marks every undo */
};

/* Whether it is a ZIP archive with a saved game in it, or has the ending of one. For `arena`, see zip_entry_exists. */
bool vassal_is_game(struct files *files, const char *path, struct arena *arena);

/* The errors' arena owns the stamp. False after an error, but for a break in the steps: the stamp then ends there. */
bool vassal_read_stamp(struct files *files, const char *path, struct vassal_stamp *stamp, struct errors *errors);

/* For one who plays through the file anyway. */
struct stamper {
    struct vassal_stamp *stamp;
    struct arena *arena; /* owns the stamp; a failure shows in it */
    struct table shares; /* what each piece adds to the sums. The state's arena owns them */
    uint64_t pieces, places;
};

struct stamper stamper_begin(struct vassal_stamp *stamp, struct save_metadata metadata, struct arena *arena);

/* Takes the starting position and then each step, and settles the state. */
void stamper_take(struct stamper *stamper, struct game_state *state);

#endif
