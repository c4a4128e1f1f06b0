/* Tells the mapping's events by the chat of a step and by the properties that it changes. They come before its moves
 * and losses. */
#include "read/vassal/translate/events.h"

#include "base/text/text.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* What a game remembers for one event of its mapping. */
struct event_memory {
    const char *global; /* the value of the property whose changes it follows */
    int last_made;      /* the count of changes then */
};

static struct event_memory *memory_of(struct translation *game, const struct mapped_event *event)
{
    if (!game->events.of_each)
        game->events.of_each =
            arena_array(game->errors->arena, game->mapping->event_count, sizeof(struct event_memory));
    return game->events.of_each ? &game->events.of_each[event->index] : NULL;
}

static struct occasion begin_occasion(struct file_translation *file, const struct mapped_event *event)
{
    return (struct occasion){file, event, {.module = file->game->viewer.module, .state = &file->state}};
}

static void add_property(struct occasion *occasion, const char *name, const char *value)
{
    properties_add(&occasion->subject.properties, &occasion->file->scratch, name, value);
}

/* A group without a text must not give way to a global property that happens to have its name. */
static void add_empty_groups(struct occasion *occasion, const struct regex *regex)
{
    for (size_t i = 0; regex_group_name(regex, i); i++)
        add_property(occasion, regex_group_name(regex, i), "");
}

static void add_kept_groups(struct occasion *occasion)
{
    const struct translation *game = occasion->file->game;
    for (size_t i = 0; game->events.kept_in == game->phase_count && i < game->events.kept.count; i++)
        add_property(occasion, game->events.kept.items[i].name, game->events.kept.items[i].value);
    for (const struct mapped_event *event = game->mapping->events; event; event = event->next) {
        if (!event->verb)
            add_empty_groups(occasion, event->lines->regex);
    }
}

static void keep_groups(struct translation *game, const struct regex_match *match)
{
    struct arena *arena = game->errors->arena;
    struct properties *kept = &game->events.kept;
    kept->count = game->events.kept_in == game->phase_count ? kept->count : 0;
    game->events.kept_in = game->phase_count;
    for (size_t i = 0; i < match->group_count; i++) {
        struct property group = {arena_text(arena, match->groups[i].name), arena_text(arena, match->groups[i].text)};
        size_t place = 0;
        while (place < kept->count && !text_equal(kept->items[place].name, group.name))
            place++;
        if (arena->failed)
            return;
        if (place < kept->count)
            kept->items[place] = group;
        else
            ARENA_APPEND(arena, kept->items, kept->count, group);
    }
}

/* With a hyphen for each blank, if that makes it one of the options; else NULL. */
static const char *option_for(const struct field *form, const char *text, struct arena *arena)
{
    char *word = arena_text(arena, text);
    for (char *blank = word; blank && (blank = strchr(blank, ' '));)
        *blank = '-';
    return word && marked_word_index(form->choices, word) >= 0 ? word : NULL;
}

/* Only the mapping itself can mark an estimate, and a text from the game may hold a password. */
static struct field_value value_of(const struct occasion *occasion, const struct event_field *field)
{
    struct file_translation *file = occasion->file;
    struct field_value value = {.step = file->state.step.number};
    const char *text = source_value(&field->source, occasion->subject);
    const struct field *form = &occasion->event->verb->fields[field->place];
    const char *option = text && form->choices ? option_for(form, text, &file->scratch) : text;
    text = option || field->fallback ? option : text;
    bool is_own = !text || source_is_own_word(&field->source, text);
    text = text ? text : field->fallback;
    if (!text || !*text ||
        (!is_own && !viewer_may_read(&file->game->viewer, &file->state, file->prepass.passwords, text)))
        return value;
    value.is_estimate = is_own && *text == '~';
    word_list_add(&value.words, &file->scratch, text + value.is_estimate);
    return value;
}

/* Dice are thrown for much else, so a placing of the markers counts once, and without them there is no event. */
static bool takes_new_placing(const struct occasion *occasion)
{
    struct translation *game = occasion->file->game;
    const struct event_memory *memory = memory_of(game, occasion->event);
    bool is_new = false;
    for (const struct event_field *field = occasion->event->fields; memory && field; field = field->next) {
        for (const struct search *search = field->searches; search; search = search->next) {
            const struct counter *marker = search->marker ? find_marker(game, search->marker) : NULL;
            if (search->marker && !marker)
                return false;
            is_new |= marker && marker->last_moved > memory->last_made;
        }
    }
    return is_new;
}

