/* Whether anything was judged at all, and whether a file that may hold a game was passed over. */
#ifndef HEXLINT_REPLAY_COVERAGE_H
#define HEXLINT_REPLAY_COVERAGE_H

#include "read/record_file.h"
#include "replay/replay.h"

/* Gives the outcome a gap if there was no unit, none of the wanted turns, or no rule that could run. */
void coverage_note_gap(struct replay *replay);

/* A set that came with the game and runs no house rule does not mend a game in which, without it, no rule could run. */
void coverage_hold_against(struct outcome *outcome, const struct outcome *strict);

/* Gives the outcome a gap for a file that was passed over. */
void coverage_note_unused_file(struct outcome *outcome, const char *path, enum gap_kind kind);

/* The same, unless it is UNREAD_NOTHING. True if it did. */
bool coverage_note_unread_file(struct outcome *outcome, const char *path, enum unread_kind kind);

#endif
