/* Pieces. Sides differ in shade and shape as well as in colour. */
#include "draw/labels.h"
#include "report/html/html_text.h"
#include "report/svg/svg_parts.h"

#include <stdlib.h>

/* In SVG units. A symbol's box is 40 by 24, on a counter of COUNTER_SIZE. */
enum {
    COUNTER_SIZE = 60,
    RING_GAP = 8,
    CARD_PADDING = 14,
    CARD_LINE = 32,
    CARD_NAME_SIZE = 27,
    CARD_TRAIT_SIZE = 22,
    CAPTION_SIZE = 19
};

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
    struct size size = size_of(svg, piece);
    long room = size.width < size.height ? size.width : size.height;
    room = room < 2L * COUNTER_SIZE ? room : 2L * COUNTER_SIZE;
    long percent = room * 100 / COUNTER_SIZE;
    bool has_symbol = piece->symbol != DRAWN_PLAIN;
    buffer_format(svg->out, "<g transform=\"scale(%ld.%02ld)\">", percent / 100, labs(percent % 100));
    if (has_symbol)
        buffer_format(svg->out, "<use class=\"symbol\" href=\"#hx-%s\" y=\"%d\"/>", drawn_symbol_names[piece->symbol],
                      piece->caption ? -10 : 0);
    if (piece->caption)
        svg_write_fitted(svg, (struct svg_lettering){"caption", 0, has_symbol ? 23 : 7, CAPTION_SIZE, COUNTER_SIZE - 4},
                         piece->caption);
    buffer_add(svg->out, "</g>");
}

static const char *spell_trait(const struct svg *svg, const struct drawn_trait *trait)
{
    const char *value = trait->wording
                            ? sentence_of(svg->scratch, svg->language, trait->wording)
                            : language_word(svg->language, trait->kind ? trait->kind : trait->name, trait->value);
    return arena_format(svg->scratch, "%s%s%s",
                        language_word(svg->language, trait->kind ? trait->kind : "drawn", trait->name),
                        value ? " " : "", value ? value : "");
}

/* Two traits share a line if they fit. */
static void write_card(const struct svg *svg, const struct drawn_piece *piece)
{
    const double light_share = 0.9; /* of the width of bold letters */
    struct size size = size_of(svg, piece);
    long left = CARD_PADDING - size.width / 2;
    long right = -left;
    long y = CARD_PADDING + CARD_LINE * 3 / 4 - size.height / 2;
    svg_write_fitted(svg, (struct svg_lettering){"card-name", left, y, CARD_NAME_SIZE, right - left - CARD_PADDING},
                     piece->name ? piece->name : piece->id);
    long end = right;
    for (size_t i = 0; i < DRAWN_TRAITS && piece->traits[i].name; i++) {
        const char *text = spell_trait(svg, &piece->traits[i]);
        long width = svg_round(lettering_width(text) * CARD_TRAIT_SIZE * light_share);
        long x = end + CARD_PADDING > 0 || width > right ? end + CARD_PADDING : 0;
        if (x + width > right) {
            x = left;
            y += CARD_LINE;
        }
        if (y > size.height / 2 - CARD_PADDING / 2)
            return;
        svg_write_fitted(svg,
                         (struct svg_lettering){"card-trait", x, y, CARD_TRAIT_SIZE,
                                                svg_round((double)(right - x + 1) / light_share)},
                         text);
        end = x + width;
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

/* The frames come first, so that none covers a piece that touches its own. */
void svg_write_framed_pieces(const struct svg *svg, const struct drawing *cause)
{
    for (size_t i = cause->piece_count; i-- > 0;) {
        open_at_piece(svg, &cause->pieces[i]);
        svg_write_ring(svg, &cause->pieces[i], i < cause->faulty_count);
        buffer_add(svg->out, "</g>\n");
    }
    for (size_t i = cause->piece_count; i-- > 0;) {
        open_at_piece(svg, &cause->pieces[i]);
        svg_write_look(svg, &cause->pieces[i]);
        buffer_add(svg->out, "</g>\n");
    }
}
