/* A dialect file, compiled: how lines of free text become statements. It is never changed after loading, so
 * threads may share it. */
#ifndef HEXLINT_READ_DIALECT_DIALECT_H
#define HEXLINT_READ_DIALECT_DIALECT_H

#include "base/io/locate.h"
#include "base/memory/table.h"
#include "base/memory/word_list.h"
#include "base/text/regex.h"
#include "base/text/sentence.h"
#include "base/xml/xml_tree.h"
#include "record/game_source.h"
#include "record/grammar.h"

enum term_kind { TERM_DEFINE, TERM_WORDS, TERM_LIST, TERM_QUOTED, TERM_VERBATIM };

/* What a pattern or a template can name in braces. */
struct term {
    enum term_kind kind;
    const char *name;
    const struct xml_element *element; /* NULL if it is built in */

    struct word_list words; /* of a table */
    struct table meanings;  /* by language_spelt_out */
    bool keeps_others;

    const struct regex *regex; /* of a list: what its items are, or what stands between them */
    bool is_split;
    const char *joint;
};

/* A group whose last value serves the lines that do not give it. */
struct remembered_group {
    const char *name;
    const char *start;  /* or NULL */
    bool follows_clock; /* it also takes the value of this name from a statement such as "phase" */
};

enum line_role { LINE_SAYS, LINE_IGNORED, LINE_UNDOES };

struct line_rule {
    enum line_role role;
    const struct xml_element *element;
    const struct regex *regex;
    const struct regex *after; /* what the line before must be, or NULL */
    const struct template **templates;
    size_t template_count;
};

struct dialect {
    const char *name;
    const struct xml_element *layers[LIMIT_LAYERS]; /* its own root, and then those that it extends */
    size_t layer_count;
    struct found_game game;
    const struct grammar *grammar;   /* of that game */
    const struct language *language; /* whose words and spellings it may use, or NULL */
    bool has_html;
    struct table terms;
    struct remembered_group *remembered;
    size_t remembered_count;
    struct line_rule *rules; /* in the order in which they are tried */
    size_t rule_count;
    const struct xml_element *start; /* statements that go before a text's first play, or NULL */
};

/* These load a shipped dialect by its name, or else a file. The errors' arena owns it. NULL after an error. */
const struct dialect *dialect_load_for_user(struct files *files, const char *name, struct position named_at,
                                            struct game_source *games, struct errors *errors);
const struct dialect *dialect_load_for_record(const char *name, struct position named_at,
                                              const struct allowed_folders *allowed, struct game_source *games,
                                              struct errors *errors);

bool dialect_element_is_shipped(const struct xml_element *element);

/* Whether this is the name of a shipped dialect, or of a file that starts like one. */
bool dialect_is_named(struct files *files, const char *name);

static inline bool dialect_serves(const struct dialect *dialect, const struct grammar *game)
{
    return dialect->grammar == game || game_extends(game, dialect->game);
}

#endif
