/* Hands each statement to the part of the game that applies it. */
#include "games/hex/draw/draw.h"
#include "games/hex/facts/facts.h"
#include "games/hex/fog/fog.h"
#include "games/hex/infer/inference.h"

static void *create(const struct game_kind *kind, struct errors *errors, bool is_secret)
{
    (void)kind;
    struct battle *battle = arena_alloc(errors->arena, sizeof *battle);
    if (battle)
        *battle = (struct battle){.errors = errors,
                                  .arena = errors->arena,
                                  .roster.is_secret = is_secret,
                                  .store.arena = errors->arena,
                                  .unseen_unit = NOBODY,
                                  .clock.previous_turn = UNSTATED,
                                  .course = {NOBODY, NOBODY, .is_at_start = true}};
    return battle;
}

static bool note_coverage_gap(struct battle *battle, const struct statement *statement)
{
    uint32_t named = 0;
    if (!statement_find_events(statement, event_words, &named, battle->errors))
        return false;
    bool is_inferred = statement_is(statement, COMMON_INFERS);
    *(is_inferred ? &battle->inferred_verbs : &battle->lacking_verbs) |= named;
    battle_declare_coverage_gap(battle, named, is_inferred);
    return true;
}

static bool dispatch(struct battle *battle, const struct statement *statement)
{
    int verb = statement->verb->code;
    if (verb >= VERB_MAP && verb <= VERB_BRIDGE)
        return board_apply(&battle->board, statement, battle->errors);
    if (verb >= VERB_CAMPAIGN && verb <= VERB_SEEN)
        return battle_apply_setup(battle, statement);
    battle_settle_pending(battle, true);
    if (verb <= VERB_RELEASE)
        return battle_apply_event(battle, statement);
    if (verb == VERB_BURNING)
        battle_apply_burning(battle, statement);
    else if (verb == VERB_UNFINISHED)
        battle->is_unfinished = true;
    else if (verb == VERB_GAP)
        battle_skip_play(battle);
    else
        return battle_apply_clock(battle, statement);
    return true;
}

static bool needs_map(int verb)
{
    return verb != VERB_MAP && (verb < VERB_CAMPAIGN || verb > VERB_START);
}

static void note_marks(struct battle *battle, const struct statement *statement)
{
    struct event *event = &battle->event;
    int verb = statement->verb->code;
    event->at = statement->at;
    event->is_estimated = statement_is_doubtful(statement);
    event->evidence = statement_evidence(statement, battle->arena);
    if (statement_is_derived(statement))
        event->basis = event->evidence ? BASIS_INFERRED : BASIS_OBSERVED;
    else
        event->basis = verb <= VERB_RELEASE && (battle->inferred_verbs >> verb & 1) && !event->is_estimated
                           ? BASIS_TYPED
                           : BASIS_STATED;
}

static enum apply_result apply_statement(struct battle *battle, const struct statement *statement)
{
    if (statement->verb->role == ROLE_COMMON)
        return note_coverage_gap(battle, statement) ? APPLIED : APPLY_ERROR;
    if (battle->is_unfinished) {
        errors_add(battle->errors, statement->at, MSG("nothing may follow \"unfinished\""));
        return APPLY_ABORTED;
    }
    if (!battle->board.cells && needs_map(statement->verb->code)) {
        errors_add(battle->errors, statement->at,
                   MSG("\"%s\" needs a \"map\" or a \"scenario\" before it", statement->verb->name));
        return APPLY_ABORTED;
    }
    note_marks(battle, statement);
    if (board_check(&battle->board, statement, battle->errors) && dispatch(battle, statement))
        return APPLIED;
    battle->event.actors.count = 0; /* or the event before would be drawn again */
    return statement->verb->code == VERB_MAP && !battle->board.cells ? APPLY_ABORTED : APPLY_ERROR;
}

static enum apply_result apply(void *game, const struct statement *statement)
{
    struct battle *battle = game;
    enum apply_result result = apply_statement(battle, statement);
    battle->are_all_touched |= statement->verb->role != ROLE_CLOCK &&
                               (statement->verb->role == ROLE_COMMON || statement->verb->code > VERB_RELEASE);
    return result;
}

static bool start(void *game, struct judge *judge, struct position at)
{
    struct battle *battle = game;
    battle->judge = judge;
    return battle_start(battle, at);
}

