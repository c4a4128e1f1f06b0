/* "rules --format html" and "markdown": plays the examples for the book, and stores its pictures. */
#ifndef HEXLINT_CLI_BOOK_PRINTING_H
#define HEXLINT_CLI_BOOK_PRINTING_H

#include "cli/command.h"

struct book_order {
    const struct ruleset *ruleset;
    const struct bound_choices *choices;
    struct input_options input;
    bool is_html;
    const char *picture_folder; /* for Markdown; may be NULL */
};

/* An example that cannot be played is an error of the call, and the book is printed all the same. */
void call_print_book(struct call *call, struct book_order order);

#endif
