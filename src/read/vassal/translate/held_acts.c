/* Holds back what a file has to say, and notes of each drag what will tell its meaning. */
#include "read/vassal/module/event_mapping.h"
#include "read/vassal/translate/translation.h"

static void link_act(struct held_play *held, struct act *act)
{
    act->previous = held->last;
    act->next = NULL;
    *(held->last ? &held->last->next : &held->first) = act;
    held->last = act;
}

/* An event may wait for its dice, and the statements after it with it. So a blank one keeps the act's place among them. */
static struct act *add_act(struct file_translation *file, enum act_kind kind)
{
    struct act_list *waiting = &file->play.waiting;
    struct act *act = arena_alloc(&file->arena, sizeof *act);
    if (!act || !ARENA_APPEND(&file->arena, waiting->items, waiting->count, act))
        return NULL;
    *act = (struct act){kind, file->state.step.number};
    file->game->play.march += kind != ACT_DRAG;
    struct statement blank = {&common_verbs[COMMON_BLANK]};
    file->out->sink.take(file->out->sink.user, &blank);
    return act;
}

static bool names_unit(const struct statement *statement, int field, const struct counter *counter)
{
    for (size_t i = 0; field >= 0 && i < statement->arguments[field].count; i++) {
        if (text_equal(statement->arguments[field].items[i].text, counter->unit_id))
            return true;
    }
    return false;
}

static void note_fighters(struct file_translation *file, struct act *act, const struct statement *statement)
{
    struct translation *game = file->game;
    const struct event_notation *attack = mapping_find_attack(game->mapping, statement->verb);
    const struct item *hex = attack->hexes < 0 ? NULL : statement->arguments[attack->hexes].items;
    act->target = !hex        ? OFF_FIELD
                  : hex->text ? battlefield_named(&game->field, hex->text)
                              : hex->y * game->field.columns + hex->x;
    for (struct counter *counter = game->first_counter; counter; counter = counter->next) {
        bool attacks = counter->unit_id && names_unit(statement, EVENT_FIELD_UNITS, counter);
        act->side = attacks && !act->side ? counter->declared.side : act->side;
        if (attacks || (counter->unit_id && names_unit(statement, attack->defenders, counter)))
            ARENA_APPEND(&file->arena, act->fighters, act->fighter_count, counter);
    }
}

static enum act_kind kind_of(const struct file_translation *file, const struct statement *statement)
{
    const struct verb *verb = statement->verb;
    if (verb->role == ROLE_SETUP && verb->code == VERB_MISMATCH && statement->arguments[MISMATCH_FIELD_UNITS].count > 0)
        return ACT_BREAK;
    if (verb->role != ROLE_EVENT)
        return ACT_STATEMENT;
    for (size_t i = PLAIN_TURN; i < PLAIN_EVENTS; i++) {
        if (verb == notation_of(file)->events[i].verb)
            return ACT_STATEMENT;
    }
    return mapping_find_attack(file->game->mapping, verb) ? ACT_ATTACK : ACT_EVENT;
}

static void hold_statement(void *user, const struct statement *statement)
{
    struct file_translation *file = user;
    struct held_play *held = &file->play;
    if (statement_is(statement, COMMON_BLANK)) {
        link_act(held, held->waiting.items[held->linked++]);
        return;
    }
    /* A phase that is filled in may need its side at any point. */
    if (statement->verb->role == ROLE_SETUP && statement->verb->code == VERB_SIDE) {
        held->outlet.take(held->outlet.user, statement);
        return;
    }
    struct statement_sink queue = statement_queue_sink(&held->statements, file->game->errors);
    struct act *act = arena_alloc(&file->arena, sizeof *act);
    if (!act)
        return;
    *act = (struct act){kind_of(file, statement), statement->at.step};
    link_act(held, act);
    queue.take(queue.user, statement);
    if (act->kind == ACT_ATTACK)
        note_fighters(file, act, statement);
}

void hold_play(struct file_translation *file)
{
    struct play *play = &file->game->play;
    if (!notation_of(file)->moves_by_ends)
        return;
    if (play->march == 0) {
        play->held = play->shown = play->followed = play->now = play->stated = (struct stage){NO_TURN, NULL, NO_PHASE};
        play->dice = dice_patterns(file->game->viewer.module, (struct xml_text){"any"}, file->game->errors);
    }
    play->march++;
    file->play.outlet = file->out->sink;
    file->out->sink = (struct statement_sink){hold_statement, file};
}

void hold_markers(struct file_translation *file)
{
    struct translation *game = file->game;
    const struct course_reading *course = &game->course;
    struct stage shown = {course->has_turn ? course->turn : NO_TURN, course->acting,
                          course->phase ? text_index(notation_of(file)->phases, course->phase) : NO_PHASE};
    struct act *act = is_same_stage(shown, game->play.held) ? NULL : add_act(file, ACT_MARKER);
    if (!act)
        return;
    game->play.held = act->shown = shown;
    game->phase_count++;
}

bool holds_play(const struct file_translation *file)
{
    return file->play.outlet.take && file->manner == MANNER_OF_PLAY;
}

