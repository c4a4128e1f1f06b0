/* A made-up, lawful game of Napoleon at Waterloo, as large as a real one. */
#ifndef HEXLINT_BENCH_WATERLOO_H
#define HEXLINT_BENCH_WATERLOO_H

#include <stdbool.h>
#include <stdio.h>

/* False if writing fails. */
bool waterloo_write(FILE *file);

#endif
