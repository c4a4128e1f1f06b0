/* The mapping's events on their way into statements. Only events.c and the two files named below include it. */
#ifndef HEXLINT_READ_VASSAL_TRANSLATE_EVENTS_H
#define HEXLINT_READ_VASSAL_TRANSLATE_EVENTS_H

#include "read/vassal/module/event_mapping.h"
#include "read/vassal/translate/translation.h"

/* A line of the chat or a change of a property that fits an event. */
struct occasion {
    struct file_translation *file;
    const struct mapped_event *event;
    struct subject subject;
    struct counter *piece; /* whose property has changed, or NULL */
    const char *side;      /* of the attackers, once they are found */
};

/* event_units.c. The scratch arena owns what is found. */
struct found {
    struct counter **units;
    size_t unit_count;
    int *cells;
    size_t cell_count;
    bool is_inferred;
};

bool counter_is_in_play(const struct counter *counter);

/* The one of that name that was last put on the hexes, or NULL. */
const struct counter *find_marker(const struct translation *game, const char *name);

/* False unless all that the field names is there. */
bool find_on_map(const struct occasion *occasion, const struct event_field *field, struct found *found);

bool passes_tests(const struct occasion *occasion);

/* event_statements.c */
struct field_value {
    struct word_list words; /* a value, or the ids of units */
    int *cells;
    size_t cell_count;
    bool is_estimate;
    int step; /* in which it was reported */
};

struct made_event {
    const struct mapped_event *event;
    const struct verb *verb; /* NULL if its units or values were not found */
    int step;
    const char *evidence;
    struct field_value values[LIMIT_FIELDS]; /* by the fields of `verb` */
};

/* States the event, at once or when the lines with its other fields have come. It copies what it keeps. */
void state_event(struct file_translation *file, const struct made_event *made);

/* The value of a field from a line of its own. It goes to an event that has been stated, or is yet to be. */
void state_part(struct file_translation *file, const struct mapped_event *event, const struct event_field *field,
                struct field_value value);

/* Whether a line can be only one of the two: they have one verb, or both are attacks. */
static inline bool are_of_one_kind(const struct mapped_event *one, const struct mapped_event *other)
{
    return one->verb && (one->verb == other->verb || (one->attack && other->attack));
}

#endif
