/* What each line of play changes. It follows the record; what should have happened is for the rule set. */
#include "games/model/facts.h"
#include "games/trench/assault.h"

/* After one of these, a placing before it was not at the period's end. */
static const uint32_t attackers_deeds =
    ON(VERB_ATTACK) | ON(VERB_REACH) | ON(VERB_CROSS) | ON(VERB_SHELL) | ON(VERB_HIT);
static const uint32_t answers = ON(VERB_SOLO) | ON(VERB_FIRE) | ON(VERB_PLACE) | ON(VERB_BOMBARD);

static void note_first(int *first, int period)
{
    *first = *first ? *first : period;
}

static void judge_placing(struct assault *assault, struct unit *unit, bool play_went_on)
{
    if (!unit->play.awaits_judgement)
        return;
    unit->play.awaits_judgement = false;
    assault->play.play_went_on = play_went_on;
    journal_fire_at(&assault->journal, TRIGGER_PLACING, unit->play.placing);
}

void trench_judge_placings(struct assault *assault, bool play_went_on)
{
    for (struct unit *unit = things_first(&assault->journal, TYPE_UNIT); unit; unit = unit->thing.next)
        judge_placing(assault, unit, play_went_on);
}

static struct occasion of_period(const struct assault *assault)
{
    return (struct occasion){NULL, assault->play.period_at, assault->play.period};
}

static void resume(struct assault *assault)
{
    if (!assault->play.has_resumed)
        journal_fire_at(&assault->journal, TRIGGER_RESUME, of_period(assault));
    assault->play.has_resumed = true;
}

static void close_period(struct assault *assault)
{
    resume(assault);
    trench_judge_placings(assault, false);
    journal_fire_at(&assault->journal, TRIGGER_PERIOD_END, of_period(assault));
}

static void begin_period(struct assault *assault)
{
    struct assault_play *play = &assault->play;
    if (play->period > 0)
        close_period(assault);
    journal_fire(&assault->journal, VERB_PERIOD);
    /* A solo phase that was left out may be made up for. */
    if (!play->unanswered)
        play->new_sectors = play->new_crossings = 0;
    play->period = assault->journal.now.turn;
    play->period_at = assault->journal.now.at;
    play->has_resumed = play->unanswered = false;
}

static struct shock shock_now(struct assault *assault, struct shock earlier)
{
    int period = assault->play.period;
    enum morale_outcome standing = earlier.felt_in == period ? earlier.result : OUTCOME_UNTESTED;
    return (struct shock){period, (enum morale_outcome)event_choice(&assault->journal, "result", (int)standing)};
}

static void move_attacker(struct assault *assault, struct unit *unit, struct sector *sector, enum progress progress)
{
    struct assault_play *play = &assault->play;
    if (unit->play.shown.sector != sector->number) {
        unit->play.shown.sector = sector->number;
        unit->play.progress = PROGRESS_APPROACHING;
        unit->play.measured_in = 0;
    }
    if (!sector->play.attacked_in) {
        sector->play.attacked_in = play->period;
        play->new_sectors++;
        play->unanswered = true;
    }
    if (progress > PROGRESS_APPROACHING)
        note_first(&play->first_reach, play->period);
    if (progress == PROGRESS_ACROSS && unit->play.progress != PROGRESS_ACROSS) {
        note_first(&play->first_crossing, play->period);
        if (!sector->play.crossed_in) {
            sector->play.crossed_in = play->period;
            sector->play.breach_number = ++play->breaches;
        }
        play->new_crossings++;
        play->unanswered = true;
    }
    if (progress == PROGRESS_ACROSS)
        sector->play.crossing = shock_now(assault, sector->play.crossing);
    if (progress > unit->play.progress) {
        unit->play.progress = progress;
        unit->play.measured_in = 0;
    }
    if (event_states(&assault->journal, "cm")) {
        unit->play.distance = event_definite(&assault->journal, "cm");
        unit->play.measured_in = play->period;
    }
}

