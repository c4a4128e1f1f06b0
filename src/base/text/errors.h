/* Source positions, and the list of what could not be read or understood. */
#ifndef HEXLINT_BASE_TEXT_ERRORS_H
#define HEXLINT_BASE_TEXT_ERRORS_H

#include "base/text/message.h"
#include "base/text/text.h"

/* Lines and columns count characters from 1; 0 means the file or line as a whole. */
struct position {
    const char *file;
    int line;
    int column;
    int step; /* of the VASSAL log that the statement comes from; else 0 */
};

/* Where an error lies that is in the request, and in no file. */
struct position request_position(void);

/* What the user could supply to be rid of an error. A front end may ask for it. */
enum lack_kind {
    LACKS_NOTHING,
    LACKS_FILE,        /* that another names */
    LACKS_GAME_FOLDER, /* with such a file */
    LACKS_MODULE,
    LACKS_ENCODING,
    LACKS_SIDE,
    LACKS_PLAIN_SAVE, /* this one is encrypted */
    LACK_KINDS,
};

struct lack {
    enum lack_kind kind;
    const char *name; /* of the file or module; may be NULL */
};

struct error {
    struct position at;
    const struct message *message;
    const char *source_line;     /* to show above a caret; may be NULL */
    const struct message *hint;  /* what to do about it; may be NULL */
    const struct message *cause; /* the message with nothing in it that a file said */
    bool is_misspelling;         /* all that the message quotes is close to a word that is known */
    struct lack lack;
};

/* Set `arena`, which then owns all texts, and leave the rest zero. If that arena ever fails, the list
 * ends with an error that says so. */
struct errors {
    struct arena *arena;
    struct error *items;
    size_t count;
    bool was_last_taken; /* and not dropped as a repeat, or as one too many */
    bool is_closed;      /* set after an error that ends the reading; later ones are dropped */
    bool has_withheld;   /* set by errors_withhold */

    /* Makes this a list for what may not be shown: it stays empty, and each error goes to the other list, as after
     * errors_withhold. */
    struct errors *withheld_to;
};

/* Of the problems with a file, the id of the one that says nothing about it. Compare it by its address. */
extern const char errors_no_memory[];

/* These return false, so that a failing function can end with `return errors_add(...)`.
 * An error that the list already has is not repeated. */
bool errors_add(struct errors *errors, struct position at, const struct message *message);

/* The cause of that is its message, with "..." for each value. This one is given a better; NULL means that the
 * message tells nothing that a file said. */
bool errors_add_with_cause(struct errors *errors, struct position at, const struct message *cause,
                           const struct message *message);

bool errors_add_unknown(struct errors *errors, struct position at, const struct message *what, struct suggestion word);
bool errors_add_not_among(struct errors *errors, struct position at, const struct message *what, const char *word,
                          const char *const *choices);
bool errors_out_of_memory(struct errors *errors);

/* Gives the error that was just added a hint, unless that is NULL. Returns false. */
bool errors_hint(struct errors *errors, const struct message *message);

/* Says what the error that was just added lacks. The name is copied. Returns false. */
bool errors_lack(struct errors *errors, enum lack_kind kind, const char *name);

/* Gives a copy of the line at `at` to each error in it, from error `first` on. */
void errors_show_line(struct errors *errors, size_t first, struct position at, const char *line, size_t length);

/* For errors in a line that may tell of units which the user must not see. From error `first` on, it leaves the file,
 * the line's number and the cause; and of an `is_own_line`, the column and a misspelt word too. */
void errors_withhold(struct errors *errors, size_t first, bool is_own_line);

void errors_copy(struct errors *errors, const struct errors *from);
size_t errors_count(const struct errors *errors);
const struct error *errors_at(const struct errors *errors, size_t index);

/* True when there is no point in reading on. */
bool errors_are_full(const struct errors *errors);

#endif
