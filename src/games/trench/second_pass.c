/* Plays the record a second time, for the rules, once it is known whether they may see the deal. */
#include "games/trench/assault.h"

bool trench_keep(struct assault *assault, const struct statement *statement)
{
    struct journal *journal = &assault->journal;
    if (assault->history_count == LIMIT_ASSAULT_EVENTS)
        return errors_add(journal->errors, statement->at,
                          MSG("more than the limit of %d lines of play", LIMIT_ASSAULT_EVENTS));
    struct statement kept = *statement;
    return statement_keep(&kept, journal->arena) &&
           ARENA_APPEND(journal->arena, assault->history, assault->history_count, kept);
}

static void rewind_play(struct assault *assault)
{
    struct journal *journal = &assault->journal;
    assault->play = (struct assault_play){0};
    journal->now.turn = 0;
    for (struct unit *unit = things_first(journal, TYPE_UNIT); unit; unit = unit->thing.next) {
        unit->play = (struct unit_play){0};
        unit->thing.estimate = unit->estimate_in_roster;
    }
    for (int number = 1; number <= trench_sector_count(assault); number++)
        trench_sector(assault, number)->play = (struct sector_play){0};
}

static bool may_open(const struct assault *assault)
{
    return assault->is_for_umpire || assault->play.is_over;
}

static bool is_post_stated(const struct unit *unit)
{
    if (unit->arm == ARM_AIRCRAFT)
        return unit->stated.entry != 0;
    if (unit->defends && unit->arm == ARM_OFF_TABLE)
        return true;
    return !unit->defends || (unit->stated.sector && unit->stated.line);
}

/* Why the rules cannot know all of the defence, as a marked id; or NULL. */
static const char *find_gap(const struct assault *assault)
{
    if (trench_is_sealed(assault))
        return may_open(assault) ? N_("the deal cannot be made again as it was")
                                 : N_("the deal is sealed until the game's \"end\"");
    for (const struct unit *unit = things_first(&assault->journal, TYPE_UNIT); unit; unit = unit->thing.next) {
        if (!assault->deal.is_open && !is_post_stated(unit))
            return N_("the record has no \"deal\", and its roster does not give every post");
    }
    return NULL;
}

const struct statement *trench_begin_second_pass(void *game, size_t *count)
{
    struct assault *assault = game;
    *count = 0;
    if (!assault->journal.judge)
        return NULL;
    bool is_dealt = assault->deal.is_stated && trench_deal(assault);
    assault->deal.is_open = may_open(assault) && is_dealt && assault->deal.seal_fits;
    rewind_play(assault);
    assault->is_judging = true;
    if (is_dealt)
        journal_fire_at(&assault->journal, VERB_DEAL, (struct occasion){NULL, assault->deal.at});
    *count = assault->history_count;
    return assault->history;
}

void trench_end_second_pass(struct assault *assault)
{
    trench_judge_placings(assault, false);
    const char *gap = find_gap(assault);
    if (gap && assault->is_judging && assault->history_count > 0)
        journal_add_gap(&assault->journal,
                        (struct coverage_gap){.needs = NEEDS_DEAL, .is_inferred = true, .reason = MSG_MARKED(gap)});
}
