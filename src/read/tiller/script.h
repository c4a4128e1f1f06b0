/* The log lines into which a Tiller file is translated, each with the place it came from. */
#ifndef HEXLINT_READ_TILLER_SCRIPT_H
#define HEXLINT_READ_TILLER_SCRIPT_H

#include "base/text/buffer.h"
#include "base/text/errors.h"

struct script_line {
    const char *text;
    struct position at;
};

/* Set `errors`, whose arena owns the lines. A line is built in `line`, which script_end_line empties and the owner frees. */
struct script {
    struct errors *errors;
    struct buffer line;
    struct script_line *lines;
    size_t count;
};

void script_end_line(struct script *script, struct position at);

#endif
