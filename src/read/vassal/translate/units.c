/* The statements that take a unit from what has been stated of it to how it looks now. */
#include "base/text/text.h"
#include "read/vassal/translate/translation.h"
#include "record/scanner.h"

static const char guessed_identity[] = N_("a new piece in its hex is taken for the same unit");

static bool is_on_field(const struct look *look)
{
    return look->is_unit && look->cell != OFF_FIELD;
}

static const char *side_of(const struct look *look)
{
    return look->side ? look->side : "unknown";
}

static bool can_be_unknown(const struct field *field)
{
    return field->choices && text_index(field->choices, "unknown") >= 0;
}

/* `text` is one of a look's, and may be NULL. */
static struct unit_value value_of(const char *text, enum field_type type)
{
    struct unit_value value = type == FIELD_TEXT ? unit_value_text(text, false) : marked_word(text);
    int number = 0;
    bool is_number = text &&
                     (type == FIELD_NUMBER || type == FIELD_INTEGER || type == FIELD_AMOUNT || type == FIELD_FLAG) &&
                     text_to_int(value.text, -LIMIT_NUMBER, LIMIT_NUMBER, &number);
    return is_number ? unit_value_amount(number, number, value.is_estimate) : value;
}

static const struct event_notation *event_of(const struct file_translation *file, enum plain_event event)
{
    return &notation_of(file)->events[event];
}

static void begin_event(struct file_translation *file, enum plain_event event, const struct counter *counter)
{
    begin_statement(file, event_of(file, event)->verb->code);
    build_unit(file->out, EVENT_FIELD_UNITS, counter->unit_id);
}

static void begin_place(struct file_translation *file, const struct counter *counter, int cell,
                        struct unit_value facing)
{
    begin_statement(file, VERB_PLACE);
    build_unit(file->out, PLACE_FIELD_UNITS, counter->unit_id);
    add_cell(file, PLACE_FIELD_HEX, cell);
    build_unit_value(file->out, PLACE_FIELD_FACING, facing);
}

/* The parent is left for later, as it may not be declared yet. */
static struct unit_values values_to_declare(const struct file_translation *file, const struct counter *counter)
{
    const struct verb *verb = notation_of(file)->unit;
    const struct arm_notation *arm = arm_of_look(file->game, &counter->look);
    const struct look *look = &counter->look;
    struct unit_values values = {0};
    for (size_t i = 0; i < verb_field_count(verb); i++) {
        const struct field *field = &verb->fields[i];
        if (look->values[i] && (int)i != notation_of(file)->parent)
            values.of[i] = value_of(look->values[i], field->type);
        else if (can_be_unknown(field))
            values.of[i] = unit_value_text("unknown", false);
        else /* Left out, it would be taken to have its arm's default for certain. */
            values.of[i] = unit_value_text(arm->defaults[i], true);
    }
    values.of[UNIT_FIELD_ID] = unit_value_text(counter->unit_id, false);
    values.of[UNIT_FIELD_SIDE] = unit_value_text(side_of(look), false);
    if (arm->strength >= 0)
        values.of[arm->strength] = value_of(look->strength, FIELD_NUMBER);
    return values;
}

/* The id of a masked piece would tell which one it is. */
static const char *make_id(struct file_translation *file, struct counter *counter)
{
    struct translation *game = file->game;
    struct arena *arena = game->errors->arena;
    if (counter->look.view == PIECE_MASKED)
        return arena_format(arena, "masked-%d", ++game->mask_count);
    if (!scanner_is_plain_word(counter->id))
        return arena_format(arena, "piece-%d", ++game->mask_count);
    /* A piece may come back beside the one that took over its unit. */
    const char *id = NULL;
    do
        id = ++counter->identities == 1 ? counter->id : arena_format(arena, "%s.%d", counter->id, counter->identities);
    while (id && table_find(&game->unit_ids, id));
    return id && table_put(&game->unit_ids, arena, id, counter) ? id : NULL;
}

static bool is_dragged_again(const struct file_translation *file, const struct counter *counter)
{
    const struct last_drag *drag = table_find(&file->prepass.drags, counter->id);
    return drag && drag->step > file->state.step.number;
}

