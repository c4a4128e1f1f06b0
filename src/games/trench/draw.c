/* The front from behind the defender: a column for each sector, and a band for each depth. A unit whose place is
 * not known lies in a tray below. */
#include "games/model/tables.h"
#include "games/trench/assault.h"

#include <math.h>

enum band { BAND_APPROACH, BAND_WIRE, BAND_ACROSS, BAND_FIRST, BAND_SECOND, BAND_REAR, BAND_OFF_TABLE, BAND_TRAY };

static const char *const band_names[] = {"approach",    "at the wire", "across",   "first line",
                                         "second line", "rear",        "off table"};
static const double sector_width = 2.2, band_height = 1.3, slot = 1.1, counter_share = 0.85, heading_width = 2.4;
enum { LEAST_TRAY_COLUMNS = 8 };

struct spot {
    int sector; /* 0 in the tray */
    enum band band;
};

static struct drawn_bounds box_of(int sector, enum band from, enum band to)
{
    return (struct drawn_bounds){(sector - 1) * sector_width, (int)from * band_height, sector * sector_width,
                                 ((int)to + 1) * band_height};
}

static struct drawn_point middle_of(struct drawn_bounds box)
{
    return (struct drawn_point){(box.left + box.right) / 2, (box.top + box.bottom) / 2};
}

static size_t tray_columns(const struct assault *assault)
{
    size_t columns = 2 * (size_t)trench_sector_count(assault);
    return columns < LEAST_TRAY_COLUMNS ? LEAST_TRAY_COLUMNS : columns;
}

static struct drawn_bounds tray_of(const struct assault *assault)
{
    size_t columns = tray_columns(assault);
    size_t rows = (thing_count(&assault->journal, TYPE_UNIT) + columns - 1) / columns;
    double top = (BAND_TRAY + 0.3) * band_height;
    return (struct drawn_bounds){0, top, (double)columns * slot, top + (double)(rows ? rows : 1) * slot};
}

/* In a box, which keeps it within the picture. */
static void draw_heading(struct drawing *ground, const char *word, double top, double bottom)
{
    struct drawn_bounds box = {-heading_width, top, 0, bottom};
    drawing_add_rectangle(ground, DRAWN_BOX, NULL, box);
    drawing_add_label(ground, DRAWN_TEXT, MSG_WORD("drawn", word), middle_of(box));
}

static void draw_ground(const void *game, struct drawing *ground)
{
    const struct assault *assault = game;
    int count = trench_sector_count(assault);
    ground->scale = 1;
    journal_draw_sides(game, ground);
    for (int number = 1; number <= count; number++) {
        drawing_add_rectangle(ground, DRAWN_OPEN, "no man's land", box_of(number, BAND_APPROACH, BAND_ACROSS));
        for (int band = BAND_FIRST; band < BAND_TRAY; band++)
            drawing_add_rectangle(ground, DRAWN_BOX, NULL, box_of(number, (enum band)band, (enum band)band));
        struct drawn_bounds column = box_of(number, BAND_APPROACH, BAND_ACROSS);
        drawing_add_line(ground, DRAWN_GRID, NULL, (struct drawn_point){column.left, 0},
                         (struct drawn_point){column.left, column.bottom});
        drawing_add_label(ground, DRAWN_TEXT, MSG_LAYOUT("%d", number),
                          (struct drawn_point){middle_of(column).x, -0.4});
    }
    for (int band = 0; band < BAND_TRAY; band++)
        draw_heading(ground, band_names[band], band * band_height, (band + 1) * band_height);
    drawing_add_line(ground, DRAWN_FORTIFICATION, "trench", (struct drawn_point){0, BAND_FIRST * band_height},
                     (struct drawn_point){count * sector_width, BAND_FIRST * band_height});
    drawing_add_line(ground, DRAWN_HEDGE, "wire", (struct drawn_point){0, BAND_ACROSS * band_height},
                     (struct drawn_point){count * sector_width, BAND_ACROSS * band_height});
    struct drawn_bounds tray = tray_of(assault);
    drawing_add_rectangle(ground, DRAWN_BOX, NULL, tray);
    draw_heading(ground, "elsewhere", tray.top, tray.bottom);
}

static struct spot spot_of(const struct assault *assault, const struct unit *unit)
{
    struct post post = trench_post(assault, unit);
    if (post.sector && !get_truth(unit, UNIT_DEFENDS))
        return (struct spot){post.sector, (enum band)get_choice(unit, UNIT_LAST_PROGRESS)};
    if (post.sector && get_choice(unit, UNIT_ARM) == ARM_OFF_TABLE)
        return (struct spot){post.sector, BAND_OFF_TABLE};
    if (post.sector && (post.line || get_truth(unit, UNIT_PLACED)))
        return (struct spot){post.sector, (enum band)(BAND_FIRST + (post.line ? post.line - 1 : 0))};
    return (struct spot){0, BAND_TRAY};
}

static void fit_into(struct drawn_piece *piece, struct drawn_bounds box, size_t place, size_t columns, double height)
{
    double width = (box.right - box.left) / (double)columns;
    size_t row = place / columns;
    double left = box.left + (double)(place % columns) * width;
    double top = box.top + (double)row * height;
    struct drawn_bounds room = {left, top, left + width, top + height};
    piece->at = middle_of(room);
    piece->width = piece->height = counter_share * fmin(slot, fmin(room.right - room.left, room.bottom - room.top));
}

