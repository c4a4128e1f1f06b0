/* A model of the VASSAL engine as it logs a game of "Ford", with its list of steps to undo. */
#ifndef HEXLINT_TESTS_SUPPORT_VASSAL_PLAY_H
#define HEXLINT_TESTS_SUPPORT_VASSAL_PLAY_H

#include "support/simulation/dice.h"
#include "support/vassal_files.h"

enum { MODEL_UNITS = 6, MODEL_STEPS = 200 };

/* The even units are Blue's. One whose hex is NULL is not in the game. */
struct model_position {
    struct made_unit units[MODEL_UNITS];
    int turn;
    bool is_red_acting;
};

enum model_engine {
    ENGINE_MARKING,   /* its undos have the command UNDO */
    ENGINE_STACKING,  /* an older one, in which each step also makes a stack */
    ENGINE_REPORTING, /* likewise, with a module that reports each step */
    ENGINE_BARE,      /* an older one, in which a step may be one command */
    ENGINE_COUNT,
};

struct model_step {
    struct model_position position; /* after it */
    const char *text, *inverse;
    const char *report; /* its line of chat, or NULL */
    int standing;       /* the last played step that then stands, or 0 */
    bool is_undo;
};

/* Step 0 is the starting position. */
struct model {
    struct fixture *fixture;
    struct dice dice;
    enum model_engine engine;
    struct model_step steps[MODEL_STEPS];
    int last;
    int next_undo, first_undo; /* it can undo while the first is not below the second */
    int last_id;
};

/* The bench owns it. Two units of each side are alike in all but their ids. */
struct model *model_begin(struct fixture *fixture, uint64_t seed, enum model_engine engine);

struct model_position model_now(const struct model *model);
const char *model_new_id(struct model *model);

/* Any hex that is from `least` to `most` hexes from `centre`. */
const char *model_hex_near(struct model *model, const char *centre, int least, int most);

/* Logs one step that leads to this position, or only a line of chat. */
void model_play(struct model *model, struct model_position next);
void model_talk(struct model *model, const char *line);

/* False if there is nothing to undo. */
bool model_undo(struct model *model);

/* A file that starts after the step `first`, and ends with `last`; so a save if they are equal. */
void model_write(const struct model *model, const char *path, int first, int last, int saved);

/* A log of only the steps that stand. */
void model_write_standing(const struct model *model, const char *path);

/* The number of seeds to try: HEXLINT_SEEDS, or else `usual`. */
int model_seed_count(int usual);

#endif
