/* The board's attributes, and what it adds to an <attribute>. */
#include "base/bits.h"
#include "games/hex/form/reader.h"

static struct hex_attribute plain_attribute(const char *name, int owner, enum attribute_type type, int rule_type,
                                            int aspect, value_word blank)
{
    return (struct hex_attribute){.name = name,
                                  .owner = owner,
                                  .type = type,
                                  .rule_type = rule_type,
                                  .is_fact = true,
                                  .aspect = aspect,
                                  .blank = blank,
                                  .declaring_field = UNSTATED,
                                  .otherwise = WORD_NONE,
                                  .presumed_in = UNSTATED,
                                  .presumes = UNSTATED,
                                  .setting_field = UNSTATED,
                                  .is_inherited = true,
                                  .seen = SEEN_EXACTLY};
}

static void add_board_attributes(struct form_reader *reader)
{
    struct hex_attribute *own = reader->attributes;
    own[ATTRIBUTE_ARM] = plain_attribute("arm", TYPE_UNIT, ATTRIBUTE_CHOICE, TYPE_ARM, ASPECT_IDENTITY, WORD_UNKNOWN);
    own[ATTRIBUTE_FACING] =
        plain_attribute("facing", TYPE_UNIT, ATTRIBUTE_CHOICE, TYPE_DIRECTION, ASPECT_FACING, WORD_UNKNOWN);
    own[ATTRIBUTE_TERRAIN] = plain_attribute("terrain", TYPE_HEX, ATTRIBUTE_CHOICE, TYPE_TERRAIN, ASPECT_TERRAIN, 0);
    own[ATTRIBUTE_ELEVATION] =
        plain_attribute("elevation", TYPE_HEX, ATTRIBUTE_NUMBER, TYPE_NUMBER, ASPECT_ELEVATION, 0);
    own[ATTRIBUTE_ROAD] = plain_attribute("road", TYPE_HEX, ATTRIBUTE_FLAG, TYPE_TRUTH, ASPECT_ROAD, false);
    own[ATTRIBUTE_EDGE] = plain_attribute("edge", TYPE_SIDE, ATTRIBUTE_CHOICE, 0, ASPECT_EDGE, WORD_UNKNOWN);
    own[ATTRIBUTE_EDGE].is_fact = false;
    own[ATTRIBUTE_ARM].can_change = own[ATTRIBUTE_FACING].can_change = true;
    reader->form->attribute_count = BOARD_ATTRIBUTES;
}

static void find_options(const struct form_reader *reader, struct hex_attribute *attribute)
{
    const struct declared_type *type = game_file_type(reader->file, attribute->rule_type);
    const struct verb *side = &game_file_find_verb(reader->file, "side")->verb;
    if (attribute->type != ATTRIBUTE_CHOICE)
        return;
    attribute->options = type ? type->type.choices : side->fields[verb_find_field(side, attribute->name)].choices;
    while (attribute->options[attribute->option_count])
        attribute->option_count++;
}

/* False if the board has no attributes of that type. */
static bool find_type(const struct value_form *form, enum attribute_type *type)
{
    enum field_type field = form->field.type;
    *type = form->type == TYPE_TRUTH  ? ATTRIBUTE_FLAG
            : form->type == TYPE_TEXT ? ATTRIBUTE_TEXT
            : field == FIELD_CHOICE   ? ATTRIBUTE_CHOICE
            : field == FIELD_AMOUNT   ? ATTRIBUTE_AMOUNT
                                      : ATTRIBUTE_NUMBER;
    return *type == ATTRIBUTE_NUMBER ? field == FIELD_NUMBER || field == FIELD_INTEGER : form->type != TYPE_VERB;
}

