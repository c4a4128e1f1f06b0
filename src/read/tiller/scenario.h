/* A scenario or a save, which has the same layout, as it stands, without its companions. */
#ifndef HEXLINT_READ_TILLER_SCENARIO_H
#define HEXLINT_READ_TILLER_SCENARIO_H

#include "read/reader.h"

struct counter {
    const char *path; /* into the order of battle; several counters may share one */
    int facing;       /* one of six bits, clockwise from the north-east corner */
    int strength;
    int slot, fatigue, movement;
    const char *extra; /* fields that only other versions have, or NULL */
    uint32_t flags;
    int x, y;
    int arrival; /* 0 on the map; else the number of its group of reinforcements, which enters at x,y */
    struct position at;
};

struct scenario_bridge {
    int x, y;
    int axis; /* 1 north-south, 2 north-east, 4 south-east */
    int strength;
    struct position at;
};

struct scenario_objective {
    int x, y;
    int points; /* 0 if they are not one number; -1 seems to mark an exit */
    struct position at;
};

enum { LOSS_KINDS = 4 }; /* infantry, cavalry, artillery and supply */

struct companion {
    const char *name;
    struct position named_at;
};

struct scenario {
    struct position at;
    int version;
    bool is_save, is_mailed;
    const char *title;
    int day, minutes;
    int side_to_move, phase, turn, last_turn;
    struct companion map, order_of_battle, parameters;
    bool skips_counters;
    struct counter *counters;
    size_t counter_count;
    struct scenario_bridge *bridges;
    size_t bridge_count;
    struct scenario_objective *objectives;
    size_t objective_count;
    bool has_losses;
    int losses[LOSS_KINDS][2]; /* of each side so far */
};

bool scenario_recognise(const char *start_of_text);

/* The errors' arena owns what is read. False after an error. */
bool scenario_read(struct scenario *scenario, struct text_stream *stream, const struct read_context *context);

/* Finds the same errors, but only counts the counters. */
bool scenario_read_without_counters(struct scenario *scenario, struct text_stream *stream,
                                    const struct read_context *context);

#endif
