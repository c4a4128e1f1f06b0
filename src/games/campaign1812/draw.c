/* The road map. A town has its name above it and its units below. */
#include "games/campaign1812/campaign.h"
#include "games/model/tables.h"

#include <math.h>

/* In the drawing's scale. */
static const double town_radius = 0.36, wall_radius = 0.46, ring_radius = 0.58, name_rise = 0.85, note_pitch = 0.36,
                    counter_size = 0.66, counter_pitch = 0.74, counter_drop = 1.02, river_offset = 0.18,
                    cut_reach = 0.5, town_clearance = 1.85;

/* From a town to the middle of a row of counters that keeps clear of its lettering and of its own units. */
static const double town_width = 2.9, town_height = 2.05;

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
    struct drawn_point from = point_of_town(campaign, get_thing(link, LINK_FROM));
    struct drawn_point to = point_of_town(campaign, get_thing(link, LINK_TO));
    double angle = atan2(to.y - from.y, to.x - from.x);
    aside += get_truth(link, LINK_RIVER) ? river_offset : 0;
    return shifted(campaign, drawn_point_between(from, to, share), -sin(angle) * aside, cos(angle) * aside);
}

/* A link has places for rows of counters, far enough from its towns and from each other. A unit takes the nearest. */
static struct drawn_point point_of_spot(const struct campaign *campaign, struct spot spot)
{
    if (!spot.link)
        return point_of_town(campaign, spot.town);
    struct drawn_point from = point_of_town(campaign, get_thing(spot.link, LINK_FROM));
    struct drawn_point to = point_of_town(campaign, get_thing(spot.link, LINK_TO));
    double across = fmax(fabs(to.x - from.x) / campaign->map_cache->scale, 1e-9);
    double down = fabs(to.y - from.y) / campaign->map_cache->scale;
    double margin = fmin(town_width / across, (down > across / 5 ? town_height / down : town_clearance / across));
    double span = fmax(0, 1 - 2 * margin);
    double gaps = floor(span * fmax(across / DRAWN_ROW_LENGTH, down) / counter_pitch);
    double share = (double)spot.km / get_number(spot.link, LINK_KM);
    share = spot.town == get_thing(spot.link, LINK_FROM) ? share : 1 - share;
    return point_on_link(campaign, spot.link, gaps > 0 ? 0.5 + span * (round(share * gaps) / gaps - 0.5) : 0.5, 0);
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
        drawing_add_line(ground, get_truth(link, LINK_RIVER) ? DRAWN_RIVER : DRAWN_ROAD,
                         campaign_ways[get_truth(link, LINK_RIVER)], point_on_link(campaign, link, 0, 0),
                         point_on_link(campaign, link, 1, 0));
    for (const struct link *link = things_first(journal, TYPE_LINK); link; link = link->thing.next)
        drawing_add_label_along(ground, DRAWN_TEXT, MSG("%d km", get_number(link, LINK_KM)),
                                point_on_link(campaign, link, 0, get_truth(link, LINK_RIVER) ? river_offset : 0),
                                point_on_link(campaign, link, 1, get_truth(link, LINK_RIVER) ? river_offset : 0));
    for (const struct town *town = things_first(journal, TYPE_TOWN); town; town = town->thing.next) {
        if (get_truth(town, TOWN_FORTIFIED))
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
    int level = get_number(town, TOWN_LEVEL);
    int hospital = get_number(town, TOWN_HOSPITAL);
    int siege_day = campaign_siege_day(campaign, town);
    bool is_cut_off = level > 0 && value_is_false(get_value(town, TOWN_WORKING));
    const struct message *notes[] = {is_cut_off                    ? MSG("cut off")
                                     : campaign_is_operating(town) ? MSG("operating base")
                                                                   : NULL,
                                     hospital > 0 ? MSG("hospital %d", hospital) : NULL,
                                     siege_day > 0 ? MSG("siege, day %d", siege_day) : NULL};
    if (level > 0) {
        if (is_cut_off)
            add_circle(campaign, position, town,
                       (struct drawn_shape){.style = DRAWN_MEASURE, "cut-off base", .radius = ring_radius});
        add_circle(campaign, position, town,
                   (struct drawn_shape){.style = DRAWN_HELD, NULL, (int)get_side(town)->place, town_radius});
        drawing_add_label(position, DRAWN_TEXT, MSG_LAYOUT("%d", level), at);
    }
    double rise = name_rise;
    for (size_t i = 0; i < COUNT_OF(notes); i++) {
        rise += notes[i] ? note_pitch : 0;
        if (notes[i])
            drawing_add_label(position, DRAWN_TEXT, notes[i], shifted(campaign, at, 0, -rise));
    }
}

static bool draw_unit(const void *game, uint32_t number, struct drawn_piece *piece, struct arena *arena)
{
    const struct campaign *campaign = game;
    const struct unit *unit = thing_at(game, TYPE_UNIT, number);
    if (get_choice(unit, UNIT_FATE) != FATE_ACTIVE || !unit->spot.town || !campaign_lay_out(campaign))
        return false;
    struct value supply = get_value(unit, UNIT_EVENING_SUPPLY);
    const struct thing *corps = get_thing(unit, UNIT_CORPS);
    const struct thing *destination = get_thing(unit, UNIT_DESTINATION);
    *piece = journal_piece(&unit->thing, UNIT_KIND);
    piece->caption = unit->thing.id;
    piece->at = shifted(campaign, point_of_spot(campaign, unit->spot), 0, unit->spot.link ? 0 : counter_drop);
    piece->row_pitch = counter_pitch * campaign->map_cache->scale;
    piece->width = piece->height = counter_size * campaign->map_cache->scale;
    if (!value_is_true(supply)) {
        piece->order = supply.missing ? DRAWN_ORDER_UNKNOWN : DRAWN_SHAKEN;
        piece->order_word = supply.missing ? "supply unknown" : "out of supply";
    }
    if (!get_value(unit, UNIT_MEN).missing)
        journal_add_number(piece, "men", campaign_present(unit), arena);
    if (unit->spot.link) {
        const struct message *place =
            MSG("%d km from %s toward %s", unit->spot.km, thing_label(&unit->spot.town->thing),
                thing_label(&campaign_far_end(unit->spot.link, unit->spot.town)->thing));
        drawn_piece_add_worded(piece, (struct drawn_trait){"road", .wording = message_keep(arena, place)});
    }
    if (corps)
        drawn_piece_add_trait(piece, "corps", thing_label(corps));
    if (destination)
        drawn_piece_add_trait(piece, "to", thing_label(destination));
    return true;
}

static void draw_arrow(const struct campaign *campaign, const struct statement *event, struct drawing *position)
{
    const struct unit *unit = things_unit_in(&campaign->journal, event, "unit");
    if (event->verb->code != VERB_MOVE || !unit || !unit->origin.town || !unit->spot.town)
        return;
    struct drawn_point ends[] = {point_of_spot(campaign, unit->origin), point_of_spot(campaign, unit->spot)};
    if (ends[0].x == ends[1].x && ends[0].y == ends[1].y)
        return;
    drawing_add_shape(position, (struct drawn_shape){DRAWN_ARROW, DRAWN_MOVE, "move", .points = ends, .point_count = 2,
                                                     .ids = {unit->thing.id}});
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
    if (cause)
        draw_arrow(campaign, cause, position);
}

static void draw_cause(const void *game, const struct involvement *involved, const struct finding *finding,
                       struct drawing *cause)
{
    (void)finding;
    const struct campaign *campaign = game;
    for (size_t i = 0; i < involved->places.count && campaign_lay_out(campaign); i++)
        add_circle(campaign, cause, thing_at(game, TYPE_TOWN, involved->places.members[i].thing),
                   (struct drawn_shape){.style = DRAWN_MARKED, .radius = ring_radius});
}

const struct game_drawing campaign_game_drawing = {draw_ground,          journal_find_pieces, {draw_unit},
                                                   journal_look_up_item, draw_position,       draw_cause};
