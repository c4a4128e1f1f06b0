/* Where towns and units stand, and how units change place and shape. */
#include "games/flank/battle.h"
#include "rules/eval/number.h"

#include <math.h>

double flank_decimal(const struct journal *journal, const char *field, double fallback)
{
    const struct item *item = statement_item(journal->event.statement, field);
    return item ? (double)item->number / DECIMAL_SCALE : fallback;
}

struct drawn_point flank_point(const struct item *item)
{
    return (struct drawn_point){(double)item->x / DECIMAL_SCALE, (double)item->y / DECIMAL_SCALE};
}

bool flank_is_placed(const struct unit *unit)
{
    return unit->has_point && unit->has_facing && unit->base.width > 0 && unit->base.depth > 0;
}

doubt flank_doubt_of_places(const struct unit *one, const struct unit *other)
{
    return either_doubt(either_doubt(get_estimate(one), get_estimate(other)),
                        either_doubt(one->old_shape, other->old_shape));
}

struct value flank_length(double inches, doubt estimate)
{
    struct value length = value_none();
    if (isfinite(inches) && !number_from_fraction(llround(inches * STEPS_PER_INCH), STEPS_PER_INCH, &length))
        length = number_unknown(DOUBT_NO_NUMBER);
    return value_resting_on(length, estimate);
}

bool flank_declare_town(struct battle *battle, struct town *town)
{
    struct journal *journal = &battle->journal;
    const struct argument *given = statement_argument(journal->event.statement, "corners");
    struct perimeter perimeter = {arena_array(journal->arena, given->count, sizeof *perimeter.corners), given->count};
    if (!perimeter.corners)
        return false;
    for (size_t i = 0; i < given->count; i++)
        perimeter.corners[i] = flank_point(&given->items[i]);
    const struct item *last = &given->items[given->count - 1];
    if (last->x == given->items->x && last->y == given->items->y)
        perimeter.count--;
    if (perimeter.count < 3 || perimeter.count > MOST_CORNERS)
        return journal_fail(journal, "corners", MSG("a perimeter needs 3 to %d corners", MOST_CORNERS));
    if (!perimeter_is_simple(&perimeter))
        return journal_fail(journal, "corners",
                            MSG("this perimeter runs into itself; give its corners in their order around the town"));
    town->perimeter = perimeter;
    return true;
}

/* `point` is the field that says where the unit now stands, if the line has it. */
static bool check_stance(struct journal *journal, const struct unit *unit, const char *point)
{
    int formation = event_choice(journal, "formation", -1);
    if (formation >= 0 && formation <= FORMATION_UNLIMBERED &&
        (formation >= FORMATION_LIMBERED) != (get_choice(unit, UNIT_ARM) == ARM_ARTILLERY))
        return journal_fail(journal, "formation",
                            MSG("%s cannot have the formation \"%s\"",
                                choice_message(journal, TYPE_ARM, get_choice(unit, UNIT_ARM), journal->arena),
                                choice_word(journal, TYPE_FORMATION, formation)));
    const struct {
        const char *name;
        bool is_known, is_size;
    } parts[] = {
        {"facing", unit->has_facing}, {"width", unit->base.width > 0, true}, {"depth", unit->base.depth > 0, true}};
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        if (parts[i].is_size && flank_decimal(journal, parts[i].name, 1) <= 0)
            return journal_fail(journal, parts[i].name, MSG("the %s of a unit must be above 0", parts[i].name));
        if (event_states(journal, point) && !parts[i].is_known && !event_states(journal, parts[i].name))
            return journal_fail(journal, point, MSG("%s has a place but no \"%s\"", unit->thing.id, parts[i].name));
    }
    return true;
}

void flank_change_formation(struct battle *battle, struct unit *unit, struct value formation)
{
    int before = get_choice(unit, UNIT_FORMATION);
    if (before >= 0 && before != value_sole_choice(formation) && get_choice(unit, UNIT_ARM) != ARM_ARTILLERY)
        unit->old_shape =
            journal_doubt(&battle->journal, MSG("the width and depth of %s in its new formation", unit->thing.id));
    set_value(unit, UNIT_FORMATION, formation);
}