static void add_declared(struct form_reader *reader, const struct declared_attribute *declared)
{
    struct hex_form *form = reader->form;
    struct xml_text name = xml_attribute(declared->element, "name");
    enum attribute_type type = ATTRIBUTE_NUMBER;
    if (!find_type(&declared->form, &type) || declared->owner > TYPE_SIDE) {
        xml_error(reader->errors, name, MSG("an attribute cannot have this type"));
        errors_hint(reader->errors, MSG("on this board, a unit, a hex, a side or the game may have a whole number, an "
                                        "amount, a text, a truth or an option of a <choice>"));
        return;
    }
    bool is_key_of_unit =
        declared->owner == TYPE_UNIT &&
        text_index(WORDS("id", "side", "at", "name", "parent", "hidden", "expected", "units"), name.text) >= 0;
    if (is_key_of_unit || form_find_attribute(form, declared->owner, name.text) != UNSTATED ||
        (declared->owner == TYPE_SIDE && text_index(WORDS("name", "player"), name.text) >= 0)) {
        xml_error(reader->errors, name, MSG("\"%s\" is a word of hexlint's own; choose another name", name.text));
        return;
    }
    int place = form->attribute_count++;
    struct hex_attribute *attribute = &reader->attributes[place];
    *attribute = plain_attribute(declared->name, declared->owner, type, declared->form.type,
                                 ASPECT_OF_ATTRIBUTE + place, declared->blank);
    attribute->declared = declared;
    attribute->may_be_negative = declared->form.field.type == FIELD_INTEGER;
    attribute->is_fact = phrase_truth(declared->element, "fact", true, reader->errors);
}

static struct attribute_default read_default(const struct form_reader *reader, const struct xml_element *element,
                                             int place)
{
    const struct hex_attribute *attribute = &reader->attributes[place];
    xml_allow(element, attribute->options ? WORDS("when", "value", "one-of", "from") : WORDS("when", "value", "from"),
              NULL, reader->errors);
    struct attribute_default found = {read_test(reader, element, "when"), WORD_UNKNOWN};
    struct xml_text rest = xml_attribute(element, "one-of");
    if (!rest.text)
        found.value = read_value(reader, xml_required(element, "value", reader->errors), place);
    for (struct xml_text word; attribute->options && phrase_next_word(&rest, &word, reader->errors);) {
        int option = read_option(reader, word, attribute->options);
        found.options |= option == UNSTATED ? 0 : UINT64_C(1) << option;
    }
    /* One option leaves nothing open. */
    if (found.options && !(found.options & (found.options - 1)))
        found = (struct attribute_default){found.when, (value_word)lowest_bit(found.options)};
    found.is_from_parent = read_option(reader, xml_attribute(element, "from"), WORDS("parent")) == 0;
    if (found.is_from_parent && (attribute->type == ATTRIBUTE_TEXT || attribute->type == ATTRIBUTE_AMOUNT))
        xml_error(reader->errors, xml_attribute(element, "from"),
                  MSG("the attribute \"%s\" is of a type that does not fit here", attribute->name));
    return found;
}

/* The one of the <attribute> itself comes last, and holds for all. */
static void read_defaults(const struct form_reader *reader, int place)
{
    struct hex_attribute *attribute = &reader->attributes[place];
    struct attribute_default *defaults = NULL;
    for (const struct xml_element *child = attribute->declared->element->first_child; child; child = child->next) {
        struct attribute_default found = read_default(reader, child, place);
        ARENA_APPEND(reader->arena, defaults, attribute->default_count, found);
    }
    if (attribute->default_count > 0 && ARENA_APPEND(reader->arena, defaults, attribute->default_count,
                                                     (struct attribute_default){.value = attribute->blank}))
        attribute->blank = WORD_NONE;
    attribute->defaults = defaults;
}

static void read_presumption(const struct form_reader *reader, int place)
{
    struct hex_attribute *attribute = &reader->attributes[place];
    struct xml_text name = xml_attribute(attribute->declared->element, "presumes");
    int other = read_attribute_name(reader, name, 1 << ATTRIBUTE_CHOICE);
    if (other == UNSTATED)
        return;
    if (other == place || other < BOARD_ATTRIBUTES || reader->attributes[other].rule_type != attribute->rule_type ||
        reader->attributes[other].presumed_in != UNSTATED ||
        xml_value(reader->attributes[other].declared->element, "presumes")) {
        xml_error(reader->errors, name, MSG("the attribute \"%s\" is of a type that does not fit here", name.text));
        return;
    }
    attribute->presumes = other;
    attribute->blank = WORD_NONE;
    reader->attributes[other].presumed_in = place;
}

