/* Reads and writes the attributes of a journal's things, which are columns of its store. `thing` is any struct that begins
 * with one, or the game's state for an attribute of the game. `attribute` is a place in the board's list. */
#ifndef HEXLINT_GAMES_MODEL_ATTRIBUTES_H
#define HEXLINT_GAMES_MODEL_ATTRIBUTES_H

#include "games/model/journal.h"

/* Makes the columns. False when memory runs out. */
bool attributes_create(struct journal *journal);
/* Gives a new thing those defaults that a column cannot hold for all of its rows. */
void attributes_begin(struct thing *thing);
/* NULL unless the doubt is that of an attribute which the record leaves unknown. The arena owns it. */
const struct message *attributes_name_doubt(const struct journal *journal, doubt what, struct arena *arena);

/* The value that a game file means by a word. */
struct value attribute_constant(const void *thing, int attribute, value_word word);
/* Back to its default. */
void reset_attribute(void *thing, int attribute);
/* Between two things of one type. */
void copy_attribute(void *to, const void *from, int attribute);

static inline struct column *column_of(const void *thing, int attribute)
{
    return ((const struct thing *)thing)->journal->columns[attribute];
}

static inline uint32_t row_of(const void *thing)
{
    return ((const struct thing *)thing)->place;
}

static inline struct value get_value(const void *thing, int attribute)
{
    return column_value(column_of(thing, attribute), row_of(thing));
}

/* A text is not copied. */
static inline void set_value(void *thing, int attribute, struct value value)
{
    column_put(column_of(thing, attribute), row_of(thing), value);
}

/* 0 for none and for what is unknown. */
static inline int get_number(const void *thing, int attribute)
{
    return column_get(column_of(thing, attribute), row_of(thing), 0);
}

static inline void set_number(void *thing, int attribute, int number)
{
    if (word_is_plain(number))
        column_set(column_of(thing, attribute), row_of(thing), number);
    else
        set_value(thing, attribute, value_number(number));
}

static inline void add_number(void *thing, int attribute, int number)
{
    int64_t sum = (int64_t)get_number(thing, attribute) + number;
    set_number(thing, attribute, sum < INT32_MAX ? (int)sum : INT32_MAX);
}

static inline bool get_truth(const void *thing, int attribute)
{
    return get_number(thing, attribute) != 0;
}

static inline void set_truth(void *thing, int attribute, bool truth)
{
    set_number(thing, attribute, truth);
}

static inline void set_true_if(void *thing, int attribute, bool condition)
{
    if (condition)
        set_truth(thing, attribute, true);
}

/* -1 stands for none, here and in the next three. */
static inline int get_optional(const void *thing, int attribute)
{
    return column_get(column_of(thing, attribute), row_of(thing), -1);
}

static inline void set_optional(void *thing, int attribute, int number)
{
    column_set(column_of(thing, attribute), row_of(thing), number < 0 ? WORD_NONE : number);
}

static inline int get_choice(const void *thing, int attribute)
{
    return get_optional(thing, attribute);
}

static inline void set_choice(void *thing, int attribute, int choice)
{
    set_optional(thing, attribute, choice);
}

/* NULL stands for none, in all that follow. */
static inline const char *get_text(const void *thing, int attribute)
{
    return column_text(column_of(thing, attribute), row_of(thing));
}

static inline void set_text(void *thing, int attribute, const char *text)
{
    set_value(thing, attribute, value_text(text));
}

static inline void *get_thing(const void *thing, int attribute)
{
    const struct journal *journal = ((const struct thing *)thing)->journal;
    int place = get_optional(thing, attribute);
    return place < 0 ? NULL : journal->by_type[journal->form->attributes[attribute].declared->form.type].items[place];
}

static inline void set_thing(void *thing, int attribute, const void *other)
{
    set_optional(thing, attribute, other ? (int)row_of(other) : -1);
}

/* Every thing has the last two. A side's side is itself. */

static inline const struct thing_set *things_like(const void *thing)
{
    return &((const struct thing *)thing)->journal->by_type[((const struct thing *)thing)->type];
}

static inline struct thing *get_side(const void *thing)
{
    int place = column_get(things_like(thing)->sides, row_of(thing), -1);
    return place < 0 ? NULL : ((const struct thing *)thing)->journal->by_type[TYPE_SIDE].items[place];
}

static inline void set_side(void *thing, const struct thing *side)
{
    column_set(things_like(thing)->sides, row_of(thing), side ? (value_word)side->place : WORD_NONE);
}

/* After a change to what its piece shows, if that is no attribute. */
static inline void announce_change(const void *thing)
{
    column_announce(things_like(thing)->sides, row_of(thing));
}

/* All that is known of the thing rests on this, unless it is 0. */
static inline doubt get_estimate(const void *thing)
{
    return (doubt)column_get(things_like(thing)->estimates, row_of(thing), 0);
}

static inline void set_estimate(void *thing, doubt estimate)
{
    column_put(things_like(thing)->estimates, row_of(thing), value_number((int32_t)estimate));
}

#endif
