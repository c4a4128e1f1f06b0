/* A file of "key = value" lines, "[section]" lines and comments, with "version = 1" before its first section. */
#ifndef HEXLINT_BASE_IO_KEY_FILE_H
#define HEXLINT_BASE_IO_KEY_FILE_H

#include "base/io/files.h"
#include "base/text/buffer.h"
#include "base/text/errors.h"

enum { KEY_FILE_VERSION = 1 };

/* Its texts are the arena's. */
struct key_line {
    const char *key; /* NULL for a section */
    const char *value;
    struct position at;
};

struct key_file {
    struct key_line *lines; /* without comments and the version */
    size_t count;
    bool has_version;
};

struct key_file_form {
    size_t most_bytes;
    bool has_remarks; /* a " #" ends a value that is not in quotes */
};

/* `path` outlives the result, which the errors' arena owns. False after errors. */
bool key_file_read(struct files *files, struct key_file *file, const char *path, struct key_file_form form,
                   struct errors *errors);

/* Cuts the blanks off both ends. */
char *key_file_trim(char *text);

/* Adds a line that reads back without remarks, with blanks for line ends. A NULL value adds nothing. */
void key_file_add(struct buffer *out, const char *key, const char *value);

/* The text on one line and trimmed, as a stored one is, to compare it with such. NULL when the arena fails. */
const char *key_file_as_stored(struct arena *arena, const char *text);

#endif
