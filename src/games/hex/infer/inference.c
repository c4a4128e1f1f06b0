/* The course of one step to a save: whose play lies between the two positions, and in which phases. */
#include "games/hex/infer/inference.h"

enum { LONGEST_RETREAT = 4, MOST_MEN_REGAINED = 100 };

/* Where a save lies from the present position. */
enum span { SAME_TURN_OF_SIDE, NEXT_TURN_OF_SIDE, AFTER_GAP, EARLIER };

struct plan {
    enum span span;
    uint32_t mover, next_mover; /* the side to move now, and in the save */
    uint32_t first;             /* the side that begins each turn */
    uint32_t other;             /* the enemy of `mover` */
    bool has_mover_played, has_other_played;
    bool has_both_plays; /* that of `other` is inferred too, if it has played */
    const char *doubt;   /* why nothing of this step is proven: a marked id, or NULL */
};

static uint32_t side_to_move(const struct battle *battle, const struct battle *saved)
{
    return saved->course.side == NOBODY ? NOBODY : battle_side_named(battle, saved->sides[saved->course.side].name);
}

static bool check_fit(const struct battle *battle, const struct battle *saved, struct position at)
{
    bool has_same_sides = battle->side_count == 2 && saved->side_count == 2 && side_to_move(battle, saved) != NOBODY;
    for (uint32_t side = 0; side < saved->side_count; side++)
        has_same_sides = has_same_sides && battle_side_named(battle, saved->sides[side].name) != NOBODY;
    if (!battle_has_map(battle))
        return errors_add(battle->errors, at,
                          MSG("a \"save\" needs a \"scenario\" before it, which may name a save too"));
    if (battle->board->width == saved->board->width && battle->board->height == saved->board->height && has_same_sides)
        return true;
    return errors_add(battle->errors, at, MSG("this save is of another game: its map or its sides differ"));
}

static enum span find_span(const struct battle *battle, const struct battle *saved, const struct plan *plan)
{
    uint32_t first = plan->first;
    int64_t now = 2 * (int64_t)battle->clock.turn + (plan->mover != first);
    int64_t then = 2 * (int64_t)saved->clock.turn + (plan->next_mover != first);
    if (then < now || (then == now && saved->course.phase_number < battle->course.phase_number))
        return EARLIER;
    return then - now < AFTER_GAP ? (enum span)(then - now) : AFTER_GAP;
}

/* Whether the enemy's turn can account for a unit's new hex. Of the side that was to move, which is expected
 * to have played, that is believed only with a sign of a fight. */
static bool may_be_retreat(const struct inference *inference, const struct change *change, bool needs_sign)
{
    const char *side = side_of_change(inference, change);
    uint32_t from = change->before.cell;
    if (needs_sign)
        return change_weakens(change) || holds_enemy(inference->saved, from, side);
    if (may_have_routed(change))
        return true;
    return board_distance(inference->battle->board, from, change_after(change)->cell) <= LONGEST_RETREAT &&
           (is_enemy_within(inference->saved, from, side, REACH_OF_MELEE) ||
            is_enemy_within(inference->battle, from, side, 1));
}

static bool has_played(const struct inference *inference, uint32_t side, bool is_mover)
{
    bool is_fogged = battle_is_fogged(inference->battle, side);
    for (size_t i = 0; i < inference->changes.count; i++) {
        const struct change *change = &inference->changes.items[i];
        bool is_detached = change->unit == NOBODY && change->next_of_family;
        bool has_joined = !change->saved && !change->family->has_losses && change->before.men.most != AMOUNT_OPEN;
        /* Of an enemy in the fog, only a counter that was followed for certain shows anything. */
        if (change->side != side || (is_fogged && (change->is_ambiguous || !change_moves(change))))
            continue;
        if (is_detached || has_joined || (change_moves(change) && !may_be_retreat(inference, change, is_mover)))
            return true;
    }
    return false;
}

/* Armies do not grow, but by reinforcements. */
static bool has_grown(const struct inference *inference)
{
    int64_t gain = 0;
    for (size_t i = 0; i < inference->changes.count; i++) {
        const struct change *change = &inference->changes.items[i];
        if (change != change->family->first || battle_is_fogged(inference->battle, change->side))
            continue;
        int64_t balance = 0;
        bool has_arrival = false;
        bool was_on_map = false;
        for (const struct change *other = change; other; other = other->next_of_family) {
            has_arrival = has_arrival || (change_appears(other) && other->unit != NOBODY);
            was_on_map = was_on_map || !change_appears(other);
            balance += (other->saved ? change_after(other)->men.least : 0) -
                       (int64_t)(change_appears(other) ? 0 : other->before.men.most);
        }
        gain += was_on_map && !has_arrival && balance > 0 ? balance : 0;
    }
    return gain > MOST_MEN_REGAINED;
}

