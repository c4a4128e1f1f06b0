/* Sorts the drags of a file into moves and the results of attacks, and finds whose turn it is. Markers are followed
 * where play agrees with them; players forget to move them. */
#include "base/io/locate.h"
#include "read/vassal/translate/translation.h"

static const char may_begin_with_retreat[] = N_("its first drag may be a retreat");
static const char may_be_a_result[] = N_("it may be a retreat or an advance");

/* `act` may be NULL. */
static bool is_move_of(const struct act *act, const char *side)
{
    return act && act->kind == ACT_DRAG && is_same_side(act->side, side);
}

static bool is_play_of(const struct act *act, const char *side)
{
    return act && is_same_side(act->side, side);
}

static void look_ahead(const struct file_translation *file)
{
    const struct act *sure = NULL;
    const struct act *unsure = NULL; /* the next, if it comes before that */
    for (struct act *act = file->play.last; act; act = act->previous) {
        bool is_drag = act->kind == ACT_DRAG && !act->drag.is_merged;
        if (is_drag && act->drag.goes_on)
            act->drag.last = last_of_march(act->drag.goes_on);
        act->next_sure = sure;
        act->next_sure_beyond = is_drag && sure && sure->kind == ACT_DRAG && sure->drag.march == act->drag.march
                                    ? sure->next_sure_beyond
                                    : sure;
        act->run = sure ? sure->run : 0;
        if (act->kind == ACT_MARKER || act->kind == ACT_ATTACK || (is_drag && act->side && !may_be_result(file, act))) {
            act->run += !is_drag || !is_move_of(sure, act->side);
            sure = act;
            unsure = NULL;
        } else if (act->kind == ACT_DIE || (is_drag && act->side)) {
            act->shows_combat = !is_drag || act->drag.to == OFF_FIELD ||
                                (unsure && (unsure->shows_combat || !is_same_side(unsure->side, act->side)));
            unsure = act;
        }
    }
}

static void begin_side(struct file_translation *file, const char *side)
{
    struct play *play = &file->game->play;
    play->now.side = side;
    play->now.phase = find_phase(file, 0, true);
    play->is_fighting = file->play.has_play_of_side = false;
}

/* `side` acts, if they do not say who does. */
static void follow_markers(struct file_translation *file, const char *side)
{
    struct play *play = &file->game->play;
    struct stage shown = play->shown;
    struct stage last = play->now;
    if (!play->have_moved && last.side)
        return;
    /* They may only catch up with the play. */
    bool has_new_turn = shown.turn != play->followed.turn && shown.turn != last.turn;
    bool is_late = last.phase != play->followed.phase || play->is_stale;
    bool begins_side = play->has_phase_changed && is_moving_phase(file, shown.phase);
    const char *next = shown.side ? shown.side : has_new_turn || begins_side || !last.side ? side : last.side;
    if (has_new_turn || !is_same_side(next, last.side))
        begin_side(file, next);
    else if (is_late && shown.phase < last.phase)
        shown.phase = last.phase;
    play->now.turn = has_new_turn ? shown.turn : last.turn;
    play->now.phase = shown.phase != NO_PHASE ? shown.phase : play->now.phase;
    play->is_fighting = play->is_fighting && play->now.phase == last.phase;
    play->followed = play->shown;
    play->is_stale = play->have_moved = play->has_phase_changed = false;
}

/* For an act that does not show whose turn it is. */
static const char *guess_side(const struct file_translation *file, const struct act *act)
{
    const char *const *sides = notation_of(file)->sides;
    const char *now = file->game->play.now.side;
    const char *next = act->next_sure && act->next_sure->side ? act->next_sure->side : act->side;
    return next ? next : now ? now : sides ? sides[0] : "unknown";
}

static void go_on(struct file_translation *file, bool is_for_attack)
{
    give_results(file, !is_for_attack);
    state_stage(file, is_for_attack);
}

static void begin_combat(struct file_translation *file)
{
    struct play *play = &file->game->play;
    int phase = is_moving_phase(file, play->now.phase) ? find_phase(file, play->now.phase, false) : NO_PHASE;
    play->is_guessed = phase != NO_PHASE && find_phase(file, phase + 1, false) != NO_PHASE;
    play->now.phase = phase != NO_PHASE ? phase : play->now.phase;
    play->is_fighting = true;
}

static bool has_moved(const struct play *play, const struct act *act)
{
    return is_same_stage(play->now, play->stated) && act->drag.counter->play.moved_in == play->phase_count;
}

