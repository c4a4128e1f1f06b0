/* Facts of a unit. */
#include "games/hex/facts/facts.h"

static const struct unit_state *state(const struct query *query, const struct value *arguments)
{
    return state_of(query, arguments[0].thing);
}

/* The value, as an estimate if that aspect of the unit is one. */
static struct value about(const struct query *query, const struct value *arguments, enum aspect aspect,
                          struct value value)
{
    return about_unit(query, arguments[0].thing, aspect, value);
}

struct value any_choice(const char *const *words, doubt missing)
{
    struct value value = {.missing = missing};
    for (int i = 0; words[i]; i++)
        value.choices |= value_choice(i).choices;
    return value;
}

static struct value id(struct query *query, const struct value *arguments)
{
    return value_text(unit_of(query, arguments)->id);
}

static struct value name(struct query *query, const struct value *arguments)
{
    return value_text(unit_of(query, arguments)->name);
}

static struct value brigade(struct query *query, const struct value *arguments)
{
    return value_text(unit_of(query, arguments)->traits.commands[RANK_BRIGADE]);
}

static struct value side(struct query *query, const struct value *arguments)
{
    return about(query, arguments, ASPECT_IDENTITY, value_thing(state(query, arguments)->side));
}

static struct value arm(struct query *query, const struct value *arguments)
{
    if (unit_of(query, arguments)->is_arm_unknown)
        return any_choice(arm_words, doubt_about(ASPECT_IDENTITY, arguments[0].thing));
    return about(query, arguments, ASPECT_IDENTITY, value_choice((int)unit_of(query, arguments)->arm));
}

static struct value unit_class(struct query *query, const struct value *arguments)
{
    if (unit_of(query, arguments)->is_class_unknown)
        return any_choice(class_words, doubt_about(ASPECT_CLASS, arguments[0].thing));
    return about(query, arguments, ASPECT_CLASS, value_choice((int)unit_class_of(unit_of(query, arguments))));
}

static struct value order(struct query *query, const struct value *arguments)
{
    if (state(query, arguments)->presumed_order.is_stated)
        return value_resting_on(value_choice(state(query, arguments)->presumed_order.value),
                                doubt_about(ASPECT_ORDER, arguments[0].thing));
    if (state(query, arguments)->order == ORDER_UNKNOWN)
        return any_choice(order_words, doubt_about(ASPECT_ORDER, arguments[0].thing));
    return about(query, arguments, ASPECT_ORDER, value_choice(state(query, arguments)->order));
}

static struct value formation(struct query *query, const struct value *arguments)
{
    int stated = state(query, arguments)->formation;
    if (stated != UNSTATED)
        return about(query, arguments, ASPECT_FORMATION, value_choice(stated));
    if (unit_of(query, arguments)->is_arm_unknown)
        return any_choice(formation_words, doubt_about(ASPECT_FORMATION, arguments[0].thing));
    if (unit_of(query, arguments)->arm != ARM_INFANTRY)
        return value_none();
    struct value on_foot = any_choice(formation_words, doubt_about(ASPECT_FORMATION, arguments[0].thing));
    on_foot.choices &= ~(value_choice(FORMATION_LIMBERED).choices | value_choice(FORMATION_UNLIMBERED).choices);
    return on_foot;
}

static struct value men(struct query *query, const struct value *arguments)
{
    return about(query, arguments, ASPECT_MEN,
                 amount_value(state(query, arguments)->men, doubt_about(ASPECT_MEN, arguments[0].thing)));
}

static struct value guns(struct query *query, const struct value *arguments)
{
    if (unit_of(query, arguments)->arm != ARM_ARTILLERY && !unit_of(query, arguments)->is_arm_unknown)
        return value_number(0);
    return about(query, arguments, ASPECT_GUNS,
                 amount_value(state(query, arguments)->guns, doubt_about(ASPECT_GUNS, arguments[0].thing)));
}

static struct value on_map(struct query *query, const struct value *arguments)
{
    return about(query, arguments, ASPECT_PRESENCE, value_truth(state(query, arguments)->whereabouts == UNIT_ON_MAP));
}

static struct value hex(struct query *query, const struct value *arguments)
{
    if (state(query, arguments)->whereabouts != UNIT_ON_MAP)
        return about(query, arguments, ASPECT_PRESENCE, value_none());
    return about(query, arguments, ASPECT_PLACE, value_thing(state(query, arguments)->cell));
}

static struct value parent(struct query *query, const struct value *arguments)
{
    const struct unit *child = unit_of(query, arguments);
    uint32_t unit = query->is_at_start && child->parent_at_start != NOBODY ? child->parent_at_start : child->parent;
    if (is_behind_fog(query, state(query, arguments)->side) &&
        (unit == NOBODY || state_of(query, unit)->whereabouts != UNIT_ON_MAP))
        return (struct value){.missing = doubt_about(ASPECT_FOG, 0), .presence = VALUE_MAYBE_NONE};
    return about(query, arguments, ASPECT_PARENT, unit == NOBODY ? value_none() : value_thing(unit));
}

