/* Makes the statements of a hex game from what Tiller files hold. Each function gives false after an error. */
#ifndef HEXLINT_READ_TILLER_TRANSLATE_H
#define HEXLINT_READ_TILLER_TRANSLATE_H

#include "read/tiller/map.h"
#include "read/tiller/order_of_battle.h"
#include "read/tiller/profile.h"
#include "read/tiller/scenario.h"
#include "record/builder.h"
#include "record/hex_fields.h"

/* The keys of "unit" that a counter gives. */
enum unit_key {
    KEY_MEN,
    KEY_GUNS,
    KEY_FACING,
    KEY_PARENT,
    KEY_BRIGADE,
    KEY_NAME,
    KEY_CLASS,
    KEY_ORDER,
    KEY_FORMATION,
    KEY_FIXED,
    KEY_EXPECTED,
    KEY_DIVISION,
    KEY_CORPS,
    KEY_WING,
    KEY_ARMY,
    KEY_NATION,
    KEY_RANK,
    KEY_KIND,
    KEY_WEAPON,
    KEY_CALIBRE,
    KEY_QUALITY,
    KEY_FULL,
    KEY_FATIGUE,
    KEY_EXTENDED,
    KEY_PRESUMED,
    KEY_SPENT,
    UNIT_KEYS
};

/* A counter with what the order of battle and the profile say of it. */
struct piece {
    const struct counter *counter;
    const struct member *member;
    const char *side;
    const char *arm;
    const char *unit_class;
    const char *kind;
    const char *id;
    int number; /* among its family's skirmishers, or else among the others; from 1 */
    bool is_skirmisher;
    uint32_t unknown_flags;
    struct family *family;
    struct piece *next_body;
};

/* The errors' arena owns what it points to. */
struct tiller_game {
    const struct read_context *context;
    struct scenario scenario;
    struct map map;
    struct table members;         /* the order of battle */
    int fields[UNIT_KEYS];        /* their places in the game's verb */
    struct piece *pieces;         /* one for each of the scenario's counters */
    struct stocked_unit *stocked; /* the same, if they go by way of the stock; else NULL */
};

/* For one side it has no line, whose number would tell how many unseen counters stand before it. */
static inline struct position tiller_position(const struct tiller_game *game, struct position at)
{
    return game->context->audience == FOR_ONE_SIDE ? (struct position){.file = at.file} : at;
}

enum { MAP_LOOKS = UCHAR_MAX + 1 }; /* that hexes can have in one aspect, such as their height */

/* How far translate_hexes has come. It begins zeroed. */
struct hex_listing {
    int aspects_begun;
    int looks, looks_done;
    int firsts[MAP_LOOKS]; /* the place of the first hex of each look that is still to be listed */
    int *next_alike;       /* by place; -1 for the last */
    bool is_done;
};

bool translate_size(struct builder *out, const struct tiller_game *game);
/* Their terrain, heights and roads: at most one statement with each call. */
bool translate_hexes(struct builder *out, const struct map *map, struct hex_listing *listing);
bool translate_hexsides(struct builder *out, const struct map *map, int row);
bool translate_bridge(struct builder *out, const struct tiller_game *game, const struct scenario_bridge *bridge);
bool translate_objective(struct builder *out, const struct tiller_game *game,
                         const struct scenario_objective *objective);

/* These make the game's fields and its pieces, which translate_counter needs. */
void find_unit_keys(struct tiller_game *game, const struct grammar *grammar);
bool identify_counters(struct tiller_game *game);
bool translate_counter(struct builder *out, const struct tiller_game *game, size_t index);
/* NULL unless it is a skirmisher whose family has another counter. */
const struct piece *piece_parent(const struct piece *piece);

/* stocked_counters.c, for a game that has been given its ground. The first makes `stocked`, if the counters can go that
 * way. The second then takes the place of translate_counter, and declares them all with the last. */
void begin_stocking(struct tiller_game *game);
bool stock_counter(struct builder *out, const struct tiller_game *game, size_t index);

#endif
