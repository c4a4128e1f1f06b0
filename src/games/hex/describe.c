/* The game's part of a finding: where and when, who, and the scene around it. */
#include "games/hex/facts/facts.h"
#include "rules/eval/types.h"

/* A scene takes in what is concerned within this reach of its focus, and a margin around each. */
enum { SCENE_REACH = 6, SCENE_MARGIN = 1 };

static const struct unit *unit_at(const struct battle *battle, struct value list, size_t index)
{
    return &battle->roster.units[list.members[index].thing];
}

static bool holds(struct value list, uint32_t thing)
{
    list.missing = 0;
    return !value_is_false(list_holds(list, thing));
}

/* The last line of this phase that put one of the units where it is. */
static bool find_last_order(const struct battle *battle, struct value units, struct position *at)
{
    struct position last = {0};
    for (size_t i = 0; i < units.count; i++) {
        struct position order = unit_at(battle, units, i)->this_phase.last_order;
        last = order.line > last.line ? order : last;
    }
    if (last.line > 0)
        *at = last;
    return last.line > 0;
}

static const struct message *find_evidence(const struct battle *battle, struct value units)
{
    for (size_t i = 0; i < units.count; i++) {
        if (unit_at(battle, units, i)->this_phase.evidence)
            return unit_at(battle, units, i)->this_phase.evidence;
    }
    return NULL;
}

static void describe_basis(const struct battle *battle, const struct involvement *involved, struct finding *finding)
{
    const struct message *evidence = battle->event.evidence;
    finding->basis = battle->event.basis;
    if (battle->moment.trigger >= TRIGGER_POSITION) {
        evidence = find_evidence(battle, involved->culprits);
        evidence = evidence ? evidence : find_evidence(battle, involved->others);
        finding->basis = battle->phase.basis;
    }
    evidence = evidence || finding->basis == BASIS_TYPED || !battle->phase.is_open ? evidence : battle->phase.evidence;
    if (evidence && finding->verdict != VERDICT_VIOLATION) {
        finding->basis = BASIS_INFERRED;
        finding->evidence = evidence;
    } else if (finding->basis == BASIS_INFERRED) {
        finding->basis = BASIS_OBSERVED;
    }
}

static void describe_moment(const struct battle *battle, const struct involvement *involved, struct finding *finding,
                            struct arena *arena)
{
    finding->at = battle->event.at;
    if (battle->moment.trigger >= TRIGGER_POSITION && !find_last_order(battle, involved->culprits, &finding->at) &&
        !find_last_order(battle, involved->others, &finding->at))
        finding->at = battle->phase.at;
    struct arena scratch = {0};
    struct message_list when = {0};
    message_list_add(&when, &scratch, clock_message(&battle->clock, &scratch));
    if (battle->phase.is_open && battle->moment.kind == MOMENT_OF_PLAY)
        message_list_add(&when, &scratch,
                         MSG_IN("side and phase", "%s %s", MSG_WORD("side", battle->sides[battle->phase.side].name),
                                MSG_WORD("phase", phase_words[battle->phase.kind])));
    if (finding->at.step > 0)
        message_list_add(&when, &scratch, MSG("step %d", finding->at.step));
    finding->when = when.count > 0 ? message_keep(arena, MSG_JOINED(when, ", ")) : NULL;
    arena_free_scratch(&scratch, arena);
}

static void name_units(const struct battle *battle, const struct involvement *involved, struct finding *finding,
                       struct arena *arena)
{
    struct value lists[] = {involved->culprits, involved->others};
    finding->units = arena_array(arena, lists[0].count + lists[1].count, sizeof *finding->units);
    for (size_t i = 0; finding->units && i < COUNT_OF(lists); i++) {
        for (size_t j = 0; j < lists[i].count; j++) {
            const struct unit *unit = unit_at(battle, lists[i], j);
            if (i == 0 || !holds(lists[0], lists[i].members[j].thing))
                finding->units[finding->unit_count++] = (struct finding_unit){unit->id, unit->name};
        }
    }
}

struct frame_of_scene {
    uint32_t focus;
    struct offset first, last;
};

static void widen(int value, int size, int *first, int *last)
{
    if (value - SCENE_MARGIN < *first)
        *first = value > SCENE_MARGIN ? value - SCENE_MARGIN : 0;
    if (value + SCENE_MARGIN > *last)
        *last = value + SCENE_MARGIN < size ? value + SCENE_MARGIN : size - 1;
}

