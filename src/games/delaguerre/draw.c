/* A skirmish has no map. Each side is a tray of cards, with the objectives between the first two. */
#include "games/delaguerre/skirmish.h"
#include "games/model/tables.h"

static const double card_width = 4.4, card_height = 1.5, gap = 0.3, column_width = 5.6, heading = 0.9;

static double middle_of_side(const struct thing *side)
{
    return side->place == 0 ? 0 : (double)(side->place + 1) * column_width;
}

static double middle_of_row(size_t row)
{
    return heading + gap + card_height / 2 + (double)row * (card_height + gap);
}

/* The rows that the side's units among the first `count` take. Those have theirs. */
static size_t count_rows(const struct journal *journal, const struct thing *side, size_t count)
{
    while (count > 0 && get_side(thing_at(journal, TYPE_UNIT, count - 1)) != side)
        count--;
    return count > 0 ? ((const struct unit *)thing_at(journal, TYPE_UNIT, count - 1))->card_row : 0;
}

/* Gives new units their rows. */
static struct piece_rows find_pieces(void *game)
{
    struct piece_rows rows = journal_find_pieces(game);
    size_t place = rows.count;
    while (place > 0 && ((const struct unit *)thing_at(game, TYPE_UNIT, place - 1))->card_row == 0)
        place--;
    for (; place < rows.count; place++) {
        struct unit *unit = thing_at(game, TYPE_UNIT, place);
        unit->card_row = count_rows(game, get_side(unit), place) + 1;
    }
    return rows;
}

static struct drawn_point place_of(const struct unit *unit)
{
    return (struct drawn_point){middle_of_side(get_side(unit)), middle_of_row(unit->card_row - 1)};
}

static struct drawn_bounds box_of_objective(size_t place)
{
    double middle = middle_of_row(place);
    return (struct drawn_bounds){column_width - 1.6, middle - 0.5, column_width + 1.6, middle + 0.5};
}

static void draw_ground(const void *game, struct drawing *ground)
{
    const struct journal *journal = game;
    ground->scale = 1;
    journal_draw_sides(journal, ground);
    for (const struct thing *side = things_first(journal, TYPE_SIDE); side; side = side->next) {
        size_t rows = count_rows(journal, side, thing_count(journal, TYPE_UNIT));
        double middle = middle_of_side(side);
        drawing_add_rectangle(ground, DRAWN_BOX, NULL,
                              (struct drawn_bounds){middle - card_width / 2 - gap, 0, middle + card_width / 2 + gap,
                                                    middle_of_row(rows) - card_height / 2});
        drawing_add_label(ground, DRAWN_TEXT, MSG_WORD("side", side->id),
                          (struct drawn_point){middle, (heading + gap) / 2});
    }
    for (size_t i = 0; i < thing_count(journal, TYPE_OBJECTIVE); i++)
        drawing_add_rectangle(ground, DRAWN_BOX, NULL, box_of_objective(i));
}

static bool draw_unit(const void *game, uint32_t number, struct drawn_piece *piece, struct arena *arena)
{
    const struct journal *journal = game;
    const struct unit *unit = thing_at(journal, TYPE_UNIT, number);
    if (get_choice(unit, UNIT_STATUS) == STATUS_MERGED || !get_side(unit))
        return false;
    int formation = get_choice(unit, UNIT_FORMATION);
    *piece = journal_piece(&unit->thing, UNIT_KIND);
    piece->body = DRAWN_CARD;
    journal_mark_order(piece, &unit->thing, UNIT_STATUS);
    piece->at = place_of(unit);
    piece->width = card_width;
    piece->height = card_height;
    journal_add_number(piece, "standing", unit_standing(unit), arena);
    if (get_choice(unit, UNIT_KIND) == KIND_CAVALRY)
        journal_add_number(piece, "charges", get_value(unit, UNIT_CHARGES), arena);
    else
        journal_add_number(piece, "losses", unit_losses(unit), arena);
    if (formation >= 0)
        drawn_piece_add_worded(
            piece, (struct drawn_trait){"formation", choice_word(journal, TYPE_FORMATION, formation), .kind = "book"});
    if (get_truth(unit, UNIT_CAPTURED))
        drawn_piece_add_trait(piece, "captured", NULL);
    if (get_choice(unit, UNIT_TASK) >= 0)
        drawn_piece_add_worded(piece, (struct drawn_trait){"order",
                                                           choice_word(journal, TYPE_TASK, get_choice(unit, UNIT_TASK)),
                                                           .kind = "task"});
    return true;
}

static void draw_attack(const struct journal *journal, const struct statement *event, struct drawing *position)
{
    const struct unit *unit = things_unit_in(journal, event, "unit");
    const struct unit *target = things_unit_in(journal, event, "target");
    if (event->verb->code < VERB_SHOTS || event->verb->code > VERB_INTERCEPT || !unit || !target || !get_side(unit) ||
        !get_side(target))
        return;
    struct drawn_point ends[] = {place_of(unit), place_of(target)};
    double inward = ends[0].x < ends[1].x ? card_width / 2 : -card_width / 2;
    ends[0].x += inward;
    ends[1].x -= inward;
    drawing_add_shape(position, (struct drawn_shape){DRAWN_ARROW, DRAWN_ATTACK, "attack", .points = ends,
                                                     .point_count = 2, .ids = {unit->thing.id, target->thing.id}});
}

static void draw_position(const void *game, const struct statement *cause, struct drawing *position)
{
    const struct journal *journal = game;
    journal_draw_clock(journal, position);
    for (const struct objective *objective = things_first(journal, TYPE_OBJECTIVE); objective;
         objective = objective->thing.next) {
        if (get_thing(objective, OBJECTIVE_HOLDER))
            journal_draw_held(get_thing(objective, OBJECTIVE_HOLDER), box_of_objective(objective->thing.place),
                              position);
        drawing_add_label(position, DRAWN_TEXT, MSG_TEXT(thing_label(&objective->thing)),
                          (struct drawn_point){column_width, middle_of_row(objective->thing.place)});
    }
    if (cause)
        draw_attack(journal, cause, position);
}

const struct game_drawing skirmish_game_drawing = {
    draw_ground, find_pieces, {draw_unit}, journal_look_up_item, draw_position};
