/* What each line of play changes. It follows the record; what should have happened is for the rule set. */
#include "games/model/facts.h"
#include "games/model/index.h"
#include "games/trench/assault.h"

/* After one of these, a placing before it was not at the period's end. */
static const uint32_t attackers_deeds =
    ON(VERB_ATTACK) | ON(VERB_REACH) | ON(VERB_CROSS) | ON(VERB_SHELL) | ON(VERB_HIT);

static void note_first(struct assault *assault, int attribute)
{
    if (!get_number(assault, attribute))
        set_number(assault, attribute, trench_period(assault));
}

static void judge_placing(struct assault *assault, struct unit *unit, bool play_went_on)
{
    if (!get_truth(unit, UNIT_AWAITS_JUDGEMENT))
        return;
    set_truth(unit, UNIT_AWAITS_JUDGEMENT, false);
    set_truth(assault, GAME_PLAY_WENT_ON, play_went_on);
    journal_fire_at(&assault->journal, TRIGGER_PLACING, unit->placing);
}

void trench_judge_placings(struct assault *assault, bool play_went_on)
{
    for (struct unit *unit = index_first_with_word(&assault->journal, UNIT_AWAITS_JUDGEMENT, true); unit;
         unit = unit->thing.next)
        judge_placing(assault, unit, play_went_on);
}

static struct occasion of_period(const struct assault *assault)
{
    return (struct occasion){NULL, assault->period_at, trench_period(assault)};
}

static void resume(struct assault *assault)
{
    if (!get_truth(assault, GAME_HAS_RESUMED))
        journal_fire_at(&assault->journal, TRIGGER_RESUME, of_period(assault));
    set_truth(assault, GAME_HAS_RESUMED, true);
}

static void close_period(struct assault *assault)
{
    resume(assault);
    trench_judge_placings(assault, false);
    journal_fire_at(&assault->journal, TRIGGER_PERIOD_END, of_period(assault));
}

static void begin_period(struct assault *assault)
{
    if (trench_period(assault) > 0)
        close_period(assault);
    journal_fire(&assault->journal, VERB_PERIOD);
    /* A solo phase that was left out may be made up for. */
    if (!get_truth(assault, GAME_UNANSWERED)) {
        set_number(assault, GAME_NEW_SECTORS, 0);
        set_number(assault, GAME_NEW_CROSSINGS, 0);
    }
    set_number(assault, GAME_PERIOD, assault->journal.now.turn);
    assault->period_at = assault->journal.now.at;
    set_truth(assault, GAME_HAS_RESUMED, false);
    set_truth(assault, GAME_UNANSWERED, false);
}

static struct shock shock_now(struct assault *assault, struct shock earlier)
{
    int period = trench_period(assault);
    enum morale_outcome standing = earlier.felt_in == period ? earlier.result : OUTCOME_UNTESTED;
    return (struct shock){period, (enum morale_outcome)event_choice(&assault->journal, "result", (int)standing)};
}

static void move_attacker(struct assault *assault, struct unit *unit, struct sector *sector, enum progress progress)
{
    if (get_number(unit, UNIT_SHOWN_SECTOR) != get_number(sector, SECTOR_NUMBER)) {
        set_number(unit, UNIT_SHOWN_SECTOR, get_number(sector, SECTOR_NUMBER));
        set_choice(unit, UNIT_LAST_PROGRESS, PROGRESS_APPROACHING);
        set_number(unit, UNIT_MEASURED_IN, 0);
    }
    if (!get_number(sector, SECTOR_ATTACKED_IN)) {
        set_number(sector, SECTOR_ATTACKED_IN, trench_period(assault));
        add_number(assault, GAME_NEW_SECTORS, 1);
        set_truth(assault, GAME_UNANSWERED, true);
    }
    if (progress > PROGRESS_APPROACHING)
        note_first(assault, GAME_FIRST_REACH);
    if (progress == PROGRESS_ACROSS && get_choice(unit, UNIT_LAST_PROGRESS) != PROGRESS_ACROSS) {
        note_first(assault, GAME_FIRST_CROSSING);
        if (!get_number(sector, SECTOR_CROSSED_IN)) {
            set_number(sector, SECTOR_CROSSED_IN, trench_period(assault));
            add_number(assault, GAME_BREACHES, 1);
            set_number(sector, SECTOR_BREACH_NUMBER, get_number(assault, GAME_BREACHES));
        }
        add_number(assault, GAME_NEW_CROSSINGS, 1);
        set_truth(assault, GAME_UNANSWERED, true);
    }
    if (progress == PROGRESS_ACROSS)
        sector->crossing = shock_now(assault, sector->crossing);
    if ((int)progress > get_choice(unit, UNIT_LAST_PROGRESS)) {
        set_choice(unit, UNIT_LAST_PROGRESS, (int)progress);
        set_number(unit, UNIT_MEASURED_IN, 0);
    }
    if (event_states(&assault->journal, "cm")) {
        set_value(unit, UNIT_LAST_DISTANCE, event_definite(&assault->journal, "cm"));
        set_number(unit, UNIT_MEASURED_IN, trench_period(assault));
    }
}

