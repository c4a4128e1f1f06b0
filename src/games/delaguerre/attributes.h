/* The attributes of games/delaguerre.xml that the board uses. Those of a tally, from UNIT_TALLY_TIME
 * on, are reset together. */
#ifndef HEXLINT_GAMES_DELAGUERRE_ATTRIBUTES_H
#define HEXLINT_GAMES_DELAGUERRE_ATTRIBUTES_H

#include "games/delaguerre/verbs.h"

#define SKIRMISH_ATTRIBUTES(OWN, SHARED)                                                                               \
    OWN(GAME_TIME, 0, "time")                                                                                          \
    OWN(GAME_IS_OVER, 0, "is_over")                                                                                    \
    OWN(GAME_CLAIMED, 0, "claimed")                                                                                    \
    OWN(OBJECTIVE_NEAR, TYPE_OBJECTIVE, "near")                                                                        \
    OWN(OBJECTIVE_FAR, TYPE_OBJECTIVE, "far")                                                                          \
    OWN(OBJECTIVE_RALLY, TYPE_OBJECTIVE, "rally")                                                                      \
    SHARED(OBJECTIVE_HOLDER, TYPE_OBJECTIVE, "holder")                                                                 \
    SHARED(SIDE_CHIEFS, TYPE_SIDE, "chiefs")                                                                           \
    OWN(SIDE_SCORE, TYPE_SIDE, "score")                                                                                \
    OWN(UNIT_KIND, TYPE_UNIT, "kind")                                                                                  \
    OWN(UNIT_MEN, TYPE_UNIT, "men")                                                                                    \
    SHARED(UNIT_MORALE, TYPE_UNIT, "morale")                                                                           \
    SHARED(UNIT_NATION, TYPE_UNIT, "nation")                                                                           \
    SHARED(UNIT_UMPIRE, TYPE_UNIT, "umpire")                                                                           \
    SHARED(UNIT_COMMANDER_NUMBER, TYPE_UNIT, "commander_number")                                                       \
    OWN(UNIT_IS_DECLARED, TYPE_UNIT, "is_declared")                                                                    \
    OWN(UNIT_HAS_SHEET, TYPE_UNIT, "has_sheet")                                                                        \
    OWN(UNIT_OWN_SHEET, TYPE_UNIT, "own_sheet")                                                                        \
    OWN(UNIT_NOTES_HITS, TYPE_UNIT, "notes_hits")                                                                      \
    OWN(UNIT_STATUS, TYPE_UNIT, "status")                                                                              \
    SHARED(UNIT_FORMATION, TYPE_UNIT, "formation")                                                                     \
    SHARED(UNIT_GROUND, TYPE_UNIT, "ground")                                                                           \
    OWN(UNIT_STRENGTH, TYPE_UNIT, "strength")                                                                          \
    OWN(UNIT_SETTLED_LOSSES, TYPE_UNIT, "settled_losses")                                                              \
    SHARED(UNIT_COMMANDER_DOWN, TYPE_UNIT, "commander_down")                                                           \
    OWN(UNIT_OTHER_HALF, TYPE_UNIT, "other_half")                                                                      \
    SHARED(UNIT_HAS_FOUGHT, TYPE_UNIT, "has_fought")                                                                   \
    SHARED(UNIT_AWAY, TYPE_UNIT, "away")                                                                               \
    OWN(UNIT_BEGAN_AWAY, TYPE_UNIT, "began_away")                                                                      \
    OWN(UNIT_EVER_RALLIED, TYPE_UNIT, "ever_rallied")                                                                  \
    SHARED(UNIT_CHARGES, TYPE_UNIT, "charges")                                                                         \
    OWN(UNIT_ROUNDS_FIRED, TYPE_UNIT, "rounds_fired")                                                                  \
    SHARED(UNIT_CAPTURED, TYPE_UNIT, "captured")                                                                       \
    OWN(UNIT_WAS_CAPTURED, TYPE_UNIT, "was_captured")                                                                  \
    OWN(UNIT_LAST_ATTACKER, TYPE_UNIT, "last_attacker")                                                                \
    OWN(UNIT_LAST_BLOW_TIME, TYPE_UNIT, "last_blow_time")                                                              \
    OWN(UNIT_RIDDEN_DOWN, TYPE_UNIT, "ridden_down")                                                                    \
    OWN(UNIT_SQUARE_BROKEN, TYPE_UNIT, "square_broken")                                                                \
    OWN(UNIT_IS_CUT_DOWN, TYPE_UNIT, "is_cut_down")                                                                    \
    OWN(UNIT_IS_OVERDUE, TYPE_UNIT, "is_overdue")                                                                      \
    OWN(UNIT_IS_BARRED, TYPE_UNIT, "is_barred")                                                                        \
    SHARED(UNIT_SHELLED_AT, TYPE_UNIT, "shelled_at")                                                                   \
    SHARED(UNIT_LAST_SHELLED_PACES, TYPE_UNIT, "last_shelled_paces")                                                   \
    OWN(UNIT_MELEE_ENEMY, TYPE_UNIT, "melee_enemy")                                                                    \
    OWN(UNIT_MELEE_TIME, TYPE_UNIT, "melee_time")                                                                      \
    SHARED(UNIT_BEATEN, TYPE_UNIT, "beaten")                                                                           \
    SHARED(UNIT_MUST_RETIRE, TYPE_UNIT, "must_retire")                                                                 \
    OWN(UNIT_ROUTED_AT, TYPE_UNIT, "routed_at")                                                                        \
    OWN(UNIT_RALLIED_AT, TYPE_UNIT, "rallied_at")                                                                      \
    OWN(UNIT_BROKE_AT, TYPE_UNIT, "broke_at")                                                                          \
    SHARED(UNIT_TASK, TYPE_UNIT, "task")                                                                               \
    SHARED(UNIT_TARGET, TYPE_UNIT, "target")                                                                           \
    SHARED(UNIT_CONTACT, TYPE_UNIT, "contact")                                                                         \
    SHARED(UNIT_MANNER, TYPE_UNIT, "manner")                                                                           \
    SHARED(UNIT_EVER_ORDERED, TYPE_UNIT, "ever_ordered")                                                               \
    SHARED(UNIT_HAS_NEW_ORDER, TYPE_UNIT, "has_new_order")                                                             \
    SHARED(UNIT_DISOBEYED, TYPE_UNIT, "disobeyed")                                                                     \
    SHARED(UNIT_MET_TARGET, TYPE_UNIT, "met_target")                                                                   \
    SHARED(UNIT_MELEES_BEGUN, TYPE_UNIT, "melees_begun")                                                               \
    SHARED(UNIT_TIMES_FIRED, TYPE_UNIT, "times_fired")                                                                 \
    OWN(UNIT_TALLY_TIME, TYPE_UNIT, "tally_time")                                                                      \
    OWN(UNIT_TALLY_SHEET, TYPE_UNIT, "tally_sheet")                                                                    \
    OWN(UNIT_ARREARS, TYPE_UNIT, "arrears")                                                                            \
    OWN(UNIT_NOTED_LOSSES, TYPE_UNIT, "noted_losses")                                                                  \
    OWN(UNIT_FELLED, TYPE_UNIT, "felled")                                                                              \
    OWN(UNIT_HAS_LOSS_ROWS, TYPE_UNIT, "has_loss_rows")                                                                \
    OWN(UNIT_TALLY_IS_LOOSE, TYPE_UNIT, "tally_is_loose")                                                              \
    OWN(UNIT_HIT_IS_UNCONFIRMED, TYPE_UNIT, "hit_is_unconfirmed")                                                      \
    OWN(UNIT_HIT_IS_UNSURE, TYPE_UNIT, "hit_is_unsure")                                                                \
    OWN(UNIT_WAS_ONE_SIDED, TYPE_UNIT, "was_one_sided")

enum { SKIRMISH_ATTRIBUTES(ATTRIBUTE_CONSTANT, ATTRIBUTE_CONSTANT) };

#endif
