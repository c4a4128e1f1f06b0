/* A position that is being set up. It is an ordinary event log, which two comments divide:
 *
 *     the game so far    a game that was played, up to some moment. It may be missing, and hardly ever changes
 *     the set-up         map, sides and units; or the changes to that game's position
 *     the play           the moves and attacks in question
 *
 * Lines are known by their places, which count from 0. */
#ifndef HEXLINT_POSITION_DRAFT_H
#define HEXLINT_POSITION_DRAFT_H

#include "read/reader.h"

#define NO_LINE SIZE_MAX

struct draft_line {
    struct statement statement;
    const char *text; /* with its line end; NULL from a change until draft_settle */
};

/* Set the first two members. The errors' arena owns all of it. After an error it is fit for nothing more. */
struct draft {
    struct errors *errors;
    const char *path; /* beside which lie the files that it names */
    struct found_game game;
    struct draft_line **lines;
    size_t count, capacity;
    bool was_marked;   /* it had the last comment when it was read */
    bool is_all_typed; /* none of it was worked out from another program's file, or a move list */
};

/* The comments that begin the second and the third part. */
extern const char draft_setup_comment[], draft_play_comment[];

/* The functions that return bool give false after an error. */

/* Takes over the stream, which may be NULL. Without the last comment, the play begins with the first turn or phase. */
bool draft_read(struct draft *draft, struct text_stream *stream, const struct read_context *context);

/* Takes a text that differs from its own in a few lines, as after an undo, and reads only those. If it is any other,
 * this gives false, and the draft is fit for nothing more. */
bool draft_follow(struct draft *draft, const char *text);

/* Whether it is all typed, and names no further record. */
bool draft_stands_alone(const struct draft *draft);

/* After changes. Each changed line is spelt and read again, so that what is judged is what a file would hold. */
bool draft_settle(struct draft *draft);

/* Of a settled draft: the lines before `end`. */
void draft_write(const struct draft *draft, size_t end, struct buffer *out);

/* The place for a title, a rule set or an agreement. */
size_t draft_head_end(const struct draft *draft);

/* The first line of the set-up, and the one after its last. */
size_t draft_setup_start(const struct draft *draft);
size_t draft_setup_end(const struct draft *draft);

/* The place for further play: the end, or the "unfinished" there. */
size_t draft_play_end(const struct draft *draft);

static inline const struct statement *draft_at(const struct draft *draft, size_t line)
{
    return &draft->lines[line]->statement;
}

/* Whether it has this verb of the board or the game file. */
static inline bool statement_has_code(const struct statement *statement, int code)
{
    return statement->verb->role != ROLE_COMMON && statement->verb->code == code;
}

/* The game has a verb for each code of record/hex_fields.h. */
const struct verb *draft_verb(const struct draft *draft, int code);

/* The last line before `end` with this verb, or NO_LINE. */
size_t draft_find_last(const struct draft *draft, const struct verb *verb, size_t end);

/* These give the statement to be changed. The first gives NULL when memory runs out. */
struct statement *draft_insert(struct draft *draft, size_t line, const struct verb *verb);
struct statement *draft_change(struct draft *draft, size_t line);
void draft_remove(struct draft *draft, size_t line);

/* A value as record/lone_value.h spells it. An empty one leaves the field out. */
bool draft_type(const struct draft *draft, struct statement *statement, int field, const char *typed);

/* The item's text must last as long as the draft. */
bool draft_add_item(const struct draft *draft, struct argument *argument, struct item item);
bool draft_set_item(const struct draft *draft, struct argument *argument, struct item item);
void argument_remove_item(struct argument *argument, size_t index);

/* By its id. */
bool item_is_unit(const struct item *item, const char *id);
bool argument_lists_unit(const struct argument *units, const char *id);

/* Adds an error that lies in what the user asked for, and in no line. */
bool draft_refuse(const struct draft *draft, const struct message *message);

#endif
