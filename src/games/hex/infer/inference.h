/* Works out the events between the present position and a save, and emits them. What the two positions
 * prove is marked "observed". What they only suggest is "inferred", with its evidence, and so is for review
 * at most. doc/saves.md states the method. */
#ifndef HEXLINT_GAMES_HEX_INFER_INFERENCE_H
#define HEXLINT_GAMES_HEX_INFER_INFERENCE_H

#include "games/hex/fog/sight.h"
#include "games/hex/infer/matching.h"
#include "games/hex/state/nearby.h"
#include "games/hex/statements.h"

/* See struct save_support. */
const struct message *catch_up(void *game, const struct save_step *step, struct builder *out);
void end_with_save(const void *game, struct position at, struct builder *out);

/* succession.c: which of two saves was made first, by what they hold. */
int weigh_order(const void *one, const void *other);
struct succession find_succession(const void *one, const void *other, const void *before, const void *after);

/* Cavalry may take this many hexes in one turn. */
enum { MOST_TARGETS = 4 };

/* In hexes. A unit further than the second from the enemy was not driven back by a melee. */
enum { MUSKET_RANGE = 2, REACH_OF_MELEE = 2 };

/* A unit's part in the melees of one side's play. Cells may be NOWHERE. */
struct fight {
    /* Of the acting side */
    uint32_t targets[MOST_TARGETS]; /* the hexes that it took, in order */
    size_t count, done;
    uint32_t approach;     /* from which it attacked the first */
    uint32_t lost_against; /* a hex that it attacked and did not enter */

    /* Of its enemy */
    uint32_t driven_through; /* where it was attacked a second time */
    uint32_t hidden_in;      /* where it stood out of sight until it was driven out */
    bool has_come_later;     /* into a hex that was seen to be empty */
};

/* What became of the enemy's combat units in one hex. Each pointer is a unit that shows it, or NULL. */
struct fate {
    const struct change *any, *gone, *displaced, *weakened;
    bool has_stayer;
    int64_t men_lost; /* at least */
};

/* The rest is shared by the files of this folder. The game changes as they emit, so they keep no pointer to
 * one of its units. */
struct inference {
    struct battle *battle;
    const struct battle *saved;
    struct builder *out;
    struct position at;
    struct builder *disclosures; /* or NULL */
    struct arena arena;
    struct tiller_words words;
    struct changes changes;
    struct index_list compared; /* the attributes in which a unit may differ from its counter in the save */
    struct fight *fights;       /* one for each change */
    struct table new_units;     /* the change of each that this step has declared */
    struct table attackers;     /* by cell, an index_list of the changes whose fight has or had it as a target */
    /* Places among the changes, made with the fights: the acting side and its batteries by where they end, and its
     * enemies that leave their hex by that. */
    struct nearby actors, batteries, leavers;
    struct sight outlook; /* in the fog, what the side could see as the step began */
    uint32_t acting;
    bool has_enemy_played; /* earlier in this step, or may have, so that it is not known where it stood */
    bool will_enemy_play;  /* later in this step, so it may still account for changes */
};

static inline struct fight *fight_of(const struct inference *inference, const struct change *change)
{
    return &inference->fights[change - inference->changes.items];
}

/* These three ask the game, or the save for a unit that the game does not have yet. */
static inline enum arm arm_of(const struct inference *inference, const struct change *change)
{
    return change->unit == NOBODY && change->saved ? change->saved->arm
                                                   : (enum arm)unit_arm(inference->battle->tables, change->unit);
}

static inline bool is_combat_unit(const struct inference *inference, const struct change *change)
{
    return inference->battle->form->arms[arm_of(inference, change)].fights;
}

static inline const char *id_of(const struct inference *inference, const struct change *change)
{
    return change->saved && change->unit == NOBODY ? change->saved->id
                                                   : inference->battle->roster.units[change->unit].id;
}

static inline uint32_t cell_now(const struct inference *inference, uint32_t unit)
{
    return unit_cell(inference->battle->tables, unit);
}

static inline int facing_now(const struct inference *inference, uint32_t unit)
{
    return unit_facing(inference->battle->tables, unit);
}

static inline const struct event_form *verb_of(const struct inference *inference, enum tiller_verb verb)
{
    return inference->words.verbs[verb];
}

/* common.c */
struct counter_state state_now(const struct inference *inference, uint32_t unit);
const char *label_of(struct inference *inference, const struct change *change); /* the inference may own it */

/* Whether the game has the change's unit on the map by now. */
bool is_on_map(const struct inference *inference, const struct change *change);

/* NULL for a unit that neither position has on the map. */
struct change *change_of_unit(const struct inference *inference, uint32_t unit);

/* Whether a combat unit of another side than `side` stands in the cell, in the game or else in the save. */
bool holds_enemy(const struct battle *battle, uint32_t cell, const char *side);

/* From a cell to the nearest such unit; LIMIT_NUMBER if none is within `most` hexes. */
int distance_to_enemy(const struct battle *battle, uint32_t cell, const char *side, int most);

