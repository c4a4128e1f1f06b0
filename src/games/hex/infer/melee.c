/* Emits the melees and overruns of the attackers that were found, with the retreats and advances between them. */
#include "games/hex/infer/inference.h"

static bool is_next_target(const struct inference *inference, const struct change *change, uint32_t cell)
{
    const struct fight *fight = fight_of(inference, change);
    return fight->done < fight->count && fight->targets[fight->done] == cell;
}

static bool attacks(const struct inference *inference, const struct change *change, uint32_t cell)
{
    const struct fight *fight = fight_of(inference, change);
    return can_fight(inference, change) &&
           (is_next_target(inference, change, cell) || (fight->lost_against == cell && fight->done == fight->count));
}

/* The attackers that the evidence names; each may be NULL. */
struct party {
    const struct change *winner, *loser;
    bool is_hurt;
};

/* The rules have most to say of cavalry. */
static void consider(const struct inference *inference, const struct change **known, const struct change *change)
{
    if (!*known || arm_of(inference, change) == ARM_CAVALRY)
        *known = change;
}

/* Brings them all beside the hex. */
static struct party gather(struct inference *inference, uint32_t cell)
{
    struct party party = {0};
    struct index_list attackers = attackers_of(inference, cell);
    for (size_t i = 0; i < attackers.count; i++) {
        const struct change *change = &inference->changes.items[attackers.items[i]];
        if (!attacks(inference, change, cell))
            continue;
        bool is_winner = is_next_target(inference, change, cell);
        consider(inference, is_winner ? &party.winner : &party.loser, change);
        party.is_hurt = party.is_hurt || has_suffered(inference, change);
        if (is_winner && board_distance(inference->battle->board, cell_now(inference, change->unit), cell) != 1)
            emit_approach(inference, VERB_ADVANCE, change, find_approach(inference, change, cell));
    }
    return party;
}

/* Adds the places among the changes of the acting side's officers who stand with the unit. */
static void find_officers(struct inference *inference, const struct change *attacker, struct index_list *officers)
{
    const struct hex_tables *tables = inference->battle->tables;
    for (uint32_t unit = is_on_map(inference, attacker) ? first_unit_in(tables, cell_now(inference, attacker->unit))
                                                        : NOBODY;
         unit != NOBODY; unit = unit_after(tables, unit)) {
        const struct change *change = change_of_unit(inference, unit);
        if (change && change->side == inference->acting && arm_of(inference, change) == ARM_OFFICER)
            index_list_add_once(officers, &inference->arena, (uint32_t)(change - inference->changes.items));
    }
}

static void begin_melee(struct inference *inference, enum tiller_verb verb, uint32_t cell, bool is_won,
                        const struct change *shown_by)
{
    struct builder *out = inference->out;
    build_begin(out, verb_of(inference, verb)->verb->code, position_of_change(inference, shown_by));
    struct index_list officers = {0};
    struct index_list attackers = attackers_of(inference, cell);
    for (size_t i = 0; i < attackers.count; i++) {
        const struct change *change = &inference->changes.items[attackers.items[i]];
        if (!attacks(inference, change, cell))
            continue;
        build_unit(out, EVENT_FIELD_UNITS, id_of(inference, change));
        find_officers(inference, change, &officers);
    }
    index_list_sort(&officers);
    for (size_t i = 0; i < officers.count; i++)
        build_unit(out, EVENT_FIELD_UNITS, id_of(inference, &inference->changes.items[officers.items[i]]));
    build_board_cell(out, verb_of(inference, verb)->hexes, inference->battle->board, cell);
    build_word(out, field_of(inference, verb, "result"), is_won ? "won" : "lost");
}

static void emit_attack(struct inference *inference, uint32_t cell, struct fate fate, struct party party)
{
    bool has_stayed = party.winner && change_after(party.winner)->cell == cell;
    bool is_overrun = party.winner && !has_stayed && !party.is_hurt && !fate.displaced;
    begin_melee(inference, is_overrun ? VERB_OVERRUN : VERB_MELEE, cell, party.winner || fate.gone || fate.displaced,
                party.winner ? party.winner : party.loser);
    bool is_fogged = battle_is_fogged(inference->battle, fate.any->side);
    const struct message *signs[] = {
        name_sign(inference, party.winner,
                  has_stayed ? N_("%s now stands in the hex that the enemy held")
                             : N_("%s may have ridden through that hex")),
        name_sign(inference, fate.gone, is_fogged ? N_("%s is no longer to be seen") : N_("%s is gone")),
        name_sign(inference, fate.displaced, N_("%s has been displaced")),
        name_sign(inference, fight_of(inference, fate.any)->hidden_in == cell ? fate.any : NULL,
                  N_("%s has come into sight beside it, and may have been driven out of it")),
        name_sign(inference, fate.weakened, N_("%s has been weakened")),
        name_sign(inference, party.winner ? NULL : party.loser,
                  party.loser && has_suffered(inference, party.loser) ? N_("%s is next to that hex, and has suffered")
                                                                      : N_("%s is next to that hex")),
    };
    struct message_list evidence = {0};
    for (size_t i = 0; i < COUNT_OF(signs); i++)
        message_list_add(&evidence, &inference->arena, signs[i]);
    build_end_event(inference->out, MSG_JOINED(evidence, "; "));
}

