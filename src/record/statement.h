/* What every reader gives: a verb, typed arguments and a source position. */
#ifndef HEXLINT_RECORD_STATEMENT_H
#define HEXLINT_RECORD_STATEMENT_H

#include "record/grammar.h"

enum unit_form { UNIT_BY_ID, UNIT_BY_NAME, UNIT_BY_CELL };

/* One value. Which members count follows from the field's type. */
struct item {
    const char *text;              /* word, text, a unit's id or name, or a cell's name */
    int number;                    /* also a choice's place, a date's day, a time's minutes, an amount's least */
    int most;                      /* of an amount */
    int x, y;                      /* of a cell or point; -1 for a cell that is given by name */
    enum unit_form form;           /* of a unit */
    int column;                    /* where it stands in its line; 0 if that is not known */
    const struct message *wording; /* of a text that hexlint has worded: the message that it is the English of */
};

struct argument {
    struct item *items;
    size_t count; /* 0 if the field was left out */
    bool is_estimated;
};

/* Keys that any statement may have: how it is known. With none of them, somebody states it. */
enum mark {
    MARK_ESTIMATED,
    MARK_OBSERVED, /* two saves prove it */
    MARK_INFERRED, /* two saves suggest it; its value is the evidence. It is an estimate */
    MARK_STEP,     /* the step of the VASSAL log that it comes from */
    MARK_COUNT,
};

extern const struct field mark_fields[MARK_COUNT];

/* Its texts and items belong to the reader, and last until the next statement is read. */
struct statement {
    const struct verb *verb;
    struct position at;
    struct argument arguments[LIMIT_FIELDS]; /* in the order of the verb's fields; zeroed beyond them */
    const char *comment;                     /* or NULL */
    const char *source_line;                 /* or NULL */
    struct argument marks[MARK_COUNT];
};

/* Zeroes a statement that is zeroed or was filled before, at the cost of its verb's fields alone. One without a verb
 * has no arguments and no marks. */
void statement_clear(struct statement *statement);

/* Takes one statement, which lasts only for the call. */
struct statement_sink {
    void (*take)(void *user, const struct statement *statement);
    void *user;
};

/* The verb's fields and then the marks, one by one. NULL after the last. */
const struct field *statement_field_at(const struct statement *statement, size_t index);
const struct argument *statement_argument_at(const struct statement *statement, size_t index);

/* For a parser: where the value of the field or mark of this name belongs. NULL if there is none. */
struct argument *statement_find_field(struct statement *statement, const char *name, const struct field **field);

/* Whether it was worked out from saves, and not stated. */
bool statement_is_derived(const struct statement *statement);

/* NULL unless it is inferred. The arena owns it. */
const struct message *statement_evidence(const struct statement *statement, struct arena *arena);

/* A text as a message, which the arena owns. */
const struct message *item_wording(const struct item *item, struct arena *arena);

static inline bool statement_is(const struct statement *statement, enum common_verb verb)
{
    return statement->verb == &common_verbs[verb];
}

/* Makes one of a common verb that takes one value. The arena owns the item. False when memory runs out. */
bool statement_make(struct statement *statement, enum common_verb verb, struct item value, struct position at,
                    struct arena *arena);

/* Of "lacks" or "infers": sets the bit of each of the game's events that it names. False after an error. */
bool statement_find_events(const struct statement *statement, const char *const *events, uint64_t *bits,
                           struct errors *errors);

/* Whether they state the same, wherever they stand and whatever their comments. */
bool statements_are_same(const struct statement *one, const struct statement *other);

/* Gives the statement its own texts and items, so that it outlasts its reader. False when memory runs out. */
bool statement_keep(struct statement *statement, struct arena *arena);

/* The same for one argument. The arena tells whether memory ran out. */
void argument_keep(struct argument *argument, struct arena *arena);

/* An empty argument if the verb has no such field. */
const struct argument *statement_argument(const struct statement *statement, const char *field);

/* The field's first item, or NULL if it was left out. */
const struct item *statement_item(const struct statement *statement, const char *field);

/* Whether the statement as a whole is an estimate: marked so, or with an estimated plain argument. */
bool statement_is_doubtful(const struct statement *statement);

/* Whether one value is an estimate, by its own mark or the statement's. */
bool statement_doubts(const struct statement *statement, const char *field);

struct position statement_position(const struct statement *statement, const struct item *item);

/* The first field that must be given and is missing, or NULL. */
const struct field *statement_find_lack(const struct statement *statement);

/* False, after an error, if there is one. */
bool statement_check_complete(const struct statement *statement, struct position at, struct errors *errors);

/* False, after an error, if the statement has a time and that lies before the previous one of its sheet. */
bool statement_check_clock(const struct statement *statement, int previous, struct errors *errors);

#endif
