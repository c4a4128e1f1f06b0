/* All that can be put on the map, painted on it or done by a unit, from the game file. */
#include "games/hex/draw/draw.h"
#include "position/beginning.h"
#include "report/position/parts.h"

static const double sample_size = 0.72;

struct palette {
    const struct position_report *report;
    const struct hex_form *form;
    struct buffer markup;
    struct svg svg;
};

static void add_counters(struct palette *palette)
{
    struct json *json = palette->report->json;
    const struct battle *battle = draft_battle(palette->report->game);
    json_open(json, "sides", '[', true);
    for (uint32_t side = 0; side < battle->side_count; side++) {
        json_open(json, NULL, '{', true);
        json_text(json, "name", battle->sides[side].name);
        json_text(json, "label", language_word(json->language, "side", battle->sides[side].name));
        json_open(json, "arms", '[', true);
        for (int arm = 0; arm < palette->form->arm_count; arm++) {
            json_open(json, NULL, '{', true);
            json_text(json, "name", palette->form->arm_words[arm]);
            json_text(json, "label", form_word(palette->report, "drawn", palette->form->arm_words[arm]));
            svg_write_look(&palette->svg, &(struct drawn_piece){.side = (int)side,
                                                                .symbol = palette->form->arms[arm].symbol,
                                                                .width = sample_size,
                                                                .height = sample_size});
            json_move_markup(json, "sample", &palette->markup);
            json_close(json, '}');
        }
        json_close(json, ']');
        json_close(json, '}');
    }
    json_close(json, ']');
}

struct brush {
    const char *group; /* "terrain", "hexside" or "other" */
    int code;          /* of its verb */
    const char *word;  /* the option that it paints; NULL if it has none, or the user gives that */
    struct ground_form look;
    bool has_look;
};

static void add_sample(struct palette *palette, const struct brush *brush)
{
    bool is_line = brush->look.style >= DRAWN_GRID && brush->look.style <= DRAWN_BRIDGE;
    struct drawn_shape shape = {is_line ? DRAWN_LINE : DRAWN_AREA, brush->look.style, "", .colour = brush->look.colour};
    struct svg_key key = {0};
    svg_key_note_shapes(&palette->svg, &key, &shape, brush->has_look, NULL);
    if (key.count > 0)
        svg_key_write_sample(&palette->svg, &key, 0);
    json_move_markup(palette->report->json, "sample", &palette->markup);
}

static void add_brush(struct palette *palette, struct brush brush)
{
    const struct position_report *report = palette->report;
    struct json *json = report->json;
    const struct verb *verb = draft_verb(report->game->draft, brush.code);
    bool is_of_sides = brush.code == VERB_HEXSIDE || brush.code == VERB_BRIDGE;
    json_open(json, NULL, '{', true);
    json_text(json, "group", brush.group);
    json_text(json, "verb", verb->name);
    json_text(json, "label",
              brush.word ? form_word(report, "drawn", brush.word) : form_word(report, "form", verb->name));
    json_text(json, "paints", !is_of_sides ? "hexes" : brush.look.leads_across ? "across" : "along");
    add_sample(palette, &brush);
    json_open(json, "values", '{', true);
    if (brush.word)
        json_text(json, verb->fields[0].name, brush.word);
    json_close(json, '}');
    json_open(json, "fields", '[', true);
    for (int field = 0; !brush.word && field < (int)verb_field_count(verb); field++) {
        if (verb->fields[field].type != FIELD_CELL)
            form_add_field(report, (struct form_field){verb, field, .near = NOBODY});
    }
    json_close(json, ']');
    json_close(json, '}');
}

/* A game that has roads or bridges as hexsides has no use for the board's own. */
static void add_unless_hexside(struct palette *palette, struct brush brush)
{
    if (text_index(palette->form->hexside_words, draft_verb(palette->report->game->draft, brush.code)->name) < 0)
        add_brush(palette, brush);
}

static void add_brushes(struct palette *palette)
{
    const struct hex_form *form = palette->form;
    json_open(palette->report->json, "brushes", '[', true);
    for (int i = 0; i < form->terrain_count; i++)
        add_brush(palette, (struct brush){"terrain", VERB_TERRAIN, form->terrain_words[i], form->terrains[i], true});
    add_brush(palette, (struct brush){"terrain", VERB_UNCHARTED, NULL, {DRAWN_UNCHARTED}, true});
    for (int i = 0; i < form->hexside_count; i++)
        add_brush(palette, (struct brush){"hexside", VERB_HEXSIDE, form->hexside_words[i], form->hexsides[i], true});
    add_unless_hexside(palette,
                       (struct brush){"hexside", VERB_BRIDGE, NULL, {DRAWN_BRIDGE, .leads_across = true}, true});
    add_unless_hexside(palette, (struct brush){"other", VERB_ROAD, NULL, {DRAWN_ROAD}, true});
    add_brush(palette, (struct brush){"other", VERB_ELEVATION, NULL, {DRAWN_CONTOUR}, true});
    add_brush(palette, (struct brush){"other", VERB_AREA, NULL, {DRAWN_LIMIT}, true});
    if (form->has_clock && !palette->report->is_only_map)
        add_brush(palette, (struct brush){"other", VERB_BURNING, NULL, {DRAWN_BURNING}, true});
    for (int place = BOARD_ATTRIBUTES; place < form->attribute_count; place++) {
        if (form->attributes[place].owner == TYPE_HEX)
            add_brush(palette, (struct brush){"other", VERB_OF_ATTRIBUTE + place});
    }
    json_close(palette->report->json, ']');
}