static struct plan make_plan(struct inference *inference, const struct save_step *step)
{
    struct course *course = &inference->battle->course;
    struct plan plan = {.next_mover = side_to_move(inference->battle, inference->saved)};
    if (course->first_side == NOBODY && step->first_side >= 0)
        course->first_side = battle_side_named(inference->battle, inference->saved->sides[step->first_side].name);
    /* A log names its saves in their order, which shows the first side once both have one in a turn. */
    if (course->first_side == NOBODY && inference->battle->clock.turn == inference->saved->clock.turn &&
        course->side != plan.next_mover)
        course->first_side = course->side;
    plan.first = course->first_side != NOBODY ? course->first_side : course->side != NOBODY ? plan.next_mover : 0;
    plan.mover = course->side == NOBODY ? plan.first : course->side;
    plan.other = 1 - plan.mover;
    plan.span = find_span(inference->battle, inference->saved, &plan);
    plan.has_other_played = plan.span == AFTER_GAP || has_played(inference, plan.other, false);
    /* Of two versions of one mailed turn, the second shows the enemy's play once more. */
    plan.has_both_plays = plan.span != SAME_TURN_OF_SIDE || step->is_out_of_order;
    plan.has_mover_played = plan.span == AFTER_GAP || !plan.has_both_plays || !plan.has_other_played ||
                            has_played(inference, plan.mover, true);
    if (plan.span == AFTER_GAP)
        plan.doubt = N_("saves are missing, so both sides' play lies between these two");
    else if (step->is_out_of_order)
        plan.doubt = N_("nothing shows in which order the saves of one phase were made");
    else if (step->is_order_guessed && plan.span != SAME_TURN_OF_SIDE)
        plan.doubt = N_("without the scenario, the saves do not show which side moves first");
    else if (plan.has_mover_played && plan.has_other_played)
        plan.doubt = N_("both sides have moved between these two saves");
    else if (has_grown(inference))
        plan.doubt = N_("units have grown, so the later save may be of another game of this scenario");
    return plan;
}

static void declare_coverage(struct inference *inference, enum common_verb verb, const char *const *events)
{
    build_begin_common(inference->out, verb, inference->at);
    for (; *events; events++)
        build_word(inference->out, COMMON_FIELD, *events);
    build_end(inference->out);
}

static void begin_turn(struct inference *inference, const struct clock *clock)
{
    if (inference->battle->clock.has_turn && inference->battle->clock.turn == clock->turn)
        return;
    build_begin(inference->out, VERB_TURN, inference->at);
    build_number(inference->out, TURN_FIELD_NUMBER, clock->turn);
    if (clock->has_date)
        build_date(inference->out, TURN_FIELD_DATE, clock->date_of_day_0 + clock->day);
    if (clock->has_time)
        build_time(inference->out, TURN_FIELD_TIME, clock->minutes);
    build_end(inference->out);
}

static void begin_phase(struct inference *inference, enum tiller_phase kind, const struct message *reason)
{
    build_begin(inference->out, VERB_PHASE, inference->at);
    build_word(inference->out, PHASE_FIELD_SIDE, inference->battle->sides[inference->acting].name);
    build_choice(inference->out, PHASE_FIELD_KIND, inference->words.phases[kind]);
    build_end_event(inference->out, reason);
}

static bool is_moving(const struct battle *battle, uint32_t side)
{
    return battle->phase.is_open && battle->phase.side == side && battle->form->phases[battle->phase.kind].has_moves;
}

static void cast_doubt_on_phase(struct inference *inference, const struct message *reason)
{
    if (reason && inference->battle->phase.is_open && !inference->battle->phase.is_estimated) {
        build_begin(inference->out, VERB_GAP, inference->at);
        build_end_event(inference->out, reason);
    }
}

/* However a unit got there, the last save showed where it stands as this phase begins. */
static void confirm_places(struct inference *inference)
{
    for (size_t i = 0; i < inference->changes.count; i++) {
        const struct change *change = &inference->changes.items[i];
        if (change_appears(change) || !is_on_map(inference, change) ||
            cell_now(inference, change->unit) != change->before.cell ||
            !unit_cell_estimate(inference->battle->tables, change->unit))
            continue;
        build_begin_event(inference->out, VERB_PLACE, id_of(inference, change), inference->at);
        build_board_cell(inference->out, PLACE_FIELD_HEX, inference->battle->board, change->before.cell);
        if (facing_now(inference, change->unit) != UNSTATED)
            build_choice(inference->out, PLACE_FIELD_FACING, facing_now(inference, change->unit));
        build_end_event(inference->out, NULL);
    }
}

