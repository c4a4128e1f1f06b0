/* Which commands read which file of the stage. */
#ifndef HEXLINT_FUZZ_FUZZ_COMMANDS_H
#define HEXLINT_FUZZ_FUZZ_COMMANDS_H

#include <stdbool.h>
#include <stddef.h>

enum { MOST_COMMANDS = 16 };

/* In a command, "@" stands for the file and "%" for its folder. After ";" comes a sequel, which must succeed if the
 * command does. */
struct fuzz_commands {
    const char *target;  /* the fuzzer that changes these files */
    const char *pattern; /* as in base/text/wildcard.h */
    const char *commands[MOST_COMMANDS];
    bool is_trusted; /* hexlint follows the paths in it wherever they lead */
};

extern const struct fuzz_commands fuzz_commands[]; /* ends with a zeroed one */

/* The first entry that fits the path, or NULL. */
const struct fuzz_commands *fuzz_commands_for(const char *path);
size_t fuzz_commands_count(const struct fuzz_commands *entry);

#endif
