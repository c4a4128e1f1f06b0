/* The hexes that a rule marks with a reason. */
#include "games/hex/draw/draw.h"

static const struct {
    enum drawn_style style;
    const char *word;
} looks[] = {[MARK_CLOSED] = {DRAWN_CLOSED, "closed"},
             [MARK_ZONE] = {DRAWN_ZONE, "zone of control"},
             [MARK_OPEN] = {DRAWN_FREE, "open way"},
             [MARK_NOTED] = {DRAWN_TEXT, NULL},
             [MARK_IN_DOUBT] = {DRAWN_IN_DOUBT, "not certain"}};

static const double tag_radius = 0.15;
/* To the left of a counter, clear of the hex's name above it and of its id below. */
static const double tag_shift = -0.4;

static void draw_reach(const struct battle *battle, const struct reasoned_place *place, struct drawing *cause)
{
    for (size_t i = 0; i < place->units.count; i++) {
        uint32_t cell = unit_cell(battle->tables, place->units.members[i].thing);
        if (cell != NOWHERE && cell != place->place)
            drawing_add_line(cause, DRAWN_ZONE_REACH, NULL, board_middle(battle->board, cell),
                             board_middle(battle->board, place->place));
    }
}

static bool holds_piece(const struct battle *battle, uint32_t cell, const struct drawing *cause)
{
    for (size_t i = 0; i < cause->piece_count; i++) {
        if (unit_cell(battle->tables, cause->pieces[i].number) == cell)
            return true;
    }
    return false;
}

static void draw_tag(const struct battle *battle, const struct reasoned_place *place, struct drawing *cause)
{
    struct drawn_point at = board_middle(battle->board, place->place);
    at.x += holds_piece(battle, place->place, cause) ? tag_shift : 0;
    drawing_add_shape(cause, (struct drawn_shape){DRAWN_CIRCLE, DRAWN_TAG, .radius = tag_radius, &at, 1});
    drawing_add_label(cause, DRAWN_TAG, MSG_TEXT(place->tag), at);
}

void draw_reasons(const struct battle *battle, const struct involvement *involved, struct drawing *cause)
{
    const struct reasoned_place *places = involved->reasoned_places;
    for (size_t i = 0; i < involved->reasoned_place_count; i++) {
        if (looks[places[i].kind].word)
            board_draw_cell(battle->board, places[i].place, looks[places[i].kind].style, looks[places[i].kind].word,
                            cause);
    }
    for (size_t i = 0; i < involved->reasoned_place_count; i++) {
        if (places[i].kind == MARK_ZONE)
            draw_reach(battle, &places[i], cause);
        draw_tag(battle, &places[i], cause);
    }
}
