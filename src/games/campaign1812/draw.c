/* The road map. A town has its name above it and its units below. */
#include "games/campaign1812/campaign.h"
#include "games/model/tables.h"

#include <math.h>

enum { COUNTERS_IN_ROW = 4 };

/* In the drawing's scale. */
static const double town_radius = 0.36, wall_radius = 0.46, ring_radius = 0.58, name_rise = 0.85, note_pitch = 0.36,
                    counter_size = 0.66, counter_pitch = 0.74, counter_drop = 1.02, river_offset = 0.18,
                    cut_reach = 0.5, town_clearance = 0.95;

static struct drawn_point shifted(const struct campaign *campaign, struct drawn_point at, double right, double down)
{
    return (struct drawn_point){at.x + right * campaign->map_cache->scale, at.y + down * campaign->map_cache->scale};
}

static struct drawn_point point_of_town(const struct campaign *campaign, const struct town *town)
{
    return campaign->map_cache->points[town->thing.place];
}

/* A share of the way along a link, and so far to its side. A river runs beside the straight line, clear of a road. */
static struct drawn_point point_on_link(const struct campaign *campaign, const struct link *link, double share,
                                        double aside)
{
    struct drawn_point from = point_of_town(campaign, link->from);
    struct drawn_point to = point_of_town(campaign, link->to);
    double angle = atan2(to.y - from.y, to.x - from.x);
    aside += link->river ? river_offset : 0;
    return shifted(campaign, drawn_point_between(from, to, share), -sin(angle) * aside, cos(angle) * aside);
}

static struct drawn_point point_of_spot(const struct campaign *campaign, struct spot spot)
{
    if (!spot.link)
        return point_of_town(campaign, spot.town);
    /* A counter just outside a town must not hide it. */
    struct drawn_point from = point_of_town(campaign, spot.link->from);
    struct drawn_point to = point_of_town(campaign, spot.link->to);
    double margin =
        fmin(0.5, town_clearance * campaign->map_cache->scale / fmax(hypot(to.x - from.x, to.y - from.y), 1e-9));
    double share = margin + (1 - 2 * margin) * spot.km / spot.link->km;
    return point_on_link(campaign, spot.link, spot.town == spot.link->from ? share : 1 - share, 0);
}

static void add_circle(const struct campaign *campaign, struct drawing *drawing, const struct town *town,
                       struct drawn_shape shape)
{
    struct drawn_point at = point_of_town(campaign, town);
    drawing_add_shape(drawing, (struct drawn_shape){DRAWN_CIRCLE, shape.style, shape.text, shape.side,
                                                    shape.radius * campaign->map_cache->scale, &at, 1});
}

static void draw_ground(const void *game, struct drawing *ground)
{
    const struct campaign *campaign = game;
    const struct journal *journal = game;
    journal_draw_sides(journal, ground);
    if (!campaign_lay_out(campaign))
        return;
    ground->scale = campaign->map_cache->scale;
    struct drawn_bounds sheet = drawn_bounds_empty();
    for (size_t i = 0; i < thing_count(journal, TYPE_TOWN); i++)
        drawn_bounds_take_in(&sheet, campaign->map_cache->points[i], 0);
    drawing_add_rectangle(ground, DRAWN_OPEN, NULL, drawn_bounds_widened(sheet, 2.4 * ground->scale));
    for (const struct link *link = things_first(journal, TYPE_LINK); link; link = link->thing.next)
        drawing_add_line(ground, link->river ? DRAWN_RIVER : DRAWN_ROAD, campaign_ways[link->river],
                         point_on_link(campaign, link, 0, 0), point_on_link(campaign, link, 1, 0));
    for (const struct link *link = things_first(journal, TYPE_LINK); link; link = link->thing.next)
        drawing_add_label(ground, DRAWN_TEXT, MSG("%d km", link->km),
                          point_on_link(campaign, link, link->river ? 0.6 : 0.5, link->river ? 0.25 : 0));
    for (const struct town *town = things_first(journal, TYPE_TOWN); town; town = town->thing.next) {
        if (town->fortified)
            add_circle(campaign, ground, town,
                       (struct drawn_shape){.style = DRAWN_FORTIFICATION, "fortified", .radius = wall_radius});
        add_circle(campaign, ground, town, (struct drawn_shape){.style = DRAWN_BOX, "town", .radius = town_radius});
        drawing_add_label(ground, DRAWN_TEXT, MSG_TEXT(thing_label(&town->thing)),
                          shifted(campaign, point_of_town(campaign, town), 0, -name_rise));
    }
}

static void draw_town(const struct campaign *campaign, const struct town *town, struct drawing *position)
{
    struct drawn_point at = point_of_town(campaign, town);
    const struct message *notes[] = {town->level > 0 && value_is_false(town->working) ? MSG("cut off")
                                     : campaign_is_operating(town)                    ? MSG("operating base")
                                                                                      : NULL,
                                     town->hospital > 0 ? MSG("hospital %d", town->hospital) : NULL,
                                     town->siege_start ? MSG("siege, day %d", campaign_siege_day(campaign, town))
                                                       : NULL};
    if (town->level > 0) {
        if (value_is_false(town->working))
            add_circle(campaign, position, town,
                       (struct drawn_shape){.style = DRAWN_MEASURE, "cut-off base", .radius = ring_radius});
        add_circle(campaign, position, town,
                   (struct drawn_shape){.style = DRAWN_HELD, NULL, (int)town->thing.side->place, town_radius});
        drawing_add_label(position, DRAWN_TEXT, MSG_LAYOUT("%d", town->level), at);
    }
    double rise = name_rise;
    for (size_t i = 0; i < COUNT_OF(notes); i++) {
        rise += notes[i] ? note_pitch : 0;
        if (notes[i])
            drawing_add_label(position, DRAWN_TEXT, notes[i], shifted(campaign, at, 0, -rise));
    }
}

