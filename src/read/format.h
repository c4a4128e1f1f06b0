/* What a file format provides. Only the readers include this. */
#ifndef HEXLINT_READ_FORMAT_H
#define HEXLINT_READ_FORMAT_H

#include "read/reader.h"

struct reader {
    const struct format *format;
    const struct read_context *context;
    struct text_stream *stream;
    const struct grammar *grammar;
    struct arena scratch; /* owns the current statement */
    void *state;          /* the format's own: `state_size` bytes, zeroed */
    bool has_game_statements;
    enum author author;            /* of the current statement */
    struct transcript *transcript; /* the free text that is being read in, or NULL */
};

struct format {
    const char *name; /* "an event log" */
    size_t state_size;
    bool (*recognise)(const char *start_of_text);
    enum read_result (*next)(struct reader *reader, struct statement *statement);
    bool (*inspect)(struct reader *reader, struct listing *listing); /* NULL for our own formats */
    bool (*stamp)(struct reader *reader, struct stamp *stamp);       /* NULL unless a file is one position */
    void (*close)(struct reader *reader);                            /* may be NULL */
    bool is_typed; /* by a person, and not written by another program */
};

extern const struct format log_format;
extern const struct format xml_format;
extern const struct format sheet_format;
extern const struct format tiller_format;
extern const struct format tiled_format;
extern const struct format vassal_format;

#endif
