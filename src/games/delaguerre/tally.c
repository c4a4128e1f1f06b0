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

static bool has_losses(const struct unit *unit)
{
    return get_truth(unit, UNIT_HAS_LOSS_ROWS) || unit->tally.drawn.count > 0;
}

struct value tally_recorded(const struct unit *unit)
{
    const struct tally *tally = &unit->tally;
    if (!get_truth(unit, UNIT_HAS_SHEET) && tally->cause_count > 0)
        return value_range(0, INT32_MAX, unit->lack_of_sheet);
    return get_truth(unit, UNIT_HAS_LOSS_ROWS) ? get_value(unit, UNIT_NOTED_LOSSES)
                                               : value_number(get_number(unit, UNIT_FELLED));
}

struct value unit_losses(const struct unit *unit)
{
    if (get_truth(unit, UNIT_HAS_SHEET))
        return number_add(get_value(unit, UNIT_SETTLED_LOSSES), tally_recorded(unit));
    /* It may have routed and come back. */
    return number_hull(value_number(0), number_add(get_value(unit, UNIT_SETTLED_LOSSES), tally_due(&unit->tally)),
                       unit->lack_of_sheet);
}

struct value unit_standing(const struct unit *unit)
{
    if (get_truth(unit, UNIT_IS_CUT_DOWN))
        return value_number(0);
    struct value men_down = subtract(unit_losses(unit), value_number(get_truth(unit, UNIT_COMMANDER_DOWN)));
    return number_negate(number_min(subtract(men_down, get_value(unit, UNIT_STRENGTH)), value_number(0)));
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
    return get_number(unit, UNIT_ARREARS) != 0 && unrecorded_losses(unit) == -get_number(unit, UNIT_ARREARS);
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

static void begin_tally(struct unit *unit)
{
    unit->tally = (struct tally){.shares = unit->tally.shares, .share_count = unit->tally.share_count};
    announce_change(unit);
    for (int attribute = UNIT_TALLY_TIME; attribute <= UNIT_WAS_ONE_SIDED; attribute++)
        reset_attribute(unit, attribute);
}

void tally_reset(struct unit *unit)
{
    unit->tally.share_count = 0;
    begin_tally(unit);
    set_number(unit, UNIT_SETTLED_LOSSES, 0);
    unit->down.count = 0;
    set_optional(unit, UNIT_BROKE_AT, -1);
    set_truth(unit, UNIT_COMMANDER_DOWN, false);
    set_truth(unit, UNIT_RIDDEN_DOWN, false);
    set_truth(unit, UNIT_SQUARE_BROKEN, false);
    set_truth(unit, UNIT_IS_OVERDUE, false);
}

void tally_settle(struct skirmish *skirmish, struct unit *unit)
{
    struct tally *tally = &unit->tally;
    if (tally->cause_count == 0 && !has_losses(unit))
        return;
    journal_fire_at(&skirmish->journal, TRIGGER_TALLY, tally->last);
    struct value taken = get_truth(unit, UNIT_HAS_SHEET) ? tally_recorded(unit) : tally_due(tally);
    bool stays_loose = false;
    int arrears = tally_makes_up(unit) ? 0 : unrecorded_losses(unit);
    bool is_one_sided = tally->cause_count == 0 || !has_losses(unit);
    /* Hits that are not yet worth a loss leave an earlier difference as it is. */
    if (!has_losses(unit) && !is_positive(tally_due(tally))) {
        arrears = get_number(unit, UNIT_ARREARS);
        is_one_sided = get_truth(unit, UNIT_WAS_ONE_SIDED);
    }
    set_value(unit, UNIT_SETTLED_LOSSES, number_add(get_value(unit, UNIT_SETTLED_LOSSES), taken));
    for (size_t i = 0; i < tally->share_count; i++) {
        struct share *share = &tally->shares[i];
        share->sum = share->carried =
            remainder_of(share->sum, tally->share_count == 1 ? taken : number_floor(share->sum));
        stays_loose = stays_loose || share->sum.missing;
    }
    begin_tally(unit);
    set_truth(unit, UNIT_TALLY_IS_LOOSE, stays_loose);
    set_number(unit, UNIT_ARREARS, arrears);
    set_truth(unit, UNIT_WAS_ONE_SIDED, is_one_sided);
}

static bool is_later(const struct skirmish *skirmish, const struct unit *unit, bool allows_slack)
{
    allows_slack = allows_slack || !journal_sheets_include(&skirmish->journal, get_text(unit, UNIT_TALLY_SHEET));
    return abs(skirmish_time(skirmish) - get_number(unit, UNIT_TALLY_TIME)) > (allows_slack ? SHEET_CLOCK_SLACK : 0);
}

static void note_entry(struct skirmish *skirmish, struct unit *unit)
{
    struct journal *journal = &skirmish->journal;
    struct tally *tally = &unit->tally;
    const char *sheet = event_text(journal, sheet_key);
    const char *last_sheet = get_text(unit, UNIT_TALLY_SHEET);
    tally->last = unit->last_blow = (struct occasion){&unit->thing, journal->now.at, journal->now.turn};
    set_number(unit, UNIT_TALLY_TIME, skirmish_time(skirmish));
    set_number(unit, UNIT_LAST_BLOW_TIME, skirmish_time(skirmish));
    if (!sheet || !last_sheet || !text_same(sheet, last_sheet))
        set_text(unit, UNIT_TALLY_SHEET, sheet ? arena_text(journal->arena, sheet) : NULL);
    set_true_if(unit, UNIT_TALLY_IS_LOOSE, journal->event.disputed);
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
    if (has_losses(unit) ? is_later(skirmish, unit, false)
                         : is_positive(tally_due(tally)) && is_later(skirmish, unit, true))
        tally_settle(skirmish, unit);
    const char *sheet = get_text(unit, UNIT_OWN_SHEET);
    bool is_noted = sheet && journal_sheets_include(journal, sheet);
    set_true_if(unit, UNIT_HIT_IS_UNCONFIRMED, get_truth(unit, UNIT_NOTES_HITS) && !is_noted);
    set_true_if(unit, UNIT_HIT_IS_UNSURE, event_states(journal, unsure_key));
    set_true_if(unit, UNIT_NOTES_HITS, is_noted && event_thing(journal, "target") == unit);
    add_share(skirmish, tally, journal_affirms(journal, "carry_across_firers", NULL) ? NULL : attacker, losses);
    add_words(skirmish, tally, cause);
    announce_change(unit);
    struct occasion loss = tally->last;
    note_entry(skirmish, unit);
    tally->last = has_losses(unit) ? loss : tally->last;
}

static void draw_number(struct skirmish *skirmish, struct unit *unit, int number)
{
    struct arena *arena = skirmish->journal.arena;
    int commander = -1;
    value_as_int(get_value(unit, UNIT_COMMANDER_NUMBER), &commander);
    /* A number that is not in the bag has a finding of its own. */
    struct value bag = journal_ask(&skirmish->journal, "bag", TYPE_NUMBER, NULL);
    bool is_held = !journal_affirms(&skirmish->journal, "numbers_are_known", unit) ||
                   numbers_hold(&unit->numbers, number) || number == commander || number < 1 ||
                   value_is_true(number_is_under(bag, value_number(number)));
    ARENA_APPEND(arena, unit->tally.drawn.items, unit->tally.drawn.count, number);
    announce_change(unit);
    if (!is_held || numbers_hold(&unit->down, number)) {
        ARENA_APPEND(arena, unit->tally.void_numbers.items, unit->tally.void_numbers.count, number);
        return;
    }
    ARENA_APPEND(arena, unit->down.items, unit->down.count, number);
    add_number(unit, UNIT_FELLED, 1);
    set_true_if(unit, UNIT_COMMANDER_DOWN, number == commander);
}

void tally_add_losses(struct skirmish *skirmish, struct unit *unit)
{
    struct journal *journal = &skirmish->journal;
    struct tally *tally = &unit->tally;
    if (has_losses(unit) && is_later(skirmish, unit, true) &&
        !value_is_true(number_is_under(tally_recorded(unit), tally_due(tally))))
        tally_settle(skirmish, unit);
    const struct argument *drawn = event_list(journal, "drawn");
    int felled_before = get_number(unit, UNIT_FELLED);
    for (size_t i = 0; i < drawn->count && unit->down.count < LIMIT_THINGS; i++)
        draw_number(skirmish, unit, drawn->items[i].number);
    journal->seen_events |= (uint32_t)(drawn->count > 0) << VERB_DRAW;
    if (journal->event.statement->verb->code == VERB_LOSS) {
        struct value unstated = value_number(drawn->count > 0 ? get_number(unit, UNIT_FELLED) - felled_before : 1);
        set_value(unit, UNIT_NOTED_LOSSES,
                  number_add(get_value(unit, UNIT_NOTED_LOSSES), event_value(journal, "number", unstated)));
        set_truth(unit, UNIT_HAS_LOSS_ROWS, true);
        set_true_if(unit, UNIT_COMMANDER_DOWN, event_truth(journal, "commander", false));
    }
    note_entry(skirmish, unit);
}
