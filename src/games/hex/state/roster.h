/* The units, each known by its place in the roster, and what only the game itself needs to know of them. */
#ifndef HEXLINT_GAMES_HEX_STATE_ROSTER_H
#define HEXLINT_GAMES_HEX_STATE_ROSTER_H

#include "games/hex/state/tables.h"

struct unit_record {
    const char *id;
    struct position declared_at;
    uint32_t left_in_doubt; /* the cell that it is only estimated to have left */
    bool is_judged;
    bool is_on_the_move; /* it is among the movers */
    bool is_active;      /* it is among the battle's active units */

    /* Of this phase */
    bool was_given_move;
    const struct message *evidence; /* of its last order, if that is only inferred */
    struct position last_order;     /* the last line that placed, moved or turned it; line 0 if none did */
};

struct roster {
    const struct hex_tables *tables;
    struct unit_record *units;
    uint32_t count;
    struct table by_id;
    struct table by_name;
    struct table by_path;
    struct table rejected; /* the ids and names of units whose declaration had an error */
    bool is_secret;        /* errors suggest no unit */
    /* It is that of a save, which is compared with a game but neither played nor judged. So it keeps nothing that only
     * rules and events ask for: no start of the phase, no derived attributes, and no way to a unit but its id. One
     * that has its units from a stock lacks that too. */
    bool is_only_compared;
};

/* NULL for an item that is NULL or empty. */
const char *item_copy_text(struct arena *arena, const struct item *item);
/* The same, but it is the row's own text if that is equal. */
const char *item_text_for(const struct column *column, uint32_t row, const struct item *item, struct arena *arena);

/* Adds a unit that is not on the map yet, and returns its place; NOBODY after an error. `name` may be NULL. Pointers to
 * records do not survive this. */
uint32_t roster_add(struct roster *roster, const struct statement *statement, const struct item *id,
                    const struct item *name, struct errors *errors);

/* The same for a unit that no record can name. `id` outlives the roster. */
uint32_t roster_add_unlisted(struct roster *roster, const char *id, struct position at, struct errors *errors);

/* Notes the unit that a statement with an error would have declared. Either item may be NULL. */
void roster_note_rejected(struct roster *roster, const struct item *id, const struct item *name, struct arena *arena);

/* Adds the units that an item names to the list, unless it holds them. False after an error, which for a
 * rejected unit is the one at its declaration. */
bool roster_find(const struct roster *roster, const struct item *item, struct position at, struct index_list *found,
                 struct errors *errors);

/* Whether roster_find would know the item's id or name. */
bool roster_knows(const struct roster *roster, const struct item *item);

/* NOBODY if no unit has this id. */
uint32_t roster_find_id(const struct roster *roster, const char *id);

/* The length of what the ids of a unit's counters share: "1.3.2" of "1.3.2/s1". */
int id_stem_length(const char *id);

/* The id of a family's counter number `number`, from 1. NULL when memory runs out. */
const char *id_of_counter(struct arena *arena, const char *relative, const struct arm_form *arm, int number);

/* places.c */

/* Puts a unit in a cell, or with other whereabouts takes it off the map. */
void roster_relocate(struct roster *roster, uint32_t unit, enum whereabouts whereabouts, uint32_t cell,
                     bool is_estimate);

/* Marks it as an estimate, or as none, that the unit is on the map or gone. */
void unit_doubt_presence(const struct hex_tables *tables, uint32_t unit, bool is_estimate);

/* Makes the unit's present place, or all of its state, the one with which it began the phase. */
void unit_restart_place(const struct hex_tables *tables, uint32_t unit);
void unit_restart(const struct hex_tables *tables, uint32_t unit);

#endif
