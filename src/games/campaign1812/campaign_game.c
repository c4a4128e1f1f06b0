/* Hands each statement to the part of the game that applies it. */
#include "games/campaign1812/campaign.h"
#include "games/model/apply.h"

/* For the verbs whose effects are all that they do. */
static bool only_judge(struct campaign *campaign)
{
    campaign_judge(campaign);
    return true;
}

static campaign_handler *const handlers[VERB_COUNT] = {
    [VERB_MOVE] = campaign_move,          [VERB_CONVOY] = campaign_form_convoy,
    [VERB_REDUCE] = campaign_form_convoy, [VERB_BUILD] = campaign_build,
    [VERB_DESTROY] = campaign_destroy,    [VERB_CAPTURE] = campaign_capture,
    [VERB_SEARCH] = campaign_search,      [VERB_CONSUME] = campaign_consume,
    [VERB_STATUS] = campaign_status,      [VERB_STRENGTH] = campaign_state_strength,
    [VERB_RECON] = campaign_recon,        [VERB_WOUND] = campaign_wound,
    [VERB_SIGHT] = campaign_sight,        [VERB_BATTLE] = campaign_battle,
    [VERB_GUNS] = campaign_guns,          [VERB_RESULT] = campaign_result,
    [VERB_LOSSES] = campaign_lose,        [VERB_WOUNDED] = campaign_send_wounded,
    [VERB_EVACUATE] = campaign_evacuate,  [VERB_ADMIT] = campaign_admit,
    [VERB_MUSTER] = campaign_muster,      [VERB_SIEGE] = campaign_siege,
    [VERB_GARRISON] = campaign_garrison,  [VERB_CUT] = campaign_cut,
    [VERB_RESTORE] = campaign_cut,        [VERB_WEAR] = campaign_wear,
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
    set_thing(campaign, GAME_TOWN, event_thing(journal, "town"));
    campaign->has_finding = false;
    if (statement->verb->role == ROLE_EVENT)
        campaign_call_units(campaign);
    bool is_applied = (verb < VERB_COUNT && handlers[verb] ? handlers[verb] : only_judge)(campaign);
    if (is_applied)
        effects_take(journal);
    set_thing(campaign, GAME_TOWN, NULL);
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

static const struct used_attribute attributes[] = {CAMPAIGN_ATTRIBUTES(OWN_ATTRIBUTE, SHARED_ATTRIBUTE){0}};

static const struct journal_board board = {
    .size = sizeof(struct campaign),
    .thing_sizes = {[TYPE_SIDE] = sizeof(struct side),
                    [TYPE_UNIT] = sizeof(struct unit),
                    [TYPE_TOWN] = sizeof(struct town),
                    [TYPE_LINK] = sizeof(struct link),
                    [TYPE_SECTOR] = sizeof(struct sector),
                    [TYPE_BATTLE] = sizeof(struct battle)},
    .attributes = attributes,
    .unjudged_verbs =
        WORDS("cut", "restore", "wear", "seize", "remove", "town", "road", "river", "sector", "base", "unit", "day"),
    .facts = campaign_facts,
    .asked_names = campaign_asked_names,
    .place_type = TYPE_TOWN,
    .name_turn = campaign_name_day,
    .apply = apply,
    .start = start,
    .finish = finish,
};

static bool complete(struct game_kind *kind, struct errors *errors)
{
    return journal_complete(kind, &board, errors);
}

static void *create(const struct game_kind *kind, const struct game_options *options)
{
    struct campaign *campaign = journal_create(kind, options);
    if (!campaign)
        return NULL;
    campaign->map_cache = arena_alloc(campaign->journal.arena, sizeof *campaign->map_cache);
    campaign->map_changes = store_add_block(&campaign->journal.store, sizeof(struct map_changes));
    if (!campaign->map_cache || !campaign->map_changes)
        return NULL;
    *(struct map_changes *)block_edit(campaign->map_changes) = (struct map_changes){1, 1};
    return campaign;
}

const struct game_board campaign_board = {
    .name = "campaign1812",
    .base = "campaign1812",
    .complete = complete,
    .drawing = &campaign_game_drawing,
    .create = create,
    .apply = apply_in_place,
    .stops_before = campaign_stops_before,
    JOURNAL_BOARD,
};
