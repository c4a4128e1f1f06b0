/* What a file format provides. Only the readers include this. */
#ifndef HEXLINT_READ_FORMAT_H
#define HEXLINT_READ_FORMAT_H

#include "read/reader.h"
#include "record/builder.h"
#include "record/queue.h"
#include "record/verb_index.h"

struct reader {
    const struct format *format;
    const struct read_context *context;
    struct text_stream *stream;
    const struct grammar *grammar;
    struct found_game game; /* whose grammar that is; zeroed while that has only the common verbs */
    struct verb_index verbs;
    struct arena scratch;   /* owns the current statement */
    void *state;            /* the format's own: `state_size` bytes, zeroed */
    struct builder builder; /* for a format that works its statements out; it adds them to the queue */
    struct statement_queue queue;
    bool has_game_statements;
    bool has_given_game;
    enum author author;            /* of the current statement */
    struct transcript *transcript; /* the free text that is being read in, or NULL */
};

struct format {
    const char *name; /* N_("an event log") */
    size_t state_size;
    bool (*recognise)(const char *start_of_text);
    enum read_result (*next)(struct reader *reader, struct statement *statement);
    bool (*inspect)(struct reader *reader, struct listing *listing); /* NULL for our own formats */
    bool (*stamp)(struct reader *reader, struct stamp *stamp);       /* NULL unless a file is one position */
    void (*close)(struct reader *reader);                            /* may be NULL */
    bool is_typed;     /* by a person, and not written by another program */
    const char *board; /* it can be read as any game on this board; or NULL */
};

/* For a format that lacks the first statements of a record: gives one of a common verb, or the header. */
static inline enum read_result reader_give(struct reader *reader, struct statement *statement, enum common_verb verb,
                                           struct item value, struct position at)
{
    return statement_make(statement, verb, value, at, &reader->scratch) ? READ_STATEMENT : READ_ABORTED;
}

static inline enum read_result reader_give_header(struct reader *reader, struct statement *statement,
                                                  struct position at)
{
    return reader_give(reader, statement, COMMON_HEADER, (struct item){.number = RECORD_VERSION}, at);
}

/* The game that the record names. Zeroed after an error. */
struct found_game reader_find_game(const struct reader *reader, struct game_request request);
void reader_set_game(struct reader *reader, struct found_game game);

/* A typed record may name its game, so the default is loaded only when a verb comes that cannot stand before that. False
 * when memory runs out. */
bool reader_prepare_for_verb(struct reader *reader, const char *start_of_verb);

/* Gives "game" for one that has been found. */
enum read_result reader_give_game(struct reader *reader, struct statement *statement, struct found_game game,
                                  struct position at);

extern const struct format log_format;
extern const struct format xml_format;
extern const struct format sheet_format;
extern const struct format tiller_format;
extern const struct format tiled_format;
extern const struct format vassal_format;

#endif
