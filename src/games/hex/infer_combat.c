/* Saves hold no attacks. These are the ones that the acting side may have made, going by what became of the
 * enemy in each hex and who stands beside it. */
#include "games/hex/inference.h"
#include "games/hex/spelling.h"
#include "record/log_writer.h"

/* Skirmishers further off than this do not account for a loss. */
enum { MUSKET_RANGE = 2 };

/* What became of the enemy in one hex. Each member is a unit that shows it, or NULL. */
struct fate {
    const struct change *any, *gone, *displaced, *weakened;
    const struct change *entrant; /* of the acting side */
};

static const struct unit *unit_at(const struct inference *inference, uint32_t unit)
{
    return &inference->battle->roster.units[unit];
}

static uint32_t first_in(const struct inference *inference, uint32_t cell)
{
    return cell == NOWHERE ? NOBODY : inference->battle->board.cells[cell].first_unit[VIEW_NOW];
}

static bool is_acting(const struct inference *inference, uint32_t unit)
{
    return state_now(inference, unit)->side == inference->acting;
}

static bool enters(const struct change *change, uint32_t cell)
{
    return change && change->saved && !change->is_settled && change_after(change)->cell == cell;
}

static struct fate fate_of(const struct inference *inference, uint32_t cell)
{
    struct fate fate = {0};
    for (uint32_t unit = first_in(inference, cell); unit != NOBODY;
         unit = unit_at(inference, unit)->next_in_cell[VIEW_NOW]) {
        const struct change *change = change_of_unit(inference, unit);
        if (!change || change->is_settled || is_acting(inference, unit) ||
            !unit_is_combat_unit(unit_at(inference, unit)))
            continue;
        fate.any = change;
        fate.gone = change->saved || !change->family->has_losses ? fate.gone : change;
        fate.displaced = change_moves(change) ? change : fate.displaced;
        fate.weakened = change_weakens(change) ? change : fate.weakened;
    }
    for (size_t i = 0; fate.any && i < inference->changes.count; i++) {
        const struct change *change = &inference->changes.items[i];
        if (change->side == inference->acting && change->unit != NOBODY && enters(change, cell) &&
            (!fate.entrant || change->saved->arm == ARM_CAVALRY))
            fate.entrant = change;
    }
    return fate;
}

static bool has_suffered(const struct inference *inference, const struct change *change)
{
    if (!change || change_appears(change))
        return false;
    /* An enemy in the fog may only have sent men out of sight. */
    return !change->saved || change_after(change)->order > change->before.order ||
           (change_weakens(change) && !battle_is_fogged(inference->battle, change->side));
}

static bool faces_only(const struct inference *inference, uint32_t from, uint32_t target)
{
    for (int side = 0; side < HEX_SIDES; side++) {
        uint32_t cell = board_neighbour(&inference->battle->board, from, side);
        if (cell != NOWHERE && cell != target &&
            holds_enemy(inference->battle, cell, inference->battle->sides[inference->acting].name))
            return false;
    }
    return true;
}

/* Whether a unit beside the target, which did not advance into it, comes into question at all. */
static bool is_suspect(const struct inference *inference, uint32_t index, uint32_t target, struct fate fate)
{
    const struct battle *battle = inference->battle;
    const struct unit_state *now = state_now(inference, index);
    const struct change *change = change_of_unit(inference, index);
    bool took_another_hex = (change && change->saved && change_after(change)->cell != now->cell) ||
                            holds_enemy(battle, now->cell, battle->sides[now->side].name);
    if (took_another_hex || now->order == ORDER_ROUTED)
        return false;
    /* An unseen unit may have taken the hex, and one that has gone out of sight may have been anywhere. */
    if (battle_is_fogged(battle, now->side) &&
        (battle->board.cells[target].seen_in != battle->fog.disclosure || !change || !change->saved))
        return false;
    return has_suffered(inference, change) || (!fate.entrant && now->order != ORDER_DISORDERED);
}

