/* What the games beside the hex game share. Their record is a journal: it declares named things, and then
 * tells events among them. A game gives its verbs and facts as tables, and says what each event changes;
 * names, clocks, doubts, triggers and findings are handled here. */
#ifndef HEXLINT_GAMES_MODEL_JOURNAL_H
#define HEXLINT_GAMES_MODEL_JOURNAL_H

#include "games/game.h"

/* A game's types begin with these. The choices of TYPE_VERB are its events. */
enum { TYPE_SIDE = TYPE_FIRST_GAME, TYPE_UNIT, TYPE_VERB, TYPE_FIRST_OWN, THING_TYPES = TYPE_FIRST_OWN + 8 };

/* The first member of whatever a record declares. The journal's arena owns it. */
struct thing {
    int type;
    uint32_t handle; /* its place among all things */
    const char *id;
    const char *name;   /* may be NULL */
    const char *player; /* of a side; may be NULL */
    struct thing *side; /* may be NULL; a side's is itself */
    struct position at;
    const struct message *wording; /* of an id that hexlint has worded; else NULL */
    size_t place;                  /* among those of its type */
    void *next;                    /* of its type, or NULL */
    doubt estimate;                /* all that is known of it rests on this, unless it is 0 */
};

struct things {
    struct thing **items;
    size_t count;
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
    uint32_t stated;                   /* a bit for each field */
    uint32_t disputed;                 /* two sheets differ on these, and the value covers both */
    const struct message *cap;         /* why nothing found in it is more than a review, or NULL */
};

struct journal;

/* The code of an event's verb is the number of its trigger. A fact's `needs` are bits of those codes. */
struct journal_form {
    size_t size;                     /* of the game's state, which begins with its journal */
    size_t thing_sizes[THING_TYPES]; /* by type; 0 for a bare thing */
    uint32_t optional_events;        /* if a record has none of such an event, the rules that need it are unchecked */
    int dispute_trigger;             /* of a game that has sheets */
    const struct message *(*name_turn)(const struct journal *journal, int turn, struct arena *arena); /* may be NULL */

    /* States what a sheet means by leaving a field out, before it is compared with a twin. May be NULL. */
    void (*complete)(struct event *event);

    /* Changes the state and fires the triggers. What the statement declares has been made and filled in
     * already. False after an error. */
    bool (*apply)(struct journal *journal, const struct statement *statement);

    /* False if the moment is not to be judged; it may also change it. May be NULL. */
    bool (*admit)(const struct journal *journal, struct moment *moment);

    /* The rule set can be asked from now on. False after an error. May be NULL. */
    bool (*start)(struct journal *journal, struct position at);
    void (*finish)(struct journal *journal); /* the last triggers; and it fills in `position` and `scope` */
};

struct journal {
    const struct game_kind *kind;
    const struct journal_form *form;
    struct errors *errors;
    struct arena *arena;
    struct judge *judge; /* NULL before the start, and where the game is only converted */
    bool is_started;
    struct store store;

    struct things all, by_type[THING_TYPES];
    struct table ids[THING_TYPES], names[THING_TYPES];
    struct table rejected; /* ids whose declaration had an error */
    struct message_list doubts;
    struct table doubt_numbers; /* by the hash of the message, or the next number that is free */

    struct event event;
    struct occasion now;
    uint32_t seen_events, lacking_events, inferred_events;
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
