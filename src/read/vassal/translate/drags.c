/* Sorts drags into moves and the results of attacks, and gives the moves. */
#include "read/vassal/translate/translation.h"

static const char may_begin_with_retreat[] = N_("its first drag may be a retreat");
static const char may_be_a_result[] = N_("it may be a retreat or an advance");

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

/* Of a drag by the side that moves. */
static bool is_plain_move(const struct file_translation *file, const struct act *act)
{
    const struct play *play = &file->game->play;
    const struct mapping *mapping = file->game->mapping;
    if (act->drag.to != OFF_FIELD)
        return !act->drag.touches_enemy && !has_moved(play, act);
    return !act->drag.is_eliminated &&
           (is_move_of(act->next_sure, act->side) || mapping->attacks || (mapping->eliminated && is_phase_shown(play)));
}

/* It is judged as a move of the present phase. Returns false. */
static bool keep_as_move(struct act *act, bool is_doubtful)
{
    act->drag.stays = true;
    act->doubt = !act->doubt && is_doubtful ? may_be_a_result : act->doubt;
    return false;
}

/* In a movement phase. It may mark the drag as doubtful, and begins the combat if that is what the drag shows. */
static bool is_result_in_movement(struct file_translation *file, struct act *act)
{
    const struct play *play = &file->game->play;
    const struct drag *drag = &act->drag;
    bool is_own = is_same_side(act->side, play->now.side);
    bool goes_on = is_move_of(act->next_sure, play->now.side);
    bool is_marked = !play->is_stale && (play->shown.turn != NO_TURN || play->shown.side);
    if (!may_be_result(file, act) || (is_own && is_plain_move(file, act)))
        return false;
    if (goes_on && (is_marked || (is_own && !act->shows_combat)))
        return drag->to == OFF_FIELD || (!is_own && !is_side_shown(play)) ||
               keep_as_move(act, act->shows_combat || !is_own || file->play.results.count > 0);
    if (is_phase_shown(play) && !act->shows_combat && (is_own || !is_move_of(act->next_sure, act->side)))
        return keep_as_move(act, !file->game->mapping->attacks);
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

void take_drag(struct file_translation *file, struct act *act)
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