/* Whether the markers are right, and so an act that does not fit them is a slip. One act by itself is, if play then goes
 * on as they say. More show that they were forgotten. */
static bool is_slip(const struct file_translation *file, const struct act *act)
{
    const struct play *play = &file->game->play;
    const struct act *next = act->next_sure_beyond;
    if (!next)
        return file->play.has_marker || file->play.has_play_of_side || is_first_stage(file, play->now);
    if (next->kind == ACT_MARKER)
        return next->shown.turn == play->shown.turn && is_same_side(next->shown.side, play->shown.side);
    if (is_same_side(act->side, play->now.side))
        return next->kind == ACT_ATTACK;
    return is_play_of(next, play->now.side) && !(next->kind == ACT_DRAG && has_moved(play, next));
}

/* For a move or an attack by another side than the one that acts, and for a move after the combat has begun. */
static void place_stray_act(struct file_translation *file, struct act *act)
{
    struct play *play = &file->game->play;
    bool is_own = is_same_side(act->side, play->now.side);
    bool is_shown = is_own ? is_phase_shown(play) : is_side_shown(play);
    /* A marker that has not followed the play into the combat shows nothing any more. */
    bool lags = !is_own && play->shown.phase != NO_PHASE && !is_phase_shown(play);
    bool is_interlude = !is_own && is_play_of(act->next_sure_beyond, play->now.side);
    int later_phase = is_own ? find_phase(file, play->now.phase + 1, true) : NO_PHASE;
    if (is_shown && !lags && is_slip(file, act))
        return;
    if (later_phase != NO_PHASE) {
        play->now.phase = later_phase;
        return;
    }
    if (play->shown.turn != NO_TURN && !play->is_stale && !lags && (is_own ? play->has_attack : is_interlude) &&
        is_slip(file, act)) {
        act->doubt = act->doubt ? act->doubt : N_("a turn may have passed in this phase, with no marker moved");
        return;
    }
    give_results(file, true);
    if (is_interlude)
        doubt_phase_end(file, N_("the same side goes on, so its phase may not have ended here"));
    if (is_shown)
        add_note(file, MSG("In %s, the side %s is taken to begin its moves at step %d, though no marker shows that.",
                           path_name(file->path), MSG_WORD("side", act->side), act->step));
    play->is_stale |= is_shown;
    begin_side(file, act->side);
}

static void give_move(struct file_translation *file, struct act *act)
{
    const struct hex_notation *notation = notation_of(file);
    struct drag *drag = &act->drag;
    if (drag->from == drag->to)
        return;
    go_on(file, false);
    if (drag->from == OFF_FIELD && !notation->entry.verb) {
        give_place(file, &act->drag);
        return;
    }
    if (!act->doubt && (drag->from == OFF_FIELD || drag->to == OFF_FIELD) &&
        !file->game->in_area[drag->from == OFF_FIELD ? drag->to : drag->from])
        act->doubt = N_("the piece may have been dragged past the hex where it enters or leaves");
    if (drag->from != OFF_FIELD && drag->to != OFF_FIELD)
        drag->counter->play.moved_in = file->game->play.phase_count;
    give_drag(file, act,
              drag->from == OFF_FIELD ? &notation->entry
                                      : &notation->events[drag->to == OFF_FIELD ? PLAIN_EXIT : PLAIN_MOVE]);
}

/* Makes one drag of this and those of its piece up to `last`. */
static void merge_drags(struct act *act, struct act *last)
{
    for (struct act *part = act; part != last; part = part->drag.goes_on) {
        part->drag.is_merged = true;
        last->doubt = last->doubt ? last->doubt : part->doubt;
    }
    last->drag.from = act->drag.from;
    last->drag.place = act->drag.place;
    last->drag.touches_enemy = act->drag.touches_enemy;
    last->drag.has_fought = act->drag.has_fought;
}

/* The last piece to move may be the first to retreat. */
static bool may_end_in_retreat(const struct file_translation *file, const struct act *last)
{
    const struct drag *drag = &last->drag;
    return drag->place > 0 && !file->game->mapping->attacks && !is_play_of(last->next_sure, last->side) &&
           drag_length(file, drag->from, drag->to) == 1 &&
           (drag->touches_enemy || (drag->is_in_reach && !is_phase_shown(&file->game->play)));
}

