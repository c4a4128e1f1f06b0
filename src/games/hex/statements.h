/* Parts of the statements that the game works out itself: between two saves, and in the fog of war. */
#ifndef HEXLINT_GAMES_HEX_STATEMENTS_H
#define HEXLINT_GAMES_HEX_STATEMENTS_H

#include "games/hex/state/battle.h"
#include "record/unit_values.h"

/* Begins a statement whose first field names this unit. */
void build_begin_event(struct builder *out, int verb, const char *id, struct position at);

/* Ends it as "inferred" from the evidence, or as "observed" if that is NULL. */
void build_end_event(struct builder *out, const struct message *evidence);

void build_board_cell(struct builder *out, int field, const struct board *board, uint32_t cell);

/* What is stated of one attribute of a unit. It is not known where the record leaves it open. */
struct unit_value attribute_value(const struct hex_tables *tables, int attribute, uint32_t unit);

/* Of all attributes that "unit" gives; or only of those that can change. */
void unit_values_of(const struct hex_tables *tables, uint32_t unit, bool only_changing, struct unit_values *values);

/* For a statement of PLAIN_SETTING that has been begun: the keys that lead from one state to the other. */
void build_unit_changes(struct builder *out, const struct hex_form *form, const struct unit_values *from,
                        const struct unit_values *to);

/* All that a "unit" statement says. Texts are borrowed. */
struct declaration {
    struct unit_values values;
    uint32_t cell;
    bool is_cell_estimated;
    bool is_hidden, is_hidden_estimated;
    bool is_expected;
};

/* Without its parent, for which there is declaration_set_parent. */
void declaration_of(const struct battle *battle, uint32_t unit, struct declaration *declaration);
void declaration_set_parent(struct declaration *declaration, const struct battle *battle, uint32_t unit,
                            const char *parent);

/* For a "unit" statement that has been begun. */
void build_declaration(struct builder *out, const struct battle *battle, const struct declaration *declaration);

/* Gives a whole "fog" statement, and begins "seen". Add hexes with build_seen_hex, and end with build_end_list. */
void build_begin_fog(struct builder *out, const char *side, struct position at);
void build_seen_hex(struct builder *out, const struct board *board, uint32_t cell);

#endif
