/* A VASSAL game on its way into statements. Only this folder includes it.
 *
 * After each step, the pieces that it touched are looked at through the mapping, and compared with what has been
 * stated of them. So an undone step needs only to be passed over, and a later log only to be looked at whole.
 *
 * A doubt, and so the evidence of a statement, is the id of a message without arguments, marked with N_. */
#ifndef HEXLINT_READ_VASSAL_TRANSLATE_TRANSLATION_H
#define HEXLINT_READ_VASSAL_TRANSLATE_TRANSLATION_H

#include "read/reader.h"
#include "read/vassal/file/timeline.h"
#include "read/vassal/module/battlefield.h"
#include "read/vassal/translate/play.h"
#include "read/vassal/translate/viewer.h"
#include "record/queue.h"
#include "record/unit_values.h"

/* A piece, as far as the viewer can see it. */
struct look {
    enum view_of_piece view;
    struct piece_place place;
    const char *location;
    uint64_t state; /* a hash of its properties */
    int cell;
    const struct mapping_row *tile; /* if it is terrain */
    struct properties watched;      /* those of its own that the mapping watches */

    bool is_unit;
    bool is_doubtful;   /* it may be no unit, or of another side or arm */
    bool is_concealed;  /* from the enemy */
    bool lacks_row;     /* in the mapping's table of pieces */
    bool is_complete;   /* it has a value for each column of that table */
    bool is_eliminated; /* by where it lies */
    const char *side;
    const char *strength;
    const char *values[LIMIT_FIELDS]; /* for the fields of "unit"; NULL where unknown */
};

/* What has been stated of a piece, and of those that it has replaced. */
struct counter {
    const char *id, *name; /* of the present one */
    struct look look;
    const char *unit_id;  /* NULL until it has been declared */
    struct look declared; /* the unit as the statements so far leave it */
    int identities;
    const struct counter *parent;
    int file;       /* the last that had it */
    int last_moved; /* on the translation's count of changes */

    /* On its count of phases: */
    int attacked_in, was_attacked_in;
    int acted_in, left_in;
    int doubted_in;
    const char *doubt; /* why, in that phase, what it does may not add up with what it did */
    int first_run;     /* in which it acted, in the phase in which it last did */
    int left_cell;
    struct counter_play play;
    struct counter *next;
};

/* What the mapping finds of the game's course; NULL and 0 where it finds nothing. */
struct course_reading {
    bool has_turn;
    int turn;
    const char *acting, *phase;
};

/* What shows that a turn may have passed, though nobody moved its marker. Files are known by their count. */
struct turn_signs {
    int run;                /* counts on whenever one may have */
    const char *last_actor; /* a side */
    int last_played_file, last_acted_file;
    int own_file, other_file; /* in this phase, the last in which its side acted, and in which another moved */
    bool is_interrupted;      /* in this phase, another has moved after its side had acted */
    struct word_list phases;  /* of this turn so far, by side and kind */
};

struct last_drag {
    uint64_t place; /* a hash */
    int step;
};

/* What one reading through a file tells before it is translated. */
struct prepass {
    struct save_metadata metadata;
    struct timeline_file entry;
    bool has_play; /* its steps are wanted; as a log's scenario, the first file gives only its set-up */
    bool has_new_steps;
    struct word_list passwords;
    bool has_turn, has_acting;
    struct table drags; /* of struct last_drag, by the id of a piece */
};

enum manner {
    MANNER_OF_SETUP,
    MANNER_OF_PLAY,
    MANNER_UNJUDGED,
    MANNER_OF_MISMATCH, /* unjudged, and reported */
};

/* The file that gives the terrain: the user's, or else the mapping's. */
struct terrain_file {
    const char *path;         /* NULL if there is none */
    struct position named_at; /* in the mapping; zeroed for the user's */
    int origin;               /* the cell under its 0,0 */
    bool is_odd_shifted;
    bool is_whole_board;      /* it leaves nothing of the ground unknown, but for these */
    struct word_list unknown; /* words of the statement "unknown" */
};

/* The errors' arena owns it. */
struct translation {
    struct vassal_session *session;
    struct errors *errors;
    const struct grammar *grammar;
    struct viewer viewer;
    const struct mapping *mapping;
    struct layout_cache layouts;
    struct timeline *timeline;
    struct battlefield field;
    const char *field_boards;  /* that were picked for it */
    const char **base_terrain; /* by cell: what lies under the tiles, or NULL */
    bool *in_area;             /* by cell: whether an area of the terrain file has it */
    struct terrain_file terrain;

    struct table counters; /* by the ids of their pieces, present and former */
    struct table unit_ids; /* as a set */
    struct counter *first_counter, *last_counter;
    struct word_list sides;
    int file_count, change_count, mask_count;
    const char *last_path, *last_version;
    bool has_fog;

    struct course_reading course, stated;
    struct turn_signs turns;
    struct play play;
    int phase_count;
    bool has_begun, has_declared_play;
    bool is_acting_unknown, is_turn_unknown;
    struct {
        struct event_memory *of_each;
        struct properties kept; /* the groups of events without a verb */
        int kept_in;            /* on the count of phases */
        int unpaired_in;        /* the last phase in which events and their values did not pair up */
    } events;
};

/* What waits for the end of a phase; see event_statements.c. Free its queue. */
struct held_statements {
    struct statement_queue queue;
    size_t count;
    struct statement_sink to_queue, to_reader;
    struct held_line *lines;
    size_t line_count;
    int phase; /* in which the first of them came */
};

