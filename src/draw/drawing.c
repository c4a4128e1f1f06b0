#include "draw/drawing.h"

#include <float.h>
#include <math.h>
#include <string.h>

const char *const drawn_style_names[DRAWN_STYLES + 1] = {
    [DRAWN_OPEN] = "open",         [DRAWN_UNCHARTED] = "uncharted",
    [DRAWN_FURROWS] = "furrows",   [DRAWN_ROCKS] = "rocks",
    [DRAWN_REEDS] = "reeds",       [DRAWN_WAVES] = "waves",
    [DRAWN_HATCHING] = "hatching", [DRAWN_HUT] = "hut",
    [DRAWN_YARD] = "yard",         [DRAWN_STRONGHOLD] = "stronghold",
    [DRAWN_HOUSES] = "houses",     [DRAWN_BLOCKS] = "blocks",
    [DRAWN_SHRUBS] = "shrubs",     [DRAWN_TREES] = "trees",
    [DRAWN_BOX] = "box",           [DRAWN_GRID] = "grid",
    [DRAWN_CONTOUR] = "contour",   [DRAWN_ROAD] = "road",
    [DRAWN_RAILWAY] = "railway",   [DRAWN_STREAM] = "stream",
    [DRAWN_RIVER] = "river",       [DRAWN_HEDGE] = "hedge",
    [DRAWN_WALL] = "wall",         [DRAWN_EMBANKMENT] = "embankment",
    [DRAWN_GATE] = "gate",         [DRAWN_FORTIFICATION] = "fortification",
    [DRAWN_BRIDGE] = "bridge",     [DRAWN_HELD] = "held",
    [DRAWN_BURNING] = "burning",   [DRAWN_MOVE] = "move",
    [DRAWN_ATTACK] = "attack",     [DRAWN_SUPPOSED] = "supposed",
    [DRAWN_CHANGED] = "changed",   [DRAWN_GONE] = "gone",
    [DRAWN_MARKED] = "marked",     [DRAWN_LIMIT] = "limit",
    [DRAWN_MEASURE] = "measure",   [DRAWN_CLOSED] = "closed",
    [DRAWN_ZONE] = "zone",         [DRAWN_ZONE_REACH] = "zone-reach",
    [DRAWN_FREE] = "free",         [DRAWN_IN_DOUBT] = "in-doubt",
    [DRAWN_TAG] = "letter",        [DRAWN_TEXT] = "plain"};

const char *const drawn_symbol_names[DRAWN_SYMBOLS + 1] = {
    [DRAWN_PLAIN] = "plain",       [DRAWN_CROSS] = "cross",     [DRAWN_DOTS] = "dots", [DRAWN_SLASH] = "slash",
    [DRAWN_DISC] = "disc",         [DRAWN_FLAG] = "flag",       [DRAWN_CART] = "cart", [DRAWN_OVAL] = "oval",
    [DRAWN_TRIANGLE] = "triangle", [DRAWN_DIAMOND] = "diamond", [DRAWN_RING] = "ring", [DRAWN_PLUS] = "plus",
    [DRAWN_CHEVRON] = "chevron",   [DRAWN_BARS] = "bars"};

void drawing_add_shape(struct drawing *drawing, struct drawn_shape shape)
{
    struct drawn_point *points =
        shape.point_count > 0 ? arena_array(drawing->arena, shape.point_count, sizeof *points) : NULL;
    if (!points)
        return;
    shape.points = memcpy(points, shape.points, shape.point_count * sizeof *points);
    shape.label = message_keep(drawing->arena, shape.label);
    ARENA_APPEND(drawing->arena, drawing->shapes, drawing->shape_count, shape);
}

void drawing_add_piece(struct drawing *drawing, const struct drawn_piece *piece)
{
    ARENA_APPEND(drawing->arena, drawing->pieces, drawing->piece_count, *piece);
}

void drawing_add_place(struct drawing *drawing, struct drawn_place place)
{
    if (place.name)
        ARENA_APPEND(drawing->arena, drawing->places, drawing->place_count, place);
}

const struct drawn_piece *drawing_find_piece(const struct drawing *position, uint32_t number)
{
    return number < position->placed_count ? position->placed[number] : NULL;
}

const char *drawing_side_name(const struct drawing *ground, const struct drawn_piece *piece)
{
    return piece->side >= 0 && piece->side < LIMIT_SIDES ? ground->sides[piece->side] : NULL;
}

