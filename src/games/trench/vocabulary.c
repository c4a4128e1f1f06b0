/* What an assault offers to rules. */
#include "games/model/facts.h"
#include "games/trench/assault.h"

static const struct assault *assault_in(const struct query *query)
{
    return query_world(query);
}

static const struct unit *unit_in(const struct query *query, const struct value *arguments)
{
    return thing_in(query, arguments[0]);
}

static const struct sector *sector_in(const struct query *query, const struct value *arguments)
{
    return thing_in(query, arguments[0]);
}

/* A period that may be 0 for never. */
static struct value period_or_none(struct query *query, const struct value *arguments)
{
    struct value period = member_int(query, arguments);
    return period.least.numerator ? period : value_none();
}

static struct value sector_of(struct query *query, const struct value *arguments)
{
    const struct unit *unit = unit_in(query, arguments);
    int number = trench_post(assault_in(query), unit).sector;
    if (!number && unit->defends && unit->arm != ARM_AIRCRAFT)
        return unit->unknown_sector;
    return value_resting_on(value_of_thing(trench_sector(assault_in(query), number)), unit->thing.estimate);
}

static struct value line_of(struct query *query, const struct value *arguments)
{
    const struct unit *unit = unit_in(query, arguments);
    int line = trench_post(assault_in(query), unit).line;
    if (!trench_holds_position(unit))
        return value_none();
    return line ? value_resting_on(value_choice(line - 1), unit->thing.estimate) : unit->unknown_line;
}

static struct value strength_of(struct query *query, const struct value *arguments)
{
    const struct unit *unit = unit_in(query, arguments);
    int strength = trench_post(assault_in(query), unit).strength;
    if (!trench_holds_position(unit))
        return value_none();
    return strength ? value_resting_on(value_number(strength), unit->thing.estimate) : unit->unknown_strength;
}

static struct value entry_of(struct query *query, const struct value *arguments)
{
    const struct unit *unit = unit_in(query, arguments);
    int entry = trench_post(assault_in(query), unit).entry;
    if (unit->arm != ARM_AIRCRAFT)
        return value_none();
    return entry ? value_resting_on(value_number(entry), unit->thing.estimate) : unit->unknown_entry;
}

static bool is_attacking(const struct unit *unit)
{
    return !unit->defends && unit->play.shown.sector && !unit->play.eliminated;
}

static struct value progress_of(struct query *query, const struct value *arguments)
{
    const struct unit *unit = unit_in(query, arguments);
    return is_attacking(unit) ? value_resting_on(value_choice((int)unit->play.progress), unit->thing.estimate)
                              : value_none();
}

static struct value distance_of(struct query *query, const struct value *arguments)
{
    const struct unit *unit = unit_in(query, arguments);
    if (!is_attacking(unit))
        return value_none();
    if (!unit->play.measured_in)
        return unit->unknown_distance;
    bool is_stale = unit->play.measured_in != assault_in(query)->play.period;
    return value_resting_on(unit->play.distance, is_stale ? unit->unknown_distance.missing : unit->thing.estimate);
}

static struct value retreat_of(struct query *query, const struct value *arguments)
{
    const struct unit *unit = unit_in(query, arguments);
    return unit->play.retired_in ? value_resting_on(value_choice((int)unit->play.retreat), unit->thing.estimate)
                                 : value_none();
}

static struct value fired_after_crossing(struct query *query, const struct value *arguments)
{
    int breach = sector_in(query, &arguments[1])->play.breach_number;
    return value_truth(breach > 0 && breach <= unit_in(query, arguments)->play.breaches_at_shot);
}

/* The seed's die in a dealt game; otherwise the one that the record gives, or 0. */
static struct value die_of(const struct assault *assault, struct draw draw, int stated, struct value unknown)
{
    draw.seed = assault->deal.seed;
    if (assault->deal.is_open)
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
    struct draw draw = {0, (enum purpose)query->fact->detail, unit->dealt_number, assault->play.period};
    bool is_on_line = draw.purpose == PURPOSE_TARGET && assault->journal.now.actor == &unit->thing;
    return die_of(assault, draw, is_on_line ? number_on_line(assault, "die") : 0, unit->unknown_die);
}

static struct value mode_die(struct query *query, const struct value *arguments)
{
    (void)arguments;
    const struct assault *assault = assault_in(query);
    bool is_on_line = event_states(&assault->journal, "mode");
    return die_of(assault, (struct draw){0, PURPOSE_MODE},
                  is_on_line ? number_on_line(assault, "die") : assault->play.mode_die, assault->unknown_mode_die);
}

static struct value stated_mode(struct query *query, const struct value *arguments)
{
    (void)arguments;
    const struct assault_play *play = &assault_in(query)->play;
    return play->has_mode ? value_choice(play->mode) : value_none();
}

static struct value sealed(struct query *query, const struct value *arguments)
{
    (void)arguments;
    return value_truth(trench_is_sealed(assault_in(query)));
}

