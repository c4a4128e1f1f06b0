#include "position/act.h"

#include "base/text/calendar.h"
#include "position/beginning.h"

enum act_target act_target_of(const struct event_form *event)
{
    if (event_has(event, EFFECT_ATTACK))
        return TARGET_ENEMY;
    if (event->hexes == UNSTATED)
        return TARGET_NONE;
    return event->verb->fields[event->hexes].style & FIELD_LIST ? TARGET_PATH : TARGET_HEX;
}

bool act_fills(const struct event_form *event, int field)
{
    return field == event->units || field == event->hexes || field == event->defenders || field == event->new_id;
}

static bool point_at_defenders(const struct draft_game *game, uint32_t unit, uint32_t cell, struct argument *defenders)
{
    const struct hex_tables *tables = draft_battle(game)->tables;
    for (uint32_t other = first_unit_in(tables, cell); other != NOBODY; other = unit_after(tables, other)) {
        if (unit_side(tables, other) != unit_side(tables, unit) &&
            !draft_add_item(game->draft, defenders, edit_unit_item(game, other)))
            return false;
    }
    return defenders->count > 0 || draft_refuse(game->draft, MSG("no enemy stands in that hex"));
}

bool act_point(const struct draft_game *game, uint32_t unit, const struct index_list *cells, struct statement *event)
{
    const struct draft *draft = game->draft;
    const struct event_form *form = form_event(draft_battle(game)->form, event->verb);
    struct item actor = edit_unit_item(game, unit);
    if (!form || form->units == UNSTATED || (act_target_of(form) != TARGET_NONE && cells->count == 0))
        return draft_refuse(draft, MSG("this change cannot be made"));
    if (!draft_set_item(draft, &event->arguments[form->units], actor))
        return false;
    if (form->new_id != UNSTATED) {
        const char *stem = arena_format(draft->errors->arena, "%s-", actor.text);
        const char *id = stem ? edit_new_id(game, stem) : NULL;
        if (!id || !draft_set_item(draft, &event->arguments[form->new_id], (struct item){id}))
            return false;
    }
    if (form->defenders != UNSTATED)
        return point_at_defenders(game, unit, cells->items[cells->count - 1], &event->arguments[form->defenders]);
    for (size_t i = act_target_of(form) == TARGET_PATH ? 0 : cells->count - 1;
         form->hexes != UNSTATED && i < cells->count; i++) {
        if (!draft_add_item(draft, &event->arguments[form->hexes], edit_cell_item(game, cells->items[i])))
            return false;
    }
    return true;
}

bool act_next_turn(const struct draft_game *game, struct statement *turn)
{
    const struct clock *clock = &draft_battle(game)->clock;
    *turn = (struct statement){draft_verb(game->draft, VERB_TURN)};
    return draft_set_item(game->draft, &turn->arguments[TURN_FIELD_NUMBER], (struct item){.number = clock->turn + 1}) &&
           (!clock->has_time ||
            draft_set_item(game->draft, &turn->arguments[TURN_FIELD_TIME],
                           (struct item){.number = (clock->minutes + clock->elapsed) % MINUTES_PER_DAY}));
}

static bool add(const struct draft_game *game, struct statement_list *list, struct statement statement)
{
    return ARENA_APPEND(game->draft->errors->arena, list->items, list->count, statement);
}

static bool add_phase(const struct draft_game *game, struct statement_list *list, uint32_t side, int kind)
{
    const struct draft *draft = game->draft;
    struct statement phase = {draft_verb(draft, VERB_PHASE)};
    const char *name = arena_text(draft->errors->arena, draft_battle(game)->sides[side].name);
    return name && draft_set_item(draft, &phase.arguments[PHASE_FIELD_SIDE], (struct item){name}) &&
           draft_set_item(draft, &phase.arguments[PHASE_FIELD_KIND], (struct item){.number = kind}) &&
           add(game, list, phase);
}

/* Where phases come in a fixed order, none may be left out. Nothing is known of those between, so each is a gap. A side
 * of NOBODY stands for the end of the turn. */
static bool add_skipped_phases(const struct draft_game *game, struct statement_list *list, uint32_t side, int kind)
{
    const struct battle *battle = draft_battle(game);
    const int count = battle->form->phase_count;
    const int all = (int)battle->side_count * count;
    const int wanted = side == NOBODY ? all : (int)side * count + kind;
    if (!battle->form->notation.moves_by_ends || !battle->has_play)
        return true;
    struct statement turn;
    for (int next = battle->phase.is_open ? (int)battle->phase.side * count + battle->phase.kind + 1 : 0;
         next != wanted;) {
        bool is_added = next == all ? act_next_turn(game, &turn) && add(game, list, turn)
                                    : add_phase(game, list, (uint32_t)(next / count), next % count) &&
                                          add(game, list, (struct statement){draft_verb(game->draft, VERB_GAP)});
        if (!is_added)
            return false;
        next = next == all ? 0 : next + 1;
    }
    return true;
}

/* As opposed to a result, which falls in the phase that is under way. */
static bool is_order(const struct event_form *event)
{
    enum {
        ORDERS = 1 << EFFECT_MOVE | 1 << EFFECT_PLACE | 1 << EFFECT_TURN | 1 << EFFECT_ATTACK | 1 << EFFECT_SPAWN |
                 1 << EFFECT_MERGE
    };
    return (event->kinds & ORDERS) && !event->is_forced && !event->follows_attack;
}