void drawing_add_line(struct drawing *drawing, enum drawn_style style, const char *word, struct drawn_point from,
                      struct drawn_point to)
{
    struct drawn_point ends[] = {from, to};
    drawing_add_shape(drawing, (struct drawn_shape){DRAWN_LINE, style, word, .points = ends, COUNT_OF(ends)});
}

void drawing_add_rectangle(struct drawing *drawing, enum drawn_style style, const char *word,
                           struct drawn_bounds bounds)
{
    struct drawn_point corners[] = {{bounds.left, bounds.top},
                                    {bounds.right, bounds.top},
                                    {bounds.right, bounds.bottom},
                                    {bounds.left, bounds.bottom}};
    drawing_add_shape(drawing, (struct drawn_shape){DRAWN_AREA, style, word, .points = corners, COUNT_OF(corners)});
}

void drawing_add_label(struct drawing *drawing, enum drawn_style style, const struct message *label,
                       struct drawn_point at)
{
    if (label)
        drawing_add_shape(drawing, (struct drawn_shape){DRAWN_LABEL, style, .points = &at, 1, label});
}

void drawing_add_label_along(struct drawing *drawing, enum drawn_style style, const struct message *label,
                             struct drawn_point from, struct drawn_point to)
{
    struct drawn_point ends[] = {from, to};
    if (label)
        drawing_add_shape(drawing, (struct drawn_shape){DRAWN_LABEL, style, .points = ends, COUNT_OF(ends), label});
}

void drawing_add_measure(struct drawing *drawing, const struct message *label, struct drawn_point from,
                         struct drawn_point to)
{
    drawing_add_line(drawing, DRAWN_MEASURE, NULL, from, to);
    drawing_add_label_along(drawing, DRAWN_MEASURE, label, from, to);
}

void drawing_add_mark(struct drawing *drawing, enum drawn_style style, const char *word,
                      const struct drawn_piece *piece)
{
    double least = fmin(piece->width, piece->height);
    struct drawn_bounds box = drawn_bounds_empty();
    drawn_bounds_take_in(&box, piece->at, least / 2);
    struct drawn_point cross[] = {
        {box.left, box.top}, {box.right, box.bottom}, piece->at, {box.right, box.top}, {box.left, box.bottom}};
    if (style == DRAWN_GONE) {
        drawing_add_shape(drawing, (struct drawn_shape){DRAWN_LINE, style, word, .points = cross, COUNT_OF(cross)});
    } else if (piece->body == DRAWN_CARD || piece->body == DRAWN_BASE) {
        struct drawn_point corners[DRAWN_CORNERS];
        drawn_piece_outline(piece, least / (piece->body == DRAWN_CARD ? 10 : 4), corners);
        drawing_add_shape(drawing, (struct drawn_shape){DRAWN_AREA, style, word, .points = corners, DRAWN_CORNERS});
    } else {
        double radius = hypot(piece->width, piece->height) / 2 + least / 8;
        drawing_add_shape(drawing, (struct drawn_shape){DRAWN_CIRCLE, style, word, .radius = radius, &piece->at, 1});
    }
}

bool drawing_has_arrow(const struct drawing *drawing)
{
    for (size_t i = 0; i < drawing->shape_count; i++) {
        if (drawing->shapes[i].form == DRAWN_ARROW)
            return true;
    }
    return false;
}

void drawn_piece_add_worded(struct drawn_piece *piece, struct drawn_trait trait)
{
    size_t count = 0;
    while (count < DRAWN_TRAITS && piece->traits[count].name)
        count++;
    if (count < DRAWN_TRAITS)
        piece->traits[count] = trait;
}

void drawn_piece_add_trait(struct drawn_piece *piece, const char *name, const char *value)
{
    drawn_piece_add_worded(piece, (struct drawn_trait){name, value});
}

void drawn_piece_line_up(struct drawn_piece *piece, size_t place, size_t count)
{
    size_t row = place / DRAWN_ROW_LENGTH;
    size_t across = count < DRAWN_ROW_LENGTH ? count : DRAWN_ROW_LENGTH;
    piece->at.x += ((double)(place % DRAWN_ROW_LENGTH) - (double)(across - 1) / 2) * piece->row_pitch;
    piece->at.y += (double)row * piece->row_pitch;
    piece->row_pitch = 0;
}

