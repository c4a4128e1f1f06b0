/* Parts of the statements that the game works out itself: between two saves, and in the fog of war. */
#ifndef HEXLINT_GAMES_HEX_STATEMENTS_H
#define HEXLINT_GAMES_HEX_STATEMENTS_H

#include "games/hex/state/battle.h"
#include "record/unit_values.h"

/* Begins a statement whose first field names this unit. */
void build_begin_event(struct builder *out, enum hex_verb verb, const char *id, struct position at);

/* Ends it as "inferred" from the evidence, or as "observed" if that is NULL. */
void build_end_event(struct builder *out, const struct message *evidence);

void build_board_cell(struct builder *out, int field, const struct board *board, uint32_t cell);

/* These are not known where the state leaves them open. */
struct unit_value facing_value(const struct unit_state *state);
struct unit_value men_value(const struct unit_state *state);
struct unit_value guns_value(const struct unit_state *state);

/* The keys of "set" that lead from one state to the other. */
void build_state_changes(struct builder *out, const struct unit_state *from, const struct unit_state *to);

/* The fields of "unit". `parent` is an id, or NULL. */
void build_declaration(struct builder *out, const struct battle *battle, const struct unit *unit, const char *parent);

/* Gives a whole "fog" statement, and begins "seen". Add hexes with build_seen_hex, and end with build_end_list. */
void build_begin_fog(struct builder *out, const char *side, struct position at);
void build_seen_hex(struct builder *out, const struct board *board, uint32_t cell);

#endif
