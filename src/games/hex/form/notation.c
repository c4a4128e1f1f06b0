/* Works out which of a game's words a reader of another program's files is to use. */
#include "games/hex/form/reader.h"

#include "base/memory/word_list.h"

static bool takes_all_it_needs(const struct event_form *event, const struct event_notation *notation)
{
    for (int i = EVENT_FIELD_UNITS + 1; i < (int)verb_field_count(event->verb); i++) {
        bool is_given =
            i == notation->hexes || i == notation->amount || (i == notation->facing && event_has(event, EFFECT_TURN));
        if (!is_given && !(event->verb->fields[i].style & FIELD_OPTIONAL))
            return false;
    }
    return true;
}

static struct event_notation notation_of(const struct event_form *event)
{
    return (struct event_notation){event->verb, event->hexes, verb_find_field(event->verb, "facing"), event->amount,
                                   event->defenders};
}

static bool only_takes_fields(const struct event_form *event)
{
    for (size_t i = 0; i < event->effect_count; i++) {
        const struct effect *effect = &event->effects[i];
        if ((effect->kind != EFFECT_SET && effect->kind != EFFECT_ADOPT) || effect->field == UNSTATED ||
            effect->when.count > 0)
            return false;
    }
    return true;
}

/* PLAIN_EVENTS if it is none of them. */
static enum plain_event plain_kind_of(const struct event_form *event)
{
    const struct effect *first = event->effects;
    if (event->effect_count == 0 || first->when.count > 0)
        return PLAIN_EVENTS;
    switch (first->kind) {
    case EFFECT_MOVE:
        return event->is_forced ? PLAIN_RETREAT : PLAIN_MOVE;
    case EFFECT_TURN:
        return PLAIN_TURN;
    case EFFECT_SUBTRACT:
        return first->is_loss && first->field != UNSTATED ? PLAIN_LOSS : PLAIN_EVENTS;
    case EFFECT_REMOVE:
        return first->is_loss ? PLAIN_ELIMINATION : PLAIN_EXIT;
    case EFFECT_HIDE:
        return PLAIN_HIDING;
    case EFFECT_REVEAL:
        return PLAIN_REVEALING;
    default:
        return text_same(event->verb->name, "set") && only_takes_fields(event) ? PLAIN_SETTING : PLAIN_EVENTS;
    }
}

/* A move shows all that such an event would. */
static bool only_ends_flags(const struct form_reader *reader, const struct event_form *event)
{
    for (size_t i = 0; i < event->effect_count; i++) {
        const struct effect *effect = &event->effects[i];
        if (effect->kind != EFFECT_SET || effect->field != UNSTATED || effect->constant != false ||
            !reader->attributes[effect->attribute].ends_with_move)
            return false;
    }
    return event->effect_count > 0;
}

/* The first event that only places units; and the only one, besides the retreat, that moves them after an attack. */
static void find_events_of_play(const struct form_reader *reader, struct hex_notation *notation)
{
    int advances = 0;
    for (int i = 0; notation->moves_by_ends && i < reader->form->event_count; i++) {
        const struct event_form *event = &reader->events[i];
        struct event_notation fields = notation_of(event);
        if (event->effect_count == 0 || event->effects->when.count > 0 || !takes_all_it_needs(event, &fields))
            continue;
        if (event->effects->kind == EFFECT_PLACE && !notation->entry.verb)
            notation->entry = fields;
        if (event->effects->kind == EFFECT_MOVE && event->follows_attack &&
            event->verb != notation->events[PLAIN_RETREAT].verb)
            notation->advance = advances++ == 0 ? fields : (struct event_notation){0};
    }
    struct word_list never_shown = {0};
    for (const char *const *name = notation->never_shown; name && *name; name++) {
        if (!(notation->entry.verb && *name == notation->entry.verb->name) &&
            !(notation->advance.verb && *name == notation->advance.verb->name))
            word_list_add(&never_shown, reader->arena, *name);
    }
    notation->never_shown = word_list_end(never_shown, reader->arena);
}

static bool takes_list_of_hexes(const struct event_notation *event)
{
    return event->verb && event->hexes != UNSTATED && event->verb->fields[event->hexes].style & FIELD_LIST;
}

