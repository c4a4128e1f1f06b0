/* A skirmish has no map. Each side is a tray of cards, with the objectives between the first two. */
#include "games/delaguerre/skirmish.h"
#include "games/model/tables.h"

static const double card_width = 4.4, card_height = 1.5, gap = 0.3, column_width = 5.6, heading = 0.9;

static double middle_of_column(int column)
{
    return column * column_width;
}

static int column_of_side(int side)
{
    return side == 0 ? 0 : side + 1;
}

static double middle_of_row(size_t row)
{
    return heading + gap + card_height / 2 + (double)row * (card_height + gap);
}

static struct drawn_point place_of(const struct journal *journal, const struct unit *unit)
{
    size_t row = 0;
    for (size_t i = 0; thing_at(journal, TYPE_UNIT, i) != unit; i++)
        row += ((const struct thing *)thing_at(journal, TYPE_UNIT, i))->side == unit->thing.side;
    return (struct drawn_point){middle_of_column(column_of_side(thing_place(journal, unit->thing.side))),
                                middle_of_row(row)};
}

static struct drawn_bounds box_of_objective(size_t place)
{
    double middle = middle_of_column(1);
    return (struct drawn_bounds){middle - 1.6, middle_of_row(place) - 0.5, middle + 1.6, middle_of_row(place) + 0.5};
}

static void draw_ground(const void *game, struct drawing *ground)
{
    const struct journal *journal = game;
    ground->scale = 1;
    journal_draw_sides(journal, ground);
    for (size_t i = 0; i < thing_count(journal, TYPE_SIDE); i++) {
        const struct thing *side = thing_at(journal, TYPE_SIDE, i);
        size_t rows = 0;
        for (size_t j = 0; j < thing_count(journal, TYPE_UNIT); j++)
            rows += ((const struct thing *)thing_at(journal, TYPE_UNIT, j))->side == side;
        double middle = middle_of_column(column_of_side((int)i));
        drawing_add_rectangle(ground, DRAWN_BOX, NULL,
                              (struct drawn_bounds){middle - card_width / 2 - gap, 0, middle + card_width / 2 + gap,
                                                    middle_of_row(rows) - card_height / 2});
        drawing_add_label(ground, DRAWN_TEXT, MSG_TEXT(side->id), (struct drawn_point){middle, (heading + gap) / 2});
    }
    for (size_t i = 0; i < thing_count(journal, TYPE_OBJECTIVE); i++)
        drawing_add_rectangle(ground, DRAWN_BOX, NULL, box_of_objective(i));
}

static void draw_unit(const struct journal *journal, const struct unit *unit, struct drawing *position)
{
    static const enum drawn_symbol symbols[] = {DRAWN_INFANTRY, DRAWN_SKIRMISHER, DRAWN_ARTILLERY, DRAWN_CAVALRY};
    struct drawn_piece card = journal_piece(journal, &unit->thing);
    int formation = value_sole_choice(unit->formation);
    card.body = DRAWN_CARD;
    card.symbol = symbols[unit->kind];
    card.kind = skirmish_kinds[unit->kind];
    card.order = unit->status == STATUS_FIGHTING  ? DRAWN_STEADY
                 : unit->status == STATUS_WAITING ? DRAWN_SHAKEN
                                                  : DRAWN_BROKEN;
    card.order_word = unit->status == STATUS_FIGHTING ? NULL : status_words[unit->status];
    card.at = place_of(journal, unit);
    card.width = card_width;
    card.height = card_height;
    journal_add_number(&card, "standing", unit_standing(unit), position->arena);
    if (unit->kind == KIND_CAVALRY)
        journal_add_number(&card, "charges", value_number(unit->charges), position->arena);
    else
        journal_add_number(&card, "losses", unit_losses(unit), position->arena);
    if (formation >= 0)
        drawn_piece_add_trait(&card, "formation", skirmish_formations[formation]);
    if (unit->captured)
        drawn_piece_add_trait(&card, "captured", NULL);
    if (unit->task >= 0)
        drawn_piece_add_trait(&card, "order", task_words[unit->task]);
    drawing_add_piece(position, &card);
}

static void draw_attack(const struct journal *journal, const struct statement *event, struct drawing *position)
{
    const struct item *names[] = {statement_item(event, "unit"), statement_item(event, "target")};
    struct drawn_point ends[2];
    if (event->verb->code < VERB_SHOTS || event->verb->code > VERB_INTERCEPT)
        return;
    for (size_t i = 0; i < 2; i++) {
        const struct unit *unit = names[i] && names[i]->text ? things_named(journal, TYPE_UNIT, names[i]->text) : NULL;
        if (!unit)
            return;
        ends[i] = place_of(journal, unit);
    }
    double inward = ends[0].x < ends[1].x ? card_width / 2 : -card_width / 2;
    ends[0].x += inward;
    ends[1].x -= inward;
    drawing_add_shape(position,
                      (struct drawn_shape){DRAWN_ARROW, DRAWN_ATTACK, "attack", .points = ends, .point_count = 2});
}

static void draw_position(const void *game, const struct statement *cause, struct drawing *position)
{
    const struct journal *journal = game;
    journal_draw_clock(journal, position);
    for (size_t i = 0; i < thing_count(journal, TYPE_OBJECTIVE); i++) {
        const struct objective *objective = thing_at(journal, TYPE_OBJECTIVE, i);
        if (objective->holder)
            journal_draw_held(journal, objective->holder, box_of_objective(i), position);
        drawing_add_label(position, DRAWN_TEXT, MSG_TEXT(thing_label(&objective->thing)),
                          (struct drawn_point){middle_of_column(1), middle_of_row(i)});
    }
    for (size_t i = 0; i < thing_count(journal, TYPE_UNIT); i++) {
        const struct unit *unit = thing_at(journal, TYPE_UNIT, i);
        if (unit->status != STATUS_MERGED && unit->thing.side)
            draw_unit(journal, unit, position);
    }
    if (cause)
        draw_attack(journal, cause, position);
}

const struct game_drawing skirmish_game_drawing = {draw_ground, draw_position};
