/* The drags that may follow from an attack: retreats, displacements, advances and eliminations. */
#include "read/vassal/translate/translation.h"

int drag_length(const struct file_translation *file, int from, int to)
{
    return from == OFF_FIELD || to == OFF_FIELD ? -1 : battlefield_distance(&file->game->field, from, to);
}

struct act *last_of_march(struct act *act)
{
    return act->drag.last ? act->drag.last : act;
}

static bool takes_list(const struct event_notation *event, int field)
{
    return event->verb && event->verb->fields[field].style & FIELD_LIST;
}

bool may_be_result(const struct file_translation *file, struct act *act)
{
    const struct drag *drag = &act->drag;
    bool is_in_fight = drag->is_in_reach || drag->is_shared || drag->follows_enemy;
    if (drag->from == OFF_FIELD)
        return false;
    if (drag->to == OFF_FIELD)
        return drag->is_eliminated ||
               (is_in_fight && !(file->game->in_area[drag->from] && file->game->mapping->eliminated));
    int length = drag_length(file, drag->from, drag->to);
    if (length > 1 && drag->touches_enemy && drag->place == 0 && notation_of(file)->retreats_far)
        return true;
    /* A piece that was dropped in the wrong hex is put right at once. */
    if (length > 1)
        return is_in_fight && drag->place == 0 && drag_length(file, drag->from, last_of_march(act)->drag.to) <= 1;
    return drag->touches_enemy || (is_in_fight && drag->place <= (drag->goes_on ? 0 : 1));
}

static void begin_drag(struct file_translation *file, struct act *act, const struct event_notation *event)
{
    file->state.step.number = act->step;
    begin_statement(file, event->verb->code);
    build_unit(file->out, EVENT_FIELD_UNITS, act->drag.unit);
    act->drag.counter->play.doubted_unit = NULL;
}

static void end_drag(struct file_translation *file, const struct act *act)
{
    if (act->drag.is_unjudged && !act->doubt)
        build_mark_observed(file->out);
    end_statement(file, act->doubt);
}

void give_drag(struct file_translation *file, struct act *act, const struct event_notation *event)
{
    begin_drag(file, act, event);
    if (act->drag.to != OFF_FIELD) {
        add_cell(file, event->hexes, act->drag.to);
        build_unit_value(file->out, event->facing, marked_word(act->drag.facing));
    }
    end_drag(file, act);
    struct counter *counter = act->drag.counter;
    counter->play.doubted_unit =
        act->doubt && act->drag.to != OFF_FIELD && !counter->declared.is_doubtful ? act->drag.unit : NULL;
    counter->play.doubted_cell = act->drag.to;
}

void give_place(struct file_translation *file, const struct drag *drag)
{
    begin_statement(file, VERB_PLACE);
    build_unit(file->out, PLACE_FIELD_UNITS, drag->unit);
    add_cell(file, PLACE_FIELD_HEX, drag->to);
    build_unit_value(file->out, PLACE_FIELD_FACING, marked_word(drag->facing));
    end_statement(file, NULL);
    drag->counter->play.doubted_unit = NULL;
}

/* Whether an enemy has left its new hex. */
static bool takes_enemys_hex(struct act_list results, const struct act *act)
{
    for (size_t i = 0; act->drag.to != OFF_FIELD && i < results.count; i++) {
        const struct act *other = results.items[i];
        if (!is_same_side(other->side, act->side) && other->drag.from == act->drag.to)
            return true;
    }
    return false;
}

/* Also any drag of a unit that has fought, if the enemy was the first to give way. */
static bool is_advance(struct act_list results, const struct act *act)
{
    if (takes_enemys_hex(results, act))
        return true;
    for (size_t i = 0; act->drag.has_fought && act->drag.to != OFF_FIELD && i < results.count; i++) {
        if (results.items[i]->drag.has_fought && !takes_enemys_hex(results, results.items[i]))
            return !is_same_side(results.items[i]->side, act->side);
    }
    return false;
}

static bool displaces(const struct act *comer, const struct act *act)
{
    return comer->kind == ACT_DRAG && comer->drag.to == act->drag.from && comer->drag.to != OFF_FIELD &&
           comer->drag.counter != act->drag.counter && is_same_side(comer->side, act->side);
}

bool is_displaced(const struct file_translation *file, const struct act *act)
{
    const struct play *play = &file->game->play;
    struct act_list results = file->play.results;
    return (results.count > 0 && displaces(results.items[results.count - 1], act)) ||
           (act->next && displaces(act->next, act) && play->has_attack &&
            act->next->drag.counter->play.fought_in == play->attack_count);
}

/* A second drag of a piece puts the first right, unless it leads further. */
static void merge_corrections(const struct file_translation *file, struct act_list results)
{
    for (size_t i = 1; i < results.count; i++) {
        struct drag *first = &results.items[i - 1]->drag;
        struct act *second = results.items[i];
        int length = drag_length(file, first->from, second->drag.to);
        if (first->is_merged || first->goes_on != second || length > 1)
            continue;
        first->is_merged = true;
        second->drag.from = first->from;
        second->drag.touches_enemy = first->touches_enemy;
        second->drag.has_fought = first->has_fought;
        second->drag.is_merged = length == 0;
    }
}