/* Saves do not record who saw whom. */
static struct value about_being_seen(const struct query *query, const struct value *arguments, struct value value)
{
    bool is_inferred = battle_of(query)->course.is_saved || battle_of(query)->inferred_verbs >> VERB_REVEAL & 1;
    return about(query, arguments, ASPECT_HIDDEN,
                 value_resting_on(value, is_inferred ? doubt_about(ASPECT_HIDDEN, arguments[0].thing) : 0));
}

static struct value hidden(struct query *query, const struct value *arguments)
{
    return about_being_seen(query, arguments, value_truth(state(query, arguments)->is_hidden));
}

static struct value fixed(struct query *query, const struct value *arguments)
{
    return about(query, arguments, ASPECT_FIXED, value_truth(state(query, arguments)->is_fixed));
}

static struct value said_behind(struct query *query, const struct value *arguments)
{
    return about(query, arguments, ASPECT_BEHIND,
                 value_truth(state(query, arguments)->behind == (int)query->fact->detail));
}

/* With no facing recorded, each neighbour may lie in the arc. */
static struct value arc_hexes(struct query *query, const struct value *arguments)
{
    enum arc arc = (enum arc)query->fact->detail;
    const struct board *board = &battle_of(query)->board;
    const struct unit_state *unit = state(query, arguments);
    doubt missing = unit->facing == UNSTATED ? doubt_about(ASPECT_FACING, arguments[0].thing) : 0;
    struct value list =
        about(query, arguments, ASPECT_PLACE, about(query, arguments, ASPECT_FACING, (struct value){0}));
    for (int i = 0; i < HEX_SIDES && unit->whereabouts == UNIT_ON_MAP; i++) {
        uint32_t cell =
            missing || grid_arc(board->grid, unit->facing, i) == arc ? board_neighbour(board, unit->cell, i) : NOWHERE;
        if (cell != NOWHERE)
            query_add(query, &list, (struct list_member){cell, missing, list.estimate});
    }
    return list;
}

static struct value moved(struct query *query, const struct value *arguments)
{
    const struct unit *unit = unit_of(query, arguments);
    if (query->is_at_start || !unit->this_phase.was_given_move)
        return value_truth(false);
    doubt start = estimate_of(unit->states[VIEW_START].estimated, ASPECT_PLACE, arguments[0].thing);
    return about(query, arguments, ASPECT_PLACE, value_resting_on(value_truth(unit_has_moved(unit)), start));
}

static struct value ever_moved(struct query *query, const struct value *arguments)
{
    const struct unit *unit = unit_of(query, arguments);
    bool is_estimate = unit->has_moved_before && !unit->has_surely_moved_before;
    struct value before = value_resting_on(value_truth(unit->has_moved_before),
                                           is_estimate ? doubt_about(ASPECT_PLACE, arguments[0].thing) : 0);
    return value_or(before, moved(query, arguments));
}

static struct value just_detached(struct query *query, const struct value *arguments)
{
    return value_truth(unit_of(query, arguments)->this_phase.was_detached);
}

static struct value captured(struct query *query, const struct value *arguments)
{
    return value_truth(unit_of(query, arguments)->was_captured);
}

static struct value last_move(struct query *query, const struct value *arguments)
{
    int verb = unit_of(query, arguments)->last_move;
    return about(query, arguments, ASPECT_PLACE, verb == UNSTATED ? value_none() : value_choice(verb));
}

static struct value earlier_melees(struct query *query, const struct value *arguments)
{
    return value_number(query->is_at_start ? 0 : unit_of(query, arguments)->this_phase.melees);
}

static struct value revealed_in_turn(struct query *query, const struct value *arguments)
{
    int turn = unit_of(query, arguments)->revealed_turn;
    return about_being_seen(query, arguments, turn == UNSTATED ? value_none() : value_number(turn));
}

/* A set that defines "men(hex)" still means a unit's own men by "unit.men". That holds for the names that the language
 * began with. Add none: a set may already call its own definition of that name on units. */
/* clang-format off */
static const char *const first_names[] = {
    "adjacent_units", "arm", "barred_hexes_entered", "battalion", "battery", "behind_lines", "beyond", "brigade",
    "captured", "cavalry", "class", "combat_unit", "controls", "cut_off_by", "disordered", "earlier_melees",
    "enemy_hexes_entered", "enemy_line", "enemy_of", "ever_moved", "fixed", "flanks", "formation", "friend_of",
    "front", "good_order", "guns", "has_zone", "hex", "hidden", "holds_line_against", "id", "just_detached",
    "last_move", "men", "moved", "name", "officer", "on_map", "opposes_retreat", "order", "parent", "path", "rear",
    "revealed_in_turn", "routed", "said_behind", "said_not_behind", "side", "skirmisher", "stack", "steps", "wagon",
    "way", NULL};

