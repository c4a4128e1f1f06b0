#include "draw/labels.h"

#include "base/text/sentence.h"
#include "base/text/utf8.h"

#include <math.h>
#include <string.h>

/* In the drawing's scale. */
static const double label_size = 0.28, measure_size = 0.32, halo = 0.05, side_step = 0.4;

static double letter_width(uint32_t letter)
{
    enum { FIRST_WIDE = 0x1100 };
    if (letter >= FIRST_WIDE)
        return 1;
    if (letter > '~')
        return 0.8;
    if (strchr(" .,:;'!|/-ijlI", (int)letter))
        return 0.4;
    if (strchr("frt()\"", (int)letter))
        return 0.5;
    if (strchr("mwMW@%", (int)letter))
        return 1.1;
    return letter >= 'A' && letter <= 'Z' ? 0.82 : 0.71;
}

double lettering_width(const char *text)
{
    double width = 0;
    while (text && *text)
        width += letter_width(utf8_next(&text));
    return width;
}

struct drawn_point label_middle(const struct drawn_shape *label)
{
    return drawn_point_between(label->points[0], label->points[label->point_count - 1], 0.5);
}

static struct drawn_bounds centred(struct drawn_bounds bounds, struct drawn_point middle)
{
    double across = (bounds.right - bounds.left) / 2;
    double down = (bounds.bottom - bounds.top) / 2;
    return (struct drawn_bounds){middle.x - across, middle.y - down, middle.x + across, middle.y + down};
}

struct drawn_bounds label_bounds(const struct label_layout *layout, const struct drawn_shape *label)
{
    struct buffer text = {0};
    sentence_add(&text, layout->language, label->label);
    layout->scratch->failed = layout->scratch->failed || text.failed;
    double size = (label->style == DRAWN_MEASURE ? measure_size : label_size) * layout->scale;
    struct drawn_bounds letters = {0, 0, lettering_width(buffer_text(&text)) * size, size};
    buffer_free(&text);
    return centred(drawn_bounds_widened(letters, halo * layout->scale), label_middle(label));
}

static bool may_move(const struct drawn_shape *shape)
{
    return shape->form == DRAWN_LABEL && shape->point_count > 1;
}

bool labels_may_move(const struct drawn_shape *shapes, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        if (may_move(&shapes[i]))
            return true;
    }
    return false;
}

/* A long game gives the same few places again and again. */
void label_layout_avoid(struct label_layout *layout, struct drawn_bounds bounds)
{
    const double fineness = 100 / layout->scale;
    const double edges[] = {bounds.left, bounds.top, bounds.right, bounds.bottom};
    uint64_t key = 0;
    for (size_t i = 0; i < COUNT_OF(edges); i++)
        key = key * 0x9E3779B97F4A7C15U + (uint64_t)llround(edges[i] * fineness);
    bool *is_known = table_obtain_number(&layout->known, layout->scratch, key, sizeof *is_known);
    if (is_known && !*is_known)
        *is_known = ARENA_APPEND(layout->scratch, layout->taken, layout->count, bounds);
}

void label_layout_avoid_piece(struct label_layout *layout, const struct drawn_piece *piece)
{
    struct drawn_point corners[DRAWN_CORNERS];
    struct drawn_bounds bounds = drawn_bounds_empty();
    drawn_piece_outline(piece, 0, corners);
    for (size_t i = 0; i < DRAWN_CORNERS; i++)
        drawn_bounds_take_in(&bounds, corners[i], halo * layout->scale);
    label_layout_avoid(layout, bounds);
}

void label_layout_avoid_labels(struct label_layout *layout, const struct drawn_shape *shapes, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        if (shapes[i].form == DRAWN_LABEL && !may_move(&shapes[i]))
            label_layout_avoid(layout, label_bounds(layout, &shapes[i]));
    }
}

static double area_covered(const struct label_layout *layout, struct drawn_bounds bounds)
{
    double area = 0;
    for (size_t i = 0; i < layout->count; i++) {
        struct drawn_bounds other = layout->taken[i];
        if (drawn_bounds_overlap(bounds, other))
            area += (fmin(bounds.right, other.right) - fmax(bounds.left, other.left)) *
                    (fmin(bounds.bottom, other.bottom) - fmax(bounds.top, other.top));
    }
    return area;
}

/* On its line if there is room, and else ever further to either side. */
static struct drawn_point find_place(struct label_layout *layout, const struct drawn_shape *label)
{
    static const double shares[] = {0.5, 0.4, 0.6, 0.3, 0.7};
    static const double steps[] = {0, 1, -1, 2, -2, 3, -3, 4, -4, 5, -5, 6, -6};
    struct drawn_point from = label->points[0];
    struct drawn_point to = label->points[1];
    double angle = atan2(to.y - from.y, to.x - from.x);
    struct drawn_bounds bounds = label_bounds(layout, label);
    struct drawn_point best = label_middle(label);
    double least = INFINITY;
    for (size_t i = 0; i < COUNT_OF(steps) * COUNT_OF(shares) && least > 0; i++) {
        double aside = steps[i / COUNT_OF(shares)] * side_step * layout->scale;
        struct drawn_point at = drawn_point_between(from, to, shares[i % COUNT_OF(shares)]);
        at = (struct drawn_point){at.x + sin(angle) * aside, at.y - cos(angle) * aside};
        double area = area_covered(layout, centred(bounds, at));
        best = area < least ? at : best;
        least = fmin(least, area);
    }
    label_layout_avoid(layout, centred(bounds, best));
    return best;
}

struct drawing label_layout_settle(struct label_layout *layout, const struct drawing *drawing, struct arena *arena)
{
    struct drawing settled = *drawing;
    struct drawn_shape *shapes = labels_may_move(drawing->shapes, drawing->shape_count)
                                     ? arena_array(arena, drawing->shape_count, sizeof *shapes)
                                     : NULL;
    if (!shapes)
        return settled;
    settled.shapes = memcpy(shapes, drawing->shapes, drawing->shape_count * sizeof *shapes);
    label_layout_avoid_labels(layout, shapes, settled.shape_count);
    for (size_t i = 0; i < settled.shape_count; i++) {
        struct drawn_point *at = may_move(&shapes[i]) ? arena_alloc(arena, sizeof *at) : NULL;
        if (!at)
            continue;
        *at = find_place(layout, &shapes[i]);
        shapes[i].points = at;
        shapes[i].point_count = 1;
    }
    return settled;
}

static bool take_in_cut_labels(const struct label_layout *layout, struct drawn_bounds *view,
                               const struct drawn_shape *shapes, size_t count)
{
    bool has_grown = false;
    for (size_t i = 0; i < count; i++) {
        struct drawn_bounds label = shapes[i].form == DRAWN_LABEL ? label_bounds(layout, &shapes[i]) : *view;
        if (!drawn_bounds_overlap(label, *view) || !(label.left < view->left || label.top < view->top ||
                                                     label.right > view->right || label.bottom > view->bottom))
            continue;
        drawn_bounds_take_in_bounds(view, label);
        has_grown = true;
    }
    return has_grown;
}

struct drawn_bounds labels_widen_view(const struct label_layout *layout, struct drawn_bounds view,
                                      const struct drawing *ground, const struct drawn_shape *shapes, size_t count)
{
    for (bool has_grown = view.left <= view.right; has_grown;) {
        has_grown = take_in_cut_labels(layout, &view, ground->shapes, ground->shape_count);
        has_grown = take_in_cut_labels(layout, &view, shapes, count) || has_grown;
    }
    return view;
}
