/* The facts of a hex game that a record may lack or only estimate. */
#ifndef HEXLINT_GAMES_HEX_STATE_DOUBTS_H
#define HEXLINT_GAMES_HEX_STATE_DOUBTS_H

#include "store/value.h"

enum aspect {
    /* Of a unit */
    ASPECT_PLACE = 1,
    ASPECT_PRESENCE,
    ASPECT_IDENTITY,
    ASPECT_MEN,
    ASPECT_GUNS,
    ASPECT_FACING,
    ASPECT_ORDER,
    ASPECT_FORMATION,
    ASPECT_CLASS,
    ASPECT_PARENT,
    ASPECT_HIDDEN,
    ASPECT_FIXED,
    ASPECT_BEHIND,
    ASPECT_COMMAND,
    ASPECT_NATION,
    ASPECT_RANK,
    ASPECT_KIND,
    ASPECT_WEAPON,
    ASPECT_CALIBRE,
    ASPECT_QUALITY,
    ASPECT_FULL,
    ASPECT_FATIGUE,
    ASPECT_EXTENDED,
    ASPECT_TAGS,
    ASPECT_LOST,
    ASPECT_WAY,
    /* Of a hex */
    ASPECT_TERRAIN,
    ASPECT_ELEVATION,
    ASPECT_ROAD,
    ASPECT_HEXSIDE,
    ASPECT_BRIDGE,
    ASPECT_AREA,
    ASPECT_LINE,
    ASPECT_BURNING,
    /* Of a side */
    ASPECT_LOSSES,
    ASPECT_FIELDED,
    ASPECT_EDGE,
    /* Of the game */
    ASPECT_TIME,
    ASPECT_NIGHT,
    ASPECT_CAMPAIGN,
    ASPECT_EVENT,
    ASPECT_HISTORY,
    ASPECT_FINAL_TURN,
    ASPECT_FOG,
};

/* A bit for each aspect that is an estimate. */
typedef uint64_t estimates;

enum { DOUBT_SUBJECT_BITS = 24 };

static inline doubt doubt_about(enum aspect aspect, uint32_t subject)
{
    return (doubt)aspect << DOUBT_SUBJECT_BITS | subject;
}

/* 0 unless the aspect is an estimate. */
static inline doubt estimate_of(estimates set, enum aspect aspect, uint32_t subject)
{
    return set >> aspect & 1 ? doubt_about(aspect, subject) : 0;
}

static inline void mark_estimate(estimates *set, enum aspect aspect, bool is_estimate)
{
    *set = (*set & ~(UINT64_C(1) << aspect)) | (estimates)is_estimate << aspect;
}

#endif
