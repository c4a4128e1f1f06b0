/* The events of a mapping: which lines of the chat and which changes of a property are which verbs of the game.
 * doc/vassal-events.md describes them. */
#ifndef HEXLINT_READ_VASSAL_MODULE_EVENT_MAPPING_H
#define HEXLINT_READ_VASSAL_MODULE_EVENT_MAPPING_H

#include "read/vassal/module/mapping.h"

/* The group with the value of a line, and the property under which rows test that, a location or a changed value. */
extern const char value_group[];

struct line_pattern {
    const struct regex *regex;
    bool may_be_typed;
    bool is_roll; /* each of its groups is a part of the value */
    struct line_pattern *next;
};

/* One way to find units or hexes. All that it gives must hold. */
struct search {
    const char *named, *hex; /* the groups or properties that have those */
    const char *marker;
    const struct mapping_row *condition; /* any of the list will do; may be NULL */
    bool joins;                          /* it adds to what the others have found */
    bool is_denied;                      /* of a test: nothing must be found */
    struct search *next;
};

struct event_field {
    int place;
    struct search *searches;    /* for units and hexes. With none, `source` gives their names */
    struct source source;       /* has no `choices`, for a word that is none of them is an error */
    const char *fallback;       /* where the source gives nothing, or none of the options; may be NULL */
    struct line_pattern *lines; /* NULL unless the value is in another line than the event */
    struct event_field *next;
};

struct mapped_event {
    size_t index;
    const struct verb *verb;             /* NULL if its groups are only kept for later events */
    const struct event_notation *attack; /* NULL unless the verb is one */
    const struct event_notation *far;    /* the attack instead, if the target is no neighbour; may be NULL */
    struct line_pattern *lines;
    struct mapping_row *change; /* in place of those: the property, and a test of its new value */
    struct search *tests;
    struct event_field *fields; /* in the order of the verb's */
    bool is_once;               /* for each placing of its markers */

    /* From <attack>: a group that takes no part in a match is not asked for, the target is a whole hex, a marker
     * always makes it inferred, and a line whose units are not found is only counted. */
    bool is_short_form;
    struct mapped_event *next;
};

/* Reads an <event> or an <attack>. The errors' arena owns what it adds to the mapping. */
void mapping_read_event(const struct mapping_loader *loader, const struct xml_element *element);

/* After the last file of the mapping. */
void mapping_finish_events(const struct mapping_loader *loader);

static inline int attack_target_field(const struct event_notation *attack)
{
    return attack->defenders >= 0 ? attack->defenders : attack->hexes;
}

static inline bool field_is_on_map(const struct field *field)
{
    return field->type == FIELD_UNIT || field->type == FIELD_CELL;
}

/* Whether the search asks for a unit, and does not only test a property of the event. */
static inline bool search_has_place(const struct search *search)
{
    return search->named || search->hex || search->marker;
}

/* dice_reports.c: patterns for the reports of the module's dice button of this name, or with "any" of all. The errors'
 * arena owns them. NULL after an error. */
struct line_pattern *dice_patterns(const struct module *module, struct xml_text name, struct errors *errors);

/* NULL if the verb is no attack of the mapping's game. */
const struct event_notation *mapping_find_attack(const struct mapping *mapping, const struct verb *verb);

#endif
