/* The table from above. Units without a place stand in a row below it, as cards. */
#include "games/flank/battle.h"
#include "games/model/tables.h"

#include <math.h>

static const double scale = 1.5, card_width = 6.6, card_height = 2.25, card_gap = 0.5;
enum { CARDS_IN_ROW = 4, TRAY = 1, ARC_STEPS = 8 };

static void draw_ground(const void *game, struct drawing *ground)
{
    const struct battle *battle = game;
    const struct journal *journal = game;
    ground->scale = scale;
    journal_draw_sides(journal, ground);
    if (battle->table_width > 0)
        drawing_add_rectangle(ground, DRAWN_OPEN, NULL,
                              (struct drawn_bounds){0, 0, battle->table_width, battle->table_depth});
    for (const struct town *town = things_first(journal, TYPE_TOWN); town; town = town->thing.next) {
        struct drawn_shape area = {DRAWN_AREA, DRAWN_BLOCKS, "town", .points = town->perimeter.corners,
                                   .point_count = town->perimeter.count};
        if (area.point_count == 0)
            continue;
        struct drawn_bounds bounds = drawn_bounds_empty();
        drawn_bounds_take_in_shape(&bounds, &area);
        drawing_add_shape(ground, area);
        drawing_add_label(ground, DRAWN_TEXT, MSG_TEXT(thing_label(&town->thing)),
                          (struct drawn_point){(bounds.left + bounds.right) / 2, bounds.top - scale / 4});
    }
}

static struct drawn_point middle_of(const struct footprint *base)
{
    return footprint_point(base, 0, -base->depth / 2);
}

static struct drawn_piece piece_of(const struct journal *journal, const struct unit *unit, struct arena *arena)
{
    struct drawn_piece piece = journal_piece(&unit->thing, UNIT_ARM);
    int formation = get_choice(unit, UNIT_FORMATION);
    journal_mark_order(&piece, &unit->thing, UNIT_ORDER);
    if (formation >= 0)
        drawn_piece_add_worded(
            &piece, (struct drawn_trait){"formation", choice_word(journal, TYPE_FORMATION, formation), .kind = "book"});
    if (!get_value(unit, UNIT_BASES).missing)
        journal_add_number(&piece, "bases", get_value(unit, UNIT_BASES), arena);
    if (!get_value(unit, UNIT_RESPONSE).missing)
        journal_add_number(&piece, "response", get_value(unit, UNIT_RESPONSE), arena);
    if (get_choice(unit, UNIT_LEADER) > LEADER_ABSENT)
        drawn_piece_add_trait(&piece, "leader", choice_word(journal, TYPE_LEADER, get_choice(unit, UNIT_LEADER)));
    if (get_truth(unit, UNIT_GUARD))
        drawn_piece_add_trait(&piece, "guard", NULL);
    if (value_is_true(get_value(unit, UNIT_DEPLOYED)))
        drawn_piece_add_trait(&piece, "deployed", NULL);
    return piece;
}

/* The top left of the cards: below all that has a place. */
static struct drawn_point find_tray(const struct battle *battle)
{
    const struct journal *journal = &battle->journal;
    struct drawn_bounds bounds = {0, 0, battle->table_width, battle->table_depth};
    for (const struct unit *unit = things_first(journal, TYPE_UNIT); unit; unit = unit->thing.next) {
        for (int corner = 0; corner < CORNERS && flank_is_placed(unit); corner++)
            drawn_bounds_take_in(&bounds, footprint_corner(&unit->base, corner), 0);
    }
    for (const struct town *town = things_first(journal, TYPE_TOWN); town; town = town->thing.next) {
        for (size_t corner = 0; corner < town->perimeter.count; corner++)
            drawn_bounds_take_in(&bounds, town->perimeter.corners[corner], 0);
    }
    return (struct drawn_point){bounds.left, bounds.bottom + card_gap};
}

