/* Keeps the hits on a unit beside the losses that its sheet gives. An umpire may note a loss some rows and a
 * minute or two after its cause, so the two are compared only when the next bout begins. */
#include "games/delaguerre/skirmish.h"
#include "games/model/sheets.h"
#include "record/sheet_form.h"
#include "rules/eval/number.h"

#include <stdlib.h>

static bool numbers_hold(const struct numbers *numbers, int number)
{
    for (size_t i = 0; i < numbers->count; i++) {
        if (numbers->items[i] == number)
            return true;
    }
    return false;
}

static bool is_positive(struct value number)
{
    return value_is_true(number_is_under(value_number(0), number));
}

static struct value subtract(struct value left, struct value right)
{
    return number_add(left, number_negate(right));
}

struct value tally_due(const struct tally *tally)
{
    struct value due = value_number(0);
    for (size_t i = 0; i < tally->share_count; i++)
        due = number_add(due, number_floor(tally->shares[i].sum));
    return due;
}

static bool has_losses(const struct tally *tally)
{
    return tally->has_loss_rows || tally->drawn.count > 0;
}

struct value tally_recorded(const struct unit *unit)
{
    const struct tally *tally = &unit->tally;
    if (!unit->has_sheet && tally->cause_count > 0)
        return value_range(0, INT32_MAX, unit->lack_of_sheet);
    return tally->has_loss_rows ? tally->noted : value_number(tally->felled);
}

struct value unit_losses(const struct unit *unit)
{
    if (unit->has_sheet)
        return number_add(unit->settled_losses, tally_recorded(unit));
    /* It may have routed and come back. */
    return number_hull(value_number(0), number_add(unit->settled_losses, tally_due(&unit->tally)), unit->lack_of_sheet);
}

struct value unit_standing(const struct unit *unit)
{
    if (unit->is_cut_down)
        return value_number(0);
    struct value men_down = subtract(unit_losses(unit), value_number(unit->commander_down));
    return number_negate(number_min(subtract(men_down, unit->strength), value_number(0)));
}

/* Due less recorded; 0 if either is not known exactly. */
static int unrecorded_losses(const struct unit *unit)
{
    int gap = 0;
    value_as_int(subtract(tally_due(&unit->tally), tally_recorded(unit)), &gap);
    return gap;
}

bool tally_makes_up(const struct unit *unit)
{
    return unit->tally.arrears != 0 && unrecorded_losses(unit) == -unit->tally.arrears;
}

/* What is left over. Of a range, that is whatever fits the losses that were taken. */
static struct value remainder_of(struct value sum, struct value taken)
{
    enum { FINEST = 720 };
    if (!sum.missing)
        return subtract(sum, number_floor(sum));
    struct value almost_one;
    number_from_fraction(FINEST - 1, FINEST, &almost_one);
    struct value rest = subtract(sum, taken);
    if (!value_is_true(number_is_under(rest, value_number(0))) &&
        !value_is_false(number_is_under(rest, value_number(1))))
        return number_negate(number_min(number_negate(number_min(rest, almost_one)), value_number(0)));
    return number_hull(value_number(0), almost_one, sum.missing);
}

struct value tally_carried(const struct tally *tally)
{
    struct value carried = value_number(0);
    for (size_t i = 0; i < tally->share_count; i++)
        carried = number_add(carried, remainder_of(tally->shares[i].sum, number_floor(tally->shares[i].sum)));
    return carried;
}

