/* A mapping file: what the properties and reports of one module mean. doc/vassal.md describes it. */
#ifndef HEXLINT_READ_VASSAL_MODULE_MAPPING_H
#define HEXLINT_READ_VASSAL_MODULE_MAPPING_H

#include "base/io/files.h"
#include "base/text/regex.h"
#include "read/vassal/module/module.h"
#include "read/vassal/module/piece_table.h"
#include "record/game_source.h"
#include "record/grammar.h"
#include "record/hex_fields.h"

/* With none of the last three, it holds if the property is there and not empty. */
struct condition {
    const char *property;
    const char *is;
    const struct regex *pattern;
    const char *words;
};

struct mapping_row {
    struct condition condition;
    const char *value;     /* may be NULL */
    const char *elevation; /* of a tile; may be NULL */
    bool has_road;
    struct mapping_row *next;
};

/* How one fact is found. */
struct source {
    bool is_given;
    const char *property;
    const struct regex *chat; /* these two are for facts of the game as a whole */
    const char *piece;
    int divisor;
    const char *const *choices; /* NULL if any text will do */
    struct mapping_row *rows;
    const char *otherwise;
};

/* An attribute of hexes that the tiles give. */
struct hex_feature {
    struct mapping_row *tiles; /* those that do */
    const struct verb *verb;   /* that states it */
    struct source source;
    const char *fallback; /* for a hex that such a tile has left; may be NULL */
    struct hex_feature *next;
};

struct mapping {
    struct found_game game;
    const char *map;     /* NULL leaves the choice to the reader */
    const char *ruleset; /* a shipped name or a located file; may be NULL */
    struct mapping_row *units, *eliminated, *attacking;
    struct mapping_row *homes; /* `is` names a side, and `value` is its edge */

    const struct hex_notation *notation; /* of its game */
    const struct verb *unit_verb;
    struct source fields[LIMIT_FIELDS]; /* in the order of that verb's */
    struct source strength;
    const struct piece_table *pieces; /* may be NULL. Its columns count as given, and its values come first */
    int facing_at_zero;               /* a direction, or -1 if facings are given as words */

    struct source turn, acting, phase;
    struct mapped_event *events; /* see event_mapping.h */
    size_t event_count;
    bool attacks;             /* one of those does */
    struct word_list watched; /* the properties of pieces that they and `features` ask for */

    struct mapping_row *tiles;
    struct hex_feature *features;
    const char *elsewhere;
    const char *terrain_file, *terrain_origin; /* a file with the terrain, and the hex that is its 0,0 */
    struct position terrain_file_at;
};

/* `name` is a file or a shipped mapping. With NULL it is the shipped one for the module or, if `*is_found` says
 * there is none, one that maps nothing. `encoding` is that of its table, or NULL. The errors' arena owns it. NULL after an error. */
const struct mapping *mapping_load(struct files *files, const char *name, const struct module *module,
                                   struct game_source *games, const char *encoding, bool *is_found,
                                   struct errors *errors);

/* Whether a mapping has an element for this field of "unit". The reader itself gives the others. */
bool mapping_takes_field(const struct hex_notation *notation, int place);

/* Whether one of its events has this verb, which may be NULL. */
bool mapping_gives(const struct mapping *mapping, const struct verb *verb);

/* For the files that read a part of a mapping. The errors' arena owns what these give, and an absent text gives NULL. */
struct mapping_loader {
    struct mapping *mapping;
    const struct grammar *grammar;
    struct errors *errors;
    const struct module *module;
};

const struct regex *mapping_read_pattern(const struct mapping_loader *loader, struct xml_text text,
                                         enum regex_scope scope);
const char *mapping_read_word(const struct mapping_loader *loader, struct xml_text text, const struct message *what,
                              const char *const *choices);

/* Appends the element's condition, which is on `property` unless it names its own. */
struct mapping_row *mapping_add_row(const struct mapping_loader *loader, struct mapping_row **rows,
                                    const struct xml_element *element, const char *property);

/* The <when> and <otherwise> inside an element. */
void mapping_read_rows(const struct mapping_loader *loader, const struct xml_element *element, struct source *source,
                       bool is_number);

/* Adds a property, and those that the rows test, to the watched ones. Either may be NULL. */
void mapping_watch(const struct mapping_loader *loader, const char *property, const struct mapping_row *rows);

/* mapping_use.c */

/* Where properties are looked up: in the list, and then, unless `state` is NULL, among the global ones. */
struct subject {
    struct properties properties;
    const struct module *module;
    const struct game_state *state;
    const char *map, *zone; /* as module_find_global takes them */
};

/* The first row whose condition holds, or NULL. */
const struct mapping_row *mapping_match(const struct mapping_row *rows, struct subject subject);

/* NULL if it is unknown. A word of `choices` may have a "~" before it. */
const char *source_value(const struct source *source, struct subject subject);

/* Whether the mapping itself spells this value, and has not taken it from the game. */
bool source_is_own_word(const struct source *source, const char *value);

/* The place of a word in the list, with or without its "~"; or -1. */
int marked_word_index(const char *const *words, const char *word);

/* Whether the directions that its units face have even or odd numbers. Units face corners unless it says more. */
int mapping_facing_parity(const struct mapping *mapping, bool is_pointy);

#endif
