/* The units at the moment that is on show, the play up to it, and the cause of the chosen finding. */
#include "games/hex/draw/draw.h"
#include "report/position/parts.h"

/* The last that the play has led to by that line. Frames count lines from 1. */
static size_t find_frame(const struct animation *animation, size_t last_line)
{
    size_t found = 0;
    for (size_t i = 0; i < animation->frame_count; i++) {
        if (animation->frames[i].line > 0 && (size_t)animation->frames[i].line - 1 <= last_line)
            found = i;
    }
    return found;
}

static void add_pieces(const struct position_report *report, const struct svg *svg, const struct drawing *position)
{
    struct json *json = report->json;
    json_open(json, "pieces", '[', true);
    for (size_t i = 0; i < position->piece_count; i++) {
        const struct drawn_piece *piece = &position->pieces[i];
        json_open(json, NULL, '{', true);
        json_text(json, "id", piece->id);
        json_number(json, "side", piece->side);
        json_number(json, "x", svg_length(svg, piece->alone.at.x));
        json_number(json, "y", svg_length(svg, piece->alone.at.y));
        svg_write_piece(svg, piece);
        json_move_markup(json, "markup", svg->out);
        json_close(json, '}');
    }
    json_close(json, ']');
}

/* All events of the play so far keep their arrows. */
static void add_layer(const struct position_report *report, const struct svg *svg, size_t last,
                      const struct drawing *cause, enum svg_layer layer)
{
    const struct animation *animation = report->game->replay->outcome.judgement.animation;
    for (size_t i = 0; i <= last; i++) {
        const struct drawn_frame *frame = &animation->frames[i];
        bool is_of_play = (size_t)frame->line > draft_setup_end(report->game->draft);
        for (size_t j = 0; j < frame->shape_count; j++) {
            enum drawn_style style = frame->shapes[j].style;
            if (style >= DRAWN_MOVE && style <= DRAWN_GONE ? is_of_play && (i == last || style < DRAWN_CHANGED)
                                                           : i == last)
                svg_write_shapes(svg, &frame->shapes[j], 1, layer, NULL);
        }
    }
    if (cause) {
        buffer_add(svg->out, "<g class=\"cause\">");
        svg_write_cause(svg, cause, layer);
        buffer_add(svg->out, "</g>");
    }
    json_move_markup(report->json, layer == SVG_BELOW_PIECES ? "below" : "above", svg->out);
}

static void add_box(struct json *json, const char *name, const struct svg *svg, struct drawn_bounds bounds)
{
    if (bounds.left <= bounds.right)
        svg_write_box(svg, bounds);
    json_move_markup(json, name, svg->out);
}

static void add_roster(const struct position_report *report)
{
    struct json *json = report->json;
    const struct battle *battle = draft_battle(report->game);
    json_open(json, "units", '[', true);
    for (uint32_t unit = 0; unit < battle->roster.count; unit++) {
        if (unit == battle->unseen_unit)
            continue;
        json_open(json, NULL, '[', true);
        json_text(json, NULL, battle->roster.units[unit].id);
        json_message(json, NULL,
                     MSG_LAYOUT("%s \u00b7 %s \u00b7 %s", unit_label(battle->tables, unit, report->scratch),
                                MSG_WORD("side", battle->sides[unit_side(battle->tables, unit)].name),
                                MSG_WORD("drawn", unit_is_arm_unknown(battle->tables, unit)
                                                      ? "unit"
                                                      : battle->form->arm_words[unit_arm(battle->tables, unit)])));
        json_close(json, ']');
    }
    json_close(json, ']');
}

void position_add_picture(const struct position_report *report)
{
    struct json *json = report->json;
    const struct animation *animation = report->game->replay->outcome.judgement.animation;
    const struct finding *chosen = position_find_chosen(report);
    const struct drawing *cause = chosen ? &chosen->illustration->cause : NULL;
    size_t frame = chosen ? chosen->illustration->frame : find_frame(animation, report->view.line);
    size_t line = !chosen                             ? report->view.line
                  : animation->frames[frame].line > 0 ? (size_t)animation->frames[frame].line - 1
                                                      : NO_LINE;
    struct drawing ground = animation->ground;
    struct buffer markup = {0};
    struct svg svg = {&markup, &ground, json->language, report->scratch};
    struct drawn_bounds view = cause ? svg_view_of_cause(&svg, cause) : drawn_bounds_empty();
    struct drawn_bounds armies = drawn_bounds_empty();
    struct picture picture;
    ground.arena = report->scratch;
    if (cause)
        board_draw_places(draft_battle(report->game)->tables, &view, &ground);
    if (!animation_picture(animation, frame, NULL, report->scratch, &picture))
        return;
    drawn_bounds_take_in_drawing(&armies, picture.position);
    json_open(json, "picture", '{', true);
    json_number(json, "line", (int64_t)(line < report->game->draft->count ? line : report->game->draft->count));
    json_text(json, "finding", chosen ? position_finding_key(report, chosen) : NULL);
    add_box(json, "view", &svg, view);
    add_box(json, "armies", &svg, armies.left <= armies.right ? drawn_bounds_widened(armies, 3) : armies);
    add_pieces(report, &svg, picture.position);
    add_layer(report, &svg, frame, cause, SVG_BELOW_PIECES);
    add_layer(report, &svg, frame, cause, SVG_ABOVE_PIECES);
    json_close(json, '}');
    add_roster(report);
}

void position_add_prospects(const struct position_report *report, struct prospects prospects)
{
    struct json *json = report->json;
    json_open(json, "prospects", '[', true);
    for (size_t i = 0; i < prospects.count; i++) {
        const struct prospect *prospect = &prospects.items[i];
        json_open(json, NULL, '{', true);
        json_text(json, "hex", board_spell_cell(draft_battle(report->game)->board, prospect->cell, report->scratch));
        json_text(json, "verdict", prospect->rule ? verdict_names[prospect->verdict] : "clear");
        json_message(json, "text",
                     prospect->rule ? MSG_LAYOUT("%s: %s %s", MSG_MARKED(html_statuses[prospect->verdict].label),
                                                 prospect->rule->id, rule_title_or_name(prospect->rule))
                                    : MSG("No rule that can be checked forbids it"));
        json_close(json, '}');
    }
    json_close(json, ']');
}
