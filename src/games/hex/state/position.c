/* The position as a table, for "show". */
#include "games/hex/state/battle.h"

static const struct listing_column columns[] = {
    {"id"},    {"name"},   {"side"},  {"arm"},       {"hex"},   {"men"},    {"men_min", true}, {"men_max", true},
    {"guns"},  {"facing"}, {"order"}, {"formation"}, {"class"}, {"parent"}, {"brigade", true}, {"hidden"},
    {"fixed"},
};

/* A range is null for scripts, which have its bounds in other columns. */
static struct datum amount_datum(struct amount amount, struct arena *arena)
{
    return amount.least == amount.most ? datum_number(amount.least)
                                       : (struct datum){DATUM_NULL, amount_spell(amount, arena)};
}

static struct datum word_datum(const char *const *words, int choice)
{
    return datum_text(choice == UNSTATED ? NULL : words[choice]);
}

static bool add_unit(const struct battle *battle, const struct unit *unit, struct listing *listing)
{
    const struct unit_state *state = &unit->states[VIEW_NOW];
    bool is_on_foot = unit->arm == ARM_INFANTRY || unit->arm == ARM_SKIRMISHER;
    bool has_men = state->men.least > 0 || state->men.most != AMOUNT_OPEN;
    struct datum row[COUNT_OF(columns)] = {
        datum_text(unit->id),
        datum_text(unit->name),
        datum_text(battle->sides[state->side].name),
        datum_text(unit->is_arm_unknown ? NULL : arm_words[unit->arm]),
        datum_text(board_spell_cell(&battle->board, state->cell, battle->arena)),
        amount_datum(state->men, battle->arena),
        has_men ? datum_number(state->men.least) : datum_text(NULL),
        state->men.most != AMOUNT_OPEN ? datum_number(state->men.most) : datum_text(NULL),
        amount_datum(state->guns, battle->arena),
        word_datum(direction_words, state->facing),
        word_datum(stated_order_words, state->order),
        word_datum(formation_words, state->formation),
        datum_text(is_on_foot && !unit->is_class_unknown ? class_words[unit_class_of(unit)] : NULL),
        datum_text(unit->parent == NOBODY ? NULL : battle->roster.units[unit->parent].id),
        datum_text(unit->traits.commands[RANK_BRIGADE]),
        datum_truth(state->is_hidden),
        datum_truth(state->is_fixed),
    };
    return listing_add_row(listing, battle->arena, row);
}

bool battle_list(const void *game, struct listing *listing)
{
    const struct battle *battle = game;
    *listing = (struct listing){
        .heading = {{"turn", datum_number(battle->clock.turn)},
                    {"time", datum_worded(battle->arena, clock_message(&battle->clock, battle->arena))}},
        .row_name = "units",
        .columns = columns,
        .column_count = COUNT_OF(columns),
    };
    for (uint32_t i = 0; i < battle->roster.count; i++) {
        const struct unit *unit = &battle->roster.units[i];
        if (unit->states[VIEW_NOW].whereabouts == UNIT_ON_MAP && !add_unit(battle, unit, listing))
            return false;
    }
    return !battle->arena->failed;
}
