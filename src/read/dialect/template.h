/* A dialect's <say>: a line of the log with holes, as in "move {unit|quoted} {to}[ facing={way|direction}]". */
#ifndef HEXLINT_READ_DIALECT_TEMPLATE_H
#define HEXLINT_READ_DIALECT_TEMPLATE_H

#include "read/dialect/dialect.h"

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

#endif
