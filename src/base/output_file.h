/* A file that appears whole or not at all, gzipped if its name ends in ".gz". A device or a pipe is written to directly. */
#ifndef HEXLINT_BASE_OUTPUT_FILE_H
#define HEXLINT_BASE_OUTPUT_FILE_H

#include "base/buffer.h"
#include "base/errors.h"

struct output_file;

/* NULL after an error. The errors' arena owns the result, which must still be closed. */
struct output_file *output_file_create(const char *path, struct errors *errors);

/* Writes the buffer's text and empties it. */
void output_file_write(struct output_file *output, struct buffer *text);

/* Ends the writing, and says whether all is on the disk. For files that must appear together. */
bool output_file_finish(struct output_file *output);

/* Removes what was written, and changes nothing else: another thread may be writing. For a program that is about to end. */
void output_file_abandon(const struct output_file *output);

/* Puts the file in place if `keep` is set and all was written, and says whether it did. */
bool output_file_close(struct output_file *output, bool keep);

#endif
