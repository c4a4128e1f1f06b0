/* Judges games and tries rules inside the test program. An outcome is spelled on one line, findings
 * before errors, so that a case is one comparison:
 *
 *     "violation 4.1 s1; review 6 c1; error 12:6 unknown unit \"s2\""       or       "clean"
 */
#ifndef HEXLINT_TESTS_SUPPORT_JUDGING_H
#define HEXLINT_TESTS_SUPPORT_JUDGING_H

#include "replay/replay.h"
#include "support/fixture.h"

/* Six lines, so that what a test adds begins on line 7. */
#define LOG_START                                                                                                      \
    "hexlog 1\n"                                                                                                       \
    "map 12 12\n"                                                                                                      \
    "terrain forest 9,4\n"                                                                                             \
    "side Blue edge=west\n"                                                                                            \
    "side Red edge=east\n"                                                                                             \
    "night 20:00 05:00\n"

/* Every rule runs on it, and none fires. */
#define LAWFUL_GAME LOG_START "unit b1 Blue infantry at=2,2 men=600\nturn 1 10:00\nphase Blue movement\n"

/* With no `ruleset`, the record chooses. */
const struct outcome *judge_file(struct fixture *fixture, const char *path, const char *ruleset);
const struct outcome *judge_log(struct fixture *fixture, const char *log);

/* With these options, and the fixture's files and rule sets. The record must have no error. */
const struct outcome *replay_with(struct fixture *fixture, const char *path, struct replay_options options);

const char *spell_outcome(struct fixture *fixture, const struct outcome *outcome);

/* Also each finding's turns, time, units, place and message, but not where it stands in the file. */
const char *spell_in_full(struct fixture *fixture, const struct outcome *outcome);

const char *findings_of(struct fixture *fixture, const char *log);
const char *findings_of_file(struct fixture *fixture, const char *path);

/* Converts, and returns the text written. */
const char *converted(struct fixture *fixture, const char *from, const char *to);

/* Writes a rule set whose `elements` begin on line 2, and returns its path. `extends` may be NULL. */
const char *write_rules(struct fixture *fixture, const char *extends, const char *elements);
const char *findings_by(struct fixture *fixture, const char *rules_path, const char *log);

/* The errors of a rule set with these elements, or "clean". */
const char *rule_errors(struct fixture *fixture, const char *elements);

/* Expressions are tried at 10:00 on these Blue units, each of which is also a name in the language:
 *
 *     exact     2,2   250 men, facing east, "1st Foot"       vague     2,3   2?? men
 *     guessed   2,6   an estimated 250 men                   unstated  8,8   no strength
 *
 * `elements` adds definitions. A condition gives "true", "false", "unknown" or "estimated" (true, by an
 * estimate); a value is given as a message prints it. */
const char *truth_of(struct fixture *fixture, const char *elements, const char *condition);
const char *value_of(struct fixture *fixture, const char *elements, const char *expression);

#endif
