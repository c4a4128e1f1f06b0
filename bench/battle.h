/* A made-up battle that keeps every rule of the set "historical". */
#ifndef HEXLINT_BENCH_BATTLE_H
#define HEXLINT_BENCH_BATTLE_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

/* The front is made of equal sectors, so more units make it longer and no denser. */
enum { UNITS_OF_SECTOR = 40 };

struct battle_plan {
    int sectors;
    int turns;
    uint64_t seed;
};

/* Writes an event log. False if memory ran out, or if too few units could act lawfully. */
bool battle_write(FILE *out, struct battle_plan plan);

/* The moves, shots and melees of that log; and its lines that begin a turn or a phase. */
long battle_count_actions(struct battle_plan plan);
long battle_count_clock_lines(struct battle_plan plan);

#endif
