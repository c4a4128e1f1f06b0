#include "base/text/utf8.h"
#include "draw/labels.h"
#include "report/html/html_text.h"
#include "report/svg/svg_parts.h"

#include <math.h>
#include <stdlib.h>

/* Neighbouring shapes of the ground share one path up to this size, so that a browser can skip what is out of view. */
enum { BATCH_SPAN = 20 * SVG_UNITS };

long svg_round(double number)
{
    /* So that the difference of two still fits a long of 32 bits. What is no number also ends here. */
    const double most = 1e9;
    if (!(number > -most && number < most))
        return number < 0 ? -(long)most : (long)most;
    return (long)(number < 0 ? number - 0.5 : number + 0.5);
}

long svg_length(const struct svg *svg, double length)
{
    return svg_round(length * SVG_UNITS / (svg->ground->scale > 0 ? svg->ground->scale : 1));
}

void svg_write_box(const struct svg *svg, struct drawn_bounds bounds)
{
    buffer_format(svg->out, "%ld %ld %ld %ld", svg_length(svg, bounds.left), svg_length(svg, bounds.top),
                  svg_length(svg, bounds.right - bounds.left), svg_length(svg, bounds.bottom - bounds.top));
}

void svg_write_fitted(const struct svg *svg, struct svg_lettering lettering, const char *text)
{
    double width = lettering_width(text);
    double size = fmin((double)lettering.size, floor((double)lettering.most_width / fmax(width, 1)));
    double least = floor((double)lettering.size * svg_least_lettering);
    size_t letters = 0;
    for (const char *rest = text; rest && *rest; utf8_next(&rest))
        letters++;
    if (size < least)
        letters = (size_t)fmax(1, (double)letters * (double)lettering.most_width / (width * least) - 0.5);
    buffer_format(svg->out, "<text class=\"%s\" x=\"%ld\" y=\"%ld\"", lettering.class, lettering.x, lettering.y);
    if (size < (double)lettering.size)
        buffer_format(svg->out, " style=\"font-size:%ldpx\"", svg_round(fmax(size, least)));
    buffer_add_char(svg->out, '>');
    html_add_shortened(svg->out, text, letters);
    buffer_add(svg->out, "</text>");
}

void svg_write_plate(const struct svg *svg, const char *class, long x, long y, long width, long height)
{
    enum { PADDING = 3 };
    buffer_format(svg->out, "<rect class=\"plate %s\" x=\"%ld\" y=\"%ld\" width=\"%ld\" height=\"%ld\" rx=\"4\"/>",
                  class, x - width / 2 - PADDING, y - (height + 1) / 2, width + 2L * PADDING, height + 1);
}

static void open_element(const struct svg *svg, const char *name, const struct drawn_shape *shape)
{
    static const char *const forms[] = {
        [DRAWN_AREA] = "", [DRAWN_LINE] = " line", [DRAWN_ARROW] = " line arrow", [DRAWN_CIRCLE] = ""};
    if (shape->form == DRAWN_LABEL)
        buffer_format(svg->out, "<%s class=\"label%s", name,
                      shape->style == DRAWN_MEASURE ? " of-measure"
                      : shape->style == DRAWN_TAG   ? " of-letter"
                                                    : "");
    else
        buffer_format(svg->out, "<%s class=\"%s%s%s", name, shape->style < DRAWN_BOX ? "tile " : "",
                      drawn_style_names[shape->style], forms[shape->form]);
    if (shape->style == DRAWN_HELD && shape->side >= 0)
        buffer_format(svg->out, " side-%d %s", shape->side, shape->side % 2 == 0 ? "dark" : "light");
    buffer_add_char(svg->out, '"');
    if (shape->colour)
        buffer_format(svg->out, " style=\"%s:%s\"", shape->form == DRAWN_AREA ? "fill" : "stroke", shape->colour);
}

