/* A kind of game: the words that its game file declares, and the board that runs it behind one table of functions. */
#ifndef HEXLINT_GAMES_GAME_H
#define HEXLINT_GAMES_GAME_H

#include "base/text/listing.h"
#include "draw/pieces.h"
#include "games/file/game_file.h"
#include "record/builder.h"
#include "record/stocked_unit.h"
#include "rules/judge/judge.h"

enum apply_result {
    APPLIED,
    APPLY_ERROR,   /* the statement was lost, and the replay can go on */
    APPLY_ABORTED, /* nothing that follows could be understood */
};

/* A piece is a row of one type in the game's store, and is drawn again when that row is written. */
struct piece_rows {
    struct store *store;
    int type;
    size_t count;
    uint64_t epoch; /* changes with whatever else a piece shows, and then all are drawn again */
};

/* A unit, a place or any other value of a statement. */
struct named_value {
    const char *id;
    const char *name; /* may be NULL */
};

/* Set `arena`, which owns the list. Its texts must last as long. */
struct named_values {
    struct arena *arena;
    struct named_value *items;
    size_t count;
};

static inline void named_values_add(struct named_values *values, const char *id, const char *name)
{
    if (id)
        ARENA_APPEND(values->arena, values->items, values->count, (struct named_value){id, name});
}

/* How a kind of game draws itself. Texts may be made in the drawing's arena. */
struct game_drawing {
    /* The scale, the sides, and the shapes and places that never change. Asked once, at the end. */
    void (*draw_ground)(const void *game, struct drawing *ground);

    struct piece_rows (*find_pieces)(void *game);
    struct piece_drawing pieces;

    /* Adds what an item of a statement stands for, if the game knows that. It has not taken or checked the statement yet. */
    void (*look_up)(const void *game, const struct field *field, const struct item *item, struct named_values *found);

    /* The clock and the shapes that hold now, once the pieces are drawn. `cause` is the statement that is being applied or
     * has just been, for an arrow; or NULL. This is also asked whenever a finding is made. */
    void (*draw_position)(const void *game, const struct statement *cause, struct drawing *position);

    /* The shapes that explain a finding which has just been made. The pieces that the finding names are
     * singled out without this. May be NULL. */
    void (*draw_cause)(const void *game, const struct involvement *involved, const struct finding *finding,
                       struct drawing *cause);

    /* Sets `unseen_by` in the pieces of a cause, with `sight` in hexes. May be NULL. */
    void (*mark_unseen)(const void *game, int sight, struct drawing *cause);
};

/* One side's view of a game. */
struct viewpoint {
    const char *side;
    int sight;     /* in hexes */
    bool is_stale; /* the game's own note: something was withheld since the last disclosure */
};

/* One step from the present position to a save. */
struct save_step {
    const void *saved; /* a game that holds the save as its set-up */
    struct position at;
    int first_side;              /* the number of the side that moves first in a turn, or -1 to leave it to the game */
    bool is_unfinished;          /* the player may still change what the save shows */
    bool is_order_guessed;       /* nothing shows that `first_side` is right */
    bool is_out_of_order;        /* this save or the last may be, among those of its phase */
    int sight;                   /* in hexes, if the game is one side's view */
    struct builder *disclosures; /* if so, this is told of an enemy that has only gone out of sight; else NULL */
};

/* How two saves of one phase follow each other. */
struct succession {
    bool is_reversed; /* the second is the earlier, or likelier to be */
    bool is_shown;
    bool are_rivals; /* neither leads to the other: the turn was played twice */
};

/* What a kind of game with saves and a fog of war has besides. What these emit is applied at once. */
struct save_support {
    /* Emits the events that led to the save. Returns what a report must say of the step, or NULL. */
    const struct message *(*catch_up)(void *game, const struct save_step *step, struct builder *out);

    /* Of two saves of one turn as set-ups: the evidence that `one` is the earlier. Negative for `other`. */
    int (*weigh_order)(const void *one, const void *other);

    /* Of two saves of one phase. `before` and `after` are positions of other phases, and may be NULL. */
    struct succession (*find_succession)(const void *one, const void *other, const void *before, const void *after);

    /* The fog of war is a stage before the game: `whole` takes every statement, and `seen` only what
     * these two let through. `disclose` is called before `whole` takes a statement, or with NULL when
     * `seen` must be up to date; it is false after an error. `relay` is called after. It gives `play` what the side
     * may know of the statement itself, and `out` what that discloses. */
    bool (*disclose)(void *whole, void *seen, struct viewpoint *view, const struct statement *next,
                     struct builder *out);
    void (*relay)(void *whole, const void *seen, struct viewpoint *view, const struct statement *statement,
                  struct builder *out, struct statement_sink play);

