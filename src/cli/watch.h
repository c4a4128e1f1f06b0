/* "check --watch". */
#ifndef HEXLINT_CLI_WATCH_H
#define HEXLINT_CLI_WATCH_H

#include "cli/command.h"

/* Checks each save that is written to the folder, until the program is interrupted. Returns only if it cannot go on. */
void watch_folder(struct call *call, const char *folder);

#endif
