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

/* Of the side's units before `end`, which may be NULL. */
static size_t count_rows(const struct journal *journal, const struct thing *side, const struct thing *end)
{
    size_t rows = 0;
    for (const struct thing *unit = things_first(journal, TYPE_UNIT); unit != end; unit = unit->next)
        rows += get_side(unit) == side;
    return rows;
}

static struct drawn_point place_of(const struct journal *journal, const struct thing *unit)
{
    return (struct drawn_point){middle_of_side(get_side(unit)),
                                middle_of_row(count_rows(journal, get_side(unit), unit))};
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
        size_t rows = count_rows(journal, side, NULL);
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

static void draw_unit(const struct journal *journal, const struct unit *unit, struct drawing *position)
{
    struct drawn_piece card = journal_piece(&unit->thing, UNIT_KIND);
    int formation = get_choice(unit, UNIT_FORMATION);
    card.body = DRAWN_CARD;
    journal_mark_order(&card, &unit->thing, UNIT_STATUS);
    card.at = place_of(journal, &unit->thing);
    card.width = card_width;
    card.height = card_height;
    journal_add_number(&card, "standing", unit_standing(unit), position->arena);
    if (get_choice(unit, UNIT_KIND) == KIND_CAVALRY)
        journal_add_number(&card, "charges", get_value(unit, UNIT_CHARGES), position->arena);
    else
        journal_add_number(&card, "losses", unit_losses(unit), position->arena);
    if (formation >= 0)
        drawn_piece_add_worded(
            &card, (struct drawn_trait){"formation", choice_word(journal, TYPE_FORMATION, formation), .kind = "book"});
    if (get_truth(unit, UNIT_CAPTURED))
        drawn_piece_add_trait(&card, "captured", NULL);
    if (get_choice(unit, UNIT_TASK) >= 0)
        drawn_piece_add_worded(&card, (struct drawn_trait){"order",
                                                           choice_word(journal, TYPE_TASK, get_choice(unit, UNIT_TASK)),
                                                           .kind = "task"});
    drawing_add_piece(position, &card);
}

static void draw_attack(const struct journal *journal, const struct statement *event, struct drawing *position)
{
    const struct thing *unit = things_unit_in(journal, event, "unit");
    const struct thing *target = things_unit_in(journal, event, "target");
    if (event->verb->code < VERB_SHOTS || event->verb->code > VERB_INTERCEPT || !unit || !target || !get_side(unit) ||
        !get_side(target))
        return;
    struct drawn_point ends[] = {place_of(journal, unit), place_of(journal, target)};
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
    for (const struct objective *objective = things_first(journal, TYPE_OBJECTIVE); objective;
         objective = objective->thing.next) {
        if (get_thing(objective, OBJECTIVE_HOLDER))
            journal_draw_held(get_thing(objective, OBJECTIVE_HOLDER), box_of_objective(objective->thing.place),
                              position);
        drawing_add_label(position, DRAWN_TEXT, MSG_TEXT(thing_label(&objective->thing)),
                          (struct drawn_point){column_width, middle_of_row(objective->thing.place)});
    }
    for (const struct unit *unit = things_first(journal, TYPE_UNIT); unit; unit = unit->thing.next) {
        if (get_choice(unit, UNIT_STATUS) != STATUS_MERGED && get_side(unit))
            draw_unit(journal, unit, position);
    }
    if (cause)
        draw_attack(journal, cause, position);
}

const struct game_drawing skirmish_game_drawing = {draw_ground, draw_position};