/* Whether its piece is dragged on in this phase, after others. */
static bool is_moved_again(const struct file_translation *file, const struct act *act)
{
    struct act *again = act->drag.again;
    return again && again->drag.to != OFF_FIELD && act->drag.from != OFF_FIELD && again->run == act->run &&
           (!may_be_result(file, again) || is_move_of(again->next_sure, act->side));
}

static void take_move(struct file_translation *file, struct act *act)
{
    struct play *play = &file->game->play;
    bool is_first = !is_same_side(act->side, play->now.side) || !is_moving_phase(file, play->now.phase);
    play->is_fighting = false;
    if (is_first && act->side && !act->drag.stays)
        place_stray_act(file, act);
    struct act *end = last_of_march(act);
    if (!end->doubt && act->drag.place > 0)
        end->doubt = may_begin_with_retreat;
    if (end != act && !end->doubt && may_end_in_retreat(file, end))
        end->doubt = N_("its last drag may be a retreat");
    merge_drags(act, end);
    if (!end->doubt && end->drag.to != OFF_FIELD && (has_moved(play, act) || is_moved_again(file, end)))
        end->doubt = N_("the piece is dragged twice in this phase, which may only put a slip right");
    /* A retreat may be longer than the game's verbs tell. */
    if (!end->doubt && act->drag.touches_enemy && end->drag.to != OFF_FIELD && !is_phase_shown(play) &&
        (is_first || !(file->game->mapping->attacks || is_move_of(end->next_sure, act->side))))
        end->doubt = may_be_a_result;
    end->drag.is_move = true;
    file->play.has_moves = true;
    file->play.has_play_of_side |= is_same_side(act->side, play->now.side);
    if (end == act)
        give_move(file, act);
}

static void take_result(struct file_translation *file, struct act *act)
{
    const struct play *play = &file->game->play;
    bool is_long = drag_length(file, act->drag.from, act->drag.to) > 1;
    if (play->now.side && !is_same_stage(play->now, play->stated))
        go_on(file, false);
    struct act *end =
        (is_long || !act->drag.has_fought) && drag_length(file, act->drag.from, last_of_march(act)->drag.to) <= 1
            ? last_of_march(act)
            : act;
    merge_drags(act, end);
    end->drag.is_merged = end->drag.from == end->drag.to;
    end->drag.is_result = true;
    end->drag.counter->play.fought_in = 0;
    if (end == act && !act->drag.is_merged)
        add_result(file, act);
}

/* Of a drag that may be a result. If its piece goes on to make a move, it may as well be the start of that. */
static bool stands_alone(const struct file_translation *file, struct act *act)
{
    const struct drag *drag = &act->drag;
    struct act *last = last_of_march(act);
    if (last == act || drag_length(file, drag->from, last->drag.to) <= 1)
        return true;
    if (file->game->play.has_attack && !drag->has_fought && !is_displaced(file, act))
        return false;
    bool is_shorter = drag_length(file, drag->to, last->drag.to) < drag_length(file, drag->from, last->drag.to);
    if (may_be_result(file, last) && drag->goes_on == last)
        return true;
    /* Whichever it is taken for. */
    last->doubt = last->doubt ? last->doubt : may_begin_with_retreat;
    return !drag->goes_on->drag.touches_enemy && (drag->touches_enemy || is_shorter);
}

/* Where attacks are reported, only the units that they concern have results. */
static bool is_concerned(const struct file_translation *file, const struct act *act)
{
    const struct play *play = &file->game->play;
    const struct drag *drag = &act->drag;
    bool may_be_unseen = !play->has_attack && (drag->touches_enemy || play->phase_count <= 1);
    return !file->game->mapping->attacks || may_be_unseen || drag->has_fought || drag->to == OFF_FIELD ||
           is_displaced(file, act) || (drag->before && drag->before->drag.is_result) ||
           is_same_side(act->side, play->stated.side) || is_play_of(act->next_sure, play->stated.side);
}

static bool is_result_in_combat(struct file_translation *file, struct act *act)
{
    const struct play *play = &file->game->play;
    const struct drag *drag = &act->drag;
    /* A retreat that goes too far is one all the same. */
    if (!may_be_result(file, act))
        return drag->has_fought && !drag->goes_on && drag->to != OFF_FIELD &&
               (is_phase_shown(play) ? !is_move_of(act->next_sure, act->side)
                                     : drag->touches_enemy && is_play_of(act->next_sure, play->now.side));
    bool is_shown = is_phase_shown(play) && !is_move_of(act->next_sure, act->side);
    return (is_shown || is_concerned(file, act)) && stands_alone(file, act);
}