static bool draw_unit(const void *game, uint32_t number, struct drawn_piece *piece, struct arena *arena)
{
    const struct unit *unit = thing_at(game, TYPE_UNIT, number);
    if (get_number(unit, UNIT_REMOVED_ON_LINE) > 0)
        return false;
    *piece = piece_of(game, unit, arena);
    if (flank_is_placed(unit)) {
        piece->body = DRAWN_BASE;
        piece->has_facing = true;
        piece->facing = unit->base.facing;
        piece->at = middle_of(&unit->base);
        piece->width = unit->base.width;
        piece->height = unit->base.depth;
        piece->caption = unit->thing.id;
    } else {
        piece->body = DRAWN_CARD;
        piece->width = card_width;
        piece->height = card_height;
        piece->group = TRAY;
        piece->is_restless = true;
    }
    return true;
}

static void lay_out_cards(const void *game, struct drawn_piece *cards, size_t count)
{
    struct drawn_point tray = find_tray(game);
    for (size_t i = 0; i < count; i++) {
        size_t row = i / CARDS_IN_ROW;
        cards[i].at.x = tray.x + card_width / 2 + (double)(i % CARDS_IN_ROW) * (card_width + card_gap);
        cards[i].at.y = tray.y + card_height / 2 + (double)row * (card_height + card_gap);
    }
}

static const struct drawn_piece *find_piece(const struct unit *unit, const struct drawing *position)
{
    return unit ? drawing_find_piece(position, unit->thing.place) : NULL;
}

static void draw_way(const struct unit *unit, enum drawn_style style, struct drawing *drawing)
{
    struct drawn_point *points =
        unit->way_count > 1 ? arena_array(drawing->arena, unit->way_count, sizeof *points) : NULL;
    for (size_t i = 0; points && i < unit->way_count; i++)
        points[i] = middle_of(&unit->way[i]);
    if (points)
        drawing_add_shape(drawing, (struct drawn_shape){DRAWN_ARROW, style, "move", .points = points,
                                                        .point_count = unit->way_count, .ids = {unit->thing.id}});
}

static void draw_event(const struct journal *journal, const struct statement *event, struct drawing *position)
{
    const struct unit *actor = things_unit_in(journal, event, "unit");
    const struct unit *victim = things_unit_in(journal, event, "target");
    const struct drawn_piece *unit = find_piece(actor, position);
    const struct drawn_piece *target = find_piece(victim, position);
    if (unit && event->verb->code == VERB_MOVE)
        draw_way(actor, DRAWN_MOVE, position);
    if (!unit || !target || event->verb->code > VERB_REMOVE)
        return;
    const struct item *at = statement_item(event, "at");
    struct drawn_point ends[] = {unit->at, at ? flank_point(at) : target->at};
    if (event->verb->code == VERB_FIRE && !at && unit->body == DRAWN_BASE && target->body == DRAWN_BASE) {
        struct segment way = footprint_range(&actor->base, &victim->base).ends;
        ends[0] = way.from;
        ends[1] = way.to;
    }
    drawing_add_shape(position, (struct drawn_shape){DRAWN_ARROW, DRAWN_ATTACK, "attack", .points = ends,
                                                     .point_count = 2, .ids = {unit->id, target->id}});
}

static void draw_position(const void *game, const struct statement *cause, struct drawing *position)
{
    const struct battle *battle = game;
    const struct journal *journal = game;
    journal_draw_clock(journal, position);
    const struct thing *side = get_thing(battle, GAME_PHASING_SIDE);
    position->clock.side = side ? side->id : NULL;
    position->clock.phase = choice_message(journal, TYPE_PHASE, get_choice(battle, GAME_PHASE), position->arena);
    if (cause)
        draw_event(journal, cause, position);
}

/* Where a unit stood, if it stands there no longer. */
static void draw_former_place(const struct unit *unit, const struct footprint *base, struct drawing *cause)
{
    struct drawn_point corners[CORNERS];
    if (flank_is_placed(unit) && get_number(unit, UNIT_REMOVED_ON_LINE) == 0 && unit->base.at.x == base->at.x &&
        unit->base.at.y == base->at.y && unit->base.facing == base->facing)
        return;
    for (int i = 0; i < CORNERS; i++)
        corners[i] = footprint_corner(base, i);
    drawing_add_shape(cause, (struct drawn_shape){DRAWN_AREA, DRAWN_MARKED, "where it stood", .points = corners,
                                                  .point_count = CORNERS});
}

static void draw_span(struct span span, struct drawing *cause)
{
    drawing_add_measure(cause, MSG_LAYOUT("%s\"", flank_spell(span.length, cause->arena)), span.ends.from,
                        span.ends.to);
}

