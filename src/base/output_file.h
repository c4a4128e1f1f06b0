/* A file that appears whole or not at all, gzipped if its name ends in ".gz". */
#ifndef HEXLINT_BASE_OUTPUT_FILE_H
#define HEXLINT_BASE_OUTPUT_FILE_H

#include "base/buffer.h"
#include "base/errors.h"

struct output_file;

/* NULL after an error. The errors' arena owns the result, which must still be closed. */
struct output_file *output_file_create(const char *path, struct errors *errors);

/* Writes the buffer's text and empties it. */
void output_file_write(struct output_file *output, struct buffer *text);

/* Puts the file in place if `keep` is set and all was written, and says whether it did. */
bool output_file_close(struct output_file *output, bool keep);

#endif
