/* The changes that a user can make to a draft. Each is made to its lines, so it is undone by going back to their text. */
#ifndef HEXLINT_POSITION_EDIT_H
#define HEXLINT_POSITION_EDIT_H

#include "position/draft_game.h"

enum edit_kind {
    EDIT_PAINT,       /* verb, hexes, and the verb's value. What is only there or not goes if all of them have it */
    EDIT_PAINT_SIDES, /* the same, between each two hexes */
    EDIT_ADD_UNIT,    /* a hex, and values with the side and the arm */
    EDIT_PUT_UNIT,    /* unit, a hex, line */
    EDIT_SET_UNIT,    /* unit, values, line. With no unit, for each of the set-up that has the value as unknown */
    EDIT_REMOVE_UNIT, /* unit */
    EDIT_ADD_LINE,    /* verb and values; for an event also a unit and hexes */
    EDIT_SET_LINE,    /* line, values */
    EDIT_REMOVE_LINE, /* line */
};

/* Indexed by kind; NULL-terminated. */
extern const char *const edit_names[];

struct edit {
    enum edit_kind kind;
    const char *verb;
    const char *unit; /* its id */
    /* With a unit, the last of the play that is on show. Where a move up to there has brought the unit, its hex and facing
     * are those of that move. */
    size_t line;
    struct word_list hexes;          /* as the map names them */
    struct word_list fields, values; /* in pairs */
};

/* The game is at the end of its play. Afterwards the draft is settled, and must be replayed. `made` is the id of a unit that
 * was added, or else left alone. False after an error. */
bool edit_apply(struct draft_game *game, const struct edit *edit, const char **made);

/* The rest is for this folder, and for what shows which changes there can be. */

static inline bool field_names_side(const struct field *field)
{
    return field->type == FIELD_WORD && (field->names == TYPE_SIDE || text_same(field->name, "side"));
}

/* edit.c. These report an error, and then give NULL, NOBODY, NOWHERE or false. */
const struct verb *edit_find_verb(const struct draft *draft, const char *name);
uint32_t edit_find_unit(const struct draft_game *game, const char *id);
uint32_t edit_find_cell(const struct draft_game *game, const char *name);
bool edit_fill(const struct draft *draft, const struct edit *edit, struct statement *statement);

/* The draft owns their texts. */
struct item edit_cell_item(const struct draft_game *game, uint32_t cell);
struct item edit_unit_item(const struct draft_game *game, uint32_t unit);

/* edit_ground.c */
bool edit_paint(struct draft_game *game, const struct edit *edit);
bool edit_paint_sides(struct draft_game *game, const struct edit *edit);

/* edit_units.c */
bool edit_add_unit(struct draft_game *game, const struct edit *edit, const char **made);
bool edit_put_unit(struct draft_game *game, const struct edit *edit);
bool edit_set_unit(struct draft_game *game, const struct edit *edit);
bool edit_remove_unit(struct draft_game *game, const struct edit *edit);

/* Takes the unit out of every line from `start` on, and with it the lines that cannot do without it. */
void edit_forget_unit(struct draft_game *game, const char *id, size_t start);

/* An id that no unit has: the stem and a number. The draft owns it. */
const char *edit_new_id(const struct draft_game *game, const char *stem);

/* The line of the "unit" statement, or NO_LINE. */
size_t edit_find_declaration(const struct draft *draft, const char *id);

/* The last event of the play, up to `last`, that brings the unit to a hex; or NO_LINE. */
size_t edit_find_move(const struct draft_game *game, const char *id, size_t last);

/* Whether a line declares a unit with this field as "unknown". */
bool edit_leaves_unknown(const struct draft *draft, size_t line, int field);

/* Whether this field of "unit" can be changed for it. */
bool edit_can_set(const struct draft_game *game, const char *id, int field);

/* edit_lines.c */
bool edit_add_line(struct draft_game *game, const struct edit *edit);
bool edit_set_line(struct draft_game *game, const struct edit *edit);
bool edit_remove_line(struct draft_game *game, const struct edit *edit);

/* Says that the time is unknown for just as long as the first turn lacks it. False when memory runs out. */
bool edit_state_time(struct draft_game *game);

#endif
