/* Which module a save belongs to. */
#ifndef HEXLINT_READ_VASSAL_MODULE_FIT_H
#define HEXLINT_READ_VASSAL_MODULE_FIT_H

#include "base/io/locate.h"
#include "read/vassal/module/module.h"

/* Whether the module has the name, the maps and the boards that the game has used so far. False after an error. */
bool module_check_fit(const struct module *module, const struct game_state *state, struct save_metadata metadata);

/* The one that is `given`, with its extensions, if it fits. With none given, one that fits in the game's folder or the
 * allowed folders' game folder; one of the game's version is preferred. The errors' arena owns it. NULL after an error. */
const struct module *module_for_game(const struct game_state *state, struct save_metadata metadata,
                                     struct word_list given, const struct allowed_folders *allowed);

#endif
