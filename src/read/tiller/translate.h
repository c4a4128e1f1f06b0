/* Makes the statements of a hex game from what Tiller files hold. Each function gives false after an error. */
#ifndef HEXLINT_READ_TILLER_TRANSLATE_H
#define HEXLINT_READ_TILLER_TRANSLATE_H

#include "read/tiller/map.h"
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

/* The errors' arena owns what it points to. */
struct tiller_game {
    const struct read_context *context;
    struct scenario scenario;
    struct map map;
    struct table members;  /* the order of battle */
    int fields[UNIT_KEYS]; /* their places in the game's verb */
    struct piece *pieces;  /* one for each of the scenario's counters */
};

/* For one side it has no line, whose number would tell how many unseen counters stand before it. */
static inline struct position tiller_position(const struct tiller_game *game, struct position at)
{
    return game->context->audience == FOR_ONE_SIDE ? (struct position){.file = at.file} : at;
}

bool translate_size(struct builder *out, const struct tiller_game *game);
bool translate_hexes(struct builder *out, const struct map *map); /* their terrain, heights and roads */
bool translate_hexsides(struct builder *out, const struct map *map, int row);
bool translate_bridge(struct builder *out, const struct tiller_game *game, const struct scenario_bridge *bridge);
bool translate_objective(struct builder *out, const struct tiller_game *game,
                         const struct scenario_objective *objective);

/* These make the game's fields and its pieces, which translate_counter needs. */
void find_unit_keys(struct tiller_game *game, const struct grammar *grammar);
bool identify_counters(struct tiller_game *game);
bool translate_counter(struct builder *out, const struct tiller_game *game, size_t index);

#endif
