/* The rule sets of one run: each is compiled once, and shared by all games that use it. */
#ifndef HEXLINT_CHECK_LIBRARY_H
#define HEXLINT_CHECK_LIBRARY_H

#include "rules/ruleset.h"

/* Starts zeroed. Its owner calls library_free, which ends all that it handed out. */
struct library {
    struct arena arena;
    struct shelved *first;
    const char *language; /* of the rules' texts, such as "de"; NULL for English */
    size_t file_count;
    struct lock *lock;
    /* May be set in the library of one game, which then keeps only what this has no room for. */
    struct library *shared;
};

/* Lets threads use it, each through a library of its own that has it as `shared`. False when memory runs out. */
bool library_share(struct library *library);

/* What library_load_for_user would load. It points to `territory`, and has no name when memory runs out. */
struct ruleset_request library_request_for_user(const struct library *library, const char *name,
                                                struct territory *territory, struct arena *arena);

/* A shipped set or a file that the user named. That file may extend others in its own folder tree and in
 * the current folder's. NULL after errors. */
const struct ruleset *library_load_for_user(struct library *library, const char *name, struct errors *errors);

/* A shipped set or a file that a record named, within the record's territory. NULL after errors. */
const struct ruleset *library_load_for_record(struct library *library, const char *name, struct position named_at,
                                              const struct territory *territory, struct errors *errors);

/* A shipped set, or the path of a file that a mapping names and that has been found. NULL after errors. */
const struct ruleset *library_load_default(struct library *library, const char *name, struct position named_at,
                                           struct errors *errors);

void library_free(struct library *library);

#endif
