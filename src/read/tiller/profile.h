/* What is a guess about Tiller files, or differs by title. doc/tiller.md describes the file. */
#ifndef HEXLINT_READ_TILLER_PROFILE_H
#define HEXLINT_READ_TILLER_PROFILE_H

#include "base/io/files.h"
#include "base/memory/table.h"
#include "base/text/errors.h"

#include <limits.h>

enum bit_meaning {
    BIT_FIXED,
    BIT_DISORDERED,
    BIT_ROUTED,
    BIT_COLUMN,
    BIT_SQUARE,
    BIT_SKIRMISHER,
    BIT_EXTENDED,
    BIT_HARMLESS, /* known, and of no concern to the rules */
    BIT_MEANINGS,
};

/* How the names of saves end. NULL-terminated. */
extern const char *const save_endings[];

enum { TYPE_LETTERS = 26 };

struct unit_type {
    const char *arm;        /* in the log's words; NULL for a letter that the profile lacks */
    const char *unit_class; /* may be NULL */
    const char *kind;       /* may be NULL */
};

struct profile {
    const char *name;
    const char *text;     /* of its file */
    const char *encoding; /* of all the game's files */
    const char *sides[2]; /* as the files number them */
    struct table nations; /* to one of `sides` */
    const char *side_of_other_nations;
    struct unit_type types[TYPE_LETTERS];
    int calibres[UCHAR_MAX + 1]; /* by a weapon's letter; 0 where it is not known */
    uint32_t bits[BIT_MEANINGS];
    uint32_t guessed_bits;
    int men_per_point;
    bool is_scale_guessed;
    bool has_twilight_after_dusk;
};

/* `name` is a shipped profile or a path; NULL gives the default. The errors' arena owns the result.
 * NULL after an error. */
const struct profile *profile_load(struct files *files, const char *name, struct errors *errors);

uint32_t profile_known_bits(const struct profile *profile);

/* The number of the side that a user has typed, in any language. -1 if it is neither, or `typed` is NULL. */
int profile_side_meant(const struct profile *profile, const char *typed, struct arena *arena);

/* NULL if the profile lacks the letter. */
const struct unit_type *profile_unit_type(const struct profile *profile, char letter);

#endif
