/* Made-up, lawful records of the four games beside the hex game. */
#ifndef HEXLINT_BENCH_JOURNALS_H
#define HEXLINT_BENCH_JOURNALS_H

#include <stdio.h>

/* Units come in pairs of enemies. Only the first pairs act, so more of them change no event. */
struct journal_plan {
    int pairs;
    int acting_pairs;
};

void journal_write_flank(FILE *out, struct journal_plan plan);
void journal_write_trench(FILE *out, struct journal_plan plan);
void journal_write_delaguerre(FILE *out, struct journal_plan plan);
void journal_write_campaign(FILE *out, struct journal_plan plan);

#endif
