#include "games/trench/react.h"

#include "games/trench/assault.h"

#include <inttypes.h>

struct reaction {
    struct assault *assault;
    struct builder *out;
    struct position at;
};

static void build_period(struct builder *out, int number, struct position at)
{
    build_begin(out, VERB_PERIOD, at);
    build_number(out, PERIOD_FIELD_NUMBER, number);
    build_end(out);
}

static void build_opening(struct builder *out, struct position at, uint64_t seed, const char *seal)
{
    build_begin(out, VERB_DEAL, at);
    build_number(out, DEAL_FIELD_VERSION, DEAL_VERSION);
    build_word(out, DEAL_FIELD_SEED, arena_format(out->errors->arena, "%" PRIu64, seed));
    build_word(out, DEAL_FIELD_SEAL, seal);
    build_end(out);
    build_period(out, 1, at);
}

bool trench_build_deal(void *game, uint64_t seed, struct position at, struct builder *trial, struct builder *out)
{
    struct assault *assault = game;
    struct errors *errors = assault->journal.errors;
    if (assault->deal.is_stated)
        return errors_add(errors, assault->deal.at, MSG("the defence has been dealt already"));
    if (assault->journal.is_started)
        return errors_add(errors, assault->history[0].at, MSG("play has begun; a deal is made from the roster alone"));
    if (get_number(assault, GAME_DEALT_COUNT) == 0)
        return errors_add(errors, at, MSG("the roster has no defender to deal"));
    build_opening(trial, at, seed, NULL);
    if (errors_count(errors) > 0 || !trench_deal(assault))
        return false;
    build_opening(out, at, seed, assault->deal.true_seal);
    return true;
}

/* Asks for what `react` cannot do without. False after an error, which names no unit. */
static bool require(const struct reaction *reaction, const char *name, int type, const void *thing,
                    struct value *answer)
{
    struct journal *journal = &reaction->assault->journal;
    *answer = journal_ask(journal, name, type, thing);
    return !answer->missing ||
           errors_add(journal->errors, reaction->at, MSG("the rule set's \"%s\" gives no definite answer", name));
}

static bool holds(const struct reaction *reaction, const char *name, const void *thing)
{
    struct value truth;
    return require(reaction, name, TYPE_TRUTH, thing, &truth) && truth.presence == VALUE_PRESENT &&
           value_is_true(truth);
}

/* -1 for none, and after an error. */
static int choose(const struct reaction *reaction, const char *name, int type, const void *thing)
{
    struct value choice;
    return require(reaction, name, type, thing, &choice) ? value_sole_choice(choice) : -1;
}

/* `unit` may be NULL. A comment reminds the player which unit it is. */
static struct builder *begin_event(const struct reaction *reaction, enum trench_verb verb, const struct unit *unit)
{
    build_begin(reaction->out, (int)verb, reaction->at);
    if (unit) {
        build_unit(reaction->out, EVENT_FIELD_UNIT, unit->thing.id);
        build_comment(reaction->out, unit->thing.name);
    }
    return reaction->out;
}

/* Units act in the roster's order, which says nothing of where they stand. */
static const struct unit *first_unit(const struct reaction *reaction)
{
    return things_first(&reaction->assault->journal, TYPE_UNIT);
}

static bool is_in_action(const struct unit *unit)
{
    return trench_holds_position(unit) && !get_truth(unit, UNIT_ELIMINATED);
}

static void retire_unit(const struct reaction *reaction, const struct unit *unit)
{
    int retreat = is_in_action(unit) ? choose(reaction, "retreat_due", TYPE_OUTCOME, unit) : -1;
    if (retreat != OUTCOME_OPEN && retreat != OUTCOME_REAR)
        return;
    int cause = choose(reaction, "retreat_cause", TYPE_CAUSE, unit);
    struct builder *out = begin_event(reaction, VERB_RETIRE, unit);
    build_choice(out, RETIRE_FIELD_RETREAT, retreat);
    if (cause >= 0)
        build_choice(out, RETIRE_FIELD_CAUSE, cause);
    build_end(out);
}

static void fire_unit(const struct reaction *reaction, const struct unit *unit)
{
    struct value target;
    if (!is_in_action(unit) || !holds(reaction, "fire_due", unit) ||
        !require(reaction, "target_due", TYPE_SECTOR, unit, &target))
        return;
    const struct sector *sector = thing_of_value(&reaction->assault->journal, TYPE_SECTOR, target);
    if (!sector)
        return;
    /* Not the die, which would tell where a hidden unit stands. */
    build_number(begin_event(reaction, VERB_FIRE, unit), FIRE_FIELD_SECTOR, get_number(sector, SECTOR_NUMBER));
    build_end(reaction->out);
}

static void place_defenders(const struct reaction *reaction, enum timing timing)
{
    for (const struct unit *unit = first_unit(reaction); unit; unit = unit->thing.next) {
        if (!is_in_action(unit) || get_truth(unit, UNIT_PLACED) ||
            choose(reaction, "placing", TYPE_TIMING, unit) != (int)timing)
            continue;
        struct post post = trench_post(reaction->assault, unit);
        struct builder *out = begin_event(reaction, VERB_PLACE, unit);
        build_number(out, PLACE_FIELD_SECTOR, post.sector);
        build_choice(out, PLACE_FIELD_LINE, post.line - 1);
        build_number(out, PLACE_FIELD_STRENGTH, post.strength);
        build_end(out);
    }
}