static bool is_in_first_turn(const struct translation *game)
{
    return game->course.has_turn && game->course.turn <= 1;
}

static void declare(struct file_translation *file, struct counter *counter, bool is_expected)
{
    const struct look *look = &counter->look;
    counter->unit_id = make_id(file, counter);
    counter->parent = NULL;
    counter->acted_in = counter->left_in = counter->doubted_in = 0;
    if (!counter->unit_id)
        return;
    declare_side(file, side_of(look));
    struct unit_values values = values_to_declare(file, counter);
    begin_statement(file, VERB_UNIT);
    build_unit_values(file->out, &values);
    if (!is_expected)
        add_cell(file, UNIT_FIELD_AT, look->cell);
    build_flag(file->out, notation_of(file)->expected, is_expected);
    /* Later in the game, a piece beside the hexes may also have left them. */
    build_estimate(file->out, notation_of(file)->expected,
                   file->manner == MANNER_OF_SETUP && !is_in_first_turn(file->game) &&
                       !is_dragged_again(file, counter));
    build_flag(file->out, notation_of(file)->hidden, look->is_concealed);
    build_mark_estimated(file->out, look->is_doubtful);
    end_statement(file, NULL);
    counter->declared = *look;
    counter->declared.cell = is_expected ? OFF_FIELD : look->cell;
    if (look->lacks_row && !is_expected)
        add_note(file, MSG("%s has no row for the piece \"%s\", so its values are unknown.",
                           path_name(file->game->mapping->pieces->file), counter->name));
}

static void take_off(struct file_translation *file, struct counter *counter, bool is_replaced)
{
    const struct look *look = &counter->look;
    const char *doubt = file->doubt;
    if (is_replaced || look->view != PIECE_OPEN)
        doubt = N_("the piece was masked, unmasked, hidden or turned into another");
    else if (file->manner != MANNER_OF_PLAY)
        doubt = N_("the piece left the hexes outside of play");
    else if (!look->is_eliminated && !file->game->mapping->eliminated)
        doubt = N_("the piece left the hexes, and the mapping does not say where the eliminated go");
    else if (!look->is_eliminated && is_dragged_again(file, counter))
        doubt = N_("the piece left the hexes, and may only have been put aside");
    begin_event(file,
                look->is_eliminated && file->manner == MANNER_OF_PLAY && event_of(file, PLAIN_ELIMINATION)->verb
                    ? PLAIN_ELIMINATION
                    : PLAIN_EXIT,
                counter);
    end_statement(file, doubt);
    bool is_dragged = file->manner == MANNER_OF_PLAY && look->place.map && look->view == counter->declared.view;
    counter->left_in = is_dragged ? file->game->phase_count : 0;
    counter->left_cell = counter->declared.cell;
    counter->declared.is_eliminated = look->is_eliminated;
    counter->declared.cell = OFF_FIELD;
}

static void doubt_for_phase(const struct translation *game, struct counter *counter, const char *doubt)
{
    counter->doubted_in = game->phase_count;
    counter->doubt = doubt;
}

/* In the enemy's phase, one that comes back from the eliminated has not been moved by its player. */
static bool is_coming_back(const struct file_translation *file, const struct counter *counter)
{
    const struct translation *game = file->game;
    return file->manner == MANNER_OF_PLAY && counter->left_in == game->phase_count &&
           (!counter->declared.is_eliminated || !game->course.acting ||
            text_same(game->course.acting, side_of(&counter->look)));
}

/* To the hex that it left, so that it keeps its start and moves on from there. */
static void put_back(struct file_translation *file, struct counter *counter)
{
    static const char doubt[] = N_("it was dragged off the hexes and back, which may be an exit and a new entry");
    translate_action(file, side_of(&counter->look));
    bool is_elsewhere = counter->look.cell != counter->left_cell;
    begin_place(file, counter, counter->left_cell, (struct unit_value){0});
    end_statement(file, doubt);
    counter->declared.cell = counter->left_cell;
    if (is_elsewhere)
        doubt_for_phase(file->game, counter, doubt);
}

