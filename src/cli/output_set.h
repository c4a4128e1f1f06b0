/* The files that one run writes. They appear together at its end, or not at all, even after Ctrl-C. */
#ifndef HEXLINT_CLI_OUTPUT_SET_H
#define HEXLINT_CLI_OUTPUT_SET_H

#include "base/io/output_file.h"

/* Set the first three members. It stays where it is until it has ended. */
struct output_set {
    struct files *files; /* that are read, and must not be replaced */
    struct errors *errors;
    enum replacing replacing;
    struct lock *lock;
    struct guard *guard;
    struct pending_output *latest;
};

/* NULL after an error. The set closes the file. The first call comes before any thread is started. */
struct output_file *output_set_create(struct output_set *set, const char *path);

/* Makes the folder if it is not there. False after an error. */
bool output_set_need_folder(struct output_set *set, const char *path);

/* Puts all files in place, the latest first, if `keep` is set and all of them are whole. False if it did not. */
bool output_set_end(struct output_set *set, bool keep);

/* All of that for a set of one file, whose text it empties. */
bool output_set_store_one(struct output_set *set, const char *path, struct buffer *text);

#endif
