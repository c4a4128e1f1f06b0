/* What each side has brought to the battle and lost in it, by arm. */
#include "games/hex/state/battle.h"

static struct loss_tally *edit_tally(struct battle *battle, uint32_t side, int arm)
{
    struct losses *losses = block_edit(battle->tables->losses);
    battle->has_new_losses = true;
    return &losses->tallies[(size_t)side * (size_t)battle->form->arm_count + (size_t)arm];
}

static struct loss_tally *edit_tally_of(struct battle *battle, uint32_t unit)
{
    return edit_tally(battle, unit_side(battle->tables, unit), unit_arm_form(battle->tables, unit)->counts_as);
}

struct amount unit_strength(const struct hex_tables *tables, uint32_t unit)
{
    const struct arm_form *arm = unit_arm_form(tables, unit);
    return arm->fights && arm->strength != UNSTATED ? amount_in(tables->attributes[arm->strength].stated, unit)
                                                    : (struct amount){1, 1};
}

static bool is_strength_estimated(const struct hex_tables *tables, uint32_t unit)
{
    int strength = unit_arm_form(tables, unit)->strength;
    return strength != UNSTATED && column_is_estimate(tables->attributes[strength].stated, unit);
}

void battle_enlist(struct battle *battle, uint32_t unit)
{
    const struct hex_tables *tables = battle->tables;
    struct loss_tally *tally = edit_tally_of(battle, unit);
    struct amount present =
        unit_whereabouts(tables, unit) == UNIT_GONE ? (struct amount){0} : unit_strength(tables, unit);
    struct amount fielded = amount_add(present, amount_in(tables->lost, unit));
    /* A counter that appears in a save may be part of one that is already counted. */
    bool is_estimate = is_strength_estimated(tables, unit) || unit_is_arm_unknown(tables, unit) ||
                       (battle->clock.has_turn && infers_sightings(tables));
    column_state_amount(tables->fielded, unit, fielded, is_estimate);
    tally->fielded = amount_add(tally->fielded, fielded);
    tally->is_fielded_estimated = tally->is_fielded_estimated || is_estimate;
}

void battle_count_loss(struct battle *battle, uint32_t unit, struct amount loss, bool is_estimate)
{
    const struct hex_tables *tables = battle->tables;
    const struct event_marks *marks = &battle->event->marks;
    struct loss_tally *tally = edit_tally_of(battle, unit);
    struct amount had = unit_strength(tables, unit);
    loss = (struct amount){loss.least < had.most ? loss.least : had.most, loss.most < had.most ? loss.most : had.most};
    /* Saves show what only went to another counter as a loss too. */
    is_estimate = is_estimate || unit_is_arm_unknown(tables, unit) || marks->is_estimated ||
                  (marks->basis == BASIS_OBSERVED && !battle->form->notation.moves_by_ends);
    column_state_amount(tables->lost, unit, amount_add(amount_in(tables->lost, unit), loss),
                        is_estimate || column_is_estimate(tables->lost, unit));
    tally->lost = amount_add(tally->lost, loss);
    tally->is_loss_estimated = tally->is_loss_estimated || is_estimate;
}

void battle_write_off(struct battle *battle, uint32_t unit)
{
    const struct hex_tables *tables = battle->tables;
    battle_count_loss(battle, unit, unit_strength(tables, unit),
                      unit_arm_form(tables, unit)->fights && is_strength_estimated(tables, unit));
}

bool battle_take_earlier_losses(struct battle *battle, const struct statement *statement)
{
    uint32_t side = 0;
    if (!battle_find_side(battle, statement, LOSSES_FIELD_SIDE, &side))
        return false;
    ((struct losses *)block_edit(battle->tables->losses))->are_earlier_given[side] = true;
    for (int field = LOSSES_FIELD_SIDE + 1; field < (int)verb_field_count(statement->verb); field++) {
        const struct item *item = item_at(statement, field);
        if (!item)
            continue;
        struct loss_tally *tally = edit_tally(battle, side, battle->form->arms_of_losses[field]);
        tally->lost = amount_add(tally->lost, amount_of(item));
        tally->fielded = amount_add(tally->fielded, amount_of(item));
        if (battle_doubts(battle, statement, field))
            tally->is_loss_estimated = tally->is_fielded_estimated = true;
    }
    return true;
}

void battle_restart_losses(struct battle *battle)
{
    for (uint32_t side = 0; battle->has_new_losses && side < battle->side_count; side++) {
        for (int arm = 0; arm < battle->form->arm_count; arm++) {
            struct loss_tally *tally = edit_tally(battle, side, arm);
            tally->lost_at_start = tally->lost;
        }
    }
    battle->has_new_losses = false;
}