/* `may_be_move`: as far as its place in the log tells, it may be among the first moves of its side. */
static void weigh_result(struct file_translation *file, struct act *act, bool may_be_move)
{
    const struct play *play = &file->game->play;
    struct drag *drag = &act->drag;
    bool is_likely = drag->has_fought && (drag->touches_enemy || takes_enemys_hex(file->play.results, act));
    if (!file->game->mapping->attacks || !act->side || (may_be_move && !is_likely) ||
        (!play->has_attack && (play->phase_count <= 1 || !is_phase_shown(play)))) {
        drag->is_unjudged = true;
        act->doubt = drag->to == OFF_FIELD ? act->doubt : NULL;
        file->play.unjudged++;
    } else if (!act->doubt && (may_be_move || !play->has_attack)) {
        act->doubt = may_be_move ? N_("it may be the result of an attack, or the first move of its side")
                                 : N_("it looks like the result of an attack, and none was reported");
    }
}

static void weigh_results(struct file_translation *file, bool may_be_over)
{
    struct act_list results = file->play.results;
    const struct play *play = &file->game->play;
    bool is_sure = true;
    for (size_t i = results.count; i-- > 0;) {
        struct act *act = results.items[i];
        may_be_over = may_be_over && act->drag.to != OFF_FIELD && !is_same_side(act->side, play->stated.side);
        weigh_result(file, act, may_be_over);
        is_sure = is_sure && play->has_attack && !act->drag.is_unjudged;
    }
    if (!is_sure && file->game->mapping->attacks && !is_moving_phase(file, play->stated.phase))
        doubt_phase_end(file, N_("a drag is taken for the result of an attack, which no report shows"));
}

static void give_shift(struct file_translation *file, struct act *act)
{
    const struct hex_notation *notation = notation_of(file);
    const struct event_notation *event =
        is_advance(file->play.results, act) ? &notation->advance : &notation->events[PLAIN_RETREAT];
    act->drag.is_given = true;
    /* Before the first phase it amends the set-up. */
    if (event->verb && file->game->play.stated.side)
        give_drag(file, act, event);
    else
        give_place(file, &act->drag);
}

/* Those of one side, among the results from `first` to before `end`. An exchange is paid in one line. */
static void give_losses(struct file_translation *file, size_t first, size_t end, bool of_acting_side)
{
    const struct event_notation *events = notation_of(file)->events;
    const struct event_notation *event = &events[events[PLAIN_ELIMINATION].verb ? PLAIN_ELIMINATION : PLAIN_EXIT];
    struct act **results = file->play.results.items;
    for (size_t i = first; i < end; i++) {
        struct act *act = results[i];
        if (act->drag.is_given || is_same_side(act->side, file->game->play.stated.side) != of_acting_side)
            continue;
        begin_drag(file, act, event);
        act->drag.is_given = true;
        for (size_t j = i + 1; j < end && takes_list(event, EVENT_FIELD_UNITS); j++) {
            struct act *other = results[j];
            if (other->drag.is_given || !is_same_side(other->side, act->side))
                continue;
            build_unit(file->out, EVENT_FIELD_UNITS, other->drag.unit);
            other->drag.is_given = true;
            other->drag.counter->play.doubted_unit = NULL;
            act->doubt = act->doubt ? act->doubt : other->doubt;
        }
        end_drag(file, act);
    }
}

/* Players make room first, where the rules have the unit that needs it come first. Gives the place after the last of
 * such a chain. */
static size_t give_retreats(struct file_translation *file, size_t first)
{
    struct act_list results = file->play.results;
    size_t end = first + 1;
    for (; end < results.count; end++) {
        const struct act *act = results.items[end - 1];
        const struct act *next = results.items[end];
        bool is_pushed = end == first + 1 && first > 0 && displaces(results.items[first - 1], act);
        if (is_pushed || act->drag.has_fought || act->drag.is_unjudged || !displaces(next, act) ||
            is_advance(results, next))
            break;
    }
    size_t last = results.items[end - 1]->drag.has_fought ? end : first + 1;
    for (size_t i = last; i-- > first;)
        give_shift(file, results.items[i]);
    return last;
}

/* Winners advance after all that the losers owe, whichever piece was dragged first. */
static bool waits_for_losers(struct act_list results, size_t place)
{
    const struct act *act = results.items[place];
    bool is_owed = false;
    for (size_t i = place + 1; i < results.count; i++) {
        const struct act *later = results.items[i];
        if (later->drag.counter == act->drag.counter)
            return false;
        is_owed = is_owed || (later->drag.has_fought && !is_advance(results, later));
    }
    return is_owed && is_advance(results, act);
}

static void drop_merged(struct act_list *results)
{
    size_t kept = 0;
    for (size_t i = 0; i < results->count; i++) {
        if (!results->items[i]->drag.is_merged)
            results->items[kept++] = results->items[i];
    }
    results->count = kept;
}

void give_results(struct file_translation *file, bool may_be_over)
{
    int step = file->state.step.number;
    if (!may_be_over)
        merge_corrections(file, file->play.results);
    drop_merged(&file->play.results);
    weigh_results(file, may_be_over);
    struct act_list results = file->play.results;
    for (size_t i = 0, end = 0; i < results.count; i = end) {
        for (end = i; end < results.count && results.items[end]->drag.to == OFF_FIELD;)
            end++;
        give_losses(file, i, end, false);
        give_losses(file, i, end, true);
        if (end == i)
            end = waits_for_losers(results, i) ? i + 1 : give_retreats(file, i);
    }
    for (size_t i = 0; i < results.count; i++) {
        if (!results.items[i]->drag.is_given)
            give_shift(file, results.items[i]);
    }
    file->play.results.count = 0;
    file->state.step.number = step;
}

void add_result(struct file_translation *file, struct act *act)
{
    struct act_list *results = &file->play.results;
    ARENA_APPEND(&file->arena, results->items, results->count, act);
    /* Each is compared with the others. */
    if (results->count == LIMIT_RESULTS_OF_ATTACK)
        give_results(file, true);
}