const struct message *tally_name_causes(const struct tally *tally, struct arena *arena)
{
    if (tally->cause_count == 0)
        return message_keep(arena, MSG("no hit and no melee"));
    struct message_list causes = {0};
    for (const struct cause *cause = tally->causes; cause < tally->causes + tally->cause_count; cause++) {
        int count = 0;
        const char *noun = value_as_int(cause->count, &count) && count == 1 ? cause->singular : cause->plural;
        message_list_add(&causes, arena,
                         MSG_LAYOUT("%s %s%s%s", number_message(arena, cause->count), MSG_WORD("hit", noun),
                                    cause->circumstance ? " " : "", MSG_WORD("hit", cause->circumstance)));
    }
    struct value carried = value_number(0);
    for (size_t i = 0; i < tally->share_count; i++)
        carried = number_add(carried, tally->shares[i].carried);
    const struct message *all = MSG_ALL_OF(causes);
    return message_keep(arena, carried.missing ? MSG("%s, with a part of a loss carried over", all)
                               : is_positive(carried)
                                   ? MSG("%s, with %s carried over", all, number_message(arena, carried))
                                   : all);
}

static void begin_tally(struct tally *tally)
{
    *tally = (struct tally){.shares = tally->shares, .share_count = tally->share_count, .noted = value_number(0)};
}

void tally_reset(struct unit *unit)
{
    unit->tally.share_count = 0;
    begin_tally(&unit->tally);
    unit->settled_losses = value_number(0);
    unit->down.count = 0;
    unit->broke_at = -1;
    unit->commander_down = unit->ridden_down = unit->square_broken = unit->is_overdue = false;
}

void tally_settle(struct skirmish *skirmish, struct unit *unit)
{
    struct tally *tally = &unit->tally;
    if (tally->cause_count == 0 && !has_losses(tally))
        return;
    journal_fire_at(&skirmish->journal, TRIGGER_TALLY, tally->last);
    struct value taken = unit->has_sheet ? tally_recorded(unit) : tally_due(tally);
    bool stays_loose = false;
    int arrears = tally_makes_up(unit) ? 0 : unrecorded_losses(unit);
    bool is_one_sided = tally->cause_count == 0 || !has_losses(tally);
    /* Hits that are not yet worth a loss leave an earlier difference as it is. */
    if (!has_losses(tally) && !is_positive(tally_due(tally))) {
        arrears = tally->arrears;
        is_one_sided = tally->was_one_sided;
    }
    unit->settled_losses = number_add(unit->settled_losses, taken);
    for (size_t i = 0; i < tally->share_count; i++) {
        struct share *share = &tally->shares[i];
        share->sum = share->carried =
            remainder_of(share->sum, tally->share_count == 1 ? taken : number_floor(share->sum));
        stays_loose = stays_loose || share->sum.missing;
    }
    begin_tally(tally);
    tally->is_loose = stays_loose;
    tally->arrears = arrears;
    tally->was_one_sided = is_one_sided;
}

static bool is_later(const struct skirmish *skirmish, const struct tally *tally, bool allows_slack)
{
    allows_slack = allows_slack || !journal_sheets_include(&skirmish->journal, tally->last_sheet);
    return abs(skirmish->time - tally->last_time) > (allows_slack ? SHEET_CLOCK_SLACK : 0);
}

static void note_entry(struct skirmish *skirmish, struct unit *unit)
{
    struct journal *journal = &skirmish->journal;
    struct tally *tally = &unit->tally;
    const char *sheet = event_text(journal, sheet_key);
    tally->last = unit->last_blow = (struct occasion){&unit->thing, journal->now.at, journal->now.turn};
    tally->last_time = unit->last_blow_time = skirmish->time;
    if (!sheet || !tally->last_sheet || !text_same(sheet, tally->last_sheet))
        tally->last_sheet = sheet ? arena_text(journal->arena, sheet) : NULL;
    tally->is_loose = tally->is_loose || journal->event.disputed;
}

static void add_share(struct skirmish *skirmish, struct tally *tally, const struct unit *firer, struct value losses)
{
    size_t place = 0;
    while (place < tally->share_count && tally->shares[place].firer != firer)
        place++;
    struct share share = {firer, value_number(0), value_number(0)};
    if (place < tally->share_count || ARENA_APPEND(skirmish->journal.arena, tally->shares, tally->share_count, share))
        tally->shares[place].sum = number_add(tally->shares[place].sum, losses);
}