static bool is_drawn(const struct unit *unit)
{
    return unit->fate == FATE_ACTIVE && unit->spot.town;
}

/* Units at one spot stand in rows. */
static struct drawn_point point_of_unit(const struct campaign *campaign, const struct unit *unit)
{
    int before = 0;
    int count = 0;
    for (const struct unit *other = things_first(&campaign->journal, TYPE_UNIT); other; other = other->thing.next) {
        before = other == unit ? count : before;
        count += is_drawn(other) && other->spot.link == unit->spot.link &&
                 (unit->spot.link ? campaign_km(campaign, other->spot, unit->spot) == 0
                                  : other->spot.town == unit->spot.town);
    }
    int row = before / COUNTERS_IN_ROW;
    int across = count < COUNTERS_IN_ROW ? count : COUNTERS_IN_ROW;
    return shifted(campaign, point_of_spot(campaign, unit->spot),
                   (before % COUNTERS_IN_ROW - (across - 1) / 2.0) * counter_pitch,
                   row * counter_pitch + (unit->spot.link ? 0 : counter_drop));
}

static void draw_unit(const struct campaign *campaign, const struct unit *unit, struct drawing *position)
{
    static const enum drawn_symbol symbols[] = {DRAWN_CROSS, DRAWN_SLASH, DRAWN_CART, DRAWN_FLAG,
                                                DRAWN_DOTS,  DRAWN_CART,  DRAWN_PLAIN};
    struct drawn_piece piece = journal_piece(&unit->thing);
    piece.body = unit->kind >= KIND_CONVOY ? DRAWN_MARKER : DRAWN_COUNTER;
    piece.symbol = symbols[unit->kind];
    piece.kind = choice_word(&campaign->journal, TYPE_KIND, unit->kind);
    piece.caption = unit->thing.id;
    piece.at = point_of_unit(campaign, unit);
    piece.width = piece.height = counter_size * campaign->map_cache->scale;
    if (!value_is_true(unit->evening_supply)) {
        piece.order = unit->evening_supply.missing ? DRAWN_ORDER_UNKNOWN : DRAWN_SHAKEN;
        piece.order_word = unit->evening_supply.missing ? "supply unknown" : "out of supply";
    }
    if (!unit->men.missing)
        journal_add_number(&piece, "men", campaign_present(unit), position->arena);
    if (unit->corps)
        drawn_piece_add_trait(&piece, "corps", thing_label(&unit->corps->thing));
    if (unit->destination)
        drawn_piece_add_trait(&piece, "to", thing_label(&unit->destination->thing));
    drawing_add_piece(position, &piece);
}

static void draw_arrow(const struct campaign *campaign, const struct statement *event, struct drawing *position)
{
    const struct unit *unit = things_unit_in(&campaign->journal, event, "unit");
    if (event->verb->code != VERB_MOVE || !unit || !unit->origin.town || !unit->spot.town)
        return;
    struct drawn_point ends[] = {point_of_spot(campaign, unit->origin), point_of_spot(campaign, unit->spot)};
    drawing_add_shape(position,
                      (struct drawn_shape){DRAWN_ARROW, DRAWN_MOVE, "move", .points = ends, .point_count = 2});
}

static void draw_position(const void *game, const struct statement *cause, struct drawing *position)
{
    const struct campaign *campaign = game;
    const struct journal *journal = game;
    journal_draw_clock(journal, position);
    if (!campaign_lay_out(campaign))
        return;
    for (const struct link *link = things_first(journal, TYPE_LINK); link; link = link->thing.next) {
        if (!link->cut_for)
            continue;
        drawing_add_line(position, DRAWN_MEASURE, "cut", point_on_link(campaign, link, 0.65, -cut_reach),
                         point_on_link(campaign, link, 0.65, cut_reach));
        drawing_add_label(position, DRAWN_TEXT, MSG_WORD("drawn", "cut"),
                          point_on_link(campaign, link, 0.65, cut_reach + note_pitch));
    }
    for (struct town *town = things_first(journal, TYPE_TOWN); town; town = town->thing.next)
        draw_town(campaign, town, position);
    for (const struct unit *unit = things_first(journal, TYPE_UNIT); unit; unit = unit->thing.next) {
        if (is_drawn(unit))
            draw_unit(campaign, unit, position);
    }
    if (cause)
        draw_arrow(campaign, cause, position);
}

static void draw_cause(const void *game, const struct involvement *involved, const struct finding *finding,
                       struct drawing *cause)
{
    (void)finding;
    const struct campaign *campaign = game;
    for (size_t i = 0; i < involved->places.count && campaign_lay_out(campaign); i++)
        add_circle(campaign, cause, thing_of(game, involved->places.members[i].thing),
                   (struct drawn_shape){.style = DRAWN_MARKED, .radius = ring_radius});
}

const struct game_drawing campaign_game_drawing = {draw_ground, draw_position, draw_cause};
