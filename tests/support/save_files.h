/* Two made-up battles to make saves of. Their files go into the current folder. Night falls at 20:00. */
#ifndef HEXLINT_TESTS_SUPPORT_SAVE_FILES_H
#define HEXLINT_TESTS_SUPPORT_SAVE_FILES_H

#include "support/fixture.h"

/* The heath is 24 by 10 hexes. Column 16 is a wood, 4,8 a chateau, and 8,5 an orchard with water on three sides:
 * it can be left only for 7,5 and 7,6 in the west and 9,5 in the east. These make its counters; `hex` is "8 5". */
#define COUNTER(path, facing, strength, flags, hex) "1 " path " " facing " 1 " strength " 0 0 " flags " " hex "\n"
#define FOOT(men, hex) COUNTER("1.2", "2", men, "0", hex)
#define FOOT_SKIRMISHERS(men, hex) COUNTER("1.2", "2", men, "8388608", hex)
#define HUSSARS(men, hex) COUNTER("1.3", "4", men, "262144", hex)
#define BATTERY(hex) COUNTER("1.4", "2", "6", "262144", hex)
#define CAISSONS(hex) COUNTER("1.5", "2", "300", "262144", hex)
#define JAEGERS(men, hex) COUNTER("2.1", "16", men, "0", hex)
#define JAEGER_SKIRMISHERS(men, hex) COUNTER("2.1", "16", men, "8388608", hex)
#define DRAGOONS(men, hex) COUNTER("2.2", "16", men, "262144", hex)

/* Hour, minute, side to move, phase and turn. */
#define FRENCH_TURN_1 "15 0 0 0 1"
#define ALLIED_TURN_1 "15 0 1 0 1"
#define FRENCH_TURN_2 "15 15 0 0 2"
#define ALLIED_TURN_2 "15 15 1 0 2"

/* Heath.map, Heath.oob and Heath.pdt. The Allied units 3.1.1 to 3.1.4 all have "Ghost" in their names. */
void write_heath(struct fixture *fixture);

/* The text of a scenario or plain save. Its first counter is on line 14. */
const char *heath_position(struct fixture *fixture, const char *clock, const char *counters);
const char *as_mailed(struct fixture *fixture, const char *position);

/* Writes a plain one, and returns `path`. */
const char *write_position(struct fixture *fixture, const char *path, const char *clock, const char *counters);

/* Plain.scn and its companions: two armies that face each other in the north, and room for stages in the south. */
void write_plain(struct fixture *fixture);
enum { NIGHTFALL_ON_THE_PLAIN = 13 };

#endif
