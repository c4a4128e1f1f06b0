/* What a campaign offers to rules: its types, its triggers, and the keys of the line that is being judged. */
#include "games/campaign1812/campaign.h"
#include "games/model/facts.h"

static struct value opponents(struct query *query, const struct value *arguments)
{
    (void)arguments;
    struct value list = {0};
    const struct thing *unit = NULL;
    for (size_t i = 0; (unit = event_thing_at(query_world(query), "against", i)); i++)
        query_add(query, &list, (struct list_member){unit->handle});
    return list;
}

/* The key is "to", a word that the rule language reserves. */
static struct value destination(struct query *query, const struct value *arguments)
{
    (void)arguments;
    return value_of_thing(event_thing(query_world(query), "to"));
}

static struct value origin_unit(struct query *query, const struct value *arguments)
{
    (void)arguments;
    return value_of_thing(event_thing(query_world(query), "unit"));
}

#define KEY(name, type) name, field_or_unknown, type
#define KEY_OR_NONE(name, type) name, field_or_none, type

static const struct fact event_facts[] = {
    {READ("town", member_thing, TYPE_TOWN, 0, struct campaign, subject_town),
     .about = N_("The town that the line or trigger is about, or none.")},
    {"against", opponents, TYPE_LIST + TYPE_UNIT, .about = N_("The other party of a reconnaissance or battle.")},
    {KEY_OR_NONE("target", TYPE_UNIT), .about = N_("The unit that is sighted.")},
    {"goal", destination, TYPE_TOWN, .about = N_("Where wounded are sent: the key \"to\".")},
    {"source", origin_unit, TYPE_UNIT, .triggers = ON(VERB_WOUNDED), .about = N_("The unit whose wounded they are.")},
    {KEY_OR_NONE("sector", TYPE_SECTOR), .about = N_("That is foraged.")},
    {KEY_OR_NONE("battle", TYPE_BATTLE), .about = N_("That the line is about.")},
    {KEY_OR_NONE("corps", TYPE_CORPS), .about = N_("Whose consumption is set.")},
    {KEY_OR_NONE("general", TYPE_UNIT), .about = N_("With the first party of a reconnaissance, or none.")},
    {KEY_OR_NONE("enemy_general", TYPE_UNIT), .about = N_("With the other, or none.")},
    {KEY_OR_NONE("winner", TYPE_SIDE), .about = N_("Of a reconnaissance, or none.")},
    {KEY("half", TYPE_HALF), .about = N_("The part of the day of a reconnaissance.")},
    {KEY("factor", TYPE_NUMBER),
     .about = N_("The first party's reconnaissance values, added up, without its general.")},
    {KEY("enemy_factor", TYPE_NUMBER), .about = N_("The other's.")},
    {KEY("die", TYPE_NUMBER), .about = N_("The throw.")},
    {KEY("enemy_die", TYPE_NUMBER), .about = N_("The other party's.")},
    {KEY("second_die", TYPE_NUMBER), .about = N_("The throw for how bad a wound is.")},
    {KEY("total", TYPE_NUMBER), .about = N_("The first party's sum, as the line has it.")},
    {KEY("enemy_total", TYPE_NUMBER), .about = N_("The other's.")},
    {KEY("learnt", TYPE_LEARNING), .about = N_("What the winner of a reconnaissance is told.")},
    {KEY("km", TYPE_NUMBER), .about = N_("The distance as the umpire measured it.")},
    {KEY("presence", TYPE_TRUTH), .about = N_("A corps only learns that the enemy is there.")},
    {KEY("harm", TYPE_HARM), .about = N_("To a general.")},
    {KEY("days", TYPE_NUMBER), .about = N_("Of his absence.")},
    {KEY("levels", TYPE_NUMBER), .about = N_("That are captured or found.")},
    {KEY("failed", TYPE_TRUTH), .about = N_("The capture did.")},
    {KEY("reconquest", TYPE_TRUTH), .about = N_("The search is said to be part of one.")},
    {KEY("diet", TYPE_NUMBER), .about = N_("Of consumption, above the standard.")},
    {KEY("supplied", TYPE_TRUTH), .about = N_("The unit is said to be in supply.")},
    {KEY("level", TYPE_NUMBER), .about = N_("That the base is said to have.")},
    {KEY("hospital", TYPE_NUMBER), .about = N_("The men that the hospital is said to hold.")},
    {KEY("present", TYPE_NUMBER), .about = N_("The men that the unit is said to have.")},
    {KEY("men", TYPE_NUMBER), .about = N_("That are lost, sent or mustered.")},
    {KEY("counted", TYPE_NUMBER), .about = N_("The losses that count, as the line has them.")},
    {KEY("recovered", TYPE_NUMBER), .about = N_("Those of them that come back.")},
    {KEY("hours", TYPE_NUMBER), .about = N_("Of a battle.")},
    {KEY("attitude", TYPE_TEXT), .about = N_("Of its first party, in the club's own word.")},
    {KEY("enemy_attitude", TYPE_TEXT), .about = N_("Of the other.")},
    {KEY("modifier", TYPE_NUMBER), .about = N_("The scenario's, for this march to the guns.")},
    {KEY("arrives", TYPE_TRUTH), .about = N_("The unit is said to reach the battle.")},
    {KEY("result", TYPE_RESULT), .about = N_("Of a battle, for the line's side.")},
    {KEY("falls", TYPE_TRUTH), .about = N_("The town is said to fall.")},
    {0},
};

static const struct fact *const fact_groups[] = {journal_facts, campaign_state_facts, event_facts, NULL};

const struct vocabulary campaign_vocabulary = {
    .fact_groups = fact_groups,
    .asked_names = WORDS("home_side", "operating_level", "line_needs_bases", "enemy_cuts_line", "too_fast",
                         "lasting_losses", "taken_as_supplied", "recon_is_drawn", "harm_taken", "days_taken",
                         "reaches_guns", "town_falls", "muster_due", "muster_is_today", "state", "range", "output",
                         "attrition_percent", "losses_percent", "supply", "rations_left", "supply_step", "fed",
                         "foraging", "carried", "present", "knows_of_enemy", "days_absent"),
    .place_type = TYPE_TOWN,
    JOURNAL_VOCABULARY,
};
