/* The units, the event that is being applied, and the cause of a finding, as drawings. */
#include "games/hex/draw/draw.h"

#include "games/hex/fog/sight.h"

#include <inttypes.h>
#include <math.h>

static const double counter_size = 0.58;
static const double stack_step = 0.06;

static void draw_ground(const void *game, struct drawing *ground)
{
    const struct battle *battle = game;
    ground->scale = 1;
    for (uint32_t side = 0; side < battle->side_count; side++)
        ground->sides[side] = battle->sides[side].name;
    if (!ground->is_bare)
        board_draw(battle->tables, ground);
}

static bool lies_under(const struct hex_tables *tables, uint32_t one, uint32_t other)
{
    int difference = unit_arm_form(tables, one)->level - unit_arm_form(tables, other)->level;
    return difference != 0 ? difference < 0 : one > other;
}

static void stack_up(const void *game, struct drawn_piece *pieces, size_t count)
{
    enum { MOST_STEPS = 4, MOST_COUNTED = 64 };
    const struct battle *battle = game;
    for (struct drawn_piece *piece = pieces; piece < pieces + count; piece++) {
        int others = 0;
        for (const struct drawn_piece *other = pieces; other < pieces + count && others < MOST_COUNTED; other++) {
            others += other != piece;
            piece->level += other != piece && lies_under(battle->tables, other->number, piece->number);
        }
        double step = others > MOST_STEPS ? stack_step * MOST_STEPS / others : stack_step;
        double shift = (others / 2.0 - piece->level) * step;
        piece->at.x += shift;
        piece->at.y += shift;
    }
}

/* NULL if there is nothing to show. */
static const char *spell(struct datum datum, struct arena *arena)
{
    return datum.kind == DATUM_NUMBER ? arena_format(arena, "%" PRId64, datum.number) : datum.text;
}

static const char *caption_of(const struct battle *battle, uint32_t unit, struct arena *arena)
{
    const struct counter_form *counter = &battle->form->counter;
    const char *caption = NULL;
    for (size_t i = 0; i < counter->caption_count && (!caption || counter->joins_captions); i++) {
        struct shown_value shown = {.attribute = counter->captions[i]};
        const char *text = spell(battle_show_value(battle, unit, &shown, arena), arena);
        caption = caption && text ? arena_format(arena, "%s-%s", caption, text) : text ? text : caption;
    }
    return caption;
}

static void add_traits(const struct battle *battle, uint32_t unit, struct drawn_piece *piece, struct arena *arena)
{
    struct shown_values traits = battle->form->counter.traits;
    for (const struct shown_value *trait = traits.items; traits.count > 0; trait++, traits.count--) {
        struct datum value = battle_show_value(battle, unit, trait, arena);
        const char *text = spell(value, arena);
        if (text || (value.kind == DATUM_TRUTH && value.number))
            drawn_piece_add_trait(piece, trait->name, text);
    }
}

static void add_badge(const struct battle *battle, uint32_t unit, struct drawn_piece *piece)
{
    const struct counter_form *counter = &battle->form->counter;
    value_word word = counter->badge == UNSTATED ? WORD_NONE : attribute_word(battle->tables, counter->badge, unit);
    if (word == WORD_NONE)
        return;
    piece->order = word == WORD_UNKNOWN ? DRAWN_ORDER_UNKNOWN : counter->badges[word];
    piece->order_word =
        word == WORD_UNKNOWN ? counter->badge_unknown : battle->form->attributes[counter->badge].options[word];
}

static bool draw_unit(const void *game, uint32_t unit, struct drawn_piece *piece, struct arena *arena)
{
    const struct battle *battle = game;
    const struct hex_tables *tables = battle->tables;
    if (!unit_is_on_map(tables, unit))
        return false;
    bool is_known = !unit_is_arm_unknown(tables, unit);
    int facing = unit_facing(tables, unit);
    *piece = (struct drawn_piece){
        .number = unit,
        .id = battle->roster.units[unit].id,
        .name = column_text(tables->name, unit),
        .side = (int)unit_side(tables, unit),
        .symbol = is_known ? unit_arm_form(tables, unit)->symbol : DRAWN_PLAIN,
        .kind = is_known ? battle->form->arm_words[unit_arm(tables, unit)] : NULL,
        .is_hidden = truth_in(tables->hidden, unit),
        .has_facing = facing != UNSTATED,
        .facing = facing != UNSTATED ? facing * 360.0 / HEX_DIRECTIONS : 0,
        .at = board_middle(battle->board, unit_hex(tables, unit)),
        .group = unit_hex(tables, unit) + 1,
        .width = counter_size,
        .height = counter_size,
        .caption = caption_of(battle, unit, arena),
    };
    piece->caption = piece->caption || is_known ? piece->caption : piece->name;
    add_badge(battle, unit, piece);
    add_traits(battle, unit, piece, arena);
    return true;
}

