/* The units, the event that is being applied, and the cause of a finding, as drawings. */
#include "games/hex/draw/draw.h"

static const double counter_size = 0.58;
static const double stack_step = 0.06;

static void draw_ground(const void *game, struct drawing *ground)
{
    const struct battle *battle = game;
    ground->scale = 1;
    for (uint32_t side = 0; side < battle->side_count; side++)
        ground->sides[side] = battle->sides[side].name;
    board_draw(&battle->board, ground);
}

static void add_stated(struct drawn_piece *piece, const char *name, const char *value)
{
    if (value)
        drawn_piece_add_trait(piece, name, value);
}

/* In a stack, the units that fight lie on top. */
static bool lies_under(const struct battle *battle, uint32_t one, uint32_t other)
{
    static const int heights[] = {[ARM_WAGON] = 0,     [ARM_OFFICER] = 1, [ARM_SKIRMISHER] = 2,
                                  [ARM_ARTILLERY] = 3, [ARM_CAVALRY] = 4, [ARM_INFANTRY] = 5};
    int difference = heights[battle->roster.units[one].arm] - heights[battle->roster.units[other].arm];
    return difference != 0 ? difference < 0 : one > other;
}

static void place_in_stack(const struct battle *battle, uint32_t index, struct drawn_piece *piece)
{
    enum { MOST_STEPS = 4, MOST_COUNTED = 64 };
    uint32_t cell = battle_state_of(battle, index)->cell;
    int others = 0;
    for (uint32_t other = battle->board.cells[cell].first_unit[VIEW_NOW]; other != NOBODY && others < MOST_COUNTED;
         other = battle->roster.units[other].next_in_cell[VIEW_NOW]) {
        others += other != index;
        piece->level += other != index && lies_under(battle, other, index);
    }
    double step = others > MOST_STEPS ? stack_step * MOST_STEPS / others : stack_step;
    double shift = (others / 2.0 - piece->level) * step;
    piece->at = board_middle(&battle->board, cell);
    piece->at.x += shift;
    piece->at.y += shift;
}

static void draw_unit(const struct battle *battle, uint32_t index, struct drawing *position)
{
    static const enum drawn_symbol symbols[] = {
        [ARM_INFANTRY] = DRAWN_INFANTRY,   [ARM_SKIRMISHER] = DRAWN_SKIRMISHER, [ARM_CAVALRY] = DRAWN_CAVALRY,
        [ARM_ARTILLERY] = DRAWN_ARTILLERY, [ARM_OFFICER] = DRAWN_OFFICER,       [ARM_WAGON] = DRAWN_WAGON};
    static const enum drawn_order orders[] = {[ORDER_GOOD] = DRAWN_STEADY,
                                              [ORDER_DISORDERED] = DRAWN_SHAKEN,
                                              [ORDER_ROUTED] = DRAWN_BROKEN,
                                              [ORDER_UNKNOWN] = DRAWN_ORDER_UNKNOWN};
    const struct unit *unit = &battle->roster.units[index];
    const struct unit_state *state = &unit->states[VIEW_NOW];
    const char *men = amount_spell(state->men, position->arena);
    const char *guns = amount_spell(state->guns, position->arena);
    const char *strength = guns ? guns : men;
    struct drawn_piece piece = {
        .number = index,
        .id = unit->id,
        .name = unit->name,
        .side = (int)state->side,
        .symbol = unit->is_arm_unknown ? DRAWN_PLAIN : symbols[unit->arm],
        .kind = unit->is_arm_unknown ? NULL : arm_words[unit->arm],
        .order = orders[state->order],
        .order_word = state->order == ORDER_UNKNOWN ? "order unknown" : stated_order_words[state->order],
        .is_hidden = state->is_hidden,
        .has_facing = state->facing != UNSTATED,
        .facing = state->facing != UNSTATED ? state->facing * 360.0 / HEX_DIRECTIONS : 0,
        .width = counter_size,
        .height = counter_size,
        .caption = strength || !unit->is_arm_unknown ? strength : unit->name,
    };
    place_in_stack(battle, index, &piece);
    add_stated(&piece, "men", men);
    add_stated(&piece, "guns", guns);
    add_stated(&piece, "order", unit_is_combat_unit(unit) ? stated_order_words[state->order] : NULL);
    add_stated(&piece, "formation", state->formation == UNSTATED ? NULL : formation_words[state->formation]);
    add_stated(&piece, "facing", state->facing == UNSTATED ? NULL : direction_words[state->facing]);
    add_stated(&piece, "parent", unit->parent == NOBODY ? NULL : battle->roster.units[unit->parent].id);
    if (state->is_hidden)
        drawn_piece_add_trait(&piece, "hidden", NULL);
    if (state->is_fixed)
        drawn_piece_add_trait(&piece, "fixed", NULL);
    drawing_add_piece(position, &piece);
}

/* It keeps clear of the counters at its ends. */
static void draw_arrow(const struct board *board, uint32_t from, const uint32_t *cells, size_t count,
                       enum drawn_style style, struct drawing *drawing)
{
    int last_step = count == 0 ? 0 : board_distance(board, count > 1 ? cells[count - 2] : from, cells[count - 1]);
    struct drawn_point *points = last_step > 0 ? arena_array(drawing->arena, count + 1, sizeof *points) : NULL;
    if (!points)
        return;
    for (size_t i = 0; i <= count; i++)
        points[i] = board_middle(board, i == 0 ? from : cells[i - 1]);
    struct drawn_point end = points[count];
    points[count] = drawn_point_between(end, points[count - 1], (style == DRAWN_MOVE ? 0.5 : 0.34) / last_step);
    if (style == DRAWN_ATTACK)
        points[0] = drawn_point_between(points[0], end, 0.26 / last_step);
    drawing_add_shape(drawing, (struct drawn_shape){DRAWN_ARROW, style, style == DRAWN_MOVE ? "move" : "attack",
                                                    .points = points, count + 1});
}