/* The units of one box share it, and shrink as they must. */
static void share_box(const void *game, struct drawn_piece *pieces, size_t count)
{
    struct spot spot = spot_of(game, thing_at(game, TYPE_UNIT, pieces[0].number));
    size_t rows = 1;
    while (2 * rows * rows < count)
        rows++;
    for (size_t i = 0; i < count; i++)
        fit_into(&pieces[i], box_of(spot.sector, spot.band, spot.band), i, (count + rows - 1) / rows,
                 band_height / (double)rows);
}

static void add_count(struct drawn_piece *piece, const char *name, int count, struct arena *arena)
{
    if (count)
        journal_add_number(piece, name, value_number(count), arena);
}

static bool draw_unit(const void *game, uint32_t number, struct drawn_piece *piece, struct arena *arena)
{
    const struct assault *assault = game;
    const struct unit *unit = thing_at(game, TYPE_UNIT, number);
    if (get_truth(unit, UNIT_ELIMINATED))
        return false;
    struct post post = trench_post(assault, unit);
    struct spot spot = spot_of(assault, unit);
    *piece = journal_piece(&unit->thing, UNIT_ARM);
    piece->caption = unit->thing.id;
    /* In the tray each has a slot of its own. */
    if (spot.sector) {
        piece->group = (uint32_t)spot.sector * BAND_TRAY + spot.band;
        share_box(game, piece, 1);
    } else {
        fit_into(piece, tray_of(assault), number, tray_columns(assault), slot);
    }
    piece->is_hidden = get_choice(unit, UNIT_ARM) == ARM_AIRCRAFT
                           ? !get_truth(unit, UNIT_ENTERED)
                           : trench_holds_position(unit) && !get_truth(unit, UNIT_PLACED);
    piece->order = get_number(unit, UNIT_RETIRED_IN) ? DRAWN_SHAKEN : DRAWN_STEADY;
    piece->order_word = get_number(unit, UNIT_RETIRED_IN) ? "has retired" : NULL;
    drawn_piece_add_worded(
        piece, (struct drawn_trait){"arm", choice_word(&assault->journal, TYPE_ARM, get_choice(unit, UNIT_ARM)),
                                    .kind = "book"});
    drawn_piece_add_trait(piece, "quality",
                          choice_word(&assault->journal, TYPE_QUALITY, get_choice(unit, UNIT_QUALITY)));
    drawn_piece_add_trait(piece, "status", trench_status(&assault->journal, unit));
    add_count(piece, "strength", post.strength, arena);
    add_count(piece, "shots", get_number(unit, UNIT_SHOTS), arena);
    add_count(piece, "entry", post.entry, arena);
    if (get_number(unit, UNIT_MEASURED_IN) && post.sector)
        journal_add_number(piece, "cm", get_value(unit, UNIT_LAST_DISTANCE), arena);
    return true;
}

/* Every post changes when the deal is opened. */
static struct piece_rows find_pieces(void *game)
{
    struct piece_rows rows = journal_find_pieces(game);
    rows.epoch = trench_is_open(game);
    return rows;
}

static void draw_fire(const struct assault *assault, const struct statement *event, struct drawing *position)
{
    const struct item *number = statement_item(event, "sector");
    const struct unit *unit = things_unit_in(&assault->journal, event, "unit");
    const struct sector *sector = number ? trench_sector(assault, number->number) : NULL;
    const struct drawn_piece *piece = unit ? drawing_find_piece(position, unit->thing.place) : NULL;
    if (!piece || !sector)
        return;
    enum band band = get_number(sector, SECTOR_CROSSED_IN) ? BAND_ACROSS : BAND_WIRE;
    struct drawn_point ends[] = {piece->at, middle_of(box_of(get_number(sector, SECTOR_NUMBER), band, band))};
    drawing_add_shape(position, (struct drawn_shape){DRAWN_ARROW, DRAWN_ATTACK, "fire", .points = ends,
                                                     .point_count = 2, .ids = {piece->id}});
}

static void draw_position(const void *game, const struct statement *cause, struct drawing *position)
{
    const struct assault *assault = game;
    const struct journal *journal = game;
    journal_draw_clock(journal, position);
    for (int number = 1; number <= trench_sector_count(assault); number++) {
        const struct sector *sector = trench_sector(assault, number);
        if (get_number(sector, SECTOR_BOMBARDED_IN) &&
            get_number(sector, SECTOR_BOMBARDED_IN) == trench_period(assault))
            drawing_add_rectangle(position, DRAWN_BURNING, "off-table fire", box_of(number, BAND_APPROACH, BAND_WIRE));
        if (get_number(sector, SECTOR_CROSSED_IN))
            journal_draw_held(side_opposing(journal, get_thing(assault, GAME_DEFENDER)),
                              box_of(number, BAND_ACROSS, BAND_ACROSS), position);
    }
    if (cause && cause->verb->role == ROLE_EVENT && cause->verb->code == VERB_FIRE)
        draw_fire(assault, cause, position);
}

static void draw_cause(const void *game, const struct involvement *involved, const struct finding *finding,
                       struct drawing *cause)
{
    (void)finding;
    for (size_t i = 0; i < involved->places.count; i++) {
        const struct sector *sector = thing_at(game, TYPE_SECTOR, involved->places.members[i].thing);
        drawing_add_rectangle(cause, DRAWN_MARKED, "sector in question",
                              box_of(get_number(sector, SECTOR_NUMBER), BAND_APPROACH, BAND_ACROSS));
    }
}

const struct game_drawing trench_game_drawing = {draw_ground,          find_pieces,   {draw_unit, share_box},
                                                 journal_look_up_item, draw_position, draw_cause};
