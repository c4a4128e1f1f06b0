/* Hands each statement to the part of the game that applies it. */
#include "games/hex/draw/draw.h"

#include "games/frame_recorder.h"
#include "games/hex/fog/fog.h"
#include "games/hex/form/reader.h"
#include "games/hex/infer/inference.h"
#include "games/hex/state/stock.h"

static void *create(const struct game_kind *kind, const struct game_options *options)
{
    struct errors *errors = options->errors;
    const struct hex_form *form = kind->form;
    struct battle *battle = arena_alloc(errors->arena, sizeof *battle);
    struct hex_tables *tables = arena_array(errors->arena, 2, sizeof *tables);
    if (!battle || !tables)
        return NULL;
    *battle = (struct battle){.form = form,
                              .errors = errors,
                              .arena = errors->arena,
                              .store.arena = errors->arena,
                              .tables = tables,
                              .roster = {tables, .is_secret = options->is_secret},
                              .recorder = options->recorder,
                              .unseen_unit = NOBODY,
                              .clock = {.may_lack_time = !form->has_clock, .previous_turn = UNSTATED},
                              .course = {NOBODY, NOBODY, .is_at_start = true}};
    if (!(battle->sight_lines = sight_lines_create(errors->arena)) ||
        !tables_create(&tables[0], &tables[1], form, &battle->store))
        return NULL;
    battle->board = board_in(tables);
    battle->event = block_read(tables->event);
    battle->attack = block_read(tables->attack);
    battle->coverage = coverage_in(tables);
    return battle;
}

static bool note_coverage_gap(struct battle *battle, const struct statement *statement)
{
    uint64_t named = 0;
    if (!statement_find_events(statement, battle->form->event_words, &named, battle->errors))
        return false;
    bool is_inferred = statement_is(statement, COMMON_INFERS);
    struct coverage *coverage = block_edit(battle->tables->coverage);
    *(is_inferred ? &coverage->inferred_events : &coverage->lacking_events) |= named;
    battle_declare_coverage_gap(battle, named, is_inferred);
    return true;
}

static bool is_of_hexes(const struct hex_form *form, int verb)
{
    return verb >= VERB_OF_ATTRIBUTE && form->attributes[verb - VERB_OF_ATTRIBUTE].owner == TYPE_HEX;
}

static bool dispatch(struct battle *battle, const struct statement *statement)
{
    int verb = statement->verb->code;
    if ((verb >= VERB_MAP && verb < VERB_BURNING) || is_of_hexes(battle->form, verb))
        return battle_apply_ground(battle, statement);
    if ((verb >= VERB_SIDE && verb <= VERB_SEEN) || verb >= VERB_OF_ATTRIBUTE)
        return battle_apply_setup(battle, statement);
    if (battle->pending)
        battle_settle_pending(battle, true);
    if (verb < VERB_MAP)
        return battle_apply_event(battle, &battle->form->events[verb], statement);
    if (verb == VERB_BURNING)
        return battle_apply_ground(battle, statement);
    if (verb == VERB_UNFINISHED)
        column_state(battle->tables->unfinished, 0, true, battle->event->marks.is_estimated);
    else if (verb == VERB_GAP)
        battle_skip_play(battle);
    else
        return battle_apply_clock(battle, statement);
    return true;
}

static bool needs_map(const struct hex_form *form, int verb)
{
    if (verb >= VERB_OF_ATTRIBUTE)
        return is_of_hexes(form, verb);
    return verb != VERB_MAP && (verb < VERB_SIDE || verb > VERB_START);
}

/* Saves give the same few reasons again and again, and each is kept once. NULL unless the statement is inferred. */
static const struct message *keep_evidence(struct battle *battle, const struct statement *statement)
{
    const struct argument *inferred = &statement->marks[MARK_INFERRED];
    const struct message *wording = inferred->count > 0 ? inferred->items->wording : NULL;
    if (!wording)
        return statement_evidence(statement, battle->arena);
    const struct message **kept =
        table_obtain_number(&battle->evidence, battle->arena, message_hash(wording), sizeof(struct message *));
    if (kept && !message_same(*kept, wording))
        *kept = message_keep(battle->arena, wording);
    return kept ? *kept : NULL;
}

