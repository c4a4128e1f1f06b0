/* The facts of a hex game that a record may lack or only estimate. */
#ifndef HEXLINT_GAMES_HEX_STATE_DOUBTS_H
#define HEXLINT_GAMES_HEX_STATE_DOUBTS_H

#include "store/value.h"

enum aspect {
    /* Of a unit */
    ASPECT_PLACE = 1,
    ASPECT_PRESENCE,
    ASPECT_IDENTITY,
    ASPECT_FACING,
    ASPECT_PARENT,
    ASPECT_HIDDEN,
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
    ASPECT_EVENT,
    ASPECT_FIELD, /* its subject is the place among the form's field columns */
    ASPECT_HISTORY,
    ASPECT_FINAL_TURN,
    ASPECT_FOG,
    ASPECT_OF_ATTRIBUTE, /* plus its place among the form's */
};

enum { DOUBT_SUBJECT_BITS = 22 };

static inline doubt doubt_about(int aspect, uint32_t subject)
{
    return (doubt)aspect << DOUBT_SUBJECT_BITS | subject;
}

static inline doubt doubt_if(bool is_in_doubt, int aspect, uint32_t subject)
{
    return is_in_doubt ? doubt_about(aspect, subject) : 0;
}

#endif
