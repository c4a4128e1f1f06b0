/* Saves, VASSAL logs and sheets that a run judges one by one, though they seem to be parts of one game. */
#ifndef HEXLINT_ARCHIVE_RUN_LONE_PARTS_H
#define HEXLINT_ARCHIVE_RUN_LONE_PARTS_H

#include "base/text/notices.h"
#include "replay/replay.h"

enum { PART_TRAITS = 4 };

/* Two files of one folder belong together if they share a trait, unless both start from the same position. */
struct lone_part {
    uint64_t traits[PART_TRAITS];
    size_t trait_count; /* 0 if the file is no part of a game */
    uint64_t start;
    bool has_start;
    const char *title; /* of a save's scenario; else NULL */
};

/* On any thread. The arena owns the result. */
struct lone_part lone_part_read(const char *path, struct input_options input, struct arena *arena);

/* Set `files` and `notices`, whose arena owns the rest. It belongs to one thread until all are added. */
struct lone_parts {
    struct files *files;
    struct notices *notices;
    struct table groups;    /* by folder and trait */
    struct table members;   /* by path */
    struct table scenarios; /* of saves, in whatever folder */
};

/* `path` outlives the parts. Saves of one scenario in different folders only draw a warning. */
void lone_parts_add(struct lone_parts *parts, const char *path, const struct lone_part *part);

/* Another part of the same game, or NULL. */
const char *lone_parts_companion(const struct lone_parts *parts, const char *path, struct arena *scratch);

#endif