static void draw_contact(const struct battle *battle, const struct unit *attacker, struct drawing *cause)
{
    const struct attack *attack = &attacker->attack;
    struct segment edge = attack->contact.edge;
    draw_former_place(attacker, &attack->own_base, cause);
    draw_former_place(get_thing(attacker, UNIT_DEFENDER), &attack->target_base, cause);
    if (attack->town)
        drawing_add_shape(cause, (struct drawn_shape){DRAWN_AREA, DRAWN_LIMIT, "perimeter",
                                                      .points = attack->town->perimeter.corners,
                                                      .point_count = attack->town->perimeter.count});
    /* Drawn past both corners, for the bases cover the edge itself. */
    double beyond = 1 / hypot(edge.to.x - edge.from.x, edge.to.y - edge.from.y);
    struct drawn_point end = drawn_point_between(edge.from, edge.to, 1 + beyond);
    drawing_add_line(cause, DRAWN_MEASURE, "attacked edge", drawn_point_between(edge.from, edge.to, -beyond), end);
    drawing_add_label_along(cause, DRAWN_MEASURE,
                            choice_message(&battle->journal, TYPE_ASPECT, attack->contact.aspect, cause->arena),
                            edge.to, drawn_point_between(edge.from, edge.to, 1 + 3 * beyond));
    if (attack->contact.gap.length > battle->tolerance)
        draw_span(attack->contact.gap, cause);
}

static void draw_cone(const struct battle *battle, const struct footprint *gun, struct drawing *cause)
{
    struct drawn_point points[2 * (ARC_STEPS + 2)] = {footprint_corner(gun, 0)};
    size_t last = COUNT_OF(points) - 1;
    points[last] = footprint_corner(gun, 1);
    for (size_t i = 0; i <= ARC_STEPS; i++) {
        double angle = degrees_in_radians(battle->cone_degrees * (double)(ARC_STEPS - i) / ARC_STEPS);
        double right = gun->width / 2 + battle->opportunity_range * sin(angle);
        points[1 + i] = footprint_point(gun, -right, battle->opportunity_range * cos(angle));
        points[last - 1 - i] = footprint_point(gun, right, battle->opportunity_range * cos(angle));
    }
    drawing_add_shape(cause, (struct drawn_shape){DRAWN_AREA, DRAWN_LIMIT, "cone", .points = points,
                                                  .point_count = COUNT_OF(points)});
}

static void draw_shot(const struct battle *battle, const struct unit *target, struct drawing *cause)
{
    const struct shot *shot = &battle->shot;
    const struct unit *gun = get_thing(battle, GAME_SHOOTER);
    const struct footprint *base = &shot->target_base;
    draw_former_place(target, base, cause);
    if (value_is_true(event_value(&battle->journal, "opportunity", value_truth(false)))) {
        draw_cone(battle, &gun->base, cause);
        draw_way(target, DRAWN_MOVE, cause);
        draw_span(isfinite(shot->cone.inside.length) ? shot->cone.inside : shot->cone.gap, cause);
        return;
    }
    double reach = base->width / 2 + fmax(0, footprint_bearing(base, gun->base.at).aside) + scale;
    drawing_add_line(cause, DRAWN_LIMIT, "extended front", footprint_point(base, -reach, 0),
                     footprint_point(base, reach, 0));
    draw_span(shot->range, cause);
}

static void draw_cause(const void *game, const struct involvement *involved, const struct finding *finding,
                       struct drawing *cause)
{
    (void)involved;
    (void)finding;
    const struct battle *battle = game;
    const struct unit *attacker = get_thing(battle, GAME_ATTACKER);
    if (attacker && get_truth(attacker, UNIT_ATTACK_IS_MEASURED))
        draw_contact(battle, attacker, cause);
    else if (get_thing(battle, GAME_SHOOTER) && get_truth(battle, GAME_SHOT_IS_MEASURED))
        draw_shot(battle, event_thing(&battle->journal, "target"), cause);
}

const struct game_drawing flank_game_drawing = {draw_ground,          journal_find_pieces, {draw_unit, lay_out_cards},
                                                journal_look_up_item, draw_position,       draw_cause};
