/* Small games, ZIP archives and shell pipelines, for the tests of whole archives. */
#ifndef HEXLINT_TESTS_SUPPORT_ARCHIVE_FILES_H
#define HEXLINT_TESTS_SUPPORT_ARCHIVE_FILES_H

#include "support/json_path.h"
#include "support/judging.h"
#include "support/program.h"

/* Its one finding is a violation of rule 6 by Blue's "Hussars" (c1), in turn 3. */
#define BREACH_SETUP                                                                                                   \
    LOG_START "unit c1 Blue cavalry at=8,4 men=300 name=\"Hussars\"\nunit r1 Red infantry at=9,4 men=450\n"
#define BREACH_PLAY "turn 3 10:30\nphase Blue melee\nmelee c1 9,4\n"
#define BREACH BREACH_SETUP BREACH_PLAY

void zip_up(const char *path, const char *name, const char *text);

/* Copies a file from the disk into the archive, under the same name. */
void zip_file(const char *path, const char *name);

/* Three saves of the heath as FOLDER/t1.bte to t3.bte, with their companions. In the last, a skirmisher strays. */
void write_three_saves(struct fixture *fixture, const char *folder);

/* Runs a line of /bin/sh, in which "hexlint" is the built program. */
struct run run_shell(struct fixture *fixture, const char *line);

/* "a.hexlog clean; b.hexlog error; " from the JSON of a call that must end with `status`. */
const char *games_of(struct fixture *fixture, int status, const char *arguments);

#define assert_json(fixture, json, path, value) assert_string_equal(json_at(fixture, json, path), value)

/* A text at that path, without its quotes. */
const char *json_text_at(struct fixture *fixture, const char *json, const char *path);

#endif