static void write_outline(const struct svg *svg, const struct drawn_shape *shape)
{
    long x = 0;
    long y = 0;
    for (size_t i = 0; i < shape->point_count; i++) {
        long next_x = svg_length(svg, shape->points[i].x);
        long next_y = svg_length(svg, shape->points[i].y);
        const char *command = i == 0 ? "M" : i == 1 ? "l" : next_x < x ? "" : " ";
        buffer_format(svg->out, "%s%ld%s%ld", command, next_x - x, next_y < y ? "" : " ", next_y - y);
        x = next_x;
        y = next_y;
    }
    buffer_add(svg->out, shape->form == DRAWN_AREA ? "z" : "");
}

static bool shares_path(const struct svg *svg, const struct drawn_shape *first, const struct drawn_shape *next)
{
    if (next->form != first->form || next->style != first->style || next->side != first->side ||
        next->colour != first->colour || next->form == DRAWN_ARROW || next->style == DRAWN_BOX)
        return false;
    return next->style >= DRAWN_HELD || (labs(svg_length(svg, next->points[0].x - first->points[0].x)) < BATCH_SPAN &&
                                         labs(svg_length(svg, next->points[0].y - first->points[0].y)) < BATCH_SPAN);
}

static void write_circle_or_label(const struct svg *svg, const struct drawn_shape *shape)
{
    long x = svg_length(svg, label_middle(shape).x);
    long y = svg_length(svg, label_middle(shape).y);
    /* It lies on its line, which would pass for a point or a minus sign. */
    if (shape->form == DRAWN_LABEL && shape->style == DRAWN_MEASURE) {
        struct drawn_bounds room =
            label_bounds(&(struct label_layout){svg->scratch, svg->language, svg->ground->scale}, shape);
        svg_write_plate(svg, "of-figure", x, y, svg_length(svg, room.right - room.left),
                        svg_length(svg, room.bottom - room.top));
    }
    open_element(svg, shape->form == DRAWN_CIRCLE ? "circle" : "text", shape);
    if (shape->form == DRAWN_CIRCLE)
        buffer_format(svg->out, " cx=\"%ld\" cy=\"%ld\" r=\"%ld\"/>", x, y, svg_length(svg, shape->radius));
    else
        html_write(svg, " x=\"%ld\" y=\"%ld\" dy=\".35em\">%s</text>", x, y, shape->label);
}

static void write_some(const struct svg *svg, const struct drawn_shape *shapes, size_t count, enum svg_layer layer,
                       const struct drawn_bounds *view, bool are_labels)
{
    const struct drawn_shape *first_of_path = NULL;
    for (const struct drawn_shape *shape = shapes; count > 0; shape++, count--) {
        bool is_above = (shape->style >= DRAWN_ATTACK && shape->style <= DRAWN_GONE) || shape->style == DRAWN_TAG ||
                        (shape->style == DRAWN_MEASURE && shape->form == DRAWN_LABEL);
        if ((shape->form == DRAWN_LABEL) != are_labels || !(layer & (is_above ? SVG_ABOVE_PIECES : SVG_BELOW_PIECES)) ||
            (view && !drawn_shape_is_within(shape, *view)))
            continue;
        if (first_of_path && !shares_path(svg, first_of_path, shape)) {
            buffer_add(svg->out, "\"/>\n");
            first_of_path = NULL;
        }
        if (shape->form == DRAWN_CIRCLE || shape->form == DRAWN_LABEL) {
            write_circle_or_label(svg, shape);
            continue;
        }
        if (!first_of_path) {
            open_element(svg, "path", shape);
            buffer_add(svg->out, " d=\"");
            first_of_path = shape;
        }
        write_outline(svg, shape);
    }
    buffer_add(svg->out, first_of_path ? "\"/>\n" : "");
}

void svg_write_shapes(const struct svg *svg, const struct drawn_shape *shapes, size_t count, enum svg_layer layer,
                      const struct drawn_bounds *view)
{
    write_some(svg, shapes, count, layer, view, false);
    write_some(svg, shapes, count, layer, view, true);
}
