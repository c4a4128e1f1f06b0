/* Reads what a verb changes: its <set> and <add> elements, and the attributes that its fields are named after. */
#include "games/model/form_reader.h"

static const struct declared_attribute *attribute_of(const struct form_reader *reader, const struct effect *effect)
{
    return reader->form->attributes[effect->attribute].declared;
}

static void add_effect(const struct form_reader *reader, const struct declared_verb *verb, struct effects *effects,
                       struct effect effect)
{
    const struct verb *numbered = &reader->kind->verbs[verb - reader->file->verbs];
    struct attribute *attribute = &reader->form->attributes[effect.attribute];
    if (attribute->is_added && numbered->role == ROLE_EVENT)
        attribute->needs |= ON(numbered->code);
    ARENA_APPEND(reader->errors->arena, effects->items, effects->count, effect);
}

static bool report_boards(const struct form_reader *reader, struct xml_text at, const struct effect *effect)
{
    return xml_error(
        reader->errors, at,
        MSG("the game keeps \"%s\" itself, so a game file cannot change it", attribute_of(reader, effect)->name));
}

static bool check_source(const struct form_reader *reader, struct xml_text at, const struct effect *effect,
                         const struct value_form *source)
{
    const struct declared_attribute *attribute = attribute_of(reader, effect);
    return journal_field_fits(reader, source, attribute->form.type) ||
           xml_error(reader->errors, at,
                     MSG("\"%s\" does not fit the type of the attribute \"%s\"", source->field.name, attribute->name));
}

static void fill_from_fields(const struct form_reader *reader, const struct declared_verb *verb, int holder,
                             struct effects *effects)
{
    for (size_t i = 0; i < verb->field_count; i++) {
        const struct declared_field *field = &verb->fields[i];
        int attribute = journal_find_attribute(reader->form, verb->verb.fields[holder].names, field->form.field.name);
        struct effect effect = {EFFECT_SET, attribute, holder, NOWHERE, (int)i, NOWHERE};
        if (attribute == NOWHERE || (int)i == holder)
            continue;
        if (reader->form->attributes[attribute].is_boards && i >= journal_count_shipped_fields(reader, verb))
            report_boards(reader, field->name, &effect);
        else if (check_source(reader, field->name, &effect, &field->form))
            add_effect(reader, verb, effects, effect);
    }
}

/* NOWHERE if the XML attribute is absent, and after an error. */
static int read_field(const struct form_reader *reader, const struct declared_verb *verb, struct xml_text name)
{
    int place = name.text ? verb_find_field(&verb->verb, name.text) : NOWHERE;
    if (name.text && place < 0)
        xml_error(reader->errors, name, MSG("\"%s\" has no field \"%s\"", verb->verb.name, name.text));
    return place;
}

/* Without "of", it is the first thing in the line that has such an attribute, or else the game. */
static bool read_target(const struct form_reader *reader, const struct declared_verb *verb,
                        const struct xml_element *element, struct effect *effect)
{
    struct xml_text name = xml_required(element, "attribute", reader->errors);
    struct xml_text of = xml_attribute(element, "of");
    int wanted = read_field(reader, verb, of);
    if (!name.text || (of.text && wanted == NOWHERE))
        return false;
    for (int i = 0; i < (int)verb->field_count && effect->attribute == NOWHERE; i++) {
        if (verb->verb.fields[i].names && (!of.text || i == wanted))
            effect->attribute = journal_find_attribute(reader->form, verb->verb.fields[i].names, name.text);
        effect->holder = effect->attribute == NOWHERE ? NOWHERE : i;
    }
    if (effect->attribute == NOWHERE && !of.text)
        effect->attribute = journal_find_attribute(reader->form, 0, name.text);
    return effect->attribute != NOWHERE ||
           xml_error(reader->errors, name,
                     MSG("nothing that \"%s\" names here has the attribute \"%s\"", verb->verb.name, name.text));
}

static bool read_from_field(const struct form_reader *reader, const struct declared_verb *verb, struct xml_text name,
                            struct effect *effect)
{
    effect->field = read_field(reader, verb, name);
    return effect->field != NOWHERE && check_source(reader, name, effect, &verb->fields[effect->field].form);
}

