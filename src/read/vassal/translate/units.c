/* The statements that take a unit from what has been stated of it to how it looks now. */
#include "read/vassal/translate/translation.h"
#include "record/log_writer.h"
#include "record/scanner.h"

#include <string.h>

static const char guessed_identity[] = "a new piece in its hex is taken for the same unit";

static bool is_on_field(const struct look *look)
{
    return look->is_unit && look->cell != OFF_FIELD;
}

static const char *side_of(const struct look *look)
{
    return look->side ? look->side : "unknown";
}

static bool is_battery(const struct file_translation *file, const struct look *look)
{
    return look_has_arm(file, look, "artillery");
}

static void say_value(struct file_translation *file, const struct field *field, const char *value)
{
    say(file, " %s=", field->name);
    if (field->type == FIELD_TEXT)
        log_write_quoted(&file->script, value);
    else
        buffer_add(&file->script, value);
}

static bool can_be_unknown(const struct field *field)
{
    return field->choices && text_index(field->choices, "unknown") >= 0;
}

static void say_facing(struct file_translation *file, const struct look *look)
{
    if (look_value(file, look, "facing"))
        say(file, " facing=%s", look_value(file, look, "facing"));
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

static void declare(struct file_translation *file, struct counter *counter)
{
    const struct look *look = &counter->look;
    const struct verb *verb = file->game->mapping->unit_verb;
    const char *arm = look_value(file, look, "arm");
    counter->unit_id = make_id(file, counter);
    counter->parent = NULL;
    counter->acted_in = counter->left_in = counter->doubted_in = 0;
    if (!counter->unit_id)
        return;
    say_side(file, side_of(look));
    say(file, "unit %s", counter->unit_id);
    say_word(file, side_of(look));
    say(file, " %s", arm ? arm : "unknown");
    say_cell(file, "at=", look->cell);
    if (look->strength)
        say(file, " %s=%s", is_battery(file, look) ? "guns" : "men", look->strength);
    for (size_t i = 0; i < verb_field_count(verb); i++) {
        const struct field *field = &verb->fields[i];
        if ((field->style & FIELD_KEYED) && field->type != FIELD_UNIT && (look->values[i] || can_be_unknown(field)))
            say_value(file, field, look->values[i] ? look->values[i] : "unknown");
    }
    /* Left out, a battery would be unlimbered. */
    if (is_battery(file, look) && !look_value(file, look, "formation"))
        say(file, " formation=~unlimbered");
    say(file, "%s%s", look->is_concealed ? " hidden" : "", look->is_doubtful ? " estimated" : "");
    say_end(file, NULL);
    counter->declared = *look;
}

static bool is_dragged_again(const struct file_translation *file, const struct counter *counter)
{
    const struct last_drag *drag = table_find(&file->prepass.drags, counter->id);
    return drag && drag->step > file->state.step.number;
}

static void take_off(struct file_translation *file, struct counter *counter, bool is_replaced)
{
    const struct look *look = &counter->look;
    const char *doubt = file->doubt;
    if (is_replaced || look->view != PIECE_OPEN)
        doubt = "the piece was masked, unmasked, hidden or turned into another";
    else if (file->manner != MANNER_OF_PLAY)
        doubt = "the piece left the hexes outside of play";
    else if (!look->is_eliminated && !file->game->mapping->eliminated)
        doubt = "the piece left the hexes, and the mapping does not say where the eliminated go";
    else if (!look->is_eliminated && is_dragged_again(file, counter))
        doubt = "the piece left the hexes, and may only have been put aside";
    say(file, "%s %s", look->is_eliminated && file->manner == MANNER_OF_PLAY ? "eliminate" : "exit", counter->unit_id);
    say_end(file, doubt);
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
    static const char doubt[] = "it was dragged off the hexes and back, which may be an exit and a new entry";
    translate_action(file, side_of(&counter->look));
    bool is_elsewhere = counter->look.cell != counter->left_cell;
    say(file, "place %s", counter->unit_id);
    say_cell(file, "", counter->left_cell);
    say_end(file, doubt);
    counter->declared.cell = counter->left_cell;
    if (is_elsewhere)
        doubt_for_phase(file->game, counter, doubt);
}

static void put(struct file_translation *file, struct counter *counter)
{
    say(file, "place %s", counter->unit_id);
    say_cell(file, "", counter->look.cell);
    say_facing(file, &counter->look);
    say(file, "%s", counter->look.is_doubtful ? " estimated" : "");
    say_end(file, NULL);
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
        return "it was moved after an attack on it";
    if (counter->attacked_in == game->phase_count)
        return "it was moved after its attack, which may be an advance or a retreat";
    if (!is_acting && !game->mapping->attacks)
        return "it was moved while the other side was acting, which may be a retreat";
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
    const char *facing = look_value(file, &leader.look, "facing");
    translate_action(file, side_of(&leader.look));
    bool is_retreat = is_retreating(file->game, &leader);
    if (!is_retreat)
        note_march(file->game, side_of(&leader.look));
    const char *doubt = doubt_move(file, changes[0].counter);
    say(file, "%s ", is_retreat ? "retreat" : "move");
    for (size_t i = 0; i < count; i++) {
        struct counter *counter = changes[i].counter;
        if (!is_moving(counter) || counter->declared.cell != leader.declared.cell ||
            counter->look.cell != leader.look.cell || !are_same_text(counter->look.side, leader.look.side) ||
            doubt_move(file, counter) != doubt || !are_same_text(look_value(file, &counter->look, "facing"), facing))
            continue;
        say(file, "%s%s", i > 0 ? "+" : "", counter->unit_id);
        counter->declared.cell = counter->look.cell;
        counter->declared.values[verb_find_field(file->game->mapping->unit_verb, "facing")] = facing;
    }
    say_cell(file, "", leader.look.cell);
    say_facing(file, &leader.look);
    say_end(file, doubt);
}

static void change_strength(struct file_translation *file, const struct counter *counter, const char *guess)
{
    const char *now = counter->look.strength;
    const char *before = counter->declared.strength;
    int numbers[2];
    if (are_same_text(now, before))
        return;
    bool is_loss = file->manner == MANNER_OF_PLAY && now && before && text_to_int(now, 0, LIMIT_NUMBER, &numbers[0]) &&
                   text_to_int(before, 0, LIMIT_NUMBER, &numbers[1]) && numbers[0] < numbers[1];
    const char *key = is_battery(file, &counter->look) ? "guns" : "men";
    if (is_loss)
        say(file, "loss %s %d", counter->unit_id, numbers[1] - numbers[0]);
    else if (now)
        say(file, "set %s %s=%s", counter->unit_id, key, now);
    else
        say(file, "set %s %s=0-%d", counter->unit_id, key, LIMIT_NUMBER);
    say_end(file, is_loss && !guess ? file->doubt : guess);
}

static bool can_change(const struct file_translation *file, const struct field *field)
{
    return strcmp(field->name, "facing") == 0 ||
           verb_find_field(grammar_find_verb(file->game->grammar, "set"), field->name) >= 0;
}

/* What no statement can make unknown again becomes an estimate. */
static void change_value(struct file_translation *file, struct counter *counter, size_t place, const char *guess)
{
    const struct field *field = &file->game->mapping->unit_verb->fields[place];
    const char *now = counter->look.values[place];
    const char *before = counter->declared.values[place];
    bool is_facing = strcmp(field->name, "facing") == 0;
    if (are_same_text(now, before) || field->type == FIELD_UNIT || (!now && field->type == FIELD_TEXT) ||
        !can_change(file, field))
        return;
    const char *value = now                     ? now
                        : can_be_unknown(field) ? "unknown"
                                                : arena_format(&file->scratch, "~%s", before + (*before == '~'));
    if (!value)
        return;
    const char *doubt = NULL;
    if (is_facing && file->manner != MANNER_OF_PLAY) {
        say(file, "place %s", counter->unit_id);
        say_cell(file, "", counter->look.cell);
        say_value(file, field, value);
    } else if (is_facing) {
        translate_action(file, side_of(&counter->look));
        doubt = note_actor(file, counter);
        say(file, "face %s %s", counter->unit_id, value);
    } else {
        say(file, "set %s", counter->unit_id);
        say_value(file, field, value);
    }
    say_end(file, guess ? guess : doubt);
}

static void change_state(struct file_translation *file, const struct change *change)
{
    struct counter *counter = change->counter;
    const char *guess = change->is_guessed ? guessed_identity : NULL;
    change_strength(file, counter, guess);
    for (size_t i = 0; i < verb_field_count(file->game->mapping->unit_verb); i++)
        change_value(file, counter, i, guess);
    if (counter->look.is_concealed != counter->declared.is_concealed) {
        say(file, "%s %s", counter->look.is_concealed ? "hide" : "reveal", counter->unit_id);
        say_end(file, NULL);
    }
    counter->declared = counter->look;
}

/* A unit keeps its side and arm, so with others the piece is a new one. A new piece must also agree in all that no
 * statement can change, but for its name. */
static bool is_other_unit(const struct file_translation *file, const struct change *change)
{
    const struct look *now = &change->counter->look;
    const struct look *before = &change->counter->declared;
    const struct verb *verb = file->game->mapping->unit_verb;
    for (size_t i = 0; change->has_new_id && i < verb_field_count(verb); i++) {
        const struct field *field = &verb->fields[i];
        if (!can_change(file, field) && strcmp(field->name, "name") != 0 &&
            !are_same_text(now->values[i], before->values[i]))
            return true;
    }
    return now->view != before->view || !are_same_text(now->side, before->side) ||
           !are_same_text(look_value(file, now, "arm"), look_value(file, before, "arm"));
}

/* A unit that has not acted yet starts from this hex, whichever it is. */
static void doubt_identity(struct file_translation *file, const struct change *change)
{
    struct counter *counter = change->counter;
    bool is_marching = file->manner == MANNER_OF_PLAY && is_moving(counter);
    if (is_marching)
        translate_action(file, side_of(&counter->look));
    if (is_marching || counter->acted_in == file->game->phase_count)
        doubt_for_phase(file->game, counter, guessed_identity);
}

static void come_and_go(struct file_translation *file, const struct change *change)
{
    struct counter *counter = change->counter;
    bool is_there = is_on_field(&counter->look);
    bool is_new = is_there && (!counter->unit_id || is_other_unit(file, change));
    bool was_there = counter->unit_id && is_on_field(&counter->declared);
    if (was_there && (is_new || !is_there))
        take_off(file, counter, is_new);
    if (is_new) {
        declare(file, counter);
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
            child->unit_id && is_on_field(&child->look) ? look_value(file, &child->look, "parent") : NULL;
        const struct counter *parent = NULL;
        size_t count = 0;
        for (const struct counter *other = file->game->first_counter; wanted && other; other = other->next) {
            if (other != child && other->unit_id && are_same_text(other->declared.side, child->look.side) &&
                are_same_text(look_value(file, &other->declared, "name"), wanted)) {
                parent = other;
                count++;
            }
        }
        if (parent && parent != child->parent) {
            child->parent = parent;
            say(file, "set %s parent=%s%s", child->unit_id, count > 1 ? "~" : "", parent->unit_id);
            say_end(file, NULL);
        }
    }
}

void translate_units(struct file_translation *file, struct change *changes, size_t count)
{
    const struct mapping *mapping = file->game->mapping;
    for (size_t i = 0; i < count; i++)
        come_and_go(file, &changes[i]);
    for (size_t i = 0; i < count; i++) {
        if (is_moving(changes[i].counter))
            move(file, changes + i, count - i);
    }
    for (size_t i = 0; i < count; i++) {
        if (changes[i].counter->unit_id && is_on_field(&changes[i].counter->look))
            change_state(file, &changes[i]);
    }
    if (count > 0 && mapping->fields[verb_find_field(mapping->unit_verb, "parent")].is_given)
        find_parents(file);
}
