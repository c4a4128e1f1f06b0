/* Hands each statement to the part of the game that applies it. */
#include "games/hex/hex_game.h"

#include "games/hex/facts.h"

static void *create(struct errors *errors)
{
    struct battle *battle = arena_alloc(errors->arena, sizeof *battle);
    if (battle)
        *battle = (struct battle){.errors = errors, .arena = errors->arena, .clock.previous_turn = UNSTATED};
    return battle;
}

static bool note_shortfall(struct battle *battle, const struct statement *statement)
{
    const struct argument *verbs = statement_argument(statement, "verbs");
    if (battle->is_setup_over)
        return errors_add(battle->errors, statement->at, "\"%s\" belongs before the first turn", statement->verb->name);
    for (size_t i = 0; i < verbs->count; i++) {
        int verb = text_index(event_words, verbs->items[i].text);
        if (verb < 0)
            return errors_add_not_among(battle->errors, statement_position(statement, &verbs->items[i]), "event",
                                        verbs->items[i].text, event_words);
        *(statement_is(statement, COMMON_LACKS) ? &battle->lacking_verbs : &battle->inferred_verbs) |= UINT32_C(1)
                                                                                                       << verb;
    }
    return true;
}

static bool dispatch(struct battle *battle, const struct statement *statement)
{
    int verb = statement->verb->code;
    if (verb >= VERB_MAP && verb <= VERB_BRIDGE)
        return board_apply(&battle->board, statement, battle->errors);
    if (verb >= VERB_CAMPAIGN && verb <= VERB_JUDGE)
        return battle_apply_setup(battle, statement);
    battle_settle_pending(battle, true);
    if (verb <= VERB_RELEASE)
        return battle_apply_event(battle, statement);
    if (verb == VERB_BURNING)
        battle_apply_burning(battle, statement);
    else if (verb == VERB_UNFINISHED)
        battle->is_unfinished = true;
    else
        return battle_apply_clock(battle, statement);
    return true;
}

static bool needs_map(int verb)
{
    return verb != VERB_MAP && (verb < VERB_CAMPAIGN || verb > VERB_START);
}

static enum apply_result apply(void *game, const struct statement *statement)
{
    struct battle *battle = game;
    if (statement->verb->role == ROLE_COMMON)
        return note_shortfall(battle, statement) ? APPLIED : APPLY_ERROR;
    if (battle->is_unfinished) {
        errors_add(battle->errors, statement->at, "nothing may follow \"unfinished\"");
        return APPLY_ABORTED;
    }
    if (!battle->board.cells && needs_map(statement->verb->code)) {
        errors_add(battle->errors, statement->at, "\"%s\" needs a \"map\" or a \"scenario\" before it",
                   statement->verb->name);
        return APPLY_ABORTED;
    }
    battle->event.at = statement->at;
    battle->event.is_estimated = statement_is_doubtful(statement);
    if (board_check(&battle->board, statement, battle->errors) && dispatch(battle, statement))
        return APPLIED;
    return statement->verb->code == VERB_MAP && !battle->board.cells ? APPLY_ABORTED : APPLY_ERROR;
}

static bool start(void *game, struct judge *judge, struct position at)
{
    struct battle *battle = game;
    battle->judge = judge;
    return battle_start(battle, at);
}

static const char *finish(void *game)
{
    struct battle *battle = game;
    battle_finish(battle);
    if (!battle->is_excerpt)
        return NULL;
    size_t count = 0;
    for (uint32_t i = 0; i < battle->roster.count; i++)
        count += battle->roster.units[i].is_judged;
    struct buffer note = {0};
    buffer_add(&note, "The record is an excerpt: only findings against ");
    for (uint32_t i = 0, printed = 0; i < battle->roster.count; i++) {
        if (battle->roster.units[i].is_judged) {
            buffer_add_separator(&note, printed++, count, "and");
            unit_print(&battle->roster.units[i], &note);
        }
    }
    buffer_add(&note, " are reported.");
    return buffer_finish(&note, battle->arena);
}

static bool is_after_turn(const struct statement *statement, int turn)
{
    return statement->verb->role == ROLE_CLOCK && statement->verb->code == VERB_TURN &&
           statement_item(statement, "number")->number > turn;
}

static bool list(const void *game, struct listing *listing)
{
    return battle_list(game, listing);
}

const struct game_kind hex_game = {&hex_grammar, &hex_vocabulary, "historical",  create, apply,
                                   start,        finish,          is_after_turn, list};