static void put(struct file_translation *file, struct counter *counter)
{
    begin_place(file, counter, counter->look.cell, marked_word(counter->look.values[notation_of(file)->facing]));
    build_mark_estimated(file->out, counter->look.is_doubtful);
    end_statement(file, NULL);
    counter->declared.cell = counter->look.cell;
}

static bool is_retreating(const struct translation *game, const struct counter *counter)
{
    return !text_same(side_of(&counter->look), game->stated.acting) && counter->was_attacked_in == game->phase_count;
}

/* A log shows a piece being dragged, but not why. */
static const char *doubt_move(struct file_translation *file, struct counter *counter)
{
    const struct translation *game = file->game;
    const char *doubt = note_actor(file, counter);
    bool is_acting = text_same(side_of(&counter->look), game->stated.acting);
    if (is_retreating(game, counter))
        return N_("it was moved after an attack on it");
    if (counter->attacked_in == game->phase_count)
        return N_("it was moved after its attack, which may be an advance or a retreat");
    if (!is_acting && !game->mapping->attacks)
        return N_("it was moved while the other side was acting, which may be a retreat");
    return doubt;
}

static bool is_moving(const struct counter *counter)
{
    return counter->unit_id && is_on_field(&counter->look) && is_on_field(&counter->declared) &&
           counter->look.cell != counter->declared.cell;
}

/* With the pieces that went the same way in this step. */
static void move(struct file_translation *file, struct change *changes, size_t count)
{
    const struct counter leader = *changes[0].counter;
    const char *facing = leader.look.values[notation_of(file)->facing];
    translate_action(file, side_of(&leader.look));
    bool is_retreat = is_retreating(file->game, &leader);
    if (!is_retreat)
        note_move(file->game, side_of(&leader.look));
    const char *doubt = doubt_move(file, changes[0].counter);
    const struct event_notation *event =
        event_of(file, is_retreat && event_of(file, PLAIN_RETREAT)->verb ? PLAIN_RETREAT : PLAIN_MOVE);
    begin_statement(file, event->verb->code);
    for (size_t i = 0; i < count; i++) {
        struct counter *counter = changes[i].counter;
        if (!is_moving(counter) || counter->declared.cell != leader.declared.cell ||
            counter->look.cell != leader.look.cell || !text_equal(counter->look.side, leader.look.side) ||
            doubt_move(file, counter) != doubt || !text_equal(counter->look.values[notation_of(file)->facing], facing))
            continue;
        build_unit(file->out, EVENT_FIELD_UNITS, counter->unit_id);
        counter->declared.cell = counter->look.cell;
        counter->declared.values[notation_of(file)->facing] = facing;
    }
    add_cell(file, event->hexes, leader.look.cell);
    build_unit_value(file->out, event->facing, marked_word(facing));
    end_statement(file, doubt);
}

static void change_strength(struct file_translation *file, const struct counter *counter, const char *guess)
{
    struct unit_value now = value_of(counter->look.strength, FIELD_NUMBER);
    struct unit_value before = value_of(counter->declared.strength, FIELD_NUMBER);
    if (!now.is_known && before.is_known)
        now = unit_value_amount(0, LIMIT_NUMBER, false);
    int strength = arm_of_look(file->game, &counter->look)->strength;
    if (!unit_value_changes(before, now) || strength < 0)
        return;
    /* Only an amount can be a range. */
    if (now.least != now.most && notation_of(file)->unit->fields[strength].type != FIELD_AMOUNT)
        now = unit_value_amount(before.least, before.most, true);
    bool is_sure =
        file->manner == MANNER_OF_PLAY && event_of(file, PLAIN_LOSS)->verb && !now.is_estimate && !before.is_estimate;
    int loss = is_sure ? unit_value_loss(before, now) : 0;
    begin_event(file, loss > 0 ? PLAIN_LOSS : PLAIN_SETTING, counter);
    if (loss > 0)
        build_number(file->out, event_of(file, PLAIN_LOSS)->amount, loss);
    else
        build_unit_value(file->out, notation_of(file)->setting_fields[strength], now);
    end_statement(file, loss > 0 && !guess ? file->doubt : guess);
}