static struct piece_rows find_pieces(void *game)
{
    struct battle *battle = game;
    return (struct piece_rows){&battle->store, TYPE_UNIT, battle->roster.count};
}

static void look_up(const void *game, const struct field *field, const struct item *item, struct named_values *found)
{
    const struct battle *battle = game;
    struct arena scratch = {0};
    struct errors ignored = {&scratch};
    struct index_list units = {0};
    if (battle_has_map(battle) && field->type == FIELD_UNIT)
        roster_find(&battle->roster, item, request_position(), &units, &ignored);
    for (size_t i = 0; i < units.count; i++)
        named_values_add(found, unit_id(battle->tables, units.items[i]),
                         column_text(battle->tables->name, units.items[i]));
    arena_free_scratch(&scratch, found->arena);
    uint32_t cell = field->type == FIELD_CELL && !item->text
                        ? board_cell_at(battle->board, (struct offset){item->x, item->y})
                        : NOWHERE;
    if (cell != NOWHERE)
        named_values_add(found, board_spell_cell(battle->board, cell, found->arena), NULL);
}

/* The way of a unit, or its attack. `target` is a unit that stands at the end, or NOBODY. */
struct arrow {
    enum drawn_style style;
    uint32_t unit, target;
    uint32_t from;
    const uint32_t *cells;
    size_t count;
};

/* It keeps clear of the counters at its ends. */
static void draw_arrow(const struct battle *battle, struct arrow arrow, struct drawing *drawing)
{
    const double aside = 0.38;
    const struct board *board = battle->board;
    const uint32_t *cells = arrow.cells;
    size_t count = arrow.count;
    int last_step = count == 0 ? 0 : board_distance(board, count > 1 ? cells[count - 2] : arrow.from, cells[count - 1]);
    struct drawn_point *points = last_step > 0 ? arena_array(drawing->arena, count + 1, sizeof *points) : NULL;
    if (!points)
        return;
    for (size_t i = 0; i <= count; i++)
        points[i] = board_middle(board, i == 0 ? arrow.from : cells[i - 1]);
    struct drawn_point end = points[count];
    points[count] = drawn_point_between(end, points[count - 1], (arrow.style == DRAWN_MOVE ? 0.5 : 0.34) / last_step);
    if (arrow.style == DRAWN_ATTACK)
        points[0] = drawn_point_between(points[0], end, 0.26 / last_step);
    /* Straight above and below a counter stand its hex's name and its id. */
    if (fabs(end.x - points[count - 1].x) < fabs(end.y - points[count - 1].y) / 4) {
        points[count] = (struct drawn_point){end.x + aside, end.y + copysign(0.3, points[count].y - end.y)};
        points[0].x += arrow.style == DRAWN_ATTACK ? aside : 0;
    }
    drawing_add_shape(
        drawing, (struct drawn_shape){DRAWN_ARROW, arrow.style, arrow.style == DRAWN_MOVE ? "move" : "attack",
                                      .points = points, count + 1,
                                      .ids = {unit_id(battle->tables, arrow.unit),
                                              arrow.target == NOBODY ? NULL : unit_id(battle->tables, arrow.target)}});
}

static void draw_attack(const struct battle *battle, uint32_t unit, struct drawing *drawing)
{
    const struct event *event = battle->event;
    uint32_t from = unit_cell(battle->tables, unit);
    if (event->hex != NOWHERE)
        draw_arrow(battle, (struct arrow){DRAWN_ATTACK, unit, NOBODY, from, &event->hex, 1}, drawing);
    for (size_t i = 0; i < event->opponents.count; i++) {
        uint32_t cell = unit_cell(battle->tables, event->opponents.items[i]);
        draw_arrow(battle, (struct arrow){DRAWN_ATTACK, unit, event->opponents.items[i], from, &cell, 1}, drawing);
    }
}

static void draw_event(const struct battle *battle, struct drawing *drawing)
{
    const struct event *event = battle->event;
    /* Some rules are judged before the units move. */
    const struct column *starts = battle->trigger == TRIGGER_EVENT ? battle->tables->hex : battle->tables->origin;
    for (size_t i = 0; i < event->actors.count; i++) {
        uint32_t unit = event->actors.items[i];
        if (event_has(event->form, EFFECT_ATTACK))
            draw_attack(battle, unit, drawing);
        else
            draw_arrow(battle,
                       (struct arrow){DRAWN_MOVE, unit, NOBODY, (uint32_t)column_get(starts, unit, 0),
                                      event->path.items, event->path.count},
                       drawing);
    }
}

