/* What the games beside the hex game share. Their record is a journal: it declares named things, and then
 * tells events among them. Its game file gives its verbs and attributes, and its board what only C can do;
 * names, clocks, doubts, triggers and findings are handled here. */
#ifndef HEXLINT_GAMES_MODEL_JOURNAL_H
#define HEXLINT_GAMES_MODEL_JOURNAL_H

#include "games/model/form.h"

/* The first member of whatever a record declares. What rules can see of it is in the store; see attributes.h. The
 * journal's arena owns it. */
struct thing {
    struct journal *journal;
    int type;       /* 0 for the game itself */
    uint32_t place; /* among those of its type: its handle in rules, and its row in the store */
    const char *id;
    const char *name;   /* may be NULL */
    const char *player; /* of a side; may be NULL */
    struct position at;
    const struct message *wording; /* of an id that hexlint has worded; else NULL */
    void *next;                    /* of its type, or NULL */
};

struct things {
    struct thing **items;
    size_t count;
};

/* The things of one type. */
struct thing_set {
    struct thing **items;
    size_t count;
    struct table ids, names;
    struct column *sides, *estimates;
    struct column *total; /* the count again, so that rules notice when it grows */
};

/* To whom, where in the record and when a trigger fires. */
struct occasion {
    struct thing *actor; /* may be NULL */
    struct position at;
    int turn;
};

/* The statement that is being applied, with its names looked up. */
struct event {
    const struct statement *statement; /* NULL between statements */
    struct value values[LIMIT_FIELDS]; /* of a list, the first */
    const struct statement *list_twin; /* a twin that states a list which the statement lacks, or NULL */
    uint64_t stated;                   /* a bit for each field */
    uint64_t disputed;                 /* two sheets differ on these, and the value covers both */
    const struct message *cap;         /* why nothing found in it is more than a review, or NULL */
    bool has_taken_effect;
};

struct journal {
    struct thing game; /* holds the attributes of the game */
    const struct journal_form *form;
    const struct grammar *grammar;
    const struct vocabulary *vocabulary;
    struct frame_recorder *recorder; /* may be NULL */
    struct errors *errors;
    struct arena *arena;
    struct judge *judge; /* NULL before the start, and where the game is only converted */
    bool is_started;
    bool is_rehearsal;        /* the board will repeat the play, so none of it is judged or drawn yet */
    uint64_t strict_triggers; /* at these, a finding that lacks a fact is dropped */
    struct store store;

    struct column **columns;          /* by attribute */
    struct attribute_index **indexes; /* likewise; NULL until it is wanted */
    struct things all;
    struct thing_set *by_type;
    struct table rejected; /* ids whose declaration had an error */
    struct message_list doubts;
    struct table doubt_numbers; /* by the hash of the message, or the next number that is free */

    struct event event;
    struct occasion now;
    uint64_t seen_events, lacking_events, inferred_events;
    struct journal_sheets *sheets; /* of a game that has sheets */
    struct listing position;
    const struct message *scope; /* what a report must say of it, or NULL */
};

/* A time of day as the number of a turn: 1005 for 10:05. */
int turn_of_time(int minutes);

/* Judges the event as it now stands, or something else in the meantime. */
void journal_fire(struct journal *journal, int trigger);
void journal_fire_at(struct journal *journal, int trigger, struct occasion occasion);

/* The value of a definition, table or setting of the rule set, for a thing or, with NULL, for the event or the
 * game. Unknown if the rule set has none. The name belongs in the vocabulary's `asked_names`. */
struct value journal_ask(struct journal *journal, const char *name, int type, const void *thing);

/* The same, of a table by one choice. */
struct value journal_look_up(struct journal *journal, const char *name, int choice_type, struct value choice);

/* Whether journal_ask gives a truth that is surely true. */
bool journal_affirms(struct journal *journal, const char *name, const void *thing);

/* Names a fact in doubt, such as "the sheet of A". The same message gives the same doubt. */
doubt journal_doubt(struct journal *journal, const struct message *what);

void journal_add_gap(struct journal *journal, struct coverage_gap gap);

struct value journal_unknown(const struct journal *journal, int type, doubt missing);

/* An error at one field of the statement. Returns false. */
bool journal_fail(struct journal *journal, const char *field, const struct message *message);

#endif
