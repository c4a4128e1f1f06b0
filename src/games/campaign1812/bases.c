/* Bases, and the convoys that found them. */
#include "games/campaign1812/campaign.h"

static void settle_spoils(struct town *town)
{
    if (town->thing.estimate == town->spoils_doubt)
        town->thing.estimate = 0;
}

static void set_base(struct town *town, struct thing *side, int level)
{
    if (town->thing.side != side || level == 0)
        town->level_slip = 0;
    town->level = level < LIMIT_NUMBER ? level : LIMIT_NUMBER;
    town->thing.side = level > 0 ? side : NULL;
    town->visitors |= campaign_side_bit(side);
    town->is_doomed = false;
    town->spoils = 0;
    settle_spoils(town);
}

void campaign_forfeit_base(struct campaign *campaign, struct town *town)
{
    int spoils = town->level + town->spoils;
    bool is_doomed = town->is_doomed;
    set_base(town, NULL, 0);
    town->is_doomed = is_doomed;
    town->spoils = town->level_slip = spoils;
    town->spoils_doubt = journal_doubt(&campaign->journal, MSG("what became of the base of %s", town->thing.id));
    town->thing.estimate = either_doubt(town->thing.estimate, spoils > 0 ? town->spoils_doubt : 0);
}

static void add_levels(struct town *town, struct thing *side, int levels)
{
    campaign_lose_hospital(town, side);
    set_base(town, side, levels + (town->thing.side == side ? town->level : 0));
}

bool campaign_add_base(struct campaign *campaign)
{
    struct journal *journal = &campaign->journal;
    struct town *town = event_thing(journal, "town");
    struct thing *side = event_thing(journal, "side");
    if (town->thing.side)
        return journal_fail(journal, "town",
                            MSG("%s has a base already, from line %d", town->thing.id, town->base_line.at.line));
    if (event_number(journal, "level", 1) == 0)
        return journal_fail(journal, "level", MSG("a base has at least level 1"));
    town->thing.side = town->hospital_side = side;
    town->level = event_number(journal, "level", 0);
    town->hospital = event_number(journal, "hospital", 0);
    town->operating_side = event_truth(journal, "operating", false) ? side : NULL;
    town->base_line = (struct occasion){side, journal->now.at};
    return true;
}

/* The rule set names the operating bases, so a record need only have their towns. */
static void open_base(struct campaign *campaign, struct town *town)
{
    struct journal *journal = &campaign->journal;
    struct value home = journal_ask(journal, "home_side", TYPE_SIDE, town);
    if (!town->operating_side && home.presence == VALUE_PRESENT && !home.missing)
        town->operating_side = thing_of(journal, home.thing);
    struct thing *side = town->thing.side ? town->thing.side : town->operating_side;
    int level = town->level > 0 ? town->level : 1;
    if (town->level == 0 && side == town->operating_side)
        value_as_int(journal_ask(journal, "operating_level", TYPE_NUMBER, NULL), &level);
    if (side)
        set_base(town, side, level);
}

void campaign_open_bases(struct campaign *campaign)
{
    struct journal *journal = &campaign->journal;
    for (struct town *town = things_first(journal, TYPE_TOWN); town; town = town->thing.next)
        open_base(campaign, town);
    campaign_trace_lines(campaign);
    for (struct town *town = things_first(journal, TYPE_TOWN); town; town = town->thing.next) {
        campaign->subject_town = town;
        if (town->base_line.actor)
            journal_fire_at(journal, TRIGGER_DECLARE, town->base_line);
    }
    campaign->subject_town = NULL;
}

bool campaign_form_convoy(struct campaign *campaign)
{
    struct journal *journal = &campaign->journal;
    struct town *town = event_thing(journal, "town");
    struct side *side = event_thing(journal, "side");
    campaign_init_unit(campaign, KIND_CONVOY, (struct spot){town});
    campaign_judge(campaign);
    /* After the wrong one of the two verbs, a later "status" may show the level that either would leave. */
    bool is_weekly = journal->event.statement->verb->code == VERB_CONVOY;
    bool is_own = town->thing.side == &side->thing;
    if (is_own && is_weekly != campaign_is_operating(town))
        town->level_slip += is_weekly ? -1 : 1;
    if (is_own && is_weekly && campaign_is_operating(town))
        side->last_convoy_day = campaign->day;
    bool is_doomed = town->is_doomed;
    if (is_own && !is_weekly)
        set_base(town, &side->thing, town->level - 1);
    town->is_doomed = is_doomed;
    return true;
}

bool campaign_build(struct campaign *campaign)
{
    struct unit *convoy = event_thing(&campaign->journal, "unit");
    if (!campaign_needs_kind(campaign, "unit", KIND_CONVOY) || !campaign_bring(campaign))
        return false;
    campaign_judge(campaign);
    add_levels(convoy->spot.town, convoy->thing.side, 1);
    campaign_retire(campaign, convoy, FATE_SPENT);
    return true;
}

bool campaign_destroy(struct campaign *campaign)
{
    struct town *town = event_thing(&campaign->journal, "town");
    const struct unit *unit = event_thing(&campaign->journal, "unit");
    campaign_judge(campaign);
    campaign_lose_hospital(town, unit->thing.side);
    town->is_doomed = true;
    return true;
}

bool campaign_capture(struct campaign *campaign)
{
    struct journal *journal = &campaign->journal;
    struct town *town = event_thing(journal, "town");
    const struct unit *unit = event_thing(journal, "unit");
    if (event_states(journal, "levels") == event_states(journal, "failed"))
        return journal_fail(journal, "town", MSG("a \"capture\" needs either \"levels=\" or \"failed\""));
    settle_spoils(town);
    campaign_judge(campaign);
    if (town->thing.side == unit->thing.side)
        return true;
    campaign_lose_hospital(town, unit->thing.side);
    int levels = event_number(journal, "levels", 0);
    if (levels > 0)
        set_base(town, unit->thing.side, levels);
    else
        campaign_forfeit_base(campaign, town);
    return true;
}

bool campaign_search(struct campaign *campaign)
{
    struct journal *journal = &campaign->journal;
    struct town *town = event_thing(journal, "town");
    const struct unit *unit = event_thing(journal, "unit");
    int levels = event_number(journal, "levels", 0);
    campaign_judge(campaign);
    town->search_day = town->search_day ? town->search_day : campaign->day;
    if (levels > 0)
        add_levels(town, unit->thing.side, levels);
    return true;
}

bool campaign_status(struct campaign *campaign)
{
    struct journal *journal = &campaign->journal;
    struct town *town = event_thing(journal, "town");
    town->said_working = event_truth(journal, "working", town->said_working);
    campaign_judge(campaign);
    town->level_slip = event_number(journal, "level", town->level + town->level_slip) - town->level;
    town->hospital_slip = event_number(journal, "hospital", town->hospital + town->hospital_slip) - town->hospital;
    return true;
}

void campaign_close_base_day(struct town *town)
{
    if (town->is_doomed)
        set_base(town, NULL, 0);
}
