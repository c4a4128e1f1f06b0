/* A unit of a hex game as the values of a "unit" statement, and the comparison of two such states. Whoever knows
 * positions and not events works out its statements here: from saves, from VASSAL pieces, and through the fog. */
#ifndef HEXLINT_RECORD_UNIT_VALUES_H
#define HEXLINT_RECORD_UNIT_VALUES_H

#include "record/builder.h"
#include "record/hex_fields.h"

/* Zeroed, it is not known. The text is borrowed. */
struct unit_value {
    bool is_known, is_estimate;
    const char *text; /* a word, text, choice or id; NULL for a number or an amount */
    int least, most;
};

/* By the fields of "unit". A flag is the number 0 or 1. */
struct unit_values {
    struct unit_value of[LIMIT_FIELDS];
};

/* NULL is not known. */
struct unit_value unit_value_text(const char *text, bool is_estimate);
struct unit_value unit_value_amount(int least, int most, bool is_estimate);

/* Whether `now` is known, and says something else than `before`. */
bool unit_value_changes(struct unit_value before, struct unit_value now);

/* By how much a strength has fallen; 0 if it has not, or if either is a range. */
int unit_value_loss(struct unit_value before, struct unit_value now);

/* Gives a field of the statement that is being built this value, if it is known and the field is not -1. */
void build_unit_value(struct builder *builder, int field, struct unit_value value);

/* For a "unit" statement that has been begun: all that is known. */
void build_unit_values(struct builder *builder, const struct unit_values *values);

#endif
