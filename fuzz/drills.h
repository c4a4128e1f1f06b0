/* Which commands read which file of the stage. */
#ifndef HEXLINT_FUZZ_DRILLS_H
#define HEXLINT_FUZZ_DRILLS_H

#include <stdbool.h>
#include <stddef.h>

enum { MOST_COMMANDS = 16 };

/* In a command, "@" stands for the file and "%" for its folder. After ";" comes a sequel, which must succeed if the
 * command does. */
struct drill {
    const char *target;  /* the fuzzer that changes these files */
    const char *pattern; /* as in base/wildcard.h */
    const char *commands[MOST_COMMANDS];
    bool is_trusted; /* hexlint follows the paths in it wherever they lead */
};

extern const struct drill drills[]; /* ends with a zeroed one */

/* The first drill that fits the path, or NULL. */
const struct drill *drill_for(const char *path);
size_t drill_command_count(const struct drill *drill);

#endif