static void note_marks(struct battle *battle, const struct statement *statement)
{
    struct event *event = battle_edit_event(battle);
    struct event_marks *marks = &event->marks;
    int verb = statement->verb->code;
    event->at = statement->at;
    *marks = (struct event_marks){statement_is_doubtful(statement)};
    if (statement_is_derived(statement)) {
        marks->evidence = keep_evidence(battle, statement);
        marks->basis = marks->evidence ? BASIS_INFERRED : BASIS_OBSERVED;
    } else if (verb < VERB_MAP && (battle->coverage->inferred_events >> verb & 1) && !marks->is_estimated) {
        marks->basis = BASIS_TYPED;
    }
}

static enum apply_result play(struct battle *battle, const struct statement *statement)
{
    if (statement->verb->role == ROLE_COMMON)
        return note_coverage_gap(battle, statement) ? APPLIED : APPLY_ERROR;
    if (truth_in(battle->tables->unfinished, 0)) {
        errors_add(battle->errors, statement->at, MSG("nothing may follow \"unfinished\""));
        return APPLY_ABORTED;
    }
    if (!battle_has_map(battle) && needs_map(battle->form, statement->verb->code)) {
        errors_add(battle->errors, statement->at,
                   MSG("\"%s\" needs a \"map\" or a \"scenario\" before it", statement->verb->name));
        return APPLY_ABORTED;
    }
    note_marks(battle, statement);
    if (board_check(battle->board, battle->form->directions, statement, battle->errors) && dispatch(battle, statement))
        return APPLIED;
    battle_edit_event(battle)->actors.count = 0; /* or the event before would be drawn again */
    return statement->verb->code == VERB_MAP && !battle_has_map(battle) ? APPLY_ABORTED : APPLY_ERROR;
}

static enum apply_result apply(void *game, const struct statement *statement)
{
    struct battle *battle = game;
    frame_recorder_before(battle->recorder, statement);
    enum apply_result result = play(battle, statement);
    frame_recorder_after(battle->recorder);
    return result;
}

static bool start(void *game, struct judge *judge, struct position at)
{
    struct battle *battle = game;
    battle->judge = judge;
    if (!battle_start(battle, at))
        return false;
    frame_recorder_start(battle->recorder);
    return true;
}

static const struct message *finish(void *game)
{
    struct battle *battle = game;
    battle_finish(battle);
    if (!battle->coverage->is_excerpt)
        return NULL;
    struct message_list units = {0};
    for (uint32_t i = 0; i < battle->roster.count; i++) {
        if (battle->roster.units[i].is_judged)
            message_list_add(&units, battle->arena, MSG_TEXT(unit_label(battle->tables, i, battle->arena)));
    }
    return message_keep(battle->arena,
                        MSG("The record is an excerpt: only findings against %s, and on their attacks, are reported.",
                            MSG_ALL_OF(units)));
}

static bool stops_before(void *game, const struct statement *statement, struct last_moment last)
{
    (void)game;
    bool is_turn = statement->verb->role == ROLE_CLOCK && statement->verb->code == VERB_TURN;
    return game_is_past(statement, is_turn ? item_at(statement, TURN_FIELD_NUMBER)->number : 0, last);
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

static const struct save_support saves = {catch_up,
                                          weigh_order,
                                          find_succession,
                                          fog_disclose,
                                          fog_relay,
                                          fog_censor,
                                          look_ahead,
                                          end_with_save,
                                          battle_copy_ground,
                                          battle_stock_unit,
                                          battle_declare_stocked,
                                          battle_snapshot};

static bool complete_kind(struct game_kind *kind, struct errors *errors)
{
    kind->saves = &saves;
    return hex_form_read(kind, errors);
}

const struct game_board hex_board = {
    .name = "hex",
    .base = "hex",
    .markup = hex_markup,
    .complete = complete_kind,
    .drawing = &hex_game_drawing,
    .create = create,
    .apply = apply,
    .start = start,
    .finish = finish,
    .stops_before = stops_before,
    .count_units = count_units,
    .list = battle_list,
    .note_rejected = battle_note_rejected,
};
