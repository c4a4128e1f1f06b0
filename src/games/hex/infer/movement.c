/* The acting side's movement: who rejoined, arrived or was detached, and who went where. The aim is the
 * position as the movement ended. Where fighting may have changed it since, a move is only inferred. */
#include "games/hex/infer/inference.h"

static bool is_skirmisher(const struct inference *inference, const struct change *change)
{
    return arm_of(inference, change) == ARM_SKIRMISHER;
}

/* A counter that is gone, though its family has lost nobody, has joined another. */
static void infer_reunion(struct inference *inference, struct change *change)
{
    uint32_t unit = unit_parent(inference->battle->tables, change->unit);
    const struct change *parent = unit == NOBODY ? NULL : change_of_unit(inference, unit);
    bool has_parent_grown = parent && parent->saved && !change_appears(parent) &&
                            change_after(parent)->men.least > state_now(inference, parent->unit).men.most;
    bool has_survivor = false;
    for (const struct change *other = change->family->first; other; other = other->next_of_family)
        has_survivor =
            has_survivor || (other->saved && is_skirmisher(inference, other) == is_skirmisher(inference, change));
    if (has_parent_grown || (has_survivor && !change->family->has_losses)) {
        begin_event(inference, has_parent_grown ? VERB_REJOIN : VERB_EXIT, change);
        build_end_event(inference->out, NULL);
        change->is_settled = true;
    }
}

/* The unit from which a new counter came: one of its family that is on the map with men enough. */
static const struct change *find_source(const struct inference *inference, const struct change *change)
{
    uint32_t parent = parent_in_save(inference, change);
    struct amount men = change_after(change)->men;
    const struct change *source = NULL;
    for (const struct change *other = change->family->first; other; other = other->next_of_family) {
        if (!is_on_map(inference, other) || other->is_settled || is_skirmisher(inference, other))
            continue;
        /* One that the save still has must keep a man. */
        bool has_enough = state_now(inference, other->unit).men.least >= men.most + (other->saved != NULL);
        if (has_enough && (!source || other->unit == parent))
            source = other;
    }
    return source;
}

static void infer_new_counter(struct inference *inference, struct change *change)
{
    bool may_be_detached = change->unit == NOBODY && change_after(change)->men.most != AMOUNT_OPEN &&
                           !battle_is_fogged(inference->battle, change->side);
    const struct change *source = may_be_detached ? find_source(inference, change) : NULL;
    const char *id = source ? free_id(inference, change) : NULL;
    if (!id) {
        emit_arrival(inference, change, change_after(change)->cell);
        return;
    }
    const struct event_form *event = verb_of(inference, is_skirmisher(inference, change) ? VERB_DETACH : VERB_SPLIT);
    const struct hex_tables *saved = inference->saved->tables;
    build_begin_event(inference->out, event->verb->code, id_of(inference, source),
                      position_of_change(inference, change));
    build_word(inference->out, event->new_id, id);
    build_unit_value(inference->out, event->amount, attribute_value(saved, inference->words.men, change->saved->unit));
    build_text(inference->out, event->new_name, column_text(saved->name, change->saved->unit));
    build_end_event(inference->out, NULL);
    note_new_unit(inference, change, id);
    change->source = source;
    /* From here on, a squadron or half battalion is one that began where its source did. */
    if (!is_skirmisher(inference, change) && !change_appears(source))
        change->before = source->before;
}

/* Whether an enemy near the cell has left its hex, and so may have been driven through the cell. */
static bool has_enemy_given_way(const struct inference *inference, uint32_t cell)
{
    enum { FARTHEST_DRIVE = 4 }; /* hexes that one melee after another may push an enemy back */
    struct index_list leavers = {0};
    nearby_list(&inference->leavers, cell, FARTHEST_DRIVE, &leavers);
    return leavers.count > 0;
}

/* A melee also takes a hex from a lone wagon or officer, or from an enemy that has just been driven into it. */
static bool may_have_advanced(const struct inference *inference, const struct change *change)
{
    const struct battle *battle = inference->battle;
    uint32_t to = change_after(change)->cell;
    if (change->saved->arm == ARM_ARTILLERY)
        return false;
    for (uint32_t unit = first_unit_in(battle->tables, to); unit != NOBODY; unit = unit_after(battle->tables, unit)) {
        if (unit_side(inference->battle->tables, unit) != change->side)
            return true;
    }
    if (has_enemy_given_way(inference, to) || (inference->has_enemy_played && change_weakens(change)))
        return true;
    if (!battle_is_fogged(battle, 1 - change->side))
        return false;
    /* In the fog, the enemy that it drove off may not have been in sight before. */
    return change_weakens(change) || !sight_covers(&inference->outlook, to) ||
           is_enemy_within(inference->saved, to, side_of_change(inference, change), 1);
}

/* The enemy stands where it stood; or it has lost men, and stood in contact or has given ground. */
static bool may_have_been_driven(const struct inference *inference, const struct change *change, uint32_t from)
{
    const struct battle *saved = inference->saved;
    const char *side = side_of_change(inference, change);
    if (!change_weakens(change))
        return holds_enemy(saved, from, side);
    int gap = distance_to_enemy(saved, from, side, LIMIT_NUMBER);
    return gap <= 1 || is_enemy_within(inference->battle, from, side, 1) ||
           !is_enemy_within(saved, change_after(change)->cell, side, gap);
}

/* When one of a battalion's skirmishers is gone, the one that is left may be either. */
static bool has_lost_twin(const struct inference *inference, const struct change *change)
{
    for (const struct change *other = change->family->first; other; other = other->next_of_family) {
        if (!other->saved && is_skirmisher(inference, other))
            return true;
    }
    return false;
}

