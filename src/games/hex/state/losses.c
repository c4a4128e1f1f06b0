/* What each side has brought to the battle and lost in it, by arm. */
#include "games/hex/state/battle.h"

static struct loss_tally *loss_tally_of(struct battle *battle, const struct unit *unit)
{
    return &battle->sides[unit->states[VIEW_NOW].side]
                .loss_tallies[unit->arm == ARM_SKIRMISHER ? ARM_INFANTRY : unit->arm];
}

struct amount unit_strength(const struct unit *unit)
{
    const struct unit_state *state = &unit->states[VIEW_NOW];
    return !unit_is_combat_unit(unit) ? (struct amount){1, 1} : unit->arm == ARM_ARTILLERY ? state->guns : state->men;
}

static bool is_strength_estimated(const struct unit *unit)
{
    return estimate_of(unit->states[VIEW_NOW].estimated, unit->arm == ARM_ARTILLERY ? ASPECT_GUNS : ASPECT_MEN, 0);
}

void battle_enlist(struct battle *battle, uint32_t index)
{
    struct unit *unit = &battle->roster.units[index];
    struct loss_tally *tally = loss_tally_of(battle, unit);
    struct amount present = unit->states[VIEW_NOW].whereabouts == UNIT_GONE ? (struct amount){0} : unit_strength(unit);
    unit->fielded = amount_add(present, unit->states[VIEW_NOW].lost);
    tally->fielded = amount_add(tally->fielded, unit->fielded);
    /* A counter that appears in a save may be part of one that is already counted. */
    unit->is_fielded_estimated = is_strength_estimated(unit) || unit->is_arm_unknown ||
                                 (battle->clock.has_turn && battle->inferred_verbs >> VERB_REVEAL & 1);
    tally->is_fielded_estimated = tally->is_fielded_estimated || unit->is_fielded_estimated;
}

void battle_count_loss(struct battle *battle, uint32_t index, struct amount loss, bool is_estimate)
{
    struct unit *unit = &battle->roster.units[index];
    struct loss_tally *tally = loss_tally_of(battle, unit);
    struct amount had = unit_strength(unit);
    loss = (struct amount){loss.least < had.most ? loss.least : had.most, loss.most < had.most ? loss.most : had.most};
    /* Saves show men who only changed counters as losses too. */
    is_estimate =
        is_estimate || unit->is_arm_unknown || battle->event.is_estimated || battle->event.basis == BASIS_OBSERVED;
    unit->states[VIEW_NOW].lost = amount_add(unit->states[VIEW_NOW].lost, loss);
    tally->lost[VIEW_NOW] = amount_add(tally->lost[VIEW_NOW], loss);
    tally->is_loss_estimated = tally->is_loss_estimated || is_estimate;
    if (is_estimate)
        mark_estimate(&unit->states[VIEW_NOW].estimated, ASPECT_LOST, true);
}

void battle_write_off(struct battle *battle, uint32_t index)
{
    const struct unit *unit = &battle->roster.units[index];
    battle_count_loss(battle, index, unit_strength(unit), unit_is_combat_unit(unit) && is_strength_estimated(unit));
}

bool battle_take_earlier_losses(struct battle *battle, const struct statement *statement)
{
    uint32_t side = 0;
    if (!battle_find_side(battle, statement, &side))
        return false;
    battle->sides[side].has_earlier_losses = true;
    for (int arm = 0; arm < ARM_COUNT; arm++) {
        const struct item *item = statement_item(statement, arm_words[arm]);
        struct loss_tally *tally = &battle->sides[side].loss_tallies[arm];
        if (!item)
            continue;
        tally->lost[VIEW_NOW] = amount_add(tally->lost[VIEW_NOW], amount_of(item));
        tally->fielded = amount_add(tally->fielded, amount_of(item));
        if (statement_doubts(statement, arm_words[arm]))
            tally->is_loss_estimated = tally->is_fielded_estimated = true;
    }
    return true;
}

void battle_restart_losses(struct battle *battle)
{
    for (uint32_t side = 0; side < battle->side_count; side++) {
        for (int arm = 0; arm < ARM_COUNT; arm++)
            battle->sides[side].loss_tallies[arm].lost[VIEW_START] =
                battle->sides[side].loss_tallies[arm].lost[VIEW_NOW];
    }
}
