/* Hands each statement to the part of the game that applies it. */
#include "games/campaign1812/campaign.h"
#include "games/model/apply.h"

static campaign_handler *const handlers[VERB_COUNT] = {
    [VERB_MOVE] = campaign_move,          [VERB_CONVOY] = campaign_form_convoy,
    [VERB_REDUCE] = campaign_form_convoy, [VERB_BUILD] = campaign_build,
    [VERB_DESTROY] = campaign_destroy,    [VERB_CAPTURE] = campaign_capture,
    [VERB_SEARCH] = campaign_search,      [VERB_FORAGE] = campaign_forage,
    [VERB_CONSUME] = campaign_consume,    [VERB_SUPPLY] = campaign_supply,
    [VERB_STATUS] = campaign_status,      [VERB_STRENGTH] = campaign_state_strength,
    [VERB_RECON] = campaign_recon,        [VERB_WOUND] = campaign_wound,
    [VERB_SIGHT] = campaign_sight,        [VERB_BATTLE] = campaign_battle,
    [VERB_GUNS] = campaign_guns,          [VERB_RESULT] = campaign_result,
    [VERB_LOSSES] = campaign_lose,        [VERB_WOUNDED] = campaign_send_wounded,
    [VERB_EVACUATE] = campaign_evacuate,  [VERB_ADMIT] = campaign_admit,
    [VERB_MUSTER] = campaign_muster,      [VERB_SIEGE] = campaign_siege,
    [VERB_GARRISON] = campaign_garrison,  [VERB_CUT] = campaign_cut,
    [VERB_RESTORE] = campaign_cut,        [VERB_EMERGENCY] = campaign_emergency,
    [VERB_ORDER] = campaign_order,        [VERB_WEAR] = campaign_wear,
    [VERB_SEIZE] = campaign_take_off,     [VERB_REMOVE] = campaign_take_off,
    [VERB_TOWN] = campaign_add_town,      [VERB_ROAD] = campaign_add_link,
    [VERB_RIVER] = campaign_add_link,     [VERB_SECTOR] = campaign_add_sector,
    [VERB_BASE] = campaign_add_base,      [VERB_UNIT] = campaign_add_unit,
    [VERB_DAY] = campaign_begin_day,
};

static bool apply(struct journal *journal, const struct statement *statement)
{
    struct campaign *campaign = (struct campaign *)journal;
    int verb = statement->verb->code;
    if (!journal->now.actor)
        journal->now.actor = event_thing(journal, "side");
    campaign->subject_town = event_thing(journal, "town");
    campaign->has_finding = false;
    if (statement->verb->role == ROLE_EVENT)
        campaign_call_units(campaign);
    bool is_applied = !handlers[verb] || handlers[verb](campaign);
    campaign->subject_town = NULL;
    if (journal->is_started)
        campaign_trace_lines(campaign);
    return is_applied;
}

/* Before anything is declared: distances and the picture rest on a map that no longer grows. */
static enum apply_result apply_in_place(void *game, const struct statement *statement)
{
    struct journal *journal = game;
    int verb = statement->verb->code;
    if (journal->is_started && statement->verb->role == ROLE_SETUP &&
        (verb == VERB_TOWN || verb == VERB_ROAD || verb == VERB_RIVER || verb == VERB_BASE)) {
        errors_add(journal->errors, statement->at,
                   MSG("\"%s\" belongs before the first \"day\"", statement->verb->name));
        return APPLY_ERROR;
    }
    return journal_apply(game, statement);
}

static bool start(struct journal *journal, struct position at)
{
    (void)at;
    struct campaign *campaign = (struct campaign *)journal;
    campaign->lack_of_place = journal_doubt(journal, MSG("the place of a unit that has no \"at\""));
    campaign->lack_of_date = journal_doubt(journal, MSG("a date such as 1900-12-31 in a setting"));
    campaign->lack_of_result = journal_doubt(journal, MSG("a \"result\" of the battle before this line"));
    if (!campaign_open_map_cache(campaign))
        return false;
    campaign_open_bases(campaign);
    for (struct thing *unit = things_first(journal, TYPE_UNIT); unit; unit = unit->next)
        journal_fire_at(journal, TRIGGER_DECLARE, (struct occasion){unit, unit->at});
    return true;
}

