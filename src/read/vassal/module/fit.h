/* Which module a save belongs to. */
#ifndef HEXLINT_READ_VASSAL_MODULE_FIT_H
#define HEXLINT_READ_VASSAL_MODULE_FIT_H

#include "base/io/locate.h"
#include "read/vassal/module/module.h"

/* Whether the module has the name, the maps and the boards that the game has used so far. False after an error. */
bool module_check_fit(const struct module *module, const struct game_state *state, struct save_metadata metadata);

/* The module that fits, in the game's folder or the allowed folders' game folder; one of the game's version is
 * preferred. The errors' arena owns it. NULL after an error. */
const struct module *module_find_beside(const struct game_state *state, struct save_metadata metadata,
                                        const struct allowed_folders *allowed);

#endif
