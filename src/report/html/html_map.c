/* The map of a game's page. All that is drawn is drawn here, as for an SVG file; the script only puts it in place. */
#include "report/html/html.h"

#include <string.h>

void html_add_key_list(const struct html *html, const struct svg *svg, struct svg_key *key)
{
    svg_key_sort(key);
    buffer_add(html->out, "<ul>\n");
    for (size_t i = 0; i < key->count; i++) {
        buffer_add(html->out, "<li><svg class=\"hx\" width=\"24\" viewBox=\"-52 -56 104 104\" aria-hidden=\"true\">");
        svg_key_write_sample(svg, key, i);
        html_add_between(html, "</svg>", svg_key_word(key, i), "</li>\n");
    }
    buffer_add(html->out, "</ul>\n");
}

static void add_key(const struct html *html, const struct svg *svg, const struct judgement *judgement)
{
    const struct animation *animation = judgement->animation;
    struct svg_key key = {0};
    svg_key_note_shapes(svg, &key, animation->ground.shapes, animation->ground.shape_count, NULL);
    for (const struct drawn_frame *frame = animation->frames; frame < animation->frames + animation->frame_count;
         frame++) {
        svg_key_note_shapes(svg, &key, frame->shapes, frame->shape_count, NULL);
        for (size_t i = 0; i < frame->change_count; i++) {
            if (frame->changes[i].piece)
                svg_key_note_piece(svg, &key, frame->changes[i].piece);
        }
    }
    for (size_t i = 0; i < judgement->finding_count; i++) {
        if (judgement->findings[i].illustration)
            svg_key_note_cause(svg, &key, &judgement->findings[i].illustration->cause);
    }
    html_write(html, "<details id=\"key\"><summary>%s</summary>\n", MSG("Key"));
    html_add_key_list(html, svg, &key);
    html_write(
        html, "<p class=\"keys quiet\">%s</p>\n</details>\n",
        MSG("Keys: ← → phase or step, with Shift one event; T next turn, with Shift the one before; N and P next and "
            "previous finding; + − zoom, 0 whole map. Drag to move the map, and click a counter to read it; or Tab to "
            "the map, and use the arrow keys and Enter."));
}

struct step_unit {
    const char *kind; /* for the script */
    const char *name, *previous, *next;
};

/* Where the record counts steps, these take the place of phases. */
static void add_step_buttons(const struct html *html, const struct animation *animation)
{
    static const struct step_unit phase = {"phase", N_("Phase"), N_("Previous phase"), N_("Next phase")};
    static const struct step_unit step = {"phase", N_("Step"), N_("Previous step"), N_("Next step")};
    const struct step_unit units[] = {{"turn", N_("Turn"), N_("Previous turn"), N_("Next turn")},
                                      animation->frames[animation->frame_count - 1].clock.step > 0 ? step : phase,
                                      {"event", N_("Event"), N_("Previous event"), N_("Next event")}};
    for (size_t i = 0; i < COUNT_OF(units); i++)
        html_write(html,
                   "<button type=\"button\" data-step=\"%s\" data-by=\"-1\" aria-label=\"%s\">&#8249; %s</button>\n",
                   units[i].kind, MSG_MARKED(units[i].previous), MSG_MARKED(units[i].name));
    for (size_t i = COUNT_OF(units); i-- > 0;)
        html_write(html,
                   "<button type=\"button\" data-step=\"%s\" data-by=\"1\" aria-label=\"%s\">%s &#8250;</button>\n",
                   units[i].kind, MSG_MARKED(units[i].next), MSG_MARKED(units[i].name));
}

static void add_controls(const struct html *html, const struct animation *animation)
{
    html_write(html,
               "<div id=\"zoom\" hidden>\n"
               "  <button type=\"button\" id=\"zoom-in\" title=\"%s\" aria-label=\"%s\">+</button>\n"
               "  <button type=\"button\" id=\"zoom-out\" title=\"%s\" aria-label=\"%s\">&#8722;</button>\n"
               "  <button type=\"button\" id=\"zoom-fit\" title=\"%s\" aria-label=\"%s\"><svg viewBox=\"0 0 16 16\">"
               "<path d=\"M1 6V1h5M10 1h5v5M15 10v5h-5M6 15H1v-5\"/></svg></button>\n"
               "</div>\n</div>\n",
               MSG("Zoom in"), MSG("Zoom in"), MSG("Zoom out"), MSG("Zoom out"), MSG("Whole map"), MSG("Whole map"));
    html_write(
        html,
        "<noscript><p class=\"notice\">%s</p></noscript>\n<div id=\"timeline\" hidden>\n"
        "  <p id=\"moment\" aria-live=\"polite\"><b id=\"clock\"></b> <span id=\"event\"><span id=\"names\"></span> "
        "<code id=\"statement\" data-phrase=\"%s\"></code></span></p>\n"
        "  <div id=\"track\"><div id=\"ticks\"></div>"
        "<input id=\"slider\" type=\"range\" min=\"0\" value=\"0\" aria-label=\"%s\"></div>\n  <div id=\"steps\">\n",
        MSG("The counters appear only with JavaScript. Open this file in a browser to see them."),
        MSG("line %s:", "%s"), MSG("Moment of the game"));
    add_step_buttons(html, animation);
    buffer_add(html->out, "</div>\n</div>\n");
}

