/* A game that is kept as a journal has a board, which is its C, and a form, which is what its game file says in the shape
 * in which play needs it. hexlint-game(5) describes the file. */
#ifndef HEXLINT_GAMES_MODEL_FORM_H
#define HEXLINT_GAMES_MODEL_FORM_H

#include "games/file/game_file.h"
#include "games/game.h"

/* A game's types begin with these, and go on in the order of its file. The choices of TYPE_VERB are its events. */
enum { TYPE_SIDE = TYPE_FIRST_GAME, TYPE_UNIT, TYPE_VERB, TYPE_FIRST_OWN, TYPES_OF_BOARD = TYPE_FIRST_OWN + 8 };

/* A verb that has a trigger's name has its number as its code: first the choices of TYPE_VERB, then each <trigger>, and
 * then the events that a club has added. The codes of all other verbs follow. A fact's `needs` are bits of these codes. */
enum { FIRST_UNJUDGED_VERB = LIMIT_TRIGGERS };

#define ON(trigger) (UINT64_C(1) << (trigger))

/* For the place of a field or an attribute. */
enum { NOWHERE = -1 };

/* An attribute that the board's C uses. It knows it by its place in the board's list. */
struct used_attribute {
    const char *name;
    int owner;      /* 0 for the game */
    bool is_shared; /* the board copes with any value, so a club's verbs may change it */
};

/* For a board's list of OWN(CONSTANT, OWNER, "name") and SHARED(...). */
#define ATTRIBUTE_CONSTANT(constant, owner, name) constant,
#define OWN_ATTRIBUTE(constant, owner, name) {name, owner, false},
#define SHARED_ATTRIBUTE(constant, owner, name) {name, owner, true},

struct journal;

struct journal_board {
    size_t size;                        /* of the game's state, which begins with its journal */
    size_t thing_sizes[TYPES_OF_BOARD]; /* by type; 0 for a bare thing */

    const struct used_attribute *attributes; /* ends at the first without a name */
    const char *const *unjudged_verbs;       /* from FIRST_UNJUDGED_VERB on */
    const struct fact *facts;                /* those that are worked out; ends at the first without a name */
    const char *const *asked_names;
    const char *const
        *other_needs; /* that are no events; they take the bits of the triggers after those. May be NULL */
    int place_type;
    const struct sheet_form *sheet; /* may be NULL */

    const struct message *(*name_turn)(const struct journal *journal, int turn, struct arena *arena); /* may be NULL */

    /* Fires the triggers, and changes what the verb's effects do not. What the statement declares has been made and
     * filled in already. It also gets the verbs that a club has added. False after an error. */
    bool (*apply)(struct journal *journal, const struct statement *statement);

    /* The rule set can be asked from now on. False after an error. May be NULL. */
    bool (*start)(struct journal *journal, struct position at);
    void (*finish)(struct journal *journal); /* the last triggers; and it fills in `position` and `scope` */
};

struct attribute {
    const struct declared_attribute *declared;
    bool is_added;    /* by a club */
    bool is_boards;   /* only the shipped file and the board may change it */
    bool is_definite; /* where two sheets differ it takes the statement's own value, and not both */
    int condition;    /* the attribute without which rules see none, or NOWHERE */
    uint64_t needs;
};

enum effect_kind { EFFECT_SET, EFFECT_SET_FIRST, EFFECT_ADD };

/* The value is that of `field`, else of the game's attribute `source`, else the constant. */
struct effect {
    enum effect_kind kind;
    int attribute;
    int holder;    /* the field that names the things; NOWHERE for the game */
    int condition; /* a field that must be stated, or NOWHERE */
    int field, source;
    value_word constant;
};

struct effects {
    struct effect *items;
    size_t count;
};

struct verb_form {
    struct effects declaring; /* they fill in what the statement declares */
    struct effects effects;
    bool is_judged_after; /* its effects */
    int event;            /* its place among the choices of TYPE_VERB, or NOWHERE */
};

/* A fact that is a field of the statement. Its `detail` is its place among these. */
struct field_fact {
    const char *field;
    bool is_unknown_if_omitted; /* else it is none */
};

/* How an option of a choice shows in a unit that has it. */
struct look {
    enum drawn_symbol symbol;
    const char *word; /* for the picture's key */
    bool is_marker;
    enum drawn_order order;
};

struct journal_form {
    const struct journal_board *board;
    struct attribute *attributes; /* first the board's, in its order */
    size_t attribute_count;
    struct verb_form *verbs; /* in the order of the grammar */
    struct field_fact *field_facts;
    struct look **looks; /* by type, from TYPE_FIRST_GAME on, and by option */
    size_t type_count;
    int event_codes[LIMIT_TRIGGERS]; /* by choice of TYPE_VERB */
    uint64_t optional_events;        /* if a record has none of such an event, the rules that need it are unchecked */
};

extern const struct board_markup journal_markup[];

/* For a board's `complete`: makes the kind's form, and the rest of its grammar and vocabulary. False after an error. */
bool journal_complete(struct game_kind *kind, const struct journal_board *board, struct errors *errors);

#endif
