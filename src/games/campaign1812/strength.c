/* The men present. The product is formed here, in 64 bits, since it would overflow the fractions of rules. */
#include "games/campaign1812/campaign.h"

enum { SHARE_OF_THOUSANDTH = SHARE_OF_PERCENT / DECIMAL_SCALE };

/* In units of one man divided by this. */
static const int64_t attrition_scale = WHOLE_SHARE / SHARE_OF_THOUSANDTH;

static int64_t men_after_attrition(const struct unit *unit, int men)
{
    return (int64_t)men * ((WHOLE_SHARE - get_number(unit, UNIT_ATTRITION_SHARE)) / SHARE_OF_THOUSANDTH);
}

struct value campaign_present(const struct unit *unit)
{
    const int64_t scale = attrition_scale * WHOLE_SHARE;
    int men = 0;
    if (!value_as_int(get_value(unit, UNIT_MEN), &men))
        return get_value(unit, UNIT_MEN);
    int64_t present =
        (men_after_attrition(unit, men) * (WHOLE_SHARE - get_number(unit, UNIT_LOSSES_SHARE)) + scale / 2) / scale;
    return value_resting_on(value_number((int32_t)present), either_doubt(get_estimate(unit), unit->unsettled));
}

/* Leaves `share` as it is if the field is not stated. False after an error. */
static bool read_share(struct journal *journal, const char *field, int *share)
{
    const struct item *item = statement_item(journal->event.statement, field);
    if (item && (item->number < 0 || item->number > WHOLE_SHARE / SHARE_OF_THOUSANDTH))
        return journal_fail(journal, field, MSG("\"%s\" is a percentage, from 0 to 100", field));
    if (item)
        *share = item->number * SHARE_OF_THOUSANDTH;
    return true;
}

static int added_share(int share, int64_t more)
{
    return share + more < WHOLE_SHARE ? (int)(share + more) : WHOLE_SHARE;
}

static bool set_share(struct journal *journal, const char *field, struct unit *unit, int attribute)
{
    int share = get_number(unit, attribute);
    bool is_read = read_share(journal, field, &share);
    set_number(unit, attribute, share);
    return is_read;
}

bool campaign_set_strength(struct campaign *campaign)
{
    struct journal *journal = &campaign->journal;
    struct unit *unit = (struct unit *)journal->now.actor;
    set_value(unit, UNIT_MEN, event_value(journal, "men", get_value(unit, UNIT_MEN)));
    if (event_states(journal, "losses") || event_states(journal, "men"))
        unit->unsettled = 0;
    return set_share(journal, "attrition", unit, UNIT_ATTRITION_SHARE) &&
           set_share(journal, "losses", unit, UNIT_LOSSES_SHARE);
}

bool campaign_wear(struct campaign *campaign)
{
    struct journal *journal = &campaign->journal;
    int attrition = 0;
    int losses = 0;
    if (!read_share(journal, "attrition", &attrition) || !read_share(journal, "losses", &losses))
        return false;
    struct unit *unit = NULL;
    for (size_t i = 0; (unit = event_thing_at(journal, "unit", i)); i++) {
        set_number(unit, UNIT_ATTRITION_SHARE, added_share(get_number(unit, UNIT_ATTRITION_SHARE), attrition));
        set_number(unit, UNIT_LOSSES_SHARE, added_share(get_number(unit, UNIT_LOSSES_SHARE), losses));
        set_true_if(unit, UNIT_HAS_DAILY_LOSSES, losses > 0);
    }
    return true;
}

bool campaign_state_strength(struct campaign *campaign)
{
    struct unit *unit = event_thing(&campaign->journal, "unit");
    set_optional(unit, UNIT_SUMMED_SHARE,
                 get_truth(unit, UNIT_HAS_DAILY_LOSSES) && !unit->unsettled ? get_number(unit, UNIT_LOSSES_SHARE) : -1);
    if (!campaign_set_strength(campaign))
        return false;
    campaign_judge(campaign);

    return true;
}

bool campaign_lose(struct campaign *campaign)
{
    struct journal *journal = &campaign->journal;
    struct unit *unit = event_thing(journal, "unit");
    int men = 0;
    int lost = 0;
    campaign_judge(campaign);
    if (!value_as_int(journal_ask(journal, "lasting_losses", TYPE_NUMBER, NULL), &lost))
        unit->unsettled = journal_doubt(journal, MSG("the losses of %s, which the record leaves open", unit->thing.id));
    if (lost <= 0 || !value_as_int(get_value(unit, UNIT_MEN), &men) || men_after_attrition(unit, men) == 0)
        return true;
    int64_t whole = men_after_attrition(unit, men);
    int64_t part = (int64_t)(lost < men ? lost : men) * attrition_scale * WHOLE_SHARE;
    set_number(unit, UNIT_LOSSES_SHARE, added_share(get_number(unit, UNIT_LOSSES_SHARE), (part + whole / 2) / whole));
    /* The umpire may have rounded the percentage that these men come to. */
    unit->unsettled = journal_doubt(journal, MSG("the percentage that battle has cost %s", unit->thing.id));
    return true;
}
