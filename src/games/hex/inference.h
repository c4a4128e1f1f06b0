/* Works out the events between the present position and a save, and dictates them. What the two positions
 * prove is marked "observed". What they only suggest is "inferred", with its evidence, and so is for review
 * at most. doc/saves.md states the method. */
#ifndef HEXLINT_GAMES_HEX_INFERENCE_H
#define HEXLINT_GAMES_HEX_INFERENCE_H

#include "games/hex/matching.h"
#include "games/hex/sight.h"

/* See struct save_support. */
const char *catch_up(void *game, const struct save_step *step, struct dictation *out);
int weigh_order(const void *one, const void *other);
void end_with_save(const void *game, struct position at, struct dictation *out);

/* The rest is shared by the infer_*.c files. The game changes as they dictate, so they keep no pointer to
 * one of its units. */
struct inference {
    struct battle *battle;
    const struct battle *saved;
    struct dictation *out;
    struct position at;
    struct arena arena;
    struct changes changes;
    struct sight outlook; /* in the fog, what the side could see as the step began */
    uint32_t acting;
    bool will_enemy_play; /* later in this step, so it may still account for changes */
};

/* infer_common.c */
const struct unit *unit_of_change(const struct inference *inference, const struct change *change);

const struct unit_state *state_now(const struct inference *inference, uint32_t unit);

/* NULL for a unit that neither position has on the map. */
struct change *change_of_unit(const struct inference *inference, uint32_t unit);

/* Whether a combat unit of another side than `side` stands in the cell, in the game or else in the save. */
bool holds_enemy(const struct battle *battle, uint32_t cell, const char *side);

/* From a cell to the nearest such unit; LIMIT_NUMBER if there is none. */
int distance_to_enemy(const struct battle *battle, uint32_t cell, const char *side);

const char *side_of_change(const struct inference *inference, const struct change *change);
bool may_have_routed(const struct change *change);

/* The unit in the game that the save makes its parent, or NOBODY. */
uint32_t parent_in_save(const struct inference *inference, const struct change *change);

/* The first id of its family that the game has not used. NULL when memory runs out. */
const char *free_id(struct inference *inference, const struct change *change);

/* Starts a line about the change's unit, and ends it at the counter's place in the save. */
void begin_event(struct inference *inference, const char *verb, const struct change *change);
void end_event(struct inference *inference, const struct change *change, const char *evidence);

/* Dictates a move, retreat or advance to a cell, with the facing that the save has. */
void dictate_move(struct inference *inference, const char *verb, const struct change *change, uint32_t cell,
                  const char *evidence);

/* Brings on a counter that appears, where it stands in the save. */
void dictate_arrival(struct inference *inference, struct change *change);

/* Takes off a counter that the save lacks. */
void dictate_departure(struct inference *inference, struct change *change);

void dictate_facing(struct inference *inference, const struct change *change);

/* Dictates losses, order, formation, release and parent. */
void dictate_state(struct inference *inference, const struct change *change, bool is_after_combat);

/* Dictates whatever is left of a change, with no move of the player's. */
void settle_change(struct inference *inference, struct change *change);

/* infer_movement.c: the acting side's detachments, arrivals and moves */
void infer_movement(struct inference *inference);

/* infer_combat.c: its attacks, with what they did to the enemy */
void infer_fire(struct inference *inference);
void infer_melees(struct inference *inference);

#endif