/* Cavalry can only have fought hand to hand. Infantry may have fired, so it takes more to suggest its melee. */
static bool may_have_attacked(const struct inference *inference, uint32_t index, uint32_t target, struct fate fate)
{
    const struct unit *unit = unit_at(inference, index);
    const struct change *change = change_of_unit(inference, index);
    bool is_beaten = fate.gone || fate.displaced;
    if (!is_acting(inference, index) || !unit_is_combat_unit(unit) || unit->arm == ARM_ARTILLERY)
        return false;
    if (fate.entrant && (fate.entrant->unit == index || enters(change, target)))
        return true;
    if (!is_suspect(inference, index, target, fate))
        return false;
    if (unit->arm == ARM_CAVALRY)
        return is_beaten || fate.weakened ||
               (has_suffered(inference, change) && faces_only(inference, unit->states[VIEW_NOW].cell, target));
    return unit->arm == ARM_INFANTRY && !fate.entrant &&
           (is_beaten || (fate.weakened && has_suffered(inference, change)));
}

/* Adds the attackers from one hex to the line, with their officers. Returns one of them, or NOBODY. */
static uint32_t add_attackers(struct inference *inference, uint32_t from, uint32_t target, struct fate fate)
{
    struct buffer *line = &inference->out->line;
    uint32_t found = NOBODY;
    for (int are_officers = 0; are_officers < 2; are_officers++) {
        for (uint32_t unit = first_in(inference, from); unit != NOBODY;
             unit = unit_at(inference, unit)->next_in_cell[VIEW_NOW]) {
            if (are_officers
                    ? found == NOBODY || unit_at(inference, unit)->arm != ARM_OFFICER || !is_acting(inference, unit)
                    : !may_have_attacked(inference, unit, target, fate))
                continue;
            buffer_add(line, line->length > 0 ? "+" : "melee ");
            log_write_word(line, unit_at(inference, unit)->id);
            found = found == NOBODY ? unit : found;
        }
    }
    return found;
}

static void add_sign(const struct inference *inference, struct buffer *evidence, const struct change *change,
                     const char *sign)
{
    if (!change)
        return;
    buffer_add(evidence, evidence->length > 0 ? "; " : "");
    unit_print(unit_of_change(inference, change), evidence);
    buffer_format(evidence, " %s", sign);
}

static void end_attack(struct inference *inference, const struct change *shown_by, struct buffer *evidence)
{
    const char *text = buffer_finish(evidence, &inference->arena);
    end_event(inference, shown_by, text ? text : "");
}

static void settle_hex(struct inference *inference, uint32_t cell)
{
    for (size_t i = 0; i < inference->changes.count; i++) {
        struct change *change = &inference->changes.items[i];
        if (change->side != inference->acting && !change_appears(change) && change->before.cell == cell)
            settle_change(inference, change);
    }
}

/* Leaves the attackers on the line. Returns one of them, or NOBODY. */
static uint32_t gather_attackers(struct inference *inference, uint32_t cell, struct fate fate)
{
    uint32_t attacker = NOBODY;
    for (int side = 0; fate.any && side < HEX_SIDES; side++) {
        uint32_t found = add_attackers(inference, board_neighbour(&inference->battle->board, cell, side), cell, fate);
        attacker =
            attacker == NOBODY || (found != NOBODY && unit_at(inference, found)->arm == ARM_CAVALRY) ? found : attacker;
    }
    return attacker;
}

static void infer_melee(struct inference *inference, uint32_t cell)
{
    struct fate fate = fate_of(inference, cell);
    uint32_t attacker = gather_attackers(inference, cell, fate);
    if (!fate.any || attacker == NOBODY)
        return;
    spell_cell(&inference->out->line, &inference->battle->board, cell);
    buffer_add(&inference->out->line, fate.entrant || fate.gone || fate.displaced ? " result=won" : " result=lost");
    const struct change *attacking = change_of_unit(inference, attacker);
    struct buffer evidence = {0};
    add_sign(inference, &evidence, fate.entrant, "now stands in the hex that the enemy held");
    add_sign(inference, &evidence, fate.gone,
             battle_is_fogged(inference->battle, fate.any->side) ? "is no longer to be seen" : "is gone");
    add_sign(inference, &evidence, fate.displaced, "has been displaced");
    add_sign(inference, &evidence, fate.weakened, "has been weakened");
    add_sign(inference, &evidence, fate.entrant ? NULL : attacking,
             has_suffered(inference, attacking) ? "is next to that hex, and has suffered" : "is next to that hex");
    end_attack(inference, fate.entrant ? fate.entrant : attacking ? attacking : fate.any, &evidence);
    settle_hex(inference, cell);
}