static void settle_side(struct inference *inference, uint32_t side)
{
    for (size_t i = 0; i < inference->changes.count; i++) {
        struct change *change = &inference->changes.items[i];
        if (change->side == side && !(change->is_left_to_enemy && inference->will_enemy_play))
            settle_change(inference, change);
    }
}

/* What the side can see now decides what may be said of the enemy's phase. */
static void renew_fog(struct inference *inference)
{
    const struct battle *saved = inference->saved;
    if (index_in(saved->tables->disclosure, 0) == 0)
        return;
    build_begin_fog(inference->out, saved->sides[index_in(saved->tables->viewer, 0)].name, inference->at);
    struct index_list cells = {0};
    for (size_t i = 0; i < saved->in_sight.count; i++)
        index_list_add(&cells, &inference->arena, saved->in_sight.items[i]);
    index_list_sort(&cells);
    for (size_t i = 0; i < cells.count; i++)
        build_seen_hex(inference->out, saved->board, cells.items[i]);
    build_end_list(inference->out, ROAD_FIELD_HEXES);
}

struct play {
    uint32_t side;
    const struct message *doubt;
    const struct message *doubt_of_end; /* on what is judged when the movement ends */
    bool stays_open;                    /* the save was made in the middle of it */
    bool is_movement_over;
    bool will_enemy_play;
};

static void infer_play(struct inference *inference, struct play play)
{
    inference->acting = play.side;
    inference->will_enemy_play = play.will_enemy_play;
    if (!play.is_movement_over && is_moving(inference->battle, play.side)) {
        cast_doubt_on_phase(inference, play.doubt);
    } else if (!play.is_movement_over) {
        begin_phase(inference, play.stays_open ? PHASE_TURN : PHASE_MOVEMENT, play.doubt);
        confirm_places(inference);
    }
    if (!play.is_movement_over)
        infer_new_counters(inference);
    if (!find_winners(inference))
        return;
    if (!play.is_movement_over) {
        infer_moves(inference);
        cast_doubt_on_phase(inference, play.stays_open ? NULL : play.doubt_of_end);
    }
    if (!play.stays_open)
        begin_phase(inference, PHASE_OFFENSIVE, NULL);
    /* With play missing as well as units, anything could excuse the enemy. */
    bool has_melees = !play.doubt || !battle_is_fogged(inference->battle, play.side);
    reveal_defenders(inference);
    if (has_melees)
        find_losers(inference);
    infer_fire(inference);
    if (!play.stays_open)
        begin_phase(inference, PHASE_MELEE, NULL);
    if (has_melees)
        infer_melees(inference);
    else
        cast_doubt_on_phase(inference, play.doubt);
    if (!play.will_enemy_play)
        settle_side(inference, 1 - play.side);
    settle_side(inference, play.side);
}

static bool has_any_moved(const struct inference *inference, uint32_t side)
{
    for (size_t i = 0; i < inference->changes.count; i++) {
        if (inference->changes.items[i].side == side && change_moves(&inference->changes.items[i]))
            return true;
    }
    for (uint32_t i = 0; is_moving(inference->battle, side) && i < inference->battle->roster.count; i++) {
        if (unit_has_moved(inference->battle->tables, i))
            return true;
    }
    return false;
}

/* The numbers of phases are not known. All that is assumed: a side's turn begins with phase 0, in which it
 * moves, and its movement is over once it has moved and the number has gone up. */