static inline bool is_enemy_within(const struct battle *battle, uint32_t cell, const char *side, int most)
{
    return distance_to_enemy(battle, cell, side, most) <= most;
}

/* The game has just declared the change's unit under this id. */
void note_new_unit(struct inference *inference, struct change *change, const char *id);

const char *side_of_change(const struct inference *inference, const struct change *change);
bool may_have_routed(const struct change *change);

/* The unit in the game that the save makes its parent, or NOBODY. */
uint32_t parent_in_save(const struct inference *inference, const struct change *change);

/* signs.c */
struct fate fate_of(const struct inference *inference, uint32_t cell);

/* Whether it is of the acting side, and of an arm that attacks hand to hand. */
bool can_fight(const struct inference *inference, const struct change *change);

/* Whether a unit in `from` would have the cell in front. False if the facing is not stated. */
bool faces(const struct board *board, uint32_t from, int facing, uint32_t cell);

bool falls_into_disorder(const struct change *change);

/* Whether it has lost men, fallen into disorder or is gone. */
bool has_suffered(const struct inference *inference, const struct change *change);

/* Adds what the acting side's play shows of the game program to the battle's habits. */
void learn_habits(struct inference *inference);

/* Whether the game's winners so far show that a melee disorders the attacker. */
bool knows_signs_of_melee(const struct inference *inference);

/* Whether a unit that the last save shows disordered may have recovered before it acted. */
bool may_have_recovered(const struct inference *inference);

/* Whether it has suffered in the way that an attacker does, as far as that is known. */
bool shows_melee(const struct inference *inference, const struct change *change);

/* The most men that its fire is taken to hit in the target; 0 unless it acts, and has that in range. */
int most_hits(const struct inference *inference, const struct change *change, uint32_t target);
/* The places among the changes, in order, of all whose fire may hit the target. The inference owns the list. */
struct index_list find_shooters(const struct inference *inference, uint32_t target);
bool fire_explains(const struct inference *inference, uint32_t cell, struct fate fate);

/* `sign` is marked, and its %s takes the unit. The inference owns the result, which is NULL if `change` is. */
const struct message *name_sign(struct inference *inference, const struct change *change, const char *sign);

/* Once for each hex that holds an enemy of the acting side with which the game has not caught up. */
void for_each_enemy_hex(struct inference *inference, void (*infer)(struct inference *, uint32_t));

/* events.c */

/* Makes `compared`. False when memory runs out. */
bool list_compared_attributes(struct inference *inference);

/* The first id of its family that the game has not used. NULL when memory runs out. */
const char *free_id(struct inference *inference, const struct change *change);

/* The counter's place in the save's file. */
struct position position_of_change(const struct inference *inference, const struct change *change);

/* Begins a statement about the change's unit, at that place. */
void begin_event(struct inference *inference, enum tiller_verb verb, const struct change *change);

/* The place of a field that the Tiller games know by this name. */
int field_of(const struct inference *inference, enum tiller_verb verb, const char *name);
/* Emits a move, retreat or advance to a cell, with the facing that the save has. */
void emit_move(struct inference *inference, enum tiller_verb verb, const struct change *change, uint32_t cell,
               const struct message *evidence);

/* Brings on a counter that appears, in a cell. */
void emit_arrival(struct inference *inference, struct change *change, uint32_t cell);

/* Takes off a counter that the save lacks. */
void emit_departure(struct inference *inference, struct change *change);

void emit_facing(struct inference *inference, const struct change *change);

/* Emits losses, order, formation, release and parent. */
void emit_state(struct inference *inference, const struct change *change, bool is_after_combat);

/* Emits whatever is left of a change, with no move of the player's. */
void settle_change(struct inference *inference, struct change *change);

/* attackers.c. The first makes the fights, before the movement; it is false when memory runs out. The second
 * comes after the movement. */
bool find_winners(struct inference *inference);
void find_losers(struct inference *inference);

/* The places among the changes, in order, of all whose fight may concern the cell. */
struct index_list attackers_of(const struct inference *inference, uint32_t cell);

/* Whether the cell is among the targets of a winner or a loser. */
bool is_attacked(const struct inference *inference, uint32_t cell);

/* movement.c: the acting side's detachments and arrivals; then, once the fights are known, its moves */
void infer_new_counters(struct inference *inference);
void infer_moves(struct inference *inference);

/* approach.c */

/* The likeliest neighbour of the target from which the unit attacked it. */
uint32_t find_approach(const struct inference *inference, const struct change *change, uint32_t target);

/* Gives each fight with a target its approach, once all other units have moved. */
void plan_approaches(struct inference *inference);

/* Emits a move or advance to such a cell. */
void emit_approach(struct inference *inference, enum tiller_verb verb, const struct change *change, uint32_t cell);

/* melee.c */

/* In the fog, brings on the enemies that have come into sight without playing. */
void reveal_defenders(struct inference *inference);
void infer_melees(struct inference *inference);

/* fire.c */
void infer_fire(struct inference *inference);

#endif
