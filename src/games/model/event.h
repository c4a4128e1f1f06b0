/* The fields of the statement that a journal is applying, as values of the rule language. */
#ifndef HEXLINT_GAMES_MODEL_EVENT_H
#define HEXLINT_GAMES_MODEL_EVENT_H

#include "games/model/journal.h"

/* What the game file says of its verb. */
static inline const struct verb_form *event_verb(const struct journal *journal)
{
    return &journal->form->verbs[journal->event.statement->verb - journal->grammar->verbs];
}

/* Looks up the names in a statement. A field that is left out is unknown. False after an error. */
bool event_read(struct journal *journal, const struct statement *statement, struct event *event);

/* The type of a field's value, as far as comparing goes: a choice is of TYPE_VERB. */
int event_field_type(const struct field *field);

bool event_states(const struct journal *journal, const char *field);

/* What is stated, or else the fallback. */
struct value event_value(const struct journal *journal, const char *field, struct value fallback);

/* For where the game must go one way or the other. If two sheets differ, this takes the statement's own, and
 * casts doubt on the things that it names. */
struct value event_definite(struct journal *journal, const char *field);

/* The same, for a choice, a whole number or a truth. */
int event_choice(struct journal *journal, const char *field, int fallback);
int event_number(struct journal *journal, const char *field, int fallback);
bool event_truth(struct journal *journal, const char *field, bool fallback);

/* NULL if the field is not stated. The text lasts as long as the statement. */
void *event_thing(const struct journal *journal, const char *field);
const char *event_text(const struct journal *journal, const char *field);

/* The items of a list, from whichever sheet states it. */
const struct argument *event_list(const struct journal *journal, const char *field);

/* The things of a list, one by one; NULL after the last. */
void *event_thing_at(const struct journal *journal, const char *field, size_t index);

bool event_is_estimated(const struct journal *journal);

/* Nothing found in this event is more than a review, for this reason; nor is anything later that turns on the
 * state of the things it names. */
void event_cast_doubt(struct journal *journal, const struct message *reason);

/* The choice that a value surely is, or -1. */
int value_sole_choice(struct value value);

/* False unless the value is one whole number. */
bool value_as_int(struct value value, int *number);

#endif
