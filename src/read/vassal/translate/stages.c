/* The turns and phases of a game whose moves are judged by their ends. The sides take turns, and each goes through the
 * game's phases in their order. So the phases that a log does not show can be filled in. */
#include "base/text/text.h"
#include "read/vassal/translate/translation.h"

bool is_moving_phase(const struct file_translation *file, int phase)
{
    return phase != NO_PHASE && notation_of(file)->moving_phases >> phase & 1;
}

static bool is_reaction(const struct file_translation *file, int phase)
{
    return notation_of(file)->reaction_phases >> phase & 1;
}

int find_phase(const struct file_translation *file, int first, bool has_moves)
{
    for (int phase = 0; notation_of(file)->phases[phase]; phase++) {
        if (phase >= first && is_moving_phase(file, phase) == has_moves && !is_reaction(file, phase))
            return phase;
    }
    return NO_PHASE;
}

bool is_same_side(const char *one, const char *other)
{
    return one && other && text_same(one, other);
}

bool is_same_stage(struct stage one, struct stage other)
{
    return one.turn == other.turn && one.phase == other.phase &&
           (one.side == other.side || is_same_side(one.side, other.side));
}

/* -1 if the game does not list its sides. */
static int place_of_side(const struct file_translation *file, const char *side)
{
    return notation_of(file)->sides && side ? text_index(notation_of(file)->sides, side) : -1;
}

bool is_first_stage(const struct file_translation *file, struct stage stage)
{
    return stage.turn != NO_TURN && stage.turn <= 1 && place_of_side(file, stage.side) <= 0 &&
           stage.phase <= find_phase(file, 0, true);
}

bool is_side_shown(const struct play *play)
{
    return !play->is_stale && is_same_side(play->shown.side, play->now.side);
}

bool is_phase_shown(const struct play *play)
{
    return !play->is_stale && play->shown.phase != NO_PHASE && play->shown.phase == play->now.phase;
}

void doubt_phase_end(struct file_translation *file, const char *doubt)
{
    if (!file->game->play.stated.side)
        return;
    begin_statement(file, VERB_GAP);
    end_statement(file, doubt);
}

/* Pieces may also have been deleted, so what lies with the eliminated is an estimate. */
static void state_earlier_losses(struct file_translation *file, const char *side)
{
    const struct play *play = &file->game->play;
    const struct verb *verb = grammar_find_verb(file->game->grammar, "losses");
    begin_statement(file, VERB_LOSSES);
    build_word(file->out, LOSSES_FIELD_SIDE, side);
    for (int field = LOSSES_FIELD_SIDE + 1; field < (int)verb_field_count(verb); field++) {
        int64_t sum = 0;
        for (size_t i = 0; i < play->loss_count; i++) {
            const struct earlier_loss *loss = &play->losses[i];
            if (is_same_side(loss->side, side) && text_same(loss->arm, verb->fields[field].name))
                sum += loss->strength;
        }
        build_number(file->out, field, sum < LIMIT_NUMBER ? sum : LIMIT_NUMBER);
        build_estimate(file->out, field, true);
    }
    build_end(file->out);
}

static void state_start(struct file_translation *file)
{
    struct translation *game = file->game;
    if (is_first_stage(file, game->play.now) && game->play.loss_count == 0)
        return;
    for (size_t i = 0; game->mapping->eliminated && i < game->sides.count; i++)
        state_earlier_losses(file, game->sides.words[i]);
    begin_statement(file, VERB_START);
    build_flag(file->out, START_FIELD_SAVED, true);
    build_end(file->out);
}

/* What the reader itself has put into the sequence of play is not judged. */
static void end_clock_statement(struct file_translation *file, bool is_judged)
{
    if (!is_judged)
        build_mark_observed(file->out);
    end_statement(file, NULL);
}

/* The hex of a piece is certain, whatever brought it there. */
static void settle_doubted_hexes(struct file_translation *file)
{
    for (struct counter *counter = file->game->first_counter; counter; counter = counter->next) {
        if (counter->play.doubted_unit)
            give_place(file, &(struct drag){counter, counter->play.doubted_unit, .to = counter->play.doubted_cell});
    }
}

static void state_turn(struct file_translation *file, int turn, bool is_judged)
{
    struct play *play = &file->game->play;
    play->stated = (struct stage){turn, NULL, NO_PHASE};
    play->phases = (struct word_list){0};
    begin_statement(file, VERB_TURN);
    build_number(file->out, TURN_FIELD_NUMBER, turn);
    end_clock_statement(file, is_judged);
}

static void state_phase(struct file_translation *file, const char *side, int phase, bool is_judged, bool is_guessed)
{
    struct play *play = &file->game->play;
    declare_side(file, side);
    begin_statement(file, VERB_PHASE);
    build_word(file->out, PHASE_FIELD_SIDE, side);
    build_choice(file->out, PHASE_FIELD_KIND, phase);
    build_mark_estimated(file->out, is_guessed);
    end_clock_statement(file, is_judged);
    play->stated.side = side;
    play->stated.phase = phase;
    play->phase_count++;
    play->has_attack = false;
}

