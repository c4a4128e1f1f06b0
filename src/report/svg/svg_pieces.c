/* Pieces, and the cause of a finding. Sides differ in shade and shape as well as in colour. */
#include "report/html/html_text.h"
#include "report/svg/svg_parts.h"

#include <stdlib.h>
#include <string.h>

/* In SVG units. A symbol's box is 40 by 24, on a counter of COUNTER_SIZE. */
enum { COUNTER_SIZE = 60, RING_GAP = 8, CARD_PADDING = 14, CARD_LINE = 32, CARD_LETTER = 13, TAG_LINE = 24 };

struct size {
    long width, height;
};

static struct size size_of(const struct svg *svg, const struct drawn_piece *piece)
{
    return (struct size){svg_length(svg, piece->width), svg_length(svg, piece->height)};
}

static void write_rectangle(const struct svg *svg, const char *class, const struct drawn_piece *piece, long gap)
{
    struct size size = size_of(svg, piece);
    long corner = piece->body == DRAWN_MARKER                         ? size.width / 2 + gap
                  : piece->body != DRAWN_BASE && piece->side % 2 == 1 ? 13 + gap
                                                                      : 2 + gap;
    buffer_format(svg->out, "<rect class=\"%s\" x=\"%ld\" y=\"%ld\" width=\"%ld\" height=\"%ld\" rx=\"%ld\"", class,
                  -size.width / 2 - gap, -size.height / 2 - gap, size.width + 2 * gap, size.height + 2 * gap, corner);
    if (piece->body == DRAWN_BASE)
        buffer_format(svg->out, " transform=\"rotate(%ld)\"", svg_round(piece->facing));
    buffer_add(svg->out, "/>");
}

static void write_pointer(const struct svg *svg, const struct drawn_piece *piece)
{
    struct size size = size_of(svg, piece);
    bool is_base = piece->body == DRAWN_BASE;
    long reach = is_base ? size.height / 2 + 14 : size.width * 9 / 10;
    buffer_format(svg->out, "<path class=\"pointer\" d=\"M0 %ldl%sz\" transform=\"rotate(%ld)\"/>", -reach,
                  is_base ? "13 16h-26" : "19 32h-38", svg_round(piece->facing));
}

static void write_face(const struct svg *svg, const struct drawn_piece *piece)
{
    enum { CAPTION_LETTERS = 5 };
    struct size size = size_of(svg, piece);
    long room = size.width < size.height ? size.width : size.height;
    room = room < 2L * COUNTER_SIZE ? room : 2L * COUNTER_SIZE;
    long percent = room * 100 / COUNTER_SIZE;
    bool has_symbol = piece->symbol != DRAWN_PLAIN;
    buffer_format(svg->out, "<g transform=\"scale(%ld.%02ld)\">", percent / 100, labs(percent % 100));
    if (has_symbol)
        buffer_format(svg->out, "<use class=\"symbol\" href=\"#hx-%s\" y=\"%d\"/>", drawn_symbol_names[piece->symbol],
                      piece->caption ? -10 : 0);
    if (piece->caption) {
        buffer_format(svg->out, "<text class=\"caption\" y=\"%d\">", has_symbol ? 23 : 7);
        html_add_shortened(svg->out, piece->caption, CAPTION_LETTERS);
        buffer_add(svg->out, "</text>");
    }
    buffer_add(svg->out, "</g>");
}

static void write_card(const struct svg *svg, const struct drawn_piece *piece)
{
    struct size size = size_of(svg, piece);
    long left = CARD_PADDING - size.width / 2;
    long top = CARD_PADDING + CARD_LINE * 3 / 4 - size.height / 2;
    long rows = (size.height - CARD_PADDING) / CARD_LINE - 1;
    long count = 0;
    while (count < DRAWN_TRAITS && piece->traits[count].name)
        count++;
    long columns = count > rows ? 2 : 1;
    long letters = (size.width - 2L * CARD_PADDING) / CARD_LETTER;
    buffer_format(svg->out, "<text class=\"card-name\" x=\"%ld\" y=\"%ld\">", left, top);
    html_add_shortened(svg->out, piece->name ? piece->name : piece->id, (size_t)labs(letters * 3 / 4));
    buffer_add(svg->out, "</text>");
    for (long i = 0; i < count && i < rows * columns; i++) {
        const struct drawn_trait *trait = &piece->traits[i];
        const char *value = trait->wording
                                ? sentence_of(svg->scratch, svg->language, trait->wording)
                                : language_word(svg->language, trait->kind ? trait->kind : trait->name, trait->value);
        buffer_format(svg->out, "<text class=\"card-trait\" x=\"%ld\" y=\"%ld\">",
                      left + i % columns * (size.width / 2 - CARD_PADDING / 2), top + (1 + i / columns) * CARD_LINE);
        html_add_shortened(svg->out,
                           arena_format(svg->scratch, "%s%s%s",
                                        language_word(svg->language, trait->kind ? trait->kind : "drawn", trait->name),
                                        value ? " " : "", value ? value : ""),
                           (size_t)labs(letters / columns));
        buffer_add(svg->out, "</text>");
    }
}

/* Where a badge goes. The number of a side stands opposite. */
static struct size corner_of(const struct svg *svg, const struct drawn_piece *piece)
{
    struct size size = size_of(svg, piece);
    if (piece->body == DRAWN_BASE)
        return (struct size){(size.width < size.height ? size.width : size.height) / 2 + 10, 0};
    return (struct size){size.width / 2 - 2, 2 - size.height / 2};
}

