#include "games/hex/statements.h"

void build_begin_event(struct builder *out, enum hex_verb verb, const char *id, struct position at)
{
    build_begin(out, (int)verb, at);
    build_unit(out, EVENT_FIELD_UNITS, id);
}

void build_end_event(struct builder *out, const struct message *evidence)
{
    if (evidence)
        build_mark_inferred(out, evidence);
    else
        build_mark_observed(out);
    build_end(out);
}

void build_board_cell(struct builder *out, int field, const struct board *board, uint32_t cell)
{
    build_cell(out, field, board_offset(board, cell).column, board_offset(board, cell).row);
}

static bool doubts(const struct unit_state *state, enum aspect aspect)
{
    return estimate_of(state->estimated, aspect, 0) != 0;
}

static struct unit_value choice_value(const char *const *words, int place, bool is_estimate)
{
    return unit_value_text(place == UNSTATED ? NULL : words[place], is_estimate);
}

/* `words` is NULL for a plain number. */
static struct unit_value stated_value(struct stated_number number, const char *const *words, bool is_estimate)
{
    if (!number.is_stated)
        return (struct unit_value){0};
    return words ? choice_value(words, number.value, is_estimate)
                 : unit_value_amount(number.value, number.value, is_estimate);
}

static struct unit_value amount_value(struct amount amount, bool is_estimate)
{
    return amount.most == AMOUNT_OPEN ? (struct unit_value){0}
                                      : unit_value_amount(amount.least, amount.most, is_estimate);
}

struct unit_value facing_value(const struct unit_state *state)
{
    return choice_value(direction_words, state->facing, doubts(state, ASPECT_FACING));
}

struct unit_value men_value(const struct unit_state *state)
{
    return amount_value(state->men, doubts(state, ASPECT_MEN));
}

struct unit_value guns_value(const struct unit_state *state)
{
    return amount_value(state->guns, doubts(state, ASPECT_GUNS));
}

/* A text has no mark of its own: it is an estimate only where its whole statement is. */
static struct unit_values values_but_order(const struct unit_state *state)
{
    return (struct unit_values){{
        [UNIT_FIELD_MEN] = men_value(state),
        [UNIT_FIELD_GUNS] = guns_value(state),
        [UNIT_FIELD_FORMATION] = choice_value(formation_words, state->formation, doubts(state, ASPECT_FORMATION)),
        [UNIT_FIELD_FATIGUE] = stated_value(state->fatigue, NULL, doubts(state, ASPECT_FATIGUE)),
        [UNIT_FIELD_EXTENDED] = stated_value(state->extended, answer_words, doubts(state, ASPECT_EXTENDED)),
        [UNIT_FIELD_TAGS] = unit_value_text(state->tags, false),
    }};
}

/* A statement gives the order and the presumed one together. */
static void add_new_order(struct unit_values *values, const struct unit_state *from, const struct unit_state *to)
{
    if (from->order == to->order && unit_likely_order(from) == unit_likely_order(to) &&
        doubts(from, ASPECT_ORDER) == doubts(to, ASPECT_ORDER))
        return;
    values->of[UNIT_FIELD_ORDER] = choice_value(stated_order_words, to->order, doubts(to, ASPECT_ORDER));
    values->of[UNIT_FIELD_PRESUMED] = stated_value(to->presumed_order, order_words, false);
}

void build_state_changes(struct builder *out, const struct unit_state *from, const struct unit_state *to)
{
    /* But for the order, a value that stays is not stated again for its doubt alone. */
    struct unit_state known = *from;
    known.estimated = to->estimated;
    struct unit_values before = values_but_order(&known);
    struct unit_values now = values_but_order(to);
    add_new_order(&now, from, to);
    build_unit_changes(out, &before, &now);
}

