/* Makes the facts that a game file declares: its attributes, its <fact> elements, and the fields that a club has added. */
#include "games/model/form_reader.h"

#include "games/model/facts.h"
#include "rules/eval/types.h"

struct fact_maker {
    const struct form_reader *reader;
    struct fact *facts;
    size_t count;
    size_t field_count;
};

/* Its place, or NOWHERE. What has no type only marks a place in a board's table. */
static int find_among(const struct fact *facts, size_t count, const char *name, int owner)
{
    for (size_t i = 0; i < count && facts[i].name; i++) {
        if (facts[i].type && facts[i].parameters[0] == owner && text_same(facts[i].name, name))
            return (int)i;
    }
    return NOWHERE;
}

static bool is_taken(const struct fact_maker *maker, const char *name, int owner)
{
    return find_among(maker->facts, maker->count, name, owner) != NOWHERE ||
           find_among(journal_facts, SIZE_MAX, name, owner) != NOWHERE ||
           find_among(maker->reader->form->board->facts, SIZE_MAX, name, owner) != NOWHERE;
}

static void add_fact(struct fact_maker *maker, struct fact fact, struct xml_text at)
{
    struct errors *errors = maker->reader->errors;
    fact.about = fact.about ? fact.about : N_("As the record gives it.");
    if (is_taken(maker, fact.name, fact.parameters[0]))
        xml_error(errors, at, MSG("the game has a fact \"%s\" already", fact.name));
    else
        ARENA_APPEND(errors->arena, maker->facts, maker->count, fact);
}

static void add_attribute(struct fact_maker *maker, const struct declared_attribute *declared)
{
    const struct form_reader *reader = maker->reader;
    int place = journal_find_attribute(reader->form, declared->owner, declared->name);
    const struct attribute *attribute = &reader->form->attributes[place];
    struct fact fact = attribute_fact(declared);
    bool may_be_in_doubt = !phrase_truth(declared->element, "exact", false, reader->errors) && declared->owner &&
                           declared->owner != TYPE_SIDE;
    fact.function = may_be_in_doubt || attribute->condition != NOWHERE ? attribute_of_thing : NULL;
    fact.detail = (size_t)place;
    fact.triggers = journal_read_triggers(reader, xml_attribute(declared->element, "on"));
    fact.needs = attribute->needs;
    if (declared->form.may_be_unknown)
        xml_error(reader->errors, declared->element->tag, MSG("an attribute cannot have this type"));
    else if (phrase_truth(declared->element, "fact", true, reader->errors))
        add_fact(maker, fact, declared->element->tag);
}

/* Any verb's field of that name would be read as the fact's type. */
static void check_fields(const struct form_reader *reader, const struct fact *fact, const char *name,
                         struct xml_text at)
{
    for (size_t i = 0; i < reader->file->verb_count; i++) {
        const struct declared_verb *verb = &reader->file->verbs[i];
        int place = verb_find_field(&verb->verb, name);
        if (place >= 0 && !journal_field_fits(reader, &verb->fields[place].form, fact->type & ~TYPE_LIST))
            xml_error(reader->errors,
                      (size_t)place < journal_count_shipped_fields(reader, verb) ? at : verb->fields[place].name,
                      MSG("\"%s\" does not fit the type of the fact \"%s\"", name, fact->name));
    }
}

static void add_field(struct fact_maker *maker, struct fact fact, struct field_fact field, struct xml_text at)
{
    const struct form_reader *reader = maker->reader;
    fact.function = field_of_event;
    fact.detail = maker->field_count;
    check_fields(reader, &fact, field.field, at);
    if (ARENA_APPEND(reader->errors->arena, reader->form->field_facts, maker->field_count, field))
        add_fact(maker, fact, at);
}

static bool is_replaced(const struct game_file *file, size_t layer, const char *name)
{
    while (++layer < file->layer_count) {
        for (const struct xml_element *child = file->layers[layer]->first_child; child; child = child->next) {
            if (xml_is(child, "fact") && xml_value(child, "name") && text_same(xml_value(child, "name"), name))
                return true;
        }
    }
    return false;
}

