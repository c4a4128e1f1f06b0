/* The attributes of games/flank.xml that the board uses. Those of a shot, from GAME_DISTANCE on, and those
 * of an attack, from UNIT_DEFENDER on, are reset together. */
#ifndef HEXLINT_GAMES_FLANK_ATTRIBUTES_H
#define HEXLINT_GAMES_FLANK_ATTRIBUTES_H

#include "games/flank/verbs.h"

#define FLANK_ATTRIBUTES(OWN, SHARED)                                                                                  \
    OWN(GAME_TURN, 0, "turn")                                                                                          \
    OWN(GAME_PHASE, 0, "phase")                                                                                        \
    OWN(GAME_PHASING_SIDE, 0, "phasing_side")                                                                          \
    SHARED(GAME_UNFINISHED, 0, "unfinished")                                                                           \
    OWN(GAME_ATTACKER, 0, "attacker")                                                                                  \
    OWN(GAME_SHOOTER, 0, "shooter")                                                                                    \
    OWN(GAME_SHOT_IS_MEASURED, 0, "shot_is_measured")                                                                  \
    OWN(GAME_DISTANCE, 0, "distance")                                                                                  \
    OWN(GAME_AHEAD, 0, "ahead")                                                                                        \
    OWN(GAME_ASIDE, 0, "aside")                                                                                        \
    OWN(GAME_BEHIND, 0, "behind")                                                                                      \
    OWN(GAME_DISTANCE_IN_CONE, 0, "distance_in_cone")                                                                  \
    OWN(GAME_DISTANCE_TO_CONE, 0, "distance_to_cone")                                                                  \
    OWN(UNIT_ARM, TYPE_UNIT, "arm")                                                                                    \
    SHARED(UNIT_FORMATION, TYPE_UNIT, "formation")                                                                     \
    SHARED(UNIT_ORDER, TYPE_UNIT, "order")                                                                             \
    SHARED(UNIT_BASES, TYPE_UNIT, "bases")                                                                             \
    SHARED(UNIT_RESPONSE, TYPE_UNIT, "response")                                                                       \
    SHARED(UNIT_LEADER, TYPE_UNIT, "leader")                                                                           \
    SHARED(UNIT_GUARD, TYPE_UNIT, "guard")                                                                             \
    SHARED(UNIT_BUILDINGS, TYPE_UNIT, "buildings")                                                                     \
    SHARED(UNIT_DEPLOYED, TYPE_UNIT, "deployed")                                                                       \
    SHARED(UNIT_MOVED, TYPE_UNIT, "moved")                                                                             \
    SHARED(UNIT_STIRRED, TYPE_UNIT, "stirred")                                                                         \
    OWN(UNIT_REMOVED_ON_LINE, TYPE_UNIT, "removed_on_line")                                                            \
    SHARED(UNIT_TESTED, TYPE_UNIT, "tested")                                                                           \
    OWN(UNIT_OPPORTUNITY_TURN, TYPE_UNIT, "opportunity_turn")                                                          \
    OWN(UNIT_FIRES_SINCE, TYPE_UNIT, "fires_since")                                                                    \
    OWN(UNIT_DEFENDER, TYPE_UNIT, "defender")                                                                          \
    OWN(UNIT_ATTACK_IS_MEASURED, TYPE_UNIT, "attack_is_measured")                                                      \
    SHARED(UNIT_STATED_ASPECT, TYPE_UNIT, "stated_aspect")                                                             \
    OWN(UNIT_MEASURED_ASPECT, TYPE_UNIT, "measured_aspect")                                                            \
    OWN(UNIT_RIVAL_ASPECT, TYPE_UNIT, "rival_aspect")                                                                  \
    OWN(UNIT_GAP, TYPE_UNIT, "gap")                                                                                    \
    OWN(UNIT_OVERLAP, TYPE_UNIT, "overlap")                                                                            \
    OWN(UNIT_ORDER_AT_ATTACK, TYPE_UNIT, "order_at_attack")                                                            \
    OWN(UNIT_MEETS_FORMATION, TYPE_UNIT, "meets_formation")                                                            \
    OWN(UNIT_OVERTAKEN, TYPE_UNIT, "overtaken")                                                                        \
    OWN(UNIT_MEETS_DEPLOYED, TYPE_UNIT, "meets_deployed")                                                              \
    SHARED(UNIT_MEETS_PERIMETER, TYPE_UNIT, "meets_perimeter")                                                         \
    SHARED(UNIT_CROSSES_OBSTACLE, TYPE_UNIT, "crosses_obstacle")                                                       \
    OWN(UNIT_ANSWERED, TYPE_UNIT, "answered")                                                                          \
    OWN(UNIT_SQUARE_TRIED, TYPE_UNIT, "square_tried")                                                                  \
    OWN(UNIT_DEFENDER_FAILED, TYPE_UNIT, "defender_failed")                                                            \
    OWN(UNIT_DEFENDER_ORDER, TYPE_UNIT, "defender_order")                                                              \
    OWN(UNIT_DEFENDER_ROUTED, TYPE_UNIT, "defender_routed")                                                            \
    OWN(UNIT_DEFENDER_LOSSES, TYPE_UNIT, "defender_losses")                                                            \
    SHARED(UNIT_RECALLED, TYPE_UNIT, "recalled")

enum { FLANK_ATTRIBUTES(ATTRIBUTE_CONSTANT, ATTRIBUTE_CONSTANT) };

#endif
