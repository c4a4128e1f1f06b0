/* The commands of a save or log, one by one, as they come out of the archive and its obfuscation. */
#ifndef HEXLINT_READ_VASSAL_FILE_COMMANDS_H
#define HEXLINT_READ_VASSAL_FILE_COMMANDS_H

#include "base/io/files.h"
#include "base/text/errors.h"

extern const char saved_game_entry[];

struct commands;

struct command_text {
    char *text;       /* without the prefix of a logged command. The caller may change it until the next call */
    bool begins_step; /* one press of the step button starts here */
};

/* NULL after an error. The caller closes it. */
struct commands *commands_open(struct files *files, const char *path, struct errors *errors);

/* False at the end and after an error. No error quotes a command, for any may hold a password. */
bool commands_next(struct commands *commands, struct command_text *command);

bool commands_failed(const struct commands *commands);
void commands_close(struct commands *commands);

#endif
