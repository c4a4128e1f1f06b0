/* Random play, as a mailed game has it: the side that moves draws automatic fire, shoots, and then fights hand to hand.
 * The players keep the house rules, but for the slips that the simulation allows them. */
#ifndef HEXLINT_TESTS_SUPPORT_SIMULATION_SIMULATED_PLAY_H
#define HEXLINT_TESTS_SUPPORT_SIMULATION_SIMULATED_PLAY_H

#include "support/simulation/simulation.h"

/* Random play keeps further than this from the stage of a planted breach. */
enum { STAGE_RADIUS = 6 };

/* simulated_moves.c. These two are of the side whose turn it is. */
void rally_or_rout(struct simulation *game);
void make_moves(struct simulation *game);

/* simulated_combat.c */
void fire_at_will(struct simulation *game, int side);
void fight_melees(struct simulation *game);

/* Cavalry of the side to move destroys the skirmishers in a neighbouring hex, if it may or dares, and enters it. */
bool try_overrun(struct simulation *game, struct token *rider, int side_of_hex);

/* Whether the enemy of the side to move could retreat from the hex through this side. */
bool is_way_out(const struct simulation *game, struct hex hex, int side_of_hex);

/* simulated_field.c: what the players see, and how careful they are */

/* Whether a player, who has a chance to break a rule, does so: once in `rarity` times, or never in a lawful game. */
bool slips(struct simulation *game, int rarity);

bool is_night(const struct simulation *game);
bool is_cover(const struct simulation *game, struct hex hex);
bool is_in(const struct token *token, struct hex hex);
bool has_in_front(const struct token *token, struct hex hex);

/* On the map, and in no planted breach. */
bool is_free(const struct token *token, int side);

/* Also neither fixed nor routed. */
bool can_act(const struct token *token, int side);

/* Cavalry or a strong battalion, in good order, that can act for the side to move. */
bool is_fit_to_attack(const struct simulation *game, const struct token *token);

/* Whether the side may enter the hex. */
bool is_open_to(const struct simulation *game, int side, struct hex hex);

/* NULL if there is none. */
struct token *nearest_enemy(struct simulation *game, const struct token *token);

/* The side of `from` through which a shortest way leads. */
int side_toward(struct hex from, struct hex goal);

/* Either of the two facings that have this side in front. */
int facing_toward(struct simulation *game, int side_of_hex);

#endif
