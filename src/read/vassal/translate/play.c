/* Goes through the acts of a file, and finds whose turn it is. Markers are followed where play agrees with them;
 * players forget to move them. */
#include "base/io/locate.h"
#include "read/vassal/translate/translation.h"

bool is_move_of(const struct act *act, const char *side)
{
    return act && act->kind == ACT_DRAG && is_same_side(act->side, side);
}

bool is_play_of(const struct act *act, const char *side)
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

void follow_markers(struct file_translation *file, const char *side)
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

const char *guess_side(const struct file_translation *file, const struct act *act)
{
    const char *const *sides = notation_of(file)->sides;
    const char *now = file->game->play.now.side;
    const char *next = act->next_sure && act->next_sure->side ? act->next_sure->side : act->side;
    return next ? next : now ? now : sides ? sides[0] : "unknown";
}

void go_on(struct file_translation *file, bool is_for_attack)
{
    give_results(file, !is_for_attack);
    state_stage(file, is_for_attack);
}

void begin_combat(struct file_translation *file)
{
    struct play *play = &file->game->play;
    int phase = is_moving_phase(file, play->now.phase) ? find_phase(file, play->now.phase, false) : NO_PHASE;
    play->is_guessed = phase != NO_PHASE && find_phase(file, phase + 1, false) != NO_PHASE;
    play->now.phase = phase != NO_PHASE ? phase : play->now.phase;
    play->is_fighting = true;
}

bool has_moved(const struct play *play, const struct act *act)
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

void place_stray_act(struct file_translation *file, struct act *act)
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