void svg_write_badge(const struct svg *svg, const struct drawn_piece *piece)
{
    static const char *const badges[DRAWN_ORDERS] = {
        [DRAWN_SHAKEN] = "shaken", [DRAWN_BROKEN] = "broken", [DRAWN_ORDER_UNKNOWN] = "order-unknown"};
    struct size corner = corner_of(svg, piece);
    if (piece->order != DRAWN_STEADY)
        buffer_format(svg->out, "<use href=\"#hx-%s\" x=\"%ld\" y=\"%ld\"/>", badges[piece->order], corner.width,
                      corner.height);
}

void svg_write_look(const struct svg *svg, const struct drawn_piece *piece)
{
    struct size corner = corner_of(svg, piece);
    buffer_format(svg->out, "<g class=\"piece side-%d %s%s\">", piece->side, piece->side % 2 == 0 ? "dark" : "light",
                  piece->is_hidden ? " hidden" : "");
    if (piece->has_facing)
        write_pointer(svg, piece);
    write_rectangle(svg, "body", piece, 0);
    (piece->body == DRAWN_CARD ? write_card : write_face)(svg, piece);
    svg_write_badge(svg, piece);
    if (piece->side > 1)
        buffer_format(svg->out, "<text class=\"label side-number\" x=\"%ld\" y=\"%ld\" dy=\".35em\">%d</text>",
                      -corner.width, corner.height, piece->side + 1);
    buffer_add(svg->out, "</g>");
}

static void open_at_piece(const struct svg *svg, const struct drawn_piece *piece)
{
    buffer_format(svg->out, "<g transform=\"translate(%ld %ld)\">", svg_length(svg, piece->at.x),
                  svg_length(svg, piece->at.y));
}

void svg_write_piece(const struct svg *svg, const struct drawn_piece *piece)
{
    open_at_piece(svg, piece);
    html_write(svg, "<title>%s</title>",
               piece->name ? MSG_LAYOUT("%s (%s)", piece->name, piece->id) : MSG_TEXT(piece->id));
    svg_write_look(svg, piece);
    buffer_add(svg->out, "</g>\n");
}

void svg_write_ring(const struct svg *svg, const struct drawn_piece *piece, bool is_at_fault)
{
    write_rectangle(svg, "ring-halo", piece, RING_GAP);
    write_rectangle(svg, is_at_fault ? "ring at-fault" : "ring concerned", piece, RING_GAP);
}

/* Messages name units by their ids, but a long id says less than a name. Those of a stack stand one below the other. */
static void write_tags(const struct svg *svg, const struct drawing *cause)
{
    enum { MOST_TAGS = 12, TAG_LETTERS = 12 };
    for (size_t i = 0; i < cause->piece_count && i < MOST_TAGS; i++) {
        const struct drawn_piece *piece = &cause->pieces[i];
        const struct drawn_piece *first = piece;
        long above = 0;
        for (size_t j = i; j-- > 0;) {
            if (labs(svg_length(svg, cause->pieces[j].at.x - piece->at.x)) < COUNTER_SIZE / 2 &&
                labs(svg_length(svg, cause->pieces[j].at.y - piece->at.y)) < COUNTER_SIZE / 2) {
                first = &cause->pieces[j];
                above++;
            }
        }
        if (piece->body == DRAWN_CARD)
            continue;
        buffer_format(svg->out, "<text class=\"label tag\" x=\"%ld\" y=\"%ld\">", svg_length(svg, first->at.x),
                      svg_length(svg, first->at.y + first->height / 2) + RING_GAP + (above + 1) * TAG_LINE);
        html_add_shortened(svg->out, piece->name && strlen(piece->id) > TAG_LETTERS ? piece->name : piece->id,
                           TAG_LETTERS);
        buffer_add(svg->out, "</text>");
    }
}

void svg_write_cause(const struct svg *svg, const struct drawing *cause, enum svg_layer layer)
{
    if (layer & SVG_BELOW_PIECES)
        svg_write_shapes(svg, cause->shapes, cause->shape_count, SVG_BELOW_PIECES, NULL);
    if (!(layer & SVG_ABOVE_PIECES))
        return;
    for (size_t i = cause->piece_count; i-- > 0;) {
        open_at_piece(svg, &cause->pieces[i]);
        svg_write_ring(svg, &cause->pieces[i], i < cause->faulty_count);
        svg_write_look(svg, &cause->pieces[i]);
        buffer_add(svg->out, "</g>\n");
    }
    svg_write_shapes(svg, cause->shapes, cause->shape_count, SVG_ABOVE_PIECES, NULL);
    write_tags(svg, cause);
}

struct drawn_bounds svg_view_of_cause(const struct svg *svg, const struct drawing *cause)
{
    const double margin = svg->ground->scale * 0.9;
    const double least_reach = svg->ground->scale * 2.6;
    struct drawn_bounds bounds = drawn_bounds_empty();
    drawn_bounds_take_in_drawing(&bounds, cause);
    /* Among cards, what is near says nothing, so all are shown. */
    if (cause->piece_count > 0 && cause->pieces[0].body == DRAWN_CARD)
        drawn_bounds_take_in_drawing(&bounds, svg->ground);
    if (bounds.left > bounds.right)
        return bounds;
    struct drawn_bounds view = drawn_bounds_widened(bounds, margin);
    drawn_bounds_take_in(&view, (struct drawn_point){(view.left + view.right) / 2, (view.top + view.bottom) / 2},
                         least_reach);
    return view;
}