/* In a movement phase. It may mark the drag as doubtful, and begins the combat if that is what the drag shows. */
static bool is_result_in_movement(struct file_translation *file, struct act *act)
{
    struct play *play = &file->game->play;
    struct drag *drag = &act->drag;
    bool is_own = is_same_side(act->side, play->now.side);
    bool goes_on = is_move_of(act->next_sure, play->now.side);
    bool is_marked = !play->is_stale && (play->shown.turn != NO_TURN || play->shown.side);
    if (!may_be_result(file, act) || (is_own && drag->to != OFF_FIELD && !drag->touches_enemy && !has_moved(play, act)))
        return false;
    if (is_own && drag->to == OFF_FIELD && !drag->is_eliminated &&
        (goes_on || file->game->mapping->attacks || (file->game->mapping->eliminated && is_phase_shown(play))))
        return false;
    if (goes_on && (is_marked || (is_own && !act->shows_combat))) {
        if (drag->to == OFF_FIELD || (!is_own && !is_side_shown(play)))
            return true;
        drag->stays = true;
        act->doubt = !act->doubt && (act->shows_combat || !is_own || file->play.results.count > 0) ? may_be_a_result
                                                                                                   : act->doubt;
        return false;
    }
    if (is_phase_shown(play) && !act->shows_combat && (is_own || !is_move_of(act->next_sure, act->side))) {
        drag->stays = true;
        act->doubt = !act->doubt && !file->game->mapping->attacks ? may_be_a_result : act->doubt;
        return false;
    }
    if (!is_concerned(file, act) || !stands_alone(file, act))
        return false;
    if (goes_on || (is_own && drag->is_shared && drag->to != OFF_FIELD)) {
        go_on(file, false);
        doubt_phase_end(file, N_("the last of its moves may have been taken for a retreat"));
    }
    begin_combat(file);
    return true;
}

/* Players who mail their turns leave the retreats to the enemy, who makes them before his moves. And the turn's marker
 * may be moved before the last of them. */
static bool is_left_over(const struct file_translation *file, struct act *act)
{
    const struct play *play = &file->game->play;
    const struct drag *drag = &act->drag;
    struct stage shown = play->shown;
    struct stage likely = {shown.turn, shown.side ? shown.side : guess_side(file, act), shown.phase};
    bool is_pending = play->have_moved || !play->stated.side;
    bool is_in_time = (file->play.has_marker || file->play.has_moves) && (shown.side || shown.phase != NO_PHASE);
    if (!is_pending || is_in_time || (shown.phase != NO_PHASE && !is_moving_phase(file, shown.phase)) ||
        (!play->stated.side && is_first_stage(file, likely)))
        return false;
    return may_be_result(file, act) && is_concerned(file, act) &&
           (drag->touches_enemy || drag->has_fought || drag->to == OFF_FIELD || drag->follows_enemy ||
            is_displaced(file, act)) &&
           stands_alone(file, act);
}

static void take_drag(struct file_translation *file, struct act *act)
{
    struct play *play = &file->game->play;
    struct drag *drag = &act->drag;
    drag->has_fought |= play->has_attack && drag->from != OFF_FIELD && drag->place == 0 &&
                        (drag->counter->play.fought_in == play->attack_count || drag->from == play->target);
    if (drag->is_move) {
        give_move(file, act);
    } else if (drag->is_result) {
        add_result(file, act);
    } else if (is_left_over(file, act)) {
        if (play->stated.side)
            begin_combat(file);
        take_result(file, act);
    } else {
        follow_markers(file, act->side ? act->side : guess_side(file, act));
        bool is_in_combat = play->is_fighting || !is_moving_phase(file, play->now.phase);
        bool is_result = !act->side     ? is_in_combat && drag->from != OFF_FIELD
                         : is_in_combat ? is_result_in_combat(file, act)
                                        : is_result_in_movement(file, act);
        (is_result ? take_result : take_move)(file, act);
    }
}

static void give_statement(struct file_translation *file, const struct act *act)
{
    struct statement statement;
    if (!statement_queue_next(&file->play.statements, &statement))
        return;
    /* It may put a unit elsewhere. */
    for (struct counter *counter = file->game->first_counter; act->kind != ACT_ATTACK && counter;
         counter = counter->next) {
        if (counter->play.doubted_unit && verb_names_units(statement.verb))
            counter->play.doubted_unit = NULL;
    }
    file->out->sink.take(file->out->sink.user, &statement);
}