static void take_stance(struct battle *battle, struct unit *unit, const char *point)
{
    struct journal *journal = &battle->journal;
    const struct argument *points = statement_argument(journal->event.statement, point);
    flank_change_formation(battle, unit, event_value(journal, "formation", get_value(unit, UNIT_FORMATION)));
    effects_take(journal);
    if (points->count > 0)
        unit->base.at = flank_point(&points->items[points->count - 1]);
    unit->has_point = unit->has_point || points->count > 0;
    unit->has_facing = unit->has_facing || event_states(journal, "facing");
    unit->base.facing = flank_decimal(journal, "facing", unit->base.facing);
    unit->base.width = flank_decimal(journal, "width", unit->base.width);
    unit->base.depth = flank_decimal(journal, "depth", unit->base.depth);
    announce_change(unit);
    if (event_states(journal, "width") || event_states(journal, "depth"))
        unit->old_shape = 0;
    if (!event_truth(journal, "buildings", true) && !event_states(journal, "deployed"))
        set_truth(unit, UNIT_DEPLOYED, false);
}

bool flank_declare_unit(struct battle *battle, struct unit *unit)
{
    struct journal *journal = &battle->journal;

    if (get_choice(unit, UNIT_ARM) == ARM_ARTILLERY)
        set_choice(unit, UNIT_FORMATION, FORMATION_UNLIMBERED);
    if (!check_stance(journal, unit, "at"))
        return false;
    take_stance(battle, unit, "at");
    return true;
}

void flank_overtake(struct battle *battle, struct unit *unit)
{
    /* In a combat phase it is a result of the combat; without phases, what befalls the defender most likely is. */
    if (get_choice(battle, GAME_PHASE) == PHASE_COMBAT)
        return;
    set_truth(unit, UNIT_OVERTAKEN, true);
    for (struct unit *other = things_first(&battle->journal, TYPE_UNIT); other; other = other->thing.next)
        set_true_if(other, UNIT_OVERTAKEN,
                    get_choice(battle, GAME_PHASE) != PHASE_NONE && get_thing(other, UNIT_DEFENDER) == unit);
}

bool flank_set(struct battle *battle, struct unit *unit)
{
    if (!check_stance(&battle->journal, unit, "at"))
        return false;
    journal_fire(&battle->journal, VERB_SET);
    bool is_displaced = event_states(&battle->journal, "at");

    if (get_thing(unit, UNIT_DEFENDER) &&
        (is_displaced || event_choice(&battle->journal, "order", ORDER_GOOD) != ORDER_GOOD))
        flank_overtake(battle, unit);
    take_stance(battle, unit, "at");
    return true;
}

bool flank_move(struct battle *battle, struct unit *unit)
{
    struct journal *journal = &battle->journal;
    const struct argument *points = statement_argument(journal->event.statement, "way");
    if (!check_stance(journal, unit, "way"))
        return false;
    if (!get_truth(unit, UNIT_MOVED) && flank_is_placed(unit))
        ARENA_APPEND(journal->arena, unit->way, unit->way_count, unit->base);
    struct value deployed = get_value(unit, UNIT_DEPLOYED);
    if (value_is_true(deployed))
        deployed.estimate = journal_doubt(journal, MSG("whether %s is still deployed after its move", unit->thing.id));
    set_value(unit, UNIT_DEPLOYED, deployed);
    take_stance(battle, unit, "way");

    /* With neither a point nor a change on the spot, it has gone to a place that the record does not give. */
    if (points->count == 0 && !event_states(journal, "facing") && !event_states(journal, "formation")) {
        unit->has_point = false;
        announce_change(unit);
        unit->way = NULL;
        unit->way_count = 0;
    }
    struct footprint place = unit->base;
    for (size_t i = 0; i + 1 < points->count && unit->way_count > 0; i++) {
        place.at = flank_point(&points->items[i]);
        ARENA_APPEND(journal->arena, unit->way, unit->way_count, place);
    }
    if (unit->way_count > 0)
        ARENA_APPEND(journal->arena, unit->way, unit->way_count, unit->base);
    journal_fire(journal, VERB_MOVE);
    return true;
}
