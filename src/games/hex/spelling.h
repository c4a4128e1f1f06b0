/* Puts units and their state into the log's words, for statements that the game dictates. Each function
 * adds to the end of a line, with a blank before it. */
#ifndef HEXLINT_GAMES_HEX_SPELLING_H
#define HEXLINT_GAMES_HEX_SPELLING_H

#include "games/hex/state/battle.h"

/* The verb and the unit's id; this one starts a line. */
void spell_start(struct buffer *line, const char *verb, const char *id);

void spell_word(struct buffer *line, const char *word);
void spell_cell(struct buffer *line, const struct board *board, uint32_t cell);

/* These add nothing for what is not stated. */
void spell_facing(struct buffer *line, const struct unit_state *state);
void spell_amount(struct buffer *line, const char *key, struct amount amount, bool is_estimate);
void spell_name(struct buffer *line, const struct unit *unit);

/* The keys of "set" that lead from one state to the other. */
void spell_changes(struct buffer *line, const struct unit_state *from, const struct unit_state *to);

/* A whole "unit" statement. `parent` is an id, or NULL. */
void spell_unit(struct buffer *line, const struct battle *battle, const struct unit *unit, const char *parent);

/* Adds a hex to the "seen" statements that are being dictated; `*count` starts at 0. NOWHERE ends them. */
void dictate_seen_hex(struct dictation *out, const struct board *board, uint32_t cell, size_t *count,
                      struct position at);

/* The length of what the ids of a unit's counters share: "1.3.2" of "1.3.2/s1". */
int id_stem_length(const char *id);

/* The id of a family's counter number `number`, from 1. NULL when memory runs out. */
const char *id_of_counter(struct arena *arena, const char *relative, bool is_skirmisher, int number);

#endif
