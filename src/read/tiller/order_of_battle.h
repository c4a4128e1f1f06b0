/* A .oob file: the tree of formations into which a counter's path points. */
#ifndef HEXLINT_READ_TILLER_ORDER_OF_BATTLE_H
#define HEXLINT_READ_TILLER_ORDER_OF_BATTLE_H

#include "base/io/text_stream.h"
#include "base/memory/table.h"

enum member_kind { MEMBER_UNIT, MEMBER_LEADER, MEMBER_WAGON, MEMBER_SHIP };

/* The levels of formation, from the brigade up. */
enum { FORMATION_LEVELS = 5 };

/* A leaf of the tree. */
struct member {
    uint32_t number; /* among the members, from 0 */
    enum member_kind kind;
    char type_letter, weapon_letter; /* of a unit */
    int strength, quality;           /* of a unit; 0 if the file has no such number */
    int level;                       /* of the formation that holds it, or -1 */
    bool is_first_leader;            /* in that formation */
    const char *name;
    const char *nation;
    const char *formations[FORMATION_LEVELS]; /* their paths; NULL at a level where it belongs to none */
    struct position at;
};

/* Fills `members`, from path to struct member. The errors' arena owns them. False after an error,
 * which quotes nothing if the file `is_secret`. */
bool order_of_battle_read(struct table *members, struct text_stream *stream, bool is_secret, struct errors *errors);

#endif
