/* Records a ruling on the finding that has a fingerprint. */
#ifndef HEXLINT_ARCHIVE_RULINGS_DECISION_H
#define HEXLINT_ARCHIVE_RULINGS_DECISION_H

#include "archive/rulings/rulings.h"
#include "archive/run_context.h"

struct decision_request {
    const char *fingerprint; /* or its start */
    enum decision decision;
    const char *by, *why;
};

/* The run's arena owns what it finds. */
struct decision_search {
    struct run_context *run;
    const char *fingerprint;
    struct ruling ruling; /* on the first finding that has it */
    const struct ruling *earlier;
    struct rulings *rulings;
    const struct message *heading; /* of the finding */
    const char *path;
    const char *other_path; /* of a second finding */
};

/* False after an error in the request. */
bool decision_begin(struct decision_search *search, struct run_context *run, struct decision_request request);

/* `rulings` are the game's, or NULL. Gives the finding if this game has the first that fits and it can be ruled on;
 * the caller then describes it in `heading` and `ruling.finding`. */
const struct finding *decision_look_at(struct decision_search *search, struct rulings *rulings,
                                       struct outcome *outcome);

/* Once all games were looked at: whether just one finding fits, and its ruling has a file to go to. `config` is the file
 * of settings that the user named, or NULL. */
bool decision_conclude(const struct decision_search *search, const char *config);

/* The whole new text of the file `rulings->path`. Other runs may have added to that file, so it is read again, and the
 * caller keeps them out until the text is stored. False after an error. */
bool decision_write(struct decision_search *search, struct buffer *out);

#endif
