/* What a CI runner obeys in a job's log: "::" at the start of a line, and "##[" or "##vso[" and the like anywhere.
 * A unit's name can bring either. Each format spells the last character of such a command in its own other way. */
#ifndef HEXLINT_BASE_TEXT_RUNNER_COMMANDS_H
#define HEXLINT_BASE_TEXT_RUNNER_COMMANDS_H

#include "base/text/buffer.h"

/* Whether this character would make a command of the text's end. */
bool runner_command_ends_with(const struct buffer *text, uint32_t next);

/* For formats that have no such other way: puts a backslash into each command, and replaces the characters that turn
 * the direction of text. With `keeps_lines`, a "::" is the program's own, and stays. */
void runner_commands_disarm(struct buffer *text, bool keeps_lines);

#endif