static void use_up_placing(struct translation *game, const struct mapped_event *made)
{
    for (const struct mapped_event *event = game->mapping->events; event; event = event->next) {
        struct event_memory *memory = are_of_one_kind(event, made) ? memory_of(game, event) : NULL;
        if (memory)
            memory->last_made = game->change_count;
    }
}

static bool stands_in(const struct counter *counter, const struct found *found)
{
    for (size_t i = 0; counter_is_in_play(counter) && i < found->cell_count; i++) {
        if (counter->declared.cell == found->cells[i])
            return true;
    }
    return false;
}

static bool is_among(const struct counter *counter, const struct found *found)
{
    size_t place = 0;
    while (place < found->unit_count && found->units[place] != counter)
        place++;
    return place < found->unit_count;
}

/* Gives why the attack is for review at most, or NULL. */
static const char *note_attack(const struct occasion *occasion, const struct found *attackers,
                               const struct found *target)
{
    struct file_translation *file = occasion->file;
    struct translation *game = file->game;
    const char *doubt = NULL;
    translate_action(file, occasion->side);
    for (struct counter *counter = game->first_counter; counter; counter = counter->next) {
        if (is_among(counter, attackers) ||
            (stands_in(counter, attackers) && arm_of_look(game, &counter->declared)->leads)) {
            const char *own = note_actor(file, counter);
            doubt = doubt ? doubt : own;
            counter->attacked_in = game->phase_count;
        }
        if (stands_in(counter, target))
            counter->was_attacked_in = game->phase_count;
    }
    return doubt;
}

/* `found` is by the fields of the event's own verb. */
static const struct event_notation *choose_attack(const struct occasion *occasion, const struct found *found)
{
    const struct mapped_event *event = occasion->event;
    const struct found *target = &found[attack_target_field(event->attack)];
    bool is_far = event->far && found->cells && target->cells &&
                  battlefield_distance(&occasion->file->game->field, found->cells[0], target->cells[0]) > 1;
    return is_far ? event->far : event->attack;
}

static int place_in(const struct mapped_event *event, const struct event_notation *attack, int place)
{
    if (!attack || place == EVENT_FIELD_UNITS)
        return place;
    return place == attack_target_field(event->attack) ? attack_target_field(attack)
                                                       : verb_find_field(attack->verb, event->verb->fields[place].name);
}

static struct field_value value_on_map(struct file_translation *file, const struct field *form,
                                       const struct found *found)
{
    if (form->type == FIELD_CELL)
        return (struct field_value){.cells = found->cells, .cell_count = found->cell_count};
    struct field_value value = {0};
    for (size_t i = 0; i < found->unit_count; i++)
        word_list_add(&value.words, &file->scratch, found->units[i]->unit_id);
    return value;
}

/* A field that may be left out is not asked for if nothing names it. */
static bool find_all(struct occasion *occasion, struct found *found)
{
    const struct mapped_event *event = occasion->event;
    for (const struct event_field *field = event->fields; field; field = field->next) {
        const struct field *form = &event->verb->fields[field->place];
        if (!field_is_on_map(form) ||
            ((form->style & FIELD_OPTIONAL) && !field->searches && !source_value(&field->source, occasion->subject)))
            continue;
        if (!find_on_map(occasion, field, &found[field->place]))
            return false;
        if (field->place == EVENT_FIELD_UNITS && found->units)
            occasion->side = found->units[0]->declared.side;
    }
    return !event->attack || occasion->side;
}

static void fill_event(struct occasion *occasion, const struct found *found, struct made_event *made)
{
    const struct mapped_event *event = occasion->event;
    const struct event_notation *attack = event->attack ? choose_attack(occasion, found) : NULL;
    made->verb = attack ? attack->verb : event->verb;
    made->evidence =
        attack ? note_attack(occasion, found, &found[attack_target_field(event->attack)]) : occasion->file->doubt;
    for (const struct event_field *field = event->fields; field; field = field->next) {
        int place = place_in(event, attack, field->place);
        const struct field *form = &made->verb->fields[place];
        if (field_is_on_map(form))
            made->values[place] = value_on_map(occasion->file, form, &found[field->place]);
        else if (!field->lines)
            made->values[place] = value_of(occasion, field);
        if (found[field->place].is_inferred)
            made->evidence =
                attack ? N_("markers show the attacker or the target") : N_("markers show its units or its hex");
    }
}

