/* Seeks a fingerprint that the user typed, in one game after another. */
#ifndef HEXLINT_ARCHIVE_RULINGS_FINGERPRINT_SEARCH_H
#define HEXLINT_ARCHIVE_RULINGS_FINGERPRINT_SEARCH_H

#include "replay/outcome.h"

/* Set the first two. The errors' arena owns the paths. */
struct fingerprint_search {
    const char *typed; /* a fingerprint or its start */
    struct errors *errors;
    const char *path;       /* of the game with the first finding that fits */
    const char *other_path; /* of a second finding */
};

bool fingerprint_may_be_typed(const char *word);

/* False after an error in what was typed. */
bool fingerprint_search_begin(const struct fingerprint_search *search);

/* True if this game has the first finding that fits, which is then at `place`. */
bool fingerprint_search_in(struct fingerprint_search *search, const struct outcome *outcome, size_t *place);

/* Once all games were looked at. False, after an error, unless just one finding fits. */
bool fingerprint_search_conclude(const struct fingerprint_search *search);

#endif
