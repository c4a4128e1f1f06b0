/* What a player has said of each file that "open" checked. doc/install.md describes the file in which this is kept. */
#ifndef HEXLINT_ARCHIVE_PLAYER_ANSWERS_H
#define HEXLINT_ARCHIVE_PLAYER_ANSWERS_H

#include "base/io/files.h"
#include "games/game.h"

struct answers {
    const char *side;        /* or "umpire" */
    const char *ruleset;     /* NULL leaves the choice to the record */
    const char *game_folder; /* may be NULL */
    const char *night;       /* "20:00 05:00", or `no_night`; NULL if it was not asked for */
    const char *copies;      /* the name of the folder in which the game's saves are kept, or NULL */
};

struct opened_file {
    const char *path;     /* its real path */
    const char *scenario; /* NULL unless it is a save or scenario; the next two go with it */
    int turn;
    int side_to_move;
    struct answers answers;
};

/* The errors' arena owns all of it. */
struct answer_book {
    const char *path;
    struct errors *errors;
    struct files *inputs;
    struct opened_file *files; /* the oldest first */
    size_t count;
};

extern const char umpire_answer[], no_night[];

struct night {
    const char *from, *to; /* "20:00" */
};

/* Reads "20:00 05:00", "20.00-5.00" or "20 to 5". The arena owns the times. */
bool night_parse(struct arena *arena, const char *text, struct night *night);

/* Gives the rules that night. A text that names none, and NULL, add nothing. */
void night_add_settings(struct arena *arena, const char *text, struct word_list *settings);

/* A missing file is an empty book. These two give false after an error. */
bool answer_book_read(struct files *files, struct answer_book *book, const char *path, struct errors *errors);
bool answer_book_write(const struct answer_book *book);

/* The answers for this very file, if nothing suggests that another game has taken its name; else NULL. */
const struct answers *answer_book_find(const struct answer_book *book, const struct opened_file *file);

/* For a book whose paths are bare names, which any two games may share: whether only one game has had this name, and is
 * due to bring this turn. */
bool answer_book_expects(const struct answer_book *book, const struct opened_file *file);

/* Fills in one file of each game that this one may belong to, the newest game first: its latest with a name like
 * this one's, or else its latest. Gives how many. */
size_t answer_book_related(const struct answer_book *book, const struct opened_file *file,
                           const struct opened_file **related, size_t most);

void answer_book_forget(struct answer_book *book, const struct opened_file *file);
void answer_book_add(struct answer_book *book, struct opened_file file);

/* Whether they are of one game. An entry without a folder of copies may be of any that has its answers. */
bool answers_are_same(const struct answers *left, const struct answers *right);

/* Whether all speaks for a later save of the same player's game. */
bool opened_file_follows(const struct opened_file *file, const struct opened_file *earlier);

/* Whether a shipped rule set is worth offering for it. */
bool opened_file_may_have(const struct opened_file *file, const struct ruleset *ruleset);

/* The game's folder, by where the file lies or else by earlier answers. NULL when memory runs out. */
const char *answer_book_likely_folder(const struct answer_book *book, const struct opened_file *file);

#endif
