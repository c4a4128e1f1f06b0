/* What is valid in a game file, but probably not meant. */
#ifndef HEXLINT_GAMES_FILE_LINT_H
#define HEXLINT_GAMES_FILE_LINT_H

#include "games/file/game_file.h"
#include "rules/ruleset.h"

/* A file with what its board has made of it. */
struct linted_game {
    const struct game_file *file;
    const struct grammar *grammar;
    const struct vocabulary *vocabulary;
    const struct ruleset *ruleset; /* its default, which may use a choice that no record does; may be NULL */
    bool is_shipped;
};

/* Only of the file's own declarations, and not of those that it extends. */
void game_file_lint(struct linted_game game, struct errors *warnings);

#endif
