/* A file that appears whole or not at all, gzipped if its name ends in ".gz". A device or a pipe is written to directly.
 * A file that is replaced keeps its mode, its owner and its links. One with a second hard link or another owner is
 * therefore overwritten from the finished copy, and not in one step. */
#ifndef HEXLINT_BASE_IO_OUTPUT_FILE_H
#define HEXLINT_BASE_IO_OUTPUT_FILE_H

#include "base/io/files.h"
#include "base/text/buffer.h"
#include "base/text/errors.h"

struct output_file;

/* What may become of a file that is there already. */
enum replacing {
    REPLACE_UNLESS_READ, /* by this run, before the new file is in place; see files_is_noted */
    REPLACE_NOTHING,
    REPLACE_TO_UPDATE, /* the caller has claimed and read it, and writes all of it again */
};

/* NULL after an error. The errors' arena owns the result, which must still be closed. */
struct output_file *output_file_create(struct files *files, const char *path, enum replacing replacing,
                                       struct errors *errors);

/* As platform_claim_file, for REPLACE_TO_UPDATE. NULL after an error. */
struct file_claim *output_file_claim(const char *path, struct errors *errors);

/* True also if it is there already. False after an error. */
bool output_make_folder(const char *path, struct errors *errors);

/* The same, but gives its path, which the errors' arena owns. NULL after an error, and if `folder` is NULL. */
const char *output_make_subfolder(const char *folder, const char *name, struct errors *errors);

/* Removes what an earlier run wrote, unless it is a link or this run has read it. */
void output_file_remove_stale(struct files *files, const char *path);

/* Writes the buffer's text and empties it. */
void output_file_write(struct output_file *output, struct buffer *text);

/* Ends the writing, and says whether all is on the disk and may be put in place. For files that must appear together. */
bool output_file_finish(struct output_file *output);

/* Removes what was written, and changes nothing else: another thread may be writing. For a program that is about to end. */
void output_file_abandon(const struct output_file *output);

/* Puts the file in place if `keep` is set and all was written, and says whether it did. */
bool output_file_close(struct output_file *output, bool keep);

#endif
