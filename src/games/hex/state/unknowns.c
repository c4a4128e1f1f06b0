/* What a record says nothing of, so that the rules that need it are unchecked. */
#include "games/hex/state/battle.h"

void battle_declare_unknowns(struct battle *battle)
{
    if (!battle->judge)
        return;
    for (const struct unknown_word *word = battle->form->unknown_words; battle->unknown;
         word++, battle->unknown >>= 1) {
        bool is_given = (word->ground && !(battle->uncharted >> word->ground & 1)) ||
                        (word->needs & NEED_TIME && battle->clock.has_time);
        if (battle->unknown & 1 && !is_given)
            judge_add_coverage_gap(battle->judge, (struct coverage_gap){.needs = word->needs, .reason = word->reason});
    }
}

bool battle_note_unknowns(struct battle *battle, const struct statement *statement)
{
    const struct argument *named = &statement->arguments[UNKNOWN_FIELD_FACTS];
    for (size_t i = 0; i < named->count; i++) {
        const struct unknown_word *word = &battle->form->unknown_words[named->items[i].number];
        bool is_only_doubt = word->needs == NEED_TURNS && battle->event->marks.evidence;
        battle->clock.may_have_passed_turn |= is_only_doubt;
        battle->unknown |= is_only_doubt ? 0 : UINT64_C(1) << named->items[i].number;
        battle->clock.may_lack_time |= (word->needs & NEED_TIME) != 0;
        if (word->ground)
            battle_forget_ground(battle, word->ground);
    }
    battle_declare_unknowns(battle);
    return true;
}

bool battle_note_mismatch(struct battle *battle, const struct statement *statement)
{
    struct event *event = battle_edit_event(battle);
    const struct item *text = item_at(statement, MISMATCH_FIELD_TEXT);
    event->actors.count = 0;
    event->difference = value_worded(arena_text(battle->arena, text->text), item_wording(text, battle->arena));
    if (!battle_find_units(battle, statement, MISMATCH_FIELD_UNITS, &event->actors))
        return false;
    battle_fire(battle, TRIGGER_MISMATCH);
    return true;
}
