/* What the rows of the benchmark share. Each row makes its games in the current folder, proves them lawful, measures,
 * and prints its lines of the table. It returns false after a message; a missed target is no failure. */
#ifndef HEXLINT_BENCH_BENCH_H
#define HEXLINT_BENCH_BENCH_H

#include "base/attributes.h"
#include "battle.h"
#include "stopwatch.h"

enum { SECTORS = 400 / UNITS_OF_SECTOR, SCALE = 10, ROUNDS = 9, LONGEST_TEXT = 4096 };

struct bench {
    const char *hexlint;
    const char *corpus; /* the folder of real Tiller files, or NULL */
    bool is_small;      /* the games are cut down for a profiler */
    bool only_makes;    /* the games, and runs nothing on them */
};

/* `small` is for a profiler. */
int bench_size(const struct bench *bench, int full, int small);

/* Like stopwatch_race, but does nothing if only the games are wanted. */
bool bench_race(const struct bench *bench, struct contestant *contestants, int count, int rounds);

/* Closes the file, which may be NULL. */
bool bench_finish_file(FILE *file, const char *path, bool is_complete);
bool bench_make_folder(const char *path);

bool bench_prove_clean(const struct bench *bench, const char *path);

/* Writes the log, and proves that every event is read, every rule is checked, and nothing is found. */
bool bench_make_battle(const struct bench *bench, const char *path, struct battle_plan plan);

void bench_print(const struct bench *bench, const char *measure, const char *target, bool is_met, const char *format,
                 ...) PRINTF_LIKE(5, 6);

bool is_same_memory(const struct contestant *larger, const struct contestant *smaller);

/* rows_logs.c */
bool row_events(const struct bench *bench);
bool row_xml(const struct bench *bench);
bool row_scenario(const struct bench *bench);
bool row_waterloo(const struct bench *bench);
bool row_archive(const struct bench *bench);
bool row_growth(const struct bench *bench);
bool row_side(const struct bench *bench);

/* rows_saves.c */
bool row_series(const struct bench *bench);
bool row_memory(const struct bench *bench);
bool row_keep(const struct bench *bench);

/* rows_html.c */
bool row_html(const struct bench *bench);

#endif
