/* Lines of play that can mean nothing. Nothing here looks at the deal. */
#include "games/model/facts.h"
#include "games/trench/assault.h"

static const uint32_t for_attackers = ON(VERB_ATTACK) | ON(VERB_REACH) | ON(VERB_CROSS) | ON(VERB_WITHDRAW);
static const uint32_t for_defenders = ON(VERB_FIRE) | ON(VERB_SILENCE) | ON(VERB_PLACE) | ON(VERB_RETIRE);

static bool is_attacker(const struct unit *unit)
{
    return !get_truth(unit, UNIT_DEFENDS) && trench_is_on_table(unit);
}

static bool check_unit(struct journal *journal, int verb, const struct unit *unit)
{
    const char *id = unit->thing.id;
    const char *word = journal->event.statement->verb->name;
    if (get_truth(unit, UNIT_ELIMINATED))
        return journal_fail(journal, "unit", MSG("%s has been eliminated", id));
    if ((for_attackers & ON(verb)) && !is_attacker(unit))
        return journal_fail(journal, "unit",
                            MSG("\"%s\" is for the attacker's units on the table, and %s is none", word, id));
    if ((for_attackers & ON(verb)) && verb != VERB_ATTACK && !get_number(unit, UNIT_SHOWN_SECTOR))
        return journal_fail(journal, "unit", MSG("%s is in no sector; \"%s\" needs an \"attack\" before it", id, word));
    if ((for_defenders & ON(verb)) && !trench_holds_position(unit) &&
        !(verb == VERB_SILENCE && get_truth(unit, UNIT_DEFENDS) && get_choice(unit, UNIT_ARM) == ARM_OFF_TABLE))
        return journal_fail(journal, "unit",
                            MSG("\"%s\" is for the defender's units on the table, and %s is none", word, id));
    if (verb == VERB_ENTER && get_choice(unit, UNIT_ARM) != ARM_AIRCRAFT)
        return journal_fail(journal, "unit", MSG("%s is no aircraft", id));
    return verb != VERB_ENTER || !get_truth(unit, UNIT_ENTERED) ||
           journal_fail(journal, "unit", MSG("%s has entered already", id));
}

static bool check_distance(struct journal *journal)
{
    const struct item *distance = statement_item(journal->event.statement, "cm");
    return !distance || distance->number >= 0 ||
           journal_fail(journal, "cm",
                        MSG("a distance is not negative; give 0 for a unit in or beyond the first line"));
}

bool trench_validate(struct assault *assault, int verb)
{
    struct journal *journal = &assault->journal;
    if (get_truth(assault, GAME_IS_OVER))
        return errors_add(journal->errors, journal->now.at, MSG("nothing can follow the \"end\""));
    if (verb == VERB_PERIOD)
        return true;
    const struct unit *unit = event_thing(journal, "unit");
    const struct unit *marker = event_thing(journal, "marker");
    if (marker && !is_attacker(marker))
        return journal_fail(journal, "marker", MSG("the marker goes on an attacker, and %s is none", marker->thing.id));
    return (!unit || check_unit(journal, verb, unit)) && trench_check_sector(assault) && check_distance(journal) &&
           trench_check_number(assault, "die", DIE_FACES) &&
           trench_check_number(assault, "strength", LIMIT_DEALT_CHOICES);
}
