/* The score, item by item. The points come from the rule set's table. */
#include "games/delaguerre/skirmish.h"
#include "games/model/tables.h"
#include "rules/eval/number.h"

void score_award(struct skirmish *skirmish, struct thing *side, enum deed deed, bool is_sure,
                 const struct message *cause)
{
    struct journal *journal = &skirmish->journal;
    cause = message_keep(journal->arena, cause);
    struct award *awards = arena_grow(journal->arena, skirmish->awards, skirmish->award_count, sizeof *awards);
    if (!awards || !cause)
        return;
    struct value points = journal_look_up(journal, "points_for", TYPE_DEED, value_choice((int)deed));
    if (!is_sure)
        points = number_hull(points, value_number(0), journal_doubt(journal, MSG("whether %s", cause)));
    if (journal->event.cap)
        points.estimate = journal_doubt(journal, MSG("whether %s", cause));
    /* A rout is scored a little after its time. */
    int turn = deed >= DEED_NEAR_OBJECTIVE ? 0 : journal->now.turn;
    size_t place = skirmish->award_count++;
    for (; turn > 0 && place > 0 && awards[place - 1].turn > turn; place--)
        awards[place] = awards[place - 1];
    awards[place] = (struct award){side, deed, points, turn, cause};
    skirmish->awards = awards;
}

static enum deed worth_of(const struct objective *objective, const struct thing *side)
{
    const struct thing *near = get_thing(objective, OBJECTIVE_NEAR);
    const struct thing *far = get_thing(objective, OBJECTIVE_FAR);
    if (get_thing(objective, OBJECTIVE_RALLY))
        return DEED_RALLY_POINT;
    if (near == side || (far && far != side && !near))
        return DEED_NEAR_OBJECTIVE;
    return far == side || (near && !far) ? DEED_FAR_OBJECTIVE : DEED_MIDDLE_OBJECTIVE;
}

static void award_objectives(struct skirmish *skirmish)
{
    static const char *const worths[] = {N_("its near objective"), N_("a middle objective"), N_("its far objective"),
                                         N_("the enemy's rally point")};
    struct journal *journal = &skirmish->journal;
    bool counts_holder = journal_affirms(journal, "objectives_count_at_end", NULL);
    for (const struct objective *objective = things_first(journal, TYPE_OBJECTIVE); objective;
         objective = objective->thing.next) {
        for (struct thing *side = things_first(journal, TYPE_SIDE); side; side = side->next) {
            enum deed deed = worth_of(objective, side);
            const char *name = thing_label(&objective->thing);
            const struct message *worth = MSG_MARKED(worths[deed - DEED_NEAR_OBJECTIVE]);
            if (get_thing(objective, OBJECTIVE_RALLY) != side &&
                (counts_holder ? get_thing(objective, OBJECTIVE_HOLDER) == side : objective->was_taken_by[side->place]))
                score_award(skirmish, side, deed, true,
                            counts_holder ? MSG("holds %s, %s", name, worth) : MSG("took %s, %s", name, worth));
        }
    }
}

void score_close(struct skirmish *skirmish)
{
    struct journal *journal = &skirmish->journal;
    award_objectives(skirmish);
    struct value nothing = value_number(0);
    for (const struct unit *unit = things_first(journal, TYPE_UNIT); unit; unit = unit->thing.next) {
        if (!get_truth(unit, UNIT_HAS_SHEET))
            nothing.estimate = journal_doubt(journal, MSG("the score, since there is no sheet of %s", unit->thing.id));
    }
    for (struct thing *side = things_first(journal, TYPE_SIDE); side; side = side->next)
        set_value(side, SIDE_SCORE, nothing);
    for (size_t i = 0; i < skirmish->award_count; i++) {
        struct thing *side = skirmish->awards[i].side;
        set_value(side, SIDE_SCORE, number_add(get_value(side, SIDE_SCORE), skirmish->awards[i].points));
    }
    for (size_t i = 0; i < skirmish->claim_count; i++) {
        struct occasion occasion = skirmish->claims[i].occasion;
        occasion.turn = journal->now.turn;
        set_value(skirmish, GAME_CLAIMED, skirmish->claims[i].points);
        journal_fire_at(journal, TRIGGER_CLAIM, occasion);
    }
}

void score_list(struct skirmish *skirmish)
{
    static const struct message end = {N_IN("column", "end"), .kind = "column"};
    static const struct listing_column columns[] = {{"side"}, {"time"}, {"points"}, {"deed", true}, {"cause"}, {0}};
    struct journal *journal = &skirmish->journal;
    struct listing *table = tables_begin(journal, "items", columns);
    for (const struct thing *side = things_first(journal, TYPE_SIDE); table && side; side = side->next) {
        for (size_t j = 0; j < skirmish->award_count; j++) {
            const struct award *award = &skirmish->awards[j];
            if (award->side != side)
                continue;
            const struct message *when = journal->form->board->name_turn(journal, award->turn, journal->arena);
            listing_add_row(table, journal->arena,
                            (struct datum[]){datum_text(award->side->id),
                                             award->turn ? datum_worded(journal->arena, when)
                                                         : (struct datum){DATUM_NULL, end.id, .wording = &end},
                                             tables_datum(journal, TYPE_NUMBER, award->points, journal->arena),
                                             datum_text(choice_word(journal, TYPE_DEED, (int)award->deed)),
                                             datum_worded(journal->arena, award->cause)});
        }
    }
}
