/* Plays the record a second time, for the rules, once it is known whether they may see the deal. */
#include "games/frame_recorder.h"
#include "games/model/apply.h"
#include "games/trench/assault.h"

struct set_up_thing {
    struct thing *thing;
    doubt estimate;
    struct value *values; /* by attribute; only those of its type count */
};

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

static bool has_attribute(const struct thing *thing, size_t attribute)
{
    return thing->journal->form->attributes[attribute].declared->owner == thing->type;
}

static bool note_thing(struct assault *assault, struct thing *thing)
{
    struct journal *journal = &assault->journal;
    struct set_up_thing noted = {thing, thing->type ? get_estimate(thing) : 0,
                                 arena_array(journal->arena, journal->form->attribute_count, sizeof *noted.values)};
    for (size_t i = 0; noted.values && i < journal->form->attribute_count; i++) {
        if (has_attribute(thing, i))
            noted.values[i] = get_value(thing, (int)i);
    }
    return noted.values && ARENA_APPEND(journal->arena, assault->set_up, assault->set_up_count, noted);
}

void trench_note_set_up(struct assault *assault)
{
    struct journal *journal = &assault->journal;
    bool has_room = assault->set_up_count > 0 || note_thing(assault, &journal->game);
    while (has_room && assault->set_up_count <= journal->all.count)
        has_room = note_thing(assault, journal->all.items[assault->set_up_count - 1]);
}

static void restore_thing(const struct set_up_thing *noted)
{
    for (size_t i = 0; i < noted->thing->journal->form->attribute_count; i++) {
        if (has_attribute(noted->thing, i))
            set_value(noted->thing, (int)i, noted->values[i]);
    }
    if (noted->thing->type)
        set_estimate(noted->thing, noted->estimate);
}

static void rewind_play(struct assault *assault)
{
    struct journal *journal = &assault->journal;
    journal->now.turn = 0;
    for (size_t i = 0; i < assault->set_up_count; i++)
        restore_thing(&assault->set_up[i]);
    for (struct sector *sector = things_first(journal, TYPE_SECTOR); sector; sector = sector->thing.next)
        *sector = (struct sector){sector->thing};
}

static bool may_open(const struct assault *assault)
{
    return assault->is_for_umpire || get_truth(assault, GAME_IS_OVER);
}

static bool is_post_stated(const struct unit *unit)
{
    if (get_choice(unit, UNIT_ARM) == ARM_AIRCRAFT)
        return unit->stated.entry != 0;
    if (get_truth(unit, UNIT_DEFENDS) && get_choice(unit, UNIT_ARM) == ARM_OFF_TABLE)
        return true;
    return !get_truth(unit, UNIT_DEFENDS) || (unit->stated.sector && unit->stated.line);
}

/* Why the rules cannot know all of the defence, as a marked id; or NULL. */
static const char *find_gap(const struct assault *assault)
{
    if (trench_is_sealed(assault))
        return may_open(assault) ? N_("the deal cannot be made again as it was")
                                 : N_("the deal is sealed until the game's \"end\"");
    for (const struct unit *unit = things_first(&assault->journal, TYPE_UNIT); unit; unit = unit->thing.next) {
        if (!trench_is_open(assault) && !is_post_stated(unit))
            return N_("the record has no \"deal\", and its roster does not give every post");
    }
    return NULL;
}

static void begin_second_pass(struct assault *assault)
{
    struct journal *journal = &assault->journal;
    bool is_dealt = assault->deal.is_stated && trench_deal(assault);
    bool seal_fits = get_truth(assault, GAME_SEAL_FITS);
    bool is_open = may_open(assault) && is_dealt && seal_fits;
    rewind_play(assault);
    set_truth(assault, GAME_DEAL_IS_OPEN, is_open);
    set_truth(assault, GAME_SEAL_FITS, seal_fits);
    journal->is_rehearsal = false;
    /* What is left out of a record can be told only of units whose posts are known. The others would each give an
     * "unknown" in every period; the rule is reported as partly checked instead. */
    journal->strict_triggers = trench_is_sealed(assault) ? UINT64_MAX : ON(TRIGGER_RESUME) | ON(TRIGGER_PERIOD_END);
    if (is_dealt)
        journal_fire_at(journal, VERB_DEAL, (struct occasion){NULL, assault->deal.at});
}

void trench_play_again(struct assault *assault)
{
    struct journal *journal = &assault->journal;
    if (journal->judge)
        begin_second_pass(assault);
    frame_recorder_start(journal->recorder);
    for (size_t i = 0; journal->judge && i < assault->history_count && !journal->arena->failed; i++)
        journal_apply(journal, &assault->history[i]);
    trench_judge_placings(assault, false);
    const char *gap = find_gap(assault);
    if (gap && assault->history_count > 0)
        journal_add_gap(journal,
                        (struct coverage_gap){.needs = NEEDS_DEAL, .is_inferred = true, .reason = MSG_MARKED(gap)});
}
