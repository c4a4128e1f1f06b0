/* The stage is the current folder, filled with copies of the samples, the shipped data and fuzz/seeds. The whole
 * program runs on it. Whatever goes wrong in here aborts. */
#ifndef HEXLINT_FUZZ_STAGE_H
#define HEXLINT_FUZZ_STAGE_H

#include "fuzz_commands.h"

#include "base/text/buffer.h"

#include <stdio.h>

struct stage_file {
    const char *path; /* may lead into a ZIP archive */
    const struct fuzz_commands *entry;
    struct buffer original;
};

/* Runs hexlint with the words of a line, and gives the exit status. */
struct runner {
    int (*run)(void *user, const char *line);
    void *user;
};

struct stage {
    struct runner runner;
    struct arena arena;
    struct stage_file *files; /* those that have commands */
    size_t count;
};

_Noreturn void cannot(const char *what, const char *path);
#define REQUIRE(condition, what, path) ((condition) ? (void)0 : cannot(what, path))

/* The caller frees it. */
struct buffer read_whole(const char *path);

/* Fills the current folder, which should be empty, from the source tree. */
void stage_build(struct stage *stage, const char *source, struct runner runner);
void stage_free(struct stage *stage);
void stage_put(const char *path, const char *bytes, size_t length);

/* An input of a fuzzer is a line with the path of a stage file, and then bytes to stand in for that file. */
struct stage_input {
    const struct stage_file *file; /* NULL if the line names none */
    const char *bytes;
    size_t length;
};

struct stage_input stage_input(const struct stage *stage, const char *bytes, size_t length);

/* Runs one of the file's commands on the input, and puts the file back. False if it succeeds and its sequel
 * does not. */
bool stage_try(const struct stage *stage, struct stage_input input, size_t command);

#endif
