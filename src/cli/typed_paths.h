/* The paths among a call's arguments, which Windows passes with backslashes and with their wildcards. */
#ifndef HEXLINT_CLI_TYPED_PATHS_H
#define HEXLINT_CLI_TYPED_PATHS_H

#include "cli/command.h"

/* These go by a value's name in the help, such as "NAME|FILE" or "DIR". */
bool value_is_file(const char *name);
bool value_is_folder(const char *name);

/* Brings them into our spelling, and expands the operands where the shell has not. False when memory runs out. */
bool typed_paths_adapt(struct call *call);

#endif
