/* The game's part of a finding: where and when, who, and the scene around it. */
#include "games/hex/describe.h"

#include "games/hex/state/battle.h"
#include "games/involved.h"

/* A scene takes in what is concerned within this reach of its focus, and a margin around each. */
enum { SCENE_REACH = 6, SCENE_MARGIN = 1 };

static const struct unit_record *unit_at(const struct battle *battle, struct value list, size_t index)
{
    return &battle->roster.units[list.members[index].thing];
}

/* The last line of this phase that put one of the units where it is. */
static bool find_last_order(const struct battle *battle, struct value units, struct position *at)
{
    struct position last = {0};
    for (size_t i = 0; i < units.count; i++) {
        struct position order = unit_at(battle, units, i)->last_order;
        last = order.line > last.line ? order : last;
    }
    if (last.line > 0)
        *at = last;
    return last.line > 0;
}

static const struct message *find_evidence(const struct battle *battle, struct value units)
{
    for (size_t i = 0; i < units.count; i++) {
        if (unit_at(battle, units, i)->evidence)
            return unit_at(battle, units, i)->evidence;
    }
    return NULL;
}

static void describe_basis(const struct battle *battle, const struct involvement *involved, struct finding *finding)
{
    const struct message *evidence = battle->event->marks.evidence;
    finding->basis = battle->event->marks.basis;
    if (battle->trigger >= TRIGGER_POSITION) {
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

static struct position find_line(const struct battle *battle, const struct involvement *involved)
{
    struct position at = battle->event->at;
    if (battle->trigger >= TRIGGER_POSITION && !find_last_order(battle, involved->culprits, &at) &&
        !find_last_order(battle, involved->others, &at))
        return battle->phase.at;
    return at;
}

static void describe_moment(const struct battle *battle, const struct involvement *involved, struct finding *finding,
                            struct arena *arena)
{
    finding->is_of_its_line = finding->at.file != NULL;
    finding->at = finding->at.file ? finding->at : find_line(battle, involved);
    struct arena scratch = {0};
    struct message_list when = {0};
    message_list_add(&when, &scratch, clock_message(&battle->clock, &scratch));
    if (battle->phase.is_open && battle->moment_kind == MOMENT_OF_PLAY)
        message_list_add(&when, &scratch,
                         MSG_IN("side and phase", "%s %s", MSG_WORD("side", battle->sides[battle->phase.side].name),
                                MSG_WORD("phase", battle->form->phase_words[battle->phase.kind])));
    if (finding->at.step > 0)
        message_list_add(&when, &scratch, MSG("step %d", finding->at.step));
    finding->when = when.count > 0 ? message_keep(arena, MSG_JOINED(when, ", ")) : NULL;
    arena_free_scratch(&scratch, arena);
}

static struct finding_unit name_unit(const void *tables, uint32_t unit)
{
    return (struct finding_unit){unit_id(tables, unit), column_text(((const struct hex_tables *)tables)->name, unit)};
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
    if (cell == NOWHERE || board_distance(board, frame->focus, cell) > SCENE_REACH)
        return;
    widen(place.column, board->width, &frame->first.column, &frame->last.column);
    widen(place.row, board->height, &frame->first.row, &frame->last.row);
}

static void draw_pieces(const struct battle *battle, const struct involvement *involved, uint32_t cell,
                        struct scene_cell *drawn)
{
    const struct hex_tables *tables = battle->tables;
    bool shows_fighter = false;
    for (uint32_t unit = first_unit_in(tables, cell); unit != NOBODY; unit = unit_after(tables, unit)) {
        enum scene_role role = involved_holds(involved->culprits, unit) ? SCENE_AT_FAULT
                               : involved_holds(involved->others, unit) ? SCENE_NAMED
                                                                        : SCENE_BYSTANDER;
        /* A hidden unit that the finding does not name is nobody's business. */
        if (role == SCENE_BYSTANDER && truth_in(tables->hidden, unit))
            continue;
        if (drawn->piece_count++ > 0 && (role < drawn->role || (role == drawn->role && shows_fighter)))
            continue;
        bool is_known = !unit_is_arm_unknown(tables, unit);
        shows_fighter = unit_arm_form(tables, unit)->fights;
        drawn->role = role;
        drawn->side_number = (int)unit_side(tables, unit);
        drawn->side = battle->sides[drawn->side_number].name;
        drawn->kind = is_known ? battle->form->arm_words[unit_arm(tables, unit)] : "unit";
        drawn->kind_symbol = (char)(is_known ? unit_arm_form(tables, unit)->letter : LETTER_OF_UNKNOWN_ARM);
    }
}

static struct scene_cell draw_cell(const struct battle *battle, const struct involvement *involved, struct offset place)
{
    const struct board *board = battle->board;
    uint32_t cell = board_cell_at(board, place);
    int terrain = terrain_in(battle->tables, cell);
    struct scene_cell drawn = {
        place.column,      place.row, grid_is_shifted(board->grid, place), involved_holds(involved->places, cell),
        "terrain unknown", '?'};
    if (board->names)
        drawn.name = board->names[cell] ? board->names[cell] : "";
    if (cell_carries_bridge(battle->tables, cell)) {
        drawn.ground = "bridge";
        drawn.ground_symbol = '=';
    } else if (terrain != UNSTATED) {
        drawn.ground = battle->form->terrain_words[terrain];
        drawn.ground_symbol = battle->form->terrains[terrain].letter;
    }
    draw_pieces(battle, involved, cell, &drawn);
    return drawn;
}

static struct scene draw_scene(const struct battle *battle, const struct involvement *involved, uint32_t focus,
                               struct arena *arena)
{
    const struct board *board = battle->board;
    struct offset middle = board_offset(board, focus);
    struct frame_of_scene frame = {focus, middle, middle};
    for (size_t i = 0; i < involved->culprits.count; i++)
        take_in(board, &frame, unit_cell(battle->tables, involved->culprits.members[i].thing));
    for (size_t i = 0; i < involved->others.count; i++)
        take_in(board, &frame, unit_cell(battle->tables, involved->others.members[i].thing));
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

struct value describe_event_units(struct query *query)
{
    const struct battle *battle = query->untracked_world;
    const struct index_list *lists[] = {&battle->event->actors, &battle->event->opponents};
    struct value units = {0};
    bool is_event = battle->trigger == TRIGGER_OF_VERB || battle->trigger == TRIGGER_EVENT;
    for (size_t i = 0; is_event && i < COUNT_OF(lists); i++) {
        for (size_t j = 0; j < lists[i]->count; j++)
            query_add(query, &units, (struct list_member){lists[i]->items[j]});
    }
    return units;
}

void describe_finding(const void *world, const struct involvement *involved, struct finding *finding,
                      struct arena *arena)
{
    const struct battle *battle = world;
    describe_moment(battle, involved, finding, arena);
    describe_basis(battle, involved, finding);
    involved_name_units(involved, name_unit, battle->tables, finding, arena);
    uint32_t culprit = involved->culprits.count > 0 ? involved->culprits.members[0].thing : NOBODY;
    if (culprit != NOBODY || battle->phase.is_open) {
        const struct side *side =
            &battle->sides[culprit != NOBODY ? unit_side(battle->tables, culprit) : battle->phase.side];
        finding->side = side->name;
        finding->player = side->player;
    }
    uint32_t focus = culprit != NOBODY ? unit_cell(battle->tables, culprit) : NOWHERE;
    focus = focus == NOWHERE && involved->places.count > 0 ? involved->places.members[0].thing : focus;
    if (focus == NOWHERE)
        return;
    finding->place = board_spell_cell(battle->board, focus, arena);
    if (finding->is_sketched)
        finding->scene = draw_scene(battle, involved, focus, arena);
}