static struct value attackers_in(struct query *query, const struct value *arguments)
{
    const struct journal *journal = query_world(query);
    int number = sector_in(query, arguments)->number;
    struct value list = {0};
    for (const struct unit *unit = things_first(journal, TYPE_UNIT); unit; unit = unit->thing.next) {
        if (is_attacking(unit) && unit->play.shown.sector == number)
            query_add(query, &list, (struct list_member){unit->thing.handle, .estimate = unit->thing.estimate});
    }
    return list;
}

static struct value result_of(const struct query *query, struct shock shock)
{
    return shock.felt_in == assault_in(query)->play.period ? value_choice((int)shock.result) : value_none();
}

static struct value crossing_result(struct query *query, const struct value *arguments)
{
    return result_of(query, sector_in(query, arguments)->play.crossing);
}

static struct value shelling_result(struct query *query, const struct value *arguments)
{
    int line = value_sole_choice(arguments[1]);
    return line >= 0 && line < DEALT_LINES ? result_of(query, sector_in(query, arguments)->play.shelling[line])
                                           : value_none();
}

static struct value last_range(struct query *query, const struct value *arguments)
{
    const struct sector_play *play = &sector_in(query, arguments)->play;
    return play->bombarded_in ? play->range : value_none();
}

static struct value named_sector(struct query *query, const struct value *arguments)
{
    (void)arguments;
    return value_of_thing(trench_sector(assault_in(query), number_on_line(assault_in(query), "sector")));
}

#define OF_SECTOR(member, type) MEMBER(TYPE_SECTOR, struct sector, member, type)
#define UNIT_PLAY(member, reader, type) READ(#member, reader, type, TYPE_UNIT, struct unit, play.member)
#define SECTOR_PERIOD(member) READ(#member, period_or_none, TYPE_NUMBER, TYPE_SECTOR, struct sector, play.member)
#define GAME_PLAY(member, reader, type) READ(#member, reader, type, 0, struct assault, play.member)

static const struct fact game_facts[] = {
    {GAME_MEMBER(struct assault, defender, TYPE_SIDE), .about = N_("The side that holds the trenches.")},
    {"all_sectors", all_things, TYPE_LIST + TYPE_SECTOR, .about = N_("From the defender's left to its right.")},
    {GAME_PLAY(period, member_int, TYPE_NUMBER), .about = N_("The present period.")},
    {GAME_PLAY(first_reach, period_or_none, TYPE_NUMBER), .needs = ON(VERB_REACH),
     .about = N_("The period in which an attacker first reached or crossed the wire, or none.")},
    {GAME_PLAY(first_crossing, period_or_none, TYPE_NUMBER), .needs = ON(VERB_CROSS),
     .about = N_("The period in which one first crossed it, or none.")},
    {GAME_PLAY(solo_phases, member_int, TYPE_NUMBER), .about = N_("How many there have been.")},
    {GAME_PLAY(new_sectors, member_int, TYPE_NUMBER), .needs = ON(VERB_ATTACK),
     .about = N_("How many sectors have been attacked for the first time since the last solo phase.")},
    {GAME_PLAY(new_crossings, member_int, TYPE_NUMBER), .needs = ON(VERB_CROSS),
     .about = N_("How many units have crossed the wire since then.")},
    {GAME_PLAY(unanswered, member_truth_of, TYPE_TRUTH), .needs = ON(VERB_SOLO),
     .about =
         N_("One of those came in this period, and no \"solo\", \"fire\", \"place\" or \"bombard\" has followed.")},
    {"stated_mode", stated_mode, TYPE_MODE, .about = N_("Of the off-table artillery, by the last \"mode\"; or none.")},
    {"mode_die", mode_die, TYPE_NUMBER, .needs = NEEDS_DEAL,
     .about = N_("The seed's die for that; without a deal, the one that the record gives.")},
    {"sealed", sealed, TYPE_TRUTH, .about = N_("The record has a deal, and what it gave is unknown to the rules.")},
    {"seal_fits", member_truth_of, TYPE_TRUTH, .triggers = ON(VERB_DEAL),
     .detail = offsetof(struct assault, deal.seal_fits),
     .about = N_("Roster, seed and odds give the deal that was sealed, or the record has no seal.")},
    {0},
};

