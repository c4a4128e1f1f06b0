/* Files in memory, as a file system: for tests and fuzzers. It has no links, its
 * folders are those that its paths name, and the current folder is "/". */
#ifndef HEXLINT_TESTS_SUPPORT_MEMORY_FILES_H
#define HEXLINT_TESTS_SUPPORT_MEMORY_FILES_H

#include "base/io/file_system.h"

struct memory_file {
    const char *path; /* "round1/duel.hexlog": no "." or "..", and no "/" at an end. "-" is the standard input */
    const char *bytes;
    size_t length;
};

/* The caller owns all of it, and may change it between two runs. Each look goes through all files. */
struct memory_files {
    struct memory_file *items;
    size_t count;
};

struct file_system memory_file_system(struct memory_files *memory);

#endif
