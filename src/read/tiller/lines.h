/* The lines of blank-separated fields that all Tiller files are made of. */
#ifndef HEXLINT_READ_TILLER_LINES_H
#define HEXLINT_READ_TILLER_LINES_H

#include "base/io/text_stream.h"

/* Set the first three members. The first error sets `failed`; after it every function gives a harmless
 * value and reports nothing, so a parser checks once per record. */
struct lines {
    struct text_stream *stream;
    struct errors *errors;
    const struct message *what; /* MSG("scenario") */
    char *rest;                 /* what is left of the current line */
    bool failed;
    bool hides_values; /* in errors, for the line could tell of unseen units */
    bool hides_line;   /* its number too, which would count them */
};

/* In the encoding that the profile gives. NULL after an error; the caller closes it. */
struct text_stream *lines_open(struct files *files, const char *path, const char *encoding, struct errors *errors);

/* False at the end of the file. */
bool lines_advance(struct lines *lines);

/* As lines_advance, where the end of the file would be an error. */
bool lines_expect(struct lines *lines, const struct message *expected);

/* Like lines_rest's, the text lasts until the next line is read. "" if the line is used up. */
const char *lines_word(struct lines *lines);
const char *lines_rest(struct lines *lines);
size_t lines_words_left(const struct lines *lines);

/* `name` is marked with N_IN("number", ...). */
int64_t lines_integer(struct lines *lines, const char *name, int64_t least, int64_t most);
int lines_int(struct lines *lines, const char *name, int least, int most);

struct position lines_position(const struct lines *lines);
bool lines_fail(struct lines *lines, const struct message *message);

#endif