static void draw_event(const struct battle *battle, int verb, struct drawing *drawing)
{
    const struct event *event = &battle->event;
    for (size_t i = 0; verb == event->verb && i < event->actors.count; i++) {
        const struct unit *unit = &battle->roster.units[event->actors.items[i]];
        uint32_t cell = unit->states[VIEW_NOW].cell;
        /* Some rules are judged before the units move. */
        bool has_moved = battle->moment.trigger != TRIGGER_EVENT;
        if (verb_is_attack(verb))
            draw_arrow(&battle->board, cell, &event->hex, 1, DRAWN_ATTACK, drawing);
        else
            draw_arrow(&battle->board, has_moved ? unit->origin : cell, event->path.items, event->path.count,
                       DRAWN_MOVE, drawing);
    }
}

static void draw_fires(const struct battle *battle, struct drawing *position)
{
    const struct clock *clock = &battle->clock;
    for (uint32_t index = 0; clock->is_night && index < board_size(&battle->board); index++) {
        const struct cell *cell = &battle->board.cells[index];
        if (cell->fire != FIRE_NONE &&
            clock->night == (cell->fire == FIRE_ON_FIRST_NIGHT ? clock->first_night : cell->burning_night))
            board_draw_cell(&battle->board, index, DRAWN_BURNING, "burning", position);
    }
}

static void draw_position(const void *game, const struct statement *cause, struct drawing *position)
{
    const struct battle *battle = game;
    position->clock = (struct drawn_clock){battle->clock.turn, clock_message(&battle->clock, position->arena)};
    if (battle->phase.is_open && battle->has_play) {
        position->clock.side = battle->sides[battle->phase.side].name;
        if (battle->phase.kind != PHASE_TURN)
            position->clock.phase = message_keep(position->arena, MSG_WORD("phase", phase_words[battle->phase.kind]));
    }
    draw_fires(battle, position);
    if (cause && cause->verb->role == ROLE_EVENT)
        draw_event(battle, cause->verb->code, position);
    for (uint32_t index = 0; index < battle->roster.count; index++) {
        if (battle_state_of(battle, index)->whereabouts == UNIT_ON_MAP)
            draw_unit(battle, index, position);
    }
}

static bool quotes_number(const struct illustration *illustration, int number)
{
    for (size_t i = 0; i < illustration->measure_count; i++) {
        if (!illustration->measures[i].is_limit && illustration->measures[i].least == number)
            return true;
    }
    return false;
}

static uint32_t cell_of_member(const struct battle *battle, struct value units, size_t index)
{
    return battle->roster.units[units.members[index].thing].states[VIEW_NOW].cell;
}

/* The line to the first unit or place whose distance the message quotes. */
static void draw_distance(const struct battle *battle, const struct involvement *involved,
                          const struct illustration *illustration, struct drawing *cause)
{
    size_t units = involved->others.count;
    for (size_t i = 0; involved->culprits.count > 0 && i < units + involved->places.count; i++) {
        uint32_t from = cell_of_member(battle, involved->culprits, 0);
        uint32_t to =
            i < units ? cell_of_member(battle, involved->others, i) : involved->places.members[i - units].thing;
        int distance = board_distance(&battle->board, from, to);
        if (distance > 1 && quotes_number(illustration, distance)) {
            drawing_add_measure(cause, MSG("%d hexes", distance), board_middle(&battle->board, from),
                                board_middle(&battle->board, to));
            return;
        }
    }
}

static void draw_cause(const void *game, const struct involvement *involved, const struct finding *finding,
                       struct drawing *cause)
{
    const struct battle *battle = game;
    const struct board *board = &battle->board;
    board_draw_region(board, involved->allowed, DRAWN_LIMIT, "the rule's limit", cause);
    for (size_t i = 0; i < involved->burning.count; i++)
        board_draw_cell(board, involved->burning.members[i].thing, DRAWN_BURNING, "burning", cause);
    for (size_t i = 0; i < involved->places.count; i++)
        board_draw_cell(board, involved->places.members[i].thing, DRAWN_MARKED, "named by the rule", cause);
    for (size_t i = 0; i < involved->culprits.count; i++) {
        const struct unit *unit = &battle->roster.units[involved->culprits.members[i].thing];
        const struct unit_state *state = &unit->states[VIEW_NOW];
        if (state->whereabouts == UNIT_GONE)
            board_draw_cell(board, state->cell, DRAWN_MARKED, "named by the rule", cause);
        else if (battle->moment.trigger >= TRIGGER_POSITION && unit_has_moved(unit))
            draw_arrow(board, unit->states[VIEW_START].cell, &state->cell, 1, DRAWN_MOVE, cause);
    }
    draw_event(battle, battle->moment.trigger <= TRIGGER_EXIT ? battle->moment.trigger : UNSTATED, cause);
    draw_distance(battle, involved, finding->illustration, cause);
}

const struct game_drawing hex_game_drawing = {draw_ground, draw_position, draw_cause};