static void describe_play(const struct form_reader *reader, struct hex_notation *notation)
{
    const struct hex_form *form = reader->form;
    bool has_whole_turn = false;
    notation->phases = form->phase_words;
    notation->usual_phase = form->phase_words[form->moving_phase];
    for (int i = 0; i < form->phase_count; i++) {
        has_whole_turn = has_whole_turn || form->phases[i].is_whole_turn;
        notation->usual_phase = form->phases[i].is_whole_turn ? form->phase_words[i] : notation->usual_phase;
        notation->moving_phases |= (uint64_t)form->phases[i].has_moves << i;
        notation->reaction_phases |= (uint64_t)(form->phases[i].is_reaction && i != form->moving_phase) << i;
    }
    notation->moves_by_ends = !has_whole_turn || !takes_list_of_hexes(&notation->events[PLAIN_MOVE]);
    notation->retreats_far = takes_list_of_hexes(&notation->events[PLAIN_RETREAT]);
    find_events_of_play(reader, notation);
}

/* NULL if the game has made something else of it. */
static const struct verb *board_retreat(const struct form_reader *reader)
{
    for (int i = 0; i < reader->form->event_count; i++) {
        const struct event_form *event = &reader->events[i];
        struct event_notation fields = notation_of(event);
        if (text_same(event->verb->name, "retreat") && plain_kind_of(event) == PLAIN_RETREAT &&
            takes_all_it_needs(event, &fields))
            return event->verb;
    }
    return NULL;
}

static void find_plain_events(const struct form_reader *reader, struct hex_notation *notation)
{
    struct word_list never_shown = {0};
    for (struct event_form *event = reader->events; event && event < reader->events + reader->form->event_count;
         event++) {
        enum plain_event kind = plain_kind_of(event);
        struct event_notation fields = notation_of(event);
        /* A game may declare the board's retreat again, after another forced move. */
        const struct verb *retreat = kind == PLAIN_RETREAT ? board_retreat(reader) : NULL;
        if (kind != PLAIN_EVENTS && !notation->events[kind].verb && (!retreat || retreat == event->verb) &&
            takes_all_it_needs(event, &fields))
            notation->events[kind] = fields;
        else if (!event_has(event, EFFECT_ATTACK) && !only_ends_flags(reader, event))
            word_list_add(&never_shown, reader->arena, event->verb->name);
        notation->has_entry |= event_has(event, EFFECT_PLACE);
    }
    notation->never_shown = word_list_end(never_shown, reader->arena);
}

/* The fog of war and the readers cannot do without these. The board's file has one of each. */
static void check_plain_events(const struct form_reader *reader, const struct hex_notation *notation)
{
    static const struct {
        enum plain_event kind;
        const char *verb, *effect;
    } needed[] = {{PLAIN_MOVE, "move", "<move/>"},
                  {PLAIN_HIDING, "hide", "<hide/>"},
                  {PLAIN_EXIT, "exit", "<remove/>"},
                  {PLAIN_SETTING, "set", "<set/>"},
                  {PLAIN_REVEALING, "reveal", "<reveal/>"}};
    for (size_t i = 0; i < COUNT_OF(needed); i++) {
        if (!notation->events[needed[i].kind].verb)
            xml_error(reader->errors, game_file_find_verb(reader->file, needed[i].verb)->element->tag,
                      MSG("hexlint needs \"%s\" itself, with the effect %s and no further field that must be given",
                          needed[i].verb, needed[i].effect));
    }
}

static void find_attacks(const struct form_reader *reader, struct hex_notation *notation)
{
    struct event_notation *attacks = arena_array(reader->arena, (size_t)reader->form->event_count + 1, sizeof *attacks);
    notation->attacks = attacks;
    for (int i = 0; attacks && i < reader->form->event_count; i++) {
        const struct xml_element *element = xml_child(reader->declared_events[i]->element, "attack");
        if (!element)
            continue;
        int range = read_option(reader, xml_attribute(element, "range"), WORDS("near", "far"));
        int reach = read_number(reader, xml_attribute(element, "reach"), 1, LIMIT_MAP_SIDE, LIMIT_NUMBER);
        notation->attack_reach = reach > notation->attack_reach ? reach : notation->attack_reach;
        *attacks = notation_of(&reader->events[i]);
        notation->near_attack = range == 0 || !notation->near_attack ? attacks : notation->near_attack;
        notation->far_attack = range == 1 || !notation->far_attack ? attacks : notation->far_attack;
        attacks++;
    }
}

/* A flag is set with "yes" or "no", so that it can be cleared too. */
static void bind_settings(const struct form_reader *reader, struct hex_notation *notation, int code)
{

    const struct event_form *event = &reader->events[code];
    for (int i = 0; i < LIMIT_FIELDS; i++)
        notation->setting_fields[i] = UNSTATED;
    for (const struct effect *effect = event->effects; effect && effect < event->effects + event->effect_count;
         effect++) {
        struct field *field = &reader->verbs[code].fields[effect->field];
        if (field->type == FIELD_FLAG)
            *field = (struct field){field->name, FIELD_CHOICE, field->style, truth_words};
        if (effect->kind == EFFECT_ADOPT)
            notation->setting_fields[notation->parent] = effect->field;
        else
            reader->attributes[effect->attribute].setting_field = effect->field;
        if (effect->kind == EFFECT_SET && effect->presumed_field != UNSTATED)
            reader->attributes[reader->attributes[effect->attribute].presumed_in].setting_field =
                effect->presumed_field;
    }
    for (int i = BOARD_ATTRIBUTES; i < reader->form->attribute_count; i++) {
        const struct hex_attribute *attribute = &reader->attributes[i];
        if (attribute->owner == TYPE_UNIT && attribute->declaring_field != UNSTATED)
            notation->setting_fields[attribute->declaring_field] = attribute->setting_field;
    }
}