static void finish(struct journal *journal)
{
    struct campaign *campaign = (struct campaign *)journal;
    campaign_close_day(campaign);
    campaign_close_month(campaign);
    campaign_list(campaign);
}

static const struct journal_form form = {
    .size = sizeof(struct campaign),
    .thing_sizes = {[TYPE_SIDE] = sizeof(struct side),
                    [TYPE_UNIT] = sizeof(struct unit),
                    [TYPE_TOWN] = sizeof(struct town),
                    [TYPE_LINK] = sizeof(struct link),
                    [TYPE_CORPS] = sizeof(struct corps),
                    [TYPE_SECTOR] = sizeof(struct sector),
                    [TYPE_BATTLE] = sizeof(struct battle)},
    .name_turn = campaign_name_day,
    .apply = apply,
    .start = start,
    .finish = finish,
};

static void *create(const struct game_kind *kind, struct errors *errors, bool is_secret)
{
    (void)is_secret;
    struct campaign *campaign = journal_create(kind, &form, errors);
    return campaign && (campaign->map_cache = arena_alloc(errors->arena, sizeof *campaign->map_cache)) ? campaign
                                                                                                       : NULL;
}

static const char *const verb_names[] = {
    [VERB_SIDE] = "side",         [VERB_TOWN] = "town",        [VERB_ROAD] = "road",
    [VERB_RIVER] = "river",       [VERB_SECTOR] = "sector",    [VERB_BASE] = "base",
    [VERB_CORPS] = "corps",       [VERB_UNIT] = "unit",        [VERB_DAY] = "day",
    [VERB_CUT] = "cut",           [VERB_RESTORE] = "restore",  [VERB_EMERGENCY] = "emergency",
    [VERB_ORDER] = "order",       [VERB_WEAR] = "wear",        [VERB_SEIZE] = "seize",
    [VERB_REMOVE] = "remove",     [VERB_MOVE] = "move",        [VERB_CONVOY] = "convoy",
    [VERB_REDUCE] = "reduce",     [VERB_BUILD] = "build",      [VERB_DESTROY] = "destroy",
    [VERB_CAPTURE] = "capture",   [VERB_SEARCH] = "search",    [VERB_FORAGE] = "forage",
    [VERB_CONSUME] = "consume",   [VERB_SUPPLY] = "supply",    [VERB_STATUS] = "status",
    [VERB_STRENGTH] = "strength", [VERB_RECON] = "recon",      [VERB_WOUND] = "wound",
    [VERB_SIGHT] = "sight",       [VERB_BATTLE] = "battle",    [VERB_GUNS] = "guns",
    [VERB_RESULT] = "result",     [VERB_LOSSES] = "losses",    [VERB_WOUNDED] = "wounded",
    [VERB_EVACUATE] = "evacuate", [VERB_ADMIT] = "admit",      [VERB_MUSTER] = "muster",
    [VERB_SIEGE] = "siege",       [VERB_GARRISON] = "garrison"};

static bool complete_kind(struct game_kind *kind, struct errors *errors)
{
    journal_complete(kind, &campaign_vocabulary);
    return game_number_verbs(kind, verb_names, COUNT_OF(verb_names), errors);
}

const struct game_board campaign_board = {
    .name = "campaign1812",
    .complete = complete_kind,
    .drawing = &campaign_game_drawing,
    .create = create,
    .apply = apply_in_place,
    .turn_of = campaign_turn_of,
    .run_until = campaign_run_until,
    JOURNAL_FUNCTIONS,
};