static void add_traits(struct unit_value *of, const struct unit *unit)
{
    static const int command_fields[COMMAND_LEVELS] = {UNIT_FIELD_BRIGADE, UNIT_FIELD_DIVISION, UNIT_FIELD_CORPS,
                                                       UNIT_FIELD_WING, UNIT_FIELD_ARMY};
    const struct unit_state *state = &unit->states[VIEW_NOW];
    const struct traits *traits = &unit->traits;
    for (int level = 0; level < COMMAND_LEVELS; level++)
        of[command_fields[level]] = unit_value_text(traits->commands[level], false);
    of[UNIT_FIELD_NATION] = unit_value_text(traits->nation, false);
    of[UNIT_FIELD_WEAPON] = unit_value_text(traits->weapon, false);
    of[UNIT_FIELD_RANK] = stated_value(traits->rank, rank_words, doubts(state, ASPECT_RANK));
    of[UNIT_FIELD_KIND] = stated_value(traits->kind, kind_words, doubts(state, ASPECT_KIND));
    of[UNIT_FIELD_CALIBRE] = stated_value(traits->calibre, NULL, doubts(state, ASPECT_CALIBRE));
    of[UNIT_FIELD_QUALITY] = stated_value(traits->quality, NULL, doubts(state, ASPECT_QUALITY));
    of[UNIT_FIELD_FULL] = stated_value(traits->full, NULL, doubts(state, ASPECT_FULL));
    of[UNIT_FIELD_SPENT] = stated_value((struct stated_number){unit->spent > 0, unit->spent}, NULL, false);
}

void build_declaration(struct builder *out, const struct battle *battle, const struct unit *unit, const char *parent)
{
    const struct unit_state *state = &unit->states[VIEW_NOW];
    struct unit_values values = values_but_order(state);
    struct unit_value *of = values.of;
    add_new_order(&values, &(struct unit_state){.order = ORDER_GOOD}, state);
    add_traits(of, unit);
    of[UNIT_FIELD_ID] = unit_value_text(unit->id, false);
    of[UNIT_FIELD_SIDE] = unit_value_text(battle->sides[state->side].name, false);
    of[UNIT_FIELD_ARM] =
        unit_value_text(unit->is_arm_unknown ? "unknown" : arm_words[unit->arm], doubts(state, ASPECT_IDENTITY));
    of[UNIT_FIELD_NAME] = unit_value_text(unit->name, false);
    of[UNIT_FIELD_PARENT] = unit_value_text(parent, doubts(state, ASPECT_PARENT));
    of[UNIT_FIELD_FACING] = facing_value(state);
    if (unit->arm == ARM_INFANTRY || unit->arm == ARM_SKIRMISHER)
        of[UNIT_FIELD_CLASS] = unit_value_text(unit->is_class_unknown ? "unknown" : class_words[unit_class_of(unit)],
                                               doubts(state, ASPECT_CLASS));
    build_unit_values(out, &values);
    build_board_cell(out, UNIT_FIELD_AT, &battle->board, state->cell);
    build_estimate(out, UNIT_FIELD_AT, doubts(state, ASPECT_PLACE));
    build_flag(out, UNIT_FIELD_HIDDEN, state->is_hidden);
    build_estimate(out, UNIT_FIELD_HIDDEN, doubts(state, ASPECT_HIDDEN));
    build_flag(out, UNIT_FIELD_FIXED, state->is_fixed);
    build_estimate(out, UNIT_FIELD_FIXED, doubts(state, ASPECT_FIXED));
    build_flag(out, UNIT_FIELD_EXPECTED, state->whereabouts == UNIT_EXPECTED);
}

void build_begin_fog(struct builder *out, const char *side, struct position at)
{
    build_begin(out, VERB_FOG, at);
    build_word(out, FOG_FIELD_SIDE, side);
    build_end(out);
    build_begin(out, VERB_SEEN, at);
}

void build_seen_hex(struct builder *out, const struct board *board, uint32_t cell)
{
    build_board_cell(out, ROAD_FIELD_HEXES, board, cell);
    build_wrap(out, ROAD_FIELD_HEXES);
}
