/* Runs one game: takes statements from readers, stacks a log over its scenario, passes them through the fog
 * of war, and brings game and rule set together when the set-up ends. */
#ifndef HEXLINT_REPLAY_REPLAY_H
#define HEXLINT_REPLAY_REPLAY_H

#include "games/game.h"
#include "read/reader.h"
#include "replay/ruleset_cache.h"
#include "replay/terms.h"

/* What reading any input may need. */
struct input_options {
    const char *game_folder; /* may be NULL */
    const struct profile *profile;
    const char *side; /* whose view is wanted; NULL for the whole game */
    int sight;
    bool is_for_umpire;
    struct free_text_options free_text;
    struct vassal_options vassal;
    const char *encoding; /* of records that declare none; NULL for UTF-8 */
    struct files *files;
    struct game_source *games;
    struct shared_ground *shared; /* among the saves of one game; may be NULL */
};

struct replay_options {
    struct input_options input;
    struct ruleset_cache *rulesets; /* NULL where only the position is wanted */
    const struct ruleset *ruleset;  /* NULL leaves the choice to the record */
    struct rule_choices choices;    /* with an agreement only if the record's own terms are left out */
    struct terms_policy terms;
    bool has_wanted_turns;
    struct turn_range wanted_turns; /* a record that has none of them has a gap */
    bool stops_early;
    int last_turn;                    /* after which it then stops */
    enum field_type last_moment_type; /* FIELD_TIME or FIELD_DATE, to stop by that and not by the turn */
    int last_moment;
    bool wants_only_position; /* so the rule set is loaded only if the game consults it */
    bool looks_ahead;
    bool wants_frames;              /* the judgement gets an animation, and each finding an illustration */
    bool marks_unseen;              /* its pieces then say which sides cannot see them */
    bool is_unfinished;             /* the last save of a series may still be changed */
    struct statement_sink recorder; /* is given all that reaches the game, as a record that stands alone */
    bool records_only_part;
    size_t recorded_events; /* if so, the first so many */
};

struct replay {
    const struct replay_options *options;
    struct read_context context;
    struct widened_source
        games;             /* the context's: a record is of its rule set's or scenario's game if that extends its own */
    bool needs_wider_game; /* such a game has turned up only after it had begun; see replay_begin_again */
    bool has_begun_again;
    bool has_recorded_enough;
    size_t recorded, repeated;    /* how many statements the recorder has had, and how many of them come again */
    const struct game_kind *kind; /* NULL until a statement belongs to the game */
    void *game;
    struct judge *judge;
    struct frame_recorder *recorder;
    struct outcome outcome;
    struct builder builder;     /* leads to `game` */
    struct builder disclosures; /* so does this, with what the fog lets a side see, which is no event */

    void *whole;                /* with a fog of war: the game as it really is. Nothing but the fog looks at it */
    struct errors whole_errors; /* passes on only their causes */
    struct viewpoint view;
    bool is_whole_started;

    const char *named_ruleset;
    struct position named_at;
    const char *default_ruleset; /* of the file's format, in place of the kind of game's; or NULL */
    struct terms_filter terms;
    int header_line;
    struct agreement agreement;
    const char *scenario_title;
    const char *scenario_path;    /* of the file that a log names as its scenario, or NULL */
    bool starts_with_scenario;    /* of a Tiller game, and not with a save or a log */
    struct shared_ground *shared; /* by its saves; NULL until one is read */
    uint32_t unknown_flags;       /* in its saves */
    const char *open_files[LIMIT_SCENARIO_DEPTH + 1];
    size_t harmless_errors; /* those that cost this game no statement */
    struct position first_unmatched;
    bool ends_with_save; /* so far */
    bool is_started;
    bool has_stopped; /* at the turn that was asked for */
    bool is_over;     /* nothing more is to be read */
    bool is_broken;   /* the game could not be started */
};

struct read_context read_context_for(const char *path, struct input_options input, struct errors *errors);

/* NULL after an error. The caller closes it. */
struct reader *open_reader(const char *path, const struct read_context *context);

/* `path` names the game and sets its allowed folders. The errors' arena owns all that the replay makes, and the
 * replay stays where it is until it has ended. */
void replay_begin(struct replay *replay, const char *path, const struct replay_options *options, struct errors *errors);

/* Takes over the stream, which may be NULL after an error. */
void replay_feed(struct replay *replay, struct text_stream *stream);

/* Plays a VASSAL log or takes a save, from where the game's last VASSAL file ended. `path` outlives the replay. */
void replay_follow_log(struct replay *replay, const char *path);

/* In place of a stream: one statement that was read before. */
void replay_take(struct replay *replay, const struct grammar *grammar, const struct statement *statement);

/* Stops or begins the frames of a replay that wants them. */
void replay_draw(struct replay *replay, bool is_drawn);

/* Between two statements: frees all that it has outside the errors' arena, of which a copy can then be taken. It can go
 * on, or be dropped without replay_end. */
void replay_let_go(struct replay *replay);

/* Between two saves of a series that is judged, and has had no error. One that reads has had only the first of them. */
void replay_snapshot(struct snapshot *snapshot, struct replay *replay);

/* Must be called once; after it, `outcome` is complete. */
void replay_end(struct replay *replay);

/* After replay_end: whether the record's own rule set or scenario is of a game that extends the one that it was read
 * as. If so, the errors from `first_error` on are dropped, and the replay has begun again with that game. */
bool replay_begin_again(struct replay *replay, const char *path, size_t first_error);

/* All of that, for one file. */
void replay_file(struct replay *replay, const char *path, const struct replay_options *options, struct errors *errors);

/* The position at the end. False if there is none. */
bool replay_list(const struct replay *replay, struct listing *listing);

/* Brings `game` up to date with what the fog lets through. False if nothing more can be read. */
bool replay_disclose(struct replay *replay, const struct statement *next);

#endif