static void draw_fires(const struct battle *battle, struct drawing *position)
{
    struct index_list cells = {0};
    for (size_t i = 0; battle->clock.is_night && i < battle->burning.count; i++) {
        if (cell_is_burning(battle->tables, battle->burning.items[i]))
            index_list_add(&cells, position->arena, battle->burning.items[i]);
    }
    index_list_sort(&cells);
    for (size_t i = 0; i < cells.count; i++)
        board_draw_cell(battle->board, cells.items[i], DRAWN_BURNING, "burning", position);
}

static void draw_position(const void *game, const struct statement *cause, struct drawing *position)
{
    const struct battle *battle = game;
    position->clock = (struct drawn_clock){battle->clock.turn, clock_message(&battle->clock, position->arena)};
    if (battle->phase.is_open && battle->has_play) {
        position->clock.side = battle->sides[battle->phase.side].name;
        if (!battle->form->phases[battle->phase.kind].is_whole_turn)
            position->clock.phase =
                message_keep(position->arena, MSG_WORD("phase", battle->form->phase_words[battle->phase.kind]));
    }
    draw_fires(battle, position);
    if (cause && battle->event->form && cause->verb == battle->event->form->verb)
        draw_event(battle, position);
}

static uint32_t cell_of_member(const struct battle *battle, struct value units, size_t index)
{
    return unit_cell(battle->tables, units.members[index].thing);
}

/* The line to the first unit or place whose distance is the number that was measured. */
static void draw_distance(const struct battle *battle, const struct involvement *involved, struct drawing *cause)
{
    size_t units = involved->others.count;
    for (size_t i = 0; involved->culprits.count > 0 && i < units + involved->places.count; i++) {
        uint32_t from = cell_of_member(battle, involved->culprits, 0);
        uint32_t to =
            i < units ? cell_of_member(battle, involved->others, i) : involved->places.members[i - units].thing;
        int distance = from == NOWHERE || to == NOWHERE ? 0 : board_distance(battle->board, from, to);
        if (distance > 1 && distance == involved->measured) {
            drawing_add_measure(cause, MSG("%d hexes", distance), board_middle(battle->board, from),
                                board_middle(battle->board, to));
            return;
        }
    }
}

static void draw_way(const struct board *board, struct value hexes, struct drawing *cause)
{
    for (size_t i = 1; i < hexes.count; i++)
        drawing_add_line(cause, DRAWN_MEASURE, "the way that was measured",
                         board_middle(board, hexes.members[i - 1].thing), board_middle(board, hexes.members[i].thing));
}

/* Any unit may bar a way or narrow a reach, and any may have set houses on fire. */
static void mark_resting_on_all(struct drawing *cause, size_t first, bool rests_on_all)
{
    for (size_t i = first; i < cause->shape_count; i++)
        cause->shapes[i].rests_on_all = rests_on_all;
}

static void draw_cause(const void *game, const struct involvement *involved, const struct finding *finding,
                       struct drawing *cause)
{
    const struct battle *battle = game;
    const struct board *board = battle->board;
    size_t first = cause->shape_count;
    board_draw_region(board, involved->allowed, DRAWN_LIMIT, "the rule's limit", cause);
    mark_resting_on_all(cause, first, involved->are_places_a_way);
    first = cause->shape_count;
    for (size_t i = 0; i < involved->burning.count; i++)
        board_draw_cell(board, involved->burning.members[i].thing, DRAWN_BURNING, "burning", cause);
    mark_resting_on_all(cause, first, true);
    draw_reasons(battle, involved, cause);
    first = cause->shape_count;
    for (size_t i = 0; i < involved->places.count; i++)
        board_draw_cell(board, involved->places.members[i].thing, DRAWN_MARKED, "named by the rule", cause);
    if (involved->are_places_a_way)
        draw_way(board, involved->places, cause);
    mark_resting_on_all(cause, first, involved->are_places_a_way);
    for (size_t i = 0; i < involved->culprits.count; i++) {
        uint32_t unit = involved->culprits.members[i].thing;
        uint32_t cell = unit_cell(battle->tables, unit);
        uint32_t start = unit_cell(battle->tables->at_start, unit);
        if (unit_whereabouts(battle->tables, unit) == UNIT_GONE && cell != NOWHERE)
            board_draw_cell(board, cell, DRAWN_MARKED, "named by the rule", cause);
        else if (battle->trigger >= TRIGGER_POSITION && !finding->is_of_its_line &&
                 unit_has_moved(battle->tables, unit) && start != NOWHERE)
            draw_arrow(battle, (struct arrow){DRAWN_MOVE, unit, NOBODY, start, &cell, 1}, cause);
    }
    if (involved->are_places_a_way && involved->places.count > 1)
        return;
    if (battle->trigger == TRIGGER_OF_VERB && !battle->event->is_automatic)
        draw_event(battle, cause);
    draw_distance(battle, involved, cause);
}

const struct game_drawing hex_game_drawing = {draw_ground,   find_pieces, {draw_unit, stack_up}, look_up,
                                              draw_position, draw_cause,  sight_mark_unseen};
