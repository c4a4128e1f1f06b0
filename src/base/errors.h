/* Source positions, and the list of what could not be read or understood. */
#ifndef HEXLINT_BASE_ERRORS_H
#define HEXLINT_BASE_ERRORS_H

#include "base/arena.h"
#include "base/text.h"

/* Lines and columns count characters from 1; 0 means the file or line as a whole. */
struct position {
    const char *file;
    int line;
    int column;
    int step; /* of the VASSAL log that the statement comes from; else 0 */
};

struct error {
    struct position at;
    const char *message;
    const char *source_line; /* to show above a caret; may be NULL */
    const char *hint;        /* what to do about it; may be NULL */
};

/* Set `arena`, which then owns all texts, and leave the rest zero. If that arena ever fails, the list
 * ends with an error that says so. */
struct errors {
    struct arena *arena;
    struct error *items;
    size_t count;
    bool was_last_taken; /* and not dropped as a repeat, or as one too many */
    bool is_closed;      /* set after an error that ends the reading; later ones are dropped */
};

/* These return false, so that a failing function can end with `return errors_add(...)`.
 * An error that the list already has is not repeated. */
bool errors_add(struct errors *errors, struct position at, const char *format, ...) PRINTF_LIKE(3, 4);
bool errors_vadd(struct errors *errors, struct position at, const char *format, va_list arguments) PRINTF_LIKE(3, 0);
bool errors_add_unknown(struct errors *errors, struct position at, const char *what, struct suggestion word);
bool errors_add_not_among(struct errors *errors, struct position at, const char *what, const char *word,
                          const char *const *choices);
bool errors_out_of_memory(struct errors *errors);

/* Gives the error that was just added a hint. Returns false. */
bool errors_hint(struct errors *errors, const char *format, ...) PRINTF_LIKE(2, 3);

/* Gives a copy of the line at `at` to each error in it, from error `first` on. */
void errors_show_line(struct errors *errors, size_t first, struct position at, const char *line, size_t length);

void errors_copy(struct errors *errors, const struct errors *from);
size_t errors_count(const struct errors *errors);
const struct error *errors_at(const struct errors *errors, size_t index);

/* True when there is no point in reading on. */
bool errors_are_full(const struct errors *errors);

#endif
