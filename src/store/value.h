/* The values of the condition language. Each says how well it is known:
 *
 *   missing   the record lacks a fact, so the value is one of several: true or false, a number in a
 *             range, one of some choices, any thing, or a list that may have more members
 *   estimate  the value is definite, but rests on an estimate
 *
 * Every operation keeps both, so a rule need not think of them. Less knowledge never makes a value
 * more definite; that is what keeps a gap in the record from becoming an accusation. */
#ifndef HEXLINT_STORE_VALUE_H
#define HEXLINT_STORE_VALUE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Names a fact in doubt; 0 for none. The game numbers its own below DOUBT_OF_RULE_SET. */
typedef uint32_t doubt;
#define DOUBT_OF_RULE_SET UINT32_C(0x80000000)
#define DOUBT_NO_NUMBER DOUBT_OF_RULE_SET /* an overflow, or a divisor of zero */

/* In lowest terms. A denominator of 0 is infinity, with the numerator's sign. */
struct fraction {
    int32_t numerator;
    int32_t denominator;
};

/* If `missing` is set, the thing may or may not belong to its list. */
struct list_member {
    uint32_t thing;
    doubt missing;
    doubt estimate;
};

enum presence { VALUE_PRESENT, VALUE_NONE, VALUE_MAYBE_NONE };

struct value {
    union {
        struct {
            struct fraction least, most; /* a number or time; a truth is 0 or 1 */
        };
        struct {
            struct list_member *members;
            size_t count;
        };
        uint64_t choices; /* a bit for each that it may be */
        uint32_t thing;   /* a handle of the game's */
        struct {
            const char *text;
            const struct message *wording; /* if hexlint has worded the text, which is its English; or NULL */
        };
        const struct definition *test;
    };
    doubt missing;
    doubt estimate;
    enum presence presence;
};

enum {
    TYPE_INVALID, /* of an expression with an error, so that it causes no more */
    TYPE_TRUTH,
    TYPE_NUMBER,
    TYPE_TIME,
    TYPE_TEXT,
    TYPE_NONE,
    TYPE_TEST,         /* the name of a definition, handed to a fact */
    TYPE_FIRST_GAME,   /* the game's own follow, in the order of its vocabulary */
    TYPE_LIST = 0x100, /* added to the type of the members */
};

static inline doubt either_doubt(doubt first, doubt second)
{
    return first ? first : second;
}

static inline struct value value_number(int32_t number)
{
    return (struct value){.least = {number, 1}, .most = {number, 1}};
}

static inline struct value value_truth(bool truth)
{
    return value_number(truth);
}

static inline struct value value_choice(int choice)
{
    return (struct value){.choices = UINT64_C(1) << choice};
}

static inline struct value value_thing(uint32_t thing)
{
    return (struct value){.thing = thing};
}

static inline struct value value_none(void)
{
    return (struct value){.presence = VALUE_NONE};
}

static inline struct value value_text(const char *text)
{
    return text ? (struct value){.text = text} : value_none();
}

static inline struct value value_worded(const char *english, const struct message *wording)
{
    return english ? (struct value){.text = english, .wording = wording} : value_none();
}

/* The value, as resting on `estimate` too unless that is 0. */
static inline struct value value_resting_on(struct value value, doubt estimate)
{
    value.estimate = either_doubt(value.estimate, estimate);
    return value;
}

static inline bool value_is_true(struct value truth)
{
    return truth.least.numerator != 0;
}

static inline bool value_is_false(struct value truth)
{
    return truth.most.numerator == 0;
}

struct value value_maybe(doubt missing);

/* INT32_MAX as `most` leaves the range open. `missing` counts only if the two differ. */
struct value value_range(int32_t least, int32_t most, doubt missing);

struct value value_not(struct value truth);
struct value value_and(struct value left, struct value right);
struct value value_or(struct value left, struct value right);

/* Whether a member belongs to its list, and a member that belongs to it this far. */
struct value member_truth(struct list_member member);
struct list_member member_of(uint32_t thing, struct value truth);

#endif
