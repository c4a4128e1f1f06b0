/* The values of the attributes that a game file declares. What rules see of them is worked out here whenever one is
 * written, so that a fact is only a column. An attribute is given by its place in the form. */
#ifndef HEXLINT_GAMES_HEX_STATE_ATTRIBUTES_H
#define HEXLINT_GAMES_HEX_STATE_ATTRIBUTES_H

#include "games/hex/state/tables.h"

/* A choice that is unknown is taken for its first option here. */
bool unit_passes(const struct hex_tables *tables, uint32_t unit, struct unit_test test);
/* Whether that hangs on a value which is unknown or an estimate. */
bool unit_test_is_in_doubt(const struct hex_tables *tables, uint32_t unit, struct unit_test test);

/* Gives a thing a plain value, WORD_NONE or WORD_UNKNOWN; or an amount; or what a field has. The arena owns a text. */
void attribute_set(const struct hex_tables *tables, int attribute, uint32_t thing, value_word value, bool is_estimate);
void attribute_set_amount(const struct hex_tables *tables, int attribute, uint32_t thing, struct amount amount,
                          bool is_estimate);
void attribute_take(const struct hex_tables *tables, int attribute, uint32_t thing, const struct field *field,
                    const struct item *item, bool is_estimate, struct arena *arena);

/* The same from a statement's field, unless that is left out. `presumed` is the field that gives the likely value of
 * one that is unknown, or UNSTATED. */
void attribute_take_field(const struct hex_tables *tables, int attribute, uint32_t thing,
                          const struct statement *statement, int field, int presumed, bool is_doubtful,
                          struct arena *arena);

/* Keeps the unit's value, even one that it has by default. */
void attribute_make_estimate(const struct hex_tables *tables, int attribute, uint32_t unit);

/* The plain value that is stated or else given by default, even as an estimate; WORD_NONE or WORD_UNKNOWN. */
value_word attribute_word(const struct hex_tables *tables, int attribute, uint32_t unit);

/* These three leave it to their caller to derive what rules see. */

/* For a new unit, from its "unit" statement. */
void unit_take_attributes(const struct hex_tables *tables, uint32_t unit, const struct statement *statement,
                          bool is_doubtful, struct arena *arena);

/* The same in a row that may have been used. A text that stays is not copied again. */
void unit_retake_attributes(const struct hex_tables *tables, uint32_t unit, const struct statement *statement,
                            bool is_doubtful, struct arena *arena);

/* For any other new unit, once all that is stated of it has been set. */
void unit_take_defaults(const struct hex_tables *tables, uint32_t unit);

/* Makes all of a unit's attributes those of another, but for those that are not inherited. With NOBODY, it makes them
 * unstated. */
void unit_copy_attributes(const struct hex_tables *tables, uint32_t unit, uint32_t from);

/* Once it has a parent. */
void unit_take_from_parent(const struct hex_tables *tables, uint32_t unit);

/* After its side has changed, or a fog of war has come over that. */
void unit_derive_attributes(const struct hex_tables *tables, uint32_t unit);

/* Clears the flags that end when a unit is moved. */
void unit_release(const struct hex_tables *tables, uint32_t unit, bool is_estimate);

#endif
