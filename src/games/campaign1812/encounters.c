/* Reconnaissances and battles. */
#include "games/campaign1812/campaign.h"

/* The side of the field's units, if it is `side` or that is NULL; else NULL after an error. */
static const struct thing *side_of_party(struct journal *journal, const char *field, const struct thing *side)
{
    const struct unit *unit = NULL;
    for (size_t i = 0; (unit = event_thing_at(journal, field, i)); i++) {
        side = side ? side : get_side(unit);
        if (get_side(unit) != side) {
            journal_fail(journal, field, MSG("%s is not of the side %s", unit->thing.id, side->id));
            return NULL;
        }
        for (size_t j = 0; j < i; j++) {
            if (event_thing_at(journal, field, j) == unit) {
                journal_fail(journal, field, MSG("%s is named twice", unit->thing.id));
                return NULL;
            }
        }
    }
    return side;
}

static bool check_opponents(struct journal *journal, const char *enemy_field)
{
    const struct thing *own = side_of_party(journal, "unit", NULL);
    const struct thing *enemy = side_of_party(journal, enemy_field, NULL);
    if (own && own == enemy)
        return journal_fail(journal, enemy_field, MSG("both parties are of the side %s", own->id));
    return own && enemy && side_of_party(journal, "general", own) && side_of_party(journal, "enemy_general", enemy);
}

bool campaign_recon(struct campaign *campaign)
{
    struct journal *journal = &campaign->journal;
    struct unit *scout = event_thing(journal, "unit");
    if (!check_opponents(journal, "against") || !campaign_needs_kind(campaign, "general", KIND_GENERAL) ||
        !campaign_needs_kind(campaign, "enemy_general", KIND_GENERAL))
        return false;
    campaign_judge(campaign);
    set_truth(scout, UNIT_IS_BLOCKED, journal_affirms(journal, "recon_is_drawn", NULL));

    return true;
}

bool campaign_wound(struct campaign *campaign)
{
    struct journal *journal = &campaign->journal;
    struct unit *general = event_thing(journal, "unit");
    int days = 0;
    if (!campaign_needs_kind(campaign, "unit", KIND_GENERAL))
        return false;
    campaign_judge(campaign);
    effects_take(journal);
    int harm = value_sole_choice(journal_ask(journal, "harm_taken", TYPE_HARM, NULL));
    if (harm == HARM_DEAD)
        campaign_retire(campaign, general, FATE_KILLED);
    if (harm == HARM_ABSENT && value_as_int(journal_ask(journal, "days_taken", TYPE_NUMBER, NULL), &days))
        set_number(general, UNIT_BACK_DAY, campaign_day(campaign) + (days < LIMIT_NUMBER ? days : LIMIT_NUMBER));
    return true;
}

bool campaign_sight(struct campaign *campaign)
{
    if (!check_opponents(&campaign->journal, "target"))
        return false;
    campaign_judge(campaign);
    return true;
}

bool campaign_battle(struct campaign *campaign)
{
    struct journal *journal = &campaign->journal;
    struct battle *battle = event_thing(journal, "id");
    battle->spot = ((const struct unit *)event_thing(journal, "against"))->spot;
    (void)block_edit(campaign->map_changes);
    set_number(battle, BATTLE_DAY, campaign_day(campaign));
    if (!check_opponents(journal, "against"))
        return false;
    campaign_judge(campaign);
    return true;
}

bool campaign_guns(struct campaign *campaign)
{
    struct journal *journal = &campaign->journal;
    const struct battle *battle = event_thing(journal, "battle");
    struct unit *unit = event_thing(journal, "unit");
    campaign_judge(campaign);
    if (!journal_affirms(journal, "reaches_guns", NULL))
        return true;
    campaign_spend_time(campaign, unit, VERB_GUNS);
    campaign_put(campaign, unit, battle->spot);
    set_number(unit, UNIT_ARRIVAL_DAY, campaign_day(campaign));
    return true;
}

bool campaign_result(struct campaign *campaign)
{
    struct journal *journal = &campaign->journal;
    struct battle *battle = event_thing(journal, "battle");
    uint32_t side = campaign_side_bit(event_thing(journal, "side"));
    if ((battle->winners | battle->losers) & side)
        return journal_fail(journal, "side", MSG("this side has a result for %s already", battle->thing.id));
    campaign_judge(campaign);
    *(event_choice(journal, "result", RESULT_LOST) == RESULT_WON ? &battle->winners : &battle->losers) |= side;
    return true;
}