/* Formed troops in musket range are the likeliest to have fired, then skirmishers there, then the nearest
 * other battalion or battery. */
static uint32_t find_firer(const struct inference *inference, uint32_t target)
{
    const struct battle *battle = inference->battle;
    uint32_t firer = NOBODY;
    int least = INT32_MAX;
    for (uint32_t index = 0; index < battle->roster.count; index++) {
        const struct unit *unit = unit_at(inference, index);
        int distance = board_distance(&battle->board, unit->states[VIEW_NOW].cell, target);
        bool is_skirmisher = unit->arm == ARM_SKIRMISHER;
        if (unit->states[VIEW_NOW].whereabouts != UNIT_ON_MAP || !is_acting(inference, index) ||
            !unit_is_combat_unit(unit) || unit->arm == ARM_CAVALRY || (is_skirmisher && distance > MUSKET_RANGE))
            continue;
        int rank = is_skirmisher ? 2 * MUSKET_RANGE + 1 : 2 * distance;
        if (rank < least) {
            least = rank;
            firer = index;
        }
    }
    return firer;
}

static void infer_shot(struct inference *inference, uint32_t cell)
{
    struct fate fate = fate_of(inference, cell);
    const struct change *victim = fate.weakened ? fate.weakened
                                  : battle_is_fogged(inference->battle, fate.any ? fate.any->side : NOBODY) ? NULL
                                                                                                            : fate.gone;
    bool is_melee = gather_attackers(inference, cell, fate) != NOBODY;
    buffer_truncate(&inference->out->line, 0);
    uint32_t firer = victim && !is_melee ? find_firer(inference, cell) : NOBODY;
    if (firer == NOBODY)
        return;
    spell_start(&inference->out->line, "fire", unit_at(inference, firer)->id);
    spell_cell(&inference->out->line, &inference->battle->board, cell);
    struct buffer evidence = {0};
    add_sign(inference, &evidence, victim, victim->saved ? "has had losses" : "is gone");
    buffer_add(&evidence, ", and this is the likeliest unit to have fired");
    end_attack(inference, victim, &evidence);
}

static void for_each_enemy_hex(struct inference *inference, void (*infer)(struct inference *, uint32_t))
{
    bool *is_done = arena_array(&inference->arena, board_size(&inference->battle->board), sizeof *is_done);
    for (size_t i = 0; is_done && i < inference->changes.count; i++) {
        const struct change *change = &inference->changes.items[i];
        if (change->side == inference->acting || change->is_settled || change->unit == NOBODY)
            continue;
        struct unit_state now = *state_now(inference, change->unit);
        if (now.whereabouts == UNIT_ON_MAP && !is_done[now.cell]) {
            is_done[now.cell] = true;
            infer(inference, now.cell);
        }
    }
}

void infer_fire(struct inference *inference)
{
    /* The shot may have come from a unit that is out of sight. */
    if (!battle_is_fogged(inference->battle, inference->acting))
        for_each_enemy_hex(inference, infer_shot);
}

void infer_melees(struct inference *inference)
{
    /* An enemy that has come into sight without playing was there to be attacked. */
    for (size_t i = 0; i < inference->changes.count && !inference->will_enemy_play; i++) {
        struct change *change = &inference->changes.items[i];
        if (change->side != inference->acting && !change->is_settled && change_appears(change) &&
            battle_is_fogged(inference->battle, change->side))
            dictate_arrival(inference, change);
    }
    for_each_enemy_hex(inference, infer_melee);
}
