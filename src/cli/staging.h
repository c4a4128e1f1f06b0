/* The files that one run writes. They appear together at its end, and an interrupted run leaves nothing behind. */
#ifndef HEXLINT_CLI_STAGING_H
#define HEXLINT_CLI_STAGING_H

#include "base/io/output_file.h"

/* Set the first two members. It stays where it is until it has ended. */
struct staging {
    struct errors *errors;
    enum replacing replacing;
    struct lock *lock;
    struct guard *guard;
    struct staged *latest;
};

/* NULL after an error. The staging closes the file. The first call comes before any thread is started. */
struct output_file *staging_create(struct staging *staging, const char *path);

/* Makes the folder if it is not there. False after an error. */
bool staging_need_folder(struct staging *staging, const char *path);

/* Puts all files in place, the latest first, if `keep` is set and all of them are whole. False if it did not. */
bool staging_end(struct staging *staging, bool keep);

#endif
