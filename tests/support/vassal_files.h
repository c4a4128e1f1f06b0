/* Made-up VASSAL modules and logs.
 *
 * The module "Ford" has a map "Field" of 10 by 8 flat hexes from A1 to J8, a map "Box" for the eliminated, and
 * "Hand", which only Blue may see. The players of Blue and Red have the passwords below. */
#ifndef HEXLINT_TESTS_SUPPORT_VASSAL_FILES_H
#define HEXLINT_TESTS_SUPPORT_VASSAL_FILES_H

#include "support/fixture.h"

#define BLUE_PASSWORD "blue-secret"
#define RED_PASSWORD "red-secret"

/* Between the commands of the starting position, and of one step; and before each step. */
#define AND "\x1B"
#define ALSO "\\\x1BLOG\t"
#define STEP "\x1BLOG\t"
#define UNDO(commands) STEP "UNDO\ttrue" ALSO commands ALSO "UNDO\tfalse"

#define FORD "--mapping ford.xml --ruleset rules.xml "

extern const char ford_build_file[];
extern const char ford_mapping[];

/* Adds or replaces a file in a ZIP archive. Returns `path`. */
const char *put_in_zip(const char *path, const char *name, const void *bytes, size_t length);
const char *put_text_in_zip(const char *path, const char *name, const char *text);

/* Writes ford.vmod, ford.xml and rules.xml, whose rule "far" forbids a move of more than two hexes. */
void write_ford(void);

/* An obfuscated save or log with these commands. Returns `path`. */
const char *write_saved_game(struct fixture *fixture, const char *path, const char *text);

/* An obfuscated log of "Ford": the players, the boards, Blue acting in turn 1, `pieces`, and then `steps`. */
const char *write_vassal_log(struct fixture *fixture, const char *path, const char *pieces, const char *steps);
void set_module_version(struct fixture *fixture, const char *path, const char *version);

/* `engine` is VASSAL's version, or ""; `saved` is a time, or 0. */
void set_save_data(struct fixture *fixture, const char *path, const char *engine, int saved);

/* What a unit's traits hold. */
struct made_unit {
    const char *id, *name, *side, *type, *hex;
    int strength, facing;
    const char *masker, *hider; /* a password, or NULL */
};

const char *add_command(struct fixture *fixture, struct made_unit unit);
const char *change_command(struct fixture *fixture, struct made_unit before, struct made_unit after);

/* A place is a hex, or "Box" or "Hand". */
const char *move_command(struct fixture *fixture, const char *id, const char *from, const char *to);

/* A piece with no traits. */
const char *marker_command(struct fixture *fixture, const char *id, const char *name, const char *place);

#endif
