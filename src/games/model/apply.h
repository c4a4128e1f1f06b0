/* Takes a record's statements through a journal, from its start to its end. */
#ifndef HEXLINT_GAMES_MODEL_APPLY_H
#define HEXLINT_GAMES_MODEL_APPLY_H

#include "games/model/journal.h"

/* For a game's `struct game_board`, whose `complete` and `create` call the first two. */
void journal_complete(struct game_kind *kind, const struct vocabulary *of_board);
void *journal_create(const struct game_kind *kind, const struct journal_form *form, struct errors *errors);
enum apply_result journal_apply(void *game, const struct statement *statement);
bool journal_start(void *game, struct judge *judge, struct position at);
const struct message *journal_finish(void *game);
int journal_turn_of(const void *game, const struct statement *statement);
size_t journal_count_units(const void *game);
bool journal_list(const void *game, struct listing *listing);
void journal_note_rejected(void *game, const struct statement *statement);

#define JOURNAL_FUNCTIONS                                                                                              \
    .consults_rules = true, .start = journal_start, .finish = journal_finish, .count_units = journal_count_units,      \
    .list = journal_list, .note_rejected = journal_note_rejected

#endif
