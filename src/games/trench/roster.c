/* The set-up: sides, the front, units, and the line that names the deal. */
#include "games/trench/assault.h"

#include <string.h>

bool trench_is_on_table(const struct unit *unit)
{
    return get_choice(unit, UNIT_ARM) != ARM_OFF_TABLE && get_choice(unit, UNIT_ARM) != ARM_AIRCRAFT;
}

bool trench_holds_position(const struct unit *unit)
{
    return get_truth(unit, UNIT_DEFENDS) && trench_is_on_table(unit);
}

int trench_sector_count(const struct assault *assault)
{
    return (int)thing_count(&assault->journal, TYPE_SECTOR);
}

struct sector *trench_sector(const struct assault *assault, int number)
{
    return number >= 1 && number <= trench_sector_count(assault)
               ? thing_at(&assault->journal, TYPE_SECTOR, (size_t)number - 1)
               : NULL;
}

bool trench_is_sealed(const struct assault *assault)
{
    return assault->deal.is_stated && !trench_is_open(assault);
}

struct post trench_post(const struct assault *assault, const struct unit *unit)
{
    struct post begun = trench_is_open(assault) ? unit->dealt : unit->stated;
    struct post shown = {get_number(unit, UNIT_SHOWN_SECTOR), get_number(unit, UNIT_SHOWN_LINE),
                         get_number(unit, UNIT_SHOWN_STRENGTH), get_number(unit, UNIT_SHOWN_ENTRY)};
    return (struct post){shown.sector ? shown.sector : begun.sector, shown.line ? shown.line : begun.line,
                         shown.strength ? shown.strength : begun.strength, shown.entry ? shown.entry : begun.entry};
}

bool trench_check_number(struct assault *assault, const char *field, int most)
{
    int number = event_number(&assault->journal, field, 1);
    return (number >= 1 && number <= most) ||
           journal_fail(&assault->journal, field,
                        MSG("\"%s\" takes a number from 1 to %d, not %d", field, most, number));
}

bool trench_check_sector(struct assault *assault)
{
    int number = event_number(&assault->journal, "sector", 1);
    return trench_sector(assault, number) ||
           journal_fail(&assault->journal, "sector",
                        MSG("there is no sector %d; the front has 1 to %d", number, trench_sector_count(assault)));
}

/* An unknown value that is surely not none. */
static struct value lacking(struct journal *journal, int type, const struct message *what)
{
    struct value value = journal_unknown(journal, type, journal_doubt(journal, what));
    value.presence = VALUE_PRESENT;
    return value;
}

static bool lay_out_front(struct assault *assault)
{
    struct journal *journal = &assault->journal;
    if (get_thing(assault, GAME_DEFENDER))
        return journal_fail(journal, "sectors", MSG("the record has a \"front\" already"));
    if (!trench_check_number(assault, "sectors", LIMIT_SECTORS))
        return false;
    set_thing(assault, GAME_DEFENDER, event_thing(journal, "defender"));
    assault->unknown_mode_die =
        value_range(1, DIE_FACES, journal_doubt(journal, MSG("the die of the off-table artillery")));
    assault->unknown_range = lacking(journal, TYPE_NUMBER, MSG("the distance of the last off-table fire"));
    for (int number = 1; number <= event_number(journal, "sectors", 0); number++) {
        const struct message *name = message_keep(journal->arena, MSG("sector %d", number));
        struct sector *sector = things_make(journal, TYPE_SECTOR, sentence_of(journal->arena, NULL, name));
        if (!sector)
            return false;
        sector->thing.wording = name;
        set_number(sector, SECTOR_NUMBER, number);
        struct sector *left = trench_sector(assault, number - 1);
        set_thing(sector, SECTOR_ON_LEFT, left);
        if (left)
            set_thing(left, SECTOR_ON_RIGHT, sector);
    }
    return true;
}

static bool check_key(struct assault *assault, const char *key, bool is_allowed, const struct message *who)
{
    return is_allowed || !event_states(&assault->journal, key) ||
           journal_fail(&assault->journal, key, MSG("\"%s\" is only for %s", key, who));
}

