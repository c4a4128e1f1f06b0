/* The pieces of a game as they were last drawn. Only those that are said to be stale are drawn again, with their groups,
 * so a frame costs the same in a game of any size. */
#ifndef HEXLINT_DRAW_PIECES_H
#define HEXLINT_DRAW_PIECES_H

#include "base/memory/table.h"
#include "draw/drawing.h"

/* How a game draws its pieces. */
struct piece_drawing {
    /* Fills in a zeroed piece, whose texts may be made in the arena. False if it is not to be seen. */
    bool (*draw)(const void *game, uint32_t number, struct drawn_piece *piece, struct arena *arena);

    /* Gives all pieces of one group their places. They come by their numbers. NULL in a game without groups. */
    void (*arrange)(const void *game, struct drawn_piece *pieces, size_t count);
};

struct piece_change {
    uint32_t number;
    const struct drawn_piece *piece;   /* NULL if it has left */
    const struct drawn_piece *earlier; /* NULL if it has come */
};

/* Set `arena`, which owns all of it. */
struct pieces {
    struct arena *arena;
    const struct drawn_piece **by_number; /* NULL where there is none */
    size_t count;
    struct table by_id;
    struct table groups;
    struct piece_entry **entries; /* by number */
    struct piece_entry *first_stale;
    struct piece_group *first_restless;
};

struct piece_changes {
    struct piece_change *items; /* by number */
    size_t count;
};

/* New numbers are stale. */
void pieces_extend(struct pieces *pieces, size_t count);
void pieces_mark_stale(struct pieces *pieces, uint32_t number); /* a new number is passed over */
void pieces_mark_all_stale(struct pieces *pieces);

/* Draws the stale ones again. The pieces' arena owns the result, and keeps every piece that it ever held. */
struct piece_changes pieces_update(struct pieces *pieces, const struct piece_drawing *drawing, const void *game,
                                   struct arena *scratch);

/* In any letter case; or NULL. */
const struct drawn_piece *pieces_find(const struct pieces *pieces, const char *id);

/* A copy at its very place, even if it stands in rows. */
struct drawn_piece pieces_lined_up(const struct pieces *pieces, const struct drawn_piece *piece);

/* The same for all pieces that stand in one row or block of rows. */
uint64_t drawn_piece_row_key(const struct drawn_piece *piece);

/* `earlier` has been kept already, and is often the same. */
const char *drawn_text_keep(struct arena *arena, const char *text, const char *earlier);
const struct message *drawn_message_keep(struct arena *arena, const struct message *message,
                                         const struct message *earlier);

#endif
