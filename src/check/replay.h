/* Runs one game: takes statements from readers, stacks a log over its scenario, and brings game and
 * rule set together when the set-up ends. */
#ifndef HEXLINT_CHECK_REPLAY_H
#define HEXLINT_CHECK_REPLAY_H

#include "check/library.h"
#include "check/outcome.h"
#include "games/game.h"
#include "read/reader.h"

/* What reading any input may need. */
struct input_options {
    const char *game_folder; /* may be NULL */
    const struct profile *profile;
};

struct replay_options {
    struct input_options input;
    struct library *library;       /* NULL where only the position is wanted */
    const struct ruleset *ruleset; /* NULL leaves the choice to the record */
    struct rule_choices choices;
    bool stops_early;
    int last_turn; /* after which it then stops */
};

struct replay {
    const struct replay_options *options;
    struct read_context context;
    const struct game_kind *kind;
    void *game;
    struct judge *judge;
    struct outcome outcome;
    const char *named_ruleset;
    struct position named_at;
    const char *open_files[LIMIT_SCENARIO_DEPTH + 1];
    bool is_started;
    bool is_over;   /* nothing more is to be read */
    bool is_broken; /* the game could not be started */
};

struct read_context read_context_for(const char *path, struct input_options input, struct errors *errors);

/* `path` names the game and sets its territory. The errors' arena owns all that the replay makes. */
void replay_begin(struct replay *replay, const char *path, const struct replay_options *options, struct errors *errors);

/* Takes over the stream, which may be NULL after an error. */
void replay_feed(struct replay *replay, struct text_stream *stream);

/* Must be called once; after it, `outcome` is complete. */
void replay_end(struct replay *replay);

/* All three, for one file. */
void replay_file(struct replay *replay, const char *path, const struct replay_options *options, struct errors *errors);

/* The position at the end. False if there is none. */
bool replay_list(const struct replay *replay, struct listing *listing);

#endif
