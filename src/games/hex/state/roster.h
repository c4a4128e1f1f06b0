/* The units, each known by its place in the roster, and where they stand. */
#ifndef HEXLINT_GAMES_HEX_STATE_ROSTER_H
#define HEXLINT_GAMES_HEX_STATE_ROSTER_H

#include "base/memory/table.h"
#include "games/hex/board/board.h"

/* A strength. What the record does not give runs from 0 to AMOUNT_OPEN. */
struct amount {
    int least, most;
};
#define AMOUNT_OPEN INT32_MAX

/* A number or a choice that the record may leave out. Zeroed, it is left out. */
struct stated_number {
    bool is_stated;
    int value;
};

/* What the order of battle says of a unit. Texts may be NULL. */
struct traits {
    const char *commands[COMMAND_LEVELS]; /* the names of its brigade, division and so on */
    const char *nation, *weapon;
    struct stated_number rank, kind, calibre, quality, full;
};

enum whereabouts { UNIT_EXPECTED, UNIT_ON_MAP, UNIT_GONE };

struct unit_state {
    estimates estimated;
    enum whereabouts whereabouts;
    uint32_t cell; /* also where it last stood, or is expected */
    uint32_t side;
    struct amount men, guns;
    int order;
    struct stated_number presumed_order; /* in place of one that is unknown */
    int facing, formation, behind;       /* may be UNSTATED */
    bool is_hidden, is_fixed;
    struct stated_number fatigue, extended;
    const char *tags;   /* may be NULL */
    struct amount lost; /* in the measure of unit_strength */
};

struct phase_record {
    bool is_touched;     /* it is in the battle's list of those */
    bool is_on_the_move; /* and in that of its movers */
    bool was_given_move;
    bool was_detached;
    int melees;
    int hexes_moved; /* at least */
    bool has_skipped_hexes, has_estimated_move;
    const struct message *evidence; /* of its last order, if that is only inferred */
    struct position last_order;     /* the last line that placed, moved or turned it; line 0 if none did */
};

/* What a search of the map reads comes first, to lie in one line of the processor's cache. */
struct unit {
    uint32_t next_in_cell[VIEW_COUNT];
    struct unit_state states[VIEW_COUNT];

    const char *id;
    const char *name; /* may be NULL */
    enum arm arm;
    int unit_class; /* UNSTATED for a skirmisher that has no parent to take it from */
    uint32_t parent, parent_at_start;
    uint32_t left_in_doubt; /* the cell that it is only estimated to have left */

    bool is_arm_unknown, is_class_unknown; /* `arm` and `unit_class` then say nothing */
    bool is_judged;
    bool was_captured;
    bool has_moved_before, has_surely_moved_before; /* in an earlier phase */
    int last_move;                                  /* the verb that last changed its hex, or UNSTATED */
    int revealed_turn;                              /* or UNSTATED */
    int arrived_turn;                               /* or UNSTATED */
    struct position declared_at;

    struct traits traits;
    int spent;              /* of its movement, when it was declared */
    uint32_t first_counter; /* of those that share its path in an order of battle; else itself */
    struct amount fielded;  /* what it brought to the battle; nothing if it came of another unit */
    bool is_fielded_estimated;

    struct phase_record this_phase;
    uint32_t origin; /* where the current move began */
    bool is_origin_estimated;
};

/* Grows in an arena, and keeps its room when it is emptied. */
struct index_list {
    uint32_t *items;
    size_t count, capacity;
};

struct roster {
    struct unit *units;
    uint32_t count;
    struct table by_id;
    struct table by_name;
    struct table by_path;
    struct table rejected; /* the ids and names of units whose declaration had an error */
    bool is_secret;        /* errors suggest no unit */
};

bool index_list_add(struct index_list *list, struct arena *arena, uint32_t item);
bool index_list_holds(const struct index_list *list, uint32_t item);

struct amount amount_of(const struct item *item);
struct amount amount_add(struct amount left, struct amount right);

/* As a log spells it; NULL if the record does not give it. The arena owns it. */
const char *amount_spell(struct amount amount, struct arena *arena);

/* NULL for an item that is NULL or empty. */
const char *item_copy_text(struct arena *arena, const struct item *item);

/* What is left; never below 0. */
struct amount amount_subtract(struct amount whole, struct amount part);

/* Adds a unit that is not on the map yet, and returns its place; NOBODY after an error.
 * Pointers to units do not survive this. */
uint32_t roster_add(struct roster *roster, const struct statement *statement, struct errors *errors);

/* The same for a unit that no record can name. `id` outlives the roster. */
uint32_t roster_add_unlisted(struct roster *roster, const char *id, struct position at, struct errors *errors);

/* Notes the unit that a statement with an error would have declared. */
void roster_note_rejected(struct roster *roster, const struct statement *statement, struct arena *arena);

/* Adds the units that an item names to the list, unless it holds them. False after an error, which for a
 * rejected unit is the one at its declaration. */
bool roster_find(const struct roster *roster, const struct board *board, const struct item *item, struct position at,
                 struct index_list *found, struct errors *errors);

/* Whether roster_find would know the item's id or name. */
bool roster_knows(const struct roster *roster, const struct item *item);

/* NOBODY if no unit has this id. */
uint32_t roster_find_id(const struct roster *roster, const char *id);

/* The same for all parts of one battalion, regiment or battery. */
uint32_t roster_body_of(const struct roster *roster, uint32_t unit);

/* Puts a unit in a cell, or with other whereabouts takes it off the map. */
void roster_relocate(struct roster *roster, struct board *board, uint32_t index, enum whereabouts whereabouts,
                     uint32_t cell, bool is_estimate);

/* Makes the unit's present place, or all of its state, the one with which it began the phase. */
void roster_restart_place(struct roster *roster, struct board *board, uint32_t unit);
void roster_restart(struct roster *roster, struct board *board, uint32_t unit);

/* Whether it was given a move and stands in another hex than it began the phase in. */
bool unit_has_moved(const struct unit *unit);

/* It has been moved, so it is not fixed. */
void unit_release(struct unit_state *state, bool is_estimate);

/* Its order, or the presumed one. */
int unit_likely_order(const struct unit_state *state);

bool unit_is_combat_unit(const struct unit *unit);
enum unit_class unit_class_of(const struct unit *unit);

/* "1/46e Ligne (f1)". The arena may own it; NULL when memory runs out. */
const char *unit_label(const struct unit *unit, struct arena *arena);

/* The length of what the ids of a unit's counters share: "1.3.2" of "1.3.2/s1". */
int id_stem_length(const char *id);

/* The id of a family's counter number `number`, from 1. NULL when memory runs out. */
const char *id_of_counter(struct arena *arena, const char *relative, bool is_skirmisher, int number);

/* traits.c: what the order of battle says of a unit, and its fatigue, tags and extension. */

/* The field's item, if any. Marks that aspect as an estimate, or as none. */
const struct item *unit_take_item(struct unit_state *state, const struct statement *statement, const char *field,
                                  enum aspect aspect);

/* From a "unit" statement. */
void traits_take(struct unit *unit, const struct statement *statement, struct arena *arena);

/* Takes over whichever of fatigue, extended and tags the statement gives. */
void condition_take(struct unit_state *state, const struct statement *statement, struct arena *arena);

/* Blanks what only the unit's own side knows. */
void traits_conceal(struct unit *unit);

#endif
