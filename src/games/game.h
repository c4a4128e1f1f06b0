/* A kind of game: its verbs, its state and what it offers to rules, behind one table of functions. */
#ifndef HEXLINT_GAMES_GAME_H
#define HEXLINT_GAMES_GAME_H

#include "base/listing.h"
#include "record/statement.h"
#include "rules/judge.h"

enum apply_result {
    APPLIED,
    APPLY_ERROR,   /* the statement was lost, and the replay can go on */
    APPLY_ABORTED, /* nothing that follows could be understood */
};

struct game_kind {
    const struct grammar *grammar;
    const struct vocabulary *vocabulary;
    const char *default_ruleset;

    /* The errors' arena owns the state. NULL when memory runs out. */
    void *(*create)(struct errors *errors);

    /* Takes the game's own statements, and "lacks" and "infers". */
    enum apply_result (*apply)(void *game, const struct statement *statement);

    /* Ends the set-up: called once, before the first ROLE_CLOCK statement or else before `finish`.
     * `judge` is NULL where only the position is wanted. False after an error. */
    bool (*start)(void *game, struct judge *judge, struct position at);

    /* The record has ended. Returns what a report must say of its scope, or NULL. */
    const char *(*finish)(void *game);

    /* Whether the statement begins a later turn than this one. */
    bool (*is_after_turn)(const struct statement *statement, int turn);

    /* The position as it is now. False when memory runs out. */
    bool (*list)(const void *game, struct listing *listing);
};

/* The default kind is first; NULL follows the last. */
const struct game_kind *game_kind_at(size_t index);
const struct grammar *game_grammar_at(size_t index);
const struct vocabulary *game_vocabulary_at(size_t index);

const struct game_kind *game_kind_of(const struct grammar *grammar);

#endif
