/* What a rule found. A finding stands alone: a report needs no game state to show it. */
#ifndef HEXLINT_RULES_JUDGE_FINDING_H
#define HEXLINT_RULES_JUDGE_FINDING_H

#include "base/text/errors.h"
#include "draw/frames.h"

/* From the mildest to the gravest. */
enum verdict { VERDICT_UNKNOWN, VERDICT_REVIEW, VERDICT_VIOLATION, VERDICT_COUNT };

/* Indexed by verdict; NULL-terminated. */
extern const char *const verdict_names[];

/* How the event behind a finding is known. */
enum basis {
    BASIS_STATED,
    BASIS_TYPED,    /* stated, in a record that otherwise only infers such events */
    BASIS_OBSERVED, /* two saves prove it */
    BASIS_INFERRED, /* they suggest it */
    BASIS_AHEAD,    /* it has not happened; it was tried in thought */
};

enum scene_role { SCENE_BYSTANDER, SCENE_NAMED, SCENE_AT_FAULT };

struct scene_cell {
    int column, row;
    bool is_shifted;    /* by half a cell: down, or to the right where rows are staggered */
    bool is_marked;     /* the rule points at this place */
    const char *ground; /* what it is, such as "desert" */
    char ground_symbol;
    int piece_count; /* the rest describes the piece that matters most */
    enum scene_role role;
    const char *side;
    int side_number;
    const char *kind;
    char kind_symbol;
    const char *name; /* if the map names its cells, and does not count them */
};

/* A rectangle of the map, row after row. */
struct scene {
    struct scene_cell *cells;
    int width, height;
    bool has_staggered_rows;
};

struct finding_unit {
    const char *id;
    const char *name; /* may be NULL */
};

/* Why a place matters to a finding. */
struct reason {
    const char *tag; /* the letter that the place bears on a hex map */
    const struct message *place;
    const struct message *text; /* "closed: held by 1/46e Ligne (f1)" */
};

/* What a finding has besides when the game is drawn. */
struct illustration {
    size_t frame; /* of the animation */
    struct drawing cause;
    const char *statement;             /* the line of the record, as a log spells it; may be NULL or "" */
    const struct message *whole_event; /* that line in words; may be NULL */
    const struct message *event;       /* the same, with only the units of the finding and its cause; may be NULL */

    /* From the rule set */
    const struct message *measured, *limit; /* "5 hexes"; each may be NULL */
    struct reason *reasons;                 /* the units that they name are among the cause's pieces */
    size_t reason_count;
};

struct finding {
    /* From the rule set */
    const struct rule *rule;
    enum verdict verdict;
    const struct message *message;
    const struct message *missing; /* the fact that the record lacks, or NULL */
    bool is_sketched;              /* whether the game is to draw its scene */

    /* From the game */
    enum basis basis;
    const struct message *evidence; /* of an inferred event; else NULL */
    struct position at;
    int turn, last_turn;
    const struct message *when;          /* "11:15, French movement"; may be NULL */
    const char *side;                    /* may be NULL */
    const char *player;                  /* may be NULL */
    const char *place;                   /* where the first unit stands; may be NULL */
    const struct message *place_wording; /* if hexlint has worded that; else NULL */
    struct finding_unit *units;          /* those at fault come first */
    size_t unit_count;
    struct scene scene;

    const struct finding *inherited;         /* the breach of the scenario that this still is, or NULL */
    const struct illustration *illustration; /* NULL unless the game is drawn */
    const struct message *turn_name; /* what the game calls the turn, such as "10:05" or "day 3"; NULL for "turn N" */
    uint32_t missing_doubt;          /* `missing` as the game numbers it, or 0 */
    bool is_of_its_line;             /* it is about the game as it was at that line, even if it is found later */
};

struct involvement;

/* Is shown each finding as it is made, while the game is still in that state. The illustration belongs to the finding's
 * arena, and has only the rule set's part. */
struct observer {
    void (*see)(void *user, const struct involvement *involved, struct illustration *illustration,
                struct finding *finding);
    void *user;
};

struct unchecked {
    const struct rule *rule;
    const struct message *reason;
    bool is_partly_checked;
    bool is_waived;
};

struct judgement {
    struct finding *findings;
    size_t finding_count;
    struct unchecked *unchecked;
    size_t unchecked_count;
    const struct animation *animation; /* that the illustrations refer to; may be NULL */
    const struct rule **checked;       /* the rules that ran, in full or in part */
    size_t checked_count;
    struct finding *setup_breaches; /* of the standing rules, with no verdict and no message */
    size_t setup_breach_count;
    const struct bound_choices *choices; /* by which it was judged; NULL if it was not */
};

#endif