/* The option that an arm has by a default of its own, or NULL. */
static const char *default_of_arm(const struct hex_attribute *attribute, int arm)
{
    for (size_t i = 0; attribute->options && i < attribute->default_count; i++) {
        const struct attribute_default *found = &attribute->defaults[i];
        if (found->when.count == 1 && found->when.parts->attribute == ATTRIBUTE_ARM &&
            (found->when.parts->options >> arm & 1))
            return word_is_plain(found->value) ? attribute->options[found->value] : NULL;
    }
    return NULL;
}

static void describe_arms(const struct form_reader *reader, struct hex_notation *notation)
{
    const struct hex_form *form = reader->form;
    struct arm_notation *arms = arena_array(reader->arena, (size_t)form->arm_count, sizeof *arms);
    notation->arms = arms;
    notation->arm_count = (size_t)form->arm_count;
    for (int arm = 0; arms && arm < form->arm_count; arm++) {
        int strength = form->arms[arm].strength;
        arms[arm].strength = strength == UNSTATED ? UNSTATED : form->attributes[strength].declaring_field;
        arms[arm].leads = form->arms[arm].leads;
        for (int i = BOARD_ATTRIBUTES; i < form->attribute_count; i++) {
            if (form->attributes[i].owner == TYPE_UNIT && form->attributes[i].declaring_field != UNSTATED)
                arms[arm].defaults[form->attributes[i].declaring_field] = default_of_arm(&form->attributes[i], arm);
        }
    }
}

static void describe_counter(const struct hex_form *form, struct hex_notation *notation)
{
    const struct counter_form *counter = &form->counter;
    for (size_t i = 0; counter->joins_captions && i < counter->caption_count && i < LIMIT_FIELDS; i++) {
        if (counter->captions[i] != UNSTATED)
            notation->captions[notation->caption_count++] = form->attributes[counter->captions[i]].declaring_field;
    }
}

static void describe_ground(const struct form_reader *reader, struct hex_notation *notation)
{
    const struct hex_form *form = reader->form;
    struct terrain_alias *aliases = NULL;
    size_t count = 0;
    for (int i = 0; i < form->terrain_count; i++) {
        const struct xml_element *option = game_file_type(reader->file, TYPE_TERRAIN)->options[i];
        struct xml_text rest = option ? xml_attribute(option, "also") : (struct xml_text){0};
        for (struct xml_text word; phrase_next_word(&rest, &word, reader->errors);)
            ARENA_APPEND(reader->arena, aliases, count, (struct terrain_alias){word.text, i});
        notation->off_board = form->terrains[i].is_off_board ? form->terrain_words[i] : notation->off_board;
    }
    ARENA_APPEND(reader->arena, aliases, count, (struct terrain_alias){0});
    notation->terrains =
        (struct terrain_words){form->terrain_words, form->terrain_words[form->terrain_count - 1], aliases};
}

void make_notation(struct form_reader *reader)
{
    struct hex_form *form = reader->form;
    struct hex_notation *notation = &form->notation;
    const struct verb *unit = form_verb(reader, VERB_UNIT);
    *notation = (struct hex_notation){unit,
                                      verb_find_field(unit, "facing"),
                                      verb_find_field(unit, "parent"),
                                      verb_find_field(unit, "name"),
                                      verb_find_field(unit, "hidden"),
                                      verb_find_field(unit, "expected")};
    notation->sides = form_read_words(reader, "sides");
    reader->kind->grammar->hex = notation;
    find_plain_events(reader, notation);
    const struct verb *move = notation->events[PLAIN_MOVE].verb;
    const struct verb *setting = notation->events[PLAIN_SETTING].verb;
    check_plain_events(reader, notation);
    if (!move || !setting)
        return;
    reader->events[move->code].needs |= NEED_MOVES;
    find_attacks(reader, notation);
    bind_settings(reader, notation, setting->code);
    describe_arms(reader, notation);
    describe_counter(form, notation);
    describe_ground(reader, notation);
    describe_play(reader, notation);
}
