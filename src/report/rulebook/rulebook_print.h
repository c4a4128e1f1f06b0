/* A rule book that a club can publish, as one HTML file or as Markdown. */
#ifndef HEXLINT_REPORT_RULEBOOK_RULEBOOK_PRINT_H
#define HEXLINT_REPORT_RULEBOOK_RULEBOOK_PRINT_H

#include "report/rulebook/markup.h"
#include "rules/judge/choices.h"

/* An example, played by the settings of the book. */
struct played_example {
    struct judgement judgement; /* with an animation, if the game can be drawn */
    bool is_as_expected;
};

struct printer {
    /* The arena owns the result. False if the example cannot be played. */
    bool (*play)(void *user, const struct rule *rule, const struct xml_element *example, struct arena *arena,
                 struct played_example *played);

    /* For Markdown: stores an SVG file under this name and gives its address, or NULL after an error. Without
     * this function, pictures are drawn in characters. */
    const char *(*store)(void *user, const char *name, struct buffer *svg);
    void *user;
};

void rulebook_print(struct markup markup, const struct ruleset *ruleset, const struct bound_choices *choices,
                    struct printer printer);

#endif