static void shell(struct assault *assault, struct sector *sector)
{
    for (int line = 0; line < DEALT_LINES; line++) {
        if (event_choice(&assault->journal, "line", line) == line)
            sector->play.shelling[line] = shock_now(assault, sector->play.shelling[line]);
    }
}

static void place(struct assault *assault, struct unit *unit, const struct sector *sector)
{
    struct journal *journal = &assault->journal;
    struct unit_play *play = &unit->play;
    play->shown = (struct post){sector->number, event_choice(journal, "line", play->shown.line - 1) + 1,
                                event_number(journal, "strength", play->shown.strength)};
    if (!play->placed) {
        play->awaits_judgement = true;
        play->placing = journal->now;
    }
    play->placed = play->ever_placed = true;
}

static void retire(struct assault *assault, struct unit *unit)
{
    enum morale_outcome retreat = (enum morale_outcome)event_choice(&assault->journal, "retreat", OUTCOME_OPEN);
    if (retreat == OUTCOME_REAR) {
        judge_placing(assault, unit, false);
        unit->play.placed = false;
        unit->play.shown.line = LINE_REAR + 1;
    }
    unit->play.retreat = retreat;
    unit->play.retired_in = assault->play.period;
}

static void apply_to_unit(struct assault *assault, int verb, struct unit *unit, struct sector *sector)
{
    struct unit_play *play = &unit->play;
    switch (verb) {
    case VERB_ATTACK:
        move_attacker(assault, unit, sector, PROGRESS_APPROACHING);
        break;
    case VERB_REACH:
    case VERB_CROSS:
        move_attacker(assault, unit, trench_sector(assault, play->shown.sector),
                      verb == VERB_REACH ? PROGRESS_AT_WIRE : PROGRESS_ACROSS);
        break;
    case VERB_WITHDRAW:
        play->shown.sector = 0;
        break;
    case VERB_FIRE:
        play->shots++;
        play->breaches_at_shot = assault->play.breaches;
        play->fired_in = assault->play.period;
        break;
    case VERB_SILENCE:
        play->silenced_in = assault->play.period;
        break;
    case VERB_PLACE:
        place(assault, unit, sector);
        break;
    case VERB_RETIRE:
        retire(assault, unit);
        break;
    case VERB_ELIMINATE:
        play->eliminated = true;
        break;
    case VERB_ENTER:
        play->entered = true;
        play->shown.entry = assault->play.period;
        break;
    default:
        break;
    }
}

static void apply_to_front(struct assault *assault, int verb, struct sector *sector)
{
    struct journal *journal = &assault->journal;
    struct assault_play *play = &assault->play;
    if (verb == VERB_SHELL) {
        shell(assault, sector);
    } else if (verb == VERB_SOLO) {
        play->solo_phases++;
        play->new_sectors = play->new_crossings = 0;
    } else if (verb == VERB_MODE) {
        play->has_mode = true;
        play->mode = event_choice(journal, "mode", 0);
        play->mode_die = event_number(journal, "die", 0);
    } else if (verb == VERB_BOMBARD) {
        sector->play.bombarded_in = play->period;
        sector->play.range = event_states(journal, "cm") ? event_definite(journal, "cm") : assault->unknown_range;
    }
}

static void end_assault(struct assault *assault)
{
    /* A period with nothing in it was never played. */
    if (assault->play.has_resumed)
        close_period(assault);
    journal_fire(&assault->journal, VERB_END);
    assault->play.is_over = true;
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
    journal_fire(&assault->journal, verb);
    if (answers & ON(verb))
        assault->play.unanswered = false;
    struct unit *unit = event_thing(&assault->journal, "unit");
    struct sector *sector = trench_sector(assault, event_number(&assault->journal, "sector", 0));
    if (unit)
        apply_to_unit(assault, verb, unit, sector);
    else
        apply_to_front(assault, verb, sector);
}