static void follow_plan(struct inference *inference, const struct plan *plan, bool is_unfinished)
{
    struct battle *battle = inference->battle;
    const struct battle *saved = inference->saved;
    struct course course = battle->course;
    struct clock start = battle->clock.has_time ? battle->clock : saved->clock;
    bool is_later_phase = saved->course.phase_number > (plan->span == SAME_TURN_OF_SIDE ? course.phase_number : 0);
    bool is_mover_done = plan->span != SAME_TURN_OF_SIDE || course.is_movement_over ||
                         (is_later_phase && has_any_moved(inference, plan->mover));
    const struct message *reason = plan->doubt ? MSG_MARKED(plan->doubt) : NULL;
    const struct message *late_start = MSG("the earlier save was made after this side's turn had begun");
    struct play mover = {plan->mover,
                         reason,
                         is_unfinished ? MSG("the save is checked as unfinished") : NULL,
                         !is_mover_done,
                         course.is_movement_over,
                         plan->has_other_played && plan->has_both_plays};
    if (!mover.doubt && !course.is_at_start && !is_moving(battle, plan->mover))
        mover.doubt = late_start;
    begin_turn(inference, &start);
    renew_fog(inference);
    if (plan->has_mover_played)
        infer_play(inference, mover);
    else
        cast_doubt_on_phase(inference, mover.doubt_of_end);
    if (plan->span != AFTER_GAP || plan->other == plan->first)
        begin_turn(inference, &saved->clock);
    inference->has_enemy_played = true;
    if (mover.will_enemy_play)
        infer_play(inference,
                   (struct play){plan->other, reason, mover.doubt_of_end, plan->span != AFTER_GAP && !is_later_phase});
    begin_turn(inference, &saved->clock);

    course.side = plan->next_mover;
    course.phase_number = saved->course.phase_number;
    if (plan->span == SAME_TURN_OF_SIDE) {
        course.is_movement_over = is_mover_done;
    } else {
        course.is_movement_over = plan->span == NEXT_TURN_OF_SIDE && plan->has_other_played && is_later_phase;
        course.is_at_start = !is_later_phase || !plan->has_other_played;
    }
    battle->course = course;
}

static const struct message *describe_step(const struct inference *inference, const struct plan *plan, int turn)
{
    const struct battle *battle = inference->battle;
    if (!plan->doubt)
        return NULL;
    const struct message *reason = MSG_MARKED(plan->doubt);
    const struct message *from = MSG("turn %d (%s to move)", turn, MSG_WORD("side", battle->sides[plan->mover].name));
    const struct message *to = MSG("turn %d (%s to move)", inference->saved->clock.turn,
                                   MSG_WORD("side", battle->sides[plan->next_mover].name));
    return message_keep(
        battle->arena,
        plan->span == AFTER_GAP
            ? MSG("There is a gap between %s and %s: %s. Findings there are for review at most.", from, to, reason)
            : MSG("Between %s and %s: %s. Findings there are for review at most.", from, to, reason));
}

const struct message *catch_up(void *game, const struct save_step *step, struct builder *out)
{
    struct inference inference = {game, step->saved, out, step->at, step->disclosures};
    struct battle *battle = game;
    const struct message *remark = NULL;
    const char *lacking = tiller_words_find(&inference.words, battle->form);
    if (lacking || inference.saved->form != battle->form) {
        errors_add(
            battle->errors, step->at,
            lacking
                ? MSG("only a game with the words of the Tiller games can follow a \"save\", and this one lacks \"%s\"",
                      lacking)
                : MSG("this save is of another game: its map or its sides differ"));
        return NULL;
    }
    battle_settle_pending(battle, true);
    if (check_fit(battle, inference.saved, step->at) &&
        (index_in(battle->tables->disclosure, 0) == 0 ||
         sight_prepare(&inference.outlook, battle, index_in(battle->tables->viewer, 0), step->sight,
                       &inference.arena)) &&
        list_compared_attributes(&inference) &&
        match_counters(&inference.changes, &inference.words, battle, inference.saved, &inference.arena)) {
        struct plan plan = make_plan(&inference, step);
        if (plan.span == EARLIER && battle->clock.has_time) {
            errors_add(battle->errors, step->at,
                       MSG("this save is of turn %d, and lies before the position that the record has reached",
                           inference.saved->clock.turn));
        } else {
            remark = step->is_out_of_order && plan.span != AFTER_GAP
                         ? NULL
                         : describe_step(&inference, &plan, battle->clock.turn);
            if (!infers_sightings(battle->tables)) {
                declare_coverage(&inference, COMMON_INFERS, WORDS("fire", "melee", "overrun", "move", "reveal"));
                declare_coverage(&inference, COMMON_LACKS, WORDS("charge", "capture"));
            }
            follow_plan(&inference, &plan, step->is_unfinished);
        }
    }
    arena_free_scratch(&inference.arena, battle->errors->arena);
    return remark;
}

void end_with_save(const void *game, struct position at, struct builder *out)
{
    const struct battle *battle = game;
    if (!truth_in(battle->tables->unfinished, 0) && is_moving(battle, battle->course.side)) {
        build_begin(out, VERB_UNFINISHED, at);
        build_end(out);
    }
}
