/* Breaches to plant in a simulated game. Each is acted on a stage of its own, a quiet spot of the map, by units
 * that are drafted from the scenario and go there in the first turn. */
#ifndef HEXLINT_TESTS_SUPPORT_SIMULATION_PLANTED_BREACHES_H
#define HEXLINT_TESTS_SUPPORT_SIMULATION_PLANTED_BREACHES_H

#include "support/simulation/simulation.h"

enum deed { ENTER, STRAY, CROWD_BY_UNITS, CROWD_BY_MEN, DISSOLVE, SKIRMISH, SHOOT, WIN_MELEE, LOSE_MELEE };

/* What two saves make of a breach. One that depends on who saw whom is SHOWN, but not proved. */
enum certainty { SUGGESTED, SHOWN, PROVED };

struct breach_kind {
    const char *name;
    const char *rule;         /* that the culprit, or its skirmishers, break; or NULL */
    const char *blocker_rule; /* or NULL */
    const char *terrain;      /* of the stage's centre */
    enum deed deed;
    enum troop culprit, victim, blocker;
    enum certainty certainty;
    bool is_at_night;
};

struct staging {
    const struct breach_kind *kind;
    struct hex centre;
    int turn;
    struct token *culprit, *victim, *blocker;
    struct token *flankers[2]; /* who close all ways out but the blocker's */
};

struct plot {
    struct staging scenes[MOST_STAGES];
    size_t count;
};

/* Plants every kind for which the scenario has the ground and the troops. Before the first turn.
 * The first is the complaint, won or lost as asked; the other outcome needs a second orchard. */
struct plot plant_breaches(struct simulation *game, bool is_complaint_lost);

/* What the side whose turn it is does on the stages, phase by phase. */
void act_movement(struct simulation *game, struct plot *plot);
void act_fire(struct simulation *game, const struct plot *plot);
void act_melees(struct simulation *game, const struct plot *plot);

#endif