/* The translation of one file. */
struct file_translation {
    struct translation *game;
    struct prepass prepass;
    struct game_state state;
    struct arena arena;   /* owns the prepass */
    struct arena scratch; /* is cleared before each step */
    const char *path;
    struct builder *out;
    struct held_play play;
    int ending; /* the verb for a phase that it leaves open, if it is the last of a game with held play; else 0 */
    enum manner manner;
    const char *doubt;   /* why this step's events may not have happened, or NULL */
    bool is_bare;        /* only the ground is wanted, to be painted */
    bool is_catching_up; /* the state is a new file's, so a piece that it lacks is gone */
    size_t new_ids, late_returns, undone_steps, unjudged_moves, lost_attacks, unused_values;
    struct held_statements held;
    bool failed;
};

/* prepass.c: reads the file once, and for the first of a game also finds its module, mapping and hexes. */
bool prepass_run(struct file_translation *file, const char *path, const struct read_context *context);

/* A part of that: gives the file a game with this module and its mapping. False after an error, and without a module. */
bool prepass_begin_game(struct file_translation *file, const struct module *module, const struct read_context *context);

/* statements.c: they stand at the present step. */
static inline const struct hex_notation *notation_of(const struct file_translation *file)
{
    return file->game->mapping->notation;
}

void begin_statement(struct file_translation *file, int verb);
void begin_common_statement(struct file_translation *file, enum common_verb verb);
void begin_terrain(struct file_translation *file, const char *terrain);
void add_cell(struct file_translation *file, int field, int cell);
void end_statement(struct file_translation *file, const char *evidence); /* marks the step; with evidence, inferred */
void declare_side(struct file_translation *file, const char *side);      /* once; not within another statement */
struct unit_value marked_word(const char *word); /* of a mapping, where "~" marks an estimate; may be NULL */
bool sets_flag(const char *value);               /* of a mapping */
struct position step_position(const struct file_translation *file);
void add_note(struct file_translation *file, const struct message *note); /* once */

/* look.c. The scratch arena owns the look's texts. `piece` is NULL for one that a later log lacks. */
struct look look_at(struct file_translation *file, const struct piece *piece);
int cell_of_place(struct file_translation *file, struct piece_place place);
/* Of the arm that it has, or is estimated to; else of the game's first. */
const struct arm_notation *arm_of_look(const struct translation *game, const struct look *look);

/* pieces.c */
void translate_pieces(struct file_translation *file);

/* The counter already has its new look. */
struct change {
    struct counter *counter;
    struct look before;
    int last_moved; /* likewise before */

    bool is_new;
    struct piece_place gone_from; /* if the piece has been removed */
    int gone_from_cell;

    bool has_new_id;
    bool has_rivals; /* the new piece might as well be that of another counter */
    bool is_guessed; /* it looks different, and may be none of this counter's */
};

/* identity.c: makes one change of a piece that is gone and a new one in its place. Returns the new count. */
size_t match_new_pieces(struct file_translation *file, struct change *changes, size_t count);

/* mismatch.c */
void translate_mismatches(struct file_translation *file, const struct change *changes, size_t count);
void translate_version(struct file_translation *file);

/* units.c */
void translate_units(struct file_translation *file, struct change *changes, size_t count);

/* ground.c */
bool translate_field(struct file_translation *file);
void translate_tiles(struct file_translation *file, int cell, const struct mapping_row *changed);
void translate_features(struct file_translation *file, const struct look *before, const struct look *now);

/* terrain_choice.c: finds the terrain file, and where it lies on the hexes. Where moves are judged by their ends, a file
 * with a "map" gives the whole board, and only its hexes are left. False after an error. */
bool choose_terrain_file(struct file_translation *file, const struct read_context *of_game);

/* terrain_file.c. `take` and these give false after an error. The errors are those of `of_game`. */
struct terrain_reader {
    bool (*take)(void *user, struct statement *statement);
    void *user;
};

bool read_terrain_file(const struct translation *game, const struct terrain_file *terrain,
                       const struct read_context *of_game, struct terrain_reader reader);
bool translate_terrain_file(struct file_translation *file, const struct read_context *of_game);

/* course.c */
void read_course(struct translation *game, const struct game_state *state, struct course_reading *course,
                 struct arena *scratch);
void translate_opening(struct file_translation *file);
void translate_course(struct file_translation *file);
bool is_before_play(const struct file_translation *file);

/* Before a side acts: begins its phase, if the mapping does not show who is acting or the players have not. */
void translate_action(struct file_translation *file, const char *side);

/* After that, if it is a move and no retreat. */
void note_move(struct translation *game, const char *side);

/* After that, for each unit that acts. Gives why what it does is for review at most, or NULL. */
const char *note_actor(struct file_translation *file, struct counter *counter);

/* events.c */
void translate_events(struct file_translation *file, const struct change *changes, size_t count);
void translate_chat(struct file_translation *file); /* a part of that */

/* event_statements.c: at the end of a phase or a file, hands on the statements that have been held back. */
void release_events(struct file_translation *file);

/* piece_listing.c: what "inspect" lists of a VASSAL file. The errors' arena owns the listing. These give false after an error. */

/* The pieces of a save, or of a log after its last step. */
bool list_pieces(const char *path, const struct read_context *context, struct listing *listing);

/* The boards of a module. */
bool list_boards(const char *path, const struct read_context *context, struct listing *listing);

#endif
