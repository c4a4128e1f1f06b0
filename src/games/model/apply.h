/* Takes a record's statements through a journal, from its start to its end. */
#ifndef HEXLINT_GAMES_MODEL_APPLY_H
#define HEXLINT_GAMES_MODEL_APPLY_H

#include "games/model/journal.h"

/* For a game's `struct game_board`, which adds a `complete` that calls journal_complete. */
void *journal_create(const struct game_kind *kind, const struct game_options *options);
enum apply_result journal_apply(void *game, const struct statement *statement);
bool journal_start(void *game, struct judge *judge, struct position at);
const struct message *journal_finish(void *game);
bool journal_stops_before(void *game, const struct statement *statement, struct last_moment last);
size_t journal_count_units(const void *game);
bool journal_list(const void *game, struct listing *listing);
void journal_note_rejected(void *game, const struct statement *statement);

#define JOURNAL_BOARD                                                                                                  \
    .markup = journal_markup, .consults_rules = true, .start = journal_start, .finish = journal_finish,                \
    .count_units = journal_count_units, .list = journal_list, .note_rejected = journal_note_rejected

#endif