static void emit_outcome(struct inference *inference, uint32_t cell)
{
    for (size_t i = 0; i < inference->changes.count; i++) {
        struct change *change = &inference->changes.items[i];
        if (change->side == inference->acting || change->unit == NOBODY || change->is_settled ||
            cell_now(inference, change->unit) != cell || (change_appears(change) && inference->will_enemy_play))
            continue;
        uint32_t through = fight_of(inference, change)->driven_through;
        if (through == NOWHERE || through == cell)
            settle_change(inference, change);
        else
            emit_move(inference, VERB_RETREAT, change, through, MSG("it changed its hex in the enemy's turn"));
    }
    struct index_list attackers = attackers_of(inference, cell);
    for (size_t i = 0; i < attackers.count; i++) {
        const struct change *change = &inference->changes.items[attackers.items[i]];
        struct fight *fight = fight_of(inference, change);
        fight->lost_against = fight->lost_against == cell ? NOWHERE : fight->lost_against;
        if (!is_next_target(inference, change, cell))
            continue;
        fight->done++;
        emit_move(inference, VERB_ADVANCE, change, cell, MSG("it changed its hex after its side's movement"));
    }
}

static void infer_melee(struct inference *inference, uint32_t cell)
{
    struct fate fate = attackers_of(inference, cell).count > 0 ? fate_of(inference, cell) : (struct fate){0};
    struct party party = fate.any ? gather(inference, cell) : (struct party){0};
    if (!party.winner && !party.loser)
        return;
    emit_attack(inference, cell, fate, party);
    emit_outcome(inference, cell);
}

/* The targets that are left held no enemy in sight. */
static void infer_melees_with_unseen_enemy(struct inference *inference)
{
    for (size_t i = 0; i < inference->changes.count; i++) {
        const struct change *change = &inference->changes.items[i];
        const struct fight *fight = fight_of(inference, change);
        if (fight->done == fight->count || !can_fight(inference, change) || !has_suffered(inference, change) ||
            !battle_is_fogged(inference->battle, 1 - inference->acting))
            continue;
        uint32_t cell = fight->targets[fight->done];
        gather(inference, cell);
        begin_melee(inference, VERB_MELEE, cell, true, change);
        const char *unit = label_of(inference, change);
        build_end_event(inference->out,
                        MSG("%s has suffered, and may have met an enemy in that hex, which was out of sight", unit));
        emit_outcome(inference, cell);
    }
}

/* Whether a unit that takes this hex has another to take before. */
static bool must_wait(const struct inference *inference, uint32_t cell)
{
    struct index_list attackers = attackers_of(inference, cell);
    for (size_t i = 0; i < attackers.count; i++) {
        const struct fight *fight = &inference->fights[attackers.items[i]];
        if (fight->lost_against == cell && fight->done < fight->count)
            return true;
        for (size_t j = fight->done + 1; j < fight->count; j++) {
            if (fight->targets[j] == cell)
                return true;
        }
    }
    return false;
}

static void infer_melee_if_due(struct inference *inference, uint32_t cell)
{
    if (!must_wait(inference, cell))
        infer_melee(inference, cell);
}

static void infer_destruction_if_due(struct inference *inference, uint32_t cell)
{
    if (fate_of(inference, cell).gone)
        infer_melee_if_due(inference, cell);
}

void reveal_defenders(struct inference *inference)
{
    for (size_t i = 0; i < inference->changes.count && !inference->will_enemy_play; i++) {
        struct change *change = &inference->changes.items[i];
        uint32_t hidden_in = fight_of(inference, change)->hidden_in;
        if (change->side != inference->acting && !change->is_settled && change_appears(change) &&
            battle_is_fogged(inference->battle, change->side))
            emit_arrival(inference, change, hidden_in == NOWHERE ? change_after(change)->cell : hidden_in);
    }
}

/* Who closed a retreat matters where the defenders were destroyed, so those come first, while the position is the one
 * that the movement left. */
void infer_melees(struct inference *inference)
{
    if (inference->attackers.count == 0)
        return;
    for_each_enemy_hex(inference, infer_destruction_if_due);
    for (int round = 0; round < MOST_TARGETS; round++)
        for_each_enemy_hex(inference, infer_melee_if_due);
    for_each_enemy_hex(inference, infer_melee);
    infer_melees_with_unseen_enemy(inference);
}