/* It may have rejoined its battalion, which left another in its place: one of other strength, or on its own way. */
static bool may_be_fresh_detachment(const struct inference *inference, const struct change *change)
{
    enum { DETOUR = 2 };
    const struct board *board = inference->saved->board;
    const struct counter_state *after = change_after(change);
    if (!is_skirmisher(inference, change) || !change_moves(change))
        return false;
    bool is_other_strength = after->men.least > change->before.men.most ||
                             (after->men.most < change->before.men.least && !change_weakens(change));
    for (const struct change *parent = change->family->first; parent; parent = parent->next_of_family) {
        if (!change_moves(parent) || is_skirmisher(inference, parent))
            continue;
        uint32_t start = parent->before.cell;
        uint32_t end = change_after(parent)->cell;
        int way = board_distance(board, start, after->cell) + board_distance(board, after->cell, end);
        if (is_other_strength || way <= board_distance(board, start, end) + DETOUR)
            return true;
    }
    return false;
}

/* Why the player may not have put it where it stands, or may have done so lawfully; NULL if the saves prove
 * the move. It is an id without arguments. */
static const char *doubt_of_move(const struct inference *inference, const struct change *change)
{
    const struct battle *saved = inference->saved;
    uint32_t from = cell_now(inference, change->unit);
    uint32_t to = change_after(change)->cell;
    if (change->is_ambiguous || (is_skirmisher(inference, change) && has_lost_twin(inference, change)))
        return N_("the saves do not tell this counter from another of the same unit");
    if (may_have_routed(change))
        return N_("it may have routed, and so been moved by the game program");
    if (may_have_been_driven(inference, change, from))
        return N_("it may have been driven back by the fighting");
    bool is_in_cover = ground_in(saved->tables, to)->gives_cover;
    if (is_in_cover && change->source && change_moves(change->source))
        return N_("the saves do not show where on its parent's way it was detached");
    if (is_in_cover && may_be_fresh_detachment(inference, change))
        return N_("it may have rejoined its parent, and another have been detached here");
    return may_have_advanced(inference, change) ? N_("it may have advanced after a melee") : NULL;
}

static void infer_move(struct inference *inference, struct change *change)
{
    if (!is_on_map(inference, change))
        return;
    uint32_t cell = change_after(change)->cell;
    const struct fight *fight = fight_of(inference, change);
    if (fight->count > 0) {
        emit_approach(inference, VERB_MOVE, change, fight->approach);
    } else if (cell == cell_now(inference, change->unit)) {
        emit_facing(inference, change);
    } else {
        const char *reason = doubt_of_move(inference, change);
        emit_move(inference, VERB_MOVE, change, cell, reason ? MSG_MARKED(reason) : NULL);
    }
}

static void infer_disappearance(struct inference *inference, struct change *change)
{
    if (!is_on_map(inference, change))
        change->is_settled = true;
    else if (is_skirmisher(inference, change) || battle_is_fogged(inference->battle, change->side))
        emit_departure(inference, change);
    else
        emit_move(inference, VERB_MOVE, change, change->before.cell,
                  MSG("it is gone, and the saves do not show where it last stood"));
}

/* Whether the enemy's own play, which is still to be inferred, may account for the change. */
static bool is_left_to_enemy(const struct inference *inference, const struct change *change)
{
    if (!inference->will_enemy_play || change_appears(change))
        return false;
    return !change->saved || holds_enemy(inference->saved, change->before.cell, side_of_change(inference, change)) ||
           (change_weakens(change) && !change_moves(change));
}

enum stage { REUNIONS, NEW_BODIES, NEW_SKIRMISHERS, MOVES, APPROACHES, STATES };

static void advance_stage(struct inference *inference, struct change *change, enum stage stage)
{
    if (stage == REUNIONS && !change->saved && !battle_is_fogged(inference->battle, change->side))
        infer_reunion(inference, change);
    else if (change_appears(change) && stage == (is_skirmisher(inference, change) ? NEW_SKIRMISHERS : NEW_BODIES))
        infer_new_counter(inference, change);
    else if (stage < MOVES || change->is_left_to_enemy)
        return;
    else if (stage == MOVES && fight_of(inference, change)->count == 0 && is_left_to_enemy(inference, change))
        change->is_left_to_enemy = true;
    else if (stage == (fight_of(inference, change)->count == 0 ? MOVES : APPROACHES))
        (change->saved ? infer_move : infer_disappearance)(inference, change);
    else if (stage == STATES && change->saved)
        emit_state(inference, change, false);
}

static void go_through(struct inference *inference, enum stage first, enum stage last)
{
    for (enum stage stage = first; stage <= last; stage++) {
        for (size_t i = 0; i < inference->changes.count; i++) {
            struct change *change = &inference->changes.items[i];
            if (change->side == inference->acting && !change->is_settled)
                advance_stage(inference, change, stage);
        }
    }
}

void infer_new_counters(struct inference *inference)
{
    go_through(inference, REUNIONS, NEW_SKIRMISHERS);
    /* Only now is it known which counter of a family has lost the men. */
    for (size_t i = 0; i < inference->changes.count; i++) {
        struct change *change = &inference->changes.items[i];
        if (change->side == inference->acting && change->unit != NOBODY && change->saved &&
            change->family->has_losses && !battle_is_fogged(inference->battle, change->side))
            change->has_losses = change_after(change)->men.most < state_now(inference, change->unit).men.least ||
                                 change_tires(change) || (change->source && falls_into_disorder(change));
    }
}

void infer_moves(struct inference *inference)
{
    go_through(inference, MOVES, MOVES);
    plan_approaches(inference);
    go_through(inference, APPROACHES, STATES);
}
