/* Sides, objectives and units: how they are declared, split and merged. */
#include "games/delaguerre/skirmish.h"
#include "record/sheet_form.h"
#include "rules/eval/number.h"

void unit_gains_sheet(struct unit *unit, const char *sheet)
{
    if (*sheet && !get_text(unit, UNIT_OWN_SHEET))
        set_text(unit, UNIT_OWN_SHEET, sheet);
    set_truth(unit, UNIT_HAS_SHEET, true);
    if (get_estimate(unit) == unit->lack_of_sheet)
        set_estimate(unit, 0);
}

static void keep(struct unit *unit, const struct kept_sheet *kept)
{
    unit_gains_sheet(unit, kept->sheet);
    set_true_if(unit, UNIT_NOTES_HITS, kept->notes_hits);
}

/* The units may be declared later, or on another sheet. */
static void note_kept(struct skirmish *skirmish)
{
    struct journal *journal = &skirmish->journal;
    const struct argument *units = statement_argument(journal->event.statement, "units");
    const char *sheet = event_states(journal, sheet_key) ? event_text(journal, sheet_key) : "";
    struct kept_sheet given = {arena_text(journal->arena, sheet), event_states(journal, "hits")};
    for (size_t i = 0; given.sheet && i < units->count; i++) {
        const char *word = units->items[i].text;
        struct unit *unit = word ? things_named(journal, TYPE_UNIT, word) : NULL;
        struct kept_sheet *kept =
            word && !unit ? table_obtain(&skirmish->kept, journal->arena, word, sizeof *kept) : NULL;
        if (unit)
            keep(unit, &given);
        if (kept)
            *kept = given;
    }
}

static void init_unit(struct skirmish *skirmish, struct unit *unit, struct value strength)
{
    struct journal *journal = &skirmish->journal;
    const struct argument *numbers = event_list(journal, "numbers");
    for (size_t i = 0; i < numbers->count && i < LIMIT_THINGS; i++)
        ARENA_APPEND(journal->arena, unit->numbers.items, unit->numbers.count, numbers->items[i].number);
    set_value(unit, UNIT_STRENGTH, strength);

    /* A sheet also names the enemy, of whom it tells only a part. */
    set_truth(unit, UNIT_HAS_SHEET, !event_states(journal, sheet_key) || get_choice(unit, UNIT_KIND) == KIND_CAVALRY);
    unit->lack_of_sheet = journal_doubt(journal, MSG("the sheet of %s", unit->thing.id));
    if (!get_truth(unit, UNIT_HAS_SHEET) && !get_estimate(unit))
        set_estimate(unit, unit->lack_of_sheet);
    const struct kept_sheet *kept = table_find(&skirmish->kept, unit->thing.id);
    kept = kept ? kept : table_find(&skirmish->kept, thing_label(&unit->thing));
    if (kept)
        keep(unit, kept);
}

static void declare_unit(struct skirmish *skirmish, struct unit *unit)
{
    struct journal *journal = &skirmish->journal;
    int kind = get_choice(unit, UNIT_KIND);
    set_truth(unit, UNIT_IS_DECLARED, true);
    set_truth(unit, UNIT_BEGAN_AWAY, get_truth(unit, UNIT_AWAY));
    if (kind > KIND_SQUAD)
        set_value(unit, UNIT_FORMATION, value_none());
    else if (!event_states(journal, "formation"))
        set_choice(unit, UNIT_FORMATION, kind == KIND_SQUAD ? FORMATION_OPEN : FORMATION_LINE);
    init_unit(skirmish, unit, value_number(get_number(unit, UNIT_MEN)));
}

static bool add_claim(struct skirmish *skirmish)
{
    struct journal *journal = &skirmish->journal;
    struct claim claim = {{event_thing(journal, "side"), journal->now.at},
                          event_value(journal, "points", value_none())};
    return ARENA_APPEND(journal->arena, skirmish->claims, skirmish->claim_count, claim);
}

bool skirmish_set_up(struct skirmish *skirmish, int verb)
{
    struct journal *journal = &skirmish->journal;
    if (verb == VERB_KEPT)
        note_kept(skirmish);
    if (verb == VERB_UNIT)
        declare_unit(skirmish, event_thing(journal, "id"));

    if (verb != VERB_OBJECTIVE)
        return verb != VERB_SCORE || add_claim(skirmish);
    struct objective *objective = event_thing(journal, "objective");
    const struct thing *near = get_thing(objective, OBJECTIVE_NEAR);
    const struct thing *far = get_thing(objective, OBJECTIVE_FAR);
    const struct thing *rally = get_thing(objective, OBJECTIVE_RALLY);
    if (!get_thing(objective, OBJECTIVE_HOLDER))
        set_thing(objective, OBJECTIVE_HOLDER, rally);
    if (rally && (near || far))
        return journal_fail(journal, "rally", MSG("a rally point is neither near nor far"));
    if (near && near == far)
        return journal_fail(journal, "far", MSG("an objective cannot be both near and far for one side"));
    return true;
}

