/* The verbs of a kind of game. A game declares each verb once; the log, the XML, conversion between
 * them and the schema all follow from that table. */
#ifndef HEXLINT_RECORD_GRAMMAR_H
#define HEXLINT_RECORD_GRAMMAR_H

#include "base/limits.h"
#include "base/text/buffer.h"
#include "base/text/errors.h"

enum { RECORD_VERSION = 1 };

enum field_type {
    FIELD_WORD,   /* an id or a name */
    FIELD_TEXT,   /* as the last argument it may run to the end of the line unquoted */
    FIELD_CHOICE, /* one of `choices` */
    FIELD_NUMBER,
    FIELD_INTEGER, /* may be negative */
    FIELD_AMOUNT,  /* 250, 2?? or 150-249 */
    FIELD_CELL,    /* column,row */
    FIELD_UNIT,    /* an id, a "name" or @column,row */
    FIELD_DATE,
    FIELD_TIME,
    FIELD_FLAG,    /* true by being there */
    FIELD_DECIMAL, /* 3.9, kept in thousandths */
    FIELD_POINT,   /* two of these: 3.9,12 */
};

enum { DECIMAL_SCALE = 1000 };

enum field_style {
    FIELD_OPTIONAL = 1,
    FIELD_KEYED = 2,     /* written name=value, after the plain arguments */
    FIELD_LIST = 4,      /* units are joined by "+", all else by blanks */
    FIELD_DEFAULTED = 8, /* a choice that is left out is stated to be the first */
    FIELD_DECLARES = 16, /* the name is a new one */
    FIELD_KEY = FIELD_KEYED | FIELD_OPTIONAL,
};

struct field {
    const char *name;
    enum field_type type;
    unsigned style;
    const char *const *choices; /* NULL-terminated */
    int names;                  /* the game's number for the kind of thing that the value names, or 0 */
    bool is_bounded;            /* a whole number that must lie within these two */
    int least, most;
};

enum verb_role {
    ROLE_SETUP,  /* describes the game */
    ROLE_EVENT,  /* changes it */
    ROLE_CLOCK,  /* moves time on; the first of these ends the set-up */
    ROLE_COMMON, /* the same in every kind of game */
};

struct verb {
    const char *name;
    int code; /* for whoever declared it */
    enum verb_role role;
    struct field fields[LIMIT_FIELDS]; /* ends at the first without a name */
    bool is_mutual;                    /* two sheets may name the parties of one such event in either order */
    bool is_term; /* it tells nothing that happened, and can only keep something from being judged */
};

struct grammar {
    const char *game;
    const struct verb *verbs;       /* ends at the first without a name */
    const struct sheet_form *sheet; /* NULL unless the game is also kept in spreadsheets */
    const char *board;              /* the name of the C that runs the game */
    const struct game_kind *kind;   /* whose grammar it is; see games/game.h */
    const char *const *extended;    /* the shipped games that its file extends, near or far; NULL-terminated */
    const struct hex_notation *hex; /* NULL unless the game is on a hex board; see record/hex_fields.h */
};

enum common_verb {
    COMMON_HEADER,
    COMMON_COMMENT, /* a line that holds only a comment */
    COMMON_BLANK,
    COMMON_GAME, /* this one and the following are written like a game's own */
    COMMON_TITLE,
    COMMON_RULESET,
    COMMON_SCENARIO,
    COMMON_SAVE,
    COMMON_LACKS,
    COMMON_INFERS,
    COMMON_TRANSCRIPT, /* the reader replaces it by the statements of the text that it names */
    COMMON_UNMATCHED,  /* a line of such a text that its dialect does not know */
    COMMON_AGREE,      /* these three state the players' agreement */
    COMMON_WAIVE,
    COMMON_ADOPT,
};

/* The place of a common verb's first field, which for most is the only one. */
enum { COMMON_FIELD };

/* Indexed by enum common_verb; ends like a game's. */
extern const struct verb common_verbs[];

/* NULL if the grammar has no such verb. */
const struct verb *grammar_find_verb(const struct grammar *grammar, const char *name);
bool grammar_report_unknown_verb(const struct grammar *grammar, const char *name, struct position at,
                                 struct errors *errors);

/* Reports a second value of a field that takes one. Returns false. */
bool field_report_repeated(const struct field *field, struct position at, struct errors *errors);

/* The place of a field among the verb's, or -1. */
int verb_find_field(const struct verb *verb, const char *name);

static inline size_t verb_field_count(const struct verb *verb)
{
    size_t count = 0;
    while (count < LIMIT_FIELDS && verb->fields[count].name)
        count++;
    return count;
}

/* Of ROLE_CLOCK, or an event that begins with its own time. */
bool verb_moves_clock(const struct verb *verb);

bool verb_names_units(const struct verb *verb);

/* "move UNITS PATH... [facing=]" */
void verb_write_usage(struct buffer *out, const struct verb *verb);

#endif
