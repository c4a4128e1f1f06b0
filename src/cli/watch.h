/* "check --watch". */
#ifndef HEXLINT_CLI_WATCH_H
#define HEXLINT_CLI_WATCH_H

#include "cli/outputs.h"

/* Checks each save that is written to the folder, until the program is interrupted. Returns only if it cannot go on. */
void watch_folder(struct outputs *outputs, const char *folder);

#endif