static bool can_change(const struct file_translation *file, int place)
{
    return place == notation_of(file)->facing || notation_of(file)->setting_fields[place] >= 0;
}

/* What no statement can make unknown again becomes an estimate. */
static void change_value(struct file_translation *file, struct counter *counter, int place, const char *guess)
{
    const struct field *field = &file->game->mapping->unit_verb->fields[place];
    struct unit_value now = value_of(counter->look.values[place], field->type);
    struct unit_value before = value_of(counter->declared.values[place], field->type);
    bool is_lost = before.is_known && !now.is_known && field->type != FIELD_TEXT;
    if (!is_lost && !unit_value_changes(before, now))
        return;
    if (is_lost) {
        before.is_estimate = true;
        now = can_be_unknown(field) ? unit_value_text("unknown", false) : before;
    }
    const char *doubt = NULL;
    if (place != notation_of(file)->facing) {
        begin_event(file, PLAIN_SETTING, counter);
        build_unit_value(file->out, notation_of(file)->setting_fields[place], now);
    } else if (file->manner != MANNER_OF_PLAY || !event_of(file, PLAIN_TURN)->verb) {
        begin_place(file, counter, counter->look.cell, now);
    } else {
        translate_action(file, side_of(&counter->look));
        doubt = note_actor(file, counter);
        begin_event(file, PLAIN_TURN, counter);
        build_unit_value(file->out, event_of(file, PLAIN_TURN)->facing, now);
    }
    end_statement(file, guess ? guess : doubt);
}

static void change_state(struct file_translation *file, const struct change *change)
{
    struct counter *counter = change->counter;
    const char *guess = change->is_guessed ? guessed_identity : NULL;
    change_strength(file, counter, guess);
    for (int place = 0; place < LIMIT_FIELDS; place++) {
        if (place != notation_of(file)->parent && can_change(file, place))
            change_value(file, counter, place, guess);
    }
    if (counter->look.is_concealed != counter->declared.is_concealed) {
        begin_event(file, counter->look.is_concealed ? PLAIN_HIDING : PLAIN_REVEALING, counter);
        end_statement(file, NULL);
    }
    counter->declared = counter->look;
}

/* A unit keeps its side and arm, so with others the piece is a new one. A new piece must also agree in all that no
 * statement can change, but for its name. */
static bool is_other_unit(const struct file_translation *file, const struct change *change)
{
    const struct look *now = &change->counter->look;
    const struct look *before = &change->counter->declared;
    for (int i = 0; change->has_new_id && i < LIMIT_FIELDS; i++) {
        if (!can_change(file, i) && i != notation_of(file)->name && !text_equal(now->values[i], before->values[i]))
            return true;
    }
    return now->view != before->view || !text_equal(now->side, before->side) ||
           !text_equal(now->values[UNIT_FIELD_ARM], before->values[UNIT_FIELD_ARM]);
}

/* A unit that has not acted yet starts from this hex, whichever it is. */
static void doubt_identity(struct file_translation *file, const struct change *change)
{
    struct counter *counter = change->counter;
    bool is_played_move = file->manner == MANNER_OF_PLAY && is_moving(counter);
    if (is_played_move && !holds_play(file))
        translate_action(file, side_of(&counter->look));
    if (is_played_move || counter->acted_in == file->game->phase_count)
        doubt_for_phase(file->game, counter, guessed_identity);
}

/* A unit that the game's first position has beside the hexes. */
static void note_absent(struct file_translation *file, struct counter *counter)
{
    struct translation *game = file->game;
    const struct look *look = &counter->look;
    if (!look->is_unit || !look->side || look->view != PIECE_OPEN || !look->place.map)
        return;
    if (look->is_eliminated) {
        struct unit_value arm = marked_word(look->values[UNIT_FIELD_ARM]);
        struct earlier_loss loss = {look->side,
                                    arm.text ? arm.text : notation_of(file)->unit->fields[UNIT_FIELD_ARM].choices[0],
                                    value_of(look->strength, FIELD_NUMBER).least};
        ARENA_APPEND(game->errors->arena, game->play.losses, game->play.loss_count, loss);
    } else if (notation_of(file)->entry.verb && (look->is_complete || is_in_first_turn(game))) {
        declare(file, counter, true);
    }
}