/* Those of a side from `first` on, and before `end`. */
static void fill_phases(struct file_translation *file, const char *side, int first, int end, bool are_shown)
{
    for (int phase = first; phase != end && notation_of(file)->phases[phase]; phase++) {
        if (is_reaction(file, phase))
            continue;
        state_phase(file, side, phase, false, false);
        if (!are_shown)
            doubt_phase_end(file, N_("the log shows nothing of this phase"));
    }
}

/* Up to a later stage of the stated turn or, without a side, to its end. */
static void fill_turn(struct file_translation *file, struct stage end, bool are_shown)
{
    const struct stage from = file->game->play.stated;
    const char *const *sides = notation_of(file)->sides;
    int first = from.side ? place_of_side(file, from.side) : -1;
    int last = place_of_side(file, end.side);
    bool is_own = is_same_side(from.side, end.side);
    if (is_own ? end.phase < from.phase : last >= 0 && last < first)
        return;
    if (from.side)
        fill_phases(file, from.side, from.phase + 1, is_own ? end.phase : NO_PHASE, are_shown);
    for (int side = first + 1; sides && !is_own && side != last && sides[side]; side++)
        fill_phases(file, sides[side], 0, NO_PHASE, are_shown);
    if (end.side && !is_own)
        fill_phases(file, end.side, 0, end.phase, are_shown);
}

static const char *name_stage(const struct file_translation *file, struct arena *arena, struct stage stage)
{
    return arena_format(arena, "%s %s", stage.side, notation_of(file)->phases[stage.phase]);
}

/* Whether play has come round again, though the turn's marker is where it was. */
static bool has_come_round(struct file_translation *file)
{
    const struct play *play = &file->game->play;
    const char *name = name_stage(file, &file->scratch, play->now);
    int side = place_of_side(file, play->now.side);
    if (play->now.turn != play->stated.turn ||
        (is_phase_shown(play) && is_same_side(play->now.side, play->stated.side)))
        return false;
    return (name && word_set_find(play->phases, name)) ||
           (side >= 0 && side < place_of_side(file, play->stated.side) && is_moving_phase(file, play->now.phase));
}

static void state_new_turn(struct file_translation *file, bool is_shown, bool are_phases_shown, bool is_played_on)
{
    struct play *play = &file->game->play;
    bool is_next = play->now.turn == play->stated.turn + 1;
    fill_turn(file, (struct stage){.phase = NO_PHASE}, are_phases_shown && is_next);
    state_turn(file, play->now.turn, is_shown && is_next && is_played_on);
    if (!is_shown && play->shown.turn != NO_TURN) {
        begin_statement(file, VERB_UNKNOWN);
        build_word(file->out, UNKNOWN_FIELD_FACTS, "turn");
        end_statement(file, N_("this side acts a second time, and the turn's marker has not moved"));
    }
    fill_turn(file, play->now, are_phases_shown && is_next);
}

void state_passed_stages(struct file_translation *file, bool is_played_on)
{
    struct play *play = &file->game->play;
    bool are_shown = is_side_shown(play) && is_phase_shown(play) && !play->has_break;
    bool is_round = has_come_round(file);
    play->now.turn += is_round && play->now.turn < LIMIT_NUMBER;
    /* Markers can be moved too early, and back. */
    bool goes_back = is_same_side(play->now.side, play->stated.side) && play->now.phase <= play->stated.phase;
    if (goes_back && !(are_shown && play->now.turn == play->stated.turn + 1))
        doubt_phase_end(file, N_("the same side goes on, so its phase may not have ended here"));
    if (play->now.turn != play->stated.turn)
        state_new_turn(file, !is_round, are_shown && !is_round, is_played_on);
    else
        fill_turn(file, play->now, are_shown);
}

void state_stage(struct file_translation *file, bool is_for_attack)
{
    struct play *play = &file->game->play;
    struct arena *arena = file->game->errors->arena;
    bool is_first = !play->stated.side;
    if (is_first) {
        state_start(file);
        play->now.turn = play->now.turn == NO_TURN ? 1 : play->now.turn;
        state_turn(file, play->now.turn, false);
    } else if (is_same_stage(play->now, play->stated)) {
        return;
    }
    struct stage before = play->stated;
    if (is_reaction(file, play->now.phase) && !is_first && play->now.turn == before.turn) {
        state_phase(file, play->now.side, play->now.phase, false, false);
        play->now = play->stated = before;
        return;
    }
    if (!is_first)
        state_passed_stages(file, true);
    const char *name = name_stage(file, arena, play->now);
    bool is_repeated = name && word_set_find(play->phases, name);
    if (name)
        word_list_add(&play->phases, arena, name);
    /* Players step through phases that the turn does not have, but they neither move nor attack there. */
    bool is_played = is_for_attack || (notation_of(file)->sides && is_moving_phase(file, play->now.phase));
    bool is_judged =
        is_played && !is_first && !is_repeated && play->shown.turn == play->now.turn &&
        !(play->now.turn == before.turn && is_same_side(play->now.side, before.side) && play->now.phase < before.phase);
    state_phase(file, play->now.side, play->now.phase, is_judged, play->is_guessed);
    if (is_repeated || ((is_first || play->has_break) && !is_moving_phase(file, play->now.phase)))
        doubt_phase_end(file, N_("a part of this phase may lie elsewhere"));
    settle_doubted_hexes(file);
    play->has_break = play->is_guessed = false;
}