static void shell(struct assault *assault, struct sector *sector)
{
    for (int line = 0; line < DEALT_LINES; line++) {
        if (event_choice(&assault->journal, "line", line) == line)
            sector->shelling[line] = shock_now(assault, sector->shelling[line]);
    }
}

static void place(struct assault *assault, struct unit *unit, const struct sector *sector)
{
    struct journal *journal = &assault->journal;
    set_number(unit, UNIT_SHOWN_SECTOR, get_number(sector, SECTOR_NUMBER));
    set_number(unit, UNIT_SHOWN_LINE, event_choice(journal, "line", get_number(unit, UNIT_SHOWN_LINE) - 1) + 1);
    set_number(unit, UNIT_SHOWN_STRENGTH, event_number(journal, "strength", get_number(unit, UNIT_SHOWN_STRENGTH)));
    if (!get_truth(unit, UNIT_PLACED)) {
        set_truth(unit, UNIT_AWAITS_JUDGEMENT, true);
        unit->placing = journal->now;
    }
}

static void retire(struct assault *assault, struct unit *unit)
{
    if (event_choice(&assault->journal, "retreat", OUTCOME_OPEN) == OUTCOME_REAR) {
        judge_placing(assault, unit, false);
        set_truth(unit, UNIT_PLACED, false);
        set_number(unit, UNIT_SHOWN_LINE, LINE_REAR + 1);
    }
}

static void apply_to_unit(struct assault *assault, int verb, struct unit *unit, struct sector *sector)
{
    switch (verb) {
    case VERB_ATTACK:
        move_attacker(assault, unit, sector, PROGRESS_APPROACHING);
        break;
    case VERB_REACH:
    case VERB_CROSS:
        move_attacker(assault, unit, trench_sector(assault, get_number(unit, UNIT_SHOWN_SECTOR)),
                      verb == VERB_REACH ? PROGRESS_AT_WIRE : PROGRESS_ACROSS);
        break;
    case VERB_WITHDRAW:
        set_number(unit, UNIT_SHOWN_SECTOR, 0);
        break;
    case VERB_PLACE:
        place(assault, unit, sector);
        break;
    case VERB_RETIRE:
        retire(assault, unit);
        break;
    case VERB_ENTER:
        set_number(unit, UNIT_SHOWN_ENTRY, trench_period(assault));
        break;
    default:
        break;
    }
}

static void apply_to_front(struct assault *assault, int verb, struct sector *sector)
{
    struct journal *journal = &assault->journal;
    if (verb == VERB_SHELL) {
        shell(assault, sector);
    } else if (verb == VERB_BOMBARD) {
        set_number(sector, SECTOR_BOMBARDED_IN, trench_period(assault));
        set_value(sector, SECTOR_LAST_RANGE,
                  event_states(journal, "cm") ? event_definite(journal, "cm") : assault->unknown_range);
    }
}

static void end_assault(struct assault *assault)
{
    /* A period with nothing in it was never played. */
    if (get_truth(assault, GAME_HAS_RESUMED))
        close_period(assault);
    journal_fire(&assault->journal, VERB_END);
}

void trench_play(struct assault *assault, int verb)
{
    if (verb == VERB_PERIOD || verb == VERB_END) {
        (verb == VERB_PERIOD ? begin_period : end_assault)(assault);
        return;
    }
    if (verb != VERB_PLACE)
        resume(assault);
    if (attackers_deeds & ON(verb))
        trench_judge_placings(assault, true);
    effects_judge(&assault->journal);
    struct unit *unit = event_thing(&assault->journal, "unit");
    struct sector *sector = trench_sector(assault, event_number(&assault->journal, "sector", 0));
    if (unit)
        apply_to_unit(assault, verb, unit, sector);
    apply_to_front(assault, verb, sector);
}
