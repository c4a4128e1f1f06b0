/* Makes statements from typed values: those of a file in another program's format, and those that are worked out.
 * Each is checked against the verb table and the bounds of typed text, so a log can hold whatever is built.
 *
 *     build_begin(out, VERB_MOVE, at);
 *     build_unit(out, MOVE_FIELD_UNITS, "b1");
 *     build_cell(out, MOVE_FIELD_HEXES, 4, 2);
 *     build_end(out);
 *
 * A field is given by its place among the verb's, in any order; a list takes one value with each call. Texts are
 * copied, and a NULL text leaves the field out. The first value that does not fit is an error at the statement's
 * position, and that statement is not handed on. So only build_end has a result to check. */
#ifndef HEXLINT_RECORD_BUILDER_H
#define HEXLINT_RECORD_BUILDER_H

#include "record/statement.h"

#include <stdint.h>

/* Set the first three members, and end with builder_free. The sink must not use the builder that calls it. */
struct builder {
    const struct grammar *grammar;
    struct errors *errors;
    struct statement_sink sink;

    struct statement statement;
    struct arena scratch;
    size_t most_bytes;              /* that its values can take in a line */
    const struct argument *wrapped; /* that build_wrap has emptied, and that still has its room; or NULL */
    bool has_failed;
};

void builder_free(struct builder *builder);

/* `code` is that of one of the grammar's verbs. A statement that was begun and not ended is dropped. */
void build_begin(struct builder *builder, int code, struct position at);
void build_begin_common(struct builder *builder, enum common_verb verb, struct position at);

/* Hands the statement to the sink. False after an error. */
bool build_end(struct builder *builder);

void build_word(struct builder *builder, int field, const char *word); /* also a choice, by its name */
void build_text(struct builder *builder, int field, const char *text);
void build_worded(struct builder *builder, int field, const struct message *wording); /* a text of hexlint's own */
void build_choice(struct builder *builder, int field, int place);
void build_number(struct builder *builder, int field, int64_t number); /* also an exact amount */
void build_amount(struct builder *builder, int field, int least, int most);
void build_decimal(struct builder *builder, int field, int thousandths);
void build_cell(struct builder *builder, int field, int column, int row);
void build_named_cell(struct builder *builder, int field, const char *name);
void build_unit(struct builder *builder, int field, const char *id);
void build_date(struct builder *builder, int field, int day);
void build_time(struct builder *builder, int field, int minutes);
void build_flag(struct builder *builder, int field, bool is_set);

/* A value of the field's type that a person has typed, as in a mapping: "2??", "~column". */
void build_typed(struct builder *builder, int field, const char *typed);

/* Makes the field's value an estimate. It does nothing to a field that is left out. */
void build_estimate(struct builder *builder, int field, bool is_estimate);

/* The marks. Without evidence a statement is not inferred, and 0 is no step. */
void build_mark_estimated(struct builder *builder, bool is_estimate);
void build_mark_observed(struct builder *builder);
void build_mark_inferred(struct builder *builder, const struct message *evidence);
void build_mark_step(struct builder *builder, int step);

void build_comment(struct builder *builder, const char *text);

/* Whether a keyed field of the verb has a value so far. True too when memory has run out, for build_end to report. */
bool build_has_keys(const struct builder *builder);

/* For any number of hexes in statements that are otherwise alike, so give the other fields and the marks first. Before
 * a line grows too long to read, build_wrap hands the statement on and empties the list: call it after each value.
 * build_end_list hands on the rest, if there is any. */
enum { BUILD_VALUES_PER_LINE = 16 };
void build_wrap(struct builder *builder, int field);
bool build_end_list(struct builder *builder, int field);

#endif