/* Each half starts afresh with the men that it has, and nobody knows their numbers unless the line gives them. */
static void regroup(struct skirmish *skirmish, struct unit *unit, struct value strength, enum formation formation)
{
    struct journal *journal = &skirmish->journal;
    if (!value_is_true(number_is_at_most(unit_losses(unit), value_number(0))))
        strength.estimate = journal_doubt(journal, MSG("how the earlier losses of %s count", unit->thing.id));
    set_value(unit, UNIT_STRENGTH, strength);
    set_choice(unit, UNIT_FORMATION, (int)formation);
    unit->numbers.count = 0;
    set_truth(unit, UNIT_HAS_FOUGHT, false);
    tally_reset(unit);
}

bool skirmish_split(struct skirmish *skirmish, struct unit *unit)
{
    static const int inherited[] = {UNIT_KIND, UNIT_MORALE, UNIT_NATION, UNIT_GROUND, UNIT_EVER_ORDERED};
    struct journal *journal = &skirmish->journal;
    struct unit *half = event_thing(journal, "half");
    tally_settle(skirmish, unit);
    struct value standing = unit_standing(unit);
    struct value men = event_value(journal, "men", number_floor(number_divide(standing, value_number(2))));
    set_side(half, get_side(unit));
    for (size_t i = 0; i < COUNT_OF(inherited); i++)
        copy_attribute(half, unit, inherited[i]);
    set_choice(half, UNIT_FORMATION, FORMATION_OPEN);
    init_unit(skirmish, half, men);

    if (value_is_true(number_is_at_most(standing, men)) || value_is_true(number_is_at_most(men, value_number(0)))) {
        set_choice(half, UNIT_STATUS, STATUS_MERGED);
        return journal_fail(journal, "men", MSG("this leaves one of the two parts without men"));
    }
    journal_fire(journal, VERB_SPLIT);
    regroup(skirmish, unit, number_add(standing, number_negate(men)), FORMATION_OPEN);
    men.estimate = get_value(unit, UNIT_STRENGTH).estimate;
    set_value(half, UNIT_STRENGTH, men);
    set_thing(unit, UNIT_OTHER_HALF, half);
    set_thing(half, UNIT_OTHER_HALF, unit);
    return true;
}

bool skirmish_merge(struct skirmish *skirmish, struct unit *unit, struct unit *other)
{
    struct journal *journal = &skirmish->journal;
    if (unit == other || get_side(unit) != get_side(other) || get_choice(unit, UNIT_KIND) > KIND_SQUAD ||
        get_choice(other, UNIT_KIND) > KIND_SQUAD)
        return journal_fail(journal, "target", MSG("only two infantry units of one side can merge"));
    tally_settle(skirmish, unit);
    tally_settle(skirmish, other);
    journal_fire(journal, VERB_MERGE);
    /* A platoon keeps its name, whichever half the row names first. */
    if (get_thing(unit, UNIT_OTHER_HALF) == other && get_truth(other, UNIT_IS_DECLARED) &&
        !get_truth(unit, UNIT_IS_DECLARED)) {
        other = unit;
        unit = get_thing(other, UNIT_OTHER_HALF);
    }
    struct value men = number_add(unit_standing(unit), unit_standing(other));
    set_value(unit, UNIT_SETTLED_LOSSES,
              number_add(get_value(unit, UNIT_SETTLED_LOSSES), get_value(other, UNIT_SETTLED_LOSSES)));
    regroup(skirmish, unit, men, FORMATION_LINE);
    set_thing(unit, UNIT_OTHER_HALF, NULL);
    set_choice(other, UNIT_STATUS, STATUS_MERGED);
    set_choice(other, UNIT_TASK, -1);
    return true;
}

/* This waits for the end, when it is known whose sheets are there. */
void skirmish_muster(struct skirmish *skirmish)
{
    struct journal *journal = &skirmish->journal;
    bool has_chief = false;
    bool has_umpire = false;
    for (const struct thing *side = things_first(journal, TYPE_SIDE); side; side = side->next)
        has_chief = has_chief || get_number(side, SIDE_CHIEFS) > 0;
    for (const struct unit *unit = things_first(journal, TYPE_UNIT); unit; unit = unit->thing.next)
        has_umpire = has_umpire || get_text(unit, UNIT_UMPIRE);
    if (!has_chief)
        journal_add_gap(journal, (struct coverage_gap){.needs = NEEDS_CHIEFS,
                                                       .reason = MSG("the record names no commander-in-chief")});
    if (!has_umpire)
        journal_add_gap(journal,
                        (struct coverage_gap){.needs = NEEDS_UMPIRES, .reason = MSG("the record names no umpire")});
    for (size_t i = 0; i < journal->all.count; i++) {
        struct thing *thing = journal->all.items[i];
        if (thing->type == TYPE_SIDE || (thing->type == TYPE_UNIT && get_truth(thing, UNIT_IS_DECLARED)))
            journal_fire_at(journal, TRIGGER_MUSTER, (struct occasion){thing, thing->at});
    }
}