static bool check_unit_keys(struct assault *assault, const struct unit *unit)
{
    const struct message *on_table = MSG("the defender's units on the table");
    return check_key(assault, "direct", get_choice(unit, UNIT_ARM) == ARM_MACHINE_GUN, MSG("machine guns")) &&
           check_key(assault, "entry", get_choice(unit, UNIT_ARM) == ARM_AIRCRAFT, MSG("aircraft")) &&
           check_key(assault, "sector", get_truth(unit, UNIT_DEFENDS) && get_choice(unit, UNIT_ARM) != ARM_AIRCRAFT,
                     MSG("the defender's ground units")) &&
           check_key(assault, "line", trench_holds_position(unit), on_table) &&
           check_key(assault, "strength", trench_holds_position(unit), on_table) && trench_check_sector(assault) &&
           trench_check_number(assault, "strength", LIMIT_DEALT_CHOICES) &&
           trench_check_number(assault, "entry", LIMIT_DEALT_CHOICES);
}

static bool declare_unit(struct assault *assault, struct unit *unit)
{
    struct journal *journal = &assault->journal;
    const char *id = unit->thing.id;
    set_truth(unit, UNIT_DEFENDS, get_side(unit) == get_thing(assault, GAME_DEFENDER));
    unit->unknown_sector = lacking(journal, TYPE_SECTOR, MSG("the sector of %s", id));
    unit->unknown_line = lacking(journal, TYPE_LINE, MSG("the line of %s", id));
    unit->unknown_strength = lacking(journal, TYPE_NUMBER, MSG("the strength of %s", id));
    unit->unknown_entry = lacking(journal, TYPE_NUMBER, MSG("the entry period of %s", id));
    unit->unknown_distance = lacking(journal, TYPE_NUMBER, MSG("the distance of %s", id));
    unit->unknown_die = value_range(1, DIE_FACES, journal_doubt(journal, MSG("the die of %s", id)));

    if (!get_thing(assault, GAME_DEFENDER))
        return journal_fail(journal, "id", MSG("\"unit\" needs a \"front\" before it"));
    bool is_dealt = get_truth(unit, UNIT_DEFENDS) || get_choice(unit, UNIT_ARM) == ARM_AIRCRAFT;
    if (is_dealt && (assault->deal.is_stated || journal->is_started))
        return journal_fail(journal, "id",
                            MSG("defenders and aircraft belong before the \"deal\" and the first period"));
    add_number(assault, GAME_DEALT_COUNT, is_dealt);
    set_number(unit, UNIT_DEALT_NUMBER, is_dealt ? get_number(assault, GAME_DEALT_COUNT) : 0);
    if (!check_unit_keys(assault, unit))
        return false;
    unit->stated = (struct post){event_number(journal, "sector", 0), event_choice(journal, "line", -1) + 1,
                                 event_number(journal, "strength", 0), event_number(journal, "entry", 0)};
    return true;
}

static bool note_deal(struct assault *assault)
{
    struct journal *journal = &assault->journal;
    struct deal deal = {true, journal->now.at};
    const char *seal = event_text(journal, "seal");
    if (assault->deal.is_stated)
        return journal_fail(journal, "version",
                            MSG("the record has a \"deal\" already, on line %d", assault->deal.at.line));
    if (!get_thing(assault, GAME_DEFENDER))
        return journal_fail(journal, "version", MSG("\"deal\" needs a \"front\" before it"));
    if (event_number(journal, "version", 0) != DEAL_VERSION)
        return journal_fail(journal, "version", MSG("this hexlint knows only version %d of the deal", DEAL_VERSION));
    if (!trench_read_seed(event_text(journal, "seed"), &deal.seed))
        return journal_fail(journal, "seed", MSG("a seed is a number of up to %d digits", SEED_DIGITS));
    if (seal && (strlen(seal) != SEAL_DIGITS || strspn(seal, "0123456789abcdefABCDEF") != SEAL_DIGITS))
        return journal_fail(journal, "seal", MSG("a seal has %d hexadecimal digits", SEAL_DIGITS));
    deal.seal = seal ? arena_text(journal->arena, seal) : NULL;
    assault->deal = deal;
    return true;
}

bool trench_set_up(struct assault *assault, int verb)
{
    struct journal *journal = &assault->journal;
    const struct statement *statement = journal->event.statement;
    if (verb == VERB_UNIT)
        return declare_unit(assault, event_thing(journal, "id"));
    if (journal->is_started)
        return errors_add(journal->errors, statement->at,
                          MSG("\"%s\" belongs before the first period", statement->verb->name));
    if (verb == VERB_SIDE)
        return thing_count(journal, TYPE_SIDE) <= 2 ||
               journal_fail(journal, "side", MSG("an assault has two sides; allies are one"));
    return verb == VERB_FRONT ? lay_out_front(assault) : verb != VERB_DEAL || note_deal(assault);
}