static void add_words(struct skirmish *skirmish, struct tally *tally, struct cause cause)
{
    for (size_t i = 0; i < tally->cause_count; i++) {
        struct cause *earlier = &tally->causes[i];
        if (text_equal(earlier->singular, cause.singular) && text_equal(earlier->circumstance, cause.circumstance)) {
            earlier->count = number_add(earlier->count, cause.count);
            return;
        }
    }
    ARENA_APPEND(skirmish->journal.arena, tally->causes, tally->cause_count, cause);
}

void tally_add_cause(struct skirmish *skirmish, struct unit *unit, struct unit *attacker, struct cause cause,
                     struct value losses)
{
    struct journal *journal = &skirmish->journal;
    struct tally *tally = &unit->tally;
    /* Hits that have cost nothing yet stay, so that a finding can show the whole sum. */
    if (has_losses(tally) ? is_later(skirmish, tally, false)
                          : is_positive(tally_due(tally)) && is_later(skirmish, tally, true))
        tally_settle(skirmish, unit);
    bool is_noted = unit->sheet && journal_sheets_include(journal, unit->sheet);
    tally->is_unconfirmed = tally->is_unconfirmed || (unit->notes_hits && !is_noted);
    tally->is_unsure = tally->is_unsure || event_states(journal, unsure_key);
    unit->notes_hits = unit->notes_hits || (is_noted && event_thing(journal, "target") == unit);
    add_share(skirmish, tally, journal_affirms(journal, "carry_across_firers", NULL) ? NULL : attacker, losses);
    add_words(skirmish, tally, cause);
    struct occasion loss = tally->last;
    note_entry(skirmish, unit);
    tally->last = has_losses(tally) ? loss : tally->last;
}

static void draw_number(struct skirmish *skirmish, struct unit *unit, int number)
{
    struct arena *arena = skirmish->journal.arena;
    int commander = -1;
    value_as_int(unit->commander_number, &commander);
    /* A number that is not in the bag has a finding of its own. */
    struct value bag = journal_ask(&skirmish->journal, "bag", TYPE_NUMBER, NULL);
    bool is_held = !journal_affirms(&skirmish->journal, "numbers_are_known", unit) ||
                   numbers_hold(&unit->numbers, number) || number == commander || number < 1 ||
                   value_is_true(number_is_under(bag, value_number(number)));
    ARENA_APPEND(arena, unit->tally.drawn.items, unit->tally.drawn.count, number);
    if (!is_held || numbers_hold(&unit->down, number)) {
        ARENA_APPEND(arena, unit->tally.void_numbers.items, unit->tally.void_numbers.count, number);
        return;
    }
    ARENA_APPEND(arena, unit->down.items, unit->down.count, number);
    unit->tally.felled++;
    unit->commander_down = unit->commander_down || number == commander;
}

void tally_add_losses(struct skirmish *skirmish, struct unit *unit)
{
    struct journal *journal = &skirmish->journal;
    struct tally *tally = &unit->tally;
    if (has_losses(tally) && is_later(skirmish, tally, true) &&
        !value_is_true(number_is_under(tally_recorded(unit), tally_due(tally))))
        tally_settle(skirmish, unit);
    const struct argument *drawn = event_list(journal, "drawn");
    int felled_before = tally->felled;
    for (size_t i = 0; i < drawn->count && unit->down.count < LIMIT_THINGS; i++)
        draw_number(skirmish, unit, drawn->items[i].number);
    journal->seen_events |= (uint32_t)(drawn->count > 0) << VERB_DRAW;
    if (journal->event.statement->verb->code == VERB_LOSS) {
        struct value unstated = value_number(drawn->count > 0 ? tally->felled - felled_before : 1);
        tally->noted = number_add(tally->noted, event_value(journal, "number", unstated));
        tally->has_loss_rows = true;
        unit->commander_down = event_truth(journal, "commander", false) || unit->commander_down;
    }
    note_entry(skirmish, unit);
}
