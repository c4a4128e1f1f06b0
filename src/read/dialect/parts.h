/* The parts of a dialect, as they are compiled and used. Only this folder includes it. */
#ifndef HEXLINT_READ_DIALECT_PARTS_H
#define HEXLINT_READ_DIALECT_PARTS_H

#include "read/dialect/dialect.h"

/* compile.c: turns the elements of a dialect's layers into its terms and rules. */

/* The dialect has its layers, and is otherwise zero. False after an error. */
bool dialect_compile(struct dialect *dialect, struct game_source *games, const struct allowed_folders *allowed,
                     struct errors *errors);

/* line_pattern.c: patterns are PCRE2, in which {name} stands for a definition or for any word of a table. */

/* The errors' arena owns it. NULL after an error. */
const struct regex *line_pattern_compile(const struct dialect *dialect, struct xml_text pattern, enum regex_scope scope,
                                         struct errors *errors);

/* The length of the name at the start of the text, or 0. */
size_t term_name_length(const char *text);

/* The term whose name starts `at`, if it is of a kind in the bit set `kinds`. NULL after an error. */
const struct term *term_find(const struct dialect *dialect, struct xml_text at, unsigned kinds, struct errors *errors);

/* word_table.c: the words of a <words>, and what each means. `language` is the dialect's, and may be NULL. */

/* These take a <word> and a <translations>. The errors' arena owns what they add. */
void word_table_add_words(struct term *table, const struct language *language, const struct xml_element *entry,
                          struct errors *errors);
void word_table_add_translations(struct term *table, const struct language *language, const struct xml_element *entry,
                                 struct errors *errors);

/* template.c: a <say> is a line of the log with holes, as in "move {unit|quoted} {to}[ facing={way|direction}]". */

/* Its holes may name the groups of `regex`, and the remembered ones. The errors' arena owns it. NULL after an error. */
const struct template *template_compile(const struct dialect *dialect, const struct regex *regex, struct xml_text text,
                                        struct errors *errors);

/* Whether it passes some of the text on as it stands. */
bool template_is_verbatim(const struct template *template);

/* One line of free text that is being put into the log's words. */
struct filling {
    const struct regex_match *match;
    const struct table *remembered; /* texts, by the names of their groups */
    struct arena *arena;
    struct errors *errors;
    struct position at;
    const struct language *language; /* the dialect's */
};

/* The log's line, which may be empty and which the filling's arena owns. NULL after an error. */
const char *template_fill(const struct template *template, const struct filling *filling);

/* plain_line.c: a line of free text as the patterns see it. */

/* A copy with one space for each run of blanks, none at its ends, and accents joined to their letters. With `has_html`, the tags that style text
 * are dropped and entities are decoded. NULL when memory runs out. */
const char *plain_line(struct arena *arena, const char *line, bool has_html);

#endif
