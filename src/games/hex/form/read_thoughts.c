/* <ahead> and <unseen>: the attacks that are only tried in thought. */
#include "games/hex/form/reader.h"

static int read_attack_name(const struct form_reader *reader, const struct xml_element *element, bool must_be_on_hex)
{
    struct xml_text name = xml_required(element, "verb", reader->errors);
    int event = read_event_name(reader, name);
    if (event == UNSTATED || (event_has(&reader->events[event], EFFECT_ATTACK) &&
                              !(must_be_on_hex && reader->events[event].defenders != UNSTATED)))
        return event;
    xml_error(reader->errors, name,
              must_be_on_hex ? MSG("\"%s\" is no attack on a hex", name.text) : MSG("\"%s\" is no attack", name.text));
    return UNSTATED;
}

static const char usual_thought[] = N_("An attack on %s");

static struct attack_in_thought read_ahead(const struct form_reader *reader, const struct xml_element *element)
{
    xml_allow(element, WORDS("verb", "phase", "by", "joined-by", "thought"), NULL, reader->errors);
    const char *thought = phrase_wording(element, "thought", 1, reader->errors);
    return (struct attack_in_thought){
        read_attack_name(reader, element, false),
        read_option(reader, xml_required(element, "phase", reader->errors), reader->form->phase_words),
        read_test(reader, element, "by"), read_test(reader, element, "joined-by"), thought ? thought : usual_thought};
}

/* Besides its name, each attribute of the element gives one of the unit's. */
static struct unseen_unit read_unseen_unit(const struct form_reader *reader, const struct xml_element *element)
{
    struct unseen_unit unit = {xml_required(element, "thought", reader->errors).text, xml_is(element, "defender")};
    struct effect *values = NULL;
    xml_allow_children(element, (const char *const[]){NULL}, reader->errors);
    for (size_t i = 0; i < element->attribute_count; i++) {
        const char *name = element->attributes[i].name;
        struct xml_text value = xml_attribute(element, name);
        int attribute =
            text_equal(name, "thought")
                ? UNSTATED
                : read_attribute_name(reader, (struct xml_text){name, value.source, value.offset}, ANY_TYPE);
        if (attribute == UNSTATED)
            continue;
        struct effect effect = {EFFECT_SET, .attribute = attribute, .constant = read_value(reader, value, attribute)};
        ARENA_APPEND(reader->arena, values, unit.value_count, effect);
    }
    unit.values = values;
    return unit;
}

/* Unless the file says, any unit may make any attack, in the first phase without moves. */
static void read_attacks_ahead(const struct form_reader *reader)
{
    struct hex_form *form = reader->form;
    struct attack_in_thought *attacks = NULL;
    for (const struct xml_element *element = NULL; (element = form_next_element(reader, element, "ahead"));) {
        struct attack_in_thought attack = read_ahead(reader, element);
        ARENA_APPEND(reader->arena, attacks, form->attack_ahead_count, attack);
    }
    int phase = 0;
    while (phase < form->phase_count - 1 && form->phases[phase].has_moves)
        phase++;
    for (int i = form->attack_ahead_count > 0 ? form->event_count : 0; i < form->event_count; i++) {
        if (event_has(&form->events[i], EFFECT_ATTACK))
            ARENA_APPEND(reader->arena, attacks, form->attack_ahead_count,
                         (struct attack_in_thought){i, phase, .thought = usual_thought});
    }
    form->attacks_ahead = attacks;
}

void read_thoughts(struct form_reader *reader)
{
    struct hex_form *form = reader->form;
    read_attacks_ahead(reader);
    const struct xml_element *unseen = game_file_child(reader->file, "unseen");
    form->unseen_attack = unseen ? read_attack_name(reader, unseen, true) : UNSTATED;
    if (!unseen)
        return;
    struct unseen_unit *units = NULL;
    xml_allow(unseen, WORDS("verb"), WORDS("attacker", "defender"), reader->errors);
    for (const struct xml_element *child = unseen->first_child; child; child = child->next) {
        struct unseen_unit unit = read_unseen_unit(reader, child);
        ARENA_APPEND(reader->arena, units, form->unseen_unit_count, unit);
    }
    form->unseen_units = units;
}
