/* The attributes of games/trench.xml that the board uses. */
#ifndef HEXLINT_GAMES_TRENCH_ATTRIBUTES_H
#define HEXLINT_GAMES_TRENCH_ATTRIBUTES_H

#include "games/trench/verbs.h"

#define TRENCH_ATTRIBUTES(OWN, SHARED)                                                                                 \
    OWN(GAME_DEFENDER, 0, "defender")                                                                                  \
    OWN(GAME_DEALT_COUNT, 0, "dealt_count")                                                                            \
    OWN(GAME_PERIOD, 0, "period")                                                                                      \
    OWN(GAME_HAS_RESUMED, 0, "has_resumed")                                                                            \
    OWN(GAME_FIRST_REACH, 0, "first_reach")                                                                            \
    OWN(GAME_FIRST_CROSSING, 0, "first_crossing")                                                                      \
    OWN(GAME_BREACHES, 0, "breaches")                                                                                  \
    SHARED(GAME_NEW_SECTORS, 0, "new_sectors")                                                                         \
    SHARED(GAME_NEW_CROSSINGS, 0, "new_crossings")                                                                     \
    SHARED(GAME_UNANSWERED, 0, "unanswered")                                                                           \
    SHARED(GAME_STATED_MODE, 0, "stated_mode")                                                                         \
    SHARED(GAME_STATED_MODE_DIE, 0, "stated_mode_die")                                                                 \
    OWN(GAME_DEAL_IS_OPEN, 0, "deal_is_open")                                                                          \
    OWN(GAME_SEAL_FITS, 0, "seal_fits")                                                                                \
    OWN(GAME_PLAY_WENT_ON, 0, "play_went_on")                                                                          \
    SHARED(GAME_IS_OVER, 0, "is_over")                                                                                 \
    OWN(UNIT_ARM, TYPE_UNIT, "arm")                                                                                    \
    SHARED(UNIT_QUALITY, TYPE_UNIT, "quality")                                                                         \
    SHARED(UNIT_DIRECT, TYPE_UNIT, "direct")                                                                           \
    OWN(UNIT_DEFENDS, TYPE_UNIT, "defends")                                                                            \
    OWN(UNIT_DEALT_NUMBER, TYPE_UNIT, "dealt_number")                                                                  \
    OWN(UNIT_LAST_PROGRESS, TYPE_UNIT, "last_progress")                                                                \
    OWN(UNIT_LAST_DISTANCE, TYPE_UNIT, "last_distance")                                                                \
    OWN(UNIT_MEASURED_IN, TYPE_UNIT, "measured_in")                                                                    \
    SHARED(UNIT_PLACED, TYPE_UNIT, "placed")                                                                           \
    SHARED(UNIT_ENTERED, TYPE_UNIT, "entered")                                                                         \
    SHARED(UNIT_ELIMINATED, TYPE_UNIT, "eliminated")                                                                   \
    SHARED(UNIT_SHOTS, TYPE_UNIT, "shots")                                                                             \
    SHARED(UNIT_BREACHES_AT_SHOT, TYPE_UNIT, "breaches_at_shot")                                                       \
    SHARED(UNIT_RETIRED_IN, TYPE_UNIT, "retired_in")                                                                   \
    SHARED(UNIT_RETREAT, TYPE_UNIT, "retreat")                                                                         \
    OWN(UNIT_SHOWN_SECTOR, TYPE_UNIT, "shown_sector")                                                                  \
    OWN(UNIT_SHOWN_LINE, TYPE_UNIT, "shown_line")                                                                      \
    OWN(UNIT_SHOWN_STRENGTH, TYPE_UNIT, "shown_strength")                                                              \
    OWN(UNIT_SHOWN_ENTRY, TYPE_UNIT, "shown_entry")                                                                    \
    OWN(UNIT_AWAITS_JUDGEMENT, TYPE_UNIT, "awaits_judgement")                                                          \
    OWN(SECTOR_NUMBER, TYPE_SECTOR, "number")                                                                          \
    OWN(SECTOR_ON_LEFT, TYPE_SECTOR, "on_left")                                                                        \
    OWN(SECTOR_ON_RIGHT, TYPE_SECTOR, "on_right")                                                                      \
    OWN(SECTOR_ATTACKED_IN, TYPE_SECTOR, "attacked_in")                                                                \
    OWN(SECTOR_CROSSED_IN, TYPE_SECTOR, "crossed_in")                                                                  \
    OWN(SECTOR_BREACH_NUMBER, TYPE_SECTOR, "breach_number")                                                            \
    OWN(SECTOR_BOMBARDED_IN, TYPE_SECTOR, "bombarded_in")                                                              \
    OWN(SECTOR_LAST_RANGE, TYPE_SECTOR, "last_range")

enum { TRENCH_ATTRIBUTES(ATTRIBUTE_CONSTANT, ATTRIBUTE_CONSTANT) };

#endif
