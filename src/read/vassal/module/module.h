/* A module with its extensions: what a save needs of it to be understood. */
#ifndef HEXLINT_READ_VASSAL_MODULE_MODULE_H
#define HEXLINT_READ_VASSAL_MODULE_MODULE_H

#include "base/io/locate.h"
#include "read/vassal/file/component.h"
#include "read/vassal/file/game_state.h"
#include "read/vassal/module/picture.h"

struct module {
    const char *name, *version;
    struct word_list files;   /* the module, and then its extensions */
    struct xml_element *root; /* with what the extensions add */
    struct table prototypes;  /* of struct traits */
    struct globals globals;   /* as they are until a game sets them */
    struct word_list sides;
    const struct xml_element **maps, **trackers;
    size_t map_count, tracker_count;
    struct files *inputs; /* in which its files lie */
};

/* The name of the build file in a module or extension; NULL if the file is neither. A lack of memory fails the
 * arena, which may be NULL. */
const char *module_build_entry(struct files *files, const char *path, struct arena *arena);

/* `paths` are a module and any extensions, in any order. Those in the folder that VASSAL keeps beside the module
 * are read too. The errors' arena owns the result. NULL after an error. */
const struct module *module_load(struct files *files, struct word_list paths, struct errors *errors);

/* By its name, or as "Map0" by its place. NULL if there is none. */
const struct xml_element *module_find_map(const struct module *module, const char *name);
const struct xml_element *map_find_board(const struct xml_element *map, const char *name);
const char *map_name(const struct xml_element *map);

/* Whether only other sides than this may look at the map. NULL is no side. */
bool map_is_closed_to(const struct xml_element *map, const char *side);

/* False if the board has none that can be read. The arena owns its name. */
bool module_find_picture(const struct module *module, const struct xml_element *board, struct module_picture *picture,
                         struct arena *arena);

/* False if neither its picture nor the board itself gives its size. */
bool module_measure_board(const struct module *module, const struct xml_element *board, struct extent *extent,
                          struct arena *arena);

/* Adds the present value of each level of each turn tracker, under the level's property name. */
void module_list_turns(const struct module *module, const struct game_state *state, struct arena *arena,
                       struct properties *out);

/* The present value of a global property, as seen from a zone on a map: the zone's, else the map's, else the module's.
 * `zone` is as zone_as_owner spells it, or NULL. With no `map` it is the module's, else the first map's that has one.
 * NULL if there is none. */
const char *module_find_global(const struct module *module, const struct game_state *state, const char *map,
                               const char *zone, const char *name);

/* Whether one name begins with the other: modules often have their version in their name. */
bool module_names_agree(const char *one, const char *other);

/* fit.c: which module a save belongs to. */

/* Whether the module has the name, the maps and the boards that the game has used so far. False after an error. */
bool module_check_fit(const struct module *module, const struct game_state *state, struct save_metadata metadata);

/* The one that is `given`, with its extensions, if it fits. With none given, one that fits in the game's folder or the
 * allowed folders' game folder; one of the game's version is preferred. The errors' arena owns it. NULL after an error. */
const struct module *module_for_game(const struct game_state *state, struct save_metadata metadata,
                                     struct word_list given, const struct allowed_folders *allowed);

#endif
