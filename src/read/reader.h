/* A file of any supported format, as one statement after another. Formats are told by content. */
#ifndef HEXLINT_READ_READER_H
#define HEXLINT_READ_READER_H

#include "base/io/locate.h"
#include "base/io/text_stream.h"
#include "base/text/listing.h"
#include "read/tiller/profile.h"
#include "read/vassal/vassal.h"
#include "record/game_source.h"
#include "record/statement.h"
#include "record/stocked_unit.h"

/* For whom a file is read. A mailed save shows both armies, so it is opened only for a side or an umpire. */
enum audience { FOR_ANYONE, FOR_ONE_SIDE, FOR_UMPIRE };

/* How to read a file that is free text. */
struct free_text_options {
    const struct dialect *dialect; /* NULL if none was chosen */
    const char *setup;             /* the path of a record to read before the text, or NULL */
    bool lists_unmatched;          /* all such lines, and not only the first few */
    bool is_dialect_submitted;     /* it came with the game */
    bool prefers_shipped_patterns; /* to those of a dialect file that came with the game */
};

/* Spares a game the statements of a ground that an earlier game has had: that of the companions' map. */
struct ground_keeper {
    bool (*give)(void *user); /* after the map's size. False if the statements must follow. May be NULL */
    void (*keep)(void *user); /* after those statements */
    /* Once it has given the ground, these may take the place of all "unit" statements; see record/stocked_unit.h. The
     * first is NULL where the statements are wanted. */
    void (*stock_unit)(void *user, uint32_t number, const struct statement *statement);
    void (*declare_stocked)(void *user, const struct stocked_unit *units, size_t count);
    void *user;
};

/* All of this outlives the reader. */
struct read_context {
    struct game_source *games;
    struct allowed_folders allowed;
    const struct profile *profile; /* for Tiller files */
    struct errors *errors;
    enum audience audience;
    const char *path; /* of the file that the user named */
    struct free_text_options free_text;
    struct vassal_session *vassal; /* NULL if memory ran out */
    const char *side;              /* for FOR_ONE_SIDE, once it is known; else NULL */
    const char *encoding;          /* of a record that declares none; NULL for UTF-8 */
    uint32_t *unknown_flags;       /* gains the bits that the profile lacks, of that side's counters; may be NULL */
    struct found_game game;        /* of the record that names this file, which a map then follows; or zeroed */
    bool is_excerpt;               /* it is of that game whatever its format, and need not say so */
    struct found_game chosen_game; /* that of the user's rule set, which a record need only name; or zeroed */
    struct companions *companions; /* of Tiller files; may be NULL */
    struct ground_keeper ground;   /* may be zeroed */
};

/* For a look that only tells what kind of file it is: it notes no file, and has no dialect, which any text would fit. */
struct read_context read_context_for_glance(const struct read_context *context, struct errors *ignored);

enum read_result {
    READ_STATEMENT,
    READ_ERROR, /* one statement was lost, and reading can go on */
    READ_END,
    READ_ABORTED, /* the rest of the file was lost */
};

struct reader;

/* Opens a game's file, or the one that a ZIP archive holds. NULL after an error. */
struct text_stream *reader_open_stream(struct files *files, const char *path, struct errors *errors);

/* Takes over the stream, which may be NULL. Gives NULL after an error. The caller closes the reader. */
struct reader *reader_open(struct text_stream *stream, const struct read_context *context);

/* `statement` is zeroed or was filled before. The first is always the header. For one side, no statement has its source
 * line, and the errors in one are withheld; see errors_withhold. */
enum read_result reader_next(struct reader *reader, struct statement *statement);

/* Until a record has named its game or has gone beyond the place for that, this is zeroed, and the grammar has no verbs of
 * its own and no kind. The path lasts as long as the errors' arena. */
struct found_game reader_game(const struct reader *reader);
const struct grammar *reader_grammar(const struct reader *reader);

/* Whether the file is a control sheet, even if its game cannot be found. */
bool reader_is_sheet(const struct reader *reader);

/* Who is behind a statement and its marks. */
enum author {
    AUTHOR_READER,  /* it was worked out from another program's file */
    AUTHOR_DIALECT, /* a line of a shipped one, or the start of one that did not come with the game */
    AUTHOR_PERSON,
};

/* Of the last statement. */
enum author reader_author(const struct reader *reader);

/* Where the record first named a dialect file for a transcript; else zeroed. It lasts as long as the reader. */
struct position reader_dialect_file_named_at(const struct reader *reader);

/* Where in which game a file stands that holds one position. */
struct stamp {
    const char *game; /* the same for all files of one scenario */
    const char *title;
    bool is_save; /* and not the scenario itself */
    int turn;
    int side; /* to move: 0 or 1 */
    int phase;
};

/* Whether the reader would recognise the stream as one position: a scenario or a save. */
bool reader_sees_position(struct text_stream *stream);

/* In place of reading statements. The errors' arena owns the texts. False after an error. */
bool reader_stamp(struct reader *reader, struct stamp *stamp);

/* Lists a foreign file's raw content; the errors' arena owns it. False after an error. */
bool reader_inspect(struct reader *reader, struct listing *listing);

void reader_close(struct reader *reader);

#endif