static void read_fact(struct fact_maker *maker, size_t layer, const struct xml_element *element)
{
    const struct form_reader *reader = maker->reader;
    struct errors *errors = reader->errors;
    xml_allow(element, WORDS("name", "type", "field", "omitted", "on", "about"), NULL, errors);
    struct xml_text name = xml_required(element, "name", errors);
    struct xml_text type = xml_required(element, "type", errors);
    if (!phrase_is_name(name, errors) || !type.text || is_replaced(reader->file, layer, name.text))
        return;
    struct suggestion word = {.typed = type.text};
    struct fact fact = {name.text, .type = type_find(reader->kind->vocabulary, &word),
                        .triggers = journal_read_triggers(reader, xml_attribute(element, "on")),
                        .about = phrase_prose(xml_value(element, "about"), errors)};
    const char *field = xml_value(element, "field");
    bool is_unknown = phrase_choice(element, "omitted", WORDS("unknown", "none"), 0, errors) == 0;
    if (fact.type == TYPE_INVALID)
        xml_error_unknown(errors, type, MSG("type"), word);
    else
        add_field(maker, fact, (struct field_fact){field ? field : name.text, is_unknown}, name);
}

/* A field that only fills in what a set-up line declares is seen in that thing. */
static void add_fields_of_club(struct fact_maker *maker, const struct declared_verb *verb)
{
    const struct form_reader *reader = maker->reader;
    for (size_t i = journal_count_shipped_fields(reader, verb); verb->verb.role == ROLE_EVENT && i < verb->field_count;
         i++) {
        const struct declared_field *declared = &verb->fields[i];
        const struct field *field = &declared->form.field;
        bool is_list = field->style & FIELD_LIST;
        if (!declared->form.type || (is_list && !field->names) || is_taken(maker, field->name, 0) ||
            text_index(WORDS("unit", "side"), field->name) >= 0)
            continue;
        const char *about = declared->element ? xml_value(declared->element, "about") : NULL;
        add_field(maker,
                  (struct fact){field->name, .type = declared->form.type | (is_list ? TYPE_LIST : 0),
                                .about = phrase_prose(about, reader->errors)},
                  (struct field_fact){field->name, !field->names}, declared->name);
    }
}

static void add_facts_of_board(struct fact_maker *maker)
{
    size_t place = maker->count;
    for (const struct fact *fact = maker->reader->form->board->facts; fact->name; fact++) {
        if (!fact->type) {
            int before = find_among(maker->facts, maker->count, fact->name, fact->parameters[0]);
            place = before == NOWHERE ? 0 : (size_t)before + 1;
        } else if (ARENA_APPEND(maker->reader->errors->arena, maker->facts, maker->count, *fact)) {
            memmove(&maker->facts[place + 1], &maker->facts[place], (maker->count - 1 - place) * sizeof *fact);
            maker->facts[place++] = *fact;
        }
    }
}

void journal_make_facts(const struct form_reader *reader)
{
    const struct game_file *file = reader->file;
    struct fact_maker maker = {reader};
    for (size_t i = 0; i < file->attribute_count; i++)
        add_attribute(&maker, &file->attributes[i]);
    for (size_t i = 0; i < file->layer_count; i++) {
        for (const struct xml_element *child = file->layers[i]->first_child; child; child = child->next) {
            if (xml_is(child, "fact"))
                read_fact(&maker, i, child);
        }
    }
    for (size_t i = 0; i < file->verb_count; i++)
        add_fields_of_club(&maker, &file->verbs[i]);
    add_facts_of_board(&maker);
    const struct fact end = {0};
    const struct fact **groups = arena_array(reader->errors->arena, 3, sizeof(struct fact *));
    if (!groups || !ARENA_APPEND(reader->errors->arena, maker.facts, maker.count, end))
        return;
    groups[0] = journal_facts;
    groups[1] = maker.facts;

    reader->kind->vocabulary->fact_groups = groups;
}
