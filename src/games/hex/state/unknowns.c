/* What a record says nothing of, so that the rules that need it are unchecked. */
#include "games/hex/state/battle.h"

/* In the order of unknown_words. */
static const struct {
    uint32_t need;
    enum aspect ground; /* 0 unless it is an aspect of the map */
    const char *reason;
} facts[] = {
    {NEED_TERRAIN, ASPECT_TERRAIN, N_("the record does not give the terrain")},
    {NEED_ELEVATION, ASPECT_ELEVATION, N_("the record does not give elevations")},
    {NEED_ROADS, ASPECT_ROAD, N_("the record does not give roads")},
    {NEED_HEXSIDES, ASPECT_HEXSIDE, N_("the record does not give hexsides")},
    {NEED_BRIDGES, ASPECT_BRIDGE, N_("the record does not give bridges")},
    {NEED_SIDES, 0, N_("the record does not give the units' sides")},
    {NEED_ARMS, 0, N_("the record does not give the units' arms")},
    {NEED_CLASSES, 0, N_("the record does not give the units' classes")},
    {NEED_ORDER, 0, N_("the record does not give the units' order")},
    {NEED_FORMATIONS, 0, N_("the record does not give the units' formations")},
    {NEED_FACINGS, 0, N_("the record does not give the units' facings")},
    {NEED_STRENGTHS, 0, N_("the record does not give the units' strengths")},
    {NEED_PARENTS, 0, N_("the record does not give the units' parents")},
    {NEED_BRIGADES, 0, N_("the record does not give the units' brigades")},
    {NEED_TIME | NEED_NIGHT, 0, N_("the record does not give the time of day")},
    {NEED_TURNS, 0, N_("the record does not show where a turn begins")},
    {NEED_PHASES, 0, N_("the record does not show the kind of a phase")},
    {NEED_ACTING | NEED_MOVES, 0, N_("the record does not show which side is acting")},
    {NEED_ENFORCEMENT, 0, N_("the game program lets any piece be put anywhere at any time")},
};

void battle_declare_unknowns(struct battle *battle)
{
    for (size_t i = 0; battle->judge && i < COUNT_OF(facts); i++) {
        bool is_given = facts[i].ground && !estimate_of(battle->board.uncharted, facts[i].ground, 0);
        is_given = is_given || (facts[i].need & NEED_TIME && battle->clock.has_time);
        if (battle->unknown & facts[i].need & ~(uint32_t)(NEED_NIGHT | NEED_MOVES) && !is_given)
            judge_add_coverage_gap(
                battle->judge, (struct coverage_gap){.needs = facts[i].need, .reason = MSG_MARKED(facts[i].reason)});
    }
    battle->unknown &= battle->judge ? 0 : UINT32_MAX;
}

bool battle_note_unknowns(struct battle *battle, const struct statement *statement)
{
    const struct argument *named = statement_argument(statement, "facts");
    for (size_t i = 0; i < named->count; i++) {
        int fact = named->items[i].number;
        bool is_only_doubt = facts[fact].need == NEED_TURNS && battle->event.evidence;
        battle->clock.may_have_passed_turn |= is_only_doubt;
        battle->unknown |= is_only_doubt ? 0 : facts[fact].need;
        battle->clock.may_lack_time |= (facts[fact].need & NEED_TIME) != 0;
        if (facts[fact].ground)
            board_forget(&battle->board, facts[fact].ground);
    }
    battle_declare_unknowns(battle);
    return true;
}

bool battle_note_mismatch(struct battle *battle, const struct statement *statement)
{
    battle->event.actors.count = 0;
    const struct item *text = statement_item(statement, "text");
    battle->event.difference = value_worded(arena_text(battle->arena, text->text), item_wording(text, battle->arena));
    if (!battle_find_units(battle, statement, "units", &battle->event.actors))
        return false;
    battle_fire(battle, TRIGGER_MISMATCH);
    return true;
}
