/* The state of a VASSAL game, as the commands of a save or log leave it step by step. */
#ifndef HEXLINT_READ_VASSAL_FILE_GAME_STATE_H
#define HEXLINT_READ_VASSAL_FILE_GAME_STATE_H

#include "base/io/files.h"
#include "read/vassal/file/chat.h"
#include "read/vassal/file/commands.h"
#include "read/vassal/file/globals.h"
#include "read/vassal/file/hashes.h"
#include "read/vassal/file/traits.h"

struct point {
    int x, y;
};

struct piece_place {
    const char *map; /* NULL if it is on none */
    struct point point;
};

enum piece_kind { PIECE_SINGLE, PIECE_STACK, PIECE_DECK };

struct piece {
    const char *id;
    const char *name;
    enum piece_kind kind;
    struct piece_place place;
    struct piece_place gone_from; /* where it was removed */
    struct traits traits;
    struct piece *holder, *former_holder; /* a stack or deck, or NULL */
    bool is_face_down;                    /* of a deck */
    bool is_gone;
    bool is_touched;
};

struct piece_list {
    struct piece **items;
    size_t count;
};

/* The boards that were picked for a map. */
struct board_choice {
    const char *map;
    const char *boards; /* name, column and row of each, between tabs */
};

/* One command that changed something, in enough detail to tell its inverse. */
struct effect {
    uint64_t subject, before, after;
};

struct step {
    int number; /* 0 for the starting position */
    struct effect *effects;
    size_t effect_count;
    struct chat_line *chat;
    size_t chat_count;
    bool has_undo_command;
};

struct game_state {
    struct arena arena;
    struct arena scratch; /* owns `step` */
    struct errors *errors;
    struct files *files;
    const char *path;
    struct commands *commands;
    struct command_text next; /* the first of the coming step */
    bool has_next, is_saving, has_content, failed;

    struct step step;
    struct table by_id;
    struct piece_list pieces;     /* the single ones in the order in which they came, with those that are gone */
    struct piece_list touched;    /* the single ones that changed since game_state_settle */
    struct table decks;           /* the last that was put at each place, by deck_key */
    struct table maps;            /* the names of those on which a piece has stood */
    struct board_choice *choices; /* all, in order; the last for a map holds */
    size_t choice_count;
    bool has_vasl_boards;
    struct globals globals;
    struct table trackers;       /* the states of turn trackers, by id */
    uint64_t values_hash;        /* of those and the global properties */
    struct table sides;          /* by a player's password */
    struct word_list side_names; /* that players have taken */
    struct word_list passwords;
    struct word_list extensions;
};

/* Empties `touched`. */
void game_state_settle(struct game_state *state);

/* The boards of a map as they are now, or NULL. */
const char *game_state_boards(const struct game_state *state, const char *map);

bool are_same_place(struct piece_place one, struct piece_place other);
uint64_t hash_piece_place(struct piece_place place);

/* For those who apply commands. */
void game_state_note_effect(struct game_state *state, const char *subject, uint64_t before, uint64_t after);
void game_state_note_password(struct game_state *state, const char *password);
void game_state_touch(struct game_state *state, struct piece *piece);

#endif