const struct fact unit_facts[] = {
    {"id", id, TYPE_TEXT, {TYPE_UNIT},
     .about = N_("The unit's id in the record.")},
    {"name", name, TYPE_TEXT, {TYPE_UNIT},
     .about = N_("The unit's name, or none.")},
    {"brigade", brigade, TYPE_TEXT, {TYPE_UNIT}, .needs = NEED_BRIGADES,
     .about = N_("The name of the unit's brigade, or none.")},
    {"side", side, TYPE_SIDE, {TYPE_UNIT}, .needs = NEED_SIDES,
     .about = N_("The side that the unit belongs to now.")},
    {"arm", arm, TYPE_ARM, {TYPE_UNIT}, .needs = NEED_ARMS,
     .about = N_("The unit's arm.")},
    {"class", unit_class, TYPE_CLASS, {TYPE_UNIT}, .needs = NEED_CLASSES,
     .about = N_("The unit's class. Unless the record says otherwise it is line; a skirmisher has its parent's, or "
                 "light if it has no parent.")},
    {"order", order, TYPE_ORDER, {TYPE_UNIT}, .needs = NEED_ORDER,
     .about = N_("Whether the unit is in good order, disordered or routed.")},
    {"formation", formation, TYPE_FORMATION, {TYPE_UNIT}, .needs = NEED_FORMATIONS,
     .about = N_("The unit's formation. If the record gives none, it is unknown for infantry, unlimbered for artillery, "
                 "and otherwise none.")},
    {"men", men, TYPE_NUMBER, {TYPE_UNIT}, .needs = NEED_STRENGTHS,
     .about = N_("The unit's strength; a range if the record gives only that.")},
    {"guns", guns, TYPE_NUMBER, {TYPE_UNIT}, .needs = NEED_STRENGTHS,
     .about = N_("The unit's guns; 0 unless it is artillery.")},
    {"on_map", on_map, TYPE_TRUTH, {TYPE_UNIT},
     .about = N_("Whether the unit has arrived and is not gone.")},
    {"hex", hex, TYPE_HEX, {TYPE_UNIT}, .exceptions = first_names,
     .about = N_("Where the unit stands; none if it is not on the map.")},
    {"parent", parent, TYPE_UNIT, {TYPE_UNIT}, .needs = NEED_PARENTS,
     .about = N_("The unit that this one was detached or split from, or none.")},
    {"hidden", hidden, TYPE_TRUTH, {TYPE_UNIT},
     .about = N_("Whether the enemy cannot see the unit.")},
    {"fixed", fixed, TYPE_TRUTH, {TYPE_UNIT},
     .about = N_("Whether the unit may not move yet.")},
    {"said_behind", said_behind, TYPE_TRUTH, {TYPE_UNIT}, .detail = ANSWER_YES,
     .about = N_("Whether the record has behind=yes for the unit.")},
    {"said_not_behind", said_behind, TYPE_TRUTH, {TYPE_UNIT}, .detail = ANSWER_NO,
     .about = N_("Whether the record has behind=no for the unit.")},
    {"front", arc_hexes, TYPE_HEXES, {TYPE_UNIT}, .detail = ARC_FRONT, .needs = NEED_FACINGS,
     .about = N_("The neighbouring hexes in the unit's front. Without a facing, each neighbour is a possible member.")},
    {"flanks", arc_hexes, TYPE_HEXES, {TYPE_UNIT}, .detail = ARC_FLANK, .needs = NEED_FACINGS,
     .about = N_("The neighbouring hexes on the unit's flanks.")},
    {"rear", arc_hexes, TYPE_HEXES, {TYPE_UNIT}, .detail = ARC_REAR, .needs = NEED_FACINGS,
     .about = N_("The neighbouring hexes in the unit's rear.")},
    {"moved", moved, TYPE_TRUTH, {TYPE_UNIT}, .needs = NEED_MOVES,
     .about = N_("Whether the unit had a move or charge in this phase, and is not where it began.")},
    {"ever_moved", ever_moved, TYPE_TRUTH, {TYPE_UNIT},
     .about = N_("Whether the unit has moved in this phase or an earlier one.")},
    {"just_detached", just_detached, TYPE_TRUTH, {TYPE_UNIT},
     .about = N_("Whether the unit was detached or split off in this phase.")},
    {"captured", captured, TYPE_TRUTH, {TYPE_UNIT}, .needs = NEED_CAPTURES,
     .about = N_("Whether the unit has been captured. A rule that asks this is unchecked in a record that lacks "
                 "captures.")},
    {"last_move", last_move, TYPE_VERB, {TYPE_UNIT},
     .about = N_("The verb that last changed the unit's hex, or none.")},
    {"earlier_melees", earlier_melees, TYPE_NUMBER, {TYPE_UNIT},
     .about = N_("How many melees the unit has made in this phase before the present one.")},
    {"revealed_in_turn", revealed_in_turn, TYPE_NUMBER, {TYPE_UNIT},
     .about = N_("The turn of the unit's reveal, or none.")},
    {0},
};
/* clang-format on */