/* False unless the value is a distance that a record can hold. It is cut to what a record can spell. */
static bool as_thousandths(struct value value, int *thousandths)
{
    if (value.presence != VALUE_PRESENT || value.missing || value.least.denominator == 0)
        return false;
    int64_t scaled = (int64_t)value.least.numerator * DECIMAL_SCALE / value.least.denominator;
    if (scaled < 0 || scaled > (int64_t)LIMIT_NUMBER * DECIMAL_SCALE)
        return false;
    *thousandths = (int)scaled;
    return true;
}

static void bombard(const struct reaction *reaction, const struct sector *sector)
{
    struct journal *journal = &reaction->assault->journal;
    struct value range = journal_ask(journal, "range_due", TYPE_NUMBER, sector);
    const struct unit *marker = thing_of_value(journal, TYPE_UNIT, journal_ask(journal, "foremost", TYPE_UNIT, sector));
    struct builder *out = begin_event(reaction, VERB_BOMBARD, NULL);
    int thousandths = 0;
    build_number(out, BOMBARD_FIELD_SECTOR, get_number(sector, SECTOR_NUMBER));
    if (as_thousandths(range, &thousandths))
        build_decimal(out, BOMBARD_FIELD_CM, thousandths);
    build_unit(out, BOMBARD_FIELD_MARKER, marker ? marker->thing.id : NULL);
    if (range.missing || !marker)
        build_comment(out, "measure what is left out here: it needs cm= on the earlier lines, and template_cm");
    build_end(out);
}

static void fire_off_table(const struct reaction *reaction)
{
    struct assault *assault = reaction->assault;
    int mode = holds(reaction, "mode_is_due", NULL) ? choose(reaction, "fire_mode", TYPE_MODE, NULL) : -1;
    if (mode >= 0) {
        struct builder *out = begin_event(reaction, VERB_MODE, NULL);
        build_choice(out, MODE_FIELD_MODE, mode);
        build_number(out, MODE_FIELD_DIE, trench_roll((struct draw){assault->deal.seed, PURPOSE_MODE}));
        build_end(out);
    }
    for (int number = 1; number <= trench_sector_count(assault); number++) {
        if (holds(reaction, "bombardment_due", trench_sector(assault, number)))
            bombard(reaction, trench_sector(assault, number));
    }
}

static void react(const struct reaction *reaction)
{
    place_defenders(reaction, TIMING_OVERDUE);
    for (const struct unit *unit = first_unit(reaction); unit; unit = unit->thing.next) {
        if (get_choice(unit, UNIT_ARM) == ARM_AIRCRAFT && holds(reaction, "entry_due", unit))
            build_end(begin_event(reaction, VERB_ENTER, unit));
    }
    if (holds(reaction, "solo_due", NULL))
        build_end(begin_event(reaction, VERB_SOLO, NULL));
    for (const struct unit *unit = first_unit(reaction); unit; unit = unit->thing.next)
        retire_unit(reaction, unit);
    for (const struct unit *unit = first_unit(reaction); unit; unit = unit->thing.next)
        fire_unit(reaction, unit);
    place_defenders(reaction, TIMING_AT_ONCE);
    fire_off_table(reaction);
}

static bool open_deal(struct assault *assault, struct position at)
{
    struct errors *errors = assault->journal.errors;
    if (!assault->deal.is_stated) {
        errors_add(errors, at, MSG("the record has no \"deal\""));
        return errors_hint(errors, MSG("\"hexlint solo deal\" makes one from a roster"));
    }
    if (trench_period(assault) == 0)
        return errors_add(errors, at, MSG("play has not begun; add the line \"period 1\""));
    if (get_truth(assault, GAME_IS_OVER))
        return errors_add(errors, assault->history[assault->history_count - 1].at, MSG("the game has ended"));
    if (!trench_deal(assault))
        return false;
    if (!get_truth(assault, GAME_SEAL_FITS)) {
        errors_add(errors, assault->deal.at,
                   MSG("the seal does not fit: the roster, the seed or the odds have changed"));
        return errors_hint(errors, MSG("undo that change, or start again with a new deal"));
    }
    set_truth(assault, GAME_DEAL_IS_OPEN, true);
    return true;
}

bool trench_build_reaction(void *game, enum reaction_scope scope, struct position at, struct builder *out)
{
    struct reaction reaction = {game, out, at};
    if (!open_deal(reaction.assault, at))
        return false;
    /* An assault that is given up between two periods does not begin the next. */
    if (scope != REACT_TO_END || get_truth(game, GAME_HAS_RESUMED))
        react(&reaction);
    if (scope == REACT_TO_PERIOD_END) {
        place_defenders(&reaction, TIMING_PERIOD_END);
        build_period(out, trench_period(game) + 1, at);
    } else if (scope == REACT_TO_END) {
        build_end(begin_event(&reaction, VERB_END, NULL));
    }
    set_truth(reaction.assault, GAME_DEAL_IS_OPEN, false);
    return errors_count(out->errors) == 0;
}
