/* The boards of one map as a game has laid them out, and what the engine calls each point on them. */
#ifndef HEXLINT_READ_VASSAL_MODULE_LAYOUT_H
#define HEXLINT_READ_VASSAL_MODULE_LAYOUT_H

#include "read/vassal/module/grid.h"

struct zone {
    const struct xml_element *component;
    struct point *corners;
    size_t corner_count;
    struct board_grid grid; /* its own, or its board's */
};

struct laid_board {
    const char *name;
    const struct xml_element *component;
    int column, row;
    struct point corner;
    struct extent extent;
    bool is_reversed;
    struct board_grid grid; /* outside all zones */
    struct zone *zones;
    size_t zone_count;
};

struct layout {
    const struct xml_element *map;
    struct laid_board *boards;
    size_t board_count;
};

/* `boards` are those of a choice that fits, or NULL for the module's own choice. The errors' arena owns the result. False
 * after an error. */
bool layout_make(struct layout *layout, const struct module *module, const struct xml_element *map, const char *boards,
                 struct errors *errors);

/* One board alone. */
bool layout_make_single(struct layout *layout, const struct module *module, const struct xml_element *map,
                        const char *board, struct errors *errors);

/* Its boards with hexes, and how they lie: "Field", or "West 0,0 + East/rev 1,0". The arena owns it. */
const char *layout_title(const struct layout *layout, struct arena *arena);

/* The map or board of the choice that the module lacks, as a message that the arena owns; NULL if it has them all. */
const struct message *layout_misfit(const struct module *module, struct board_choice choice, struct arena *arena);

/* What lies at a point of the map. */
struct spot {
    const struct laid_board *board; /* NULL if it is on none */
    const struct zone *zone;        /* may be NULL */
    const struct board_grid *grid;  /* NULL only if `board` is */
    struct point on_board;
};

struct spot layout_spot(const struct layout *layout, struct point point);

/* From a board's own pixels to the map's, and back. */
struct exact_point layout_on_map(const struct laid_board *board, struct exact_point on_board);
struct exact_point layout_on_board(const struct laid_board *board, struct exact_point on_map);

/* The arena owns these. NULL if the spot has no name. */
const char *spot_name(struct spot spot, struct arena *arena);

/* As in the engine's reports: the name of a deck or of the spot, else "offboard". */
const char *layout_location(const struct layout *layout, struct point point, struct arena *arena);

/* The layouts of a game's maps as they are now, each made when it is first wanted. Set the first two members. */
struct layout_cache {
    const struct module *module;
    struct errors *errors;
    struct table by_map;
};

/* NULL if the module has no such map, and after an error. */
const struct layout *layout_cache_get(struct layout_cache *layouts, const struct game_state *state, const char *map);

#endif
