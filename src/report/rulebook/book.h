/* A whole rule book: plays the examples of a rule set, and prints them with its rules. */
#ifndef HEXLINT_REPORT_RULEBOOK_BOOK_H
#define HEXLINT_REPORT_RULEBOOK_BOOK_H

#include "replay/replay.h"

/* For Markdown. Without `store`, pictures are drawn in characters. */
struct picture_store {
    const char *(*store)(void *user, const char *name, struct buffer *svg); /* gives its path, or NULL after an error */
    void *user;
};

struct book_request {
    const struct ruleset *ruleset;
    const struct bound_choices *choices;
    struct input_options input;
    struct ruleset_cache *rulesets;
    bool is_html;
    struct picture_store pictures;
};

/* An example that cannot be played is an error, and the book is printed all the same. */
void book_print(struct buffer *out, const struct book_request *request, struct errors *errors);

#endif
