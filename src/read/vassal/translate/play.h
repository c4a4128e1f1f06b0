/* Play in a game whose moves are judged by their ends (hex_notation.moves_by_ends).
 *
 * A log shows a piece being dragged, and not why; that often shows only in what comes later. So all that a file has to
 * say is held back as acts. At its end, the drags are sorted into moves and the results of attacks, and are given in
 * their turns and phases. */
#ifndef HEXLINT_READ_VASSAL_TRANSLATE_PLAY_H
#define HEXLINT_READ_VASSAL_TRANSLATE_PLAY_H

#include "base/memory/word_list.h"
#include "record/hex_fields.h"
#include "record/queue.h"

struct change;
struct counter;
struct file_translation;

enum { NO_PHASE = -1, NO_TURN = -1 };

/* A place in the sequence of play. Each part may be unknown. */
struct stage {
    int turn;
    const char *side;
    int phase;
};

enum act_kind {
    ACT_DRAG,
    ACT_MARKER, /* what shows the turn, the side or the phase has changed */
    ACT_DIE,    /* dice were rolled */
    ACT_ATTACK, /* this and the following stand for the next statement that is held */
    ACT_EVENT,  /* any other that needs a phase */
    ACT_BREAK,  /* a unit is not as the last file left it */
    ACT_STATEMENT,
};

/* A piece that goes from one cell to another; one of them may be OFF_FIELD. */
struct drag {
    struct counter *counter;
    const char *unit, *facing;
    int from, to;

    /* Of the cell that it leaves: */
    bool touches_enemy, is_in_reach, is_shared;
    bool follows_enemy; /* it goes where an enemy has last been */
    bool has_fought;    /* in the last attack */
    bool is_eliminated; /* it goes where the mapping has the eliminated, or is deleted */

    /* Steps whose pieces overlap, with no other drag between them, make one march. */
    int march;
    int place;                           /* among those drags of its piece in that march that stay on the hexes */
    struct act *before, *goes_on, *last; /* of those; or NULL */
    struct act *again;                   /* its piece's next drag otherwise, or NULL */

    /* What it turns out to be: */
    bool is_merged; /* another drag has taken it in */
    bool is_move, is_result;
    bool stays; /* in the present phase, whoever's that is */
    bool is_unjudged, is_given;
};

/* The file's arena owns it. */
struct act {
    enum act_kind kind;
    int step;
    const char *side;  /* of a drag or an attack; may be NULL */
    const char *doubt; /* why it is for review at most, or NULL */
    struct drag drag;
    struct stage shown;        /* by a marker */
    struct counter **fighters; /* that an attack names */
    size_t fighter_count;
    int target; /* the cell that it names, or OFF_FIELD */
    struct act *previous, *next;

    /* What lies ahead. An act is sure if it cannot be the result of an attack. */
    const struct act *next_sure, *next_sure_beyond; /* the second is outside this one's march */
    bool shows_combat;                              /* it, or one before the next sure act */
    int run;                                        /* the same for the moves that one side makes in a row */
};

struct act_list {
    struct act **items;
    size_t count;
};

/* Of one file. */
struct held_play {
    struct statement_queue statements;
    struct statement_sink outlet; /* the reader's own, while they are held */
    struct act *first, *last;
    struct act_list waiting; /* those that stand for no statement; so many of them are `linked` */
    size_t linked;
    struct act_list results; /* since the last attack, and not yet given */
    bool has_moves, has_marker, has_play_of_side;
    size_t unjudged;
};

/* Of a unit that was eliminated before the game's first file. */
struct earlier_loss {
    const char *side, *arm;
    int strength;
};

/* Of the game. */
struct play {
    const struct line_pattern *dice; /* for the reports of the module's buttons */
    int march;
    int attack_count, target; /* of those that have been given, and of the last */
    bool has_start;           /* the first position had a unit on the hexes, or one has been moved there since */
    struct earlier_loss *losses;
    size_t loss_count;

