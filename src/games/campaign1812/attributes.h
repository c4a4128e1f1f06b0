/* The attributes of games/campaign1812.xml that the board uses. */
#ifndef HEXLINT_GAMES_CAMPAIGN1812_ATTRIBUTES_H
#define HEXLINT_GAMES_CAMPAIGN1812_ATTRIBUTES_H

#include "games/campaign1812/verbs.h"

#define CAMPAIGN_ATTRIBUTES(OWN, SHARED)                                                                               \
    OWN(GAME_DAY, 0, "day")                                                                                            \
    OWN(GAME_FIRST_DATE, 0, "first_date")                                                                              \
    OWN(GAME_TOWN, 0, "town")                                                                                          \
    OWN(SIDE_LAST_CONVOY_DAY, TYPE_SIDE, "last_convoy_day")                                                            \
    SHARED(TOWN_FORTIFIED, TYPE_TOWN, "fortified")                                                                     \
    OWN(TOWN_LEVEL, TYPE_TOWN, "level")                                                                                \
    OWN(TOWN_OPERATING_SIDE, TYPE_TOWN, "operating_side")                                                              \
    OWN(TOWN_SPOILS, TYPE_TOWN, "spoils")                                                                              \
    OWN(TOWN_WORKING, TYPE_TOWN, "working")                                                                            \
    SHARED(TOWN_IS_DOOMED, TYPE_TOWN, "is_doomed")                                                                     \
    OWN(TOWN_SIEGE_START, TYPE_TOWN, "siege_start")                                                                    \
    OWN(TOWN_HOSPITAL, TYPE_TOWN, "hospital")                                                                          \
    OWN(TOWN_HOSPITAL_SIDE, TYPE_TOWN, "hospital_side")                                                                \
    OWN(TOWN_HOSPITAL_AT_DAWN, TYPE_TOWN, "hospital_at_dawn")                                                          \
    OWN(TOWN_MUSTER_DAY, TYPE_TOWN, "muster_day")                                                                      \
    OWN(TOWN_HAS_MUSTERED_EARLY, TYPE_TOWN, "has_mustered_early")                                                      \
    OWN(TOWN_UNMUSTERED, TYPE_TOWN, "unmustered")                                                                      \
    OWN(TOWN_LEVEL_SLIP, TYPE_TOWN, "level_slip")                                                                      \
    OWN(TOWN_HOSPITAL_SLIP, TYPE_TOWN, "hospital_slip")                                                                \
    OWN(LINK_FROM, TYPE_LINK, "from")                                                                                  \
    OWN(LINK_TO, TYPE_LINK, "far_end")                                                                                 \
    OWN(LINK_KM, TYPE_LINK, "km")                                                                                      \
    OWN(LINK_RIVER, TYPE_LINK, "river")                                                                                \
    OWN(BATTLE_DAY, TYPE_BATTLE, "day")                                                                                \
    OWN(UNIT_KIND, TYPE_UNIT, "kind")                                                                                  \
    OWN(UNIT_FATE, TYPE_UNIT, "fate")                                                                                  \
    OWN(UNIT_FATE_DAY, TYPE_UNIT, "fate_day")                                                                          \
    SHARED(UNIT_CORPS, TYPE_UNIT, "corps")                                                                             \
    OWN(UNIT_ARRIVAL_DAY, TYPE_UNIT, "arrival_day")                                                                    \
    OWN(UNIT_SET_OUT_DAY, TYPE_UNIT, "set_out_day")                                                                    \
    OWN(UNIT_KM_TODAY, TYPE_UNIT, "km_today")                                                                          \
    OWN(UNIT_EARLIER_KM, TYPE_UNIT, "earlier_km")                                                                      \
    OWN(UNIT_EARLIER_DAYS, TYPE_UNIT, "earlier_days")                                                                  \
    OWN(UNIT_WAS_TOO_FAST, TYPE_UNIT, "was_too_fast")                                                                  \
    OWN(UNIT_HAS_MOVED, TYPE_UNIT, "has_moved")                                                                        \
    OWN(UNIT_HAS_LEFT, TYPE_UNIT, "has_left")                                                                          \
    OWN(UNIT_DEED, TYPE_UNIT, "deed")                                                                                  \
    OWN(UNIT_DEED_DAY, TYPE_UNIT, "deed_day")                                                                          \
    OWN(UNIT_DEED_COUNT, TYPE_UNIT, "deed_count")                                                                      \
    OWN(UNIT_WAS_ATTACKED, TYPE_UNIT, "was_attacked")                                                                  \
    OWN(UNIT_MEN, TYPE_UNIT, "men")                                                                                    \
    OWN(UNIT_ATTRITION_SHARE, TYPE_UNIT, "attrition_share")                                                            \
    OWN(UNIT_LOSSES_SHARE, TYPE_UNIT, "losses_share")                                                                  \
    SHARED(UNIT_HAS_DAILY_LOSSES, TYPE_UNIT, "has_daily_losses")                                                       \
    OWN(UNIT_SUMMED_SHARE, TYPE_UNIT, "summed_share")                                                                  \
    SHARED(UNIT_RATIONS, TYPE_UNIT, "rations")                                                                         \
    OWN(UNIT_EVENING_SUPPLY, TYPE_UNIT, "evening_supply")                                                              \
    SHARED(UNIT_CONTACT, TYPE_UNIT, "contact")                                                                         \
    OWN(UNIT_IS_BLOCKED, TYPE_UNIT, "is_blocked")                                                                      \
    SHARED(UNIT_BACK_DAY, TYPE_UNIT, "back_day")                                                                       \
    SHARED(UNIT_DESTINATION, TYPE_UNIT, "destination")                                                                 \
    OWN(UNIT_WAS_SENT_TO_BASE, TYPE_UNIT, "was_sent_to_base")                                                          \
    OWN(UNIT_BESIEGED, TYPE_UNIT, "besieged")

enum { CAMPAIGN_ATTRIBUTES(ATTRIBUTE_CONSTANT, ATTRIBUTE_CONSTANT) };

#endif
