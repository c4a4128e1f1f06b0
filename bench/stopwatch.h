/* Runs other programs, and measures them as whole processes. */
#ifndef HEXLINT_BENCH_STOPWATCH_H
#define HEXLINT_BENCH_STOPWATCH_H

#include <stdbool.h>

enum { MOST_WORDS = 12, MOST_PROOFS = 3 };

struct contestant {
    const char *words[MOST_WORDS];   /* the program and its arguments; ends at the first NULL */
    const char *proofs[MOST_PROOFS]; /* what the last 64 KiB of its output must hold; likewise */
    const char *preparation;         /* a shell command before each run, which is not timed; or NULL */
    double seconds;                  /* by the wall clock: the least of its runs */
    double megabytes;                /* resident at the peak: the most of its runs */
};

/* Runs the contestants in turn, again and again, so that a busy spell of the machine hits all alike. Slow ones get fewer rounds. False, after a
 * message, if one could not be run, exited with anything but 0 or lacks a proof. Their output goes to the file
 * `output`. */
bool stopwatch_race(struct contestant *contestants, int count, int rounds, const char *output);

#endif