static void note_areas(const struct draft *draft, struct word_list *names, struct arena *arena)
{
    for (size_t line = 0; line < draft->count; line++) {
        if (statement_has_code(draft_at(draft, line), VERB_AREA))
            word_set_add(names, arena, item_at(draft_at(draft, line), AREA_FIELD_NAME)->text);
    }
}

static void add_area_names(const struct position_report *report)
{
    struct errors ignored = {report->scratch};
    struct draft starter = {&ignored, report->game->draft->path};
    struct word_list names = {0};
    note_areas(report->game->draft, &names, report->scratch);
    if (beginning_read_starter(&starter, report->game->draft->game, &report->game->options.input))
        note_areas(&starter, &names, report->scratch);
    json_words(report->json, "areas", names, true);
}

/* Whether the game file has this unit make such attacks. It says nothing of some. */
static bool is_suited(const struct battle *battle, uint32_t unit, const struct event_form *event)
{
    bool is_named = false;
    for (size_t i = 0; i < battle->form->attack_ahead_count; i++) {
        const struct attack_in_thought *attack = &battle->form->attacks_ahead[i];
        if (attack->event == event->verb->code && unit_passes(battle->tables, unit, attack->by))
            return true;
        is_named = is_named || attack->event == event->verb->code;
    }
    return !is_named;
}

/* The attack whose targets are shown unasked, or UNSTATED. */
static int find_usual_attack(const struct battle *battle, uint32_t unit)
{
    for (size_t i = 0; i < battle->form->attack_ahead_count; i++) {
        if (unit_passes(battle->tables, unit, battle->form->attacks_ahead[i].by))
            return battle->form->attacks_ahead[i].event;
    }
    return UNSTATED;
}

/* An event with a target is made at once, unless it cannot do without further values. */
static bool needs_form(const struct event_form *event)
{
    for (int field = 0; field < (int)verb_field_count(event->verb); field++) {
        if (!act_fills(event, field) &&
            (act_target_of(event) == TARGET_NONE || !(event->verb->fields[field].style & FIELD_OPTIONAL)))
            return true;
    }
    return false;
}

static void add_action(const struct position_report *report, uint32_t unit, const struct event_form *event)
{
    static const char *const targets[] = {[TARGET_HEX] = "hex", [TARGET_PATH] = "path", [TARGET_ENEMY] = "enemy"};
    const struct battle *battle = draft_battle(report->game);
    enum act_target target = act_target_of(event);
    struct json *json = report->json;
    json_open(json, NULL, '{', true);
    json_text(json, "verb", event->verb->name);
    json_text(json, "label", form_word(report, "form", event->verb->name));
    json_text(json, "target", targets[target]);
    json_truth(json, "isMinor",
               target == TARGET_NONE || event->is_forced || event_has(event, EFFECT_PLACE) ||
                   !is_suited(battle, unit, event));
    json_truth(json, "isUsual",
               event->verb == battle->form->notation.events[PLAIN_MOVE].verb ||
                   event->verb->code == find_usual_attack(battle, unit));
    json_open(json, "fields", '[', true);
    for (int field = 0; needs_form(event) && field < (int)verb_field_count(event->verb); field++) {
        if (!act_fills(event, field))
            form_add_field(report, (struct form_field){event->verb, field, .near = unit});
    }
    json_close(json, ']');
    json_close(json, '}');
}

/* Each with the way from the middle of a hex to its handle. */
static void add_facings(const struct palette *palette)
{
    static const double reach = 0.56;
    struct json *json = palette->report->json;
    const struct board *board = draft_battle(palette->report->game)->board;
    json_open(json, "facings", '[', true);
    for (int direction = 0; direction < HEX_DIRECTIONS; direction++) {
        struct drawn_point at = board_point_toward((struct drawn_point){0}, direction, reach);
        if (grid_points_at_side(board->grid, direction) != board->faces_sides)
            continue;
        json_open(json, NULL, '{', true);
        json_text(json, "value", palette->form->directions[direction]);
        json_number(json, "x", svg_length(&palette->svg, at.x));
        json_number(json, "y", svg_length(&palette->svg, at.y));
        json_number(json, "angle", direction * 360 / HEX_DIRECTIONS);
        json_close(json, '}');
    }
    json_close(json, ']');
}

void position_add_palette(const struct position_report *report)
{
    struct json *json = report->json;
    struct palette palette = {report, draft_battle(report->game)->form};
    palette.svg = (struct svg){&palette.markup, &report->game->replay->outcome.judgement.animation->ground,
                               json->language, report->scratch};
    json_open(json, "palette", '{', true);
    add_counters(&palette);
    add_brushes(&palette);
    add_area_names(report);
    json_close(json, '}');
    add_facings(&palette);
    json_open(json, "actions", '[', true);
    uint32_t unit = report->view.unit ? roster_find_id(&draft_battle(report->game)->roster, report->view.unit) : NOBODY;
    for (int i = 0; unit != NOBODY && i < palette.form->event_count; i++) {
        if (palette.form->events[i].units != UNSTATED)
            add_action(report, unit, &palette.form->events[i]);
    }
    json_close(json, ']');
}
