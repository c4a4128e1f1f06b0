/* The cause of a finding: its shapes, its pieces in their frames, and the names by which the message knows them. */
#include "draw/labels.h"
#include "report/html/html_text.h"
#include "report/svg/svg_parts.h"

#include <math.h>
#include <string.h>

/* In SVG units. In a hex, the name stands above the counter and the ids below it. */
enum { LINE_SIZE = 17, LINE_WIDTH = 88, NAME_RISE = 40, TAG_DROP = 40, FREE_TAG_DROP = 24, MOST_TAGS = 24 };

static bool is_near(const struct svg *svg, struct drawn_point one, struct drawn_point other, double reach)
{
    return hypot(one.x - other.x, one.y - other.y) < reach * svg->ground->scale;
}

/* An arrow ends on the side of its hex, and the outline of a limit may be about any number of them. */
static bool shape_concerns(const struct svg *svg, const struct drawn_shape *shape, struct drawn_point place)
{
    struct drawn_bounds bounds = drawn_bounds_empty();
    for (size_t i = 0; shape->form != DRAWN_AREA && shape->form != DRAWN_LABEL && i < shape->point_count; i++) {
        if (is_near(svg, shape->points[i], place, 0.51))
            return true;
    }
    if (shape->form != DRAWN_AREA || shape->style == DRAWN_LIMIT)
        return false;
    drawn_bounds_take_in_shape(&bounds, shape);
    return is_near(svg, (struct drawn_point){(bounds.left + bounds.right) / 2, (bounds.top + bounds.bottom) / 2}, place,
                   0.1);
}

static bool cause_concerns(const struct svg *svg, const struct drawing *cause, struct drawn_point place)
{
    for (size_t i = 0; i < cause->piece_count; i++) {
        if (is_near(svg, cause->pieces[i].at, place, 0.4))
            return true;
    }
    for (size_t i = 0; i < cause->shape_count; i++) {
        if (shape_concerns(svg, &cause->shapes[i], place))
            return true;
    }
    return false;
}

static struct drawing find_places(const struct svg *svg, const struct drawing *cause)
{
    struct drawing found = {svg->scratch};
    struct drawn_bounds bounds = drawn_bounds_empty();
    drawn_bounds_take_in_drawing(&bounds, cause);
    bounds = drawn_bounds_widened(bounds, svg->ground->scale);
    for (size_t i = 0; i < svg->ground->place_count; i++) {
        struct drawn_point at = svg->ground->places[i].at;
        if (drawn_point_is_within(at, bounds) && cause_concerns(svg, cause, at))
            drawing_add_place(&found, svg->ground->places[i]);
    }
    return found;
}

/* On a plate, which hides what lies behind. */
static void write_on_plate(const struct svg *svg, const char *plate, const char *class, struct drawn_point at,
                           const char *text)
{
    long x = svg_length(svg, at.x);
    long y = svg_length(svg, at.y);
    svg_write_plate(svg, plate, x, y, svg_round(fmin(lettering_width(text) * LINE_SIZE, LINE_WIDTH)), LINE_SIZE);
    svg_write_fitted(svg, (struct svg_lettering){class, x, y + LINE_SIZE / 3, LINE_SIZE, LINE_WIDTH}, text);
}

static struct drawn_point place_of_name(const struct svg *svg, const struct drawn_place *place)
{
    return (struct drawn_point){place->at.x, place->at.y - NAME_RISE * svg->ground->scale / SVG_UNITS};
}

static void write_place_names(const struct svg *svg, struct drawing places)
{
    for (size_t i = 0; i < places.place_count; i++)
        write_on_plate(svg, "of-place", "place named", place_of_name(svg, &places.places[i]), places.places[i].name);
}

/* Messages name units by their ids, but a long id says less than a name. NULL if the piece bears its id itself. */
static const char *tag_of(const struct drawn_piece *piece)
{
    enum { LONGEST_CAPTION = 5 };
    if (piece->body == DRAWN_CARD || (text_equal(piece->caption, piece->id) && strlen(piece->id) <= LONGEST_CAPTION))
        return NULL;
    return piece->name && strlen(piece->id) > SVG_LONGEST_TAG ? piece->name : piece->id;
}

static struct drawn_point place_of_tag(const struct svg *svg, const struct drawn_piece *piece)
{
    const double unit = svg->ground->scale / SVG_UNITS;
    if (svg->ground->place_count > 0)
        return (struct drawn_point){piece->alone.at.x, piece->alone.at.y + TAG_DROP * unit};
    struct drawn_point corners[DRAWN_CORNERS];
    struct drawn_point at = piece->at;
    drawn_piece_outline(piece, 0, corners);
    for (size_t i = 0; i < DRAWN_CORNERS; i++)
        at.y = fmax(at.y, corners[i].y + FREE_TAG_DROP * unit);
    return at;
}

