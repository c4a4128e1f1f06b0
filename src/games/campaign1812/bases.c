/* Bases, and the convoys that found them. */
#include "games/campaign1812/campaign.h"

static void settle_spoils(struct town *town)
{
    if (get_estimate(town) == town->spoils_doubt)
        set_estimate(town, 0);
}

static void set_base(struct town *town, struct thing *side, int level)
{
    if (get_side(town) != side || level == 0)
        set_number(town, TOWN_LEVEL_SLIP, 0);
    set_number(town, TOWN_LEVEL, level < LIMIT_NUMBER ? level : LIMIT_NUMBER);
    set_side(town, level > 0 ? side : NULL);
    town->visitors |= campaign_side_bit(side);
    set_truth(town, TOWN_IS_DOOMED, false);
    set_number(town, TOWN_SPOILS, 0);
    settle_spoils(town);
}

void campaign_forfeit_base(struct campaign *campaign, struct town *town)
{
    int spoils = get_number(town, TOWN_LEVEL) + get_number(town, TOWN_SPOILS);
    bool is_doomed = get_truth(town, TOWN_IS_DOOMED);
    set_base(town, NULL, 0);
    set_truth(town, TOWN_IS_DOOMED, is_doomed);
    set_number(town, TOWN_SPOILS, spoils);
    set_number(town, TOWN_LEVEL_SLIP, spoils);
    town->spoils_doubt = journal_doubt(&campaign->journal, MSG("what became of the base of %s", town->thing.id));
    set_estimate(town, either_doubt(get_estimate(town), spoils > 0 ? town->spoils_doubt : 0));
}

static void add_levels(struct town *town, struct thing *side, int levels)
{
    campaign_lose_hospital(town, side);
    set_base(town, side, levels + (get_side(town) == side ? get_number(town, TOWN_LEVEL) : 0));
}

bool campaign_add_base(struct campaign *campaign)
{
    struct journal *journal = &campaign->journal;
    struct town *town = event_thing(journal, "town");
    struct thing *side = event_thing(journal, "side");
    if (get_side(town))
        return journal_fail(journal, "town",
                            MSG("%s has a base already, from line %d", town->thing.id, town->base_line.at.line));
    if (event_number(journal, "level", 1) == 0)
        return journal_fail(journal, "level", MSG("a base has at least level 1"));
    set_side(town, side);
    set_thing(town, TOWN_HOSPITAL_SIDE, side);
    set_number(town, TOWN_LEVEL, event_number(journal, "level", 0));
    set_number(town, TOWN_HOSPITAL, event_number(journal, "hospital", 0));
    set_thing(town, TOWN_OPERATING_SIDE, event_truth(journal, "operating", false) ? side : NULL);
    town->base_line = (struct occasion){side, journal->now.at};
    return true;
}

/* The rule set names the operating bases, so a record need only have their towns. */
static void open_base(struct campaign *campaign, struct town *town)
{
    struct journal *journal = &campaign->journal;
    struct thing *home = get_thing(town, TOWN_OPERATING_SIDE);
    home = home ? home : thing_of_value(journal, TYPE_SIDE, journal_ask(journal, "home_side", TYPE_SIDE, town));
    set_thing(town, TOWN_OPERATING_SIDE, home);
    struct thing *side = get_side(town) ? get_side(town) : home;
    int level = get_number(town, TOWN_LEVEL) > 0 ? get_number(town, TOWN_LEVEL) : 1;
    if (get_number(town, TOWN_LEVEL) == 0 && side == home)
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
        set_thing(campaign, GAME_TOWN, town);
        if (town->base_line.actor)
            journal_fire_at(journal, TRIGGER_DECLARE, town->base_line);
    }
    set_thing(campaign, GAME_TOWN, NULL);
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
    bool is_own = get_side(town) == &side->thing;
    if (is_own && is_weekly != campaign_is_operating(town))
        add_number(town, TOWN_LEVEL_SLIP, is_weekly ? -1 : 1);
    if (is_own && is_weekly && campaign_is_operating(town))
        set_number(side, SIDE_LAST_CONVOY_DAY, campaign_day(campaign));
    bool is_doomed = get_truth(town, TOWN_IS_DOOMED);
    if (is_own && !is_weekly)
        set_base(town, &side->thing, get_number(town, TOWN_LEVEL) - 1);
    set_truth(town, TOWN_IS_DOOMED, is_doomed);
    return true;
}

bool campaign_build(struct campaign *campaign)
{
    struct unit *convoy = event_thing(&campaign->journal, "unit");
    if (!campaign_needs_kind(campaign, "unit", KIND_CONVOY) || !campaign_bring(campaign))
        return false;
    campaign_judge(campaign);
    add_levels(convoy->spot.town, get_side(convoy), 1);
    campaign_retire(campaign, convoy, FATE_SPENT);
    return true;
}

bool campaign_destroy(struct campaign *campaign)
{
    struct town *town = event_thing(&campaign->journal, "town");
    const struct unit *unit = event_thing(&campaign->journal, "unit");
    campaign_judge(campaign);
    campaign_lose_hospital(town, get_side(unit));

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
    if (get_side(town) == get_side(unit))
        return true;
    campaign_lose_hospital(town, get_side(unit));
    int levels = event_number(journal, "levels", 0);
    if (levels > 0)
        set_base(town, get_side(unit), levels);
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

    if (levels > 0)
        add_levels(town, get_side(unit), levels);
    return true;
}

static void note_slip(struct journal *journal, const char *field, int attribute, int slip)
{
    struct town *town = event_thing(journal, "town");
    if (event_states(journal, field))
        set_number(town, slip, event_number(journal, field, 0) - get_number(town, attribute));
}

bool campaign_status(struct campaign *campaign)
{
    struct journal *journal = &campaign->journal;
    campaign_judge(campaign);
    note_slip(journal, "level", TOWN_LEVEL, TOWN_LEVEL_SLIP);
    note_slip(journal, "hospital", TOWN_HOSPITAL, TOWN_HOSPITAL_SLIP);
    return true;
}

void campaign_close_base_day(struct town *town)
{
    if (get_truth(town, TOWN_IS_DOOMED))
        set_base(town, NULL, 0);
}
