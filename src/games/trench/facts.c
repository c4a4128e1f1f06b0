/* The facts of an assault that are worked out. */
#include "games/model/facts.h"
#include "games/model/index.h"
#include "games/trench/assault.h"

static const struct assault *assault_in(const struct query *query)
{
    return query_world(query);
}

/* What a unit has beside its attributes is fixed before any rule can see it. */
static const struct unit *unit_in(const struct query *query, const struct value *arguments)
{
    return stored_thing_in(query, arguments, 0);
}

static const struct sector *sector_in(const struct query *query, const struct value *arguments)
{
    return thing_in(query, arguments, 0);
}

static struct value sector_of(struct query *query, const struct value *arguments)
{
    const struct unit *unit = unit_in(query, arguments);
    int number = trench_post(query->store->handles, unit).sector;
    if (!number && get_truth(unit, UNIT_DEFENDS) && get_choice(unit, UNIT_ARM) != ARM_AIRCRAFT)
        return unit->unknown_sector;
    return value_resting_on(value_of_thing(trench_sector(query->store->handles, number)), get_estimate(unit));
}

static struct value line_of(struct query *query, const struct value *arguments)
{
    const struct unit *unit = unit_in(query, arguments);
    int line = trench_post(query->store->handles, unit).line;
    if (!trench_holds_position(unit))
        return value_none();
    return line ? value_resting_on(value_choice(line - 1), get_estimate(unit)) : unit->unknown_line;
}

static struct value strength_of(struct query *query, const struct value *arguments)
{
    const struct unit *unit = unit_in(query, arguments);
    int strength = trench_post(query->store->handles, unit).strength;
    if (!trench_holds_position(unit))
        return value_none();
    return strength ? value_resting_on(value_number(strength), get_estimate(unit)) : unit->unknown_strength;
}

static struct value entry_of(struct query *query, const struct value *arguments)
{
    const struct unit *unit = unit_in(query, arguments);
    int entry = trench_post(query->store->handles, unit).entry;
    if (get_choice(unit, UNIT_ARM) != ARM_AIRCRAFT)
        return value_none();
    return entry ? value_resting_on(value_number(entry), get_estimate(unit)) : unit->unknown_entry;
}

static bool is_attacking(const struct unit *unit)
{
    return !get_truth(unit, UNIT_DEFENDS) && get_number(unit, UNIT_SHOWN_SECTOR) && !get_truth(unit, UNIT_ELIMINATED);
}

static struct value progress_of(struct query *query, const struct value *arguments)
{
    const struct unit *unit = unit_in(query, arguments);
    return is_attacking(unit) ? value_resting_on(get_value(unit, UNIT_LAST_PROGRESS), get_estimate(unit))
                              : value_none();
}

static struct value distance_of(struct query *query, const struct value *arguments)
{
    const struct unit *unit = unit_in(query, arguments);
    if (!is_attacking(unit))
        return value_none();
    if (!get_number(unit, UNIT_MEASURED_IN))
        return unit->unknown_distance;
    bool is_stale = get_number(unit, UNIT_MEASURED_IN) != trench_period(query->store->handles);
    return value_resting_on(get_value(unit, UNIT_LAST_DISTANCE),
                            is_stale ? unit->unknown_distance.missing : get_estimate(unit));
}

static struct value fired_after_crossing(struct query *query, const struct value *arguments)
{
    int breach = get_number(stored_thing_in(query, arguments, 1), SECTOR_BREACH_NUMBER);
    return value_truth(breach > 0 && breach <= get_number(unit_in(query, arguments), UNIT_BREACHES_AT_SHOT));
}

/* The seed's die in a dealt game; otherwise the one that the record gives, or 0. */
static struct value die_of(const struct assault *assault, struct draw draw, int stated, struct value unknown)
{
    draw.seed = assault->deal.seed;
    if (trench_is_open(assault))
        return value_number(trench_roll(draw));
    return stated && !assault->deal.is_stated ? value_number(stated) : unknown;
}

/* 0 if the line does not state it. */
static int number_on_line(const struct assault *assault, const char *field)
{
    int number = 0;
    value_as_int(event_value(&assault->journal, field, value_none()), &number);
    return number;
}

static struct value die_of_unit(struct query *query, const struct value *arguments)
{
    const struct assault *assault = assault_in(query);
    const struct unit *unit = unit_in(query, arguments);
    struct draw draw = {0, (enum purpose)query->fact->detail, get_number(unit, UNIT_DEALT_NUMBER),
                        trench_period(assault)};
    bool is_on_line = draw.purpose == PURPOSE_TARGET && assault->journal.now.actor == &unit->thing;
    return die_of(assault, draw, is_on_line ? number_on_line(assault, "die") : 0, unit->unknown_die);
}

static struct value mode_die(struct query *query, const struct value *arguments)
{
    (void)arguments;
    const struct assault *assault = assault_in(query);
    bool is_on_line = event_states(&assault->journal, "mode");
    return die_of(assault, (struct draw){0, PURPOSE_MODE},
                  is_on_line ? number_on_line(assault, "die") : get_number(assault, GAME_STATED_MODE_DIE),
                  assault->unknown_mode_die);
}

static struct value sealed(struct query *query, const struct value *arguments)
{
    (void)arguments;
    return value_truth(trench_is_sealed(query->store->handles));
}