void drawn_piece_outline(const struct drawn_piece *piece, double margin, struct drawn_point corners[DRAWN_CORNERS])
{
    static const struct drawn_point signs[DRAWN_CORNERS] = {{-1, -1}, {1, -1}, {1, 1}, {-1, 1}};
    double angle = piece->body == DRAWN_BASE ? piece->facing * acos(-1) / 180 : 0;
    for (size_t i = 0; i < DRAWN_CORNERS; i++) {
        double right = signs[i].x * (piece->width / 2 + margin);
        double down = signs[i].y * (piece->height / 2 + margin);
        corners[i] = (struct drawn_point){piece->at.x + right * cos(angle) - down * sin(angle),
                                          piece->at.y + right * sin(angle) + down * cos(angle)};
    }
}

struct drawn_point drawn_point_between(struct drawn_point from, struct drawn_point to, double share)
{
    return (struct drawn_point){from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share};
}

struct drawn_bounds drawn_bounds_empty(void)
{
    return (struct drawn_bounds){DBL_MAX, DBL_MAX, -DBL_MAX, -DBL_MAX};
}

void drawn_bounds_take_in(struct drawn_bounds *bounds, struct drawn_point point, double margin)
{
    bounds->left = point.x - margin < bounds->left ? point.x - margin : bounds->left;
    bounds->top = point.y - margin < bounds->top ? point.y - margin : bounds->top;
    bounds->right = point.x + margin > bounds->right ? point.x + margin : bounds->right;
    bounds->bottom = point.y + margin > bounds->bottom ? point.y + margin : bounds->bottom;
}

void drawn_bounds_take_in_bounds(struct drawn_bounds *bounds, struct drawn_bounds other)
{
    drawn_bounds_take_in(bounds, (struct drawn_point){other.left, other.top}, 0);
    drawn_bounds_take_in(bounds, (struct drawn_point){other.right, other.bottom}, 0);
}

void drawn_bounds_take_in_shape(struct drawn_bounds *bounds, const struct drawn_shape *shape)
{
    for (size_t i = 0; i < shape->point_count; i++)
        drawn_bounds_take_in(bounds, shape->points[i], shape->radius);
}

void drawn_bounds_take_in_piece(struct drawn_bounds *bounds, const struct drawn_piece *piece)
{
    /* However it is turned, a base stays within this. */
    double margin = piece->body == DRAWN_BASE ? (piece->width + piece->height) / 2 : 0;
    double across = piece->body == DRAWN_BASE ? 0 : piece->width / 2;
    double down = piece->body == DRAWN_BASE ? 0 : piece->height / 2;
    drawn_bounds_take_in(bounds, (struct drawn_point){piece->at.x - across, piece->at.y - down}, margin);
    drawn_bounds_take_in(bounds, (struct drawn_point){piece->at.x + across, piece->at.y + down}, margin);
}

void drawn_bounds_take_in_drawing(struct drawn_bounds *bounds, const struct drawing *drawing)
{
    for (size_t i = 0; i < drawing->shape_count; i++)
        drawn_bounds_take_in_shape(bounds, &drawing->shapes[i]);
    for (size_t i = 0; i < drawing->piece_count; i++)
        drawn_bounds_take_in_piece(bounds, &drawing->pieces[i]);
}

struct drawn_bounds drawn_bounds_widened(struct drawn_bounds bounds, double margin)
{
    if (bounds.left > bounds.right)
        bounds = (struct drawn_bounds){0};
    return (struct drawn_bounds){bounds.left - margin, bounds.top - margin, bounds.right + margin,
                                 bounds.bottom + margin};
}

bool drawn_bounds_overlap(struct drawn_bounds one, struct drawn_bounds other)
{
    return one.left <= other.right && other.left <= one.right && one.top <= other.bottom && other.top <= one.bottom;
}

bool drawn_point_is_within(struct drawn_point point, struct drawn_bounds bounds)
{
    return drawn_bounds_overlap(bounds, (struct drawn_bounds){point.x, point.y, point.x, point.y});
}

bool drawn_shape_is_within(const struct drawn_shape *shape, struct drawn_bounds view)
{
    struct drawn_bounds bounds = drawn_bounds_empty();
    drawn_bounds_take_in_shape(&bounds, shape);
    return drawn_bounds_overlap(bounds, view);
}
