/* What a game file declares, together with the files that it extends. doc/hexlint-game.5 describes the format.
 *
 * Everything keeps the order of its declaration, that of the furthest base first. A declaration that repeats a name of an
 * extended file takes that one's place. Each part has its element, so that a board can read what is its own there. */
#ifndef HEXLINT_GAMES_FILE_GAME_FILE_H
#define HEXLINT_GAMES_FILE_GAME_FILE_H

#include "base/text/pattern.h"
#include "base/xml/xml_tree.h"
#include "record/game_source.h"
#include "record/grammar.h"
#include "rules/vocabulary.h"

/* A <choice>, the <phases>, which are the choice "phase", or a <thing>. */
struct declared_type {
    struct game_type type; /* a thing has no choices */
    const char *about;     /* may be NULL */
    const struct xml_element *element;
    const struct xml_element **options; /* for each choice its <option>, or NULL where it is a bare word */
    size_t option_count;
};

/* What a phrase such as "optional number 1 to 6" says, of a field or an attribute. */
struct value_form {
    struct field field;
    int type; /* of one value, for rules. 0 for what they cannot hold: a date, a point, or "one of" some words */
    bool may_be_unknown; /* "or unknown": that word follows the type's own among the field's choices */
};

struct declared_attribute {
    const char *name;
    int owner; /* the type of thing that has it; 0 for the game */
    struct value_form form;
    value_word blank;      /* its default: a plain word, WORD_NONE or WORD_UNKNOWN. A decimal is in thousandths */
    bool is_key;           /* a verb that takes the owner's attributes has it as a key */
    const char *about;     /* may be NULL */
    const char *doubt;     /* "the facing of %s", with one %s if it has an owner, and none else; may be NULL */
    struct xml_text needs; /* words for the board; its text may be NULL */
    const struct xml_element *element;
};

struct declared_field {
    struct value_form form;
    const struct declared_attribute *attribute; /* from which it has its type, or NULL */
    struct xml_text name;                       /* where it is declared */
    const struct xml_element *element;          /* its <field>, or NULL */
};

/* One way to tell an event. */
struct declared_sentence {
    const char *pattern;        /* see base/text/pattern.h */
    uint64_t named, needed;     /* a bit for each field that it tells, and for each that it cannot do without */
    const char *const *kinds;   /* of first unit for which it is meant, such as arms; NULL for any */
    const char *const *options; /* of which the field `tested` must have one; or NULL */
    size_t tested;
    const struct xml_element *element;
};

/* Its fields are those of "takes", of "keys", the <field> elements, and last the attributes that these leave out. */
struct declared_verb {
    struct verb verb; /* its code is its place among the verbs */
    struct declared_field *fields;
    size_t field_count;
    int attribute_owner; /* the type whose attributes it takes, or 0 */
    const char *about;   /* may be NULL */
    const struct xml_element *element;
    struct declared_sentence *sentences; /* the first that fits an event tells it */
    size_t sentence_count;
};

/* What a gap of a sentence stands for: a field, the last item of one, or the fields that the sentence does not name. */
struct sentence_gap {
    size_t field;
    bool is_last, is_rest;
};

/* False if the verb has nothing of that name. */
bool sentence_find_gap(const struct declared_verb *verb, struct pattern_span name, struct sentence_gap *gap);

struct declared_trigger {
    const char *name;
    const char *about; /* may be NULL */
    const struct xml_element *element;
};

struct game_file {
    const char *name;
    const char *about;                              /* what kind of game it is; may be NULL */
    const struct xml_element *layers[LIMIT_LAYERS]; /* the roots; the last is the file's own */
    size_t layer_count;
    struct xml_text ruleset;          /* the default, as written; its text may be NULL */
    const char *const *base_rulesets; /* NULL-terminated */

    struct declared_type *types; /* for rules, each is TYPE_FIRST_GAME and its place */
    struct declared_attribute *attributes;
    struct declared_verb *verbs;
    struct declared_trigger *triggers;
    size_t type_count, attribute_count, verb_count, trigger_count;
};

/* What a board allows in an element of the format, such as "verb", besides the format's own. Either list may be NULL.
 * What stands inside such a child is the board's to check. */
struct board_markup {
    const char *element;
    const char *const *attributes;
    const char *const *children;
};

/* The choices of a field of the type "yes-no". */
extern const char *const truth_words[];

/* Reads the declarations of `file->layers`, which the caller has set. `markup` ends at a zeroed entry, and may be NULL.
 * The errors' arena owns everything. It goes on after an error, and then is false. */
bool game_file_read(struct game_file *file, const struct board_markup *markup, struct errors *errors);

/* The type's number for rules, or 0. */
int game_file_find_type(const struct game_file *file, const char *name);
/* NULL unless it is a type of the file. */
const struct declared_type *game_file_type(const struct game_file *file, int type);
/* These give NULL if there is none. */
const struct declared_attribute *game_file_find_attribute(const struct game_file *file, int owner, const char *name);
const struct declared_verb *game_file_find_verb(const struct game_file *file, const char *name);
/* Its place, or -1. */
int game_file_find_trigger(const struct game_file *file, const char *name);

/* Whether a declaration stands in the file itself, and not in one that it extends. */
bool game_file_owns(const struct game_file *file, const struct xml_element *declaration);

/* The last child of this name among the roots, or NULL. */
const struct xml_element *game_file_child(const struct game_file *file, const char *name);

/* A value that the file gives for the attribute, in the form of its `blank`. A text that is NULL gives what no default means. */
value_word attribute_read_value(const struct declared_attribute *attribute, struct xml_text given,
                                struct errors *errors);

/* The fact that is the attribute's column in the store. */
struct fact attribute_fact(const struct declared_attribute *attribute);

/* "the facing of f1". `owner` is NULL for an attribute of the game. The arena owns it. */
const struct message *attribute_doubt(const struct declared_attribute *attribute, const struct message *owner,
                                      struct arena *arena);

#endif
