/* The stock of "unit" statements that the saves of one game share; see record/stocked_unit.h. With each it keeps the one
 * by which the fog of war has shown that unit. */
#ifndef HEXLINT_GAMES_HEX_STATE_STOCK_H
#define HEXLINT_GAMES_HEX_STATE_STOCK_H

#include "games/hex/state/battle.h"
#include "record/stocked_unit.h"

/* It keeps them in the columns of a game that has no units. NULL when memory runs out. */
struct stock *stock_create(struct battle *holder);

/* See struct save_support. */
void battle_stock_unit(void *game, uint32_t number, const struct statement *statement);
void battle_declare_stocked(void *game, const struct stocked_unit *units, size_t count);

/* These are of a whole game that battle_declare_stocked has given its units. */

/* Whether the stock has the statement that shows the unit, as it is now, to this side. */
bool stock_has_view(const struct battle *whole, uint32_t unit, uint32_t side);
void stock_put_view(const struct battle *whole, uint32_t unit, uint32_t side, const struct statement *statement);

/* As battle_declare_stocked, with those statements. */
void battle_declare_views(struct battle *seen, const struct stocked_unit *units, size_t count);

#endif
