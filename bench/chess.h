/* Random legal games of chess, for pgn-extract to validate. */
#ifndef HEXLINT_BENCH_CHESS_H
#define HEXLINT_BENCH_CHESS_H

#include <stdint.h>
#include <stdio.h>

/* Writes PGN with moves in standard algebraic notation, and returns the number of half-moves. */
long chess_write(FILE *out, int games, uint64_t seed);

#endif
