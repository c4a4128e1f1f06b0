#include "games/model/journal.h"

#include "base/text/calendar.h"
#include "rules/eval/types.h"

int turn_of_time(int minutes)
{
    return minutes / MINUTES_PER_HOUR * 100 + minutes % MINUTES_PER_HOUR;
}

doubt journal_doubt(struct journal *journal, const struct message *what)
{
    uint64_t key = message_hash(what);
    doubt *known = NULL;
    for (; (known = table_find_number(&journal->doubt_numbers, key)); key++) {
        if (message_same(journal->doubts.items[*known - 1].message, what))
            return *known;
    }
    message_list_add(&journal->doubts, journal->arena, what);
    if (journal->arena->failed ||
        !(known = table_obtain_number(&journal->doubt_numbers, journal->arena, key, sizeof *known)))
        return DOUBT_NO_NUMBER;
    *known = (doubt)journal->doubts.count;
    return *known;
}

void journal_add_gap(struct journal *journal, struct coverage_gap gap)
{
    if (journal->judge)
        judge_add_coverage_gap(journal->judge, gap);
}

struct value journal_unknown(const struct journal *journal, int type, doubt missing)
{
    return value_unknown(journal->vocabulary, type, missing);
}

bool journal_fail(struct journal *journal, const char *field, const struct message *message)
{
    const struct statement *statement = journal->event.statement;
    errors_add(journal->errors, statement_position(statement, statement_item(statement, field)), message);
    return false;
}

void journal_fire(struct journal *journal, int trigger)
{
    /* Where two sheets differ, that is the finding; what turns on the difference is not another. */
    struct moment moment = {.trigger = trigger,
                            .kind = MOMENT_OF_PLAY,
                            .turn = journal->now.turn,
                            .statement = journal->event.statement ? &journal->now.at : NULL,
                            .cap = journal->event.cap,
                            .needs_all_facts =
                                journal->event.disputed != 0 || (journal->strict_triggers & ON(trigger))};
    if (journal->judge && !journal->is_rehearsal)
        judge_fire(journal->judge, &moment);
}

void journal_fire_at(struct journal *journal, int trigger, struct occasion occasion)
{
    struct occasion now = journal->now;
    struct event event = journal->event;
    journal->now = occasion;
    journal->event = (struct event){0};
    journal_fire(journal, trigger);
    journal->now = now;
    journal->event = event;
}

static struct value ask(struct journal *journal, const struct question *question)
{
    struct value answer;
    if (journal->judge && judge_ask(journal->judge, question, &answer))
        return answer;
    return journal_unknown(journal, question->type,
                           journal_doubt(journal, MSG("a fitting \"%s\" in the rule set", question->name)));
}

struct value journal_ask(struct journal *journal, const char *name, int type, const void *thing)
{
    const struct thing *subject = thing;
    return ask(journal, &(struct question){
                            name, type, {subject ? subject->type : 0}, {value_thing(subject ? subject->place : 0)}});
}

struct value journal_look_up(struct journal *journal, const char *name, int choice_type, struct value choice)
{
    return ask(journal, &(struct question){name, TYPE_NUMBER, {choice_type}, {choice}});
}

bool journal_affirms(struct journal *journal, const char *name, const void *thing)
{
    return value_is_true(journal_ask(journal, name, TYPE_TRUTH, thing));
}
