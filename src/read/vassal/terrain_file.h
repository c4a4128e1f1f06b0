/* What a file with the terrain of a VASSAL board holds. doc/vassal.md describes it. */
#ifndef HEXLINT_READ_VASSAL_TERRAIN_FILE_H
#define HEXLINT_READ_VASSAL_TERRAIN_FILE_H

#include "record/statement.h"

/* The keys of "map" that say which board it is for. */
extern const char terrain_module_key[], terrain_boards_key[];

/* Whether the statement is of the kind that such a file has: its head, or something about the ground. */
bool terrain_file_has(const struct statement *statement);

#endif
