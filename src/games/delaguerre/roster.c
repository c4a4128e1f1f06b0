/* Sides, objectives and units: how they are declared, split and merged. */
#include "games/delaguerre/skirmish.h"
#include "record/sheet_form.h"
#include "rules/eval/number.h"

void unit_gains_sheet(struct unit *unit, const char *sheet)
{
    unit->sheet = unit->sheet || !*sheet ? unit->sheet : sheet;
    unit->has_sheet = true;
    if (unit->thing.estimate == unit->lack_of_sheet)
        unit->thing.estimate = 0;
}

static void keep(struct unit *unit, const struct kept_sheet *kept)
{
    unit_gains_sheet(unit, kept->sheet);
    unit->notes_hits = unit->notes_hits || kept->notes_hits;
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
    unit->strength = strength;
    unit->task = unit->contact = unit->manner = unit->shelled_at = unit->rallied_at = -1;
    tally_reset(unit);

    /* A sheet also names the enemy, of whom it tells only a part. */
    unit->has_sheet = !event_states(journal, sheet_key) || unit->kind == KIND_CAVALRY;
    unit->lack_of_sheet = journal_doubt(journal, MSG("the sheet of %s", unit->thing.id));
    if (!unit->has_sheet && !unit->thing.estimate)
        unit->thing.estimate = unit->lack_of_sheet;
    const struct kept_sheet *kept = table_find(&skirmish->kept, unit->thing.id);
    kept = kept ? kept : table_find(&skirmish->kept, thing_label(&unit->thing));
    if (kept)
        keep(unit, kept);
}

static void declare_unit(struct skirmish *skirmish, struct unit *unit)
{
    struct journal *journal = &skirmish->journal;
    bool is_infantry = unit->kind <= KIND_SQUAD;
    unit->is_declared = true;
    unit->began_away = unit->away;
    unit->morale = event_value(journal, "morale", value_choice(MORALE_TRAINED));
    unit->ground = event_value(journal, "ground", value_choice(GROUND_CLEAR));
    unit->formation = is_infantry
                          ? event_value(journal, "formation",
                                        value_choice(unit->kind == KIND_SQUAD ? FORMATION_OPEN : FORMATION_LINE))
                          : value_none();
    init_unit(skirmish, unit, value_number(unit->men));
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
    if (verb == VERB_CHIEF)
        ((struct side *)event_thing(journal, "side"))->chiefs++;
    if (verb != VERB_OBJECTIVE)
        return verb != VERB_SCORE || add_claim(skirmish);
    struct objective *objective = event_thing(journal, "objective");
    objective->holder = objective->holder ? objective->holder : objective->rally;
    if (objective->rally && (objective->near || objective->far))
        return journal_fail(journal, "rally", MSG("a rally point is neither near nor far"));
    if (objective->near && objective->near == objective->far)
        return journal_fail(journal, "far", MSG("an objective cannot be both near and far for one side"));
    return true;
}

/* Each half starts afresh with the men that it has, and nobody knows their numbers unless the line gives them. */
static void regroup(struct skirmish *skirmish, struct unit *unit, struct value strength, enum formation formation)
{
    struct journal *journal = &skirmish->journal;
    if (!value_is_true(number_is_at_most(unit_losses(unit), value_number(0))))
        strength.estimate = journal_doubt(journal, MSG("how the earlier losses of %s count", unit->thing.id));
    unit->strength = strength;
    unit->formation = value_choice((int)formation);
    unit->numbers.count = 0;
    unit->has_fought = false;
    tally_reset(unit);
}

bool skirmish_split(struct skirmish *skirmish, struct unit *unit)
{
    struct journal *journal = &skirmish->journal;
    struct unit *half = event_thing(journal, "half");
    tally_settle(skirmish, unit);
    struct value standing = unit_standing(unit);
    struct value men = event_value(journal, "men", number_floor(number_divide(standing, value_number(2))));
    half->thing.side = unit->thing.side;
    half->kind = unit->kind;
    half->morale = unit->morale;
    half->nation = unit->nation;
    half->ground = unit->ground;
    half->formation = value_choice(FORMATION_OPEN);
    init_unit(skirmish, half, men);
    half->ever_ordered = unit->ever_ordered;
    if (value_is_true(number_is_at_most(standing, men)) || value_is_true(number_is_at_most(men, value_number(0)))) {
        half->status = STATUS_MERGED;
        return journal_fail(journal, "men", MSG("this leaves one of the two parts without men"));
    }
    journal_fire(journal, VERB_SPLIT);
    regroup(skirmish, unit, number_add(standing, number_negate(men)), FORMATION_OPEN);
    half->strength.estimate = unit->strength.estimate;
    unit->other_half = half;
    half->other_half = unit;
    return true;
}

bool skirmish_merge(struct skirmish *skirmish, struct unit *unit, struct unit *other)
{
    struct journal *journal = &skirmish->journal;
    if (unit == other || unit->thing.side != other->thing.side || unit->kind > KIND_SQUAD || other->kind > KIND_SQUAD)
        return journal_fail(journal, "target", MSG("only two infantry units of one side can merge"));
    tally_settle(skirmish, unit);
    tally_settle(skirmish, other);
    journal_fire(journal, VERB_MERGE);
    /* A platoon keeps its name, whichever half the row names first. */
    if (unit->other_half == other && other->is_declared && !unit->is_declared) {
        other = unit;
        unit = other->other_half;
    }
    struct value men = number_add(unit_standing(unit), unit_standing(other));
    unit->settled_losses = number_add(unit->settled_losses, other->settled_losses);
    regroup(skirmish, unit, men, FORMATION_LINE);
    unit->other_half = NULL;
    other->status = STATUS_MERGED;
    other->task = -1;
    return true;
}

/* This waits for the end, when it is known whose sheets are there. */
void skirmish_muster(struct skirmish *skirmish)
{
    struct journal *journal = &skirmish->journal;
    bool has_chief = false;
    bool has_umpire = false;
    for (const struct side *side = things_first(journal, TYPE_SIDE); side; side = side->thing.next)
        has_chief = has_chief || side->chiefs > 0;
    for (const struct unit *unit = things_first(journal, TYPE_UNIT); unit; unit = unit->thing.next)
        has_umpire = has_umpire || unit->umpire;
    if (!has_chief)
        journal_add_gap(journal, (struct coverage_gap){.needs = NEEDS_CHIEFS,
                                                       .reason = MSG("the record names no commander-in-chief")});
    if (!has_umpire)
        journal_add_gap(journal,
                        (struct coverage_gap){.needs = NEEDS_UMPIRES, .reason = MSG("the record names no umpire")});
    for (size_t i = 0; i < journal->all.count; i++) {
        struct thing *thing = journal->all.items[i];
        if (thing->type == TYPE_SIDE || (thing->type == TYPE_UNIT && ((const struct unit *)thing)->is_declared))
            journal_fire_at(journal, TRIGGER_MUSTER, (struct occasion){thing, thing->at});
    }
}