static struct value attackers_in(struct query *query, const struct value *arguments)
{
    int number = get_number(owner_in(query, arguments), SECTOR_NUMBER);
    struct value list = {0};
    for (const struct unit *unit = index_first_with_word(query->store->handles, UNIT_SHOWN_SECTOR, number); unit;
         unit = index_next(unit, UNIT_SHOWN_SECTOR)) {
        if (is_attacking(unit))
            query_add(query, &list, (struct list_member){unit->thing.place, .estimate = get_estimate(unit)});
    }
    return list;
}

static struct value result_of(const struct query *query, struct shock shock)
{
    return shock.felt_in == trench_period(assault_in(query)) ? value_choice((int)shock.result) : value_none();
}

static struct value crossing_result(struct query *query, const struct value *arguments)
{
    return result_of(query, sector_in(query, arguments)->crossing);
}

static struct value shelling_result(struct query *query, const struct value *arguments)
{
    int line = value_sole_choice(arguments[1]);
    return line >= 0 && line < DEALT_LINES ? result_of(query, sector_in(query, arguments)->shelling[line])
                                           : value_none();
}

static struct value named_sector(struct query *query, const struct value *arguments)
{
    (void)arguments;
    return value_of_thing(trench_sector(assault_in(query), number_on_line(assault_in(query), "sector")));
}

const struct fact trench_facts[] = {
    {AFTER("defender", 0)},
    {"all_sectors", all_things, TYPE_LIST + TYPE_SECTOR, .about = N_("From the defender's left to its right.")},
    {AFTER("stated_mode", 0)},
    {"mode_die", mode_die, TYPE_NUMBER, .needs = NEEDS_DEAL,
     .about = N_("The seed's die for that; without a deal, the one that the record gives.")},
    {"sealed", sealed, TYPE_TRUTH, .about = N_("The record has a deal, and what it gave is unknown to the rules.")},
    {AFTER("defends", TYPE_UNIT)},
    {FACT("sector", sector_of, TYPE_SECTOR, TYPE_UNIT), .needs = NEEDS_DEAL,
     .about = N_("Where a defender was placed or else dealt, or which an attacker attacks; otherwise none.")},
    {FACT("line", line_of, TYPE_LINE, TYPE_UNIT), .needs = NEEDS_DEAL,
     .about = N_("Of a defender on the table; otherwise none.")},
    {FACT("strength", strength_of, TYPE_NUMBER, TYPE_UNIT), .needs = NEEDS_DEAL, .about = N_("Its level, likewise.")},
    {FACT("entry", entry_of, TYPE_NUMBER, TYPE_UNIT), .needs = NEEDS_DEAL,
     .about = N_("The period in which an aircraft enters or has entered; otherwise none.")},
    {FACT("target_die", die_of_unit, TYPE_NUMBER, TYPE_UNIT), .needs = NEEDS_DEAL, .detail = PURPOSE_TARGET,
     .about = N_("The seed's die for its target in this period; without a deal, the one on its \"fire\".")},
    {FACT("morale_die", die_of_unit, TYPE_NUMBER, TYPE_UNIT), .needs = NEEDS_DEAL, .detail = PURPOSE_MORALE,
     .about = N_("Another of the seed's dice for this period.")},
    {FACT("progress", progress_of, TYPE_PROGRESS, TYPE_UNIT), .needs = ON(VERB_CROSS),
     .about = N_("Of an attacker in a sector; otherwise none.")},
    {FACT("distance", distance_of, TYPE_NUMBER, TYPE_UNIT),
     .about = N_("Of such an attacker from the first line, in cm. One from an earlier period is an estimate.")},
    {AFTER("fired_in", TYPE_UNIT)},
    {FACT("fired_after_crossing", fired_after_crossing, TYPE_TRUTH, TYPE_UNIT, TYPE_SECTOR), .needs = ON(VERB_FIRE),
     .about = N_("That shot came after the wire of this sector was first crossed.")},
    {AFTER("on_right", TYPE_SECTOR)},
    {FACT("attackers", attackers_in, TYPE_LIST + TYPE_UNIT, TYPE_SECTOR), .needs = ON(VERB_ATTACK),
     .about = N_("Those that are in it now, on either side of the wire.")},
    {AFTER("last_range", TYPE_SECTOR)},
    {FACT("crossing_result", crossing_result, TYPE_OUTCOME, TYPE_SECTOR),
     .about = N_("The result on a \"cross\" of this period, or untested; none if there was no crossing.")},
    {FACT("shelling_result", shelling_result, TYPE_OUTCOME, TYPE_SECTOR, TYPE_LINE), .needs = ON(VERB_SHELL),
     .about = N_("The same, of a \"shell\" on that line.")},
    {AFTER("seal_fits", 0)},
    {"named_sector", named_sector, TYPE_SECTOR, .about = N_("The sector that the line names, or none.")},
    {0},
};

const char *const trench_asked_names[] = {
    "sector_odds", "line_odds",       "strength_odds", "entry_odds",  "strength_levels",
    "last_entry",  "solo_due",        "entry_due",     "retreat_due", "retreat_cause",
    "fire_due",    "target_due",      "placing",       "mode_is_due", "fire_mode",
    "range_due",   "bombardment_due", "foremost",      NULL};