static void take_in(const struct board *board, struct frame_of_scene *frame, uint32_t cell)
{
    struct offset place = board_offset(board, cell);
    if (board_distance(board, frame->focus, cell) > SCENE_REACH)
        return;
    widen(place.column, board->width, &frame->first.column, &frame->last.column);
    widen(place.row, board->height, &frame->first.row, &frame->last.row);
}

static struct scene_cell draw_cell(const struct battle *battle, const struct involvement *involved, struct offset place)
{
    static const char terrain_symbols[] = ".,:%~XbFCVT*^";
    static const char arm_symbols[] = "iscgowu";
    uint32_t index = board_cell_at(&battle->board, place);
    const struct cell *cell = &battle->board.cells[index];
    struct scene_cell drawn = {place.column,
                               place.row,
                               grid_is_shifted(battle->board.grid, place),
                               holds(involved->places, index),
                               terrain_words[cell->terrain],
                               terrain_symbols[cell->terrain]};
    if (battle->board.names)
        drawn.name = battle->board.names[index] ? battle->board.names[index] : "";
    if (cell->is_uncharted) {
        drawn.ground = "terrain unknown";
        drawn.ground_symbol = '?';
    }
    if (cell->carries_bridge) {
        drawn.ground = "bridge";
        drawn.ground_symbol = '=';
    }
    bool shows_combat_unit = false;
    for (uint32_t piece = cell->first_unit[VIEW_NOW]; piece != NOBODY;
         piece = battle->roster.units[piece].next_in_cell[VIEW_NOW]) {
        const struct unit *unit = &battle->roster.units[piece];
        enum scene_role role = holds(involved->culprits, piece) ? SCENE_AT_FAULT
                               : holds(involved->others, piece) ? SCENE_NAMED
                                                                : SCENE_BYSTANDER;
        /* A hidden unit that the finding does not name is nobody's business. */
        if (role == SCENE_BYSTANDER && unit->states[VIEW_NOW].is_hidden)
            continue;
        if (drawn.piece_count++ > 0 && (role < drawn.role || (role == drawn.role && shows_combat_unit)))
            continue;
        shows_combat_unit = unit_is_combat_unit(unit);
        drawn.role = role;
        drawn.side_number = (int)unit->states[VIEW_NOW].side;
        drawn.side = battle->sides[drawn.side_number].name;
        drawn.kind = unit->is_arm_unknown ? "unit" : arm_words[unit->arm];
        drawn.kind_symbol = arm_symbols[unit->is_arm_unknown ? ARM_WAGON + 1 : unit->arm];
    }
    return drawn;
}

static struct scene draw_scene(const struct battle *battle, const struct involvement *involved, uint32_t focus,
                               struct arena *arena)
{
    const struct board *board = &battle->board;
    struct offset middle = board_offset(board, focus);
    struct frame_of_scene frame = {focus, middle, middle};
    for (size_t i = 0; i < involved->culprits.count; i++)
        take_in(board, &frame, unit_at(battle, involved->culprits, i)->states[VIEW_NOW].cell);
    for (size_t i = 0; i < involved->others.count; i++)
        take_in(board, &frame, unit_at(battle, involved->others, i)->states[VIEW_NOW].cell);
    for (size_t i = 0; i < involved->places.count; i++)
        take_in(board, &frame, involved->places.members[i].thing);
    struct scene scene = {NULL, frame.last.column - frame.first.column + 1, frame.last.row - frame.first.row + 1,
                          board->grid.is_pointy};
    scene.cells = arena_array(arena, (size_t)scene.width * (size_t)scene.height, sizeof *scene.cells);
    for (int i = 0; scene.cells && i < scene.width * scene.height; i++)
        scene.cells[i] = draw_cell(
            battle, involved, (struct offset){frame.first.column + i % scene.width, frame.first.row + i / scene.width});
    return scene;
}

void describe_finding(const void *world, const struct involvement *involved, struct finding *finding,
                      struct arena *arena)
{
    const struct battle *battle = world;
    describe_moment(battle, involved, finding, arena);
    describe_basis(battle, involved, finding);
    name_units(battle, involved, finding, arena);
    const struct unit_state *culprit =
        involved->culprits.count > 0 ? &unit_at(battle, involved->culprits, 0)->states[VIEW_NOW] : NULL;
    if (culprit || battle->phase.is_open) {
        const struct side *side = &battle->sides[culprit ? culprit->side : battle->phase.side];
        finding->side = side->name;
        finding->player = side->player;
    }
    if (!culprit && involved->places.count == 0)
        return;
    uint32_t focus = culprit ? culprit->cell : involved->places.members[0].thing;
    finding->place = board_spell_cell(&battle->board, focus, arena);
    if (finding->is_sketched)
        finding->scene = draw_scene(battle, involved, focus, arena);
}
