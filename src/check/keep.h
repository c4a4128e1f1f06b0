/* Copies of a player's saves, who writes them all under one name. */
#ifndef HEXLINT_CHECK_KEEP_H
#define HEXLINT_CHECK_KEEP_H

#include "check/replay.h"

/* Copies a save into the folder, under a name made of its own, its turn, side and phase, and a number; so
 * no other save is ever overwritten. Returns the copy's path, which the errors' arena owns; NULL after an
 * error. */
const char *keep_save(const char *path, const char *folder, struct input_options input, struct errors *errors);

#endif