static const struct message *finish(void *game)
{
    struct battle *battle = game;
    battle_finish(battle);
    if (!battle->is_excerpt)
        return NULL;
    struct message_list units = {0};
    for (uint32_t i = 0; i < battle->roster.count; i++) {
        if (battle->roster.units[i].is_judged)
            message_list_add(&units, battle->arena, MSG_TEXT(unit_label(&battle->roster.units[i], battle->arena)));
    }
    return message_keep(battle->arena,
                        MSG("The record is an excerpt: only findings against %s, and on their attacks, are reported.",
                            MSG_ALL_OF(units)));
}

static int turn_of(const void *game, const struct statement *statement)
{
    (void)game;
    bool is_turn = statement->verb->role == ROLE_CLOCK && statement->verb->code == VERB_TURN;
    return is_turn ? statement_item(statement, "number")->number : 0;
}

static size_t count_units(const void *game)
{
    const struct battle *battle = game;
    return battle->roster.count;
}

static void look_ahead(void *game, const char *side)
{
    struct battle *battle = game;
    battle->side_looking_ahead = side;
}

static const struct save_support saves = {catch_up,  weigh_order, find_succession, fog_disclose,
                                          fog_relay, fog_censor,  look_ahead,      end_with_save};

static const char *const verb_names[] = {[VERB_MOVE] = "move",
                                         [VERB_CHARGE] = "charge",
                                         [VERB_RETREAT] = "retreat",
                                         [VERB_ADVANCE] = "advance",
                                         [VERB_FACE] = "face",
                                         [VERB_DETACH] = "detach",
                                         [VERB_SPLIT] = "split",
                                         [VERB_REJOIN] = "rejoin",
                                         [VERB_FIRE] = "fire",
                                         [VERB_MELEE] = "melee",
                                         [VERB_OVERRUN] = "overrun",
                                         [VERB_LOSS] = "loss",
                                         [VERB_CAPTURE] = "capture",
                                         [VERB_ELIMINATE] = "eliminate",
                                         [VERB_EXIT] = "exit",
                                         [VERB_SET] = "set",
                                         [VERB_HIDE] = "hide",
                                         [VERB_REVEAL] = "reveal",
                                         [VERB_RELEASE] = "release",
                                         [VERB_MAP] = "map",
                                         [VERB_TERRAIN] = "terrain",
                                         [VERB_ELEVATION] = "elevation",
                                         [VERB_ROAD] = "road",
                                         [VERB_NAMES] = "names",
                                         [VERB_UNCHARTED] = "uncharted",
                                         [VERB_ELSEWHERE] = "elsewhere",
                                         [VERB_HEXSIDE] = "hexside",
                                         [VERB_BRIDGE] = "bridge",
                                         [VERB_BURNING] = "burning",
                                         [VERB_CAMPAIGN] = "campaign",
                                         [VERB_SIDE] = "side",
                                         [VERB_NIGHT] = "night",
                                         [VERB_START] = "start",
                                         [VERB_UNIT] = "unit",
                                         [VERB_PLACE] = "place",
                                         [VERB_JUDGE] = "judge",
                                         [VERB_AREA] = "area",
                                         [VERB_LOSSES] = "losses",
                                         [VERB_UNKNOWN] = "unknown",
                                         [VERB_MISMATCH] = "mismatch",
                                         [VERB_FOG] = "fog",
                                         [VERB_SEEN] = "seen",
                                         [VERB_TURN] = "turn",
                                         [VERB_PHASE] = "phase",
                                         [VERB_UNFINISHED] = "unfinished",
                                         [VERB_GAP] = "gap"};

static bool complete_kind(struct game_kind *kind, struct errors *errors)
{
    *kind->vocabulary = hex_vocabulary;
    kind->saves = &saves;
    return game_number_verbs(kind, verb_names, COUNT_OF(verb_names), errors);
}

const struct game_board hex_board = {
    .name = "hex",
    .complete = complete_kind,
    .drawing = &hex_game_drawing,
    .create = create,
    .apply = apply,
    .start = start,
    .finish = finish,
    .turn_of = turn_of,
    .count_units = count_units,
    .list = battle_list,
    .note_rejected = battle_note_rejected,
};