static void make_event(struct occasion *occasion)
{
    struct file_translation *file = occasion->file;
    if (occasion->event->is_once && !takes_new_placing(occasion))
        return;
    use_up_placing(file->game, occasion->event);
    struct made_event made = {occasion->event, .step = file->state.step.number};
    struct found found[LIMIT_FIELDS] = {0};
    if (find_all(occasion, found))
        fill_event(occasion, found, &made);
    state_event(file, &made);
}

/* Several dice are added up. */
static const char *total_of(const struct regex_match *match, struct arena *arena)
{
    int64_t total = 0;
    for (size_t i = 0; i < match->group_count; i++) {
        char *dice = arena_text(arena, match->groups[i].text);
        for (const char *die; dice && (die = text_cut_word(&dice, ","));) {
            int number = 0;
            if (!text_to_int(die, -LIMIT_NUMBER, LIMIT_NUMBER, &number))
                return match->groups[i].text;
            total += number;
        }
    }
    return arena_format(arena, "%" PRId64, total);
}

/* A line of the chat or a change, and what has been made of it so far. */
struct reading {
    const struct chat_line *line;
    const struct mapped_event **events;
    size_t event_count;
    struct taken_field {
        const struct mapped_event *event;
        const char *name;
    } * fields;
    size_t field_count;
};

/* On a match, the occasion has its groups as properties. */
static enum regex_result match_line(struct occasion *occasion, const struct line_pattern *pattern,
                                    const struct reading *reading, struct regex_match *match)
{
    struct arena *scratch = &occasion->file->scratch;
    for (; pattern; pattern = pattern->next) {
        enum regex_result result = reading->line->is_report || pattern->may_be_typed
                                       ? chat_line_find(reading->line, pattern->regex, scratch, match)
                                       : REGEX_DIFFERS;
        if (result == REGEX_GAVE_UP)
            return result;
        if (result == REGEX_DIFFERS)
            continue;
        if (pattern->is_roll)
            add_property(occasion, value_group, total_of(match, scratch));
        for (size_t i = 0; i < match->group_count; i++)
            add_property(occasion, match->groups[i].name, match->groups[i].text);
        add_empty_groups(occasion, pattern->regex);
        if (!occasion->event->is_short_form)
            add_kept_groups(occasion);
        return REGEX_MATCHES;
    }
    return REGEX_DIFFERS;
}

static void take_field(struct file_translation *file, struct reading *reading, const struct mapped_event *event,
                       const struct event_field *field)
{
    ARENA_APPEND(&file->scratch, reading->fields, reading->field_count,
                 (struct taken_field){event, event->verb->fields[field->place].name});
}

/* A line, or a change of one property, is at most one event of each kind. */
static bool is_taken(const struct reading *reading, const struct mapped_event *event)
{
    for (size_t i = 0; i < reading->event_count; i++) {
        const struct mapped_event *made = reading->events[i];
        if (are_of_one_kind(made, event) &&
            (!made->change || text_equal(made->change->condition.property, event->change->condition.property)))
            return true;
    }
    return false;
}

static void try_event(struct file_translation *file, struct reading *reading, const struct mapped_event *event)
{
    if (!event->lines || is_taken(reading, event))
        return;
    struct occasion occasion = begin_occasion(file, event);
    struct regex_match match;
    enum regex_result result = match_line(&occasion, event->lines, reading, &match);
    if (result == REGEX_GAVE_UP && event->verb)
        state_event(file, &(struct made_event){event, .step = file->state.step.number});
    if (result != REGEX_MATCHES || !passes_tests(&occasion))
        return;
    if (!event->verb) {
        keep_groups(file->game, &match);
        return;
    }
    ARENA_APPEND(&file->scratch, reading->events, reading->event_count, event);
    for (const struct event_field *field = event->fields; field; field = field->next) {
        if (!field->lines && source_value(&field->source, occasion.subject))
            take_field(file, reading, event, field);
    }
    make_event(&occasion);
}