static int read_seen(const struct form_reader *reader, const struct hex_attribute *attribute)
{
    const struct xml_element *element = attribute->declared->element;
    struct xml_text seen = xml_attribute(element, "seen");
    if (seen.text && text_is_digit(*seen.text) && attribute->type == ATTRIBUTE_AMOUNT)
        return read_number(reader, seen, SEEN_EXACTLY, LIMIT_NUMBER, SEEN_NOT);
    return phrase_truth(element, "seen", true, reader->errors) ? SEEN_EXACTLY : SEEN_NOT;
}

static void read_of_unit(const struct form_reader *reader, int place)
{
    struct hex_attribute *attribute = &reader->attributes[place];
    const struct xml_element *element = attribute->declared->element;
    attribute->only = read_test(reader, element, "only");
    if (xml_value(element, "otherwise"))
        attribute->otherwise = read_value(reader, xml_attribute(element, "otherwise"), place);
    else if (attribute->type == ATTRIBUTE_FLAG)
        attribute->otherwise = false;
    attribute->restated = read_test(reader, element, "restated");
    attribute->is_inherited = phrase_truth(element, "inherited", true, reader->errors);
    attribute->seen = read_seen(reader, attribute);
    attribute->ends_with_move = read_option(reader, xml_attribute(element, "until"), WORDS("moved")) == 0;
    if (attribute->ends_with_move && attribute->type != ATTRIBUTE_FLAG)
        xml_error(reader->errors, xml_attribute(element, "until"),
                  MSG("the attribute \"%s\" is of a type that does not fit here", attribute->name));
    read_defaults(reader, place);
    read_presumption(reader, place);
}

void read_attributes(struct form_reader *reader)
{
    struct hex_form *form = reader->form;
    form->attributes = reader->attributes =
        arena_array(reader->arena, BOARD_ATTRIBUTES + reader->file->attribute_count, sizeof *reader->attributes);
    if (!reader->attributes || !check_board_verbs(reader))
        return;
    add_board_attributes(reader);
    for (size_t i = 0; i < reader->file->attribute_count; i++)
        add_declared(reader, &reader->file->attributes[i]);
    for (int i = 0; i < form->attribute_count; i++)
        find_options(reader, &reader->attributes[i]);
    for (int i = BOARD_ATTRIBUTES; i < form->attribute_count; i++) {
        if (reader->attributes[i].owner == TYPE_UNIT)
            read_of_unit(reader, i);
        else
            xml_allow(reader->attributes[i].declared->element,
                      WORDS("of", "name", "type", "default", "key", "needs", "doubt", "about", "fact", "reason"), NULL,
                      reader->errors);
    }
}

/* Returns whether an event can change what it tests. */
static bool note_tested(const struct form_reader *reader, struct unit_test test)
{
    bool can_change = false;
    for (size_t i = 0; i < test.count; i++) {
        struct hex_attribute *tested = &reader->attributes[test.parts[i].attribute];
        tested->is_tested = true;
        can_change = can_change || tested->is_set_by_event;
    }
    return can_change;
}

void complete_attributes(struct form_reader *reader)
{
    struct hex_form *form = reader->form;
    int *ended = NULL;
    for (int i = 0; i < form->attribute_count; i++) {
        struct hex_attribute *attribute = &reader->attributes[i];
        attribute->is_set_by_event |= attribute->ends_with_move;
        if (attribute->ends_with_move)
            ARENA_APPEND(reader->arena, ended, form->ended_by_move_count, i);
    }
    form->ended_by_move = ended;
    for (struct hex_attribute *attribute = reader->attributes; attribute < reader->attributes + form->attribute_count;
         attribute++) {
        bool is_concealed = attribute->is_fact && attribute->seen == SEEN_NOT && attribute->blank != WORD_UNKNOWN;
        bool varies = note_tested(reader, attribute->only);
        for (size_t i = 0; i < attribute->default_count; i++)
            varies = note_tested(reader, attribute->defaults[i].when) || varies;
        attribute->is_derived = attribute->only.count > 0 || attribute->default_count > 0 ||
                                attribute->presumed_in != UNSTATED || is_concealed;
        attribute->can_change |=
            attribute->is_set_by_event || varies || is_concealed ||
            (attribute->presumes != UNSTATED && reader->attributes[attribute->presumes].is_set_by_event);
    }
}