void html_add_map(const struct html *html, const struct judgement *judgement)
{
    const struct animation *animation = judgement->animation;
    struct svg svg = {html->out, &animation->settled_ground, html->language, html->scratch};
    html_write(html,
               "<section id=\"stage\" aria-label=\"%s\">\n<div id=\"map\" role=\"application\" aria-label=\"%s\" "
               "aria-describedby=\"map-keys\"><div id=\"sheet\">\n"
               "<svg id=\"ground\" class=\"hx\" aria-hidden=\"true\" viewBox=\"",
               MSG("Map"), MSG("Map"));
    struct drawn_bounds whole = drawn_bounds_widened(animation_bounds(animation, html->scratch), svg.ground->scale / 5);
    svg_write_box(&svg, svg_widen_view(&svg, whole, NULL, 0));
    buffer_add(html->out, "\"><g id=\"terrain\">\n");
    svg_write_shapes(&svg, svg.ground->shapes, svg.ground->shape_count, SVG_BOTH_LAYERS, NULL);
    html_write(html,
               "</g><g id=\"place-names\"></g></svg>\n<svg id=\"position\" class=\"hx\" role=\"img\" aria-label=\"%s\">"
               "<g id=\"below\"></g><g id=\"pieces\"></g><g id=\"above\"></g><g id=\"cursor\"></g></svg>\n</div>\n"
               "<p id=\"map-keys\">%s</p>\n",
               MSG("Map"), MSG("Arrow keys move, with Shift further. Enter reads what stands there."));
    add_controls(html, animation);
    if (animation->skips_events)
        html_write(html, "<p class=\"quiet skips\">%s</p>\n",
                   MSG("This game is long: late in it, only phases and findings can be stepped to."));
    add_key(html, &svg, judgement);
    html_write(html,
               "</section>\n<aside id=\"inspector\" aria-label=\"%s\" hidden><button type=\"button\" title=\"%s\" "
               "aria-label=\"%s\">&#215;</button>"
               "<div id=\"stack\" tabindex=\"0\" aria-live=\"polite\"></div></aside>\n",
               MSG("What stands there"), MSG("Close (Esc)"), MSG("Close (Esc)"));
}

/* Pieces of markup, each kept once and known by its place. */
struct pool {
    struct buffer text;
    struct table by_hash;
    size_t count;
};

struct pooled {
    size_t place, start, length;
};

/* Empties `markup`. */
static size_t pool_take(struct pool *pool, struct buffer *markup, struct arena *scratch)
{
    uint64_t hash = html_hash(buffer_text(markup));
    struct pooled *known = table_find_number(&pool->by_hash, hash);
    scratch->failed = scratch->failed || markup->failed || pool->text.failed;
    if (!scratch->failed && (!known || known->length != markup->length ||
                             memcmp(pool->text.bytes + known->start, markup->bytes, markup->length) != 0)) {
        known = arena_alloc(scratch, sizeof *known);
        if (known && table_put_number(&pool->by_hash, scratch, hash, known))
            *known = (struct pooled){pool->count++, pool->text.length, markup->length};
        buffer_format(&pool->text, "%s\n", buffer_text(markup));
    }
    buffer_truncate(markup, 0);
    return known ? known->place : 0;
}

static void pool_finish(const struct html *html, struct pool *pool, const char *before, const char *after)
{
    buffer_format(html->out, "%s%s%s", before, buffer_text(&pool->text), after);
    html->out->failed = html->out->failed || pool->text.failed;
    buffer_free(&pool->text);
}

struct animation_writer {
    const struct html *html;
    struct buffer markup;
    struct html into_markup;
    struct svg svg; /* also into `markup` */
    struct pool drawings, texts;
};

static const char *term(const struct html *html, const char *word)
{
    return language_word(html->language, "drawn", word);
}

static void describe_piece(const struct html *html, const struct drawing *ground, const struct drawn_piece *piece)
{
    html_add_between(html, "<p><b>", piece->name ? piece->name : piece->id, "</b>");
    html_add_between(html, " (", piece->name ? piece->id : NULL, ")");
    const char *side = drawing_side_name(ground, piece);
    html_add_between(html, " &#183; ", side ? language_word(html->language, "side", side) : NULL, "");
    html_add_between(html, " &#183; ", term(html, piece->kind), "");
    for (size_t i = 0; i < DRAWN_TRAITS && piece->traits[i].name; i++) {
        const struct drawn_trait *trait = &piece->traits[i];
        html_add_between(html, " &#183; ",
                         language_word(html->language, trait->kind ? trait->kind : "drawn", trait->name), "");
        html_add_between(html, ": ",
                         language_word(html->language, trait->kind ? trait->kind : trait->name, trait->value), "");
        html_add_between(html, ": ", sentence_of(html->scratch, html->language, trait->wording), "");
    }
    buffer_add(html->out, "</p>");
}