static bool suits(const struct phase_form *phase, const struct event_form *event)
{
    return phase->is_whole_turn || phase->has_moves != event_has(event, EFFECT_ATTACK);
}

/* The last of the game's starter, or UNSTATED. */
static int find_usual_phase(const struct draft_game *game)
{
    struct errors ignored = {game->draft->errors->arena};
    struct draft starter = {&ignored, game->draft->path};
    size_t line = beginning_read_starter(&starter, game->draft->game, &game->options.input)
                      ? draft_find_last(&starter, draft_verb(&starter, VERB_PHASE), starter.count)
                      : NO_LINE;
    return line == NO_LINE ? UNSTATED : item_at(draft_at(&starter, line), PHASE_FIELD_KIND)->number;
}

/* The kinds of phase in which the event may belong, the likeliest first. */
static struct index_list list_phases(const struct draft_game *game, uint32_t side, const struct event_form *event)
{
    const struct battle *battle = draft_battle(game);
    const struct hex_form *form = battle->form;
    struct arena *arena = game->draft->errors->arena;
    struct index_list kinds = {0};
    int present = battle->phase.is_open ? battle->phase.kind : find_usual_phase(game);
    bool goes_on = battle->phase.is_open && battle->phase.side == side;
    if (present != UNSTATED &&
        (form->phases[present].is_whole_turn || (goes_on && suits(&form->phases[present], event))))
        index_list_add(&kinds, arena, (uint32_t)present);
    if (text_index(form->phase_words, event->verb->name) >= 0)
        index_list_add_once(&kinds, arena, (uint32_t)text_index(form->phase_words, event->verb->name));
    for (size_t i = 0; i < form->attack_ahead_count; i++) {
        if (form->attacks_ahead[i].event == event->verb->code &&
            suits(&form->phases[form->attacks_ahead[i].phase], event))
            index_list_add_once(&kinds, arena, (uint32_t)form->attacks_ahead[i].phase);
    }
    for (int kind = 0; kind < form->phase_count; kind++) {
        if (suits(&form->phases[kind], event) && !form->phases[kind].is_reaction)
            index_list_add_once(&kinds, arena, (uint32_t)kind);
    }
    if (kinds.count == 0)
        index_list_add(&kinds, arena, 0);
    return kinds;
}

static bool lead_to_phase(const struct draft_game *game, uint32_t side, int kind, struct statement_list *lead_in)
{
    const struct phase *present = &draft_battle(game)->phase;
    return (present->is_open && present->side == side && present->kind == kind) ||
           (add_skipped_phases(game, lead_in, side, kind) && add_phase(game, lead_in, side, kind));
}

/* How many findings would say that the record is inconsistent, as by an order in the wrong phase. */
static size_t count_slips(struct draft_game *game, struct statement_list lead_in, const struct statement *event)
{
    struct judgement judgement = {0};
    size_t count = 0;
    trial_begin(game);
    for (size_t i = 0; i < lead_in.count; i++)
        trial_take(game, lead_in.items[i]);
    trial_take(game, *event);
    trial_end(game, false, &judgement);
    for (size_t i = 0; i < judgement.finding_count; i++)
        count += judgement.findings[i].at.line == trial_line(game) && judgement.findings[i].rule->layer->blames_record;
    draft_game_go_back(game);
    return count;
}

/* Only the rules know which phases allow an order, so each is tried. */
static bool lead_to_best_phase(struct draft_game *game, uint32_t side, const struct statement *event,
                               struct statement_list *lead_in)
{
    struct index_list kinds = list_phases(game, side, form_event(draft_battle(game)->form, event->verb));
    size_t fewest = SIZE_MAX;
    for (size_t i = 0; i < kinds.count && fewest > 0; i++) {
        struct statement_list tried = {0};
        if (!lead_to_phase(game, side, (int)kinds.items[i], &tried))
            return false;
        size_t slips = kinds.count > 1 ? count_slips(game, tried, event) : 0;
        *lead_in = slips < fewest ? tried : *lead_in;
        fewest = slips < fewest ? slips : fewest;
    }
    return !game->draft->errors->arena->failed;
}

bool act_find_lead_in(struct draft_game *game, uint32_t unit, const struct statement *event,
                      struct statement_list *lead_in)
{
    const struct battle *battle = draft_battle(game);
    const struct event_form *form = form_event(battle->form, event->verb);
    *lead_in = (struct statement_list){0};
    if (statement_has_code(event, VERB_TURN))
        return add_skipped_phases(game, lead_in, NOBODY, 0);
    if (statement_has_code(event, VERB_PHASE)) {
        uint32_t side = battle_side_named(battle, item_at(event, PHASE_FIELD_SIDE)->text);
        return side == NOBODY || add_skipped_phases(game, lead_in, side, item_at(event, PHASE_FIELD_KIND)->number);
    }
    if (!form || battle->side_count == 0 || (battle->phase.is_open && (unit == NOBODY || !is_order(form))))
        return true;
    return lead_to_best_phase(game, unit == NOBODY ? 0 : unit_side(battle->tables, unit), event, lead_in);
}
