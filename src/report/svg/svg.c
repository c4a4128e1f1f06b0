#include "report/svg/svg.h"

#include "report/html/html_text.h"
#include "report/svg/svg_parts.h"

#include <stdlib.h>

/* In pixels. */
enum { HEX_PIXELS = 56, LEAST_WIDTH = 520, MARGIN = 12, HEADING_LINE = 24, KEY_COLUMN = 165, KEY_ROW = 28 };

enum { MOST_NAMED_PLACES = 2500, KEY_SIZE = 13, HEADING_LETTER = 8 };

static void write_style_and_symbols(struct buffer *out)
{
    buffer_add(out, "<style>\n");
    html_add_asset(out, "map-style");
    buffer_add(out, "</style>\n");
    html_add_asset(out, "map-symbols");
}

void svg_write_definitions(struct buffer *out)
{
    /* A pattern inside an element that is not displayed would paint nothing. */
    buffer_add(out, "<svg class=\"hx-definitions\" width=\"0\" height=\"0\" aria-hidden=\"true\">\n");
    write_style_and_symbols(out);
    buffer_add(out, "</svg>\n");
}

void svg_write_clock(const struct svg *svg, const struct drawn_clock *clock)
{
    const struct message *parts[] = {clock->turn > 0 && !clock->turn_name ? MSG("Turn %d", clock->turn)
                                                                          : clock->turn_name,
                                     clock->time, clock->side ? MSG_WORD("side", clock->side) : NULL, clock->phase,
                                     clock->step > 0 ? MSG("step %d", clock->step) : NULL};
    for (size_t i = 0, count = 0; i < COUNT_OF(parts); i++) {
        buffer_add(svg->out, parts[i] && count++ > 0 ? " &#183; " : "");
        html_write(svg, "%s", parts[i]);
    }
}

static struct drawn_bounds choose_view(const struct svg *svg, const struct picture *picture)
{
    struct drawn_bounds view = picture->cause ? svg_view_of_cause(svg, picture->cause) : drawn_bounds_empty();
    if (view.left > view.right) {
        drawn_bounds_take_in_drawing(&view, picture->ground);
        drawn_bounds_take_in_drawing(&view, picture->position);
        view = drawn_bounds_widened(view, picture->ground->scale / 5);
    }
    return svg_widen_view(svg, view, picture->position->shapes, picture->position->shape_count);
}

static void write_places(const struct svg *svg, struct drawn_bounds view)
{
    const struct drawing *ground = svg->ground;
    size_t count = 0;
    for (size_t i = 0; i < ground->place_count; i++)
        count += drawn_point_is_within(ground->places[i].at, view);
    for (size_t i = 0; count <= MOST_NAMED_PLACES && i < ground->place_count; i++) {
        const struct drawn_place *place = &ground->places[i];
        if (drawn_point_is_within(place->at, view))
            html_write(svg, "<text class=\"place\" x=\"%ld\" y=\"%ld\" dy=\"-2.1em\">%s</text>\n",
                       svg_length(svg, place->at.x), svg_length(svg, place->at.y), place->name);
    }
}

static int compare_levels(const void *one, const void *other)
{
    const struct drawn_piece *left = one;
    const struct drawn_piece *right = other;
    if (left->level != right->level)
        return left->level < right->level ? -1 : 1;
    return (left->number > right->number) - (left->number < right->number);
}

static struct drawing pieces_in_view(const struct svg *svg, const struct drawing *position, struct drawn_bounds view)
{
    struct drawing seen = {svg->scratch};
    for (size_t i = 0; i < position->piece_count; i++) {
        struct drawn_bounds bounds = drawn_bounds_empty();
        drawn_bounds_take_in_piece(&bounds, &position->pieces[i]);
        if (drawn_bounds_overlap(bounds, view))
            drawing_add_piece(&seen, &position->pieces[i]);
    }
    if (seen.piece_count > 0)
        qsort(seen.pieces, seen.piece_count, sizeof *seen.pieces, compare_levels);
    return seen;
}

static void write_map(const struct svg *svg, const struct picture *picture, const struct drawing *seen,
                      struct drawn_bounds view)
{
    svg_write_shapes(svg, picture->ground->shapes, picture->ground->shape_count, SVG_BOTH_LAYERS, &view);
    write_places(svg, view);
    svg_write_shapes(svg, picture->position->shapes, picture->position->shape_count, SVG_BELOW_PIECES, &view);
    if (picture->cause)
        svg_write_cause(svg, picture->cause, SVG_BELOW_PIECES);
    buffer_add(svg->out, picture->cause && picture->cause->piece_count > 0 ? "<g class=\"bystanders\">\n" : "<g>\n");
    for (size_t i = 0; i < seen->piece_count; i++)
        svg_write_piece(svg, &seen->pieces[i]);
    buffer_add(svg->out, "</g>\n");
    svg_write_shapes(svg, picture->position->shapes, picture->position->shape_count, SVG_ABOVE_PIECES, &view);
    if (picture->cause)
        svg_write_cause(svg, picture->cause, SVG_ABOVE_PIECES);
}

