/* What the one who asks may see of a piece. VASSAL has its own fog of war, so no sight is estimated. */
#ifndef HEXLINT_READ_VASSAL_TRANSLATE_VIEWER_H
#define HEXLINT_READ_VASSAL_TRANSLATE_VIEWER_H

#include "read/reader.h"
#include "read/vassal/module/mapping.h"

enum view_of_piece {
    PIECE_OPEN,
    PIECE_PUT_AWAY, /* in a face-down deck, or on another side's private map */
    PIECE_MASKED,   /* where it is can be seen, but not what */
    PIECE_HIDDEN,
};

struct viewer {
    enum audience audience;
    const char *side;            /* for FOR_ONE_SIDE */
    const struct module *module; /* may be NULL */
};

/* `own_side` is the piece's by the mapping, or NULL. Unless it is an estimate, it decides where the player who
 * concealed it has no side. */
enum view_of_piece viewer_sees(const struct viewer *viewer, const struct game_state *state, const struct piece *piece,
                               const char *own_side, struct arena *scratch);

/* The side of whoever has masked the piece, or NULL. */
const char *side_of_masker(const struct viewer *viewer, const struct game_state *state, const struct piece *piece,
                           struct arena *scratch);

/* Whether a text from the game may be shown. The name of a side may, for it can stand where a password does. */
bool viewer_may_read(const struct viewer *viewer, const struct game_state *state, struct word_list passwords,
                     const char *text);

/* `others`, the players' and the module's. The arena owns them. */
struct word_list viewer_list_sides(const struct viewer *viewer, const struct game_state *state, struct word_list others,
                                   struct arena *arena);

/* False, after an error, if the viewer's side is none of those. One in another language gets the game's name. */
bool viewer_check_side(struct viewer *viewer, const struct game_state *state, struct word_list others,
                       struct arena *scratch);

#endif
