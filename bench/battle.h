/* A made-up battle that keeps every rule of the set "historical". */
#ifndef HEXLINT_BENCH_BATTLE_H
#define HEXLINT_BENCH_BATTLE_H

#include "games/hex/board/geometry.h"
#include "support/simulation/dice.h"

#include <stdio.h>

/* The front is made of equal sectors, so more units make it longer and no denser. */
enum { UNITS_OF_SECTOR = 40, SECTOR_ROWS = 5, COLUMNS = 18, SIDES = 2, NO_PARTNER = -1, CHATEAU = 'c' };

struct battle_plan {
    int sectors;
    int turns;
    uint64_t seed;
    bool has_losses;
    int idle_sectors; /* more of the front, where nobody acts. They change no event */
};

enum troop { BATTALION, SKIRMISHER, CAVALRY, BATTERY, OFFICER, WAGON };

struct post {
    enum troop troop;
    int least_depth, most_depth; /* behind the front */
    int row;
    int strength;     /* men or guns */
    const char *keys; /* the others of its line in a log */
};

struct unit {
    const struct post *post;
    int side;
    int home_row;
    int partner; /* a skirmisher's parent, or a battalion's skirmisher */
    struct offset at;
    int strength;
};

struct ground {
    int skirmishers, battalions;
    char terrain; /* its letter on a Tiller map; 0 if it is clear */
};

struct battle {
    struct battle_plan plan;
    FILE *out; /* for the log; may be NULL */
    struct dice dice;
    int rows; /* like the next two, without the idle sectors */
    int side_size;
    struct unit *units; /* one side after the other */
    int *order;         /* a side's units, shuffled for each phase */
    struct ground *ground;
    int turn, side; /* to be played next */
    long losses;
};

struct battle_time {
    int year, month, day, hour, minute;
};

/* Sets the battle up. False if memory ran out; it must be closed either way. */
bool battle_open(struct battle *battle, FILE *out, struct battle_plan plan);
void battle_close(struct battle *battle);

/* False if too few units could act lawfully. */
bool battle_play_side(struct battle *battle);

struct battle_time battle_time_of(int turn);

/* Writes a whole event log. Returns its events as hexlint counts them, or 0 after a failure. */
long battle_write(FILE *out, struct battle_plan plan);

/* The moves, shots and melees of that log. */
long battle_count_actions(struct battle_plan plan);

#endif