/* A look with a badge only names the plain one, so that a unit is not written out again for each of its orders. */
static size_t take_look(struct animation_writer *writer, const struct drawn_piece *piece)
{
    struct drawn_piece steady = *piece;
    steady.order = DRAWN_STEADY;
    svg_write_look(&writer->svg, &steady);
    size_t plain = pool_take(&writer->drawings, &writer->markup, writer->html->scratch);
    if (piece->order == DRAWN_STEADY)
        return plain;
    buffer_format(&writer->markup, "<g data-on=\"%zu\">", plain);
    svg_write_badge(&writer->svg, piece);
    buffer_add(&writer->markup, "</g>");
    return pool_take(&writer->drawings, &writer->markup, writer->html->scratch);
}

static void add_change(struct animation_writer *writer, const struct piece_change *change)
{
    const struct html *html = writer->html;
    const struct drawn_piece *piece = change->piece;
    buffer_format(html->out, "[%lu", (unsigned long)change->number);
    if (piece) {
        size_t look = take_look(writer, piece);
        describe_piece(&writer->into_markup, writer->svg.ground, piece);
        size_t description = pool_take(&writer->texts, &writer->markup, html->scratch);
        buffer_format(html->out, ",%ld,%ld,%d,%zu,%zu", svg_length(&writer->svg, piece->at.x),
                      svg_length(&writer->svg, piece->at.y), piece->level, look, description);
        if (piece->row_pitch != 0)
            buffer_format(html->out, ",%ld", svg_length(&writer->svg, piece->row_pitch));
    }
    buffer_add_char(html->out, ']');
}

static void add_frame(struct animation_writer *writer, const struct drawn_frame *frame, bool is_first)
{
    const struct html *html = writer->html;
    buffer_add(&writer->markup, "<p>");
    if (is_first)
        html_write(&writer->into_markup, "%s", MSG("Set-up"));
    else
        svg_write_clock(&writer->svg, &frame->clock);
    buffer_add(&writer->markup, "</p>");
    size_t clock = pool_take(&writer->texts, &writer->markup, html->scratch);
    buffer_add(&writer->markup, "<g><g>");
    svg_write_shapes(&writer->svg, frame->shapes, frame->shape_count, SVG_BELOW_PIECES, NULL);
    buffer_add(&writer->markup, "</g><g>");
    svg_write_shapes(&writer->svg, frame->shapes, frame->shape_count, SVG_ABOVE_PIECES, NULL);
    buffer_add(&writer->markup, "</g></g>");
    size_t shapes = pool_take(&writer->drawings, &writer->markup, html->scratch);
    buffer_format(html->out, "[%d,%zu,%zu,%d,", frame->clock.turn, clock, shapes, frame->line);
    html_add_json_text(html->out, frame->statement);
    buffer_add(html->out, ",[");
    for (size_t i = 0; i < frame->change_count; i++) {
        buffer_add(html->out, i > 0 ? "," : "");
        add_change(writer, &frame->changes[i]);
    }
    html_write(&writer->into_markup, "<p>%s</p>", frame->caption);
    buffer_format(html->out, "],%zu,%zu]", pool_take(&writer->texts, &writer->markup, html->scratch), frame->events);
}

static void add_place(struct animation_writer *writer, const struct drawn_place *place)
{
    const struct html *html = writer->html;
    html_write(&writer->into_markup, "<p>%s</p>", term(html, place->ground));
    buffer_format(html->out, "[%ld,%ld,%zu,", svg_length(&writer->svg, place->at.x),
                  svg_length(&writer->svg, place->at.y), pool_take(&writer->texts, &writer->markup, html->scratch));
    html_add_json_text(html->out, place->name);
    buffer_add_char(html->out, ']');
}

/* The script's type FrameData describes this. */
void html_add_animation(const struct html *html, const struct animation *animation)
{
    struct animation_writer writer = {html};
    writer.into_markup = (struct html){&writer.markup, html->language, html->scratch};
    writer.svg = (struct svg){&writer.markup, &animation->ground, html->language, html->scratch};
    buffer_add(html->out, "<script id=\"frame-data\" type=\"application/json\">{\"frames\":[");
    for (size_t i = 0; i < animation->frame_count; i++) {
        buffer_add(html->out, i > 0 ? ",\n" : "\n");
        add_frame(&writer, &animation->frames[i], i == 0);
    }
    buffer_add(html->out, "],\n\"places\":[");
    for (size_t i = 0; i < animation->ground.place_count; i++) {
        buffer_add(html->out, i == 0 ? "" : i % 16 == 0 ? ",\n" : ",");
        add_place(&writer, &animation->ground.places[i]);
    }
    buffer_add(html->out, "]}</script>\n");
    pool_finish(html, &writer.drawings, "<template id=\"drawings\"><svg>\n", "</svg></template>\n");
    pool_finish(html, &writer.texts, "<template id=\"texts\"><div>\n", "</div></template>\n");
    buffer_free(&writer.markup);
}