/* Where moves are judged by their ends. False if the change is more than a drag onto the hexes or off them. */
static bool hold_crossing(struct file_translation *file, const struct change *change)
{
    struct counter *counter = change->counter;
    bool is_there = is_on_field(&counter->look);
    bool was_there = counter->unit_id && is_on_field(&counter->declared);
    /* A game that begins with empty hexes is set up from the palettes first. */
    bool is_set_up = !counter->unit_id && !file->game->play.has_start;
    if (is_there == was_there || is_set_up || counter->look.view != PIECE_OPEN ||
        (is_there && !notation_of(file)->entry.verb && !has_just_left(file, counter)))
        return false;
    if (is_there && (!counter->unit_id || is_other_unit(file, change)))
        declare(file, counter, true);
    if (counter->unit_id)
        hold_drag(file, counter, is_there || counter->declared.is_doubtful ? note_actor(file, counter) : NULL);
    return true;
}

static void come_and_go(struct file_translation *file, const struct change *change)
{
    struct counter *counter = change->counter;
    if (holds_play(file) && hold_crossing(file, change))
        return;
    bool is_there = is_on_field(&counter->look);
    file->game->play.has_start |= is_there && (file->manner == MANNER_OF_SETUP || is_moving(counter));
    if (!is_there && file->manner == MANNER_OF_SETUP && notation_of(file)->moves_by_ends)
        note_absent(file, counter);
    bool is_new = is_there && (!counter->unit_id || is_other_unit(file, change));
    bool was_there = counter->unit_id && is_on_field(&counter->declared);
    if (was_there && (is_new || !is_there))
        take_off(file, counter, is_new);
    if (is_new) {
        declare(file, counter, false);
    } else if (is_there && !was_there && is_coming_back(file, counter)) {
        put_back(file, counter);
    } else if (is_there && (!was_there || (is_moving(counter) && file->manner != MANNER_OF_PLAY))) {
        file->unjudged_moves += was_there && file->manner == MANNER_UNJUDGED;
        file->late_returns += !was_there && file->manner == MANNER_OF_PLAY && counter->left_in > 0;
        put(file, counter);
    }
    if (!is_new && (change->is_guessed || change->has_rivals))
        doubt_identity(file, change);
}

/* The parent is the one unit of its side that has the name. */
static void find_parents(struct file_translation *file)
{
    for (struct counter *child = file->game->first_counter; child; child = child->next) {
        const char *wanted =
            child->unit_id && is_on_field(&child->look) ? child->look.values[notation_of(file)->parent] : NULL;
        const struct counter *parent = NULL;
        size_t count = 0;
        for (const struct counter *other = file->game->first_counter; wanted && other; other = other->next) {
            if (other != child && other->unit_id && text_equal(other->declared.side, child->look.side) &&
                text_equal(other->declared.values[notation_of(file)->name], wanted)) {
                parent = other;
                count++;
            }
        }
        if (parent && parent != child->parent) {
            child->parent = parent;
            begin_event(file, PLAIN_SETTING, child);
            build_unit_value(file->out, notation_of(file)->setting_fields[notation_of(file)->parent],
                             unit_value_text(parent->unit_id, count > 1));
            end_statement(file, NULL);
        }
    }
}

void translate_units(struct file_translation *file, struct change *changes, size_t count)
{
    const struct mapping *mapping = file->game->mapping;
    if (holds_play(file))
        find_march(file, changes, count);
    for (size_t i = 0; i < count; i++)
        come_and_go(file, &changes[i]);
    for (size_t i = 0; i < count; i++) {
        if (is_moving(changes[i].counter) && holds_play(file))
            hold_drag(file, changes[i].counter, note_actor(file, changes[i].counter));
        else if (is_moving(changes[i].counter))
            move(file, changes + i, count - i);
    }
    for (size_t i = 0; i < count; i++) {
        if (changes[i].counter->unit_id && is_on_field(&changes[i].counter->look))
            change_state(file, &changes[i]);
    }
    if (count > 0 && mapping->fields[notation_of(file)->parent].is_given)
        find_parents(file);
}