static bool read_setting(const struct form_reader *reader, const struct declared_verb *verb,
                         const struct xml_element *element, struct effect *effect)
{
    struct xml_text to = xml_attribute(element, "to");
    struct xml_text field = xml_attribute(element, "field");
    struct xml_text from = xml_attribute(element, "from");
    if ((to.text != NULL) + (field.text != NULL) + (from.text != NULL) != 1)
        return xml_error(reader->errors, element->tag, MSG("<set> takes one of \"to\", \"field\" and \"from\""));
    if (field.text)
        return read_from_field(reader, verb, field, effect);
    if (to.text) {
        effect->constant = attribute_read_value(attribute_of(reader, effect), to, reader->errors);
        return true;
    }
    effect->source = journal_find_attribute(reader->form, 0, from.text);
    if (effect->source == NOWHERE)
        return xml_error(reader->errors, from, MSG("the game has no attribute \"%s\"", from.text));
    return check_source(reader, from, effect, &reader->form->attributes[effect->source].declared->form);
}

/* A number, or the name of a field. */
static bool read_amount(const struct form_reader *reader, const struct declared_verb *verb,
                        const struct xml_element *element, struct effect *effect)
{
    struct xml_text amount = xml_required(element, "amount", reader->errors);
    if (attribute_of(reader, effect)->form.type != TYPE_NUMBER)
        return xml_error(reader->errors, element->tag, MSG("\"%s\" is no number", attribute_of(reader, effect)->name));
    if (!amount.text || text_is_letter(*amount.text))
        return read_from_field(reader, verb, amount, effect);
    effect->constant = attribute_read_value(attribute_of(reader, effect), amount, reader->errors);
    return true;
}

static void read_effect(const struct form_reader *reader, const struct declared_verb *verb,
                        const struct xml_element *element, struct effects *effects)
{
    struct errors *errors = reader->errors;
    bool adds = xml_is(element, "add");
    xml_allow(element,
              adds ? WORDS("attribute", "of", "if", "amount")
                   : WORDS("attribute", "of", "if", "to", "field", "from", "first"),
              NULL, errors);
    enum effect_kind setting = phrase_truth(element, "first", false, errors) ? EFFECT_SET_FIRST : EFFECT_SET;
    struct effect effect = {adds ? EFFECT_ADD : setting,
                            NOWHERE,
                            NOWHERE,
                            read_field(reader, verb, xml_attribute(element, "if")),
                            NOWHERE,
                            NOWHERE};
    if (!read_target(reader, verb, element, &effect) ||
        !(adds ? read_amount : read_setting)(reader, verb, element, &effect))
        return;
    if (reader->form->attributes[effect.attribute].is_boards)
        report_boards(reader, element->tag, &effect);
    else
        add_effect(reader, verb, effects, effect);
}

static int find_holder(const struct declared_verb *verb, bool is_declared)
{
    for (size_t i = 0; i < verb->field_count; i++) {
        const struct field *field = &verb->verb.fields[i];
        if (is_declared ? (field->style & FIELD_DECLARES) != 0 : field->names && field->names == verb->attribute_owner)
            return (int)i;
    }
    return NOWHERE;
}

void journal_read_effects(const struct form_reader *reader, const struct declared_verb *verb, struct verb_form *form)
{
    int declared = find_holder(verb, true);
    int changed = find_holder(verb, false);
    form->is_judged_after = phrase_choice(verb->element, "judged", WORDS("before", "after"), 0, reader->errors) == 1;
    if (declared != NOWHERE)
        fill_from_fields(reader, verb, declared, &form->declaring);
    if (verb->attribute_owner && changed == NOWHERE)
        xml_error(reader->errors, xml_attribute(verb->element, "attributes"),
                  MSG("\"%s\" names no such thing", verb->verb.name));
    else if (changed != NOWHERE && (declared == NOWHERE || verb->verb.fields[declared].names != verb->attribute_owner))
        fill_from_fields(reader, verb, changed, &form->effects);
    for (const struct xml_element *child = verb->element->first_child; child; child = child->next) {
        if (xml_is(child, "set") || xml_is(child, "add"))
            read_effect(reader, verb, child, &form->effects);
    }
}