static struct svg_key make_key(const struct svg *svg, const struct picture *picture, const struct drawing *seen,
                               struct drawn_bounds view)
{
    struct svg_key key = {0};
    for (size_t i = 0; i < seen->piece_count; i++)
        svg_key_note_piece(svg, &key, &seen->pieces[i]);
    if (picture->cause)
        svg_key_note_cause(svg, &key, picture->cause);
    svg_key_note_shapes(svg, &key, picture->position->shapes, picture->position->shape_count, &view);
    svg_key_note_shapes(svg, &key, picture->ground->shapes, picture->ground->shape_count, &view);
    svg_key_sort(&key);
    return key;
}

static void write_key(const struct svg *svg, const struct svg_key *key, long top, long columns)
{
    for (long i = 0; i < (long)key->count; i++) {
        buffer_format(svg->out, "<g transform=\"translate(%ld %ld)\"><g transform=\"scale(.24)\">",
                      MARGIN + KEY_ROW / 2 + i % columns * KEY_COLUMN, top + KEY_ROW / 2 + i / columns * KEY_ROW);
        svg_key_write_sample(svg, key, (size_t)i);
        buffer_add(svg->out, "</g>");
        svg_write_fitted(svg, (struct svg_lettering){"key-word", 18, 5, KEY_SIZE, KEY_COLUMN - KEY_ROW / 2},
                         svg_key_word(key, (size_t)i));
        buffer_add(svg->out, "</g>\n");
    }
}

static void write_heading(const struct svg *svg, const struct drawn_clock *clock, struct svg_options options,
                          long width)
{
    const char *lines[] = {sentence_of(svg->scratch, svg->language, options.warning), options.title};
    long y = HEADING_LINE;
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        if (!lines[i])
            continue;
        buffer_format(svg->out, "<text class=\"%s\" x=\"%d\" y=\"%ld\">", i == 0 ? "warning" : "heading", MARGIN, y);
        html_add_shortened(svg->out, lines[i], i == 0 ? SIZE_MAX : (size_t)(width / HEADING_LETTER));
        buffer_add(svg->out, "</text>\n");
        y += HEADING_LINE;
    }
    buffer_format(svg->out, "<text class=\"key-word\" x=\"%d\" y=\"%ld\">", MARGIN, y);
    svg_write_clock(svg, clock);
    buffer_add(svg->out, "</text>\n");
}

static void write_picture(const struct svg *svg, const struct picture *picture, struct svg_options options)
{
    struct drawn_bounds view = choose_view(svg, picture);
    struct drawing seen = pieces_in_view(svg, picture->position, view);
    struct svg_key key = options.has_key ? make_key(svg, picture, &seen, view) : (struct svg_key){0};
    long map_width = svg_length(svg, (view.right - view.left) * HEX_PIXELS / SVG_UNITS);
    long map_height = svg_length(svg, (view.bottom - view.top) * HEX_PIXELS / SVG_UNITS);
    long least_width = LEAST_WIDTH + (options.warning ? LEAST_WIDTH / 2 : 0);
    long width = options.has_key && map_width < least_width ? least_width : map_width;
    long top = options.has_key ? MARGIN + HEADING_LINE * (1 + !!options.title + !!options.warning) : 0;
    long columns = options.has_key ? (width - MARGIN) / KEY_COLUMN : 1;
    long height = top + map_height + ((long)key.count + columns - 1) / columns * KEY_ROW + (key.count ? 2 * MARGIN : 0);

    buffer_format(svg->out,
                  "<svg xmlns=\"http://www.w3.org/2000/svg\" class=\"hx\" role=\"img\" xml:lang=\"%s\" width=\"%ld\" "
                  "height=\"%ld\" viewBox=\"0 0 %ld %ld\">\n<title>",
                  language_code(svg->language), width, height, width, height);
    html_write(svg, "%s</title>\n", options.title ? MSG_TEXT(options.title) : MSG("Map"));
    if (options.is_file)
        write_style_and_symbols(svg->out);
    buffer_add(svg->out, "<rect class=\"paper\" width=\"100%\" height=\"100%\"/>\n");
    if (options.has_key)
        write_heading(svg, &picture->position->clock, options, width);
    buffer_format(svg->out, "<svg y=\"%ld\" width=\"%ld\" height=\"%ld\" viewBox=\"", top, map_width, map_height);
    svg_write_box(svg, view);
    buffer_add(svg->out, "\">\n");
    write_map(svg, picture, &seen, view);
    buffer_add(svg->out, "</svg>\n");
    write_key(svg, &key, top + map_height + MARGIN, columns);
    buffer_add(svg->out, "</svg>\n");
}

void svg_write_picture(struct buffer *out, const struct picture *picture, struct svg_options options)
{
    struct arena scratch = {0};

    write_picture(&(struct svg){out, picture->ground, options.language, &scratch}, picture, options);
    out->failed = out->failed || scratch.failed;
    arena_free(&scratch);
}