static void take_attack(struct file_translation *file, struct act *act)
{
    struct play *play = &file->game->play;
    follow_markers(file, act->side ? act->side : guess_side(file, act));
    if (act->side && !is_same_side(act->side, play->now.side))
        place_stray_act(file, act);
    begin_combat(file);
    go_on(file, true);
    play->has_attack = file->play.has_play_of_side = true;
    play->attack_count++;
    play->target = act->target;
    for (size_t i = 0; i < act->fighter_count; i++)
        act->fighters[i]->play.fought_in = play->attack_count;
    give_statement(file, act);
}

static void take_marker(struct file_translation *file, const struct act *act)
{
    struct play *play = &file->game->play;
    /* The game's first phase has begun, even if nothing happens in it. */
    if (!play->now.side && play->shown.side && is_first_stage(file, play->shown)) {
        follow_markers(file, NULL);
        go_on(file, false);
    }
    if (is_moving_phase(file, act->shown.phase) || (act->shown.side && !is_same_side(act->shown.side, play->now.side)))
        give_results(file, play->is_stale);
    play->has_phase_changed |= act->shown.phase != play->shown.phase;
    play->have_moved = true;
    play->shown = act->shown;
    file->play.has_marker |= act->step > (int)file->prepass.entry.repeated;
}

static void take_die(struct file_translation *file, const struct act *act)
{
    const struct play *play = &file->game->play;
    if (play->now.side && !is_play_of(act->next_sure, play->now.side) && !play->have_moved)
        begin_combat(file);
}

static void take_statement(struct file_translation *file, const struct act *act)
{
    struct play *play = &file->game->play;
    give_results(file, !is_phase_shown(play));
    if (act->kind == ACT_EVENT) {
        follow_markers(file, guess_side(file, act));
        go_on(file, false);
    } else if (act->kind == ACT_BREAK && !play->has_break) {
        doubt_phase_end(file, N_("a part of this phase may lie elsewhere"));
        play->has_break = true;
    }
    give_statement(file, act);
}

static void take_act(struct file_translation *file, struct act *act)
{
    file->state.step.number = act->step;
    if (act->kind == ACT_ATTACK)
        take_attack(file, act);
    else if (act->kind == ACT_MARKER)
        take_marker(file, act);
    else if (act->kind == ACT_DIE)
        take_die(file, act);
    else if (act->kind != ACT_DRAG)
        take_statement(file, act);
    else if (!act->drag.is_merged)
        take_drag(file, act);
}

/* Markers that have gone on show that the last phase is complete. */
static void end_play(struct file_translation *file, int ending)
{
    struct play *play = &file->game->play;
    if (!play->stated.side && play->march > 0 && play->shown.turn != NO_TURN) {
        begin_statement(file, VERB_TURN);
        build_number(file->out, TURN_FIELD_NUMBER, play->shown.turn);
        build_mark_observed(file->out);
        build_end(file->out);
    }
    if (!play->stated.side)
        return;
    /* Of two markers, the last player may have moved only one. */
    bool is_half_moved = play->shown.turn != play->followed.turn &&
                         is_same_side(play->shown.side, play->followed.side) &&
                         play->shown.phase == play->followed.phase;
    play->now = play->stated;
    follow_markers(file, notation_of(file)->sides ? notation_of(file)->sides[0] : play->now.side);
    play->is_stale |= is_half_moved;
    if (is_same_stage(play->now, play->stated) ||
        (is_same_side(play->now.side, play->stated.side) && play->now.turn == play->stated.turn &&
         play->now.phase < play->stated.phase)) {
        begin_statement(file, ending);
        end_statement(file, N_("no marker shows that this phase is over"));
    } else {
        state_passed_stages(file, false);
    }
}

void release_play(struct file_translation *file)
{
    const struct play *play = &file->game->play;
    int last_step = file->state.step.number;
    if (file->play.outlet.take)
        file->out->sink = file->play.outlet;
    look_ahead(file);
    for (struct act *act = file->play.first; act && !file->arena.failed; act = act->next) {
        arena_clear(&file->scratch);
        take_act(file, act);
    }
    file->state.step.number = last_step;
    give_results(file, !is_phase_shown(play));
    if (file->ending)
        end_play(file, file->ending);
    file->ending = 0;
    file->play.outlet.take = NULL;
}
