#include "games/model/apply.h"

#include "games/frame_recorder.h"
#include "games/model/attributes.h"
#include "games/model/effects.h"
#include "games/model/event.h"

#include "games/model/sheets.h"
#include "games/model/things.h"
#include "rules/eval/types.h"

void *journal_create(const struct game_kind *kind, const struct game_options *options)
{
    const struct journal_form *form = kind->form;
    struct arena *arena = options->errors->arena;
    struct journal *journal = arena_alloc(arena, form->board->size);
    if (!journal)
        return NULL;
    *journal = (struct journal){{journal},
                                form,
                                kind->grammar,
                                kind->vocabulary,
                                options->recorder,
                                options->errors,
                                arena,
                                .store = {.arena = arena, .handles = journal},
                                .sheets = journal_sheets_create(arena)};
    if (!journal->sheets || !attributes_create(journal))
        return NULL;
    attributes_begin(&journal->game);
    return journal;
}

/* A board whose clock is a date works that out itself. */
static int turn_of(const struct journal *journal, const struct statement *statement)
{
    const struct item *time = statement_item(statement, "time");
    const struct item *number = statement->verb->role == ROLE_CLOCK ? statement_item(statement, "number") : NULL;
    return number ? number->number : time ? turn_of_time(time->number) : journal->now.turn;
}

bool journal_stops_before(void *game, const struct statement *statement, struct last_moment last)
{
    return game_is_past(statement, turn_of(game, statement), last);
}

static const char *const *event_words(const struct journal *journal)
{
    return type_of_game(journal->vocabulary, TYPE_VERB)->choices;
}

static void declare_coverage_gap(struct journal *journal, uint64_t events, bool is_inferred)
{
    for (int verb = 0; journal->judge && event_words(journal)[verb]; verb++) {
        uint64_t bit = ON(journal->form->event_codes[verb]);
        if (!(events & bit))
            continue;
        const char *word = event_words(journal)[verb];
        const struct message *reason =
            is_inferred ? MSG("the record only infers \"%s\"", word) : MSG("the record has no \"%s\"", word);
        judge_add_coverage_gap(journal->judge, (struct coverage_gap){bit, bit, is_inferred, .reason = reason});
    }
}

static bool note_coverage_gap(struct journal *journal, const struct statement *statement)
{
    uint64_t choices = 0;
    if (!statement_find_events(statement, event_words(journal), &choices, journal->errors))
        return false;
    uint64_t named = 0;
    for (int verb = 0; event_words(journal)[verb]; verb++)
        named |= (choices >> verb & 1) << journal->form->event_codes[verb];
    bool is_inferred = statement_is(statement, COMMON_INFERS);
    *(is_inferred ? &journal->inferred_events : &journal->lacking_events) |= named;
    declare_coverage_gap(journal, named, is_inferred);
    return true;
}

static bool apply_own(struct journal *journal, const struct statement *statement)
{
    const struct verb *verb = statement->verb;
    if (verb->role == ROLE_EVENT && !journal->is_started) {
        const struct verb *clock = journal->grammar->verbs;
        while (clock->name && clock->role != ROLE_CLOCK)
            clock++;
        return errors_add(journal->errors, statement->at,
                          MSG("\"%s\" needs a \"%s\" before it", verb->name, clock->name));
    }
    if (!event_read(journal, statement, &journal->event))
        return false;
    if (journal_sheets_hold_back(journal, statement))
        return true;
    journal->now = (struct occasion){event_thing(journal, "unit"), statement->at, journal->now.turn};
    if (verb_moves_clock(verb))
        journal->now.turn = turn_of(journal, statement);
    if (!journal_sheets_reconcile(journal) || !things_declare(journal))
        return false;
    uint64_t bit = verb->role == ROLE_EVENT ? UINT64_C(1) << verb->code : 0;
    journal->seen_events |= bit;
    if (event_is_estimated(journal) || (journal->inferred_events & bit))
        event_cast_doubt(journal, MSG("the record gives this only as an estimate"));
    if (!journal->form->board->apply(journal, statement))
        return false;
    effects_take(journal);
    return true;
}

enum apply_result journal_apply(void *game, const struct statement *statement)
{
    struct journal *journal = game;
    struct frame_recorder *recorder = journal->is_rehearsal && journal->is_started ? NULL : journal->recorder;
    frame_recorder_before(recorder, statement);
    bool is_applied =
        statement->verb->role == ROLE_COMMON ? note_coverage_gap(journal, statement) : apply_own(journal, statement);
    journal->event = (struct event){0};
    frame_recorder_after(recorder);
    return journal->arena->failed ? APPLY_ABORTED : is_applied ? APPLIED : APPLY_ERROR;
}

bool journal_start(void *game, struct judge *judge, struct position at)
{
    struct journal *journal = game;
    journal->judge = judge;
    journal->is_started = true;
    if (journal->by_type[TYPE_SIDE].count == 0)
        return errors_add(journal->errors, at, MSG("the record declares no \"side\""));
    declare_coverage_gap(journal, journal->lacking_events, false);
    declare_coverage_gap(journal, journal->inferred_events, true);
    if (journal->form->board->start && !journal->form->board->start(journal, at))
        return false;
    journal_sheets_judge_disputes(journal);
    frame_recorder_start(journal->is_rehearsal ? NULL : journal->recorder);
    return true;
}

const struct message *journal_finish(void *game)
{
    struct journal *journal = game;
    journal_sheets_finish(journal);
    journal->form->board->finish(journal);
    declare_coverage_gap(journal, journal->form->optional_events & ~journal->seen_events & ~journal->lacking_events,
                         false);
    if (journal->judge && journal->seen_events == 0)
        judge_add_coverage_gap(journal->judge, (struct coverage_gap){~judge_fired_triggers(journal->judge),
                                                                     .reason = MSG("the record has no play")});
    return journal->scope;
}

size_t journal_count_units(const void *game)
{
    const struct journal *journal = game;
    return journal->by_type[TYPE_UNIT].count;
}

bool journal_list(const void *game, struct listing *listing)
{
    const struct journal *journal = game;
    *listing = journal->position;
    return !journal->arena->failed;
}

void journal_note_rejected(void *game, const struct statement *statement)
{
    struct journal *journal = game;
    for (size_t i = 0; i < verb_field_count(statement->verb); i++) {
        const struct argument *argument = &statement->arguments[i];
        if (statement->verb->fields[i].style & FIELD_DECLARES && argument->count > 0 && argument->items &&
            argument->items[0].text)
            table_obtain(&journal->rejected, journal->arena, argument->items[0].text, 1);
    }
}
