/* The command line: finding the command, sorting its arguments, and the help. */
#ifndef HEXLINT_CLI_ARGUMENTS_H
#define HEXLINT_CLI_ARGUMENTS_H

#include "cli/command.h"

/* `arguments` follow the program's name, and end with NULL. True if the call's command is to be run;
 * if not, the help or the version is on the call's page, or it has errors. */
bool arguments_parse(struct call *call, char *const *arguments);

#endif
