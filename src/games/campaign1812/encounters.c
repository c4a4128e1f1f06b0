/* Reconnaissances and battles. */
#include "games/campaign1812/campaign.h"

/* The side of the field's units, if it is `side` or that is NULL; else NULL after an error. */
static const struct thing *side_of_party(struct journal *journal, const char *field, const struct thing *side)
{
    const struct unit *unit = NULL;
    for (size_t i = 0; (unit = event_thing_at(journal, field, i)); i++) {
        side = side ? side : unit->thing.side;
        if (unit->thing.side != side) {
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

static void note_contact(struct campaign *campaign, const char *field, struct unit *enemy, struct unit *general)
{
    struct journal *journal = &campaign->journal;
    struct unit *unit = NULL;
    for (size_t i = 0; (unit = event_thing_at(journal, field, i)); i++) {
        unit->contact = enemy;
        unit->contact_day = campaign->day;
        unit->contact_half = event_choice(journal, "half", HALF_MORNING);
    }
    if (general) {
        general->risk_day = campaign->day;
        general->back_day = 0;
    }
}

bool campaign_recon(struct campaign *campaign)
{
    struct journal *journal = &campaign->journal;
    struct unit *scout = event_thing(journal, "unit");
    if (!check_opponents(journal, "against") || !campaign_needs_kind(campaign, "general", KIND_GENERAL) ||
        !campaign_needs_kind(campaign, "enemy_general", KIND_GENERAL))
        return false;
    campaign_judge(campaign);
    scout->is_blocked = journal_affirms(journal, "recon_is_drawn", NULL);
    note_contact(campaign, "unit", event_thing(journal, "against"), event_thing(journal, "general"));
    note_contact(campaign, "against", scout, event_thing(journal, "enemy_general"));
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
    general->risk_day = 0;
    int harm = value_sole_choice(journal_ask(journal, "harm_taken", TYPE_HARM, NULL));
    if (harm == HARM_DEAD)
        campaign_retire(campaign, general, FATE_KILLED);
    if (harm == HARM_ABSENT && value_as_int(journal_ask(journal, "days_taken", TYPE_NUMBER, NULL), &days))
        general->back_day = campaign->day + (days < LIMIT_NUMBER ? days : LIMIT_NUMBER);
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
    battle->day = campaign->day;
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
    unit->arrival_day = campaign->day;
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