void hold_dice(struct file_translation *file)
{
    const struct step *step = &file->state.step;
    for (size_t i = 0; holds_play(file) && i < step->chat_count; i++) {
        struct regex_match match;
        const struct line_pattern *dice = file->game->play.dice;
        while (dice && chat_line_find(&step->chat[i], dice->regex, &file->scratch, &match) != REGEX_MATCHES)
            dice = dice->next;
        if (dice)
            add_act(file, ACT_DIE);
    }
}

/* NULL if there is none in this file. */
static struct act *last_drag_of(const struct file_translation *file, const struct counter *counter)
{
    struct act *act = counter->play.file == file->game->file_count ? counter->play.last_held : NULL;
    return act && act->drag.unit == counter->unit_id ? act : NULL;
}

static struct act *drag_in_march(const struct file_translation *file, const struct counter *counter)
{
    struct act *act = last_drag_of(file, counter);
    return act && act->drag.march == file->game->play.march ? act : NULL;
}

void find_march(struct file_translation *file, const struct change *changes, size_t count)
{
    bool has_drag = false;
    for (size_t i = 0; i < count; i++) {
        const struct counter *counter = changes[i].counter;
        if (!counter->unit_id || counter->look.cell == changes[i].before.cell)
            continue;
        if (drag_in_march(file, counter))
            return;
        has_drag = true;
    }
    file->game->play.march += has_drag;
}

bool has_just_left(const struct file_translation *file, const struct counter *counter)
{
    const struct act *last = drag_in_march(file, counter);
    return last && last->drag.to == OFF_FIELD && last->drag.from != OFF_FIELD;
}

static void look_around(const struct file_translation *file, struct act *act)
{
    struct drag *drag = &act->drag;
    for (const struct counter *other = file->game->first_counter; other; other = other->next) {
        if (!other->unit_id || other == drag->counter || !other->declared.side)
            continue;
        int distance = drag_length(file, drag->from, other->declared.cell);
        if (is_same_side(other->declared.side, act->side)) {
            drag->is_shared |= distance == 0;
            continue;
        }
        drag->touches_enemy |= distance >= 0 && distance <= 1;
        drag->is_in_reach |= distance >= 0 && distance <= notation_of(file)->attack_reach;
        /* The winner may be dragged first, and the loser from under it. */
        drag->follows_enemy |= drag->to != OFF_FIELD && ((other->play.file > 0 && other->play.left_cell == drag->to) ||
                                                         other->declared.cell == drag->to);
    }
}

/* A piece may be dragged straight to its hex, past the one where it enters or leaves. Those lie in areas. */
static bool is_in_area(const struct file_translation *file, int cell)
{
    return cell != OFF_FIELD && file->game->in_area[cell];
}

/* Joins a drag to the one of its piece before it, in the same march. False if nothing is left of the new one. */
static bool join_drags(const struct file_translation *file, struct act *last, struct act *act)
{
    struct drag *before = &last->drag;
    struct drag *drag = &act->drag;
    if (before->to == OFF_FIELD && before->from != OFF_FIELD) {
        /* It was lifted off the hexes, and is back. */
        before->to = drag->to;
        last->doubt = act->doubt;
        last->step = act->step;
        if (before->before) {
            before->before->drag.again = NULL;
            before->before->drag.goes_on = last;
            before->place = before->before->drag.place + 1;
        }
        return false;
    }
    if (before->from == OFF_FIELD &&
        (drag->to == OFF_FIELD || (!is_in_area(file, before->to) && is_in_area(file, drag->to)))) {
        before->to = drag->to;
        before->is_merged = drag->to == OFF_FIELD;
        drag->counter->play.last_held = before->is_merged ? NULL : last;
        return false;
    }
    if (before->from == OFF_FIELD && is_in_area(file, drag->to) && !last->doubt)
        last->doubt = N_("it may as well have come in where it was dragged next");
    bool goes_on = before->from != OFF_FIELD && drag->to != OFF_FIELD;
    *(goes_on ? &before->goes_on : &before->again) = act;
    drag->before = before->from != OFF_FIELD ? last : NULL;
    drag->place = goes_on ? before->place + 1 : 0;
    return true;
}

void hold_drag(struct file_translation *file, struct counter *counter, const char *doubt)
{
    struct translation *game = file->game;
    const struct look *look = &counter->look;
    struct act *last = last_drag_of(file, counter);
    struct act *act = add_act(file, ACT_DRAG);
    if (!act)
        return;
    act->side = counter->declared.side;
    act->doubt = doubt;
    act->drag = (struct drag){counter,
                              counter->unit_id,
                              look->values[notation_of(file)->facing],
                              counter->declared.cell,
                              look->is_unit ? look->cell : OFF_FIELD,
                              .is_eliminated = look->is_eliminated,
                              .march = game->play.march};
    look_around(file, act);
    counter->play.file = game->file_count;
    counter->play.left_cell = act->drag.from;
    counter->declared.cell = act->drag.to;
    counter->declared.values[notation_of(file)->facing] = act->drag.facing;
    if (last && last->drag.march == act->drag.march) {
        act->drag.is_merged = !join_drags(file, last, act);
    } else if (last) {
        last->drag.again = act;
        if (last->drag.to == OFF_FIELD)
            last->doubt = act->doubt =
                N_("it was dragged off the hexes and back, which may be an exit and a new entry");
    }
    if (!act->drag.is_merged)
        counter->play.last_held = act;
}