static const struct fact unit_facts[] = {
    {OF_UNIT(arm, TYPE_ARM), .about = N_("As the roster has it.")},
    {OF_UNIT(quality, TYPE_QUALITY), .about = N_("Regular if the roster does not say.")},
    {OF_UNIT(direct, TYPE_TRUTH), .about = N_("A machine gun that cannot fire indirectly.")},
    {OF_UNIT(defends, TYPE_TRUTH), .about = N_("It is of the defending side.")},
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
    {UNIT_PLAY(placed, member_truth_of, TYPE_TRUTH), .needs = ON(VERB_PLACE),
     .about = N_("It is on the table. Retiring to a rear position takes it off.")},
    {UNIT_PLAY(ever_placed, member_truth_of, TYPE_TRUTH), .about = N_("It has been on the table.")},
    {UNIT_PLAY(entered, member_truth_of, TYPE_TRUTH), .needs = ON(VERB_ENTER),
     .about = N_("An aircraft that has come.")},
    {UNIT_PLAY(eliminated, member_truth_of, TYPE_TRUTH), .about = N_("It is out of the game.")},
    {UNIT_PLAY(shots, member_int, TYPE_NUMBER), .needs = ON(VERB_FIRE), .about = N_("How often it has fired.")},
    {UNIT_PLAY(fired_in, period_or_none, TYPE_NUMBER), .needs = ON(VERB_FIRE),
     .about = N_("The period of its last shot, or none.")},
    {FACT("fired_after_crossing", fired_after_crossing, TYPE_TRUTH, TYPE_UNIT, TYPE_SECTOR), .needs = ON(VERB_FIRE),
     .about = N_("That shot came after the wire of this sector was first crossed.")},
    {UNIT_PLAY(silenced_in, period_or_none, TYPE_NUMBER), .about = N_("The period of its last \"silence\", or none.")},
    {UNIT_PLAY(retired_in, period_or_none, TYPE_NUMBER), .needs = ON(VERB_RETIRE),
     .about = N_("The period in which it last retired, or none.")},
    {FACT("retreat", retreat_of, TYPE_OUTCOME, TYPE_UNIT), .needs = ON(VERB_RETIRE),
     .about = N_("How it did so, or none.")},
    {0},
};

static const struct fact sector_facts[] = {
    {OF_SECTOR(number, TYPE_NUMBER), .about = N_("From 1, on the defender's left.")},
    {OF_SECTOR(on_left, TYPE_SECTOR), .about = N_("Its neighbour on the defender's left, or none.")},
    {OF_SECTOR(on_right, TYPE_SECTOR), .about = N_("The other, or none.")},
    {FACT("attackers", attackers_in, TYPE_LIST + TYPE_UNIT, TYPE_SECTOR), .needs = ON(VERB_ATTACK),
     .about = N_("Those that are in it now, on either side of the wire.")},
    {SECTOR_PERIOD(attacked_in), .needs = ON(VERB_ATTACK), .about = N_("The period of its first attack, or none.")},
    {SECTOR_PERIOD(crossed_in), .needs = ON(VERB_CROSS),
     .about = N_("The period in which its wire was first crossed, or none.")},
    {SECTOR_PERIOD(bombarded_in), .needs = ON(VERB_BOMBARD),
     .about = N_("The period in which the off-table artillery last fired on it, or none.")},
    {FACT("last_range", last_range, TYPE_NUMBER, TYPE_SECTOR),
     .about = N_("How far from the first line that fell, in cm; none if there has been no such fire.")},
    {FACT("crossing_result", crossing_result, TYPE_OUTCOME, TYPE_SECTOR),
     .about = N_("The result on a \"cross\" of this period, or untested; none if there was no crossing.")},
    {FACT("shelling_result", shelling_result, TYPE_OUTCOME, TYPE_SECTOR, TYPE_LINE), .needs = ON(VERB_SHELL),
     .about = N_("The same, of a \"shell\" on that line.")},
    {0},
};

static const struct fact event_facts[] = {
    {"named_sector", named_sector, TYPE_SECTOR, .about = N_("The sector that the line names, or none.")},
    {"line", field_or_none, TYPE_LINE, .triggers = ON(VERB_PLACE) | ON(VERB_SHELL), .about = N_("As stated, or none.")},
    {"strength", field_or_none, TYPE_NUMBER, .triggers = ON(VERB_PLACE), .about = N_("As stated, or none.")},
    {"cause", field_or_unknown, TYPE_CAUSE, .triggers = ON(VERB_RETIRE), .about = N_("Why the unit retires.")},
    {"retreat", field_or_none, TYPE_OUTCOME, .triggers = ON(VERB_RETIRE), .about = N_("How it does.")},
    {"mode", field_or_none, TYPE_MODE, .triggers = ON(VERB_MODE), .about = N_("As stated.")},
    {"die", field_or_none, TYPE_NUMBER, .triggers = ON(VERB_FIRE) | ON(VERB_MODE), .about = N_("As stated, or none.")},
    {"cm", field_or_unknown, TYPE_NUMBER, .about = N_("The distance from the first line that the line gives.")},
    {"marker", field_or_unknown, TYPE_UNIT, .triggers = ON(VERB_BOMBARD), .about = N_("The attacker that is marked.")},
    {GAME_PLAY(play_went_on, member_truth_of, TYPE_TRUTH), .triggers = ON(TRIGGER_PLACING),
     .about = N_("The attacker has acted again in the period of the placing.")},
    {0},
};

static const struct fact *const fact_groups[] = {journal_facts, game_facts,  unit_facts,
                                                 sector_facts,  event_facts, NULL};

const struct vocabulary trench_vocabulary = {
    .fact_groups = fact_groups,
    .asked_names = WORDS("sector_odds", "line_odds", "strength_odds", "entry_odds", "strength_levels", "last_entry",
                         "solo_due", "entry_due", "retreat_due", "retreat_cause", "fire_due", "target_due", "placing",
                         "mode_is_due", "fire_mode", "range_due", "bombardment_due", "foremost"),
    .place_type = TYPE_SECTOR,
    JOURNAL_VOCABULARY,
};
