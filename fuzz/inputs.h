/* Loads the seeds into memory, and tries an input in the place of one. An input is a line with the path of a seed, and
 * then the bytes that stand in for it. Whatever goes wrong in here aborts. */
#ifndef HEXLINT_FUZZ_INPUTS_H
#define HEXLINT_FUZZ_INPUTS_H

#include "targets.h"

#include "support/memory_files.h"

/* The files of a group's folder, and what is made from them once. */
struct seed_folder {
    const struct seed_group *group;
    struct memory_files memory;
    struct ruleset_cache rulesets; /* its `files` always give the seeds as they are */
    struct input_options options[MOST_READINGS];
    struct seed_folder *next;
};

struct seed {
    const char *path; /* from the top of the source tree */
    struct seed_folder *folder;
    size_t file;                 /* among the folder's */
    struct memory_files members; /* of that file, if the seed is one of them */
    const struct memory_file *original;
};

struct seeds {
    struct arena arena;
    struct seed_folder *folders;
    struct seed *items;
    size_t count;
};

struct input {
    const struct seed *seed; /* NULL if the line names none that is read */
    const char *bytes;
    size_t length;
};

_Noreturn void cannot(const char *what, const char *path);
#define REQUIRE(condition, what, path) ((condition) ? (void)0 : cannot(what, path))

/* The arena owns the bytes. */
struct memory_file read_whole(struct files *files, struct arena *arena, const char *path);

/* Of one target, or of all if that is NULL. */
void seeds_load(struct seeds *seeds, const char *source, const char *target);
void seeds_free(struct seeds *seeds);

struct input input_parse(const struct seeds *seeds, const char *bytes, size_t length);

/* Reads it in one of its group's ways. False if what was written from it cannot be read again; `errors` says why. */
bool input_try(struct input input, size_t reading, struct errors *errors);

#endif
