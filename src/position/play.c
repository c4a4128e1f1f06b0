#include "position/play.h"

size_t play_find_turn(const struct draft *draft)
{
    size_t end = draft_setup_end(draft) + 1;
    end += end < draft->count && statement_has_code(draft_at(draft, end), VERB_TURN);
    return draft_find_last(draft, draft_verb(draft, VERB_TURN), end);
}

uint64_t play_triggers(const struct draft_game *game)
{
    const struct hex_form *form = draft_battle(game)->form;
    uint64_t triggers = 0;
    for (size_t line = draft_setup_end(game->draft); line < game->draft->count; line++) {
        const struct event_form *event = form_event(form, draft_at(game->draft, line)->verb);
        if (!event)
            continue;
        triggers |= UINT64_C(1) << event->verb->code | UINT64_C(1) << form_trigger(form, TRIGGER_PHASE_END);
        if (event_has(event, EFFECT_ATTACK))
            triggers |= UINT64_C(1) << form_trigger(form, TRIGGER_ATTACK_END);
        else
            triggers |= UINT64_C(1) << form_trigger(form, TRIGGER_POSITION) |
                        UINT64_C(1) << form_trigger(form, TRIGGER_MOVES_END);
    }
    return triggers & judge_fired_triggers(game->replay->judge);
}

bool play_has_unit(const struct draft *draft, const char *id)
{
    for (size_t line = draft_setup_end(draft); line < draft->count; line++) {
        const struct statement *statement = draft_at(draft, line);
        for (size_t field = 0; field < verb_field_count(statement->verb); field++) {
            if (statement->verb->fields[field].type == FIELD_UNIT &&
                argument_lists_unit(&statement->arguments[field], id))
                return true;
        }
    }
    return false;
}

uint64_t play_needs(const struct draft_game *game, const struct rule *rule)
{
    uint64_t triggers = play_triggers(game);
    uint64_t needs = 0;
    for (size_t i = 0; i < rule->check_count; i++)
        needs |= rule->checks[i].triggers & triggers ? rule->checks[i].needs : 0;
    return needs;
}

bool play_leaves_alone(const struct draft_game *game, const struct finding *finding)
{
    const struct judgement *judgement = &game->replay->outcome.judgement;
    if (!finding->rule->is_standing || finding->unit_count == 0)
        return false;
    bool stood = (size_t)finding->at.line <= draft_setup_start(game->draft);
    for (size_t i = 0; i < judgement->setup_breach_count && !stood; i++) {
        const struct finding *breach = &judgement->setup_breaches[i];
        stood = breach->rule == finding->rule && breach->unit_count > 0 &&
                text_same(breach->units[0].id, finding->units[0].id);
    }
    for (size_t i = 0; i < finding->unit_count && stood; i++)
        stood = !play_has_unit(game->draft, finding->units[i].id);
    return stood && play_triggers(game) != 0;
}
