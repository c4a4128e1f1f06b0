/* The files that this run has read, so that no output takes the place of one. Whatever opens an input notes it here,
 * and base/io/output_file.h asks. All threads share the list. */
#ifndef HEXLINT_BASE_IO_INPUTS_H
#define HEXLINT_BASE_IO_INPUTS_H

#include "base/memory/word_list.h"

#include <stdbool.h>
#include <stdint.h>

/* Around a run, while it has one thread; outside of one, nothing is noted. A run inside another shares its list.
 * False when memory runs out, and the run must be ended even then. */
bool inputs_begin_run(void);
void inputs_end_run(void);

/* "-" is the standard input. What is not on the disk is passed over. False when memory runs out. */
bool inputs_note(const char *path);
bool inputs_note_all(struct word_list paths);

/* By any of the file's names. */
bool inputs_include(const char *path);

/* In between, what this thread opens is not noted. For a look that only tells what kind of file it is, so that an
 * earlier report among the games can be written again. The pairs may nest. */
void inputs_begin_probe(void);
void inputs_end_probe(void);

/* A hash of all that the standard input held, which has no other name. 0 until it has been read. */
void inputs_set_standard_input_hash(uint64_t hash);
uint64_t inputs_standard_input_hash(void);

#endif
