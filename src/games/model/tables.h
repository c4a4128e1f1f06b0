/* A journal's position, as tables for "show" and as words for its picture. */
#ifndef HEXLINT_GAMES_MODEL_TABLES_H
#define HEXLINT_GAMES_MODEL_TABLES_H

#include "games/model/journal.h"

#define COLUMNS(...) ((const struct listing_column[]){__VA_ARGS__, {0}})

/* Begins a further table of the position. The columns end at one without a name, and must last. NULL when memory runs out. */
struct listing *tables_begin(struct journal *journal, const char *row_name, const struct listing_column *columns);

/* The same for things of one type, with a further column for each attribute that a club has given them and rules can see. */
struct listing *tables_begin_things(struct journal *journal, const char *row_name, const struct listing_column *columns,
                                    int type);

/* The first cells are given. The others are found by the names of their columns, as below. */
void tables_add_row(struct listing *table, const struct thing *thing, const struct datum *given, size_t given_count);

/* A table with a row for each thing of a type. A column is "id", "name", "side", or the name of a fact of such a thing
 * or of a definition in the rule set. */
struct thing_table {
    const char *row_name;
    int type;
    const struct listing_column *columns;
    bool (*is_listed)(const void *thing, size_t detail); /* may be NULL */
    size_t detail;
};

void tables_add_things(struct journal *journal, const struct thing_table *form);

/* Adds to the heading: the turn, and what the game calls it. */
void tables_add_turn(struct journal *journal, const char *name_of_turn);

/* A number or truth as such, and anything else in words. The arena owns the text. */
struct datum tables_datum(const struct journal *journal, int type, struct value value, struct arena *arena);

/* Gives a piece a trait that is a number in words, or "?". */
void journal_add_number(struct drawn_piece *piece, const char *name, struct value number, struct arena *arena);

/* The pieces are the units. */
struct piece_rows journal_find_pieces(void *game);
void journal_look_up_item(const void *game, const struct field *field, const struct item *item,
                          struct named_values *found);

/* The sides of the ground, and the clock of a position. */
void journal_draw_sides(const struct journal *journal, struct drawing *ground);
void journal_draw_clock(const struct journal *journal, struct drawing *position);

void journal_draw_held(const struct thing *side, struct drawn_bounds box, struct drawing *position);

/* A piece with the thing's number, id, name and side, and the look of its option of this attribute. */
struct drawn_piece journal_piece(const struct thing *thing, int attribute);

/* Marks the piece as steady, shaken or broken, by the look of the thing's option of this attribute. */
void journal_mark_order(struct drawn_piece *piece, const struct thing *thing, int attribute);

#endif