    struct stage held;                  /* what the markers show after the last act that is held */
    struct stage shown, followed;       /* and after the last that is given; and when play last went by them */
    bool have_moved, has_phase_changed; /* since then */
    bool is_stale;                      /* since then, play has shown them to be wrong */
    struct stage now, stated;           /* where play is, and where the statements are */
    struct word_list phases;            /* of the stated turn, by side and kind */
    int phase_count;
    bool is_fighting; /* the side's combat has begun, which in some games has no phase of its own */
    bool has_break;   /* play is missing since the stated phase */
    bool has_attack;  /* in that phase */
    bool is_guessed;  /* which phase it is now */
};

/* Of a counter. Its acts are those of the present file. */
struct counter_play {
    struct act *last_held;
    const char *doubted_unit; /* if its last statement was a doubtful drag to `doubted_cell`; else NULL */
    int doubted_cell;
    int file;
    int left_cell, fought_in, moved_in;
};

/* held_acts.c */
void hold_play(struct file_translation *file);
void hold_markers(struct file_translation *file);
void hold_dice(struct file_translation *file);
bool holds_play(const struct file_translation *file); /* and the present step is play */

/* Of a unit, from the cell that has been stated of it to that of its look. It leaves that as stated. */
void hold_drag(struct file_translation *file, struct counter *counter, const char *doubt);

/* Before the drags of a step. */
void find_march(struct file_translation *file, const struct change *changes, size_t count);

/* Whether the counter was dragged off the hexes in the present march. */
bool has_just_left(const struct file_translation *file, const struct counter *counter);

/* play.c: gives all that is held, and the file's ending. */
void release_play(struct file_translation *file);

bool is_move_of(const struct act *act, const char *side); /* `act` may be NULL, here and in the next */
bool is_play_of(const struct act *act, const char *side);
bool has_moved(const struct play *play, const struct act *act);                     /* its piece, in this phase */
const char *guess_side(const struct file_translation *file, const struct act *act); /* whose turn it is */
void follow_markers(struct file_translation *file, const char *side); /* which acts, if they do not say who does */
void begin_combat(struct file_translation *file);

/* For a move or an attack by another side than the one that acts, and for a move after the combat has begun. */
void place_stray_act(struct file_translation *file, struct act *act);

/* Gives the results that wait, and then the turns and phases up to where play is now. */
void go_on(struct file_translation *file, bool is_for_attack);

/* drags.c */
void take_drag(struct file_translation *file, struct act *act);

/* results.c */
int drag_length(const struct file_translation *file, int from, int to); /* -1 if either is off the hexes */
struct act *last_of_march(struct act *act);
bool may_be_result(const struct file_translation *file, struct act *act);
/* Whether a retreat of a friend has ended in its hex since the last attack, or is the next drag and does. */
bool is_displaced(const struct file_translation *file, const struct act *act);

void give_drag(struct file_translation *file, struct act *act, const struct event_notation *event);
void give_place(struct file_translation *file, const struct drag *drag); /* which nothing judges */
void add_result(struct file_translation *file, struct act *act);

/* With `may_be_over`, nothing shows that the other side's moves have not begun among them. */
void give_results(struct file_translation *file, bool may_be_over);

/* stages.c */
bool is_moving_phase(const struct file_translation *file, int phase);
int find_phase(const struct file_translation *file, int first, bool has_moves); /* from `first` on, or NO_PHASE */
bool is_same_side(const char *one, const char *other);                          /* false if either is NULL */
bool is_same_stage(struct stage one, struct stage other);
bool is_first_stage(const struct file_translation *file, struct stage stage);
bool is_side_shown(const struct play *play);
bool is_phase_shown(const struct play *play);

/* What is judged at the end of the stated phase is for review at most. */
void doubt_phase_end(struct file_translation *file, const char *doubt);

/* The first gives the turns and phases up to where play is now, and the second only those before that. */
void state_stage(struct file_translation *file, bool is_for_attack);
void state_passed_stages(struct file_translation *file, bool is_played_on);

#endif