    /* Of a foreign file's listing, keeps what the side can see of the set-up `whole` that was read from it. */
    bool (*censor)(const void *whole, const struct viewpoint *view, struct listing *listing);

    /* Asks for the attacks that the side could make at the end to be tried in thought. Before `finish`. */
    void (*look_ahead)(void *game, const char *side);

    /* The record ends with a save. Emits that it is unfinished, if that was made in mid-phase. */
    void (*end_with_save)(const void *game, struct position at, struct builder *out);

    /* Gives a game the map of another, with as much of its ground as the fog and the inference ask of a save. The game
     * has no units yet. One that has no map gets a copy. One that has a blank map of that size borrows, so `source`
     * must outlive it. */
    void (*copy_ground)(void *game, const void *source);

    /* For a game that has so borrowed its ground, in place of "unit" statements; see record/stocked_unit.h. Those that
     * borrow from one source have one stock. The list and its ids outlive the game, which takes no further statement. */
    void (*stock_unit)(void *game, uint32_t number, const struct statement *statement);
    void (*declare_stocked)(void *game, const struct stocked_unit *units, size_t count);

    /* Between two steps. A game that reads has been set up from the same save, and started. */
    void (*snapshot)(struct snapshot *snapshot, void *game);
};

/* A game file, loaded. It is never changed once its board has completed it, so threads share it. */
struct game_kind {
    const struct game_board *board;
    const struct game_file *file;
    struct grammar *grammar;
    struct vocabulary *vocabulary;
    struct verb *verbs;          /* at first those of the grammar, in the file's order */
    struct game_type *types;     /* likewise, of the vocabulary */
    const char *default_ruleset; /* as the file names it; may be NULL */
    bool is_shipped;
    const struct save_support *saves; /* may be NULL */
    const void *form;                 /* the board's own */
};

struct frame_recorder;

struct game_options {
    struct errors *errors; /* whose arena owns the game */
    bool is_secret;        /* its errors name no unit that its record did not name */
    bool is_for_umpire;    /* the user may be told what the game keeps from its players */
    /* The game tells it when the set-up has ended, and of each statement that it plays. May be NULL. */
    struct frame_recorder *recorder;
};

/* Up to which a game is wanted: a time of day, a date, or with any other type a turn. */
struct last_moment {
    enum field_type type;
    int number;
};

/* The C that runs a game. */
struct game_board {
    const char *name;
    const char *base;                  /* the file in games/boards or games that a file without "extends" extends */
    const struct board_markup *markup; /* may be NULL */

    /* Called once, with the grammar and the vocabulary as far as the file tells them. It may change or replace them.
     * The errors' arena owns the kind. False after an error. */
    bool (*complete)(struct game_kind *kind, struct errors *errors);

    const struct game_drawing *drawing; /* may be NULL; its reports then have no picture */
    bool consults_rules;                /* even its position, such as the score, depends on the rule set */

    /* NULL when memory runs out. */
    void *(*create)(const struct game_kind *kind, const struct game_options *options);

    /* Takes the game's own statements, and "lacks" and "infers". */
    enum apply_result (*apply)(void *game, const struct statement *statement);

    /* Ends the set-up: called once, before the first ROLE_CLOCK statement or else before `finish`.
     * `judge` is NULL where only the position is wanted. False after an error. */
    bool (*start)(void *game, struct judge *judge, struct position at);

    /* The record has ended. Returns what a report must say of its scope, or NULL. */
    const struct message *(*finish)(void *game);

    /* Whether a statement that moves the clock lies past the moment. The replay then ends, and the game may let time
     * pass up to that. */
    bool (*stops_before)(void *game, const struct statement *statement, struct last_moment last);

    /* All that the record has declared so far. */
    size_t (*count_units)(const void *game);

    /* The position as it is now. False when memory runs out. */
    bool (*list)(const void *game, struct listing *listing);

    /* May be NULL. Takes a statement that had an error, as far as it was read, so that the game need not
     * report each later use of a name that it would have declared. */
    void (*note_rejected)(void *game, const struct statement *statement);
};

extern const struct game_board hex_board;
extern const struct game_board skirmish_board; /* De la Guerre, from its umpires' sheets */
extern const struct game_board flank_board;    /* miniatures on a table */
extern const struct game_board trench_board;   /* an assault against a defence that hexlint plays */
extern const struct game_board campaign_board; /* 1812, on a road map, day by day */

/* For games/game_cache.h, which loads each only once. `errors` is empty, and its arena owns the result, which the source
 * outlives. NULL after errors. */
const struct game_kind *game_kind_load(struct xml_source source, bool is_shipped, struct errors *errors);

/* For a board's `stops_before`: whether the statement, which moves the clock to this turn, lies past the moment. */
bool game_is_past(const struct statement *statement, int turn, struct last_moment last);

#endif
