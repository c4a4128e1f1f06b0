/* Records a ruling on the finding that has a fingerprint, or on a complaint. */
#ifndef HEXLINT_ARCHIVE_RULINGS_DECISION_H
#define HEXLINT_ARCHIVE_RULINGS_DECISION_H

#include "archive/rulings/fingerprint_search.h"
#include "archive/rulings/rulings.h"
#include "archive/run_context.h"

struct decision_request {
    const char *fingerprint; /* or its start; NULL with a complaint */
    enum decision decision;
    const char *by, *why;
    struct complaint complaint;
};

/* The run's arena owns what it finds. */
struct decision_search {
    struct run_context *run;
    struct fingerprint_search finding;
    struct ruling ruling;
    const struct ruling *earlier;
    struct rulings *rulings;
    const struct message *heading; /* of the finding */
    const char *path;
};

/* False after an error in the request. */
bool decision_begin(struct decision_search *search, struct run_context *run, struct decision_request request);

/* `rulings` are the game's, or NULL. The caller describes the finding in `heading` and `ruling.finding`. */
void decision_draft(struct decision_search *search, struct rulings *rulings, const struct outcome *outcome,
                    const struct standing *standing);

/* Once all games were looked at: whether just one finding fits, and its ruling has a file to go to. `config` is the file
 * of settings that the user named, or NULL. */
bool decision_conclude(const struct decision_search *search, const char *config);

/* The whole new text of the file `rulings->path`. Other runs may have added to that file, so it is read again, and the
 * caller keeps them out until the text is stored. False after an error. */
bool decision_write(struct decision_search *search, struct buffer *out);

#endif
