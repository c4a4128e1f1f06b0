/* The files that a player hands over for a check: which game they belong to, what he said of that game before, and
 * the copies of its saves. The front end asks him for what is missing. */
#ifndef HEXLINT_ARCHIVE_PLAYER_PLAYER_FILES_H
#define HEXLINT_ARCHIVE_PLAYER_PLAYER_FILES_H

#include "archive/options/user_options.h"
#include "archive/player/answers.h"

/* The run's arena owns what it points to. */
struct player_files {
    struct run_context *run;
    struct word_list paths;
    const char *encoding;       /* of logs and sheets, or NULL */
    struct opened_file *files;  /* one for each path */
    bool needs_answers;         /* some file has a fog of war */
    struct word_list positions; /* the scenarios and saves among the paths, and in them */
    bool is_series;
    const char *own_folder;
    struct answer_book book;
    struct answers answers;
    const char *copies; /* the folder in which this game's saves are kept, or NULL */
};

/* What cannot be read counts as having one. */
bool file_has_fog_of_war(const char *path, const struct read_context *context);

/* The steps, in their order. These two give false after an error. There is one path at least. */
bool player_files_identify(struct player_files *player, struct run_context *run, struct word_list paths,
                           const char *encoding);

/* `own_folder` exists, and is where the answers and the saves are kept. */
bool player_files_read_answers(struct player_files *player, const char *own_folder);

/* If answers are needed. NULL if it has taken those that were given before; else the file to ask about. */
const struct opened_file *player_files_recall(struct player_files *player, bool is_anew);
void player_files_answer(struct player_files *player, const struct opened_file *file, struct answers given,
                         bool is_anew);

/* Whether the game's files do not say when night falls. If `answers.night` is NULL then, it is worth asking for. */
bool player_files_lack_night(const struct player_files *player);

/* Keeps copies of the saves, and fills in the check that the answers call for. False after an error. */
bool player_files_request(struct player_files *player, bool lacks_night, struct check_request *request);

/* Answers that led to an error may be its cause, so they are forgotten unless they have worked. */
void player_files_remember(struct player_files *player, bool have_worked);

#endif