/* The tags of a stack share one line, which counts those that it has no room for. NULL unless the piece is its first. */
static const char *join_tags(const struct svg *svg, const struct drawing *cause, size_t first)
{
    struct drawn_point at = place_of_tag(svg, &cause->pieces[first]);
    const char *line = tag_of(&cause->pieces[first]);
    size_t left_out = 0;
    for (size_t i = 0; line && i < cause->piece_count; i++) {
        const char *tag = tag_of(&cause->pieces[i]);
        if (i == first || !tag || !is_near(svg, place_of_tag(svg, &cause->pieces[i]), at, 0.3))
            continue;
        if (i < first)
            return NULL;
        const char *longer = arena_format(svg->scratch, "%s, %s", line, tag);
        bool has_room = left_out == 0 && lettering_width(longer) * LINE_SIZE * svg_least_lettering <= LINE_WIDTH;
        line = has_room ? longer : line;
        left_out += !has_room;
    }
    return line && left_out > 0 ? arena_format(svg->scratch, "+%zu %s", left_out, line) : line;
}

static void write_tags(const struct svg *svg, const struct drawing *cause)
{
    for (size_t i = 0; i < cause->piece_count && i < MOST_TAGS; i++) {
        const char *line = join_tags(svg, cause, i);
        if (line)
            write_on_plate(svg, "of-tag", "label tag", place_of_tag(svg, &cause->pieces[i]), line);
    }
}

static struct label_layout layout_for(const struct svg *svg)
{
    return (struct label_layout){svg->scratch, svg->language, svg->ground->scale};
}

static void avoid_line(struct label_layout *layout, struct drawn_point middle)
{
    const double unit = layout->scale / SVG_UNITS;
    label_layout_avoid(layout,
                       (struct drawn_bounds){middle.x - LINE_WIDTH * unit / 2, middle.y - LINE_SIZE * unit / 2,
                                             middle.x + LINE_WIDTH * unit / 2, middle.y + LINE_SIZE * unit / 2});
}

/* Only by what the cause holds, so that no other unit has a bearing on it. */
static struct drawing settle_labels(const struct svg *svg, const struct drawing *cause)
{
    if (!labels_may_move(cause->shapes, cause->shape_count))
        return *cause;
    struct label_layout layout = layout_for(svg);
    struct drawing places = find_places(svg, cause);
    for (size_t i = 0; i < places.place_count; i++)
        avoid_line(&layout, place_of_name(svg, &places.places[i]));
    for (size_t i = 0; i < cause->piece_count; i++) {
        label_layout_avoid_piece(&layout, &cause->pieces[i]);
        if (tag_of(&cause->pieces[i]))
            avoid_line(&layout, place_of_tag(svg, &cause->pieces[i]));
    }
    label_layout_avoid_labels(&layout, svg->ground->shapes, svg->ground->shape_count);
    return label_layout_settle(&layout, cause, svg->scratch);
}

void svg_write_cause(const struct svg *svg, const struct drawing *cause, enum svg_layer layer)
{
    if (layer & SVG_BELOW_PIECES)
        svg_write_shapes(svg, cause->shapes, cause->shape_count, SVG_BELOW_PIECES, NULL);
    if (!(layer & SVG_ABOVE_PIECES))
        return;
    svg_write_framed_pieces(svg, cause);
    struct drawing settled = settle_labels(svg, cause);
    svg_write_shapes(svg, settled.shapes, settled.shape_count, SVG_ABOVE_PIECES, NULL);
    write_tags(svg, cause);
    write_place_names(svg, find_places(svg, cause));
}

struct drawn_bounds svg_widen_view(const struct svg *svg, struct drawn_bounds view, const struct drawn_shape *shapes,
                                   size_t count)
{
    struct label_layout layout = layout_for(svg);
    return labels_widen_view(&layout, view, svg->ground, shapes, count);
}

struct drawn_bounds svg_view_of_cause(const struct svg *svg, const struct drawing *cause)
{
    const double margin = svg->ground->scale * 0.9;
    const double least_reach = svg->ground->scale * 2.6;
    struct drawing settled = settle_labels(svg, cause);
    struct drawn_bounds bounds = drawn_bounds_empty();
    drawn_bounds_take_in_drawing(&bounds, &settled);
    /* Among cards, what is near says nothing, so all are shown. */
    if (cause->piece_count > 0 && cause->pieces[0].body == DRAWN_CARD)
        drawn_bounds_take_in_drawing(&bounds, svg->ground);
    if (bounds.left > bounds.right)
        return bounds;
    struct drawn_bounds view = drawn_bounds_widened(bounds, margin);
    drawn_bounds_take_in(&view, (struct drawn_point){(view.left + view.right) / 2, (view.top + view.bottom) / 2},
                         least_reach);
    return svg_widen_view(svg, view, settled.shapes, settled.shape_count);
}