static void try_part(struct file_translation *file, struct reading *reading, const struct mapped_event *event,
                     const struct event_field *field)
{
    for (size_t i = 0; i < reading->field_count; i++) {
        if (are_of_one_kind(reading->fields[i].event, event) &&
            text_equal(reading->fields[i].name, event->verb->fields[field->place].name))
            return;
    }
    struct occasion occasion = begin_occasion(file, event);
    struct regex_match match;
    enum regex_result result = match_line(&occasion, field->lines, reading, &match);
    file->unused_values += result == REGEX_GAVE_UP;
    if (result != REGEX_MATCHES)
        return;
    take_field(file, reading, event, field);
    state_part(file, event, field, value_of(&occasion, field));
}

void translate_chat(struct file_translation *file)
{
    const struct step *step = &file->state.step;
    const struct mapped_event *events = file->game->mapping->events;
    for (size_t i = 0; i < step->chat_count; i++) {
        struct arena_mark mark = arena_mark(&file->scratch);
        struct reading reading = {&step->chat[i]};
        for (const struct mapped_event *event = events; event; event = event->next)
            try_event(file, &reading, event);
        for (const struct mapped_event *event = events; event; event = event->next) {
            for (const struct event_field *field = event->fields; field; field = field->next)
                try_part(file, &reading, event, field);
        }
        arena_rewind(&file->scratch, mark);
    }
}

/* True if the change is that event. */
static bool try_change(struct occasion *occasion, const char *before, const char *now)
{
    const struct mapped_event *event = occasion->event;
    if (!before || !now || strcmp(before, now) == 0)
        return false;
    int first = 0;
    int second = 0;
    add_property(occasion, event->change->condition.property, now);
    add_property(occasion, value_group, now);
    add_property(occasion, "before", before);
    if (text_to_int(before, -LIMIT_NUMBER, LIMIT_NUMBER, &first) &&
        text_to_int(now, -LIMIT_NUMBER, LIMIT_NUMBER, &second))
        add_property(occasion, second > first ? "rise" : "fall",
                     arena_format(&occasion->file->scratch, "%d", abs(second - first)));
    for (size_t i = 0; occasion->piece && i < occasion->piece->look.watched.count; i++)
        add_property(occasion, occasion->piece->look.watched.items[i].name,
                     occasion->piece->look.watched.items[i].value);
    add_kept_groups(occasion);
    const struct condition *test = &event->change->condition;
    if (((test->is || test->pattern || test->words) && !mapping_match(event->change, occasion->subject)) ||
        !passes_tests(occasion))
        return false;
    make_event(occasion);
    return true;
}

static void translate_piece_changes(struct file_translation *file, const struct change *change)
{
    struct reading reading = {0};
    for (const struct mapped_event *event = file->game->mapping->events; event; event = event->next) {
        if (!event->change || is_taken(&reading, event))
            continue;
        /* What befalls a unit that is off the hexes, or a piece that is no unit, is no event on units. */
        if (event->verb->fields->type == FIELD_UNIT && event->fields && !event->fields->source.property &&
            !counter_is_in_play(change->counter))
            continue;
        const char *name = event->change->condition.property;
        struct occasion occasion = begin_occasion(file, event);
        occasion.piece = change->counter;
        if (try_change(&occasion, properties_find(change->before.watched, name),
                       properties_find(change->counter->look.watched, name)))
            ARENA_APPEND(&file->scratch, reading.events, reading.event_count, event);
    }
}

static void translate_global_changes(struct file_translation *file)
{
    struct translation *game = file->game;
    struct reading reading = {0};
    for (const struct mapped_event *event = game->mapping->events; event; event = event->next) {
        struct event_memory *memory = event->change ? memory_of(game, event) : NULL;
        if (!memory)
            continue;
        const char *now =
            module_find_global(game->viewer.module, &file->state, NULL, NULL, event->change->condition.property);
        struct occasion occasion = begin_occasion(file, event);
        if (file->manner == MANNER_OF_PLAY && !is_taken(&reading, event) &&
            try_change(&occasion, memory->global ? memory->global : "", now))
            ARENA_APPEND(&file->scratch, reading.events, reading.event_count, event);
        if (!text_equal(memory->global, now))
            memory->global = now ? arena_text(game->errors->arena, now) : NULL;
    }
}

void translate_events(struct file_translation *file, const struct change *changes, size_t count)
{
    if (file->manner == MANNER_OF_PLAY)
        translate_chat(file);
    for (size_t i = 0; file->manner == MANNER_OF_PLAY && i < count; i++) {
        if (changes[i].counter->look.view == PIECE_OPEN)
            translate_piece_changes(file, &changes[i]);
    }
    translate_global_changes(file);
}
