/* A small sound rule set and a game that breaks it, for tests to vary. The XML has single quotes. */
#ifndef HEXLINT_TESTS_SUPPORT_PACE_RULES_H
#define HEXLINT_TESTS_SUPPORT_PACE_RULES_H

#include "support/judging.h"

#define PACE_FIRING                                                                                                    \
    "<example expect='violation' title='too far'>\nunit a Blue infantry at=1,1\nturn 1 10:00\nphase Blue "             \
    "movement\nmove a 1,4\n</example>\n"
#define PACE_SILENT                                                                                                    \
    "<example expect='silent' title='at the limit'>\nunit a Blue infantry at=1,1\nturn 1 10:00\nphase Blue "           \
    "movement\nmove a 1,3\n</example>\n"

#define PACE_RULES                                                                                                     \
    "<setting name='pace' value='2'>Hexes in a move.</setting>\n"                                                      \
    "<rule id='P' name='too-fast' on='move'>\n"                                                                        \
    "<title>Foot keeps its pace</title>\n"                                                                             \
    "<each>unit in movers where unit.battalion</each>\n"                                                               \
    "<let name='gap'>distance(at_start(unit.hex), unit.hex)</let>\n"                                                   \
    "<violation>gap is over pace</violation>\n"                                                                        \
    "<message>{unit} went {gap|hex|hexes}</message>\n"                                                                 \
    "<explanation>Nobody outruns the pace.</explanation>\n" PACE_FIRING PACE_SILENT "</rule>\n"

/* Only `foot` breaks the rule, on line 12. */
#define PACE_GAME                                                                                                      \
    LOG_START "unit foot Blue infantry at=1,1 name=\"1st Foot\"\n"                                                     \
              "unit slow Blue infantry at=3,1\n"                                                                       \
              "unit horse Blue cavalry at=2,1\n"                                                                       \
              "turn 1 10:00\nphase Blue movement\nmove foot 1,4\nmove horse 2,6\n"                                     \
              "turn 2 10:15\nphase Blue movement\nmove slow 3,2\n"

#endif
