/* Which of two saves was made first, by what they hold. See struct save_support. */
#ifndef HEXLINT_GAMES_HEX_INFER_SUCCESSION_H
#define HEXLINT_GAMES_HEX_INFER_SUCCESSION_H

#include "games/game.h"

int weigh_order(const void *one, const void *other);
struct succession find_succession(const void *one, const void *other, const void *before, const void *after);

#endif
