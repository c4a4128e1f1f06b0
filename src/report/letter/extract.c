/* The picture of a finding, made so that no other unit has a bearing on it. */
#include "report/letter/composing.h"
#include "report/svg/svg_parts.h"

#include <math.h>
#include <string.h>

enum {
    MOST_PIECES_APART = 6, /* that get their surroundings on a map that is too large */
    MOST_STACKED_STEPS = 3,
};

/* In the ground's scale. */
static const double stack_step = 0.1, surroundings = 2.2;

static bool is_same_point(struct drawn_point one, struct drawn_point other)
{
    return one.x == other.x && one.y == other.y;
}

static void place_piece(struct drawn_piece *piece, size_t index, const struct drawing *cause, double scale)
{
    size_t place = 0;
    size_t count = 0;
    for (size_t i = 0; i < cause->piece_count; i++) {
        place = i == index ? count : place;
        count += is_same_point(cause->pieces[i].alone.at, piece->at);
    }
    if (piece->row_pitch != 0) {
        drawn_piece_line_up(piece, place, count);
        return;
    }
    double steps = (double)count - 1;
    double shift = ((double)place - steps / 2) * stack_step * scale * fmin(1, MOST_STACKED_STEPS / fmax(steps, 1));
    piece->at.x += shift;
    piece->at.y += shift;
    piece->level = (int)(count - place);
}

static struct drawn_piece extract_piece(const struct drawing *cause, size_t index, double scale, struct arena *arena)
{
    const struct drawn_piece *whole = &cause->pieces[index];
    struct drawn_piece piece = {
        .number = (uint32_t)index,
        .id = strlen(whole->id) > SVG_LONGEST_TAG ? arena_format(arena, "#%zu", index + 1) : whole->id,
        .name = whole->name ? whole->name : whole->id,
        .side = whole->side,
        .body = whole->body,
        .symbol = whole->symbol,
        .kind = whole->kind,
        .has_facing = whole->has_facing,
        .facing = whole->facing,
        .at = whole->alone.at,
        .width = whole->alone.width,
        .height = whole->alone.height,
        .alone = whole->alone,
        .row_pitch = whole->row_pitch,
    };
    place_piece(&piece, index, cause, scale);
    return piece;
}

static void extract_shape(struct drawn_shape shape, const struct drawing *cause, struct drawing *extract)
{
    struct drawn_point *points =
        !shape.rests_on_all ? arena_array(extract->arena, shape.point_count, sizeof *points) : NULL;
    if (!points)
        return;
    for (size_t i = 0; i < shape.point_count; i++) {
        points[i] = shape.points[i];
        for (size_t j = 0; j < cause->piece_count; j++) {
            if (is_same_point(shape.points[i], cause->pieces[j].at))
                points[i] = cause->pieces[j].alone.at;
        }
    }
    shape.points = points;
    drawing_add_shape(extract, shape);
}

/* What of the ground is kept. */
struct areas {
    struct drawn_bounds items[MOST_PIECES_APART];
    size_t count;
};

static struct areas choose_areas(const struct drawing *ground, const struct drawing *extract, size_t most_places)
{
    struct drawn_bounds view = svg_view_of_cause(&(struct svg){.ground = ground, .scratch = extract->arena}, extract);
    size_t places = 0;
    for (size_t i = 0; i < ground->place_count; i++)
        places += drawn_point_is_within(ground->places[i].at, view);
    if (places <= most_places)
        return (struct areas){{view}, 1};
    struct areas areas = {0};
    for (; areas.count < extract->piece_count && areas.count < MOST_PIECES_APART; areas.count++) {
        areas.items[areas.count] = drawn_bounds_empty();
        drawn_bounds_take_in(&areas.items[areas.count], extract->pieces[areas.count].at, surroundings * ground->scale);
    }
    return areas;
}

static void extract_ground(const struct drawing *ground, struct areas areas, struct drawing *extract)
{
    extract->scale = ground->scale;
    memcpy((void *)extract->sides, (const void *)ground->sides, sizeof ground->sides);
    for (size_t i = 0; i < ground->shape_count; i++) {
        size_t area = 0;
        while (area < areas.count && !drawn_shape_is_within(&ground->shapes[i], areas.items[area]))
            area++;
        if (area < areas.count)
            drawing_add_shape(extract, ground->shapes[i]);
    }
    for (size_t i = 0; i < ground->place_count; i++) {
        size_t area = 0;
        while (area < areas.count && !drawn_point_is_within(ground->places[i].at, areas.items[area]))
            area++;
        if (area < areas.count)
            drawing_add_place(extract, ground->places[i]);
    }
}

/* One piece with nothing to tell where it stands makes no map. */
static bool says_anything(const struct picture *picture)
{
    for (size_t i = 0; i < picture->ground->shape_count && picture->cause->piece_count > 0; i++) {
        if (picture->ground->shapes[i].form == DRAWN_LABEL)
            return true;
    }
    return picture->ground->place_count > 0 || picture->cause->piece_count > 1 || picture->cause->shape_count > 0;
}

const struct picture *extract_picture(const struct drawing *ground, const struct drawing *cause, size_t most_places,
                                      struct arena *arena)
{
    struct extract {
        struct picture picture;
        struct drawing ground, position, cause;
    } *extract = arena_alloc(arena, sizeof *extract);
    if (!extract)
        return NULL;
    *extract = (struct extract){{&extract->ground, &extract->position, &extract->cause}, {arena}, {arena}, {arena}};
    for (size_t i = 0; i < cause->piece_count; i++) {
        /* A card lies wherever there is room for it. */
        if (cause->pieces[i].body == DRAWN_CARD)
            continue;
        struct drawn_piece piece = extract_piece(cause, i, ground->scale, arena);
        drawing_add_piece(&extract->position, &piece);
        drawing_add_piece(&extract->cause, &piece);
        extract->cause.faulty_count += i < cause->faulty_count;
    }
    for (size_t i = 0; i < cause->shape_count; i++) {
        if (cause->shapes[i].form != DRAWN_ARROW || extract->cause.piece_count == cause->piece_count)
            extract_shape(cause->shapes[i], cause, &extract->cause);
    }
    if (!arena->failed)
        extract_ground(ground, choose_areas(ground, &extract->cause, most_places), &extract->ground);
    return !arena->failed && says_anything(&extract->picture) ? &extract->picture : NULL;
}
