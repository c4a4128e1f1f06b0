/* Measures a shot. */
#include "games/flank/battle.h"
#include "rules/eval/number.h"

static void measure(struct battle *battle, const struct unit *gun, const struct unit *target)
{
    struct journal *journal = &battle->journal;
    struct shot *shot = &battle->shot;
    doubt estimate = flank_doubt_of_places(gun, target);
    doubt estimate_of_way = estimate;
    const struct footprint *way = &shot->target_base;
    size_t way_count = 1;
    if (event_truth(journal, "opportunity", false) && get_truth(target, UNIT_MOVED) && !event_states(journal, "at")) {
        doubt where =
            journal_doubt(journal, MSG("where on its way %s was fired at; \"at\" would say", target->thing.id));
        estimate = either_doubt(estimate, where);
        estimate_of_way = target->way_count > 0 ? estimate_of_way : estimate;
        way = target->way_count > 0 ? target->way : way;
        way_count = target->way_count > 0 ? target->way_count : way_count;
    }
    struct bearing bearing = footprint_bearing(&shot->target_base, gun->base.at);
    set_truth(battle, GAME_SHOT_IS_MEASURED, true);
    shot->range = footprint_range(&gun->base, &shot->target_base);
    shot->cone = footprint_cone_reach(&gun->base, battle->cone_degrees, way, way_count);
    set_value(battle, GAME_DISTANCE, flank_length(shot->range.length, estimate));
    set_value(battle, GAME_AHEAD, flank_length(bearing.ahead, estimate));
    set_value(battle, GAME_ASIDE, flank_length(bearing.aside, estimate));
    set_value(battle, GAME_BEHIND, flank_length(bearing.behind, estimate));
    set_value(battle, GAME_DISTANCE_IN_CONE, flank_length(shot->cone.inside.length, estimate_of_way));
    set_value(battle, GAME_DISTANCE_TO_CONE, flank_length(shot->cone.gap.length, estimate_of_way));
}

bool flank_fire(struct battle *battle, struct unit *gun, const struct unit *target)
{
    struct journal *journal = &battle->journal;
    const struct item *at = statement_item(journal->event.statement, "at");
    struct unit seen = *target;
    seen.base.at = at ? flank_point(at) : seen.base.at;
    seen.base.facing = flank_decimal(journal, "facing", seen.base.facing);
    seen.has_point = seen.has_point || at;
    seen.has_facing = seen.has_facing || event_states(journal, "facing");
    if (at && !flank_is_placed(&seen))
        return journal_fail(journal, "at", MSG("%s has a place but no facing, width and depth", target->thing.id));
    if (flank_decimal(journal, "range", 0) < 0)
        return journal_fail(journal, "range", MSG("a range cannot be negative"));

    struct value unknown =
        number_unknown(journal_doubt(journal, MSG("the places of %s and %s", gun->thing.id, target->thing.id)));
    battle->shot = (struct shot){seen.base};
    set_thing(battle, GAME_SHOOTER, gun);
    set_truth(battle, GAME_SHOT_IS_MEASURED, false);
    for (int length = GAME_DISTANCE; length <= GAME_DISTANCE_TO_CONE; length++)
        set_value(battle, length, unknown);
    if (flank_is_placed(gun) && flank_is_placed(&seen))
        measure(battle, gun, target);
    journal_fire(journal, VERB_FIRE);
    flank_note_action(battle, gun, target);
    bool is_opportunity = journal_affirms(journal, "taken_as_opportunity", NULL);
    set_thing(battle, GAME_SHOOTER, NULL);

    if (is_opportunity)
        set_number(gun, UNIT_OPPORTUNITY_TURN, get_number(battle, GAME_TURN));
    set_number(gun, UNIT_FIRES_SINCE, is_opportunity ? 0 : get_number(gun, UNIT_FIRES_SINCE) + 1);
    return true;
}
